//! The backgrounds of the core books' races, from fan-made character generators and goyslop; `docs/sword-world.md` has
//! the credits.
//!
//! Each row is: the totals of two dice that give it, its English and Japanese names, its classes, and Skill, Body and
//! Mind. A race's second table follows its first, and a name that it repeats is numbered. A `*` marks a Japanese name
//! that is model-translated.

pub(super) mod v2_0;
pub(super) mod v2_5;

use std::ops::RangeInclusive;

use super::Class::*;
use super::StartingClasses::{self, All, OneOf};
use super::{Background, Race};

const ADVENTURER: Background =
    Background { rolls: None, name: "Adventurer", japanese: "冒険者", classes: All(&[]), base: None };

const fn row(
    rolls: RangeInclusive<u32>,
    name: &'static str,
    japanese: &'static str,
    classes: StartingClasses,
    base: [i32; 3],
) -> Background {
    Background { rolls: Some(rolls), name, japanese, classes, base: Some(base) }
}
