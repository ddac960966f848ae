//! `/tally`: the lines of Rolemaster.

use rules::rolemaster::{Danger, Difficulty, FoeState, Way};
use strum::{IntoStaticStr, VariantArray};

use super::suggest;
use crate::actions::Result;
use crate::actions::games::rolemaster::lines as tally;
use crate::actions::games::rolemaster::lines::Blow;
use crate::discord::call::Context;
use crate::discord::options::{
    Amount, AmountOrZero, Choice, Count, FoeLevel, Int, List, Modifier, Name, Suggested, who,
};
use crate::limits;

/// The states in which a foe can be killed.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Alive {
    Active,
    Stunned,
}

crate::text::terms::from_a_message!(Alive = term_foe_state);

#[poise::command(slash_command)]
pub async fn foe(
    context: Context<'_>,
    name: Name,
    level: FoeLevel,
    count: Option<Int<1, { limits::FOES }>>,
) -> Result<()> {
    let call = context.data();
    call.announce(tally::foe(call.change().await?, &name, level.get(), count.unwrap_or_default().get()).await?)
}

#[poise::command(slash_command, rename = "hit-points")]
pub async fn hit_points(
    context: Context<'_>,
    amount: Amount,
    #[autocomplete = "suggest::member"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(tally::hit_points(call.change().await?, who(character), amount.0).await?)
}

#[poise::command(slash_command)]
pub async fn critical(
    context: Context<'_>,
    #[autocomplete = "suggest::foe"] foe: Suggested,
    severity: Name,
    level: Option<FoeLevel>,
    state: Option<Choice<FoeState>>,
    alone: Option<bool>,
    #[autocomplete = "suggest::member"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let state = state.map(|it| it.0).unwrap_or_default();
    call.announce(tally::critical(call.change().await?, blow(character, foe, level, state, alone), &severity).await?)
}

#[poise::command(slash_command, rename = "critical-taken")]
pub async fn critical_taken(
    context: Context<'_>,
    severity: Name,
    #[autocomplete = "suggest::member"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(tally::critical_taken(call.change().await?, who(character), &severity).await?)
}

#[poise::command(slash_command)]
pub async fn kill(
    context: Context<'_>,
    #[autocomplete = "suggest::living_foe"] foe: Suggested,
    level: Option<FoeLevel>,
    state: Option<Choice<Alive>>,
    alone: Option<bool>,
    #[autocomplete = "suggest::member"] character: Option<Suggested>,
) -> Result<()> {
    let state = if matches!(state, Some(Choice(Alive::Stunned))) { FoeState::Stunned } else { FoeState::Active };
    let call = context.data();
    call.announce(tally::kill(call.change().await?, blow(character, foe, level, state, alone)).await?)
}

#[poise::command(slash_command)]
pub async fn spell(
    context: Context<'_>,
    level: Count,
    count: Option<Count>,
    #[autocomplete = "suggest::member"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(
        tally::spell(call.change().await?, who(character), level.get(), count.unwrap_or_default().get()).await?,
    )
}

#[poise::command(slash_command)]
pub async fn maneuver(
    context: Context<'_>,
    #[autocomplete = "suggest::member"] character: Suggested,
    difficulty: Choice<Difficulty>,
    result: Option<Modifier>,
    skill: Option<Modifier>,
) -> Result<()> {
    let call = context.data();
    let outcome = (result.map(Modifier::get), skill.map(Modifier::get));
    call.announce(tally::maneuver(call.change().await?, who(character), difficulty.0, outcome, &mut call.dice()).await?)
}

#[poise::command(slash_command)]
pub async fn travel(
    context: Context<'_>,
    miles: Amount,
    #[autocomplete = "suggest::members"] party: Option<List>,
    by: Option<Choice<Way>>,
    danger: Option<Choice<Danger>>,
) -> Result<()> {
    let call = context.data();
    let by = by.map(|it| it.0).unwrap_or_default();
    let danger = danger.map(|it| it.0).unwrap_or_default();
    call.announce(tally::travel(call.change().await?, party.as_deref(), miles.0, by, danger).await?)
}

#[poise::command(slash_command)]
pub async fn money(
    context: Context<'_>,
    #[autocomplete = "suggest::members"] party: Option<List>,
    gold: Option<AmountOrZero>,
    ducats: Option<AmountOrZero>,
) -> Result<()> {
    let call = context.data();
    let gold = gold.unwrap_or_default().get();
    let ducats = ducats.unwrap_or_default().get();
    call.announce(tally::money(call.change().await?, party.as_deref(), gold, ducats).await?)
}

#[poise::command(slash_command)]
pub async fn idea(
    context: Context<'_>,
    #[autocomplete = "suggest::member"] character: Suggested,
    #[autocomplete = "suggest::supporters"] supporters: Option<List>,
) -> Result<()> {
    let call = context.data();
    call.announce(tally::idea(call.change().await?, who(character), supporters.as_deref()).await?)
}

fn blow(
    character: Option<Suggested>,
    foe: Suggested,
    level: Option<FoeLevel>,
    state: FoeState,
    alone: Option<bool>,
) -> Blow {
    Blow { who: who(character), foe: foe.0, level: level.map(FoeLevel::get), state, alone: alone.unwrap_or(false) }
}
