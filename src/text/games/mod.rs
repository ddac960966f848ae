//! The words that only one game has.

pub mod rolemaster;
pub mod sword_world;

use crate::record::games::sword_world::SwordWorldSetting;
use crate::record::{GameInvalid, Setting};
use crate::refusal::GameRefusal;
use crate::text::t;
use crate::transfer::games::{GameComparison, GameFileNote, GameFlaw, GameUnreadable};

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

/// A setting's value in words, if it is a list of one game's things.
pub(super) fn setting_value(value: &str) -> Option<String> {
    sword_world::listed_classes(value)
}

/// What a setting takes beside its numbers and its named values, if anything.
pub(super) fn other_values(setting: Setting) -> Option<String> {
    if setting == SwordWorldSetting::Classes.into() { Some(t!(value_class_list)) } else { None }
}

/// Each amount on which a file and the record disagree.
pub fn differences(comparison: &GameComparison) -> Vec<String> {
    match comparison {
        GameComparison::SwordWorld(it) => it.differences.iter().map(sword_world::difference).collect(),
    }
}

/// Each reason why the file of the character with this `name` needs a GM.
pub fn objections(comparison: &GameComparison, name: &str) -> Vec<String> {
    match comparison {
        GameComparison::SwordWorld(it) => it.objections.iter().map(|it| sword_world::objection(it, name)).collect(),
    }
}
