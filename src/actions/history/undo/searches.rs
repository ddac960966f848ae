//! What to look for in the history, for an entry that is to go or a conflict that its going leaves.

use std::collections::HashSet;

use itertools::Itertools;

use super::state::Conflict;
use crate::record::{
    Act, Amount, BelongingKey, Change, CharacterId, Entry, EntryNo, Event, Presence, SessionState, Shared, Subject,
};
use crate::store::Selection;

pub struct Search {
    pub selection: Selection,
    /// The entry after which the search looks.
    pub after: EntryNo,
    /// The sum of weights at which the search ends.
    pub enough: i64,
    /// Weighs an entry, given its changes to the selection's character. One that must go weighs more than zero.
    pub weight: Box<Weight<i64>>,
}

type Weight<T> = dyn Fn(&Entry, &[Change]) -> T + Send + Sync;

/// The searches for later entries that set what this one set, and whether each takes all that it meets.
pub fn followers(entry: &Entry) -> Vec<(Search, bool)> {
    let later = |selection, must_go: Box<Weight<bool>>| Search {
        selection,
        after: entry.number,
        enough: i64::MAX,
        weight: Box::new(move |other, changes| must_go(other, changes).into()),
    };
    let mut searches = Vec::new();
    for part in &entry.parts {
        let id = part.character;
        let subjects: Vec<Subject> = part.changes.iter().filter(|it| sets(entry, it)).map(Change::subject).collect();
        if part.changes.iter().any(|change| matches!(change, Change::Presence { from: Presence::Withdrawn, .. })) {
            // The others that name the character have no effect on the sheet.
            let counts = |other: &Entry, _: &[Change]| other.event.can_be_undone() && other.event.act() != Act::Rule;
            searches.push((later(Selection::Of(id), Box::new(counts)), true));
        } else if !subjects.is_empty() {
            let sets_again = move |other: &Entry, changes: &[Change]| {
                changes.iter().any(|it| sets(other, it) && subjects.contains(&it.subject()))
            };
            searches.push((later(Selection::BuildingOn(id), Box::new(sets_again)), false));
        }
    }
    // A session's end can also make loot, and a request for its GM's reward.
    let made = entry.belongings().filter(|key| key.id == entry.number);
    // Pieces of loot are taken independently of each other.
    let own_topic = entry.topic().filter(|_| entry.event != Event::LootTaken);
    for topic in own_topic.into_iter().chain(made.map(BelongingKey::topic)).dedup() {
        searches.push((later(Selection::Like(topic), Box::new(|_, _| true)), true));
    }
    if entry.event.act() == Act::Rule {
        // A file sets many things at once, and is found by only one topic.
        let topics = entry.shared.iter().filter_map(Shared::topic).collect_vec();
        for topic in topics.iter().copied().chain([Entry::about_rulebook()]).unique() {
            let topics = topics.clone();
            let sets_again = move |other: &Entry, _: &[Change]| {
                other.shared.iter().filter_map(Shared::topic).any(|it| topics.contains(&it))
            };
            searches.push((later(Selection::Like(topic), Box::new(sets_again)), false));
        }
    }
    if let Some(session) = entry.session {
        let starts = entry.shared.iter().any(|it| matches!(it, Shared::Session { from: SessionState::Withdrawn, .. }));
        let touched: HashSet<SessionPart> = entry.shared.iter().filter_map(session_part).collect();
        let overrides = move |later: &Shared| {
            matches!(later, Shared::Session { .. }) || session_part(later).is_some_and(|it| touched.contains(&it))
        };
        let follows = move |other: &Entry, _: &[Change]| {
            (starts && other.event.can_be_undone()) || other.shared.iter().any(&overrides)
        };
        searches.push((later(Selection::In(session), Box::new(follows)), starts));
    }
    searches
}

/// The search for the entries that a conflict is due to.
pub fn culprits(conflict: Conflict) -> Search {
    let selection = Selection::BuildingOn(conflict.character());
    let (enough, weight): (_, Box<Weight<i64>>) = match conflict {
        Conflict::Short(_, subject, short) => {
            let drawn = move |_: &Entry, changes: &[Change]| {
                let moves = changes.iter().filter(|change| change.subject() == subject).filter_map(Change::amount);
                -moves.sum::<Amount>().hundredths()
            };
            (short.hundredths(), Box::new(drawn))
        }
        Conflict::ShardsShort(_, holders, short) => {
            let drawn = move |shared: &Shared| match shared {
                Shared::Shards { holders: same, from, to, .. } if *same == holders => from - to,
                _ => 0,
            };
            (short, Box::new(move |entry, _| entry.shared.iter().map(&drawn).sum()))
        }
        Conflict::Taken(_, subject) => {
            (1, Box::new(move |_, changes| changes.iter().any(|change| change.subject() == subject).into()))
        }
        Conflict::Unsupported { name, .. } => {
            let gains = move |change: &Change| matches!(change, Change::Sheet(it) if it.learned() == Some(&name));
            (1, Box::new(move |_, changes| changes.iter().any(&gains).into()))
        }
    };
    // All the way back: an earlier undo may have left an older entry resting on the target.
    Search { selection, after: EntryNo(0), enough, weight }
}

/// Whether a change puts a value in place of another, and does not just add or take an amount. Growth adds to an
/// ability, and a correction sets it.
fn sets(entry: &Entry, change: &Change) -> bool {
    match change {
        Change::Balance { .. } | Change::Item { .. } | Change::Level { .. } => false,
        Change::Trait { change } => change.sets(),
        Change::Sheet(change) if change.amount().is_some() => {
            matches!(entry.event, Event::Edited { .. } | Event::Updated)
        }
        _ => true,
    }
}

/// What a change within a session is about.
#[derive(PartialEq, Eq, Hash)]
enum SessionPart {
    Member(CharacterId),
    Line(EntryNo),
}

fn session_part(shared: &Shared) -> Option<SessionPart> {
    match *shared {
        Shared::Joined { character, .. } | Shared::Left { character, .. } => Some(SessionPart::Member(character)),
        Shared::Line { line, .. } => Some(SessionPart::Line(line)),
        _ => None,
    }
}
