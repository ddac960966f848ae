//! Sending a message to a channel with no interaction to answer, exactly once.
//!
//! A nonce covers a retry, and lasts only minutes. So a job that may have run before first reads the channel. If the
//! bot may not read it, it sends: twice is better than never.

use std::collections::{HashMap, HashSet};

use jiff::SignedDuration;
use serde::Deserialize;
use serde_json::Value;

use crate::app::App;
use crate::discord::api::PAGE;
use crate::discord::api::rest::{Patience, RestError, allowed};
use crate::discord::api::route::Route;
use crate::discord::api::sending::{Outgoing, is_signed};
use crate::discord::reply::Reply;
use crate::discord::{people, wire};
use crate::record::{ChannelId, GuildId, InteractionId, MessageId, Timestamp};
use crate::store::{JobId, Names, Place, SentMessage};

/// The most pages of a channel that are read. A message that arrived did so soon after its change.
const MOST_PAGES: usize = 30;
/// How far the machine's clock may be ahead of Discord's.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(2);
const LOADING_FLAG: u64 = 1 << 7;
const LOCKED_THREAD: u32 = 160_005;

type Result<T> = std::result::Result<T, RestError>;

/// The message of a job, which an earlier attempt may have sent already.
pub struct PendingMessage {
    pub job: JobId,
    pub place: Place,
    /// The earliest time at which an attempt can have been made.
    pub since: Timestamp,
    pub reply: Reply,
    /// What tells it from the bot's other messages since then: the small print of its card, or else how its text
    /// begins.
    pub signature: String,
    /// What is sent if the message is found without its pings, as it is after a deferral. It begins with the signature.
    pub pings: Option<Reply>,
}

/// Sends the messages of one server's jobs. It remembers the channels, so that a hundred late announcements cost one
/// look, and one refusal.
pub struct Outbox<'a> {
    pub(super) app: &'a App,
    pub(super) guild: GuildId,
    read: HashMap<ChannelId, OwnMessages>,
    closed: HashSet<ChannelId>,
    /// The channels in which a message has failed. Later ones wait behind it, which keeps their order.
    failing: HashSet<ChannelId>,
}

/// The bot's own messages in a channel, oldest first.
struct OwnMessages {
    after: MessageId,
    reaches_the_end: bool,
    own: Vec<Message>,
}

#[derive(Deserialize)]
struct Message {
    id: MessageId,
    content: String,
    embeds: Vec<Embed>,
    flags: Option<u64>,
    interaction_metadata: Option<Named<InteractionId>>,
}

#[derive(Deserialize)]
struct Named<Id> {
    id: Id,
}

#[derive(Deserialize)]
struct Embed {
    description: Option<String>,
    footer: Option<Footer>,
}

#[derive(Deserialize)]
struct Footer {
    text: String,
}

impl<'a> Outbox<'a> {
    pub fn new(app: &'a App, guild: GuildId) -> Self {
        Self { app, guild, read: HashMap::new(), closed: HashSet::new(), failing: HashSet::new() }
    }

    /// Sends a message to the first of its channels that takes it, if any does. An error means that Discord is down,
    /// and it may or may not have arrived.
    pub(super) async fn deliver(&mut self, mut pending: PendingMessage) -> Result<Option<SentMessage>> {
        let Some(&first) = pending.place.channels.first() else { return Ok(None) };
        if self.failing.contains(&first) {
            return Err(RestError::Unavailable("an earlier post is waiting".to_owned()));
        }
        people::name(&mut pending.reply, &self.app.store, self.guild, &Names::new()).await;
        let delivered = self.find_or_send(&pending).await;
        if delivered.is_err() {
            self.failing.insert(first);
        }
        delivered
    }

    /// Whether a channel has turned out to be gone, or to take no message from the bot.
    pub(super) fn is_closed(&self, channel: ChannelId) -> bool {
        self.closed.contains(&channel) || self.app.inbox.is_hidden(self.guild, channel)
    }

    async fn find_or_send(&mut self, pending: &PendingMessage) -> Result<Option<SentMessage>> {
        if !self.app.store.schedule().begin(self.guild, pending.job) {
            for &channel in &pending.place.channels {
                if self.is_closed(channel) {
                    continue;
                }
                let Some((message, has_pinged)) = self.find(channel, pending).await? else { continue };
                if !has_pinged && let Some(pings) = &pending.pings {
                    self.send(channel, pings, &format!("p{}", pending.job.0), &pending.signature).await?;
                }
                return Ok(Some(SentMessage { channel, message }));
            }
        }
        for (position, &channel) in pending.place.channels.iter().enumerate() {
            if (position == 0 || self.takes_messages(channel).await?)
                && let Some(message) =
                    self.send(channel, &pending.reply, &pending.job.0.to_string(), &pending.signature).await?
            {
                return Ok(Some(SentMessage { channel, message }));
            }
        }
        Ok(None)
    }

    /// Looks for the message in a channel. Gives its id, and whether its players have been pinged.
    async fn find(&mut self, channel: ChannelId, pending: &PendingMessage) -> Result<Option<(MessageId, bool)>> {
        let after = match pending.place.interaction {
            Some(interaction) => MessageId(interaction.0),
            None => MessageId::first_at(pending.since - CLOCK_SLACK),
        };
        if !self.read.get(&channel).is_some_and(|read| read.after <= after && read.reaches_the_end) {
            let read = self.look(channel, after).await?;
            self.read.insert(channel, read);
        }
        let own = self.read[&channel].own.iter().filter(|it| it.id > after);
        let nonce = pending.job.0.to_string();
        let outgoing = outgoing(channel, &pending.reply, &nonce, &pending.signature);
        if let Some(bare) = own.clone().find(|it| it.lost_its_card(&outgoing)) {
            allowed(outgoing.spell_out(&self.app.rest, Patience::JOB, bare.id).await)?;
            let finished = bare.id;
            self.read.remove(&channel);
            return Ok(Some((finished, true)));
        }
        let found: Vec<&Message> = own.filter(|it| it.is(pending)).collect();
        let pings = |it: &&Message| pending.reply.pings.iter().any(|user| it.content.contains(&format!("<@{user}>")));
        Ok(found.first().map(|first| (first.id, found.iter().any(pings))))
    }

    /// Reads the bot's own messages in a channel. One that the bot may not read looks empty.
    async fn look(&self, channel: ChannelId, after: MessageId) -> Result<OwnMessages> {
        let mut own = Vec::new();
        let mut next = Some(after);
        for _ in 0..MOST_PAGES {
            let Some(after) = next else { break };
            let route = Route::MessagesAfter(channel, after);
            let mut page: Vec<Value> = allowed(self.app.rest.get_with(Patience::JOB, route).await)?.unwrap_or_default();
            let newest = page.iter().filter_map(|it| MessageId::deserialize(&it["id"]).ok()).max();
            next = if page.len() == PAGE { newest } else { None };
            page.retain(|message| message["author"]["id"] == self.app.user.to_string());
            let mut page: Vec<Message> = wire::read_each(self.guild, "message", &page);
            page.sort_by_key(|message| message.id);
            own.extend(page);
        }
        Ok(OwnMessages { after, reaches_the_end: next.is_none(), own })
    }

    /// Whether a channel can hold a message. A thread's parent may be a forum, which holds only threads.
    async fn takes_messages(&mut self, channel: ChannelId) -> Result<bool> {
        if !self.is_closed(channel) {
            let found = allowed(self.app.rest.get_with::<Value>(Patience::JOB, Route::Channel(channel)).await)?;
            let found: Vec<wire::Channel> = wire::read_each(self.guild, "channel", found.as_slice());
            if !found.iter().any(wire::Channel::takes_messages) {
                self.closed.insert(channel);
            }
        }
        Ok(!self.is_closed(channel))
    }

    async fn send(
        &mut self,
        channel: ChannelId,
        reply: &Reply,
        nonce: &str,
        signature: &str,
    ) -> Result<Option<MessageId>> {
        if self.is_closed(channel) {
            return Ok(None);
        }
        let sent = outgoing(channel, reply, nonce, signature).send(&self.app.rest, Patience::JOB).await;
        // Any other refusal, such as AutoMod's, is of this message alone.
        let is_closed = matches!(
            sent,
            Err(RestError::Refused { status: 403 | 404, .. } | RestError::Refused { code: LOCKED_THREAD, .. })
        );
        if is_closed {
            self.closed.insert(channel);
        }
        allowed(sent)
    }
}

impl Message {
    fn is(&self, pending: &PendingMessage) -> bool {
        if let Some(interaction) = &self.interaction_metadata {
            let is_loading = self.flags.is_some_and(|flags| flags & LOADING_FLAG != 0);
            return Some(interaction.id) == pending.place.interaction && !is_loading;
        }
        let cards = self.embeds.iter().filter_map(|embed| embed.description.as_ref());
        if cards.chain([&self.content]).any(|text| is_signed(text, &pending.signature)) {
            return true;
        }
        match self.embeds.iter().find_map(|embed| embed.footer.as_ref()) {
            Some(footer) => footer.text == pending.signature,
            None => {
                self.content.strip_prefix(&pending.signature).is_some_and(|rest| !rest.starts_with(char::is_numeric))
            }
        }
    }

    /// Whether it is this very message, as Discord shows it where the bot lacks Embed Links.
    fn lost_its_card(&self, outgoing: &Outgoing) -> bool {
        let has_card = outgoing.body["embeds"].get(0).is_some();
        has_card
            && self.embeds.is_empty()
            && self.interaction_metadata.is_none()
            && outgoing.body["content"] == self.content
    }
}

/// Renders a reply for a channel. A card that lacks the signature in its small print gets it as a footer.
fn outgoing<'a>(channel: ChannelId, reply: &Reply, nonce: &'a str, signature: &'a str) -> Outgoing<'a> {
    let mut body = reply.render(channel);
    if let Some(card) = body["embeds"].get_mut(0)
        && !is_signed(card["description"].as_str().unwrap_or_default(), signature)
    {
        card["footer"] = serde_json::json!({ "text": signature });
    }
    Outgoing { channel, body, nonce, signature: Some(signature) }
}
