//! Adventurer ranks, which 2.5 sells for unspent reputation. Names and prices are from ytsheet2 and goyslop.

use std::sync::LazyLock;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::named::{NameIndex, near};
use super::{Build, Edition, Named, Names, Options};

/// Each rank, with what it costs in all.
#[rustfmt::skip]
const RANKS: [(&str, &str, i64); 8] = [
    ("Dagger",           "ダガー",            20),
    ("Rapier",           "レイピア",          50),
    ("Broadsword",       "ブロードソード",   100),
    ("Greatsword",       "グレートソード",   200),
    ("Flamberge",        "フランベルジュ",   300),
    ("Sentinel",         "センチネル",       500),
    ("Hyperion",         "ハイペリオン",     700),
    ("Sword of Genesis", "〈始まりの剣〉", 1_000),
];

/// The price of each star. The last rank goes on in stars.
const STAR: i64 = 500;
/// The most stars that a rank can have. The rules set no limit, and this one takes over ten times what a level 15
/// adventurer has usually earned.
pub const MAX_STARS: usize = 99;

/// An adventurer rank. Ranks sort from the lowest. One is stored as its English name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankQuote {
    pub from: Option<Rank>,
    pub to: Rank,
    /// The price in unspent reputation, for every step on the way.
    pub price: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankRefusal {
    /// 2.0 has no ranks.
    NotInEdition,
    /// The character has this rank, which is no lower.
    AlreadyThere(Rank),
    TooLittleReputation {
        to: Rank,
        price: i64,
        unspent: i64,
    },
}

static LADDER: LazyLock<Vec<(Names, i64)>> = LazyLock::new(|| {
    let [.., (english, japanese, total)] = RANKS;
    let starred = (1..).take(MAX_STARS).map(|stars| {
        let mark = if stars == 1 { "★".to_owned() } else { format!("★{stars}") };
        (&*format!("{english} {mark}").leak(), &*format!("{japanese}{mark}").leak(), total + stars * STAR)
    });
    RANKS.into_iter().chain(starred).map(|(english, japanese, total)| (Names { english, japanese }, total)).collect()
});

impl Rank {
    /// Every rank, from the lowest.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LADDER.len()).map(Self)
    }

    /// The rank that goes by this name, in either language. Stars may be counted (`★2`) or drawn (`★★`, `**`).
    pub fn find(name: &str) -> Option<Self> {
        static INDEX: LazyLock<NameIndex> =
            LazyLock::new(|| NameIndex::new(Rank::spellings().map(|(name, rank)| (name, rank.0))));
        INDEX.find(&with_stars_counted(name)).map(Self)
    }

    /// The ranks that `typed` could be a slip for, closest first.
    pub fn near_misses(typed: &str) -> Vec<Self> {
        near(typed, Self::spellings())
    }

    /// The English name.
    pub fn name(self) -> &'static str {
        self.names().english
    }

    /// What it costs from no rank at all.
    pub fn total_price(self) -> i64 {
        LADDER[self.0].1
    }

    fn spellings() -> impl Iterator<Item = (String, Self)> {
        let both = |rank: Self| [rank.names().english, rank.names().japanese].map(|it| (with_stars_counted(it), rank));
        Self::all().flat_map(both)
    }
}

impl Named for Rank {
    fn names(&self) -> Names {
        LADDER[self.0].0
    }
}

impl Build {
    /// Rises to a rank, by any number of steps. The caller takes [`RankQuote::price`] from the `unspent` reputation.
    pub fn buy_rank(&mut self, to: Rank, unspent: i64, options: Options) -> Result<RankQuote, RankRefusal> {
        let quote = self.quote_rank(to, options)?;
        if quote.price > unspent {
            return Err(RankRefusal::TooLittleReputation { to, price: quote.price, unspent });
        }
        self.rank = Some(to);
        Ok(quote)
    }

    /// What [`Build::buy_rank`] would charge, whatever the balance.
    pub fn quote_rank(&self, to: Rank, options: Options) -> Result<RankQuote, RankRefusal> {
        if options.edition != Edition::V2_5 {
            return Err(RankRefusal::NotInEdition);
        }
        match self.rank {
            Some(held) if held >= to => Err(RankRefusal::AlreadyThere(held)),
            from => Ok(RankQuote { from, to, price: to.total_price() - from.map_or(0, Rank::total_price) }),
        }
    }

    /// Every rank that could be bought with enough reputation, from the lowest.
    pub fn next_ranks(&self, options: Options) -> impl Iterator<Item = RankQuote> {
        Rank::all().filter_map(move |to| self.quote_rank(to, options).ok())
    }
}

impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::find(&name).ok_or_else(|| Error::invalid_value(Unexpected::Str(&name), &"an adventurer rank"))
    }
}

/// Gives a number to stars that stand without one, since lookups ignore symbols.
fn with_stars_counted(name: &str) -> String {
    const STARS: [char; 5] = ['★', '☆', '⭐', '*', '＊'];
    match name.split_once(STARS) {
        Some((before, after)) if !name.contains(char::is_numeric) => {
            format!("{before}{}{after}", name.matches(STARS).count())
        }
        _ => name.to_owned(),
    }
}
