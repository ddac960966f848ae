//! What the things of the record and the rules are called. As an argument of a message, each is its name.

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;
use rules::names::key;
use rules::rolemaster::{Danger, Difficulty, FoeState, Way};
use rules::sword_world::{
    Ability, Background, Check, Class, Classes, Edition, Feat, Fluency, HeldLanguage, Language as Tongue, LessonOffer,
    Named, Number, Race, Rank, Skill, Stat, Technique, TechniqueKind, Title, split_skill,
};

use super::values::Value;
use super::{Argument, commas, editions, t, with_emoji, word};
use crate::language::Language;
use crate::record::{Amount, Balance, SessionName, Setting, Source, Status, System};
use crate::words::shorten;

/// The rules' tables have their names in English and Japanese. Any other language gets the English ones.
macro_rules! from_the_tables {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> Value {
                if is_japanese() { self.names().japanese.into() } else { self.names().english.into() }
            }
        }
    )*};
}

from_the_tables!(Ability, Background, Check, Class, Feat, Fluency, LessonOffer, Number, Race, Rank, Skill);
from_the_tables!(Technique, TechniqueKind, Title);

/// Each has a message that chooses by its slug.
macro_rules! from_a_message {
    ($($type:ty = $key:ident),* $(,)?) => {$(
        impl $crate::text::Argument for $type {
            fn value(&self) -> $crate::text::Value {
                $crate::text::t!($key, it = $crate::text::terms::slug(*self)).into()
            }
        }
    )*};
}

pub(crate) use from_a_message;

from_a_message!(
    Danger = term_danger,
    Difficulty = term_difficulty,
    FoeState = term_foe_state,
    Setting = term_setting,
    Source = term_source,
    Status = term_status,
    System = term_system,
    Way = term_way,
);

impl Argument for Edition {
    fn value(&self) -> Value {
        slug(*self).into()
    }
}

impl Argument for Balance {
    fn value(&self) -> Value {
        match self {
            Self::Currency(name) => with_emoji(name).into(),
            built_in => t!(term_balance, it = built_in.to_string()).into(),
        }
    }
}

impl Argument for SessionName {
    fn value(&self) -> Value {
        match &self.title {
            Some(title) => t!(aside, text = shorten(title, 60), aside = self.id).into(),
            None => t!(term_session, id = self.id).into(),
        }
    }
}

impl Argument for HeldLanguage {
    fn value(&self) -> Value {
        match Tongue::find(&self.name) {
            Some(known) => Fluency(known, self.skill).value(),
            None => t!(aside, text = self.name, aside = self.skill).into(),
        }
    }
}

impl Argument for Stat {
    fn value(&self) -> Value {
        let of_class = |number: Number, class: Class| t!(aside, text = number, aside = class).into();
        match *self {
            Self::MaxHp => Number::MaxHp.value(),
            Self::MaxMp => Number::MaxMp.value(),
            Self::Fortitude => Number::Fortitude.value(),
            Self::Willpower => Number::Willpower.value(),
            Self::Initiative => Number::Initiative.value(),
            Self::MonsterKnowledge => Number::MonsterKnowledge.value(),
            Self::LimitedMove => t!(term_limited_move).into(),
            Self::NormalMove => Number::NormalMove.value(),
            Self::FullMove => t!(term_full_move).into(),
            Self::MagicPower(class) => of_class(Number::MagicPower, class),
            Self::Accuracy(class) => of_class(Number::Accuracy, class),
            Self::Evasion(class) => of_class(Number::Evasion, class),
            Self::ExtraDamage(class) => of_class(Number::ExtraDamage, class),
            Self::Package(class, ability) => t!(term_package, class, ability).into(),
            Self::ClassCheck(number) => number.value(),
        }
    }
}

/// What an enum's variant is stored as, for a message to choose by.
pub fn slug(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

/// `500 XP`, `12.50 G`, `3 Renown`.
pub fn amount(balance: &Balance, amount: impl Into<Amount>) -> String {
    t!(term_amount, it = balance.to_string(), balance, amount = amount.into())
}

/// `300 → 350 XP`.
pub fn amount_moved(balance: &Balance, from: impl Into<Amount>, to: impl Into<Amount>) -> String {
    t!(term_amount, it = balance.to_string(), balance, amount = format!("{} → {}", word(from.into()), word(to.into())))
}

/// A setting's value, which is stored as it would be typed.
pub fn setting_value(value: &str) -> String {
    let is_number = value.chars().all(|c| c.is_ascii_digit() || c == '.');
    if is_number { value.to_owned() } else { t!(term_setting_value, it = value) }
}

/// The value that a setting stores, for one that may be typed by its name in any language.
pub fn stored_value(setting: Setting, typed: &str) -> &str {
    let is_meant = |value: &&str| Language::all().any(|it| key(&it.speak(|| setting_value(value))) == key(typed));
    setting.values().into_iter().find(is_meant).unwrap_or(typed)
}

/// Whether this is `all`, in any language.
pub fn is_everyone(typed: &str) -> bool {
    static WORDS: LazyLock<Vec<String>> =
        LazyLock::new(|| Language::all().map(|it| key(&it.speak(|| t!(term_everyone)))).collect());
    WORDS.contains(&key(typed))
}

/// `Fighter 3`.
pub fn class_level(class: Class, level: u8) -> String {
    t!(term_class_level, class, level)
}

/// `Fighter 3, Scout 1`, highest first.
pub fn classes(classes: &Classes) -> String {
    commas(
        classes.iter().sorted_by_key(|&(_, &level)| Reverse(level)).map(|(&class, &level)| class_level(class, level)),
    )
}

/// `Dex`.
pub fn short_ability(ability: Ability) -> String {
    t!(term_short_ability, it = ability.name())
}

/// A race as it is stored, which may be any text.
pub fn race(stored: &str) -> String {
    translated(stored, || Race::find(stored).map(word))
}

/// Likewise a feat, or a family of them.
pub fn feat(stored: &str) -> String {
    translated(stored, || in_family(stored, Feat::find, Feat::all))
}

/// Likewise a technique or a language, which may be `Elven (read)`.
pub fn lesson(stored: &str) -> String {
    let language = || match split_skill(stored) {
        (name, Some(skill)) => Some(word(Fluency(Tongue::find(name)?, skill))),
        (name, None) => Some(Tongue::find(name)?.names().japanese.to_owned()),
    };
    translated(stored, || in_family(stored, Technique::find, Technique::all).or_else(language))
}

/// [`feat`] within a sentence or a list, in the brackets that the language gives a feat.
pub fn marked_feat(stored: &str) -> String {
    t!(term_feat, it = feat(stored))
}

/// Likewise [`lesson`].
pub fn marked_lesson(stored: &str) -> String {
    let (name, skill) = split_skill(stored);
    let is_language = skill.is_some() || Tongue::find(name).is_some();
    if is_language { marked_language(lesson(stored)) } else { t!(term_technique, it = lesson(stored)) }
}

pub fn marked_language(it: impl Argument) -> String {
    t!(term_language, it)
}

/// A name with no variant stands for its family, whose name is what its members' begin with.
fn in_family<T: Named + Argument + 'static>(
    name: &str,
    find: fn(&str, Edition) -> Option<&'static T>,
    all: fn(Edition) -> &'static [T],
) -> Option<String> {
    let editions = || editions().into_iter();
    editions().find_map(|edition| find(name, edition)).map(word).or_else(|| {
        let is_member = |it: &&T| it.names().english.strip_prefix(name).is_some_and(|rest| rest.starts_with('/'));
        Some(word(editions().flat_map(all).find(is_member)?).split('／').next()?.to_owned())
    })
}

fn translated(stored: &str, japanese: impl FnOnce() -> Option<String>) -> String {
    is_japanese().then(japanese).flatten().unwrap_or_else(|| stored.to_owned())
}

fn is_japanese() -> bool {
    Language::spoken().tag() == "ja"
}

#[cfg(test)]
mod tests {
    use rules::sword_world::Need;
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_name_in_the_rules_tables_and_every_prerequisite_has_its_japanese() {
        let of_need = |need: &Need| match need {
            Need::Feat(names) => names.iter().map(|name| feat(name)).collect(),
            Need::Technique(names) => names.iter().map(|name| lesson(name)).collect(),
            _ => Vec::new(),
        };
        let mut names = Vec::new();
        Language::of_locale("ja").speak(|| {
            for &edition in Edition::VARIANTS {
                let (feats, techniques) = (Feat::all(edition), Technique::all(edition));
                names.extend(feats.iter().map(|it| feat(it.name)).chain(techniques.iter().map(|it| lesson(it.name))));
                let needs = feats.iter().flat_map(|it| &it.needs).chain(techniques.iter().flat_map(|it| &it.needs));
                names.extend(needs.flat_map(of_need));
                names.extend(Race::ALL.into_iter().flat_map(|it| it.backgrounds(edition)).map(word));
            }
            names.extend(Race::ALL.map(|it| race(it.name())));
            names.extend(Tongue::ALL.map(|it| lesson(Fluency(it, Skill::Read).names().english)));
            names.extend(Class::ALL.map(word).into_iter().chain(Check::ALL.map(word)).chain(Rank::all().map(word)));
        });
        // One letter is a unit, as in +5m.
        names.retain(|name| name.is_empty() || name.matches(|c: char| c.is_ascii_lowercase()).count() > 1);
        assert_eq!(names, [""; 0]);
    }
}
