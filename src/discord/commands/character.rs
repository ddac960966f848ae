//! `/character`.

use serenity::all::User;

use super::traits::correct;
use crate::actions::Result;
use crate::actions::character::life;
use crate::actions::files::updates;
use crate::actions::history::erasure;
use crate::discord::call::{Context, group};
use crate::discord::games::sword_world;
use crate::discord::inbox::history::recheck;
use crate::discord::options::{
    Address, AmountOrZero, Choice, Count, List, MoneyOrZero, Name, Score, Suggested, text, user_id, who,
};
use crate::discord::outcomes::answered;
use crate::discord::{suggest, views};
use crate::record::games::sword_world::AdventurerDetails;
use crate::record::{Arrival, Balance, Details, GivenTrait, Status};

#[poise::command(
    slash_command,
    subcommands("create", "rename", "favour", "link", "correct", "transfer", "status", "approve", "decline", "delete")
)]
pub async fn character(_: Context<'_>) -> Result<()> {
    group()
}

#[expect(clippy::too_many_arguments, reason = "one for each option")]
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    name: Name,
    #[autocomplete = "sword_world::suggest::race"] race: Option<Name>,
    dexterity: Option<Score>,
    agility: Option<Score>,
    strength: Option<Score>,
    vitality: Option<Score>,
    intelligence: Option<Score>,
    spirit: Option<Score>,
    classes: Option<List>,
    feats: Option<List>,
    xp: Option<AmountOrZero>,
    level: Option<Count>,
    gold: Option<MoneyOrZero>,
    reputation: Option<AmountOrZero>,
    traits: Option<List>,
    player: Option<User>,
) -> Result<()> {
    let call = context.data();
    let access = call.change().await?;
    let mut amounts = Vec::new();
    if let Some(gold) = gold {
        amounts.push((Balance::Gold, gold.0));
    }
    if let Some(reputation) = reputation {
        amounts.push((Balance::Reputation, reputation.0.into()));
    }
    let sword_world = AdventurerDetails {
        race: text(race),
        scores: [dexterity, agility, strength, vitality, intelligence, spirit].map(|score| score.map(Score::get)),
        classes: text(classes),
        feats: text(feats),
        ..AdventurerDetails::default()
    };
    let arrival = Arrival {
        name: name.0,
        player: player.map(user_id),
        level: level.map(Count::get),
        details: Details { sword_world },
        xp: xp.map(AmountOrZero::get),
        amounts,
        traits: GivenTrait::read_list(traits.as_deref().unwrap_or_default(), &access.campaign)?,
        ..Arrival::default()
    };
    call.announce(life::create(access, arrival).await?)
}

#[poise::command(slash_command)]
async fn link(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Suggested,
    sheet: Option<Address>,
    portrait: Option<Address>,
) -> Result<()> {
    let call = context.data();
    call.announce(life::link(call.change().await?, who(character), sheet.as_deref(), portrait.as_deref()).await?)
}

#[poise::command(slash_command)]
async fn rename(context: Context<'_>, #[autocomplete = "suggest::own"] character: Suggested, name: Name) -> Result<()> {
    let call = context.data();
    call.announce(life::rename(call.change().await?, who(character), &name).await?)
}

#[poise::command(slash_command, rename = "use")]
async fn favour(context: Context<'_>, #[autocomplete = "suggest::acting"] character: Suggested) -> Result<()> {
    let call = context.data();
    call.announce(life::favour(call.change().await?, who(character)).await?)
}

#[poise::command(slash_command)]
async fn transfer(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Suggested,
    player: User,
) -> Result<()> {
    let call = context.data();
    call.announce(life::transfer(call.change().await?, who(character), user_id(player)).await?)
}

#[poise::command(slash_command)]
async fn status(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Suggested,
    status: Choice<Status>,
) -> Result<()> {
    let call = context.data();
    let who = who(character);
    if status.0 == Status::Retired {
        // Retiring pays for their posts, some of which may have been deleted while the bot was down.
        let player = call.read_publicly().await?.find_own(&who).await?.player;
        let guild = call.caller()?.guild;
        recheck(&call.app, guild, |it| Some(it.author) == player).await.map_err(|it| it.into_failure(guild))?;
    }
    call.announce(life::set_status(call.change().await?, who, status.0).await?)
}

#[poise::command(slash_command)]
async fn approve(context: Context<'_>, #[autocomplete = "suggest::waiting"] character: Suggested) -> Result<()> {
    let call = context.data();
    answered(call, updates::answer(call.change().await?, who(character), true).await?)
}

#[poise::command(slash_command)]
async fn decline(context: Context<'_>, #[autocomplete = "suggest::waiting"] character: Suggested) -> Result<()> {
    let call = context.data();
    answered(call, updates::answer(call.change().await?, who(character), false).await?)
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, #[autocomplete = "suggest::own"] character: Suggested) -> Result<()> {
    let call = context.data();
    let mut access = call.read().await?;
    let character = erasure::deletable(&mut access, who(character)).await?;
    call.privately(|| views::character::sheet::confirm_deletion(&character).of(access.campaign.id))
}
