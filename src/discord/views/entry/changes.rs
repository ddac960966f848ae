//! Each number that moved, as `old → new`.

use itertools::Itertools;

use crate::discord::views::campaign::currency;
use crate::discord::views::files::rulebooks;
use crate::discord::views::markdown::{arrow, bold, date, escape, listed, notable, player, small, wrap};
use crate::discord::views::names::{is_known, name, names};
use crate::discord::views::posting::{names as names_view, rate};
use crate::discord::views::rules::rewards;
use crate::discord::views::{games, traits};
use crate::record::{
    Balance, BelongingChange, Cast, Change, CharacterId, Entry, Event, Identity, Part, Presence, RequestState,
    SessionState, Shared, Source, Subject, System,
};
use crate::text::{number, t, terms, word};

/// What an entry moved, for all of its characters or `only` one. A lone character gets a line for each change.
pub fn of_entry(entry: &Entry, cast: &Cast, system: System, only: Option<CharacterId>) -> Vec<String> {
    use Event::*;
    let headline_names_them = !matches!(
        entry.event,
        SessionEnded { .. }
            | SessionAmended { .. }
            | Undid { .. }
            | WeeksPaid { .. }
            | PostsPaid { .. }
            | SettingChanged
            | RulesApplied
    );
    let mut lines = match entry.parts.as_slice() {
        [lone] if headline_names_them => of_part(&entry.event, lone, system),
        parts => {
            let shown = parts.iter().filter(|part| only.is_none_or(|only| only == part.character));
            shown.flat_map(|part| named(entry, part, cast, system)).collect()
        }
    };
    // The headline names only the first few, and where no sheet moves nothing else would name the rest.
    if lines.is_empty()
        && entry.parts.len() > Entry::LEADS
        && !matches!(entry.event, SessionStarted { .. } | PartyChanged | SessionBegun)
    {
        lines = listed(entry.characters().map(|id| escape(&name(id, cast))), |list| t!(change_for, list));
    }
    lines.extend(workings(entry, cast, only));
    lines.extend(of_all_shared(entry, cast));
    lines
}

/// The changes to what no one character owns.
pub fn of_all_shared(entry: &Entry, cast: &Cast) -> Vec<String> {
    let mut lines = Vec::new();
    for shared in &entry.shared {
        let is_in_headline = matches!(
            (&entry.event, shared),
            (Event::SettingChanged, Shared::Rulebook { .. })
                | (Event::CurrencyChanged, Shared::Currency { to: None, .. })
        );
        if !is_in_headline {
            lines.extend(of_rules(shared, false));
        }
        lines.extend(of_shared(entry, shared, cast));
    }
    lines.extend(members(entry, cast));
    lines
}

/// One character's part in a party's entry, under their name.
pub fn named(entry: &Entry, part: &Part, cast: &Cast, system: System) -> Vec<String> {
    let mut moves = of_part(&entry.event, part, system);
    if moves.is_empty() && is_known(part.character, cast) && matches!(entry.event, Event::SessionEnded { .. }) {
        moves.push(t!(change_no_xp));
    }
    let mut lines = wrap(moves, " · ", |moves| format!("{} · {moves}", bold(&name(part.character, cast))));
    // On the same line, so that a page never ends between the two.
    if !part.earned.is_empty()
        && let Some(last) = lines.last_mut()
    {
        *last += &format!("\n{}", small(sources(&part.earned)));
    }
    lines
}

/// Where XP came from, such as `Session 1,000 + Monsters 300`.
pub fn sources(earned: &[(Source, i64)]) -> String {
    earned.iter().map(|&(source, xp)| format!("{} {}", word(source), number(xp))).join(" + ")
}

/// One character's changes, a line each.
pub fn of_part(event: &Event, part: &Part, system: System) -> Vec<String> {
    described_changes(event, part, system).into_iter().map(|(_, line)| line).collect()
}

/// Each of one character's changes that is shown, with its line.
pub fn described_changes<'a>(event: &Event, part: &'a Part, system: System) -> Vec<(&'a Change, String)> {
    // Where levels are bought, the XP to spend is what players watch, and the total goes without saying.
    let hides_total = part.amounts().any(|(balance, _)| *balance == Balance::XpUnspent);
    let is_hidden = |change: &Change| match change.subject() {
        Subject::Balance(balance) => hides_total && balance == Balance::XpTotal,
        Subject::Trait(_) => false,
        // A feat that only moved to another slot is lost and gained at once.
        subject => part.changes.iter().filter(|other| other.subject() == subject).count() > 1,
    };
    part.changes.iter().filter(|it| !is_hidden(it)).filter_map(|it| Some((it, of_change(event, it, system)?))).collect()
}

/// A change in words, or None where the headline has said it.
pub fn of_change(event: &Event, change: &Change, system: System) -> Option<String> {
    Some(match change {
        Change::Presence { to: Presence::Withdrawn, .. } => t!(change_withdrawn),
        Change::Presence { to: Presence::Waiting, .. } => t!(change_waits),
        Change::Presence { to: Presence::Declined, .. } => t!(change_declined),
        Change::Presence { .. } if *event == Event::Updated => t!(update_newcomer),
        Change::Presence { .. } => return None,
        Change::Name { .. } if *event == Event::Renamed => return None,
        Change::Name { from, to } => arrow(t!(label_name), escape(from), escape(to)),
        Change::Player { from, to } => arrow(t!(label_player), player(*from), player(*to)),
        Change::Status { from, to } => arrow(t!(label_status), from, to),
        Change::Links { to, .. } => t!(change_links, sheet = to.sheet.is_some(), portrait = to.portrait.is_some()),
        Change::Balance { balance, from, to } => games::balance_change(event, system, balance, *from, *to)?,
        Change::Item { item, from, to } => arrow(escape(item), from, to),
        Change::Level { from, to } => notable(games::level_label(system), from, to),
        Change::Trait { change } => traits::entries::change(event, change)?,
        Change::Sheet(change) => games::sheet_change(event, change)?,
    })
}

/// A change to the campaign's rules. Any other has no line here. `in_full` shows the keys of a rulebook's parts.
pub fn of_rules(shared: &Shared, in_full: bool) -> Vec<String> {
    let line = match shared {
        Shared::Rulebook { from, to } => return rulebooks::differences(from, to, in_full),
        Shared::Setting { setting, from, to } => {
            let [from, to] = [from, to].map(|value| escape(&terms::setting_value(value)));
            arrow(setting, from, to)
        }
        Shared::Currency { name, from, to } => {
            let name = word(Balance::Currency(name.clone()));
            match (from, to) {
                (_, None) => escape(&t!(entry_currency_removed, name)),
                (None, Some(to)) => t!(explained, text = escape(&name), explanation = currency(to)),
                (Some(from), Some(to)) => arrow(escape(&name), currency(from), currency(to)),
            }
        }
        Shared::Bonus { role, from, to } => {
            let [from, to] = [from, to].map(|percent| format!("{}%", percent.unwrap_or(100)));
            arrow(format!("<@&{role}>"), from, to)
        }
        _ => return Vec::new(),
    };
    vec![line]
}

/// How a reward was worked out, once for those who are paid alike.
fn workings(entry: &Entry, cast: &Cast, only: Option<CharacterId>) -> Vec<String> {
    let parts = entry.parts.iter().filter(|part| only.is_none_or(|only| only == part.character));
    let worked = parts.map(|part| (rewards::workings(&part.workings), name(part.character, cast)));
    rewards::once_for_all_alike(worked.collect(), entry.parts.len() > 1).into_iter().map(small).collect()
}

fn of_shared(entry: &Entry, shared: &Shared, cast: &Cast) -> Option<String> {
    let is_undo = matches!(entry.event, Event::Undid { .. });
    Some(match shared {
        Shared::Setting { .. } | Shared::Currency { .. } | Shared::Rulebook { .. } | Shared::Bonus { .. } => {
            return None;
        }
        Shared::Rate { place, from, to } => arrow(format!("<#{place}>"), rate(*from), rate(*to)),
        Shared::Away { user, to: Some(until), .. } => t!(change_away, who = player(*user), date = date(*until)),
        Shared::Away { user, to: None, .. } => t!(change_back, who = player(*user)),
        Shared::Persona { name: persona, to, .. } => {
            let persona = persona.as_deref().map_or_else(|| t!(term_deleted), names_view::shown);
            match *to {
                Some(Identity::Character(id)) => t!(names_is, name = persona, who = escape(&name(id, cast))),
                Some(Identity::Npc) => t!(names_is, name = persona, who = t!(names_npc)),
                Some(Identity::Unknown) => t!(change_name_waits, name = persona),
                None => t!(change_name_forgotten, name = persona),
            }
        }
        Shared::Earning { user, to, .. } => t!(change_earning, who = player(*user), to = terms::slug(*to)),
        Shared::Belonging(change) => of_belonging(change, is_undo)?,
        Shared::Shards { holders, from, to, .. } => {
            let known = holders.iter().copied().filter(|&id| is_known(id, cast));
            let pools = entry.shared.iter().filter(|it| matches!(it, Shared::Shards { .. }));
            let is_everyones_pool = pools.take(2).count() == 1 && known.clone().count() >= entry.parts.len();
            if is_everyones_pool {
                arrow(t!(label_shards), from, to)
            } else {
                arrow(t!(label_shards_of, who = escape(&names(known, cast))), from, to)
            }
        }
        Shared::Session { session, to: SessionState::Open, .. } if is_undo => t!(change_session_reopens, session),
        Shared::Session { .. } | Shared::SignUp { .. } | Shared::Line { .. } => return None,
        Shared::Joined { .. } | Shared::Left { .. } => return None,
    })
}

fn of_belonging(change: &BelongingChange, is_undo: bool) -> Option<String> {
    match *change {
        BelongingChange::Request { request, to: RequestState::Waiting, .. } if is_undo => {
            Some(t!(change_request_waits, request))
        }
        BelongingChange::Loot { loot, to: Some(_), .. } if is_undo => Some(t!(change_loot_back, entry = loot)),
        BelongingChange::Request { .. } | BelongingChange::Loot { .. } => None,
    }
}

/// Who joins a party and who leaves it.
fn members(entry: &Entry, cast: &Cast) -> Vec<String> {
    let mut joined = Vec::new();
    let mut queued = Vec::new();
    let mut left = Vec::new();
    for shared in &entry.shared {
        let (list, character) = match shared {
            Shared::Joined { character, waits: false, .. } => (&mut joined, character),
            Shared::Joined { character, waits: true, .. } => (&mut queued, character),
            Shared::Left { character, waits: false, .. } => (&mut left, character),
            _ => continue,
        };
        if cast.contains_key(character) {
            list.push(escape(&name(*character, cast)));
        }
    }
    match entry.event {
        Event::SessionStarted { .. } => listed(joined, |list| t!(change_party, list)),
        Event::SessionBegun => {
            listed(entry.characters().map(|id| escape(&name(id, cast))), |list| t!(change_party, list))
        }
        Event::PartyChanged | Event::Seated
            if (joined.is_empty() || left.is_empty()) && entry.parts.len() <= Entry::LEADS =>
        {
            Vec::new()
        }
        _ => {
            let mut lines = listed(joined, |list| t!(change_joins, list));
            lines.extend(listed(queued, |list| t!(sign_up_waiting, list, is_pick = false)));
            lines.extend(listed(left, |list| t!(change_leaves, list)));
            lines
        }
    }
}
