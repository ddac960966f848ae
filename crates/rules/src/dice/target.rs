//! What a roll must reach, and whether it did.

use std::fmt;

use super::comment;
use super::grammar::Parser;
use super::reader::{Reader, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Success,
    Failure,
    /// A success of 41 or more on a check past level 15, `2d6@10`, that rolled again.
    SuperSuccess,
    /// Sword World's double sixes, whatever the total.
    AutomaticSuccess,
    /// Sword World's double ones, whatever the total.
    AutomaticFailure,
    /// The dice of `Bib[5]` came to its number, whatever the total.
    SpecialFailure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub comparison: Comparison,
    /// The number to compare with. It is `None` for `>=?`, where the GM keeps the number back.
    pub number: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Comparison {
    #[strum(to_string = ">=")]
    AtLeast,
    #[strum(to_string = "<=")]
    AtMost,
    #[strum(to_string = ">")]
    Above,
    #[strum(to_string = "<")]
    Below,
    #[strum(to_string = "=")]
    Equal,
}

impl Comparison {
    /// Takes the comparison that comes next.
    pub fn read(reader: &mut Reader) -> Option<Self> {
        use Comparison::*;
        #[rustfmt::skip]
        const COMPARISONS: &[(&str, Comparison)] = &[
            (">=", AtLeast), ("=>", AtLeast), ("≥", AtLeast), (">", Above),
            ("<=", AtMost),  ("=<", AtMost),  ("≤", AtMost),  ("<", Below),
            ("==", Equal),   ("=", Equal),
        ];
        if comment::is_mention(reader.past_spaces().rest) { None } else { reader.take_any(COMPARISONS) }
    }

    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::AtLeast => left >= right,
            Self::AtMost => left <= right,
            Self::Above => left > right,
            Self::Below => left < right,
            Self::Equal => left == right,
        }
    }
}

impl Target {
    pub fn read(parser: &mut Parser) -> Result<Option<Self>> {
        let Some(comparison) = Comparison::read(&mut parser.reader) else { return Ok(None) };
        let number = if parser.reader.take_spaced("?") { None } else { Some(parser.number(Parser::sum)?) };
        Ok(Some(Self { comparison, number }))
    }

    /// Whether a total succeeds, or `None` if the number is kept back.
    pub fn judge(self, total: i64) -> Option<Verdict> {
        match self.number {
            None => None,
            Some(_) if self.is_met_by(total) => Some(Verdict::Success),
            Some(_) => Some(Verdict::Failure),
        }
    }

    pub fn is_met_by(self, value: i64) -> bool {
        self.number.is_some_and(|number| self.comparison.holds(value, number))
    }

    /// Whether it is met from some number up.
    pub fn is_a_floor(self) -> bool {
        matches!(self.comparison, Comparison::AtLeast | Comparison::Above)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            Some(number) => write!(f, "{}{number}", self.comparison),
            None => write!(f, "{}?", self.comparison),
        }
    }
}
