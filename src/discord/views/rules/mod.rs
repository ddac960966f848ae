//! `/rules`. Every number in these pages comes from the rules crate, under the campaign's own settings.

mod rolemaster;
mod sword_world;

use itertools::Itertools;
use rules::names::key;

use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::language::Language;
use crate::record::{Campaign, Settings, System};
use crate::refusal::Refusal;
use crate::text::t;

/// What it is typed and stored as, and its lines.
type Topic = (&'static str, fn(&Settings) -> Vec<String>);

pub fn index(campaign: &Campaign) -> Reply {
    let buttons = topics(campaign.system).map(|topic| (title(topic), View::Rules(topic.to_owned()).open()));
    let reply = Reply::new(t!(rules_heading, system = campaign.system)).of(campaign.id);
    reply.lines(super::campaign::settings(campaign)).buttons(buttons)
}

/// A topic goes by its name in any language.
pub fn topic(campaign: &Campaign, typed: &str, page: u32) -> Reply {
    let is_meant = |topic: &str| {
        key(topic) == key(typed) || Language::all().any(|it| key(&it.speak(|| title(topic))) == key(typed))
    };
    let Some(&(topic, write)) = pages(campaign.system).iter().find(|(topic, _)| is_meant(topic)) else {
        let topics = topics(campaign.system).map(|topic| title(topic).to_lowercase()).collect();
        return super::failure::refusal(&Refusal::UnknownTopic { typed: typed.to_owned(), topics });
    };
    let reply = Reply::new(format!("**{}**", title(topic))).of(campaign.id);
    reply.paged(write(&campaign.settings), page, View::Rules(topic.to_owned()).pages())
}

pub fn topics(system: System) -> impl Iterator<Item = &'static str> {
    pages(system).iter().map(|&(topic, _)| topic)
}

pub fn title(topic: &str) -> String {
    t!(rules_topic, it = topic)
}

fn pages(system: System) -> &'static [Topic] {
    match system {
        System::SwordWorld => sword_world::TOPICS,
        System::Rolemaster => rolemaster::TOPICS,
        System::LevelTable => &rolemaster::TOPICS[..2],
    }
}

fn dice(_: &Settings) -> Vec<String> {
    vec![t!(rules_dice)]
}

/// A code block with the first column to the left and the others to the right. A phone shows some 30 characters. The
/// heads have `|` between them.
fn table(heads: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows = [heads.split('|').map(|head| head.trim().to_owned()).collect()].into_iter().chain(rows).collect_vec();
    let widths =
        (0..rows[0].len()).map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0)).collect_vec();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - width(text));
        if column == 0 { format!("{text}{padding}") } else { format!("{padding}{text}") }
    };
    format!("```\n{}\n```", rows.iter().map(|row| row.iter().enumerate().map(cell).join(" ")).join("\n"))
}

fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}
