//! What a character adds to two dice for a check.

use std::cmp::Reverse;

use super::check_table::CheckSource;
use super::formulas::{ClassValue, SheetFigures};
use super::named::letters;
use super::{Ability, Build, Check, Class, Number, Options, numbers};

/// A check as one character makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckValue {
    pub check: Check,
    pub made_with: MadeWith,
    /// The class's package that it belongs to, if any.
    pub package: Option<Number>,
    /// What is added to the dice.
    pub value: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MadeWith {
    Class(Class, Ability),
    Adventurer(Ability),
    /// A straight roll, for want of a class.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckRefusal {
    /// No check has that name, or not with that class. The `candidates` resemble it.
    Unknown { candidates: Vec<Check> },
    /// The check cannot be tried without a class that the character lacks.
    NeedsClass(Check),
}

impl Build {
    /// Every check that the character can try, each made the best way. Straight rolls come last.
    pub fn checks(&self, options: Options) -> Vec<CheckValue> {
        let figures = SheetFigures::of(self, options);
        let mut checks: Vec<_> = Check::ALL.into_iter().filter_map(|check| figures.best(check)).collect();
        checks.sort_by_key(|check| check.made_with == MadeWith::Nothing);
        checks
    }

    /// The check that `typed` names in either language, made the best way: `Hide`, `先制判定`. A class before or
    /// after the name asks for that class (`Accuracy (Fencer)`), and a class with an ability for its package
    /// (`Scout + Agility`).
    pub fn find_check(&self, typed: &str, options: Options) -> Result<CheckValue, CheckRefusal> {
        let figures = SheetFigures::of(self, options);
        let typed = letters(typed);
        if let Some(check) = Check::find(bare(&typed)) {
            return figures.best(check).ok_or(CheckRefusal::NeedsClass(check));
        }
        let with_class = |class: Class, name: &str| {
            let typed = bare(&typed);
            let name = letters(name);
            let rest = bare(typed.strip_prefix(&name).or(typed.strip_suffix(&name))?);
            let (checks, ability) = match Ability::find(rest) {
                Some(ability) => (PACKAGES.to_vec(), Some(ability)),
                None => (vec![Check::find(rest)?], None),
            };
            let fits = |value: &CheckValue| match value.made_with {
                MadeWith::Class(by, with) => by == class && ability.is_none_or(|ability| ability == with),
                MadeWith::Adventurer(_) | MadeWith::Nothing => false,
            };
            best(checks.into_iter().flat_map(|check| figures.values(check)).filter(fits))
        };
        let mut names = self.classes.keys().flat_map(|&class| class.spellings().iter().map(move |name| (class, name)));
        names
            .find_map(|(class, name)| with_class(class, name))
            .ok_or_else(|| CheckRefusal::Unknown { candidates: Check::near_misses(bare(&typed)) })
    }
}

/// The checks that a class and an ability can stand for.
const PACKAGES: [Check; 8] = {
    use Check::*;
    [Technique, Movement, Observation, Knowledge, Insight, Performance, Force, Initiative]
};

impl SheetFigures {
    fn best(&self, check: Check) -> Option<CheckValue> {
        let straight = CheckValue { check, made_with: MadeWith::Nothing, package: None, value: 0 };
        match best(self.values(check)) {
            None if !check.needs_a_class() => Some(straight),
            found => found,
        }
    }

    /// Every way in which the character can make a check.
    fn values(&self, check: Check) -> Vec<CheckValue> {
        let made = |made_with, value| CheckValue { check, made_with, package: None, value };
        let by_class = |way: &ClassValue| CheckValue {
            package: numbers::PACKAGES.into_iter().find(|&package| package == way.number),
            ..made(MadeWith::Class(way.class, way.ability), way.value)
        };
        let as_adventurer = |ability, added| made(MadeWith::Adventurer(ability), self.as_adventurer(ability) + added);
        let mut ways = Vec::new();
        for source in check.sources() {
            match *source {
                CheckSource::Any(number) => ways.extend(self.ways_to(number).map(by_class)),
                CheckSource::Of(number, classes) => {
                    ways.extend(self.ways_to(number).filter(|way| classes.contains(&way.class)).map(by_class));
                }
                CheckSource::Level(classes, ability) => {
                    for &class in classes {
                        if let Some(value) = self.as_class(class, ability) {
                            ways.push(made(MadeWith::Class(class, ability), value));
                        }
                    }
                }
                CheckSource::Adventurer(ability) => ways.push(as_adventurer(ability, 0)),
                CheckSource::Resisting(number, ability) => ways.push(as_adventurer(ability, self.added(number, None))),
            }
        }
        ways
    }
}

/// The highest, and of equals the first.
fn best(values: impl IntoIterator<Item = CheckValue>) -> Option<CheckValue> {
    values.into_iter().min_by_key(|it| Reverse(it.value))
}

/// A name without the words that only say that it is a check.
fn bare(letters: &str) -> &str {
    let endings = ["roll", "check", "package", "パッケージ", "判定"];
    endings.into_iter().fold(letters, |name, ending| name.strip_suffix(ending).unwrap_or(name))
}
