//! An exact amount of XP, money or anything else that is counted.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Number;

/// An amount, kept in hundredths so that no sum is ever rounded. In JSON it is the plain number: `300` or `12.5`.
///
/// Arithmetic saturates, far past any limit that the result is then checked against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(i64);

impl Amount {
    pub const ZERO: Self = Self(0);
    /// The most units that one command moves.
    pub const MOST_MOVED: i64 = 10_000_000;
    /// The most units in a balance. It is far beyond play, and far below where arithmetic overflows.
    pub const MOST: i64 = 1_000_000_000_000_000;
    /// The most units in a balance that has hundredths, up to which a JSON number holds them exactly.
    pub const MOST_WITH_FRACTIONS: i64 = 1_000_000_000_000;

    pub const fn whole(units: i64) -> Self {
        Self(units.saturating_mul(100))
    }

    pub const fn from_hundredths(hundredths: i64) -> Self {
        Self(hundredths)
    }

    /// The amount that a number stands for, or None if it has a third decimal place.
    pub fn from_decimal(number: f64) -> Option<Self> {
        let amount = Self((number * 100.0).round() as i64);
        if amount.to_f64() == number { Some(amount) } else { None }
    }

    pub const fn hundredths(self) -> i64 {
        self.0
    }

    /// The whole units, rounded down.
    pub const fn units(self) -> i64 {
        self.0.div_euclid(100)
    }

    pub const fn is_whole(self) -> bool {
        self.0 % 100 == 0
    }

    pub const fn is_positive(self) -> bool {
        self.0 > 0
    }

    pub const fn is_negative(self) -> bool {
        self.0 < 0
    }

    pub fn times(self, count: i64) -> Self {
        Self(self.0.saturating_mul(count))
    }

    /// The nearest float, which prints as the same digits for any amount within the limits.
    pub fn to_f64(self) -> f64 {
        if self.is_whole() { self.units() as f64 } else { self.0 as f64 / 100.0 }
    }
}

impl From<i64> for Amount {
    fn from(units: i64) -> Self {
        Self::whole(units)
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Writes it as a file has it: `1500` or `12.5`.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() { serializer.serialize_i64(self.units()) } else { serializer.serialize_f64(self.to_f64()) }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = Number::deserialize(deserializer)?;
        let amount = number.as_i64().map(Self::whole).or_else(|| Self::from_decimal(number.as_f64()?));
        amount.ok_or_else(|| D::Error::custom(format_args!("{number} is no amount with at most two decimal places")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_amount_up_to_the_limits_comes_back_from_json() {
        let top = Amount::whole(Amount::MOST_WITH_FRACTIONS).0;
        let amounts = (-300..3000).chain(top - 3000..=top).map(Amount).chain([Amount::whole(Amount::MOST - 1)]);
        for amount in amounts {
            assert_eq!(serde_json::from_str::<Amount>(&serde_json::to_string(&amount).unwrap()).unwrap(), amount);
        }
    }

    #[test]
    fn a_third_decimal_place_is_no_amount() {
        assert_eq!([0.1, 50.25, -0.07].map(Amount::from_decimal), [10, 5025, -7].map(|it| Some(Amount(it))));
        assert_eq!([0.001, 1.005, 9_999_999.999, f64::NAN, 1e300].map(Amount::from_decimal), [None; 5]);
    }
}
