//! What is at hand at any table: `/rules` and `/roll`.

use crate::actions::rolls::{self, RollOptions};
use crate::actions::{Result, unless_refused};
use crate::discord::call::Context;
use crate::discord::options::{Modifier, Reason, Suggested, text, who};
use crate::discord::{suggest, views};

#[poise::command(slash_command)]
pub async fn rules(context: Context<'_>, #[autocomplete = "suggest::topic"] topic: Option<Suggested>) -> Result<()> {
    let call = context.data();
    let mut access = call.read().await?;
    let reader = access.usual_if_any().await?;
    call.privately(|| views::rules::topic(&access.campaign, reader.as_ref(), topic.as_deref().unwrap_or_default(), 0))
}

#[poise::command(slash_command)]
pub async fn roll(
    context: Context<'_>,
    dice: Option<Reason>,
    #[autocomplete = "suggest::check"] check: Option<Suggested>,
    #[autocomplete = "suggest::acting"] character: Option<Suggested>,
    modifier: Option<Modifier>,
    target: Option<Modifier>,
) -> Result<()> {
    let call = context.data();
    let needs_campaign = check.is_some() || character.is_some();
    let modifier = modifier.map_or(0, Modifier::get);
    let target = target.map(Modifier::get);
    let mut asked = RollOptions { dice: text(dice), check: text(check), who: who(character), modifier, target };
    call.caller()?;
    let (roll, campaign) = {
        let access = call.read_publicly().await;
        let access = if needs_campaign { Some(access?) } else { unless_refused(access)? };
        let Some(mut access) = access else {
            let roll = rolls::outside_campaigns(asked, &mut call.dice())?;
            return call.publicly(|| views::rolls::roll(&roll, None));
        };
        if let Some(typed) = asked.check.as_ref().filter(|_| access.campaign.has_traits()) {
            return Box::pin(super::traits::check(call, access, &asked, typed)).await;
        }
        if asked.dice.is_none() && asked.check.is_none() {
            asked.dice.clone_from(&access.campaign.settings.rulebook.roll);
        }
        let roll = rolls::roll(&mut access, asked, &mut call.dice()).await?;
        (roll, access.campaign.id)
    };
    // The dice are shown even if the failure cannot be kept: an error now would be a free reroll.
    let offer = match &roll.failure {
        Some(failure) => {
            let offered = async { rolls::offer_to_note(call.change_in(Some(campaign)).await?, failure).await }.await;
            call.optional(offered)
        }
        None => None,
    };
    call.publicly(|| views::rolls::roll(&roll, offer).of(campaign))
}
