//! Which language is being spoken, and filling in its messages.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use regex::{Captures, Regex};
use rules::rulebook::StartingXp;

use super::values::{Value, write_number};
use crate::language::Language;
use crate::record::{Campaign, GameSettings, StoredRulebook, System};

/// The mark before a character that keeps its meaning in markdown, though the text around it is escaped. Each backtick
/// of a message has one, and no typed text can: it is a control character. [`plain`] takes the marks out.
pub const VERBATIM: char = '\u{11}';

tokio::task_local! {
    static SPOKEN: Language;
    static PLAYED: Option<Game>;
}

/// What a campaign plays, where that decides words: a game may have its own word for gold, and its editions
/// may name things differently.
#[derive(Clone)]
pub struct Game {
    system: System,
    pub(super) settings: GameSettings,
    rulebook: StoredRulebook,
}

impl Game {
    pub fn of(campaign: &Campaign) -> Self {
        Self { system: campaign.system, settings: campaign.settings.game, rulebook: campaign.settings.rulebook.clone() }
    }

    pub(super) fn played() -> Option<Self> {
        PLAYED.try_get().ok().flatten()
    }
}

impl Language {
    /// Runs a view, whose every message is then in this language.
    pub fn speak<T>(self, view: impl FnOnce() -> T) -> T {
        SPOKEN.sync_scope(self, view)
    }

    /// Runs work that awaits, with every message in this language. The tasks that it spawns are not affected.
    pub async fn speak_throughout<T>(self, work: impl Future<Output = T>) -> T {
        SPOKEN.scope(self, work).await
    }

    pub fn spoken() -> Self {
        SPOKEN.try_get().unwrap_or_default()
    }

    /// A message, or one of its attributes, whose key is only known at run time.
    pub fn look_up(self, key: &str, attribute: Option<&str>) -> Option<String> {
        self.format(key, attribute, None).map(|text| plain(&text))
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

    /// This language's messages, parsed on first use. A language that nobody speaks is never parsed.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        BUNDLES[self.index()].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.tag().parse().expect("a locale is named by its tag")]);
            // Discord would show the marks that isolate a placeholder's direction, and count them.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| write_number(value)));
            bundle.set_transform(Some(mark_backticks));
            let played = || Game::played().map_or("", |it| it.system.into());
            bundle.add_function("SYSTEM", move |_, _| played().into()).expect("the bundle is empty");
            let resource = FluentResource::try_new(self.source().to_owned()).expect("a locale has no syntax error");
            bundle.add_resource(resource).expect("a locale has each key once");
            bundle
        })
    }
}

/// Runs a view about a campaign that plays this game.
pub fn playing<T>(game: Option<Game>, view: impl FnOnce() -> T) -> T {
    PLAYED.sync_scope(game, view)
}

/// One of a rulebook's names, in the language being spoken if the rulebook has it in that.
pub fn own_name(name: &str) -> String {
    match Game::played() {
        Some(game) => game.rulebook.translated(name, Language::spoken().tag()).to_owned(),
        None => name.to_owned(),
    }
}

/// The total XP of a new character, if the rulebook of the game that is being spoken of gives one.
pub fn own_starting_xp() -> Option<i64> {
    match Game::played()?.rulebook.start.xp? {
        StartingXp::Total(xp) => Some(xp),
        StartingXp::Level(_) => None,
    }
}

/// Whether the traits of a group are only had or not, in the game that is being spoken of.
pub fn shows_no_rating(group: &str) -> bool {
    Game::played().is_some_and(|game| game.rulebook.group(group).is_some_and(|group| group.top == Some(1)))
}

/// A currency's name, with its server emoji marked so that they show as such.
pub fn with_emoji(name: &str) -> String {
    static EMOJI: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("<a?:[0-9A-Za-z_]{2,32}:[0-9]{1,20}>").expect("the pattern is valid"));
    if name.contains('<') {
        EMOJI.replace_all(name, |found: &Captures| verbatim(&found[0])).into_owned()
    } else {
        name.to_owned()
    }
}

/// Marks a mention, an emoji or a link, so that it stays one when the text around it is escaped.
pub fn verbatim(markup: &str) -> String {
    let mut marked = String::new();
    for c in markup.chars() {
        if "<>@_:.".contains(c) {
            marked.push(VERBATIM);
        }
        marked.push(c);
    }
    marked
}

/// Takes the [`VERBATIM`] marks out of text that is about to be sent.
pub fn plain(text: &str) -> String {
    text.replace(VERBATIM, "")
}

/// Fills in a message in the language being spoken. What a language lacks is said in English.
pub(super) fn say(key: &str, arguments: &mut [(&str, Value)]) -> String {
    let taken = arguments.iter_mut().map(|(name, value)| (*name, std::mem::replace(value, Value::None)));
    let arguments = FluentArgs::from_iter(taken);
    let said =
        [Language::spoken(), Language::default()].into_iter().find_map(|it| it.format(key, None, Some(&arguments)));
    said.expect("a key is one of the English file's")
}

fn mark_backticks(text: &str) -> Cow<'_, str> {
    if text.contains('`') { text.replace('`', &format!("{VERBATIM}`")).into() } else { text.into() }
}
