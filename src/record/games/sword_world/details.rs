//! Making an adventurer from a description, and bringing one up to a newer description.

use itertools::Itertools;
use rules::sword_world::{Abilities, Ability, Build, Classes, Fault, Feat, Options, Race, price_of_classes};
use serde::{Deserialize, Serialize};

use super::{Adventurer, SwordWorldInvalid, read_classes, read_feats, read_race};
use crate::record::values::is_default;
use crate::record::{Arrival, Balance, Campaign, Character, Invalid, Sheet};

/// The balances that a ytsheet2 sheet gives.
const SHEET_BALANCES: [Balance; 7] = {
    use Balance::*;
    [XpTotal, XpUnspent, Gold, Reputation, ReputationSpent, Savings, Debt]
};

/// What a command or a roster's row says of an adventurer, before it is checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AdventurerDetails {
    #[serde(skip_serializing_if = "is_default")]
    pub race: Option<String>,
    /// The ability scores, in the order of [`Ability::ALL`].
    #[serde(skip_serializing_if = "is_default")]
    pub scores: [Option<i32>; 6],
    /// The whole list of classes.
    #[serde(skip_serializing_if = "is_default")]
    pub classes: Option<String>,
    /// The levels of some classes, which overrule `classes`. At 0, the character lacks the class.
    #[serde(skip_serializing_if = "is_default")]
    pub class_levels: Classes,
    #[serde(skip_serializing_if = "is_default")]
    pub feats: Option<String>,
    /// The total XP, out of which the classes were paid for. It counts only where no unspent XP is given.
    #[serde(skip_serializing_if = "is_default")]
    pub xp_earned: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub growth_count: Option<i32>,
}

impl AdventurerDetails {
    /// The classes of someone who had `held`.
    pub fn classes_over(&self, held: &Classes) -> Result<Classes, Invalid> {
        let mut classes = self.classes.as_deref().map_or_else(|| Ok(held.clone()), read_classes)?;
        classes.extend(&self.class_levels);
        classes.retain(|_, &mut level| level > 0);
        Ok(classes)
    }

    pub(in crate::record::games) fn describes_a_build(&self) -> bool {
        self.race.is_some() || self.classes.is_some() || self.feats.is_some() || self.scores.iter().any(Option::is_some)
    }

    fn score(&self, ability: Ability) -> Option<i32> {
        self.scores[ability.die() as usize - 1]
    }
}

/// Gives a newcomer their build and XP. With no XP given, one whose classes a new character could afford is new: they keep
/// the change, and have a purse.
pub fn begin_as(character: &mut Character, arrival: &Arrival, campaign: &Campaign) -> Result<(), Invalid> {
    let details = &arrival.details.sword_world;
    let missing = Ability::ALL.into_iter().filter(|&it| details.score(it).is_none()).collect_vec();
    if !missing.is_empty() {
        return Err(SwordWorldInvalid::MissingScores(missing).into());
    }
    if arrival.level.is_some() {
        return Err(Invalid::LevelIsBought);
    }
    let options = campaign.settings.sword_world();
    let mut build = Build {
        race: details.race.as_deref().map(read_race).transpose()?,
        abilities: Abilities::from_fn(|ability| details.score(ability).unwrap_or_default()),
        classes: details.classes_over(&Classes::new())?,
        ..Build::default()
    };
    build.arrive_with(&read_feats(details.feats.as_deref().unwrap_or_default())?, options);

    let spent = price_of_classes(&build.classes, options);
    let change = campaign.rules().starting_xp - spent;
    let unspent = match unspent_in(arrival, spent)? {
        Some(given) => given,
        None if change >= 0 => {
            character.balances = campaign.starting_purse();
            change
        }
        None => 0,
    };
    set_xp(character, unspent, spent);
    let mut adventurer = Adventurer::new(build);
    adventurer.growth.set_total(details.growth_count.unwrap_or(0));
    character.sheet = Sheet::SwordWorld(adventurer);
    Ok(())
}

/// Changes an adventurer's build and XP in whatever a roster's row gives.
pub fn follow_row(character: &mut Character, row: &Arrival, campaign: &Campaign) -> Result<(), Invalid> {
    if row.gives_another_level(character, campaign) {
        return Err(Invalid::LevelIsBought);
    }
    let details = &row.details.sword_world;
    let options = campaign.settings.sword_world();
    let paid = character.xp_total() - character.xp_unspent();
    let adventurer = character.sheet.adventurer_mut().expect("it is an adventurer who is updated");
    let old = adventurer.clone();

    let build = &mut adventurer.build;
    build.race = details.race.as_deref().map(read_race).transpose()?;
    build.abilities = Abilities::from_fn(|ability| details.score(ability).unwrap_or(old.build.abilities[ability]));
    build.classes = details.classes_over(&old.build.classes)?;
    keep_what_is_the_same(build, &old.build, details.feats.as_deref().map(read_feats).transpose()?, options);
    adventurer.keep_order_of(&old);
    if let Some(count) = details.growth_count {
        adventurer.growth.set_total(count);
    }

    // What was paid for the old classes stands, even if the prices have changed since.
    let spent = (paid + adventurer.xp_spent(options) - old.xp_spent(options)).max(0);
    let unspent = unspent_in(row, spent)?.unwrap_or(character.xp_unspent());
    set_xp(character, unspent, spent);
    Ok(())
}

/// Changes an adventurer to match a whole sheet. A list that it leaves blank says nothing: the player may keep that
/// here alone.
pub fn follow_sheet(character: &mut Character, given: &Character, campaign: &Campaign) {
    for balance in SHEET_BALANCES {
        character.balances.set(balance.clone(), given.balances.get(&balance));
    }
    if given.links.sheet.is_some() {
        character.links.sheet.clone_from(&given.links.sheet);
    }
    if given.links.portrait.is_some() {
        character.links.portrait.clone_from(&given.links.portrait);
    }
    let (Some(adventurer), Some(given)) = (character.sheet.adventurer_mut(), given.sheet.adventurer()) else { return };
    let old = adventurer.clone();
    let build = &mut adventurer.build;
    build.clone_from(&given.build);
    let feats = Some(names_of_feats(build)).filter(|feats| !feats.is_empty());
    keep_what_is_the_same(build, &old.build, feats, campaign.settings.sword_world());
    if build.techniques.is_empty() {
        build.techniques.clone_from(&old.build.techniques);
    }
    if build.languages.is_empty() {
        build.languages.clone_from(&old.build.languages);
    }
    build.keep_languages_as_in(&old.build.languages);
    // A sheet may have growth in its scores that it does not count, so the count falls only with a score.
    let lowers_a_score = Ability::ALL.into_iter().any(|it| build.abilities[it] < old.build.abilities[it]);
    if given.growth.total >= old.growth.total || lowers_a_score {
        adventurer.growth = given.growth;
    }
    adventurer.soulscars = given.soulscars;
    adventurer.keep_order_of(&old);
}

/// The unspent XP of someone who has `spent` so much, if the description says anything of XP.
fn unspent_in(arrival: &Arrival, spent: i64) -> Result<Option<i64>, Invalid> {
    match (arrival.xp, arrival.details.sword_world.xp_earned) {
        (Some(unspent), _) => Ok(Some(unspent)),
        (None, Some(earned)) if earned < spent => Err(SwordWorldInvalid::XpOverspent { earned, spent }.into()),
        (None, earned) => Ok(earned.map(|earned| earned - spent)),
    }
}

fn set_xp(character: &mut Character, unspent: i64, spent: i64) {
    character.balances.set(Balance::XpUnspent, unspent.into());
    character.balances.set(Balance::XpTotal, (unspent + spent).into());
}

/// Keeps the spelling of the race and the slots of the feats, unless the file really says otherwise.
fn keep_what_is_the_same(build: &mut Build, old: &Build, feats: Option<Vec<String>>, options: Options) {
    let race = |build: &Build| build.race.as_deref().and_then(Race::find);
    if build.race.is_none() || race(build).is_some_and(|new| Some(new) == race(old)) {
        build.race.clone_from(&old.race);
    }
    build.feats.clone_from(&old.feats);
    let held = names_of_feats(old);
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

fn names_of_feats(build: &Build) -> Vec<String> {
    build.feats.iter().map(|feat| feat.name.clone()).collect()
}
