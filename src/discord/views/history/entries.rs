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
    let subject = character.as_ref().map_or(&campaign.name, |it| &it.name);
    let id = character.as_ref().map(|it| it.id);
    let mut reply = Reply::new(t!(history_heading, subject = bold(subject))).of(campaign.id);
    let turn_to = |start| Button::Turn(by.map_or(View::History(id, start), |by| View::HistoryBy(by, id, start)), 0);
    if let Some(start) = history.newer {
        reply.buttons.push((t!(button_newer), turn_to(start)));
    }
    if let Some(start) = history.older {
        reply.buttons.push((t!(button_older), turn_to(Some(start))));
    }
    if let Some(by) = *by {
        reply.lines.push(small(t!(history_only_by, who = actor(Actor::User(by)), is_empty = entries.is_empty())));
    }
    for entry in entries {
        let (text, is_whole) = brief(entry, history);
        reply.lines.push(text + "\n");
        if !is_whole {
            reply.buttons.push((t!(button_in_full, entry = entry.number), View::Entry(entry.number).open()));
        }
    }
    reply
}

/// An entry in short, and whether that is all of it.
fn brief(entry: &Entry, History { campaign, character, cast, workings, .. }: &History) -> (String, bool) {
    let headline = headline(entry, cast, workings);
    let short = shorten(&headline, 160);
    let title = format!("**{} {}**", entry.number, escape(&short));
    let mut byline = vec![date(entry.at), t!(announcement_by, who = actor(entry.actor))];
    if let Some(by) = entry.undone_by {
        byline.push(t!(announcement_undone_by, by));
    }
    let byline = small(dotted(byline));
    let mut text =
        if entry.undone_by.is_some() { format!("~~{title}~~\n{byline}") } else { format!("{title}\n{byline}") };

    // The cast has only the first few of a large party, and the character whose history this is.
    let only = character.as_ref().map(|it| it.id);
    let is_crowd = entry.parts.len() > Entry::LEADS;
    let moves = if is_crowd {
        let shown = entry.parts.iter().filter(|part| only.is_none_or(|only| only == part.character)).take(Entry::LEADS);
        shown.flat_map(|part| changes::named(entry, part, cast, campaign.system)).collect()
    } else {
        changes::of_entry(entry, cast, campaign.system, only)
    };
    let mut is_whole = short == headline && !is_crowd;
    let own_part = entry.parts.iter().find(|part| Some(part.character) == only);
    let mut lines = details(entry);
    lines.extend(moves);
    if let Some(posted) = own_part.and_then(|part| part.posted) {
        lines.push(t!(history_posted, posts = posted.posts, words = posted.words));
    }
    for line in lines {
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
        _ if target.parts.iter().any(|part| part.amounts().next().is_some()) => Some(t!(undo_award_instead)),
        _ => None,
    };
    let reply =
        Reply::new(heading).of(campaign.id).buttons([(t!(button_undo_all), Button::UndoAll(target.number, *digest))]);
    reply.paged(others.iter().map(line).collect(), page, View::Undo(target.number).pages()).lines(instead.map(small))
}
