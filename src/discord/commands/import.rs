//! `/import`.

use rules::rulebook::MAX_BYTES;
use serenity::all::{Attachment, User};

use crate::actions::files::{self, Turn};
use crate::actions::{Result, ServerAccess};
use crate::discord::call::Context;
use crate::discord::options::user_id;
use crate::discord::views;
use crate::refusal::Refusal;
use crate::transfer::{MAX_FILE, Unreadable, rulebook};

#[poise::command(slash_command)]
pub async fn import(context: Context<'_>, file: Attachment, player: Option<User>) -> Result<()> {
    let call = context.data();
    let caller = call.caller()?;
    if file.size as usize > MAX_FILE {
        return Err(Refusal::from(Unreadable::TooLarge).into());
    }
    if file.size as usize > MAX_BYTES && rulebook::has_rulebooks_name(&file.filename) {
        return Err(Refusal::RulebookTooLarge.into());
    }
    let turn = Turn::take(&caller).await;
    let bytes = match call.app.rest.download(&file.url, MAX_FILE).await {
        Ok(bytes) => bytes,
        Err(error) => {
            tracing::warn!("A download failed: {error}");
            return Err(Refusal::DownloadFailed.into());
        }
    };
    if rulebook::is_rulebook(&file.filename, &bytes) {
        let access = ServerAccess::to_change(&call.app.store, caller).await?.campaign_here().await?;
        call.about(&access.campaign);
        let preview = files::rulebooks::preview(access, bytes).await?;
        return call.privately(|| views::files::rulebooks::preview(&preview, 0, false));
    }
    let preview = files::preview(&call.app.store, &turn, caller, bytes, player.map(user_id)).await?;
    call.privately(|| views::files::preview(&preview))
}
