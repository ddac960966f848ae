//! `/roll`: any dice in the way of the campaign's system, or a Sword World check with a number from the sheet.

use rules::dice::{Dice, Notation, Rolled, Style};
use rules::sword_world::CheckValue;

use crate::actions::access::adventurer;
use crate::actions::session::running::Purpose;
use crate::actions::{CampaignAccess, Result, Who, unless_refused};
use crate::record::{Character, InteractionId, System};
use crate::refusal::Refusal;
use crate::store::StoredAction;
use crate::words::without_gloss;

/// The options of `/roll`.
pub struct Asked {
    pub dice: Option<String>,
    pub check: Option<String>,
    pub who: Who,
    pub modifier: i32,
    pub target: Option<i64>,
}

pub struct Roll {
    pub notation: Notation,
    pub modifier: i32,
    /// One for each time that it was asked for.
    pub rolled: Vec<Rolled>,
    /// Whose it is, if that was said or it is a check.
    pub character: Option<String>,
    pub check: Option<CheckValue>,
    /// What `Note the failure` would do, if there is one to note.
    pub failure: Option<StoredAction>,
}

/// Only the dice, where no campaign applies. A bare roll is then 2d6.
pub fn outside_campaigns(asked: Asked, dice: &mut (dyn Dice + Send)) -> Result<Roll> {
    let notation = Notation::parse(asked.dice.as_deref().unwrap_or("2d6"), Style::D20).map_err(Refusal::Notation)?;
    throw(notation, &asked, dice)
}

pub async fn roll(access: &mut CampaignAccess, asked: Asked, dice: &mut (dyn Dice + Send)) -> Result<Roll> {
    let (notation, character, check) = match (&asked.dice, &asked.check) {
        (Some(_), Some(_)) => return Err(Refusal::DiceOrCheck.into()),
        (None, Some(typed)) => {
            let mut character = access.find_adventurer(&asked.who).await?;
            let (typed, options) = (without_gloss(typed), access.campaign.settings.sword_world());
            let found = adventurer(&mut character)?.build.find_check(typed, options);
            let check = found.map_err(|why| Refusal::Check { typed: typed.to_owned(), why })?;
            (Notation::check(check.value), Some(character), Some(check))
        }
        (typed, None) => {
            let parsed = Notation::parse(typed.as_deref().unwrap_or_default(), access.campaign.system.traits().dice);
            let is_named = !matches!(asked.who, Who::Usual);
            let character = if is_named { Some(access.find_own(&asked.who).await?) } else { None };
            (parsed.map_err(Refusal::Notation)?, character, None)
        }
    };
    let roll = throw(notation, &asked, dice)?;
    let count = roll.rolled.iter().filter(|it| it.is_automatic_failure()).count() as u32;
    let earns = count > 0 && access.campaign.system == System::SwordWorld;
    let failure = if earns { failure_of(access, character.as_ref(), count).await? } else { None };
    Ok(Roll { character: character.map(|it| it.name), check, failure, ..roll })
}

/// Keeps a failure for its button.
pub async fn offer_to_note(mut access: CampaignAccess, failure: &StoredAction) -> Result<InteractionId> {
    let offer = access.store_action(failure).await?;
    access.db.commit().await?;
    Ok(offer)
}

fn throw(notation: Notation, asked: &Asked, dice: &mut (dyn Dice + Send)) -> Result<Roll> {
    let notation = match asked.target {
        Some(target) => notation.with_target(target).map_err(Refusal::Notation)?,
        None => notation,
    };
    let modifier = asked.modifier;
    let rolled = (0..notation.times()).map(|_| notation.roll(modifier, dice)).collect();
    Ok(Roll { rolled, notation, modifier, character: None, check: None, failure: None })
}

async fn failure_of(
    access: &mut CampaignAccess,
    named: Option<&Character>,
    count: u32,
) -> Result<Option<StoredAction>> {
    let session = unless_refused(access.which_session(None, Purpose::Note).await)?;
    let (party, session) = (session.as_ref().map(|it| &it.party[..]), session.as_ref().map(|it| it.id));
    let roller = access.caller.user;
    let character = match named {
        Some(named) => Some(named.clone()),
        None => unless_refused(access.usual_character(roller, party).await)?,
    };
    Ok(match character {
        Some(it) => it.is_in_play().then_some(StoredAction::NoteFailure { session, character: it.id, count }),
        None => {
            let own = access.db.characters_of(access.campaign.id, roller).await?;
            own.iter().any(Character::is_in_play).then_some(StoredAction::NoteOwnFailure { session, roller, count })
        }
    })
}
