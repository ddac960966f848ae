//! `/character roll` and `/character edit`, which only adventurers have.

use super::outcomes::ruled;
use super::suggest;
use crate::actions::Result;
use crate::actions::games::sword_world::corrections::{self, Field};
use crate::actions::games::sword_world::creation::{self, CreationOptions, RollOutcome};
use crate::discord::call::Context;
use crate::discord::options::{Choice, List, Name, Reason, Suggested, who};
use crate::discord::views;

crate::text::terms::from_a_message!(Field = term_field);

#[poise::command(slash_command)]
pub async fn roll(
    context: Context<'_>,
    name: Name,
    #[autocomplete = "suggest::rolled_race"] race: Name,
    #[autocomplete = "suggest::background"] background: Option<Suggested>,
    #[autocomplete = "suggest::starting_class"] class: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let wanted =
        CreationOptions { name: &name, race: &race, background: background.as_deref(), class: class.as_deref() };
    match creation::roll(call.change().await?, wanted, &mut call.dice()).await? {
        RollOutcome::Recorded(recorded) => call.announce(recorded),
        RollOutcome::Waiting { campaign, roll, name, rolled, faces, not_given } => call.privately(|| {
            views::games::sword_world::creation::waiting(roll, &name, &rolled, &faces, not_given).of(campaign.id)
        }),
    }
}

#[poise::command(slash_command)]
pub async fn edit(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Suggested,
    field: Choice<Field>,
    value: List,
    reason: Reason,
) -> Result<()> {
    let call = context.data();
    let access = call.change().await?;
    ruled(call, access.campaign.id, corrections::edit(access, who(character), field.0, &value, reason.0).await?)
}
