//! `/raise`, `/mark` and `/character trait`, and what `/roll` does with a rulebook's traits.

use rules::rulebook::MAX_RATING;

use crate::actions::rolls::{self, RollOptions};
use crate::actions::traits::raising::{self, Wanted};
use crate::actions::traits::{self, improving};
use crate::actions::{CampaignAccess, Result};
use crate::discord::call::{Call, Context};
use crate::discord::options::{Int, Reason, Suggested, text, who};
use crate::discord::{suggest, views};
use crate::record::GivenTrait;
use crate::refusal::{Refusal, TraitRefusal};

type Rating = Int<{ -(MAX_RATING as i64) }, { MAX_RATING as i64 }>;

#[poise::command(slash_command)]
pub async fn raise(
    context: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::trait_to_raise"]
    name: Option<Suggested>,
    to: Option<Rating>,
    #[autocomplete = "suggest::group"] group: Option<Suggested>,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
    preview: Option<bool>,
) -> Result<()> {
    let call = context.data();
    let who = who(character);
    let Some(name) = text(name) else {
        let mut access = call.read().await?;
        let character = raising::buyer(&mut access, &who).await?;
        if to.is_some() || group.is_some() {
            return Err(TraitRefusal::NeedsTrait.into());
        }
        return call.privately(|| views::traits::shop::menu(&access.campaign, &character, 0));
    };
    let wanted = Wanted { name, group: text(group), to: to.map(Rating::get) };
    if preview == Some(true) {
        let mut access = call.read().await?;
        let character = raising::buyer(&mut access, &who).await?;
        let quote = raising::quote(&access.campaign, &character, &wanted)?;
        return call.privately(|| views::traits::shop::preview(&character, &quote));
    }
    call.announce(raising::raise(call.change().await?, who, wanted).await?)
}

#[poise::command(slash_command)]
pub async fn mark(
    context: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::trait_to_mark"]
    name: Suggested,
    #[autocomplete = "suggest::acting"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(improving::mark(call.change().await?, who(character), &name).await?)
}

#[poise::command(slash_command, rename = "trait")]
pub async fn correct(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Suggested,
    #[rename = "trait"]
    #[autocomplete = "suggest::any_trait"]
    name: Suggested,
    rating: Rating,
    reason: Reason,
    #[autocomplete = "suggest::group"] group: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let given = GivenTrait { name: name.0, group: text(group), usual_group: None, rating: Some(rating.get()) };
    call.announce(traits::correct(call.change().await?, who(character), given, reason.0).await?)
}

/// Rolls a trait's check, for `/roll`.
pub async fn check(call: &Call, mut access: CampaignAccess, asked: &RollOptions, typed: &str) -> Result<()> {
    if asked.dice.is_some() {
        return Err(Refusal::DiceOrCheck.into());
    }
    if asked.modifier != 0 || asked.target.is_some() {
        return Err(TraitRefusal::CheckTakesNoOptions.into());
    }
    let checked = improving::check(&mut access, &asked.who, typed, call.dice()).await?;
    let campaign = access.campaign.id;
    drop(access);
    // The dice are shown even if the mark cannot be kept: an error now would be a free reroll.
    let mut offer = None;
    if let Some(mark) = &checked.mark {
        offer = call.optional(async { rolls::offer_to_note(call.change_in(Some(campaign)).await?, mark).await }.await);
    }
    call.publicly(|| views::traits::check(&checked, offer).of(campaign))
}
