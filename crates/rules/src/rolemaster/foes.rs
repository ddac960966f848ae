//! The foes of a session, and whether one more deed fits those before it.

use std::collections::{BTreeMap, BTreeSet};

use super::{Deed, Foe};
use crate::names::key;

/// Every foe that a session's lines have named. Each has one level and is killed once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Foes {
    /// The foes, in the order named.
    named: Vec<Foe>,
    /// Positions in `named`, by the key of the name.
    positions: BTreeMap<String, usize>,
    killed: BTreeSet<usize>,
}

/// Why a deed cannot be noted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeedRefusal {
    /// A new foe came with no level. `alike` are the known foes whose names contain this one.
    FoeNeedsLevel { name: String, alike: Vec<String> },
    /// The foe is known, with this other level.
    FoeHasLevel(Foe),
    /// A foe has this name already. `suggestion` is an unused name for the next of its kind.
    FoeAlreadyNamed { name: String, suggestion: String },
    /// The foe has been killed already. `suggestion` is a name for the next of its kind that has not been killed.
    AlreadyKilled { name: String, suggestion: String },
    /// The foe was already unconscious or dead.
    KillNeedsLiveFoe,
    /// An idea's creator is among its supporters.
    CreatorSupports,
    /// A supporter has a weight of 0.
    ZeroWeight,
}

impl Foes {
    /// Each foe in the order named, and whether it has been killed.
    pub fn iter(&self) -> impl Iterator<Item = (&Foe, bool)> {
        self.named.iter().enumerate().map(|(position, foe)| (foe, self.killed.contains(&position)))
    }

    /// The foe that a typed name means. A known one keeps its spelling and its level; a new one needs a level.
    pub fn resolve(&self, name: &str, level: Option<u32>) -> Result<Foe, DeedRefusal> {
        let name = name.trim().to_owned();
        match (self.position(&name).map(|position| &self.named[position]), level) {
            (Some(known), Some(level)) if level != known.level => Err(DeedRefusal::FoeHasLevel(known.clone())),
            (Some(known), _) => Ok(known.clone()),
            (None, Some(level)) => Ok(Foe { name, level }),
            (None, None) => {
                let part = key(&name);
                let alike = self.named.iter().map(|foe| &foe.name).filter(|known| key(known).contains(&part));
                Err(DeedRefusal::FoeNeedsLevel { name, alike: alike.cloned().collect() })
            }
        }
    }

    /// Names `count` more foes of a kind: one keeps the plain name, and three are `Orc 1` to `Orc 3`. Where there are
    /// orcs already, or the name ends in a number, they count on from there. The caller bounds `count`.
    pub fn name_new(&self, name: &str, level: u32, count: u32) -> Vec<Foe> {
        let name = name.trim();
        let (kind, typed) = split_number(name);
        let known = self.named.iter().map(|foe| split_number(&foe.name)).filter(|(known, _)| key(known) == key(kind));
        let highest = known.map(|(_, number)| number.unwrap_or(1)).max();
        // A name that is taken may be a line that was typed twice, and is left to be refused.
        if count == 1 && (typed.is_some() || highest.is_none() || self.position(name).is_some()) {
            return vec![Foe { name: name.to_owned(), level }];
        }
        let first = typed.map_or_else(|| highest.map_or(1, |it| u64::from(it) + 1), u64::from);
        (first..first + u64::from(count)).map(|number| Foe { name: format!("{kind} {number}"), level }).collect()
    }

    /// Checks a deed against the session so far, and takes it in. A refusal changes nothing.
    pub fn admit(&mut self, deed: &Deed) -> Result<(), DeedRefusal> {
        self.check(deed)?;
        self.take_in(deed);
        Ok(())
    }

    /// Whether a deed fits the session so far.
    pub fn check(&self, deed: &Deed) -> Result<(), DeedRefusal> {
        match deed {
            Deed::Foes { foes } => self.check_new(foes)?,
            Deed::Critical { foe, .. } => {
                self.resolve(&foe.name, Some(foe.level))?;
            }
            Deed::Kill { state, .. } if !state.can_be_killed() => return Err(DeedRefusal::KillNeedsLiveFoe),
            Deed::Kill { foe, .. } => self.check_alive(foe)?,
            Deed::Idea { character, supporters } if supporters.iter().any(|(supporter, _)| supporter == character) => {
                return Err(DeedRefusal::CreatorSupports);
            }
            Deed::Idea { supporters, .. } if supporters.iter().any(|&(_, weight)| weight == 0) => {
                return Err(DeedRefusal::ZeroWeight);
            }
            _ => {}
        }
        Ok(())
    }

    fn check_new(&self, foes: &[Foe]) -> Result<(), DeedRefusal> {
        let mut earlier = BTreeSet::new();
        for Foe { name, .. } in foes {
            let is_taken = |name: &str| self.position(name).is_some() || earlier.contains(&key(name));
            if is_taken(name) {
                return Err(DeedRefusal::FoeAlreadyNamed { name: name.clone(), suggestion: next_name(name, is_taken) });
            }
            earlier.insert(key(name));
        }
        Ok(())
    }

    fn check_alive(&self, foe: &Foe) -> Result<(), DeedRefusal> {
        let Foe { name, .. } = self.resolve(&foe.name, Some(foe.level))?;
        let is_killed = |name: &str| self.position(name).is_some_and(|position| self.killed.contains(&position));
        if is_killed(&name) {
            return Err(DeedRefusal::AlreadyKilled { suggestion: next_name(&name, is_killed), name });
        }
        Ok(())
    }

    /// Takes in a deed that was admitted before.
    pub fn take_in(&mut self, deed: &Deed) {
        for foe in deed.foes() {
            let position = *self.positions.entry(key(&foe.name)).or_insert_with(|| {
                self.named.push(foe.clone());
                self.named.len() - 1
            });
            if matches!(deed, Deed::Kill { .. }) {
                self.killed.insert(position);
            }
        }
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(&key(name)).copied()
    }
}

/// Splits a name such as `Orc 3` into its kind and its number.
fn split_number(name: &str) -> (&str, Option<u32>) {
    let split = name.rsplit_once(char::is_whitespace);
    let numbered = split.and_then(|(kind, number)| Some((kind.trim_end(), Some(key(number).parse().ok()?))));
    numbered.unwrap_or((name, None))
}

/// Counts on from `name` to the first that is free: `Orc 2` follows both `Orc` and `Orc 1`.
fn next_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let kind = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut number = name[kind.len()..].parse::<u32>().map_or(1, u64::from);
    loop {
        number += 1;
        let next = format!("{kind} {number}").split_whitespace().collect::<Vec<_>>().join(" ");
        if !is_taken(&next) {
            return next;
        }
    }
}
