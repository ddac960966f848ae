//! The traits that a rulebook gives characters: what each has, buys, marks and is granted.

mod buying;
mod change;
mod grants;
mod improving;
mod naming;

use std::collections::{BTreeMap, HashMap};

use rules::names::key;
use rules::rulebook::Group;
use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{Balances, Campaign, Character, Digest, digest};

pub use buying::Quote;
pub use change::{TraitChange, TraitPart};
pub use improving::Improvement;
pub use naming::{GivenTrait, TraitInvalid};

/// What is stored of a character's traits. A listed trait that is still at its start has no rating here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    #[serde(skip_serializing_if = "is_default")]
    pub ratings: BTreeMap<String, Rating>,
    #[serde(skip_serializing_if = "is_default")]
    pub marks: BTreeMap<String, Mark>,
    /// What each level has granted them.
    #[serde(skip_serializing_if = "is_default")]
    pub grants: BTreeMap<u32, Granted>,
    /// The highest level that a deduction has taken from them. Regaining the levels up to it grants nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub deducted_from: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub group: String,
    pub rating: i32,
    /// What it was before it had to be stored, which the history shows as its first value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub base: i32,
    /// The level at which they last bought a step of it, and how many they have bought at that level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bought: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    /// Whether their next session's end will owe a roll for it.
    pub marked: bool,
    pub owed: u32,
}

/// What one level granted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Granted {
    #[serde(skip_serializing_if = "is_default")]
    pub pays: Balances,
    /// The traits that it owes a roll for, each with whether that has been made.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: BTreeMap<String, bool>,
}

/// One trait of one character, whether its rating is stored or not.
#[derive(Clone, Debug)]
pub struct Trait<'a> {
    pub name: String,
    pub group: &'a Group,
    pub rating: i32,
    bought: Option<(u32, u32)>,
}

impl Traits {
    /// How many rolls they are owed, for marks and for levels.
    pub fn rolls_owed(&self) -> usize {
        let for_marks: usize = self.marks.values().map(|mark| mark.owed as usize).sum();
        for_marks + self.grants.values().flat_map(|it| it.rolls.values()).filter(|is_made| !**is_made).count()
    }

    pub fn is_marked(&self, name: &str) -> bool {
        self.marks.get(name).is_some_and(|mark| mark.marked)
    }

    /// The stored rating of a name, however that is spelt.
    fn stored(&self, name: &str) -> Option<(&String, &Rating)> {
        let wanted = key(name);
        self.ratings.get_key_value(name).or_else(|| self.ratings.iter().find(|(other, _)| key(other) == wanted))
    }
}

impl Trait<'_> {
    /// What a button calls it, since a name may be too long for one.
    pub fn id(&self) -> Digest {
        digest(&key(&self.name))
    }
}

impl Campaign {
    /// Whether its characters have traits, or are granted anything.
    pub fn has_traits(&self) -> bool {
        !self.settings.rulebook.groups.is_empty() || !self.settings.rulebook.grants.is_empty()
    }

    /// The trait of this name, if the character has it or the rulebook lists it.
    pub fn trait_of(&self, character: &Character, name: &str) -> Option<Trait<'_>> {
        let stored = character.traits.stored(name).and_then(|(name, rating)| self.stored_trait(name, rating));
        stored.or_else(|| self.settings.rulebook.listed(name).map(|(group, name)| at_start(name, group)))
    }

    /// All of a character's traits, group by group. The listed ones come first, in the rulebook's order.
    pub fn traits_of(&self, character: &Character) -> Vec<Trait<'_>> {
        let ratings = character.traits.ratings.iter();
        let mut own: HashMap<String, Trait> =
            ratings.filter_map(|(name, rating)| Some((key(name), self.stored_trait(name, rating)?))).collect();
        let groups = &self.settings.rulebook.groups;
        let mut traits = Vec::new();
        for group in groups {
            traits
                .extend(group.names.iter().map(|name| own.remove(&key(name)).unwrap_or_else(|| at_start(name, group))));
        }
        let mut own: Vec<(String, Trait)> = own.into_iter().collect();
        own.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        traits.extend(own.into_iter().map(|(_, it)| it));
        traits.sort_by_key(|it| groups.element_offset(it.group));
        traits
    }

    /// Gives a trait a rating in its group. One of the character's own goes at 0, with its mark, unless the group has ratings
    /// below that.
    pub fn set_rating(&self, character: &mut Character, of: &Trait, rating: i32) {
        let traits = &mut character.traits;
        let listed = self.settings.rulebook.listed(&of.name);
        if rating == 0 && listed.is_none() && of.group.bottom >= 0 {
            traits.ratings.remove(&of.name);
            traits.marks.remove(&of.name);
            return;
        }
        let old = traits.ratings.get(&of.name);
        if old.is_some() || !listed.is_some_and(|(group, _)| group.name == of.group.name && group.start == rating) {
            let base = old.map_or(listed.map_or(0, |(group, _)| group.start), |old| old.base);
            traits
                .ratings
                .insert(of.name.clone(), Rating { group: of.group.name.clone(), rating, base, bought: of.bought });
        }
    }

    /// Takes a trait away, with its mark. A listed one stays, at 0.
    pub fn remove_trait(&self, character: &mut Character, of: &Trait) {
        self.set_rating(character, of, 0);
        character.traits.marks.remove(&of.name);
        if self.settings.rulebook.listed(&of.name).is_none() {
            character.traits.ratings.remove(&of.name);
        }
    }

    /// Stores each rating that only this campaign's rulebook gives, where that of `new` would give another.
    ///
    /// The error is a group that `new` lacks, in which the character has a trait.
    pub fn keep_ratings(&self, new: &Self, character: &mut Character) -> Result<(), String> {
        for held in self.traits_of(character) {
            if new.settings.rulebook.group(&held.group.name).is_none() {
                if held.rating != 0 {
                    return Err(held.group.name.clone());
                }
            } else if new.trait_of(character, &held.name).map_or(0, |it| it.rating) != held.rating {
                let rating =
                    Rating { group: held.group.name.clone(), rating: held.rating, base: held.rating, bought: None };
                character.traits.ratings.insert(held.name, rating);
            }
        }
        Ok(())
    }

    /// A group in which a character has a stored rating, and that the rulebook lacks.
    pub fn missing_group<'a>(&self, character: &'a Character) -> Option<&'a String> {
        let groups = character.traits.ratings.values().filter(|it| it.rating != 0).map(|it| &it.group);
        groups.into_iter().find(|group| self.settings.rulebook.group(group).is_none())
    }

    fn stored_trait(&self, name: &str, rating: &Rating) -> Option<Trait<'_>> {
        let group = self.settings.rulebook.group(&rating.group)?;
        Some(Trait { name: name.to_owned(), group, rating: rating.rating, bought: rating.bought })
    }
}

fn at_start<'a>(name: &str, group: &'a Group) -> Trait<'a> {
    Trait { name: name.to_owned(), group, rating: group.start, bought: None }
}
