//! Writing a roster that a spreadsheet opens rightly, and that reads back the same.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;
use rules::names::key;

use super::cells::means_no_items;
use super::choosing;
use super::columns::Column;
use super::formulas::{FORMULA_ERRORS, guard};
use super::headings::Heading;
use crate::record::{Balance, Campaign, Character, Trait, write_lots};
use crate::transfer::games;

/// Writes a roster as a CSV. Each character comes with the day of their last session.
pub fn write(campaign: &Campaign, characters: &[(Character, Option<Date>)]) -> csv::Result<Vec<u8>> {
    // Without a byte order mark, Excel takes the file for the machine's legacy encoding.
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let traits = trait_headings(campaign, characters);
    let has_items = characters.iter().any(|(character, _)| !character.items.is_empty());
    for (number, (character, last_played)) in characters.iter().enumerate() {
        let (mut headings, mut cells): (Vec<_>, Vec<_>) = row(campaign, character, *last_played).into_iter().unzip();
        if has_items {
            headings.push(items_heading(campaign).to_owned());
            cells.push(guard(&write_lots(&character.items.lots(), is_no_item)));
        }
        let own = campaign.traits_of(character).into_iter().map(|it| (key(&trait_heading(campaign, &it)), it.rating));
        let own: HashMap<String, i32> = own.collect();
        cells.extend(traits.iter().map(|(key, _)| own.get(key).map(i32::to_string).unwrap_or_default()));
        if number == 0 {
            headings.extend(traits.iter().map(|(_, heading)| guard(heading)));
            writer.write_record(headings)?;
        }
        writer.write_record(cells)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// Each heading, with the cell under it.
fn row(campaign: &Campaign, character: &Character, last_played: Option<Date>) -> Vec<(String, String)> {
    let mut row = vec![
        cell("name", guard(&character.name)),
        // As a mention, since a spreadsheet would round a bare id to 15 digits.
        cell("player", character.player.map(|id| format!("<@{id}>")).unwrap_or_default()),
        cell("status", <&str>::from(character.status)),
    ];
    row.extend(games::roster_cells(&character.sheet));
    let amounts =
        campaign.balances().filter_map(|it| Some(cell(&heading(campaign, &it)?, character.balances.get(&it))));
    row.extend(amounts);
    if campaign.has_levels() {
        row.push(cell("level", campaign.level_of(character)));
    }
    row.extend([
        cell("last played", last_played.map(|day| day.to_string()).unwrap_or_default()),
        cell("sheet", character.links.sheet.as_deref().map(guard).unwrap_or_default()),
        cell("portrait", character.links.portrait.as_deref().map(guard).unwrap_or_default()),
    ]);
    row
}

/// The first heading for items that is not also the name of a currency or a trait.
fn items_heading(campaign: &Campaign) -> &'static str {
    let is_free = |heading: &&str| matches!(Column::headed(heading, campaign), Some((Column::Items, _)));
    ["items", "inventory"].into_iter().find(is_free).unwrap_or("magic items")
}

/// Whether a cell that held only this name would be read as something else than an item.
fn is_no_item(name: &str) -> bool {
    let is_null = matches!(&*key(name), "null" | "undefined");
    is_null || means_no_items(name) || FORMULA_ERRORS.contains(&name) || crate::words::whole_number(name).is_some()
}

/// The heading of each trait that anyone has, after its key.
fn trait_headings(campaign: &Campaign, characters: &[(Character, Option<Date>)]) -> Vec<(String, String)> {
    let traits = characters.iter().flat_map(|(character, _)| campaign.traits_of(character));
    let headings = traits.map(|it| trait_heading(campaign, &it)).unique();
    headings.map(|heading| (key(&heading), heading)).unique_by(|(key, _)| key.clone()).collect()
}

/// A trait's name, after its group wherever the name alone would not read back as that trait.
fn trait_heading(campaign: &Campaign, of: &Trait) -> String {
    let rulebook = &campaign.settings.rulebook;
    let is_plain = match rulebook.listed(&of.name) {
        Some((group, _)) => group.name == of.group.name,
        None => {
            let is_only_open = rulebook.groups.iter().all(|it| it.is_open() == (it.name == of.group.name));
            is_only_open && of.group.top != Some(1) && choosing::may_head_a_trait(&Heading::of(&of.name, campaign))
        }
    };
    if is_plain { of.name.clone() } else { format!("{}: {}", of.group.name, of.name) }
}

/// A balance's heading, or None for one that a roster does not have.
fn heading(campaign: &Campaign, balance: &Balance) -> Option<String> {
    match balance {
        Balance::XpTotal if campaign.buys_levels() => None,
        Balance::XpTotal if campaign.spends_xp() => Some("xp total".to_owned()),
        Balance::GrowthRolls => None,
        Balance::XpTotal | Balance::XpUnspent => Some("xp".to_owned()),
        Balance::Currency(name) => Some(guard(name)),
        built_in => Some(built_in.to_string().replace('-', " ")),
    }
}

pub fn cell(heading: &str, value: impl ToString) -> (String, String) {
    (heading.to_owned(), value.to_string())
}
