//! Each number that moved, as `old → new`.

use std::collections::BTreeMap;
use std::fmt::Display;

use rules::sword_world::{Ability, Options, SEASONED, bonus, title};

use super::events::{is_known, name, names};
use super::{bold, escape, small, user, wrap};
use crate::record::{
    Adventurer, Balance, Cast, Change, CharacterId, Entry, Event, Part, Presence, SessionState, Shared, Source,
    Subject, System,
};
use crate::words;
use crate::words::{all_of, label, number};

/// What an entry moved, for all of its characters or `only` one. A lone character gets a line for each change.
pub fn of_entry(entry: &Entry, cast: &Cast, system: System, only: Option<CharacterId>) -> Vec<String> {
    let mut lines = match entry.parts.as_slice() {
        [lone] if !matches!(entry.event, Event::SessionEnded { .. } | Event::Undid { .. }) => {
            of_part(entry, lone, system)
        }
        parts => {
            let shown = parts.iter().filter(|part| only.is_none_or(|only| only == part.character));
            shown.flat_map(|part| named(entry, part, cast, system)).collect()
        }
    };
    // The headline names only the first few, and where no sheet moves nothing else would name the rest.
    if lines.is_empty()
        && entry.parts.len() > Entry::LEADS
        && !matches!(entry.event, Event::SessionStarted { .. } | Event::PartyChanged)
    {
        lines = wrap("For: ", entry.characters().map(|id| escape(name(id, cast))), ", ");
    }
    lines.extend(of_shared(entry, cast));
    lines
}

/// One character's part in a party's entry, under their name.
pub fn named(entry: &Entry, part: &Part, cast: &Cast, system: System) -> Vec<String> {
    let mut moves = of_part(entry, part, system);
    if moves.is_empty() && is_known(part.character, cast) && matches!(entry.event, Event::SessionEnded { .. }) {
        moves.push("no XP".to_owned());
    }
    let mut lines = wrap(&format!("{} · ", bold(name(part.character, cast))), moves, " · ");
    // On the same line, so that a page never ends between the two.
    if let Some(last) = lines.last_mut().filter(|_| !part.earned.is_empty()) {
        *last += &format!("\n{}", small(sources(&part.earned)));
    }
    lines
}

/// `Session 1,000 + Monsters 300`.
pub fn sources(earned: &[(Source, i64)]) -> String {
    let items = earned.iter().map(|&(source, xp)| format!("{} {}", label(source), number(xp)));
    items.collect::<Vec<_>>().join(" + ")
}

/// What follows from a change to a Sword World sheet: bonuses, derived numbers, slots and automatic feats.
pub fn consequences(old: &Adventurer, new: &Adventurer, options: Options) -> Vec<String> {
    let (old, new) = (&old.build, &new.build);
    if old == new {
        return Vec::new();
    }
    let mut lines = Vec::new();
    for ability in Ability::ALL {
        let [from, to] = [old, new].map(|build| bonus(build.abilities[ability]));
        lines.extend(
            (from != to)
                .then(|| format!("{}**{}**", mark(from, to), arrow(&format!("{} bonus", ability.name()), from, to))),
        );
    }
    let [was, is] = [old, new].map(|build| build.numbers().stats());
    let lookup = |stats: &[(_, i32)], wanted| stats.iter().find(|(stat, _)| *stat == wanted).map(|&(_, value)| value);
    let lost = was.iter().filter(|&&(stat, _)| lookup(&is, stat).is_none());
    for &(stat, _) in is.iter().chain(lost) {
        let [from, to] = [&was, &is].map(|stats| lookup(stats, stat).unwrap_or(0));
        lines.extend((from != to).then(|| arrow(&words::stat(stat), number(from), number(to))));
    }
    let known = old.automatic_feats(options);
    let earned: Vec<_> = new.automatic_feats(options).into_iter().filter(|feat| !known.contains(feat)).collect();
    lines.extend((!earned.is_empty()).then(|| format!("✨ Comes with the level: {}", all_of(earned))));
    match new.open_slots().iter().filter(|&&slot| slot > old.level()).count() {
        0 => {}
        1 => lines.push("✨ **A feat slot opens**".to_owned()),
        slots => lines.push(format!("✨ **{slots} feat slots open**")),
    }
    lines
}

fn of_part(entry: &Entry, part: &Part, system: System) -> Vec<String> {
    // In Sword World the XP to spend is what players watch, and the total goes without saying.
    let hides_total = part.changes.iter().any(|change| change.subject() == Subject::Balance(Balance::XpUnspent));
    let shown =
        part.changes.iter().filter(|change| !(hides_total && change.subject() == Subject::Balance(Balance::XpTotal)));
    // A feat that only moved to another slot is lost and gained at once.
    let is_moved =
        |change: &Change| part.changes.iter().filter(|other| other.subject() == change.subject()).count() > 1;
    shown.filter(|change| !is_moved(change)).filter_map(|change| of_change(&entry.event, change, system)).collect()
}

/// None where the headline has said it.
fn of_change(event: &Event, change: &Change, system: System) -> Option<String> {
    let is_undo = matches!(event, Event::Undid { .. });
    let race = |race: &Option<String>| escape(race.as_deref().unwrap_or("none"));
    Some(match change {
        Change::Presence { to: Presence::Withdrawn, .. } => "No longer in the campaign".to_owned(),
        Change::Presence { to: Presence::Waiting, .. } => "Waits for approval".to_owned(),
        Change::Presence { .. } => return None,
        Change::Name { from, to } => is_undo.then(|| arrow("Name", escape(from), escape(to)))?,
        Change::Player { from, to } => arrow("Player", user(*from, "nobody"), user(*to, "nobody")),
        Change::Status { from, to } => arrow("Status", <&str>::from(from), <&str>::from(to)),
        Change::Balance { balance, from, to, .. } => {
            let what = match balance {
                Balance::XpTotal if system == System::SwordWorld => "Total XP",
                Balance::XpUnspent | Balance::XpTotal => "XP",
                Balance::Gold => "Gold",
                Balance::Reputation => "Reputation",
                Balance::GrowthRolls => "Growth rolls",
            };
            arrow(what, number(*from), number(*to))
                + &fame(*from, *to).filter(|_| *balance == Balance::Reputation).unwrap_or_default()
        }
        Change::Race { from, to } => arrow("Race", race(from), race(to)),
        Change::Class { class, from, to } => arrow(class.name(), from, to),
        Change::Level { from, to } => {
            let what = if system == System::SwordWorld { "Adventurer level" } else { "Level" };
            format!("{}**{}**", mark(from, to), arrow(what, from, to))
        }
        Change::Ability { ability, from, to } => arrow(ability.name(), from, to),
        Change::HpBonus { from, to } => arrow("HP bonus", from, to),
        Change::MpBonus { from, to } => arrow("MP bonus", from, to),
        Change::FeatLost { feat, .. } => format!("Loses {}", escape(&feat.name)),
        Change::FeatGained { feat } => match (event, feat.slot) {
            (Event::FeatTaken { .. }, Some(slot)) => format!("Fills the level {slot} slot"),
            _ => format!("Gains {}", escape(&feat.name)),
        },
        Change::ChoiceOpened { choice } => {
            is_undo.then(|| format!("Chooses again: {}", words::any_of(choice.between.map(Ability::name))))?
        }
        Change::ChoiceClosed { .. } => return None,
    })
}

fn of_shared(entry: &Entry, cast: &Cast) -> Vec<String> {
    let is_undo = matches!(entry.event, Event::Undid { .. });
    let (mut lines, mut members) = (Vec::new(), BTreeMap::<&str, Vec<String>>::new());
    let holdings = entry.shared.iter().filter(|shared| matches!(shared, Shared::Shards { .. })).count();
    for shared in &entry.shared {
        match shared {
            Shared::Setting { setting, from, to } => lines.push(arrow(setting.name(), from, to)),
            Shared::Shards { holders, from, to, .. } => {
                let known = holders.iter().copied().filter(|&id| is_known(id, cast));
                let is_everyones = holdings == 1 && known.clone().count() >= entry.parts.len();
                let owners = if is_everyones { String::new() } else { format!(" of {}", names(known, cast)) };
                lines.push(arrow(&format!("Sword Shards{}", escape(&owners)), number(*from), number(*to)));
            }
            Shared::Session { session, to: SessionState::Open, .. } if is_undo => {
                lines.push(format!("Session {session} is open again, with its tally"));
            }
            Shared::Joined { character, .. } => {
                let lead =
                    if matches!(entry.event, Event::SessionStarted { .. }) { "Party: " } else { "Joins the party: " };
                members.entry(lead).or_default().push(escape(name(*character, cast)));
            }
            Shared::Left { character, .. } => {
                members.entry("Leaves the party: ").or_default().push(escape(name(*character, cast)))
            }
            Shared::Session { .. } | Shared::SignUp { .. } | Shared::Line { .. } => {}
        }
    }
    let headline_has_them =
        entry.event == Event::PartyChanged && members.len() == 1 && entry.parts.len() <= Entry::LEADS;
    lines.extend(members.into_iter().filter(|_| !headline_has_them).flat_map(|(lead, names)| wrap(lead, names, ", ")));
    lines
}

/// A word on reputation that has reached a new title.
fn fame(from: i64, to: i64) -> Option<String> {
    if from < SEASONED && to >= SEASONED {
        return Some(", ✨ **a seasoned adventurer**".to_owned());
    }
    (to > from && title(to) != title(from)).then(|| format!(", now “{}”", title(to)))
}

pub fn arrow(what: &str, from: impl Display, to: impl Display) -> String {
    format!("{what} {from} → {to}")
}

fn mark<T: PartialOrd>(from: T, to: T) -> &'static str {
    if to > from { "✨ " } else { "" }
}
