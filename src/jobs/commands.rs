//! Registering the commands that a server's campaigns use.

use std::sync::Arc;

use jiff::SignedDuration;

use super::context::{JobContext, Result};
use crate::discord::api::rest::{Patience, RestError};
use crate::discord::api::work_error::WorkError;
use crate::discord::offered::{self, CommandSet, Offer};
use crate::record::{Timestamp, days};
use crate::store::{Job, JobId, Registration};

/// How many commands with new names Discord lets a server be given in a day.
const DAILY_CREATIONS: usize = 200;
/// The wait after Discord has refused a server's commands.
const RETRY: SignedDuration = SignedDuration::from_hours(1);

/// Queues the job if the release is new, or the bot has been invited again.
pub async fn queue_if_behind(context: &JobContext<'_>) -> Result<()> {
    let Some(basis) = offered::basis(context.app, context.guild) else { return Ok(()) };
    let mut db = context.open().await?;
    if db.sum_up_commands().await?.is_behind(basis) {
        db.begin().await?;
        let mut registration = db.registration().await?;
        registration.rebase(basis);
        db.save_registration(&registration).await?;
        db.queue_commands();
        db.commit().await?;
        db.sum_up_commands().await?;
    }
    Ok(())
}

/// Sends Discord the server's commands, unless it has them.
pub async fn register(context: &JobContext<'_>, job: JobId) -> Result<()> {
    let now = context.now();
    let mut db = context.open().await?;
    let wanted = CommandSet::for_server(Offer::to(&db.campaigns().await?));
    let mut registration = db.registration().await?;
    if registration.sent == Some(wanted.digest) {
        return Ok(());
    }

    registration.creations.retain(|&(at, _)| (now - at).abs() < days(1));
    let affordable = affordable(&registration, &wanted);
    let is_wanted = affordable.as_ref().is_some_and(|set| set.digest == wanted.digest);
    let mut again = if is_wanted { None } else { Some(more_allowed_at(&registration, now)) };
    let unsent = affordable.filter(|set| registration.sent != Some(set.digest));
    if let Some(set) = &unsent {
        // This is stored first, since the call may have its effect though no answer comes.
        expect(&mut registration, set, now);
        db.begin().await?;
        db.save_registration(&registration).await?;
        db.commit().await?;
    }
    drop(db);

    if let Some(set) = unsent {
        let app = context.app;
        match set.send(&app.rest, Patience::JOB, app.application, Some(context.guild)).await {
            Ok(commands) => {
                registration.sent = Some(set.digest);
                registration.ids.extend(commands.into_iter().map(|it| (it.name, Some(it.id.get()))));
            }
            Err(error @ (RestError::Unavailable(_) | RestError::Refused { status: 401, .. })) => {
                return Err(WorkError::from(error).into());
            }
            // The bot has been removed. With no basis, the job is queued again when the server is next listed.
            Err(_) if app.servers.invitation(context.guild).is_none() => {
                registration.basis = None;
                again = None;
            }
            Err(error) => {
                tracing::warn!(
                    "Server {}: its commands were refused, and are sent again in an hour: {error}",
                    context.guild
                );
                again = Some(now + RETRY);
            }
        }
    }

    let mut db = context.finishing(job).await?;
    db.save_registration(&registration).await?;
    if let Some(again) = again {
        db.add_job(Job::Commands, again);
    }
    db.commit().await?;
    db.sum_up_commands().await?;
    Ok(())
}

/// The commands that today's allowance has room for. Enough of it is always kept for every command of every game. A
/// server whose games keep changing gets those, and so lacks none while it waits for tomorrow.
fn affordable(registration: &Registration, wanted: &Arc<CommandSet>) -> Option<Arc<CommandSet>> {
    let used: usize = registration.creations.iter().map(|&(_, count)| count).sum();
    let everything = CommandSet::for_server(Offer::everything());
    if used + new_names(registration, wanted) + everything.names.len() <= DAILY_CREATIONS {
        Some(wanted.clone())
    } else if used + new_names(registration, &everything) <= DAILY_CREATIONS {
        Some(everything)
    } else {
        None
    }
}

/// When the oldest creations no longer count.
fn more_allowed_at(registration: &Registration, now: Timestamp) -> Timestamp {
    registration.creations.first().map_or(now, |&(at, _)| at.min(now)) + days(1)
}

fn new_names(registration: &Registration, set: &CommandSet) -> usize {
    set.names.iter().filter(|name| !registration.ids.contains_key(*name)).count()
}

/// Notes that a set is about to be sent. Sending it again creates nothing more.
fn expect(registration: &mut Registration, set: &CommandSet, now: Timestamp) {
    let created = new_names(registration, set);
    if created > 0 {
        registration.creations.push((now, created));
    }
    registration.sent = None;
    registration.ids.retain(|name, _| set.names.contains(name));
    for name in &set.names {
        registration.ids.entry(name.clone()).or_default();
    }
}
