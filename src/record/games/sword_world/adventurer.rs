//! A Sword World sheet.

use itertools::Itertools;
use rules::sword_world::{Ability, Build, FUMBLE_XP, Fault, GrowthCount, Options, price_of_classes};
use serde::{Deserialize, Serialize};

use super::AdventurerPart;
use crate::record::values::is_default;
use crate::record::{Balance, EntryNo, Share, Sheet, SheetConflict, SheetPart, Source};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adventurer {
    pub build: Build,
    #[serde(rename = "marks")]
    pub rolls: RollsMade,
    /// Growth dice that wait for the player's pick, oldest first.
    pub choices: Vec<Choice>,
    /// Automatic failures that no open session took, oldest first. The character's next session's end pays them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failures: Vec<WaitingFailure>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub growth: GrowthCount,
    #[serde(default, skip_serializing_if = "is_default")]
    pub soulscars: i32,
}

/// What tells a `Roll growth` button whether its roll has been made. It is no part of the sheet or its history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollsMade {
    /// How many rolls were ever made, undone ones included.
    pub made: u32,
    /// The latest roll that left none owed. All that were given before it have been made.
    pub cleared: Option<EntryNo>,
}

/// A pair of growth dice, of which the player is to pick one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub roll: EntryNo,
    /// Its place among the rolls of that entry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: u32,
    pub between: [Ability; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaitingFailure {
    /// The entry that noted it.
    pub line: EntryNo,
    pub count: u32,
    /// Whether it was noted as a player's own, and not by a GM.
    pub by_player: bool,
}

impl Sheet {
    pub fn adventurer(&self) -> Option<&Adventurer> {
        if let Self::SwordWorld(adventurer) = self { Some(adventurer) } else { None }
    }

    pub fn adventurer_mut(&mut self) -> Option<&mut Adventurer> {
        if let Self::SwordWorld(adventurer) = self { Some(adventurer) } else { None }
    }
}

impl Adventurer {
    pub fn new(build: Build) -> Self {
        Self { build, ..Self::default() }
    }

    /// Puts whatever stays as it was in `old` back in its order, since the history holds no reordering for an undo to restore.
    pub fn keep_order_of(&mut self, old: &Self) {
        fn keep<T: PartialEq>(new: &mut [T], old: &[T]) {
            new.sort_by_cached_key(|item| old.iter().position(|kept| kept == item).unwrap_or(usize::MAX));
        }
        keep(&mut self.build.feats, &old.build.feats);
        keep(&mut self.build.techniques, &old.build.techniques);
        keep(&mut self.build.languages, &old.build.languages);
    }

    /// Raises an ability by one growth.
    pub fn grow(&mut self, ability: Ability) {
        self.build.abilities[ability] += 1;
        self.growth.add(ability, 1);
    }

    pub fn failures_waiting(&self) -> u32 {
        self.failures.iter().map(|failure| failure.count).sum()
    }

    /// What the classes cost at today's prices.
    pub(in crate::record::games) fn xp_spent(&self, options: Options) -> i64 {
        price_of_classes(&self.build.classes, options)
    }

    pub(in crate::record::games) fn xp_waiting_from_player(&self) -> i64 {
        self.failures.iter().filter(|failure| failure.by_player).map(WaitingFailure::xp).sum()
    }

    /// Moves the waiting failures into a session's share. A player's own move only as far as `room` XP allows.
    pub(in crate::record::games) fn pay_failures(&mut self, mut room: i64, share: &mut Share) {
        for failure in std::mem::take(&mut self.failures) {
            if failure.by_player && failure.xp() > room {
                self.failures.push(failure);
                continue;
            }
            if failure.by_player {
                room -= failure.xp();
            }
            share.earn(Source::Failures, failure.xp());
        }
    }

    /// Lets the old button of a growth roll that has come back make it again.
    pub(in crate::record::games) fn note_refund(&mut self, balance: &Balance) {
        if *balance == Balance::GrowthRolls {
            self.rolls.cleared = None;
        }
    }

    /// What is wrong with a build that an undo has made out of `old`.
    pub(in crate::record::games) fn conflicts_since(&self, old: &Self, options: Options) -> Vec<SheetConflict> {
        let mut conflicts = Vec::new();
        if self.build == old.build {
            return conflicts;
        }
        for (one, other) in self.build.feats.iter().tuple_combinations() {
            if one.name == other.name || (one.slot.is_some() && one.slot == other.slot) {
                let in_the_way = if old.build.feats.contains(one) { one } else { other };
                conflicts
                    .push(SheetConflict::Taken(SheetPart::SwordWorld(AdventurerPart::Feat(in_the_way.name.clone()))));
            }
        }
        let old_faults = old.build.faults(options);
        for fault in self.build.faults(options).iter().filter(|fault| !old_faults.contains(fault)) {
            if let Some(name) = fault.learned() {
                let is_excusable = !matches!(fault, Fault::SlotNotOpen(_));
                conflicts.push(SheetConflict::Unsupported { name: name.to_owned(), is_excusable });
            }
        }
        for ability in Ability::ALL {
            let score = i64::from(self.build.abilities[ability]);
            if score < 1 {
                let part = SheetPart::SwordWorld(AdventurerPart::Ability(ability));
                conflicts.push(SheetConflict::Short(part, (1 - score).into()));
            }
        }
        conflicts
    }
}

impl WaitingFailure {
    pub fn xp(&self) -> i64 {
        FUMBLE_XP * i64::from(self.count)
    }
}
