//! Finding the entries that must go with the one to be undone.
//!
//! There are two kinds. An entry that set something (a name, a class level, a session's state) takes along the later
//! ones that set the same thing again. Amounts are interchangeable, so an entry that added one takes along only as
//! many of those that drew on it, newest first, as it takes to stay at zero or above.

use std::collections::BTreeMap;

use rules::sword_world::Fault;

use super::state::{Conflict, State};
use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{Change, CharacterId, Entry, EntryNo, Event, Presence, SessionState, Shared, Subject};
use crate::refusal::Refusal;
use crate::store::Selection;

pub struct Plan {
    pub target: EntryNo,
    /// The target, and all that must go with it.
    pub entries: BTreeMap<EntryNo, Entry>,
    /// Things as they are, and as they would be.
    pub state: State,
    pub reverted: State,
}

/// A search of the history for entries that must go.
struct Search {
    selection: Selection,
    /// Only entries later than this one count.
    after: EntryNo,
    /// The search ends once the weights add up to this.
    enough: i64,
    weight: Weight,
}

/// Above zero for an entry that must go.
type Weight = Box<dyn Fn(&Entry) -> i64 + Send + Sync>;

impl Plan {
    pub async fn make(access: &mut CampaignAccess, target: Entry) -> Result<Self> {
        let state = State::new(access.campaign.settings.clone());
        let mut plan = Self { target: target.number, entries: BTreeMap::new(), reverted: state.clone(), state };
        let mut found = vec![target];
        while !found.is_empty() {
            plan.add(access, found).await?;
            found = plan.blame(access).await?;
        }
        plan.reverted.check_tallies()?;
        Ok(plan)
    }

    /// Newest first.
    pub fn numbers(&self) -> Vec<EntryNo> {
        self.entries.keys().rev().copied().collect()
    }

    /// Adds entries, and the later ones that set the same things.
    async fn add(&mut self, access: &mut CampaignAccess, mut waiting: Vec<Entry>) -> Result<()> {
        self.entries.extend(waiting.iter().map(|entry| (entry.number, entry.clone())));
        // Entries later than the one at the key hold nothing more for this selection, since all of them were taken.
        let mut emptied: Vec<(Selection, EntryNo)> = Vec::new();
        while let Some(entry) = waiting.pop() {
            self.state.load(access, &entry).await?;
            for (search, takes_all) in followers(&entry) {
                if emptied.iter().any(|(selection, after)| selection.covers(search.selection) && *after <= search.after)
                {
                    continue;
                }
                emptied.extend(takes_all.then_some((search.selection, search.after)));
                let found = self.search(access, search).await?;
                self.entries.extend(found.iter().map(|entry| (entry.number, entry.clone())));
                waiting.extend(found);
            }
        }
        Ok(())
    }

    /// Tries the plan out, and returns the entries that the first thing wrong with it calls for.
    async fn blame(&mut self, access: &mut CampaignAccess) -> Result<Vec<Entry>> {
        let (reverted, conflicts) = self.state.without(self.entries.values().rev())?;
        self.reverted = reverted;
        for conflict in conflicts {
            // A feat that the character arrived with was never checked, so it may lose a prerequisite.
            let excusable = matches!(&conflict, Conflict::Unsupported(_, it) if !matches!(it, Fault::SlotNotOpen(_)));
            let found = self.search(access, culprits(conflict)).await?;
            match (found.is_empty(), excusable) {
                (false, _) => return Ok(found),
                (true, false) => return Err(Refusal::Overtaken(self.target).into()),
                (true, true) => {}
            }
        }
        Ok(Vec::new())
    }

    /// Walks a selection from its newest entry, in growing steps, and returns those found that are not in the plan yet.
    async fn search(&self, access: &mut CampaignAccess, mut search: Search) -> Result<Vec<Entry>> {
        let (mut found, mut below, mut step) = (Vec::new(), None, 4);
        loop {
            let entries = access.db.latest(access.campaign.id, search.selection, below, step).await?;
            let exhausted = entries.len() < step as usize;
            for entry in entries {
                below = Some(entry.number);
                if entry.number <= search.after || search.enough <= 0 {
                    return Ok(found);
                }
                let weight = if entry.is_in_effect() && !self.entries.contains_key(&entry.number) {
                    (search.weight)(&entry)
                } else {
                    0
                };
                if weight > 0 {
                    search.enough -= weight;
                    found.push(entry);
                }
            }
            if self.entries.len() + found.len() > limits::UNDONE {
                return Err(Refusal::TooManyToUndo(self.target).into());
            }
            if exhausted {
                return Ok(found);
            }
            step = (step * 4).min(1024);
        }
    }
}

/// The searches for later entries that set what this one set, and whether each takes all that it meets.
fn followers(entry: &Entry) -> Vec<(Search, bool)> {
    let later = |selection, must_go: Box<dyn Fn(&Entry) -> bool + Send + Sync>| Search {
        selection,
        after: entry.number,
        enough: i64::MAX,
        weight: Box::new(move |other| must_go(other).into()),
    };
    let mut searches = Vec::new();
    for part in &entry.parts {
        let id = part.character;
        let settings = part.changes.iter().filter(|change| sets(entry, change));
        let subjects: Vec<Subject> = settings.map(Change::subject).collect();
        if part.changes.iter().any(|change| matches!(change, Change::Presence { from: Presence::Withdrawn, .. })) {
            // Of those that name the character, the ones that /undo does not take have no effect on the sheet.
            searches.push((later(Selection::Of(id), Box::new(|other| other.event.instead_of_undo().is_none())), true));
        } else if !subjects.is_empty() {
            let sets_again =
                move |other: &Entry| changes(other, id).any(|it| sets(other, it) && subjects.contains(&it.subject()));
            searches.push((later(Selection::BuildingOn(id), Box::new(sets_again)), false));
        }
    }
    if let Some(fingerprint) = entry.setting_fingerprint() {
        searches.push((later(Selection::Like(fingerprint), Box::new(|_| true)), true));
    }
    if let Some(session) = entry.session {
        let own = entry.shared.clone();
        let starts = own.iter().any(|shared| matches!(shared, Shared::Session { from: SessionState::Withdrawn, .. }));
        let follows = move |other: &Entry| {
            (starts && other.event.instead_of_undo().is_none())
                || other.shared.iter().any(|later| overrides(later, &own))
        };
        searches.push((later(Selection::In(session), Box::new(follows)), starts));
    }
    searches
}

/// Whether a change puts a value in place of another, and does not just add or take an amount. Growth adds to an
/// ability, and a correction sets it.
fn sets(entry: &Entry, change: &Change) -> bool {
    match change {
        Change::Balance { .. } | Change::Level { .. } => false,
        Change::Ability { .. } => matches!(entry.event, Event::Edited { .. }),
        _ => true,
    }
}

/// Whether a later change within a session closes it, or is about the same member or line as one of `earlier`.
fn overrides(later: &Shared, earlier: &[Shared]) -> bool {
    let member = |shared: &Shared| match *shared {
        Shared::Joined { character, .. } | Shared::Left { character, .. } => Some(character),
        _ => None,
    };
    match later {
        Shared::Session { .. } => true,
        Shared::Line { line, .. } => {
            earlier.iter().any(|it| matches!(it, Shared::Line { line: same, .. } if same == line))
        }
        _ => member(later).is_some_and(|id| earlier.iter().any(|it| member(it) == Some(id))),
    }
}

/// The search for the entries that a conflict is due to.
fn culprits(conflict: Conflict) -> Search {
    let (character, enough, weight): (_, _, Weight) = match conflict {
        Conflict::Short(id, subject, short) => {
            let drawn = move |entry: &Entry| {
                -changes(entry, id).filter(|change| change.subject() == subject).filter_map(Change::amount).sum::<i64>()
            };
            (id, short, Box::new(drawn))
        }
        Conflict::ShardsShort(any_holder, holders, short) => {
            let drawn = move |shared: &Shared| match shared {
                Shared::Shards { holders: same, from, to, .. } if *same == holders => from - to,
                _ => 0,
            };
            (any_holder, short, Box::new(move |entry| entry.shared.iter().map(&drawn).sum()))
        }
        Conflict::Taken(id, subject) => {
            (id, 1, Box::new(move |entry| changes(entry, id).any(|change| change.subject() == subject).into()))
        }
        Conflict::Unsupported(id, fault) => {
            let gains = move |change: &Change| matches!(change, Change::FeatGained { feat } if Some(&*feat.name) == fault.feat());
            (id, 1, Box::new(move |entry| changes(entry, id).any(&gains).into()))
        }
    };
    // All the way back: an earlier undo may have left an older entry resting on the target.
    Search { selection: Selection::BuildingOn(character), after: EntryNo(0), enough, weight }
}

fn changes(entry: &Entry, character: CharacterId) -> impl Iterator<Item = &Change> {
    entry.part(character).into_iter().flat_map(|part| &part.changes)
}
