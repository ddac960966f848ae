//! A character as someone describes them, in `/character create` or a row of a roster, before it is checked.

use rules::sword_world::{Abilities, Ability, Build, price_of_classes};

use super::{
    Adventurer, Amount, Balance, Balances, Campaign, Character, Invalid, Links, Sheet, Status, UserId, checked_amount,
    checked_name, read_classes, read_feats, read_race,
};

/// Whoever fills this in has checked the range of each number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    pub name: String,
    pub player: Option<UserId>,
    pub status: Option<Status>,
    pub links: Links,
    pub race: Option<String>,
    /// In the order of [`Ability::ALL`].
    pub scores: [Option<i32>; 6],
    pub classes: Option<String>,
    pub feats: Option<String>,
    /// Unspent in Sword World; elsewhere the total.
    pub xp: Option<i64>,
    /// Where the level follows the total: with no `xp`, they start at the beginning of this one.
    pub level: Option<u32>,
    /// The balances other than XP that were given.
    pub amounts: Vec<(Balance, Amount)>,
}

impl Arrival {
    pub fn into_character(self, campaign: &Campaign) -> Result<Character, Invalid> {
        let name = checked_name(&self.name)?;
        let (mut balances, sheet) = match campaign.system.blank_sheet() {
            Sheet::SwordWorld(_) => self.adventurer(campaign)?,
            _ if self.has_sword_world_details(campaign) => return Err(Invalid::SwordWorldDetails(campaign.system)),
            plain => (Balances::from_iter([(Balance::XpTotal, self.total(campaign)?.into())]), plain),
        };
        for (balance, amount) in self.amounts {
            checked_amount(campaign.system, &balance, amount)?;
            balances.set(balance, amount);
        }
        let status = self.status.unwrap_or(Status::Active);
        Ok(Character { player: self.player, status, links: self.links, ..Character::newcomer(name, balances, sheet) })
    }

    fn total(&self, campaign: &Campaign) -> Result<i64, Invalid> {
        let Some(level) = self.level else { return Ok(self.xp.unwrap_or_else(|| campaign.starting_xp())) };
        let levels = &campaign.settings.levels;
        match self.xp {
            Some(xp) if levels.level(xp) == level => Ok(xp),
            Some(xp) => Err(Invalid::LevelDisagrees { level, xp, is: levels.level(xp) }),
            None => levels.threshold(level).ok_or(Invalid::PastTopLevel(levels.top().unwrap_or(level))),
        }
    }

    /// With no `xp`, a character whose classes a new one could afford is new: they keep the change, and have a purse.
    fn adventurer(&self, campaign: &Campaign) -> Result<(Balances, Sheet), Invalid> {
        let missing: Vec<Ability> = Ability::ALL.into_iter().filter(|&a| self.score(a).is_none()).collect();
        if !missing.is_empty() {
            return Err(Invalid::MissingScores(missing));
        }
        if self.level.is_some() {
            return Err(Invalid::LevelIsBought);
        }
        let mut build = Build {
            race: self.race.as_deref().map(read_race).transpose()?,
            abilities: Abilities::from_fn(|ability| self.score(ability).unwrap_or_default()),
            classes: read_classes(self.classes.as_deref().unwrap_or_default())?,
            ..Build::default()
        };
        build.arrive_with(&read_feats(self.feats.as_deref().unwrap_or_default())?, campaign.settings.sword_world());
        let spent = price_of_classes(&build.classes, campaign.settings.sword_world());
        let change = Some(campaign.starting_xp() - spent).filter(|&change| change >= 0 && self.xp.is_none());
        let unspent = self.xp.or(change).unwrap_or(0);
        let purse = change.map(|_| (Balance::Gold, campaign.starting(&Balance::Gold)));
        let xp = [(Balance::XpUnspent, unspent.into()), (Balance::XpTotal, (unspent + spent).into())];
        Ok((xp.into_iter().chain(purse).collect(), Sheet::SwordWorld(Adventurer::new(build))))
    }

    fn score(&self, ability: Ability) -> Option<i32> {
        self.scores[ability.die() as usize - 1]
    }

    fn has_sword_world_details(&self, campaign: &Campaign) -> bool {
        [&self.race, &self.classes, &self.feats].iter().any(|text| text.is_some())
            || self.scores.iter().any(Option::is_some)
            || self.amounts.iter().any(|(balance, _)| !campaign.has(balance))
    }
}
