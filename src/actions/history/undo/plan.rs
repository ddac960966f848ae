//! Finding the entries that must go with the one to be undone.
//!
//! There are two kinds. An entry that set something (a name, a class level, a session's state) takes along the later
//! ones that set the same thing again. Amounts are interchangeable, so an entry that added one takes along only as
//! many of those that drew on it, newest first, as it takes to stay at zero or above.
//!
//! One entry can name 2,000 characters, each of whom is searched. So a search reads only numbers, and each entry is
//! loaded once.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use itertools::Itertools;

use super::searches::{Search, culprits, followers};
use super::state::State;
use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{CharacterId, Entry, EntryNo};
use crate::refusal::Refusal;
use crate::store::Selection;

/// How long a chain of entries, each resting on the last, is followed. Each link tries the whole plan out again.
const DEPTH: usize = 200;

pub struct Plan {
    pub target: EntryNo,
    /// The target, and all that must go with it.
    pub entries: BTreeMap<EntryNo, Entry>,
    /// Things as they are, and as they would be.
    pub state: State,
    pub reverted: State,
}

struct Planner<'a> {
    access: &'a mut CampaignAccess,
    target: EntryNo,
    chosen: BTreeSet<EntryNo>,
    state: State,
    /// Every entry that was looked at, and where each of its characters' parts is.
    loaded: HashMap<EntryNo, (Entry, HashMap<CharacterId, usize>)>,
}

impl Plan {
    pub async fn make(access: &mut CampaignAccess, target: Entry) -> Result<Self> {
        let state = State::new(access.campaign.clone());
        let number = target.number;
        let mut planner = Planner { access, target: number, chosen: BTreeSet::new(), state, loaded: HashMap::new() };
        planner.keep(target);
        let mut found = vec![number];
        for _ in 0..DEPTH {
            planner.add(found).await?;
            let reverted;
            (reverted, found) = planner.try_out().await?;
            if found.is_empty() {
                reverted.check_tallies()?;
                let Planner { chosen, state, loaded, .. } = planner;
                let entries = loaded.into_iter().filter(|(number, _)| chosen.contains(number));
                return Ok(Self {
                    target: number,
                    entries: entries.map(|(n, it)| (n, it.0)).collect(),
                    state,
                    reverted,
                });
            }
        }
        Err(Refusal::TooManyToUndo(number).into())
    }

    /// The numbers of its entries, newest first.
    pub fn numbers(&self) -> Vec<EntryNo> {
        self.entries.keys().rev().copied().collect()
    }
}

impl Planner<'_> {
    /// Adds entries, and the later ones that set the same things.
    async fn add(&mut self, mut waiting: Vec<EntryNo>) -> Result<()> {
        self.chosen.extend(&waiting);
        // After each of these entries the selection holds nothing more, since all of it was taken.
        let mut emptied: HashMap<Selection, EntryNo> = HashMap::new();
        while let Some(number) = waiting.pop() {
            let entry = &self.loaded[&number].0;
            self.state.load(self.access, entry).await?;
            for (search, takes_all) in followers(entry) {
                let wider = [search.selection].into_iter().chain(search.selection.character().map(Selection::Of));
                if wider.filter_map(|it| emptied.get(&it)).any(|&after| after <= search.after) {
                    continue;
                }
                if takes_all {
                    emptied.insert(search.selection, search.after);
                }
                let found = self.search(search).await?;
                self.chosen.extend(&found);
                waiting.extend(found);
            }
        }
        Ok(())
    }

    /// The state without the chosen entries, and the entries that each character's first conflict calls for. Their
    /// other conflicts wait for the next round, since those entries may settle them too.
    async fn try_out(&mut self) -> Result<(State, Vec<EntryNo>)> {
        let (reverted, conflicts) = self.state.without(self.chosen.iter().rev().map(|it| &self.loaded[it].0))?;
        let mut found = BTreeSet::new();
        let mut served = HashSet::new();
        let mut is_stuck = false;
        for conflict in conflicts {
            let character = conflict.character();
            let excusable = conflict.is_excusable();
            if !served.contains(&character) {
                let culprits = self.search(culprits(conflict)).await?;
                if !culprits.is_empty() {
                    served.insert(character);
                } else if !excusable {
                    is_stuck = true;
                }
                found.extend(culprits);
            }
        }
        if is_stuck && found.is_empty() {
            return Err(Refusal::Overtaken(self.target).into());
        }
        Ok((reverted, found.into_iter().collect()))
    }

    /// Walks a selection from its newest entry, in growing steps, and returns those found that are not chosen yet.
    async fn search(&mut self, mut search: Search) -> Result<Vec<EntryNo>> {
        let campaign = self.access.campaign.id;
        let mut found = Vec::new();
        let mut below = None;
        let mut step = 4;
        loop {
            let numbers = self.access.db.numbers(campaign, search.selection, below, step).await?;
            below = numbers.last().copied();
            let later = numbers.into_iter().take_while(|&number| number > search.after).collect_vec();
            let candidates = later.iter().copied().filter(|number| !self.chosen.contains(number)).collect_vec();
            let missing = candidates.iter().copied().filter(|number| !self.loaded.contains_key(number)).collect_vec();
            for entry in self.access.db.entries(campaign, &missing).await? {
                self.keep(entry);
            }
            for number in candidates {
                let (entry, places) = &self.loaded[&number];
                let part = search.selection.character().and_then(|id| places.get(&id)).map(|&at| &entry.parts[at]);
                let weight = (search.weight)(entry, part.map_or(&[], |part| &part.changes));
                if weight > 0 && entry.is_in_effect() && search.enough > 0 {
                    search.enough -= weight;
                    found.push(number);
                }
            }
            if self.chosen.len() + found.len() > limits::UNDONE {
                return Err(Refusal::TooManyToUndo(self.target).into());
            }
            if search.enough <= 0 || later.len() < step as usize {
                return Ok(found);
            }
            step = (step * 4).min(1024);
        }
    }

    fn keep(&mut self, entry: Entry) {
        let places = entry.characters().zip(0..).collect();
        self.loaded.insert(entry.number, (entry, places));
    }
}
