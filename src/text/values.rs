//! What a placeholder can be filled with, and how numbers are written.

use fluent_bundle::FluentValue;
use itertools::Itertools;

use crate::record::{Amount, EntryNo};

pub type Value = FluentValue<'static>;

/// A value for a placeholder. A number also chooses between singular and plural, and a flag between `[true]` and
/// `*[false]`.
pub trait Argument {
    fn value(&self) -> Value;
}

/// A number grouped in thousands: `12,400`.
pub fn number(value: impl Argument) -> String {
    write_number(&value.value()).unwrap_or_default()
}

/// A value as a message would show it.
pub fn word(value: impl Argument) -> String {
    match value.value() {
        Value::String(text) => text.into_owned(),
        number => write_number(&number).unwrap_or_default(),
    }
}

/// A number with its sign: `+500` or `−20`.
pub fn signed(value: impl Argument) -> String {
    let number = number(value);
    if number.starts_with('−') { number } else { format!("+{number}") }
}

/// Writes a number grouped in thousands, with two decimal places unless it is whole. Every balance is small enough to
/// be exact.
pub(super) fn write_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let size = number.value.abs();
    let whole = (size as u64).to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",");
    let cents = if size.fract() == 0.0 { String::new() } else { format!(".{:02.0}", size.fract() * 100.0) };
    Some(format!("{}{whole}{cents}", if number.value < 0.0 { "−" } else { "" }))
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> Value {
                (*self as f64).into()
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! as_written {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> Value {
                self.to_string().into()
            }
        }
    )*};
}

as_written!(str, String, char, bool, EntryNo);

impl Argument for Amount {
    fn value(&self) -> Value {
        self.to_f64().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}

/// A count after a name, ` × 3`, or nothing for one.
pub fn times(count: u32) -> String {
    if count > 1 { format!(" × {count}") } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_thousands() {
        assert_eq!([0, 999, 1_000, -1_234_567].map(number), ["0", "999", "1,000", "−1,234,567"]);
    }
}
