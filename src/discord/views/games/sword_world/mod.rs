//! The views that only Sword World has.

pub mod card;
pub mod changes;
pub mod checks;
pub mod consequences;
pub mod creation;
pub mod deeds;
pub mod effects;
pub mod entries;
pub mod growth;
pub mod history_row;
pub mod notes;
pub mod rules;
pub mod shards;
pub mod shop;
pub mod steps;
