//! Items on a sheet and in the history, loot, and `/item find`.

use super::character::sheet::status_notes;
use super::markdown::{bold, dotted, escape, player, wrap};
use super::names::name;
use crate::actions::items::holding::Found;
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::Reply;
use crate::record::{Cast, Entry, EntryNo, Items, Loot, Lot, Trade};
use crate::text::{some_of, t, terms, word};
use crate::words::shorten;

/// The lines of a character's card.
pub fn card(items: &Items) -> Vec<String> {
    wrap(items.lots().iter().map(|lot| escape(&word(lot))), " · ", |list| t!(sheet_items, list))
}

/// The item that an entry moved, with its count, in plain text.
pub fn moved(entry: &Entry) -> String {
    let first = entry.parts.iter().flat_map(|part| part.items()).next();
    first.map_or_else(|| t!(term_an_item), |(item, count)| word(Lot { item: item.to_owned(), count: count.abs() }))
}

pub fn traded(entry: &Entry, trade: &Trade, request: Option<EntryNo>, who: &str) -> String {
    let price = terms::amount(&trade.balance, trade.price);
    let deal = t!(entry_traded, who, lot = moved(entry), price, sale = trade.sale);
    match request {
        Some(request) => t!(entry_trade_approved, request, deal),
        None => deal,
    }
}

/// The headline of a gift of something that is worded already.
pub fn gift(entry: &Entry, cast: &Cast, amount: String) -> String {
    let giver = entry.parts.first().map(|it| name(it.character, cast)).unwrap_or_default();
    let receiver = entry.parts.last().map(|it| name(it.character, cast)).unwrap_or_default();
    t!(entry_gave, giver, receiver, amount)
}

/// The loot that a session's end names.
pub fn loot(lots: &[Lot]) -> Vec<String> {
    wrap(lots.iter().map(|lot| escape(&word(lot))), " · ", |list| t!(detail_loot, list))
}

pub fn take_buttons(end: EntryNo, lots: impl IntoIterator<Item = (usize, Lot)>) -> Vec<Labelled> {
    lots.into_iter().map(|(place, lot)| (t!(button_take, item = lot.item), Button::Take(end, place, None))).collect()
}

/// A line of `/pending`, and the button that opens all of it.
pub fn pending(loot: &Loot) -> (String, Labelled) {
    let lots = loot.remaining().map(|(_, lot)| word(Lot { item: shorten(&lot.item, 30), ..lot }));
    let line = t!(pending_loot, entry = loot.id, list = escape(&some_of(lots, 6)));
    (line, (t!(button_loot, entry = loot.id), View::Loot(loot.id).open()))
}

/// What is left of a session's loot.
pub fn left(loot: &Loot) -> Reply {
    let lines = loot.remaining().map(|(_, lot)| escape(&word(lot))).collect::<Vec<_>>();
    let reply = Reply::new(t!(loot_heading, entry = loot.id, is_gone = lines.is_empty())).lines(lines);
    reply.buttons(take_buttons(loot.id, loot.remaining()))
}

pub fn found(Found { campaign, part, holders }: &Found) -> Reply {
    let mut reply = Reply::new(t!(items_found, any = !holders.items.is_empty())).of(campaign.id);
    for (lot, holder) in &holders.items {
        let facts = [escape(&word(lot)), bold(&holder.name), player(holder.player)];
        reply.lines.push(dotted(facts.into_iter().chain(status_notes(holder))));
    }
    reply.turning(holders.number, holders.has_next, View::Holders(part.clone()).pages())
}
