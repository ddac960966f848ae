//! A rulebook's rewards: their formulas, what they would pay, and how a payment was worked out.

use std::collections::HashMap;

use itertools::Itertools;
use rules::rulebook::{Pays, Reward, Taker};

use crate::actions::money::rewards::RewardPreview;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, dotted, escape, listed, small, wrap};
use crate::posting::earnings::PostPay;
use crate::record::{Amount, Balance, Balances, Campaign, Character, Prospect, Reckoning, Working};
use crate::text::{own_name, rulebooks, t, terms, word};

/// The levels that a preview shows the amounts for, of those that the table has.
const SAMPLE_LEVELS: [u32; 4] = [1, 5, 11, 20];
/// The post that a preview shows the pay for: its place's rate, and its words.
const SAMPLE_POST: (i64, u32) = (10, 100);

/// The page of `/rules`, with the amounts for the reader's own character.
pub fn page(campaign: &Campaign, reader: Option<&Character>) -> Vec<String> {
    let mut lines = Vec::new();
    for reward in &campaign.settings.rulebook.rewards {
        let mut facts = vec![bold(&own_name(&reward.name))];
        if let Some(of) = &reward.count {
            facts.push(t!(reward_count_is, of = escape(&own_name(of))));
        }
        if reward.by != Taker::Gm {
            facts.push(t!(reward_by, waits = reward.by == Taker::Request || !campaign.settings.player_tally));
        }
        if let Some(most) = reward.weekly {
            facts.push(t!(reward_weekly, most));
        }
        lines.push(dotted(facts));
        lines.extend(wrap(formulas(&reward.pays), " · ", str::to_owned));
        lines.extend(wrap(reward.gm.iter().flat_map(formulas), " · ", |pays| t!(reward_for_gm, pays)));
        if let Some(reader) = reader {
            lines.extend(amounts_for(campaign, reward, reader).into_iter().map(small));
        }
    }
    if reader.is_some() {
        lines.push(small(t!(reward_amounts_are_for)));
    }
    lines
}

/// What each reward and a post pay at a few levels.
pub fn samples(campaign: &Campaign) -> Vec<String> {
    let rulebook = &campaign.settings.rulebook;
    let characters = sample_characters(campaign);
    let mut lines = Vec::new();
    for reward in &rulebook.rewards {
        lines.push(t!(reward_sample, reward = bold(&own_name(&reward.name))));
        if characters.iter().map(|character| amounts(campaign, reward, character)).all_equal() {
            let anyone = Character { name: t!(reward_sample_anyone), ..characters[0].clone() };
            lines.extend(amounts_for(campaign, reward, &anyone));
        } else {
            lines.extend(characters.iter().flat_map(|character| amounts_for(campaign, reward, character)));
        }
    }
    if rulebook.posting != Default::default() {
        let (rate, words) = SAMPLE_POST;
        lines.push(t!(reward_sample_post, rate, words));
        for character in &characters {
            let pay = PostPay::of(campaign);
            let amounts =
                pay.for_post(character, rate, words, 100).and_then(|each| Ok((each, pay.weekly_cap(character)?)));
            let shown = |amount| terms::amount(&rulebook.posting.into, amount);
            let said = match amounts {
                Ok((each, Some(cap))) => t!(reward_sample_cap, each = shown(each), cap = shown(cap)),
                Ok((each, None)) => shown(each),
                Err(failure) => format!("⚠ {}", rulebooks::formula_failure(&failure)),
            };
            lines.push(escape(&t!(explained, text = character.name, explanation = said)));
        }
    }
    lines
}

/// The answer to `/reward` with `preview`.
pub fn preview(RewardPreview { reward, prospects }: &RewardPreview) -> Reply {
    let worked = prospects
        .iter()
        .map(|(character, prospects)| (prospects.iter().map(prospect).collect(), character.name.clone()));
    let lines = once_for_all_alike(worked.collect(), true);
    Reply::new(t!(reward_preview, reward = bold(&word(reward)))).with_all(lines, "reward.txt")
}

/// Each working that has anything to show, as in `XP 75 × 5 × 2.5 = 937`.
pub fn workings(workings: &[Working]) -> Vec<String> {
    let shown = workings.iter().filter(|working| !working.shown.is_empty());
    shown.map(|it| escape(&format!("{} {} = {}", word(&it.balance), it.shown, word(it.amount)))).collect()
}

/// Says each list of facts once, with the names of all whom it is true of.
pub fn once_for_all_alike(facts: Vec<(Vec<String>, String)>, with_names: bool) -> Vec<String> {
    let mut places = HashMap::new();
    let mut groups: Vec<(&Vec<String>, Vec<String>)> = Vec::new();
    for (facts, name) in facts.iter().filter(|(facts, _)| !facts.is_empty()) {
        let place = *places.entry(facts).or_insert(groups.len());
        if place == groups.len() {
            groups.push((facts, Vec::new()));
        }
        groups[place].1.push(escape(name));
    }
    let mut lines = Vec::new();
    for (facts, names) in groups {
        let mut names = if with_names { listed(names, str::to_owned) } else { Vec::new() };
        let last = names.pop();
        lines.extend(names);
        lines.extend(wrap(facts.iter().cloned(), " · ", |facts| match last {
            Some(names) => t!(explained, text = names, explanation = facts),
            None => facts.to_owned(),
        }));
    }
    lines
}

pub fn formulas(pays: &Pays) -> Vec<String> {
    pays.iter().map(|(balance, formula)| escape(&format!("{} {formula}", word(balance)))).collect()
}

/// A character's name, with their [`amounts`].
fn amounts_for(campaign: &Campaign, reward: &Reward, character: &Character) -> Vec<String> {
    let name = escape(&character.name);
    wrap(amounts(campaign, reward, character), " · ", |amounts| t!(explained, text = name, explanation = amounts))
}

/// What a reward pays one character alone, with a count of 1.
fn amounts(campaign: &Campaign, reward: &Reward, character: &Character) -> Vec<String> {
    let reckoning = Reckoning::new(campaign, reward, Amount::whole(1), std::slice::from_ref(character));
    match reckoning.prospects(character) {
        Ok(prospects) => prospects.iter().map(|it| escape(&terms::amount_between(&it.balance, it.range))).collect(),
        Err(failure) => vec![format!("⚠ {}", escape(&rulebooks::formula_failure(&failure)))],
    }
}

fn prospect(Prospect { balance, range: [least, most], shown, .. }: &Prospect) -> String {
    let amount = if least == most { word(least) } else { t!(term_between, least, most) };
    let sum = if shown.is_empty() { amount } else { format!("{shown} = {amount}") };
    escape(&format!("{} {sum}", word(balance)))
}

/// Characters who stand for a few levels, and have nothing else.
fn sample_characters(campaign: &Campaign) -> Vec<Character> {
    let levels = SAMPLE_LEVELS.into_iter().filter(|&level| campaign.rules().top_level.is_none_or(|top| level <= top));
    let sample = |level: u32| {
        let name = if campaign.has_levels() { t!(suggest_level, level) } else { t!(reward_sample_anyone) };
        let mut balances = Balances::default();
        balances.set(Balance::XpTotal, campaign.settings.levels.threshold(level).unwrap_or(0).into());
        Character::newcomer(name, balances, campaign.system.sheet_of_level(level))
    };
    levels.map(sample).collect_vec()
}
