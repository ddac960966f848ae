//! Characters, and what they are owed.

pub mod roster;
pub mod sheet;
pub mod steps;
