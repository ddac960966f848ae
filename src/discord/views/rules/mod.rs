//! `/rules`. Every number in these pages comes from the rules crate, under the campaign's own settings.

mod rolemaster;
mod sword_world;

use itertools::Itertools;
use rules::names::key;

use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::record::{Campaign, Settings, System};
use crate::refusal::Refusal;
use crate::words::label;

type Topic = (&'static str, fn(&Settings) -> Vec<String>);

pub fn rules(campaign: &Campaign, typed: Option<&str>, page: u32) -> Result<Reply, Refusal> {
    let pages = pages(campaign.system);
    let Some(typed) = typed else {
        let reply = Reply::private(format!("**{} rules** in force here", campaign.system.name())).of(campaign.id);
        return Ok(reply
            .lines(super::campaign::settings(campaign))
            .buttons(pages.iter().map(|&(topic, _)| (label(topic), View::Rules(topic.to_owned()).open()))));
    };
    let found = pages.iter().find(|(topic, _)| key(topic) == key(typed));
    let &(topic, write) =
        found.ok_or_else(|| Refusal::UnknownTopic { typed: typed.to_owned(), topics: topics(campaign.system) })?;
    let reply = Reply::private(format!("**{}**", label(topic))).of(campaign.id);
    Ok(reply.paged(write(&campaign.settings), page, View::Rules(topic.to_owned()).pages()))
}

pub fn topics(system: System) -> Vec<&'static str> {
    pages(system).iter().map(|&(topic, _)| topic).collect()
}

fn pages(system: System) -> &'static [Topic] {
    match system {
        System::SwordWorld => sword_world::TOPICS,
        System::Rolemaster => rolemaster::TOPICS,
        System::LevelTable => &rolemaster::TOPICS[..1],
    }
}

/// A code block with the first column to the left and the others to the right. A phone shows some 30 characters.
fn table(heads: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows = [heads.iter().map(|&head| head.to_owned()).collect()].into_iter().chain(rows).collect_vec();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match column {
        0 => format!("{text:<0$}", width(0)),
        _ => format!("{text:>0$}", width(column)),
    };
    format!("```\n{}\n```", rows.iter().map(|row| row.iter().enumerate().map(cell).join(" ")).join("\n"))
}
