//! A character as someone describes them, in `/character create` or a row of a roster, before it is checked.

use rules::sword_world::{Abilities, Ability, Build, Classes, price_of_classes};
use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{
    Adventurer, Amount, Balance, Balances, Campaign, Character, Invalid, Links, Sheet, Status, UserId, checked_amount,
    checked_name, read_classes, read_feats, read_race,
};

/// Whoever fills this in has checked the range of each number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrival {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub player: Option<UserId>,
    #[serde(skip_serializing_if = "is_default")]
    pub status: Option<Status>,
    #[serde(skip_serializing_if = "is_default")]
    pub links: Links,
    #[serde(skip_serializing_if = "is_default")]
    pub race: Option<String>,
    /// In the order of [`Ability::ALL`].
    #[serde(skip_serializing_if = "is_default")]
    pub scores: [Option<i32>; 6],
    /// All of them.
    #[serde(skip_serializing_if = "is_default")]
    pub classes: Option<String>,
    /// Some of them, over `classes`. At 0, the character lacks the class.
    #[serde(skip_serializing_if = "is_default")]
    pub class_levels: Classes,
    #[serde(skip_serializing_if = "is_default")]
    pub feats: Option<String>,
    /// Unspent in Sword World; elsewhere the total, or on a Pathfinder sheet what was earned since the `level`.
    #[serde(skip_serializing_if = "is_default")]
    pub xp: Option<i64>,
    /// In Sword World with no `xp`: the total, out of which the classes were paid for.
    #[serde(skip_serializing_if = "is_default")]
    pub xp_earned: Option<i64>,
    /// Where the level follows the total: with no `xp`, they start at the beginning of this one.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u32>,
    /// The balances other than XP that were given.
    #[serde(skip_serializing_if = "is_default")]
    pub amounts: Vec<(Balance, Amount)>,
}

impl Arrival {
    pub fn into_character(self, campaign: &Campaign) -> Result<Character, Invalid> {
        let name = checked_name(&self.name)?;
        let (mut balances, sheet) = match campaign.system.blank_sheet() {
            Sheet::SwordWorld(_) => self.adventurer(campaign)?,
            _ if self.has_sword_world_details() => return Err(Invalid::SwordWorldDetails(campaign.system)),
            plain => (Balances::from_iter([(Balance::XpTotal, self.total(campaign)?.into())]), plain),
        };
        self.set_amounts(&mut balances, campaign)?;
        let status = self.status.unwrap_or(Status::Active);
        Ok(Character { player: self.player, status, links: self.links, ..Character::newcomer(name, balances, sheet) })
    }

    /// The classes of someone who had `held`.
    pub fn classes_over(&self, held: &Classes) -> Result<Classes, Invalid> {
        let mut classes = self.classes.as_deref().map_or_else(|| Ok(held.clone()), read_classes)?;
        classes.extend(&self.class_levels);
        classes.retain(|_, &mut level| level > 0);
        Ok(classes)
    }

    pub(super) fn total(&self, campaign: &Campaign) -> Result<i64, Invalid> {
        let Some(level) = self.level else { return Ok(self.xp.unwrap_or_else(|| campaign.starting_xp())) };
        let levels = &campaign.settings.levels;
        let start = levels.threshold(level).ok_or(Invalid::PastTopLevel(levels.top().unwrap_or(level)));
        match self.xp {
            Some(xp) if levels.counts_within_a_level(xp) => Ok(start? + xp),
            Some(xp) if levels.level(xp) == level => Ok(xp),
            Some(xp) => Err(Invalid::LevelDisagrees { level, xp, is: levels.level(xp) }),
            None => start,
        }
    }

    /// The unspent XP of someone who has `spent` so much, if the description says anything of XP.
    pub(super) fn unspent(&self, spent: i64) -> Result<Option<i64>, Invalid> {
        match (self.xp, self.xp_earned) {
            (None, Some(earned)) if earned < spent => Err(Invalid::XpOverspent { earned, spent }),
            (xp, earned) => Ok(xp.or(earned.map(|earned| earned - spent))),
        }
    }

    pub(super) fn set_amounts(&self, balances: &mut Balances, campaign: &Campaign) -> Result<(), Invalid> {
        for (balance, amount) in &self.amounts {
            match balance {
                _ if campaign.has(balance) => {}
                Balance::Currency(name) => return Err(Invalid::NoSuchCurrency(name.clone())),
                _ => return Err(Invalid::SwordWorldDetails(campaign.system)),
            }
            balances.set(balance.clone(), checked_amount(campaign.system, balance, *amount)?);
        }
        let [earned, spent] = [Balance::Reputation, Balance::ReputationSpent].map(|it| balances.get(&it).units());
        if spent > earned { Err(Invalid::ReputationOverspent { earned, spent }) } else { Ok(()) }
    }

    /// With no XP, a character whose classes a new one could afford is new: they keep the change, and have a purse.
    fn adventurer(&self, campaign: &Campaign) -> Result<(Balances, Sheet), Invalid> {
        let missing: Vec<Ability> = Ability::ALL.into_iter().filter(|&a| self.score(a).is_none()).collect();
        if !missing.is_empty() {
            return Err(Invalid::MissingScores(missing));
        }
        if self.level.is_some() {
            return Err(Invalid::LevelIsBought);
        }
        let options = campaign.settings.sword_world();
        let mut build = Build {
            race: self.race.as_deref().map(read_race).transpose()?,
            abilities: Abilities::from_fn(|ability| self.score(ability).unwrap_or_default()),
            classes: self.classes_over(&Classes::new())?,
            ..Build::default()
        };
        build.arrive_with(&read_feats(self.feats.as_deref().unwrap_or_default())?, options);
        let spent = price_of_classes(&build.classes, options);
        let given = self.unspent(spent)?;
        let change = Some(campaign.starting_xp() - spent).filter(|&change| change >= 0 && given.is_none());
        let unspent = given.or(change).unwrap_or(0);
        let purse = change.map(|_| (Balance::Gold, campaign.starting(&Balance::Gold)));
        let xp = [(Balance::XpUnspent, unspent.into()), (Balance::XpTotal, (unspent + spent).into())];
        Ok((xp.into_iter().chain(purse).collect(), Sheet::SwordWorld(Adventurer::new(build))))
    }

    pub(super) fn score(&self, ability: Ability) -> Option<i32> {
        self.scores[ability.die() as usize - 1]
    }

    fn has_sword_world_details(&self) -> bool {
        [&self.race, &self.classes, &self.feats].iter().any(|text| text.is_some())
            || self.scores.iter().any(Option::is_some)
    }
}
