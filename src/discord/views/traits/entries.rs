//! What an entry did to traits, in words.

use crate::discord::views::markdown::{arrow, bold, dotted, escape};
use crate::record::{Change, Entry, Event, Improvement, TraitChange};
use crate::text::{own_name, shows_no_rating, signed, t, terms};

/// The trait that an entry bought or marked, with its new rating. The name goes when its character is deleted.
pub fn subject(entry: &Entry) -> String {
    let named = |change: &Change| match change {
        Change::Trait { change: TraitChange::Rating { name, to: Some(to), .. } } => {
            Some(terms::rated(name, Some(to.rating).filter(|_| !shows_no_rating(&to.group))))
        }
        Change::Trait { change: TraitChange::Mark { name, .. } } => Some(own_name(name)),
        _ => None,
    };
    entry.parts.iter().flat_map(|part| &part.changes).find_map(named).unwrap_or_else(|| t!(term_a_trait))
}

/// One roll: the test, the gain, and the rating before and after.
pub fn improvement(Improvement { name, level, test, working, gain, from, to }: &Improvement) -> String {
    let mut facts = vec![bold(&own_name(name))];
    if let Some(level) = level {
        facts.push(t!(suggest_level, level));
    }
    if let Some((test, holds)) = test {
        facts.push(t!(improvement_test, test = escape(test), holds));
        if !holds {
            facts.push(t!(improvement_stays, rating = from));
            return dotted(facts);
        }
    }
    facts.push(if working.is_empty() { signed(gain) } else { format!("{} = {}", escape(working), signed(gain)) });
    facts.push(format!("{from} → {to}"));
    dotted(facts)
}

/// A change in words, or None where something else says it.
pub fn change(event: &Event, change: &TraitChange) -> Option<String> {
    if matches!(event, Event::Improved { .. } | Event::Marked) {
        return None;
    }
    match change {
        TraitChange::Rating { name, from, to } => {
            let (_, [old, new]) = change.ratings()?;
            let name = escape(&own_name(name));
            let group = &to.as_ref().or(from.as_ref())?.group;
            let line = match (old, new) {
                // The headline says it.
                (0, 1) if *event == Event::Raised && shows_no_rating(group) => return None,
                (0, 1) | (1, 0) if shows_no_rating(group) => t!(change_trait_had, name, has = new == 1),
                _ if old != new => arrow(name, old, new),
                _ if *event == Event::RulesApplied || matches!(event, Event::Undid { .. }) && to.is_none() => {
                    return None;
                }
                _ => name,
            };
            let is_moved = to.is_some() && from.as_ref().map_or(old == new, |from| from.group != *group);
            Some(if is_moved { t!(change_trait_group, line, group = escape(&own_name(group))) } else { line })
        }
        TraitChange::Mark { name, from, to } => {
            let how = if to.owed > from.owed {
                "owed"
            } else if to.marked {
                "marked"
            } else {
                "cleared"
            };
            Some(t!(change_mark, name = escape(&own_name(name)), how))
        }
        TraitChange::Grant { level, from: None, to: Some(granted) } if !granted.rolls.is_empty() => {
            Some(t!(change_level_owes_rolls, level, count = granted.rolls.len()))
        }
        TraitChange::Grant { .. } | TraitChange::DeductedFrom { .. } => None,
    }
}
