//! What posts earn, and the little that is kept of each.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{CampaignId, ChannelId, CharacterId, GuildId, MessageId, UserId};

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
    /// None while it is in force.
    pub until: Option<MessageId>,
}

/// A server's rates by place, with those of the last few days. So a post that is read late earns what it would have.
#[derive(Default)]
pub struct Rates(pub HashMap<ChannelId, Vec<PlacedRate>>);

/// All that is kept of a post's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measure {
    /// A Chinese or Japanese character is one, and any other word two.
    pub half_words: u32,
    /// Equal for the same words. It is salted before it is stored.
    pub digest: i64,
}

/// A player's post in a place that pays. It is kept until it is paid and its day has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountedPost {
    /// The player's own message, or a proxy's copy whose original was never seen.
    pub id: MessageId,
    /// The proxy's copy that stands in its place.
    pub copy: Option<MessageId>,
    pub channel: ChannelId,
    pub campaign: CampaignId,
    pub author: UserId,
    pub character: CharacterId,
    pub rate: Rate,
    /// None if the bot could not read it.
    pub measure: Option<Measure>,
    pub is_paid: bool,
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
    /// For each player.
    pub daily_posts: u32,
    /// XP for each character.
    pub weekly_cap: Option<i64>,
    pub nudge_after_hours: Option<i64>,
}

impl Default for PostingRules {
    fn default() -> Self {
        Self { min_words: 10, daily_posts: 10, weekly_cap: None, nudge_after_hours: None }
    }
}

impl Rate {
    pub fn pays(self) -> bool {
        self.xp > 0 || self.per_100_words > 0
    }
}

impl Rates {
    /// The nearest rate that was in force when a message was posted. `lineage` is its channel, and all above that.
    pub fn at(&self, lineage: &[ChannelId], message: MessageId) -> Option<PlacedRate> {
        let was_in_force = |it: &&PlacedRate| it.since <= message && it.until.is_none_or(|until| message < until);
        self.along(lineage).find(was_in_force).copied()
    }

    /// The nearest rate that is in force.
    pub fn now(&self, lineage: &[ChannelId]) -> Option<PlacedRate> {
        self.along(lineage).find(|it| it.until.is_none()).copied()
    }

    /// A campaign's rates that are in force, in no order.
    pub fn of(&self, campaign: CampaignId) -> impl Iterator<Item = PlacedRate> {
        self.0.values().flatten().filter(move |it| it.campaign == campaign && it.until.is_none()).copied()
    }

    /// Past ones included, the nearest place's first.
    pub fn along(&self, lineage: &[ChannelId]) -> impl Iterator<Item = &PlacedRate> {
        lineage.iter().filter_map(|place| self.0.get(place)).flatten()
    }
}

impl CountedPost {
    /// The message that the channel shows.
    pub fn shown(&self) -> MessageId {
        self.copy.unwrap_or(self.id)
    }

    /// What it earns if it counts, and no cap is in the way.
    pub fn worth(&self) -> i64 {
        self.rate.xp + self.measure.map_or(0, |it| self.rate.per_100_words * i64::from(it.half_words) / 200)
    }
}
