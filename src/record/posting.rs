//! What posts earn where, and by which rules.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{CampaignId, ChannelId, GuildId, Measure, MessageId};
use crate::limits;

/// What a post earns. A rate of nothing switches its place off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rate {
    pub xp: i64,
    pub per_100_words: i64,
}

/// A rate, with whom it pays, where, and for which messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedRate {
    /// A thread, a channel, a forum or a category.
    pub place: ChannelId,
    pub campaign: CampaignId,
    pub rate: Rate,
    pub since: MessageId,
    /// The message at which it ended, or None while it is in force.
    pub until: Option<MessageId>,
}

/// A server's rates by place, with those of the last few days. So a post that is read late earns what it would have.
#[derive(Default)]
pub struct Rates(pub HashMap<ChannelId, Vec<PlacedRate>>);

/// The posts that one entry paid one character for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PostCount {
    pub posts: u32,
    /// The words in those posts, or 0 if the bot could not read them.
    pub words: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PostLink {
    pub server: GuildId,
    pub channel: ChannelId,
    pub message: MessageId,
}

/// The settings about posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostingRules {
    pub min_words: u32,
    /// The most posts that count for each player in a day, or None for no limit of the campaign's own.
    pub daily_posts: Option<u32>,
    pub nudge_after_hours: Option<i64>,
}

impl Default for PostingRules {
    fn default() -> Self {
        Self { min_words: 10, daily_posts: Some(10), nudge_after_hours: None }
    }
}

impl PostingRules {
    /// How many of a player's posts count each day.
    pub fn most_posts(&self) -> usize {
        self.daily_posts.map_or(limits::DAILY_POSTS as usize, |most| most as usize)
    }
}

impl Rate {
    pub fn pays(self) -> bool {
        self.xp > 0 || self.per_100_words > 0
    }

    /// What a post earns if it counts, and no cap is in the way.
    pub fn worth(self, measure: Option<Measure>) -> i64 {
        self.xp + measure.map_or(0, |it| self.per_100_words * i64::from(it.half_words) / 200)
    }
}

impl Rates {
    /// The nearest rate that was in force when a message was posted. `lineage` is its channel, and all above that.
    ///
    /// A rate stops at a channel in which another campaign is `played`, unless it was set on that channel itself.
    pub fn at(
        &self,
        lineage: &[ChannelId],
        played: &HashMap<ChannelId, CampaignId>,
        message: MessageId,
    ) -> Option<PlacedRate> {
        let was_in_force = |it: &&PlacedRate| it.since <= message && it.until.is_none_or(|until| message < until);
        let mut played_below = None;
        for place in lineage {
            let rate = self.0.get(place).and_then(|rates| rates.iter().find(was_in_force));
            if let Some(rate) = rate.filter(|it| played_below.is_none_or(|campaign| campaign == it.campaign)) {
                return Some(*rate);
            }
            played_below = played_below.or(played.get(place).copied());
        }
        None
    }

    /// The nearest rate that is in force, whichever campaign is played there.
    pub fn now(&self, lineage: &[ChannelId]) -> Option<PlacedRate> {
        self.along(lineage).find(|it| it.until.is_none()).copied()
    }

    /// A campaign's rates that are in force, in no order.
    pub fn of(&self, campaign: CampaignId) -> impl Iterator<Item = PlacedRate> {
        self.0.values().flatten().filter(move |it| it.campaign == campaign && it.until.is_none()).copied()
    }

    /// The rates of a channel and of all above it, past ones included, the nearest place's first.
    pub fn along(&self, lineage: &[ChannelId]) -> impl Iterator<Item = &PlacedRate> {
        lineage.iter().filter_map(|place| self.0.get(place)).flatten()
    }
}
