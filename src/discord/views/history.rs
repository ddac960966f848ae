//! `/history`, and the list of what an undo would take along.

use super::{bold, changes, date, escape, events, small, user};
use crate::actions::history::reports::History;
use crate::actions::history::undo::Blocked;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::record::Entry;
use crate::words::{length, shorten};

/// The room for one entry: six fill an embed. One that needs more gets a button that opens it in full.
const ENTRY: usize = 640;

pub fn history(history: &History) -> Reply {
    let History { campaign, character, entries, .. } = history;
    let subject = character.as_ref().map_or(&campaign.name, |character| &character.name);
    let mut reply = Reply::public(format!("**History** of {}", bold(subject))).of(campaign.id);
    let turn_to = |start| Button::Turn(View::History(character.as_ref().map(|it| it.id), start), 0);
    reply = reply.buttons(history.newer.map(|start| ("Newer", turn_to(start))));
    reply = reply.buttons(history.older.map(|start| ("Older", turn_to(Some(start)))));
    for entry in entries {
        let (text, is_whole) = brief(entry, history);
        reply.lines.push(text + "\n");
        reply =
            reply.buttons((!is_whole).then(|| (format!("{} in full", entry.number), View::Entry(entry.number).open())));
    }
    reply
}

/// An entry in short, and whether that is all of it.
fn brief(entry: &Entry, History { campaign, character, cast, .. }: &History) -> (String, bool) {
    let headline = events::headline(entry, cast);
    let short = shorten(&headline, 160);
    let title = format!("**{} {}**", entry.number, escape(&short));
    let byline = format!("{} · by {}", date(entry.at), user(entry.actor, "someone not on record"));
    let mut text = match entry.undone_by {
        Some(by) => format!("~~{title}~~\n{}", small(format!("{byline} · undone by {by}"))),
        None => format!("{title}\n{}", small(byline)),
    };
    // The cast has only the first few of a large party, and the character whose history this is.
    let (only, is_crowd) = (character.as_ref().map(|it| it.id), entry.parts.len() > Entry::LEADS);
    let moves = if is_crowd {
        let shown = entry.parts.iter().filter(|part| only.is_none_or(|only| only == part.character)).take(Entry::LEADS);
        shown.flat_map(|part| changes::named(entry, part, cast, campaign.system)).collect()
    } else {
        changes::of_entry(entry, cast, campaign.system, only)
    };
    let mut is_whole = short == headline && !is_crowd;
    for line in events::details(entry).into_iter().chain(moves) {
        if length(&text) + length(&line) < ENTRY {
            text = format!("{text}\n{line}");
        } else {
            is_whole = false;
        }
    }
    (if is_whole { text } else { text + "\n…" }, is_whole)
}

pub fn blocked(Blocked { campaign, target, others, cast, digest, has_changed }: &Blocked, page: u32) -> Reply {
    let summary = |entry: &Entry| format!("**{}** {}", entry.number, escape(&events::summary(entry, cast)));
    let cause = match others.len() {
        0 => "The entries that depended on it are gone, so it can now go alone.".to_owned(),
        1 => "Alone it would leave a balance below zero or break a rule. This must go too:".to_owned(),
        many => format!("Alone it would leave a balance below zero or break a rule. These {many} must go too:"),
    };
    let lead =
        if *has_changed { "The list has changed, so nothing was undone yet." } else { "Nothing was undone yet." };
    let reply = Reply::private(format!("{lead} You asked for {}\n{cause}", summary(target))).of(campaign.id);
    let reply = reply.buttons([("Undo all", Button::UndoAll(target.number, *digest))]);
    reply.paged(others.iter().map(summary).collect(), page, View::Undo(target.number).pages())
}
