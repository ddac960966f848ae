//! D&D's coins, which are all kept as gold: in columns of their own, or in one cell as `85 gp 5 sp`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::cells::excerpt;
use super::columns::Column;
use super::headings::Headings;
use super::numbers;
use crate::limits;
use crate::record::{Amount, Balance, Campaign};
use crate::transfer::Flaw;
use crate::words::narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Coin {
    Platinum,
    Gold,
    Electrum,
    Silver,
    Copper,
}

/// So many of one coin, within a cell.
pub struct Coins {
    pub coin: Coin,
    pub count: Amount,
    /// What the cell calls them.
    pub unit: String,
}

#[rustfmt::skip]
const NAMES: [(Coin, &str); 5] = [
    (Coin::Platinum, "pp platinum platinumpieces platinumpp 白金貨"),
    (Coin::Gold,     "gp goldpieces goldgp 金貨 gold g"),
    (Coin::Electrum, "ep electrum electrumpieces electrumep エレクトラム貨"),
    (Coin::Silver,   "sp silver silverpieces silversp 銀貨"),
    (Coin::Copper,   "cp copper copperpieces coppercp 銅貨"),
];

impl Coin {
    /// The coin that a word in lower case names.
    pub fn named(word: &str) -> Option<Self> {
        NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == word)).map(|&(coin, _)| coin)
    }

    /// What so many are worth in gold. None if that is no whole number of coppers.
    fn in_gold(self, count: Amount) -> Option<Amount> {
        let coppers = match self {
            Self::Platinum => 1_000,
            Self::Gold => 100,
            Self::Electrum => 50,
            Self::Silver => 10,
            Self::Copper => 1,
        };
        let worth = count.times(coppers);
        worth.is_whole().then(|| Amount::from_hundredths(worth.units()))
    }
}

/// The coins in a cell, if it holds nothing else and each number has its coin after it.
pub fn in_cell(text: &str) -> Option<Vec<Coins>> {
    static COINS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([0-9][0-9.,' ]*k?) ?(\p{Alphabetic}+)(?:[ .,;+&/、]|and)*").expect("the pattern is valid")
    });
    let folded = narrow(text).to_lowercase().replace(char::is_whitespace, " ");
    let mut rest = folded.as_str();
    let mut coins = Vec::new();
    while !rest.is_empty() {
        let (whole, [count, unit]) = COINS.captures(rest)?.extract();
        coins.push(Coins { coin: Coin::named(unit)?, count: numbers::amount(count).ok()?, unit: unit.to_owned() });
        rest = &rest[whole.len()..];
    }
    Some(coins)
}

/// What the coins of a cell come to: gold, or a currency of the campaign that is called as the cell calls them.
pub fn worth(coins: &[Coins], cell: &str, campaign: &Campaign) -> Result<Vec<(Balance, Amount)>, Flaw> {
    let each = coins.iter().map(|Coins { coin, count, unit }| {
        let (balance, amount) = match campaign.currency_named(unit) {
            Some(name) => (Balance::Currency(name.clone()), *count),
            None => (Balance::Gold, coin.in_gold(*count).ok_or_else(|| Flaw::PartOfACopper(excerpt(cell)))?),
        };
        if amount > limits::AMOUNT.into() { Err(Flaw::PastLargestAmount) } else { Ok((balance, amount)) }
    });
    each.collect()
}

/// Gives the headings of coins their meaning, if they stand beside one of gold pieces. A lone one that stands apart is
/// something else, as `PP` for passive Perception is.
///
/// Returns the position of an `EP` that could be experience points, since it is the only coin.
pub fn find_columns(headings: &mut Headings) -> Option<usize> {
    if !headings.campaign.rules().has_fractions_of(&Balance::Gold) {
        return None;
    }
    let cells = &mut headings.cells;
    let is_currency = |position: usize| matches!(cells[position].column(), Some(Column::Amount(Balance::Currency(_))));
    let coins = (0..cells.len()).filter_map(|position| Some((position, Coin::named(&cells[position].word)?)));
    let (gold, others): (Vec<_>, Vec<_>) = coins.partition(|&(_, coin)| coin == Coin::Gold);
    // Beside `GP`, a `Gold` is likely to be all the coins together.
    let (gold, _) = gold.into_iter().min_by_key(|&(position, _)| cells[position].word != "gp")?;
    let is_lone = others.len() == 1;
    let others = others.into_iter().filter(|&(position, _)| !is_currency(position)).collect_vec();
    if others.is_empty() || is_currency(gold) || (is_lone && others[0].0.abs_diff(gold) > 1) {
        return None;
    }
    cells[gold].meaning = Some((Column::Amount(Balance::Gold), 0));
    for &(position, coin) in &others {
        cells[position].meaning = Some((Column::Coin(coin), 0));
    }
    Some(others[0].0).filter(|&position| is_lone && cells[position].word == "ep")
}
