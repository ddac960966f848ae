//! The games, and the only matches on them that files need. What a game does in each lives in its own folder.
//!
//! No match here has a wildcard arm over the games, so a new game is a list of compiler errors.

mod rolemaster;
pub mod sword_world;

use serde::{Deserialize, Serialize};

use self::sword_world::keys::AdventurerKeys;
use self::sword_world::roster::SwordWorldColumn;
use self::sword_world::{BadYtsheet, Comparison, SwordWorldFlaw, YtsheetNote};
use super::export::characters::Keys;
use super::export::outline::Known;
use super::export::values::{Checked, amount, reason};
use super::export::{self, Problem};
use super::roster::arrivals::RowReader;
use super::roster::columns::{Column, Rank};
use super::{FileContents, Flaw, Result, Update};
use crate::record::games::sword_world::SwordWorldEvent;
use crate::record::{
    Arrival, Balances, Campaign, Character, CharacterId, Deed, Described, Details, Entry, Event, GameEvent, Sheet,
    SheetChange, System,
};

/// What one game's reader left out of a file, or read in a particular way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameFileNote {
    SwordWorld(YtsheetNote),
}

/// What one game finds wrong with a roster's row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameFlaw {
    SwordWorld(SwordWorldFlaw),
}

/// Why one game refuses a whole file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameUnreadable {
    SwordWorld(BadYtsheet),
}

/// A newer file set against the record, by one game's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameComparison {
    SwordWorld(Comparison),
}

// The export.

/// The keys that a character's sheet adds to those that every character has.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum SheetKeys<'a> {
    SwordWorld(AdventurerKeys<'a>),
}

impl<'a> SheetKeys<'a> {
    pub fn of(character: &'a Character, campaign: &Campaign, shards: i64) -> Option<Self> {
        match &character.sheet {
            Sheet::SwordWorld(adventurer) => {
                let options = campaign.settings.sword_world();
                Some(Self::SwordWorld(AdventurerKeys::of(adventurer, character.reputation_unspent(), shards, options)))
            }
            Sheet::Rolemaster | Sheet::LevelTable => None,
        }
    }
}

/// Reads the [`SheetKeys`] as a sheet and the shards that it shares in, and sets any balances that they give.
pub(super) fn read_sheet_keys(keys: &mut Keys, campaign: &Campaign, balances: &mut Balances) -> Checked<(Sheet, i64)> {
    match campaign.system {
        System::SwordWorld => sword_world::keys::read(keys, balances),
        System::Rolemaster => Ok((Sheet::Rolemaster, 0)),
        System::LevelTable => Ok((Sheet::LevelTable, 0)),
    }
}

/// The key under which the export has the deeds that all systems share.
pub(super) fn key_of_common_deeds(system: System) -> &'static str {
    match system {
        System::SwordWorld => "sword-world",
        System::Rolemaster | System::LevelTable => "rolemaster",
    }
}

/// The highest face that a die in the history can show.
pub(super) fn largest_die(system: System) -> i64 {
    match system {
        System::SwordWorld => 6,
        System::Rolemaster | System::LevelTable => 100,
    }
}

pub(super) fn has_shards(system: System) -> bool {
    match system {
        System::SwordWorld => true,
        System::Rolemaster | System::LevelTable => false,
    }
}

pub(super) fn check_sheet(sheet: &Sheet, known: &Known) -> Checked {
    match sheet {
        Sheet::SwordWorld(adventurer) => sword_world::checks::sheet(adventurer, known),
        Sheet::Rolemaster | Sheet::LevelTable => Ok(()),
    }
}

/// Checks that commands could have given a new character this sheet.
pub(super) fn check_new_sheet(sheet: &Sheet) -> Checked {
    match sheet {
        Sheet::SwordWorld(adventurer) => sword_world::checks::new_sheet(adventurer),
        Sheet::Rolemaster | Sheet::LevelTable => Ok(()),
    }
}

pub(super) fn check_deed(deed: &Deed, system: System) -> Checked {
    match deed {
        Deed::Common(deed) => amount(deed.amount, 1).and(reason("reason", deed.reason.as_deref())),
        Deed::SwordWorld(deed) if system == System::SwordWorld => sword_world::checks::deed(deed),
        Deed::Rolemaster(deed) if system == System::Rolemaster => rolemaster::check_deed(deed),
        Deed::SwordWorld(_) | Deed::Rolemaster(_) => Err(Problem::NotInSystem("deed".to_owned())),
    }
}

pub(super) fn check_event(event: &GameEvent, known: &Known) -> Checked {
    match event {
        GameEvent::SwordWorld(event) => sword_world::checks::event(event, known),
    }
}

pub(super) fn check_change(change: &SheetChange, known: &Known) -> Checked {
    let system = known.campaign.system;
    match change {
        SheetChange::SwordWorld(change) if system == System::SwordWorld => sword_world::checks::change(change, known),
        SheetChange::SwordWorld(_) => Err(Problem::NotInSystem("changes".to_owned())),
    }
}

/// The numbers on a sheet that its history must add up to.
#[derive(Default)]
pub(super) struct SheetFigures {
    sword_world: sword_world::sums::Figures,
}

impl SheetFigures {
    pub fn of(sheet: &Sheet) -> Self {
        let mut figures = Self::default();
        match sheet {
            Sheet::SwordWorld(adventurer) => figures.sword_world = sword_world::sums::Figures::of(adventurer),
            Sheet::Rolemaster | Sheet::LevelTable => {}
        }
        figures
    }

    pub fn apply(&mut self, change: &SheetChange) {
        match change {
            SheetChange::SwordWorld(change) => self.sword_world.apply(change),
        }
    }

    pub fn agree_with(&self, history: &Self) -> Checked {
        let Self { sword_world } = self;
        sword_world.agree_with(&history.sword_world)
    }
}

/// What an export's history tells of its characters, for those of an older format that does not say it of them.
#[derive(Default)]
pub(super) struct Recount {
    sword_world: sword_world::recount::Recount,
}

impl Recount {
    /// Whether a character's keys lack something that the history must tell.
    pub fn is_needed(keys: &Keys, system: System) -> bool {
        match system {
            System::SwordWorld => sword_world::recount::is_needed(keys),
            System::Rolemaster | System::LevelTable => false,
        }
    }

    /// Counts an entry that has passed its checks.
    pub fn count(&mut self, entry: &Entry) {
        self.sword_world.count(entry);
    }

    /// Gives what was counted to a character who [needs](Self::is_needed) it, and had this id in the file.
    pub fn complete(&self, id: CharacterId, sheet: &mut Sheet) {
        match sheet {
            Sheet::SwordWorld(adventurer) => self.sword_world.complete(id, adventurer),
            Sheet::Rolemaster | Sheet::LevelTable => {}
        }
    }
}

/// Takes from a character who comes without their history what only that could account for, and notes it.
pub(super) fn leave_unsettled_behind(character: &mut Character, shards: i64) -> Option<export::Note> {
    match &mut character.sheet {
        Sheet::SwordWorld(adventurer) => sword_world::owed::leave_behind(adventurer, &character.name, shards),
        Sheet::Rolemaster | Sheet::LevelTable => None,
    }
}

// Rosters.

/// A roster's column that only one game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameColumn {
    SwordWorld(SwordWorldColumn),
}

impl GameColumn {
    pub(super) fn gives_classes(self) -> bool {
        match self {
            Self::SwordWorld(column) => column.gives_classes(),
        }
    }

    pub(super) fn holds_numbers(self) -> bool {
        match self {
            Self::SwordWorld(column) => column.holds_numbers(),
        }
    }

    pub(super) fn holds_words(self) -> bool {
        match self {
            Self::SwordWorld(column) => column.holds_words(),
        }
    }
}

/// The system's own column that a heading's letters stand for.
pub(super) fn column_headed(word: &str, system: System) -> Option<(Column, Rank)> {
    match system {
        System::SwordWorld => sword_world::roster::column_headed(word),
        System::Rolemaster | System::LevelTable => None,
    }
}

/// The columns by which a roster is known as this system's, where no campaign is at hand.
pub(super) fn telling_columns(system: System) -> Vec<Column> {
    match system {
        System::SwordWorld => sword_world::roster::telling_columns(),
        System::Rolemaster | System::LevelTable => Vec::new(),
    }
}

/// The headings that a sheet adds to a roster, each with its cell.
pub(super) fn roster_cells(sheet: &Sheet) -> Vec<(String, String)> {
    match sheet {
        Sheet::SwordWorld(adventurer) => sword_world::roster::cells_of(adventurer),
        Sheet::Rolemaster | Sheet::LevelTable => Vec::new(),
    }
}

/// Reads what a row says of a sheet, apart from how far the character has come.
pub(super) fn read_details(reader: &mut RowReader) -> Details {
    let mut details = Details::default();
    match reader.header.campaign.system {
        System::SwordWorld => details.sword_world = sword_world::roster::read_details(reader),
        System::Rolemaster | System::LevelTable => {}
    }
    details
}

/// Reads how far a row's character has come, once its amounts and its level are read.
pub(super) fn read_progress(reader: &mut RowReader, arrival: &mut Arrival, level: Option<u32>, xp_earned: Option<i64>) {
    match reader.header.campaign.system {
        System::SwordWorld => sword_world::roster::read_progress(reader, arrival, level, xp_earned),
        System::Rolemaster | System::LevelTable => reader.level(arrival, level),
    }
}

/// Finds the names in one roster that are near to a game's own, and so were probably mistyped.
#[derive(Default)]
pub(super) struct Misspellings {
    sword_world: sword_world::misspellings::Misspellings,
}

impl Misspellings {
    /// The misspellings that a description gave to `new`. All that a sheet or an export has was meant.
    pub fn of(
        &mut self,
        described: &Described,
        new: &Character,
        old: Option<&Character>,
        campaign: &Campaign,
    ) -> Vec<Flaw> {
        if !matches!(described, Described::Row(..)) {
            return Vec::new();
        }
        match &new.sheet {
            Sheet::SwordWorld(new) => {
                let old = old.and_then(|old| old.sheet.adventurer()).map(|old| &old.build);
                self.sword_world.of(&new.build, old, campaign.settings.sword_world().edition)
            }
            Sheet::Rolemaster | Sheet::LevelTable => Vec::new(),
        }
    }
}

// Sheets that are kept elsewhere.

/// Reads a JSON file that is no export. Only Sword World has such a sheet, and its reader refuses any other JSON.
pub(super) fn read_sheet_file(text: &str, target: Option<&Campaign>) -> Result<(Campaign, FileContents)> {
    sword_world::ytsheet::read(text, target)
}

/// Keeps an update from giving what the character is still owed here, and would then have twice.
pub(super) fn reconcile(update: &mut Update, shares_in_shards: bool) {
    match update.new.sheet {
        Sheet::SwordWorld(_) => sword_world::owed::reconcile(update, shares_in_shards),
        Sheet::Rolemaster | Sheet::LevelTable => {}
    }
}

/// Sets an update against the record. Where the level follows the total there is nothing to buy, and so to check.
pub(super) fn compare(update: &Update, campaign: &Campaign) -> Option<GameComparison> {
    match update.new.sheet {
        Sheet::SwordWorld(_) => Comparison::of(update, campaign.settings.sword_world()).map(GameComparison::SwordWorld),
        Sheet::Rolemaster | Sheet::LevelTable => None,
    }
}

impl GameComparison {
    /// The event of a player's own purchases, if the file has nothing more.
    pub(super) fn as_spending(&self) -> Option<Event> {
        match self {
            Self::SwordWorld(comparison) if comparison.objections.is_empty() => {
                Some(SwordWorldEvent::SpentOnSheet.into())
            }
            Self::SwordWorld(_) => None,
        }
    }
}
