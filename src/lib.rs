//! Guildscribe: a Discord bot that runs character advancement for play-by-post tabletop groups.
//!
//! `docs/architecture.md` is the map. This library exists for the program in `main.rs` and its tests.

mod actions;
mod app;
mod bot;
mod chart;
mod check;
pub mod cli;
mod clock;
mod config;
mod discord;
mod first_run;
pub mod host;
mod jobs;
mod language;
mod limits;
mod monitor;
mod platform;
mod posting;
mod record;
mod refusal;
mod store;
mod text;
mod transfer;
pub mod trial;
mod words;

pub use bot::Bot;
pub use clock::Clock;
pub use config::{Config, Days, Switch};
pub use monitor::Monitor;
pub use record::{GuildId, UserId};

/// Every command of every game, as the JSON of one registration.
pub fn all_commands() -> String {
    discord::offered::CommandSet::all().json
}

/// Dice from a cryptographic generator that the operating system seeds, so that no player can foresee them.
pub struct RandomDice;

impl rules::dice::Dice for RandomDice {
    fn roll(&mut self, sides: u32) -> u32 {
        rand::random_range(1..=sides)
    }
}
