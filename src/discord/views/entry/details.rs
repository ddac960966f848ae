//! What a headline leaves out: the reason, the dice and the terms.

use itertools::Itertools;

use crate::discord::views::games;
use crate::discord::views::markdown::{escape, link_to, prose};
use crate::record::{Entry, Event, Terms};
use crate::text::t;

/// Lines of markdown.
pub fn details(entry: &Entry) -> Vec<String> {
    let mut lines =
        entry.event.reason().map(|reason| t!(quoted, text = escape(&prose(reason)))).into_iter().collect_vec();
    match &entry.event {
        Event::ChannelBound { channel } | Event::LogChannelSet { channel: Some(channel) } => {
            lines.push(format!("<#{channel}>"))
        }
        Event::Awarded { post: Some(post), .. } => lines.push(t!(detail_for_post, link = link_to(*post))),
        Event::SessionMoved { channel } => lines.push(t!(detail_moved_to, channel = format!("<#{channel}>"))),
        Event::GmChanged { user, role, .. } => {
            lines.extend(user.map(|it| format!("<@{it}>")));
            lines.extend(role.map(|it| t!(detail_everyone_with, role = format!("<@&{it}>"))));
        }
        Event::LevelRoleSet { role, .. } => lines.extend(role.map(|it| format!("<@&{it}>"))),
        Event::SessionEnded { terms, .. } => lines.extend(terms.goal.map(|met| t!(detail_goal, met))),
        Event::SessionAmended { end, from, to } => lines.extend(amendment(from, to).chain([t!(detail_amends, end)])),
        Event::Game(event) => lines.extend(games::details(event, &entry.dice)),
        Event::Tallied { deed } => lines.extend(games::dice_of_line(deed, &entry.dice)),
        _ => {}
    }
    lines
}

fn amendment(from: &Terms, to: &Terms) -> impl Iterator<Item = String> {
    let goal = to.goal.filter(|_| from.goal != to.goal).map(|met| t!(detail_goal_after_all, met));
    let xp = (from.xp != to.xp).then(|| t!(detail_amended_xp, from = from.xp, to = to.xp));
    let gold = (from.gold != to.gold).then(|| t!(detail_amended_gold, from = from.gold, to = to.gold));
    [goal, xp, gold].into_iter().flatten()
}
