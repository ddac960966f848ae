//! `/levelup`, `/feat`, `/grow`, `/claim-shards` and `/roll`.

use rules::dice::Notation;
use rules::sword_world::{Ability, MAX_LEVEL};

use crate::actions::Result;
use crate::actions::sword_world::levels;
use crate::actions::sword_world::levels::FeatOutcome;
use crate::actions::sword_world::{growth, rolls, shards};
use crate::discord::call::Context;
use crate::discord::options::{Choice, Int, List, Modifier, Name, Pick, Reason, who};
use crate::discord::{presses, suggest, views};
use crate::limits;
use crate::record::System;
use crate::refusal::Refusal;

/// Buy class levels with XP, or see how far it is to the next level
#[poise::command(slash_command)]
pub async fn levelup(
    context: Context<'_>,
    #[description = "Sword World: the class. Leave it out to see what you can afford"]
    #[autocomplete = "suggest::class"]
    class: Option<Name>,
    #[description = "Buy every level up to this one"] to: Option<Int<1, { MAX_LEVEL as i64 }>>,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::acting"]
    character: Option<Pick>,
    #[description = "Only show what it would do"] preview: Option<bool>,
) -> Result<()> {
    let (call, who, to) = (context.data(), who(character), to.map(Int::get));
    match class {
        Some(class) if preview == Some(true) => {
            call.answer(views::shop::preview(&levels::preview(&mut call.read().await?, who, &class, to).await?))
        }
        Some(class) => call.post(levels::buy_named(call.change().await?, who, &class, to).await?),
        None => {
            let mut access = call.read().await?;
            if to.is_some() && access.campaign.system == System::SwordWorld {
                return Err(Refusal::NoClassNamed.into());
            }
            let character = levels::buyer(&mut access, &who).await?;
            call.answer(views::shop::levels(&access.campaign, &character))
        }
    }
}

/// Sword World: fill a combat feat slot
#[poise::command(slash_command)]
pub async fn feat(
    context: Context<'_>,
    #[description = "The feat, like Weapon Proficiency/Sword"]
    #[autocomplete = "suggest::feat"]
    name: Name,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::acting"]
    character: Option<Pick>,
    #[description = "Under the revised feat rules: the feat whose slot it takes over"]
    #[autocomplete = "suggest::replaced"]
    replaces: Option<Name>,
) -> Result<()> {
    let (call, access) = (context.data(), context.data().change().await?);
    let campaign = access.campaign.id;
    match levels::take_feat(access, who(character), &name, replaces.as_deref()).await? {
        FeatOutcome::Taken(recorded) => call.post(recorded),
        FeatOutcome::Overrulable { refusal, offer } => {
            call.answer(views::shop::overrulable(&refusal, offer).of(campaign))
        }
    }
}

/// Sword World: roll ability growth, in public
#[poise::command(slash_command)]
pub async fn grow(
    context: Context<'_>,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::acting"]
    character: Option<Pick>,
    #[description = "After the roll: which of its two abilities grows"] ability: Option<Choice<Ability>>,
) -> Result<()> {
    let (call, access) = (context.data(), context.data().change().await?);
    match ability {
        Some(ability) => call.post(growth::choose(access, who(character), None, ability.0).await?),
        None => presses::grown(call, growth::roll(access, who(character), growth::Roll::Any, &mut call.dice()).await?),
    }
}

/// Sword World: hand in Sword Shards, and roll for every holder's reputation
#[poise::command(slash_command, rename = "claim-shards")]
pub async fn claim_shards(
    context: Context<'_>,
    #[description = "How many, if not all"] count: Option<Int<1, { limits::CLAIM }>>,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::acting"]
    character: Option<Pick>,
    #[description = "Which shards, if not the oldest"]
    #[autocomplete = "suggest::holding"]
    holding: Option<List>,
) -> Result<()> {
    let (call, count) = (context.data(), count.map(Int::get));
    call.post(shards::claim(call.change().await?, who(character), holding.as_deref(), count, &mut call.dice()).await?)
}

/// Roll dice, or a Sword World check with the sheet's own number
#[poise::command(slash_command)]
pub async fn roll(
    context: Context<'_>,
    #[description = "Like 2d6+4. With neither this nor a check: 2d6"] dice: Option<Reason>,
    #[description = "Sword World: a check from the sheet"]
    #[autocomplete = "suggest::check"]
    check: Option<Name>,
    #[description = "Whose check, if not your usual character's"]
    #[autocomplete = "suggest::acting"]
    character: Option<Pick>,
    #[description = "Added to the result"] modifier: Option<Modifier>,
) -> Result<()> {
    let (call, modifier) = (context.data(), modifier.map_or(0, Modifier::get));
    match (dice, check) {
        (Some(_), Some(_)) => Err(Refusal::DiceOrCheck.into()),
        (None, Some(check)) => {
            let rolled = rolls::check(call.change().await?, who(character), &check, &mut call.dice()).await?;
            call.answer(views::rolls::check(&rolled, modifier))
        }
        (dice, None) => {
            call.caller()?;
            let notation = Notation::parse(dice.as_deref().unwrap_or("2d6")).map_err(Refusal::Notation)?;
            call.answer(views::rolls::dice(&notation, &notation.roll(&mut call.dice()), modifier))
        }
    }
}
