//! Sword World's power roll, for damage and healing: 2d6 is read on the power table, and again after each critical.

mod grammar;
mod table;

pub use table::MAX_POWER;

use super::expression::{Expression, Operator, Rounding};
use super::{Dice, MAX_CRITICALS, Piece, Reading, Rolled, Verdict};

/// The total of double ones, which reads nothing and ends the rolling.
const LOWEST: i64 = 2;
const HIGHEST: i64 = 12;
/// The critical value that no total reaches.
const NO_CRITICALS: i64 = HIGHEST + 1;
const USUAL_CRITICAL: i64 = 10;

/// A power roll that is ready to be thrown. A part that was not typed is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Power {
    written: String,
    power: i64,
    bonus: Option<Vec<(Operator, Expression)>>,
    /// The critical value: `@9` or `[9]`.
    critical: Option<i64>,
    first_total: Option<FirstTotal>,
    /// What is added to every dice total: `#1`.
    every_total: Option<i64>,
    /// What each critical adds to the power: `r5`.
    power_per_critical: Option<i64>,
    /// What each critical adds to the result: `ad2`.
    bonus_per_critical: Option<i64>,
    /// The highest total that reads 0: `sz4`.
    zero_up_to: Option<i64>,
    second_die: Option<SecondDie>,
    scale: Option<Scale>,
    /// The term straight after `h`, `oh` or `db`.
    after_scale: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FirstTotal {
    /// The first total is this, whatever the dice: `$12`.
    Is(i64),
    /// This is added to the first total: `$+1`.
    Plus(i64),
    /// This is added to a first total of 10 or less: `$~+1`.
    PlusUpToTen(i64),
}

/// What stands in for throwing the second die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SecondDie {
    /// The second die shows the same as the first: `gf`.
    SameAsFirst,
    /// The second die always shows this face: `sf4`.
    Fixed(u32),
    /// The second die shows this face in the first roll only: `tf4`.
    FixedOnce(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    Half,
    OneAndAHalf,
    Double,
}

impl Power {
    pub fn roll(&self, modifier: i64, dice: &mut dyn Dice) -> Rolled {
        let mut readings = vec![self.reading(0, dice)];
        if readings[0].total == LOWEST {
            let working = vec![Piece::Number(0)];
            let verdict = Some(Verdict::AutomaticFailure);
            return Rolled { readings, working, verdict, ..Rolled::default() };
        }
        let on_a_critical = |readings: &[Reading]| readings.last().is_some_and(|last| last.total >= self.critical());
        while on_a_critical(&readings) && readings.len() <= MAX_CRITICALS {
            readings.push(self.reading(readings.len() as i64, dice));
        }
        let values: Vec<i64> = readings.iter().map(|reading| reading.value).collect();
        let mut working = Vec::new();
        let total = self.sum(&values).plus(modifier).roll(Rounding::Up, dice, &mut working);
        Rolled { cut_short: on_a_critical(&readings), readings, working, total, ..Rolled::default() }
    }

    /// The roll as it was typed, and the modifier. That comes after any halving, and so outside brackets.
    pub fn written_with(&self, modifier: i64) -> String {
        match (modifier, self.scale) {
            (0, _) => self.written.clone(),
            (_, None) => format!("{}{modifier:+}", self.written),
            (_, Some(_)) => format!("({}){modifier:+}", self.written),
        }
    }

    /// The total that makes a critical. A result that is halved, or half as much again, has no criticals unless a value
    /// is typed.
    fn critical(&self) -> i64 {
        let usual = match self.scale {
            Some(Scale::Half | Scale::OneAndAHalf) => NO_CRITICALS,
            Some(Scale::Double) | None => USUAL_CRITICAL,
        };
        self.critical.unwrap_or(usual).min(NO_CRITICALS)
    }

    /// Whether even the worst dice would be a critical. Double ones end any roll, but a fixed 2 rules them out.
    fn is_endless(&self) -> bool {
        let lowest = match self.second_die {
            Some(SecondDie::Fixed(face @ 2..)) => 1 + i64::from(face) + self.every_total.unwrap_or(0),
            _ => LOWEST,
        };
        self.critical() <= lowest.clamp(LOWEST, HIGHEST)
    }

    /// The roll that follows this many criticals.
    fn reading(&self, criticals: i64, dice: &mut dyn Dice) -> Reading {
        let is_first = criticals == 0;
        let first_die = dice.roll(6);
        let second_die = match self.second_die {
            Some(SecondDie::SameAsFirst) => first_die,
            Some(SecondDie::Fixed(face)) => face,
            Some(SecondDie::FixedOnce(face)) if is_first => face,
            _ => dice.roll(6),
        };
        let thrown = i64::from(first_die + second_die);
        let first_total = if is_first { self.first_total } else { None };
        let (base, plus) = match first_total {
            // A chat palette writes `$0` when the effect is off.
            Some(FirstTotal::Is(total @ 1..)) => (total, 0),
            Some(FirstTotal::Plus(plus)) => (thrown, plus),
            Some(FirstTotal::PlusUpToTen(plus)) if thrown <= 10 => (thrown, plus),
            _ => (thrown, 0),
        };
        // No plus rescues double ones.
        let total = if base <= LOWEST { base } else { base + plus + self.every_total.unwrap_or(0) };
        let total = total.clamp(LOWEST, HIGHEST);
        let power = (self.power + criticals * self.power_per_critical.unwrap_or(0)).clamp(0, MAX_POWER);
        let reads_nothing = total == LOWEST || Some(total) <= self.zero_up_to;
        let value = if reads_nothing { 0 } else { table::read(power, total) };
        Reading { faces: [first_die, second_die], total, power, value }
    }

    /// The result, from the one or more values that were read.
    fn sum(&self, values: &[i64]) -> Expression {
        use Expression::Number;
        let later = values[1..].iter().map(|&value| (Operator::Add, Number(value)));
        let sum = Number(values[0]).with_terms(later).with_terms(self.bonus.iter().flatten().cloned());
        let sum = sum.plus((values.len() as i64 - 1) * self.bonus_per_critical.unwrap_or(0));
        let steps: &[_] = match self.scale {
            None => return sum,
            Some(Scale::Half) => &[(Operator::Divide, Number(2))],
            Some(Scale::OneAndAHalf) => &[(Operator::Multiply, Number(3)), (Operator::Divide, Number(2))],
            Some(Scale::Double) => &[(Operator::Multiply, Number(2))],
        };
        let whole = if matches!(sum, Number(_)) { sum } else { Expression::Brackets(Box::new(sum)) };
        whole.with_terms(steps.iter().cloned()).plus(self.after_scale)
    }
}
