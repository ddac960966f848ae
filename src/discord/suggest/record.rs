//! Campaigns, settings, currencies, sessions and entries.

use ::rules::rulebook::{Reward, Taker};
use itertools::Itertools;

use super::{Suggestion, Suggestions, given, matching, numbers, offer};
use crate::actions::money::currencies;
use crate::actions::money::currencies::CurrencyUse;
use crate::actions::posting::naming;
use crate::actions::suggestions;
use crate::discord::call::Context;
use crate::discord::views::rules;
use crate::record::{EntryNo, Setting, city_zones, likely_zones};
use crate::text::{own_name, plain, t, terms, word};

pub async fn campaign(context: Context<'_>, typed: &str) -> Suggestions {
    let found = async { suggestions::campaigns(context.data().read_server().await?).await }.await;
    matching(context, typed, found, |it| Suggestion::as_it_is(&it.name), |_| None)
}

pub async fn setting_value(context: Context<'_>, typed: &str) -> Suggestions {
    let setting = Setting::all().find(|setting| Some(setting.name()) == given(context, "setting").as_deref());
    let mut values = setting.into_iter().flat_map(|setting| setting.values()).map(str::to_owned).collect_vec();
    if setting == Some(Setting::TimeZone) {
        let likely = likely_zones(typed);
        if !likely.is_empty() {
            return offer(likely.into_iter().map(Suggestion::as_it_is));
        }
        values.extend(city_zones());
    }
    let named = |value: &String| Suggestion::new(plain(&terms::setting_value(value)).replace('`', ""), value);
    matching(context, &typed.replace(' ', "_"), Ok(values), named, |_| None)
}

/// Defines autocomplete functions that differ only in what the currency is for.
macro_rules! currencies {
    ($($name:ident = $purpose:ident),*) => {$(
        pub async fn $name(context: Context<'_>, typed: &str) -> Suggestions {
            let found = context.data().read().await.map(|access| currencies::offered(&access.campaign, CurrencyUse::$purpose));
            matching(context, typed, found, |it| Suggestion::new(word(it), it.spellings()[0]), |_| None)
        }
    )*};
}

currencies!(to_award = Award, to_spend = Spend, to_give = Give, to_request = Request, own_currency = Define);

/// The names that the caller posts under.
pub async fn persona(context: Context<'_>, typed: &str) -> Suggestions {
    let found = async { naming::listed(&mut context.data().read().await?).await }.await;
    let found = found.map(|names| names.into_iter().filter(|name| !::rules::names::key(name).is_empty()));
    matching(context, typed, found, |name| Suggestion::as_it_is(name), |_| None)
}

pub async fn session(context: Context<'_>, typed: &str) -> Suggestions {
    let found = async { suggestions::sessions(&mut context.data().read().await?).await }.await;
    matching(context, typed, found, |it| Suggestion::new(word(it.name()), it.id.to_string()), |_| None)
}

pub async fn line(context: Context<'_>, typed: &str) -> Suggestions {
    numbers(context, typed, async { suggestions::lines(&mut context.data().read().await?).await }.await)
}

/// Suggests the entries that can be undone, from the typed number down.
pub async fn entry(context: Context<'_>, typed: &str) -> Suggestions {
    let from = typed.trim().trim_start_matches('#').parse().ok().map(EntryNo);
    numbers(context, "", async { suggestions::undoable(&mut context.data().read().await?, from).await }.await)
}

pub async fn end(context: Context<'_>, typed: &str) -> Suggestions {
    numbers(context, typed, async { suggestions::ends(&mut context.data().read().await?).await }.await)
}

pub async fn request(context: Context<'_>, typed: &str) -> Suggestions {
    numbers(context, typed, async { suggestions::requests(&mut context.data().read().await?).await }.await)
}

pub async fn topic(context: Context<'_>, typed: &str) -> Suggestions {
    let found = context.data().read().await.map(|access| rules::topics(&access.campaign));
    matching(context, typed, found, |&it| Suggestion::new(rules::title(it), it), |_| None)
}

/// The rewards that the caller can have paid, each with what its count stands for.
pub async fn reward(context: Context<'_>, typed: &str) -> Suggestions {
    let access = context.data().optional(context.data().read().await);
    let is_gm = access.as_ref().is_some_and(|access| access.is_gm());
    let rulebook = access.map(|access| access.campaign.settings.rulebook).unwrap_or_default();
    let found = rulebook.rewards.iter().filter(|reward| is_gm || reward.by != Taker::Gm);
    let gloss = |it: &&Reward| it.count.as_ref().map(|of| t!(reward_count_is, of = own_name(of)));
    matching(context, typed, Ok(found), |it| Suggestion::new(own_name(&it.name), &it.name), gloss)
}
