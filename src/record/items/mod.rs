//! Items: names and counts on a character, with no rules of their own.

mod lists;

use std::collections::BTreeMap;

use itertools::Itertools;
use rules::names::key;
use serde::{Deserialize, Serialize};

use super::{Amount, Balance, Invalid};
use crate::{limits, words};

pub use self::lists::{read_lots, write_lots};

/// The count of each item by its name. No count is zero, and no two names match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Items(BTreeMap<String, i64>);

/// So many of one item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lot {
    pub item: String,
    pub count: i64,
}

/// The money side of a purchase or a sale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trade {
    pub sale: bool,
    pub balance: Balance,
    /// The price of all the pieces together.
    pub price: Amount,
}

/// Why an item, or a list of them, cannot go into the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemInvalid {
    NameTooLong(String),
    /// The count of this item is 0, or past the largest.
    Count(String),
    TooManyKinds(usize),
}

impl Items {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn kinds(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, i64)> {
        self.0.iter().map(|(name, &count)| (name.as_str(), count))
    }

    /// The items in the order of their names, whatever their case.
    pub fn lots(&self) -> Vec<Lot> {
        let lots = self.iter().map(|(item, count)| Lot { item: item.to_owned(), count });
        lots.sorted_by_cached_key(|lot| key(&lot.item)).collect()
    }

    /// The held name that matches this one.
    pub fn spelling(&self, name: &str) -> Option<&str> {
        if let Some((held, _)) = self.0.get_key_value(name) {
            return Some(held);
        }
        let wanted = key(name);
        self.0.keys().map(String::as_str).find(|held| key(held) == wanted)
    }

    pub fn count(&self, name: &str) -> i64 {
        self.spelling(name).map_or(0, |held| self.0[held])
    }

    /// Adds pieces, or takes them. The count may go below zero, for the caller to refuse.
    pub fn add(&mut self, name: &str, count: i64) {
        let name = self.spelling(name).unwrap_or(name).to_owned();
        let total = self.0.remove(&name).unwrap_or(0).saturating_add(count);
        if total != 0 {
            self.0.insert(name, total);
        }
    }

    /// Gives an item that is spelt exactly so another spelling of its name.
    pub fn respell(&mut self, name: &str, spelling: &str) {
        if let Some(count) = self.0.remove(name) {
            self.0.insert(spelling.to_owned(), count);
        }
    }

    /// The items of a list, in the spelling that these have for them.
    pub fn replaced_by(&self, lots: &[Lot]) -> Self {
        let spellings: BTreeMap<String, &String> = self.0.keys().map(|name| (key(name), name)).collect();
        let spelt = |lot: &Lot| spellings.get(&key(&lot.item)).map_or(lot.item.clone(), |&held| held.clone());
        Self(lots.iter().map(|lot| (spelt(lot), lot.count)).collect())
    }

    /// Each item whose count differs, with its count here and in `new`.
    pub fn differences<'a>(&'a self, new: &'a Self) -> impl Iterator<Item = (&'a str, i64, i64)> {
        let names = self.0.keys().merge(new.0.keys()).dedup();
        let count = |items: &Self, name: &String| items.0.get(name).copied().unwrap_or(0);
        names.map(move |name| (name.as_str(), count(self, name), count(new, name))).filter(|(_, from, to)| from != to)
    }

    /// The names that `old` does not have in this spelling.
    pub fn new_since<'a>(&'a self, old: &'a Self) -> impl Iterator<Item = &'a str> {
        self.0.keys().filter(|name| !old.0.contains_key(*name)).map(String::as_str)
    }
}

/// A name that an item may have.
pub fn checked_item(typed: &str) -> Result<String, Invalid> {
    let name = words::tidy(typed);
    if name.chars().count() > limits::ITEM_NAME.into() {
        return Err(Invalid::Item(ItemInvalid::NameTooLong(words::shorten(&name, 100))));
    }
    if key(&name).is_empty() { Err(Invalid::BlankName) } else { Ok(name) }
}
