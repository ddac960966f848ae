//! The slash commands. A handler passes its options to an action, and the result to a view. Each doc comment is
//! the description that users see.

mod awards;
mod campaign;
mod character;
mod files;
mod growing;
mod record;
mod rolemaster_tally;
mod session;
mod tally;

use super::call::Call;
use crate::actions::Failure;

pub fn all() -> Vec<poise::Command<Call, Failure>> {
    vec![
        campaign::campaign(),
        character::character(),
        record::sheet(),
        record::party(),
        record::pending(),
        record::history(),
        record::chart(),
        record::undo(),
        record::rules(),
        record::help(),
        session::start(),
        session::party(),
        session::bring_here(),
        session::cancel(),
        session::end(),
        tally::tally(),
        awards::award(),
        awards::spend(),
        growing::levelup(),
        growing::feat(),
        growing::grow(),
        growing::claim_shards(),
        growing::roll(),
        files::export(),
        files::import(),
    ]
}

/// The body of a command that only groups subcommands. Discord never sends one bare.
fn group() -> crate::actions::Result<()> {
    Err(crate::refusal::Refusal::StaleCommand.into())
}
