//! Which classes a campaign sells: those of some books, or of a list.

use std::fmt;

use Class::*;
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::named::letters;
use super::{Class, Edition};

/// The classes that a character may start. It is stored as it would be typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ClassOffer {
    /// The classes of the edition's Core Rulebook I.
    FirstBook,
    /// The classes of its Core Rulebooks I to III.
    Core,
    /// The classes of all its books.
    Edition,
    /// The classes of both editions.
    #[default]
    All,
    /// The classes that are ticked, in the order of [`Class::ALL`].
    Listed([bool; Class::ALL.len()]),
}

/// The first book that has a class.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Book {
    First,
    SecondOrThird,
    Supplement,
    OfTheOtherEdition,
}

impl ClassOffer {
    /// The offers that have a name, from the narrowest.
    pub const NAMED: [(&str, Self); 4] =
        [("first-book", Self::FirstBook), ("core", Self::Core), ("edition", Self::Edition), ("all", Self::All)];

    /// Reads one of the [names](Self::NAMED), or a list of classes such as `Fighter, スカウト`.
    pub fn parse(typed: &str) -> Option<Self> {
        if let Some((_, named)) = Self::NAMED.into_iter().find(|(name, _)| letters(name) == letters(typed)) {
            return Some(named);
        }
        let mut ticks = [false; Class::ALL.len()];
        for name in typed.split([',', '，', '、', '､', ';', '/', '／', '・']).filter(|name| !name.trim().is_empty())
        {
            ticks[Class::find(name)? as usize] = true;
        }
        if ticks.contains(&true) { Some(Self::Listed(ticks)) } else { None }
    }

    pub fn includes(self, class: Class, edition: Edition) -> bool {
        match self {
            Self::FirstBook => book(class, edition) == Book::First,
            Self::Core => book(class, edition) <= Book::SecondOrThird,
            Self::Edition => book(class, edition) <= Book::Supplement,
            Self::All => true,
            Self::Listed(ticks) => ticks[class as usize],
        }
    }

    /// The classes, if it is a list of them.
    pub fn listed(self) -> Option<Vec<Class>> {
        let Self::Listed(ticks) = self else { return None };
        Some(Class::ALL.into_iter().filter(|&class| ticks[class as usize]).collect())
    }
}

#[rustfmt::skip]
fn book(class: Class, edition: Edition) -> Book {
    use Book::*;
    let (in_2_0, in_2_5) = match class {
        Fighter | Grappler | Fencer | Marksman                     => (First,             First),
        Sorcerer | Conjurer | Priest | Artificer                   => (First,             First),
        Scout | Ranger | Sage                                      => (First,             First),
        FairyTamer                                                 => (First,             SecondOrThird),
        Enhancer | Bard | Rider                                    => (SecondOrThird,     SecondOrThird),
        Alchemist                                                  => (Supplement,        SecondOrThird),
        Daemonologist | Bibliomancer | Warlord | PhysicalMaster    => (Supplement,        Supplement),
        Mystic | Artisan | Aristocrat                              => (Supplement,        OfTheOtherEdition),
        BattleDancer | Druid | AbyssGazer | Geomancer | DarkHunter => (OfTheOtherEdition, Supplement),
    };
    if edition == Edition::V2_0 { in_2_0 } else { in_2_5 }
}

/// Writes it as [`ClassOffer::parse`] reads it, with English names.
impl fmt::Display for ClassOffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.into_iter().find(|(_, named)| named == self) {
            return f.write_str(name);
        }
        let names: Vec<_> = self.listed().into_iter().flatten().map(Class::name).collect();
        f.write_str(&names.join(", "))
    }
}

impl Serialize for ClassOffer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for ClassOffer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = String::deserialize(deserializer)?;
        Self::parse(&written).ok_or_else(|| Error::invalid_value(Unexpected::Str(&written), &"some classes"))
    }
}
