//! What the things of Sword World are called. As an argument of a message, each is its name.

use std::cmp::Reverse;

use itertools::Itertools;
use rules::sword_world::{
    Ability, Background, Check, Class, ClassOffer, Classes, Edition, Feat, Fluency, HeldLanguage, Language as Tongue,
    LessonOffer, Named, Number, Race, Rank, Skill, Stat, Technique, TechniqueKind, Title, is_a_language, split_skill,
};

use crate::language::Language;
use crate::text::speaking::Game;
use crate::text::terms::slug;
use crate::text::{Argument, Value, commas, t, word};

/// Makes each type an argument by the names in the rules' tables, which are English and Japanese. Any other language
/// gets the English ones.
macro_rules! from_the_tables {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> Value {
                if is_japanese() { self.japanese_in(editions()[0]).into() } else { self.names().english.into() }
            }
        }
    )*};
}

from_the_tables!(Ability, Background, Check, Class, Feat, Fluency, LessonOffer, Number, Race, Rank, Skill);
from_the_tables!(Technique, TechniqueKind, Title);

impl Argument for Edition {
    fn value(&self) -> Value {
        slug(*self).into()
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
            Self::Package(class, package) => of_class(package, class),
            Self::ClassCheck(number) => number.value(),
        }
    }
}

/// Both editions of Sword World, the one being played first.
pub fn editions() -> [Edition; 2] {
    let played = Game::played().map(|it| it.settings.sword_world.edition).unwrap_or_default();
    [played, played.other()]
}

/// A class with its level: `Fighter 3`.
pub fn class_level(class: Class, level: u8) -> String {
    t!(term_class_level, class, level)
}

/// Classes with their levels, highest first: `Fighter 3, Scout 1`.
pub fn class_list(classes: &Classes) -> String {
    commas(
        classes.iter().sorted_by_key(|&(_, &level)| Reverse(level)).map(|(&class, &level)| class_level(class, level)),
    )
}

/// The names of the classes in a value of the setting `classes`, if it is a list of them.
pub fn listed_classes(value: &str) -> Option<String> {
    Some(commas(ClassOffer::parse(value)?.listed()?.into_iter().map(word)))
}

/// A stored language with its one skill or both: `Elven (read)`, `Elven (speak and read)`.
pub fn language_name(stored: &str, skills: &[Skill]) -> String {
    let skills = if let [only] = skills { word(only) } else { t!(term_both_skills) };
    t!(aside, text = lesson_name(stored), aside = skills)
}

/// An ability's short name: `Dex`.
pub fn short_ability(ability: Ability) -> String {
    t!(term_short_ability, it = ability.name())
}

/// The name of a stored race, which may be any text.
pub fn race_name(stored: &str) -> String {
    translated(stored, || Race::find(stored).map(word))
}

/// The name of a stored feat, or of a family of them.
pub fn feat_name(stored: &str) -> String {
    translated(stored, || in_family(stored, Feat::find, Feat::all))
}

/// The name of a stored technique or language, which may be `Elven (read)`.
pub fn lesson_name(stored: &str) -> String {
    let language = || match split_skill(stored) {
        (name, Some(skill)) => Some(word(Fluency(Tongue::find(name)?, skill))),
        (name, None) => Some(Tongue::find(name)?.names().japanese.to_owned()),
    };
    translated(stored, || in_family(stored, Technique::find, Technique::all).or_else(language))
}

/// [`feat_name`] within a sentence or a list, in the brackets that the language gives a feat.
pub fn marked_feat(stored: &str) -> String {
    t!(term_feat, it = feat_name(stored))
}

/// [`lesson_name`] within a sentence or a list, in the brackets that the language gives it.
pub fn marked_lesson(stored: &str) -> String {
    let (name, skill) = split_skill(stored);
    let is_language = skill.is_some() || is_a_language(name);
    if is_language { marked_language(lesson_name(stored)) } else { t!(term_technique, it = lesson_name(stored)) }
}

pub fn marked_language(it: impl Argument) -> String {
    t!(term_language, it)
}

/// Translates the name of a feat or a technique. A name with no variant stands for its family, whose name is what its
/// members' begin with.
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
    if is_japanese()
        && let Some(name) = japanese()
    {
        return name;
    }
    stored.to_owned()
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
            Need::Feat(names) => names.iter().map(|name| feat_name(name)).collect(),
            Need::Technique(names) => names.iter().map(|name| lesson_name(name)).collect(),
            _ => Vec::new(),
        };
        let mut names = Vec::new();
        Language::of_locale("ja").speak(|| {
            for &edition in Edition::VARIANTS {
                let feats = Feat::all(edition);
                let techniques = Technique::all(edition);
                names.extend(
                    feats.iter().map(|it| feat_name(it.name)).chain(techniques.iter().map(|it| lesson_name(it.name))),
                );
                let needs = feats.iter().flat_map(|it| &it.needs).chain(techniques.iter().flat_map(|it| &it.needs));
                names.extend(needs.flat_map(of_need));
                names.extend(Race::ALL.into_iter().flat_map(|it| it.backgrounds(edition)).map(word));
            }
            names.extend(Race::ALL.map(|it| race_name(it.name())));
            names.extend(Tongue::ALL.map(|it| lesson_name(Fluency(it, Skill::Read).names().english)));
            names.extend(Class::ALL.map(word).into_iter().chain(Check::ALL.map(word)).chain(Rank::all().map(word)));
        });
        // One letter is a unit, as in +5m.
        names.retain(|name| name.is_empty() || name.matches(|c: char| c.is_ascii_lowercase()).count() > 1);
        assert_eq!(names, [""; 0]);
    }
}
