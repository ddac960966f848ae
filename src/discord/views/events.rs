//! What an entry was, in words. A post, the history and autocomplete all tell it the same way.

use itertools::Itertools;
use rules::rolemaster::Deed::Maneuver;
use rules::rolemaster::open_ended;

use super::{deeds, escape, wrap};
use crate::record::{Asset, Balance, Cast, Change, CharacterId, Deed, Entry, Event, Presence, Shared, Status, System};
use crate::words::{any_of, count, number, shorten, signed, some_of};

/// One line of plain text.
pub fn headline(entry: &Entry, cast: &Cast) -> String {
    let who = names(entry.characters(), cast);
    let titled =
        |what: &str, title: &Option<String>| title.as_ref().map_or(what.to_owned(), |it| format!("{what}: {it}"));
    let told =
        || entry.parts.iter().flat_map(|part| &part.changes).find_map(|change| milestone(&entry.event, change, &who));
    match &entry.event {
        Event::CampaignCreated { name, system: System::LevelTable } => format!("{name} begins, with a level table"),
        Event::CampaignCreated { name, system } => format!("{name} begins, with {} rules", system.name()),
        Event::ChannelBound { .. } => "A channel joins the campaign".to_owned(),
        Event::GmChanged { removed, .. } => if *removed { "A GM is removed" } else { "A new GM" }.to_owned(),
        Event::LevelRoleSet { level, role: Some(_) } => format!("A role for level {level}"),
        Event::LevelRoleSet { level, role: None } => format!("No more role for level {level}"),
        Event::SettingChanged => match entry.shared.first() {
            Some(Shared::Setting { setting, to, .. }) => format!("{} is now {}", setting.name(), shorten(to, 40)),
            _ => "A setting changes".to_owned(),
        },

        Event::Created => format!("{who} joins the campaign"),
        Event::Imported => format!("Imported: {who}"),
        Event::Favoured => format!("Now playing {who}"),
        Event::Transferred => format!("{who} has a new player"),
        Event::Edited { .. } => format!("The sheet of {who} is corrected"),
        Event::Approved => format!("{who} is approved"),
        Event::Erased => "A character is deleted".to_owned(),

        Event::SessionStarted { title } => titled("Session started", title),
        Event::SessionBegun => "The session begins".to_owned(),
        Event::SessionMoved { .. } => "The session moves".to_owned(),
        Event::PartyChanged => party_change(entry, cast),
        Event::SessionCancelled { title } => titled("Session cancelled", title),
        Event::SessionEnded { terms, .. } => titled("Session ended", &terms.title),
        Event::Tallied { deed } => deeds::alone(deed, cast),
        Event::Struck { line, deed } => format!("Line {line} struck: {}", deeds::alone(deed, cast)),

        Event::Awarded { asset, amount, .. } if *amount < 0 => {
            format!("{} taken from {who}", quantity(*asset, -amount))
        }
        Event::Awarded { asset, amount, .. } => format!("{} for {who}", quantity(*asset, *amount)),
        Event::Spent { amount, .. } => format!("{who} spends {} G", number(*amount)),
        Event::GrowthRolled { between: [one, other] } if one == other => format!("{who} grows in {}", one.name()),
        Event::GrowthRolled { .. } => format!("{who} rolls for growth"),
        Event::Claimed => format!("{} handed in for {who}", count(entry.dice.len(), "Sword Shard")),
        Event::Undid { entries } => format!("Undone: {}", some_of(entries, 6)),

        Event::Renamed
        | Event::StatusSet
        | Event::Bought { .. }
        | Event::FeatTaken { .. }
        | Event::GrowthChosen { .. } => told().unwrap_or_else(|| format!("A change to {who}")),
    }
}

/// The headline, with whatever else tells the entry from its like.
pub fn summary(entry: &Entry, cast: &Cast) -> String {
    let extra = match &entry.event {
        Event::SessionStarted { .. } | Event::SessionEnded { .. } if !entry.parts.is_empty() => {
            Some(names(entry.characters(), cast))
        }
        event => reason(event).cloned(),
    };
    [headline(entry, cast)].into_iter().chain(extra).join(" · ")
}

/// Lines of markdown: the reason, the dice, and what else the headline leaves out.
pub fn details(entry: &Entry) -> Vec<String> {
    let mut lines: Vec<String> =
        reason(&entry.event).map(|reason| format!("“{}”", escape(reason))).into_iter().collect();
    match &entry.event {
        Event::ChannelBound { channel } => lines.push(format!("<#{channel}>")),
        Event::SessionMoved { channel } => lines.push(format!("To <#{channel}>")),
        Event::Tallied { deed: Deed::Rolemaster(Maneuver { difficulty, result, .. }) } if !entry.dice.is_empty() => {
            let (roll, bonus) = (open_ended(&entry.dice), difficulty.bonus());
            let dice = entry.dice.iter().join(if roll < entry.dice[0].into() { " − " } else { " + " });
            let (skill, name) = (signed(result - roll - bonus), <&str>::from(difficulty).replace('-', " "));
            return vec![format!("🎲 {dice}, {skill} skill, {} for {name} = {}", signed(bonus), number(*result))];
        }
        Event::GmChanged { user, role, .. } => {
            lines.extend(
                user.map(|it| format!("<@{it}>")).into_iter().chain(role.map(|it| format!("Everyone with <@&{it}>"))),
            );
        }
        Event::LevelRoleSet { role, .. } => lines.extend(role.map(|it| format!("<@&{it}>"))),
        Event::SessionEnded { terms, .. } => {
            lines.extend(terms.goal.map(|met| format!("The goal was {}.", if met { "met" } else { "not met" })));
        }
        Event::Bought { prices } => lines.push(format!("Paid {} XP", prices.iter().map(|&it| number(it)).join(" + "))),
        Event::FeatTaken { forced: true } => lines.push("By a GM's ruling".to_owned()),
        Event::GrowthRolled { between } | Event::GrowthChosen { between } => {
            let offer =
                if between[0] == between[1] { "a double".to_owned() } else { any_of(between.map(|it| it.name())) };
            lines.push(format!("🎲 {} and {}: {offer}", between[0].die(), between[1].die()));
            return lines;
        }
        _ => {}
    }
    let mut faces: Vec<String> = entry.dice.iter().map(u32::to_string).collect();
    if let [_, .., last] = faces.as_mut_slice() {
        *last += &format!(" = **{}**", number(entry.dice.iter().sum::<u32>()));
    }
    lines.extend(wrap("🎲 ", faces, " + "));
    lines
}

/// `Wolf, Mira, Bran and 57 more`. The cast need hold only the first few.
pub fn names(characters: impl IntoIterator<Item = CharacterId>, cast: &Cast) -> String {
    some_of(characters.into_iter().map(|id| name(id, cast)), Entry::LEADS)
}

pub fn name(character: CharacterId, cast: &Cast) -> &str {
    cast.get(&character).map_or("(deleted)", |character| &character.name)
}

/// Whether the cast has the character, and they have not been deleted.
pub fn is_known(character: CharacterId, cast: &Cast) -> bool {
    cast.get(&character).is_some_and(|it| it.presence != Presence::Erased)
}

fn reason(event: &Event) -> Option<&String> {
    match event {
        Event::Awarded { reason, .. } => reason.as_ref(),
        Event::Spent { reason, .. } | Event::Edited { reason } => Some(reason),
        _ => None,
    }
}

/// The headline of an event that is best told by its main change, if this is that change.
fn milestone(event: &Event, change: &Change, who: &str) -> Option<String> {
    Some(match (event, change) {
        (_, Change::Name { from, to }) => format!("{from} is now called {to}"),
        (_, Change::Status { to: Status::Dead, .. }) => format!("{who} has died"),
        (_, Change::Status { to: Status::Retired, .. }) => format!("{who} retires"),
        (_, Change::Status { from: Status::Dead, .. }) => format!("{who} is raised from the dead"),
        (_, Change::Status { .. }) => format!("{who} returns to play"),
        (_, Change::Class { class, to, .. }) => format!("{who} reaches {} {to}", class.name()),
        (_, Change::FeatGained { feat }) => format!("{who} learns {}", feat.name),
        (Event::GrowthChosen { .. }, Change::Ability { ability, .. }) => format!("{who} grows in {}", ability.name()),
        _ => return None,
    })
}

fn party_change(entry: &Entry, cast: &Cast) -> String {
    let left = |id: &CharacterId| {
        entry.shared.iter().any(|it| matches!(it, Shared::Left { character, .. } if character == id))
    };
    match entry.characters().partition::<Vec<_>, _>(left) {
        (left, joined) if left.is_empty() => format!("{} joined the party", names(joined, cast)),
        (left, joined) if joined.is_empty() => format!("{} left the party", names(left, cast)),
        _ => "The party changes".to_owned(),
    }
}

fn quantity(asset: Asset, amount: i64) -> String {
    match asset {
        Asset::Xp => Balance::XpTotal.amount(amount),
        Asset::Gold => Balance::Gold.amount(amount),
        Asset::Reputation => Balance::Reputation.amount(amount),
        Asset::Growth => Balance::GrowthRolls.amount(amount),
        Asset::Shards => count(amount, "Sword Shard"),
    }
}
