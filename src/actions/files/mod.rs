//! `/export` and `/import`.

pub mod transfers;
