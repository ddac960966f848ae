//! The channel that gets the bot's own announcements and questions.

use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{Campaign, ChannelId, Event};
use crate::refusal::Refusal;

/// Sets the channel, or with none sends them where they went before. `may_send` is whether the caller may write there.
pub async fn set(mut access: CampaignAccess, channel: Option<ChannelId>, may_send: bool) -> Result<Recorded> {
    access.require_manager()?;
    if !may_send {
        return Err(Refusal::MayNotSendThere.into());
    }
    if access.campaign.news_channel == channel {
        return Err(Refusal::AlreadySo.into());
    }
    let mut draft = access.draft().await?;
    draft.change_campaign(&access.campaign, Campaign { news_channel: channel, ..access.campaign.clone() });
    access.record(draft, Event::NewsChannelSet { channel }).await
}
