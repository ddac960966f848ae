//! Autocomplete. Each function is named in the options that use it.
//!
//! Discord sometimes sends a suggestion's label in place of its value. So a label is a name that its command reads,
//! perhaps with a [`GLOSS`](crate::words::GLOSS) after it, and that of an integer option is the bare number.

mod characters;
mod items;
mod record;
mod traits;

pub use characters::*;
pub use items::*;
pub use record::*;
use rules::names::search_key;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::call::Context;
use crate::actions::suggestions::MOST;
use crate::actions::{Result, Who};
use crate::record::EntryNo;
use crate::text::plain;
use crate::words::{GLOSS, length, shorten};

pub use traits::*;

pub(super) type Suggestions = CreateAutocompleteResponse;

/// The longest label or value that Discord takes.
const LONGEST: usize = 100;

pub(super) struct Suggestion {
    /// What the thing is called in the reader's language.
    name: String,
    value: String,
    gloss: Option<String>,
}

impl Suggestion {
    pub(super) fn new(name: String, value: impl Into<String>) -> Self {
        Self { name, value: value.into(), gloss: None }
    }

    pub(super) fn as_it_is(value: impl Into<String>) -> Self {
        let value = value.into();
        Self::new(value.clone(), value)
    }

    fn glossed(self, gloss: impl Into<Option<String>>) -> Self {
        Self { gloss: gloss.into().filter(|it| !it.is_empty()), ..self }
    }

    /// The name and the gloss, as Discord shows them. Only the gloss is ever shortened.
    fn label(&self) -> String {
        let name = plain(&self.name);
        let room = LONGEST.saturating_sub(length(&name) + length(GLOSS));
        match &self.gloss {
            Some(gloss) if room > 1 => {
                format!("{name}{GLOSS}{}", shorten(&plain(gloss).replace(GLOSS, ", "), room))
            }
            _ if length(&name) <= LONGEST => name,
            _ => self.value.clone(),
        }
    }
}

/// The value of another option, if it has been filled in.
pub(super) fn given(context: Context<'_>, name: &str) -> Option<String> {
    context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(value) if option.name == name => Some(value.to_owned()),
        _ => None,
    })
}

pub(super) fn character(context: Context<'_>) -> Who {
    given(context, "character").into()
}

/// The things whose name or value holds what was typed, those that begin with it first. A refusal or an error offers
/// nothing. `gloss` is asked only for those that are shown.
pub(super) fn matching<T>(
    context: Context<'_>,
    typed: &str,
    found: Result<impl IntoIterator<Item = T>>,
    named: impl Fn(&T) -> Suggestion,
    gloss: impl Fn(&T) -> Option<String>,
) -> Suggestions {
    context.data().for_reader(|| {
        let typed = search_key(typed);
        let mut first = Vec::new();
        let mut later = Vec::new();
        for thing in context.data().optional(found).into_iter().flatten() {
            let suggestion = named(&thing);
            let mut place = Some(0);
            if !typed.is_empty() {
                place = search_key(&suggestion.value).find(&typed);
                if suggestion.name != suggestion.value {
                    let in_name = search_key(&suggestion.name).find(&typed);
                    place = [place, in_name].into_iter().flatten().min();
                }
            }
            match place {
                Some(0) => first.push((suggestion, thing)),
                Some(_) => later.push((suggestion, thing)),
                None => {}
            }
            if first.len() == MOST {
                break;
            }
        }
        offer(first.into_iter().chain(later).map(|(suggestion, thing)| suggestion.glossed(gloss(&thing))))
    })
}

fn offer(suggestions: impl IntoIterator<Item = Suggestion>) -> Suggestions {
    let fitting = suggestions.into_iter().filter(|it| it.value.chars().count() <= LONGEST).take(MOST);
    Suggestions::new().set_choices(fitting.map(|it| AutocompleteChoice::new(it.label(), it.value)).collect())
}

fn numbers(context: Context<'_>, typed: &str, found: Result<Vec<EntryNo>>) -> Suggestions {
    let typed = typed.trim().trim_start_matches('#');
    let found = context.data().optional(found).unwrap_or_default();
    let fitting = found.into_iter().filter(|number| number.0.to_string().starts_with(typed)).take(MOST);
    Suggestions::new()
        .set_choices(fitting.map(|number| AutocompleteChoice::new(number.0.to_string(), number.0)).collect())
}
