//! The channel that gets a copy of each change.

use crate::actions::ledger::{Ledger, add_notice};
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{Campaign, ChannelId, Event};
use crate::refusal::Refusal;
use crate::store::Notice;

/// Refuses what [`set`] would, so that no first line is sent in vain.
pub fn check(access: &CampaignAccess, channel: Option<ChannelId>) -> Result<()> {
    access.require_manager()?;
    if channel.is_some() && access.campaign.log_channel == channel { Err(Refusal::AlreadySo.into()) } else { Ok(()) }
}

/// Sets the log channel, whose first line the command has sent, or stops the copies.
pub async fn set(mut access: CampaignAccess, channel: Option<ChannelId>) -> Result<Recorded> {
    check(&access, channel)?;
    let was_closed = access.dismiss(|notice| matches!(notice, Notice::LogClosed(_))).await?;
    if access.campaign.log_channel == channel && !was_closed {
        return Err(Refusal::AlreadySo.into());
    }
    let recorded = write(&mut access.ledger(), channel).await?;
    access.db.commit().await?;
    Ok(recorded)
}

/// Stops the copies to a channel that takes no more, and tells the GM.
pub async fn give_up(ledger: &mut Ledger<'_>, log: ChannelId) -> Result<()> {
    ledger.db.drop_log_copies(ledger.campaign.id, log).await?;
    if ledger.campaign.log_channel == Some(log) {
        write(ledger, None).await?;
        add_notice(ledger.db, ledger.campaign.id, Notice::LogClosed(log), ledger.now).await?;
    }
    Ok(())
}

async fn write(ledger: &mut Ledger<'_>, channel: Option<ChannelId>) -> Result<Recorded> {
    let mut draft = ledger.draft().await?;
    draft.change_campaign(ledger.campaign, Campaign { log_channel: channel, ..ledger.campaign.clone() });
    ledger.write(draft, Event::LogChannelSet { channel }).await
}
