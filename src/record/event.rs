//! What an entry was: the part of the history that the numbers do not tell.

use rules::sword_world::Ability;
use serde::{Deserialize, Serialize};

use super::{ChannelId, CharacterId, Deed, EntryNo, RoleId, System, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    CampaignCreated {
        name: String,
        system: System,
    },
    ChannelBound {
        channel: ChannelId,
    },
    GmChanged {
        user: Option<UserId>,
        role: Option<RoleId>,
        removed: bool,
    },
    LevelRoleSet {
        level: u32,
        role: Option<RoleId>,
    },
    SettingChanged,

    Created,
    Imported,
    Renamed,
    Favoured,
    Transferred,
    StatusSet,
    Edited {
        reason: String,
    },
    Approved,
    Erased,

    SessionStarted {
        title: Option<String>,
    },
    SessionBegun,
    SessionMoved {
        channel: ChannelId,
    },
    PartyChanged,
    SessionCancelled {
        title: Option<String>,
    },
    SessionEnded {
        terms: Terms,
        fallen: Vec<CharacterId>,
    },
    Tallied {
        deed: Deed,
    },
    Struck {
        line: EntryNo,
        deed: Deed,
    },

    Awarded {
        asset: Asset,
        amount: i64,
        reason: Option<String>,
    },
    Spent {
        amount: i64,
        reason: String,
    },
    /// The price of each level, in turn.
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
    Claimed,

    /// Newest first, and never empty.
    Undid {
        entries: Vec<EntryNo>,
    },
}

/// What the GM said at a session's end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub title: Option<String>,
    pub goal: Option<bool>,
    pub xp: i64,
    pub gold: i64,
    pub shards: u32,
}

/// What `/award` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Asset {
    Xp,
    Gold,
    Reputation,
    Shards,
    Growth,
}

impl Event {
    /// What to do instead, for the events that `/undo` does not take: they change who may do what and where, which
    /// has rules of its own, or they cannot be reversed at all.
    pub fn instead_of_undo(&self) -> Option<&'static str> {
        match self {
            Self::CampaignCreated { .. } => Some("To remove a campaign, use /campaign delete."),
            Self::ChannelBound { .. } => Some("Use /campaign use to bind the channel to another campaign."),
            Self::GmChanged { .. } => Some("Use /campaign gm to name or remove a GM."),
            Self::LevelRoleSet { .. } => Some("Use /campaign level-role to change or remove the role."),
            Self::SessionMoved { .. } => Some("Use /session-move in the channel where it belongs."),
            Self::Favoured => Some("Use /character use to choose another character."),
            Self::Erased => Some("A deleted character is gone for good."),
            Self::Undid { .. } => Some("It is an undo itself: give the original command again."),
            _ => None,
        }
    }
}
