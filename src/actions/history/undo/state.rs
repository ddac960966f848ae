//! The part of a campaign that some entries touch, in memory, where reverting them can be tried out.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::Vacant;

use itertools::Itertools;
use rules::rolemaster::Foes;

use crate::actions::ledger::Draft;
use crate::actions::money::weekly;
use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{
    Amount, Belonging, BelongingKey, Book, Campaign, Cast, Character, CharacterId, Entry, EntryNo, Holders, Line,
    Session, ShardPool, Shared, SheetConflict, Subject, Timestamp, TraitPart,
};
use crate::refusal::Refusal;

#[derive(Clone)]
pub struct State {
    pub cast: Cast,
    campaign: Campaign,
    pools: BTreeMap<Holders, ShardPool>,
    sessions: BTreeMap<EntryNo, Session>,
    /// Each belonging, or None where it has no row.
    belongings: BTreeMap<BelongingKey, Option<Belonging>>,
    /// The lines of each session's tally.
    lines: BTreeMap<EntryNo, Vec<Line>>,
}

/// What is wrong with a state once entries are reverted, and so which other entries must go too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// A balance, an item or an ability is this far below zero.
    Short(CharacterId, Subject, Amount),
    /// A pool is this many shards below zero. It comes with one of its holders whose history still has its entries.
    ShardsShort(CharacterId, Holders, i64),
    /// Another entry has taken the place of what should come back.
    Taken(CharacterId, Subject),
    /// Something that was learned has lost its slot or a prerequisite.
    Unsupported { character: CharacterId, name: String, is_excusable: bool },
}

impl Conflict {
    pub fn character(&self) -> CharacterId {
        let (Self::Short(id, ..)
        | Self::ShardsShort(id, ..)
        | Self::Taken(id, _)
        | Self::Unsupported { character: id, .. }) = self;
        *id
    }

    /// Whether it may stay if no entry is to blame. What a character arrived with was never checked.
    pub fn is_excusable(&self) -> bool {
        matches!(self, Self::Unsupported { is_excusable: true, .. })
    }

    fn of_sheet(character: CharacterId, conflict: SheetConflict) -> Self {
        match conflict {
            SheetConflict::Short(part, amount) => Self::Short(character, Subject::Sheet(part), amount),
            SheetConflict::Taken(part) => Self::Taken(character, Subject::Sheet(part)),
            SheetConflict::Unsupported { name, is_excusable } => Self::Unsupported { character, name, is_excusable },
        }
    }
}

impl State {
    pub fn new(campaign: Campaign) -> Self {
        Self {
            cast: Cast::new(),
            campaign,
            belongings: BTreeMap::new(),
            pools: BTreeMap::new(),
            sessions: BTreeMap::new(),
            lines: BTreeMap::new(),
        }
    }

    /// Loads whatever the entry touches and the state lacks.
    pub async fn load(&mut self, access: &mut CampaignAccess, entry: &Entry) -> Result<()> {
        let campaign = access.campaign.id;
        let missing = entry.characters().filter(|id| !self.cast.contains_key(id)).collect_vec();
        self.cast.extend(access.db.cast(campaign, &missing).await?);
        for shared in &entry.shared {
            if let Some(id) = shared.session()
                && let Vacant(vacant) = self.sessions.entry(id)
            {
                vacant.insert(access.db.session(campaign, id).await?.ok_or(Refusal::SessionClosed)?);
            }
            match shared {
                Shared::Shards { holders, since, .. } if !self.pools.contains_key(holders) => {
                    let empty = ShardPool::empty(holders.clone(), *since);
                    self.pools.insert(holders.clone(), access.db.pool(campaign, empty.id()).await?.unwrap_or(empty));
                }
                Shared::Line { session, .. } if !self.lines.contains_key(session) => {
                    self.lines.insert(*session, access.db.lines(campaign, *session).await?);
                }
                Shared::Belonging(change) if !self.belongings.contains_key(&change.key()) => {
                    self.belongings.insert(change.key(), access.db.any_belonging(campaign, change.key()).await?);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A session that a loaded entry has changed.
    pub fn session(&self, id: EntryNo) -> &Session {
        &self.sessions[&id]
    }

    /// The state without these entries, which come newest first, and what is wrong with it.
    pub fn without<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Result<(Self, Vec<Conflict>)> {
        let mut state = self.clone();
        let mut overwritten = BTreeMap::new();
        for entry in entries {
            for part in &entry.parts {
                let Some(character) = state.cast.get_mut(&part.character).filter(|it| !it.is_erased()) else {
                    continue;
                };
                if let Some(change) = part.changes.iter().rev().find(|change| !change.revert(character)) {
                    overwritten
                        .entry(part.character)
                        .or_insert_with(|| Conflict::Taken(part.character, change.subject()));
                }
                entry.revert_unlisted(part, &mut character.sheet);
            }
            let has_rulebook = entry.shared.iter().any(|it| matches!(it, Shared::Rulebook { .. }));
            for shared in entry.shared.iter().rev() {
                // Such a setting comes back with the rulebook, whose tables it may need.
                if has_rulebook && matches!(shared, Shared::Setting { setting, .. } if setting.is_in_rulebook()) {
                    continue;
                }
                state.revert(shared)?;
            }
        }
        if !overwritten.is_empty() {
            return Ok((state, overwritten.into_values().collect()));
        }
        let mut conflicts = Vec::new();
        for (&id, character) in &mut state.cast {
            let rolled = state.campaign.take_back_grants(&self.cast[&id], character);
            conflicts
                .extend(rolled.into_iter().map(|level| Conflict::Taken(id, Subject::Trait(TraitPart::Grant(level)))));
        }
        conflicts.extend(state.conflicts(self));
        Ok((state, conflicts))
    }

    /// Takes back a change to what no one character owns.
    fn revert(&mut self, shared: &Shared) -> Result<()> {
        match shared {
            Shared::Rulebook { from, to: _ } => self.campaign.settings.rulebook = from.clone(),
            Shared::Bonus { role, from, to: _ } => {
                self.campaign.bonuses.remove(role);
                if let Some(percent) = from {
                    self.campaign.bonuses.insert(*role, *percent);
                }
            }
            Shared::Setting { setting, from, to: _ } => self.campaign.settings.set(*setting, from)?,
            Shared::Currency { name, from, to: _ } => {
                self.campaign.currencies.remove(name);
                if let Some(currency) = from {
                    self.campaign.currencies.insert(name.clone(), currency.clone());
                }
            }
            Shared::Belonging(change) => {
                let row = self.belongings.entry(change.key()).or_default();
                *row = change.revert(row.take());
            }
            Shared::Shards { holders, since, from, to } => {
                if let Some(pool) = self.pools.get_mut(holders) {
                    pool.shards -= to - from;
                    pool.since = pool.since.min(*since);
                }
            }
            Shared::Line { session, line, struck } => {
                let lines = self.lines.entry(*session).or_default();
                if let Ok(position) = lines.binary_search_by_key(line, |line| line.id) {
                    lines[position].struck = !struck;
                }
            }
            Shared::Session { session, from, to: _ } => self.session_mut(*session).state = *from,
            Shared::SignUp { session, open } => self.session_mut(*session).sign_up = !open,
            Shared::Joined { session, character, waits } => {
                self.session_mut(*session).list_mut(*waits).retain(|id| id != character);
            }
            Shared::Left { session, character, position, waits } => {
                let list = self.session_mut(*session).list_mut(*waits);
                if !list.contains(character) {
                    list.insert((*position).min(list.len()), *character);
                }
            }
            // Nothing rests on these, so a plan does not try them out. `revert_posting` takes them back.
            Shared::Rate { .. } | Shared::Away { .. } | Shared::Persona { .. } | Shared::Earning { .. } => {}
        }
        Ok(())
    }

    fn session_mut(&mut self, id: EntryNo) -> &mut Session {
        self.sessions.get_mut(&id).expect("an entry is loaded before it is reverted")
    }

    fn conflicts(&self, before: &Self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for (&id, character) in &self.cast {
            let of_sheet = character.sheet.conflicts_since(&before.cast[&id].sheet, &self.campaign);
            conflicts.extend(of_sheet.into_iter().map(|conflict| Conflict::of_sheet(id, conflict)));
            for (item, count) in character.items.iter().filter(|&(_, count)| count < 0) {
                conflicts.push(Conflict::Short(id, Subject::Item(rules::names::key(item)), Amount::whole(-count)));
            }
            for (balance, amount) in character.balances.available() {
                if amount.is_negative() {
                    conflicts.push(Conflict::Short(id, Subject::Balance(balance.clone()), -amount));
                }
            }
        }
        for ShardPool { holders, shards, .. } in self.pools.values().filter(|pool| pool.shards < 0) {
            let holder = holders.iter().max_by_key(|id| self.cast.get(id).is_some_and(Character::is_present));
            if let Some(&holder) = holder {
                conflicts.push(Conflict::ShardsShort(holder, holders.clone(), -shards));
            }
        }
        conflicts
    }

    /// Refuses a line that comes back and does not fit its tally as a new one must: no second kill, no foe with two
    /// levels.
    pub fn check_tallies(&self) -> Result<()> {
        for lines in self.lines.values() {
            let unstruck = lines.iter().filter(|line| !line.struck);
            if unstruck.clone().count() > limits::LINES {
                return Err(Refusal::TooManyLines.into());
            }
            let mut foes = Foes::default();
            for line in unstruck {
                if let Some(deed) = line.deed.rolemaster() {
                    foes.admit(deed).map_err(|_| Refusal::LineInTheWay(line.id))?;
                }
            }
        }
        Ok(())
    }

    /// Writes the way from this state to `new` into a draft.
    pub fn write_changes(self, mut new: Self, draft: &mut Draft, now: Timestamp) {
        weekly::start_counting(&self.campaign, &mut new.campaign, now);
        for (old, new) in self.cast.into_values().zip(new.cast.into_values()) {
            *draft.character(old) = new;
        }
        for (old, new) in self.pools.into_values().zip(new.pools.into_values()) {
            draft.change_pool(old, new);
        }
        for (old, new) in self.sessions.into_values().zip(new.sessions.into_values()).filter(|(old, new)| old != new) {
            draft.change_session(&old, new);
        }
        for (old, new) in self.lines.values().zip(new.lines.values()) {
            let [old, new] = [old, new].map(|lines| Book::in_campaign(&self.campaign, lines.clone()).pay(None));
            draft.gain_facts.promised.extend(new.risen_since(&old));
        }
        let lines = self.lines.into_values().flatten().zip(new.lines.into_values().flatten());
        for (old, new) in lines {
            if old.struck != new.struck {
                draft.change_line(new);
            }
        }
        for (old, new) in self.belongings.into_values().zip(new.belongings.into_values()) {
            draft.change_belonging(old, new);
        }
        draft.change_campaign(&self.campaign, new.campaign);
    }
}
