//! CSV rosters: a row for each character, with the columns of `/character create`.

mod cells;
mod columns;
mod rows;
mod writing;

use std::collections::BTreeMap;

use self::cells::Cells;
use self::columns::{Column, Header};
pub use self::writing::{guard, write};
use super::{Contents, Reading, Result, Unreadable, first_namesake};
use crate::limits;
use crate::record::{Campaign, System};
use crate::text::{quoted, some_of};

pub fn read(text: &str, target: Option<&Campaign>) -> Result<Reading> {
    let text = rows::regular(text);
    let mut header = Header::find(&text)?;
    let implied = if header.has_abilities() { System::SwordWorld } else { System::LevelTable };
    let campaign = target.cloned().unwrap_or_else(|| Campaign::stand_in(implied));
    header.keep_only(Column::of(campaign.system));

    let (mut characters, mut numbers, mut remarks) = (Vec::new(), Vec::new(), BTreeMap::<&str, Vec<usize>>::new());
    for row in rows::split(&text, header.delimiter).filter(|row| row.number > header.row) {
        let mut remark = |applies: bool, what| remarks.entry(what).or_default().extend(applies.then_some(row.number));
        let cells = Cells::new(&header, &row)?;
        if cells.is_furniture() {
            remark(true, "Left out, as a total or with no name");
            continue;
        }
        if characters.len() == limits::CHARACTERS {
            return Err(Unreadable::TooManyRows);
        }
        let character = cells.character(&campaign)?;
        remark(cells.is_bare(), "Read as a character, though there is only a name");
        remark(cells.has_unheaded_cells(), "Cells under no heading are not used");
        remark(
            character.player.is_some_and(cells::looks_rounded),
            "The player id ends in zeros, so a spreadsheet may have rounded it",
        );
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
    for (remark, rows) in remarks.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        notes.push(format!("{remark}: row{} {}.", if rows.len() > 1 { "s" } else { "" }, some_of(rows, 10)));
    }
    Ok(Reading { contents: Contents::characters(campaign, characters, false), notes })
}
