//! Dice notation: dice and numbers, added or subtracted.
//!
//! The grammar is kept this small so that every roll is bounded before a die is thrown.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::Dice;

/// The most dice in one roll.
pub const MAX_DICE: u32 = 100;
/// The most sides on one die.
pub const MAX_SIDES: u32 = 1_000;
/// The most plain numbers in one roll, and the largest of them.
const MAX_NUMBERS: usize = 20;
const MAX_NUMBER: u32 = 1_000_000;

/// A roll as written, such as `2d6+4`, `d20`, `1d8+2d6-1`, `d%`, or Sword World's `2d` for two six-sided dice.
///
/// ```
/// use guildscribe_rules::dice::{Notation, Scripted};
///
/// let notation = Notation::parse("2D + 4").unwrap();
/// assert_eq!(notation.to_string(), "2d6+4");
/// assert_eq!(notation.roll(&mut Scripted::new([3, 5])).total, 12);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation(Vec<Part>);

/// Why a text cannot be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// Not notation, or with no dice in it, or with numbers beyond any game's needs.
    Malformed,
    TooManyDice,
    TooManySides,
}

/// How a [`Notation`] fell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub terms: Vec<Term>,
    pub total: i64,
}

/// One addend of a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub negative: bool,
    pub value: TermValue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TermValue {
    /// The faces, in the order thrown.
    Dice(Vec<u32>),
    Number(i64),
}

/// A [`Term`] before it is rolled: `count` dice, or with no `sides` the plain number `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Part {
    negative: bool,
    count: u32,
    sides: Option<u32>,
}

impl Notation {
    pub fn parse(text: &str) -> Result<Self, NotationError> {
        // A Japanese keyboard gives `−` or `ー` for the minus key.
        let text = text.nfkc().collect::<String>().to_lowercase().replace(['−', '–', 'ー'], "-");
        let text = text.trim();
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let signs = [text.starts_with('-')].into_iter().chain(unsigned.matches(['+', '-']).map(|sign| sign == "-"));
        let parts = signs.zip(unsigned.split(['+', '-'])).map(|(negative, part)| Part::parse(negative, part));
        let parts: Vec<Part> = parts.collect::<Option<_>>().ok_or(NotationError::Malformed)?;

        let (dice, numbers): (Vec<Part>, Vec<Part>) = parts.iter().partition(|part| part.sides.is_some());
        if dice.is_empty() || numbers.len() > MAX_NUMBERS || numbers.iter().any(|part| part.count > MAX_NUMBER) {
            return Err(NotationError::Malformed);
        }
        if dice.iter().map(|part| part.count).fold(0, u32::saturating_add) > MAX_DICE {
            return Err(NotationError::TooManyDice);
        }
        if dice.iter().any(|part| part.sides > Some(MAX_SIDES)) {
            return Err(NotationError::TooManySides);
        }
        Ok(Self(parts))
    }

    /// Throws the dice from left to right.
    pub fn roll(&self, dice: &mut dyn Dice) -> Rolled {
        let terms: Vec<Term> = self.0.iter().map(|part| part.roll(dice)).collect();
        Rolled { total: terms.iter().map(Term::sum).sum(), terms }
    }
}

/// The canonical form, with every count and every number of sides written out: `1d20`, `2d6+4`.
impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, part) in self.0.iter().enumerate() {
            let plus = if index == 0 { "" } else { "+" };
            write!(f, "{}{}", if part.negative { "-" } else { plus }, part.count)?;
            if let Some(sides) = part.sides {
                write!(f, "d{sides}")?;
            }
        }
        Ok(())
    }
}

impl Term {
    fn sum(&self) -> i64 {
        let size = match &self.value {
            TermValue::Dice(faces) => faces.iter().copied().map(i64::from).sum(),
            TermValue::Number(number) => *number,
        };
        if self.negative { -size } else { size }
    }
}

impl Part {
    fn parse(negative: bool, text: &str) -> Option<Self> {
        let Some((count, sides)) = text.split_once('d') else {
            return Some(Self { negative, count: number(text.trim())?, sides: None });
        };
        let (count, sides) = (count.trim(), sides.trim());
        let (count, sides) = match (count, sides) {
            (count, "") => (number(count)?, 6),
            ("", sides) => (1, faces(sides)?),
            (count, sides) => (number(count)?, faces(sides)?),
        };
        (count > 0 && sides > 0).then_some(Self { negative, count, sides: Some(sides) })
    }

    fn roll(self, dice: &mut dyn Dice) -> Term {
        let value = match self.sides {
            Some(sides) => TermValue::Dice((0..self.count).map(|_| dice.roll(sides)).collect()),
            None => TermValue::Number(self.count.into()),
        };
        Term { negative: self.negative, value }
    }
}

fn faces(text: &str) -> Option<u32> {
    if text == "%" { Some(100) } else { number(text) }
}

/// Digits alone. Too many of them saturate, so that the refusal names the limit that was passed.
fn number(text: &str) -> Option<u32> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(u32::MAX))
}
