//! Telling a comment from a slip in the roll. After `#` anything is a comment. After a mere space, what looks like more
//! of the roll is refused: taking it for a comment would give a wrong total that looks right.

use super::NotationError;
use super::grammar::ADVANTAGES;
use super::reader::{Reader, Result};

/// What one kind of roll is written with, besides numbers and [`PUNCTUATION`].
pub(super) struct Vocabulary {
    /// The signs that join a number to the roll.
    pub signs: &'static str,
    /// The letters that its notation uses. Of two that begin alike, the longer is first.
    pub letters: &'static [&'static str],
}

pub(super) const SUM: Vocabulary =
    Vocabulary { signs: "+-*/<>=≥≤≠", letters: &["dh", "dl", "d", "kh", "kl", "k", "oe", "x"] };

pub(super) const POWER: Vocabulary = Vocabulary {
    signs: "+-*/<>=≥≤≠@$#",
    letters: &["ad", "db", "d", "gf", "h", "k", "oh", "r", "sf", "sz", "tf", "x"],
};

const PUNCTUATION: &str = "+-*/<>=≥≤≠()[]@$~%?!.,^";

/// Reads all that follows a roll.
pub(super) fn read(mut reader: Reader, vocabulary: &Vocabulary) -> Result<Option<String>> {
    if follows_a_space(reader) {
        let text = reader.rest.trim_start();
        if vocabulary.could_continue_the_roll(text) || starts_as_other_bots_do(text) || order_in(text).is_some() {
            return Err(NotationError::Ambiguous(reader.typed_rest()));
        }
    } else if !reader.take_spaced("#") && !reader.rest.is_empty() {
        return Err(reader.malformed());
    }
    let comment = reader.typed_rest();
    Ok(if comment.is_empty() { None } else { Some(comment) })
}

/// Whether a comment without a `#` comes next.
pub(super) fn follows_a_space(reader: Reader) -> bool {
    reader.at_space() && !reader.past_spaces().rest.starts_with('#')
}

/// Whether this is how Discord sends a user, a channel or a server's emoji, whose `<` compares nothing.
pub(super) fn is_mention(text: &str) -> bool {
    ["<@", "<#", "<:", "<a:"].iter().any(|start| text.starts_with(start))
}

/// The first word, however far into a comment, that says what to do with the dice: the `adv` of `Stealth with adv`.
pub(super) fn order_in(comment: &str) -> Option<&str> {
    let is_order = |word: &&str| {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_suffix = letters != *word && ["kh", "kl", "dh", "dl", "ro"].contains(&letters);
        is_suffix || is_advantage(word)
    };
    let before_any_hash = comment.split("# ").next().unwrap_or(comment);
    let mut words = before_any_hash.split(|c: char| !c.is_alphanumeric() && !"'-#".contains(c));
    words.find(is_order)
}

pub(super) fn is_advantage(word: &str) -> bool {
    ADVANTAGES.iter().any(|(known, _)| *known == word)
}

/// Whether a text begins with another bot's notation, whose users would think that they had been obeyed: a sign such
/// as `!` or `%`, a word such as `e6` or `t7`, or `drop lowest`.
fn starts_as_other_bots_do(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let is_spelled_out = match (words.next(), words.next()) {
        (Some("drop" | "keep"), Some("lowest" | "highest")) => true,
        (Some("reroll" | "mod"), Some(next)) => next.starts_with(|c: char| c.is_ascii_digit()),
        (Some("e" | "ie" | "ro" | "rr"), next) => next.is_none_or(|it| it.starts_with(|c: char| c.is_ascii_digit())),
        _ => false,
    };
    is_spelled_out || text.starts_with(['!', '%', '^']) || is_letters_and_a_number(first_word(text))
}

/// Whether a word is one to three letters and a number, or several such in a row: `e6`, `cs>5`, `e6k3`.
fn is_letters_and_a_number(word: &str) -> bool {
    let after_letters = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let number = after_letters.trim_start_matches(['<', '>', '=']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let begins_so = (1..=3).contains(&(word.len() - after_letters.len())) && rest.len() < number.len();
    begins_so && (!rest.starts_with(char::is_alphabetic) || is_letters_and_a_number(rest))
}

impl Vocabulary {
    fn could_continue_the_roll(&self, text: &str) -> bool {
        let starts_as_a_roll = text.starts_with(|c| SUM.signs.contains(c)) || self.is_notation(first_word(text));
        starts_as_a_roll && !is_mention(text) || self.joins_a_number(without_a_final_plus(text))
    }

    /// Whether a sign in the text joins a number to the roll, as in `1d8 slashing + 2d6 fire`. The sign in `room 3-4`
    /// or `attack 1/2` joins nothing to the roll.
    fn joins_a_number(&self, text: &str) -> bool {
        let text = text.split("# ").next().unwrap_or(text);
        text.match_indices(|c| self.signs.contains(c)).any(|(at, sign)| {
            let before = &text[..at];
            let after = &text[at + sign.len()..];
            let is_digit = |c: char| c.is_ascii_digit();
            let within_a_number = "-/".contains(sign) && before.ends_with(is_digit) && after.starts_with(is_digit);
            let within_a_mention = text[..at + sign.len()]
                .rfind('<')
                .is_some_and(|open| is_mention(&text[open..]) && !before[open..].contains('>'));
            let word = first_word(after);
            let is_number = word.starts_with(is_digit) && self.is_notation(word) || starts_with_dice(word);
            is_number && !within_a_number && !within_a_mention
        })
    }

    /// Whether a word is dice, or is made of nothing but notation: `4`, `d4` and `x2`, but not `2nd` or `...`.
    fn is_notation(&self, word: &str) -> bool {
        let is_sign = |c: char| c.is_ascii_digit() || PUNCTUATION.contains(c);
        let mut rest = word.trim_start_matches(is_sign);
        while let Some(after) = self.letters.iter().find_map(|letters| rest.strip_prefix(letters)) {
            rest = after.trim_start_matches(is_sign);
        }
        rest.is_empty() && word.contains(char::is_alphanumeric) || starts_with_dice(word)
    }
}

/// A comment without the plus that ends an item's name, as in `Longsword+1`. It must touch both the name and its number.
fn without_a_final_plus(text: &str) -> &str {
    let Some((name, number)) = text.rsplit_once('+') else { return text };
    let ends_a_name = name.ends_with(|c: char| c.is_alphabetic() || ")]〉》」』】".contains(c));
    if ends_a_name && number.chars().all(|c| c.is_ascii_digit()) { name } else { text }
}

/// The first word of a text. Brackets are looked into, and end a word: the `2` of `(2)` and of `2[bless]`.
pub(super) fn first_word(text: &str) -> &str {
    text.split([' ', '(', '[', '#']).find(|word| !word.is_empty()).unwrap_or_default()
}

fn starts_with_dice(word: &str) -> bool {
    let sides = word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('d');
    sides.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit() || c == '%'))
}
