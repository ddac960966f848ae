//! `/item`, `/award item` and loot.

pub mod holding;
pub mod loot;
pub mod trading;

use itertools::Itertools;
use rules::names::{near_misses, search_key};

use crate::actions::Result;
use crate::record::{Character, Lot, checked_item};
use crate::refusal::ItemRefusal;
use crate::words::GLOSS;

/// The most candidates that a refusal lists.
const CANDIDATES: usize = 8;

/// The name that was typed, or that a suggestion's label holds before its count.
pub fn typed_name(typed: &str) -> Result<String> {
    let is_count = |gloss: &str| gloss.strip_prefix('×').and_then(crate::words::whole_number).is_some();
    let name = typed.rsplit_once(GLOSS).filter(|(_, gloss)| is_count(gloss)).map_or(typed, |(name, _)| name);
    Ok(checked_item(name)?)
}

/// Pieces of an item that a character has enough of.
pub fn held(character: &Character, typed: &str, count: i64) -> Result<Lot> {
    let name = character.name.clone();
    let wanted = if character.items.spelling(typed).is_some() { typed.to_owned() } else { typed_name(typed)? };
    let Some(item) = character.items.spelling(&wanted).map(str::to_owned) else {
        let candidates = alike(&wanted, character.items.iter().map(|(item, _)| item).collect());
        return Err(ItemRefusal::NotHeld { name, typed: wanted, candidates }.into());
    };
    let has = character.items.count(&item);
    if has < count {
        Err(ItemRefusal::TooFew { name, item, has, wanted: count }.into())
    } else {
        Ok(Lot { item, count })
    }
}

/// The names that hold what was typed, or nearly are it.
fn alike(typed: &str, names: Vec<&str>) -> Vec<String> {
    let part = search_key(typed);
    let holding = names.iter().copied().filter(|name| search_key(name).contains(&part));
    holding.chain(near_misses(typed, names.iter().copied())).unique().take(CANDIDATES).map(str::to_owned).collect()
}
