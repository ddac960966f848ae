//! Which class gives which number, and the sums that the sheet and the checks share.

use super::Ability::{self, *};
use super::Class::{self, *};
use super::Number::{self, *};
use super::{Abilities, Build, Classes, Edition, Effect, Options, bonus};

/// How each number is worked out. Each is the level of a class plus the bonus of an ability. Feats and techniques open
/// a few more.
#[rustfmt::skip]
const FORMULAS: &[Formula] = &[
    formula(Accuracy,         Dexterity,    &[Fighter, Grappler, Fencer, Marksman, BattleDancer]),
    formula(Accuracy,         Dexterity,    &[PhysicalMaster]).in_2_5(),
    formula(Accuracy,         Dexterity,    &[Daemonologist]).in_2_5().from(11),
    formula(Evasion,          Agility,      &[Fighter, Grappler, Fencer, BattleDancer]),
    formula(Evasion,          Agility,      &[PhysicalMaster]).in_2_5(),
    formula(Evasion,          Agility,      &[Daemonologist]).in_2_5().from(2),
    formula(ExtraDamage,      Strength,     &[Fighter, Grappler, Fencer, Marksman, BattleDancer]),
    formula(ExtraDamage,      Strength,     &[PhysicalMaster]).in_2_5(),
    formula(ExtraDamage,      Intelligence, &[Daemonologist]).in_2_5().from(11).counted_as(MagicPower),
    formula(MagicPower,       Intelligence, Class::WIZARDS),
    formula(Initiative,       Agility,      &[Scout, Warlord]),
    formula(MonsterKnowledge, Intelligence, &[Sage, Rider]),
    formula(MonsterKnowledge, Intelligence, &[DarkHunter]).in_2_5(),
    formula(TechniquePackage, Dexterity,    &[Scout, Ranger]),
    formula(MovementPackage,  Agility,      &[Scout, Ranger, Rider]),
    formula(Observation,      Intelligence, &[Scout, Ranger, Geomancer]),
    formula(Knowledge,        Intelligence, &[Sage, Rider, Alchemist, DarkHunter]),
    formula(Lore,             Intelligence, &[Bard]),
    formula(Performance,      Spirit,       &[Bard]),
    formula(Evocation,        Intelligence, &[Alchemist]),
    formula(Force,            Spirit,       &[DarkHunter]),
];

struct Formula {
    number: Number,
    ability: Ability,
    classes: &'static [Class],
    from_level: u8,
    only: Option<Edition>,
    /// The number whose additions it gets.
    counted_as: Number,
}

const fn formula(number: Number, ability: Ability, classes: &'static [Class]) -> Formula {
    Formula { number, ability, classes, from_level: 1, only: None, counted_as: number }
}

impl Formula {
    const fn in_2_5(self) -> Self {
        Self { only: Some(Edition::V2_5), ..self }
    }

    const fn from(self, from_level: u8) -> Self {
        Self { from_level, ..self }
    }

    const fn counted_as(self, counted_as: Number) -> Self {
        Self { counted_as, ..self }
    }
}

/// One way in which a character comes by a number.
#[derive(Clone, Copy)]
pub(super) struct ClassValue {
    pub number: Number,
    pub class: Class,
    pub ability: Ability,
    pub value: i32,
}

/// All that a character's numbers are made from.
///
/// Levels and bonuses are far too small to overflow. Only the sums that take a whole score have to saturate.
pub(super) struct SheetFigures {
    pub level: u8,
    classes: Classes,
    pub scores: Abilities,
    pub effects: Vec<Effect>,
    /// The ways to each number, only for the classes held: without the class, not even the bonus counts.
    pub ways: Vec<ClassValue>,
}

impl SheetFigures {
    pub fn of(build: &Build, options: Options) -> Self {
        let effects = build.resolve(options).effects();
        let classes = build.classes.clone();
        let mut figures = Self { level: build.level(), classes, scores: build.scores(), effects, ways: Vec::new() };
        let mut ways = Vec::new();
        for (&class, &level) in build.classes.iter().filter(|&(_, &level)| level > 0) {
            let given = FORMULAS.iter().filter(|it| {
                it.classes.contains(&class) && level >= it.from_level && it.only.is_none_or(|it| it == options.edition)
            });
            let opened = figures.effects.iter().filter_map(|effect| match *effect {
                Effect::Opens { number, class: to, ability, plus } if to == class => {
                    Some((number, ability, plus + figures.added(number, Some(class))))
                }
                _ => None,
            });
            let given = given.map(|it| (it.number, it.ability, figures.added(it.counted_as, Some(class))));
            ways.extend(given.chain(opened).map(|(number, ability, added)| ClassValue {
                number,
                class,
                ability,
                value: i32::from(level) + bonus(figures.scores[ability]) + added,
            }));
        }
        figures.ways = ways;
        figures
    }

    pub fn ways_to(&self, number: Number) -> impl Iterator<Item = &ClassValue> {
        self.ways.iter().filter(move |way| way.number == number)
    }

    /// Adventurer level plus an ability's bonus.
    pub fn as_adventurer(&self, ability: Ability) -> i32 {
        i32::from(self.level) + bonus(self.scores[ability])
    }

    /// A class's level plus an ability's bonus, if the character has the class.
    pub fn as_class(&self, class: Class, ability: Ability) -> Option<i32> {
        let &level = self.classes.get(&class).filter(|&&level| level > 0)?;
        Some(i32::from(level) + bonus(self.scores[ability]))
    }

    /// What the race, feats and techniques add.
    pub fn added(&self, number: Number, class: Option<Class>) -> i32 {
        self.effects.iter().map(|effect| effect.added(number, class, self.level)).sum()
    }
}
