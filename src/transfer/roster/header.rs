//! A roster's header, once it is settled which column each heading stands for.

use std::collections::HashMap;

use itertools::Itertools;

use super::columns::Column;
use super::grid::Grid;
use crate::record::{Balance, Campaign};
use crate::transfer::{Result, Unreadable};

pub struct Header {
    /// The campaign that the headings were read for.
    pub campaign: Campaign,
    pub headings: Vec<String>,
    /// By heading: its column, if that is known and no other heading fits it better.
    pub columns: Vec<Option<Column>>,
    /// What messages call each column.
    labels: Vec<String>,
    positions: HashMap<Column, usize>,
    /// The positions of the tables that stand beside the roster.
    aside: Vec<usize>,
}

impl Header {
    /// Settles the headings. Of several for one column, the one that fits best is used, and two that fit alike are
    /// refused.
    pub fn of(grid: &Grid, aside: Vec<usize>) -> Result<Self> {
        let cells = &grid.headings.cells;
        let mut positions = HashMap::new();
        for column in cells.iter().filter_map(|heading| heading.column()).unique() {
            let rank = |&position: &usize| cells[position].meaning.as_ref().map(|&(_, rank)| rank);
            let rivals = grid.rivals(grid.headings.positions(column).min_set_by_key(rank));
            if rivals.len() > 1 && column.is_read() {
                return Err(Unreadable::ColumnTwice { heading: cells[rivals[0]].text.clone() });
            }
            positions.insert(column.clone(), rivals[0]);
        }
        if !positions.contains_key(&Column::Amount(Balance::Reputation)) {
            positions.remove(&Column::UnspentReputation);
        }
        let mut columns = vec![None; cells.len()];
        for (column, &position) in &positions {
            columns[position] = Some(column.clone());
        }
        let headings = cells.iter().map(|heading| heading.text.clone()).collect();
        Ok(Self {
            campaign: grid.headings.campaign.clone(),
            headings,
            columns,
            labels: grid.labels(),
            positions,
            aside,
        })
    }

    pub fn has(&self, column: &Column) -> bool {
        self.positions.contains_key(column)
    }

    /// Those of its columns that give XP, or a level that stands for XP.
    pub fn xp_columns(&self) -> impl Iterator<Item = Column> {
        let level = (!self.campaign.buys_levels()).then_some(Column::Level);
        let giving = [Column::xp(&self.campaign), Column::Amount(Balance::XpTotal)].into_iter().chain(level);
        giving.filter(|column| self.has(column))
    }

    pub fn position(&self, column: &Column) -> Option<usize> {
        self.positions.get(column).copied()
    }

    pub fn column_at(&self, position: usize) -> Option<&Column> {
        self.columns.get(position)?.as_ref()
    }

    pub fn label_of(&self, column: &Column) -> Option<&str> {
        self.position(column).map(|position| self.labels[position].as_str())
    }

    /// Whether a column has no heading, and nothing else says what it is.
    pub fn is_unheaded(&self, position: usize) -> bool {
        self.headings.get(position).is_none_or(String::is_empty) && self.column_at(position).is_none()
    }

    /// Whether a column is one of the roster's, used or not.
    pub fn owns(&self, position: usize) -> bool {
        !self.is_unheaded(position) && self.aside.binary_search(&position).is_err()
    }

    /// The headings that are not used. One that is merged over a column in use is not among them.
    pub fn unused(&self) -> Vec<String> {
        let is_used = |position: usize| self.column_at(position).is_some();
        let goes_on = |it: usize| it > 0 && is_used(it - 1) && self.headings[it - 1] == self.headings[it];
        let unused = (0..self.headings.len()).filter(|&it| !is_used(it) && !self.is_unheaded(it) && !goes_on(it));
        unused.map(|position| self.labels[position].clone()).collect()
    }

    /// The headings of the coins that count as gold.
    pub fn coins(&self) -> Vec<String> {
        let coins = self.columns.iter().positions(|column| matches!(column, Some(Column::Coin(_))));
        coins.map(|position| self.labels[position].clone()).collect()
    }
}
