//! `/character`.

use serenity::all::User;

use crate::actions::Result;
use crate::actions::character::life;
use crate::actions::files::updates;
use crate::actions::history::erasure;
use crate::actions::sword_world::corrections::{self, Field};
use crate::actions::sword_world::creation::{self, Rolling, Wanted};
use crate::discord::call::Context;
use crate::discord::inbox::history::recheck;
use crate::discord::options::{
    Address, AmountOrZero, Choice, Count, List, MoneyOrZero, Name, Pick, Reason, Score, text, user_id, who,
};
use crate::discord::outcomes::{answered, ruled};
use crate::discord::{suggest, views};
use crate::record::{Arrival, Balance, Status};

crate::text::terms::from_a_message!(Field = term_field);

#[poise::command(
    slash_command,
    subcommands(
        "create", "roll", "rename", "favour", "link", "transfer", "status", "edit", "approve", "decline", "delete"
    )
)]
pub async fn character(_: Context<'_>) -> Result<()> {
    super::group()
}

#[expect(clippy::too_many_arguments, reason = "one for each option")]
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    name: Name,
    #[autocomplete = "suggest::race"] race: Option<Name>,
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
    player: Option<User>,
) -> Result<()> {
    let gold = gold.map(|it| (Balance::Gold, it.0));
    let reputation = reputation.map(|it| (Balance::Reputation, it.0.into()));
    let arrival = Arrival {
        name: name.0,
        player: player.map(user_id),

        level: level.map(Count::get),
        race: text(race),
        scores: [dexterity, agility, strength, vitality, intelligence, spirit].map(|score| score.map(Score::get)),
        classes: text(classes),
        feats: text(feats),
        xp: xp.map(AmountOrZero::get),
        amounts: gold.into_iter().chain(reputation).collect(),
        ..Arrival::default()
    };
    let call = context.data();
    call.announce(life::create(call.change().await?, arrival).await?)
}

#[poise::command(slash_command)]
async fn roll(
    context: Context<'_>,
    name: Name,
    #[autocomplete = "suggest::rolled_race"] race: Name,
    #[autocomplete = "suggest::background"] background: Option<Pick>,
    #[autocomplete = "suggest::starting_class"] class: Option<Pick>,
) -> Result<()> {
    let (call, wanted) = (
        context.data(),
        Wanted { name: &name, race: &race, background: background.as_deref(), class: class.as_deref() },
    );
    match creation::roll(call.change().await?, wanted, &mut call.dice()).await? {
        Rolling::Recorded(recorded) => call.announce(recorded),
        Rolling::Waiting { campaign, roll, name, rolled, not_given } => {
            call.privately(|| views::sword_world::creation::waiting(roll, &name, &rolled, not_given).of(campaign.id))
        }
    }
}

#[poise::command(slash_command)]
async fn link(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Pick,
    sheet: Option<Address>,
    portrait: Option<Address>,
) -> Result<()> {
    let call = context.data();
    call.announce(life::link(call.change().await?, who(character), sheet.as_deref(), portrait.as_deref()).await?)
}

#[poise::command(slash_command)]
async fn rename(context: Context<'_>, #[autocomplete = "suggest::own"] character: Pick, name: Name) -> Result<()> {
    let call = context.data();
    call.announce(life::rename(call.change().await?, who(character), &name).await?)
}

#[poise::command(slash_command, rename = "use")]
async fn favour(context: Context<'_>, #[autocomplete = "suggest::acting"] character: Pick) -> Result<()> {
    let call = context.data();
    call.announce(life::favour(call.change().await?, who(character)).await?)
}

#[poise::command(slash_command)]
async fn transfer(context: Context<'_>, #[autocomplete = "suggest::own"] character: Pick, player: User) -> Result<()> {
    let call = context.data();
    call.announce(life::transfer(call.change().await?, who(character), user_id(player)).await?)
}

#[poise::command(slash_command)]
async fn status(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Pick,
    status: Choice<Status>,
) -> Result<()> {
    let call = context.data();
    let who = who(character);
    if status.0 == Status::Retired {
        // Retiring pays for their posts, some of which may have been deleted while the bot was down.
        let mut access = call.read_publicly().await?;
        let (guild, player) = (access.caller.guild, access.find_own(&who).await?.player);
        drop(access);
        recheck(&call.app, guild, |it| Some(it.author) == player).await.map_err(|it| it.into_failure(guild))?;
    }
    call.announce(life::set_status(call.change().await?, who, status.0).await?)
}

#[poise::command(slash_command)]
async fn edit(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Pick,
    field: Choice<Field>,
    value: List,
    reason: Reason,
) -> Result<()> {
    let (call, access) = (context.data(), context.data().change().await?);
    ruled(call, access.campaign.id, corrections::edit(access, who(character), field.0, &value, reason.0).await?)
}

#[poise::command(slash_command)]
async fn approve(context: Context<'_>, #[autocomplete = "suggest::waiting"] character: Pick) -> Result<()> {
    let call = context.data();
    answered(call, updates::answer(call.change().await?, who(character), true).await?)
}

#[poise::command(slash_command)]
async fn decline(context: Context<'_>, #[autocomplete = "suggest::waiting"] character: Pick) -> Result<()> {
    let call = context.data();
    answered(call, updates::answer(call.change().await?, who(character), false).await?)
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>, #[autocomplete = "suggest::own"] character: Pick) -> Result<()> {
    let (call, mut access) = (context.data(), context.data().read().await?);
    let character = erasure::deletable(&mut access, who(character)).await?;
    call.privately(|| views::character::sheet::confirm_deletion(&character).of(access.campaign.id))
}
