//! What only Sword World is offered.

use rules::sword_world::Edition;

use crate::discord::offered::table::Row;
use crate::record::{Campaign, System};

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    ("bank", is_played),
    ("character create agility", is_played),
    ("character create classes", is_played),
    ("character create dexterity", is_played),
    ("character create feats", is_played),
    ("character create intelligence", is_played),
    ("character create race", is_played),
    ("character create spirit", is_played),
    ("character create strength", is_played),
    ("character create vitality", is_played),
    ("character edit", is_played),
    ("character roll", is_played),
    ("claim-shards", is_played),
    ("feat", is_played),
    ("grow", is_played),
    ("grow ability", is_played),
    ("grow count", is_played),
    ("grow prefer", is_played),
    ("learn", is_played),
    ("levelup class", is_played),
    ("levelup preview", is_played),
    ("levelup to", is_played),
    ("tally fumble", is_played),
    ("tally loot", is_played),
    ("tally monster", is_played),
    ("rank", is_2_5),
    ("tally loot abyss-shards", is_2_5),
];

fn is_played(campaign: &Campaign) -> bool {
    campaign.system == System::SwordWorld
}

fn is_2_5(campaign: &Campaign) -> bool {
    is_played(campaign) && campaign.settings.sword_world().edition == Edition::V2_5
}
