//! `/pending`.

use itertools::Itertools;

use super::character::steps::{self, Step};
use crate::actions::character::pending::Pending;
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::Reply;
use crate::discord::views::announcements::with_notices;
use crate::discord::views::files::updates;
use crate::discord::views::markdown::{bold, dotted, escape, player, prose};
use crate::discord::views::sword_world::creation;
use crate::record::{Character, Entry, Event, Request, Session};
use crate::text::{commas, t, terms, word};
use crate::words::shorten;

/// Two rows, which leaves one each for the requests, the sessions and the pages.
const DIRECT_BUTTONS: usize = 10;

pub fn pending(
    Pending { campaign, characters, holdings, roll, sessions, requests, updates, is_gm, notices }: &Pending,
) -> Reply {
    let steps = |it: &Character| {
        let mut steps = steps::of(it, it.owed(campaign.settings.sword_world()), holdings, *is_gm);
        steps
            .extend(updates.iter().filter(|(of, _)| *of == it.id && it.is_present()).map(|&(_, id)| updates::step(id)));
        steps
    };
    let owing = characters.items.iter().map(|it| (it, steps(it))).filter(|(_, steps)| !steps.is_empty()).collect_vec();
    let mut reply = Reply::new(t!(pending_heading)).of(campaign.id).buttons(buttons(&owing));
    for (character, steps) in &owing {
        let name = dotted([bold(&character.name)].into_iter().chain(is_gm.then(|| player(character.player))));
        let steps = dotted(steps.iter().map(|step| step.text.clone()).chain(failure_lines(character)));
        reply.lines.push(format!("{name}\n{steps}"));
    }
    if let Some(Entry { number, event: Event::CharacterRolled { name: Some(name), rolled }, .. }) = roll {
        reply = reply.lines([t!(pending_roll, name = bold(name))]).buttons(creation::buttons(*number, rolled, false));
    }
    reply = reply.lines(requests.iter().map(request)).lines(sessions.iter().map(session));
    reply = with_notices(reply, notices);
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
    reply.turning(characters.number, characters.has_next, View::Pending(None).pages())
}

/// A few characters get every step's button. More get one each, which opens their steps.
fn buttons(owing: &[(&Character, Vec<Step>)]) -> Vec<Labelled> {
    let direct = owing.iter().flat_map(|(character, steps)| {
        let named = |(label, button): &(String, Button)| match owing.len() {
            1 => (label.clone(), button.clone()),
            _ => (format!("{label} · {}", character.name), button.clone()),
        };
        steps.iter().flat_map(|step| &step.buttons).map(named).collect_vec()
    });
    let direct = direct.unique_by(|(_, button)| button.clone()).collect_vec();
    if direct.len() <= DIRECT_BUTTONS || owing.len() == 1 {
        return direct;
    }
    owing.iter().map(|(it, _)| (it.name.clone(), View::Pending(Some(it.id)).open())).collect()
}

/// The numbers that `/tally remove` takes.
fn failure_lines(character: &Character) -> Option<String> {
    let failures =
        &character.sheet.adventurer().filter(|it| !it.failures.is_empty() && character.is_in_play())?.failures;
    Some(t!(pending_failure_lines, lines = shorten(&commas(failures.iter().map(|it| it.line)), 60)))
}

fn request((request, asker): &(Request, Character)) -> String {
    let amount = escape(&terms::amount(&request.balance, request.amount));
    let reason = escape(&prose(&shorten(&request.reason, 80)));
    t!(pending_request, request = request.id, name = bold(&asker.name), amount, reason)
}

fn session(session: &Session) -> String {
    let (name, party) = (escape(&prose(&word(session.name()))), t!(term_characters, count = session.party.len()));
    match session.channel {
        Some(channel) => t!(pending_session_in, channel = format!("<#{channel}>"), name, party),
        None => t!(pending_session, name, party),
    }
}
