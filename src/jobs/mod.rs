//! Work that no interaction is waiting for, and that falls due.
//!
//! A job is a row in its server's file, stored in the transaction that causes it. The `worker` runs each server's jobs
//! as they fall due, and leaves those that only talk to Discord to `discord::announce`. `upkeep` looks after the data
//! folder as a whole.

mod backup_days;
mod backups;
mod commands;
mod context;
mod posting;
mod removals;
mod sweep;
mod timekeeping;
mod unreadable;
pub mod upkeep;
mod weekly;
pub mod worker;
