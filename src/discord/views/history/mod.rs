//! Reading the record.

pub mod audit;
pub mod entries;
