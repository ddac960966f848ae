//! What one entry did to a character's traits.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Granted, Mark, Rating, Traits};
use crate::record::Character;
use crate::record::values::moved;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum TraitChange {
    Rating {
        name: String,
        from: Option<Rating>,
        to: Option<Rating>,
    },
    Mark {
        name: String,
        from: Mark,
        to: Mark,
    },
    /// A level's grant was paid, had a roll made, or was taken back.
    Grant {
        level: u32,
        from: Option<Granted>,
        to: Option<Granted>,
    },
    DeductedFrom {
        from: u32,
        to: u32,
    },
}

/// The part of a character's traits that a change is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TraitPart {
    Rating(String),
    Mark(String),
    Grant(u32),
    DeductedFrom,
}

impl TraitChange {
    pub fn between(old: &Traits, new: &Traits) -> Vec<Self> {
        let Traits { ratings, marks, grants, deducted_from } = old;
        let mut changes = Vec::new();
        for name in ratings.keys().merge(new.ratings.keys()).dedup() {
            let change = |from: Option<&Rating>, to: Option<&Rating>| Self::Rating {
                name: name.clone(),
                from: from.cloned(),
                to: to.cloned(),
            };
            changes.extend(moved(&ratings.get(name), &new.ratings.get(name), change));
        }
        for name in marks.keys().merge(new.marks.keys()).dedup() {
            let [from, to] = [marks, &new.marks].map(|it| it.get(name).copied().unwrap_or_default());
            changes.extend(moved(&from, &to, |from, to| Self::Mark { name: name.clone(), from, to }));
        }
        for &level in grants.keys().merge(new.grants.keys()).dedup() {
            let change = |from: Option<&Granted>, to: Option<&Granted>| Self::Grant {
                level,
                from: from.cloned(),
                to: to.cloned(),
            };
            changes.extend(moved(&grants.get(&level), &new.grants.get(&level), change));
        }
        changes.extend(moved(deducted_from, &new.deducted_from, |from, to| Self::DeductedFrom { from, to }));
        changes
    }

    /// Takes the change back, and returns false if a later one has overwritten it.
    ///
    /// A grant belongs to its level and not to its entry, so it stays, and what it paid is put back here for the entry's
    /// other changes to take. [`Campaign::take_back_grants`](crate::record::Campaign::take_back_grants) then decides.
    pub fn revert(&self, character: &mut Character) -> bool {
        let traits = &mut character.traits;
        match self {
            Self::Rating { name, from, to } => {
                if traits.ratings.get(name) != to.as_ref() {
                    return false;
                }
                match from {
                    Some(from) => traits.ratings.insert(name.clone(), from.clone()),
                    None => traits.ratings.remove(name),
                };
            }
            Self::Mark { name, from, to } => {
                if traits.marks.get(name).copied().unwrap_or_default() != *to {
                    return false;
                }
                traits.set_mark(name, *from);
            }
            Self::Grant { from: None, to: Some(granted), .. } => {
                character.balances = character.balances.clone().plus(&granted.pays);
            }
            Self::Grant { level, from: Some(from), to: Some(to) } => {
                for (name, is_made) in traits.grants.get_mut(level).into_iter().flat_map(|it| &mut it.rolls) {
                    *is_made &= from.rolls.get(name) == to.rolls.get(name);
                }
            }
            Self::Grant { to: None, .. } | Self::DeductedFrom { .. } => {}
        }
        true
    }

    pub fn part(&self) -> TraitPart {
        match self {
            Self::Rating { name, .. } => TraitPart::Rating(name.clone()),
            Self::Mark { name, .. } => TraitPart::Mark(name.clone()),
            Self::Grant { level, .. } => TraitPart::Grant(*level),
            Self::DeductedFrom { .. } => TraitPart::DeductedFrom,
        }
    }

    /// The trait's name, and its rating before and after, if it is about a rating.
    pub fn ratings(&self) -> Option<(&str, [i32; 2])> {
        let Self::Rating { name, from, to } = self else { return None };
        let base = from.as_ref().or(to.as_ref())?.base;
        Some((name, [from, to].map(|it| it.as_ref().map_or(base, |it| it.rating))))
    }

    /// Whether it puts one value in place of another, so that a later change to the same part rests on it.
    pub fn sets(&self) -> bool {
        matches!(self, Self::Rating { .. } | Self::Mark { .. })
    }

    pub fn is_gain(&self) -> bool {
        match self {
            // Another group may have a lower price.
            Self::Rating { from: Some(from), to: Some(to), .. } if from.group != to.group => true,
            Self::Rating { .. } => self.ratings().is_some_and(|(_, [from, to])| to > from),
            Self::Mark { from, to, .. } => to.owed > from.owed || (to.marked && !from.marked),
            // These follow from the others.
            Self::Grant { .. } | Self::DeductedFrom { .. } => false,
        }
    }

    pub fn takes_away(&self) -> bool {
        self.ratings().is_some_and(|(_, [from, to])| to < from)
    }
}

impl Traits {
    pub fn set_mark(&mut self, name: &str, mark: Mark) {
        if mark == Mark::default() {
            self.marks.remove(name);
        } else {
            self.marks.insert(name.to_owned(), mark);
        }
    }
}
