//! One row's cells, as a description of a character.

use itertools::Itertools;

use super::coins::{self, Coin, Coins};
use super::columns::Column;
use super::formulas::{FORMULA_ERRORS, unguard};
use super::header::Header;
use super::numbers::{self, is_dash};
use super::row::Row;
use super::{cells, statuses, xpholder};
use crate::limits;
use crate::record::{
    Amount, Arrival, Balance, GivenTrait, Invalid, Links, Lot, Status, UserId, checked_address, checked_name, read_lots,
};
use crate::transfer::{Flaw, Problems, Remark, games};

/// The longest list of coins, in bytes.
const LONGEST_PURSE: usize = 120;
/// The longest list of items, in bytes. A name may take four for each character, and a count and quotation marks some more.
const LONGEST_ITEMS: usize = limits::ITEMS * 5 * limits::ITEM_NAME as usize;

/// Reads every cell, whatever is wrong with the others.
pub struct RowReader<'a> {
    pub header: &'a Header,
    row: &'a Row,
    problems: &'a mut Problems,
    pub remarks: Vec<Remark>,
    /// A name that stands where the player's id would.
    pub person: Option<String>,
}

impl<'a> RowReader<'a> {
    pub fn new(header: &'a Header, row: &'a Row, problems: &'a mut Problems) -> Self {
        Self { header, row, problems, remarks: Vec::new(), person: None }
    }

    /// Reads the row, or returns None if the name is wrong. Any other cell that is wrong is left out, and added to the
    /// problems. `section` is the status that a row above has given.
    pub fn arrival(&mut self, section: Option<Status>) -> Option<Arrival> {
        let name = self.read(&Column::Name, |text| checked_name(text).map_err(Flaw::Invalid));
        let mut arrival = Arrival {
            player: self.player(),
            status: self.status(section),
            links: Links { sheet: self.address(&Column::Sheet), portrait: self.address(&Column::Portrait) },
            details: games::read_details(self),
            traits: self.traits(),
            items: self.items(),
            ..Arrival::default()
        };
        let xp_earned = self.amounts(&mut arrival);
        let level = self.read(&Column::Level, |text| cells::level(text, limits::COUNT)).filter(|&level| level > 0);
        if self.header.campaign.settings.rulebook.spend_xp {
            arrival.xp_total = xp_earned;
            arrival.level = level.filter(|_| xp_earned.is_none());
        } else {
            games::read_progress(self, &mut arrival, level, xp_earned);
        }
        Some(Arrival { name: name?, ..arrival })
    }

    fn player(&mut self) -> Option<UserId> {
        let id = |text: &str| cells::player(text)?.ok_or_else(|| Flaw::NotAnId(cells::excerpt(text)));
        let mut player = self.words(&Column::PlayerId, id);
        if player.is_none() {
            match self.words(&Column::Player, |text| Ok(cells::player(text)?.ok_or_else(|| cells::excerpt(text)))) {
                Some(Ok(id)) => player = Some(id),
                Some(Err(name)) => self.person = Some(name),
                None => {}
            }
        }
        self.remark(player.is_some_and(cells::looks_rounded), Remark::IdMayBeRounded);
        player
    }

    /// Reads the status. The row's own word or tick comes before its section, and with neither, a box that is not
    /// ticked means active.
    fn status(&mut self, section: Option<Status>) -> Option<Status> {
        let word = self.words(&Column::Status, statuses::word);
        let boxes = [Status::Dead, Status::Retired].map(|it| (it, self.read(&Column::Tick(it), statuses::tick)));
        let ticked = boxes.iter().find(|(_, tick)| *tick == Some(true)).map(|&(status, _)| status);
        if let Some(ticked) = ticked
            && word.is_some_and(|word| !boxes.contains(&(word, Some(true))))
        {
            self.problems.add(self.row.number, self.header.label_of(&Column::Tick(ticked)), Flaw::TwoStatuses);
        }
        let has_a_box = boxes.iter().any(|(_, tick)| tick.is_some());
        word.or(ticked).or(section).or(has_a_box.then_some(Status::Active))
    }

    fn traits(&mut self) -> Vec<GivenTrait> {
        let header = self.header;
        let mut traits = Vec::new();
        for column in header.columns.iter().flatten() {
            let Column::Trait(name, group) = column else { continue };
            if let Some(rating) = self.words(column, cells::rating) {
                let usual_group = header.campaign.trait_names.get(&rules::names::key(name)).cloned();
                traits.push(GivenTrait { name: name.clone(), group: group.clone(), usual_group, rating: Some(rating) });
            }
        }
        traits
    }

    /// Reads the list of items. An empty cell says nothing, and a dash says that they have none.
    fn items(&mut self) -> Option<Vec<Lot>> {
        let text = self.text(&Column::Items)?;
        if cells::means_no_items(text) {
            return Some(Vec::new());
        }
        if crate::words::whole_number(text).is_some() {
            self.remarks.push(Remark::ItemsAreANumber);
            return None;
        }
        self.read(&Column::Items, |text| read_lots(text, limits::ITEMS).map_err(Flaw::Invalid))
    }

    fn address(&mut self, column: &Column) -> Option<String> {
        let text = self.text(column).filter(|text| !is_dash(text))?;
        let address =
            Some(text).filter(|it| it.len() <= limits::ADDRESS.into()).and_then(|it| checked_address(it).ok());
        self.remark(address.is_none(), Remark::BadAddress);
        address
    }

    /// Reads the amounts. It returns the total XP where a plain `xp` is what is unspent, since that is for the game to
    /// read.
    fn amounts(&mut self, arrival: &mut Arrival) -> Option<i64> {
        let mut xp_earned = None;
        let header = self.header;
        for column in header.columns.iter().flatten() {
            if let Some(purse) = self.coins(column) {
                for (balance, amount) in purse {
                    self.add_amount(arrival, column, balance, amount);
                }
                continue;
            }
            let Column::Amount(balance) = column else { continue };
            let Some(amount) = self.amount(column, balance) else { continue };
            match balance {
                _ if *column == Column::xp(&header.campaign) => arrival.xp = Some(amount.units()),
                Balance::XpTotal => xp_earned = Some(amount.units()),
                _ => self.add_amount(arrival, column, balance.clone(), amount),
            }
        }
        let earned = arrival.amounts.iter().find(|(balance, _)| *balance == Balance::Reputation).map(|&(_, it)| it);
        let most = earned.map_or(limits::AMOUNT, Amount::units);
        let unspent = self.number(&Column::UnspentReputation, most, false);
        if let Some(earned) = earned
            && let Some(unspent) = unspent
        {
            arrival.amounts.push((Balance::ReputationSpent, earned - unspent));
        }
        xp_earned
    }

    /// Adds an amount to a balance. Several columns may add to one balance, as coins do to gold.
    fn add_amount(&mut self, arrival: &mut Arrival, column: &Column, balance: Balance, amount: Amount) {
        let Some((_, sum)) = arrival.amounts.iter_mut().find(|(held, _)| *held == balance) else {
            return arrival.amounts.push((balance, amount));
        };
        *sum += amount;
        if *sum > limits::AMOUNT.into() {
            self.problems.add(self.row.number, self.header.label_of(column), Flaw::PastLargestAmount);
        }
    }

    /// What the coins in a cell come to: gold, or a currency of the campaign that has a coin's name. None for a cell
    /// that holds no coins, or only a plain number of gold.
    fn coins(&mut self, column: &Column) -> Option<Vec<(Balance, Amount)>> {
        let campaign = &self.header.campaign;
        let text = self.text(column).filter(|text| text.len() <= LONGEST_PURSE);
        let coins = match column {
            Column::Amount(Balance::Gold) if campaign.rules().has_fractions_of(&Balance::Gold) => {
                let has_other_coins = |coins: &Vec<Coins>| coins.iter().any(|it| it.coin != Coin::Gold);
                text.filter(|it| it.ends_with(|c: char| !c.is_ascii_digit()))
                    .and_then(coins::in_cell)
                    .filter(has_other_coins)?
            }
            Column::Coin(coin) => match text.and_then(coins::in_cell) {
                Some(coins) => coins,
                None => {
                    vec![Coins { coin: *coin, count: self.number(column, limits::AMOUNT, true)?, unit: String::new() }]
                }
            },
            _ => return None,
        };
        Some(self.read(column, |text| coins::worth(&coins, text, campaign)).unwrap_or_default())
    }

    fn amount(&mut self, column: &Column, balance: &Balance) -> Option<Amount> {
        let text = self.text(column)?;
        if let Some(exact) = xpholder::xp(self.header, balance, text) {
            self.remark(exact.fract() != 0.0, Remark::RoundedDown);
            return Some(Amount::whole(exact as i64));
        }
        self.number(column, limits::AMOUNT, self.header.campaign.rules().has_fractions_of(balance))
    }

    /// Reads a number. A formula's result has places that the sheet may not show, so it is rounded down. In a CSV, that
    /// is a number with more places than anyone types.
    fn number(&mut self, column: &Column, most: i64, decimals: bool) -> Option<Amount> {
        let read = |text: &str| cells::amount(text, 0..=most, decimals);
        let text = self.text(column)?;
        let computed = numbers::computed(text, if self.row.from_text { 4 } else { 1 });
        match computed.filter(|&exact| exact <= most as f64 && read(text).is_err()) {
            Some(exact) => {
                self.remarks.push(Remark::Fraction);
                Some(if decimals {
                    Amount::from_hundredths((exact * 100.0) as i64)
                } else {
                    Amount::whole(exact as i64)
                })
            }
            None => self.read(column, read),
        }
    }

    /// Settles a level that follows the total. XP says more than a level does, unless it is 0 as in a group that counts
    /// none, or counts from that level.
    pub fn level(&mut self, arrival: &mut Arrival, level: Option<u32>) {
        let levels = &self.header.campaign.settings.levels;
        match (arrival.xp, level) {
            (None, _) | (Some(0), Some(2..)) => {
                arrival.xp = None;
                arrival.level = level;
            }
            (Some(xp), Some(_)) if levels.counts_within_a_level(xp) => arrival.level = level,
            (Some(xp), _) => self.remark(level.is_some_and(|level| level != levels.level(xp)), Remark::OtherLevel),
        }
    }

    /// A cell's text, or None if it is empty.
    pub fn text(&self, column: &Column) -> Option<&'a str> {
        text_of(self.header, self.row, column)
    }

    /// A cell's text, once `check` has accepted it.
    pub fn checked<T>(&mut self, column: &Column, check: fn(&str) -> Result<T, Invalid>) -> Option<String> {
        self.words(column, |text| check(text).map(|_| text.to_owned()).map_err(Flaw::Invalid))
    }

    /// As [`Self::read`], where a dash is an empty cell.
    fn words<T>(&mut self, column: &Column, read: impl Fn(&str) -> Result<T, Flaw>) -> Option<T> {
        self.read(column, |text| (!is_dash(text)).then(|| read(text)).transpose()).flatten()
    }

    /// Reads a cell. It returns None for one that is empty or wrong, or in a column that the roster lacks.
    pub fn read<T>(&mut self, column: &Column, read: impl Fn(&str) -> Result<T, Flaw>) -> Option<T> {
        let longest = if *column == Column::Items { LONGEST_ITEMS } else { limits::LIST.into() };
        let read = match self.text(column)? {
            text if text.len() > longest => Err(Flaw::TooLong),
            text if FORMULA_ERRORS.contains(&text) => Err(Flaw::Formula),
            text => read(&unguard(text)),
        };
        read.map_err(|flaw| self.problems.add(self.row.number, self.header.label_of(column), flaw)).ok()
    }

    pub fn remark(&mut self, applies: bool, remark: Remark) {
        if applies {
            self.remarks.push(remark);
        }
    }
}

/// A cell's text, or None if it is empty. Programs write `null` for that, but a character may be called so.
pub fn text_of<'a>(header: &Header, row: &'a Row, column: &Column) -> Option<&'a str> {
    let text = row.cell(header.position(column)?);
    let is_null = *column != Column::Name && ["null", "undefined"].iter().any(|word| text.eq_ignore_ascii_case(word));
    (!text.is_empty() && !is_null).then_some(text)
}

/// Why the row's cells may have slid out from under their headings.
pub fn misalignment(header: &Header, row: &Row) -> Option<Flaw> {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    // `12,400`, typed without quotation marks, has spilled into a column with no heading.
    let is_split = |((first, thousands), (second, rest)): ((usize, &str), (usize, &str))| {
        let is_beside = second == first + 1 && header.column_at(first).is_some() && header.is_unheaded(second);
        is_beside
            && thousands.len() <= 3
            && row.untrimmed(second).len() == 3
            && rest.len() == 3
            && digits(thousands)
            && digits(rest)
    };
    if row.unclosed {
        Some(Flaw::UnclosedQuote)
    } else if row.from_text && row.filled().any(|(position, _)| position >= header.headings.len()) {
        Some(Flaw::ExtraCells)
    } else if row.from_text && row.filled().tuple_windows().any(is_split) {
        Some(Flaw::SplitNumber)
    } else {
        (row.unfinished && row.width() < header.headings.len()).then_some(Flaw::CutShort)
    }
}
