//! `/character`.

use serenity::all::User;

use crate::actions::Result;
use crate::actions::character::life;
use crate::actions::character::life::Field;
use crate::actions::history::erasure;
use crate::discord::call::Context;
use crate::discord::options::{AmountOrZero, Choice, List, Name, Pick, Reason, Score, text, who};
use crate::discord::{suggest, views};
use crate::record::{Arrival, Status, UserId};

/// Create and look after characters
#[poise::command(
    slash_command,
    subcommands("create", "rename", "favour", "transfer", "status", "edit", "approve", "delete")
)]
pub async fn character(_: Context<'_>) -> Result<()> {
    super::group()
}

/// Add a character as they stand today. Sword World needs the six ability scores
#[expect(clippy::too_many_arguments, reason = "one for each option")]
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    #[description = "The character's name"] name: Name,
    #[description = "Sword World: their race"]
    #[autocomplete = "suggest::race"]
    race: Option<Name>,
    #[description = "Sword World: the score, growth included"] dexterity: Option<Score>,
    #[description = "Sword World: the score, growth included"] agility: Option<Score>,
    #[description = "Sword World: the score, growth included"] strength: Option<Score>,
    #[description = "Sword World: the score, growth included"] vitality: Option<Score>,
    #[description = "Sword World: the score, growth included"] intelligence: Option<Score>,
    #[description = "Sword World: the score, growth included"] spirit: Option<Score>,
    #[description = "Sword World: like Fighter 2, Scout 1. Not charged"] classes: Option<List>,
    #[description = "Sword World: like Cover, Weapon Proficiency/Sword"] feats: Option<List>,
    #[description = "Unspent XP in Sword World (3,000 if new); elsewhere the total"] xp: Option<AmountOrZero>,
    #[description = "Sword World: gold (1,200 if new)"] gold: Option<AmountOrZero>,
    #[description = "Sword World: reputation earned so far"] reputation: Option<AmountOrZero>,
    #[description = "GM: who plays them, if not you"] player: Option<User>,
) -> Result<()> {
    let arrival = Arrival {
        name: name.0,
        player: player.map(|it| UserId(it.id.into())),
        status: None,
        race: text(race),
        scores: [dexterity, agility, strength, vitality, intelligence, spirit].map(|score| score.map(Score::get)),
        classes: text(classes),
        feats: text(feats),
        xp: xp.map(AmountOrZero::get),
        gold: gold.map(AmountOrZero::get),
        reputation: reputation.map(AmountOrZero::get),
    };
    let call = context.data();
    call.post(life::create(call.change().await?, arrival).await?)
}

/// Give a character a new name. Their history follows them
#[poise::command(slash_command)]
async fn rename(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::own"]
    character: Pick,
    #[description = "The new name"] name: Name,
) -> Result<()> {
    let call = context.data();
    call.post(life::rename(call.change().await?, who(character), &name).await?)
}

/// Choose the character that your commands are for when you name none
#[poise::command(slash_command, rename = "use")]
async fn favour(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::acting"]
    character: Pick,
) -> Result<()> {
    let call = context.data();
    call.post(life::favour(call.change().await?, who(character)).await?)
}

/// Give a character to another player (GM)
#[poise::command(slash_command)]
async fn transfer(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::own"]
    character: Pick,
    #[description = "Their new player"] player: User,
) -> Result<()> {
    let call = context.data();
    call.post(life::transfer(call.change().await?, who(character), UserId(player.id.into())).await?)
}

/// Mark a character active, dead or retired (GM; a player may retire their own)
#[poise::command(slash_command)]
async fn status(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::own"]
    character: Pick,
    #[description = "How they stand now"] status: Choice<Status>,
) -> Result<()> {
    let call = context.data();
    call.post(life::set_status(call.change().await?, who(character), status.0).await?)
}

/// Correct a Sword World sheet, on the record (GM)
#[poise::command(slash_command)]
async fn edit(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::own"]
    character: Pick,
    #[description = "What to correct"] field: Choice<Field>,
    #[description = "The whole new value. For classes or feats, the whole list, or none"] value: List,
    #[description = "Why, for the history"] reason: Reason,
) -> Result<()> {
    let call = context.data();
    call.post(life::edit(call.change().await?, who(character), field.0, &value, reason.0).await?)
}

/// Let a waiting character into play (GM)
#[poise::command(slash_command)]
async fn approve(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::waiting"]
    character: Pick,
) -> Result<()> {
    let call = context.data();
    call.post(life::approve(call.change().await?, who(character)).await?)
}

/// Erase a character for good. Asks first (GM; a player, for one of their own who was never paid)
#[poise::command(slash_command)]
async fn delete(
    context: Context<'_>,
    #[description = "Who"]
    #[autocomplete = "suggest::own"]
    character: Pick,
) -> Result<()> {
    let (call, mut access) = (context.data(), context.data().read().await?);
    let character = erasure::deletable(&mut access, who(character)).await?;
    call.answer(views::sheet::confirm_deletion(&character).of(access.campaign.id))
}
