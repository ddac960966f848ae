//! `/party` and `/chart`.

use itertools::Itertools;

use super::{bold, date, escape, sheet, small, user};
use crate::actions::history::reports::{Picture, Roster};
use crate::chart::SWATCHES;
use crate::discord::buttons::View;
use crate::discord::reply::{File, Reply};
use crate::record::{Campaign, Character};
use crate::words;
use crate::words::{number, shorten};

pub fn roster(Roster { campaign, characters }: &Roster) -> Reply {
    let mut reply = Reply::public(bold(&campaign.name)).of(campaign.id);
    for (character, played) in &characters.items {
        let (name, player) = (bold(&character.name), user(character.player, "nobody"));
        let played = played.map_or("no session yet".to_owned(), |at| format!("last played {}", date(at)));
        let standing = sheet::status_note(character);
        reply.lines.push(format!(
            "{name} · {player}{standing}\n{}",
            small(format!("{} · {played}", numbers(campaign, character)))
        ));
    }
    if characters.items.is_empty() {
        reply.lines.push("No characters yet. Make one with /character create.".to_owned());
    }
    reply.turning(characters.number, characters.has_next, View::Party.pages())
}

/// `Level 3 · 4,500 XP`, and in Sword World what is left to spend, and the reputation.
pub fn numbers(campaign: &Campaign, character: &Character) -> String {
    let common = format!("Level {} · {} XP", campaign.level_of(character), number(character.xp_total));
    match &character.adventurer {
        Some(it) => format!("{common} ({} to spend) · reputation {}", number(it.xp_unspent), number(it.reputation)),
        None => common,
    }
}

/// The message numbers the lines as the picture does, for names that its font cannot draw.
pub fn chart(Picture { campaign, characters, png }: Picture) -> Reply {
    let standing = |it: &Character| format!("level {}, {} XP", campaign.level_of(it), words::number(it.xp_total));
    let numbered = || characters.items.iter().zip(1..);
    let legend = numbered()
        .zip(SWATCHES)
        .map(|((it, n), swatch)| format!("{swatch} {n} · {} · {}", bold(&it.name), standing(it)));
    let lines = numbered().map(|(it, n)| format!("Line {n}: {}, now {}.", it.name, standing(it))).join(" ");
    let alt_text = Some(shorten(&format!("A chart of total XP over time, with the levels marked. {lines}"), 1024));
    let reply = Reply::public(format!("**XP over time** in {}", escape(&campaign.name))).of(campaign.id).lines(legend);
    let reply = reply.turning(characters.number, characters.has_next, View::Chart.pages());
    Reply { file: Some(File { name: "chart.png".to_owned(), bytes: png, alt_text }), ..reply }
}
