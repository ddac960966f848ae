//! `/rules`. Every number in these pages comes from the rules crate, under the campaign's own settings.

pub mod parts;

use rules::names::key;

use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::games;
use crate::language::Language;
use crate::record::{Campaign, System};
use crate::refusal::Refusal;
use crate::text::t;

pub fn index(campaign: &Campaign) -> Reply {
    let buttons = topics(campaign.system).map(|topic| (title(topic), View::Rules(topic.to_owned()).open()));
    let reply = Reply::new(t!(rules_heading, system = campaign.system)).of(campaign.id);
    reply.lines(super::campaign::settings(campaign)).buttons(buttons)
}

/// A page of the topic that was typed. A topic goes by its name in any language.
pub fn topic(campaign: &Campaign, typed: &str, page: u32) -> Reply {
    let is_meant = |topic: &str| {
        key(topic) == key(typed) || Language::all().any(|it| key(&it.speak(|| title(topic))) == key(typed))
    };
    let Some(&(topic, write)) = games::rules_topics(campaign.system).iter().find(|(topic, _)| is_meant(topic)) else {
        let topics = topics(campaign.system).map(|topic| title(topic).to_lowercase()).collect();
        return super::failure::refusal(&Refusal::UnknownTopic { typed: typed.to_owned(), topics });
    };
    let reply = Reply::new(format!("**{}**", title(topic))).of(campaign.id);
    reply.paged(write(&campaign.settings), page, View::Rules(topic.to_owned()).pages())
}

pub fn topics(system: System) -> impl Iterator<Item = &'static str> {
    games::rules_topics(system).iter().map(|&(topic, _)| topic)
}

pub fn title(topic: &str) -> String {
    t!(rules_topic, it = topic)
}
