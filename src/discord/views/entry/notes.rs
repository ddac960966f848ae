//! What a fresh announcement adds to its entry: things that are worth saying at the time, and not worth keeping.

use itertools::Itertools;

use crate::actions::{Detail, EntryContext, PaySoFar, Recorded};
use crate::discord::views::markdown::{bold, dotted, escape, prose, small, wrap};
use crate::discord::views::names::name;
use crate::discord::views::{files, games, help, sign_up};
use crate::record::{Balance, Cast, Character, Entry, Event, Setting, Shared};
use crate::text::{commas, some_of, t, terms, word};
use crate::words::length;

/// The most characters whom a passing note names. `/tally show` and `/pending` have the rest.
const NOTED: usize = 6;
/// The room for notes under a full page.
const ROOM: usize = 1300;

pub fn notes(recorded: &Recorded) -> Vec<String> {
    let mut lines = derived_numbers(recorded);
    lines.extend(of_detail(&recorded.detail, &recorded.context));
    lines.extend(of_event(&recorded.context));
    lines.extend(games::notes(recorded));
    lines.extend(left_out(&recorded.left_out));
    let entry = &recorded.context.entry;
    if entry.event.is_payout() && entry.makes_request() {
        lines.push(t!(note_reward_waits, request = entry.number));
    }
    lines
}

pub fn left_out(names: &[String]) -> Option<String> {
    if names.is_empty() {
        None
    } else {
        Some(t!(note_own_left_out, names = some_of(names.iter().map(|it| bold(it)), NOTED)))
    }
}

fn of_detail(detail: &Detail, EntryContext { campaign, cast, .. }: &EntryContext) -> Vec<String> {
    match detail {
        Detail::None | Detail::Deleted(_) => Vec::new(),
        Detail::Game(note) => vec![games::note(note)],
        Detail::NotRaised(others) => {
            let lines = others.iter().map(|(name, level)| t!(note_not_raised, name = bold(name), level));
            within_room(lines.take(NOTED), others.len(), |count| t!(note_more_not_raised, count))
        }
        Detail::NameAnswered { released, .. } if released.is_positive() => {
            vec![t!(
                note_released,
                amount = escape(&terms::amount(&campaign.settings.rulebook.posting.into, *released))
            )]
        }
        Detail::NameAnswered { .. } => Vec::new(),
        Detail::ReplacedRole(role) => vec![t!(note_replaced_role, role = format!("<@&{role}>"))],
        Detail::FromXpholder => files::characters::after_xpholder(campaign),
        Detail::Unmeasured => vec![t!(posting_unmeasured)],
        Detail::Displaced { campaign, sessions } => vec![t!(note_displaced, campaign = bold(campaign), sessions)],
        Detail::AlsoPlaying(others) => {
            let lines = others
                .iter()
                .map(|(name, it)| t!(note_also_playing, name = bold(name), session = escape(&prose(&word(it)))));
            within_room(lines.take(NOTED), others.len(), |count| t!(note_more_also_playing, count))
        }
        Detail::Tally(totals) => {
            within_room(totals.iter().take(NOTED).map(pay_so_far), totals.len(), |count| t!(note_more_in_tally, count))
        }
        Detail::EndedBefore(first) => vec![ended_before(first, cast)],
    }
}

fn of_event(EntryContext { campaign, entry, session, .. }: &EntryContext) -> Vec<String> {
    let shards = entry
        .shared
        .iter()
        .any(|it| matches!(it, Shared::Shards { from, to, holders, .. } if to > from && holders.len() > 1));
    let note = match &entry.event {
        Event::CampaignCreated { .. } => help::first_steps(campaign),
        Event::SessionStarted { .. } => return session.iter().flat_map(sign_up::terms).collect(),
        Event::PartyChanged => return session.iter().flat_map(sign_up::past_seats).collect(),
        Event::SessionCancelled { .. } => t!(note_session_cancelled),
        Event::SessionEnded { .. } | Event::Awarded { .. } if shards => t!(note_joint_shards),
        Event::RateSet if matches!(entry.shared[..], [Shared::Rate { to: Some(rate), .. }] if rate.pays()) => {
            t!(note_rate_set)
        }
        Event::SettingChanged if matches!(entry.shared[..], [Shared::Setting { setting: Setting::TimeZone, .. }]) => {
            t!(note_local_time, time = campaign.settings.time_at(entry.at).strftime("%H:%M").to_string())
        }
        Event::Marked => t!(note_marked),
        Event::Favoured => t!(note_favoured),
        Event::Asked { .. } => small(t!(note_asked, number = entry.number.0.to_string())),
        Event::Requested { .. } => small(t!(note_requested, number = entry.number.0.to_string())),
        _ => return Vec::new(),
    };
    vec![note]
}

/// How a line moved a character's pay, such as `Wolf · 300 → 350 XP so far`. A line of loot moves money instead.
fn pay_so_far(PaySoFar { name, xp: [old, new], money }: &PaySoFar) -> String {
    let mut moves =
        money[0].differences(&money[1]).map(|(it, from, to)| terms::amount_moved(it, from, to)).collect_vec();
    if old != new {
        moves.push(terms::amount_moved(&Balance::XpTotal, *old, *new));
    } else if moves.is_empty() {
        moves.push(terms::amount(&Balance::XpTotal, *new));
    }
    dotted([bold(name), t!(note_so_far, pay = commas(moves))])
}

fn ended_before(first: &Entry, cast: &Cast) -> String {
    let paid = first.parts.iter().map(|part| {
        let moves = [Balance::XpTotal, Balance::Gold]
            .into_iter()
            .filter(|it| *it == Balance::XpTotal || part.moved(it).is_positive());
        t!(
            aside,
            text = escape(&name(part.character, cast)),
            aside = commas(moves.map(|it| terms::amount(&it, part.moved(&it))))
        )
    });
    t!(note_ended_before, entry = first.number, paid = some_of(paid, NOTED))
}

/// What follows by the rules from a change. Only an undo or an update changes several sheets at once, and then each
/// gets a line.
fn derived_numbers(Recorded { context, before, .. }: &Recorded) -> Vec<String> {
    let of = |new: &Character| match before.get(&new.id) {
        Some(old) if new.is_present() => games::consequences(&context.campaign, old, new),
        _ => Vec::new(),
    };
    let lines = match context.lone() {
        Some(only) => of(only),
        None => context
            .cast
            .values()
            .flat_map(|it| wrap(of(it), " · ", |moves| format!("{} · {moves}", bold(&it.name))))
            .take(NOTED * 4)
            .collect(),
    };
    let count = lines.len();
    within_room(lines.into_iter(), count, |_| t!(note_more_on_sheets))
}

/// As many of `count` lines as fit, and a word on the rest.
fn within_room(lines: impl Iterator<Item = String>, count: usize, rest: impl FnOnce(usize) -> String) -> Vec<String> {
    let mut used = 0;
    let fits = |line: &String| {
        used += length(line) + 1;
        used <= ROOM
    };
    let mut shown = lines.take_while(fits).collect_vec();
    if shown.len() < count {
        shown.push(rest(count - shown.len()));
    }
    shown
}
