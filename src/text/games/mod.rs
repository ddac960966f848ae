//! The words that only one game has.

pub mod rolemaster;
pub mod sword_world;

use crate::record::GameInvalid;
use crate::refusal::GameRefusal;
use crate::transfer::games::{GameFileNote, GameFlaw, GameUnreadable};

pub(super) fn refusal(why: &GameRefusal) -> String {
    match why {
        GameRefusal::SwordWorld(why) => sword_world::refusal(why),
        GameRefusal::Rolemaster(why) => rolemaster::refusal(why),
    }
}

pub(super) fn invalid(why: &GameInvalid) -> String {
    match why {
        GameInvalid::SwordWorld(why) => sword_world::invalid(why),
    }
}

pub(super) fn file_note(note: &GameFileNote) -> String {
    match note {
        GameFileNote::SwordWorld(note) => sword_world::file_note(note),
    }
}

pub(super) fn flaw(flaw: &GameFlaw) -> String {
    match flaw {
        GameFlaw::SwordWorld(flaw) => sword_world::flaw(flaw),
    }
}

pub(super) fn unreadable(why: &GameUnreadable) -> String {
    match why {
        GameUnreadable::SwordWorld(why) => sword_world::unreadable(why),
    }
}
