//! A whole roll as it is typed: the dice, a target and a comment.

use std::fmt;

use super::expression::{Expression, Rounding};
use super::grammar::Parser;
use super::pool::Pool;
use super::power::Power;
use super::reader::{self, Reader, Result};
use super::target::{Comparison, Target};
use super::{Dice, Doubles, MAX_DICE, MAX_LENGTH, NotationError, Piece, Rolled, Verdict, comment};

/// The least total of a super success.
const SUPER_SUCCESS: i64 = 41;

/// A roll that is ready to be thrown. `docs/dice.md` has the notation.
///
/// ```
/// use guildscribe_rules::dice::{Notation, Scripted, Style, Verdict};
///
/// let notation = Notation::parse("2D + 4 >= 9 climb", Style::SwordWorld).unwrap();
/// assert_eq!(notation.to_string(), "2d6+4>=9");
/// assert_eq!(notation.comment(), Some("climb"));
///
/// let rolled = notation.roll(0, &mut Scripted::new([3, 5]));
/// assert_eq!((rolled.total, rolled.verdict), (12, Some(Verdict::Success)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    roll: Roll,
    style: Style,
    comment: Option<String>,
}

/// A game system's way with dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Its own die is 2d6, division rounds up, and double ones and sixes settle a check.
    SwordWorld,
    /// Its own die is the open-ended d100, and division rounds down.
    Rolemaster,
    /// Its own die is the d20, and division rounds down.
    D20,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Roll {
    Sum(Expression, Option<Target>),
    Power(Power),
}

impl Style {
    fn own_die(self) -> Pool {
        match self {
            Self::SwordWorld => Pool::TWO_D6,
            Self::Rolemaster => Pool::OpenEnded,
            Self::D20 => Pool::all(1, 20),
        }
    }

    fn rounding(self) -> Rounding {
        if self == Self::SwordWorld { Rounding::Up } else { Rounding::Down }
    }
}

impl Notation {
    /// An empty text, or a `#` comment alone, is the system's own die. Power rolls are taken in any style.
    pub fn parse(typed: &str, style: Style) -> Result<Self> {
        if typed.chars().nth(MAX_LENGTH).is_some() {
            return Err(NotationError::TooLong);
        }
        let typed = typed.trim();
        let plain = reader::plain(typed);
        let mut reader = Reader::new(typed, &plain);
        let secret = reader.take("s");
        match Self::read(reader, style) {
            Ok(_) if secret && !reader.rest.is_empty() => Err(NotationError::Secret),
            // The `s` began a word, as in `Stealth`.
            Ok(_) | Err(NotationError::Malformed(_)) if secret => Err(NotationError::Malformed(typed.to_owned())),
            read => read,
        }
    }

    fn read(reader: Reader, style: Style) -> Result<Self> {
        let mut ahead = reader;
        if ahead.take("gr") && !ahead.at_letter() {
            return Err(NotationError::Growth);
        }
        if let Some((power, rest)) = Power::read(reader)? {
            return Ok(Self { roll: Roll::Power(power), style, comment: comment::read(rest, &comment::POWER)? });
        }
        let mut parser = Parser::new(reader, style.rounding());
        let bare = reader.rest.is_empty() || reader.rest.starts_with('#');
        let sum = if bare { Expression::Dice(style.own_die()) } else { parser.sum()? };
        let target = Target::read(&mut parser)?;
        let comment = comment::read(parser.reader, &comment::SUM)?;
        match sum.most_dice() {
            0 => return Err(NotationError::NoDice),
            1..=MAX_DICE => sum.range(style.rounding())?,
            _ => return Err(NotationError::TooManyDice),
        };
        // `2d6@10` is a check, and so takes flat modifiers only.
        if sum.plain_dice().is_none() && reader.plain_until(parser.reader).contains('@') {
            return Err(reader.malformed());
        }
        Ok(Self { roll: Roll::Sum(sum, target), style, comment })
    }

    /// A Sword World check: 2d6 and a number from the sheet.
    pub fn check(base: i32) -> Self {
        let sum = Expression::Dice(Pool::TWO_D6).plus(base.into());
        Self { roll: Roll::Sum(sum, None), style: Style::SwordWorld, comment: None }
    }

    /// The same roll with `>=target` after it.
    pub fn with_target(self, target: i64) -> Result<Self> {
        let target = Target { comparison: Comparison::AtLeast, number: Some(target) };
        match self.roll {
            Roll::Sum(sum, None) => Ok(Self { roll: Roll::Sum(sum, Some(target)), ..self }),
            Roll::Sum(_, Some(_)) => Err(NotationError::TwoTargets),
            Roll::Power(_) => Err(NotationError::PowerWithTarget),
        }
    }

    /// As it was typed, so it must be escaped.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// The roll, the modifier and the target, with every count and number of sides written out: `1d20`, `2d6+4>=9`. A
    /// power roll keeps its order as typed. It holds nothing that Markdown would change.
    pub fn written_with(&self, modifier: i32) -> String {
        match &self.roll {
            Roll::Sum(sum, None) => sum.clone().plus(modifier.into()).to_string(),
            Roll::Sum(sum, Some(target)) => format!("{}{target}", sum.clone().plus(modifier.into())),
            Roll::Power(power) => power.written_with(modifier.into()),
        }
    }

    /// Throws the dice from left to right. The `modifier` is added last, and counts towards the verdict. It comes
    /// after a power roll's halving, and is not added to a power roll's automatic failure.
    pub fn roll(&self, modifier: i32, dice: &mut dyn Dice) -> Rolled {
        match &self.roll {
            Roll::Sum(sum, target) => self.roll_sum(&sum.clone().plus(modifier.into()), *target, dice),
            Roll::Power(power) => power.roll(modifier.into(), dice),
        }
    }

    fn roll_sum(&self, sum: &Expression, target: Option<Target>, dice: &mut dyn Dice) -> Rolled {
        let mut working = Vec::new();
        let total = sum.roll(self.style.rounding(), dice, &mut working);
        let pool = sum.plain_dice();
        let is_check = self.style == Style::SwordWorld && pool.is_some_and(Pool::is_check);
        let thrown =
            working.iter().find_map(|piece| if let Piece::Dice(dice) = piece { Some(&dice[..]) } else { None });
        let thrown = thrown.unwrap_or_default();
        let doubles = Doubles::of(thrown).filter(|_| is_check);
        let could_be_super = is_check && thrown.len() > 2 && total >= SUPER_SUCCESS;
        let verdict = target.and_then(|target| match (doubles, target.judge(total)) {
            (Some(Doubles::Ones), _) => Some(Verdict::AutomaticFailure),
            (Some(Doubles::Sixes), _) => Some(Verdict::AutomaticSuccess),
            (None, Some(Verdict::Success)) if could_be_super => Some(Verdict::SuperSuccess),
            (None, verdict) => verdict,
        });
        let cut_short = pool.is_some_and(|pool| pool.rolls_again(thrown));
        Rolled { readings: Vec::new(), working, total, verdict, doubles, cut_short }
    }
}

/// [`Notation::written_with`] no modifier.
impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written_with(0))
    }
}
