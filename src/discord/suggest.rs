//! Autocomplete. Each function is named in the options that use it.

use itertools::Itertools;
use rules::names::key;
use rules::sword_world::Race;
use serde_json::Value;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};
use strum::VariantArray;

use super::call::Context;
use super::views::{deeds, events, rules as rule_pages, shop};
use crate::actions::suggestions;
use crate::actions::suggestions::{MOST, Scope};
use crate::actions::{Result, Who};
use crate::record::{EntryNo, HoldingId, Setting};
use crate::words::{count, shorten, signed};

type Offered = CreateAutocompleteResponse;

/// The longest label or value that Discord takes.
const LONGEST: usize = 100;

/// Defines autocomplete functions that differ only in which characters they offer.
macro_rules! by_scope {
    ($offer:ident, $context:ident: $($name:ident = $scope:expr),* $(,)?) => {$(
        pub async fn $name($context: Context<'_>, typed: &str) -> Offered {
            offer($offer($context, &$scope, typed).await)
        }
    )*};
}

by_scope!(characters, context:
    anyone = Scope::Anyone,
    own = Scope::Own,
    acting = Scope::InPlay,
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

async fn characters(context: Context<'_>, scope: &Scope, typed: &str) -> Result<Vec<(String, String)>> {
    let mut access = context.data().read().await?;
    let found = suggestions::characters(&mut access, scope, typed).await?;
    let label = |it| format!("{} · level {}", crate::record::Character::handle(it), access.campaign.level_of(it));
    Ok(found.iter().map(|character| (label(character), character.handle())).collect())
}

async fn lists(context: Context<'_>, scope: &Scope, typed: &str) -> Result<Vec<(String, String)>> {
    Ok(suggestions::lists(&mut context.data().read().await?, scope, typed).await?.into_iter().map(plain).collect())
}

pub async fn campaign(context: Context<'_>, typed: &str) -> Offered {
    let found = async { suggestions::campaigns(context.data().read_server().await?).await }.await;
    matching(typed, found.map(|found| found.into_iter().map(|campaign| plain(campaign.name))))
}

pub async fn session(context: Context<'_>, typed: &str) -> Offered {
    let found = async { suggestions::sessions(&mut context.data().read().await?).await }.await;
    matching(typed, found.map(|found| found.into_iter().map(|session| (session.name(), session.id.to_string()))))
}

pub async fn race(_: Context<'_>, typed: &str) -> Offered {
    matching(typed, Ok(Race::ALL.map(|race| plain(race.name()))))
}

pub async fn setting_value(context: Context<'_>, typed: &str) -> Offered {
    let setting = Setting::VARIANTS.iter().find(|setting| Some(setting.name()) == given(context, "setting").as_deref());
    matching(typed, Ok(setting.into_iter().flat_map(|setting| setting.values()).map(plain)))
}

pub async fn class(context: Context<'_>, typed: &str) -> Offered {
    let preview =
        context.args.iter().any(|it| it.name == "preview" && matches!(it.value, ResolvedValue::Boolean(true)));
    let found =
        async { suggestions::levels(&mut context.data().read().await?, character(context), preview).await }.await;
    matching(typed, found.map(|found| found.into_iter().map(|it| (shop::offer(&it), it.class.name()))))
}

/// With `replaces` filled in, the feats that could replace that one; else those that fit an open slot.
pub async fn feat(context: Context<'_>, typed: &str) -> Offered {
    let found = async { suggestions::feats(&mut context.data().read().await?, character(context)).await }.await;
    let replaced = given(context, "replaces").and_then(|it| rules::sword_world::feat_name(&it));
    matching(
        typed,
        found.map(|found| found.into_iter().filter(|it| it.replaced == replaced).map(|it| plain(it.feat.name))),
    )
}

pub async fn replaced(context: Context<'_>, typed: &str) -> Offered {
    let found = async { suggestions::feats(&mut context.data().read().await?, character(context)).await }.await;
    let wanted = given(context, "name").and_then(|it| rules::sword_world::feat_name(&it));
    let fits = |it: &rules::sword_world::Taken| wanted.as_ref().is_none_or(|wanted| *wanted == it.feat.name);
    matching(typed, found.map(|found| found.into_iter().filter(fits).filter_map(|it| it.replaced).unique().map(plain)))
}

pub async fn check(context: Context<'_>, typed: &str) -> Offered {
    let found = async { suggestions::checks(&mut context.data().read().await?, character(context)).await }.await;
    matching(typed, found.map(|found| found.into_iter().map(|(name, base)| (format!("{name} {}", signed(base)), name))))
}

pub async fn holding(context: Context<'_>, typed: &str) -> Offered {
    let found = async { suggestions::holdings(&mut context.data().read().await?, character(context)).await }.await;
    let choices = found.map(|(holdings, cast)| {
        holdings.into_iter().map(move |it| {
            let label =
                format!("{} of {}", count(it.shards, "shard"), events::names(it.holders.iter().copied(), &cast));
            (label, format!("{}{}", HoldingId::PREFIX, it.id().0))
        })
    });
    matching(typed, choices)
}

/// For a critical, which may be noted after the kill.
pub async fn foe(context: Context<'_>, typed: &str) -> Offered {
    foes(context, typed, true).await
}

pub async fn living_foe(context: Context<'_>, typed: &str) -> Offered {
    foes(context, typed, false).await
}

async fn foes(context: Context<'_>, typed: &str, killed_too: bool) -> Offered {
    let found = async { suggestions::foes(&mut context.data().read().await?).await }.await;
    let choices = found.map(|found| {
        let offered =
            found.into_iter().filter(|&(_, killed)| killed_too || !killed).sorted_by_key(|&(_, killed)| killed);
        offered.map(|(foe, killed)| {
            (format!("{} · level {}{}", foe.name, foe.level, if killed { ", killed" } else { "" }), foe.name)
        })
    });
    matching(typed, choices)
}

pub async fn line(context: Context<'_>, typed: &str) -> Offered {
    let found = async { suggestions::lines(&mut context.data().read().await?).await }.await;
    let choices = found.map(|(lines, cast)| {
        lines.into_iter().map(move |line| (format!("{} {}", line.id, deeds::alone(&line.deed, &cast)), line.id.0))
    });
    matching(typed, choices)
}

pub async fn entry(context: Context<'_>, typed: &str) -> Offered {
    let from = typed.trim().trim_start_matches('#').parse().ok().map(EntryNo);
    let words = if from.is_some() { "" } else { typed };
    let found = async { suggestions::undoable(&mut context.data().read().await?, from, !words.is_empty()).await }.await;
    let choices = found.map(|(entries, cast)| {
        entries
            .into_iter()
            .map(move |entry| (format!("{} {}", entry.number, events::summary(&entry, &cast)), entry.number.0))
    });
    matching(words, choices)
}

pub async fn topic(context: Context<'_>, typed: &str) -> Offered {
    let access = context.data().read().await;
    matching(typed, access.map(|access| rule_pages::topics(access.campaign.system).into_iter().map(plain)))
}

/// The value of another option, if it has been filled in.
fn given(context: Context<'_>, name: &str) -> Option<String> {
    context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(value) if option.name == name => Some(value.to_owned()),
        _ => None,
    })
}

fn character(context: Context<'_>) -> Who {
    given(context, "character").into()
}

fn plain(text: impl Into<String>) -> (String, String) {
    let text = text.into();
    (text.clone(), text)
}

fn matching<V: Into<Value>>(typed: &str, found: Result<impl IntoIterator<Item = (String, V)>>) -> Offered {
    let typed = key(typed);
    offer(found.map(|found| found.into_iter().filter(|(label, _)| typed.is_empty() || key(label).contains(&typed))))
}

/// A refusal or an error offers nothing.
fn offer<V: Into<Value>>(found: Result<impl IntoIterator<Item = (String, V)>>) -> Offered {
    let choices = found.into_iter().flatten().map(|(label, value)| (label, value.into()));
    let fitting =
        choices.filter(|(_, value): &(_, Value)| value.as_str().is_none_or(|text| text.chars().count() <= LONGEST));
    let choice = |(label, value): (String, Value)| AutocompleteChoice::new(shorten(&label, LONGEST), value);
    Offered::new().set_choices(fitting.take(MOST).map(choice).collect())
}
