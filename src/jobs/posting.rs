//! The day's pay for posts, and nudges. Both wait until no post is missing.

use super::context::{JobContext, Result, Unfinished, place_for};
use crate::actions::ledger::Ledger;
use crate::actions::posting::{paying, turns};
use crate::discord::api::rest::Patience;
use crate::discord::inbox;
use crate::limits;
use crate::record::{Actor, CampaignId, Timestamp};
use crate::store::{Db, Job};

/// After a long downtime every payday is late, so a catch-up gets this long before one is reported.
const CATCH_UP_SECONDS: u64 = 3;

/// It is posted in the log channel, or else where `/posting set` was last typed.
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

pub async fn nudge(context: &JobContext<'_>, campaign: CampaignId) -> Result<()> {
    let mut db = with_every_post(context, Job::Nudge(campaign)).await?;
    if let Some(campaign) = db.campaign(campaign).await?.filter(|_| context.app.inbox.is_on()) {
        turns::nudge(&mut db, &campaign, context.now()).await?;
    }
    Ok(db.commit().await?)
}

/// A transaction that finishes the job. Writing posts may put a like one in its place, so it is looked up afterwards.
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
    db.open_jobs().await?.iter().filter(|it| it.job == job).for_each(|it| db.finish_job(it.id));
    Ok(db)
}

/// Tells the host once of a payday that has been held for long, or has the worker look again when that would be so.
async fn report_if_late(context: &JobContext<'_>, payday: &Job) -> Result<()> {
    let Some(held_for) = context.app.inbox.unreported_hold(context.guild) else { return Ok(()) };
    let Some(due) = context.open().await?.due_time(payday).await? else { return Ok(()) };
    let late_at = due + limits::LATE_PAYDAY;
    if late_at <= context.now() && held_for.as_secs() >= CATCH_UP_SECONDS {
        tracing::warn!(
            "Server {}: its payday has been held for over an hour, since missed posts are not read yet",
            context.guild
        );
        context.app.inbox.note_hold_reported(context.guild);
    } else {
        let soonest = Timestamp(context.now().0 + CATCH_UP_SECONDS as i64);
        context.app.store.schedule().wake(context.guild, late_at.max(soonest));
    }
    Ok(())
}
