//! `/pending`.

use itertools::Itertools;

use super::character::steps;
use crate::actions::character::pending::Pending;
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::{Reply, Step};
use crate::discord::views::announcements::with_notices;
use crate::discord::views::files::updates;
use crate::discord::views::markdown::{actor, bold, dotted, escape, player, prose};
use crate::discord::views::posting::names;
use crate::discord::views::{games, items};
use crate::record::{Character, CreationStep, Entry, Request, Session, Wish};
use crate::text::{commas, rulebooks, t, terms, word};
use crate::words::shorten;

/// The most buttons in the reply. They fill three rows, which leaves one each for the requests and the sessions.
const BUTTONS: usize = 15;
/// The most buttons for the steps of several characters. More are hard to tell apart.
const DIRECT_BUTTONS: usize = 10;

pub fn pending(pending: &Pending) -> Reply {
    let Pending { campaign, characters, pools, roll, other_rolls, sessions, requests, updates, is_gm, .. } = pending;
    let steps = |it: &Character| {
        let mut steps = steps::of(campaign, it, pools, *is_gm);
        steps
            .extend(updates.iter().filter(|(of, _)| *of == it.id && it.is_present()).map(|&(_, id)| updates::step(id)));
        steps
    };
    let owing = characters.items.iter().map(|it| (it, steps(it))).filter(|(_, steps)| !steps.is_empty()).collect_vec();
    let mut reply = Reply::new(t!(pending_heading)).of(campaign.id);
    for (character, steps) in &owing {
        let mut name = bold(&character.name);
        if *is_gm {
            name = dotted([name, player(character.player)]);
        }
        let steps = dotted(steps.iter().map(|step| step.text.clone()).chain(failure_lines(character)));
        reply.lines.push(format!("{name}\n{steps}"));
    }
    // The sets of two rolls could not be told apart.
    let with_buttons = roll.as_ref().or(other_rolls.iter().exactly_one().ok()).map(|it| it.number);
    for Entry { number, actor: by, event, .. } in roll.iter().chain(other_rolls) {
        let Some(CreationStep::Rolled(Some(name))) = event.creation_step() else { continue };
        if roll.as_ref().is_some_and(|own| own.number == *number) {
            reply.lines.push(t!(pending_roll, name = bold(name)));
        } else {
            reply.lines.push(t!(pending_others_roll, name = bold(name), roll = number, who = actor(*by)));
        }
        if with_buttons == Some(*number) {
            reply = reply.buttons(games::sets_to_choose(*number, event));
        }
    }
    reply = reply.lines(requests.iter().map(request)).lines(sessions.iter().map(session));
    for loot in &pending.loot {
        let (line, button) = items::pending(loot);
        reply = reply.lines([line]).buttons([button]);
    }
    reply = reply.lines(names::waiting(&pending.names));
    if !pending.names.waiting.is_empty() {
        reply.buttons.push(names::button());
    }
    if let Some(due) = pending.held_payday {
        reply.lines.push(t!(pending_payday_held, when = format!("<t:{}:R>", due.0)));
    }
    if let Some(failure) = &pending.posting_failure {
        reply.lines.push(t!(posting_held, why = escape(&rulebooks::formula_failure(failure))));
    }
    reply = with_notices(reply, &pending.notices);
    if *is_gm {
        let answers = requests
            .iter()
            .flat_map(|(it, _)| steps::answers(it.id).map(|(label, button)| (format!("{label} {}", it.id), button)));
        reply = reply.menu(t!(pending_answer), answers);
    }
    reply = reply.menu(t!(pending_show_tally), sessions.iter().map(|it| (word(it.name()), View::Tally(it.id).open())));
    if reply.lines.is_empty() && !characters.has_next {
        reply.heading = t!(pending_nothing);
    }
    reply = reply.turning(characters.number, characters.has_next, View::Pending(None).pages());
    let steps = buttons(&owing, BUTTONS.saturating_sub(reply.buttons.len()));
    reply.buttons.splice(..0, steps);
    reply
}

/// The buttons for the characters' steps. A few characters get them all, and more get one each, which opens
/// their steps.
fn buttons(owing: &[(&Character, Vec<Step>)], room: usize) -> Vec<Labelled> {
    let direct = owing.iter().flat_map(|(character, steps)| {
        let named = |(label, button): &(String, Button)| match owing.len() {
            1 => (label.clone(), button.clone()),
            _ => (format!("{label} · {}", character.name), button.clone()),
        };
        steps.iter().flat_map(|step| &step.buttons).map(named).collect_vec()
    });
    let direct = direct.unique_by(|(_, button)| button.clone()).collect_vec();
    if direct.len() <= room && (direct.len() <= DIRECT_BUTTONS || owing.len() == 1) {
        return direct;
    }
    owing.iter().map(|(it, _)| (it.name.clone(), View::Pending(Some(it.id)).open())).take(room).collect()
}

/// The numbers that `/tally remove` takes.
fn failure_lines(character: &Character) -> Option<String> {
    let lines = character.sheet.waiting_lines();
    if lines.is_empty() || !character.is_in_play() {
        return None;
    }
    Some(t!(pending_failure_lines, lines = shorten(&commas(lines.iter().map(|(line, _)| line)), 60)))
}

fn request((request, asker): &(Request, Character)) -> String {
    let name = bold(&asker.name);
    let amount = escape(&terms::wish(&request.wish));
    match &request.reason {
        Some(reason) => {
            t!(pending_request, request = request.id, name, amount, reason = escape(&prose(&shorten(reason, 80))))
        }
        None if matches!(request.wish, Wish::Trade { .. }) => {
            t!(pending_trade, request = request.id, name, what = amount)
        }
        None if request.wish.amounts().is_empty() => t!(pending_wish, request = request.id, name, amount),
        None => t!(pending_reward, request = request.id, name, amount),
    }
}

fn session(session: &Session) -> String {
    let name = escape(&prose(&word(session.name())));
    let party = t!(term_characters, count = session.party.len());
    match session.channel {
        Some(channel) => t!(pending_session_in, channel = format!("<#{channel}>"), name, party),
        None => t!(pending_session, name, party),
    }
}
