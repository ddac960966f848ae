//! `/tally`: the lines of Sword World, and those that every system has.

use super::rolemaster_tally::{critical, critical_taken, foe, hit_points, idea, kill, maneuver, money, spell, travel};
use crate::actions::Result;
use crate::actions::session::tally as any_tally;
use crate::actions::sword_world::lines;
use crate::discord::call::Context;
use crate::discord::options::{Amount, AmountOrZero, Count, List, Name, Number, Pick, Reason, text, who};
use crate::discord::{suggest, views};
use crate::record::EntryNo;

/// Note things during play. The session's end pays them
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

/// What the session would pay so far, line by line
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Which session, if not this channel's"]
    #[autocomplete = "suggest::session"]
    session: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    let standing = any_tally::show(&mut call.read_publicly().await?, session.as_deref()).await?;
    call.answer(views::tally::so_far(&standing, 0))
}

/// Strike a line from the tally (GM, or whoever noted it)
#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    #[description = "The line's number"]
    #[autocomplete = "suggest::line"]
    line: Number,
) -> Result<()> {
    let call = context.data();
    call.post(any_tally::remove(call.change().await?, EntryNo(line.0)).await?)
}

/// Sword World: an automatic failure (double ones)
#[poise::command(slash_command)]
async fn fumble(
    context: Context<'_>,
    #[description = "Who rolled it, if not your usual character"]
    #[autocomplete = "suggest::member"]
    character: Option<Pick>,
    #[description = "How many, if more than one"] count: Option<Count>,
) -> Result<()> {
    let call = context.data();
    call.post(lines::fumble(call.change().await?, who(character), count.unwrap_or_default().get()).await?)
}

/// Sword World: a monster that the party defeated (GM)
#[poise::command(slash_command)]
async fn monster(
    context: Context<'_>,
    #[description = "The monster's level"] level: Count,
    #[description = "Its sections, if more than one"] sections: Option<Count>,
    #[description = "How many of them, if more than one"] count: Option<Count>,
    #[description = "What it is called"] name: Option<Name>,
) -> Result<()> {
    let (call, [sections, count]) = (context.data(), [sections, count].map(|it| it.unwrap_or_default().get()));
    call.post(lines::monster(call.change().await?, level.get(), sections, count, text(name)).await?)
}

/// Sword World: treasure and Sword Shards that the party found (GM)
#[poise::command(slash_command)]
async fn loot(
    context: Context<'_>,
    #[description = "Its value in gold, to be shared"] value: Option<AmountOrZero>,
    #[description = "Sword Shards, held jointly"] shards: Option<AmountOrZero>,
    #[description = "What it is"] name: Option<Name>,
) -> Result<()> {
    let (call, value, shards) = (context.data(), value.unwrap_or_default().get(), shards.unwrap_or_default().get());
    call.post(lines::loot(call.change().await?, value, shards, text(name)).await?)
}

/// XP for anything else: a riddle solved, a goal reached (GM)
#[poise::command(slash_command)]
async fn misc(
    context: Context<'_>,
    #[description = "XP for each character"] amount: Amount,
    #[description = "What for"] reason: Reason,
    #[description = "Who, if not the whole party"]
    #[autocomplete = "suggest::members"]
    party: Option<List>,
) -> Result<()> {
    let call = context.data();
    call.post(any_tally::misc(call.change().await?, amount.0, reason.0, party.as_deref()).await?)
}

/// XP for good role-playing (GM)
#[poise::command(slash_command)]
async fn roleplay(
    context: Context<'_>,
    #[description = "XP for each character"] amount: Amount,
    #[description = "Who, if not the whole party"]
    #[autocomplete = "suggest::members"]
    party: Option<List>,
    #[description = "What for"] reason: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    call.post(any_tally::roleplay(call.change().await?, amount.0, text(reason), party.as_deref()).await?)
}
