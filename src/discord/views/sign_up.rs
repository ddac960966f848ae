//! A session that began with no party.

use super::entry::headline::summary;
use super::markdown::{bold, dotted, escape, listed, player, prose, small};
use crate::actions::EntryContext;
use crate::actions::session::seating::SignUp;
use crate::actions::session::sign_up::Applicants;
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::Reply;
use crate::record::{Character, Seats, Session, Timestamp};
use crate::text::t;
use crate::words::shorten;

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
    let mut lines = Vec::new();
    if let Some(seats) = session.seats.count {
        lines.push(t!(sign_up_seats, seats));
    }
    lines.extend(ranges(session.seats));
    lines.push(t!(sign_up_how, is_pick = session.seats.pick));
    lines
}

/// A warning that a GM has added more than there are seats for.
pub fn past_seats(session: &Session) -> Option<String> {
    let taken = session.party.len();
    let seats = session.seats.count.filter(|&seats| session.sign_up && taken > seats as usize)?;
    Some(t!(sign_up_past_seats, seats, taken))
}

fn ranges(Seats { min_level, max_level, min_xp, max_xp, .. }: Seats) -> Vec<String> {
    let mut lines = Vec::new();
    match (min_level, max_level) {
        (Some(least), Some(most)) => lines.push(t!(sign_up_levels, least, most)),
        (Some(least), None) => lines.push(t!(sign_up_from_level, least)),
        (None, Some(most)) => lines.push(t!(sign_up_to_level, most)),
        (None, None) => {}
    }
    match (min_xp, max_xp) {
        (Some(least), Some(most)) => lines.push(t!(sign_up_xp, least, most)),
        (Some(least), None) => lines.push(t!(sign_up_from_xp, least)),
        (None, Some(most)) => lines.push(t!(sign_up_to_xp, most)),
        (None, None) => {}
    }
    lines
}

/// The one public message of a sign-up, as it stands.
pub fn message(SignUp { campaign, session, is_open, seated, waiting }: &SignUp, page: u32) -> Reply {
    let name = |it: &Character| {
        if campaign.has_levels() {
            t!(sign_up_member, name = escape(&it.name), level = campaign.level_of(it))
        } else {
            escape(&it.name)
        }
    };
    let mut lines = ranges(session.seats);
    if let Some(seats) = session.seats.count {
        let taken = seated.len();
        lines.push(if taken > seats as usize {
            t!(sign_up_past_seats, seats, taken)
        } else {
            t!(sign_up_seats_taken, seats, taken)
        });
    }
    lines.extend(listed(seated.iter().map(name), |list| t!(change_party, list)));
    if *is_open {
        lines.extend(listed(waiting.iter().map(name), |list| t!(sign_up_waiting, list, is_pick = session.seats.pick)));
    }

    let mut heading = t!(entry_session_started);
    if let Some(title) = &session.title {
        heading = t!(explained, text = heading, explanation = prose(title));
    }
    let mut reply = Reply::new(bold(&heading)).of(campaign.id);
    let mut how = t!(sign_up_closed);
    if *is_open {
        reply.buttons = buttons(session);
        how = t!(sign_up_how, is_pick = session.seats.pick);
    }
    let footer = dotted([session.id.to_string(), t!(announcement_by, who = player(session.starter))]);
    reply.paged(lines, page, View::SignUp(session.id).pages()).lines([how, small(footer)])
}

/// What takes the place of the question which character joins or leaves.
pub fn receipt(EntryContext { entry, cast, .. }: &EntryContext) -> Reply {
    Reply { in_place: true, ..Reply::new(escape(&summary(entry, cast))) }
}

/// The menu from which a GM picks the party.
pub fn applicants(Applicants { sign_up, applicants }: &Applicants) -> Reply {
    let campaign = &sign_up.campaign;
    let option = |(applicant, played): &(Character, Option<Timestamp>)| {
        let mut facts = vec![shorten(&applicant.name, 36)];
        if campaign.has_levels() {
            facts.push(t!(suggest_level, level = campaign.level_of(applicant)));
        }
        facts.push(match played {
            Some(at) => t!(party_last_played, date = campaign.settings.date_at(*at).to_string()),
            None => t!(party_never_played),
        });
        (dotted(facts), Button::Pick(sign_up.session.id, applicant.id))
    };
    let most = sign_up.free_seats().clamp(1, applicants.len());
    let reply = Reply::new(t!(sign_up_pick_party, most)).of(campaign.id);
    Reply { most_picks: Some(most as u8), ..reply.menu(t!(sign_up_pick_menu), applicants.iter().map(option)) }
}
