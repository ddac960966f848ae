//! The tally lines of Rolemaster.

use rules::dice::Dice;
use rules::rolemaster::{Danger, Deed, Difficulty, Foe, FoeState, Severity, Way, roll_maneuver};

use crate::actions::character::party::is_whole;
use crate::actions::session::tally::Tally;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{CharacterId, System};
use crate::refusal::Refusal;
use crate::refusal::games::rolemaster::RolemasterRefusal;
use crate::words::without_gloss;
use crate::{limits, record};

/// A critical or a kill, as it was typed.
pub struct Blow {
    pub who: Who,
    pub foe: String,
    pub level: Option<u32>,
    pub state: FoeState,
    pub alone: bool,
}

impl Blow {
    /// The foe that was struck. A suggestion's label is its foe, unless a foe has that very name.
    fn resolve(&self, tally: &Tally) -> Result<Foe> {
        let is_known = tally.book.foes().resolve(&self.foe, None).is_ok();
        let name = if is_known { &self.foe } else { without_gloss(&self.foe) };
        if name.chars().count() > limits::FOE_NAME.into() {
            return Err(Refusal::TextTooLong(limits::FOE_NAME).into());
        }
        Ok(tally.book.foes().resolve(name, self.level).map_err(RolemasterRefusal::Deed)?)
    }
}

pub async fn foe(access: CampaignAccess, name: &str, level: u32, count: u32) -> Result<Recorded> {
    let tally = gms_line(access).await?;
    let foes = tally.book.foes().name_new(name, level, count);
    note(tally, Deed::Foes { foes }).await
}

pub async fn hit_points(access: CampaignAccess, who: Who, amount: i64) -> Result<Recorded> {
    let (tally, character, _) = own_line(access, &who).await?;
    note(tally, Deed::HitPoints { character, amount }).await
}

pub async fn critical(access: CampaignAccess, blow: Blow, severity: &str) -> Result<Recorded> {
    let (tally, character, character_level) = own_line(access, &blow.who).await?;
    let severity = read_severity(severity)?;
    let foe = blow.resolve(&tally)?;
    note(tally, Deed::Critical { character, character_level, foe, severity, state: blow.state, alone: blow.alone })
        .await
}

pub async fn critical_taken(access: CampaignAccess, who: Who, severity: &str) -> Result<Recorded> {
    let (tally, character, _) = own_line(access, &who).await?;
    note(tally, Deed::CriticalTaken { character, severity: read_severity(severity)? }).await
}

pub async fn kill(access: CampaignAccess, blow: Blow) -> Result<Recorded> {
    let (tally, character, character_level) = own_line(access, &blow.who).await?;
    let foe = blow.resolve(&tally)?;
    note(tally, Deed::Kill { character, character_level, foe, state: blow.state, alone: blow.alone }).await
}

pub async fn spell(access: CampaignAccess, who: Who, level: u32, count: u32) -> Result<Recorded> {
    let (tally, character, character_level) = own_line(access, &who).await?;
    note(tally, Deed::Spell { character, character_level, level, count }).await
}

/// Notes a maneuver. With `skill` in place of `result`, the bot rolls.
pub async fn maneuver(
    access: CampaignAccess,
    who: Who,
    difficulty: Difficulty,
    (result, skill): (Option<i64>, Option<i32>),
    dice: &mut (dyn Dice + Send),
) -> Result<Recorded> {
    let mut tally = gms_line(access).await?;
    let character = tally.member(&who).await?.id;
    let (result, dice) = match (result, skill) {
        (Some(result), None) => (result, Vec::new()),
        (None, Some(skill)) => {
            let rolled = roll_maneuver(skill, difficulty, dice);
            (rolled.result, rolled.dice)
        }
        _ => return Err(RolemasterRefusal::ResultOrSkill.into()),
    };
    tally.note_rolled(record::Deed::Rolemaster(Deed::Maneuver { character, difficulty, result }), dice).await
}

pub async fn travel(
    access: CampaignAccess,
    party: Option<&str>,
    miles: i64,
    by: Way,
    danger: Danger,
) -> Result<Recorded> {
    let mut tally = gms_line(access).await?;
    let party = tally.members(party).await?;
    note(tally, Deed::Travel { party, miles, by, danger }).await
}

pub async fn money(access: CampaignAccess, party: Option<&str>, gold: i64, ducats: i64) -> Result<Recorded> {
    let mut tally = gms_line(access).await?;
    if gold == 0 && ducats == 0 {
        return Err(Refusal::NeedsEither("gold", "ducats").into());
    }
    let party = tally.members(party).await?;
    note(tally, Deed::Money { party, gold, ducats }).await
}

/// Notes an idea. With no supporters named, the rest of the party supports equally.
pub async fn idea(access: CampaignAccess, who: Who, supporters: Option<&str>) -> Result<Recorded> {
    let mut tally = gms_line(access).await?;
    let character = tally.member(&who).await?.id;
    let supporters = match supporters.filter(|typed| !is_whole(typed, &tally.party)) {
        Some(typed) => {
            let weighted = tally.access.read_list(typed, Some(&tally.party), true).await?;
            weighted.iter().map(|(supporter, weight)| (supporter.id, *weight)).collect()
        }
        None => tally.members(supporters).await?.into_iter().filter(|&id| id != character).map(|id| (id, 1)).collect(),
    };
    note(tally, Deed::Idea { character, supporters }).await
}

async fn gms_line(access: CampaignAccess) -> Result<Tally> {
    access.require_system(System::Rolemaster)?;
    Tally::for_gm(access).await
}

/// Opens the tally for a line that a player may note, and finds its character and their level. A line keeps the level
/// that they had when it was noted.
async fn own_line(access: CampaignAccess, who: &Who) -> Result<(Tally, CharacterId, u32)> {
    access.require_system(System::Rolemaster)?;
    let (tally, character) = Tally::for_character(access, who).await?;
    let level = tally.access.campaign.level_of(&character);
    Ok((tally, character.id, level))
}

async fn note(tally: Tally, deed: Deed) -> Result<Recorded> {
    tally.note(record::Deed::Rolemaster(deed)).await
}

fn read_severity(typed: &str) -> Result<Severity> {
    Ok(Severity::parse(typed).ok_or_else(|| RolemasterRefusal::BadSeverity(typed.to_owned()))?)
}
