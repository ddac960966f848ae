//! Reading the record and the rules, and `/undo`.

use crate::actions::character::pending as owed;
use crate::actions::history::{reports, undo as undoing};
use crate::actions::{Result, Who};
use crate::discord::call::Context;
use crate::discord::options::{Name, Number, Pick, text, who};
use crate::discord::reply::Audience;
use crate::discord::{presses, suggest, views};
use crate::record::EntryNo;

/// Show a character's sheet
#[poise::command(slash_command)]
pub async fn sheet(
    context: Context<'_>,
    #[description = "Whose, if not your usual character's"]
    #[autocomplete = "suggest::anyone"]
    character: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    let sheet = reports::sheet(&mut call.read_publicly().await?, who(character)).await?;
    call.answer(views::sheet::sheet(&sheet, 0))
}

/// List the campaign's characters
#[poise::command(slash_command)]
pub async fn party(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let roster = reports::roster(&mut call.read_publicly().await?, 0).await?;
    call.answer(views::roster::roster(&roster))
}

/// The steps that are still owed, each with its button
#[poise::command(slash_command)]
pub async fn pending(
    context: Context<'_>,
    #[description = "Only this character's"]
    #[autocomplete = "suggest::own"]
    character: Option<Pick>,
) -> Result<()> {
    let (call, mut access) = (context.data(), context.data().read().await?);
    let pending = match character {
        Some(_) => owed::of(&mut access, who(character)).await?,
        None => owed::all(&mut access, 0).await?,
    };
    call.answer(views::pending::pending(&pending))
}

/// The record of every change, newest first
#[poise::command(slash_command)]
pub async fn history(
    context: Context<'_>,
    #[description = "Only this character's"]
    #[autocomplete = "suggest::anyone"]
    character: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    let history = reports::history(&mut call.read_publicly().await?, text(character).map(Who::Typed), None).await?;
    call.answer(views::history::history(&history))
}

/// Draw XP over time
#[poise::command(slash_command)]
pub async fn chart(
    context: Context<'_>,
    #[description = "Only this character's"]
    #[autocomplete = "suggest::anyone"]
    character: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    call.expect(Audience::Public);
    call.answer(views::roster::chart(
        reports::chart(call.read_snapshot(None).await?, text(character).map(Who::Typed), 0).await?,
    ))
}

/// Reverse an entry of any age. Later entries keep their effect (GM)
#[poise::command(slash_command)]
pub async fn undo(
    context: Context<'_>,
    #[description = "Its number in /history. Leave it out for your own latest action"]
    #[autocomplete = "suggest::entry"]
    entry: Option<Number>,
) -> Result<()> {
    let call = context.data();
    presses::undone(call, undoing::undo(call.change().await?, entry.map(|it| EntryNo(it.0)), None).await?)
}

/// The tables and rulings in force in this campaign
#[poise::command(slash_command)]
pub async fn rules(
    context: Context<'_>,
    #[description = "What about"]
    #[autocomplete = "suggest::topic"]
    topic: Option<Name>,
) -> Result<()> {
    let call = context.data();
    let campaign = call.read().await?.campaign;
    call.answer(views::rules::rules(&campaign, topic.as_deref(), 0)?)
}

/// How to start, and what to do next
#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let campaign = call.read().await.ok().map(|access| access.campaign);
    call.answer(views::help::help(campaign.as_ref()))
}
