//! What is said of a roster or a sheet: why it is refused, what is wrong with its rows, and how it was read.

mod notes;
mod problems;
mod unreadable;

pub use notes::note;
pub use problems::problems;
pub use unreadable::unreadable;
