//! What is particular to the export of the bot XPholder: it quotes nothing, divides XP among a player's characters,
//! and lets names repeat.

use std::collections::{HashMap, HashSet};

use rules::names::key;

use super::columns::Column;
use super::header::Header;
use super::rows::Row;
use crate::limits;
use crate::record::{Arrival, Balance};
use crate::words::shorten;

pub fn is_its(header: &Header) -> bool {
    header.has(&Column::XpholderId) && header.has(&Column::XpholderSlot)
}

/// XP as JavaScript prints a number, where a dot always marks decimals.
pub fn xp(header: &Header, balance: &Balance, text: &str) -> Option<f64> {
    let is_xp = is_its(header) && matches!(balance, Balance::XpTotal | Balance::XpUnspent);
    is_xp.then(|| text.parse().ok())?.filter(|xp| (0.0..=limits::AMOUNT as f64).contains(xp))
}

/// Puts together again a name or an address that its commas have split. The two addresses follow the name.
pub fn rejoined(header: &Header, mut row: Row) -> Row {
    let extra = row.cells.len().saturating_sub(header.headings.len());
    let Some(name) = header.position(&Column::Name).filter(|_| is_its(header) && row.from_text && extra > 0) else {
        return row;
    };
    let starts_address = |cell: &str| matches!(cell, "" | "null" | "undefined") || cell.starts_with("http");
    let mut cells: Vec<String> = Vec::new();
    for piece in row.cells.iter().skip(name).take(extra + 3) {
        match cells.last_mut() {
            Some(cell) if !starts_address(piece) => cell.extend([",", piece]),
            _ => cells.push(piece.clone()),
        }
    }
    if cells.len() == 3 && name + extra + 3 <= row.cells.len() {
        row.cells.splice(name..name + extra + 3, cells);
    }
    row
}

/// Calls the second Wolf `Wolf 2`, and returns the names that it gave.
pub fn number_namesakes(arrivals: &mut [(usize, Arrival)]) -> Vec<String> {
    let mut taken: HashSet<String> = arrivals.iter().map(|(_, arrival)| key(&arrival.name)).collect();
    let (mut seen, mut last, mut given) = (HashSet::new(), HashMap::new(), Vec::new());
    for (_, arrival) in arrivals.iter_mut().filter(|(_, arrival)| !seen.insert(key(&arrival.name))) {
        let stem = shorten(&arrival.name, usize::from(limits::NAME) - " 2000".len());
        let number = last.entry(key(&stem)).or_insert(1);
        loop {
            *number += 1;
            arrival.name = format!("{stem} {number}");
            if taken.insert(key(&arrival.name)) {
                break;
            }
        }
        given.push(arrival.name.clone());
    }
    given
}
