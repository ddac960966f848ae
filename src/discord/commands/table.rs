//! What is at hand at any table: `/rules`, `/help` and `/roll`.

use crate::actions::rolls::{self, Asked};
use crate::actions::{Result, unless_refused};
use crate::discord::call::Context;
use crate::discord::games::sword_world;
use crate::discord::options::{Modifier, Pick, Reason, text, who};
use crate::discord::{suggest, views};

#[poise::command(slash_command)]
pub async fn rules(context: Context<'_>, #[autocomplete = "suggest::topic"] topic: Option<Pick>) -> Result<()> {
    let (call, campaign) = (context.data(), context.data().read().await?.campaign);
    call.privately(|| topic.map_or_else(|| views::rules::index(&campaign), |it| views::rules::topic(&campaign, &it, 0)))
}

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let campaign = call.optional(call.read().await).map(|access| access.campaign);
    call.privately(|| views::help::help(campaign.as_ref(), call.app.privacy_policy.as_deref()))
}

#[poise::command(slash_command)]
pub async fn roll(
    context: Context<'_>,
    dice: Option<Reason>,
    #[autocomplete = "sword_world::suggest::check"] check: Option<Pick>,
    #[autocomplete = "suggest::acting"] character: Option<Pick>,
    modifier: Option<Modifier>,
    target: Option<Modifier>,
) -> Result<()> {
    let (call, needs_campaign) = (context.data(), check.is_some() || character.is_some());
    let (modifier, target) = (modifier.map_or(0, Modifier::get), target.map(Modifier::get));
    let asked = Asked { dice: text(dice), check: text(check), who: who(character), modifier, target };
    call.caller()?;
    let access = call.read_publicly().await;
    let Some(mut access) = (if needs_campaign { Some(access?) } else { unless_refused(access)? }) else {
        let roll = rolls::outside_campaigns(asked, &mut call.dice())?;
        return call.publicly(|| views::rolls::roll(&roll, None));
    };
    let (roll, campaign) = (rolls::roll(&mut access, asked, &mut call.dice()).await?, access.campaign.id);
    drop(access);
    // The dice are shown even if the failure cannot be kept: an error now would be a free reroll.
    let offer = match &roll.failure {
        Some(failure) => {
            call.optional(async { rolls::offer_to_note(call.change_in(Some(campaign)).await?, failure).await }.await)
        }
        None => None,
    };
    call.publicly(|| views::rolls::roll(&roll, offer).of(campaign))
}
