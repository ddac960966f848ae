//! `/help`.

use crate::actions::Result;
use crate::actions::campaign::help::asker;
use crate::discord::call::Context;
use crate::discord::views;

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let asker = call.optional(async { asker(call.read().await?).await }.await);
    let mut ids = call.app.global_commands.clone();
    if let Some(asker) = &asker {
        ids.extend(asker.command_ids.clone());
    }
    call.privately(|| views::help::help(asker.as_ref(), &ids, call.app.privacy_policy.as_deref()))
}
