//! The table of what only some campaigns use.

use std::collections::BTreeSet;

use super::games;
use crate::record::{Asset, Balance, Campaign, ItemBuying, Progression};

/// The commands that a server needs before it has a campaign. They are the same everywhere, so no row may name them.
const GLOBAL: [&str; 6] = ["campaign", "export", "forget-me", "help", "import", "roll"];

/// The path of a command, a subcommand, an option or a choice, and whether a campaign uses it.
///
/// What has no row is offered to every campaign. What has rows is offered where any of them holds. What is withheld takes
/// all below it along.
pub type Row = (&'static str, fn(&Campaign) -> bool);

#[rustfmt::skip]
const COMMON: &[Row] = &[
    ("award growth", |it| it.rules().has(&Asset::Growth)),
    ("award level", levels_follow_xp),
    ("award reputation", |it| it.has(&Balance::Reputation)),
    ("award shards", |it| it.rules().has_shards),
    ("character create level", levels_follow_xp),
    ("character create reputation", |it| it.has(&Balance::Reputation)),
    ("character create traits", Campaign::has_traits),
    ("character trait", Campaign::has_traits),
    ("grow", |it| it.settings.rulebook.has_rolls()),
    ("item buy", |it| it.settings.item_buying != ItemBuying::Off),
    ("levelup", has_levels),
    ("mark", |it| it.settings.rulebook.groups.iter().any(|group| group.can_be_marked())),
    ("party max-level", has_levels),
    ("party min-level", has_levels),
    ("raise", |it| it.settings.rulebook.has_prices()),
    ("reward", has_rewards),
    ("session-amend abyss-shards", has_abyss_shards),
    ("session-amend base-xp", |it| it.rules().goal_xp.is_some()),
    ("session-amend count", has_rewards),
    ("session-amend goal", |it| it.rules().goal_xp.is_some()),
    ("session-amend growth", |it| it.rules().has(&Asset::Growth)),
    ("session-amend reputation", |it| it.has(&Balance::Reputation)),
    ("session-end abyss-shards", has_abyss_shards),
    ("session-end base-xp", |it| it.rules().goal_xp.is_some()),
    ("session-end count", has_rewards),
    ("session-end goal", |it| it.rules().goal_xp.is_some()),
    ("session-end growth", |it| it.rules().has(&Asset::Growth)),
    ("session-end reputation", |it| it.has(&Balance::Reputation)),
    ("session-end reward", has_rewards),
    ("session-end shards", |it| it.rules().has_shards),
    ("session-start max-level", has_levels),
    ("session-start min-level", has_levels),
];

/// What a server with some campaigns is offered.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Offer {
    has_campaign: bool,
    /// The paths that have rows, none of which holds.
    withheld: BTreeSet<&'static str>,
}

impl Offer {
    pub fn to<'a>(campaigns: impl IntoIterator<Item = &'a Campaign>) -> Self {
        let mut offer = Self { has_campaign: false, withheld: rows().map(|&(path, _)| path).collect() };
        for campaign in campaigns {
            offer.has_campaign = true;
            for (path, is_used) in rows() {
                if offer.withheld.contains(path) && is_used(campaign) {
                    offer.withheld.remove(path);
                }
            }
        }
        offer
    }

    /// Every command of every game.
    pub fn everything() -> Self {
        Self { has_campaign: true, withheld: BTreeSet::new() }
    }

    /// Whether a path such as `tally loot shards` is offered, with all above it.
    pub fn has(&self, path: &str) -> bool {
        if !self.has_campaign {
            return is_global(path);
        }
        let above = path.match_indices(' ').map(|(end, _)| &path[..end]);
        !above.chain([path]).any(|it| self.withheld.contains(it))
    }
}

/// Whether a path is that of a global command, or of something below one.
pub fn is_global(path: &str) -> bool {
    path.split(' ').next().is_some_and(|name| GLOBAL.contains(&name))
}

pub(super) fn rows() -> impl Iterator<Item = &'static Row> {
    COMMON.iter().chain(games::ROWS.into_iter().flatten())
}

fn has_levels(campaign: &Campaign) -> bool {
    campaign.rules().progression != Progression::None
}

fn levels_follow_xp(campaign: &Campaign) -> bool {
    campaign.rules().progression == Progression::ByTotal
}

fn has_rewards(campaign: &Campaign) -> bool {
    !campaign.settings.rulebook.rewards.is_empty()
}

fn has_abyss_shards(campaign: &Campaign) -> bool {
    campaign.balances().any(|balance| balance == Balance::AbyssShards)
}
