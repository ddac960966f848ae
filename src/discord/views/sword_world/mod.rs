//! What only Sword World has.

pub mod card;
pub mod consequences;
pub mod creation;
pub mod effects;
pub mod growth;
pub mod shards;
pub mod shop;
