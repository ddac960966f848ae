//! How a Sword World character grows: `/levelup`, `/feat`, `/learn`, `/grow`, `/claim-shards`, `/rank` and `/bank`.

use rules::sword_world::{Ability, MAX_LEVEL};

use super::{outcomes, suggest};
use crate::actions::Result;
use crate::actions::games::sword_world::growth::{self, Roll};
use crate::actions::games::sword_world::{bank as banking, lessons, levels, ranks, shards};
use crate::actions::traits::improving;
use crate::discord::call::{Context, group};
use crate::discord::options::{Amount, Choice, Int, List, Reason, Suggested, who};
use crate::discord::views;
use crate::discord::views::games::sword_world::shop;
use crate::limits;
use crate::record::games::sword_world::Banking;
use crate::refusal::games::sword_world::SwordWorldRefusal;

#[poise::command(slash_command)]
pub async fn levelup(
    context: Context<'_>,
    #[autocomplete = "suggest::class"] class: Option<Suggested>,
    to: Option<Int<1, { MAX_LEVEL as i64 }>>,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
    preview: Option<bool>,
) -> Result<()> {
    let call = context.data();
    let who = who(character);
    let to = to.map(Int::get);
    match class {
        Some(class) if preview == Some(true) => {
            let preview = levels::preview(&mut call.read().await?, who, &class, to).await?;
            call.privately(|| shop::preview(&preview))
        }
        Some(class) => call.announce(levels::buy_named(call.change().await?, who, &class, to).await?),
        None => {
            let mut access = call.read().await?;
            access.require_levels()?;
            let character = levels::buyer(&mut access, &who).await?;
            let campaign = access.campaign;
            if !campaign.buys_levels() {
                return call.publicly(|| views::character::sheet::way_to_next_level(&campaign, &character));
            }
            if to.is_some() {
                return Err(SwordWorldRefusal::NoClassNamed.into());
            }
            call.privately(|| shop::levels(&campaign, &character))
        }
    }
}

#[poise::command(slash_command)]
pub async fn feat(
    context: Context<'_>,
    #[autocomplete = "suggest::feat"] name: Suggested,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
    #[autocomplete = "suggest::replaced"] replaces: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let access = call.change().await?;
    outcomes::ruled(
        call,
        access.campaign.id,
        levels::take_feat(access, who(character), &name, replaces.as_deref()).await?,
    )
}

#[poise::command(slash_command)]
pub async fn learn(
    context: Context<'_>,
    #[autocomplete = "suggest::lesson"] name: Suggested,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    let access = call.change().await?;
    outcomes::ruled(call, access.campaign.id, lessons::learn(access, who(character), &name).await?)
}

#[poise::command(slash_command)]
pub async fn grow(
    context: Context<'_>,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
    ability: Option<Choice<Ability>>,
    count: Option<Int<1, { limits::OPEN_CHOICES as i64 }>>,
    prefer: Option<Reason>,
) -> Result<()> {
    let call = context.data();
    let access = call.change().await?;
    match ability {
        None if access.campaign.has_traits() && count.is_none() && prefer.is_none() => {
            call.announce(improving::grow(access, who(character), call.dice()).await?)
        }
        Some(_) if count.is_some() || prefer.is_some() => Err(SwordWorldRefusal::AbilityOrRoll.into()),
        Some(ability) => call.announce(growth::choose(access, who(character), None, ability.0).await?),
        None => {
            let roll = Roll::Any { count: count.unwrap_or_default().get(), prefer: prefer.as_deref() };
            outcomes::grown(call, growth::roll(access, who(character), roll, &mut call.dice()).await?)
        }
    }
}

#[poise::command(slash_command, rename = "claim-shards")]
pub async fn claim_shards(
    context: Context<'_>,
    count: Option<Int<1, { limits::CLAIM }>>,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
    #[rename = "holding"]
    #[autocomplete = "suggest::pool"]
    pool: Option<List>,
) -> Result<()> {
    let call = context.data();
    let count = count.map(Int::get);
    call.announce(shards::claim(call.change().await?, who(character), pool.as_deref(), count, &mut call.dice()).await?)
}

#[poise::command(slash_command)]
pub async fn rank(
    context: Context<'_>,
    #[autocomplete = "suggest::rank"] to: Suggested,
    #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
) -> Result<()> {
    let call = context.data();
    call.announce(ranks::buy(call.change().await?, who(character), &to).await?)
}

#[poise::command(slash_command, subcommands("deposit", "withdraw", "repay", "lend"))]
pub async fn bank(_: Context<'_>) -> Result<()> {
    group()
}

/// Defines the subcommands of `/bank`, which differ only in which way the gold goes.
macro_rules! banking {
    ($($name:ident = $action:ident),*) => {$(
        #[poise::command(slash_command)]
        async fn $name(
            context: Context<'_>,
            amount: Amount,
            #[autocomplete = "suggest::advancing"] character: Option<Suggested>,
        ) -> Result<()> {
            let call = context.data();
            call.announce(banking::bank(call.change().await?, who(character), Banking::$action, amount.0.into()).await?)
        }
    )*};
}

banking!(deposit = Deposit, withdraw = Withdraw, repay = Repay, lend = Lend);
