//! Where the words of a text begin and end, in scripts that have spaces and in those that have none.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script};
use icu_properties::{CodePointMapData, CodePointSetData};

/// How a letter or a digit joins its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    /// A word ends at a space or a mark, as in English and Russian.
    Spaced,
    /// A word ends where the katakana do.
    Katakana,
    /// Nothing shows where a word ends: Han, hiragana, Thai, Lao, Khmer, Myanmar and Tibetan.
    Unspaced(Script),
    /// There are spaces between words, but a name takes its endings without one.
    Hangul,
}

impl Letter {
    /// What kind of letter a character is, or `None` for anything but a letter or a digit. Unicode also calls fillers
    /// and boxed emoji alphabetic.
    pub fn of(c: char) -> Option<Self> {
        if c.is_ascii() {
            return if c.is_ascii_alphanumeric() { Some(Self::Spaced) } else { None };
        }
        if !c.is_alphanumeric() || belongs_to_the_last(c) || matches!(c, '\u{1f000}'..='\u{1faff}') {
            return None;
        }
        Some(match CodePointMapData::<Script>::new().get(c) {
            Script::Katakana => Self::Katakana,
            Script::Hangul => Self::Hangul,
            script @ (Script::Han
            | Script::Hiragana
            | Script::Thai
            | Script::Lao
            | Script::Khmer
            | Script::Myanmar
            | Script::Tibetan) => Self::Unspaced(script),
            _ if matches!(c, 'ー' | 'ｰ') => Self::Katakana,
            _ => Self::Spaced,
        })
    }

    /// Whether its script puts spaces between words.
    pub fn has_spaces(self) -> bool {
        matches!(self, Self::Spaced | Self::Hangul)
    }
}

/// The places in a text at which a name can begin or end, as byte offsets. The text's own ends are among them.
///
/// A name ends where its script does, or at a space or a mark. In a script that does not show where a name ends, it can
/// end anywhere.
///
/// ```
/// use guildscribe_rules::scripts::name_edges;
///
/// assert_eq!(name_edges("Mira bel"), [0, 4, 5, 8]);
/// assert_eq!(name_edges("セラ姫"), [0, 6, 9]);
/// ```
pub fn name_edges(text: &str) -> Vec<usize> {
    edges(text, |c| match Letter::of(c)? {
        Letter::Spaced => Some(CodePointMapData::<Script>::new().get(c)),
        Letter::Katakana => Some(Script::Katakana),
        Letter::Unspaced(_) | Letter::Hangul => None,
    })
}

/// The runs of letters in one script. In a script without spaces, a run may be several words.
///
/// ```
/// use guildscribe_rules::scripts::words;
///
/// assert_eq!(words("[Vale] Sera|セラ姫"), ["Vale", "Sera", "セラ", "姫"]);
/// ```
pub fn words(text: &str) -> Vec<&str> {
    let edges = edges(text, Letter::of);
    let runs = edges.windows(2).map(|ends| &text[ends[0]..ends[1]]);
    runs.filter(|run| run.starts_with(|c| Letter::of(c).is_some())).collect()
}

/// Every place but those between two characters of one kind.
fn edges<Kind: PartialEq>(text: &str, kind_of: impl Fn(char) -> Option<Kind>) -> Vec<usize> {
    let mut edges = Vec::new();
    let mut last = None;
    let mut follows_hiragana = false;
    for (offset, c) in text.char_indices() {
        if offset > 0 && belongs_to_the_last(c) {
            continue;
        }
        // Both kinds of kana have this long vowel.
        let c = if c == 'ー' && follows_hiragana { 'あ' } else { c };
        follows_hiragana = Letter::of(c) == Some(Letter::Unspaced(Script::Hiragana));
        let kind = kind_of(c);
        if kind.is_none() || kind != last {
            edges.push(offset);
        }
        last = kind;
    }
    edges.push(text.len());
    edges
}

/// Whether it is an accent, a vowel sign, a voicing mark or invisible, and so no character of its own.
fn belongs_to_the_last(c: char) -> bool {
    !c.is_ascii()
        && (matches!(c, 'ﾞ' | 'ﾟ')
            || GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(c))
            || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c))
}
