//! `/award`, `/reward`, `/spend`, `/give`, and requests.

use crate::actions::Result;
use crate::actions::money::rewards::{self, RewardOptions};
use crate::actions::money::spending::{self, TypedAmount};
use crate::actions::money::{awards, requests};
use crate::discord::call::{Context, group};
use crate::discord::options::{
    Count, List, Money, Name, Number, Reason, SignedAmount, SignedMoney, Suggested, text, who,
};
use crate::discord::outcomes::paid;
use crate::discord::{suggest, views};
use crate::record::{Asset, Balance};

#[poise::command(
    slash_command,
    subcommands("xp", "gold", "currency", "item", "level", "reputation", "shards", "growth")
)]
pub async fn award(_: Context<'_>) -> Result<()> {
    group()
}

/// Defines a subcommand of `/award` that gives one kind of asset.
macro_rules! award {
    ($name:ident, $amount:ty, $asset:expr) => {
        #[poise::command(slash_command)]
        async fn $name(
            context: Context<'_>,
            #[autocomplete = "suggest::payable"] party: List,
            amount: $amount,
            reason: Option<Reason>,
        ) -> Result<()> {
            let call = context.data();
            paid(call, awards::award(call.change().await?, $asset, &party, amount.0.into(), text(reason)).await?)
        }
    };
}

award!(xp, SignedAmount, Asset::Xp);
award!(gold, SignedMoney, Asset::Other(Balance::Gold));
award!(reputation, SignedAmount, Asset::Other(Balance::Reputation));
award!(shards, SignedAmount, Asset::Shards);
award!(growth, SignedAmount, Asset::Growth);

#[poise::command(slash_command)]
async fn currency(
    context: Context<'_>,
    #[autocomplete = "suggest::payable"] party: List,
    amount: SignedMoney,
    #[autocomplete = "suggest::to_award"] currency: Name,
    reason: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    paid(call, awards::award_currency(call.change().await?, &currency, &party, amount.0, text(reason)).await?)
}

#[poise::command(slash_command)]
async fn item(
    context: Context<'_>,
    #[autocomplete = "suggest::payable"] party: List,
    #[autocomplete = "suggest::item"] item: Suggested,
    count: Option<SignedAmount>,
    reason: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    let count = count.map_or(1, SignedAmount::get);
    paid(call, awards::award_item(call.change().await?, &party, &item, count, text(reason)).await?)
}

#[poise::command(slash_command)]
async fn level(
    context: Context<'_>,
    #[autocomplete = "suggest::payable"] party: List,
    to: Option<Count>,
    reason: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    paid(call, awards::award_level(call.change().await?, &party, to.map(Count::get), text(reason)).await?)
}

#[poise::command(slash_command)]
pub async fn reward(
    context: Context<'_>,
    #[autocomplete = "suggest::reward"] name: Suggested,
    #[autocomplete = "suggest::payable"] party: Option<List>,
    count: Option<Money>,
    reason: Option<Reason>,
    #[rename = "gm-character"]
    #[autocomplete = "suggest::own_in_play"]
    gm_character: Option<Suggested>,
    preview: Option<bool>,
) -> Result<()> {
    let call = context.data();
    let count = count.map(|it| it.0);
    let options = RewardOptions {
        name: name.0,
        party: text(party),
        count,
        reason: text(reason),
        gm_character: text(gm_character),
    };
    if preview == Some(true) {
        let preview = rewards::preview(&mut call.read().await?, options).await?;
        return call.privately(|| views::rules::rewards::preview(&preview));
    }
    paid(call, rewards::reward(call.change().await?, options, call.dice()).await?)
}

#[poise::command(slash_command)]
pub async fn spend(
    context: Context<'_>,
    amount: Money,
    reason: Reason,
    #[autocomplete = "suggest::to_spend"] currency: Option<Name>,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(spending::spend(call.change().await?, who(character), sum(amount, currency), reason.0).await?)
}

#[poise::command(slash_command)]
pub async fn give(
    context: Context<'_>,
    #[autocomplete = "suggest::receiver"] to: Suggested,
    amount: Money,
    #[autocomplete = "suggest::to_give"] currency: Option<Name>,
    #[autocomplete = "suggest::giver"] character: Option<Suggested>,
    reason: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    let sum = sum(amount, currency);
    call.announce(spending::give(call.change().await?, who(character), who(to), sum, text(reason)).await?)
}

#[poise::command(slash_command)]
pub async fn request(
    context: Context<'_>,
    amount: Money,
    reason: Reason,
    #[autocomplete = "suggest::to_request"] currency: Option<Name>,
    #[autocomplete = "suggest::acting"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(requests::ask(call.change().await?, who(character), sum(amount, currency), reason.0).await?)
}

#[poise::command(slash_command)]
pub async fn approve(
    context: Context<'_>,
    #[autocomplete = "suggest::request"] request: Number,
    amount: Option<Money>,
) -> Result<()> {
    let call = context.data();
    call.announce(requests::approve(call.change().await?, request.entry(), amount.map(|it| it.0), call.dice()).await?)
}

#[poise::command(slash_command)]
pub async fn decline(
    context: Context<'_>,
    #[autocomplete = "suggest::request"] request: Number,
    reason: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    call.announce(requests::decline(call.change().await?, request.entry(), text(reason)).await?)
}

fn sum(amount: Money, currency: Option<Name>) -> TypedAmount {
    TypedAmount { amount: amount.0, currency: text(currency) }
}
