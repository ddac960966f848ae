//! One interaction, as commands and presses see it.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use serenity::all::{ChannelType, CommandDataResolved, Member, PartialChannel, Permissions};

use super::reply::{Audience, Reply};
use super::{people, views};
use crate::actions::posting::PostAccess;
use crate::actions::{Caller, CampaignAccess, Failure, Recorded, Result, ServerAccess, SharedDice};
use crate::app::App;
use crate::language::Language;
use crate::record::{Campaign, CampaignId, ChannelId, GuildId, InteractionId, RoleId, Timestamp, UserId};
use crate::refusal::Refusal;
use crate::text::Game;

pub type Context<'a> = poise::ApplicationContext<'a, Call, Failure>;
pub type Command = poise::Command<Call, Failure>;

/// The body of a command that only groups subcommands. Discord never sends one bare.
pub fn group() -> Result<()> {
    Err(Refusal::StaleCommand.into())
}

/// One interaction: who asks, and the reply so far.
///
/// A handler leaves its reply here, and the dispatcher delivers it. So there is one place that answers, defers and
/// retries, and no handler can do so while it holds a transaction.
pub struct Call {
    pub app: Arc<App>,
    /// Who asks, and where. It is None in a direct message.
    caller: Option<Caller>,
    /// The language of the caller's own Discord app.
    reader: Language,
    outcome: Mutex<Outcome>,
}

#[derive(Default)]
pub struct Outcome {
    pub reply: Option<Reply>,
    /// Who will see the reply if all goes well, in case it has to be deferred.
    pub expected: Audience,
    /// The reply's pings as a message of their own, in case it has been deferred.
    pub pings: Option<Reply>,
    /// Whether the campaign has level roles, in which case the caller's own are checked.
    pub has_roles: bool,
    /// The language of the campaign in question.
    pub language: Language,
    /// The game of the campaign in question.
    pub game: Option<Game>,
}

impl Call {
    /// Starts a call. Until a campaign is in question, public replies are in the `server`'s language.
    pub fn new(app: Arc<App>, caller: Option<Caller>, reader: Language, server: Language) -> Self {
        Self { app, caller, reader, outcome: Mutex::new(Outcome { language: server, ..Outcome::default() }) }
    }

    pub fn caller(&self) -> Result<Caller> {
        Ok(self.caller.clone().ok_or(Refusal::DirectMessage)?)
    }

    /// The caller's channel, and all above it.
    pub fn lineage(&self) -> Result<Vec<ChannelId>> {
        self.caller().map(|caller| self.app.inbox.lineage(caller.guild, caller.channel, caller.parent))
    }

    pub fn post_access(&self) -> Result<PostAccess> {
        self.caller().map(|caller| self.app.inbox.reading(caller.guild))
    }

    pub fn dice(&self) -> SharedDice {
        self.app.dice.clone()
    }

    /// Opens this channel's campaign, to change it.
    pub async fn change(&self) -> Result<CampaignAccess> {
        self.change_in(None).await
    }

    /// Opens a button's campaign, or else this channel's, to change it.
    pub async fn change_in(&self, campaign: Option<CampaignId>) -> Result<CampaignAccess> {
        self.access(self.change_server().await?, campaign).await
    }

    pub async fn change_server(&self) -> Result<ServerAccess> {
        self.expect(Audience::Public);
        ServerAccess::to_change(&self.app.store, self.caller()?).await
    }

    /// Opens this channel's campaign, to read it.
    pub async fn read(&self) -> Result<CampaignAccess> {
        self.read_in(None).await
    }

    /// Opens this channel's campaign to read it, for an answer that everyone will see.
    pub async fn read_publicly(&self) -> Result<CampaignAccess> {
        self.expect(Audience::Public);
        self.read().await
    }

    pub async fn read_in(&self, campaign: Option<CampaignId>) -> Result<CampaignAccess> {
        self.access(self.read_server().await?, campaign).await
    }

    pub async fn read_server(&self) -> Result<ServerAccess> {
        ServerAccess::to_read(&self.app.store, self.caller()?).await
    }

    /// Opens a snapshot of a button's campaign, or else this channel's, for a long read.
    pub async fn read_snapshot(&self, campaign: Option<CampaignId>) -> Result<CampaignAccess> {
        self.access(ServerAccess::to_read_snapshot(&self.app.store, self.caller()?).await?, campaign).await
    }

    pub fn expect(&self, audience: Audience) {
        self.outcome().expected = audience;
    }

    /// Says which campaign is in question, where it was not reached through this call.
    pub fn about(&self, campaign: &Campaign) {
        let mut outcome = self.outcome();
        outcome.language = campaign.settings.language;
        outcome.game = Some(Game::of(campaign));
    }

    /// Answers the caller alone, in their own language.
    pub fn privately(&self, view: impl FnOnce() -> Reply) -> Result<()> {
        self.answer(Audience::Private, self.reader, view)
    }

    /// Answers for everyone to see, in the campaign's language.
    pub fn publicly(&self, view: impl FnOnce() -> Reply) -> Result<()> {
        let language = self.outcome().language;
        self.answer(Audience::Public, language, view)
    }

    /// Says who is to see the answer, by a command's `private` option.
    pub fn expect_as_asked(&self, private: Option<bool>) {
        self.expect(if private == Some(true) { Audience::Private } else { Audience::Public });
    }

    /// Answers whoever is [expected](Self::expect) to see it.
    pub fn as_expected(&self, view: impl FnOnce() -> Reply) -> Result<()> {
        let expected = self.outcome().expected;
        if expected == Audience::Public { self.publicly(view) } else { self.privately(view) }
    }

    /// Announces a change.
    pub fn announce(&self, recorded: Recorded) -> Result<()> {
        let language = recorded.context.campaign.settings.language;
        let entry = recorded.context.entry.number;
        self.about(&recorded.context.campaign);
        self.answer(Audience::Public, language, || {
            let announcement = views::entry::announcement::fresh(&recorded);
            self.outcome().pings = views::announcements::pings(entry, &announcement);
            announcement
        })
    }

    /// Adds lines to the answer that has been given.
    pub fn add_lines(&self, view: impl FnOnce() -> Vec<String>) -> Result<()> {
        let language = {
            let outcome = self.outcome();
            let is_public = outcome.reply.as_ref().is_some_and(|reply| reply.audience == Audience::Public);
            if is_public { outcome.language } else { self.reader }
        };
        let lines = self.within(language, view);
        if let Some(reply) = &mut self.outcome().reply {
            reply.lines.extend(lines);
        }
        Ok(())
    }

    /// Tells the host of a failure that is the bot's own. A refusal is only the caller's business.
    pub fn log(&self, failure: &Failure) {
        if matches!(failure, Failure::Store(_) | Failure::Bug(_)) {
            let server = self.caller.as_ref().map_or("none".to_owned(), |it| it.guild.to_string());
            tracing::error!("Server {server}: {failure:#}");
        }
    }

    /// The value of a result that the answer can do without. A failure is logged.
    pub fn optional<T>(&self, result: Result<T>) -> Option<T> {
        if let Err(failure) = &result {
            self.log(failure);
        }
        result.ok()
    }

    /// Runs a view in the caller's own language, for words that only they will see.
    pub fn for_reader<T>(&self, view: impl FnOnce() -> T) -> T {
        self.within(self.reader, view)
    }

    fn within<T>(&self, language: Language, view: impl FnOnce() -> T) -> T {
        let game = self.outcome().game.clone();
        views::within(self.caller.as_ref().map(|it| it.guild), game, language, view)
    }

    fn answer(&self, audience: Audience, language: Language, view: impl FnOnce() -> Reply) -> Result<()> {
        let reply = self.within(language, view);
        self.outcome().reply = Some(Reply { audience, ..reply });
        Ok(())
    }

    pub fn outcome(&self) -> MutexGuard<'_, Outcome> {
        self.outcome.lock()
    }

    async fn access(&self, server: ServerAccess, campaign: Option<CampaignId>) -> Result<CampaignAccess> {
        let access = match campaign {
            Some(id) => server.campaign_by_id(id).await?,
            None => server.campaign_here().await?,
        };
        self.outcome().has_roles = !access.campaign.level_roles.is_empty();
        self.about(&access.campaign);
        Ok(access)
    }
}

/// What an interaction says of its user and place. None of it needs a cache or a request.
pub fn caller(
    interaction: InteractionId,
    now: Timestamp,
    guild: serenity::all::GuildId,
    channel: ChannelId,
    place: Option<&PartialChannel>,
    member: &Member,
    options: Option<&CommandDataResolved>,
) -> Caller {
    let may = |permission| member.permissions.is_some_and(|it| it.intersects(permission | Permissions::ADMINISTRATOR));
    // An ordinary channel's parent is its category.
    let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
    let parent = place.filter(|place| threads.contains(&place.kind)).and_then(|thread| thread.parent_id);
    // Everyone has the role that shares the server's id, though Discord does not list it.
    let roles = member.roles.iter().map(|&role| role.into()).chain([guild.into()]).map(RoleId).collect();
    Caller {
        interaction,
        now,
        guild: GuildId(guild.into()),
        channel,
        parent: parent.map(|id| ChannelId(id.into())),
        user: UserId(member.user.id.into()),
        roles,
        manages_server: may(Permissions::MANAGE_GUILD),
        manages_roles: may(Permissions::MANAGE_ROLES),
        seen: people::seen_in(member, options),
    }
}
