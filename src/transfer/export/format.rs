//! The items of an export, other than characters. They are apart from the record's types, so that those can change
//! while the format holds. Only the history's vocabulary (events, changes and deeds) is shared: it is permanent in both.

use serde::de::DeserializeOwned;
use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use strum::{EnumString, IntoStaticStr};

use super::json::{Small, small};
use super::rfc3339;
use crate::limits;
use crate::record::{
    self, Actor, BelongingKind, CharacterId, Deed, EntryNo, Event, Part, Presence, Seats, SessionEnd, SessionState,
    Shared, System, Timestamp, UserId,
};
use crate::transfer::games;

pub const FORMAT: u64 = 3;

/// The keys of a campaign that hold lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum List {
    Characters,
    DeclinedCharacters,
    FormerCharacters,
    Sessions,
    #[strum(serialize = "holdings")]
    ShardPools,
    #[strum(disabled)]
    Belongings(BelongingKind),
    Posters,
    History,
}

/// Someone whom only the history knows: their creation was undone, or, with no name, they were deleted.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Former {
    id: CharacterId,
    name: Option<String>,
    #[serde(default)]
    player: Option<UserId>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Session {
    session: EntryNo,
    title: Option<String>,
    state: SessionState,
    started_by: Option<UserId>,
    sign_up: bool,
    #[serde(default)]
    seats: Seats,
    party: Vec<CharacterId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<CharacterId>,
    #[serde(default)]
    last_end: Option<SessionEnd>,
    tally: Vec<Line>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    line: EntryNo,
    author: Option<UserId>,
    by_player: bool,
    struck: bool,
    deed: Filed<Deed>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShardPool {
    holders: record::Holders,
    shards: i64,
    since: EntryNo,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    entry: EntryNo,
    #[serde(with = "rfc3339")]
    at: Timestamp,
    actor: Option<UserId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<NoUser>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    by_gm: bool,
    event: Filed<Event>,
    dice: Small<Vec<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    session: Option<EntryNo>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parts: Vec<Small<Part>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shared: Vec<Small<Shared>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undone_by: Option<EntryNo>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum NoUser {
    Bot,
    Host,
}

/// A deed, or an event that may hold one. The format has the deeds that all systems share under a system's key.
struct Filed<T> {
    value: T,
    /// The system whose key it is written under, if it holds such a deed.
    under: Option<System>,
}

impl List {
    /// The list that a key of a campaign holds, if it holds one.
    pub(super) fn under(key: &str) -> Option<Self> {
        key.parse().or_else(|_| key.parse().map(Self::Belongings)).ok()
    }

    pub(super) fn key(self) -> &'static str {
        if let Self::Belongings(kind) = self { kind.into() } else { self.into() }
    }

    /// How many items it may have. Where play sets no limit, this is far past what a campaign reaches.
    pub(super) fn most(self) -> usize {
        match self {
            Self::Characters => limits::CHARACTERS,
            Self::DeclinedCharacters => 5_000,
            Self::FormerCharacters | Self::Sessions | Self::ShardPools | Self::Belongings(_) => 1_000_000,
            Self::Posters => 100_000,
            Self::History => 10_000_000,
        }
    }
}

impl Former {
    pub fn of(character: record::Character) -> Self {
        Self { id: character.id, player: character.player, name: (!character.is_erased()).then_some(character.name) }
    }

    pub fn read(self, system: System) -> record::Character {
        let erased = record::Character::erased(self.id, system);
        let player = self.player;
        match self.name {
            Some(name) => record::Character { name, player, presence: Presence::Withdrawn, ..erased },
            None => erased,
        }
    }
}

impl Session {
    pub fn of(session: record::Session, lines: Vec<record::Line>, system: System) -> Self {
        let line = |record::Line { id, author, by_player, struck, deed, session: _ }| {
            let under = is_common(&deed).then_some(system);
            Line { line: id, author, by_player, struck, deed: Filed { value: deed, under } }
        };
        let record::Session {
            id,
            title,
            state,
            starter,
            sign_up,
            seats,
            party,
            waiting,
            last_end,
            channel: _,
            message: _,
        } = session;
        let tally = lines.into_iter().map(line).collect();
        Self { session: id, title, state, started_by: starter, sign_up, seats, party, waiting, last_end, tally }
    }

    pub fn read(self) -> (record::Session, Vec<record::Line>) {
        let Self { session: id, title, state, started_by: starter, sign_up, seats, party, waiting, last_end, tally } =
            self;
        let line = |Line { line, author, by_player, struck, deed }| record::Line {
            id: line,
            session: id,
            author,
            by_player,
            struck,
            deed: deed.value,
        };
        let session = record::Session {
            id,
            title,
            channel: None,
            message: None,
            starter,
            state,
            sign_up,
            seats,
            party,
            waiting,
            last_end,
        };
        (session, tally.into_iter().map(line).collect())
    }
}

impl ShardPool {
    pub fn of(record::ShardPool { holders, shards, since }: record::ShardPool) -> Self {
        Self { holders, shards, since }
    }

    pub fn read(self) -> record::ShardPool {
        record::ShardPool { holders: self.holders, shards: self.shards, since: self.since }
    }
}

impl Entry {
    pub fn of(entry: record::Entry, system: System) -> Self {
        let record::Entry { number, at, actor, by_gm, mut event, session, dice, parts, shared, undone_by } = entry;
        // Channels stay with their server.
        if let Event::SessionEnded { channel, .. } = &mut event {
            *channel = None;
        }
        let has_common = matches!(&event, Event::Tallied { deed } | Event::Struck { deed, .. } if is_common(deed));
        Self {
            entry: number,
            at,
            actor: actor.user(),
            by: match actor {
                Actor::Bot => Some(NoUser::Bot),
                Actor::Host => Some(NoUser::Host),
                Actor::User(_) | Actor::Forgotten => None,
            },
            by_gm,
            event: Filed { value: event, under: has_common.then_some(system) },
            dice: Small(dice),
            session,
            parts: parts.into_iter().map(Small).collect(),
            shared: shared.into_iter().map(Small).collect(),
            undone_by,
        }
    }

    pub fn read(self) -> record::Entry {
        let Self { entry, at, actor, by, by_gm, event, dice: Small(dice), session, parts, shared, undone_by } = self;
        record::Entry {
            number: entry,
            at,
            actor: match (actor, by) {
                (Some(user), _) => Actor::User(user),
                (None, Some(NoUser::Bot)) => Actor::Bot,
                (None, Some(NoUser::Host)) => Actor::Host,
                (None, None) => Actor::Forgotten,
            },
            by_gm,
            event: event.value,
            session,
            dice,
            parts: parts.into_iter().map(|it| it.0).collect(),
            shared: shared.into_iter().map(|it| it.0).collect(),
            undone_by,
        }
    }
}

fn is_common(deed: &Deed) -> bool {
    matches!(deed, Deed::Common(_))
}

/// Moves a deed of one of the common kinds under another key. `item` is the deed, or has it as `deed`.
fn refile(item: &mut Value, key: &str) {
    let deed = if item.get("deed").is_some() { &mut item["deed"] } else { item };
    if let Some(keys) = deed.as_object_mut().filter(|keys| keys.len() == 1)
        && let Some(details) = keys.values_mut().find(|it| it["kind"] == "misc" || it["kind"] == "roleplay")
    {
        *keys = [(key.to_owned(), details.take())].into_iter().collect();
    }
}

impl<T: Serialize> Serialize for Filed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(system) = self.under else { return self.value.serialize(serializer) };
        let mut item = serde_json::to_value(&self.value).map_err(S::Error::custom)?;
        refile(&mut item, games::key_of_common_deeds(system));
        item.serialize(serializer)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Filed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let refiled = |json: &str| {
            let mut item = serde_json::from_str(json)?;
            refile(&mut item, "common");
            serde_json::from_value(item)
        };
        let value = small(deserializer, |json| serde_json::from_str(json).or_else(|_| refiled(json)))?;
        Ok(Self { value, under: None })
    }
}
