//! `/party` and `/chart`.

use super::sheet;
use crate::actions::character::roster::{Filter, Roster};
use crate::actions::history::reports::Picture;
use crate::chart::SWATCHES;
use crate::discord::buttons::View;
use crate::discord::reply::{File, Reply};
use crate::discord::views::games;
use crate::discord::views::markdown::{bold, date, dotted, escape, player, small};
use crate::record::Character;
use crate::text::{sentences, t};
use crate::words::shorten;

pub fn roster(Roster { campaign, filter, characters }: &Roster) -> Reply {
    let mut reply = Reply::new(bold(&campaign.name)).of(campaign.id);
    for (character, played) in &characters.items {
        let played = played.map_or_else(|| t!(party_never_played), |at| t!(party_last_played, date = date(at)));
        let who =
            dotted([bold(&character.name), player(character.player)].into_iter().chain(sheet::status_notes(character)));
        reply.lines.push(format!("{who}\n{}", small(dotted([games::roster_numbers(campaign, character), played]))));
    }
    if characters.items.is_empty() {
        reply.lines.push(if *filter == Filter::default() { t!(party_empty) } else { t!(party_no_match) });
    }
    let &Filter { order, min_level, max_level, player, status } = filter;
    reply.turning(
        characters.number,
        characters.has_next,
        View::Roster(order, min_level, max_level, player, status).pages(),
    )
}

/// The message numbers the lines as the picture does, for names that its fonts cannot draw.
pub fn chart(Picture { campaign, characters, png }: Picture) -> Reply {
    let now = |it: &Character| super::progress::standing(&campaign, it);
    let numbered = || characters.items.iter().zip(1_u32..);
    let legend =
        numbered().zip(SWATCHES).map(|((it, n), swatch)| dotted([format!("{swatch} {n}"), bold(&it.name), now(it)]));
    let lines = numbered().map(|(it, number)| t!(chart_line, number, name = it.name, now = now(it)));
    let alt_text = Some(shorten(&sentences([t!(chart_described)].into_iter().chain(lines)), 1024));
    let reply = Reply::new(t!(chart_heading, campaign = escape(&campaign.name))).of(campaign.id).lines(legend);
    let reply = reply.turning(characters.number, characters.has_next, View::Chart.pages());
    Reply { file: Some(File { name: "chart.png".to_owned(), bytes: png, alt_text }), ..reply }
}
