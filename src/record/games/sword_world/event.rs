//! The events that only Sword World has, and what its buttons offer.

use rules::sword_world::{Ability, Class, RolledCharacter};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::record::{Act, Amount, CharacterId, CreationStep, EntryNo, Event, GameEvent, Mention, Mentions, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
pub enum SwordWorldEvent {
    /// Three sets of scores were rolled, and the actor is to pick one. The name goes when they or the character are erased.
    CharacterRolled {
        name: Option<String>,
        rolled: RolledCharacter,
    },
    /// The rolled character joins with this set, counted from 0.
    SetChosen {
        roll: EntryNo,
        set: u8,
    },
    /// Levels of one class were bought, at these prices in turn.
    Bought {
        prices: Vec<i64>,
    },
    FeatTaken {
        forced: bool,
    },
    GrowthRolled {
        between: [Ability; 2],
    },
    GrowthChosen {
        between: [Ability; 2],
    },
    /// Growth was taken by a list of preferred abilities. The entry's dice come in pairs, and with none it settled choices that
    /// were open.
    GrewByPreference {
        prefer: Vec<Ability>,
    },
    Learned {
        forced: bool,
    },
    RankBought,
    /// A player's newer sheet only spent what was earned here, and so needed no GM.
    SpentOnSheet,
    Banked {
        action: Banking,
        amount: Amount,
    },
    /// Shards were handed in.
    Claimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Banking {
    Deposit,
    Withdraw,
    Lend,
    Repay,
}

/// What a button would do, where that does not fit in the button's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SwordWorldOffer {
    TakeAnyway {
        character: CharacterId,
        feat: String,
    },
    LearnAnyway {
        character: CharacterId,
        lesson: String,
    },
    /// Makes a correction with these options of `/character edit`.
    EditAnyway {
        character: CharacterId,
        field: String,
        value: String,
        reason: String,
    },
    /// Gives a rolled character the name and the class that they were last asked for with.
    RolledAs {
        name: String,
        class: Option<Class>,
    },
    /// Notes automatic failures, in the session that was open at the roll if there was one.
    NoteFailure {
        session: Option<EntryNo>,
        character: CharacterId,
        #[serde(default = "one")]
        count: u32,
    },
    /// Notes automatic failures for a roller who has several characters, and had not said which is their usual one.
    NoteOwnFailure {
        session: Option<EntryNo>,
        roller: UserId,
        #[serde(default = "one")]
        count: u32,
    },
}

/// What is worth saying about a change at the time, and not worth keeping.
#[derive(Clone, Debug)]
pub enum SwordWorldNote {
    /// The rolled background does not give the class that was asked for.
    ClassNotGiven(Class),
}

fn one() -> u32 {
    1
}

impl SwordWorldEvent {
    pub(in crate::record::games) fn act(&self) -> Act {
        match self {
            Self::Banked { action: Banking::Lend, .. } => Act::Payout,
            Self::FeatTaken { forced: true } | Self::Learned { forced: true } => Act::Correction,
            Self::Bought { .. }
            | Self::FeatTaken { forced: false }
            | Self::Learned { forced: false }
            | Self::RankBought
            | Self::SpentOnSheet
            | Self::GrowthChosen { .. }
            | Self::GrewByPreference { .. } => Act::Purchase,
            Self::SetChosen { .. } => Act::Step,
            Self::Banked { action: Banking::Deposit | Banking::Withdraw | Banking::Repay, .. } => Act::Step,
            Self::CharacterRolled { .. } | Self::GrowthRolled { .. } | Self::Claimed => Act::Roll,
        }
    }

    pub(in crate::record::games) fn creation_step(&self) -> Option<CreationStep<'_>> {
        match self {
            Self::CharacterRolled { name, .. } => Some(CreationStep::Rolled(name.as_deref())),
            Self::SetChosen { roll, .. } => Some(CreationStep::Chosen(*roll)),
            _ => None,
        }
    }

    pub(in crate::record::games) fn forget_its_actor(&mut self) {
        if let Self::CharacterRolled { name, .. } = self {
            *name = None;
        }
    }

    pub(in crate::record::games) fn only_moves_own(&self) -> bool {
        matches!(self, Self::Banked { action, .. } if *action != Banking::Lend)
    }
}

impl Mentions for SwordWorldEvent {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        match self {
            Self::CharacterRolled { name, rolled: _ } => visit(Mention::Text(name)),
            Self::SetChosen { roll: _, set: _ }
            | Self::Bought { prices: _ }
            | Self::FeatTaken { forced: _ }
            | Self::GrowthRolled { between: _ }
            | Self::GrowthChosen { between: _ }
            | Self::GrewByPreference { prefer: _ }
            | Self::Learned { forced: _ }
            | Self::RankBought
            | Self::SpentOnSheet
            | Self::Banked { action: _, amount: _ }
            | Self::Claimed => {}
        }
    }
}

impl Event {
    /// The event, if it is one of Sword World's own.
    pub fn sword_world(&self) -> Option<&SwordWorldEvent> {
        match self {
            Self::Game(GameEvent::SwordWorld(event)) => Some(event),
            _ => None,
        }
    }
}

impl From<SwordWorldEvent> for Event {
    fn from(event: SwordWorldEvent) -> Self {
        Self::Game(GameEvent::SwordWorld(event))
    }
}
