//! Monday's pay. It is posted in the log channel, or else where its schedule was last changed.

use super::{Pass, Result};
use crate::actions::ledger::{Ledger, queue_weekly};
use crate::actions::money::weekly;
use crate::record::{Actor, CampaignId, ChannelId};
use crate::store::{JobId, Place};

/// Of the channels that are bound to the campaign, this many are tried last.
const BOUND: usize = 2;

pub async fn pay(pass: &Pass<'_>, job: JobId, campaign: CampaignId, channels: &[ChannelId]) -> Result<()> {
    let mut db = pass.finishing(job).await?;
    if let Some(mut campaign) = db.campaign(campaign).await? {
        let bound = db.channels(campaign.id).await?.into_iter().take(BOUND);
        let place = Place::in_channels(campaign.log_channel.into_iter().chain(channels.iter().copied()).chain(bound));
        weekly::pay(&mut Ledger { db: &mut db, campaign: &mut campaign, actor: Actor::Bot, now: pass.now(), place })
            .await?;
        queue_weekly(&mut db, &campaign, channels);
    }
    Ok(db.commit().await?)
}
