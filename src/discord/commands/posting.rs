//! `/posting`, `/waiting`, `/away`, and `Award XP` in a message's Apps menu.

use serenity::all::{Message, PartialChannel, Role};

use crate::actions::posting::naming::{self, Answer};
use crate::actions::posting::{bonuses, overview, paying, rates, rewarding, turns};
use crate::actions::{CampaignAccess, Result};
use crate::discord::api::rest::Patience;
use crate::discord::call::{Call, Context, group};
use crate::discord::inbox::{self, history};
use crate::discord::options::{AmountOrZero, Choice, Int, Suggested, Text, who};
use crate::discord::reply::Audience;
use crate::discord::{suggest, views};
use crate::limits;
use crate::record::{ChannelId, Earn, MessageId, Rate, RoleId};
use crate::refusal::Refusal;

crate::text::terms::from_a_message!(Earn = term_earn);

#[poise::command(slash_command, subcommands("set", "clear", "bonus", "show", "pay", "name", "earn"))]
pub async fn posting(_: Context<'_>) -> Result<()> {
    group()
}

#[poise::command(slash_command)]
async fn set(
    context: Context<'_>,
    channel: PartialChannel,
    xp: AmountOrZero,
    #[rename = "per-100-words"] per_100_words: Option<AmountOrZero>,
) -> Result<()> {
    let call = context.data();
    let rate = Rate { xp: xp.0, per_100_words: per_100_words.unwrap_or_default().0 };
    let guild = call.caller()?.guild;
    let place = ChannelId(channel.id.into());
    call.expect(Audience::Public);
    // Only someone who may set a rate can have the bot look a channel up. Anyone else is refused below.
    if call.read().await?.is_manager() {
        inbox::look_up_lineage(&call.app, guild, place, Patience::INTERACTION)
            .await
            .map_err(|it| it.into_failure(guild))?;
    }
    let lineage = call.app.inbox.lineage(guild, place, channel.parent_id.map(|id| ChannelId(id.into())));
    call.announce(rates::set(call.change().await?, &lineage, rate, call.post_access()?).await?)?;
    if rate.pays() { warn_if_hidden(context, place) } else { Ok(()) }
}

#[poise::command(slash_command)]
async fn clear(context: Context<'_>, channel: PartialChannel) -> Result<()> {
    let call = context.data();
    call.announce(rates::clear(call.change().await?, ChannelId(channel.id.into())).await?)
}

#[poise::command(slash_command)]
async fn bonus(context: Context<'_>, role: Role, percent: Option<Int<0, { limits::BONUS }>>) -> Result<()> {
    let call = context.data();
    call.announce(bonuses::set(call.change().await?, RoleId(role.id.into()), percent.map(Int::get)).await?)
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let overview = overview::overview(&mut read_here(call).await?, &call.lineage()?, call.post_access()?).await?;
    call.privately(|| views::posting::overview::overview(&overview, 0))?;
    warn_if_hidden(context, call.caller()?.channel)
}

#[poise::command(slash_command)]
async fn pay(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let (campaign, is_gm) = {
        let access = call.read_publicly().await?;
        (access.campaign.id, access.is_gm())
    };
    let guild = call.caller()?.guild;
    // Only a GM can have the bot read channels. Anyone else is refused below.
    if is_gm {
        history::recheck(&call.app, guild, |it| it.campaign == campaign).await.map_err(|it| it.into_failure(guild))?;
    }
    call.announce(paying::pay_now(call.change().await?).await?)
}

#[poise::command(slash_command)]
async fn name(
    context: Context<'_>,
    #[autocomplete = "suggest::persona"] name: Text<{ limits::PERSONA_NAME }>,
    #[autocomplete = "suggest::own_in_play"] character: Option<Suggested>,
    forget: Option<bool>,
) -> Result<()> {
    let call = context.data();
    let answer = match (character, forget.unwrap_or(false)) {
        (Some(_), true) => return Err(Refusal::ForgetAndName.into()),
        (Some(character), false) => Answer::Character(who(character)),
        (None, true) => Answer::Forget,
        (None, false) => Answer::Npc,
    };
    call.announce(naming::answer(change_here(call).await?, &name, answer).await?)
}

#[poise::command(slash_command)]
async fn earn(context: Context<'_>, to: Choice<Earn>) -> Result<()> {
    let call = context.data();
    call.announce(naming::earn(change_here(call).await?, to.0).await?)
}

#[poise::command(slash_command)]
pub async fn waiting(
    context: Context<'_>,
    #[autocomplete = "suggest::session"] session: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let mut access = call.read_publicly().await?;
    let turn = turns::waiting(&mut access, session.as_deref(), call.post_access()?).await?;
    call.publicly(|| views::posting::turns::waiting(&turn, &access.caller, 0).of(access.campaign.id))?;
    if let Some(channel) = turn.session.channel {
        warn_if_hidden(context, channel)?;
    }
    Ok(())
}

#[poise::command(slash_command)]
pub async fn away(context: Context<'_>, days: Int<0, { limits::AWAY_DAYS }>) -> Result<()> {
    let call = context.data();
    call.announce(turns::away(call.change().await?, days.0).await?)
}

#[poise::command(context_menu_command = "Award XP")]
pub async fn reward_post(context: Context<'_>, message: Message) -> Result<()> {
    let call = context.data();
    let post = MessageId(message.id.into());
    let mut access = read_here(call).await?;
    let character =
        rewarding::character_of(&mut access, post, inbox::author_of(&(&message).into()), &call.lineage()?).await?;
    call.privately(|| views::posting::award_form(&character, post, access.campaign.id, access.caller.channel))
}

/// Opens this channel's campaign, or failing that the one that its posts pay, to read it.
async fn read_here(call: &Call) -> Result<CampaignAccess> {
    let paid = rates::campaign_paid_by(call.read_server().await?, &call.lineage()?).await?;
    call.read_in(paid).await
}

/// Opens the same campaign as [`read_here`], to change it.
async fn change_here(call: &Call) -> Result<CampaignAccess> {
    call.expect(Audience::Public);
    let paid = rates::campaign_paid_by(call.read_server().await?, &call.lineage()?).await?;
    call.change_in(paid).await
}

/// Adds to the answer that the bot cannot view a place, or some of its channels, and so hears no post there.
pub(super) fn warn_if_hidden(context: Context<'_>, place: ChannelId) -> Result<()> {
    let call = context.data();
    let caller = call.caller()?;
    let may_view_here = context.interaction.app_permissions.is_none_or(|it| it.view_channel() || it.administrator());
    let hidden = if !call.app.inbox.is_on() {
        Vec::new()
    } else if place == caller.channel && !may_view_here {
        vec![place]
    } else {
        call.app.inbox.hidden_in(caller.guild, place)
    };
    call.add_lines(|| views::posting::cannot_view(&hidden).into_iter().collect())
}
