//! `/posting show`.

use rules::rulebook::Posting;

use super::{names, rate};
use crate::actions::posting::PostAccess;
use crate::actions::posting::overview::{Overview, Speaker};
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, dotted, escape, listed, small};
use crate::posting::earnings::{PostPay, Verdict};
use crate::record::{Campaign, Character, PostingRules, Rate};
use crate::text::{rulebooks, some_of, t, terms, word};

/// How many words more than the least a long post has.
const LONG_POST: u32 = 200;

pub fn overview(overview: &Overview, page: u32) -> Reply {
    let Overview { campaign, reading, rates, due, payday, .. } = overview;
    let mut lines = Vec::new();
    if *reading == PostAccess::Nothing {
        lines.push(t!(refuse_posts_not_read));
    } else if rates.is_empty() {
        lines.push(t!(posting_unused));
    } else {
        lines.push(t!(posting_yours));
        lines.extend(own(overview));
    }
    let posting = &campaign.settings.rulebook.posting;
    if let Some(failure) = &due.failure {
        lines.push(t!(posting_held, why = escape(&rulebooks::formula_failure(failure))));
    } else if !due.amounts.is_empty() {
        lines.push(t!(posting_due, when = format!("<t:{}:R>", payday.0)));
        let line = |(id, &amount)| escape(&dotted([due.cast[id].name.clone(), terms::amount(&posting.into, amount)]));
        lines.extend(due.amounts.iter().map(line));
    } else if !rates.is_empty() {
        lines.push(t!(posting_nothing_due));
    }
    if !rates.is_empty() {
        lines.push(t!(posting_rates));
        lines.extend(rates.iter().map(|it| dotted([format!("<#{}>", it.place), rate(Some(it.rate))])));
    }
    lines.extend(rules(campaign, *reading));
    let mut reply = Reply::new(t!(posting_heading, campaign = escape(&campaign.name))).of(campaign.id);
    if !overview.held.waiting.is_empty() {
        reply.buttons.push(names::button());
    }
    reply.paged(lines, page, View::Posting.pages())
}

fn rules(campaign: &Campaign, reading: PostAccess) -> Vec<String> {
    let PostingRules { min_words, daily_posts, .. } = campaign.settings.posting;
    let Posting { pays, into, weekly_cap } = &campaign.settings.rulebook.posting;
    let mut lines = vec![t!(posting_rules)];
    if campaign.has_own_post_pay() {
        lines.push(t!(posting_rule_pays, balance = escape(&word(into)), formula = escape(&pays.to_string())));
    }
    let bonuses = campaign.bonuses.iter().map(|(role, percent)| format!("<@&{role}> {percent}%"));
    lines.extend(listed(bonuses, |list| t!(posting_rule_bonuses, list)));
    if let Some(daily_posts) = daily_posts {
        lines.push(t!(posting_rule_daily, daily_posts));
    }
    if let Some(cap) = weekly_cap {
        let cap = match cap.as_number().and_then(|number| number.gained(true).ok()) {
            Some(amount) => terms::amount(into, amount),
            None => format!("{cap} {}", word(into)),
        };
        lines.push(t!(posting_rule_cap, cap = escape(&cap)));
    }
    match reading {
        PostAccess::Text => lines.extend([t!(posting_rule_words, min_words), small(t!(posting_rule_not_words))]),
        PostAccess::Posts => lines.push(t!(posting_unmeasured)),
        PostAccess::Nothing => {}
    }
    lines
}

/// What the shortest post that counts, and a long one, would earn a character at a rate.
fn amounts(campaign: &Campaign, character: &Character, rate: Rate, percent: u32) -> Option<String> {
    let earned = |words: u32| {
        let worth = rate.xp + rate.per_100_words * i64::from(words) / 100;
        let amount = PostPay::of(campaign).for_post(character, worth, words, percent).ok()?;
        Some(escape(&terms::amount(&campaign.settings.rulebook.posting.into, amount)))
    };
    let words = campaign.settings.posting.min_words;
    let [short, long] = [earned(words)?, earned(words + LONG_POST)?];
    let name = bold(&character.name);
    if short == long {
        Some(t!(posting_earns, name, amount = short))
    } else {
        Some(t!(posting_earns_by_length, name, short, words, long, more = words + LONG_POST))
    }
}

/// Whom the caller's posts earn for, or why they would not.
fn own(Overview { campaign, reading, here, speaker, bonus, today, held, explained, .. }: &Overview) -> Vec<String> {
    let rules = campaign.settings.posting;
    let mut lines = Vec::new();
    let measured = |it: Rate| if *reading == PostAccess::Text { it } else { Rate { per_100_words: 0, ..it } };
    lines.push(match here {
        Some(here) if here.campaign != campaign.id => t!(posting_here_anothers),
        Some(here) if measured(here.rate).pays() => t!(posting_here, rate = rate(Some(measured(here.rate)))),
        _ => t!(posting_here_nothing),
    });
    match speaker {
        Speaker::NoCharacter => lines.push(t!(posting_no_character)),
        Speaker::NoneActive => lines.push(t!(posting_none_active)),
        Speaker::NotApproved(name) => lines.push(t!(posting_not_approved, name = bold(name))),
        Speaker::Nobody => lines.push(t!(posting_for_nobody)),
        Speaker::Shared(own) => lines.push(t!(posting_shared, names = some_of(own.iter().map(|it| bold(it)), 6))),
        Speaker::Usual(character, earned) => {
            lines.push(t!(posting_speaks_as, name = bold(&character.name)));
            if let Some(here) = here.filter(|it| it.campaign == campaign.id && it.rate.pays())
                && (campaign.has_own_post_pay() || bonus.is_some())
            {
                lines.extend(amounts(campaign, character, measured(here.rate), bonus.unwrap_or(100)));
            }
            if let Ok(Some(cap)) = PostPay::of(campaign).weekly_cap(character) {
                let most = escape(&terms::amount(&campaign.settings.rulebook.posting.into, cap));
                lines.push(t!(posting_this_week, earned, most, is_reached = *earned >= cap));
            }
        }
    }
    if let Some(percent) = bonus {
        lines.push(t!(posting_own_bonus, percent));
    }
    let count = |verdict: Verdict| today.iter().filter(|it| **it == verdict).count();
    let counted = count(Verdict::Paid) + count(Verdict::Counts);
    if !today.is_empty() {
        match rules.daily_posts {
            Some(most) => lines.push(t!(posting_today, counted, most, is_reached = counted >= most as usize)),
            None => lines.push(t!(posting_today_unlimited, counted)),
        }
    }
    let too_short = count(Verdict::TooShort);
    if too_short > 0 {
        lines.push(t!(posting_too_short, count = too_short, min_words = rules.min_words));
    }
    let repeated = count(Verdict::Repeated);
    if repeated > 0 {
        lines.push(t!(posting_repeated, count = repeated));
    }
    let for_nobody = count(Verdict::ForNobody);
    if for_nobody > 0 {
        lines.push(t!(posting_for_no_character, count = for_nobody));
    }
    lines.extend(names::waiting(held));
    for (name, character) in explained {
        let who = character.as_deref().map_or_else(|| t!(names_npc), escape);
        lines.push(t!(names_is, name = names::shown(name), who));
    }
    if !held.waiting.is_empty() || !explained.is_empty() {
        lines.push(names::bounds());
    }
    lines
}
