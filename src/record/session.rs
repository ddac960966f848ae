//! A session, and the lines of its tally.

use rules::{rolemaster, sword_world};
use serde::{Deserialize, Serialize};

use super::{ChannelId, CharacterId, EntryNo, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: EntryNo,
    pub title: Option<String>,
    /// None after an import, until `/session-move` gives it one.
    pub channel: Option<ChannelId>,
    pub starter: Option<UserId>,
    pub state: SessionState,
    /// Whether it began with no party, and no GM has pressed `Begin`. A GM's first line closes the sign-up too.
    pub sign_up: bool,
    /// In the order named, which decides who gets odd coins. It may hold characters who were deleted since.
    pub party: Vec<CharacterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SessionState {
    /// Not started yet, or the start was undone.
    Withdrawn,
    Open,
    Ended,
    Cancelled,
}

/// A line stays when it is struck and when its session ends, so that either can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub id: EntryNo,
    pub session: EntryNo,
    pub author: Option<UserId>,
    /// Noted by someone who was no GM.
    pub by_player: bool,
    pub struck: bool,
    pub deed: Deed,
}

/// A `level-table` campaign notes Rolemaster's miscellaneous and role-playing deeds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    SwordWorld(sword_world::Deed),
    Rolemaster(rolemaster::Deed),
}

impl Session {
    /// `The Caves (#12)` or `Session #12`.
    pub fn name(&self) -> String {
        match &self.title {
            Some(title) => format!("{} ({})", crate::words::shorten(title, 60), self.id),
            None => format!("Session {}", self.id),
        }
    }

    pub fn is_open(&self) -> bool {
        self.state == SessionState::Open
    }
}

impl Line {
    /// The foes that these lines name.
    pub fn foes(lines: &[Self]) -> rolemaster::Foes {
        rolemaster::Foes::of(lines.iter().filter_map(|line| line.deed.rolemaster()))
    }
}

impl Deed {
    pub fn characters(&self) -> Vec<CharacterId> {
        match self {
            Self::SwordWorld(deed) => deed.characters().to_vec(),
            Self::Rolemaster(deed) => deed.characters(),
        }
    }

    pub fn sword_world(&self) -> Option<&sword_world::Deed> {
        match self {
            Self::SwordWorld(deed) => Some(deed),
            Self::Rolemaster(_) => None,
        }
    }

    pub fn rolemaster(&self) -> Option<&rolemaster::Deed> {
        match self {
            Self::Rolemaster(deed) => Some(deed),
            Self::SwordWorld(_) => None,
        }
    }
}
