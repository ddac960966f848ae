//! Sword World's names and lists, as they are typed.

use itertools::Itertools;
use rules::names::key;
use rules::sword_world::{Ability, ClassListError, Classes, Race, parse_classes};
use serde::{Deserialize, Serialize};

use crate::record::typed::short_text;
use crate::record::{GameInvalid, Invalid};
use crate::{limits, words};

/// Why something that was typed, or read from a file, cannot go onto a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwordWorldInvalid {
    TooManyFeats,
    TooManyLessons,
    MissingScores(Vec<Ability>),
    Classes(ClassListError),
    /// The classes cost more than the total that was given.
    XpOverspent {
        earned: i64,
        spent: i64,
    },
}

impl From<SwordWorldInvalid> for Invalid {
    fn from(why: SwordWorldInvalid) -> Self {
        Self::Game(GameInvalid::SwordWorld(why))
    }
}

/// Reads a known race as its English name, and any other as it was typed.
pub fn read_race(typed: &str) -> Result<String, Invalid> {
    Race::find(typed).map_or_else(|| short_text(typed), |race| Ok(race.name().to_owned()))
}

pub fn read_classes(typed: &str) -> Result<Classes, Invalid> {
    Ok(parse_classes(typed).map_err(SwordWorldInvalid::Classes)?)
}

/// Writes classes as a file has them, highest first: `Fighter 3, Scout 1`.
pub fn write_classes(classes: &Classes) -> String {
    let ranked = classes.iter().sorted_by_key(|&(_, &level)| std::cmp::Reverse(level));
    ranked.map(|(class, level)| format!("{} {level}", class.name())).join(", ")
}

pub fn read_feats(typed: &str) -> Result<Vec<String>, Invalid> {
    read_names(typed, limits::FEATS, SwordWorldInvalid::TooManyFeats)
}

/// Reads the name of one technique or language, which may be a region's own.
pub fn read_lesson(typed: &str) -> Result<String, Invalid> {
    short_text(typed)
}

/// Reads a list of techniques, or of languages.
pub fn read_lessons(typed: &str) -> Result<Vec<String>, Invalid> {
    read_names(typed, limits::LESSONS, SwordWorldInvalid::TooManyLessons)
}

/// Reads the names in a list, with commas between them or each in its own brackets. `none` is the empty list.
fn read_names(typed: &str, most: usize, too_many: SwordWorldInvalid) -> Result<Vec<String>, Invalid> {
    let is_separator =
        |c| matches!(c, ';' | '\n' | '《' | '》' | '≪' | '≫' | '«' | '»' | '【' | '】') || words::COMMAS.contains(&c);
    let is_name = |name: &&str| !matches!(key(name).as_str(), "" | "none" | "なし" | "-" | "–" | "—" | "・" | "/");
    let names: Vec<_> = typed.split(is_separator).filter(is_name).take(most + 1).map(short_text).try_collect()?;
    if names.len() > most { Err(too_many.into()) } else { Ok(names) }
}
