//! The announcement of a change: who, the dice, each number that moved, and the next step.

use super::details::details;
use super::headline::{headline, summary};
use super::next_steps::next_steps;
use super::{changes, notes, payout};
use crate::actions::{Detail, EntryContext, Recorded};
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::views::campaign::deleted;
use crate::discord::views::character::sheet;
use crate::discord::views::games;
use crate::discord::views::markdown::{actor, bold, date, dotted, escape, prose, small};
use crate::limits;
use crate::record::{Act, Cast, Entry, Event, InteractionId, UserId};
use crate::text::{t, word};

/// Announces a change that was just made.
pub fn fresh(recorded: &Recorded) -> Reply {
    let context @ EntryContext { campaign, entry, .. } = &recorded.context;
    if let Detail::Deleted(name) = &recorded.detail {
        return deleted(name);
    }
    let reply = Reply { pings: pings(context), ..titled(context) }.buttons(next_steps(recorded));
    let reply = match context.lone() {
        Some(character) if entry.event.introduces() => {
            let card = [sheet::card(campaign, character, &[]), sheet::warnings(campaign, character)].concat();
            reply.paged(card, 0, View::Sheet(character.id).pages())
        }
        _ if payout::is_for_several(entry) => payout::shown(reply, context, 0),
        _ => reply.paged(account(context), 0, View::Entry(entry.number).pages()),
    };
    reply.lines(notes::notes(recorded)).lines([footer(context, false)])
}

/// An entry in full, or another page of its announcement.
pub fn in_full(context: &EntryContext, page: u32) -> Reply {
    let pages = View::Entry(context.entry.number).pages();
    titled(context).paged(account(context), page, pages).lines([footer(context, true)])
}

/// Another page of the announcement of a payout.
pub fn payout_page(context: &EntryContext, page: u32) -> Reply {
    payout::shown(titled(context), context, page).lines([footer(context, true)])
}

/// The answer to a payout that was typed twice.
pub fn repeat(first: &EntryContext, offer: InteractionId) -> Reply {
    let shown = in_full(first, 0);
    let heading = format!("{}\n{}", t!(announcement_repeat, minutes = limits::REPEAT_WINDOW.as_mins()), shown.heading);
    // Turning a page must not take the offer away with it.
    let turns =
        shown.buttons.iter().map(|(label, _)| (label.clone(), Button::Open(View::Entry(first.entry.number), 1)));
    let buttons = [(t!(button_pay_again), Button::Stored(offer))].into_iter().chain(turns).collect();
    Reply { heading, buttons, ..shown }
}

/// The question before a payout to everyone.
pub fn pay_all(count: usize, left_out: &[String], offer: InteractionId) -> Reply {
    let reply = Reply::new(t!(announcement_pay_all, count)).lines(notes::left_out(left_out));
    reply.buttons([(t!(button_pay_all, count), Button::Stored(offer))])
}

fn titled(EntryContext { campaign, entry, cast, workings, .. }: &EntryContext) -> Reply {
    Reply::new(bold(&headline(entry, cast, workings))).of(campaign.id)
}

/// The lines that are the same whenever the entry is shown, so that its pages always break alike.
fn account(EntryContext { campaign, entry, cast, reversed, .. }: &EntryContext) -> Vec<String> {
    let mut lines: Vec<String> =
        reversed.iter().map(|old| format!("~~{} {}~~", old.number, escape(&summary(old, cast)))).collect();
    lines.extend(details(entry));
    lines.extend(gift_made_for(entry, cast));
    lines.extend(changes::of_entry(entry, cast, campaign.system, None));
    lines
}

/// Says who made a gift out of someone else's purse.
fn gift_made_for(entry: &Entry, cast: &Cast) -> Option<String> {
    let giver = cast.get(&entry.characters().next()?)?;
    let is_anothers = entry.by_gm && entry.event.act() == Act::Gift && giver.player != entry.actor.user();
    if is_anothers { Some(t!(detail_gift_made_by, who = actor(entry.actor))) } else { None }
}

/// The players whom the announcement pays, answers or waits for. Whoever took a step need not be told of it.
fn pings(EntryContext { entry, cast, reversed, .. }: &EntryContext) -> Vec<UserId> {
    use Event::*;
    let players = entry.characters().filter_map(|id| cast.get(&id)?.player);
    let others = players.clone().filter(|&player| Some(player) != entry.actor.user());
    match entry.event {
        Rewarded { taken: true, .. } | Asked { .. } | RulesApplied | BonusSet => Vec::new(),
        Rewarded { taken: false, .. } => players.collect(),
        Awarded { amount, .. } if amount.is_negative() => Vec::new(),
        SessionEnded { .. } | SessionAmended { .. } | Awarded { .. } | LevelAwarded { .. } => players.collect(),
        Approved | Declined | RequestApproved { .. } | RequestDeclined { .. } => players.collect(),
        Marked | Improved { .. } | NewsChannelSet { .. } => Vec::new(),
        ItemAwarded { count: 1.., .. } | Traded { request: Some(_), .. } | SessionBegun | Seated => players.collect(),
        ItemAwarded { .. } | Traded { .. } | ItemUsed { .. } => Vec::new(),
        ItemGiven | LootTaken => others.collect(),
        Gave { .. } | Raised => others.collect(),
        Game(ref event) if games::pings_other_players(event) => others.collect(),
        Updated if entry.parts.len() == 1 => others.collect(),
        PostsPaid { .. } => {
            let risen = entry.parts.iter().filter(|part| part.levels() > 0);
            risen.filter_map(|part| cast.get(&part.character)?.player).collect()
        }
        Undid { .. } if reversed.len() > 1 => others.collect(),
        Updated | Undid { .. } | WeeksPaid { .. } => Vec::new(),
        CampaignCreated { .. } | ChannelBound { .. } | GmChanged { .. } | LevelRoleSet { .. } => Vec::new(),
        LogChannelSet { .. } | SettingChanged | CurrencyChanged | RateSet => Vec::new(),
        Created | Imported | Renamed | Linked | Favoured => Vec::new(),
        Transferred | StatusSet | Edited { .. } | Erased | AwaySet | NameAnswered | EarningSet => Vec::new(),
        SessionStarted { .. } | SessionMoved { .. } | PartyChanged | SessionCancelled { .. } => Vec::new(),
        Tallied { .. } | Struck { .. } | Spent { .. } | Requested { .. } => Vec::new(),
        Game(_) => Vec::new(),
    }
}

fn footer(EntryContext { entry, session, .. }: &EntryContext, dated: bool) -> String {
    let has_own_title = matches!(
        entry.event,
        Event::SessionStarted { .. } | Event::SessionEnded { .. } | Event::SessionCancelled { .. }
    );
    let mut items = vec![entry.number.to_string()];
    if dated {
        items.push(date(entry.at));
    }
    items.push(t!(announcement_by, who = actor(entry.actor)));
    if !has_own_title && let Some(session) = session {
        items.push(escape(&prose(&word(session.name()))));
    }
    if let Some(by) = entry.undone_by {
        items.push(t!(announcement_undone_by, by));
    }
    small(dotted(items))
}
