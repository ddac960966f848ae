//! The sheets and holdings must be what the history adds up to. Either may come first in the file.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use rules::sword_world::{Ability, Class};

use super::characters::balance_key;
use super::outline::Known;
use super::values::{Checked, at_most, ensure};
use super::{Fault, Problem};
use crate::limits;
use crate::record::games::sword_world::AdventurerChange;
use crate::record::{
    Amount, Balance, Balances, Change, Character, CharacterId, Entry, EntryNo, Holders, ShardPool, ShardPoolId, Shared,
    SheetChange,
};

pub struct Totals<'a> {
    known: &'a Known,
    accounts: BTreeMap<CharacterId, Account>,
    /// What the history adds up to, less what the holdings have. Only what is not zero.
    shards: HashMap<ShardPoolId, i128>,
    pools: HashSet<ShardPoolId>,
    /// An undo that is still to come, and an entry that says it was undone by it.
    undone: BTreeSet<(EntryNo, EntryNo)>,
}

#[derive(Default)]
struct Account {
    name: String,
    sheet: Figures,
    /// It has only the classes and abilities that ever changed.
    history: Figures,
}

#[derive(Default)]
struct Figures {
    balances: Balances,
    classes: BTreeMap<Class, u8>,
    abilities: BTreeMap<Ability, i32>,
    choices: i64,
    failures: i64,
    /// For the history, those of the holdings.
    shards: i64,
}

impl<'a> Totals<'a> {
    pub fn new(known: &'a Known) -> Self {
        let accounts = known.ids.sheets.iter().map(|&id| (id, Account::default())).collect();
        Self { known, accounts, shards: HashMap::new(), pools: HashSet::new(), undone: BTreeSet::new() }
    }

    pub fn sheet(&mut self, character: &Character, shards: i64) {
        let Account { name, sheet, .. } = self.accounts.entry(character.id).or_default();
        (*name, sheet.balances, sheet.shards) = (character.name.clone(), character.balances.clone(), shards);
        if let Some(it) = character.sheet.adventurer() {
            sheet.classes = it.build.classes.clone();
            sheet.abilities = Ability::ALL.map(|ability| (ability, it.build.abilities[ability])).into();
            (sheet.choices, sheet.failures) = (it.choices.len() as i64, it.failures_waiting().into());
        }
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
                part.changes.iter().for_each(|change| history.apply(change));
                at_most("balances", history.balances.iter().count(), 2 * limits::CURRENCIES)?;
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

    /// The shards of holders who are all gone are nobody's, and an erasure may have left only part of their history.
    fn move_shards(&mut self, holders: &Holders, shards: i64) {
        if holders.iter().any(|holder| self.accounts.contains_key(holder)) {
            let id = ShardPoolId::of(holders);
            let left = self.shards.remove(&id).unwrap_or(0) + i128::from(shards);
            self.shards.extend((left != 0).then_some((id, left)));
        }
    }

    /// An undo and what it undid name each other, unless one of them was erased with its character.
    fn pair_with_undo(&mut self, entry: &Entry) -> Checked {
        let is_in_file = |number: &EntryNo| self.known.ids.entries.binary_search(number).is_ok();
        let named_it =
            entry.undid().iter().filter(|it| is_in_file(it)).all(|&it| self.undone.remove(&(entry.number, it)));
        let no_others = self.undone.first().is_none_or(|&(undo, _)| undo > entry.number);
        let is_later = entry.undone_by.is_none_or(|undo| undo > entry.number);
        self.undone.extend(entry.undone_by.filter(is_in_file).map(|undo| (undo, entry.number)));
        ensure(named_it && no_others && is_later, || Problem::Disagrees("undone_by", "entries"))
    }
}

impl Figures {
    fn apply(&mut self, change: &Change) {
        match change {
            Change::Balance { balance, from, to } => self.balances.add(balance, *to - *from),
            Change::Sheet(SheetChange::SwordWorld(change)) => match *change {
                AdventurerChange::Class { class, to, .. } => drop(self.classes.insert(class, to)),
                AdventurerChange::Ability { ability, to, .. } => drop(self.abilities.insert(ability, to)),
                AdventurerChange::ChoiceOpened { .. } => self.choices += 1,
                AdventurerChange::ChoiceClosed { .. } => self.choices -= 1,
                AdventurerChange::FailureNoted { failure } => self.failures += i64::from(failure.count),
                AdventurerChange::FailureCleared { failure } => self.failures -= i64::from(failure.count),
                _ => {}
            },
            _ => {}
        }
    }

    fn agree_with(&self, history: &Self) -> Checked {
        let same = |key: &str, value: Amount, sum: Amount| {
            ensure(value == sum, || Problem::NotTheSum { key: key.to_owned(), value, sum })
        };
        let count = |key, value: i64, sum: i64| same(key, value.into(), sum.into());
        let balance = |(balance, value, sum): (&Balance, _, _)| same(&balance_key(balance), value, sum);
        self.balances.differences(&history.balances).try_for_each(balance)?;
        for (class, &level) in &history.classes {
            count(class.name(), self.classes.get(class).copied().unwrap_or(0).into(), level.into())?;
        }
        for (ability, &score) in &history.abilities {
            count(ability.name(), self.abilities.get(ability).copied().unwrap_or(0).into(), score.into())?;
        }
        count("growth_choices", self.choices, history.choices)?;
        count("waiting_failures", self.failures, history.failures)?;
        ensure(self.shards == history.shards, || Problem::Disagrees("shards", "holdings"))
    }
}
