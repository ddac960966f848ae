//! What a character is owed: the one answer behind `/pending`, the sheet's buttons and a post's next steps.

use rules::sword_world::{Build, Class, Options, Quote};

use super::{Adventurer, Character, Choice, Sheet};

/// Something that waits. Sword Shards are not among these, since they are held jointly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owed {
    Approval,
    /// The oldest open choice, which comes before any further roll.
    GrowthChoice(Choice),
    GrowthRolls(i64),
    FeatSlots(usize),
    /// Techniques and languages.
    Lessons(usize),
    /// The unspent XP would buy a level.
    Level,
    /// Automatic failures, which the next session's end pays.
    Failures(u32),
}

impl Character {
    pub fn owed(&self, options: Options) -> Vec<Owed> {
        match &self.sheet {
            _ if self.is_waiting() && self.holds_name() => vec![Owed::Approval],
            Sheet::SwordWorld(adventurer) if self.is_in_play() => self.owed_to(adventurer, options),
            Sheet::SwordWorld(_) | Sheet::Rolemaster | Sheet::LevelTable => Vec::new(),
        }
    }

    pub fn can_afford_a_level(&self, options: Options) -> bool {
        let is_affordable =
            |build: &Build, class| build.quote(class, None, options).is_ok_and(|it| it.total() <= self.xp_unspent());
        self.sheet.adventurer().is_some_and(|it| Class::ALL.into_iter().any(|class| is_affordable(&it.build, class)))
    }

    /// The next level of each class that the unspent XP would buy.
    pub fn affordable_levels(&self, options: Options) -> Vec<Quote> {
        let next = self.sheet.adventurer().map(|it| it.build.next_levels(options));
        next.into_iter().flatten().filter(|quote| quote.total() <= self.xp_unspent()).collect()
    }

    fn owed_to(&self, adventurer: &Adventurer, options: Options) -> Vec<Owed> {
        let (rolls, slots) = (self.growth_rolls(), adventurer.build.open_slots(options).len());
        let (lessons, failures) = (adventurer.open_lessons(options), adventurer.failures_waiting());
        let owed = [
            adventurer.choices.first().copied().map(Owed::GrowthChoice),
            (rolls > 0).then_some(Owed::GrowthRolls(rolls)),
            (slots > 0).then_some(Owed::FeatSlots(slots)),
            (lessons > 0).then_some(Owed::Lessons(lessons)),
            self.can_afford_a_level(options).then_some(Owed::Level),
            (failures > 0).then_some(Owed::Failures(failures)),
        ];
        owed.into_iter().flatten().collect()
    }
}

impl Adventurer {
    /// How many techniques and languages wait to be chosen.
    pub fn open_lessons(&self, options: Options) -> usize {
        self.build.open_technique_slots(options).values().sum::<usize>() + self.build.open_language_slots().total()
    }
}
