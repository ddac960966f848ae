//! A session, and the lines of its tally.

use rules::rolemaster;
use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{Campaign, ChannelId, Character, CharacterId, Deed, EntryNo, MessageId, UserId};
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: EntryNo,
    pub title: Option<String>,
    /// Where it is played. After an import it has no channel, until `/session-move` gives it one.
    pub channel: Option<ChannelId>,
    pub starter: Option<UserId>,
    pub state: SessionState,
    /// Whether it began with no party, and no GM has pressed `Begin`. A GM's first line closes the sign-up too.
    pub sign_up: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seats: Seats,
    /// Its characters in the order named, which decides who gets odd coins. It may hold characters who were deleted
    /// since.
    pub party: Vec<CharacterId>,
    /// Those who wait for a seat, or have applied for one, in the order in which they came.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<CharacterId>,
    /// The message that shows its sign-up, once a button there has been pressed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<(ChannelId, MessageId)>,
    /// Its latest end, even if that was undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_end: Option<SessionEnd>,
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

/// Who may press `Join`. A GM can add anyone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seats {
    pub count: Option<u32>,
    pub min_level: Option<u32>,
    pub max_level: Option<u32>,
    /// The least total XP.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min_xp: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_xp: Option<i64>,
    /// Whether `Join` is an application, and the GM picks the party.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SessionEnd {
    pub entry: EntryNo,
    /// The rule that its tally was paid by, so that the history shows the same working after the setting has changed.
    pub spell_points: rolemaster::SpellPoints,
}

/// What a session is called by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SessionName {
    pub id: EntryNo,
    pub title: Option<String>,
}

/// One line of a tally. It stays when it is struck and when its session ends, so that either can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub id: EntryNo,
    pub session: EntryNo,
    pub author: Option<UserId>,
    /// Whether it was noted as a player's own, and not by a GM.
    pub by_player: bool,
    pub struck: bool,
    pub deed: Deed,
}

/// A line that every system has: an amount that the GM names, for each of the party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommonDeed {
    pub kind: CommonKind,
    pub amount: i64,
    pub reason: Option<String>,
    pub party: Vec<CharacterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CommonKind {
    Misc,
    Roleplay,
}

impl Session {
    pub fn name(&self) -> SessionName {
        SessionName { id: self.id, title: self.title.clone() }
    }

    /// Whether a character has a seat, or waits for one.
    pub fn has_signed_up(&self, character: CharacterId) -> bool {
        self.party.contains(&character) || self.waiting.contains(&character)
    }

    /// Takes a character out of the party, or off the waiting list.
    pub fn remove(&mut self, character: CharacterId) {
        self.party.retain(|&id| id != character);
        self.waiting.retain(|&id| id != character);
    }

    /// The waiting list, or else the party.
    pub fn list_mut(&mut self, waiting: bool) -> &mut Vec<CharacterId> {
        if waiting { &mut self.waiting } else { &mut self.party }
    }

    pub fn is_open(&self) -> bool {
        self.state == SessionState::Open
    }
}

impl Seats {
    pub fn admits(&self, character: &Character, campaign: &Campaign) -> bool {
        self.admits_level(campaign.level_of(character)) && self.admits_xp(character.xp_total())
    }

    /// How many can apply, or wait for a seat.
    pub fn most_waiting(&self) -> usize {
        if self.pick { limits::APPLICANTS } else { limits::WAITING_FOR_A_SEAT }
    }

    pub fn admits_xp(&self, xp: i64) -> bool {
        self.min_xp.is_none_or(|least| xp >= least) && self.max_xp.is_none_or(|most| xp <= most)
    }

    pub fn admits_level(&self, level: u32) -> bool {
        self.min_level.is_none_or(|least| level >= least) && self.max_level.is_none_or(|most| level <= most)
    }
}
