//! Why an item cannot be moved.

use super::Refusal;

/// A `name`, or a bare `String`, is the character's unless it says otherwise.
#[derive(Debug)]
pub enum ItemRefusal {
    NotHeld {
        name: String,
        typed: String,
        candidates: Vec<String>,
    },
    TooFew {
        name: String,
        item: String,
        has: i64,
        wanted: i64,
    },
    TooManyPieces {
        name: String,
        item: String,
    },
    TooManyKinds(String),
    BuyingOff,
    PriceTooHigh,
    /// The last piece of the item of this name has been taken.
    AllTaken(String),
    NotTheirLoot,
    NoSuchLoot {
        name: String,
        typed: String,
        candidates: Vec<String>,
    },
}

impl From<ItemRefusal> for Refusal {
    fn from(why: ItemRefusal) -> Self {
        Self::Item(why)
    }
}
