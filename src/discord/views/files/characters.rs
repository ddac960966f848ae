//! The preview of importing characters.

use crate::actions::files::characters::Preview;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::views::character::{roster, sheet};
use crate::discord::views::markdown::{bold, dotted, escape, player, small};
use crate::transfer::Contents;

pub fn preview(Preview { reading, offer }: &Preview, page: u32) -> Reply {
    let mut lines: Vec<String> = reading.notes.iter().map(|note| format!("⚠️ {}", escape(note))).collect();
    let Contents::Characters(newcomers) = &reading.contents;
    let (campaign, characters) = (&newcomers.campaign, &newcomers.characters);
    if let [only] = characters.as_slice() {
        lines.extend(
            [vec![bold(&only.name)], sheet::card(campaign, only, &[]), sheet::warnings(campaign, only)].concat(),
        );
    } else {
        lines.extend(characters.iter().map(|it| {
            let who = dotted([bold(&it.name), player(it.player)].into_iter().chain(sheet::status_notes(it)));
            format!("{who}\n{}", small(roster::numbers(campaign, it)))
        }));
    }
    let heading =
        format!("**Ready to import {}** into {}", count(characters.len(), "character"), escape(&campaign.name));
    let reply = Reply::new(heading).of(campaign.id).buttons([("Import".to_owned(), Button::Import(*offer, true))]);
    reply.paged(lines, page, View::Import(*offer).pages())
}

fn count(count: usize, noun: &str) -> String {
    let plural = noun.strip_suffix('y').map_or(format!("{noun}s"), |stem| format!("{stem}ies"));
    format!("{} {}", crate::text::number(count), if count == 1 { noun } else { &plural })
}
