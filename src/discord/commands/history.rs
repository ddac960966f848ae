//! `/history`, `/chart`, `/undo` and `/audit`.

use serenity::all::User;

use crate::actions::history::{audit as auditing, reports, undo as undoing};
use crate::actions::{Result, Who};
use crate::discord::call::Context;
use crate::discord::options::{Int, Number, Suggested, text, user_id};
use crate::discord::{outcomes, suggest, views};
use crate::limits;

const USUAL_AUDIT_DAYS: u32 = 30;

#[poise::command(slash_command)]
pub async fn history(
    context: Context<'_>,
    #[autocomplete = "suggest::anyone"] character: Option<Suggested>,
    by: Option<User>,
    private: Option<bool>,
) -> Result<()> {
    let call = context.data();
    call.expect_as_asked(private);
    let who = text(character).map(Who::Typed);
    let history = reports::history(&mut call.read().await?, who, by.map(user_id), None).await?;
    call.as_expected(|| views::history::entries::history(&history))
}

#[poise::command(slash_command)]
pub async fn chart(
    context: Context<'_>,
    #[autocomplete = "suggest::anyone"] character: Option<Suggested>,
    private: Option<bool>,
) -> Result<()> {
    let call = context.data();
    call.expect_as_asked(private);
    let picture = reports::chart(call.read_snapshot(None).await?, text(character).map(Who::Typed), 0).await?;
    call.as_expected(|| views::character::roster::chart(picture))
}

#[poise::command(slash_command)]
pub async fn undo(context: Context<'_>, #[autocomplete = "suggest::entry"] entry: Option<Number>) -> Result<()> {
    let call = context.data();
    outcomes::undone(call, undoing::undo(call.change().await?, entry.map(Number::entry), None).await?)
}

#[poise::command(slash_command)]
pub async fn audit(context: Context<'_>, gm: Option<User>, days: Option<Int<1, { limits::AUDIT_DAYS }>>) -> Result<()> {
    let call = context.data();
    let days = days.map_or(USUAL_AUDIT_DAYS, Int::get);
    let audit = auditing::audit(call.read_snapshot(None).await?, gm.map(user_id), days).await?;
    call.privately(|| views::history::audit::audit(&audit, 0))
}
