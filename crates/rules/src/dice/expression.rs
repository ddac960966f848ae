//! The arithmetic of a roll.

use std::fmt;

use super::handful::Handful;
use super::pool::Pool;
use super::reader::Result;
use super::{Dice, MAX_NUMBER, NotationError, Piece};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Expression {
    Number(i64),
    Dice(Pool),
    Negative(Box<Self>),
    Brackets(Box<Self>),
    Operation(Box<Self>, Operator, Box<Self>),
}

/// A step of arithmetic. It is shown as `+`, `-`, `×` and `÷`, since two `*` in a message would be Markdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Operator {
    #[strum(to_string = "+")]
    Add,
    #[strum(to_string = "-")]
    Subtract,
    #[strum(to_string = "×")]
    Multiply,
    #[strum(to_string = "÷")]
    Divide,
}

/// Which way each division goes, below zero too: −3½ is −4 down, and −3 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rounding {
    Down,
    Up,
}

impl Operator {
    pub(crate) const SIGNS: &[(&str, Self)] = &[("+", Self::Add), ("-", Self::Subtract)];
    pub(crate) const TIMES: &[(&str, Self)] = &[("*", Self::Multiply), ("/", Self::Divide)];

    fn apply(self, left: i64, right: i64, rounding: Rounding) -> i64 {
        let down = |left: i64| (left * right.signum()).div_euclid(right.abs());
        match (self, rounding) {
            (Self::Add, _) => left + right,
            (Self::Subtract, _) => left - right,
            (Self::Multiply, _) => left * right,
            (Self::Divide, Rounding::Down) => down(left),
            (Self::Divide, Rounding::Up) => -down(-left),
        }
    }
}

impl Expression {
    /// Joins `self` and `right` with the operator, where `+ -1` becomes `- 1`.
    pub fn join(self, operator: Operator, right: Self) -> Self {
        let (operator, right) = match (operator, right) {
            (Operator::Add, Self::Negative(right)) => (Operator::Subtract, right),
            (Operator::Subtract, Self::Negative(right)) => (Operator::Add, right),
            (operator, right) => (operator, Box::new(right)),
        };
        Self::Operation(Box::new(self), operator, right)
    }

    pub fn with_terms(self, terms: impl IntoIterator<Item = (Operator, Self)>) -> Self {
        terms.into_iter().fold(self, |sum, (operator, term)| sum.join(operator, term))
    }

    /// Adds a number. Adding nothing leaves no `+ 0` in the working.
    pub fn plus(self, number: i64) -> Self {
        match number {
            0 => self,
            1.. => self.join(Operator::Add, Self::Number(number)),
            _ => self.join(Operator::Subtract, Self::Number(-number)),
        }
    }

    /// The least and the most that it can come to. Once this has passed, no roll overflows or divides by zero.
    pub fn range(&self, rounding: Rounding) -> Result<[i64; 2]> {
        let [least, most] = match self {
            Self::Number(number) => [*number; 2],
            Self::Dice(pool) => pool.range(),
            Self::Negative(inner) => inner.range(rounding).map(|[least, most]| [-most, -least])?,
            Self::Brackets(inner) => inner.range(rounding)?,
            Self::Operation(left, operator, right) => {
                let [a, b] = left.range(rounding)?;
                let [c, d] = right.range(rounding)?;
                if *operator == Operator::Divide && (c..=d).contains(&0) {
                    return Err(NotationError::DividesByZero);
                }
                let mut ends = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| operator.apply(x, y, rounding));
                ends.sort_unstable();
                [ends[0], ends[3]]
            }
        };
        if least < -MAX_NUMBER || most > MAX_NUMBER { Err(NotationError::TooLarge) } else { Ok([least, most]) }
    }

    /// The most dice that it can throw.
    pub fn most_dice(&self) -> u32 {
        match self {
            Self::Number(_) => 0,
            Self::Dice(pool) => pool.most_dice(),
            Self::Negative(inner) | Self::Brackets(inner) => inner.most_dice(),
            Self::Operation(left, _, right) => left.most_dice() + right.most_dice(),
        }
    }

    /// The sum's only dice, if all else in it is a flat modifier.
    pub fn plain_dice(&self) -> Option<Pool> {
        match self {
            Self::Dice(pool) => Some(*pool),
            Self::Brackets(inner) => inner.plain_dice(),
            Self::Operation(left, Operator::Add | Operator::Subtract, right) if right.most_dice() == 0 => {
                left.plain_dice()
            }
            Self::Operation(left, Operator::Add, right) if left.most_dice() == 0 => right.plain_dice(),
            _ => None,
        }
    }

    /// The sum's dice, if it is one handful and nothing else.
    pub fn bare_dice(&self) -> Option<Handful> {
        if let Self::Dice(Pool::Dice(handful)) = self { Some(*handful) } else { None }
    }

    /// Each handful of dice, from left to right.
    pub fn handfuls(&mut self) -> Vec<&mut Handful> {
        match self {
            Self::Dice(Pool::Dice(handful)) => vec![handful],
            Self::Number(_) | Self::Dice(_) => Vec::new(),
            Self::Negative(inner) | Self::Brackets(inner) => inner.handfuls(),
            Self::Operation(left, _, right) => left.handfuls().into_iter().chain(right.handfuls()).collect(),
        }
    }

    /// Throws the dice from left to right, and writes each step to `working`.
    pub fn roll(&self, rounding: Rounding, dice: &mut dyn Dice, working: &mut Vec<Piece>) -> i64 {
        match self {
            Self::Number(number) => {
                working.push(Piece::Number(*number));
                *number
            }
            Self::Dice(pool) => {
                let (piece, value) = pool.roll(dice);
                working.push(piece);
                value
            }
            Self::Negative(inner) => {
                working.push(Piece::Negative);
                -inner.roll(rounding, dice, working)
            }
            Self::Brackets(inner) => {
                working.push(Piece::Open);
                let value = inner.roll(rounding, dice, working);
                working.push(Piece::Close);
                value
            }
            Self::Operation(left, operator, right) => {
                let left = left.roll(rounding, dice, working);
                working.push(Piece::Operator(*operator));
                operator.apply(left, right.roll(rounding, dice, working), rounding)
            }
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Dice(pool) => write!(f, "{pool}"),
            Self::Negative(inner) => write!(f, "-{inner}"),
            Self::Brackets(inner) => write!(f, "({inner})"),
            Self::Operation(left, operator, right) => write!(f, "{left}{operator}{right}"),
        }
    }
}
