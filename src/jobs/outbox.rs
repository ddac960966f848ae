//! Posting in a channel with no interaction to answer, exactly once.
//!
//! A nonce covers a retry, and lasts only minutes. So a job that may have run before first reads the channel. If the
//! bot may not read it, it posts: twice is better than never.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::Value;

use crate::app::App;
use crate::discord::api::PAGE;
use crate::discord::api::rest::{Patience, RestError, allowed};
use crate::discord::api::sending::{Outgoing, is_signed};
use crate::discord::reply::Reply;
use crate::discord::{people, wire};
use crate::record::{ChannelId, GuildId, InteractionId, MessageId, Timestamp};
use crate::store::{JobId, Names, Place, SentMessage};

/// A post that arrived did so soon after its change, so a busy channel is not read to its end.
const MOST_PAGES: usize = 30;
/// How far the machine's clock may be ahead of Discord's.
const CLOCK_SLACK: i64 = 120;
const LOADING_FLAG: u64 = 1 << 7;
const LOCKED_THREAD: u32 = 160_005;

type Result<T> = std::result::Result<T, RestError>;

pub struct Letter {
    pub job: JobId,
    pub place: Place,
    /// No attempt at it was made before this.
    pub since: Timestamp,
    pub reply: Reply,
    /// What tells it from the bot's other messages since then: the small print of its card, or else how its text begins.
    pub mark: String,
    /// What is sent if the post is found without its pings, as it is after a deferral. It begins with the mark.
    pub pings: Option<Reply>,
}

/// What one pass has learnt of the channels, so that a hundred late posts cost one look, and one refusal.
pub struct Outbox<'a> {
    app: &'a App,
    guild: GuildId,
    read: HashMap<ChannelId, Read>,
    closed: HashSet<ChannelId>,
    /// Later posts wait behind the one that failed, which keeps their order.
    failing: HashSet<ChannelId>,
}

/// The bot's own messages in a channel, oldest first.
struct Read {
    after: i64,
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

    /// None if no channel takes it. An error means that Discord is down, and it may or may not have arrived.
    pub async fn deliver(&mut self, mut letter: Letter) -> Result<Option<SentMessage>> {
        let Some(&first) = letter.place.channels.first() else { return Ok(None) };
        if self.failing.contains(&first) {
            return Err(RestError::Unavailable("an earlier post is waiting".to_owned()));
        }
        people::name(&mut letter.reply, &self.app.store, self.guild, &Names::new()).await;
        let delivered = self.find_or_post(&letter).await;
        self.failing.extend(delivered.is_err().then_some(first));
        delivered
    }

    /// Whether a channel has turned out to be gone, or to take no message from the bot.
    pub fn is_closed(&self, channel: ChannelId) -> bool {
        self.closed.contains(&channel) || self.app.inbox.is_hidden(self.guild, channel)
    }

    async fn find_or_post(&mut self, letter: &Letter) -> Result<Option<SentMessage>> {
        if !self.app.store.schedule().begin(self.guild, letter.job) {
            for &channel in &letter.place.channels {
                if self.is_closed(channel) {
                    continue;
                }
                let Some((message, has_pinged)) = self.find(channel, letter).await? else { continue };
                if let Some(pings) = letter.pings.as_ref().filter(|_| !has_pinged) {
                    self.post(channel, pings, &format!("p{}", letter.job.0), &letter.mark).await?;
                }
                return Ok(Some(SentMessage { channel, message }));
            }
        }
        for (position, &channel) in letter.place.channels.iter().enumerate() {
            if (position == 0 || self.takes_messages(channel).await?)
                && let Some(message) =
                    self.post(channel, &letter.reply, &letter.job.0.to_string(), &letter.mark).await?
            {
                return Ok(Some(SentMessage { channel, message }));
            }
        }
        Ok(None)
    }

    /// The letter's post in a channel, and whether its players have been pinged.
    async fn find(&mut self, channel: ChannelId, letter: &Letter) -> Result<Option<(MessageId, bool)>> {
        let after = letter.place.interaction.map_or(Timestamp(letter.since.0 - CLOCK_SLACK).first_id(), |it| it.0);
        if !self.read.get(&channel).is_some_and(|read| read.after <= after && read.reaches_the_end) {
            let read = self.look(channel, after).await?;
            self.read.insert(channel, read);
        }
        let own = self.read[&channel].own.iter().filter(|it| it.id.0 > after);
        let nonce = letter.job.0.to_string();
        let outgoing = outgoing(channel, &letter.reply, &nonce, &letter.mark);
        if let Some(bare) = own.clone().find(|it| it.lost_its_card(&outgoing)) {
            allowed(outgoing.spell_out(&self.app.rest, Patience::JOB, bare.id).await)?;
            let finished = bare.id;
            self.read.remove(&channel);
            return Ok(Some((finished, true)));
        }
        let found: Vec<&Message> = own.filter(|it| it.is(letter)).collect();
        let pings = |it: &&Message| letter.reply.pings.iter().any(|user| it.content.contains(&format!("<@{user}>")));
        Ok(found.first().map(|post| (post.id, found.iter().any(pings))))
    }

    /// A channel that the bot may not read looks empty.
    async fn look(&self, channel: ChannelId, after: i64) -> Result<Read> {
        let (mut own, mut next) = (Vec::new(), Some(after));
        for _ in 0..MOST_PAGES {
            let Some(after) = next else { break };
            let path = format!("/channels/{channel}/messages?after={after}&limit={PAGE}");
            let mut page: Vec<Value> = allowed(self.app.rest.get_with(Patience::JOB, &path).await)?.unwrap_or_default();
            let newest = page.iter().filter_map(|it| MessageId::deserialize(&it["id"]).ok()).max();
            next = newest.filter(|_| page.len() == PAGE).map(|id| id.0);
            page.retain(|message| message["author"]["id"] == self.app.user.to_string());
            let mut page: Vec<Message> = wire::read_each(self.guild, "message", &page);
            page.sort_by_key(|message| message.id);
            own.extend(page);
        }
        Ok(Read { after, reaches_the_end: next.is_none(), own })
    }

    /// A thread's parent may be a forum, which holds only threads.
    async fn takes_messages(&mut self, channel: ChannelId) -> Result<bool> {
        if !self.is_closed(channel) {
            let found = allowed(self.app.rest.get_with::<Value>(Patience::JOB, &format!("/channels/{channel}")).await)?;
            let found: Vec<wire::Channel> = wire::read_each(self.guild, "channel", found.as_slice());
            if !found.iter().any(wire::Channel::takes_messages) {
                self.closed.insert(channel);
            }
        }
        Ok(!self.is_closed(channel))
    }

    async fn post(&mut self, channel: ChannelId, reply: &Reply, nonce: &str, mark: &str) -> Result<Option<MessageId>> {
        if self.is_closed(channel) {
            return Ok(None);
        }
        let posted = outgoing(channel, reply, nonce, mark).send(&self.app.rest, Patience::JOB).await;
        // Any other refusal, such as AutoMod's, is of this message alone.
        let is_closed = matches!(
            posted,
            Err(RestError::Refused { status: 403 | 404, .. } | RestError::Refused { code: LOCKED_THREAD, .. })
        );
        self.closed.extend(is_closed.then_some(channel));
        allowed(posted)
    }
}

impl Message {
    fn is(&self, letter: &Letter) -> bool {
        if let Some(interaction) = &self.interaction_metadata {
            let is_loading = self.flags.is_some_and(|flags| flags & LOADING_FLAG != 0);
            return Some(interaction.id) == letter.place.interaction && !is_loading;
        }
        let cards = self.embeds.iter().filter_map(|embed| embed.description.as_ref());
        if cards.chain([&self.content]).any(|text| is_signed(text, &letter.mark)) {
            return true;
        }
        match self.embeds.iter().find_map(|embed| embed.footer.as_ref()) {
            Some(footer) => footer.text == letter.mark,
            None => self.content.strip_prefix(&letter.mark).is_some_and(|rest| !rest.starts_with(char::is_numeric)),
        }
    }

    /// Whether it is this very message, as Discord posts it where the bot lacks Embed Links.
    fn lost_its_card(&self, outgoing: &Outgoing) -> bool {
        let has_card = outgoing.body["embeds"].get(0).is_some();
        has_card
            && self.embeds.is_empty()
            && self.interaction_metadata.is_none()
            && outgoing.body["content"] == self.content
    }
}

/// A card that lacks the mark in its small print gets it as a footer.
fn outgoing<'a>(channel: ChannelId, reply: &Reply, nonce: &'a str, mark: &'a str) -> Outgoing<'a> {
    let mut body = reply.render(channel);
    if let Some(card) = body["embeds"].get_mut(0)
        && !is_signed(card["description"].as_str().unwrap_or_default(), mark)
    {
        card["footer"] = serde_json::json!({ "text": mark });
    }
    Outgoing { channel, body, nonce, mark: Some(mark) }
}
