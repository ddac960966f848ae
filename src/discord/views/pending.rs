//! `/pending`.

use itertools::Itertools;

use super::steps;
use super::steps::Step;
use super::{bold, escape, user};
use crate::actions::character::pending::Pending;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::record::Character;
use crate::words::count;

/// Three rows, which leaves one for a menu and one for the pages.
const DIRECT_BUTTONS: usize = 15;

pub fn pending(Pending { campaign, characters, holdings, sessions, is_gm }: &Pending) -> Reply {
    let with_steps =
        characters.items.iter().map(|character| (character, steps::of(campaign, character, holdings, *is_gm)));
    let owing: Vec<(&Character, Vec<Step>)> = with_steps.filter(|(_, steps)| !steps.is_empty()).collect();
    let is_empty = owing.is_empty() && sessions.is_empty() && !characters.has_next;
    let heading = if is_empty { "Nothing is waiting." } else { "**Still to do**" };
    let mut reply = Reply::private(heading.to_owned()).of(campaign.id);

    for (character, steps) in &owing {
        let player = if *is_gm { format!(" · {}", user(character.player, "nobody")) } else { String::new() };
        reply.lines.push(format!(
            "{}{player}\n{}",
            bold(&character.name),
            steps.iter().map(|step| &step.text).join(" · ")
        ));
    }
    // A few characters get every step's button. More get one each, which opens their steps.
    let is_lone = owing.len() == 1;
    let direct = owing.iter().flat_map(|(character, steps)| {
        let named = move |(label, button): &(String, Button)| {
            (if is_lone { label.clone() } else { format!("{label} · {}", character.name) }, button.clone())
        };
        steps.iter().flat_map(|step| &step.buttons).map(named)
    });
    reply.buttons = direct.unique_by(|(_, button)| button.clone()).collect();
    if reply.buttons.len() > DIRECT_BUTTONS {
        reply.buttons = owing.iter().map(|(it, _)| (it.name.clone(), View::Pending(Some(it.id)).open())).collect();
    }

    for session in sessions {
        let place = session.channel.map(|channel| format!(" in <#{channel}>")).unwrap_or_default();
        let (name, party) = (session.name(), count(session.party.len(), "character"));
        reply.lines.push(format!("Open{place}: {}, {party}", escape(&name)));
        reply.menu.1.push((session.name(), View::Tally(session.id).open()));
    }
    reply.menu.0 = "Show a session's tally";
    reply.turning(characters.number, characters.has_next, View::Pending(None).pages())
}
