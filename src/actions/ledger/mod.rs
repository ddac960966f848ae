//! The only way to write: a draft, its entry, and the guards that make a change happen once.

pub mod draft;
pub mod repeats;
