//! Noting which servers have removed the bot, and erasing them if the host has asked for that.

use crate::actions::Result;
use crate::actions::history::erasure;
use crate::app::App;
use crate::clock::Clock;
use crate::discord::api::rest::{Patience, RestError};
use crate::discord::api::route::Route;
use crate::record::{self, GuildId};
use crate::store::Membership;

const UNKNOWN_SERVER: u32 = 10004;
const MISSING_ACCESS: u32 = 50001;

/// What a server's file needs, since the bot has joined or left that server.
#[derive(Debug, PartialEq, Eq)]
enum Needed {
    Note(Membership),
    Erase,
}

/// Notes whether the bot is in a server, and erases its record when that is due. `is_member` is what the server's own
/// shard says. The file is opened only if there is something to do.
pub async fn review(app: &App, guild: GuildId, is_member: bool, days: Option<u32>) -> Result<()> {
    let present = Membership { application: app.application, removed_since: None };
    let next = |noted| needed(noted, present, is_member, days, &app.clock);
    let Some(expected) = next(app.store.last_summary(guild).membership) else { return Ok(()) };
    if expected == Needed::Erase && !is_confirmed_gone(app, guild).await {
        return Ok(());
    }
    // The index only says where to look. The file decides.
    let mut db = app.store.open(guild).await?;
    match next(db.membership().await?) {
        Some(Needed::Note(membership)) => db.set_membership(membership).await?,
        Some(Needed::Erase) if expected == Needed::Erase => {
            erasure::erase_server(&mut db, app.clock.now()).await?;
            tracing::info!("Server {guild} removed the bot, and its record has been erased");
        }
        _ => {}
    }
    drop(db);
    app.store.sum_up(guild).await?;
    Ok(())
}

/// Decides what a file needs. The days count only while the host's setting is on, so switching it on erases nothing at
/// once.
fn needed(
    noted: Option<Membership>,
    present: Membership,
    is_member: bool,
    days: Option<u32>,
    clock: &Clock,
) -> Option<Needed> {
    let now = clock.now();
    let wanted = if is_member {
        present
    } else {
        match (noted.filter(|it| it.application == present.application)?.removed_since, days) {
            (_, None) => present,
            (None, Some(_)) => Membership { removed_since: Some(now), ..present },
            // A wrong clock noted it.
            (Some(since), Some(_)) if since > now + record::days(1) && clock.is_confirmed() => {
                Membership { removed_since: Some(now), ..present }
            }
            (Some(since), Some(days)) => {
                let is_over = now - since >= record::days(days.into());
                return if is_over { Some(Needed::Erase) } else { None };
            }
        }
    };
    if noted == Some(wanted) { None } else { Some(Needed::Note(wanted)) }
}

/// Asks Discord whether the bot is out of a server. The gateway may have been down while it was invited again.
async fn is_confirmed_gone(app: &App, guild: GuildId) -> bool {
    let found = app.rest.get_with::<serde::de::IgnoredAny>(Patience::JOB, Route::Server(guild)).await;
    matches!(found, Err(RestError::Refused { code: UNKNOWN_SERVER | MISSING_ACCESS, .. }))
}
