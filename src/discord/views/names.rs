//! What an entry's characters are called today.

use crate::record::{Cast, CharacterId, Entry};
use crate::text::{some_of, t};

/// The first few names, as in `Wolf, Mira, Bran, Odo and 56 more`. The cast need hold only the first few.
pub fn names(characters: impl IntoIterator<Item = CharacterId>, cast: &Cast) -> String {
    some_of(characters.into_iter().map(|id| name(id, cast)), Entry::LEADS)
}

pub fn name(character: CharacterId, cast: &Cast) -> String {
    cast.get(&character).filter(|it| !it.is_erased()).map_or_else(|| t!(term_deleted), |it| it.name.clone())
}

/// Whether the cast has the character, and they have not been deleted.
pub fn is_known(character: CharacterId, cast: &Cast) -> bool {
    cast.get(&character).is_some_and(|it| !it.is_erased())
}
