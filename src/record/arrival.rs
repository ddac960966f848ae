//! A character as someone describes them, in `/character create` or a row of a roster, before it is checked.

use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{
    Amount, Balance, Balances, Campaign, Character, Details, GivenTrait, Invalid, Items, Links, Lot, Status, UserId,
    checked_name,
};

/// A description of a character. Whoever fills it in has checked the range of each number.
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
    #[serde(flatten)]
    pub details: Details,
    /// Their XP. It is what is unspent where XP is spent, and elsewhere the total, or on a Pathfinder sheet what was
    /// earned since the `level`.
    #[serde(skip_serializing_if = "is_default")]
    pub xp: Option<i64>,
    /// Their total XP, where a rulebook has them spend XP.
    #[serde(skip_serializing_if = "is_default")]
    pub xp_total: Option<i64>,
    /// Their level, where it follows the total. With no `xp`, they start at the beginning of it.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Vec<GivenTrait>,
    /// All their items, if those were given.
    #[serde(skip_serializing_if = "is_default")]
    pub items: Option<Vec<Lot>>,
    /// The balances other than XP that were given.
    #[serde(skip_serializing_if = "is_default")]
    pub amounts: Vec<(Balance, Amount)>,
}

impl Arrival {
    pub fn into_character(self, campaign: &Campaign) -> Result<Character, Invalid> {
        let mut character =
            Character::newcomer(checked_name(&self.name)?, Balances::default(), campaign.system.blank_sheet());
        character.begin_as(&self, campaign)?;
        self.set_amounts(&mut character.balances, campaign)?;
        campaign.give_traits(&mut character, &self.traits)?;
        character.items = Items::default().replaced_by(self.items.as_deref().unwrap_or_default());
        let status = self.status.unwrap_or(Status::Active);
        Ok(Character { player: self.player, status, links: self.links, ..character })
    }

    /// Whether it gives a level, and that is not the one that a character has.
    pub(super) fn gives_another_level(&self, character: &Character, campaign: &Campaign) -> bool {
        self.level.is_some_and(|level| level != campaign.level_of(character))
    }

    /// The total XP that it gives, where the level follows the total.
    pub(super) fn total(&self, campaign: &Campaign) -> Result<i64, Invalid> {
        let xp = if campaign.spends_xp() { self.xp_total } else { self.xp };
        let Some(level) = self.level else { return Ok(xp.or(self.xp).unwrap_or_else(|| campaign.rules().starting_xp)) };
        if !campaign.has_levels() {
            return Err(Invalid::NoLevels);
        }
        let levels = &campaign.settings.levels;
        let start = levels.threshold(level).ok_or(Invalid::PastTopLevel(levels.top().unwrap_or(level)));
        match xp {
            Some(xp) if levels.counts_within_a_level(xp) => Ok(start? + xp),
            Some(xp) if levels.level(xp) == level => Ok(xp),
            Some(xp) => Err(Invalid::LevelDisagrees { level, xp, is: levels.level(xp) }),
            None => start,
        }
    }

    /// The XP that is left to spend out of a total. It is all of it, unless the description says otherwise.
    pub(super) fn unspent(&self, total: i64) -> Result<i64, Invalid> {
        let unspent = self.xp.unwrap_or(total);
        if unspent > total { Err(Invalid::UnspentPastTotal { unspent, total }) } else { Ok(unspent) }
    }

    /// Updates the XP of a character who spends it on traits. What they have spent stands, unless both numbers are given.
    pub(super) fn set_xp_to_spend(&self, character: &mut Character, campaign: &Campaign) -> Result<(), Invalid> {
        let spent = character.xp_total() - character.xp_unspent();
        let total = if self.xp_total.is_some() || self.gives_another_level(character, campaign) {
            self.total(campaign)?
        } else {
            self.xp.map_or(character.xp_total(), |unspent| (spent + unspent).max(0))
        };
        let unspent = if self.xp.is_some() { self.unspent(total)? } else { (total - spent).max(0) };
        character.balances.set(Balance::XpTotal, total.into());
        character.balances.set(Balance::XpUnspent, unspent.into());
        Ok(())
    }

    pub(super) fn set_amounts(&self, balances: &mut Balances, campaign: &Campaign) -> Result<(), Invalid> {
        for (balance, amount) in &self.amounts {
            match balance {
                _ if campaign.has(balance) => {}
                Balance::Currency(name) => return Err(Invalid::NoSuchCurrency(name.clone())),
                _ => return Err(Invalid::OtherGamesDetails(campaign.system)),
            }
            balances.set(balance.clone(), campaign.rules().checked_amount(balance, *amount)?);
        }
        let [earned, spent] = [Balance::Reputation, Balance::ReputationSpent].map(|it| balances.get(&it).units());
        if spent > earned { Err(Invalid::ReputationOverspent { earned, spent }) } else { Ok(()) }
    }
}
