//! `/posting show`.

use super::{names, rate};
use crate::actions::posting::PostAccess;
use crate::actions::posting::overview::{Overview, Speaker};
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, dotted, escape, small};
use crate::posting::earnings::Verdict;
use crate::record::{Balance, PostingRules, Rate};
use crate::text::{some_of, t, terms};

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
    if !due.xp.is_empty() {
        lines.push(t!(posting_due, when = format!("<t:{}:R>", payday.0)));
        let line = |(id, &xp)| dotted([escape(&due.cast[id].name), terms::amount(&Balance::XpTotal, xp)]);
        lines.extend(due.xp.iter().map(line));
    } else if !rates.is_empty() {
        lines.push(t!(posting_nothing_due));
    }
    if !rates.is_empty() {
        lines.push(t!(posting_rates));
        lines.extend(rates.iter().map(|it| dotted([format!("<#{}>", it.place), rate(Some(it.rate))])));
    }
    lines.extend(rules(campaign.settings.posting, *reading));
    let mut reply = Reply::new(t!(posting_heading, campaign = escape(&campaign.name))).of(campaign.id);
    if !overview.held.waiting.is_empty() {
        reply.buttons.push(names::button());
    }
    reply.paged(lines, page, View::Posting.pages())
}

fn rules(PostingRules { min_words, daily_posts, weekly_cap, .. }: PostingRules, reading: PostAccess) -> Vec<String> {
    let mut lines = vec![t!(posting_rules)];
    if let Some(daily_posts) = daily_posts {
        lines.push(t!(posting_rule_daily, daily_posts));
    }
    if let Some(cap) = weekly_cap {
        lines.push(t!(posting_rule_cap, cap));
    }
    match reading {
        PostAccess::Text => lines.extend([t!(posting_rule_words, min_words), small(t!(posting_rule_not_words))]),
        PostAccess::Posts => lines.push(t!(posting_unmeasured)),
        PostAccess::Nothing => {}
    }
    lines
}

/// Whom the caller's posts earn for, or why they would not.
fn own(Overview { campaign, reading, here, speaker, today, held, explained, .. }: &Overview) -> Vec<String> {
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
        Speaker::Usual(name, xp) => {
            lines.push(t!(posting_speaks_as, name = bold(name)));
            if let Some(cap) = rules.weekly_cap {
                lines.push(t!(posting_this_week, xp, cap, is_reached = *xp >= cap));
            }
        }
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
