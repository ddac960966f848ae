//! `/award` and `/spend`.

use crate::actions::character::awards;
use crate::actions::{Payout, Result};
use crate::discord::call::{Call, Context};
use crate::discord::options::{Amount, List, Pick, Reason, SignedAmount, text, who};
use crate::discord::{suggest, views};
use crate::record::Asset;

/// Pay characters now, outside any session
#[poise::command(slash_command, subcommands("xp", "gold", "reputation", "shards", "growth"))]
pub async fn award(_: Context<'_>) -> Result<()> {
    super::group()
}

/// The five awards differ only in what they give.
macro_rules! award {
    ($name:ident, $asset:ident, $description:tt, $amount:tt) => {
        #[doc = $description]
        #[poise::command(slash_command)]
        async fn $name(
            context: Context<'_>,
            #[description = "Names or @mentions with commas, or all"]
            #[autocomplete = "suggest::payable"]
            party: List,
            #[description = $amount] amount: SignedAmount,
            #[description = "Why, for the history"] reason: Option<Reason>,
        ) -> Result<()> {
            let call = context.data();
            paid(call, awards::award(call.change().await?, Asset::$asset, &party, amount.0, text(reason)).await?)
        }
    };
}

award!(xp, Xp, "Give XP (GM)", "For each character. Negative to correct");
award!(gold, Gold, "Give gold (GM, Sword World)", "For each character. Negative to correct");
award!(reputation, Reputation, "Give reputation (GM, Sword World)", "For each character. Negative to correct");
award!(shards, Shards, "Give Sword Shards (GM, Sword World)", "For the party together. Negative to correct");
award!(growth, Growth, "Give growth rolls (GM, Sword World)", "Rolls for each character. Negative to correct");

/// Spend a Sword World character's gold
#[poise::command(slash_command)]
pub async fn spend(
    context: Context<'_>,
    #[description = "How much gold"] amount: Amount,
    #[description = "On what"] reason: Reason,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::acting"]
    character: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    call.post(awards::spend(call.change().await?, who(character), amount.0, reason.0).await?)
}

pub fn paid(call: &Call, payout: Payout) -> Result<()> {
    match payout {
        Payout::Paid(recorded) => call.post(recorded),
        Payout::Repeat { first, offer } => call.answer(views::post::repeat(&first, offer)),
    }
}
