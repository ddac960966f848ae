//! A roster's header: where it is, and which column each of its cells stands for.

use std::collections::HashMap;

use itertools::Itertools;
use rules::sword_world::Ability;

use super::cells::excerpt;
use super::columns::{Column, Rank, is_name, is_plain_name};
use super::rows::Row;
use crate::record::{Balance, Campaign, System};
use crate::transfer::{Result, Unreadable};

/// The header is among this many rows that hold anything. The others are titles and notes.
const ABOVE_HEADER: usize = 30;
/// Of those, it is among the first so many that could head a column of names.
const CANDIDATES: usize = 3;

pub struct Header {
    /// The one that the headings were read for.
    pub campaign: Campaign,
    pub row: usize,
    pub headings: Vec<String>,
    /// By heading: its column, if that is known and no other heading fits it better.
    pub columns: Vec<Option<Column>>,
    positions: HashMap<Column, usize>,
    /// The position of a heading that stands twice.
    twice: Option<usize>,
}

impl Header {
    /// The first of the rows that have a name column and the most other known ones.
    pub fn find(rows: impl Iterator<Item = Result<Row>>, target: Option<&Campaign>) -> Result<Option<Self>> {
        let mut best: Option<Self> = None;
        let rows = rows.filter_ok(|row| row.filled().next().is_some());
        let rows = rows.take(ABOVE_HEADER).filter_ok(|row| row.filled().any(|(_, text)| is_name(text)));
        for row in rows.take(CANDIDATES) {
            let header = Self::of(&row?, target);
            if header.has(&Column::Name) && best.as_ref().is_none_or(|best| header.known() > best.known()) {
                best = Some(header);
            }
        }
        Ok(best)
    }

    /// With no campaign at hand, the abilities that D&D lacks say that it is Sword World.
    fn of(row: &Row, target: Option<&Campaign>) -> Self {
        let header = Self::within(row, target.cloned().unwrap_or_else(|| Campaign::stand_in(System::SwordWorld)));
        let telling = [Ability::Agility, Ability::Vitality, Ability::Spirit].map(Column::Score);
        if target.is_some() || telling.iter().filter(|column| header.has(column)).count() > 1 {
            return header;
        }
        Self::within(row, Campaign::stand_in(System::LevelTable))
    }

    fn within(row: &Row, campaign: Campaign) -> Self {
        let (mut best, mut ties) = (HashMap::<Column, (Rank, usize)>::new(), Vec::new());
        for (position, heading) in row.filled() {
            let Some((column, rank)) = Column::headed(heading, &campaign) else { continue };
            match best.get(&column) {
                Some(&(other, _)) if other < rank => {}
                Some(&(other, first)) if other == rank => ties.extend(column.is_read().then_some(first)),
                _ => drop(best.insert(column, (rank, position))),
            }
        }
        let mut positions: HashMap<Column, usize> =
            best.into_iter().map(|(it, (_, position))| (it, position)).collect();
        if !positions.contains_key(&Column::Amount(Balance::Reputation)) {
            positions.remove(&Column::UnspentReputation);
        }
        let twice = ties.into_iter().find(|tie| positions.values().any(|used| used == tie));
        let name = positions.get(&Column::Name).copied();
        if let Some((person, _)) = row.filled().find(|&(position, it)| Some(position) != name && is_plain_name(it)) {
            positions.entry(Column::Player).or_insert(person);
        }
        let mut columns = vec![None; row.cells.len()];
        for (column, &position) in &positions {
            columns[position] = Some(column.clone());
        }
        let headings = row.cells.iter().map(|heading| excerpt(heading)).collect();
        Self { campaign, row: row.number, headings, columns, positions, twice }
    }

    pub fn check(&self) -> Result<()> {
        let twice = self.twice.map(|position| self.headings[position].clone());
        twice.map_or(Ok(()), |heading| Err(Unreadable::ColumnTwice { row: self.row, heading }))
    }

    /// How many columns are known.
    pub fn known(&self) -> usize {
        self.positions.len()
    }

    pub fn has(&self, column: &Column) -> bool {
        self.positions.contains_key(column)
    }

    /// Those of its columns that give XP, or a level that stands for XP.
    pub fn xp_columns(&self) -> impl Iterator<Item = Column> {
        let level = (!self.campaign.system.traits().buys_levels).then_some(Column::Level);
        let giving = [Column::xp(&self.campaign), Column::Amount(Balance::XpTotal)].into_iter().chain(level);
        giving.filter(|column| self.has(column))
    }

    pub fn has_classes(&self) -> bool {
        self.positions.keys().any(|column| matches!(column, Column::Classes | Column::Class(_)))
    }

    /// Whether it says how far the characters have come, as a list of players or of sessions does not.
    pub fn gives_progress(&self) -> bool {
        self.xp_columns().next().is_some() || self.has_classes()
    }

    /// Whether its names are headed as characters' and not just as names.
    pub fn says_character(&self) -> bool {
        self.heading_of(&Column::Name).is_some_and(|heading| !is_plain_name(heading))
    }

    pub fn position(&self, column: &Column) -> Option<usize> {
        self.positions.get(column).copied()
    }

    pub fn heading_of(&self, column: &Column) -> Option<&str> {
        self.position(column).map(|position| self.headings[position].as_str())
    }

    pub fn is_known(&self, position: usize) -> bool {
        self.columns.get(position).is_some_and(Option::is_some)
    }

    pub fn is_unheaded(&self, position: usize) -> bool {
        self.headings.get(position).is_none_or(String::is_empty)
    }

    /// Its heading, or else the letters by which a spreadsheet calls the column.
    pub fn label(&self, position: usize) -> String {
        if !self.is_unheaded(position) {
            return self.headings[position].clone();
        }
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        (position / 26).checked_sub(1).map(letter).into_iter().chain([letter(position)]).collect()
    }

    pub fn unused(&self) -> Vec<String> {
        let unused = (0..self.headings.len()).filter(|&it| !self.is_known(it) && !self.is_unheaded(it));
        unused.map(|position| self.label(position)).collect()
    }
}
