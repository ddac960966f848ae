//! The names under which XP is held, and the question of who they are.

use itertools::Itertools;

use crate::actions::posting::naming::{HeldName, HeldNames};
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, dotted, player, small};
use crate::limits;
use crate::record::{Balance, Character, Identity, Poster, Timestamp};
use crate::text::{some_of, t, terms};
use crate::words::shorten;

/// The most names of one player that a line lists.
const LISTED: usize = 3;
/// The most characters that the menus offer. `/posting name` takes any.
const MENU_CHARACTERS: usize = 49;

/// Pings the players who were asked `at` a payday. It is None if they have all answered by now.
pub fn ask(posters: &[Poster], at: Timestamp, part: u32) -> Option<Reply> {
    let heading = t!(names_ask_heading);
    let mut reply = Reply::new(if part > 1 { t!(aside, text = heading, aside = part) } else { heading });
    for poster in posters {
        let asked = poster.personas.iter().filter(|it| it.is == Identity::Unknown && it.asked_at == Some(at));
        let names = some_of(asked.map(|persona| shown(&shorten(&persona.name, 28))), LISTED);
        if !names.is_empty() {
            reply.lines.push(dotted([player(Some(poster.player)), names]));
            reply.pings.push(poster.player);
        }
    }
    if reply.pings.is_empty() {
        return None;
    }
    let note = small(t!(names_ask_note, days = limits::HELD_XP_DAYS));
    Some(reply.lines([note]).buttons([button()]))
}

/// Asks who a name is, with a menu of who it could be. Each name has a page.
pub fn question(names: &HeldNames, own: &[Character], page: u32) -> Reply {
    let page = page.min(names.waiting.len().saturating_sub(1) as u32);
    let Some(HeldName { id, name, xp, characters }) = names.waiting.get(page as usize) else {
        return Reply::new(t!(names_none_wait)).lines(full_list(names));
    };
    let candidates = own.iter().filter(|it| characters.contains(&it.id)).take(MENU_CHARACTERS);
    let options = candidates.map(|it| (it.name.clone(), Button::NameIs(*id, Some(it.id))));
    let held = match xp {
        Some(xp) => t!(names_held, xp = terms::amount(&Balance::XpTotal, *xp)),
        None => t!(names_held_pay),
    };
    Reply::new(t!(names_question, name = shown(name)))
        .lines([held, bounds()])
        .menu(t!(names_menu), options.chain([(t!(names_npc_option), Button::NameIs(*id, None))]))
        .turning(page, page as usize + 1 < names.waiting.len(), View::Names.pages())
}

/// What `/pending` and `/posting show` say of the reader's names.
pub fn waiting(names: &HeldNames) -> Vec<String> {
    let line = |it: &HeldName| match it.xp {
        Some(xp) => t!(names_waiting, name = shown(&it.name), xp = terms::amount(&Balance::XpTotal, xp)),
        None => t!(names_waiting_pay, name = shown(&it.name)),
    };
    let mut lines = names.waiting.iter().take(LISTED).map(line).collect_vec();
    if names.waiting.len() > LISTED {
        let others = names.waiting[LISTED..].iter().map(|it| shown(&shorten(&it.name, 20)));
        lines.push(t!(names_more_waiting, names = some_of(others, limits::PERSONAS)));
    }
    lines.extend(full_list(names));
    lines
}

pub fn button() -> Labelled {
    (t!(button_say_who), View::Names.open())
}

pub fn bounds() -> String {
    small(t!(names_bounds, days = limits::HELD_XP_DAYS, most = limits::PERSONAS))
}

/// A name in bold. Discord lets a webhook's be blank.
pub fn shown(name: &str) -> String {
    if rules::names::key(name).is_empty() { t!(names_blank) } else { bold(name) }
}

fn full_list(names: &HeldNames) -> Option<String> {
    if names.is_full { Some(t!(names_list_full, most = limits::PERSONAS)) } else { None }
}
