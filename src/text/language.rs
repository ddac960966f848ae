//! The languages in `locales/`, and which of them is being spoken.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::messages::LANGUAGES;
use super::values::{Value, write_number};

tokio::task_local! {
    static SPOKEN: Language;
}

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language of a Discord locale such as `en-GB`, or else English.
    pub fn of_locale(locale: &str) -> Self {
        Self::all().find(|language| locale.split('-').next() == Some(language.tag())).unwrap_or_default()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Runs a view, whose every message is then in this language.
    pub fn speak<T>(self, view: impl FnOnce() -> T) -> T {
        SPOKEN.sync_scope(self, view)
    }

    /// A message, or one of its attributes, whose key is only known at run time.
    pub fn look_up(self, key: &str, attribute: Option<&str>) -> Option<String> {
        self.format(key, attribute, None)
    }

    fn format(self, key: &str, attribute: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
        let bundle = self.bundle();
        let message = bundle.get_message(key)?;
        let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    /// A language that nobody speaks is never parsed.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (tag, source) = LANGUAGES[self.0];
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a locale is named by its tag")]);
            // Discord would show the marks that isolate a placeholder's direction, and count them.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| write_number(value)));
            let resource = FluentResource::try_new(source.to_owned()).expect("a locale has no syntax error");
            bundle.add_resource(resource).expect("a locale has each key once");
            bundle
        })
    }
}

/// What a language lacks is said in English.
pub(super) fn say(key: &str, arguments: &mut [(&str, Value)]) -> String {
    let taken = arguments.iter_mut().map(|(name, value)| (*name, std::mem::replace(value, Value::None)));
    let (arguments, spoken) = (FluentArgs::from_iter(taken), SPOKEN.try_get().unwrap_or_default());
    let said = [spoken, Language::default()].into_iter().find_map(|it| it.format(key, None, Some(&arguments)));
    said.expect("a key is one of the English file's")
}
