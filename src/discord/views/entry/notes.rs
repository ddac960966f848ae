//! What a fresh post adds to its entry: things that are worth saying at the time, and not worth keeping.

use itertools::Itertools;
use rules::sword_world::Edition;

use crate::actions::{Detail, EntryContext, PaySoFar, Recorded};
use crate::discord::views::markdown::{bold, dotted, escape, prose, wrap};
use crate::discord::views::names::name;
use crate::discord::views::sign_up;
use crate::discord::views::sword_world::card;
use crate::discord::views::sword_world::consequences::consequences;
use crate::record::{AdventurerChange, Balance, Cast, Change, Character, Entry, Event, Setting, Shared};
use crate::text::{commas, some_of, t, terms, word};
use crate::words::length;

/// The most characters whom a passing note names. `/tally show` and `/pending` have the rest.
const NOTED: usize = 6;
/// The room for notes under a full page.
const ROOM: usize = 1300;

pub fn notes(recorded: &Recorded) -> Vec<String> {
    let mut lines = derived_numbers(recorded);
    lines.extend(of_detail(&recorded.detail, &recorded.context.cast));
    lines.extend(of_event(&recorded.context));
    lines.extend(new_faults(recorded));
    lines.extend(left_out(&recorded.left_out));
    let entry = &recorded.context.entry;
    if entry.event.is_payout() && entry.makes_request() {
        lines.push(t!(note_reward_waits, request = entry.number));
    }
    lines
}

pub fn left_out(names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| t!(note_own_left_out, names = some_of(names.iter().map(|it| bold(it)), NOTED)))
}

fn of_detail(detail: &Detail, cast: &Cast) -> Vec<String> {
    match detail {
        Detail::None | Detail::Deleted(_) => Vec::new(),
        Detail::ClassNotGiven(class) => vec![t!(creation_class_not_given, class)],
        Detail::NotRaised(others) => {
            let lines = others.iter().map(|(name, level)| t!(note_not_raised, name = bold(name), level));
            within_room(lines.take(NOTED), others.len(), |count| t!(note_more_not_raised, count))
        }
        Detail::NameAnswered { released, .. } if *released > 0 => vec![t!(note_released, xp = released)],
        Detail::NameAnswered { .. } => Vec::new(),
        Detail::ReplacedRole(role) => vec![t!(note_replaced_role, role = format!("<@&{role}>"))],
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
        Event::CampaignCreated { .. } => t!(note_campaign_created),
        Event::SessionStarted { .. } => return session.iter().flat_map(sign_up::terms).collect(),
        Event::PartyChanged => return session.iter().filter_map(sign_up::seats_left).collect(),
        Event::SessionCancelled { .. } => t!(note_session_cancelled),
        Event::SessionEnded { .. } | Event::Awarded { .. } if shards => t!(note_joint_shards),
        Event::RateSet if matches!(entry.shared[..], [Shared::Rate { to: Some(rate), .. }] if rate.pays()) => {
            t!(note_rate_set)
        }
        Event::SettingChanged if campaign.settings.edition == Edition::V2_5 && entry.shared.iter().any(is_of_2_0) => {
            t!(note_no_effect_in_2_5)
        }
        Event::SettingChanged if matches!(entry.shared[..], [Shared::Setting { setting: Setting::TimeZone, .. }]) => {
            t!(note_local_time, time = campaign.settings.time_at(entry.at).strftime("%H:%M").to_string())
        }
        Event::Favoured => t!(note_favoured),
        Event::Requested { .. } => t!(note_requested, number = entry.number.0.to_string()),
        Event::CharacterRolled { .. } => t!(note_character_rolled),
        Event::Edited { .. } => return dropped(entry).into_iter().chain(no_refund(entry)).collect(),
        _ => return Vec::new(),
    };
    vec![note]
}

fn is_of_2_0(change: &Shared) -> bool {
    matches!(change, Shared::Setting { setting: Setting::FeatRules | Setting::ExperienceTable, .. })
}

/// `/character edit` takes the whole list, which is easily taken for one that adds.
fn dropped(entry: &Entry) -> Option<String> {
    use AdventurerChange::*;
    let changes = entry.parts.iter().flat_map(|part| &part.changes);
    let changes = changes.filter_map(|it| if let Change::SwordWorld(it) = it { Some(it) } else { None }).collect_vec();
    // A feat that only moved to another slot is lost and gained at once.
    let is_kept = |name: &str| changes.iter().any(|it| it.learned() == Some(name));
    let dropped = changes.iter().filter_map(|change| match change {
        FeatLost { feat, .. } if !is_kept(&feat.name) => Some(terms::marked_feat(&feat.name)),
        TechniqueLost { technique, .. } if !is_kept(&technique.name) => Some(terms::marked_lesson(&technique.name)),
        LanguageLost { language, .. } => Some(terms::marked_language(language)),
        Class { class, to: 0, .. } => Some(word(class)),
        _ => None,
    });
    Some(some_of(dropped, NOTED)).filter(|it| !it.is_empty()).map(|names| t!(note_dropped, names = escape(&names)))
}

fn no_refund(entry: &Entry) -> Option<String> {
    let is_lowered =
        |it: &Change| matches!(it, Change::SwordWorld(AdventurerChange::Class { from, to, .. }) if to < from);
    entry.parts.iter().flat_map(|part| &part.changes).any(is_lowered).then(|| t!(note_no_refund))
}

/// Where a correction takes a sheet outside the rules.
fn new_faults(Recorded { context, before, .. }: &Recorded) -> Vec<String> {
    const SHOWN: usize = 3;
    let (Event::Edited { .. }, Some(new)) = (&context.entry.event, context.lone()) else { return Vec::new() };
    let faults = |it: &Character| Some(it.sheet.adventurer()?.build.faults(context.campaign.settings.sword_world()));
    let Some((old, new)) = before.get(&new.id).and_then(faults).zip(faults(new)) else { return Vec::new() };
    new.iter().filter(|fault| !old.contains(fault)).take(SHOWN).map(card::outside_the_rules).collect()
}

/// `Wolf · 300 → 350 XP so far`. A line of loot moves money instead.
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

/// Only an undo or an update changes several sheets at once, and then each gets a line.
fn derived_numbers(Recorded { context, before, .. }: &Recorded) -> Vec<String> {
    let options = context.campaign.settings.sword_world();
    let of = |new: &Character| {
        before.get(&new.id).filter(|_| new.is_present()).map_or(Vec::new(), |old| consequences(old, new, options))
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
    shown.extend((shown.len() < count).then(|| rest(count - shown.len())));
    shown
}
