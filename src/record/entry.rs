//! One numbered entry of a campaign's history.

use rules::rolemaster::Category;
use rules::sword_world::XpSource;
use serde::{Deserialize, Serialize};

use super::{
    Balance, Change, CharacterId, EntryNo, Event, Holders, SessionState, Setting, Subject, Timestamp, UserId, digest,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub number: EntryNo,
    pub at: Timestamp,
    /// None if they were erased, or if the host acted.
    pub actor: Option<UserId>,
    pub event: Event,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<EntryNo>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u32>,
    /// Every character whom the entry names, changed or not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<Shared>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undone_by: Option<EntryNo>,
}

/// One character's part in an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub character: CharacterId,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// What a session's XP was for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earned: Vec<(Source, i64)>,
}

/// A change to something that no one character owns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Shared {
    Setting { setting: Setting, from: String, to: String },
    Shards { holders: Holders, since: EntryNo, from: i64, to: i64 },
    Session { session: EntryNo, from: SessionState, to: SessionState },
    SignUp { session: EntryNo, open: bool },
    Joined { session: EntryNo, character: CharacterId },
    Left { session: EntryNo, character: CharacterId, position: usize },
    Line { session: EntryNo, line: EntryNo, struck: bool },
}

/// What XP was earned for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Source {
    Session,
    Monsters,
    Failures,
    HitPoints,
    Criticals,
    Kills,
    Spells,
    Maneuvers,
    Travel,
    Misc,
    Ideas,
    Roleplay,
    Extra,
}

impl Entry {
    /// How many of its characters a short account of an entry names.
    pub const LEADS: usize = 3;

    /// An entry by nobody, in which nothing moves.
    pub fn bare(number: EntryNo, at: Timestamp, event: Event) -> Self {
        let (dice, parts, shared) = Default::default();
        Self { number, at, actor: None, event, session: None, dice, parts, shared, undone_by: None }
    }

    /// Whether it still has its effect. An undo has none of its own: it cancels another's.
    pub fn is_in_effect(&self) -> bool {
        self.undone_by.is_none() && self.undid().is_empty()
    }

    /// The entries that this one reversed.
    pub fn undid(&self) -> &[EntryNo] {
        match &self.event {
            Event::Undid { entries } => entries,
            _ => &[],
        }
    }

    pub fn characters(&self) -> impl Iterator<Item = CharacterId> + Clone + '_ {
        self.parts.iter().map(|part| part.character)
    }

    pub fn part(&self, character: CharacterId) -> Option<&Part> {
        self.parts.iter().find(|part| part.character == character)
    }

    /// Whether it did more to a character than add to what they have, and so may depend on an earlier entry.
    pub fn builds_on(&self, part: &Part) -> bool {
        let takes_shards = |shared: &Shared| matches!(shared, Shared::Shards { from, to, .. } if to < from);
        !part.changes.iter().all(Change::only_adds) || self.shared.iter().any(takes_shards)
    }

    /// What all the changes of one setting share, so that an undo can find the later ones.
    pub fn setting_fingerprint(&self) -> Option<i64> {
        self.shared.iter().find_map(|shared| match shared {
            Shared::Setting { setting, .. } => Some(digest(setting)),
            _ => None,
        })
    }

    /// Removes every mention of a user.
    pub fn forget(&mut self, user: UserId) {
        let mut mentions = vec![&mut self.actor];
        if let Event::GmChanged { user, .. } = &mut self.event {
            mentions.push(user);
        }
        for change in self.parts.iter_mut().flat_map(|part| &mut part.changes) {
            if let Change::Player { from, to } = change {
                mentions.extend([from, to]);
            }
        }
        for mention in mentions {
            mention.take_if(|mentioned| *mentioned == user);
        }
    }
}

impl Part {
    /// How far a balance moved.
    pub fn moved(&self, balance: Balance) -> i64 {
        let of_balance = self.changes.iter().filter(|change| change.subject() == Subject::Balance(balance));
        of_balance.filter_map(Change::amount).sum()
    }

    /// How many levels were gained, or lost.
    pub fn levels(&self) -> i64 {
        let gain = |change: &Change| match *change {
            Change::Level { from, to } => i64::from(to) - i64::from(from),
            _ => 0,
        };
        self.changes.iter().map(gain).sum()
    }
}

impl Shared {
    pub fn session(&self) -> Option<EntryNo> {
        match *self {
            Self::Setting { .. } | Self::Shards { .. } => None,
            Self::Session { session, .. }
            | Self::SignUp { session, .. }
            | Self::Joined { session, .. }
            | Self::Left { session, .. }
            | Self::Line { session, .. } => Some(session),
        }
    }
}

impl From<XpSource> for Source {
    fn from(source: XpSource) -> Self {
        match source {
            XpSource::Goal => Self::Session,
            XpSource::Monsters => Self::Monsters,
            XpSource::Fumbles => Self::Failures,
            XpSource::Misc => Self::Misc,
            XpSource::Roleplay => Self::Roleplay,
            XpSource::Extra => Self::Extra,
        }
    }
}

impl From<Category> for Source {
    fn from(category: Category) -> Self {
        match category {
            Category::HitPoints => Self::HitPoints,
            Category::Criticals => Self::Criticals,
            Category::Kills => Self::Kills,
            Category::Spells => Self::Spells,
            Category::Maneuvers => Self::Maneuvers,
            Category::Travel => Self::Travel,
            Category::Misc => Self::Misc,
            Category::Ideas => Self::Ideas,
            Category::Roleplay => Self::Roleplay,
        }
    }
}
