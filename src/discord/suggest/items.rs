//! Items, and loot.

use itertools::Itertools;
use rules::names::search_key;

use super::{Suggestion, Suggestions, character, matching, offer};
use crate::actions::suggestions::{self, MOST};
use crate::actions::{Result, items, unless_refused};
use crate::discord::call::Context;
use crate::record::{Loot, Lot};
use crate::store::NameKind;

pub async fn item(context: Context<'_>, typed: &str) -> Suggestions {
    offer(context.data().optional(own_then_others(context, typed).await).unwrap_or_default())
}

pub async fn loot(context: Context<'_>, typed: &str) -> Suggestions {
    matching(
        context,
        typed,
        loot_left(context).await,
        |lot| Suggestion::as_it_is(&lot.item),
        |lot| Some(count(lot.count)),
    )
}

/// The character's own items, and then those that others in the campaign have.
async fn own_then_others(context: Context<'_>, typed: &str) -> Result<Vec<Suggestion>> {
    let mut access = context.data().read().await?;
    let own = unless_refused(access.find(&character(context)).await)?.map(|it| it.items).unwrap_or_default();
    let part = search_key(typed);
    let fitting = own.iter().filter(|(item, _)| part.is_empty() || search_key(item).contains(&part));
    let mut found =
        fitting.take(MOST).map(|(item, held)| Suggestion::as_it_is(item).glossed(count(held))).collect_vec();
    if found.len() < MOST {
        let mut others = suggestions::given_names(&mut access, NameKind::Item, typed).await?;
        others.retain(|item| found.iter().all(|it| it.value != *item));
        found.extend(others.into_iter().map(Suggestion::as_it_is));
    }
    Ok(found)
}

async fn loot_left(context: Context<'_>) -> Result<Vec<Lot>> {
    let mut access = context.data().read().await?;
    let taker = access.find_own(&character(context)).await?;
    let all = items::loot::open_to(&mut access, &taker).await?;
    Ok(all.iter().flat_map(Loot::remaining).map(|(_, lot)| lot).unique_by(|lot| lot.item.clone()).collect())
}

/// A gloss that [`items::typed_name`] takes off again.
fn count(count: i64) -> String {
    format!("×{count}")
}
