//! What a formula can come to, and what it does once its dice are thrown.

use itertools::Itertools;

use super::term::{Function, Term};
use super::{Failure, Number, Scope, Variable};
use crate::dice::{Dice, MAX_DICE, MAX_SIDES, Operator};

type Range = [Number; 2];

impl Term {
    /// The least and the most that it can come to. Without dice, the two are its value.
    pub fn range(&self, scope: &Scope) -> Result<Range, Failure> {
        Ok(match self {
            Self::Number(number) => [*number; 2],
            Self::Variable(variable) => [scope.values[*variable as usize]; 2],
            Self::Held(name) => [(scope.held)(name); 2],
            Self::Row(table, key) => rows_between(scope, table, key.range(scope)?),
            Self::Dice(count, sides) => {
                let [least, most] = whole_between(count.range(scope)?, 0, MAX_DICE)?;
                let [_, sides] = whole_between(sides.range(scope)?, 1, MAX_SIDES)?;
                [least.into(), (most * sides).into()]
            }
            Self::Thrown(faces) => [faces.iter().sum::<u32>().into(); 2],
            Self::Negative(inner) => {
                let [least, most] = inner.range(scope)?;
                [-most, -least]
            }
            Self::Brackets(inner) => inner.range(scope)?,
            Self::Operation(left, operator, right) => combined(left.range(scope)?, *operator, right.range(scope)?)?,
            Self::Call(function, arguments) => {
                let mut range = arguments[0].range(scope)?;
                for argument in &arguments[1..] {
                    let other = argument.range(scope)?;
                    let pick = if *function == Function::Min { Number::min } else { Number::max };
                    range = [pick(range[0], other[0]), pick(range[1], other[1])];
                }
                match function {
                    Function::Floor => range.map(Number::floor),
                    Function::Ceil => range.map(Number::ceil),
                    Function::Min | Function::Max => range,
                }
            }
        })
    }

    /// The term with its dice thrown, and a number for each name but `count`.
    pub fn thrown(&self, scope: &Scope, dice: &mut dyn Dice) -> Result<Self, Failure> {
        self.with_faces(scope, dice)?.filled_in(scope, Some(Variable::Count))
    }

    /// The term with a number for each name but `kept`. A table stays only while its key is not known.
    pub fn filled_in(&self, scope: &Scope, kept: Option<Variable>) -> Result<Self, Failure> {
        let is_open = || self.has_dice() || kept.is_some_and(|kept| self.uses(kept));
        match self {
            Self::Variable(_) | Self::Held(_) | Self::Row(..) if !is_open() => Ok(Self::Number(self.range(scope)?[0])),
            _ => self.with_parts(&mut |part| part.filled_in(scope, kept)),
        }
    }

    /// The term itself if it has dice to show, and else its value.
    pub fn folded(self, scope: &Scope) -> Result<Self, Failure> {
        if self.has_dice() { Ok(self) } else { Ok(Self::Number(self.range(scope)?[0])) }
    }

    fn with_faces(&self, scope: &Scope, dice: &mut dyn Dice) -> Result<Self, Failure> {
        match self.with_parts(&mut |part| part.with_faces(scope, dice))? {
            Self::Dice(count, sides) => {
                let [count, _] = whole_between(count.range(scope)?, 0, MAX_DICE)?;
                let [sides, _] = whole_between(sides.range(scope)?, 1, MAX_SIDES)?;
                Ok(Self::Thrown((0..count).map(|_| dice.roll(sides)).collect()))
            }
            other => Ok(other),
        }
    }
}

/// The most dice that some terms throw together. It fails past the limit of one roll.
pub(super) fn most_dice(terms: &[&Term], scope: &Scope) -> Result<u32, Failure> {
    let mut most = 0;
    for term in terms.iter().filter(|term| term.has_dice()) {
        most += most_dice(&term.parts(), scope)?;
        if let Term::Dice(count, _) = term {
            most += whole_between(count.range(scope)?, 0, MAX_DICE)?[1];
        }
    }
    if most > MAX_DICE { Err(Failure::BadDice) } else { Ok(most) }
}

fn combined([a, b]: Range, operator: Operator, [c, d]: Range) -> Result<Range, Failure> {
    if operator == Operator::Divide && (c..=d).contains(&Number::ZERO) {
        return Err(Failure::DividesByZero);
    }
    if a == b && c == d {
        return Ok([a.apply(operator, c)?; 2]);
    }
    let mut ends = [a.apply(operator, c)?, a.apply(operator, d)?, b.apply(operator, c)?, b.apply(operator, d)?];
    ends.sort_unstable();
    Ok([ends[0], ends[3]])
}

/// The least and the most that a table gives for a range of keys.
fn rows_between(scope: &Scope, table: &str, [low, high]: Range) -> Range {
    let Some(rows) = scope.tables.get(table) else { return [Number::ZERO; 2] };
    let first = rows.range(..=low).next_back().map_or(Number::ZERO, |(_, &value)| value);
    let values = rows.range(low..=high).map(|(_, &value)| value).chain([first]);
    values.minmax().into_option().map_or([first; 2], |(least, most)| [least, most])
}

/// A range rounded down, if it then lies between two whole numbers.
fn whole_between(range: Range, least: u32, most: u32) -> Result<[u32; 2], Failure> {
    match range.map(|end| end.floor().as_whole()) {
        [Some(low), Some(high)] if low >= least.into() && high <= most.into() => Ok([low as u32, high as u32]),
        _ => Err(Failure::BadDice),
    }
}
