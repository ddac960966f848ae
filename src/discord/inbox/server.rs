//! What the inbox knows of one server.

use itertools::Itertools;
use serenity::all::{Event, Message, MessageUpdateEvent};

use super::mail::Mail;
use super::{Channel, Channels, Missed, edit_of, heard};
use crate::posts::{Author, News};
use crate::record::{ChannelId, GuildId, MessageId, UserId};
use crate::store::Watch;

/// While a file cannot be written, this much news waits for it. The rest is left to a catch-up.
const MOST_UNWRITTEN: usize = 20_000;

pub struct Server {
    pub shard: u32,
    pub channels: Channels,
    pub mail: Option<Box<Mail>>,
    /// Every message up to this one has been heard or read. It stands still during a gap.
    heard_up_to: MessageId,
    /// Posts up to this one may have been edited or deleted during a gap, which leaves no sign.
    pub doubted_up_to: MessageId,
    gap: Option<Gap>,
    gaps_so_far: u32,
    /// Until the index is known to be right about the server, all of its posts are taken.
    knows_watch: bool,
}

/// Posts may have been missed.
pub struct Gap {
    /// The first message since.
    first_heard: Option<MessageId>,
}

/// The server that an event is about, if it is of a kind that the inbox takes.
pub fn guild_of(event: &Event) -> Option<GuildId> {
    let guild = match event {
        Event::MessageCreate(it) => it.message.guild_id?,
        Event::MessageUpdate(it) => it.guild_id?,
        Event::MessageDelete(it) => it.guild_id?,
        Event::MessageDeleteBulk(it) => it.guild_id?,
        Event::GuildCreate(it) => it.guild.id,
        Event::GuildDelete(it) => it.guild.id,
        Event::ChannelCreate(it) => it.channel.guild_id,
        Event::ChannelUpdate(it) => it.channel.guild_id,
        Event::ChannelDelete(it) => it.channel.guild_id,
        Event::ThreadCreate(it) => it.thread.guild_id,
        Event::ThreadUpdate(it) => it.thread.guild_id,
        Event::ThreadDelete(it) => it.thread.guild_id,
        Event::ThreadListSync(it) => it.guild_id,
        _ => return None,
    };
    Some(GuildId(guild.into()))
}

impl Server {
    pub fn new(shard: u32, knows_watch: bool) -> Self {
        let (channels, gap) = (Channels::default(), Some(Gap { first_heard: None }));
        Self {
            shard,
            channels,
            mail: None,
            heard_up_to: MessageId(0),
            doubted_up_to: MessageId(0),
            gap,
            gaps_so_far: 0,
            knows_watch,
        }
    }

    /// True if the server is now to be caught up with.
    pub fn hear(&mut self, event: &Event, watch: &Watch, reads_text: bool) -> bool {
        let watch = if self.knows_watch { watch } else { &Watch::everything() };
        let is_full = self.mail.as_ref().is_some_and(|mail| mail.unwritten() >= MOST_UNWRITTEN);
        match event {
            Event::MessageCreate(it) if is_full => {
                self.note_message(&it.message);
                self.open_gap();
                return true;
            }
            Event::MessageCreate(it) => self.posted(&it.message, watch, reads_text),
            Event::MessageUpdate(it) if reads_text && !is_full => self.edited(it, watch),
            Event::MessageDelete(it) if !is_full => self.deleted(it.channel_id, &[it.message_id], watch),
            Event::MessageDeleteBulk(it) if !is_full => self.deleted(it.channel_id, &it.ids, watch),
            Event::GuildCreate(it) => {
                self.channels.iter().collect_vec().into_iter().for_each(|old| self.close(old.id));
                it.guild.channels.values().chain(&it.guild.threads).for_each(|it| self.channels.put(Channel::of(it)));
                self.open_gap();
                self.tidy();
                return true;
            }
            Event::GuildDelete(_) => self.open_gap(),
            Event::ChannelCreate(it) => self.channels.put(Channel::of(&it.channel)),
            Event::ChannelUpdate(it) => self.channels.put(Channel::of(&it.channel)),
            Event::ThreadCreate(it) => self.channels.put(Channel::of(&it.thread)),
            Event::ThreadUpdate(it) => self.channels.put(Channel::of(&it.thread)),
            Event::ThreadListSync(it) => it.threads.iter().for_each(|it| self.channels.put(Channel::of(it))),
            Event::ChannelDelete(it) => self.place_deleted(ChannelId(it.channel.id.into()), watch),
            Event::ThreadDelete(it) => self.place_deleted(ChannelId(it.thread.id.into()), watch),
            _ => {}
        }
        false
    }

    pub fn open_gap(&mut self) {
        (self.gap, self.gaps_so_far) = (Some(Gap { first_heard: None }), self.gaps_so_far.wrapping_add(1));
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

    /// Unless another has opened since.
    pub fn close_gap(&mut self, missed: &Missed, stored: MessageId) {
        if missed.gap == self.gaps_so_far {
            self.doubted_up_to = self.heard_up_to.max(stored);
            let known = self.channels.iter().chain(missed.channels.iter()).map(|channel| channel.last_message);
            (self.heard_up_to, self.gap) = (known.fold(self.heard_up_to.max(stored), Ord::max), None);
        }
    }

    /// How far the record will have heard once `count` more items are written, if that is all there are.
    pub fn mark_after(&self, count: usize) -> Option<MessageId> {
        let is_all = self.mail.as_ref().is_none_or(|mail| mail.unwritten() <= count);
        Some(self.heard_up_to).filter(|mark| is_all && mark.0 > 0)
    }

    pub fn unknown_channels(&self) -> Vec<ChannelId> {
        let channels = self.mail.iter().flat_map(|mail| mail.unwritten_news()).filter_map(News::channel);
        channels.filter(|&channel| !self.channels.has(channel)).unique().collect()
    }

    pub fn tidy(&mut self) {
        self.mail.take_if(|mail| mail.is_stale());
        if self.mail.as_ref().is_none_or(|mail| mail.unwritten() == 0) {
            self.channels.forget_closed();
        }
    }

    fn posted(&mut self, message: &Message, watch: &Watch, reads_text: bool) {
        let (id, channel) = self.note_message(message);
        match &mut self.gap {
            Some(gap) => gap.first_heard = gap.first_heard.or(Some(id)),
            None => self.heard_up_to = self.heard_up_to.max(id),
        }
        let pays = self.may_pay(channel, watch);
        if (pays || watch.covers(&[channel]))
            && let Some(heard) = heard(message, reads_text && pays)
        {
            let matters = !matches!(heard.author, Author::Person(person) if !watch.includes(person));
            self.add(News::Posted(heard), matters);
        }
    }

    fn edited(&mut self, edit: &MessageUpdateEvent, watch: &Watch) {
        let is_a_players = |it: &serenity::all::User| watch.includes(UserId(it.id.into()));
        let matters = edit.webhook_id.flatten().is_some() || edit.author.as_ref().is_none_or(is_a_players);
        if let Some(text) =
            edit.content.as_ref().filter(|_| matters && self.may_pay(ChannelId(edit.channel_id.into()), watch))
        {
            self.add(edit_of(edit.id, text), true);
        }
    }

    fn deleted(&mut self, channel: serenity::all::ChannelId, messages: &[serenity::all::MessageId], watch: &Watch) {
        let channel = ChannelId(channel.into());
        if self.may_pay(channel, watch) || watch.covers(&[channel]) {
            messages.iter().for_each(|&id| self.add(News::Deleted(MessageId(id.into())), true));
        }
    }

    /// A channel's threads go with it, unannounced. A category's channels stay.
    fn place_deleted(&mut self, place: ChannelId, watch: &Watch) {
        let has_threads = self.channels.get_mut(place).is_some_and(|it| it.takes_threads);
        let threads = self.channels.iter().filter(|it| has_threads && it.parent == Some(place)).map(|it| it.id);
        for place in threads.chain([place]).collect_vec() {
            if watch.has_place(place) || self.may_pay(place, watch) {
                self.add(News::PlaceDeleted(place), true);
            }
            self.close(place);
        }
    }

    /// A channel that the gateway has not told of is looked up before its news is written.
    fn may_pay(&self, channel: ChannelId, watch: &Watch) -> bool {
        watch.pays_anywhere() && (!self.channels.has(channel) || watch.pays(&self.channels.lineage(channel)))
    }

    fn note_message(&mut self, message: &Message) -> (MessageId, ChannelId) {
        let (id, channel) = (MessageId(message.id.into()), ChannelId(message.channel_id.into()));
        self.channels.get_mut(channel).into_iter().for_each(|it| it.last_message = it.last_message.max(id));
        (id, channel)
    }

    fn close(&mut self, channel: ChannelId) {
        self.channels.get_mut(channel).into_iter().for_each(|it| it.is_closed = true);
    }

    fn add(&mut self, news: News, calls_for_a_write: bool) {
        self.mail.get_or_insert_with(|| Box::new(Mail::new())).add(news, calls_for_a_write);
    }
}
