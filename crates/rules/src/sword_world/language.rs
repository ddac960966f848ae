//! Who knows which language. Speaking and reading are learned apart.

use std::collections::HashSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::language_table::{of_class, of_race};
use super::named::{letters, named};
use super::{Build, Class, Language, Named, Names};

named! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Skill {
        Speak = ["speak", "会話", "speaking", "spoken", "talk"],
        Read  = ["read",  "読文", "reading", "written", "write"],
    }
}

/// The speaking or the reading of a language, named as in `Elven (read)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fluency(pub Language, pub Skill);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldLanguage {
    /// The English name of a known language, or else the text as given.
    pub name: String,
    pub skill: Skill,
    /// Whether it is a region's dialect that was learned in play, and so cannot be the one that they were born to.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub foreign: bool,
}

/// The languages that Sage and Bard levels have given and that wait to be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguageSlots {
    /// A Sage's slots, which are for speaking or reading.
    pub either: usize,
    /// A Bard's slots, which are for speaking.
    pub speaking: usize,
}

impl Named for Fluency {
    fn names(&self) -> Names {
        static NAMES: LazyLock<[[Names; 2]; Language::ALL.len()]> = LazyLock::new(|| {
            let both = |language: Names, skill: Names| Names {
                english: format!("{} ({})", language.english, skill.english).leak(),
                japanese: format!("{}（{}）", language.japanese, skill.japanese).leak(),
            };
            Language::ALL.map(|language| Skill::ALL.map(|skill| both(language.names(), skill.names())))
        });
        NAMES[self.0 as usize][self.1 as usize]
    }
}

impl HeldLanguage {
    pub(super) fn new(name: &str, skill: Skill) -> Self {
        let name = Language::find(name).map_or(name.trim(), |language| language.name()).to_owned();
        Self { name, skill, foreign: false }
    }

    /// Whether both are the same skill in the same language, however that is spelled.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.skill == other.skill && self.key() == other.key()
    }

    /// The letters of its region, if it names a dialect: `Regional Dialect (Burlight)`, `ブルライト地方語`.
    pub(super) fn region(&self) -> Option<String> {
        let name = letters(&self.name);
        let word = ["regionaldialect", "dialect", "地方語"].into_iter().find(|word| name.contains(word))?;
        let region = name.replacen(word, "", 1).trim_end_matches("地方").to_owned();
        if region.is_empty() { None } else { Some(region) }
    }

    /// What every spelling of its language shares.
    fn key(&self) -> String {
        self.region().map_or_else(|| letters(&self.name), |region| format!("{region}dialect"))
    }
}

impl LanguageSlots {
    pub fn total(self) -> usize {
        self.either + self.speaking
    }

    /// What is left after one more language, if there is room. Speaking takes a Bard's slot first.
    pub(super) fn after(self, skill: Skill) -> Option<Self> {
        if skill == Skill::Speak && self.speaking > 0 {
            Some(Self { speaking: self.speaking - 1, ..self })
        } else {
            Some(Self { either: self.either.checked_sub(1)?, ..self })
        }
    }
}

impl Build {
    /// The languages of the race, then those of the classes, then those chosen, each once.
    pub fn known_languages(&self) -> Vec<HeldLanguage> {
        let given = self.given_languages().map(|Fluency(language, skill)| HeldLanguage::new(language.name(), skill));
        let mut seen = HashSet::new();
        given.chain(self.languages.iter().cloned()).filter(|held| seen.insert((held.key(), held.skill))).collect()
    }

    pub(super) fn knows_language(&self, language: &HeldLanguage) -> bool {
        self.known_languages().iter().any(|known| known.is_same_as(language))
    }

    pub fn open_language_slots(&self) -> LanguageSlots {
        self.language_slots().0
    }

    /// Sets `languages` to those that a character arrives with, less any that come with the race or classes. Set those
    /// first. Nothing is refused.
    pub fn arrive_with_languages<'a>(&mut self, languages: impl IntoIterator<Item = (&'a str, Skill)>) {
        self.languages.clear();
        let given = self.known_languages().len();
        let named = languages.into_iter().filter(|(name, _)| !letters(name).is_empty());
        self.languages = named.map(|(name, skill)| HeldLanguage::new(name, skill)).collect();
        self.languages = self.known_languages().split_off(given);
    }

    /// Puts back as they were in `old` the languages that it has too, so that a new spelling changes nothing.
    pub fn keep_languages_as_in(&mut self, old: &[HeldLanguage]) {
        for language in &mut self.languages {
            if let Some(held) = old.iter().find(|held| held.is_same_as(language)) {
                language.clone_from(held);
            }
        }
    }

    /// The slots that are left, and the chosen languages for which there was none.
    pub(super) fn language_slots(&self) -> (LanguageSlots, Vec<&HeldLanguage>) {
        let either = self.class_level(Class::Sage).into();
        let speaking = self.class_level(Class::Bard).into();
        let mut open = LanguageSlots { either, speaking };
        let mut beyond = Vec::new();
        // A sheet may say which dialect its race was born to. That one was never a choice.
        let mut native = self.languages.iter().find(|held| !held.foreign && held.region().is_some());
        if native.is_some() && !self.given_languages().any(|given| given.0 == Language::RegionalDialect) {
            native = None;
        }
        for held in self.languages.iter().filter(|held| native.is_none_or(|native| native.name != held.name)) {
            match open.after(held.skill) {
                Some(left) => open = left,
                None => beyond.push(held),
            }
        }
        (open, beyond)
    }

    fn given_languages(&self) -> impl Iterator<Item = Fluency> {
        let rows = self.known_race().map(of_race).into_iter().chain(self.classes.keys().copied().map(of_class));
        rows.flat_map(|row| row.fluencies())
    }
}

/// Splits a name such as `Elven (read)` into its two parts. Without a word for the skill, all of it is the name.
pub fn split_skill(typed: &str) -> (&str, Option<Skill>) {
    let parts = typed.trim().rsplit_once(['(', '（', '/', '／', ' ', '\u{3000}']);
    parts.and_then(|(name, word)| Some((name, Some(Skill::find(word)?)))).unwrap_or((typed, None))
}

/// Splits a name as [`split_skill`] does, where it may have both skills: `Elven (speak and read)`, `エルフ語（会話・読文）`.
pub fn split_skills(typed: &str) -> (&str, Vec<Skill>) {
    if let Some((name, skills)) = typed.rsplit_once(['(', '（'])
        && matches!(letters(skills).as_str(), "speakandread" | "会話読文")
    {
        return (name, Skill::ALL.to_vec());
    }
    let (name, skill) = split_skill(typed);
    (name, Vec::from_iter(skill))
}
