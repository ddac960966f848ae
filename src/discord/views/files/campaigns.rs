//! The preview and result of importing whole campaigns.

use crate::actions::files::campaigns::CampaignsPreview;
use crate::discord::buttons::Button;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, escape, small};
use crate::text::{Game, export_note, playing, t, terms};
use crate::transfer::export::Size;

/// The most campaigns that a message lists.
const LISTED: usize = 12;

pub fn preview(CampaignsPreview { sizes, notes, offer }: &CampaignsPreview) -> Reply {
    let notes = notes.iter().map(|note| format!("⚠️ {}", escape(&export_note(note))));
    let reply = Reply::new(t!(export_ready, count = sizes.len())).lines(listed(sizes)).lines(notes);
    reply.lines([small(t!(export_become_gm))]).buttons([(t!(export_button_import), Button::Import(*offer, false))])
}

pub fn imported(sizes: &[Size]) -> Reply {
    let reply = Reply::new(t!(export_imported, count = sizes.len()));
    reply.lines(listed(sizes)).lines([small(t!(export_next_steps))])
}

fn listed(sizes: &[Size]) -> Vec<String> {
    let line = |Size { name, campaign, characters, entries, .. }: &Size| {
        let system = escape(&playing(Some(Game::of(campaign)), || terms::game(campaign)));
        t!(export_size, name = bold(name), system, characters, entries)
    };
    let mut lines: Vec<String> = sizes.iter().take(LISTED).map(line).collect();
    if sizes.len() > LISTED {
        lines.push(t!(export_more_campaigns, count = sizes.len() - LISTED));
    }
    lines
}
