//! Sword World in files: its part of the export, its columns in a roster, and ytsheet2's sheets.

pub(super) mod checks;
mod comparison;
pub(super) mod keys;
pub(super) mod misspellings;
mod notes;
pub(super) mod owed;
pub(super) mod recount;
pub(super) mod roster;
pub(super) mod sums;
#[cfg(test)]
mod tests;
pub(super) mod ytsheet;

pub use comparison::{Comparison, Difference, Objection};
pub use notes::{BadYtsheet, Extra, SwordWorldFlaw, YtsheetNote};
