//! How typed names are compared.

mod in_text;

use std::borrow::Cow;

use caseless::Caseless;
use deunicode::deunicode_char;
use icu_properties::props::{DefaultIgnorableCodePoint, Script};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

pub use in_text::replace_name;

/// How many names a "Did you mean" lists at most.
const MOST_NEAR_MISSES: usize = 3;
/// How many letters may be wrong in a near miss of the longest names.
const MOST_SLIPS: usize = 3;

/// The flags of England, Scotland and Wales: the only emoji that nothing but invisible characters tells apart.
const TAGGED_FLAGS: [(&str, &str); 3] = [
    ("🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}", "🏴gbeng"),
    ("🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}", "🏴gbsct"),
    ("🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}", "🏴gbwls"),
];

/// The form in which two names are equal if people would take them for the same: case, spacing, width, invisible
/// marks and the style of apostrophe make no difference. A name that shows nothing has an empty key.
///
/// ```
/// use guildscribe_rules::names::key;
///
/// assert_eq!(key("D’Arcy  the Bold"), key("ｄ'arcythe bold"));
/// assert_eq!(key("ｳｫﾙﾌ"), key("ウォルフ"));
/// assert_ne!(key("Rene"), key("René"));
/// ```
pub fn key(name: &str) -> String {
    if name.is_ascii() && !name.contains('`') {
        // This gives the same result many times sooner, as `cargo bench -- files` shows.
        return name.chars().filter(char::is_ascii_graphic).map(|c| c.to_ascii_lowercase()).collect();
    }
    let name = with_flags_spelled_out(name);
    // Blanks go first, or one could part a letter from its accent, and last, since normalizing makes more.
    let visible = name.chars().filter(|&c| !is_blank(c));
    visible.map(plain_apostrophe).nfkd().default_case_fold().nfkc().filter(|&c| !is_blank(c)).collect()
}

/// A [`key`] that is also blind to Latin accents and to the difference between hiragana and katakana. It is for
/// completion and suggestions only: names that share it can belong to different characters.
///
/// ```
/// use guildscribe_rules::names::search_key;
///
/// assert!(search_key("Éowyn").starts_with(&search_key("Eo")));
/// assert_eq!(search_key("うぉるふ"), search_key("ｳｫﾙﾌ"));
/// assert_ne!(search_key("かい"), search_key("ガイ"));
/// ```
pub fn search_key(name: &str) -> String {
    let key = key(name);
    if key.is_ascii() {
        return key;
    }
    let mut plain = String::with_capacity(key.len());
    for c in key.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')) {
        if CodePointMapData::<Script>::new().get(c) == Script::Latin
            && let Some(letters) = deunicode_char(c)
        {
            plain.push_str(&letters.to_ascii_lowercase());
        } else {
            plain.push(as_katakana(c));
        }
    }
    plain
}

/// The few candidates that `typed` could be a slip for, closest first.
///
/// ```
/// use guildscribe_rules::names::near_misses;
///
/// assert_eq!(near_misses("Wolff", ["Mira", "Wolf", "Odo"]), ["Wolf"]);
/// assert!(near_misses("Grom", ["Mira", "Wolf", "Odo"]).is_empty());
/// ```
pub fn near_misses<T: AsRef<str> + PartialEq>(typed: &str, candidates: impl IntoIterator<Item = T>) -> Vec<T> {
    closest(typed, candidates.into_iter().map(|name| (search_key(name.as_ref()), name)))
}

/// Finds the [`near_misses`] among things that may have several spellings, each given as its [`search_key`].
pub(crate) fn closest<T: PartialEq>(typed: &str, spellings: impl IntoIterator<Item = (String, T)>) -> Vec<T> {
    let typed = search_key(typed);
    let length = typed.chars().count();
    // A list for each number of slips puts them in order without a sort, which would be compiled again for each `T`.
    let mut by_slips: [Vec<T>; MOST_SLIPS + 1] = Default::default();
    for (name, thing) in spellings {
        if let Some(slips) = slips(&typed, length, &name) {
            by_slips[slips].push(thing);
        }
    }
    let mut things = Vec::new();
    for thing in by_slips.into_iter().flatten() {
        if things.len() < MOST_NEAR_MISSES && !things.contains(&thing) {
            things.push(thing);
        }
    }
    things
}

/// How many letters are wrong, missing, extra or swapped, unless too many for a name of that length.
fn slips(typed: &str, typed_length: usize, name: &str) -> Option<usize> {
    let length = name.chars().count();
    let most = match length.max(typed_length) {
        ..3 => 0,
        3..7 => 1,
        7..12 => 2,
        12.. => MOST_SLIPS,
    };
    // Lengths are compared first, so that a long text costs no more than reading it.
    if length.abs_diff(typed_length) > most {
        return None;
    }
    let slips = strsim::osa_distance(typed, name);
    if slips <= most { Some(slips) } else { None }
}

fn with_flags_spelled_out(name: &str) -> Cow<'_, str> {
    if !name.contains('🏴') {
        return name.into();
    }
    TAGGED_FLAGS.iter().fold(name.to_owned(), |name, (flag, spelled)| name.replace(flag, spelled)).into()
}

/// Turns a hiragana into its katakana, and leaves any other character alone. Unicode has the two in the same order.
fn as_katakana(c: char) -> char {
    const OFFSET: u32 = 'ァ' as u32 - 'ぁ' as u32;
    match c {
        'ぁ'..='ゖ' => char::from_u32(u32::from(c) + OFFSET).unwrap_or(c),
        _ => c,
    }
}

fn plain_apostrophe(c: char) -> char {
    if matches!(c, '’' | '‘' | 'ʼ' | '`' | '´' | '′' | '｀') { '\'' } else { c }
}

/// Whether a character leaves no mark. Unicode does not count the empty Braille cell among those.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || c == '\u{2800}'
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}
