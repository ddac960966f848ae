//! `/session-start`, `/session-party`, `/session-move`, `/session-cancel` and `/session-end`.

use super::awards::paid;
use crate::actions::Result;
use crate::actions::session::{ending, running};
use crate::discord::call::Context;
use crate::discord::options::{AmountOrZero, List, Pick, Reason, text};
use crate::discord::suggest;
use crate::record::Terms;

/// Open a session in this channel (GM)
#[poise::command(slash_command, rename = "session-start")]
pub async fn start(
    context: Context<'_>,
    #[description = "Names or @mentions with commas, or all. Leave it out, and players sign up"]
    #[autocomplete = "suggest::party"]
    party: Option<List>,
    #[description = "What the session is called"] title: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    call.post(running::start(call.change().await?, party.as_deref(), text(title)).await?)
}

/// Add characters to a session's party, or take them out (GM)
#[poise::command(slash_command, rename = "session-party")]
pub async fn party(
    context: Context<'_>,
    #[description = "Who joins"]
    #[autocomplete = "suggest::joiners"]
    add: Option<List>,
    #[description = "Who leaves. They are still paid the lines noted so far"]
    #[autocomplete = "suggest::members"]
    remove: Option<List>,
    #[description = "Which session, if not this channel's"]
    #[autocomplete = "suggest::session"]
    session: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    call.post(running::change_party(call.change().await?, add.as_deref(), remove.as_deref(), session.as_deref()).await?)
}

/// Bring an open session to this channel or thread (GM)
#[poise::command(slash_command, rename = "session-move")]
pub async fn bring_here(
    context: Context<'_>,
    #[description = "Which session"]
    #[autocomplete = "suggest::session"]
    session: Pick,
) -> Result<()> {
    let call = context.data();
    call.post(running::bring_here(call.change().await?, &session).await?)
}

/// Drop a session unpaid (GM)
#[poise::command(slash_command, rename = "session-cancel")]
pub async fn cancel(
    context: Context<'_>,
    #[description = "Which session, if not this channel's"]
    #[autocomplete = "suggest::session"]
    session: Option<Pick>,
) -> Result<()> {
    let call = context.data();
    call.post(running::cancel(call.change().await?, session.as_deref()).await?)
}

/// End a session and pay everyone (GM)
#[expect(clippy::too_many_arguments, reason = "one for each option")]
#[poise::command(slash_command, rename = "session-end")]
pub async fn end(
    context: Context<'_>,
    #[description = "Was the session's goal met? Sword World needs this"] goal: Option<bool>,
    #[description = "Only if no session was started: names or @mentions with commas, or all"]
    #[autocomplete = "suggest::free"]
    party: Option<List>,
    #[description = "XP for each character, on top of what the rules and the tally pay"] xp: Option<AmountOrZero>,
    #[description = "Sword World: gold for each character"] gold: Option<AmountOrZero>,
    #[description = "Sword World: Sword Shards for the party together"] shards: Option<AmountOrZero>,
    #[description = "Who died. They are paid, and marked dead"]
    #[autocomplete = "suggest::fallen"]
    fallen: Option<List>,
    #[description = "What the session is called"] title: Option<Reason>,
    #[description = "Which session, if not this channel's"]
    #[autocomplete = "suggest::session"]
    session: Option<Pick>,
) -> Result<()> {
    let [xp, gold, shards] = [xp, gold, shards].map(|amount| amount.unwrap_or_default());
    let terms = Terms { title: text(title), goal, xp: xp.get(), gold: gold.get(), shards: shards.get() };
    let call = context.data();
    paid(call, ending::end(call.change().await?, terms, party.as_deref(), fallen.as_deref(), session.as_deref()).await?)
}
