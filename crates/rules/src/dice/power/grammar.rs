//! Reading a power roll as BCDice's users type it. The parts after the power come in any order, each kind once.

use super::{FirstTotal, MAX_POWER, Power, Scale, SecondDie, table};
use crate::dice::expression::Rounding;
use crate::dice::grammar::Parser;
use crate::dice::reader::{Reader, Result};
use crate::dice::target::Target;
use crate::dice::{MAX_CRITICALS, NotationError, comment};

const SCALES: &[(&str, Scale)] = &[("h", Scale::Half), ("oh", Scale::OneAndAHalf), ("db", Scale::Double)];

impl Power {
    /// The roll and what follows it, or None if this does not begin as a power roll.
    pub fn read(start: Reader) -> Result<Option<(Self, Reader)>> {
        let mut parser = Parser::new(start, Rounding::Up);
        let scale_before = parser.reader.take_any(SCALES);
        let at_power = parser.reader;
        if !take_before_number(&mut parser.reader, "k") {
            return Ok(None);
        }
        let mut roll = Self { power: parser.number(Parser::factor)?, ..Self::default() };
        if !(0..=MAX_POWER).contains(&roll.power) {
            return Err(NotationError::BadPower(at_power.typed_until(parser.reader)));
        }
        loop {
            let at_part = parser.reader;
            match roll.read_part(&mut parser)? {
                NextPart::None => break,
                // BCDice takes `hk10h`, though not `hk10oh`.
                NextPart::New if scale_before.zip(roll.scale).is_none_or(|(before, after)| before == after) => {}
                _ => return Err(NotationError::Twice(at_part.typed_until(parser.reader))),
            }
        }
        // What ran into a word from a `#` on was meant as a comment.
        let read = at_power.plain_until(parser.reader);
        if let Some((_, word)) = read.rsplit_once('#')
            && word.chars().all(|c| c.is_ascii_alphanumeric())
            && parser.reader.at_letter()
        {
            let mut at_hash = at_power;
            at_hash.rest = &at_power.rest[read.len() - word.len() - 1..];
            return Err(NotationError::CommentAsModifier(at_hash.typed_rest()));
        }
        if Target::read(&mut parser)?.is_some() {
            return Err(NotationError::PowerWithTarget);
        }
        parser.refuse_advantage()?;
        roll.scale = roll.scale.or(scale_before);
        if roll.is_endless() {
            return Err(NotationError::Endless);
        }
        // The least that a roll can read, and the most.
        for values in [&[0][..], &[table::read(MAX_POWER, 12); MAX_CRITICALS + 1]] {
            roll.sum(values).range(Rounding::Up)?;
        }
        roll.written = start.plain_until(parser.reader).replace(' ', "").replace('*', "×");
        Ok(Some((roll, parser.reader)))
    }

    fn read_part(&mut self, parser: &mut Parser) -> Result<NextPart> {
        let amount = |parser: &mut Parser| parser.number(Parser::factor);
        let face = |parser: &mut Parser| amount(parser).map(|face| face.clamp(1, 6) as u32);
        let reader = &mut parser.reader;
        Ok(if at_sign(*reader) {
            let at_bonus = *reader;
            let terms = parser.terms()?;
            if terms.iter().any(|(_, term)| term.most_dice() > 0) {
                return Err(NotationError::MisplacedDice(at_bonus.typed_until(parser.reader)));
            }
            fill(&mut self.bonus, terms)
        } else if take_before_number(reader, "@") {
            fill(&mut self.critical, amount(parser)?)
        } else if take_before_number(reader, "[") {
            let critical = parser.number(Parser::sum)?;
            parser.reader.expect("]")?;
            fill(&mut self.critical, critical)
        } else if take_before_number(reader, "$~") {
            fill(&mut self.first_total, FirstTotal::PlusUpToTen(amount(parser)?))
        } else if take_before_number(reader, "$") {
            let kind = if at_sign(*reader) { FirstTotal::Plus } else { FirstTotal::Is };
            fill(&mut self.first_total, kind(amount(parser)?))
        } else if take_before_number(reader, "#") {
            fill(&mut self.every_total, amount(parser)?)
        } else if take_before_number(reader, "r") {
            fill(&mut self.power_per_critical, amount(parser)?)
        } else if take_before_number(reader, "ad") {
            fill(&mut self.bonus_per_critical, amount(parser)?)
        } else if take_before_number(reader, "sz") {
            fill(&mut self.zero_up_to, amount(parser)?)
        } else if take_before_number(reader, "sf") {
            fill(&mut self.second_die, SecondDie::Fixed(face(parser)?))
        } else if take_before_number(reader, "tf") {
            fill(&mut self.second_die, SecondDie::FixedOnce(face(parser)?))
        } else if reader.take_spaced("gf") {
            fill(&mut self.second_die, SecondDie::SameAsFirst)
        } else if let Some(scale) = take_scale(reader) {
            if at_sign(*reader) {
                self.after_scale = amount(parser)?;
            }
            fill(&mut self.scale, scale)
        } else {
            NextPart::None
        })
    }
}

/// What the reading of one more part of a power roll found.
enum NextPart {
    None,
    New,
    /// A part of a kind that the roll has already.
    Repeated,
}

fn fill<T>(slot: &mut Option<T>, value: T) -> NextPart {
    if slot.replace(value).is_none() { NextPart::New } else { NextPart::Repeated }
}

fn at_sign(reader: Reader) -> bool {
    reader.past_spaces().rest.starts_with(['+', '-'])
}

/// Takes `sign` if a number follows, so that `[fire]` and `@everyone` are left for a comment. After `#` it must follow
/// directly: `# 2nd hit` is a comment.
fn take_before_number(reader: &mut Reader, sign: &str) -> bool {
    let mut ahead = *reader;
    let before_digits = |c| "+-(".contains(c) || c == ' ' && sign != "#";
    let found = ahead.take_spaced(sign)
        && ahead.rest.trim_start_matches(before_digits).starts_with(|c: char| c.is_ascii_digit());
    if found {
        *reader = ahead;
    }
    found
}

/// Takes `h`, `oh` or `db`, if that comes next. The `oh` of `k20 oh no` is left, to be refused as something that could
/// be a comment.
fn take_scale(reader: &mut Reader) -> Option<Scale> {
    let mut ahead = *reader;
    let scale = ahead.take_any(SCALES)?;
    if reader.at_space() && comment::follows_a_space(ahead) && ahead.past_spaces().at_letter() {
        return None;
    }
    *reader = ahead;
    Some(scale)
}
