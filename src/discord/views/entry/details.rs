//! What a headline leaves out: the reason, the dice and the terms.

use itertools::Itertools;
use rules::dice::open_ended;
use rules::rolemaster::Deed::Maneuver;
use rules::sword_world::Ability;

use crate::discord::views::markdown::{escape, link_to, listed, prose, wrap};
use crate::discord::views::sword_world::creation;
use crate::record::{Deed, Entry, Event, Terms};
use crate::text::{any_of, commas, number, signed, t, word};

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
        Event::Bought { prices } => lines.push(t!(detail_paid, prices = prices.iter().map(number).join(" + "))),
        Event::FeatTaken { forced: true } | Event::Learned { forced: true } => lines.push(t!(detail_forced)),
        Event::Claimed => lines.extend(sum_of(&entry.dice)),
        Event::Tallied { deed: Deed::Rolemaster(Maneuver { difficulty, result, .. }) } if !entry.dice.is_empty() => {
            let (roll, bonus) = (open_ended(&entry.dice), difficulty.bonus());
            let dice = entry.dice.iter().join(if roll < entry.dice[0].into() { " − " } else { " + " });
            let (skill, difficulty) = (signed(result - roll - bonus), word(difficulty).to_lowercase());
            lines.push(t!(detail_maneuver, dice, skill, bonus = signed(bonus), difficulty, result));
        }
        Event::GrowthRolled { between } | Event::GrowthChosen { between } => {
            let offer = if between[0] == between[1] { t!(detail_double) } else { any_of(between.map(word)) };
            lines.push(t!(detail_growth_dice, one = between[0].die(), other = between[1].die(), offer));
        }
        Event::GrewByPreference { prefer } => lines.extend(preferences(prefer, &entry.dice)),
        Event::CharacterRolled { rolled, .. } => {
            lines.extend(creation::rolled(rolled).into_iter().chain(faces(&entry.dice)))
        }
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

fn preferences(prefer: &[Ability], dice: &[u32]) -> Vec<String> {
    let pairs = dice.iter().tuples().map(|(one, other)| format!("({one}, {other})"));
    let order = (!prefer.is_empty()).then(|| t!(detail_preferring, abilities = commas(prefer.iter().map(word))));
    wrap(pairs, " ", |pairs| format!("🎲 {pairs}")).into_iter().chain(order).collect()
}

fn faces(dice: &[u32]) -> Vec<String> {
    listed(dice.iter().map(u32::to_string), |faces| format!("-# 🎲 {faces}"))
}

fn sum_of(dice: &[u32]) -> Vec<String> {
    let mut faces = dice.iter().map(u32::to_string).collect_vec();
    if let [_, .., last] = faces.as_mut_slice() {
        *last += &format!(" = **{}**", number(dice.iter().sum::<u32>()));
    }
    wrap(faces, " + ", |sum| format!("🎲 {sum}"))
}
