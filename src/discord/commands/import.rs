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
    let call = context.data();
    let caller = call.caller()?;
    if file.size as usize > MAX_FILE {
        return Err(Refusal::from(Unreadable::TooLarge).into());
    }
    let turn = Turn::take(&caller).await;
    let bytes = match call.app.rest.download(&file.url, MAX_FILE).await {
        Ok(bytes) => bytes,
        Err(error) => {
            tracing::warn!("A download failed: {error}");
            return Err(Refusal::DownloadFailed.into());
        }
    };
    let preview = files::preview(&call.app.store, &turn, caller, bytes, player.map(user_id)).await?;
    call.privately(|| views::files::preview(&preview))
}
