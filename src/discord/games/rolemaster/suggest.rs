//! The foes of a Rolemaster session, for autocomplete.

use itertools::Itertools;

use crate::actions::games::rolemaster::suggestions;
use crate::discord::call::Context;
use crate::discord::suggest::{Suggestion, Suggestions, matching};
pub use crate::discord::suggest::{member, members, supporters};
use crate::text::t;

/// Suggests the session's foes. The killed are among them, since a critical may be noted after the kill.
pub async fn foe(context: Context<'_>, typed: &str) -> Suggestions {
    foes(context, typed, true).await
}

pub async fn living_foe(context: Context<'_>, typed: &str) -> Suggestions {
    foes(context, typed, false).await
}

async fn foes(context: Context<'_>, typed: &str, killed_too: bool) -> Suggestions {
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
