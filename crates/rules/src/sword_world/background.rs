//! Backgrounds: the classes, and the Skill, Body and Mind, that a character is born with.

use std::ops::RangeInclusive;

use super::background_table::{v2_0, v2_5};
use super::named::letters;
use super::{Class, Classes, Edition, Named, Names, Race};

#[derive(Debug, PartialEq, Eq)]
pub struct Background {
    /// The totals of two dice that give it on its table. None for one that can only be chosen.
    pub rolls: Option<RangeInclusive<u32>>,
    /// The English name. No two of a race share a name.
    pub name: &'static str,
    pub(super) japanese: &'static str,
    pub classes: StartingClasses,
    /// Skill, Body and Mind. None where each is rolled with two dice.
    pub base: Option<[i32; 3]>,
}

/// The classes that a background gives, each at level 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingClasses {
    All(&'static [Class]),
    OneOf(&'static [Class]),
}

impl Named for Background {
    fn names(&self) -> Names {
        Names { english: self.name, japanese: self.japanese }
    }
}

impl StartingClasses {
    /// The classes of someone who would like `wanted`. Where there is a choice and it is not among them, the first.
    pub fn choose(self, wanted: Option<Class>) -> Classes {
        let classes = match self {
            Self::All(classes) => classes,
            Self::OneOf(classes) => {
                let position = classes.iter().position(|&class| Some(class) == wanted).unwrap_or(0);
                &classes[position..=position]
            }
        };
        classes.iter().map(|&class| (class, 1)).collect()
    }
}

impl Race {
    /// The race's backgrounds: those of its first table, which is the one that is rolled on, then those of its second.
    /// Only the races of the core books have any. A variant has those of its race.
    pub fn backgrounds(self, edition: Edition) -> impl Iterator<Item = &'static Background> {
        let tables = match edition {
            Edition::V2_0 => v2_0::TABLES,
            Edition::V2_5 => v2_5::TABLES,
        };
        tables.iter().filter(move |(race, _)| *race == self.base()).flat_map(|(_, rows)| *rows)
    }

    /// The race's background that goes by this name, in either language.
    pub fn find_background(self, name: &str, edition: Edition) -> Option<&'static Background> {
        let typed = letters(name);
        self.backgrounds(edition).find(|it| [it.name, it.japanese].into_iter().any(|name| letters(name) == typed))
    }
}
