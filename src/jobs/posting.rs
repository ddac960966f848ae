//! The day's pay for posts, and nudges. Both wait until no post is missing.

use jiff::SignedDuration;

use super::context::{JobContext, Result, Unfinished, place_for};
use crate::actions::ledger::Ledger;
use crate::actions::posting::{paying, turns};
use crate::discord::api::rest::Patience;
use crate::discord::inbox;
use crate::limits;
use crate::record::{Actor, CampaignId};
use crate::store::{Db, Job};

/// How long a catch-up gets before a late payday is reported. After a long downtime every payday is late.
const CATCH_UP_TIME: SignedDuration = SignedDuration::from_secs(3);

/// Pays the days that are over.
pub async fn pay(context: &JobContext<'_>, campaign: CampaignId) -> Result<()> {
    let mut db = with_every_post(context, Job::Payday(campaign)).await?;
    if let Some(mut campaign) = db.campaign(campaign).await? {
        let place = place_for(&mut db, &campaign, &campaign.payday_channels).await?;
        let mut ledger =
            Ledger { db: &mut db, campaign: &mut campaign, actor: Actor::Bot, is_gm: false, now: context.now(), place };
        paying::close_days(&mut ledger).await?;
    }
    Ok(db.commit().await?)
}

/// Queues a nudge for the players whom a GM has waited for too long.
pub async fn nudge(context: &JobContext<'_>, campaign: CampaignId) -> Result<()> {
    let mut db = with_every_post(context, Job::Nudge(campaign)).await?;
    if let Some(campaign) = db.campaign(campaign).await?
        && context.app.inbox.is_on()
    {
        turns::nudge(&mut db, &campaign, context.now()).await?;
    }
    Ok(db.commit().await?)
}

/// Counts every post, and then begins a transaction that finishes the job. Writing posts may put a like job in its
/// place, so it is looked up afterwards.
async fn with_every_post(context: &JobContext<'_>, job: Job) -> Result<Db> {
    if !context.app.inbox.is_current_or_hold(context.guild) {
        if let Job::Payday(_) = job {
            report_if_late(context, &job).await?;
        }
        return Err(Unfinished::AwaitsPosts);
    }
    inbox::write(context.app, context.guild, Patience::JOB).await?;
    if let Job::Payday(campaign) = job {
        inbox::history::recheck(context.app, context.guild, |message| message.campaign == campaign).await?;
    }
    let mut db = context.begin().await?;
    for queued in db.open_jobs().await? {
        if queued.job == job {
            db.finish_job(queued.id);
        }
    }
    Ok(db)
}

/// Tells the host once of a payday that has been held for long, or has the worker look again when that would be so.
async fn report_if_late(context: &JobContext<'_>, payday: &Job) -> Result<()> {
    let Some(held_for) = context.app.inbox.unreported_hold(context.guild) else { return Ok(()) };
    let Some(due) = context.open().await?.due_time(payday).await? else { return Ok(()) };
    let late_at = due + limits::LATE_PAYDAY;
    if late_at <= context.now() && held_for >= CATCH_UP_TIME.unsigned_abs() {
        tracing::warn!(
            "Server {}: its payday has been held for over an hour, since missed posts are not read yet",
            context.guild
        );
        context.app.inbox.note_hold_reported(context.guild);
    } else {
        let soonest = context.now() + CATCH_UP_TIME;
        context.app.store.schedule().wake(context.guild, late_at.max(soonest));
    }
    Ok(())
}
