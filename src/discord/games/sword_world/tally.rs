//! `/tally`: the lines of Sword World.

use crate::actions::Result;
use crate::actions::games::sword_world::{failures, lines};
use crate::discord::call::Context;
use crate::discord::options::{AmountOrZero, Count, Name, Suggested, text, who};
use crate::discord::suggest;

#[poise::command(slash_command)]
pub async fn fumble(
    context: Context<'_>,
    #[autocomplete = "suggest::acting"] character: Option<Suggested>,
    count: Option<Count>,
) -> Result<()> {
    let call = context.data();
    call.announce(failures::note(call.change().await?, who(character), count.unwrap_or_default().get()).await?)
}

#[poise::command(slash_command)]
pub async fn monster(
    context: Context<'_>,
    level: Count,
    sections: Option<Count>,
    count: Option<Count>,
    name: Option<Name>,
) -> Result<()> {
    let call = context.data();
    let sections = sections.unwrap_or_default().get();
    let count = count.unwrap_or_default().get();
    call.announce(lines::monster(call.change().await?, level.get(), sections, count, text(name)).await?)
}

#[poise::command(slash_command)]
pub async fn loot(
    context: Context<'_>,
    value: Option<AmountOrZero>,
    shards: Option<AmountOrZero>,
    name: Option<Name>,
    #[rename = "abyss-shards"] abyss_shards: Option<AmountOrZero>,
) -> Result<()> {
    let call = context.data();
    let value = value.unwrap_or_default().get();
    let shards = shards.unwrap_or_default().get();
    let abyss_shards = abyss_shards.unwrap_or_default().get();
    call.announce(lines::loot(call.change().await?, value, shards, abyss_shards, text(name)).await?)
}
