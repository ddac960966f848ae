//! A tally line in plain text, with its working.

use rules::rolemaster::Worked;

use crate::discord::views::games::{self, DeedText};
use crate::discord::views::names::names;
use crate::record::{Cast, Deed};
use crate::text::t;

/// A line in words: `Bob · C critical on Orc: 15 × level 4 = 60 XP`. A working that depends on the other lines, or on a
/// setting, is left out unless it is given.
pub fn line(deed: &Deed, worked: Option<&Worked>, cast: &Cast) -> String {
    let DeedText { title, working, names_shown } = games::deed(deed, worked);
    let characters = deed.characters();
    let text = if characters.is_empty() {
        title
    } else {
        format!("{} · {title}", names(characters.into_iter().take(names_shown), cast))
    };
    match working {
        Some(explanation) => t!(explained, text, explanation),
        None => text,
    }
}
