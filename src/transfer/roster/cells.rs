//! Reading one row's cells. A cell is read rightly or refused by name; nothing silently becomes 0.

use itertools::Itertools;
use rules::names::key;
use strum::VariantArray;

use super::columns::{Column, Header};
use super::rows::Row;
use super::writing::unguard;
use crate::record::{
    Arrival, Balance, Campaign, Character, Invalid, Status, UserId, checked_name, read_classes, read_feats, read_race,
};
use crate::text::{self, invalid, quoted};
use crate::transfer::{Result, Unreadable};
use crate::{limits, words};

pub struct Cells<'a> {
    header: &'a Header,
    row: &'a Row,
}

impl<'a> Cells<'a> {
    /// Refuses a row whose cells may have slid out from under their headings.
    pub fn new(header: &'a Header, row: &'a Row) -> Result<Self> {
        let problem = if row.unclosed {
            "a quotation mark is opened and never closed."
        } else if row.cells.len() > header.cells.len()
            && row.cells.iter().skip(header.cells.len()).any(|it| !it.trim().is_empty())
        {
            "it has more cells than the header. Put quotation marks around a cell that holds a comma."
        } else if header.cells.iter().zip(&row.cells).tuple_windows().any(is_split_number) {
            "a number seems to be split at its comma. Put quotation marks around it, or leave the comma out."
        } else if row.cells.len() < header.cells.len() && row.unfinished {
            "the file ends in the middle of it. It may have been cut short."
        } else {
            return Ok(Self { header, row });
        };
        Err(Unreadable::Row { row: row.number, problem: problem.to_owned() })
    }

    /// Whether the row is a spreadsheet's own: a total, or one with no name that holds only a formula's zeros.
    pub fn is_furniture(&self) -> bool {
        let cell =
            |column| self.header.position(column).and_then(|it| self.row.cells.get(it)).map(key).unwrap_or_default();
        match cell(Column::Name).trim_end_matches(':') {
            "" => Column::VARIANTS.iter().all(|&column| matches!(cell(column).as_str(), "" | "0")),
            // A total has no words in it but its name. It may even have added up the ids.
            "total" | "totals" | "grandtotal" | "sum" => {
                [Column::Status, Column::Race, Column::Classes].into_iter().all(|it| cell(it).is_empty())
                    && !cell(Column::Player).starts_with('<')
            }
            _ => false,
        }
    }

    /// Whether it has a name and nothing else, where other columns could have been filled: it may be a remark.
    pub fn is_bare(&self) -> bool {
        self.header.cells.len() > 1 && self.row.cells.iter().filter(|cell| !cell.trim().is_empty()).count() == 1
    }

    pub fn has_unheaded_cells(&self) -> bool {
        self.header
            .cells
            .iter()
            .zip(&self.row.cells)
            .any(|((title, _), cell)| title.is_empty() && !cell.trim().is_empty())
    }

    pub fn character(&self, campaign: &Campaign) -> Result<Character> {
        let mut scores = [None; 6];
        for (score, column) in scores.iter_mut().zip(Column::ABILITIES) {
            *score = self.number(column, 1, limits::SCORE)?.map(|score| score as i32);
        }
        let mut amounts = Vec::new();
        for (column, balance) in [(Column::Gold, Balance::Gold), (Column::Reputation, Balance::Reputation)] {
            amounts.extend(self.number(column, 0, limits::AMOUNT)?.map(|amount| (balance, amount.into())));
        }
        let arrival = Arrival {
            name: self
                .checked(Column::Name, checked_name)?
                .ok_or_else(|| self.problem(Column::Name, "it is empty."))?,
            player: self.read(Column::Player, player)?,
            status: self.read(Column::Status, status)?,
            race: self.checked(Column::Race, read_race)?,
            scores,
            classes: self.checked(Column::Classes, read_classes)?,
            feats: self.checked(Column::Feats, read_feats)?,
            xp: self.number(Column::Xp, 0, limits::AMOUNT)?,
            amounts,
            ..Arrival::default()
        };
        arrival.into_character(campaign).map_err(|why| Unreadable::Row { row: self.row.number, problem: invalid(&why) })
    }

    fn number(&self, column: Column, least: i64, most: i64) -> Result<Option<i64>> {
        self.read(column, |text| {
            let wrong = || format!("{} is not a whole number from {least} to {}.", quoted(text), text::number(most));
            number(text)?.filter(|number| (least..=most).contains(number)).ok_or_else(wrong)
        })
    }

    /// A cell's text, once `check` has accepted it.
    fn checked<T>(&self, column: Column, check: fn(&str) -> std::result::Result<T, Invalid>) -> Result<Option<String>> {
        self.read(column, |text| check(text).map(|_| text.to_owned()).map_err(|why| invalid(&why)))
    }

    /// None for an empty cell, or a column that the roster lacks.
    fn read<T>(&self, column: Column, read: impl Fn(&str) -> std::result::Result<T, String>) -> Result<Option<T>> {
        let cell = self.header.position(column).and_then(|position| self.row.cells.get(position)).map(str::trim);
        let Some(cell) = cell.filter(|cell| !cell.is_empty()) else { return Ok(None) };
        if cell.len() > limits::LIST.into() {
            return Err(self.problem(column, "it is far too long."));
        }
        read(&unguard(cell)).map(Some).map_err(|problem| self.problem(column, &problem))
    }

    fn problem(&self, column: Column, problem: &str) -> Unreadable {
        Unreadable::Cell { row: self.row.number, column: column.into(), problem: problem.to_owned() }
    }
}

/// A cell's heading and column, and its text.
type Headed<'a> = (&'a (String, Option<Column>), &'a str);

/// Whether `12,400` was typed without quotation marks, and spilled into a column with no heading.
fn is_split_number((((_, column), first), ((title, _), second)): (Headed<'_>, Headed<'_>)) -> bool {
    let digits = |text: &str| text.trim().bytes().all(|byte| byte.is_ascii_digit());
    column.is_some()
        && title.is_empty()
        && (1..=3).contains(&first.trim().len())
        && second.len() == 3
        && digits(first)
        && digits(second)
}

/// A whole number as a spreadsheet formats it: `12,400`, `12 400`, `12'400`, `12400.00`, `12.400,00`, `1700 G`.
fn number(text: &str) -> std::result::Result<Option<i64>, String> {
    let folded = words::narrow(text).to_lowercase().replace('’', "'");
    let bare = ["xp", "gp", "g"].iter().find_map(|unit| folded.strip_suffix(unit)).unwrap_or(&folded).trim();
    let (whole, grouping) = match bare.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => (whole, if bare[whole.len()..].starts_with(',') { '.' } else { '\'' }),
        Some((whole, rest)) if whole.contains('.') && rest.len() == 3 => (bare, '.'),
        Some((whole, rest)) if rest.len() == 3 && bare[whole.len()..].starts_with('.') && !whole.contains(',') => {
            return Err(format!("in {} the dot could mark thousands or decimals. Write it without one.", quoted(text)));
        }
        _ => (bare, '\''),
    };
    Ok(words::whole_number(&whole.replace([grouping, '\''], ",")))
}

/// A Discord id, bare or in one of the wrappings that keep a spreadsheet from rounding it.
fn player(text: &str) -> std::result::Result<UserId, String> {
    let folded = key(text);
    let bare = folded.trim_start_matches(['<', '@', '!', '=', '"', '\'']).trim_end_matches(['>', '"']);
    if bare.contains('e') && bare.replace(',', ".").parse::<f64>().is_ok() {
        let advice = "Format the column as text and paste the ids again, or write each as <@id>.";
        return Err(format!("{} is a Discord id that a spreadsheet has rounded. {advice}", quoted(text)));
    }
    let advice = "Use the number from Copy User ID, or leave the cell empty.";
    let id = bare.trim_end_matches(".0").replace(',', "").parse().ok().filter(|&id| UserId::is_plausible(id));
    id.ok_or_else(|| format!("{} is not a Discord id. {advice}", quoted(text)))
}

/// Spreadsheets keep 15 digits of a number. One real id in a thousand ends in zeros too, so this is no proof.
pub fn looks_rounded(id: UserId) -> bool {
    id.to_string().get(15..).is_some_and(|tail| tail.len() >= 2 && tail.bytes().all(|digit| digit == b'0'))
}

fn status(text: &str) -> std::result::Result<Status, String> {
    let found = Status::VARIANTS.iter().copied().find(|&status| <&str>::from(status) == key(text));
    found.ok_or_else(|| format!("{} is not active, dead or retired.", quoted(text)))
}
