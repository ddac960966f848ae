//! `/posting show`.

use itertools::Itertools;

use super::Reading;
use super::paying::Due;
use super::players::Players;
use crate::actions::{CampaignAccess, Result};
use crate::posts::earnings::{self, Verdict};
use crate::record::{Campaign, ChannelId, Character, CountedPost, PlacedRate, Timestamp};

pub struct Overview {
    pub campaign: Campaign,
    pub reading: Reading,
    /// Oldest first.
    pub rates: Vec<PlacedRate>,
    pub due: Due,
    pub payday: Timestamp,
    /// The rate where the caller is.
    pub here: Option<PlacedRate>,
    pub speaker: Speaker,
    /// On each of the caller's posts of today.
    pub today: Vec<Verdict>,
}

/// Whom the caller's posts here are for.
pub enum Speaker {
    Nobody,
    /// They have these, and none is their usual one.
    Unclear(Vec<Character>),
    /// With what posts have earned them this week, paid or not.
    Usual(Character, i64),
}

/// `lineage` is the caller's channel, and all above it.
pub async fn overview(access: &mut CampaignAccess, lineage: &[ChannelId], reading: Reading) -> Result<Overview> {
    let CampaignAccess { db, caller, campaign } = access;
    let (settings, rates, posts) = (&campaign.settings, db.rates().await?, db.posts_in(campaign.id).await?);
    let due = Due::for_posts(db, campaign, &posts).await?;

    let players = Players::load(db, &[caller.user], lineage).await?;
    let speaker = match (
        players.speaker(caller.user, None, campaign.id, lineage),
        players.characters(caller.user, campaign.id),
    ) {
        (Some(usual), _) => {
            let (week, paid) = ((usual.id, settings.monday_at(caller.now)), db.posting_pay(campaign.id).await?);
            Speaker::Usual(usual.clone(), paid.get(&week).unwrap_or(&0) + due.by_week.get(&week).unwrap_or(&0))
        }
        (None, []) => Speaker::Nobody,
        (None, own) => Speaker::Unclear(own.to_vec()),
    };
    let dawn = settings.start_of(settings.date_at(caller.now));
    let is_own = |post: &CountedPost| post.author == caller.user && post.id.time() >= dawn;
    Ok(Overview {
        campaign: campaign.clone(),
        reading,
        rates: rates.of(campaign.id).sorted_by_key(|it| it.since).collect(),
        due,
        payday: settings.end_of_day(caller.now),
        here: rates.now(lineage),
        speaker,
        today: earnings::judge(&posts.into_iter().filter(is_own).collect_vec(), settings),
    })
}
