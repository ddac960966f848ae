//! Sword Shards that are held jointly and not yet claimed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{CharacterId, EntryNo, ShardPoolId, digest};

pub type Holders = BTreeSet<CharacterId>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShardPool {
    pub holders: Holders,
    pub shards: i64,
    /// The entry since which it has not been empty. A button from before then was for shards that are gone.
    pub since: EntryNo,
}

impl ShardPool {
    pub fn empty(holders: Holders, since: EntryNo) -> Self {
        Self { holders, shards: 0, since }
    }

    pub fn id(&self) -> ShardPoolId {
        ShardPoolId::of(&self.holders)
    }
}

impl ShardPoolId {
    /// What tells an id from the holders' names, in the `pool` option.
    pub const PREFIX: &str = "holding-";

    /// A short form of the id, which tells one character's pools apart in a suggestion's label.
    pub fn short_form(self) -> String {
        format!("{:05x}", self.0 & 0xf_ffff)
    }

    pub fn of(holders: &Holders) -> Self {
        Self(digest(holders).0)
    }
}
