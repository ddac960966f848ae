//! `/session-start`, `/session-party`, `/session-move`, `/session-cancel`, `/session-end` and `/session-amend`.

use super::posting::warn_if_hidden;
use crate::actions::Result;
use crate::actions::session::amending::{self, Amendment};
use crate::actions::session::ending::{self, EndOptions};
use crate::actions::session::running;
use crate::discord::call::Context;
use crate::discord::options::{AmountOrZero, Count, Int, List, Money, MoneyOrZero, Number, Reason, Suggested, text};
use crate::discord::outcomes::paid;
use crate::discord::suggest;
use crate::limits;
use crate::record::{Amount, Balance, Seats, Terms, read_lots};

type Rolls = Int<0, { limits::COUNT }>;

#[expect(clippy::too_many_arguments, reason = "one for each option")]
#[poise::command(slash_command, rename = "session-start")]
pub async fn start(
    context: Context<'_>,
    #[autocomplete = "suggest::party"] party: Option<List>,
    title: Option<Reason>,
    seats: Option<Count>,
    #[rename = "min-level"] min_level: Option<Count>,
    #[rename = "max-level"] max_level: Option<Count>,
    #[rename = "min-xp"] min_xp: Option<AmountOrZero>,
    #[rename = "max-xp"] max_xp: Option<AmountOrZero>,
    pick: Option<bool>,
) -> Result<()> {
    let call = context.data();
    let seats = Seats {
        count: seats.map(Count::get),
        min_level: min_level.map(Count::get),
        max_level: max_level.map(Count::get),
        min_xp: min_xp.map(AmountOrZero::get),
        max_xp: max_xp.map(AmountOrZero::get),
        pick: pick.unwrap_or(false),
    };
    call.announce(running::start(call.change().await?, party.as_deref(), text(title), seats).await?)?;
    warn_if_hidden(context, call.caller()?.channel)
}

#[poise::command(slash_command, rename = "session-party")]
pub async fn party(
    context: Context<'_>,
    #[autocomplete = "suggest::joiners"] add: Option<List>,
    #[autocomplete = "suggest::members"] remove: Option<List>,
    #[autocomplete = "suggest::session"] session: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(
        running::change_party(call.change().await?, add.as_deref(), remove.as_deref(), session.as_deref()).await?,
    )
}

#[poise::command(slash_command, rename = "session-move")]
pub async fn bring_here(context: Context<'_>, #[autocomplete = "suggest::session"] session: Suggested) -> Result<()> {
    let call = context.data();
    call.announce(running::bring_here(call.change().await?, &session).await?)?;
    warn_if_hidden(context, call.caller()?.channel)
}

#[poise::command(slash_command, rename = "session-cancel")]
pub async fn cancel(
    context: Context<'_>,
    #[autocomplete = "suggest::session"] session: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(running::cancel(call.change().await?, session.as_deref()).await?)
}

#[expect(clippy::too_many_arguments, reason = "one for each option")]
#[poise::command(slash_command, rename = "session-end")]
pub async fn end(
    context: Context<'_>,
    goal: Option<bool>,
    #[autocomplete = "suggest::free"] party: Option<List>,
    xp: Option<AmountOrZero>,
    gold: Option<MoneyOrZero>,
    shards: Option<AmountOrZero>,
    #[autocomplete = "suggest::fallen"] fallen: Option<List>,
    title: Option<Reason>,
    #[autocomplete = "suggest::session"] session: Option<Suggested>,
    #[rename = "gm-character"]
    #[autocomplete = "suggest::own_in_play"]
    gm_character: Option<Suggested>,
    #[autocomplete = "suggest::reward"] reward: Option<Suggested>,
    count: Option<Money>,
    loot: Option<List>,
    #[rename = "base-xp"] base_xp: Option<AmountOrZero>,
    reputation: Option<AmountOrZero>,
    growth: Option<Rolls>,
    #[rename = "abyss-shards"] abyss_shards: Option<AmountOrZero>,
) -> Result<()> {
    let xp = xp.unwrap_or_default().get();
    let gold = gold.map(|it| it.0).unwrap_or_default();
    let shards = shards.unwrap_or_default().get();
    let call = context.data();
    let access = call.change().await?;
    let reward = ending::reward_terms(&access, reward.as_deref(), count.map(|it| it.0))?;
    let terms = Terms {
        title: text(title),
        goal,
        xp,
        gold,
        shards,
        reward,
        base_xp: base_xp.map(AmountOrZero::get),
        growth: growth.map(Rolls::get),
        also: others(reputation, abyss_shards).into_iter().collect(),
        loot: read_lots(loot.as_deref().unwrap_or_default(), limits::LOOT)?,
    };
    let named = EndOptions {
        party: party.as_deref(),
        fallen: fallen.as_deref(),
        session: session.as_deref(),
        gm_character: gm_character.as_deref(),
    };
    paid(call, ending::end(access, terms, named, call.dice()).await?)
}

#[expect(clippy::too_many_arguments, reason = "one for each option")]
#[poise::command(slash_command, rename = "session-amend")]
pub async fn amend(
    context: Context<'_>,
    goal: Option<bool>,
    xp: Option<AmountOrZero>,
    gold: Option<MoneyOrZero>,
    count: Option<Money>,
    #[autocomplete = "suggest::end"] entry: Option<Number>,
    #[rename = "base-xp"] base_xp: Option<AmountOrZero>,
    reputation: Option<AmountOrZero>,
    growth: Option<Rolls>,
    #[rename = "abyss-shards"] abyss_shards: Option<AmountOrZero>,
) -> Result<()> {
    let call = context.data();
    let amendment = Amendment {
        goal,
        xp: xp.map(AmountOrZero::get),
        gold: gold.map(|it| it.0),
        count: count.map(|it| it.0),
        base_xp: base_xp.map(AmountOrZero::get),
        growth: growth.map(Rolls::get),
        also: others(reputation, abyss_shards),
    };
    call.announce(amending::amend(call.change().await?, amendment, entry.map(Number::entry)).await?)
}

/// The amounts of the other balances that were given.
fn others(reputation: Option<AmountOrZero>, abyss_shards: Option<AmountOrZero>) -> Vec<(Balance, Amount)> {
    let options = [(Balance::Reputation, reputation), (Balance::AbyssShards, abyss_shards)];
    options.into_iter().filter_map(|(balance, amount)| Some((balance, amount?.0.into()))).collect()
}
