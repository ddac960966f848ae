//! Ability growth. The dice are stored before they are shown, so asking again never rolls again.

use rules::dice::Dice;
use rules::sword_world::{Ability, parse_abilities, roll_growths};

use super::adventurer;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::games::sword_world::{Choice, RollsMade, SwordWorldEvent};
use crate::record::{Balance, CampaignId, Character, CharacterId, EntryNo, digest};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::SwordWorldRefusal;
use crate::store::Selection;

pub enum Growth {
    Recorded(Recorded),
    /// Dice that were rolled before still wait for their choice.
    Waiting(CampaignId, Character, Choice),
}

/// The very roll that is asked for, so that a button settles once.
#[derive(Clone, Copy, Debug)]
pub enum Roll<'a> {
    /// So many of whichever are owed. Of each pair, the ability that comes first in `prefer` is taken.
    Any { count: u32, prefer: Option<&'a str> },
    /// The roll that follows this many.
    After(u32),
    /// The roll that this payout gave.
    From(EntryNo),
}

pub async fn roll(
    mut access: CampaignAccess,
    who: Who,
    roll: Roll<'_>,
    dice: &mut (dyn Dice + Send),
) -> Result<Growth> {
    let mut character = access.find_adventurer(&who).await?;
    let (count, prefer) = match roll {
        Roll::Any { count, prefer } => (count, parse_abilities(prefer.unwrap_or_default())),
        Roll::After(_) | Roll::From(_) => (1, Ok(Vec::new())),
    };
    let prefer = prefer.map_err(SwordWorldRefusal::UnknownAbility)?;
    let id = character.id;
    let name = character.name.clone();
    let owed = character.growth_rolls();
    let sheet = adventurer(&mut character)?;
    if sheet.choices.iter().any(|choice| preferred(choice, &prefer).is_some()) {
        return Ok(Growth::Recorded(choose_preferred(access, character, &prefer).await?));
    }
    if let Some(&choice) = sheet.choices.first() {
        return Ok(Growth::Waiting(access.campaign.id, character, choice));
    }
    let (is_made, fingerprint) = match roll {
        Roll::Any { .. } if owed == 0 => return Err(SwordWorldRefusal::NoGrowthOwed(name).into()),
        Roll::Any { .. } if owed < count.into() => return Err(SwordWorldRefusal::TooFewRolls { name, owed }.into()),
        Roll::Any { .. } => (false, None),
        Roll::After(made) => (sheet.rolls.made != made, None),
        Roll::From(payout) => {
            let fingerprint = digest(&("growth", id, payout));
            let pressed = access.db.numbers(access.campaign.id, Selection::Like(fingerprint), None, 1).await?;
            (sheet.rolls.cleared > Some(payout) || !pressed.is_empty(), Some(fingerprint))
        }
    };
    if is_made || owed == 0 {
        return Err(SwordWorldRefusal::RollMade(name).into());
    }

    let mut draft = access.draft().await?;
    let number = draft.number;
    let growths = roll_growths(count, &prefer, dice);
    draft.fingerprint = fingerprint;
    draft.dice = growths.iter().flat_map(|growth| growth.rolled.map(Ability::die)).collect();
    let character = draft.character(character);
    character.spend(&Balance::GrowthRolls, i64::from(count).into());
    let sheet = adventurer(character)?;
    let cleared = if owed == i64::from(count) { Some(number) } else { sheet.rolls.cleared };
    sheet.rolls = RollsMade { made: sheet.rolls.made.wrapping_add(count), cleared };
    for (nth, growth) in (0..).zip(&growths) {
        match growth.taken {
            Some(ability) => sheet.grow(ability),
            None => sheet.choices.push(Choice { roll: number, nth, between: growth.rolled }),
        }
    }
    let event = match &growths[..] {
        [only] if prefer.is_empty() => SwordWorldEvent::GrowthRolled { between: only.rolled },
        _ => SwordWorldEvent::GrewByPreference { prefer },
    };
    Ok(Growth::Recorded(access.record_step(draft, event.into()).await?))
}

/// Settles the oldest open choice, or the one that a button names by its entry and its place in that.
pub async fn choose(
    mut access: CampaignAccess,
    who: Who,
    roll: Option<(EntryNo, u32)>,
    ability: Ability,
) -> Result<Recorded> {
    let character = access.find_adventurer(&who).await?;
    let name = character.name.clone();
    let owed = character.growth_rolls() > 0;
    let mut draft = access.draft().await?;
    let sheet = adventurer(draft.character(character))?;
    let Some(position) = sheet.choices.iter().position(|it| roll.is_none_or(|roll| roll == (it.roll, it.nth))) else {
        return Err(match roll {
            Some(_) => Refusal::Settled,
            None if owed => SwordWorldRefusal::RollFirst(name).into(),
            None => SwordWorldRefusal::NoGrowthOwed(name).into(),
        }
        .into());
    };
    let Choice { between, .. } = sheet.choices.remove(position);
    if !between.contains(&ability) {
        return Err(SwordWorldRefusal::NotRolled { name, between }.into());
    }
    sheet.grow(ability);
    access.record_step(draft, SwordWorldEvent::GrowthChosen { between }.into()).await
}

/// The character that a press of `Roll growth` under a party's payout means. None if it could mean several.
pub async fn roller(access: &mut CampaignAccess, payout: EntryNo) -> Result<Option<CharacterId>> {
    let entry = access.entry_in_effect(payout).await?;
    let earners = entry.parts.iter().filter(|part| part.moved(&Balance::GrowthRolls).is_positive());
    access.presser_among(&earners.map(|part| part.character).collect::<Vec<_>>()).await
}

/// Settles the open choices that hold a preferred ability. They come before any further roll, so a preference goes to
/// them first.
async fn choose_preferred(mut access: CampaignAccess, character: Character, prefer: &[Ability]) -> Result<Recorded> {
    let mut draft = access.draft().await?;
    let sheet = adventurer(draft.character(character))?;
    for choice in std::mem::take(&mut sheet.choices) {
        match preferred(&choice, prefer) {
            Some(ability) => sheet.grow(ability),
            None => sheet.choices.push(choice),
        }
    }
    access.record_step(draft, SwordWorldEvent::GrewByPreference { prefer: prefer.to_vec() }.into()).await
}

fn preferred(choice: &Choice, prefer: &[Ability]) -> Option<Ability> {
    prefer.iter().copied().find(|ability| choice.between.contains(ability))
}
