//! The public post of a change: who, the dice, each number that moved, and the next step.

use itertools::Itertools;

use super::{bold, changes, date, deeds, escape, events, sheet, small, steps, user, wrap};
use crate::actions::{Detail, EntryContext, Recorded};
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::record::{Balance, Character, Event, InteractionId, Shared, System, UserId};
use crate::words::{count, length, number};

/// The most characters whom a passing note names. `/tally show` and `/pending` have the rest.
const NOTED: usize = 6;
/// The room for notes under a full page.
const NOTES: usize = 1700;

/// A change that was just made.
pub fn fresh(recorded: &Recorded) -> Reply {
    let context @ EntryContext { campaign, entry, cast, .. } = &recorded.context;
    let heading = match (&entry.event, &recorded.detail) {
        (Event::Tallied { deed }, Detail::Tally { worked, .. }) => deeds::worked_out(deed, worked.as_ref(), cast),
        _ => events::headline(entry, cast),
    };
    let reply = Reply { must_arrive: true, pings: pings(context), ..Reply::public(bold(&heading)).of(campaign.id) };
    let reply = reply.buttons(next_steps(recorded));
    let reply = match (&entry.event, lone(context)) {
        (Event::Created | Event::Imported | Event::Approved, Some(character)) => {
            let card = [sheet::card(campaign, character, &[]), sheet::faults(campaign, character)].concat();
            reply.paged(card, 0, View::Sheet(character.id).pages())
        }
        _ => reply.paged(account(context), 0, View::Entry(entry.number).pages()),
    };
    reply.lines(notes(recorded)).lines([footer(context, false)])
}

/// An entry in full, or another page of its post.
pub fn retold(context: &EntryContext, page: u32) -> Reply {
    let EntryContext { campaign, entry, cast, .. } = context;
    let reply = Reply::private(bold(&events::headline(entry, cast))).of(campaign.id);
    reply.paged(account(context), page, View::Entry(entry.number).pages()).lines([footer(context, true)])
}

/// The answer to a payout that was typed twice.
pub fn repeat(first: &EntryContext, offer: InteractionId) -> Reply {
    let shown = retold(first, 0);
    let heading =
        format!("The same was paid here in the last 10 minutes, so nothing more was paid.\n{}", shown.heading);
    // Turning a page must not take the offer away with it.
    let turns =
        shown.buttons.iter().map(|(label, _)| (label.clone(), Button::Open(View::Entry(first.entry.number), 1)));
    Reply {
        heading,
        buttons: [("Pay again".to_owned(), Button::Stored(offer))].into_iter().chain(turns).collect(),
        ..shown
    }
}

/// The lines that are the same whenever the entry is shown, so that its pages always break alike.
fn account(context: &EntryContext) -> Vec<String> {
    let EntryContext { campaign, entry, cast, reversed, .. } = context;
    let undone = reversed.iter().map(|old| format!("~~{} {}~~", old.number, escape(&events::summary(old, cast))));
    undone.chain(events::details(entry)).chain(changes::of_entry(entry, cast, campaign.system, None)).collect()
}

fn notes(recorded: &Recorded) -> Vec<String> {
    let EntryContext { entry, session, .. } = &recorded.context;
    let mut notes = consequences(recorded);
    let (lines, left_out): (Vec<String>, _) = match &recorded.detail {
        Detail::None => (Vec::new(), ""),
        Detail::Displaced { campaign, sessions } => {
            let open = (*sessions > 0).then(|| {
                format!(" It has {} here, which /session-move can bring elsewhere.", count(*sessions, "open session"))
            });
            (vec![format!("Until now this was {}'s.{}", bold(campaign), open.unwrap_or_default())], "")
        }
        Detail::AlsoPlaying(others) => {
            let line =
                |(name, session): &(String, String)| format!("{} is also playing in {}.", bold(name), escape(session));
            (others.iter().map(line).collect(), "are in other open sessions too")
        }
        Detail::Tally { totals, .. } => {
            let line = |(name, from, to): &(String, i64, i64)| match from == to {
                true => format!("{} · {} XP so far", bold(name), number(*to)),
                false => format!("{} · {} → {} XP so far", bold(name), number(*from), number(*to)),
            };
            (totals.iter().map(line).collect(), "are in /tally show")
        }
    };
    let rest = lines.len().saturating_sub(NOTED);
    notes.extend(lines.into_iter().take(NOTED).chain((rest > 0).then(|| format!("{rest} more {left_out}."))));
    match &entry.event {
        Event::CampaignCreated { .. } => {
            notes.push("Players join with /character create or /import. /help has the rest.".to_owned())
        }
        Event::SessionStarted { .. } if session.as_ref().is_some_and(|session| session.sign_up) => {
            notes.push(
                "Press **Join** to play. Sign-up closes when a GM presses **Begin** or notes the first line."
                    .to_owned(),
            );
        }
        Event::SessionCancelled { .. } => {
            notes.push("Nothing is paid. /undo brings it back with its tally.".to_owned())
        }
        Event::Favoured => notes.push(
            "Your commands are for this character unless you name another, or play another in the session.".to_owned(),
        ),
        _ => {}
    }
    notes
}

/// The derived numbers that moved. Only an undo changes several sheets at once, and then each gets a line.
fn consequences(Recorded { context, before, .. }: &Recorded) -> Vec<String> {
    let options = context.campaign.settings.sword_world();
    let of = |new: &Character| {
        let old = before.get(&new.id).filter(|_| new.is_present())?.adventurer.as_ref()?;
        Some(changes::consequences(old, new.adventurer.as_ref()?, options))
    };
    if let Some(only) = lone(context) {
        return of(only).unwrap_or_default();
    }
    let mut lines = context
        .cast
        .values()
        .flat_map(|it| wrap(&format!("{} · ", bold(&it.name)), of(it).unwrap_or_default(), " · "))
        .peekable();
    let mut used = 0;
    let fits = |line: &String| {
        used += length(line) + 1;
        used <= NOTES
    };
    let shown: Vec<String> = lines.peeking_take_while(fits).collect();
    shown.into_iter().chain(lines.next().map(|_| "/sheet has the others' numbers.".to_owned())).collect()
}

fn next_steps(recorded: &Recorded) -> Vec<(String, Button)> {
    let EntryContext { campaign, entry, cast, session, .. } = &recorded.context;
    match (&entry.event, lone(&recorded.context)) {
        (Event::SessionStarted { .. }, _) => session.iter().flat_map(steps::sign_up).collect(),
        // A player's `Join` is where the next player will look for theirs.
        (Event::PartyChanged, Some(joiner)) if joiner.player == entry.actor => {
            session.iter().flat_map(steps::sign_up).collect()
        }
        (Event::SessionEnded { .. } | Event::Awarded { .. }, _) if campaign.system == System::SwordWorld => {
            let gave = |balance| entry.parts.iter().any(|it| it.moved(balance) > 0 && cast[&it.character].is_in_play());
            let shards =
                entry.shared.iter().any(|shared| matches!(shared, Shared::Shards { from, to, .. } if to > from));
            let table = campaign.settings.experience_table;
            let can_buy = |it: &Character| {
                it.is_in_play() && it.adventurer.as_ref().is_some_and(|it| !it.affordable(table).is_empty())
            };
            let offered = [
                (gave(Balance::XpUnspent) && cast.values().any(can_buy), "Level up", Button::LevelsFrom(entry.number)),
                (gave(Balance::GrowthRolls), "Roll growth", Button::GrowthFrom(entry.number)),
                (shards, "Claim shards", Button::ShardsFrom(entry.number)),
            ];
            offered
                .into_iter()
                .filter(|(is_due, ..)| *is_due)
                .map(|(_, label, button)| (label.to_owned(), button))
                .collect()
        }
        (
            Event::Tallied { .. }
            | Event::Struck { .. }
            | Event::PartyChanged
            | Event::SessionBegun
            | Event::Spent { .. },
            _,
        ) => Vec::new(),
        (_, Some(character)) if character.is_waiting() => vec![("Approve".to_owned(), Button::Approve(character.id))],
        (_, Some(character)) => steps::of(campaign, character, &recorded.holdings, false)
            .into_iter()
            .flat_map(|step| step.buttons)
            .collect(),
        (Event::Claimed, None) => recorded
            .holdings
            .iter()
            .filter(|it| it.shards > 0)
            .map(|it| ("Claim the rest".to_owned(), steps::claim(it)))
            .collect(),
        (_, None) => Vec::new(),
    }
}

/// The players whom the post pays or waits for. Whoever took a step has no need to be told of it.
fn pings(EntryContext { entry, cast, .. }: &EntryContext) -> Vec<UserId> {
    let players = entry.characters().filter_map(|id| cast.get(&id)?.player);
    match entry.event {
        Event::SessionEnded { .. } | Event::Awarded { amount: 1.., .. } => players.collect(),
        Event::Claimed | Event::GrowthRolled { .. } => players.filter(|&player| Some(player) != entry.actor).collect(),
        _ => Vec::new(),
    }
}

fn footer(EntryContext { entry, session, .. }: &EntryContext, dated: bool) -> String {
    let mut items = vec![entry.number.to_string()];
    items.extend(dated.then(|| date(entry.at)));
    items.push(format!("by {}", user(entry.actor, "someone not on record")));
    let has_own_title = matches!(
        entry.event,
        Event::SessionStarted { .. } | Event::SessionEnded { .. } | Event::SessionCancelled { .. }
    );
    items.extend(session.as_ref().filter(|_| !has_own_title).map(|it| escape(&it.name())));
    items.extend(entry.undone_by.map(|by| format!("undone by {by}")));
    small(items.join(" · "))
}

/// The entry's character, if it has just one.
fn lone(context: &EntryContext) -> Option<&Character> {
    match context.entry.parts.as_slice() {
        [only] => context.cast.get(&only.character),
        _ => None,
    }
}
