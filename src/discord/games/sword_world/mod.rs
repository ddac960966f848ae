//! Sword World's commands, buttons and autocomplete.

mod character;
mod commands;
mod outcomes;
pub(super) mod presses;
pub mod suggest;
mod tally;

use super::under;
use crate::discord::call::Command;

pub(super) fn add_commands(all: &mut Vec<Command>) {
    under(all, "character").extend([character::roll(), character::edit()]);
    under(all, "tally").extend([tally::fumble(), tally::monster(), tally::loot()]);
    all.extend([
        commands::levelup(),
        commands::feat(),
        commands::learn(),
        commands::grow(),
        commands::claim_shards(),
        commands::rank(),
        commands::bank(),
    ]);
}
