//! A character's traits in an export, out and in.

use std::collections::BTreeMap;

use itertools::Itertools;
use rules::levels::MAX_LEVELS;
use rules::names::key;
use rules::rulebook::{MAX_GRANT_ROLLS, MAX_LISTED, MAX_RATING};
use serde::{Deserialize, Serialize};

use super::Problem;
use super::characters::Keys;
use super::outline::Known;
use super::values::{self, Checked, at_most, ensure, once, within};
use crate::limits;
use crate::record::{Amount, Campaign, Character, Granted, Improvement, Mark, Rating, TraitChange, Traits};

#[derive(Serialize)]
pub struct TraitKeys {
    traits: BTreeMap<String, i32>,
    trait_groups: BTreeMap<String, String>,
    marked: Vec<String>,
    growth_rolls_owed: usize,
    advancement: Advancement,
}

/// What prices, rolls and undos need beyond the ratings.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Advancement {
    /// For each rating that is stored, what it began at.
    began_at: BTreeMap<String, i32>,
    bought: BTreeMap<String, (u32, u32)>,
    rolls_owed: BTreeMap<String, u32>,
    grants: BTreeMap<u32, Granted>,
    deducted_from: u32,
}

impl TraitKeys {
    /// The keys, unless neither the campaign nor the character has anything to do with traits.
    pub fn of(character: &Character, campaign: &Campaign) -> Option<Self> {
        let Traits { ratings, marks, grants, deducted_from } = &character.traits;
        if !campaign.has_traits() && character.traits == Traits::default() {
            return None;
        }
        let listed = campaign
            .traits_of(character)
            .into_iter()
            .filter(|it| it.rating != 0)
            .map(|it| (it.name, &it.group.name, it.rating));
        let all = listed.chain(ratings.iter().map(|(name, it)| (name.clone(), &it.group, it.rating))).collect_vec();
        Some(Self {
            traits: all
                .iter()
                .filter(|(.., rating)| *rating != 0)
                .map(|(name, _, rating)| (name.clone(), *rating))
                .collect(),
            trait_groups: all.into_iter().map(|(name, group, _)| (name, group.clone())).collect(),
            marked: marks.iter().filter(|(_, mark)| mark.marked).map(|(name, _)| name.clone()).collect(),
            growth_rolls_owed: character.traits.rolls_owed(),
            advancement: Advancement {
                began_at: ratings.iter().map(|(name, it)| (name.clone(), it.base)).collect(),
                bought: ratings.iter().filter_map(|(name, it)| Some((name.clone(), it.bought?))).collect(),
                rolls_owed: marks
                    .iter()
                    .filter(|(_, it)| it.owed > 0)
                    .map(|(name, it)| (name.clone(), it.owed))
                    .collect(),
                grants: grants.clone(),
                deducted_from: *deducted_from,
            },
        })
    }
}

pub fn read(keys: &mut Keys, campaign: &Campaign) -> Checked<Traits> {
    let ratings: BTreeMap<String, i32> = keys.or_empty("traits")?;
    let groups: BTreeMap<String, String> = keys.or_empty("trait_groups")?;
    let Advancement { began_at, bought, rolls_owed, grants, deducted_from } = keys.or_empty("advancement")?;
    let mut traits = Traits { grants, deducted_from, ..Traits::default() };
    for name in ratings.keys().merge(groups.keys()).dedup() {
        let listed = campaign.settings.rulebook.listed(name).map(|(group, _)| group);
        let missing = || Problem::NotInFile { key: "trait_groups", value: name.clone() };
        let group = groups.get(name).or(listed.map(|group| &group.name)).ok_or_else(missing)?.clone();
        let rating = ratings.get(name).copied().unwrap_or(0);
        if began_at.contains_key(name) || !listed.is_some_and(|it| it.name == group && it.start == rating) {
            let base = began_at.get(name).copied().unwrap_or(listed.map_or(0, |it| it.start));
            traits.ratings.insert(name.clone(), Rating { group, rating, base, bought: bought.get(name).copied() });
        }
    }
    for (name, owed) in rolls_owed {
        traits.set_mark(&name, Mark { marked: false, owed });
    }
    for name in keys.or_empty::<Vec<String>>("marked")? {
        traits.mark(&name);
    }
    Ok(traits)
}

pub fn check(character: &Character, known: &Known) -> Checked {
    let Traits { ratings, marks, grants, deducted_from: _ } = &character.traits;
    ensure(character.traits == Traits::default() || !known.campaign.buys_levels(), || {
        Problem::NotInSystem("traits".to_owned())
    })?;
    at_most("traits", ratings.len().max(marks.len()), limits::TRAITS + MAX_LISTED)?;
    once("traits", ratings.keys().map(|name| key(name)))?;
    if let Some(group) = known.campaign.missing_group(character).filter(|_| character.is_present()) {
        return Err(Problem::NotInFile { key: "rulebook", value: group.clone() });
    }
    for (name, it) in ratings {
        rating(name, Some(it))?;
    }
    for (name, it) in marks {
        mark(name, *it)?;
    }
    grants.iter().try_for_each(|(&level, it)| grant(level, Some(it), known))
}

pub fn check_change(change: &TraitChange, known: &Known) -> Checked {
    match change {
        TraitChange::Rating { name, from, to } => rating(name, from.as_ref()).and(rating(name, to.as_ref())),
        TraitChange::Mark { name, from, to } => mark(name, *from).and(mark(name, *to)),
        TraitChange::Grant { level, from, to } => {
            grant(*level, from.as_ref(), known).and(grant(*level, to.as_ref(), known))
        }
        TraitChange::DeductedFrom { .. } => Ok(()),
    }
}

pub fn check_rolls(rolls: &[Improvement], most_working: usize) -> Checked {
    at_most("rolls", rolls.len(), limits::IMPROVEMENTS)?;
    for Improvement { name, test, working, from, to, level: _, gain: _ } in rolls {
        values::text("name", name, limits::NAME).and(check_rating(*from)).and(check_rating(*to))?;
        at_most(
            "working",
            working.len() + test.as_ref().map_or(0, |(test, _)| test.len()),
            MAX_GRANT_ROLLS * most_working,
        )?;
    }
    Ok(())
}

pub fn check_rating(rating: i32) -> Checked {
    within("rating", rating, (-MAX_RATING).into()..=MAX_RATING.into())
}

fn rating(name: &str, rating: Option<&Rating>) -> Checked {
    values::text("traits", name, limits::NAME)?;
    let Some(Rating { group, rating, base, bought }) = rating else { return Ok(()) };
    values::text("trait_groups", group, limits::NAME).and(check_rating(*rating)).and(check_rating(*base))?;
    within("bought", bought.map_or(0, |(_, steps)| steps), 0..=1_000_000_000)
}

fn mark(name: &str, mark: Mark) -> Checked {
    values::text("marked", name, limits::NAME).and(within(
        "rolls_owed",
        mark.owed,
        0..=limits::ROLLS_FOR_A_TRAIT.into(),
    ))
}

fn grant(level: u32, granted: Option<&Granted>, known: &Known) -> Checked {
    within("grants", level, 2..=MAX_LEVELS as i64)?;
    let Some(Granted { pays, rolls }) = granted else { return Ok(()) };
    at_most("rolls", rolls.len(), MAX_GRANT_ROLLS).and(at_most("pays", pays.iter().count(), 2 * limits::CURRENCIES))?;
    for (balance, amount) in pays.iter() {
        known.balance(balance, amount.max(Amount::ZERO - amount))?;
    }
    rolls.keys().try_for_each(|name| values::text("rolls", name, limits::NAME))
}
