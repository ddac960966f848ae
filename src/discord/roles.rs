//! Giving and taking level roles. This happens after the post, and nothing waits for it.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{Permissions, Role};
use tokio::time::Instant;

use super::call::App;

use super::transport::rest::{Patience, RestError, cool_down};

use crate::actions::campaign::level_roles;
use crate::actions::campaign::level_roles::Affected;
use crate::actions::{Caller, Result};
use crate::record::{GuildId, RoleId, UserId};
use crate::refusal::Refusal;

const UNKNOWN_MEMBER: u32 = 10007;
/// Between role calls of all servers together: half of the 50 a second that Discord allows a bot.
const PACE: Duration = Duration::from_millis(40);
/// After a refusal, only a change tries again for this long. Discord bans a host whose calls are refused too often.
const QUIET: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Turns {
    /// One server's role changes go in order, so that the last change has the last word. Each holds when Discord
    /// last refused one.
    servers: Mutex<HashMap<GuildId, Arc<tokio::sync::Mutex<Option<Instant>>>>>,
    last_call: tokio::sync::Mutex<Option<Instant>>,
}

/// Why a role could not be given or taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    NoPermission,
    Outranked(RoleId),
    Deleted(RoleId),
    /// Discord refused, though nothing that the bot can see is wrong.
    Unclear(RoleId),
}

#[derive(Deserialize)]
struct Server {
    owner_id: UserId,
    roles: Vec<RankedRole>,
}

#[derive(Deserialize)]
struct RankedRole {
    id: RoleId,
    position: u32,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct Membership {
    roles: Vec<RoleId>,
}

/// Brings roles in line with levels, for those whom a change affected and for the caller. The caller is looked at on
/// every command, which is how someone who left and came back, or whose role a crash cut off, gets it again.
/// Returns what stood in the way of a change.
pub async fn follow(app: &App, caller: &Caller, affected: Option<Affected>) -> Option<BTreeSet<Obstacle>> {
    let turn =
        app.roles.servers.lock().unwrap_or_else(PoisonError::into_inner).entry(caller.guild).or_default().clone();
    let mut last_refusal = turn.lock().await;
    if affected.is_none() && last_refusal.is_some_and(|at| at.elapsed() < QUIET) {
        return None;
    }
    let (mut failed, is_change) = (BTreeSet::new(), affected.is_some());
    if let Err(error) = follow_all(app, caller, affected, &mut failed).await {
        tracing::warn!("Server {}: level roles were not updated: {error}", caller.guild);
    }
    *last_refusal = (!failed.is_empty()).then(Instant::now);
    if failed.is_empty() || !is_change {
        return None;
    }
    let ranks = ranks(app, caller.guild).await.ok();
    let obstacle = |role| ranks.as_ref().and_then(|(server, bot)| server.obstacle(caller.guild, bot, role));
    Some(failed.into_iter().map(|role| obstacle(role).unwrap_or(Obstacle::Unclear(role))).collect())
}

/// Refuses a caller who may not manage roles, and a role that they or the bot could not hand out.
pub async fn check_setting(app: &App, caller: &Caller, role: Option<&Role>) -> Result<()> {
    if !caller.manages_roles {
        return Err(Refusal::NeedsManageRoles.into());
    }
    let (server, bot) = ranks(app, caller.guild).await.map_err(|_| Refusal::DiscordUnavailable)?;
    // In an interaction, a channel's Manage Permissions looks just like the server's Manage Roles.
    if !caller.manages_server && !server.grants_manage_roles(caller.guild, &caller.roles) {
        return Err(Refusal::NeedsManageRoles.into());
    }
    let Some((id, managed)) = role.map(|role| (RoleId(role.id.into()), role.managed)) else { return Ok(()) };
    Err(match server.obstacle(caller.guild, &bot, id) {
        _ if managed || id.0 == caller.guild.0 => Refusal::RoleNotAssignable,
        _ if server.owner_id != caller.user && !server.outranks(&caller.roles, id) => Refusal::RoleAboveCaller,
        Some(Obstacle::NoPermission) => Refusal::BotLacksManageRoles,
        Some(_) => Refusal::RoleAboveBot,
        None => return Ok(()),
    }
    .into())
}

async fn follow_all(
    app: &App,
    caller: &Caller,
    affected: Option<Affected>,
    failed: &mut BTreeSet<RoleId>,
) -> Result<()> {
    // A moved player's role is given even if it was before: they may have lost it since, by leaving.
    let (moved, others) = match affected {
        Some(Affected::Players(players)) => (players, Vec::new()),
        Some(Affected::EveryoneIn(campaign)) => {
            (Vec::new(), level_roles::everyone_in(&app.store, caller.guild, campaign).await?)
        }
        None => Default::default(),
    };
    let players: BTreeSet<UserId> = moved.iter().chain(&others).copied().chain([caller.user]).collect();
    for player in players.into_iter().take_while(|_| !app.stopping.is_cancelled()) {
        let level_roles::Entitlement { earned, granted } =
            level_roles::entitlement(&app.store, caller.guild, player).await?;
        let may_lack =
            |role: &RoleId| if player == caller.user { !caller.roles.contains(role) } else { moved.contains(&player) };
        let give = earned.iter().filter(|role| !granted.contains(role) || may_lack(role)).map(|&role| (role, true));
        let moves: Vec<(RoleId, bool)> = give.chain(granted.difference(&earned).map(|&role| (role, false))).collect();
        for (role, give) in moves {
            if !failed.contains(&role) && !move_role(app, caller.guild, player, role, give).await? {
                failed.insert(role);
            }
        }
    }
    Ok(())
}

/// False if Discord does not let the bot move this role.
async fn move_role(app: &App, guild: GuildId, player: UserId, role: RoleId, give: bool) -> Result<bool> {
    {
        let mut last_call = app.roles.last_call.lock().await;
        if let Some(last_call) = *last_call {
            tokio::time::sleep_until(last_call + PACE).await;
        }
        *last_call = Some(Instant::now());
    }
    let (method, path) =
        (if give { Method::PUT } else { Method::DELETE }, format!("/guilds/{guild}/members/{player}/roles/{role}"));
    let request = || {
        app.rest.request(method.clone(), &path).header("content-length", 0).header("x-audit-log-reason", "Level role")
    };
    let (holds, allowed) = match app.rest.send(Patience::BACKGROUND, request).await {
        Ok(response) => {
            tokio::time::sleep(cool_down(&response)).await;
            (give, true)
        }
        Err(RestError::Refused { status: 404, code }) => (false, code == UNKNOWN_MEMBER || !give),
        Err(RestError::Refused { .. }) => return Ok(false),
        // It may have landed, so the role counts as given: that way it is taken back when it is no longer earned.
        Err(RestError::Unavailable(_)) => (true, true),
    };
    level_roles::note_grant(&app.store, guild, player, role, holds).await?;
    Ok(allowed)
}

/// Interactions carry no ranks, so these two calls fetch them.
async fn ranks(app: &App, guild: GuildId) -> std::result::Result<(Server, Vec<RoleId>), RestError> {
    let (server, member) = (format!("/guilds/{guild}"), format!("/guilds/{guild}/members/{}", app.user));
    let (server, bot) = tokio::try_join!(app.rest.get::<Server>(&server), app.rest.get::<Membership>(&member))?;
    Ok((server, bot.roles))
}

impl Server {
    fn obstacle(&self, guild: GuildId, bot: &[RoleId], role: RoleId) -> Option<Obstacle> {
        if !self.roles.iter().any(|it| it.id == role) {
            Some(Obstacle::Deleted(role))
        } else if !self.grants_manage_roles(guild, bot) {
            Some(Obstacle::NoPermission)
        } else {
            (!self.outranks(bot, role)).then_some(Obstacle::Outranked(role))
        }
    }

    fn grants_manage_roles(&self, guild: GuildId, held: &[RoleId]) -> bool {
        let mut roles = self.roles.iter().filter(|it| held.contains(&it.id) || it.id.0 == guild.0);
        roles.any(|it| it.permissions.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR))
    }

    /// Of two roles in one position, the older ranks higher.
    fn outranks(&self, held: &[RoleId], role: RoleId) -> bool {
        let rank =
            |id: &RoleId| self.roles.iter().find(|it| it.id == *id).map(|it| (it.position, std::cmp::Reverse(it.id)));
        held.iter().filter_map(rank).max() > rank(&role)
    }
}
