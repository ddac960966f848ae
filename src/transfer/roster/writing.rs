//! Writing a roster that a spreadsheet opens rightly, and that reads back the same.

use itertools::Itertools;
use rules::sword_world::Ability;

use super::columns::Column;
use crate::record::{Balance, Campaign, Character};
use crate::words;

pub fn write(campaign: &Campaign, characters: &[Character]) -> csv::Result<Vec<u8>> {
    // Without a byte order mark, Excel takes the file for the machine's legacy encoding.
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let columns = Column::of(campaign.system);
    writer.write_record(columns.iter().map(|&column| <&str>::from(column)))?;
    for character in characters {
        writer.write_record(columns.iter().map(|&column| cell(character, column)))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn cell(character: &Character, column: Column) -> String {
    match (column, character.sheet.adventurer()) {
        (Column::Name, _) => guard(&character.name),
        // As a mention, since a spreadsheet would round a bare id to 15 digits.
        (Column::Player, _) => character.player.map(|id| format!("<@{id}>")).unwrap_or_default(),
        (Column::Status, _) => <&str>::from(character.status).to_owned(),
        (Column::Gold, _) => character.balances.get(&Balance::Gold).to_string(),
        (_, None) => character.xp_total().to_string(),
        (Column::Race, Some(sheet)) => guard(sheet.build.race.as_deref().unwrap_or_default()),
        (Column::Classes, Some(sheet)) => words::classes(&sheet.build.classes),
        (Column::Feats, Some(sheet)) => guard(&sheet.build.feats.iter().map(|feat| &feat.name).join(", ")),
        (Column::Xp, _) => character.xp_unspent().to_string(),
        (Column::Reputation, _) => character.balances.get(&Balance::Reputation).to_string(),
        (ability, Some(sheet)) => {
            let scores = Column::ABILITIES.into_iter().zip(Ability::ALL).filter(|&(column, _)| column == ability);
            scores.map(|(_, ability)| sheet.build.abilities[ability].to_string()).collect()
        }
    }
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula, or turn into a number or a date. Some
/// spreadsheets start a new cell at a semicolon, so the same goes for what follows one.
pub fn guard(text: &str) -> String {
    text.split(';').map(|piece| if needs_guard(piece) { format!("'{piece}") } else { piece.to_owned() }).join(";")
}

pub fn unguard(text: &str) -> String {
    text.split(';').map(|piece| piece.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(piece)).join(";")
}

/// Text that already starts with a guard gets another, so that taking one off gives it back.
fn needs_guard(text: &str) -> bool {
    let start = text.trim_start_matches(['\'', ' ', '"']);
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || start.starts_with(char::is_numeric)
}
