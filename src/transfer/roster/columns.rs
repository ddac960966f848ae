//! A roster's header: where it is, what separates its cells, and which columns it has.

use std::cmp::Reverse;

use itertools::Itertools;
use rules::names::key;
use strum::{IntoStaticStr, VariantArray};

use super::rows::{self, Row};
use crate::record::System;
use crate::transfer::{Result, Unreadable};

/// How many rows of titles and notes may stand above the header.
const ABOVE_HEADER: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Name,
    Player,
    Status,
    Race,
    Dexterity,
    Agility,
    Strength,
    Vitality,
    Intelligence,
    Spirit,
    Classes,
    Feats,
    Xp,
    Gold,
    Reputation,
}

pub struct Header {
    pub delimiter: u8,
    pub row: usize,
    /// Each cell's text, and the column that it is, if that is used.
    pub cells: Vec<(String, Option<Column>)>,
}

impl Column {
    pub const ABILITIES: [Self; 6] =
        [Self::Dexterity, Self::Agility, Self::Strength, Self::Vitality, Self::Intelligence, Self::Spirit];

    pub fn of(system: System) -> &'static [Self] {
        if system == System::SwordWorld {
            Self::VARIANTS
        } else {
            &[Self::Name, Self::Player, Self::Status, Self::Xp, Self::Gold]
        }
    }

    /// By its own name, or by one that sheets commonly have instead. The flag says which.
    fn headed(title: &str) -> Option<(Self, bool)> {
        let title = key(title).replace(|c: char| !c.is_alphanumeric(), "");
        let own = Self::VARIANTS.iter().find(|&&column| <&str>::from(column) == title);
        let other = || match title.as_str() {
            "character" | "charactername" => Some(Self::Name),
            "playerid" | "discordid" => Some(Self::Player),
            "dex" => Some(Self::Dexterity),
            "agi" => Some(Self::Agility),
            "str" => Some(Self::Strength),
            "vit" => Some(Self::Vitality),
            "int" => Some(Self::Intelligence),
            "spi" => Some(Self::Spirit),
            "feat" => Some(Self::Feats),
            "exp" | "experience" => Some(Self::Xp),
            "class" => Some(Self::Classes),
            _ => None,
        };
        own.map(|&column| (column, true)).or_else(|| Some((other()?, false)))
    }
}

impl Header {
    /// The row, and the delimiter, that give a name column and the most other known ones.
    pub fn find(text: &str) -> Result<Self> {
        let rows =
            |delimiter| rows::split(text, delimiter).take(ABOVE_HEADER).map(move |row| Self::of(&row, delimiter));
        let candidates =
            [b',', b';', b'\t'].into_iter().flat_map(rows).filter(|it| it.position(Column::Name).is_some());
        let header = candidates.min_by_key(|it| (Reverse(it.columns().count()), it.row)).ok_or(Unreadable::NoHeader)?;
        let twice = header.columns().duplicates().next();
        match twice {
            Some(column) => Err(Unreadable::ColumnTwice { row: header.row, column: column.into() }),
            None => Ok(header),
        }
    }

    /// A column under its own name wins over one under another, which then goes unused.
    fn of(row: &Row, delimiter: u8) -> Self {
        let headed: Vec<_> = row.cells.iter().map(Column::headed).collect();
        let own: Vec<Column> = headed.iter().flatten().filter(|(_, own)| *own).map(|&(it, _)| it).unique().collect();
        let used =
            headed.into_iter().map(|found| found.filter(|(it, is_own)| *is_own || !own.contains(it)).map(|(it, _)| it));
        Self {
            delimiter,
            row: row.number,
            cells: row.cells.iter().map(|title| title.trim().to_owned()).zip(used).collect(),
        }
    }

    pub fn keep_only(&mut self, used: &[Column]) {
        for (_, column) in &mut self.cells {
            column.take_if(|column| !used.contains(column));
        }
    }

    pub fn position(&self, column: Column) -> Option<usize> {
        self.cells.iter().position(|&(_, found)| found == Some(column))
    }

    pub fn has_abilities(&self) -> bool {
        self.columns().any(|column| Column::ABILITIES.contains(&column))
    }

    pub fn unused(&self) -> Vec<&str> {
        let unused = self.cells.iter().filter(|(title, column)| column.is_none() && !title.is_empty());
        unused.map(|(title, _)| title.as_str()).collect()
    }

    fn columns(&self) -> impl Iterator<Item = Column> {
        self.cells.iter().filter_map(|&(_, column)| column)
    }
}
