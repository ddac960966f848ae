//! `/history`, and the list of what an undo would take along.

use crate::actions::history::reports::History;
use crate::actions::history::undo::Blocked;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::views::entry::changes;
use crate::discord::views::entry::details::details;
use crate::discord::views::entry::headline::{headline, summary};
use crate::discord::views::games;
use crate::discord::views::markdown::{actor, bold, date, dotted, escape, small};
use crate::record::{Actor, Entry, Event};
use crate::text::t;
use crate::words::{length, shorten};

/// The room for one entry: six fill an embed. One that needs more gets a button that opens it in full.
const ENTRY: usize = 640;

pub fn history(history: &History) -> Reply {
    let History { campaign, character, by, entries, .. } = history;
    let (subject, id) = (character.as_ref().map_or(&campaign.name, |it| &it.name), character.as_ref().map(|it| it.id));
    let mut reply = Reply::new(t!(history_heading, subject = bold(subject))).of(campaign.id);
    let turn_to = |start| Button::Turn(by.map_or(View::History(id, start), |by| View::HistoryBy(by, id, start)), 0);
    reply = reply.buttons(history.newer.map(|start| (t!(button_newer), turn_to(start))));
    reply = reply.buttons(history.older.map(|start| (t!(button_older), turn_to(Some(start)))));
    reply = reply
        .lines(by.map(|by| small(t!(history_only_by, who = actor(Actor::User(by)), is_empty = entries.is_empty()))));
    for entry in entries {
        let (text, is_whole) = brief(entry, history);
        let in_full = (!is_whole).then(|| (t!(button_in_full, entry = entry.number), View::Entry(entry.number).open()));
        reply = reply.lines([text + "\n"]).buttons(in_full);
    }
    reply
}

/// An entry in short, and whether that is all of it.
fn brief(entry: &Entry, History { campaign, character, cast, workings, .. }: &History) -> (String, bool) {
    let headline = headline(entry, cast, workings);
    let short = shorten(&headline, 160);
    let title = format!("**{} {}**", entry.number, escape(&short));
    let byline = [date(entry.at), t!(announcement_by, who = actor(entry.actor))];
    let byline = small(dotted(byline.into_iter().chain(entry.undone_by.map(|by| t!(announcement_undone_by, by)))));
    let mut text =
        if entry.undone_by.is_some() { format!("~~{title}~~\n{byline}") } else { format!("{title}\n{byline}") };

    // The cast has only the first few of a large party, and the character whose history this is.
    let (only, is_crowd) = (character.as_ref().map(|it| it.id), entry.parts.len() > Entry::LEADS);
    let moves = if is_crowd {
        let shown = entry.parts.iter().filter(|part| only.is_none_or(|only| only == part.character)).take(Entry::LEADS);
        shown.flat_map(|part| changes::named(entry, part, cast, campaign.system)).collect()
    } else {
        changes::of_entry(entry, cast, campaign.system, only)
    };
    let mut is_whole = short == headline && !is_crowd;
    let own_part = entry.parts.iter().find(|part| Some(part.character) == only);
    let posted = own_part.and_then(|part| part.posted).map(|it| t!(history_posted, posts = it.posts, words = it.words));
    for line in details(entry).into_iter().chain(moves).chain(posted) {
        if length(&text) + length(&line) < ENTRY {
            text = format!("{text}\n{line}");
        } else {
            is_whole = false;
        }
    }
    (if is_whole { text } else { text + "\n…" }, is_whole)
}

pub fn blocked(Blocked { campaign, target, others, cast, digest, has_changed }: &Blocked, page: u32) -> Reply {
    let line = |entry: &Entry| format!("**{}** {}", entry.number, escape(&summary(entry, cast)));
    let heading =
        format!("{}\n{}", t!(undo_not_yet, has_changed, entry = line(target)), t!(undo_others, count = others.len()));
    let instead = match target.event {
        Event::SessionEnded { .. } => Some(t!(undo_amend_instead, number = target.number.0.to_string())),
        Event::Edited { .. } => Some(t!(undo_edit_instead)),
        Event::Game(ref event) if games::can_be_edited_away(event) => Some(t!(undo_edit_instead)),
        _ => target.parts.iter().any(|part| part.amounts().next().is_some()).then(|| t!(undo_award_instead)),
    };
    let reply =
        Reply::new(heading).of(campaign.id).buttons([(t!(button_undo_all), Button::UndoAll(target.number, *digest))]);
    reply.paged(others.iter().map(line).collect(), page, View::Undo(target.number).pages()).lines(instead.map(small))
}
