//! `/tally`: the lines that every system has. Each game adds its own.

use crate::actions::Result;
use crate::actions::session::{striking, tally as any_tally};
use crate::discord::call::{Context, group};
use crate::discord::options::{Amount, List, Number, Reason, Suggested, text};
use crate::discord::{suggest, views};
use crate::record::CommonKind;

#[poise::command(slash_command, subcommands("show", "remove", "misc", "roleplay"))]
pub async fn tally(_: Context<'_>) -> Result<()> {
    group()
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>, #[autocomplete = "suggest::session"] session: Option<Suggested>) -> Result<()> {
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
