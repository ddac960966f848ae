//! The Rolemaster rules, and short ways to write their deeds.

mod foes;
mod properties;
#[path = "../seeded/mod.rs"]
mod seeded;
mod sessions;
mod stored;
mod tables;

use guildscribe_rules::CharacterId;
use guildscribe_rules::rolemaster::{Deed, Foe, FoeState, Severity};

const ANN: CharacterId = CharacterId(1);
const BOB: CharacterId = CharacterId(3);
const CY: CharacterId = CharacterId(5);

fn foe(name: &str, level: u32) -> Foe {
    Foe { name: name.to_owned(), level }
}

/// In these tests a character's id is also their level.
fn critical(character: CharacterId, foe: &Foe, severity: Severity, state: FoeState, alone: bool) -> Deed {
    Deed::Critical { character, character_level: character.0, foe: foe.clone(), severity, state, alone }
}

fn kill(character: CharacterId, foe: &Foe, state: FoeState, alone: bool) -> Deed {
    Deed::Kill { character, character_level: character.0, foe: foe.clone(), state, alone }
}

fn idea(character: CharacterId, supporters: &[(CharacterId, u32)]) -> Deed {
    Deed::Idea { character, supporters: supporters.to_vec() }
}
