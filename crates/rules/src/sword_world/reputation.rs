//! Sword Shards, and the name that they make for an adventurer.

use crate::dice::Dice;

/// The reputation at which an adventurer counts as seasoned: the chapter's "over 50".
pub const SEASONED: i64 = 51;

/// Each title, after the reputation at which it begins.
#[rustfmt::skip]
pub const TITLES: [(i64, &str); 9] = [
    (       0, "Nobody"),
    (      21, "Novice"),
    (SEASONED, "Seasoned"),
    (     101, "Talked about"),
    (     201, "Known in the city"),
    (     501, "Famous in the city"),
    (   1_001, "Famous in the nation"),
    (   2_001, "Foremost"),
    (   5_001, "Living legend"),
];

/// One die for each shard. Every holder gains the whole sum.
pub fn roll_shards(count: u32, dice: &mut dyn Dice) -> Vec<u32> {
    (0..count).map(|_| dice.roll(6)).collect()
}

pub fn title(reputation: i64) -> &'static str {
    TITLES.into_iter().rfind(|&(from, _)| reputation >= from).unwrap_or(TITLES[0]).1
}
