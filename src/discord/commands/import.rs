//! `/import`.

use serenity::all::{Attachment, User};

use crate::actions::Result;
use crate::actions::files::{self, Turn};
use crate::discord::call::Context;
use crate::discord::options::user_id;
use crate::discord::views;

use crate::refusal::Refusal;
use crate::transfer::{MAX_FILE, Unreadable};

#[poise::command(slash_command)]
pub async fn import(context: Context<'_>, file: Attachment, player: Option<User>) -> Result<()> {
    let (call, caller) = (context.data(), context.data().caller()?);
    if file.size as usize > MAX_FILE {
        return Err(Refusal::from(Unreadable::TooLarge).into());
    }
    let turn = Turn::take(&caller).await;
    let downloaded = call.app.rest.download(&file.url, MAX_FILE).await;
    let bytes = downloaded
        .inspect_err(|error| tracing::warn!("A download failed: {error}"))
        .or(Err(Refusal::DownloadFailed))?;
    let preview = files::preview(&call.app.store, &turn, caller, bytes, player.map(user_id)).await?;
    call.privately(|| views::files::preview(&preview))
}
