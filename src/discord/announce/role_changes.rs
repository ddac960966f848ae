//! Giving and taking one player's level roles.

use itertools::Itertools;
use reqwest::RequestBuilder;

use crate::actions::campaign::level_roles::Entitlement;
use crate::actions::ledger::queue_announcement;
use crate::app::App;
use crate::discord::api::rest::{Patience, RestError, allowed, cool_down};
use crate::discord::api::route::Route;
use crate::discord::api::work_error::Result;
use crate::discord::roles::{self, Ranks};
use crate::record::{GuildId, RoleId, UserId};
use crate::store::{Announcement, JobId, Place, RoleCheck, RoleObstacle, Topic};

const UNKNOWN_MEMBER: u32 = 10007;

/// Gives a player the level roles that they have earned, and takes away the others.
pub async fn bring_in_line(app: &App, guild: GuildId, job: JobId, check: &RoleCheck) -> Result<()> {
    let player = check.player;
    let mut db = app.store.open(guild).await?;
    let mut entitlement = Entitlement::of(&mut db, player).await?;
    entitlement.unearned.extend(check.former.iter().filter(|role| !entitlement.earned.contains(role)));
    // A role is noted before it is given, so that it is taken back one day whatever happens in between.
    db.set_granted(player, &entitlement.earned.difference(&entitlement.granted).copied().collect_vec(), true).await?;
    drop(db);
    if entitlement.earned.is_empty() && entitlement.unearned.is_empty() {
        return Ok(());
    }

    let mut lost = entitlement.granted.difference(&entitlement.earned).copied().collect_vec();
    match roles::held_by(&app.rest, Patience::JOB, guild, player).await {
        Err(RestError::Refused { code: UNKNOWN_MEMBER, .. }) => {}
        held => {
            let Some(held) = allowed(held)? else { return Ok(()) };
            for (role, give) in entitlement.moves(&held).collect_vec() {
                if app.refused_roles.covers(guild, role, job) {
                    lost.retain(|&it| it != role);
                } else if !move_role(app, guild, player, role, give).await? {
                    lost.retain(|&it| it != role);
                    report(app, guild, job, check, role).await?;
                }
            }
        }
    }
    Ok(app.store.open(guild).await?.set_granted(player, &lost, false).await?)
}

/// Gives or takes one role, and says whether Discord lets the bot move it.
async fn move_role(app: &App, guild: GuildId, player: UserId, role: RoleId, give: bool) -> Result<bool> {
    let route = if give { Route::GiveRole(guild, player, role) } else { Route::TakeRole(guild, player, role) };
    let headers =
        |request: RequestBuilder| request.header("content-length", 0).header("x-audit-log-reason", "Level role");
    match app.rest.send(Patience::JOB, route, headers).await {
        Err(RestError::Refused { status: 404, code }) => Ok(code == UNKNOWN_MEMBER || !give),
        sent => {
            let Some(response) = allowed(sent)? else { return Ok(false) };
            tokio::time::sleep(cool_down(&response)).await;
            Ok(true)
        }
    }
}

/// Tells the channel of the change what is in the way, once for all the players whom that change moved.
async fn report(app: &App, guild: GuildId, job: JobId, check: &RoleCheck, role: RoleId) -> Result<()> {
    let now = app.clock.now();
    let Some((campaign, channels)) = check.cause.clone() else {
        app.refused_roles.note(guild, role, job, now);
        return Ok(());
    };
    let obstacle = match Ranks::fetch(&app.rest, Patience::JOB, guild, app.user).await {
        Ok(ranks) => ranks.obstacle(role),
        Err(error) => {
            tracing::warn!("Server {guild}: its roles could not be read: {error}");
            None
        }
    };
    let topic = Topic::RoleObstacle(obstacle.unwrap_or(RoleObstacle::Unclear(role)));
    let place = Place::in_channels(channels);
    let mut db = app.store.open(guild).await?;
    db.begin().await?;
    queue_announcement(&mut db, Announcement { campaign, topic, place, at: now, copy_to: None });
    db.commit().await?;
    app.refused_roles.note(guild, role, JobId::next(), now);
    Ok(())
}
