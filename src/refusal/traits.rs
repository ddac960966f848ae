//! Why a trait cannot be bought, marked or rolled for.

use super::Refusal;
use crate::record::{Amount, Balance, EntryNo};

/// A `name`, or a bare `String`, is the trait's unless it says otherwise.
#[derive(Debug)]
pub enum TraitRefusal {
    NothingForSale,
    NotForSale {
        name: String,
        group: String,
    },
    NeedsTrait,
    NotAbove {
        name: String,
        rating: i32,
    },
    HadAlready {
        name: String,
        rating: i32,
    },
    PastTop {
        name: String,
        top: i32,
    },
    PastPerLevel {
        name: String,
        most: u32,
    },
    TooManySteps,
    /// The buyer cannot pay. `to` is None for a trait that is only had or not.
    TooDear {
        name: String,
        to: Option<i32>,
        balance: Balance,
        price: Amount,
        buyer: String,
        has: Amount,
    },
    PriceChanged {
        name: String,
    },
    AskedAlready {
        name: String,
        request: EntryNo,
    },
    NoCheck(String),
    CheckTakesNoOptions,
    NotMarkable(String),
    OnlyGmsMark,
    MarkedAlready(String),
    /// The character of this name is owed no roll that can be made.
    NoRollOwed {
        name: String,
        why: &'static str,
    },
    GroupHeld {
        group: String,
        holder: String,
    },
}

impl From<TraitRefusal> for Refusal {
    fn from(why: TraitRefusal) -> Self {
        Self::Trait(why)
    }
}
