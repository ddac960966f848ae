//! `/tally`: the lines of Rolemaster.

use rules::rolemaster::{Danger, Difficulty, FoeState, Way};
use strum::{IntoStaticStr, VariantArray};

use crate::actions::Result;
use crate::actions::rolemaster::lines as tally;
use crate::actions::rolemaster::lines::Blow;
use crate::discord::call::Context;
use crate::discord::options::{
    Amount, AmountOrZero, Choice, Count, FoeLevel, Int, List, Modifier, Name, Pick, Text, who,
};
use crate::discord::suggest;
use crate::limits;

type FoeName = Text<{ limits::FOE_NAME }>;

/// The states in which a foe can be killed.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Alive {
    Active,
    Stunned,
}

/// Rolemaster: name foes and their level, for the players' blows (GM)
#[poise::command(slash_command)]
pub async fn foe(
    context: Context<'_>,
    #[description = "What it is called"] name: Name,
    #[description = "Its level"] level: FoeLevel,
    #[description = "How many. 3 makes Orc 1 to Orc 3"] count: Option<Int<1, { limits::FOES }>>,
) -> Result<()> {
    let call = context.data();
    call.post(tally::foe(call.change().await?, &name, level.get(), count.unwrap_or_default().get()).await?)
}

/// Rolemaster: hit points lost in a fight
#[poise::command(slash_command, rename = "hit-points")]
pub async fn hit_points(
    context: Context<'_>,
    #[description = "How many"] amount: Amount,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::member"]
    character: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    call.post(tally::hit_points(call.change().await?, who(character), amount.0).await?)
}

/// Rolemaster: a critical dealt to a foe
#[poise::command(slash_command)]
pub async fn critical(
    context: Context<'_>,
    #[description = "Whom it struck"]
    #[autocomplete = "suggest::foe"]
    foe: FoeName,
    #[description = "A letter from A to E, or the roll"] severity: Name,
    #[description = "The foe's level, the first time that it is named"] level: Option<FoeLevel>,
    #[description = "How the foe was before the blow, if not active"] state: Option<Choice<FoeState>>,
    #[description = "Was the character fighting alone?"] alone: Option<bool>,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::member"]
    character: Option<Pick>,
) -> Result<()> {
    let (call, state) = (context.data(), state.map(|it| it.0).unwrap_or_default());
    call.post(tally::critical(call.change().await?, blow(character, foe, level, state, alone), &severity).await?)
}

/// Rolemaster: a critical suffered
#[poise::command(slash_command, rename = "critical-taken")]
pub async fn critical_taken(
    context: Context<'_>,
    #[description = "A letter from A to E, or the roll"] severity: Name,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::member"]
    character: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    call.post(tally::critical_taken(call.change().await?, who(character), &severity).await?)
}

/// Rolemaster: a foe killed or knocked out in a fight
#[poise::command(slash_command)]
pub async fn kill(
    context: Context<'_>,
    #[description = "Who fell"]
    #[autocomplete = "suggest::living_foe"]
    foe: FoeName,
    #[description = "The foe's level, the first time that it is named"] level: Option<FoeLevel>,
    #[description = "How the foe was before the blow, if not active"] state: Option<Choice<Alive>>,
    #[description = "Was the character fighting alone?"] alone: Option<bool>,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::member"]
    character: Option<Pick>,
) -> Result<()> {
    let state = if matches!(state, Some(Choice(Alive::Stunned))) { FoeState::Stunned } else { FoeState::Active };
    let call = context.data();
    call.post(tally::kill(call.change().await?, blow(character, foe, level, state, alone)).await?)
}

/// Rolemaster: a spell that had an effect, or helped the group
#[poise::command(slash_command)]
pub async fn spell(
    context: Context<'_>,
    #[description = "The spell's level"] level: Count,
    #[description = "How many castings, if more than one"] count: Option<Count>,
    #[description = "Who, if not your usual character"]
    #[autocomplete = "suggest::member"]
    character: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    call.post(tally::spell(call.change().await?, who(character), level.get(), count.unwrap_or_default().get()).await?)
}

/// Rolemaster: a unique or inspired move, paid on a result of 100 or more (GM)
#[poise::command(slash_command)]
pub async fn maneuver(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::member"]
    character: Pick,
    #[description = "How hard it was"] difficulty: Choice<Difficulty>,
    #[description = "The final result, with every bonus in it"] result: Option<Modifier>,
    #[description = "Or the skill bonus, to have it rolled here"] skill: Option<Modifier>,
) -> Result<()> {
    let (call, outcome) = (context.data(), (result.map(Modifier::get), skill.map(Modifier::get)));
    call.post(tally::maneuver(call.change().await?, who(character), difficulty.0, outcome, &mut call.dice()).await?)
}

/// Rolemaster: a journey through unfamiliar country, awake and taking it in (GM)
#[poise::command(slash_command)]
pub async fn travel(
    context: Context<'_>,
    #[description = "How far"] miles: Amount,
    #[description = "Who, if not the whole party"]
    #[autocomplete = "suggest::members"]
    party: Option<List>,
    #[description = "How, if not by land"] by: Option<Choice<Way>>,
    #[description = "How dangerous, if not normal"] danger: Option<Choice<Danger>>,
) -> Result<()> {
    let (call, by, danger) =
        (context.data(), by.map(|it| it.0).unwrap_or_default(), danger.map(|it| it.0).unwrap_or_default());
    call.post(tally::travel(call.change().await?, party.as_deref(), miles.0, by, danger).await?)
}

/// Rolemaster: money gained, at 1 XP a gold piece for each character named (GM)
#[poise::command(slash_command)]
pub async fn money(
    context: Context<'_>,
    #[description = "Who, if not the whole party"]
    #[autocomplete = "suggest::members"]
    party: Option<List>,
    #[description = "Gold pieces"] gold: Option<AmountOrZero>,
    #[description = "Silver ducats, 8 to the gold piece"] ducats: Option<AmountOrZero>,
) -> Result<()> {
    let (call, [gold, ducats]) = (context.data(), [gold, ducats].map(|it| it.unwrap_or_default().get()));
    call.post(tally::money(call.change().await?, party.as_deref(), gold, ducats).await?)
}

/// Rolemaster: an idea that led to the goal. It shares in the idea pool (GM)
#[poise::command(slash_command)]
pub async fn idea(
    context: Context<'_>,
    #[description = "Whose idea it was"]
    #[autocomplete = "suggest::member"]
    character: Pick,
    #[description = "Who backed it, and how much, like Ann:2, Bob:1. Else the rest, equally"]
    #[autocomplete = "suggest::supporters"]
    supporters: Option<List>,
) -> Result<()> {
    let call = context.data();
    call.post(tally::idea(call.change().await?, who(character), supporters.as_deref()).await?)
}

fn blow(character: Option<Pick>, foe: FoeName, level: Option<FoeLevel>, state: FoeState, alone: Option<bool>) -> Blow {
    Blow { who: who(character), foe: foe.0, level: level.map(FoeLevel::get), state, alone: alone.unwrap_or(false) }
}
