//! What only Sword World has.

pub mod growth;
pub mod levels;
pub mod lines;
pub mod rolls;
pub mod shards;
