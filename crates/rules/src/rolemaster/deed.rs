//! What a session's tally is made of.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Danger, Difficulty, FoeState, Severity, Way};
use crate::CharacterId;

/// One line of a tally. The serialized form is stored, so its names are permanent.
///
/// A deed holds all that it depends on: each blow carries its foe, so that removing any line leaves the others
/// meaningful, and `character_level` is the level when the line was noted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Deed {
    /// Names foes ahead of the fight. It earns nothing.
    Foes { foes: Vec<Foe> },
    /// Hit points lost.
    HitPoints { character: CharacterId, amount: i64 },
    /// A critical dealt.
    Critical {
        character: CharacterId,
        character_level: u32,
        foe: Foe,
        severity: Severity,
        state: FoeState,
        alone: bool,
    },
    /// A critical suffered.
    CriticalTaken { character: CharacterId, severity: Severity },
    /// A foe killed or knocked out.
    Kill { character: CharacterId, character_level: u32, foe: Foe, state: FoeState, alone: bool },
    /// `count` castings of a spell of `level`.
    Spell { character: CharacterId, character_level: u32, level: u32, count: u32 },
    /// An inspired move. `result` already includes the difficulty's bonus.
    Maneuver { character: CharacterId, difficulty: Difficulty, result: i64 },
    /// A journey through unfamiliar country.
    Travel { party: Vec<CharacterId>, miles: i64, by: Way, danger: Danger },
    /// Money that each of the party gained.
    Money { party: Vec<CharacterId>, gold: i64, ducats: i64 },
    /// An idea of `character`'s, and the weight of each supporter's part in it.
    Idea { character: CharacterId, supporters: Vec<(CharacterId, u32)> },
}

/// An opponent. Within a session it is known by the [`key`](crate::names::key) of its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub name: String,
    pub level: u32,
}

/// The kinds of experience, in the page's order. The ninth, role-playing, is whatever the GM names, as in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Category {
    HitPoints,
    Criticals,
    Kills,
    Spells,
    Maneuvers,
    Travel,
    Misc,
    Ideas,
}

impl Deed {
    /// Everyone whom the line pays, an idea's creator first.
    pub fn characters(&self) -> Vec<CharacterId> {
        match self {
            Self::Foes { .. } => Vec::new(),
            Self::HitPoints { character, .. }
            | Self::Critical { character, .. }
            | Self::CriticalTaken { character, .. }
            | Self::Kill { character, .. }
            | Self::Spell { character, .. }
            | Self::Maneuver { character, .. } => vec![*character],
            Self::Travel { party, .. } | Self::Money { party, .. } => party.clone(),
            Self::Idea { character, supporters } => {
                [*character].into_iter().chain(supporters.iter().map(|&(supporter, _)| supporter)).collect()
            }
        }
    }

    /// Where the line's points are counted, if it earns any.
    pub fn category(&self) -> Option<Category> {
        Some(match self {
            Self::Foes { .. } => return None,
            Self::HitPoints { .. } => Category::HitPoints,
            Self::Critical { .. } | Self::CriticalTaken { .. } => Category::Criticals,
            Self::Kill { .. } => Category::Kills,
            Self::Spell { .. } => Category::Spells,
            Self::Maneuver { .. } => Category::Maneuvers,
            Self::Travel { .. } => Category::Travel,
            Self::Money { .. } => Category::Misc,
            Self::Idea { .. } => Category::Ideas,
        })
    }

    /// The foes that the line names.
    pub fn foes(&self) -> &[Foe] {
        match self {
            Self::Foes { foes } => foes,
            Self::Critical { foe, .. } | Self::Kill { foe, .. } => std::slice::from_ref(foe),
            _ => &[],
        }
    }
}

impl Category {
    /// Whether its points make up the idea pool. Those of the first five do, which the page calls the combat section.
    pub(super) fn feeds_ideas(self) -> bool {
        self <= Self::Maneuvers
    }
}
