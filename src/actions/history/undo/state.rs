//! The part of a campaign that some entries touch, in memory, where reverting them can be tried out.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::Vacant;

use itertools::Itertools;
use rules::rolemaster::Foes;
use rules::sword_world::{Ability, Fault};

use crate::actions::ledger::Draft;
use crate::actions::money::weekly;
use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{
    AdventurerPart, Amount, Book, Campaign, Cast, Character, CharacterId, Entry, EntryNo, Holders, Line, Request,
    RequestState, Session, ShardPool, Shared, Subject, Timestamp,
};
use crate::refusal::Refusal;

#[derive(Clone)]
pub struct State {
    pub cast: Cast,
    campaign: Campaign,
    pools: BTreeMap<Holders, ShardPool>,
    sessions: BTreeMap<EntryNo, Session>,
    /// Each as it is stored, and its state here.
    requests: BTreeMap<EntryNo, (Request, RequestState)>,
    /// By session.
    lines: BTreeMap<EntryNo, Vec<Line>>,
}

/// What is wrong with a state once entries are reverted, and so which other entries must go too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// A balance or an ability is this far below zero.
    Short(CharacterId, Subject, Amount),
    /// Likewise a holding, with one of its holders whose history still has its entries.
    ShardsShort(CharacterId, Holders, i64),
    /// Another entry has taken the place of what should come back.
    Taken(CharacterId, Subject),
    /// A feat, a technique or a language has lost its slot or a prerequisite.
    Unsupported(CharacterId, Fault),
}

impl Conflict {
    pub fn character(&self) -> CharacterId {
        let (Self::Short(id, ..) | Self::ShardsShort(id, ..) | Self::Taken(id, _) | Self::Unsupported(id, _)) = self;
        *id
    }

    /// A feat that the character arrived with was never checked, so it may lose a prerequisite.
    pub fn is_excusable(&self) -> bool {
        matches!(self, Self::Unsupported(_, fault) if !matches!(fault, Fault::SlotNotOpen(_)))
    }
}

impl State {
    pub fn new(campaign: Campaign) -> Self {
        Self {
            cast: Cast::new(),
            campaign,
            requests: BTreeMap::new(),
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
                Shared::Request { request, .. } if !self.requests.contains_key(request) => {
                    let stored = access.db.request(campaign, *request).await?;
                    self.requests.extend(stored.map(|it| (*request, (it.clone(), it.state))));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// One that a loaded entry has changed.
    pub fn session(&self, id: EntryNo) -> &Session {
        &self.sessions[&id]
    }

    /// The state without these entries, which come newest first, and what is wrong with it.
    pub fn without<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Result<(Self, Vec<Conflict>)> {
        let (mut state, mut overwritten) = (self.clone(), BTreeMap::new());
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
            }
            entry.shared.iter().rev().try_for_each(|shared| state.revert(shared))?;
        }
        let conflicts =
            if overwritten.is_empty() { state.conflicts(self) } else { overwritten.into_values().collect() };
        Ok((state, conflicts))
    }

    fn revert(&mut self, shared: &Shared) -> Result<()> {
        let session = shared.session().and_then(|id| self.sessions.get_mut(&id));
        match (shared, session) {
            (Shared::Setting { setting, from, .. }, _) => self.campaign.settings.set(*setting, from)?,
            (Shared::Currency { name, from, .. }, _) => {
                self.campaign.currencies.remove(name);
                self.campaign.currencies.extend(from.map(|currency| (name.clone(), currency)));
            }
            (Shared::Request { request, from, .. }, _) => {
                self.requests.entry(*request).and_modify(|(_, state)| *state = *from);
            }
            (Shared::Shards { holders, since, from, to }, _) => {
                if let Some(pool) = self.pools.get_mut(holders) {
                    pool.shards -= to - from;
                    pool.since = pool.since.min(*since);
                }
            }
            (Shared::Line { session, line, struck }, _) => {
                let lines = self.lines.entry(*session).or_default();
                if let Ok(position) = lines.binary_search_by_key(line, |line| line.id) {
                    lines[position].struck = !struck;
                }
            }
            (Shared::Session { from, .. }, Some(session)) => session.state = *from,
            (Shared::SignUp { open, .. }, Some(session)) => session.sign_up = !open,
            (Shared::Joined { character, .. }, Some(session)) => session.party.retain(|id| id != character),
            (Shared::Left { character, position, .. }, Some(session)) if !session.party.contains(character) => {
                session.party.insert((*position).min(session.party.len()), *character);
            }
            _ => {}
        }
        Ok(())
    }

    fn conflicts(&self, before: &Self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for (&id, character) in &self.cast {
            let mut amounts =
                character.balances.available().map(|(it, amount)| (Subject::Balance(it.clone()), amount)).collect_vec();
            if let (Some(new), Some(old)) = (character.sheet.adventurer(), before.cast[&id].sheet.adventurer())
                && new.build != old.build
            {
                // The lowest score is 1.
                amounts.extend(Ability::ALL.map(|a| {
                    (Subject::SwordWorld(AdventurerPart::Ability(a)), i64::from(new.build.abilities[a] - 1).into())
                }));
                let pairs = new.build.feats.iter().tuple_combinations();
                for (one, other) in pairs.filter(|(a, b)| a.name == b.name || (a.slot.is_some() && a.slot == b.slot)) {
                    let in_the_way = if old.build.feats.contains(one) { one } else { other };
                    conflicts
                        .push(Conflict::Taken(id, Subject::SwordWorld(AdventurerPart::Feat(in_the_way.name.clone()))));
                }
                let old_faults = old.build.faults(self.campaign.settings.sword_world());
                let new_faults = new
                    .build
                    .faults(self.campaign.settings.sword_world())
                    .into_iter()
                    .filter(|fault| !old_faults.contains(fault));
                conflicts.extend(
                    new_faults.filter(|fault| fault.learned().is_some()).map(|fault| Conflict::Unsupported(id, fault)),
                );
            }
            let short = amounts.into_iter().filter(|(_, amount)| amount.is_negative());
            conflicts.extend(short.map(|(subject, amount)| Conflict::Short(id, subject, -amount)));
        }
        for ShardPool { holders, shards, .. } in self.pools.values().filter(|pool| pool.shards < 0) {
            let holder = holders.iter().max_by_key(|id| self.cast.get(id).is_some_and(Character::is_present));
            conflicts.extend(holder.map(|&holder| Conflict::ShardsShort(holder, holders.clone(), -shards)));
        }
        conflicts
    }

    /// A line that comes back must fit its tally as a new one would: no second kill, no foe with two levels.
    pub fn check_tallies(&self) -> Result<()> {
        for lines in self.lines.values() {
            let standing = lines.iter().filter(|line| !line.struck);
            if standing.clone().count() > limits::LINES {
                return Err(Refusal::TooManyLines.into());
            }
            let mut foes = Foes::default();
            for line in standing {
                let admitted = line.deed.rolemaster().map_or(Ok(()), |deed| foes.admit(deed));
                admitted.map_err(|_| Refusal::LineInTheWay(line.id))?;
            }
        }
        Ok(())
    }

    /// Writes the way from this state to `new` into a draft.
    pub fn enter(self, mut new: Self, draft: &mut Draft, now: Timestamp) {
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
            let Campaign { system, settings, .. } = &self.campaign;
            let [old, new] = [old, new].map(|lines| Book::of(*system, settings.spell_points, lines.clone()).sums(None));
            draft.standing.promised.extend(new.risen_since(&old));
        }
        let lines = self.lines.into_values().flatten().zip(new.lines.into_values().flatten());
        lines.filter(|(old, new)| old.struck != new.struck).for_each(|(_, new)| draft.change_line(new));
        for (request, state) in new.requests.into_values() {
            draft.change_request(request, state);
        }
        draft.change_campaign(&self.campaign, new.campaign);
    }
}
