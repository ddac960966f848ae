//! Finding a roster's headings, on one row or on two, and what each could stand for.

use itertools::Itertools;
use strum::VariantArray;

use super::cells::excerpt;
use super::coins::Coin;
use super::columns::{Column, Rank, is_name, letters};
use super::row::{Origin, Row};
use super::{logs, numbers};
use crate::record::{Balance, Campaign, System};
use crate::transfer::games;

/// How many rows that hold anything are searched for the headings. The others are titles and notes.
const ABOVE_HEADINGS: usize = 30;
/// How many of the rows that could head a column of names, or failing those any columns, are tried as the headings.
const CANDIDATES: usize = 3;
/// Added to the rank of a heading of which only one row is known, so that `Total Gold` comes before `Session 1 Gold`.
const HALF_KNOWN: Rank = 1_000;

pub struct Headings {
    /// The campaign that they were read for.
    pub campaign: Campaign,
    /// The number of their row, or of the lower of two.
    pub row: usize,
    pub cells: Vec<Heading>,
}

#[derive(Clone, Default)]
pub struct Heading {
    /// The heading as messages quote it, or empty for a column that has none.
    pub text: String,
    /// The [`letters`] of as much of it as says what the column is.
    pub word: String,
    pub meaning: Option<(Column, Rank)>,
}

impl Headings {
    /// The first of the rows that have a name column and the most other known ones. With no name column anywhere, a
    /// row that heads XP or a level, or a log.
    pub fn find(rows: &[Row], target: Option<&Campaign>) -> Option<Self> {
        let top = &rows[..rows.len().min(ABOVE_HEADINGS)];
        let candidates = |could_be: fn(&Row) -> bool| {
            top.iter().positions(could_be).take(CANDIDATES).map(|index| Self::at(rows, index, target))
        };
        let named = candidates(|row| row.filled().any(|(_, text)| is_name(text))).filter(Self::has_name);
        most_known(named).or_else(|| {
            most_known(candidates(is_mostly_words).filter(|it| it.gives_progress() || logs::is_by_occasion(it)))
        })
    }

    /// The headings at one row. With no campaign at hand, two of a system's telling columns say that it is that
    /// system's.
    fn at(rows: &[Row], index: usize, target: Option<&Campaign>) -> Self {
        if let Some(campaign) = target {
            return Self::within(rows, index, campaign.clone());
        }
        for &system in System::VARIANTS {
            let telling = games::telling_columns(system);
            if telling.is_empty() {
                continue;
            }
            let headings = Self::within(rows, index, Campaign::stand_in(system));
            if telling.iter().filter(|column| headings.has(column)).count() > 1 {
                return headings;
            }
        }
        Self::within(rows, index, Campaign::stand_in(System::LevelTable))
    }

    /// One row's headings, together with those of the row below or above it if that has any.
    fn within(rows: &[Row], index: usize, campaign: Campaign) -> Self {
        let row = &rows[index];
        let alone = (0..row.width()).map(|position| Heading::of(row.cell(position), &campaign)).collect_vec();
        if let Some(below) = rows.get(index + 1).filter(|below| below.number == row.number + 1)
            && is_second_row(row, &alone, below, &campaign)
        {
            return Self { row: below.number, cells: together(row, below, &campaign), campaign };
        }
        if let Some(above) = rows[..index].last().filter(|above| above.number + 1 == row.number)
            && !is_title(above, row)
        {
            let cells = together(above, row, &campaign);
            let meanings = |cells: &[Heading]| cells.iter().map(|it| it.column().cloned()).collect_vec();
            let repeats = !row.distinct().map(|(_, text)| text).all_unique();
            if repeats || meanings(&cells) != meanings(&alone) {
                return Self { row: row.number, cells, campaign };
            }
        }
        Self { row: row.number, cells: alone, campaign }
    }

    /// How many different columns are known.
    pub fn known(&self) -> usize {
        self.cells.iter().filter_map(Heading::column).unique().count()
    }

    pub fn has(&self, column: &Column) -> bool {
        self.positions(column).next().is_some()
    }

    pub fn has_name(&self) -> bool {
        self.has(&Column::Name)
    }

    /// Those of the headings that could stand for this column.
    pub fn positions(&self, column: &Column) -> impl Iterator<Item = usize> {
        self.cells.iter().positions(move |heading| heading.column() == Some(column))
    }

    /// Whether they say how far the characters have come, as those of a list of players do not.
    pub fn gives_progress(&self) -> bool {
        self.cells.iter().filter_map(Heading::column).any(|column| {
            use Balance::{XpTotal, XpUnspent};
            column.gives_classes() || matches!(column, Column::Level | Column::Amount(XpTotal | XpUnspent))
        })
    }
}

impl Heading {
    pub fn of(text: &str, campaign: &Campaign) -> Self {
        let shown = excerpt(text);
        Self { word: letters(&shown), text: shown, meaning: Column::headed(text, campaign) }
    }

    pub fn column(&self) -> Option<&Column> {
        self.meaning.as_ref().map(|(column, _)| column)
    }

    /// Reads a heading of two rows. `Total` under `XP` is the total XP, `GP` under `Coins` is gold, and `Spent` under
    /// `XP` is nothing known. The upper one stands for the column only if it is over no other.
    fn of_two(upper: &str, lower: &str, is_over_several: bool, campaign: &Campaign) -> Self {
        if upper.is_empty() || upper == lower {
            return Self::of(lower, campaign);
        }
        if lower.is_empty() || numbers::is_dash(lower) {
            return Self::of(upper, campaign);
        }
        let upper = excerpt(upper);
        let lower = excerpt(lower);
        let text = format!("{upper} {lower}");
        let is_known = |it: &Self| it.meaning.is_some() || Coin::named(&it.word).is_some();
        let of_both = [text.clone(), format!("{lower} {upper}")].iter().map(|it| Self::of(it, campaign)).find(is_known);
        let heading = of_both.unwrap_or_else(|| {
            let mut of_one = Self::of(&lower, campaign);
            if !is_known(&of_one) && !is_over_several {
                of_one = Some(Self::of(&upper, campaign)).filter(is_known).unwrap_or(of_one);
            }
            if let Some((_, rank)) = &mut of_one.meaning {
                *rank += HALF_KNOWN;
            }
            of_one
        });
        Self { text: excerpt(&text), ..heading }
    }
}

/// The first of those that have the most known columns.
fn most_known(candidates: impl Iterator<Item = Headings>) -> Option<Headings> {
    candidates.min_by_key(|headings| std::cmp::Reverse(headings.known()))
}

fn is_mostly_words(row: &Row) -> bool {
    let filled = row.distinct().count();
    filled > 1 && 2 * row.distinct().filter(|(_, text)| numbers::is_figure(text)).count() < filled
}

/// Whether the row below some headings holds more of them, and no character.
fn is_second_row(upper: &Row, headings: &[Heading], lower: &Row, campaign: &Campaign) -> bool {
    let Some(name) = headings.iter().position(|heading| heading.column() == Some(&Column::Name)) else { return false };
    if lower.origin(name) == Origin::Above {
        return true;
    }
    let has_no_character = lower.cell(name).is_empty() || is_name(lower.cell(name));
    let heads_a_column = |(position, text): (usize, &str)| {
        let upper = (0..=position).rev().map(|it| upper.cell(it)).find(|it| !it.is_empty()).unwrap_or_default();
        position != name && Heading::of_two(upper, text, true, campaign).meaning.is_some()
    };
    let is_known = |position: usize| headings.get(position).and_then(Heading::column).is_some();
    let has_figures = lower.filled().any(|(position, text)| is_known(position) && numbers::is_figure(text));
    has_no_character && !has_figures && lower.filled().any(heads_a_column)
}

/// Whether the row above some headings is one text over them all.
fn is_title(above: &Row, headings: &Row) -> bool {
    let first = headings.filled().next().map_or(0, |(position, _)| position);
    above.distinct().all(|(position, _)| position <= first)
}

/// Two rows of headings as one. A CSV has lost its merges, so an upper heading goes on over the empty cells after it.
fn together(upper: &Row, lower: &Row, campaign: &Campaign) -> Vec<Heading> {
    let goes_on_at = |position: usize| match upper.origin(position) {
        Origin::Left | Origin::AboveLeft => true,
        Origin::Own | Origin::Above => upper.cell(position).is_empty() && !lower.cell(position).is_empty(),
    };
    let mut above = "";
    let mut cells = Vec::new();
    for position in 0..upper.width().max(lower.width()) {
        if !goes_on_at(position) {
            above = upper.cell(position);
        }
        let is_over_several = goes_on_at(position) || goes_on_at(position + 1);
        cells.push(Heading::of_two(above, lower.cell(position), is_over_several, campaign));
        if lower.cell(position).is_empty() && upper.from_text {
            above = "";
        }
    }
    cells
}
