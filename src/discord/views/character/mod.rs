//! Characters, and what they are owed.

pub mod progress;
pub mod roster;
pub mod sheet;
pub mod steps;
