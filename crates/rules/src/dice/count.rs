//! BCDice's count of the dice that meet a target: `6b10>=6`, `2b6+3b8>=5`.

use super::expression::{Expression, Operator, Rounding};
use super::grammar::{Parser, checked_dice};
use super::handful::Handful;
use super::reader::{Reader, Result};
use super::target::Target;
use super::{Dice, MAX_DICE, NotationError, Piece, Rolled};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Count {
    handfuls: Vec<Handful>,
    target: Target,
}

impl Count {
    /// The roll and what follows it, or None if this does not begin as a count.
    pub fn read(start: Reader, rounding: Rounding) -> Result<Option<(Self, Reader)>> {
        let mut parser = Parser::new(start, rounding);
        let Some(first) = handful(&mut parser.reader)? else { return Ok(None) };
        let mut handfuls = vec![first];
        while parser.reader.take_spaced("+") {
            let next = handful(&mut parser.reader)?;
            handfuls.push(next.ok_or_else(|| NotationError::BadCount(start.typed_rest()))?);
        }
        if handfuls.iter().map(|handful| handful.count).sum::<u32>() > MAX_DICE {
            return Err(NotationError::TooManyDice);
        }
        let target = Target::read(&mut parser)?.filter(|target| target.number.is_some());
        let target = target.ok_or_else(|| NotationError::BadCount(start.typed_rest()))?;
        parser.refuse_advantage()?;
        Ok(Some((Self { handfuls, target }, parser.reader)))
    }

    /// Throws the dice, and counts those that meet the target. The modifier is added to the count.
    pub fn roll(&self, modifier: i64, dice: &mut dyn Dice) -> Rolled {
        let mut thrown: Vec<_> = self.handfuls.iter().flat_map(|handful| handful.roll(dice)).collect();
        for die in &mut thrown {
            die.kept = self.target.is_met_by(die.face.into());
        }
        let met = thrown.iter().filter(|die| die.kept).count() as i64;
        let mut working = vec![Piece::Counted(thrown)];
        if modifier != 0 {
            let operator = if modifier > 0 { Operator::Add } else { Operator::Subtract };
            working.extend([Piece::Operator(operator), Piece::Number(modifier.abs())]);
        }
        Rolled { working, total: met + modifier, ..Rolled::default() }
    }

    pub fn written_with(&self, modifier: i64) -> String {
        let dice: Vec<String> = self.handfuls.iter().map(|it| format!("{}b{}", it.count, it.sides)).collect();
        let written = format!("{}{}", dice.join("+"), self.target);
        if modifier == 0 { written } else { format!("({written}){modifier:+}") }
    }
}

/// Takes `6b10`, if that comes next.
fn handful(reader: &mut Reader) -> Result<Option<Handful>> {
    let start = reader.past_spaces();
    let mut ahead = start;
    if let Some(count) = ahead.digits()
        && ahead.take("b")
        && let Some(sides) = ahead.digits()
    {
        *reader = ahead;
        return checked_dice(count, sides, start).map(Some);
    }
    Ok(None)
}

/// Refuses a target that other bots would hold against each die: that of `6d10>=6`, or of `3d6!>4`.
pub(super) fn refuse_two_readings(sum: &Expression, target: Target) -> Result<()> {
    let Some(dice) = sum.bare_dice().filter(|dice| dice.selection.is_none()) else { return Ok(()) };
    let is_a_face = target.number.is_some_and(|number| number <= dice.sides.into());
    let could_count = dice.count >= 3 && target.is_a_floor();
    if !is_a_face || !(could_count || dice.explodes) {
        return Ok(());
    }
    let count = if dice.is_plain() { Some(Count { handfuls: vec![dice], target }.written_with(0)) } else { None };
    Err(NotationError::EachDieOrTotal { count, total: format!("{dice}+0{target}") })
}
