//! Why Sword World's rules say no.

use rules::sword_world::{
    Ability, BuyRefusal, CheckRefusal, Class, Edition, FeatRefusal, LearnRefusal, NearMiss, Rank, RankRefusal,
    RollRefusal,
};

use crate::refusal::{GameRefusal, Refusal};

/// A refusal of Sword World's. A bare `String` is the name of the character in question.
#[derive(Debug)]
pub enum SwordWorldRefusal {
    NearMiss(NearMiss, Option<KeepAsTyped>),
    NotANumber {
        typed: String,
        least: i64,
    },
    TooManyFailures(String),
    UnknownClass {
        typed: String,
        candidates: Vec<Class>,
    },
    NoClassNamed,
    Purchase {
        name: String,
        why: BuyRefusal,
    },
    Feat {
        name: String,
        feat: String,
        why: FeatRefusal,
    },
    Lesson {
        name: String,
        lesson: String,
        why: LearnRefusal,
    },
    Rank {
        name: String,
        why: RankRefusal,
    },
    UnknownRank {
        typed: String,
        candidates: Vec<Rank>,
    },
    /// A character cannot be rolled with the background that was `typed`.
    Roll {
        race: String,
        typed: String,
        edition: Edition,
        why: RollRefusal,
    },
    NoAbyssShards,
    UnknownAbility(String),
    TooFewRolls {
        name: String,
        owed: i64,
    },
    AbilityOrRoll,
    NoGrowthOwed(String),
    RollMade(String),
    RollFirst(String),
    NotRolled {
        name: String,
        between: [Ability; 2],
    },
    NoShards(Option<String>),
    ClaimTooLarge(i64),
    ShardsClaimed,
    UnknownPool,
    NotAHolder,
    Check {
        typed: String,
        why: CheckRefusal,
    },
}

/// How to get a name onto a sheet that was taken for a near miss, and is none.
#[derive(Clone, Copy, Debug)]
pub enum KeepAsTyped {
    ThroughAnEdit,
    ByTheButton,
}

impl From<SwordWorldRefusal> for Refusal {
    fn from(why: SwordWorldRefusal) -> Self {
        Self::Game(GameRefusal::SwordWorld(why))
    }
}
