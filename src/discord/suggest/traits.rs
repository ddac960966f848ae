//! A rulebook's traits, and their groups.

use std::collections::HashSet;

use itertools::Itertools;
use rules::names::{key, search_key};

use super::{Suggestion, Suggestions, character, matching, offer};
use crate::actions::suggestions::{self, MOST};
use crate::actions::{Result, unless_refused};
use crate::discord::call::Context;
use crate::discord::games::sword_world;
use crate::discord::views::traits::shop;
use crate::record::{Character, Trait};
use crate::store::NameKind;
use crate::text::{own_name, word};

/// What a `trait` option is for, which decides what it offers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TraitUse {
    Raise,
    Mark,
    Check,
    Correct,
}

pub async fn trait_to_raise(context: Context<'_>, typed: &str) -> Suggestions {
    offer(context.data().optional(traits(context, typed, TraitUse::Raise).await).flatten().unwrap_or_default())
}

pub async fn trait_to_mark(context: Context<'_>, typed: &str) -> Suggestions {
    offer(context.data().optional(traits(context, typed, TraitUse::Mark).await).flatten().unwrap_or_default())
}

pub async fn any_trait(context: Context<'_>, typed: &str) -> Suggestions {
    offer(context.data().optional(traits(context, typed, TraitUse::Correct).await).flatten().unwrap_or_default())
}

/// What `/roll` can check: a rulebook's traits, or else the game's own checks.
pub async fn check(context: Context<'_>, typed: &str) -> Suggestions {
    match context.data().optional(traits(context, typed, TraitUse::Check).await).flatten() {
        Some(found) => offer(found),
        None => sword_world::suggest::check(context, typed).await,
    }
}

pub async fn group(context: Context<'_>, typed: &str) -> Suggestions {
    let access = context.data().optional(context.data().read().await);
    let rulebook = access.map(|access| access.campaign.settings.rulebook).unwrap_or_default();
    let open_first = rulebook.groups.iter().sorted_by_key(|group| !group.is_open());
    matching(context, typed, Ok(open_first), |it| Suggestion::new(own_name(&it.name), &it.name), |_| None)
}

/// The character's own traits, then the listed ones, and then those that others have. None if the campaign has no traits.
async fn traits(context: Context<'_>, typed: &str, purpose: TraitUse) -> Result<Option<Vec<Suggestion>>> {
    let mut access = context.data().read().await?;
    if !access.campaign.has_traits() {
        return Ok(None);
    }
    let blank = Character::newcomer(String::new(), Default::default(), access.campaign.system.blank_sheet());
    let character = unless_refused(access.find(&character(context)).await)?.unwrap_or(blank);
    let campaign = &access.campaign;
    let is_wanted = |it: &Trait| match purpose {
        TraitUse::Raise => it.group.is_for_sale() && it.rating < it.group.highest(),
        TraitUse::Mark => it.group.can_be_marked() && !character.traits.is_marked(&it.name),
        TraitUse::Check => it.group.check.is_some(),
        TraitUse::Correct => true,
    };
    let part = search_key(typed);
    let known = campaign.traits_of(&character);
    let mut found = context.data().for_reader(|| {
        let has_part = |it: &&Trait| {
            part.is_empty() || [it.name.clone(), own_name(&it.name)].iter().any(|name| search_key(name).contains(&part))
        };
        let own = known.iter().filter(|it| it.rating != 0).chain(known.iter().filter(|it| it.rating == 0));
        let suggest = |it: &Trait| {
            let quote =
                if purpose == TraitUse::Raise { campaign.quote(&character, it.clone(), None).ok() } else { None };
            let gloss = quote.map_or_else(|| word(it.rating), |quote| shop::gloss(&quote));
            Suggestion::new(own_name(&it.name), &it.name).glossed(gloss)
        };
        own.filter(|it| is_wanted(it)).filter(has_part).take(MOST).map(suggest).collect_vec()
    });
    let has_open_group = campaign.settings.rulebook.groups.iter().any(|group| group.is_open());
    if found.len() < MOST && has_open_group && matches!(purpose, TraitUse::Raise | TraitUse::Correct) {
        let known: HashSet<String> = known.iter().map(|it| key(&it.name)).collect();
        let others = suggestions::given_names(&mut access, NameKind::Trait, typed).await?;
        found.extend(others.into_iter().filter(|name| !known.contains(&key(name))).map(Suggestion::as_it_is));
    }
    Ok(Some(found))
}
