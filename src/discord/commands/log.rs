//! `/campaign log` and `/campaign news`.

use serenity::all::{ChannelType, PartialChannel, Permissions};

use crate::actions::Result;
use crate::actions::campaign::{self, log_channel};
use crate::discord::api::rest::{Patience, RestError};
use crate::discord::api::sending::Outgoing;
use crate::discord::call::{Call, Context};
use crate::discord::reply::Audience;
use crate::discord::views;
use crate::record::ChannelId;
use crate::refusal::Refusal;

#[poise::command(slash_command)]
pub async fn log(
    context: Context<'_>,
    #[channel_types("Text", "News", "PublicThread", "PrivateThread", "NewsThread")] channel: Option<PartialChannel>,
) -> Result<()> {
    let call = context.data();
    call.expect(Audience::Public);
    if let Some(channel) = &channel {
        send_first_line(call, channel).await?;
    }
    call.announce(log_channel::set(call.change().await?, channel.map(|it| ChannelId(it.id.into()))).await?)
}

#[poise::command(slash_command)]
pub async fn news(
    context: Context<'_>,
    #[channel_types("Text", "News", "PublicThread", "PrivateThread", "NewsThread")] channel: Option<PartialChannel>,
) -> Result<()> {
    let call = context.data();
    let may_send = channel.as_ref().is_none_or(may_send);
    let channel = channel.map(|it| ChannelId(it.id.into()));
    call.announce(campaign::news::set(call.change().await?, channel, may_send).await?)
}

/// Whether the caller may write in a channel. The bot does not write for them where they may not.
fn may_send(channel: &PartialChannel) -> bool {
    let send = match channel.kind {
        ChannelType::Text | ChannelType::News => Permissions::SEND_MESSAGES,
        _ => Permissions::SEND_MESSAGES_IN_THREADS,
    };
    channel.permissions.is_some_and(|it| it.administrator() || it.contains(Permissions::VIEW_CHANNEL | send))
}

/// Sends a log channel its first line.
async fn send_first_line(call: &Call, channel: &PartialChannel) -> Result<()> {
    let id = ChannelId(channel.id.into());
    let (caller, campaign) = {
        let access = call.read().await?;
        log_channel::check(&access, Some(id))?;
        (access.caller.clone(), access.campaign.clone())
    };

    if !may_send(channel) {
        return Err(Refusal::MayNotSendThere.into());
    }
    let line = campaign.settings.language.speak(|| views::announcements::log_begins(&campaign, caller.user)).render(id);
    let nonce = caller.interaction.to_string();
    let sent = Outgoing { channel: id, body: line, nonce: &nonce, signature: None }
        .send(&call.app.rest, Patience::INTERACTION)
        .await;
    match sent {
        Ok(_) => Ok(()),
        Err(RestError::Refused { .. }) => Err(Refusal::LogClosed.into()),
        Err(error @ RestError::Unavailable(_)) => {
            tracing::warn!("Server {}: the first line of a log channel was not sent: {error}", caller.guild);
            Err(Refusal::DiscordUnavailable.into())
        }
    }
}
