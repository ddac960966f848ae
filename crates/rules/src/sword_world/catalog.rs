//! What feats and techniques have in common: a list for each edition, in which each variant is a thing of its own.

use std::sync::LazyLock;

use super::named::{NameIndex, letters, near};
use super::row::{LearnableRow, Requires};
use super::{Class, Edition, Effect, Named, Names, Race};

/// A [`Feat`](super::Feat) or a [`Technique`](super::Technique).
#[derive(Debug, PartialEq, Eq)]
pub struct Learnable<Kind> {
    /// The name in English and in full, such as `Weapon Proficiency/Sword`.
    pub name: &'static str,
    japanese: &'static str,
    /// The name without its variant.
    pub(super) family: &'static str,
    /// For a feat, the lowest slot that it may fill. For a technique, the level of its class.
    pub level: u8,
    pub needs: Vec<Need>,
    pub effects: &'static [Effect],
    pub kind: Kind,
    /// Every spelling of `name`, as [`letters`] gives it.
    keys: Vec<String>,
    /// Every spelling of `family`, as [`letters`] gives it.
    family_keys: Vec<String>,
}

/// A prerequisite other than adventurer level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// Any one of these feats. A name without its variant stands for any variant.
    Feat(Vec<String>),
    /// Any one of these techniques. A name without its variant stands for any variant.
    Technique(Vec<String>),
    /// Any one of these classes, at that level.
    Class(Vec<(Class, u8)>),
    /// So many wizard-type classes, each at that level.
    WizardClasses {
        count: u8,
        level: u8,
    },
    Race(Race),
    NotRace(Race),
}

/// Why a name is not that of anything that can be learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotFound {
    /// Nothing has that name. The `candidates` resemble it.
    Unknown { candidates: Vec<String> },
    /// The name is that of a family, such as `Weapon Proficiency`.
    NeedsVariant { candidates: Vec<String> },
    /// Only the other edition has it.
    OtherEdition,
}

impl<Kind> Named for Learnable<Kind> {
    fn names(&self) -> Names {
        Names { english: self.name, japanese: self.japanese }
    }
}

impl<Kind> Learnable<Kind> {
    /// The thing of a row, or one for each of its variants. `kind` is given the English name of the variant.
    pub(super) fn spell_out(row: &LearnableRow, kind: impl Fn(Option<&'static str>) -> Kind) -> Vec<Self> {
        // Finales, aspects and maneuvers begin with a word for their kind, which people leave out.
        let short = row.japanese.split_once('：').filter(|(word, _)| word.chars().count() == 2).map(|(_, rest)| rest);
        let spellings = || [row.name, row.japanese].into_iter().chain(short).chain(row.also.iter().copied());
        let one = |variant, endings: [String; 2]| Self {
            // The names are leaked once for each row, so that every name in the rules is a `&'static str`.
            name: format!("{}{}", row.name, endings[0]).leak(),
            japanese: format!("{}{}", row.japanese, endings[1]).leak(),
            family: row.name,
            level: row.level,
            needs: row.requires.iter().map(|requires| need(requires, &endings[0])).collect(),
            effects: row.effects,
            kind: kind(variant),
            keys: spellings().flat_map(|name| endings.each_ref().map(|end| letters(&format!("{name}{end}")))).collect(),
            family_keys: spellings().map(letters).collect(),
        };
        if row.variants.is_empty() {
            return vec![one(None, Default::default())];
        }
        let with = |&(english, japanese)| one(Some(english), [format!("/{english}"), format!("／{japanese}")]);
        row.variants.iter().map(with).collect()
    }

    /// Whether this satisfies a [`Need`] for any of `names`.
    pub(super) fn answers_to(&self, names: &[String]) -> bool {
        names.iter().any(|name| self.name == name || self.family == name)
    }
}

/// One edition's list.
pub(super) struct Catalog<Kind> {
    all: Vec<Learnable<Kind>>,
    positions: NameIndex,
}

impl<Kind> Catalog<Kind> {
    pub fn new(all: Vec<Learnable<Kind>>) -> Self {
        let numbered = || all.iter().enumerate();
        let names = numbered().map(|(position, it)| (it.name.to_owned(), position));
        let keys = || numbered().flat_map(|(position, it)| it.keys.iter().map(move |key| (key.clone(), position)));
        // The first of a series is written with its `I` or without. These come last, and so take nobody's own name.
        let firsts = keys()
            .filter(|(key, _)| !key.ends_with("ii"))
            .map(|(key, position)| (key.strip_suffix('i').map_or_else(|| format!("{key}i"), str::to_owned), position));
        Self { positions: NameIndex::new(names.chain(keys()).chain(firsts)), all }
    }

    fn find(&self, name: &str) -> Option<&Learnable<Kind>> {
        let position = self.positions.find(name).or_else(|| self.positions.find(&in_roman_numerals(name)?))?;
        Some(&self.all[position])
    }
}

/// The lists of both editions, in the order of [`Edition`]. Each is made when it is first needed.
pub(super) struct Catalogs<Kind>(pub [LazyLock<Catalog<Kind>>; 2]);

impl<Kind> Catalogs<Kind> {
    pub fn all(&self, edition: Edition) -> &[Learnable<Kind>] {
        &self.0[edition as usize].all
    }

    /// Finds a thing by any of its names, those that only the other edition prints included.
    pub fn find(&self, name: &str, edition: Edition) -> Option<&Learnable<Kind>> {
        let own = &self.0[edition as usize];
        let other = &self.0[edition.other() as usize];
        own.find(name).or_else(|| own.find(other.find(name)?.name))
    }

    /// The things that `name` is a letter or two off. None for a name that either edition has, or that of a family.
    pub fn near_misses(&self, name: &str, edition: Edition) -> Vec<String> {
        if self.find(name, edition).or_else(|| self.find(name, edition.other())).is_some() {
            return Vec::new();
        }
        let typed = letters(name);
        let all = self.all(edition);
        if all.iter().any(|it| it.family_keys.contains(&typed)) {
            return Vec::new();
        }
        let spellings = all.iter().flat_map(|it| it.keys.iter().chain(&it.family_keys).map(|key| (&**key, it.name)));
        // The first of a series is also written without its `I`.
        let bare = spellings.clone().filter_map(|(key, name)| Some((key.strip_suffix('i')?, name)));
        near(&typed, spellings.chain(bare.filter(|(key, _)| !key.ends_with('i'))))
            .into_iter()
            .map(str::to_owned)
            .collect()
    }

    /// Why [`Catalogs::find`] found nothing. Only what is `choosable` is suggested.
    pub fn why_not(&self, name: &str, edition: Edition, choosable: fn(&Learnable<Kind>) -> bool) -> NotFound {
        if self.find(name, edition.other()).is_some() {
            return NotFound::OtherEdition;
        }
        let typed = letters(name);
        let all = || self.all(edition).iter().filter(|it| choosable(it) && !typed.is_empty());
        let those = |fits: &dyn Fn(&Learnable<Kind>) -> bool| -> Vec<_> {
            all().filter(|it| fits(it)).map(|it| it.name.to_owned()).collect()
        };
        let variants = those(&|it| it.family_keys.contains(&typed));
        if !variants.is_empty() {
            return NotFound::NeedsVariant { candidates: variants };
        }
        let mut candidates = those(&|it| {
            it.keys.iter().any(|key| key.contains(&typed)) || it.family_keys.iter().any(|key| typed.starts_with(key))
        });
        if candidates.is_empty() {
            let spellings = all().flat_map(|it| it.keys.iter().chain(&it.family_keys).map(|key| (key, it.name)));
            candidates = near(&typed, spellings).into_iter().map(str::to_owned).collect();
        }
        NotFound::Unknown { candidates }
    }
}

/// The letters of a name such as `全力攻撃2`, with its one digit as the books write it.
fn in_roman_numerals(name: &str) -> Option<String> {
    let letters = letters(name);
    let (digit, numeral) = [('1', "i"), ('2', "ii"), ('3', "iii")].into_iter().find(|it| letters.contains(it.0))?;
    Some(letters.replacen(digit, numeral, 1))
}

/// What a table cell asks of the thing whose name has this `ending`, such as `/Sword`.
fn need(requires: &Requires, ending: &str) -> Need {
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    match *requires {
        Requires::Knows(names) => Need::Feat(owned(names)),
        Requires::Replaces(name) => Need::Feat(owned(&[name])),
        Requires::SameVariant(family) => Need::Feat(vec![format!("{family}{ending}")]),
        Requires::Learned(names) => Need::Technique(owned(names)),
        Requires::Level(level, classes) => Need::Class(classes.iter().map(|&class| (class, level)).collect()),
        Requires::Wizards { count, level } => Need::WizardClasses { count, level },
        Requires::Is(race) => Need::Race(race),
        Requires::Not(race) => Need::NotRace(race),
    }
}
