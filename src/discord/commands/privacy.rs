//! `/forget-me`.

use crate::actions::files::exports;
use crate::actions::{Failure, Result};
use crate::discord::call::Context;
use crate::discord::views;

#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let most_bytes = context.interaction.attachment_size_limit as usize;
    let caller = call.caller()?;
    let export = match exports::json(&call.app.store, caller.clone(), None, most_bytes).await {
        Err(Failure::Refused(why)) => Err(why),
        other => Ok(other?),
    };
    call.privately(|| views::privacy::confirm(caller.user, export))
}
