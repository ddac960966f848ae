//! A character as someone describes them, in `/character create` or a row of a roster, before it is checked.

use rules::names::key;
use rules::sword_world::{
    Abilities, Ability, Build, Classes, Race, STARTING_GOLD, STARTING_XP, parse_classes, price_of_classes,
};

use super::{Adventurer, Campaign, Character, Status, System, UserId};
use crate::refusal::Refusal;
use crate::{limits, words};

/// Whoever fills this in has checked the range of each number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    pub name: String,
    pub player: Option<UserId>,
    pub status: Option<Status>,
    pub race: Option<String>,
    /// In the order of [`Ability::ALL`].
    pub scores: [Option<i32>; 6],
    pub classes: Option<String>,
    pub feats: Option<String>,
    /// Unspent in Sword World; elsewhere the total.
    pub xp: Option<i64>,
    pub gold: Option<i64>,
    pub reputation: Option<i64>,
}

impl Arrival {
    pub fn into_character(self, campaign: &Campaign) -> Result<Character, Refusal> {
        let name = checked_name(&self.name)?;
        let (xp_total, adventurer) = if campaign.system == System::SwordWorld {
            let adventurer = self.adventurer()?;
            let spent = price_of_classes(&adventurer.build.classes, campaign.settings.experience_table);
            (adventurer.xp_unspent + spent, Some(adventurer))
        } else if self.has_sword_world_details() {
            return Err(Refusal::SwordWorldDetails(campaign.system));
        } else {
            (self.xp.unwrap_or_else(|| campaign.starting_xp()), None)
        };
        let status = self.status.unwrap_or(Status::Active);
        Ok(Character { player: self.player, status, ..Character::newcomer(name, xp_total, adventurer) })
    }

    fn adventurer(&self) -> Result<Adventurer, Refusal> {
        let missing: Vec<Ability> = Ability::ALL.into_iter().filter(|&a| self.score(a).is_none()).collect();
        if !missing.is_empty() {
            return Err(Refusal::MissingScores(missing));
        }
        let mut build = Build {
            race: self.race.as_deref().map(read_race).transpose()?,
            abilities: Abilities::from_fn(|ability| self.score(ability).unwrap_or_default()),
            classes: read_classes(self.classes.as_deref().unwrap_or_default())?,
            feats: Vec::new(),
            hp_bonus: 0,
            mp_bonus: 0,
        };
        build.arrive_with(&read_feats(self.feats.as_deref().unwrap_or_default())?);
        let is_new = build.classes.is_empty() && self.xp.is_none();
        Ok(Adventurer {
            xp_unspent: self.xp.unwrap_or(if is_new { STARTING_XP } else { 0 }),
            gold: self.gold.unwrap_or(if is_new { STARTING_GOLD } else { 0 }),
            reputation: self.reputation.unwrap_or(0),
            ..Adventurer::new(build)
        })
    }

    fn score(&self, ability: Ability) -> Option<i32> {
        self.scores[ability.die() as usize - 1]
    }

    fn has_sword_world_details(&self) -> bool {
        [&self.race, &self.classes, &self.feats].iter().any(|text| text.is_some())
            || self.scores.iter().any(Option::is_some)
            || self.gold.or(self.reputation).is_some()
    }
}

/// A name that a character or a campaign may have.
pub fn checked_name(typed: &str) -> Result<String, Refusal> {
    let name = short_text(typed)?;
    match key(&name).as_str() {
        "all" => Err(Refusal::NamedAll),
        folded if folded.chars().all(|c| words::COMMAS.contains(&c)) => Err(Refusal::BlankName),
        _ => Ok(name),
    }
}

/// A known race under its English name, and any other as it was typed.
pub fn read_race(typed: &str) -> Result<String, Refusal> {
    Race::find(typed).map_or_else(|| short_text(typed), |race| Ok(race.name().to_owned()))
}

pub fn read_classes(typed: &str) -> Result<Classes, Refusal> {
    parse_classes(typed).map_err(Refusal::Classes)
}

/// The names in a comma list of feats. `none` is the empty list.
pub fn read_feats(typed: &str) -> Result<Vec<String>, Refusal> {
    let names = typed
        .split(|c| matches!(c, ';' | '\n') || words::COMMAS.contains(&c))
        .filter(|name| !matches!(key(name).as_str(), "" | "none" | "-" | "–" | "—"));
    let names = names.map(short_text).collect::<Result<Vec<_>, _>>()?;
    if names.len() > limits::FEATS { Err(Refusal::TooManyFeats) } else { Ok(names) }
}

fn short_text(typed: &str) -> Result<String, Refusal> {
    let text = words::tidy(typed);
    if text.chars().count() > limits::NAME.into() { Err(Refusal::NameTooLong(text)) } else { Ok(text) }
}
