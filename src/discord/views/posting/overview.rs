//! `/posting show`.

use super::rate;
use crate::actions::posting::Reading;
use crate::actions::posting::overview::{Overview, Speaker};
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, dotted, escape, small};
use crate::posts::earnings::Verdict;
use crate::record::{Balance, Character, PostingRules, Rate, Status};
use crate::text::{some_of, t, terms};

pub fn overview(overview: &Overview, page: u32) -> Reply {
    let Overview { campaign, reading, rates, due, payday, .. } = overview;
    let mut lines = Vec::new();
    if *reading == Reading::Nothing {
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
    Reply::new(t!(posting_heading, campaign = escape(&campaign.name))).of(campaign.id).paged(
        lines,
        page,
        View::Posting.pages(),
    )
}

fn rules(PostingRules { min_words, daily_posts, weekly_cap, .. }: PostingRules, reading: Reading) -> Vec<String> {
    let mut lines = vec![t!(posting_rules), t!(posting_rule_daily, daily_posts)];
    lines.extend(weekly_cap.map(|cap| t!(posting_rule_cap, cap)));
    match reading {
        Reading::Text => lines.extend([t!(posting_rule_words, min_words), small(t!(posting_rule_not_words))]),
        Reading::Posts => lines.push(t!(posting_unmeasured)),
        Reading::Nothing => {}
    }
    lines
}

/// Whom the caller's posts earn for, or why they would not.
fn own(Overview { campaign, reading, here, speaker, today, .. }: &Overview) -> Vec<String> {
    let (rules, mut lines) = (campaign.settings.posting, Vec::new());
    let measured = |it: Rate| if *reading == Reading::Text { it } else { Rate { per_100_words: 0, ..it } };
    lines.push(match here {
        Some(here) if here.campaign != campaign.id => t!(posting_here_anothers),
        Some(here) if measured(here.rate).pays() => t!(posting_here, rate = rate(Some(measured(here.rate)))),
        _ => t!(posting_here_nothing),
    });
    match speaker {
        Speaker::Nobody => lines.push(t!(posting_no_character)),
        Speaker::Unclear(own) if own.iter().all(|it| it.status != Status::Active) => {
            lines.push(t!(posting_none_active))
        }
        Speaker::Unclear(own) => {
            let active = own.iter().filter(|it| it.status == Status::Active);
            lines.push(t!(posting_which_character, names = some_of(active.map(|it| bold(&it.name)), 6)));
        }
        Speaker::Usual(character, this_week) => {
            lines.push(speaks_as(character));
            let cap = rules.weekly_cap.filter(|_| character.is_in_play());
            lines.extend(cap.map(|cap| t!(posting_this_week, xp = this_week, cap, is_reached = *this_week >= cap)));
        }
    }
    let count = |verdicts: &[Verdict]| today.iter().filter(|it| verdicts.contains(it)).count();
    if !today.is_empty() {
        let (counted, most) = (count(&[Verdict::Paid, Verdict::Counts]), rules.daily_posts);
        lines.push(t!(posting_today, counted, most, is_reached = counted >= most as usize));
    }
    let [short, repeated] = [Verdict::TooShort, Verdict::Repeated].map(|verdict| count(&[verdict]));
    lines.extend((short > 0).then(|| t!(posting_too_short, count = short, min_words = rules.min_words)));
    lines.extend((repeated > 0).then(|| t!(posting_repeated, count = repeated)));
    lines
}

fn speaks_as(character: &Character) -> String {
    let name = bold(&character.name);
    match character.status {
        _ if character.is_waiting() => t!(posting_not_approved, name),
        Status::Active => t!(posting_speaks_as, name),
        status => t!(posting_not_active, name, status),
    }
}
