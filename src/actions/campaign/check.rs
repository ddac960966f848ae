//! What a campaign needs of Discord, for `/campaign check` to set against what the bot has.

use itertools::Itertools;

use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{Campaign, ChannelId, Rates, Timestamp};
use crate::store::Job;

pub struct Needs {
    pub campaign: Campaign,
    /// The places that the campaign uses, and what for.
    pub places: Vec<(Purpose, ChannelId)>,
    /// All the server's rates, since a channel with its own is not under its category's.
    pub rates: Rates,
    /// When the pay for posts should have been made, if that was long ago.
    pub held_payday: Option<Timestamp>,
}

/// What a campaign uses a place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Purpose {
    Rate,
    Session,
    Log,
    News,
}

pub async fn needs(mut access: CampaignAccess) -> Result<Needs> {
    access.require_gm()?;
    let campaign = access.campaign;
    let rates = access.db.rates().await?;
    let paying = rates.of(campaign.id).filter(|it| it.rate.pays());
    let sessions = access.db.open_sessions(campaign.id).await?;

    let mut places = Vec::new();
    places.extend(paying.map(|it| (Purpose::Rate, it.place)));
    places.extend(sessions.iter().filter_map(|it| it.channel).map(|channel| (Purpose::Session, channel)));
    places.extend(campaign.log_channel.map(|channel| (Purpose::Log, channel)));
    places.extend(campaign.news_channel.map(|channel| (Purpose::News, channel)));

    let payday = access.db.due_time(&Job::Payday(campaign.id)).await?;
    let held_payday = payday.filter(|&due| due + limits::LATE_PAYDAY <= access.caller.now);
    Ok(Needs { campaign, places: places.into_iter().unique().collect(), rates, held_payday })
}

impl Needs {
    /// Whether it pays for posts anywhere.
    pub fn has_rate(&self) -> bool {
        self.places.iter().any(|&(purpose, _)| purpose == Purpose::Rate)
    }
}
