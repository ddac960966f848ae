//! What an adventurer is owed: the one answer behind `/pending`, the sheet's buttons and an announcement's next steps.

use rules::sword_world::{Class, Edition, Options, Quote};
use strum::VariantArray;

use super::{Adventurer, Choice};
use crate::record::Character;

/// A step that waits. Sword Shards are not among these, since they are held jointly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owed {
    /// The oldest open choice, which comes before any further roll.
    GrowthChoice(Choice),
    GrowthRolls(i64),
    FeatSlots(usize),
    /// Techniques and languages that wait to be chosen.
    Lessons,
    /// A level that the unspent XP would buy.
    Level,
    /// Automatic failures, which the next session's end pays.
    Failures(u32),
}

impl Character {
    /// The steps that wait for an adventurer who can advance. Anyone else has none.
    pub fn owed(&self, options: Options) -> Vec<Owed> {
        let mut owed = Vec::new();
        let Some(adventurer) = self.sheet.adventurer().filter(|_| self.can_advance()) else { return owed };
        if let Some(&choice) = adventurer.choices.first() {
            owed.push(Owed::GrowthChoice(choice));
        }
        if let rolls @ 1.. = self.growth_rolls() {
            owed.push(Owed::GrowthRolls(rolls));
        }
        if let slots @ 1.. = adventurer.build.open_slots(options).len() {
            owed.push(Owed::FeatSlots(slots));
        }
        if adventurer.open_lessons(options) > 0 {
            owed.push(Owed::Lessons);
        }
        if self.can_afford_a_level(options) {
            owed.push(Owed::Level);
        }
        if let failures @ 1.. = adventurer.failures_waiting() {
            owed.push(Owed::Failures(failures));
        }
        owed
    }

    /// Whether a step waits in either edition, at the cheapest prices.
    pub(in crate::record::games) fn is_owed_in_any_edition(&self) -> bool {
        Edition::VARIANTS.iter().any(|&edition| !self.owed(Options { edition, ..Options::default() }).is_empty())
    }

    pub fn can_afford_a_level(&self, options: Options) -> bool {
        let Some(Adventurer { build, .. }) = self.sheet.adventurer() else { return false };
        let is_affordable = |class| build.quote(class, None, options).is_ok_and(|it| it.total() <= self.xp_unspent());
        Class::ALL.into_iter().any(is_affordable)
    }

    /// The next level of each class that the unspent XP would buy.
    pub fn affordable_levels(&self, options: Options) -> Vec<Quote> {
        let next = self.sheet.adventurer().map(|it| it.build.next_levels(options));
        next.into_iter().flatten().filter(|quote| quote.total() <= self.xp_unspent()).collect()
    }
}

impl Adventurer {
    /// How many techniques and languages wait to be chosen.
    pub fn open_lessons(&self, options: Options) -> usize {
        self.build.open_technique_slots(options).values().sum::<usize>() + self.build.open_language_slots().total()
    }
}
