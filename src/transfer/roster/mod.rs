//! CSV rosters: a row for each character, with the columns of `/character create`.

mod cells;
mod columns;
mod rows;
mod writing;

use self::cells::Cells;
use self::columns::{Column, Header};
pub use self::writing::write;
use super::{Cargo, Reading, Result, Unreadable, first_namesake};
use crate::limits;
use crate::record::{Campaign, System};
use crate::refusal::quoted;
use crate::words::{count, some_of};

pub fn read(text: &str, target: Option<&Campaign>) -> Result<Reading> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut header = Header::find(&text)?;
    let implied = if header.has_abilities() { System::SwordWorld } else { System::LevelTable };
    let campaign = target.cloned().unwrap_or_else(|| Campaign::stand_in(implied));
    header.keep_only(Column::of(campaign.system));

    let (mut characters, mut numbers, mut round_ids) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows::split(&text, header.delimiter).filter(|row| row.number > header.row) {
        if characters.len() == limits::CHARACTERS {
            return Err(Unreadable::TooManyRows);
        }
        let character = Cells::new(&header, &row)?.character(&campaign)?;
        if character.player.is_some_and(cells::looks_rounded) {
            round_ids.push(row.number);
        }
        characters.push(character);
        numbers.push(row.number);
    }
    if characters.is_empty() {
        return Err(Unreadable::NoCharacters);
    }
    if let Some(twin) = first_namesake(&characters) {
        let problem = format!("an earlier row has the name {} too.", quoted(&characters[twin].name));
        return Err(Unreadable::Cell { row: numbers[twin], column: Column::Name.into(), problem });
    }

    let mut notes = Vec::new();
    if !header.unused().is_empty() {
        notes.push(format!("Columns that are not used: {}.", some_of(header.unused().into_iter().map(quoted), 20)));
    }
    if !round_ids.is_empty() {
        let (ids, rows) = (count(round_ids.len(), "player id"), some_of(round_ids, 10));
        notes.push(format!("A spreadsheet may have rounded {ids}, ending in zeros. Check row {rows}."));
    }
    Ok(Reading { cargo: Cargo::characters(campaign, characters, false), notes })
}
