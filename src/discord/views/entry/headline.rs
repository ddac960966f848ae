//! What an entry was, in one line of plain text.

use super::deeds;
use crate::discord::views::markdown::{dotted, prose};
use crate::discord::views::names::names;
use crate::discord::views::{games, items, traits};
use crate::record::games::rolemaster::Workings;
use crate::record::{
    Amount, Asset, Balance, Cast, Change, CharacterId, Entry, Event, Part, Presence, Shared, Status, System, Wish,
};
use crate::text::{some_of, t, terms, with_emoji};
use crate::words::shorten;

pub fn headline(entry: &Entry, cast: &Cast, workings: &Workings) -> String {
    let who = names(entry.characters(), cast);
    let titled = |text: String, title: &Option<String>| match title {
        Some(title) => t!(explained, text, explanation = prose(title)),
        None => text,
    };
    match &entry.event {
        Event::CampaignCreated { name, system: System::LevelTable } => t!(entry_level_table_created, name),
        Event::CampaignCreated { name, system } => t!(entry_campaign_created, name, system),
        Event::ChannelBound { .. } => t!(entry_channel_bound),
        Event::GmChanged { removed: true, .. } => t!(entry_gm_changed, to = "removed"),
        Event::GmChanged { manages: Some(true), .. } => t!(entry_gm_changed, to = "manager"),
        Event::GmChanged { manages: Some(false), .. } => t!(entry_gm_changed, to = "plain"),
        Event::GmChanged { manages: None, .. } => t!(entry_gm_changed, to = "gm"),
        Event::LevelRoleSet { level, role } => t!(entry_level_role_set, level, removed = role.is_none()),
        Event::LogChannelSet { channel } => t!(entry_log_channel_set, stopped = channel.is_none()),
        Event::NewsChannelSet { channel } => t!(entry_news_channel_set, stopped = channel.is_none()),
        Event::SettingChanged | Event::CurrencyChanged => campaign_change(entry),
        Event::RulesApplied => t!(entry_rules_applied),
        Event::BonusSet => t!(entry_bonus_set),
        Event::Rewarded { reward, gm, .. } => {
            t!(entry_rewarded, reward, who = names(entry.characters().filter(|id| Some(*id) != *gm), cast))
        }
        Event::Asked { wish: wish @ Wish::Trade { .. }, .. } => t!(entry_asks_to, who, what = terms::wish(wish)),
        Event::Asked { wish, .. } => t!(entry_requested, who, amount = terms::wish(wish)),
        Event::Raised => t!(entry_trait_raised, who, bought = traits::entries::subject(entry)),
        Event::Marked => t!(entry_marked, who, name = traits::entries::subject(entry)),
        Event::Improved { .. } => t!(entry_improved, who),
        Event::Created => arrival(entry, &who),
        Event::Imported => t!(entry_imported, who),
        Event::Updated => t!(entry_updated, who),
        Event::Linked => t!(entry_linked, who),
        Event::Favoured => t!(entry_favoured, who),
        Event::Transferred => t!(entry_transferred, who),
        Event::Edited { .. } => t!(entry_edited, who),
        Event::Approved => t!(entry_approved, who),
        Event::Declined => t!(entry_declined, who),
        Event::Erased => t!(entry_erased),
        Event::SessionStarted { title } => titled(t!(entry_session_started), title),
        Event::SessionBegun => t!(entry_session_begun),
        Event::SessionMoved { .. } => t!(entry_session_moved),
        Event::PartyChanged => party_change(entry, cast),
        Event::Seated => t!(entry_seated, who),
        Event::SessionCancelled { title } => titled(t!(entry_session_cancelled), title),
        Event::SessionEnded { terms, .. } => titled(t!(entry_session_ended), &terms.title),
        Event::SessionAmended { to, .. } => titled(t!(entry_session_amended), &to.title),
        Event::Tallied { deed } => deeds::line(deed, workings.get(&entry.number), cast),
        Event::Struck { line, deed } => t!(entry_struck, line, deed = deeds::line(deed, None, cast)),
        Event::Awarded { asset, amount, .. } if amount.is_negative() => {
            t!(entry_taken, who, amount = quantity(asset, -*amount))
        }
        Event::Awarded { asset, amount, .. } => t!(entry_awarded, who, amount = quantity(asset, *amount)),
        Event::LevelAwarded { to: Some(level), .. } => t!(entry_raised_to, who, level),
        Event::LevelAwarded { to: None, .. } => t!(entry_raised, who),
        Event::WeeksPaid { weeks } => t!(entry_weeks_paid, weeks),
        Event::PostsPaid { posts } if pays_a_currency(entry) => t!(entry_posts_paid_otherwise, posts),
        Event::PostsPaid { posts } => t!(entry_posts_paid, posts),
        Event::RateSet => match entry.shared.first() {
            Some(Shared::Rate { to: None, .. }) => t!(entry_rate_cleared),
            _ => t!(entry_rate_set),
        },
        Event::AwaySet => match entry.shared.first() {
            Some(Shared::Away { to: None, .. }) => t!(entry_back),
            _ => t!(entry_away),
        },
        Event::NameAnswered => match entry.shared.first() {
            Some(Shared::Persona { to: None, .. }) => t!(entry_name_forgotten),
            _ => t!(entry_name_answered),
        },
        Event::EarningSet => t!(entry_earning_set),
        Event::Spent { amount, balance, .. } => t!(entry_spent, who, amount = terms::amount(balance, *amount)),
        Event::Gave { amount, balance, .. } => items::gift(entry, cast, terms::amount(balance, *amount)),
        Event::ItemGiven => items::gift(entry, cast, items::moved(entry)),
        Event::ItemAwarded { count, .. } if *count < 0 => t!(entry_taken, who, amount = items::moved(entry)),
        Event::ItemAwarded { .. } => t!(entry_awarded, who, amount = items::moved(entry)),
        Event::Traded { trade, request } => items::traded(entry, trade, *request, &who),
        Event::ItemUsed { .. } => t!(entry_item_used, who, lot = items::moved(entry)),
        Event::LootTaken => t!(entry_loot_taken, who, lot = items::moved(entry)),
        Event::Requested { amount, balance, .. } => t!(entry_requested, who, amount = terms::amount(balance, *amount)),
        Event::RequestApproved { request, amount, balance, .. } => {
            t!(entry_request_approved, request, who, amount = terms::amount(balance, *amount))
        }
        Event::RequestDeclined { request, .. } => t!(entry_request_declined, request, who),
        Event::Undid { entries } => t!(entry_undid, entries = some_of(entries, 7)),
        Event::Game(event) => games::headline(event, entry, &who),
        Event::Renamed | Event::StatusSet => {
            let mut changes = entry.parts.iter().flat_map(|part| &part.changes);
            changes.find_map(|change| milestone(change, &who)).unwrap_or_else(|| t!(entry_other, who))
        }
    }
}

/// The headline, with whatever else tells the entry from its like.
pub fn summary(entry: &Entry, cast: &Cast) -> String {
    let mut facts = vec![headline(entry, cast, &Workings::new())];
    let is_for_a_party = matches!(
        entry.event,
        Event::SessionStarted { .. }
            | Event::SessionEnded { .. }
            | Event::SessionAmended { .. }
            | Event::PostsPaid { .. }
            | Event::WeeksPaid { .. }
    );
    if is_for_a_party {
        if !entry.parts.is_empty() {
            facts.push(names(entry.characters(), cast));
        }
    } else if let Some(reason) = entry.event.reason() {
        facts.push(prose(reason));
    }
    dotted(facts)
}

/// The headline of an event that is best told by its main change, if this is that change.
fn milestone(change: &Change, who: &str) -> Option<String> {
    Some(match change {
        Change::Name { from, to } => t!(entry_renamed, from, to),
        Change::Status { to: Status::Dead, .. } => t!(entry_died, who),
        Change::Status { to: Status::Retired, .. } => t!(entry_retired, who),
        Change::Status { from: Status::Dead, .. } => t!(entry_revived, who),
        Change::Status { .. } => t!(entry_returned, who),
        _ => return None,
    })
}

fn pays_a_currency(entry: &Entry) -> bool {
    entry
        .parts
        .iter()
        .flat_map(Part::amounts)
        .any(|(balance, _)| !matches!(balance, Balance::XpTotal | Balance::XpUnspent))
}

fn campaign_change(entry: &Entry) -> String {
    match entry.shared.iter().find(|it| !matches!(it, Shared::Rulebook { .. })) {
        Some(Shared::Setting { setting, to, .. }) => {
            t!(entry_setting, setting, value = terms::setting_value(&shorten(to, 40)))
        }
        Some(Shared::Currency { name, from: None, .. }) => t!(entry_currency_added, name = with_emoji(name)),
        Some(Shared::Currency { name, to: None, .. }) => t!(entry_currency_removed, name = with_emoji(name)),
        Some(Shared::Currency { name, .. }) => t!(entry_currency_changed, name = with_emoji(name)),
        _ => t!(entry_some_setting),
    }
}

fn party_change(entry: &Entry, cast: &Cast) -> String {
    let leaver = |it: &Shared| if let Shared::Left { character, .. } = *it { Some(character) } else { None };
    let joins = |id| entry.shared.iter().any(|it| matches!(it, Shared::Joined { character, .. } if *character == id));
    let mut left: Vec<CharacterId> = entry.shared.iter().filter_map(leaver).collect();
    // One who gets a seat leaves the waiting list, and so may one who is out of play and not named.
    if entry.shared.iter().any(|it| matches!(it, Shared::Left { waits: true, .. })) {
        left.retain(|&id| !joins(id) && entry.characters().any(|named| named == id));
    }
    match left.len() {
        _ if entry.shared.iter().any(|it| matches!(it, Shared::Joined { waits: true, .. })) => {
            t!(entry_signed_up, who = names(entry.characters(), cast))
        }
        0 => t!(entry_joined, who = names(entry.characters(), cast)),
        all if all >= entry.parts.len() => t!(entry_left, who = names(entry.characters(), cast)),
        _ => t!(entry_party_changed),
    }
}

fn quantity(asset: &Asset, amount: Amount) -> String {
    asset.balance().map_or_else(|| t!(term_shards, count = amount), |balance| terms::amount(&balance, amount))
}

/// The headline of a new character, who joins the campaign or has to ask.
pub fn arrival(entry: &Entry, who: &str) -> String {
    let mut changes = entry.parts.iter().flat_map(|part| &part.changes);
    let waits = changes.any(|change| matches!(change, Change::Presence { to: Presence::Waiting, .. }));
    if waits { t!(entry_applied, who) } else { t!(entry_created, who) }
}
