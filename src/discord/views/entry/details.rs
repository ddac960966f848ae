//! What a headline leaves out: the reason, the dice and the terms.

use crate::discord::views::markdown::{escape, link_to, prose};
use crate::discord::views::{games, items, traits};
use crate::record::{Entry, Event, Terms};
use crate::text::{t, word};

/// The lines of markdown under an entry's headline.
pub fn details(entry: &Entry) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(reason) = entry.event.reason() {
        lines.push(t!(quoted, text = escape(&prose(reason))));
    }
    match &entry.event {
        Event::ChannelBound { channel }
        | Event::LogChannelSet { channel: Some(channel) }
        | Event::NewsChannelSet { channel: Some(channel) } => lines.push(format!("<#{channel}>")),
        Event::Awarded { post: Some(post), .. } => lines.push(t!(detail_for_post, link = link_to(*post))),
        Event::SessionMoved { channel } => lines.push(t!(detail_moved_to, channel = format!("<#{channel}>"))),
        Event::GmChanged { user, role, .. } => {
            if let Some(user) = user {
                lines.push(format!("<@{user}>"));
            }
            if let Some(role) = role {
                lines.push(t!(detail_everyone_with, role = format!("<@&{role}>")));
            }
        }
        Event::LevelRoleSet { role: Some(role), .. } => lines.push(format!("<@&{role}>")),
        Event::SessionEnded { terms, .. } => {
            if let Some(met) = terms.goal {
                lines.push(t!(detail_goal, met));
            }
            if let Some(reward) = &terms.reward {
                lines.push(t!(detail_reward, reward = escape(&word(reward))));
            }
            lines.extend(items::loot(&terms.loot));
        }
        Event::SessionAmended { end, from, to } => {
            lines.extend(amendment(from, to));
            lines.push(t!(detail_amends, end));
        }
        Event::Improved { rolls } => lines.extend(rolls.iter().map(traits::entries::improvement)),
        Event::Game(event) => lines.extend(games::details(event, &entry.dice)),
        Event::Tallied { deed } => lines.extend(games::dice_of_line(deed, &entry.dice)),
        _ => {}
    }
    lines
}

fn amendment(from: &Terms, to: &Terms) -> Vec<String> {
    let mut lines = Vec::new();
    if from.goal != to.goal
        && let Some(met) = to.goal
    {
        lines.push(t!(detail_goal_after_all, met));
    }
    if from.xp != to.xp {
        lines.push(t!(detail_amended_xp, from = from.xp, to = to.xp));
    }
    if from.gold != to.gold {
        lines.push(t!(detail_amended_gold, from = from.gold, to = to.gold));
    }
    if let Some(xp) = to.base_xp.filter(|_| from.base_xp != to.base_xp) {
        lines.push(t!(detail_amended_base_xp, xp));
    }
    if let (Some(from), Some(to)) = (&from.reward, &to.reward)
        && from != to
    {
        lines.push(escape(&format!("{} → {}", word(from), word(to))));
    }
    lines
}
