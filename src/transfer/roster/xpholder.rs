//! What is particular to the export of the bot XPholder: it quotes nothing, divides XP among a player's characters,
//! and lets names repeat.

use itertools::Itertools;

use super::arrivals::text_of;
use super::columns::Column;
use super::header::Header;
use super::row::Row;
use crate::limits;
use crate::record::Balance;

pub fn is_its(header: &Header) -> bool {
    header.has(&Column::XpholderId) && header.has(&Column::XpholderSlot)
}

/// XP as JavaScript prints a number, where a dot always marks decimals.
pub fn xp(header: &Header, balance: &Balance, text: &str) -> Option<f64> {
    let is_xp = is_its(header) && matches!(balance, Balance::XpTotal | Balance::XpUnspent);
    is_xp.then(|| text.parse().ok())?.filter(|xp| (0.0..=limits::AMOUNT as f64).contains(xp))
}

/// Puts each player's rows in the order of their slots, in the places that those rows had. So the lowest slot is the oldest
/// character, whom plain posts pay.
pub fn sort_by_slot(header: &Header, rows: &mut Vec<Row>) {
    if !is_its(header) {
        return;
    }
    let slot = |row: &Row| text_of(header, row, &Column::XpholderSlot).and_then(|it| it.parse::<u32>().ok());
    let player = |row: &Row| text_of(header, row, &Column::PlayerId).map(str::to_owned);
    let players = rows.iter().map(player).collect_vec();
    let mut own = rows.drain(..).sorted_by_cached_key(slot).rev().into_group_map_by(player);
    rows.extend(players.iter().filter_map(|player| own.get_mut(player)?.pop()));
}

/// Puts together again a name or an address that its commas have split. The two addresses follow the name.
pub fn rejoined(header: &Header, row: Row) -> Row {
    let extra = row.width().saturating_sub(header.headings.len());
    let Some(name) = header.position(&Column::Name).filter(|_| is_its(header) && row.from_text && extra > 0) else {
        return row;
    };
    let starts_address = |cell: &str| matches!(cell, "" | "null" | "undefined") || cell.starts_with("http");
    let mut pieces: Vec<&str> = (0..row.width()).map(|position| row.untrimmed(position)).collect();
    let mut cells: Vec<String> = Vec::new();
    for &piece in pieces.iter().skip(name).take(extra + 3) {
        match cells.last_mut() {
            Some(cell) if !starts_address(piece) => cell.extend([",", piece]),
            _ => cells.push(piece.to_owned()),
        }
    }
    if cells.len() == 3 && name + extra + 3 <= pieces.len() {
        pieces.splice(name..name + extra + 3, cells.iter().map(String::as_str));
    }
    row.with_cells(pieces)
}
