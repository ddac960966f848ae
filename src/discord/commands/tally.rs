//! `/tally`: the lines of Sword World, and those that every system has.

use super::rolemaster_tally::{critical, critical_taken, foe, hit_points, idea, kill, maneuver, money, spell, travel};
use crate::actions::Result;
use crate::actions::session::striking;
use crate::actions::session::tally as any_tally;
use crate::actions::sword_world::{failures, lines};
use crate::discord::call::Context;
use crate::discord::options::{Amount, AmountOrZero, Count, List, Name, Number, Pick, Reason, text, who};
use crate::discord::{suggest, views};
use crate::record::CommonKind;

#[poise::command(
    slash_command,
    subcommands(
        "show",
        "remove",
        "fumble",
        "monster",
        "loot",
        "misc",
        "roleplay",
        "foe",
        "hit_points",
        "critical",
        "critical_taken",
        "kill",
        "spell",
        "maneuver",
        "travel",
        "money",
        "idea"
    )
)]
pub async fn tally(_: Context<'_>) -> Result<()> {
    super::group()
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, #[autocomplete = "suggest::session"] session: Option<Pick>) -> Result<()> {
    let call = context.data();
    let tally = any_tally::show(&mut call.read_publicly().await?, session.as_deref()).await?;
    call.publicly(|| views::tally::so_far(&tally, 0))
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, #[autocomplete = "suggest::line"] line: Number) -> Result<()> {
    let call = context.data();
    call.announce(striking::strike(call.change().await?, line.entry()).await?)
}

#[poise::command(slash_command)]
async fn fumble(
    context: Context<'_>,
    #[autocomplete = "suggest::acting"] character: Option<Pick>,
    count: Option<Count>,
) -> Result<()> {
    let call = context.data();
    call.announce(failures::note(call.change().await?, who(character), count.unwrap_or_default().get()).await?)
}

#[poise::command(slash_command)]
async fn monster(
    context: Context<'_>,
    level: Count,
    sections: Option<Count>,
    count: Option<Count>,
    name: Option<Name>,
) -> Result<()> {
    let (call, [sections, count]) = (context.data(), [sections, count].map(|it| it.unwrap_or_default().get()));
    call.announce(lines::monster(call.change().await?, level.get(), sections, count, text(name)).await?)
}

#[poise::command(slash_command)]
async fn loot(
    context: Context<'_>,
    value: Option<AmountOrZero>,
    shards: Option<AmountOrZero>,
    name: Option<Name>,
    #[rename = "abyss-shards"] abyss_shards: Option<AmountOrZero>,
) -> Result<()> {
    let (call, [value, shards, abyss_shards]) =
        (context.data(), [value, shards, abyss_shards].map(Option::unwrap_or_default));
    call.announce(lines::loot(call.change().await?, value.get(), shards.get(), abyss_shards.get(), text(name)).await?)
}

#[poise::command(slash_command)]
async fn misc(
    context: Context<'_>,
    amount: Amount,
    reason: Reason,
    #[autocomplete = "suggest::members"] party: Option<List>,
) -> Result<()> {
    let call = context.data();
    call.announce(
        any_tally::common(call.change().await?, CommonKind::Misc, amount.0, Some(reason.0), party.as_deref()).await?,
    )
}

#[poise::command(slash_command)]
async fn roleplay(
    context: Context<'_>,
    amount: Amount,
    #[autocomplete = "suggest::members"] party: Option<List>,
    reason: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    call.announce(
        any_tally::common(call.change().await?, CommonKind::Roleplay, amount.0, text(reason), party.as_deref()).await?,
    )
}
