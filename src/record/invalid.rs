//! Why something that was typed, or read from a file, cannot go into the record.

use rules::levels::LevelsError;
use serde::{Deserialize, Serialize};

use super::{Amount, Balance, GameInvalid, ItemInvalid, Setting, System, TraitInvalid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Invalid {
    BlankName,
    NamedAll,
    NameTooLong(String),
    /// A character of this system was given a detail that only another game has.
    #[serde(rename = "SwordWorldDetails")]
    OtherGamesDetails(System),
    /// The balance holds no hundredths in this system.
    Fraction {
        balance: Balance,
        amount: Amount,
    },
    /// A level was given, where levels are bought.
    LevelIsBought,
    NoLevels,
    UnspentPastTotal {
        unspent: i64,
        total: i64,
    },
    PastTopLevel(u32),
    /// The total that was given is that of another level than the one given.
    LevelDisagrees {
        level: u32,
        xp: i64,
        is: u32,
    },
    ReputationOverspent {
        earned: i64,
        spent: i64,
    },
    NoSuchCurrency(String),
    Address(String),
    /// A currency would be named like a built-in balance.
    ReservedCurrency(String),
    Setting {
        setting: Setting,
        typed: String,
    },
    Levels(LevelsError),
    Trait(TraitInvalid),
    Item(ItemInvalid),
    #[serde(untagged)]
    Game(GameInvalid),
}
