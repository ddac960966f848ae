//! `/item`.

use crate::actions::Result;
use crate::actions::items::trading::{self, Order};
use crate::actions::items::{holding, loot, typed_name};
use crate::actions::money::spending::TypedAmount;
use crate::discord::call::{Context, group};
use crate::discord::options::{Amount, Money, Name, Reason, Suggested, text, who};
use crate::discord::{suggest, views};

#[poise::command(slash_command, subcommands("buy", "sell", "use_up", "give", "take", "find"))]
pub async fn item(_: Context<'_>) -> Result<()> {
    group()
}

#[poise::command(slash_command)]
async fn buy(
    context: Context<'_>,
    #[autocomplete = "suggest::item"] item: Suggested,
    price: Money,
    count: Option<Amount>,
    #[autocomplete = "suggest::to_spend"] currency: Option<Name>,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(trading::buy(call.change().await?, who(character), order(&item, price, count, currency)).await?)
}

#[poise::command(slash_command)]
async fn sell(
    context: Context<'_>,
    #[autocomplete = "suggest::item"] item: Suggested,
    price: Money,
    count: Option<Amount>,
    #[autocomplete = "suggest::to_request"] currency: Option<Name>,
    #[autocomplete = "suggest::acting"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(trading::sell(call.change().await?, who(character), order(&item, price, count, currency)).await?)
}

#[poise::command(slash_command, rename = "use")]
async fn use_up(
    context: Context<'_>,
    #[autocomplete = "suggest::item"] item: Suggested,
    count: Option<Amount>,
    reason: Option<Reason>,
    #[autocomplete = "suggest::acting"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let count = count.unwrap_or_default().get();
    call.announce(holding::use_up(call.change().await?, who(character), &item, count, text(reason)).await?)
}

#[poise::command(slash_command)]
async fn give(
    context: Context<'_>,
    #[autocomplete = "suggest::receiver"] to: Suggested,
    #[autocomplete = "suggest::item"] item: Suggested,
    count: Option<Amount>,
    #[autocomplete = "suggest::giver"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let count = count.unwrap_or_default().get();
    call.announce(holding::give(call.change().await?, who(character), who(to), &item, count).await?)
}

#[poise::command(slash_command)]
async fn take(
    context: Context<'_>,
    #[autocomplete = "suggest::loot"] item: Suggested,
    #[autocomplete = "suggest::acting"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(loot::take_named(call.change().await?, who(character), &item).await?)
}

#[poise::command(slash_command)]
async fn find(context: Context<'_>, #[autocomplete = "suggest::item"] item: Suggested) -> Result<()> {
    let call = context.data();
    let found = holding::find(&mut call.read().await?, &typed_name(&item)?, 0).await?;
    call.privately(|| views::items::found(&found))
}

fn order(item: &str, price: Money, count: Option<Amount>, currency: Option<Name>) -> Order<'_> {
    let price = TypedAmount { amount: price.0, currency: text(currency) };
    Order { item, count: count.unwrap_or_default().get(), price }
}
