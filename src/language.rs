//! The languages in `locales/`. `text` speaks them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

// Each language's tag and Fluent source, English first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language that the bot speaks. The default is English, and each is stored as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const COUNT: usize = LANGUAGES.len();

    /// The language of a Discord locale such as `en-GB`, or else English.
    pub fn of_locale(locale: &str) -> Self {
        Self::tagged(locale).or_else(|| Self::tagged(locale.split_once('-')?.0)).unwrap_or_default()
    }

    pub fn tagged(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        self.0
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn source(self) -> &'static str {
        LANGUAGES[self.0].1
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::of_locale(&String::deserialize(deserializer)?))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

    use super::*;

    /// What a message, or one of its attributes, is made of.
    #[derive(Default)]
    struct Parts {
        shown: BTreeSet<&'static str>,
        chosen_by: BTreeSet<&'static str>,
        /// The cases of its selections, other than those for numbers, in which languages differ.
        cases: BTreeSet<&'static str>,
    }

    impl Parts {
        fn add(&mut self, pattern: &Pattern<&'static str>) {
            for element in &pattern.elements {
                let PatternElement::Placeable { expression } = element else { continue };
                match expression {
                    Expression::Inline(inline) => self.shown.extend(variable(inline)),
                    Expression::Select { selector, variants } => {
                        self.chosen_by.extend(variable(selector));
                        for variant in variants {
                            if let VariantKey::Identifier { name } = variant.key
                                && !["one", "other"].contains(&name)
                            {
                                self.cases.insert(name);
                            }
                            self.add(&variant.value);
                        }
                    }
                }
            }
        }

        fn used(&self) -> BTreeSet<&'static str> {
            &self.shown | &self.chosen_by
        }
    }

    fn variable(inline: &InlineExpression<&'static str>) -> Option<&'static str> {
        if let InlineExpression::VariableReference { id } = inline { Some(id.name) } else { None }
    }

    fn messages(language: Language) -> BTreeMap<String, Parts> {
        let resource = fluent_syntax::parser::parse(language.source()).unwrap_or_else(|(_, it)| panic!("{it:?}"));
        let mut messages = BTreeMap::<_, Parts>::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let attributes = message.attributes.iter().map(|it| (format!("{key}.{}", it.id.name), &it.value));
            for (key, pattern) in message.value.iter().map(|it| (key.to_owned(), it)).chain(attributes) {
                assert!(!messages.contains_key(&key), "{} has {key} twice", language.tag());
                messages.entry(key).or_default().add(pattern);
            }
        }
        messages
    }

    #[test]
    fn every_language_has_the_keys_placeholders_and_cases_of_english() {
        let english = messages(Language::default());
        let mut faults = Vec::new();
        for language in Language::all().skip(1) {
            let tag = language.tag();
            let own = messages(language);
            faults.extend(own.keys().filter(|key| !english.contains_key(*key)).map(|key| format!("en lacks {key}")));
            for (key, wanted) in &english {
                let Some(parts) = own.get(key) else {
                    faults.push(format!("{tag} lacks {key}"));
                    continue;
                };
                let lacking = &(&wanted.shown - &parts.used()) | &(&wanted.cases - &parts.cases);
                faults.extend(lacking.iter().map(|name| format!("{key} of {tag} lacks {name}")));
                faults.extend((&parts.used() - &wanted.used()).iter().map(|name| format!("{key} of en lacks {name}")));
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn a_locale_without_a_file_gets_english() {
        assert_eq!(["ja", "en-GB", "fr", ""].map(|it| Language::of_locale(it).tag()), ["ja", "en", "en", "en"]);
    }
}
