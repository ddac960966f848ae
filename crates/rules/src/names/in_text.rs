//! Finding a name within other text.

use std::ops::Range;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::{is_blank, plain_apostrophe};
use crate::scripts::name_edges;

/// One character of a text, in the form in which it is compared.
struct FoldedLetter {
    letter: char,
    /// The bytes of the character that it came from, which may have given several.
    source: Range<usize>,
}

/// Replaces a name wherever it stands between two [edges](name_edges), in any case or width.
///
/// ```
/// use guildscribe_rules::names::replace_name;
///
/// assert_eq!(replace_name("Январь: Ян спасён", "Ян", "…"), "Январь: … спасён");
/// assert_eq!(replace_name("Wolfの救出", "wolf", "…"), "…の救出");
/// ```
pub fn replace_name(text: &str, name: &str, replacement: &str) -> String {
    let wanted: Vec<char> = fold(name).iter().map(|it| it.letter).collect();
    let folded = fold(text);
    let edges = name_edges(text);
    let is_edge = |position: usize| match (folded[..position].last(), folded.get(position)) {
        (Some(before), Some(after)) if before.source == after.source => false,
        (Some(before), Some(after)) => {
            before.letter == ' ' || after.letter == ' ' || edges.binary_search(&after.source.start).is_ok()
        }
        _ => true,
    };
    let mut replaced = String::new();
    let mut copied = 0;
    let mut start = 0;
    while !wanted.is_empty() && start + wanted.len() <= folded.len() {
        let end = start + wanted.len();
        if folded[start..end].iter().map(|it| &it.letter).eq(&wanted) && is_edge(start) && is_edge(end) {
            replaced.push_str(&text[copied..folded[start].source.start]);
            replaced.push_str(replacement);
            copied = folded[end - 1].source.end;
            start = end;
        } else {
            start += 1;
        }
    }
    replaced + &text[copied..]
}

fn fold(text: &str) -> Vec<FoldedLetter> {
    let mut folded = Vec::new();
    for (start, typed) in text.char_indices() {
        let shown = if typed.is_whitespace() || typed == '\u{200b}' {
            ' '
        } else if is_blank(typed) {
            continue;
        } else {
            plain_apostrophe(typed)
        };
        let letters = shown.nfkd().default_case_fold().nfkd();
        folded.extend(letters.map(|letter| FoldedLetter { letter, source: start..start + typed.len_utf8() }));
    }
    folded
}
