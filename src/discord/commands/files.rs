//! `/export` and `/import`.

use serenity::all::{Attachment, User};
use strum::{IntoStaticStr, VariantArray};

use crate::actions::Result;
use crate::actions::files::transfers;
use crate::discord::call::Context;
use crate::discord::options::{Choice, user_id};
use crate::discord::views;

use crate::refusal::Refusal;
use crate::transfer::{MAX_FILE, Unreadable};

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Format {
    Json,
    Csv,
}

#[poise::command(slash_command)]
pub async fn export(context: Context<'_>, format: Option<Choice<Format>>) -> Result<()> {
    let (call, most_bytes) = (context.data(), context.interaction.attachment_size_limit as usize);
    let export = match format {
        Some(Choice(Format::Csv)) => transfers::export_csv(call.read().await?).await?,
        _ => transfers::export_json(&call.app.store, call.caller()?, None, most_bytes).await?,
    };
    call.privately(|| views::files::export(export))
}

#[poise::command(slash_command)]
pub async fn import(context: Context<'_>, file: Attachment, player: Option<User>) -> Result<()> {
    let (call, caller) = (context.data(), context.data().caller()?);
    if file.size as usize > MAX_FILE {
        return Err(Refusal::from(Unreadable::TooLarge).into());
    }
    let downloaded = call.app.rest.download(&file.url, MAX_FILE).await;
    let bytes = downloaded
        .inspect_err(|error| tracing::warn!("A download failed: {error}"))
        .or(Err(Refusal::DownloadFailed))?;
    let preview = transfers::preview(&call.app.store, caller, bytes, player.map(user_id)).await?;
    call.privately(|| views::files::preview(&preview, 0))
}
