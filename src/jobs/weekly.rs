//! Monday's pay.

use super::context::{JobContext, Result, place_for};
use crate::actions::ledger::{Ledger, queue_weekly};
use crate::actions::money::weekly;
use crate::record::{Actor, CampaignId, ChannelId};
use crate::store::JobId;

pub async fn pay(context: &JobContext<'_>, job: JobId, campaign: CampaignId, channels: &[ChannelId]) -> Result<()> {
    let mut db = context.finishing(job).await?;
    if let Some(mut campaign) = db.campaign(campaign).await? {
        let place = place_for(&mut db, &campaign, channels).await?;
        let now = context.now();
        let mut ledger = Ledger { db: &mut db, campaign: &mut campaign, actor: Actor::Bot, is_gm: false, now, place };
        weekly::pay(&mut ledger).await?;
        queue_weekly(&mut db, &campaign, channels);
    }
    Ok(db.commit().await?)
}
