//! What the inbox knows of one server.

use itertools::Itertools;

use super::backlog::Backlog;
use super::channels::{Channel, Channels};
use super::messages::heard;
use crate::discord::wire::{self, ServerEvent};
use crate::posting::{Activity, Heard};
use crate::record::{ChannelId, MessageId};
use crate::store::Watch;

/// The most activity that waits for a file that cannot be written. The rest is left to a catch-up.
const MOST_UNWRITTEN: usize = 20_000;

pub struct Server {
    pub shard: u32,
    pub channels: Channels,
    pub backlog: Option<Box<Backlog>>,
    /// The message up to which every one has been heard or read. It stands still during a gap.
    heard_up_to: MessageId,
    /// The message up to which posts may have been edited or deleted during a gap, which leaves no sign.
    pub doubted_up_to: MessageId,
    gap: Option<Gap>,
    gaps_so_far: u32,
    /// Whether the index is known to be right about the server. Until then, all of its posts are taken.
    knows_watch: bool,
}

/// A time in which posts may have been missed.
pub struct Gap {
    /// The first message that was heard after it.
    first_heard: Option<MessageId>,
}

/// What a catch-up has to go on.
pub struct Missed {
    pub channels: Channels,
    /// The message up to which this process had heard everything, when the gap opened.
    pub after: MessageId,
    /// The first message that it has heard since.
    pub before: Option<MessageId>,
    /// Which of the server's gaps this is.
    gap: u32,
}

impl Server {
    pub fn new(shard: u32, knows_watch: bool) -> Self {
        Self {
            shard,
            channels: Channels::default(),
            backlog: None,
            heard_up_to: MessageId(0),
            doubted_up_to: MessageId(0),
            gap: Some(Gap { first_heard: None }),
            gaps_so_far: 0,
            knows_watch,
        }
    }

    /// Takes an event, and says whether the server is now to be caught up with.
    pub fn hear(&mut self, event: &ServerEvent, watch: &Watch, reads_text: bool) -> bool {
        let watch = if self.knows_watch { watch } else { &Watch::everything() };
        let is_full = self.unwritten() >= MOST_UNWRITTEN;
        match event {
            ServerEvent::MessageCreated(message) if is_full => {
                self.note_message(message);
                self.open_gap();
                return true;
            }
            ServerEvent::MessageUpdated(_) | ServerEvent::MessagesDeleted(..) if is_full => {}
            ServerEvent::MessageCreated(message) => self.posted(message, watch, reads_text),
            ServerEvent::MessageUpdated(message) => self.edited(message, watch, reads_text),
            ServerEvent::MessagesDeleted(channel, messages) => self.deleted(*channel, messages, watch),
            ServerEvent::Listed(channels) => {
                for old in self.channels.iter().collect_vec() {
                    self.close(old.id);
                }
                self.learn(channels);
                self.open_gap();
                self.tidy();
                return true;
            }
            ServerEvent::Unavailable | ServerEvent::BotRemoved => self.open_gap(),
            ServerEvent::ChannelsChanged(channels) => self.learn(channels),
            ServerEvent::ChannelDeleted(channel) => self.place_deleted(*channel, watch),
        }
        false
    }

    pub fn open_gap(&mut self) {
        self.gap = Some(Gap { first_heard: None });
        self.gaps_so_far = self.gaps_so_far.wrapping_add(1);
    }

    pub fn unwritten(&self) -> usize {
        self.backlog.as_ref().map_or(0, |backlog| backlog.unwritten())
    }

    pub fn has_no_gap(&self) -> bool {
        self.gap.is_none()
    }

    pub fn missed(&mut self) -> Option<Missed> {
        self.knows_watch = true;
        let before = self.gap.as_ref()?.first_heard;
        let mut channels = self.channels.clone();
        channels.forget_closed();
        Some(Missed { channels, after: self.heard_up_to, before, gap: self.gaps_so_far })
    }

    /// Closes the gap that was read, unless another has opened since.
    pub fn close_gap(&mut self, missed: &Missed, stored: MessageId) {
        if missed.gap == self.gaps_so_far {
            self.doubted_up_to = self.heard_up_to.max(stored);
            let known = self.channels.iter().chain(missed.channels.iter()).map(|channel| channel.last_message);
            self.heard_up_to = known.fold(self.doubted_up_to, Ord::max);
            self.gap = None;
        }
    }

    /// How far the record will have heard once `count` more items are written, if that is all there are.
    pub fn heard_up_to_after(&self, count: usize) -> Option<MessageId> {
        if self.unwritten() > count || self.heard_up_to == MessageId(0) {
            return None;
        }
        Some(self.heard_up_to)
    }

    /// The channels of the unwritten messages that have to be looked up.
    pub fn unplaced_channels(&self) -> Vec<ChannelId> {
        let messages = self.backlog.iter().flat_map(|it| it.unwritten_activity()).filter_map(Activity::message);
        messages.map(|it| it.channel).unique().filter(|&it| self.channels.first_unknown(it).is_some()).collect()
    }

    pub fn tidy(&mut self) {
        if self.backlog.as_ref().is_some_and(|backlog| backlog.is_stale()) {
            self.backlog = None;
        }
        if self.unwritten() == 0 {
            self.channels.forget_closed();
        }
    }

    fn learn(&mut self, channels: &[wire::Channel]) {
        for channel in channels {
            self.channels.put(Channel::of(channel));
        }
    }

    fn posted(&mut self, message: &wire::Message, watch: &Watch, reads_text: bool) {
        self.note_message(message);
        let is_first = self.gap.as_ref().is_some_and(|gap| gap.first_heard.is_none());
        match &mut self.gap {
            Some(gap) => gap.first_heard = gap.first_heard.or(Some(message.id)),
            None => self.heard_up_to = self.heard_up_to.max(message.id),
        }
        let pays = self.may_pay(message.channel_id, watch);
        if (pays || watch.covers(&[message.channel_id]))
            && let Some(heard) = heard(message, reads_text && pays, is_first)
        {
            let matters = matters(&heard, watch);
            self.add(Activity::Posted(heard), matters);
        }
    }

    /// Takes an edit. Discord also sends an update when it adds a link's preview, which is no edit.
    fn edited(&mut self, message: &wire::Message, watch: &Watch, reads_text: bool) {
        if message.edited_timestamp.is_some()
            && self.may_pay(message.channel_id, watch)
            && let Some(heard) = heard(message, reads_text, false)
        {
            let matters = matters(&heard, watch);
            self.add(Activity::Edited(heard), matters);
        }
    }

    fn deleted(&mut self, channel: ChannelId, messages: &[MessageId], watch: &Watch) {
        if self.may_pay(channel, watch) || watch.covers(&[channel]) {
            for &id in messages {
                self.add(Activity::Deleted(id), true);
            }
        }
    }

    /// Takes the deletion of a channel. Its threads go with it, unannounced. A category's channels stay.
    fn place_deleted(&mut self, place: ChannelId, watch: &Watch) {
        let has_threads = self.channels.get_mut(place).is_some_and(|it| it.takes_threads);
        let threads = self.channels.iter().filter(|it| has_threads && it.parent == Some(place)).map(|it| it.id);
        for place in threads.chain([place]).collect_vec() {
            if watch.has_place(place) || self.may_pay(place, watch) {
                self.add(Activity::PlaceDeleted(place), true);
            }
            self.close(place);
        }
    }

    /// Whether posts in a channel might earn. One that the gateway has not told of might, and is looked up before its
    /// activity is written.
    fn may_pay(&self, channel: ChannelId, watch: &Watch) -> bool {
        let lineage = || self.channels.lineage(channel);
        watch.pays_anywhere() && (watch.pays(&lineage()) || self.channels.first_unknown(channel).is_some())
    }

    /// Notes a channel's newest message. It shows that the bot can view the channel, whatever was thought.
    fn note_message(&mut self, message: &wire::Message) {
        if let Some(channel) = self.channels.get_mut(message.channel_id) {
            channel.last_message = channel.last_message.max(message.id);
        }
        if self.channels.is_hidden(message.channel_id) {
            self.channels.forget_hidden(message.channel_id);
        }
    }

    fn close(&mut self, channel: ChannelId) {
        if let Some(channel) = self.channels.get_mut(channel) {
            channel.is_closed = true;
        }
    }

    fn add(&mut self, activity: Activity, calls_for_a_write: bool) {
        self.backlog.get_or_insert_with(|| Box::new(Backlog::new())).add(activity, calls_for_a_write);
    }
}

/// Whether a message could be a player's or a GM's.
fn matters(heard: &Heard, watch: &Watch) -> bool {
    heard.person().is_none_or(|person| watch.includes(person))
}
