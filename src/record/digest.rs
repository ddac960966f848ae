//! Short stand-ins for values, by which a value is found again or seen to have changed.

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::UserId;

/// 63 bits of a hash of a value's JSON. It is the same on every machine and in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digest(pub i64);

/// What an entry can be looked up by, beside its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fingerprint {
    /// The digest of a payout's options, or of an entry's [topic](super::Entry::topic).
    Of(Digest),
    /// The entry is a character that this player rolled.
    RolledBy(UserId),
}

pub fn digest(value: &impl Serialize) -> Digest {
    let mut hasher = Sha256::new();
    serde_json::to_writer(&mut hasher, value).expect("the record's types all have a JSON form");
    Digest(hasher.finalize()[..8].iter().fold(0, |bits, &byte| bits << 8 | i64::from(byte)) & i64::MAX)
}
