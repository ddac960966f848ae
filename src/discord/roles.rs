//! Who may hand out which role, as Discord ranks them.

use std::collections::HashMap;

use jiff::SignedDuration;
use parking_lot::Mutex;
use serde::Deserialize;
use serenity::all::{Permissions, Role};

use super::api::rest::{Patience, Rest, RestError};
use super::api::route::Route;
use crate::actions::{Caller, Result};
use crate::record::{GuildId, RoleId, Timestamp, UserId};
use crate::refusal::Refusal;
use crate::store::{JobId, RoleObstacle};

/// How long after a refusal only a change tries again.
const QUIET: SignedDuration = SignedDuration::from_mins(10);

/// The roles that Discord has refused to move. It bans a host whose calls are refused too often.
#[derive(Default)]
pub struct RefusedRoles(Mutex<HashMap<GuildId, Refusals>>);

/// Each refused role of a server, with the first job that may try it again, and the time of the refusal.
type Refusals = HashMap<RoleId, (JobId, Timestamp)>;

/// A server's roles, and the bot's own. Interactions carry no ranks, so they take two calls.
pub struct Ranks {
    guild: GuildId,
    server: Server,
    bot: Vec<RoleId>,
}

#[derive(Deserialize)]
struct Server {
    owner_id: UserId,
    roles: Vec<RankedRole>,
}

#[derive(Deserialize)]
struct RankedRole {
    id: RoleId,
    position: i64,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

/// Refuses a caller who may not manage roles, and a role that they or the bot could not hand out.
pub async fn check_setting(rest: &Rest, bot: UserId, caller: &Caller, role: Option<&Role>) -> Result<()> {
    if !caller.manages_roles {
        return Err(Refusal::NeedsManageRoles.into());
    }
    let ranks = Ranks::fetch(rest, Patience::INTERACTION, caller.guild, bot).await.map_err(|error| {
        tracing::warn!("Server {}: its roles could not be read: {error}", caller.guild);
        Refusal::DiscordUnavailable
    })?;
    // In an interaction, a channel's Manage Permissions looks just like the server's Manage Roles.
    if !caller.manages_server && !ranks.grants_manage_roles(&caller.roles) {
        return Err(Refusal::NeedsManageRoles.into());
    }
    let Some(role) = role else { return Ok(()) };
    let id = RoleId(role.id.into());
    let is_everyone = id.0 == caller.guild.0;
    if role.managed || is_everyone {
        return Err(Refusal::RoleNotAssignable.into());
    }
    if ranks.server.owner_id != caller.user && !ranks.outranks(&caller.roles, id) {
        return Err(Refusal::RoleAboveCaller.into());
    }
    match ranks.obstacle(id) {
        Some(RoleObstacle::NoPermission) => Err(Refusal::BotLacksManageRoles.into()),
        Some(_) => Err(Refusal::RoleAboveBot.into()),
        None => Ok(()),
    }
}

pub async fn held_by(
    rest: &Rest,
    patience: Patience,
    guild: GuildId,
    user: UserId,
) -> std::result::Result<Vec<RoleId>, RestError> {
    Ok(rest.get_with::<Member>(patience, Route::Member(guild, user)).await?.roles)
}

impl Ranks {
    pub async fn fetch(
        rest: &Rest,
        patience: Patience,
        guild: GuildId,
        bot: UserId,
    ) -> std::result::Result<Self, RestError> {
        let (server, bot) =
            tokio::try_join!(rest.get_with(patience, Route::Server(guild)), held_by(rest, patience, guild, bot))?;
        Ok(Self { guild, server, bot })
    }

    /// What keeps the bot from giving a role.
    pub fn obstacle(&self, role: RoleId) -> Option<RoleObstacle> {
        if !self.server.roles.iter().any(|it| it.id == role) {
            Some(RoleObstacle::Deleted)
        } else if !self.grants_manage_roles(&self.bot) {
            Some(RoleObstacle::NoPermission)
        } else if !self.outranks(&self.bot, role) {
            Some(RoleObstacle::Outranked(role))
        } else {
            None
        }
    }

    /// The bot's roles, and all that they and everyone's role permit.
    pub fn of_the_bot(&self) -> (&[RoleId], Permissions) {
        let held = self.server.roles.iter().filter(|it| self.bot.contains(&it.id) || it.id.0 == self.guild.0);
        (&self.bot, held.map(|it| it.permissions).collect())
    }

    fn grants_manage_roles(&self, held: &[RoleId]) -> bool {
        let mut roles = self.server.roles.iter().filter(|it| held.contains(&it.id) || it.id.0 == self.guild.0);
        roles.any(|it| it.permissions.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR))
    }

    /// Whether any held role ranks above this one. Of two in one position, the older ranks higher.
    fn outranks(&self, held: &[RoleId], role: RoleId) -> bool {
        let rank = |id: &RoleId| {
            self.server.roles.iter().find(|it| it.id == *id).map(|it| (it.position, std::cmp::Reverse(it.id)))
        };
        held.iter().filter_map(rank).max() > rank(&role)
    }
}

impl RefusedRoles {
    pub fn note(&self, guild: GuildId, role: RoleId, before: JobId, now: Timestamp) {
        self.0.lock().entry(guild).or_default().insert(role, (before, now));
    }

    /// Whether the role was refused after this job was made.
    pub fn covers(&self, guild: GuildId, role: RoleId, job: JobId) -> bool {
        self.0.lock().get(&guild).and_then(|roles| roles.get(&role)).is_some_and(|&(before, _)| job < before)
    }

    pub fn are_recent(&self, guild: GuildId, now: Timestamp) -> bool {
        self.0.lock().get(&guild).is_some_and(|roles| roles.values().any(|(_, at)| now - *at < QUIET))
    }
}
