//! A character as a file describes them, who may be new or may exist already.

use itertools::Itertools;
use rules::sword_world::{Abilities, Build, Fault, Feat, Options, Race, price_of_classes};
use serde::{Deserialize, Serialize};

use super::{Arrival, Balance, Campaign, Character, Invalid, Links, Status, read_feats, read_race};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Described {
    /// A roster's row, by its number.
    Row(usize, Arrival),
    /// A ytsheet2 sheet, which gives a whole build and the balances in [`SHEET_BALANCES`].
    Sheet(Character),
    /// From a player's export.
    Exported(Character),
}

const SHEET_BALANCES: [Balance; 7] = {
    use Balance::*;
    [XpTotal, XpUnspent, Gold, Reputation, ReputationSpent, Savings, Debt]
};

impl Described {
    pub fn name(&self) -> &str {
        match self {
            Self::Row(_, row) => &row.name,
            Self::Sheet(character) | Self::Exported(character) => &character.name,
        }
    }

    /// A file with no rows counts as one.
    pub fn row(&self) -> usize {
        if let Self::Row(number, _) = self { *number } else { 1 }
    }

    /// See [`Character::holds_name`].
    pub fn holds_name(&self) -> bool {
        match self {
            Self::Row(_, row) => row.status != Some(Status::Retired),
            Self::Sheet(character) | Self::Exported(character) => character.holds_name(),
        }
    }

    pub fn create(&self, campaign: &Campaign) -> Result<Character, Invalid> {
        match self {
            Self::Row(_, row) => row.clone().into_character(campaign),
            Self::Sheet(character) | Self::Exported(character) => Ok(character.clone()),
        }
    }

    /// `old`, changed in whatever the file gives.
    pub fn update(&self, old: &Character, campaign: &Campaign) -> Result<Character, Invalid> {
        let mut new = match self {
            Self::Row(_, row) => with_row(old, row, campaign)?,
            Self::Sheet(sheet) | Self::Exported(sheet) => with_sheet(old.clone(), sheet, campaign),
        };
        if let Some((new, old)) = new.sheet.adventurer_mut().zip(old.sheet.adventurer()) {
            new.keep_order_of(old);
        }
        Ok(new)
    }

    /// As [`Self::update`], from a player's file, which has no say in who plays the character or whether they do.
    pub fn update_as_asked(&self, old: &Character, campaign: &Campaign) -> Result<Character, Invalid> {
        Ok(Character { player: old.player, status: old.status, ..self.update(old, campaign)? })
    }
}

fn with_row(old: &Character, row: &Arrival, campaign: &Campaign) -> Result<Character, Invalid> {
    let links = Links {
        sheet: row.links.sheet.clone().or(old.links.sheet.clone()),
        portrait: row.links.portrait.clone().or(old.links.portrait.clone()),
    };
    let (player, status) = (row.player.or(old.player), row.status.unwrap_or(old.status));
    let mut new = Character { player, status, links, ..old.clone() };
    let other_level = row.level.is_some_and(|level| level != campaign.level_of(old));
    if let Some(adventurer) = new.sheet.adventurer_mut() {
        if other_level {
            return Err(Invalid::LevelIsBought);
        }
        let (build, options) = (&mut adventurer.build, campaign.settings.sword_world());
        let price_before = price_of_classes(&build.classes, options);
        update_build(build, row, options)?;
        // What was paid for the old classes stands, even if the prices have changed since.
        let paid = old.xp_total() - old.xp_unspent();
        let spent = (paid + price_of_classes(&build.classes, options) - price_before).max(0);
        let unspent = row.unspent(spent)?.unwrap_or(old.xp_unspent());
        new.balances.set(Balance::XpUnspent, unspent.into());
        new.balances.set(Balance::XpTotal, (unspent + spent).into());
    } else if row.xp.is_some() || other_level {
        new.balances.set(Balance::XpTotal, row.total(campaign)?.into());
    }
    row.set_amounts(&mut new.balances, campaign)?;
    Ok(new)
}

fn update_build(build: &mut Build, row: &Arrival, options: Options) -> Result<(), Invalid> {
    let old = build.clone();
    build.race = row.race.as_deref().map(read_race).transpose()?.or(old.race.clone());
    build.abilities = Abilities::from_fn(|ability| row.score(ability).unwrap_or(old.abilities[ability]));
    build.classes = row.classes_over(&old.classes)?;
    let feats = row.feats.as_deref().map(read_feats).transpose()?;
    keep_what_is_the_same(build, &old, feats, options);
    Ok(())
}

/// A list that the sheet leaves blank says nothing: the player may keep it here alone.
fn with_sheet(mut character: Character, sheet: &Character, campaign: &Campaign) -> Character {
    for balance in SHEET_BALANCES {
        character.balances.set(balance.clone(), sheet.balances.get(&balance));
    }
    if let Some((ours, theirs)) = character.sheet.adventurer_mut().zip(sheet.sheet.adventurer()) {
        let build = &mut ours.build;
        let old = std::mem::replace(build, theirs.build.clone());
        let feats = build.feats.iter().map(|feat| feat.name.clone()).collect_vec();
        keep_what_is_the_same(
            build,
            &old,
            Some(feats).filter(|feats| !feats.is_empty()),
            campaign.settings.sword_world(),
        );
        if build.techniques.is_empty() {
            build.techniques = old.techniques;
        }
        if build.languages.is_empty() {
            build.languages = old.languages;
        }
    }
    character
}

/// The race keeps its spelling, and the feats their slots, unless the file really says otherwise.
fn keep_what_is_the_same(build: &mut Build, old: &Build, feats: Option<Vec<String>>, options: Options) {
    let race = |build: &Build| build.race.as_deref().and_then(Race::find);
    if build.race.is_none() || race(build).is_some_and(|new| Some(new) == race(old)) {
        build.race.clone_from(&old.race);
    }
    build.feats.clone_from(&old.feats);
    let held = old.feats.iter().map(|feat| feat.name.clone()).collect_vec();
    let feats = feats.unwrap_or_else(|| held.clone());
    let meant = |names: &[String]| {
        let english = |name: &String| Feat::find(name, options.edition).map_or(name.clone(), |it| it.name.to_owned());
        names.iter().map(english).sorted().collect_vec()
    };
    let lacks_slot = |fault: &Fault| matches!(fault, Fault::NoSlot(_) | Fault::SlotNotOpen(_));
    if meant(&feats) != meant(&held) || (build.classes != old.classes && build.faults(options).iter().any(lacks_slot)) {
        build.arrive_with(&feats, options);
    }
}
