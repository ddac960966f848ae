//! The foes of a Rolemaster session, for autocomplete.

use itertools::Itertools;

use crate::actions::games::rolemaster::suggestions;
use crate::discord::call::Context;
use crate::discord::suggest::{Offered, Suggestion, matching};
pub use crate::discord::suggest::{member, members, supporters};
use crate::text::t;

/// Offers the killed too, since a critical may be noted after the kill.
pub async fn foe(context: Context<'_>, typed: &str) -> Offered {
    foes(context, typed, true).await
}

pub async fn living_foe(context: Context<'_>, typed: &str) -> Offered {
    foes(context, typed, false).await
}

async fn foes(context: Context<'_>, typed: &str, killed_too: bool) -> Offered {
    let found = async { suggestions::foes(&mut context.data().read().await?).await }.await;
    let found = found.map(|it| it.into_iter().filter(|&(_, killed)| killed_too || !killed).sorted_by_key(|it| it.1));
    matching(
        context,
        typed,
        found,
        |(foe, _)| Suggestion::as_it_is(&foe.name),
        |(foe, killed)| {
            Some(if *killed { t!(suggest_killed_foe, level = foe.level) } else { t!(suggest_level, level = foe.level) })
        },
    )
}
