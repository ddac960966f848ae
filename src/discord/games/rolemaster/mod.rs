//! Rolemaster's commands and autocomplete.

mod suggest;
mod tally;

use super::under;
use crate::discord::call::Command;

pub(super) fn add_commands(all: &mut [Command]) {
    under(all, "tally").extend([
        tally::foe(),
        tally::hit_points(),
        tally::critical(),
        tally::critical_taken(),
        tally::kill(),
        tally::spell(),
        tally::maneuver(),
        tally::travel(),
        tally::money(),
        tally::idea(),
    ]);
}
