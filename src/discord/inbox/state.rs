//! What is held in memory of every server's posts. Nothing here opens a file or calls Discord.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

use super::backlog::Backlog;
use super::channels::Channel;
use super::server::{Missed, Server};
use crate::actions::posting::PostAccess;
use crate::discord::wire::ServerEvent;
use crate::record::{ChannelId, GuildId, MessageId, Timestamp};
use crate::store::Store;

pub struct Inbox {
    /// Whether the host lets the bot read posts.
    is_on: bool,
    state: Mutex<State>,
    has_backlog: Notify,
    has_gap: Notify,
}

#[derive(Default)]
struct State {
    shards: HashMap<u32, Shard>,
    servers: HashMap<GuildId, Server>,
    /// The servers that have activity to write, each with the time of its first.
    with_backlog: VecDeque<(GuildId, Instant)>,
    /// The servers that are to be caught up with.
    with_gaps: BTreeSet<GuildId>,
    /// The servers with a job that waits until they are current.
    held: HashMap<GuildId, Hold>,
}

/// A wait of a server's jobs for its missed posts.
struct Hold {
    since: Instant,
    is_reported: bool,
}

#[derive(Clone, Copy, Default)]
struct Shard {
    is_connected: bool,
    reads_text: bool,
}

impl Inbox {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, state: Mutex::default(), has_backlog: Notify::new(), has_gap: Notify::new() }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn reading(&self, guild: GuildId) -> PostAccess {
        if !self.is_on {
            PostAccess::Nothing
        } else if self.state.lock().shard_of(guild).reads_text {
            PostAccess::Text
        } else {
            PostAccess::Posts
        }
    }

    /// A channel, and all that is known to be above it.
    pub fn lineage(&self, guild: GuildId, channel: ChannelId, parent: Option<ChannelId>) -> Vec<ChannelId> {
        let state = self.state.lock();
        let above = |channel| state.servers.get(&guild).map_or(vec![channel], |it| it.channels.lineage(channel));
        match parent {
            Some(parent) => [vec![channel], above(parent)].concat(),
            None => above(channel),
        }
    }

    /// Notes whether the session that a shard is about to start has the text of messages.
    pub fn set_reads_text(&self, shard: u32, reads_text: bool) {
        self.state.lock().shards.entry(shard).or_default().reads_text = reads_text;
    }

    pub fn set_connected(&self, store: &Store, shard: u32, is_connected: bool) {
        let mut state = self.state.lock();
        state.shards.entry(shard).or_default().is_connected = is_connected;
        for guild in state.held.keys().copied().collect::<Vec<_>>() {
            state.release(store, guild);
        }
    }

    /// Opens a gap in each of a shard's servers. A new session, unlike a resumed one, does not replay what was missed,
    /// and it lists each server again.
    pub fn begin_session(&self, shard: u32) {
        for server in self.state.lock().servers.values_mut() {
            if server.shard == shard {
                server.open_gap();
            }
        }
    }

    /// Takes each of a shard's events, in order.
    pub fn hear(&self, store: &Store, shard: u32, guild: GuildId, event: &ServerEvent) {
        if !self.is_on {
            return;
        }
        let state = &mut *self.state.lock();
        if let ServerEvent::BotRemoved = event {
            state.servers.remove(&guild);
            return;
        }
        let reads_text = state.shards.get(&shard).is_some_and(|it| it.reads_text);
        let server = state.servers.entry(guild).or_insert_with(|| Server::new(shard, store.knows_watch(guild)));
        if store.with_watch(guild, |watch| server.hear(event, watch, reads_text)) {
            state.with_gaps.insert(guild);
            self.has_gap.notify_one();
        }
        if server.backlog.as_mut().is_some_and(|backlog| backlog.join_queue()) {
            state.with_backlog.push_back((guild, Instant::now()));
            self.has_backlog.notify_one();
        }
    }

    /// Whether every post so far has been heard, or none will be. If not, the server's jobs are looked at again then.
    pub fn is_current_or_hold(&self, guild: GuildId) -> bool {
        let mut state = self.state.lock();
        let is_current = !self.is_on || state.is_current(guild);
        if !is_current {
            state.held.entry(guild).or_insert_with(|| Hold { since: Instant::now(), is_reported: false });
        }
        is_current
    }

    /// How long this process has held a server's jobs, unless that has been reported.
    pub fn unreported_hold(&self, guild: GuildId) -> Option<Duration> {
        self.state.lock().held.get(&guild).filter(|hold| !hold.is_reported).map(|hold| hold.since.elapsed())
    }

    pub fn note_hold_reported(&self, guild: GuildId) {
        if let Some(hold) = self.state.lock().held.get_mut(&guild) {
            hold.is_reported = true;
        }
    }

    /// Whether Discord has said that the bot may not view a channel.
    pub fn is_hidden(&self, guild: GuildId, channel: ChannelId) -> bool {
        self.with_server(guild, |it| it.channels.is_hidden(channel)) == Some(true)
    }

    /// What the bot may not view of a place: the place itself, or else some of its channels.
    pub fn hidden_in(&self, guild: GuildId, place: ChannelId) -> Vec<ChannelId> {
        if self.is_hidden(guild, place) {
            return vec![place];
        }
        let is_wanted = |channel: &Channel| channel.is_hidden && channel.parent == Some(place);
        self.with_server(guild, |it| it.channels.iter().filter(is_wanted).map(|it| it.id).collect()).unwrap_or_default()
    }

    /// Notes that a command goes ahead of a server's unwritten posts, which are then judged as of their own time.
    pub fn overtake(&self, guild: GuildId) {
        if let Some(backlog) = self.state.lock().backlog_mut(guild) {
            backlog.is_overtaken = true;
        }
    }

    /// The server whose activity has waited longest, and since when. It is not given again until its turn is ended.
    pub async fn next_with_backlog(&self) -> (GuildId, Instant) {
        loop {
            if let Some(next) = self.state.lock().with_backlog.pop_front() {
                return next;
            }
            self.has_backlog.notified().await;
        }
    }

    /// Ends a server's turn. If it has more activity by now, it goes to the back of the queue.
    pub fn end_turn(&self, guild: GuildId) {
        let mut state = self.state.lock();
        if state.backlog_mut(guild).is_some_and(Backlog::rejoin_queue) {
            state.with_backlog.push_back((guild, Instant::now()));
            self.has_backlog.notify_one();
        }
    }

    /// How much of a server's activity waits to be written.
    pub fn unwritten(&self, guild: GuildId) -> usize {
        self.state.lock().unwritten(guild)
    }

    /// How much activity waits to be written, of all the servers whose turn has not come.
    pub fn unwritten_in_queue(&self) -> usize {
        let state = self.state.lock();
        state.with_backlog.iter().map(|&(guild, _)| state.unwritten(guild)).sum()
    }

    pub fn learn(&self, guild: GuildId, channel: Channel) {
        self.with_server(guild, |it| it.channels.put(channel));
    }

    /// Takes a server that has a gap, and is `free`.
    pub fn take_gap(&self, free: impl Fn(GuildId) -> bool) -> Option<GuildId> {
        let gaps = &mut self.state.lock().with_gaps;
        let guild = gaps.iter().copied().find(|&guild| free(guild))?;
        gaps.take(&guild)
    }

    pub async fn gap_opened(&self) {
        self.has_gap.notified().await;
    }

    /// Offers a server's gap again, after its catch-up has failed.
    pub fn retry_gap(&self, guild: GuildId) {
        self.state.lock().with_gaps.insert(guild);
    }

    /// What a server has missed, if it has a gap. Its [true watch](Store::true_watch) must have been found.
    pub fn missed(&self, guild: GuildId) -> Option<Missed> {
        self.with_server(guild, Server::missed)?
    }

    /// Closes a gap that has been read, and wakes the jobs that it held. `stored` is how far the file says it has
    /// heard.
    pub fn close_gap(&self, store: &Store, guild: GuildId, missed: &Missed, stored: MessageId) {
        self.with_server(guild, |it| it.close_gap(missed, stored));
        self.state.lock().release(store, guild);
    }

    /// The last post that was heard before the latest gap. Until that is closed, all are in doubt.
    pub(super) fn doubted_up_to(&self, guild: GuildId) -> MessageId {
        if !self.is_on {
            return MessageId(0);
        }
        match self.state.lock().servers.get(&guild) {
            Some(server) if server.has_no_gap() => server.doubted_up_to,
            _ => MessageId(i64::MAX),
        }
    }

    /// How far each server has been heard, of those with nothing left to write.
    pub fn heard_up_to_by_server(&self) -> Vec<(GuildId, MessageId)> {
        self.state
            .lock()
            .servers
            .iter()
            .filter_map(|(&guild, server)| Some((guild, server.heard_up_to_after(0)?)))
            .collect()
    }

    /// The servers that have activity, written or not.
    pub fn with_activity(&self) -> Vec<GuildId> {
        self.state
            .lock()
            .servers
            .iter()
            .filter(|(_, server)| server.backlog.is_some())
            .map(|(&guild, _)| guild)
            .collect()
    }

    /// Whether nothing waits to be written, and no gap waits for its catch-up to begin.
    pub fn is_idle(&self) -> bool {
        let state = self.state.lock();
        state.with_gaps.is_empty() && state.servers.values().all(|server| server.unwritten() == 0)
    }

    /// Forgets the messages that no copy can follow any more, and the threads that are closed.
    pub fn tidy(&self) {
        for server in self.state.lock().servers.values_mut() {
            server.tidy();
        }
    }

    pub(super) fn with_server<T>(&self, guild: GuildId, work: impl FnOnce(&mut Server) -> T) -> Option<T> {
        self.state.lock().servers.get_mut(&guild).map(work)
    }
}

impl State {
    fn backlog_mut(&mut self, guild: GuildId) -> Option<&mut Backlog> {
        self.servers.get_mut(&guild)?.backlog.as_deref_mut()
    }

    fn unwritten(&self, guild: GuildId) -> usize {
        self.servers.get(&guild).map_or(0, Server::unwritten)
    }

    fn shard_of(&self, guild: GuildId) -> Shard {
        self.servers.get(&guild).and_then(|server| self.shards.get(&server.shard)).copied().unwrap_or_default()
    }

    fn is_current(&self, guild: GuildId) -> bool {
        self.shard_of(guild).is_connected && self.servers.get(&guild).is_some_and(Server::has_no_gap)
    }

    /// Wakes a server's held jobs, if it is current.
    fn release(&mut self, store: &Store, guild: GuildId) {
        if self.is_current(guild) && self.held.remove(&guild).is_some() {
            store.schedule().wake(guild, Timestamp(0));
        }
    }
}
