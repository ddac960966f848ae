//! The day's pay for posts, and nudges. Both wait until no post is missing.

use super::{Pass, Result, Setback};
use crate::actions::ledger::Ledger;
use crate::actions::posting::{paying, turns};
use crate::discord::inbox;
use crate::record::{Actor, CampaignId};
use crate::store::{Db, Job};

/// It is posted in the log channel, or else where `/posting set` was last typed.
pub async fn pay(pass: &Pass<'_>, campaign: CampaignId) -> Result<()> {
    let mut db = with_every_post(pass, Job::Payday(campaign)).await?;
    if let Some(mut campaign) = db.campaign(campaign).await? {
        let place = super::place_for(&mut db, &campaign, &campaign.payday_channels).await?;
        let mut ledger = Ledger { db: &mut db, campaign: &mut campaign, actor: Actor::Bot, now: pass.now(), place };
        paying::close_days(&mut ledger).await?;
    }
    Ok(db.commit().await?)
}

pub async fn nudge(pass: &Pass<'_>, campaign: CampaignId) -> Result<()> {
    let mut db = with_every_post(pass, Job::Nudge(campaign)).await?;
    if let Some(campaign) = db.campaign(campaign).await?.filter(|_| pass.app.inbox.is_on()) {
        turns::nudge(&mut db, &campaign, pass.now()).await?;
    }
    Ok(db.commit().await?)
}

/// A transaction that finishes the job. Writing posts may put a like one in its place, so it is looked up afterwards.
async fn with_every_post(pass: &Pass<'_>, job: Job) -> Result<Db> {
    if !pass.app.inbox.is_current_or_hold(pass.guild) {
        return Err(Setback::Held);
    }
    inbox::write(pass.app, pass.guild).await?;
    if let Job::Payday(_) = job {
        inbox::history::recheck(pass.app, pass.guild).await?;
    }
    let mut db = pass.begin().await?;
    db.open_jobs().await?.iter().filter(|it| it.job == job).for_each(|it| db.finish_job(it.id));
    Ok(db)
}
