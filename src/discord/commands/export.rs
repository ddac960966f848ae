//! `/export`.

use strum::{IntoStaticStr, VariantArray};

use crate::actions::Result;
use crate::actions::files::{characters, exports, rulebooks};
use crate::discord::call::Context;
use crate::discord::options::Choice;
use crate::discord::views;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Format {
    Json,
    Csv,
    Ledger,
    Rules,
}

crate::text::terms::from_a_message!(Format = term_format);

#[poise::command(slash_command)]
pub async fn export(context: Context<'_>, format: Option<Choice<Format>>) -> Result<()> {
    let call = context.data();
    let most_bytes = context.interaction.attachment_size_limit as usize;
    let export = match format.map_or(Format::Json, |it| it.0) {
        Format::Json => exports::json(&call.app.store, call.caller()?, None, most_bytes).await?,
        Format::Csv => characters::export_csv(call.read().await?).await?,
        Format::Rules => rulebooks::export(&call.read().await?.campaign),
        Format::Ledger => exports::ledger(&call.app.store, call.caller()?, most_bytes).await?,
    };
    call.privately(|| views::files::exports::export(export))
}
