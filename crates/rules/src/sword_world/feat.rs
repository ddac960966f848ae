//! Combat feats as players name them: the rows of `feat_table`, with each variant a feat of its own.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::LazyLock;

use super::feat_table::{AUTOMATIC, AUTOMATIC_IF_REVISED, Requires, Row, SELECTABLE};
use super::{Class, Effect, FeatRules, Race};
use crate::names::{closest, key, search_key};

#[derive(Debug)]
pub(super) struct Feat {
    /// In full, such as `Weapon Proficiency/Sword`.
    pub name: String,
    /// The name without its variant.
    pub family: &'static str,
    /// The lowest slot that it may fill.
    pub level: u8,
    pub needs: Vec<Need>,
    pub effects: &'static [Effect],
    gained: Gained,
    replaces: Option<&'static str>,
    /// Every spelling of `name`, as [`feat_key`] gives it.
    keys: Vec<String>,
    /// Every spelling of `family`, likewise.
    family_keys: Vec<String>,
}

/// A prerequisite other than adventurer level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// Any one of these feats. A name without its variant stands for any variant.
    Feat(Vec<String>),
    /// Any one of these classes, at that level.
    Class(Vec<(Class, u8)>),
    /// So many wizard-type classes, each at that level.
    WizardClasses {
        count: u8,
        level: u8,
    },
    NotRace(Race),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gained {
    ByChoice,
    Automatically,
    AutomaticallyIfRevised,
}

/// The English name of the feat that goes by `name`, whether chosen or automatic.
///
/// ```
/// use guildscribe_rules::sword_world::feat_name;
///
/// assert_eq!(feat_name("武器習熟Ａ／ソード").unwrap(), "Weapon Proficiency/Sword");
/// assert_eq!(feat_name("power strike I").unwrap(), "Power Strike");
/// assert_eq!(feat_name("Power"), None);
/// ```
pub fn feat_name(name: &str) -> Option<String> {
    Feat::find(name).map(|feat| feat.name.clone())
}

/// Every feat that can be chosen, those of the core books first.
pub fn feat_names() -> &'static [String] {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| Feat::selectable().map(|feat| feat.name.clone()).collect());
    &NAMES
}

static FEATS: LazyLock<Vec<Feat>> = LazyLock::new(|| {
    let tables = [
        (SELECTABLE, Gained::ByChoice),
        (AUTOMATIC, Gained::Automatically),
        (AUTOMATIC_IF_REVISED, Gained::AutomaticallyIfRevised),
    ];
    tables.into_iter().flat_map(|(rows, gained)| rows.iter().flat_map(move |row| spell_out(row, gained))).collect()
});

/// Each feat under every key, and under its exact name as well: stored names are exact, and so need no folding.
static BY_NAME: LazyLock<HashMap<&str, &Feat>> = LazyLock::new(|| {
    let names = |feat: &'static Feat| feat.keys.iter().chain([&feat.name]).map(move |name| (name.as_str(), feat));
    FEATS.iter().flat_map(names).collect()
});

impl Feat {
    pub fn find(name: &str) -> Option<&'static Self> {
        BY_NAME.get(name).or_else(|| BY_NAME.get(feat_key(name).as_str())).copied()
    }

    pub fn selectable() -> impl Iterator<Item = &'static Self> {
        FEATS.iter().filter(|feat| !feat.is_automatic())
    }

    pub fn automatic(rules: FeatRules) -> impl Iterator<Item = &'static Self> {
        FEATS.iter().filter(move |feat| match feat.gained {
            Gained::ByChoice => false,
            Gained::Automatically => true,
            Gained::AutomaticallyIfRevised => rules == FeatRules::Revised,
        })
    }

    /// The full names of the feats that `name` is the family of.
    pub fn variants_of(name: &str) -> Vec<String> {
        let typed = feat_key(name);
        Self::selectable().filter(|feat| feat.family_keys.contains(&typed)).map(|feat| feat.name.clone()).collect()
    }

    /// The feats that `name` is a part of, or whose family it begins with, or else those that it nearly spells.
    pub fn names_like(name: &str) -> Vec<String> {
        let typed = feat_key(name);
        let alike = |feat: &&Self| {
            feat.keys.iter().any(|key| key.contains(&typed))
                || feat.family_keys.iter().any(|key| typed.starts_with(key))
        };
        let mut names: Vec<_> =
            Self::selectable().filter(|_| !typed.is_empty()).filter(alike).map(|feat| &feat.name).collect();
        if names.is_empty() {
            let spellings = |feat: &'static Self| {
                feat.keys.iter().chain(&feat.family_keys).map(|key| (search_key(key), &feat.name))
            };
            names = closest(&typed, Self::selectable().flat_map(spellings));
        }
        names.into_iter().cloned().collect()
    }

    pub fn is_automatic(&self) -> bool {
        self.gained != Gained::ByChoice
    }

    /// Whether this feat satisfies a [`Need::Feat`] for `name`.
    pub fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.family == name
    }

    /// The feat whose slot this one may take over, under the revised rules.
    pub fn predecessor(&self) -> Option<&'static Self> {
        Self::find(self.replaces?)
    }

    /// The level from which this feat may take over `slot`: its own, once a later slot has opened.
    pub fn level_to_take_over(&self, slot: Option<u8>) -> u8 {
        self.level.max(slot.map_or(0, |slot| slot.saturating_add(2)))
    }

    /// Such as Cover III, Cover II, Cover.
    pub fn and_predecessors(&'static self) -> impl Iterator<Item = &'static Self> {
        successors(Some(self), |feat| feat.predecessor())
    }
}

/// Feat names are written with every kind of bracket, slash and hyphen, and the first of a series with or without
/// its `I`. None of that tells two feats apart.
fn feat_key(name: &str) -> String {
    let mut letters = key(name);
    letters.retain(char::is_alphanumeric);
    if letters.ends_with('i') && !letters.ends_with("ii") {
        letters.pop();
    }
    letters
}

/// The feat of a row, or one for each of its variants.
fn spell_out(row: &Row, gained: Gained) -> Vec<Feat> {
    let spellings = || [row.name, row.japanese].into_iter().chain(row.also.iter().copied());
    let feat = |endings: &[String]| Feat {
        name: format!("{}{}", row.name, endings[0]),
        family: row.name,
        level: row.level,
        needs: row.requires.iter().map(|requires| need(requires, &endings[0])).collect(),
        effects: row.effects,
        gained,
        replaces: row.requires.iter().find_map(|requires| match requires {
            Requires::Replaces(name) => Some(*name),
            _ => None,
        }),
        keys: spellings().flat_map(|name| endings.iter().map(move |end| feat_key(&format!("{name}{end}")))).collect(),
        family_keys: spellings().map(feat_key).collect(),
    };
    if row.variants.is_empty() {
        return vec![feat(&[String::new()])];
    }
    row.variants.iter().map(|(english, japanese)| feat(&[format!("/{english}"), format!("/{japanese}")])).collect()
}

/// What a table cell asks of the feat whose name has this `ending`, such as `/Sword`.
fn need(requires: &Requires, ending: &str) -> Need {
    match *requires {
        Requires::Knows(names) => Need::Feat(names.iter().map(|&name| name.to_owned()).collect()),
        Requires::Replaces(name) => Need::Feat(vec![name.to_owned()]),
        Requires::SameVariant(family) => Need::Feat(vec![format!("{family}{ending}")]),
        Requires::Level(level, classes) => Need::Class(classes.iter().map(|&class| (class, level)).collect()),
        Requires::Wizards { count, level } => Need::WizardClasses { count, level },
        Requires::Not(race) => Need::NotRace(race),
    }
}
