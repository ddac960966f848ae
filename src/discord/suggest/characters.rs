//! Characters, alone or in a list.

use super::{Suggestion, Suggestions, given, offer};
use crate::actions::Result;
use crate::actions::suggestions::{self, Scope};
use crate::discord::call::Context;
use crate::text::t;

/// Defines autocomplete functions that differ only in which characters they offer.
macro_rules! by_scope {
    ($find:ident, $context:ident: $($name:ident = $scope:expr),* $(,)?) => {$(
        pub async fn $name($context: Context<'_>, typed: &str) -> Suggestions {
            offer($context.data().optional($find($context, &$scope, typed).await).unwrap_or_default())
        }
    )*};
}

by_scope!(characters, context:
    anyone = Scope::Anyone,
    own = Scope::Own,
    acting = Scope::InPlay,
    advancing = Scope::Advancing,
    own_in_play = Scope::OwnInPlay,
    giver = Scope::Givers,
    receiver = Scope::Receivers,
    member = Scope::Members(None),
    waiting = Scope::Waiting,
);

by_scope!(lists, context:
    party = Scope::InPlay,
    payable = Scope::Payable,
    free = Scope::Free,
    members = Scope::Members(given(context, "session")),
    joiners = Scope::Joiners(given(context, "session")),
    fallen = given(context, "party").map_or(Scope::Members(given(context, "session")), Scope::Listed),
    supporters = Scope::Supporters(given(context, "character").unwrap_or_default()),
);

async fn characters(context: Context<'_>, scope: &Scope, typed: &str) -> Result<Vec<Suggestion>> {
    let mut access = context.data().read().await?;
    let found = suggestions::characters(&mut access, scope, typed).await?;
    let suggest = |it| {
        Suggestion::as_it_is(crate::record::Character::handle(it)).glossed(
            Some(t!(suggest_level, level = access.campaign.level_of(it))).filter(|_| access.campaign.has_levels()),
        )
    };
    Ok(context.data().for_reader(|| found.iter().map(suggest).collect()))
}

async fn lists(context: Context<'_>, scope: &Scope, typed: &str) -> Result<Vec<Suggestion>> {
    let found = suggestions::lists(&mut context.data().read().await?, scope, typed).await?;
    let suggest =
        |it: String| if it == "all" { Suggestion::new(t!(term_everyone), it) } else { Suggestion::as_it_is(it) };
    Ok(context.data().for_reader(|| found.into_iter().map(suggest).collect()))
}
