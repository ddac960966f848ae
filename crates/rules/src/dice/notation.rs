//! A whole roll as it is typed: the dice, a target and a comment.

use std::fmt;

use super::count::{self, Count};
use super::expression::{Expression, Rounding};
use super::grammar::Parser;
use super::handful::Handful;
use super::pool::Pool;
use super::power::Power;
use super::reader::{self, Reader, Result};
use super::spelling::respell;
use super::target::{Comparison, Target};
use super::{Dice, Doubles, MAX_DICE, MAX_LENGTH, MAX_REPEATS, NotationError, Piece, Rolled, Verdict, comment};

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
    times: u32,
    comment: Option<String>,
    /// Whether it is a check from a sheet, which is one even if nothing is added to the dice.
    is_from_a_sheet: bool,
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
    Count(Count),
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
    /// Reads a roll as it was typed. An empty text, or a `#` comment alone, is the system's own die. Power rolls are
    /// taken in any style.
    pub fn parse(typed: &str, style: Style) -> Result<Self> {
        if typed.chars().nth(MAX_LENGTH).is_some() {
            return Err(NotationError::TooLong);
        }
        let typed = typed.trim();
        let plain = reader::plain(typed);
        let mut reader = Reader::new(typed, &plain);
        let times = repeats(&mut reader)?;
        let start = reader;
        let secret = reader.take("s");
        match Self::read(reader, style, times) {
            Ok(_) if secret && !reader.rest.is_empty() => Err(NotationError::Secret),
            // The `s` began a word, as in `Stealth`.
            Ok(_) | Err(NotationError::Malformed(_)) if secret => Err(NotationError::Malformed(start.typed_rest())),
            read => read,
        }
    }

    fn read(start: Reader, style: Style, times: u32) -> Result<Self> {
        let (roll, rest) = Roll::read(start, style)?;
        let vocabulary = if matches!(roll, Roll::Power(_)) { &comment::POWER } else { &comment::SUM };
        let notation = Self { roll, style, times, comment: None, is_from_a_sheet: false };
        let comment = comment::read(rest, vocabulary).map_err(|why| notation.misspelt(rest).unwrap_or(why))?;
        if let Roll::Sum(sum, target) = &notation.roll {
            match sum.most_dice() {
                0 => return Err(NotationError::NoDice),
                1..=MAX_DICE => {}
                _ => return Err(NotationError::TooManyDice),
            }
            // Only the refusals matter here: a sum that could overflow, or divide by zero.
            sum.range(style.rounding())?;
            // `2d6@10` and `Bib[5]` are checks, and so take flat modifiers only.
            let written = start.plain_until(rest);
            if sum.plain_dice().is_none() && (written.contains('@') || written.contains("bib[")) {
                return Err(start.malformed());
            }
            if let Some(target) = *target {
                count::refuse_two_readings(sum, target)?;
            }
        }
        Ok(Self { comment, ..notation })
    }

    /// The refusal that says how to write what follows this roll, if we have a way.
    fn misspelt(&self, rest: Reader) -> Option<NotationError> {
        let word = comment::order_in(rest.rest).unwrap_or_else(|| comment::first_word(rest.rest));
        let word = word.trim_end_matches([',', '.', ':', ')', ']']);
        let is_advantage = comment::is_advantage(word);
        let mut spellings =
            if is_advantage { vec![format!("{self} {word}")] } else { respell(&self.to_string(), self.dice(), word) };
        spellings.retain(|spelling| is_a_whole_roll(spelling, self.style));
        if !spellings.is_empty() {
            return Some(NotationError::Misspelt { part: rest.typed_rest(), spellings });
        }
        if is_advantage { Some(NotationError::NoSingleD20(word.to_owned())) } else { None }
    }

    /// The dice of a sum, if it has just one handful.
    fn dice(&self) -> Option<Handful> {
        let Roll::Sum(mut sum, _) = self.roll.clone() else { return None };
        if let [only] = &sum.handfuls()[..] { Some(**only) } else { None }
    }

    /// A Sword World check: 2d6 and a number from the sheet.
    pub fn check(base: i32) -> Self {
        let sum = Expression::Dice(Pool::TWO_D6).plus(base.into());
        Self { roll: Roll::Sum(sum, None), style: Style::SwordWorld, times: 1, comment: None, is_from_a_sheet: true }
    }

    /// The same roll with `>=target` after it.
    pub fn with_target(self, target: i64) -> Result<Self> {
        let target = Target { comparison: Comparison::AtLeast, number: Some(target) };
        match self.roll {
            Roll::Sum(sum, None) => Ok(Self { roll: Roll::Sum(sum, Some(target)), ..self }),
            Roll::Sum(_, Some(_)) | Roll::Count(_) => Err(NotationError::TwoTargets),
            Roll::Power(_) => Err(NotationError::PowerWithTarget),
        }
    }

    /// How many times it is to be [rolled](Self::roll): 3 for `x3 2d6`.
    pub fn times(&self) -> u32 {
        self.times
    }

    /// The comment as it was typed, so it must be escaped.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// The roll, the modifier and the target, with every count and number of sides written out: `1d20`, `2d6+4>=9`. A
    /// power roll keeps its order as typed. It holds nothing that Markdown would change.
    pub fn written_with(&self, modifier: i32) -> String {
        let roll = match &self.roll {
            Roll::Sum(sum, None) => sum.clone().plus(modifier.into()).to_string(),
            Roll::Sum(sum, Some(target)) => format!("{}{target}", sum.clone().plus(modifier.into())),
            Roll::Power(power) => power.written_with(modifier.into()),
            Roll::Count(count) => count.written_with(modifier.into()),
        };
        if self.times == 1 { roll } else { format!("x{} {roll}", self.times) }
    }

    /// Throws the dice once, from left to right. The `modifier` is added last, and counts towards the verdict. It comes
    /// after a power roll's halving, and is not added to a power roll's automatic failure.
    pub fn roll(&self, modifier: i32, dice: &mut dyn Dice) -> Rolled {
        match &self.roll {
            Roll::Sum(sum, target) => self.roll_sum(&sum.clone().plus(modifier.into()), *target, dice),
            Roll::Power(power) => power.roll(modifier.into(), dice),
            Roll::Count(count) => count.roll(modifier.into(), dice),
        }
    }

    fn roll_sum(&self, sum: &Expression, target: Option<Target>, dice: &mut dyn Dice) -> Rolled {
        let mut working = Vec::new();
        let total = sum.roll(self.style.rounding(), dice, &mut working);
        let pool = sum.plain_dice();
        // A bare 2d6 is as likely to be for loot or for a table.
        let is_bare = sum.bare_dice().is_some() && target.is_none() && !self.is_from_a_sheet;
        let is_check = self.style == Style::SwordWorld && pool.is_some_and(Pool::is_check) && !is_bare;
        let thrown =
            working.iter().find_map(|piece| if let Piece::Dice(dice) = piece { Some(&dice[..]) } else { None });
        let thrown = thrown.unwrap_or_default();
        let doubles = if is_check { Doubles::of(thrown) } else { None };
        let could_be_super = is_check && thrown.len() > 2 && total >= SUPER_SUCCESS;
        let mut verdict = target.and_then(|target| match (doubles, target.judge(total)) {
            (Some(Doubles::Ones), _) => Some(Verdict::AutomaticFailure),
            (Some(Doubles::Sixes), _) => Some(Verdict::AutomaticSuccess),
            (None, Some(Verdict::Success)) if could_be_super => Some(Verdict::SuperSuccess),
            (None, verdict) => verdict,
        });
        if pool.is_some_and(|pool| pool.fails_specially(thrown)) {
            verdict = Some(Verdict::SpecialFailure);
        }
        let cut_short = pool.is_some_and(|pool| pool.rolls_again(thrown));
        Rolled { readings: Vec::new(), working, total, verdict, doubles, cut_short }
    }
}

impl Roll {
    /// The roll, and what follows it.
    fn read(start: Reader, style: Style) -> Result<(Self, Reader)> {
        let mut ahead = start;
        if ahead.take("gr") && !ahead.at_letter() {
            return Err(NotationError::Growth);
        }
        if let Some((power, rest)) = Power::read(start)? {
            return Ok((Self::Power(power), rest));
        }
        if let Some((count, rest)) = Count::read(start, style.rounding())? {
            return Ok((Self::Count(count), rest));
        }
        let mut parser = Parser::new(start, style.rounding());
        parser.take_advantage();
        let rest = parser.reader.past_spaces().rest;
        let is_bare = rest.is_empty() || rest.starts_with('#');
        let mut sum = if is_bare { Expression::Dice(style.own_die()) } else { parser.sum()? };
        let target = Target::read(&mut parser)?;
        parser.take_advantage();
        parser.apply_advantage(&mut sum)?;
        Ok((Self::Sum(sum, target), parser.reader))
    }
}

/// Takes BCDice's `x3`, `rep3` or `repeat3` and the space after it, and says how many rolls are wanted.
fn repeats(reader: &mut Reader) -> Result<u32> {
    let mut ahead = *reader;
    // A typed `×` is read as `*`.
    if ["x", "*", "repeat", "rep"].iter().any(|word| ahead.take(word))
        && let Some(times) = ahead.digits()
        && (ahead.at_space() || ahead.rest.is_empty())
    {
        if !(1..=MAX_REPEATS).contains(&times) {
            return Err(NotationError::BadRepeat(reader.typed_until(ahead)));
        }
        *reader = ahead.past_spaces();
        return Ok(times);
    }
    Ok(1)
}

/// Whether a spelling is a valid roll with nothing after it.
fn is_a_whole_roll(spelling: &str, style: Style) -> bool {
    let plain = reader::plain(spelling);
    let mut reader = Reader::new(spelling, &plain);
    // Anything after the roll is ruled out first, or it would be respelled in turn.
    repeats(&mut reader).is_ok()
        && Roll::read(reader, style).is_ok_and(|(_, rest)| rest.rest.is_empty())
        && Notation::parse(spelling, style).is_ok()
}

/// Writes the roll as [`Notation::written_with`] does, with no modifier.
impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written_with(0))
    }
}
