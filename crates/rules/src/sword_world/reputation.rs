//! Sword Shards, and the name that they make for an adventurer.

use super::named::named;
use crate::dice::Dice;

/// The reputation at which an adventurer counts as seasoned: the chapter's "over 50".
pub const SEASONED: i64 = 51;

named! {
    /// What an adventurer is known as, from the lowest. The thresholds and Japanese names are ytsheet2's.
    pub enum Title {
        Nobody            = ["Nobody",               "馬の骨"],
        Novice            = ["Novice",               "駆け出し"],
        Seasoned          = ["Seasoned",             "一人前"],
        TalkedAbout       = ["Talked about",         "噂の人物"],
        KnownInTheCity    = ["Known in the city",    "都市レベルで名が通じる"],
        FamousInTheCity   = ["Famous in the city",   "都市レベルの有名人"],
        FamousInTheNation = ["Famous in the nation", "国家レベルの有名人"],
        Foremost          = ["Foremost",             "第一人者"],
        LivingLegend      = ["Living legend",        "生ける伝説"],
    }
}

/// Each title, after the total reputation at which it begins.
#[rustfmt::skip]
pub const TITLES: [(i64, Title); 9] = [
    (       0, Title::Nobody),
    (      21, Title::Novice),
    (SEASONED, Title::Seasoned),
    (     101, Title::TalkedAbout),
    (     201, Title::KnownInTheCity),
    (     501, Title::FamousInTheCity),
    (   1_001, Title::FamousInTheNation),
    (   2_001, Title::Foremost),
    (   5_001, Title::LivingLegend),
];

/// Rolls one die for each shard. Every holder gains the whole sum.
pub fn roll_shards(count: u32, dice: &mut dyn Dice) -> Vec<u32> {
    (0..count).map(|_| dice.roll(6)).collect()
}

pub fn title(reputation: i64) -> Title {
    TITLES.into_iter().rfind(|&(from, _)| reputation >= from).unwrap_or(TITLES[0]).1
}
