//! The words that only one game has.

pub mod rolemaster;
pub mod sword_world;

use crate::record::GameInvalid;
use crate::refusal::GameRefusal;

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
