//! Ability growth. The dice are stored before they are shown, so asking again never rolls again.

use rules::dice::Dice;
use rules::sword_world::{Ability, roll_growth};

use crate::actions::access::adventurer;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{Balance, CampaignId, Character, CharacterId, Choice, EntryNo, Event, RollMarks, digest};
use crate::refusal::Refusal;
use crate::store::Selection;

pub enum Growth {
    Recorded(Recorded),
    /// Dice that were rolled before still wait for their choice.
    Waiting(CampaignId, Character, Choice),
}

/// The very roll that is asked for, so that a button settles once.
#[derive(Clone, Copy, Debug)]
pub enum Roll {
    /// Whichever is owed.
    Any,
    /// The one that follows this many.
    After(u32),
    /// The one that this payout gave.
    From(EntryNo),
}

pub async fn roll(mut access: CampaignAccess, who: Who, roll: Roll, dice: &mut (dyn Dice + Send)) -> Result<Growth> {
    let mut character = access.find_adventurer(&who).await?;
    let (id, name) = (character.id, character.name.clone());
    let sheet = adventurer(&mut character)?;
    if let Some(&choice) = sheet.choices.first() {
        return Ok(Growth::Waiting(access.campaign.id, character, choice));
    }
    let (is_made, fingerprint) = match roll {
        Roll::Any if sheet.rolls_owed == 0 => return Err(Refusal::NoGrowthOwed(name).into()),
        Roll::Any => (false, None),
        Roll::After(made) => (sheet.marks.made != made, None),
        Roll::From(payout) => {
            let fingerprint = digest(&("growth", id, payout));
            let pressed = access.db.latest(access.campaign.id, Selection::Like(fingerprint), None, 1).await?;
            (sheet.marks.cleared > Some(payout) || !pressed.is_empty(), Some(fingerprint))
        }
    };
    if is_made || sheet.rolls_owed == 0 {
        return Err(Refusal::RollMade(name).into());
    }

    let mut draft = access.draft().await?;
    let (number, between) = (draft.number, roll_growth(dice));
    draft.fingerprint = fingerprint;
    draft.dice = between.map(Ability::die).to_vec();
    let sheet = adventurer(draft.character(character))?;
    sheet.rolls_owed -= 1;
    let cleared = (sheet.rolls_owed == 0).then_some(number).or(sheet.marks.cleared);
    sheet.marks = RollMarks { made: sheet.marks.made.wrapping_add(1), cleared };
    if between[0] == between[1] {
        sheet.build.abilities[between[0]] += 1;
    } else {
        sheet.choices.push(Choice { roll: number, between });
    }
    Ok(Growth::Recorded(access.record_step(draft, Event::GrowthRolled { between }).await?))
}

/// Settles the oldest open choice, or the one of the roll that a button names.
pub async fn choose(mut access: CampaignAccess, who: Who, roll: Option<EntryNo>, ability: Ability) -> Result<Recorded> {
    let character = access.find_adventurer(&who).await?;
    let name = character.name.clone();
    let mut draft = access.draft().await?;
    let sheet = adventurer(draft.character(character))?;
    let Some(position) = sheet.choices.iter().position(|choice| roll.is_none_or(|roll| roll == choice.roll)) else {
        let owed = sheet.rolls_owed > 0;
        return Err(match roll {
            Some(_) => Refusal::Settled,
            None if owed => Refusal::RollFirst(name),
            None => Refusal::NoGrowthOwed(name),
        }
        .into());
    };
    let Choice { between, .. } = sheet.choices.remove(position);
    if !between.contains(&ability) {
        return Err(Refusal::NotRolled { name, between }.into());
    }
    sheet.build.abilities[ability] += 1;
    access.record_step(draft, Event::GrowthChosen { between }).await
}

/// The character that a press of `Roll growth` under a party's payout means. None if it could mean several.
pub async fn roller(access: &mut CampaignAccess, payout: EntryNo) -> Result<Option<CharacterId>> {
    let entry = access.entry_in_effect(payout).await?;
    let earners = entry.parts.iter().filter(|part| part.moved(Balance::GrowthRolls) > 0);
    access.presser_among(&earners.map(|part| part.character).collect::<Vec<_>>()).await
}
