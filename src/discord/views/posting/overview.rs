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
        lines.extend([t!(posting_yours)].into_iter().chain(own(overview)));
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
    lines.extend(daily_posts.map(|daily_posts| t!(posting_rule_daily, daily_posts)));
    lines.extend(weekly_cap.map(|cap| t!(posting_rule_cap, cap)));
    match reading {
        PostAccess::Text => lines.extend([t!(posting_rule_words, min_words), small(t!(posting_rule_not_words))]),
        PostAccess::Posts => lines.push(t!(posting_unmeasured)),
        PostAccess::Nothing => {}
    }
    lines
}

/// Whom the caller's posts earn for, or why they would not.
fn own(Overview { campaign, reading, here, speaker, today, held, explained, .. }: &Overview) -> Vec<String> {
    let (rules, mut lines) = (campaign.settings.posting, Vec::new());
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
            lines.extend(rules.weekly_cap.map(|cap| t!(posting_this_week, xp, cap, is_reached = *xp >= cap)));
        }
    }
    let count = |verdict: Verdict| today.iter().filter(|it| **it == verdict).count();
    let counted = count(Verdict::Paid) + count(Verdict::Counts);
    match rules.daily_posts {
        _ if today.is_empty() => {}
        Some(most) => lines.push(t!(posting_today, counted, most, is_reached = counted >= most as usize)),
        None => lines.push(t!(posting_today_unlimited, counted)),
    }
    if let count @ 1.. = count(Verdict::TooShort) {
        lines.push(t!(posting_too_short, count, min_words = rules.min_words));
    }
    if let count @ 1.. = count(Verdict::Repeated) {
        lines.push(t!(posting_repeated, count));
    }
    if let count @ 1.. = count(Verdict::ForNobody) {
        lines.push(t!(posting_for_no_character, count));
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
