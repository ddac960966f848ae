//! `/export`, and the preview and result of `/import`.

use super::character::{roster, sheet};
use super::markdown::{bold, dotted, escape, player, small};
use crate::actions::files::transfers::{Export, Preview};
use crate::discord::buttons::{Button, View};
use crate::discord::reply::{File, Reply};
use crate::record::{Archive, Campaign};
use crate::text::{some_of, word};
use crate::transfer::Contents;
use crate::words::shorten;

/// The most campaigns that a message lists.
const LISTED: usize = 15;

pub fn export(export: Export) -> Reply {
    let heading = match export.campaigns.as_slice() {
        [] => "This server has no campaign yet, so the file is empty. Start one with /campaign create.".to_owned(),
        names => format!(
            "Your export of {}. A GM can bring it back with /import, in any server.",
            some_of(names.iter().map(|it| bold(it)), 5)
        ),
    };
    Reply { file: Some(attachment(export)), ..Reply::new(heading) }
}

pub fn attachment(Export { campaigns, extension, bytes }: Export) -> File {
    let plain = match campaigns.as_slice() {
        [only] => only.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), " "),
        _ => String::new(),
    };
    let stem = ["guildscribe"].into_iter().chain(plain.split_whitespace()).collect::<Vec<_>>().join("-");
    File { name: format!("{stem}.{extension}"), bytes, alt_text: None }
}

pub fn preview(Preview { reading, offer }: &Preview, page: u32) -> Reply {
    let mut lines: Vec<String> = reading.notes.iter().map(|note| format!("⚠️ {}", escape(note))).collect();
    let newcomers = match &reading.contents {
        Contents::Characters(newcomers) => newcomers,
        Contents::Campaigns(archives) => {
            let sizes: Vec<_> = archives.iter().map(Archive::size).collect();
            let after = small("You become the GM. Other GMs, channels and level roles stay with the old server.");
            let reply = Reply::new(format!("**Ready to import {}**", count(archives.len(), "campaign")));
            let notes = lines.into_iter().take(2).map(|note| shorten(&note, 500));
            return reply
                .lines(campaigns(&sizes).into_iter().chain(notes).chain([after]))
                .buttons([("Import".to_owned(), Button::Import(*offer, false))]);
        }
    };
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

pub fn imported(sizes: &[(Campaign, usize, usize)]) -> Reply {
    let next = "Next: /campaign use binds channels, /session-move places open sessions, and /campaign gm names GMs.";
    let reply = Reply::new(format!("**Imported {}**", count(sizes.len(), "campaign")));
    Reply { must_arrive: true, ..reply.lines(campaigns(sizes)).lines([small(next)]) }
}

fn campaigns(sizes: &[(Campaign, usize, usize)]) -> Vec<String> {
    let line = |(campaign, characters, entries): &(Campaign, usize, usize)| {
        let (name, system) = (bold(&campaign.name), word(campaign.system));
        format!("{name} · {system} · {} · {}", count(*characters, "character"), count(*entries, "history entry"))
    };
    let rest = sizes.len().saturating_sub(LISTED);
    sizes.iter().take(LISTED).map(line).chain((rest > 0).then(|| format!("and {rest} more"))).collect()
}

fn count(count: usize, noun: &str) -> String {
    let plural = noun.strip_suffix('y').map_or(format!("{noun}s"), |stem| format!("{stem}ies"));
    format!("{} {}", crate::text::number(count), if count == 1 { noun } else { &plural })
}
