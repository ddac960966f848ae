//! The languages in `locales/`. `text` speaks them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

// Each language's tag and Fluent source, English first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The default is English. One is stored as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const COUNT: usize = LANGUAGES.len();

    /// The language of a Discord locale such as `en-GB`, or else English.
    pub fn of_locale(locale: &str) -> Self {
        Self::all().find(|language| locale.split('-').next() == Some(language.tag())).unwrap_or_default()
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
