//! The sheets and shard pools must be what the history adds up to. Either may come first in the file.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::characters::balance_key;
use super::outline::Known;
use super::values::{Checked, at_most, ensure, is_the_sum};
use super::{Fault, Problem};
use crate::limits;
use crate::record::{
    Balances, Change, Character, CharacterId, Entry, EntryNo, Holders, Items, ShardPool, ShardPoolId, Shared,
};
use crate::transfer::games::SheetFigures;

pub struct Totals<'a> {
    known: &'a Known,
    accounts: BTreeMap<CharacterId, Account>,
    /// The shards that the history adds up to, less those in the pools, wherever that is not zero.
    shards: HashMap<ShardPoolId, i128>,
    pools: HashSet<ShardPoolId>,
    /// An undo that is still to come, and an entry that says it was undone by it.
    undone: BTreeSet<(EntryNo, EntryNo)>,
}

#[derive(Default)]
struct Account {
    name: String,
    sheet: Figures,
    history: Figures,
}

#[derive(Default)]
struct Figures {
    balances: Balances,
    items: Items,
    of_game: SheetFigures,
    /// The shards that the character shares in. For the history, those are the pools'.
    shards: i64,
}

impl<'a> Totals<'a> {
    pub fn new(known: &'a Known) -> Self {
        let accounts = known.ids.sheets.iter().map(|&id| (id, Account::default())).collect();
        Self { known, accounts, shards: HashMap::new(), pools: HashSet::new(), undone: BTreeSet::new() }
    }

    pub fn sheet(&mut self, character: &Character, shards: i64) {
        let Account { name, sheet, .. } = self.accounts.entry(character.id).or_default();
        name.clone_from(&character.name);
        *sheet = Figures {
            balances: character.balances.clone(),
            items: character.items.clone(),
            of_game: SheetFigures::of(&character.sheet),
            shards,
        };
    }

    pub fn pool(&mut self, pool: &ShardPool) -> Checked {
        ensure(self.pools.insert(pool.id()), || Problem::Impossible("holders"))?;
        for holder in &pool.holders {
            if let Some(Account { history, .. }) = self.accounts.get_mut(holder) {
                history.shards = history.shards.saturating_add(pool.shards);
            }
        }
        self.move_shards(&pool.holders, -pool.shards);
        Ok(())
    }

    pub fn entry(&mut self, entry: &Entry) -> Checked {
        for part in &entry.parts {
            if let Some(Account { history, .. }) = self.accounts.get_mut(&part.character) {
                for change in &part.changes {
                    history.apply(change);
                }
                at_most("balances", history.balances.iter().count(), 2 * limits::CURRENCIES)?;
                at_most("items", history.items.kinds(), 2 * limits::ITEMS)?;
            }
        }
        for shared in &entry.shared {
            if let Shared::Shards { holders, from, to, .. } = shared {
                self.move_shards(holders, to - from);
            }
        }
        self.pair_with_undo(entry)
    }

    pub fn settle(self) -> Result<(), Fault> {
        let campaign = &self.known.campaign.name;
        for Account { name, sheet, history } in self.accounts.values() {
            sheet.agree_with(history).map_err(|problem| problem.at(&[campaign, "characters", name]))?;
        }
        ensure(self.shards.is_empty(), || Problem::Disagrees("holdings", "history")).map_err(|it| it.at(&[campaign]))
    }

    /// Counts shards towards a pool, unless its holders are all gone. Those are nobody's, and an erasure may have left
    /// only part of their history.
    fn move_shards(&mut self, holders: &Holders, shards: i64) {
        if holders.iter().any(|holder| self.accounts.contains_key(holder)) {
            let id = ShardPoolId::of(holders);
            let left = self.shards.remove(&id).unwrap_or(0) + i128::from(shards);
            if left != 0 {
                self.shards.insert(id, left);
            }
        }
    }

    /// Checks that an undo and what it undid name each other, unless one of them was erased with its character.
    fn pair_with_undo(&mut self, entry: &Entry) -> Checked {
        let is_in_file = |number: &EntryNo| self.known.ids.entries.binary_search(number).is_ok();
        let named_it =
            entry.undid().iter().filter(|it| is_in_file(it)).all(|&it| self.undone.remove(&(entry.number, it)));
        let no_others = self.undone.first().is_none_or(|&(undo, _)| undo > entry.number);
        let is_later = entry.undone_by.is_none_or(|undo| undo > entry.number);
        if let Some(undo) = entry.undone_by.filter(is_in_file) {
            self.undone.insert((undo, entry.number));
        }
        ensure(named_it && no_others && is_later, || Problem::Disagrees("undone_by", "entries"))
    }
}

impl Figures {
    fn apply(&mut self, change: &Change) {
        match change {
            Change::Balance { balance, from, to } => self.balances.add(balance, *to - *from),
            Change::Item { item, from, to } => self.items.add(item, to - from),
            Change::Sheet(change) => self.of_game.apply(change),
            Change::Presence { .. }
            | Change::Name { .. }
            | Change::Player { .. }
            | Change::Status { .. }
            | Change::Links { .. }
            | Change::Trait { .. }
            | Change::Level { .. } => {}
        }
    }

    fn agree_with(&self, history: &Self) -> Checked {
        for (balance, value, sum) in self.balances.differences(&history.balances) {
            is_the_sum(&balance_key(balance), value, sum)?;
        }
        for (item, count, sum) in self.items.differences(&history.items) {
            is_the_sum(item, count.into(), sum.into())?;
        }
        self.of_game.agree_with(&history.of_game)?;
        ensure(self.shards == history.shards, || Problem::Disagrees("shards", "holdings"))
    }
}
