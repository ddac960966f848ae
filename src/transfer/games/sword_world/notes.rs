//! What there is to say of a Sword World file: how it was read, what is wrong with a row, and why it is refused.

use rules::sword_world::{Class, Edition};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::record::{Amount, Balance, Invalid};
use crate::transfer::games::{GameFlaw, GameUnreadable};
use crate::transfer::{Flaw, Unreadable};

/// What the reader of a ytsheet2 sheet left out, or read in a particular way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum YtsheetNote {
    /// The sheet's edition, which is not the campaign's.
    OtherEdition(Edition),
    UnknownRace(String),
    UnknownClass {
        key: String,
        level: i64,
    },
    UnknownFeat(String),
    /// A feat or a technique that the sheet itself ignores.
    SlotNotOpen(String),

    HpBonus {
        sheet: i32,
        rules: i32,
    },
    MpBonus {
        sheet: i32,
        rules: i32,
    },
    NoMp,
    /// More reputation was spent than earned, by so many points.
    ReputationOverspent(i64),
    Shortened(String),
    RoundedDown {
        balance: Balance,
        to: Amount,
    },
    BelowZero {
        balance: Balance,
        amount: Amount,
    },
    /// An amount typed as prose, for which the sheet's own total stands in.
    Prose {
        balance: Balance,
        typed: String,
        used: Amount,
    },
    /// Something that Guildscribe does not keep, with its amount or its names.
    LeftOut(Extra, String),
    /// Something that Guildscribe does not keep for some classes, each with its bonus if that is typed.
    LeftOutFor(Extra, Vec<(Class, Option<String>)>),
}

/// What a ytsheet2 sheet has and Guildscribe does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Extra {
    BarbarousReputation,
    DragonReputation,
    Dishonor,
    BarbarousDishonor,
    BarbarousRank,
    UnknownRank,
    Fortitude,
    Willpower,
    Movement,
    MagicPower,
    Initiative,
    MonsterKnowledge,
    Seeker,
    GeneralSkills,
    Secrets,
    /// Soulscars that are not a number.
    Soulscars,
    Faith,
    HonorItems,
    DishonorItems,
    /// A personalized focus, which adds to one class's Magic Power.
    Focus,
    Casting,
    MagicDamage,
    Packages,
    /// Languages that are understood, and neither spoken nor read.
    Listening,
    RacialChoices,
    BodyParts,
    Effects,
    /// The address of the sheet or of its picture, which is not a public https one.
    Address,
}

/// A name in a roster's row that may be misspelled, with the names that it is near.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SwordWorldFlaw {
    NearRace { typed: String, near: Vec<String> },
    NearFeat { typed: String, near: Vec<String> },
}

/// Why a ytsheet2 sheet is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadYtsheet {
    /// A sheet of キャラクター保管所.
    Hokanjo,
    /// What ytsheet2 said instead of giving the sheet.
    SheetError(String),
    NotACharacter,
    SheetTooLarge,
    Overspent(i64),
    MissingKey(String),
    BadNumber {
        key: String,
        typed: String,
        least: i64,
        most: i64,
    },
    PastTopLevel {
        key: String,
        level: i64,
    },
    BadText {
        key: String,
        why: Invalid,
    },
}

impl From<SwordWorldFlaw> for Flaw {
    fn from(flaw: SwordWorldFlaw) -> Self {
        Self::Game(GameFlaw::SwordWorld(flaw))
    }
}

impl From<BadYtsheet> for Unreadable {
    fn from(why: BadYtsheet) -> Self {
        Self::Game(GameUnreadable::SwordWorld(why))
    }
}
