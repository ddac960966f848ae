//! Reading the posts that were made while the bot was not listening.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::sleep;

use super::channels::Channel;
use super::history::{HistoryReader, get};
use super::lookup::look_up;
use super::server::Missed;
use super::writing;
use crate::app::App;
use crate::discord::api::rest::Patience;
use crate::discord::api::route::Route;
use crate::discord::api::work_error::Result;
use crate::discord::wire;
use crate::limits;
use crate::record::{ChannelId, GuildId, MessageId, days};
use crate::store::Watch;

/// How many servers are read at once. Their calls share one pace.
const AT_ONCE: usize = 16;
/// What each failure in a row adds to a server's wait.
const WAIT_PER_FAILURE: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
struct Threads {
    threads: Vec<Value>,
    has_more: Option<bool>,
}

/// One server's catch-up.
struct GapReader<'a> {
    app: &'a App,
    guild: GuildId,
    watch: Watch,
    missed: Missed,
    /// The message up to which nothing is counted anew.
    after: MessageId,
}

/// Catches up with each server that has a gap, until it is dropped.
pub async fn run(app: &App) {
    let mut reading = FuturesUnordered::new();
    let mut resting = FuturesUnordered::new();
    let mut busy = HashSet::new();
    let mut failures = HashMap::new();
    loop {
        while reading.len() < AT_ONCE
            && let Some(guild) = app.inbox.take_gap(|guild| !busy.contains(&guild))
        {
            busy.insert(guild);
            reading.push(app.background.track_future(async move { (guild, catch_up(app, guild).await) }));
        }
        tokio::select! {
            Some((guild, result)) = reading.next() => {
                let earlier: u32 = failures.remove(&guild).unwrap_or(0);
                match result {
                    Ok(()) => {
                        busy.remove(&guild);
                    }
                    Err(error) => {
                        if earlier == 0 {
                            tracing::warn!("Server {guild}: missed posts were not read, and that is tried again: {error:#}");
                        }
                        failures.insert(guild, earlier + 1);
                        resting.push(async move {
                            sleep(LONGEST_WAIT.min(WAIT_PER_FAILURE * (earlier + 1))).await;
                            guild
                        });
                    }
                }
            }
            Some(guild) = resting.next() => {
                busy.remove(&guild);
                app.inbox.retry_gap(guild);
            }
            () = app.inbox.gap_opened() => {}
        }
        tokio::task::coop::consume_budget().await;
    }
}

/// Reads what one server missed, and closes its gap. With nothing new, its file is left closed.
async fn catch_up(app: &App, guild: GuildId) -> Result<()> {
    let (watch, stored) = app.store.true_watch(guild).await?;
    let Some(missed) = app.inbox.missed(guild) else { return Ok(()) };
    let stored = stored.unwrap_or_default();
    let oldest = app.clock.now() - days(limits::CATCH_UP_DAYS);
    let after = missed.after.max(stored).max(MessageId::first_at(oldest));
    let mut reader = GapReader { app, guild, watch, missed, after };
    reader.find_unlisted().await?;
    reader.find_archived().await?;
    let has_read = reader.read_channels().await?;
    app.inbox.close_gap(&app.store, guild, &reader.missed, stored);
    if has_read {
        writing::write_heard_up_to(app, guild).await?;
    }
    Ok(())
}

impl GapReader<'_> {
    /// Looks up the channels that matter and that the gateway did not list, or that serenity left out in silence.
    async fn find_unlisted(&mut self) -> Result<()> {
        for named in self.watch.channels().unique().collect_vec() {
            self.place(named).await?;
        }
        if !self.watch.pays_anywhere() {
            return Ok(());
        }
        let pays = |channel: &Channel| channel.is_category && self.watch.pays(&[channel.id]);
        if self.missed.channels.iter().any(|channel| pays(&channel)) {
            let listed: Vec<Value> = get(self.app, Route::ServerChannels(self.guild)).await?.unwrap_or_default();
            for channel in wire::read_each::<wire::Channel>(self.guild, "channel", &listed) {
                if !self.missed.channels.has(channel.id) {
                    self.learn(Channel::of(&channel));
                }
            }
        }
        for channel in self.missed.channels.iter().filter(|it| self.has_new_messages(it)).collect_vec() {
            self.place(channel.id).await?;
        }
        Ok(())
    }

    /// Looks up a channel and all above it, as far as they are not known.
    async fn place(&mut self, channel: ChannelId) -> Result<()> {
        while let Some(unknown) = self.missed.channels.first_unknown(channel) {
            self.learn(look_up(self.app, self.guild, unknown, Patience::JOB).await?);
        }
        Ok(())
    }

    fn learn(&mut self, channel: Channel) {
        self.missed.channels.put(channel);
        self.app.inbox.learn(self.guild, channel);
    }

    /// Looks up the archived threads. The gateway lists none, and one may have been posted in before it was closed.
    async fn find_archived(&mut self) -> Result<()> {
        let channels = &self.missed.channels;
        let has_threads = |it: &Channel| it.takes_threads && !it.is_hidden && self.watch.pays(&channels.lineage(it.id));
        for parent in channels.iter().filter(has_threads).collect_vec() {
            let mut before = None;
            loop {
                let route = Route::ArchivedThreads { channel: parent.id, before };
                let Some(Threads { threads, has_more }) = get(self.app, route).await? else { break };
                let threads: Vec<wire::Channel> = wire::read_each(self.guild, "thread", &threads);
                for thread in &threads {
                    self.missed.channels.put(Channel::of(thread));
                }
                // The latest to be archived come first.
                let oldest = threads.last().and_then(|it| it.thread_metadata.as_ref()?.archive_timestamp);
                let is_recent = oldest.is_some_and(|at| at.as_second() >= self.after.time().0);
                if has_more != Some(true) || !is_recent || oldest == before {
                    break;
                }
                before = oldest;
            }
        }
        Ok(())
    }

    fn has_new_messages(&self, channel: &Channel) -> bool {
        channel.takes_messages && channel.last_message > self.after && !self.missed.channels.is_hidden(channel.id)
    }

    /// Reads the channels that have something new, and says whether there were any.
    async fn read_channels(&self) -> Result<bool> {
        let channels = &self.missed.channels;
        let is_wanted = |it: &Channel| self.has_new_messages(it) && self.watch.covers(&channels.lineage(it.id));
        let new = channels.iter().filter(is_wanted).collect_vec();
        if new.is_empty() {
            return Ok(false);
        }
        writing::write(self.app, self.guild, Patience::JOB).await?;
        let mut db = self.app.store.open(self.guild).await?;
        let sessions = db.sessions_in(&new.iter().map(|it| it.id).collect_vec()).await?;
        let rates = db.rates().await?;
        let open = db.open_messages().await?.into_iter().into_group_map_by(|it| it.channel);
        drop(db);
        for channel in new {
            let starts = sessions.iter().filter(|it| it.session.channel == Some(channel.id));
            let starts = starts.map(|it| MessageId::first_at(it.started));
            let lineage = channels.lineage(channel.id);
            let watched_since = rates.along(&lineage).map(|it| it.since).chain(starts).min();
            if let Some(after) = watched_since.map(|it| it.max(self.after)).filter(|&it| it < channel.last_message) {
                let last =
                    self.missed.before.map_or(channel.last_message, |it| channel.last_message.min(MessageId(it.0 - 1)));
                let pays = self.watch.pays(&lineage);
                let unpaid = open.get(&channel.id).into_iter().flatten().flat_map(|it| it.unpaid_messages()).collect();
                HistoryReader { app: self.app, guild: self.guild, lineage, pays, unpaid, after, last }.read().await?;
            }
        }
        Ok(true)
    }
}
