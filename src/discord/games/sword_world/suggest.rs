//! The names of Sword World, in the reader's language. Each value is the English name.

use itertools::Itertools;
use rules::sword_world::{Background, Build, Class, Edition, Feat, Named, Options, Race, StartingClasses};

use crate::actions::Result;
use crate::actions::games::sword_world::suggestions;
use crate::discord::call::Context;
use crate::discord::suggest::{Suggestion, Suggestions, character, given, matching};
use crate::discord::views::games::sword_world::checks::made_with;
use crate::discord::views::games::sword_world::shop;
use crate::discord::views::names::names;
use crate::record::{Balance, Character, ShardPoolId};
use crate::text::games::sword_world::feat_name;
use crate::text::{Argument, any_of, commas, signed, t, terms, word};
use crate::words::{shorten, without_gloss};

pub use crate::discord::suggest::{advancing, own};

pub async fn race(context: Context<'_>, typed: &str) -> Suggestions {
    matching(context, typed, Ok(Race::ALL), named, |_| None)
}

/// Suggests the races that have a background table.
pub async fn rolled_race(context: Context<'_>, typed: &str) -> Suggestions {
    let races = edition(context)
        .await
        .map(|it| Race::ALL.into_iter().filter(move |race| race.backgrounds(it).next().is_some()));
    matching(context, typed, races, named, |_| None)
}

pub async fn background(context: Context<'_>, typed: &str) -> Suggestions {
    let classes = |it: &&Background| match it.classes {
        StartingClasses::All(classes) => Some(commas(classes.iter().map(word))),
        StartingClasses::OneOf(classes) => Some(any_of(classes.iter().map(word))),
    };
    matching(context, typed, backgrounds(context).await, named, classes)
}

pub async fn starting_class(context: Context<'_>, typed: &str) -> Suggestions {
    let chosen = given(context, "background");
    let is_meant = |it: &&Background| {
        chosen.as_deref().map(without_gloss).is_none_or(|name| [it.name, it.names().japanese].contains(&name))
    };
    let offered =
        |it: &'static Background| if let StartingClasses::OneOf(classes) = it.classes { classes } else { &[] };
    let classes = backgrounds(context).await.map(|it| it.into_iter().filter(is_meant).flat_map(offered).unique());
    matching(context, typed, classes, named::<&Class>, |_| None)
}

pub async fn class(context: Context<'_>, typed: &str) -> Suggestions {
    let preview = context
        .args
        .iter()
        .any(|it| it.name == "preview" && matches!(it.value, serenity::all::ResolvedValue::Boolean(true)));
    let found =
        async { suggestions::levels(&mut context.data().read().await?, character(context), preview).await }.await;
    matching(
        context,
        typed,
        found,
        |it| named(&it.class),
        |it| Some(t!(suggest_class, level = it.to, price = it.total())),
    )
}

/// Suggests the feats that `/feat` takes. With `replaces` filled in, they are those that could replace that one.
pub async fn feat(context: Context<'_>, typed: &str) -> Suggestions {
    let Ok((_, build, options)) = build(context).await else { return Suggestions::new() };
    let replaced = given(context, "replaces").and_then(|it| Feat::find(&it, options.edition)).map(|it| it.name);
    let always_replaces = replaced.is_none() && options.edition == Edition::V2_5;
    let offers =
        build.feat_offers(options).into_iter().filter(|it| always_replaces || it.replaced.as_deref() == replaced);
    matching(context, typed, Ok(offers), |it| named_feat(&it.feat.name), |it| shop::feat_gloss(it, options.edition))
}

pub async fn replaced(context: Context<'_>, typed: &str) -> Suggestions {
    let Ok((_, build, options)) = build(context).await else { return Suggestions::new() };
    let wanted = given(context, "name").and_then(|it| Feat::find(without_gloss(&it), options.edition));
    let offers =
        build.feat_offers(options).into_iter().filter(|it| wanted.is_none_or(|wanted| wanted.name == it.feat.name));
    matching(context, typed, Ok(offers.filter_map(|it| it.replaced).unique()), |it| named_feat(it), |_| None)
}

pub async fn lesson(context: Context<'_>, typed: &str) -> Suggestions {
    let offers = build(context).await.map(|(_, build, options)| build.lesson_offers(options));
    matching(context, typed, offers, named, shop::lesson_gloss)
}

pub async fn check(context: Context<'_>, typed: &str) -> Suggestions {
    let checks = build(context).await.map(|(_, build, options)| build.checks(options));
    matching(
        context,
        typed,
        checks,
        |it| named(&it.check),
        |it| {
            let mut facts = vec![signed(it.value)];
            if let Some(made_with) = made_with(it) {
                facts.push(made_with);
            }
            Some(commas(facts))
        },
    )
}

pub async fn rank(context: Context<'_>, typed: &str) -> Suggestions {
    let affordable = |(buyer, build, options): (Character, Build, Options)| {
        build.next_ranks(options).take_while(|it| it.price <= buyer.reputation_unspent()).collect_vec()
    };
    let price = |it: &rules::sword_world::RankQuote| Some(terms::amount(&Balance::Reputation, it.price));
    matching(context, typed, build(context).await.map(affordable), |it| named(&it.to), price)
}

pub async fn pool(context: Context<'_>, typed: &str) -> Suggestions {
    let found = async { suggestions::pools(&mut context.data().read().await?, character(context)).await }.await;
    let Ok((pools, cast)) = found else { return Suggestions::new() };
    let suggest = |it: &crate::record::ShardPool| {
        let name = t!(
            suggest_holding,
            shards = t!(term_shards, count = it.shards),
            who = names(it.holders.iter().copied(), &cast)
        );
        Suggestion::new(shorten(&name, 90), format!("{}{}", ShardPoolId::PREFIX, it.id().0))
    };
    matching(context, typed, Ok(pools), suggest, |it| Some(it.id().short_form()))
}

fn named<T: Named + Argument>(thing: &T) -> Suggestion {
    Suggestion::new(word(thing), thing.names().english)
}

fn named_feat(name: &str) -> Suggestion {
    Suggestion::new(feat_name(name), name)
}

async fn build(context: Context<'_>) -> Result<(Character, Build, Options)> {
    suggestions::build(&mut context.data().read().await?, character(context)).await
}

async fn edition(context: Context<'_>) -> Result<Edition> {
    Ok(context.data().read().await?.campaign.settings.sword_world().edition)
}

async fn backgrounds(context: Context<'_>) -> Result<Vec<&'static Background>> {
    let edition = edition(context).await?;
    let race = given(context, "race").and_then(|it| Race::find(&it));
    Ok(race.into_iter().flat_map(|race| race.backgrounds(edition)).collect())
}
