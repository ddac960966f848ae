//! Spending XP on class levels.

use super::{Build, Class, Classes, ExperienceTable, MAX_LEVEL, Options, Race, Table};

/// The price of each level: Major, Minor.
#[rustfmt::skip]
const PRICES: [(i64, i64); MAX_LEVEL as usize] = [
    /*  1 */ ( 1_000,    500),
    /*  2 */ ( 1_000,  1_000),
    /*  3 */ ( 1_500,  1_000),
    /*  4 */ ( 1_500,  1_500),
    /*  5 */ ( 2_000,  1_500),
    /*  6 */ ( 2_000,  2_000),
    /*  7 */ ( 3_000,  2_500),
    /*  8 */ ( 4_000,  3_000),
    /*  9 */ ( 5_000,  4_000),
    /* 10 */ ( 6_000,  5_000),
    /* 11 */ ( 7_500,  6_000),
    /* 12 */ ( 9_000,  7_500),
    /* 13 */ (10_500,  9_000),
    /* 14 */ (12_000, 10_500),
    /* 15 */ (13_500, 12_000),
];

/// The one cell that the later books print differently.
const LATER_MAJOR_6: i64 = 2_500;

impl Build {
    /// Raises `class` to `to`, or by one level, if `unspent` covers every level on the way. The caller takes
    /// [`Quote::total`] from the balance.
    pub fn buy(&mut self, class: Class, to: Option<u8>, unspent: i64, options: Options) -> Result<Quote, BuyRefusal> {
        let quote = self.quote(class, to, options)?;
        if quote.total() > unspent {
            return Err(BuyRefusal::TooLittleXp { class, to: quote.to, price: quote.total(), unspent });
        }
        self.classes.insert(class, quote.to);
        Ok(quote)
    }

    /// What [`Build::buy`] would charge, whatever the balance.
    pub fn quote(&self, class: Class, to: Option<u8>, options: Options) -> Result<Quote, BuyRefusal> {
        let race = self.known_race();
        if let Some(race) = race.filter(|race| race.barred().contains(&class)) {
            return Err(BuyRefusal::Barred { race, class });
        }
        let from = self.class_level(class);
        if from == 0 && !options.offers(class) {
            return Err(BuyRefusal::NotOffered { class });
        }
        if from >= MAX_LEVEL {
            return Err(BuyRefusal::AtTop { class });
        }
        let to = to.unwrap_or(from + 1);
        if to <= from {
            return Err(BuyRefusal::AlreadyThere { class, level: from });
        }
        if to > MAX_LEVEL {
            return Err(BuyRefusal::PastTop);
        }
        if let Some(race) = race
            && let Some(top) = race.top_level(options.edition).filter(|&top| to > top)
        {
            return Err(BuyRefusal::PastRaceTop { race, top });
        }
        if let Some(cap) = options.level_cap
            && to > cap
        {
            return Err(BuyRefusal::PastCap { class, to, cap });
        }
        let prices = (from + 1..=to).map(|level| price(class.table(), level, options)).collect();
        Ok(Quote { class, from, to, prices })
    }

    /// The next level of every class that could be bought with enough XP, those already held first.
    pub fn next_levels(&self, options: Options) -> Vec<Quote> {
        let mut quotes: Vec<_> =
            Class::ALL.into_iter().filter_map(|class| self.quote(class, None, options).ok()).collect();
        quotes.sort_by_key(|quote| quote.from == 0);
        quotes
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub class: Class,
    /// The level before, which is 0 for a new class.
    pub from: u8,
    pub to: u8,
    /// The price of each level on the way.
    pub prices: Vec<i64>,
}

impl Quote {
    pub fn total(&self) -> i64 {
        self.prices.iter().copied().fold(0, i64::saturating_add)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuyRefusal {
    Barred { race: Race, class: Class },
    NotOffered { class: Class },
    AtTop { class: Class },
    AlreadyThere { class: Class, level: u8 },
    PastTop,
    PastRaceTop { race: Race, top: u8 },
    PastCap { class: Class, to: u8, cap: u8 },
    TooLittleXp { class: Class, to: u8, price: i64, unspent: i64 },
}

/// What it costs to reach `level` from the one below, or 0 for a level that the table does not have.
pub fn price(table: Table, level: u8, options: Options) -> i64 {
    let row = usize::from(level).checked_sub(1).and_then(|index| PRICES.get(index));
    let (major, minor) = row.copied().unwrap_or_default();
    match table {
        Table::Major if level == 6 && options.experience_table_in_force() == ExperienceTable::LaterBooks => {
            LATER_MAJOR_6
        }
        Table::Major => major,
        Table::Minor => minor,
    }
}

/// What it costs to buy all of `classes` from nothing.
pub fn price_of_classes(classes: &Classes, options: Options) -> i64 {
    classes.iter().flat_map(|(class, &top)| (1..=top).map(|level| price(class.table(), level, options))).sum()
}
