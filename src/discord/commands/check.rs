//! `/campaign check`.

use crate::actions::Result;
use crate::actions::campaign::check::needs;
use crate::discord::call::{Call, Context};
use crate::discord::{checking, views};
use crate::record::CampaignId;
use crate::refusal::Refusal;

#[poise::command(slash_command)]
pub async fn check(context: Context<'_>) -> Result<()> {
    show(context.data(), None, 0).await
}

/// Checks a button's campaign, or else this channel's, and shows one page of what is wrong.
pub async fn show(call: &Call, campaign: Option<CampaignId>, page: u32) -> Result<()> {
    let needs = needs(call.read_in(campaign).await?).await?;
    let guild = call.caller()?.guild;
    let findings = checking::examine(&call.app, guild, &needs).await.map_err(|error| {
        tracing::warn!("Server {guild}: its roles and channels could not be read: {error}");
        Refusal::DiscordUnavailable
    })?;
    let reading = call.post_access()?;
    call.privately(|| views::check::report(&needs, &findings, reading, page))
}
