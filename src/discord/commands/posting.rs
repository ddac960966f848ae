//! `/posting`, `/waiting`, `/away`, and `Award XP` in a message's Apps menu.

use serenity::all::{Message, PartialChannel};

use crate::actions::posting::{overview, paying, rates, rewarding, turns};
use crate::actions::{CampaignAccess, Result};
use crate::discord::call::{Call, Context};
use crate::discord::inbox::history::{self, Unread};
use crate::discord::options::{AmountOrZero, Int, Pick};
use crate::discord::{inbox, suggest, views};
use crate::limits;
use crate::record::{ChannelId, MessageId, Rate};
use crate::refusal::Refusal;

#[poise::command(slash_command, subcommands("set", "clear", "show", "pay"))]
pub async fn posting(_: Context<'_>) -> Result<()> {
    super::group()
}

#[poise::command(slash_command)]
async fn set(
    context: Context<'_>,
    channel: PartialChannel,
    xp: AmountOrZero,
    #[rename = "per-100-words"] per_100_words: Option<AmountOrZero>,
) -> Result<()> {
    let (call, rate) = (context.data(), Rate { xp: xp.0, per_100_words: per_100_words.unwrap_or_default().0 });
    let (guild, parent) = (call.caller()?.guild, channel.parent_id.map(|id| ChannelId(id.into())));
    let lineage = call.app.inbox.lineage(guild, ChannelId(channel.id.into()), parent);
    call.post(rates::set(call.change().await?, &lineage, rate, call.reading()?).await?)
}

#[poise::command(slash_command)]
async fn clear(context: Context<'_>, channel: PartialChannel) -> Result<()> {
    let call = context.data();
    call.post(rates::clear(call.change().await?, ChannelId(channel.id.into())).await?)
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let overview = overview::overview(&mut read_here(call).await?, &call.lineage()?, call.reading()?).await?;
    let is_hidden = context.interaction.app_permissions.is_some_and(|it| !it.view_channel() && !it.administrator());
    call.privately(|| {
        views::posting::overview::overview(&overview, 0).lines(is_hidden.then(views::posting::cannot_view))
    })
}

#[poise::command(slash_command)]
async fn pay(context: Context<'_>) -> Result<()> {
    let call = context.data();
    // Only a GM can have the bot read channels. Anyone else is refused below.
    let is_gm = call.read_publicly().await?.is_gm();
    if is_gm {
        history::recheck(&call.app, call.caller()?.guild).await.map_err(|unread| match unread {
            Unread::Discord(_) => Refusal::DiscordUnavailable.into(),
            Unread::Own(failure) => failure,
        })?;
    }
    call.post(paying::pay_now(call.change().await?).await?)
}

#[poise::command(slash_command)]
pub async fn waiting(context: Context<'_>, #[autocomplete = "suggest::session"] session: Option<Pick>) -> Result<()> {
    let call = context.data();
    let mut access = call.read_publicly().await?;
    let turn = turns::waiting(&mut access, session.as_deref(), call.reading()?).await?;
    call.publicly(|| views::posting::turns::waiting(&turn, &access.caller, 0).of(access.campaign.id))
}

#[poise::command(slash_command)]
pub async fn away(context: Context<'_>, days: Int<0, { limits::AWAY_DAYS }>) -> Result<()> {
    let call = context.data();
    call.post(turns::away(call.change().await?, days.0).await?)
}

#[poise::command(context_menu_command = "Award XP")]
pub async fn reward_post(context: Context<'_>, message: Message) -> Result<()> {
    let (call, post) = (context.data(), MessageId(message.id.into()));
    let mut access = read_here(call).await?;
    let character = rewarding::character_of(&mut access, post, inbox::author_of(&message), &call.lineage()?).await?;
    call.privately(|| views::posting::award_form(&character, post, access.campaign.id, access.caller.channel))
}

/// This channel's campaign, or failing that the one that its posts pay.
async fn read_here(call: &Call) -> Result<CampaignAccess> {
    let paid = rates::campaign_paid_by(call.read_server().await?, &call.lineage()?).await?;
    call.read_in(paid).await
}
