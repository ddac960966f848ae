//! Things of a character's or a party's that have rows of their own: requests and loot.
//!
//! The store, the ledger, undo, the export, the import and erasure know only the types in this file. So a new kind is its own
//! file in this folder, and its variants here.

mod loot;
mod request;

pub use loot::Loot;
pub use request::{Request, RequestState, Wish};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Amount, Balance, CharacterId, Digest, EntryNo, Lot, Mention, Mentions, digest};

/// One row. It is stored and exported as the JSON of what is inside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Belonging {
    Request(Request),
    Loot(Loot),
}

/// A kind of belonging. Its name is its list's key in an export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum BelongingKind {
    Requests,
    Loot,
}

/// What finds one belonging in its campaign: its kind, and the entry that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BelongingKey {
    pub kind: BelongingKind,
    pub id: EntryNo,
}

/// What one entry did to one belonging, in a form that can be shown and reversed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "of", rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
pub enum BelongingChange {
    Request {
        request: EntryNo,
        from: RequestState,
        to: RequestState,
    },
    /// How many pieces of each lot were left, and are. None is no row.
    Loot {
        loot: EntryNo,
        from: Option<Vec<i64>>,
        to: Option<Vec<i64>>,
    },
}

/// The type of one kind of belonging, by which an action asks the store for it.
pub trait OfKind: Into<Belonging> + DeserializeOwned {
    const KIND: BelongingKind;
}

/// A value of a belonging that an import must check.
pub enum Checkable<'a> {
    /// An amount above zero of one of the campaign's balances.
    Amount(&'a Balance, Amount),
    /// An amount of a balance that may be zero, or the sum of many steps.
    Price(&'a Balance, Amount),
    Rating(i32),
    Lot(&'a Lot),
    Party(&'a [CharacterId]),
    /// A count above zero, which one command could have had.
    Count(Amount),
    /// Typed text of one line, under this key.
    Text(&'static str, &'a str),
    /// The key of a value that no stored row can have.
    Impossible(&'static str),
}

impl BelongingKind {
    /// The key under which its JSON has the entry that made it.
    pub fn id_key(self) -> &'static str {
        match self {
            Self::Requests => "request",
            Self::Loot => "loot",
        }
    }

    pub fn read(self, json: serde_json::Value) -> serde_json::Result<Belonging> {
        match self {
            Self::Requests => Request::deserialize(json).map(Belonging::Request),
            Self::Loot => Loot::deserialize(json).map(Belonging::Loot),
        }
    }
}

impl BelongingKey {
    /// The [topic](super::Entry::topic) of the entries that change it.
    pub fn topic(self) -> Digest {
        digest(&(self.kind.id_key(), self.id))
    }
}

impl Belonging {
    pub fn key(&self) -> BelongingKey {
        match self {
            Self::Request(request) => BelongingKey { kind: BelongingKind::Requests, id: request.id },
            Self::Loot(loot) => BelongingKey { kind: BelongingKind::Loot, id: loot.id },
        }
    }

    /// The character whose it is, if it is just one's. It goes when they are deleted, and is part of their player's export.
    pub fn character(&self) -> Option<CharacterId> {
        match self {
            Self::Request(request) => Some(request.character),
            Self::Loot(_) => None,
        }
    }

    /// Whether it still matters to play. The store finds the open ones without reading the others.
    pub fn is_open(&self) -> bool {
        match self {
            Self::Request(request) => request.state == RequestState::Waiting,
            Self::Loot(loot) => loot.remaining().next().is_some(),
        }
    }

    pub fn checkables(&self) -> Vec<Checkable<'_>> {
        match self {
            Self::Request(request) => request.checkables(),
            Self::Loot(loot) => loot.checkables(),
        }
    }
}

impl Mentions for Belonging {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        match self {
            Self::Request(request) => request.mentions(visit),
            Self::Loot(Loot { id: _, party: _, lots: _, left: _ }) => {}
        }
    }
}

impl BelongingChange {
    pub(super) fn has_tag(of: &str) -> bool {
        Self::VARIANTS.contains(&of)
    }

    /// The change from one version of a belonging to another, where None is no row. It is None if they are the same.
    pub fn between(old: Option<&Belonging>, new: Option<&Belonging>) -> Option<Self> {
        let BelongingKey { kind, id } = old.or(new).filter(|_| old != new)?.key();
        Some(match kind {
            BelongingKind::Requests => {
                Self::Request { request: id, from: RequestState::of(old), to: RequestState::of(new) }
            }
            BelongingKind::Loot => Self::Loot { loot: id, from: Loot::left_in(old), to: Loot::left_in(new) },
        })
    }

    pub fn key(&self) -> BelongingKey {
        match *self {
            Self::Request { request, .. } => BelongingKey { kind: BelongingKind::Requests, id: request },
            Self::Loot { loot, .. } => BelongingKey { kind: BelongingKind::Loot, id: loot },
        }
    }

    /// The belonging as it was before this change.
    pub fn revert(&self, now: Option<Belonging>) -> Option<Belonging> {
        match self {
            Self::Request { from, .. } => from.put_on(now?),
            Self::Loot { from, to, .. } => Loot::put_back(now?, from.as_deref()?, to.as_deref()?),
        }
    }
}

impl Mentions for BelongingChange {
    fn mentions(&mut self, _visit: &mut dyn FnMut(Mention)) {
        match self {
            Self::Request { request: _, from: _, to: _ } | Self::Loot { loot: _, from: _, to: _ } => {}
        }
    }
}
