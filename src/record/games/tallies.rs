//! What a tally's lines can say, and what the games' own lines come to.

use rules::rolemaster::SpellPoints;
use serde::{Deserialize, Serialize};

use super::rolemaster::RolemasterTally;
use super::{System, rolemaster, sword_world};
use crate::record::{CharacterId, CommonDeed, End, Line, Mention, Mentions, TallyPay};

/// What one line of a tally says was done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Common(CommonDeed),
    SwordWorld(rules::sword_world::Deed),
    Rolemaster(rules::rolemaster::Deed),
}

/// The lines of a tally that are a game's own, worked out as they are added.
#[derive(Clone, Debug)]
pub struct GameTally {
    system: System,
    sword_world: rules::sword_world::Takings,
    pub(super) rolemaster: RolemasterTally,
}

impl Deed {
    pub fn characters(&self) -> Vec<CharacterId> {
        match self {
            Self::Common(deed) => deed.party.clone(),
            Self::SwordWorld(deed) => deed.characters().to_vec(),
            Self::Rolemaster(deed) => deed.characters(),
        }
    }

    pub fn rolemaster(&self) -> Option<&rules::rolemaster::Deed> {
        match self {
            Self::Rolemaster(deed) => Some(deed),
            Self::Common(_) | Self::SwordWorld(_) => None,
        }
    }
}

impl Mentions for Deed {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        match self {
            Self::Common(CommonDeed { reason, kind: _, amount: _, party: _ }) => visit(Mention::Text(reason)),
            Self::SwordWorld(deed) => sword_world::mentions_in(deed, visit),
            Self::Rolemaster(deed) => rolemaster::mentions_in(deed, visit),
        }
    }
}

impl GameTally {
    pub fn new(system: System, spell_points: SpellPoints) -> Self {
        Self { system, sword_world: Default::default(), rolemaster: RolemasterTally::new(spell_points) }
    }

    pub fn add(&mut self, line: &Line) {
        match &line.deed {
            Deed::Common(_) => {}
            Deed::SwordWorld(deed) => self.sword_world.add(deed),
            Deed::Rolemaster(deed) => self.rolemaster.add(line.id, deed),
        }
    }

    /// The XP that a line which has been added pays its first character.
    pub fn xp_of(&self, line: &Line) -> i64 {
        match &line.deed {
            Deed::Common(deed) => deed.amount,
            Deed::SwordWorld(deed) => deed.xp(),
            Deed::Rolemaster(_) => self.rolemaster.xp_of(line.id),
        }
    }

    /// What the game's own lines pay, with the session's end if it has come.
    pub fn pay(&self, end: Option<&End>) -> TallyPay {
        match self.system {
            System::SwordWorld => sword_world::pay(&self.sword_world, end),
            System::Rolemaster => self.rolemaster.pay(),
            System::LevelTable => TallyPay::default(),
        }
    }
}
