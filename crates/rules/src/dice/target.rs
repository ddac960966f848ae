//! What a roll must reach, and whether it did.

use std::fmt;

use super::comment;
use super::grammar::Parser;
use super::reader::Result;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub comparison: Comparison,
    /// None for `>=?`, where the GM keeps the number back.
    pub number: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Comparison {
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

impl Target {
    pub fn read(parser: &mut Parser) -> Result<Option<Self>> {
        use Comparison::*;
        #[rustfmt::skip]
        const COMPARISONS: &[(&str, Comparison)] = &[
            (">=", AtLeast), ("=>", AtLeast), ("≥", AtLeast), (">", Above),
            ("<=", AtMost),  ("=<", AtMost),  ("≤", AtMost),  ("<", Below),
            ("==", Equal),   ("=", Equal),
        ];
        if comment::is_mention(parser.reader.past_spaces().rest) {
            return Ok(None);
        }
        let Some(comparison) = parser.reader.take_any(COMPARISONS) else { return Ok(None) };
        let number = if parser.reader.take_spaced("?") { None } else { Some(parser.number(Parser::sum)?) };
        Ok(Some(Self { comparison, number }))
    }

    pub fn judge(self, total: i64) -> Option<Verdict> {
        let number = self.number?;
        let met = match self.comparison {
            Comparison::AtLeast => total >= number,
            Comparison::AtMost => total <= number,
            Comparison::Above => total > number,
            Comparison::Below => total < number,
            Comparison::Equal => total == number,
        };
        Some(if met { Verdict::Success } else { Verdict::Failure })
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
