//! `/rules`. Every number in these pages comes from the rules crate, under the campaign's own settings.

pub mod parts;
pub mod rewards;

use rules::names::key;

use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::escape;
use crate::discord::views::{games, traits};
use crate::language::Language;
use crate::record::{Campaign, Character};
use crate::refusal::Refusal;
use crate::text::{t, terms};

// The topics that a rulebook makes.
const REWARDS: &str = "rewards";
const TRAITS: &str = "traits";

/// What `/rules` opens on: the settings, and then the rulebook's own rules.
fn index(campaign: &Campaign, reader: Option<&Character>, page: u32) -> Reply {
    let buttons = topics(campaign).into_iter().map(|topic| (title(topic), View::Rules(topic.to_owned()).open()));
    let reply = Reply::new(t!(rules_heading, system = escape(&terms::game(campaign)))).of(campaign.id);
    let mut lines: Vec<String> = super::campaign::settings(campaign).collect();
    if !campaign.settings.rulebook.rewards.is_empty() {
        lines.extend(rewards::page(campaign, reader));
    }
    lines.extend(traits::rules::page(campaign));
    reply.buttons(buttons).paged(lines, page, View::Rules(String::new()).pages())
}

/// A page of the topic that was typed, or with none of the index. A topic goes by its name in any language. `reader` is the reader's own character.
pub fn topic(campaign: &Campaign, reader: Option<&Character>, typed: &str, page: u32) -> Reply {
    if typed.is_empty() {
        return index(campaign, reader, page);
    }
    let is_meant = |topic: &&str| {
        key(topic) == key(typed) || Language::all().any(|it| key(&it.speak(|| title(topic))) == key(typed))
    };
    let Some(topic) = topics(campaign).into_iter().find(is_meant) else {
        let topics = topics(campaign).into_iter().map(|topic| title(topic).to_lowercase()).collect();
        return super::failure::refusal(&Refusal::UnknownTopic { typed: typed.to_owned(), topics });
    };
    let lines = match games::rules_topics(campaign.system).iter().find(|(name, _)| *name == topic) {
        Some((_, write)) => write(&campaign.settings),
        None if topic == TRAITS => traits::rules::page(campaign),
        None => rewards::page(campaign, reader),
    };
    Reply::new(format!("**{}**", title(topic))).of(campaign.id).paged(
        lines,
        page,
        View::Rules(topic.to_owned()).pages(),
    )
}

pub fn topics(campaign: &Campaign) -> Vec<&'static str> {
    let mut topics = Vec::new();
    if !campaign.settings.rulebook.rewards.is_empty() {
        topics.push(REWARDS);
    }
    if campaign.has_traits() {
        topics.push(TRAITS);
    }
    topics.extend(games::rules_topics(campaign.system).iter().map(|&(topic, _)| topic));
    topics.retain(|&topic| topic != "levels" || campaign.has_levels());
    topics
}

pub fn title(topic: &str) -> String {
    t!(rules_topic, it = topic)
}
