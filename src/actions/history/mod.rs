//! Reading the record, undoing its entries, and erasing from it.

pub mod audit;
pub mod erasure;
pub mod forgetting;
pub mod reports;
pub mod undo;

mod unnaming;
