//! A session that began with no party.

use crate::discord::buttons::{Button, Labelled};
use crate::discord::reply::{OPTIONS, Reply};
use crate::record::{Character, CharacterId, Seats, Session};
use crate::text::t;

/// More characters than this go into a menu.
const AS_BUTTONS: usize = 10;

pub fn buttons(session: &Session) -> Vec<Labelled> {
    let id = session.id;
    let buttons = [
        (t!(button_join), Button::Join(id, None)),
        (t!(button_leave), Button::Leave(id, None)),
        (t!(button_begin), Button::Begin(id)),
    ];
    buttons.into_iter().filter(|_| session.sign_up).collect()
}

/// Who may join, and how.
pub fn terms(session: &Session) -> Vec<String> {
    let Seats { count, min_level, max_level } = session.seats;
    let levels = match (min_level, max_level) {
        (Some(least), Some(most)) => Some(t!(sign_up_levels, least, most)),
        (Some(least), None) => Some(t!(sign_up_from_level, least)),
        (None, most) => most.map(|most| t!(sign_up_to_level, most)),
    };
    let lines = [count.map(|seats| t!(sign_up_seats, seats)), levels, Some(t!(sign_up_how))];
    lines.into_iter().flatten().filter(|_| session.sign_up).collect()
}

pub fn seats_left(session: &Session) -> Option<String> {
    let (seats, taken) = (session.seats.count.filter(|_| session.sign_up)?, session.party.len());
    Some(if taken > seats as usize {
        t!(sign_up_past_seats, seats, taken)
    } else {
        t!(sign_up_seats_taken, seats, taken)
    })
}

/// For a player with several characters who could join, or leave.
pub fn which(characters: &[Character], joins: bool, button: impl Fn(CharacterId) -> Button) -> Reply {
    let (reply, choices) =
        (Reply::new(t!(sign_up_which, joins)), characters.iter().map(|it| (it.name.clone(), button(it.id))));
    if characters.len() <= AS_BUTTONS {
        reply.buttons(choices)
    } else {
        reply.menu(t!(sign_up_pick), choices.take(OPTIONS))
    }
}
