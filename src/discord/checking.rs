//! Finding what will not work in a campaign, by asking Discord what the bot may do.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::Value;
use serenity::all::Permissions;

use super::api::rest::{Patience, RestError, UNKNOWN_CHANNEL, allowed};
use super::api::route::Route;
use super::roles::Ranks;
use super::wire::{self, Channel};
use crate::actions::campaign::check::{Needs, Purpose};
use crate::app::App;
use crate::record::{ChannelId, GuildId};
use crate::store::RoleObstacle;

/// What Discord stands in the way of.
#[derive(Default)]
pub struct Findings {
    /// The channels at fault, by what they are used for and what is wrong with them.
    pub channels: BTreeMap<(Purpose, Fault), BTreeSet<ChannelId>>,
    /// The levels whose role the bot cannot give, by what is in the way.
    pub roles: Vec<(RoleObstacle, Vec<u32>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The bot lacks the permissions with these bits.
    Lacks(u64),
    Deleted,
}

/// One server, as Discord shows it to the bot.
struct Server<'a> {
    app: &'a App,
    guild: GuildId,
    ranks: Ranks,
    /// The channels that the bot may view, without threads.
    channels: HashMap<ChannelId, Channel>,
}

/// What the bot needs in a channel that is used for something. In a thread, sending takes another permission.
fn needed_for(purpose: Purpose) -> Permissions {
    let reading = Permissions::VIEW_CHANNEL | Permissions::READ_MESSAGE_HISTORY;
    match purpose {
        Purpose::Rate => reading,
        Purpose::Session | Purpose::News => reading | Permissions::SEND_MESSAGES | Permissions::EMBED_LINKS,
        Purpose::Log => reading | Permissions::SEND_MESSAGES,
    }
}

/// Sets a campaign's needs against the bot's permissions. One that needs none costs no call.
pub async fn examine(app: &App, guild: GuildId, needs: &Needs) -> Result<Findings, RestError> {
    let mut findings = Findings::default();
    if needs.places.is_empty() && needs.campaign.level_roles.is_empty() {
        return Ok(findings);
    }
    let server = Server::fetch(app, guild).await?;
    for &(purpose, place) in &needs.places {
        for channel in server.channels_of(place) {
            let has_its_own_rate = channel != place && needs.rates.now(&[channel]).is_some();
            if !has_its_own_rate && let Some(fault) = server.fault_in(channel, needed_for(purpose)).await? {
                findings.channels.entry((purpose, fault)).or_default().insert(channel);
            }
        }
    }
    for (&level, &role) in &needs.campaign.level_roles {
        let Some(obstacle) = server.ranks.obstacle(role) else { continue };
        match findings.roles.iter_mut().find(|(other, _)| *other == obstacle) {
            Some((_, levels)) => levels.push(level),
            None => findings.roles.push((obstacle, vec![level])),
        }
    }
    Ok(findings)
}

impl<'a> Server<'a> {
    async fn fetch(app: &'a App, guild: GuildId) -> Result<Self, RestError> {
        let ranks = Ranks::fetch(&app.rest, Patience::INTERACTION, guild, app.user);
        let (ranks, listed) = tokio::try_join!(ranks, app.rest.get::<Vec<Value>>(Route::ServerChannels(guild)))?;
        let channels = wire::read_each::<Channel>(guild, "channel", &listed).into_iter().filter(|it| !it.is_hidden());
        Ok(Self { app, guild, ranks, channels: channels.map(|it| (it.id, it)).collect() })
    }

    /// The channels of a category, or else the place itself. Only the gateway tells of those that the bot may not view.
    fn channels_of(&self, place: ChannelId) -> Vec<ChannelId> {
        let mut channels = self.app.inbox.hidden_in(self.guild, place);
        channels.extend(self.channels.values().filter(|it| it.parent_id == Some(place)).map(|it| it.id));
        if channels.is_empty() { vec![place] } else { channels }
    }

    async fn fault_in(&self, id: ChannelId, mut needed: Permissions) -> Result<Option<Fault>, RestError> {
        // What else a hidden channel lacks cannot be seen, so all that it needs is named.
        let mut held = Permissions::empty();
        if let Some(channel) = self.channels.get(&id) {
            held = self.permissions_in(channel);
        } else if !self.app.inbox.is_hidden(self.guild, id) {
            let found = match self.app.rest.get::<Value>(Route::Channel(id)).await {
                Err(RestError::Refused { code: UNKNOWN_CHANNEL, .. }) => return Ok(Some(Fault::Deleted)),
                other => allowed(other)?,
            };
            let found = wire::read_each::<Channel>(self.guild, "channel", found.as_slice()).pop();
            if let Some(thread) = found.filter(|it| it.thread_metadata.is_some())
                && let Some(parent) = thread.parent_id.and_then(|parent| self.channels.get(&parent))
            {
                held = self.permissions_in(parent);
                if needed.send_messages() {
                    needed = (needed - Permissions::SEND_MESSAGES) | Permissions::SEND_MESSAGES_IN_THREADS;
                }
            }
        }
        let lacking = needed - held;
        Ok(if lacking.is_empty() { None } else { Some(Fault::Lacks(lacking.bits())) })
    }

    /// The bot's permissions in a channel: those of its roles, and then the overwrites for everyone, for its roles
    /// together, and for itself.
    fn permissions_in(&self, channel: &Channel) -> Permissions {
        let (roles, mut held) = self.ranks.of_the_bot();
        if held.administrator() {
            return Permissions::all();
        }
        let roles: Vec<i64> = roles.iter().map(|role| role.0).collect();
        for ids in [&[self.guild.0][..], &roles, &[self.app.user.0]] {
            let overwrites = || channel.permission_overwrites.iter().flatten().filter(|it| ids.contains(&it.id.0));
            held -= overwrites().map(|it| it.deny).collect();
            held |= overwrites().map(|it| it.allow).collect();
        }
        held
    }
}
