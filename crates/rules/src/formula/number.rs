//! An exact fraction.

use std::fmt;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::Failure;
use crate::Amount;
use crate::dice::Operator;

/// The most decimal places in a typed number.
const MAX_PLACES: usize = 9;
/// The bound on a numerator and a denominator. Below it, rounding and writing cannot overflow.
const MAX_PART: u128 = 10_u128.pow(33);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(Ratio<i128>);

impl Number {
    pub const ZERO: Self = Self(Ratio::new_raw(0, 1));

    pub fn hundredths(count: i64) -> Self {
        Self(Ratio::new(count.into(), 100))
    }

    /// Reads digits, with a sign and a decimal point if they have them.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, places) = text.split_once('.').unwrap_or((text, ""));
        if places.len() > MAX_PLACES || !places.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let digits: i128 = format!("{whole}{places}").parse().ok()?;
        Self::bounded(
            Some(digits)
                .filter(|it| it.unsigned_abs() < MAX_PART)
                .map(|it| Ratio::new(it, 10_i128.pow(places.len() as u32))),
        )
        .ok()
    }

    pub fn apply(self, operator: Operator, other: Self) -> Result<Self, Failure> {
        Self::bounded(match operator {
            Operator::Add => self.0.checked_add(&other.0),
            Operator::Subtract => self.0.checked_sub(&other.0),
            Operator::Multiply => self.0.checked_mul(&other.0),
            Operator::Divide if other == Self::ZERO => return Err(Failure::DividesByZero),
            Operator::Divide => self.0.checked_div(&other.0),
        })
    }

    pub fn floor(self) -> Self {
        Self(self.0.floor())
    }

    pub fn ceil(self) -> Self {
        Self(self.0.ceil())
    }

    /// The number, if it is whole.
    pub fn as_whole(self) -> Option<i64> {
        if self.0.is_integer() { self.0.to_integer().try_into().ok() } else { None }
    }

    /// The amount that it gains, to the hundredth or else to the unit. What is gained is rounded down, and so what is taken
    /// is rounded up. It fails past what one command may move.
    pub fn gained(self, has_fractions: bool) -> Result<Amount, Failure> {
        let exact = if has_fractions { self } else { self.floor() };
        let hundredths = (exact.0.numer() * 100).div_euclid(*exact.0.denom());
        if hundredths.abs() > 100 * i128::from(Amount::MOST_MOVED) {
            return Err(Failure::TooLarge);
        }
        Ok(Amount::from_hundredths(hundredths as i64))
    }

    /// The amount that it costs, which is rounded up.
    pub fn charged(self, has_fractions: bool) -> Result<Amount, Failure> {
        if self < Self::ZERO { Err(Failure::BelowZero) } else { Ok(-(-self).gained(has_fractions)?) }
    }

    fn bounded(result: Option<Ratio<i128>>) -> Result<Self, Failure> {
        let fits = |it: &Ratio<i128>| it.numer().unsigned_abs() < MAX_PART && it.denom().unsigned_abs() < MAX_PART;
        result.filter(fits).map(Self).ok_or(Failure::TooLarge)
    }
}

impl std::ops::Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self(Ratio::from_integer(whole.into()))
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        i64::from(whole).into()
    }
}

impl From<u32> for Number {
    fn from(whole: u32) -> Self {
        i64::from(whole).into()
    }
}

impl From<Amount> for Number {
    fn from(amount: Amount) -> Self {
        Self::hundredths(amount.hundredths())
    }
}

/// Writes it in decimals. Any number that was typed comes out whole, and any other is cut off.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numerator = self.0.numer().abs();
        let denominator = *self.0.denom();
        write!(f, "{}{}", if *self < Self::ZERO { "-" } else { "" }, numerator / denominator)?;
        let mut rest = numerator % denominator;
        for place in 0..MAX_PLACES {
            if rest == 0 {
                break;
            }
            write!(f, "{}{}", if place == 0 { "." } else { "" }, rest * 10 / denominator)?;
            rest = rest * 10 % denominator;
        }
        Ok(())
    }
}
