//! `/roll`: any dice in the way of the campaign's system, or a check with a number from the sheet.

use rules::dice::{Dice, Notation, Rolled, Style};

use super::games::{self, Check};
use super::{CampaignAccess, Result, Who};
use crate::record::InteractionId;
use crate::refusal::Refusal;
use crate::store::StoredAction;
use crate::words::without_gloss;

/// The options of `/roll`.
pub struct RollOptions {
    pub dice: Option<String>,
    pub check: Option<String>,
    pub who: Who,
    pub modifier: i32,
    pub target: Option<i64>,
}

pub struct Roll {
    pub notation: Notation,
    pub modifier: i32,
    /// The results, one for each time that the roll was asked for.
    pub rolled: Vec<Rolled>,
    /// Whose it is, if that was said or it is a check.
    pub character: Option<String>,
    pub check: Option<Check>,
    /// What `Note the failure` would do, if there is one to note.
    pub failure: Option<StoredAction>,
}

/// Rolls only the dice, where no campaign applies. A bare roll is then 2d6.
pub fn outside_campaigns(asked: RollOptions, dice: &mut (dyn Dice + Send)) -> Result<Roll> {
    let notation = Notation::parse(asked.dice.as_deref().unwrap_or("2d6"), Style::D20).map_err(Refusal::Notation)?;
    throw(notation, &asked, dice)
}

pub async fn roll(access: &mut CampaignAccess, asked: RollOptions, dice: &mut (dyn Dice + Send)) -> Result<Roll> {
    let (notation, character, check) = match (&asked.dice, &asked.check) {
        (Some(_), Some(_)) => return Err(Refusal::DiceOrCheck.into()),
        (None, Some(typed)) => {
            let (character, check) = games::find_check(access, &asked.who, without_gloss(typed)).await?;
            (check.notation(), Some(character), Some(check))
        }
        (typed, None) => {
            let parsed = Notation::parse(typed.as_deref().unwrap_or_default(), access.campaign.rules().dice);
            let is_named = !matches!(asked.who, Who::Usual);
            let character = if is_named { Some(access.find_own(&asked.who).await?) } else { None };
            (parsed.map_err(Refusal::Notation)?, character, None)
        }
    };
    let roll = throw(notation, &asked, dice)?;
    let failure = games::earned_by(access, &roll.rolled, character.as_ref()).await?.map(StoredAction::Game);
    Ok(Roll { character: character.map(|it| it.name), check, failure, ..roll })
}

/// Keeps a failure for its button.
pub async fn offer_to_note(mut access: CampaignAccess, failure: &StoredAction) -> Result<InteractionId> {
    let offer = access.store_action(failure).await?;
    access.db.commit().await?;
    Ok(offer)
}

fn throw(notation: Notation, asked: &RollOptions, dice: &mut (dyn Dice + Send)) -> Result<Roll> {
    let notation = match asked.target {
        Some(target) => notation.with_target(target).map_err(Refusal::Notation)?,
        None => notation,
    };
    let modifier = asked.modifier;
    let rolled = (0..notation.times()).map(|_| notation.roll(modifier, dice)).collect();
    Ok(Roll { rolled, notation, modifier, character: None, check: None, failure: None })
}
