//! A regulation as the rulebook's `[start]`, and a newcomer set against it.

use rules::rulebook::{Start, StartingXp};
use rules::sword_world::{Class, Regulation};

use super::Adventurer;
use crate::record::{Balance, Campaign};

/// The row of a campaign that has set no start.
const NEW: Regulation = Regulation::ALL[0];

/// What a newcomer has beyond the campaign's settings, other than amounts.
pub enum Excess {
    /// They have grown, or are owed rolls, so many times in all.
    Growth {
        count: i64,
        allowed: i64,
    },
    Level {
        class: Class,
        level: u8,
        cap: u8,
    },
    NotOffered(Class),
}

/// The row that a start is, if it is one.
pub fn of(start: &Start) -> Option<Regulation> {
    let xp = if let Some(StartingXp::Total(xp)) = start.xp { xp } else { NEW.xp };
    let has = |(balance, of_new): (Balance, i64)| start.amounts.get(&balance).map_or(of_new, |it| it.units());
    let figures = amounts(NEW).map(has);
    Regulation::ALL.into_iter().find(|&row| row.xp == xp && amounts(row).map(|(_, amount)| amount) == figures)
}

/// Writes a row into a start. What it says of the campaign's own currencies stays.
pub(super) fn write(row: Regulation, start: &mut Start) {
    start.xp = if row == NEW { None } else { Some(StartingXp::Total(row.xp)) };
    for (balance, amount) in amounts(row) {
        if row == NEW {
            start.amounts.remove(&balance);
        } else {
            start.amounts.insert(balance, amount.into());
        }
    }
}

fn amounts(row: Regulation) -> [(Balance, i64); 4] {
    [
        (Balance::Gold, row.gold),
        (Balance::Reputation, row.reputation),
        (Balance::GrowthRolls, row.growth),
        (Balance::AbyssShards, row.abyss_shards),
    ]
}

/// What is over in an adventurer who is still owed so many growth rolls.
pub fn excesses(adventurer: &Adventurer, rolls_owed: i64, campaign: &Campaign) -> Vec<Excess> {
    let mut found = Vec::new();
    let grown = i64::from(adventurer.growth.total) + adventurer.choices.len() as i64;
    let allowed = campaign.starting(&Balance::GrowthRolls).units();
    if grown > 0 && grown + rolls_owed > allowed {
        found.push(Excess::Growth { count: grown + rolls_owed, allowed });
    }
    let options = campaign.settings.sword_world();
    for (&class, &level) in &adventurer.build.classes {
        if let Some(cap) = options.level_cap.filter(|&cap| level > cap) {
            found.push(Excess::Level { class, level, cap });
        }
        if !options.offers(class) {
            found.push(Excess::NotOffered(class));
        }
    }
    found
}
