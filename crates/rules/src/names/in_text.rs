//! Finding a name within other text.

use std::ops::Range;

use caseless::Caseless;
use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{is_blank, plain_apostrophe};

/// The scripts in which a word runs straight on into the next, or into its particle.
const UNSPACED: [Script; 8] = [
    Script::Han,
    Script::Hiragana,
    Script::Hangul,
    Script::Thai,
    Script::Lao,
    Script::Khmer,
    Script::Myanmar,
    Script::Tibetan,
];

/// One character of a text, in the form in which it is compared.
struct Letter {
    folded: char,
    kind: Kind,
    /// The bytes of the character that it came from, which may have given several letters.
    source: Range<usize>,
}

/// What the letters of one word have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Of(Script),
    Digit,
    /// A space, a punctuation mark or a symbol.
    Other,
}

/// Replaces a name wherever it is no part of a longer word, in any case or width.
///
/// A name ends where its script does, or at a space or a punctuation mark. In a script that does not show where words
/// end, it is replaced wherever it occurs.
///
/// ```
/// use guildscribe_rules::names::replace_name;
///
/// assert_eq!(replace_name("Январь: Ян спасён", "Ян", "…"), "Январь: … спасён");
/// assert_eq!(replace_name("Wolfの救出", "wolf", "…"), "…の救出");
/// ```
pub fn replace_name(text: &str, name: &str, replacement: &str) -> String {
    let wanted: Vec<char> = letters(name).iter().map(|letter| letter.folded).collect();
    let letters = letters(text);
    let mut replaced = String::new();
    let mut copied = 0;
    let mut start = 0;
    while !wanted.is_empty() && start + wanted.len() <= letters.len() {
        let end = start + wanted.len();
        let is_spelled = letters[start..end].iter().map(|letter| &letter.folded).eq(&wanted);
        if is_spelled && is_edge(&letters, start) && is_edge(&letters, end) {
            replaced.push_str(&text[copied..letters[start].source.start]);
            replaced.push_str(replacement);
            copied = letters[end - 1].source.end;
            start = end;
        } else {
            start += 1;
        }
    }
    replaced + &text[copied..]
}

/// Whether a word can end before the letter at this position.
fn is_edge(letters: &[Letter], position: usize) -> bool {
    let Some(before) = letters[..position].last() else { return true };
    let Some(after) = letters.get(position) else { return true };
    if before.source == after.source {
        return false;
    }
    match before.kind {
        Kind::Other => true,
        Kind::Of(script) if UNSPACED.contains(&script) => true,
        kind => kind != after.kind,
    }
}

fn letters(text: &str) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    for (start, typed) in text.char_indices() {
        let shown = match typed {
            _ if typed.is_whitespace() || typed == '\u{200b}' => ' ',
            _ if is_blank(typed) => continue,
            _ => plain_apostrophe(typed),
        };
        for folded in shown.nfkd().default_case_fold().nfkd() {
            let before = letters.last().map_or(Kind::Other, |letter| letter.kind);
            // A symbol such as ™ folds into letters, and is still no part of the word before it.
            let is_symbol = !shown.is_alphanumeric() && !is_combining_mark(shown);
            let kind = if is_symbol { Kind::Other } else { kind_of(folded, before) };
            letters.push(Letter { folded, kind, source: start..start + typed.len_utf8() });
        }
    }
    letters
}

fn kind_of(letter: char, before: Kind) -> Kind {
    match CodePointMapData::<Script>::new().get(letter) {
        _ if letter.is_ascii_digit() => Kind::Digit,
        _ if !letter.is_alphanumeric() && !is_combining_mark(letter) => Kind::Other,
        // The long vowel of both kinds of kana. After any other letter it is typed for a dash.
        _ if letter == 'ー' && !matches!(before, Kind::Of(Script::Hiragana | Script::Katakana)) => Kind::Other,
        // An accent, or another sign that several scripts share, belongs to the letter before it.
        Script::Inherited | Script::Common => before,
        script => Kind::Of(script),
    }
}
