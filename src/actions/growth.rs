//! Ability growth. The dice are stored before they are shown, so asking again never rolls again.

use rules::dice::Dice;
use rules::sword_world::{Ability, roll_growth};

use super::desk::adventurer;
use super::{Desk, Recorded, Result, Who};
use crate::record::{Balance, CampaignId, Character, CharacterId, Choice, EntryNo, Event};
use crate::refusal::Refusal;

pub enum Growth {
    Recorded(Recorded),
    /// Dice that were rolled before still wait for their choice.
    Waiting(CampaignId, Character, Choice),
}

/// The very roll that a button is for: one of those that `source` gave, while `left` of them remain.
#[derive(Clone, Copy, Debug)]
pub struct OwedRoll {
    pub source: EntryNo,
    pub left: i64,
}

/// Rolls the oldest growth that is owed, or the one that a button names.
pub async fn roll(mut desk: Desk, who: Who, owed: Option<OwedRoll>, dice: &mut (dyn Dice + Send)) -> Result<Growth> {
    let mut character = desk.find_adventurer(&who).await?;
    let name = character.name.clone();
    let sheet = adventurer(&mut character)?;
    let source = match owed {
        Some(OwedRoll { source, left }) => (sheet.rolls.get(&source) == Some(&left)).then_some(source),
        None => sheet.rolls.keys().next().copied(),
    };
    if let Some(&choice) = sheet.choices.first() {
        return Ok(Growth::Waiting(desk.campaign.id, character, choice));
    }
    let source = source.ok_or(if owed.is_some() { Refusal::RollMade(name) } else { Refusal::NoGrowthOwed(name) })?;

    let mut draft = desk.draft().await?;
    let (number, between) = (draft.number, roll_growth(dice));
    draft.dice = between.map(Ability::die).to_vec();
    let sheet = adventurer(draft.character(character))?;
    sheet.add_rolls(source, -1);
    if between[0] == between[1] {
        sheet.build.abilities[between[0]] += 1;
    } else {
        sheet.choices.push(Choice { roll: number, between });
    }
    Ok(Growth::Recorded(desk.record_step(draft, Event::GrowthRolled { between }).await?))
}

/// Settles the oldest open choice, or the one of the roll that a button names.
pub async fn choose(mut desk: Desk, who: Who, roll: Option<EntryNo>, ability: Ability) -> Result<Recorded> {
    let character = desk.find_adventurer(&who).await?;
    let name = character.name.clone();
    let mut draft = desk.draft().await?;
    let sheet = adventurer(draft.character(character))?;
    let Some(position) = sheet.choices.iter().position(|choice| roll.is_none_or(|roll| roll == choice.roll)) else {
        let owed = !sheet.rolls.is_empty();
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
    desk.record_step(draft, Event::GrowthChosen { between }).await
}

/// The roll that a press of `Roll growth` under a party's payout means. None if it could mean several.
pub async fn roll_from(desk: &mut Desk, payout: EntryNo) -> Result<Option<(CharacterId, OwedRoll)>> {
    let entry = desk.payout(payout).await?;
    let rolls = |id| entry.part(id).map_or(0, |part| part.moved(Balance::GrowthRolls));
    let earners: Vec<CharacterId> = entry.characters().filter(|&id| rolls(id) > 0).collect();
    Ok(desk.presser_among(&earners).await?.map(|id| (id, OwedRoll { source: payout, left: rolls(id) })))
}
