//! `/sheet`, `/party` and `/pending`.

use serenity::all::User;

use crate::actions::Result;
use crate::actions::character::pending as owed;
use crate::actions::character::roster::{self, Filter, Order};
use crate::actions::history::reports;
use crate::discord::call::Context;
use crate::discord::options::{Choice, Count, Suggested, user_id, who};
use crate::discord::{suggest, views};
use crate::record::Status;

crate::text::terms::from_a_message!(Order = term_order);

#[poise::command(slash_command)]
pub async fn sheet(
    context: Context<'_>,
    #[autocomplete = "suggest::anyone"] character: Option<Suggested>,
    private: Option<bool>,
) -> Result<()> {
    let call = context.data();
    call.expect_as_asked(private);
    let sheet = reports::sheet(&mut call.read().await?, who(character)).await?;
    call.as_expected(|| views::character::sheet::sheet(&sheet, 0))
}

#[poise::command(slash_command)]
pub async fn party(
    context: Context<'_>,
    sort: Option<Choice<Order>>,
    #[rename = "min-level"] min_level: Option<Count>,
    #[rename = "max-level"] max_level: Option<Count>,
    player: Option<User>,
    status: Option<Choice<Status>>,
    private: Option<bool>,
) -> Result<()> {
    let call = context.data();
    call.expect_as_asked(private);
    let min_level = min_level.map(Count::get);
    let max_level = max_level.map(Count::get);
    let order = sort.map(|it| it.0).unwrap_or_default();
    let player = player.map(user_id);
    let status = status.map(|it| it.0);
    let filter = Filter { order, min_level, max_level, player, status };
    let roster = roster::roster(&mut call.read().await?, filter, 0).await?;
    call.as_expected(|| views::character::roster::roster(&roster))
}

#[poise::command(slash_command)]
pub async fn pending(
    context: Context<'_>,
    #[autocomplete = "suggest::own"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let mut access = call.read().await?;
    let pending = match character {
        Some(_) => owed::of(&mut access, who(character)).await?,
        None => owed::all(&mut access, 0).await?,
    };
    call.privately(|| views::pending::pending(&pending))
}
