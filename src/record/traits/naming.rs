//! Which trait a typed name means, and in which group. Nothing here guesses.

use std::collections::HashSet;

use itertools::Itertools;
use rules::names::{key, near_misses, search_key};
use rules::rulebook::{Group, is_reserved_for_trait};
use serde::{Deserialize, Serialize};

use super::Trait;
use crate::record::typed::short_text;
use crate::record::{Campaign, Character, Invalid};
use crate::{limits, words};

/// A rating as a command or a roster gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GivenTrait {
    pub name: String,
    pub group: Option<String>,
    /// The group that others have it in, which it goes to if it is new and no group is given.
    pub usual_group: Option<String>,
    /// The rating. It may be left out for a trait that is only had or not.
    pub rating: Option<i32>,
}

/// Why a trait cannot be named so, or have that rating. A `name` is the trait's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TraitInvalid {
    NoTraits,
    UnknownGroup {
        typed: String,
        groups: Vec<String>,
    },
    NearMiss {
        typed: String,
        near: Vec<String>,
    },
    /// The character lacks it, and it would be new in one of these groups, or in none.
    NeedsGroup {
        name: String,
        groups: Vec<String>,
    },
    NotHad {
        name: String,
        near: Vec<String>,
    },
    NotListed {
        name: String,
        group: String,
    },
    InOtherGroup {
        name: String,
        group: String,
    },
    Reserved(String),
    NeedsRating(String),
    OutOfRange {
        name: String,
        least: i32,
        most: i32,
    },
    Twice(String),
    TooMany,
}

impl GivenTrait {
    /// Reads a list such as `Strength 3, Own power: Mist 1`.
    pub fn read_list(typed: &str, campaign: &Campaign) -> Result<Vec<Self>, Invalid> {
        let items = typed.split(|c| words::COMMAS.contains(&c) || c == ';').filter(|item| !key(item).is_empty());
        items.map(|item| Self::read(item.trim(), campaign)).collect()
    }

    /// Reads a name that may have its group and a colon before it.
    pub fn named(typed: &str, campaign: &Campaign) -> Result<Self, Invalid> {
        let rulebook = &campaign.settings.rulebook;
        let whole = Self { name: typed.to_owned(), ..Self::default() };
        if rulebook.listed(rulebook.untranslated(typed)).is_some() {
            return Ok(whole);
        }
        let mut splits =
            typed.match_indices([':', '：']).map(|(at, colon)| (&typed[..at], typed[at + colon.len()..].trim()));
        if let Some((group, name)) = splits.clone().find_map(|(group, name)| Some((rulebook.group(group)?, name))) {
            return Ok(Self { name: name.to_owned(), group: Some(group.name.clone()), ..Self::default() });
        }
        let groups = || rulebook.groups.iter().map(|group| group.name.clone());
        match splits.next() {
            Some((group, _)) if !near_misses(group, groups()).is_empty() => {
                Err(TraitInvalid::UnknownGroup { typed: group.to_owned(), groups: groups().collect() }.into())
            }
            _ => Ok(whole),
        }
    }

    fn read(item: &str, campaign: &Campaign) -> Result<Self, Invalid> {
        let is_in_number = |c: char| c.is_ascii_digit() || ('０'..='９').contains(&c);
        let digits = item.trim_end_matches(['%', '％']);
        let name = digits.trim_end_matches(is_in_number);
        let name = name.strip_suffix(['-', '−', '+']).unwrap_or(name);
        let rating = words::whole_number(&digits[name.len()..]).and_then(|it| i32::try_from(it).ok());
        let name = name.trim_end_matches([' ', ':', '：', '=']);
        let whole = Self::named(item, campaign)?;
        if rating.is_none() || campaign.settings.rulebook.listed(&whole.name).is_some() {
            return Ok(whole);
        }
        Ok(Self { rating, ..Self::named(name, campaign)? })
    }
}

impl Campaign {
    /// A trait that the character has, or that is listed.
    pub fn known_trait(&self, character: &Character, typed: &str) -> Result<Trait<'_>, Invalid> {
        self.require_traits()?;
        let not_had = || TraitInvalid::NotHad { name: typed.to_owned(), near: self.near_traits(character, typed) };
        Ok(self.typed_trait(character, typed).ok_or_else(not_had)?)
    }

    /// The trait that a name means for a character, which is at 0 if it is new to them.
    ///
    /// With `is_free`, as for a GM, `group` is where it goes whatever that lists and wherever it was.
    pub fn place_trait(
        &self,
        character: &Character,
        typed: &str,
        group: Option<&str>,
        is_free: bool,
    ) -> Result<Trait<'_>, Invalid> {
        self.require_traits()?;
        let group = group.map(|typed| self.group_named(typed)).transpose()?;
        if let Some(known) = self.typed_trait(character, typed) {
            return match group {
                Some(group) if is_free => Ok(Trait { group, ..known }),
                Some(group) if group.name != known.group.name => {
                    Err(TraitInvalid::InOtherGroup { name: known.name, group: known.group.name.clone() }.into())
                }
                _ => Ok(known),
            };
        }
        let name = short_text(typed)?;
        if is_reserved_for_trait(&name) || self.currency_named(&name).is_some() {
            return Err(TraitInvalid::Reserved(name).into());
        }
        let group = match group {
            Some(group) if is_free || group.is_open() => group,
            Some(group) => return Err(TraitInvalid::NotListed { name, group: group.name.clone() }.into()),
            None => self.group_for_new(character, &name)?,
        };
        Ok(Trait { name, group, rating: 0, bought: None })
    }

    /// Gives a character ratings as they stand, at no price.
    pub fn give_traits(&self, character: &mut Character, given: &[GivenTrait]) -> Result<(), Invalid> {
        if given.is_empty() {
            return Ok(());
        }
        // Two of the given names are no slips for each other.
        let before = character.clone();
        let mut named = HashSet::new();
        for GivenTrait { name, group, usual_group, rating } in given {
            let known = self.typed_trait(&before, name);
            // A roster has a column for a name in each of its groups, and 0 under the others.
            let named_group = group.as_ref().and_then(|it| self.settings.rulebook.group(it));
            let is_elsewhere =
                known.as_ref().is_none_or(|it| named_group.is_some_and(|group| group.name != it.group.name));
            if *rating == Some(0) && is_elsewhere && named_group.is_none_or(|group| group.bottom >= 0) {
                continue;
            }
            let group = group.as_ref().or(usual_group.as_ref().filter(|_| known.is_none()));
            let placed = self.place_trait(&before, name, group.map(String::as_str), true)?;
            let only_had = Some(1).filter(|_| placed.group.top == Some(1));
            let rating = rating.or(only_had).ok_or_else(|| TraitInvalid::NeedsRating(placed.name.clone()))?;
            if !named.insert(key(&placed.name)) {
                return Err(TraitInvalid::Twice(placed.name).into());
            }
            if rating != placed.rating {
                placed.admits(rating)?;
            }
            self.set_rating(character, &placed, rating);
            if character.traits.ratings.len() > limits::TRAITS.max(before.traits.ratings.len()) {
                return Err(TraitInvalid::TooMany.into());
            }
        }
        Ok(())
    }

    pub fn group_named(&self, typed: &str) -> Result<&Group, Invalid> {
        let rulebook = &self.settings.rulebook;
        let groups = || rulebook.groups.iter().map(|group| group.name.clone()).collect();
        let found = rulebook.group(typed).or_else(|| rulebook.group(words::without_gloss(typed)));
        Ok(found.ok_or_else(|| TraitInvalid::UnknownGroup { typed: typed.to_owned(), groups: groups() })?)
    }

    fn require_traits(&self) -> Result<(), TraitInvalid> {
        if self.settings.rulebook.groups.is_empty() { Err(TraitInvalid::NoTraits) } else { Ok(()) }
    }

    /// The trait of a name in any language, or of a suggestion's label.
    fn typed_trait(&self, character: &Character, typed: &str) -> Option<Trait<'_>> {
        let rulebook = &self.settings.rulebook;
        let mut spellings = [typed, words::without_gloss(typed)].into_iter().dedup();
        spellings.find_map(|name| {
            self.trait_of(character, name).or_else(|| self.trait_of(character, rulebook.untranslated(name)))
        })
    }

    /// The only group that a new name can go to, unless the name looks like a slip.
    fn group_for_new(&self, character: &Character, name: &str) -> Result<&Group, TraitInvalid> {
        let near = self.near_traits(character, name);
        if !near.is_empty() {
            return Err(TraitInvalid::NearMiss { typed: name.to_owned(), near });
        }
        let open = self.settings.rulebook.groups.iter().filter(|group| group.is_open());
        open.exactly_one().map_err(|open| TraitInvalid::NeedsGroup {
            name: name.to_owned(),
            groups: open.map(|group| group.name.clone()).collect(),
        })
    }

    /// The known names that one could be a slip for, or the start of.
    fn near_traits(&self, character: &Character, typed: &str) -> Vec<String> {
        let rulebook = &self.settings.rulebook;
        let mut names = self.traits_of(character).into_iter().map(|it| it.name).collect_vec();
        let translated = rulebook.translations.values().flatten().filter(|(name, _)| rulebook.listed(name).is_some());
        names.extend(translated.map(|(_, translated)| translated.clone()));
        let start = search_key(typed);
        let begun = names.iter().filter(|name| search_key(name).starts_with(&start));
        near_misses(typed, &names).into_iter().chain(begun).unique().take(5).cloned().collect()
    }
}

impl Trait<'_> {
    /// Refuses a rating that its group does not have. Any trait can be at 0.
    pub fn admits(&self, rating: i32) -> Result<(), TraitInvalid> {
        let least = self.group.bottom;
        let most = self.group.highest();
        if rating == 0 || (least..=most).contains(&rating) {
            Ok(())
        } else {
            Err(TraitInvalid::OutOfRange { name: self.name.clone(), least, most })
        }
    }
}

impl From<TraitInvalid> for Invalid {
    fn from(why: TraitInvalid) -> Self {
        Self::Trait(why)
    }
}
