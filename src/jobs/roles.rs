//! Giving and taking one player's level roles.

use itertools::Itertools;
use reqwest::Method;

use super::{Pass, Postponed, Result};
use crate::actions::campaign::level_roles::Entitlement;
use crate::actions::ledger::queue_announcement;
use crate::discord::api::rest::{Patience, RestError, allowed, cool_down};
use crate::discord::roles::{self, Ranks};
use crate::record::{RoleId, UserId};
use crate::store::{Announcement, JobId, Place, RoleCheck, RoleObstacle, Topic};

const UNKNOWN_MEMBER: u32 = 10007;

pub async fn follow(pass: &mut Pass<'_>, job: JobId, check: &RoleCheck) -> Result<()> {
    if pass.roles_are_down {
        return Err(Postponed::GaveWay);
    }
    let followed = bring_in_line(pass, job, check).await;
    pass.roles_are_down = followed.is_err();
    followed
}

async fn bring_in_line(pass: &Pass<'_>, job: JobId, check: &RoleCheck) -> Result<()> {
    let (app, player, mut db) = (pass.app, check.player, pass.open().await?);
    let mut entitlement = Entitlement::of(&mut db, player).await?;
    entitlement.unearned.extend(check.former.iter().filter(|role| !entitlement.earned.contains(role)));
    // Before it is given, so that it is taken back one day whatever happens in between.
    db.set_granted(player, &entitlement.earned.difference(&entitlement.granted).copied().collect_vec(), true).await?;
    drop(db);
    if entitlement.earned.is_empty() && entitlement.unearned.is_empty() {
        return Ok(());
    }

    let mut lost = entitlement.granted.difference(&entitlement.earned).copied().collect_vec();
    match roles::held_by(&app.rest, Patience::JOB, pass.guild, player).await {
        Err(RestError::Refused { code: UNKNOWN_MEMBER, .. }) => {}
        held => {
            let Some(held) = allowed(held)? else { return Ok(()) };
            for (role, give) in entitlement.moves(&held).collect_vec() {
                if app.refused_roles.covers(pass.guild, role, job) {
                    lost.retain(|&it| it != role);
                } else if !move_role(pass, player, role, give).await? {
                    lost.retain(|&it| it != role);
                    report(pass, job, check, role).await?;
                }
            }
        }
    }
    Ok(pass.open().await?.set_granted(player, &lost, false).await?)
}

/// False if Discord does not let the bot move this role.
async fn move_role(pass: &Pass<'_>, player: UserId, role: RoleId, give: bool) -> Result<bool> {
    let (rest, method) = (&pass.app.rest, if give { Method::PUT } else { Method::DELETE });
    let path = format!("/guilds/{}/members/{player}/roles/{role}", pass.guild);
    let request =
        || rest.request(method.clone(), &path).header("content-length", 0).header("x-audit-log-reason", "Level role");
    match rest.send(Patience::JOB, request).await {
        Err(RestError::Refused { status: 404, code }) => Ok(code == UNKNOWN_MEMBER || !give),
        sent => {
            let Some(response) = allowed(sent)? else { return Ok(false) };
            tokio::time::sleep(cool_down(&response)).await;
            Ok(true)
        }
    }
}

/// Tells the channel of the change what is in the way, once for all the players whom that change moved.
async fn report(pass: &Pass<'_>, job: JobId, check: &RoleCheck, role: RoleId) -> Result<()> {
    let (app, now) = (pass.app, pass.now());
    let Some((campaign, channels)) = check.cause.clone() else {
        app.refused_roles.note(pass.guild, role, job, now);
        return Ok(());
    };
    let ranks = Ranks::fetch(&app.rest, Patience::JOB, pass.guild, app.user).await;
    let ranks =
        ranks.inspect_err(|error| tracing::warn!("Server {}: its roles could not be read: {error}", pass.guild)).ok();
    let obstacle = ranks.and_then(|ranks| ranks.obstacle(role)).unwrap_or(RoleObstacle::Unclear(role));
    let (topic, place) = (Topic::RoleObstacle(obstacle), Place::in_channels(channels));
    let mut db = pass.begin().await?;
    queue_announcement(&mut db, Announcement { campaign, topic, place, at: now, copy_to: None });
    db.commit().await?;
    app.refused_roles.note(pass.guild, role, JobId::next(), now);
    Ok(())
}
