//! A session that began with no party.

use crate::discord::buttons::{Button, Labelled};
use crate::discord::reply::{OPTIONS, Reply};
use crate::record::{Character, CharacterId, Seats, Session};
use crate::text::t;

/// The most characters that are offered as buttons. More go into a menu.
const AS_BUTTONS: usize = 10;

pub fn buttons(session: &Session) -> Vec<Labelled> {
    if !session.sign_up {
        return Vec::new();
    }
    vec![
        (t!(button_join), Button::Join(session.id, None)),
        (t!(button_leave), Button::Leave(session.id, None)),
        (t!(button_begin), Button::Begin(session.id)),
    ]
}

/// Who may join, and how.
pub fn terms(session: &Session) -> Vec<String> {
    if !session.sign_up {
        return Vec::new();
    }
    let Seats { count, min_level, max_level } = session.seats;
    let mut lines = Vec::new();
    if let Some(seats) = count {
        lines.push(t!(sign_up_seats, seats));
    }
    match (min_level, max_level) {
        (Some(least), Some(most)) => lines.push(t!(sign_up_levels, least, most)),
        (Some(least), None) => lines.push(t!(sign_up_from_level, least)),
        (None, Some(most)) => lines.push(t!(sign_up_to_level, most)),
        (None, None) => {}
    }
    lines.push(t!(sign_up_how));
    lines
}

pub fn seats_left(session: &Session) -> Option<String> {
    if !session.sign_up {
        return None;
    }
    let seats = session.seats.count?;
    let taken = session.party.len();
    Some(if taken > seats as usize {
        t!(sign_up_past_seats, seats, taken)
    } else {
        t!(sign_up_seats_taken, seats, taken)
    })
}

/// Asks a player which of their characters joins, or leaves.
pub fn which(characters: &[Character], joins: bool, button: impl Fn(CharacterId) -> Button) -> Reply {
    let reply = Reply::new(t!(sign_up_which, joins));
    let choices = characters.iter().map(|it| (it.name.clone(), button(it.id)));
    if characters.len() <= AS_BUTTONS {
        reply.buttons(choices)
    } else {
        reply.menu(t!(sign_up_pick), choices.take(OPTIONS))
    }
}
