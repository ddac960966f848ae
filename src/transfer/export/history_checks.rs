//! An imported history will be shown and undone, so each entry must be one that a command could have made.
//!
//! Every kind of event and change is named here, so that a new one cannot come in unchecked.

use itertools::Itertools;
use rules::dice::MAX_SIDES;

use super::outline::Known;
use super::values::{self, Checked, amount, at_most, both, ensure, reason, within};
use super::{Problem, checks, traits};
use crate::limits;
use crate::record::{Amount, Balance, BelongingChange, Change, Entry, Event, RewardTerms, Settings, Shared, Terms};
use crate::transfer::games;

/// The last second that every time zone can show: near the end of the year 9999.
pub const LAST_SECOND: i64 = 253_402_000_000;
/// The most bytes in the working of one formula, which may show a hundred dice.
const MOST_WORKING: usize = 4_000;
/// The most changes to one character in one entry. A new sheet for a veteran makes a few hundred.
const MOST_CHANGES: usize = 2_000;

pub fn entry(entry: &Entry, known: &Known) -> Checked {
    ensure((0..=LAST_SECOND).contains(&entry.at.0), || Problem::Impossible("at"))?;
    at_most("dice", entry.dice.len(), limits::DICE)?;
    let largest_die =
        if entry.event.is_by_the_rulebook() { MAX_SIDES } else { games::largest_die(known.campaign.system) as u32 };
    for &face in &entry.dice {
        within("dice", face, 1..=largest_die.into())?;
    }
    known.party("parts", &entry.characters().collect_vec())?;
    event(&entry.event, known)?;
    for part in &entry.parts {
        at_most("changes", part.changes.len() + part.earned.len(), MOST_CHANGES)?;
        for &(_, xp) in &part.earned {
            within("earned", xp, 0..=limits::BALANCE)?;
        }
        at_most("workings", part.workings.len(), 2 * limits::CURRENCIES)?;
        for working in &part.workings {
            known.balance(&working.balance, Amount::ZERO).and(amount(working.amount, -limits::AMOUNT))?;
            for text in [&working.shown].into_iter().chain(&working.again) {
                at_most("workings", text.len(), MOST_WORKING)?;
            }
        }
        for it in &part.changes {
            change(it, known)?;
        }
    }
    for session in entry.session.into_iter().chain(entry.shared.iter().filter_map(Shared::session)) {
        let is_known = known.ids.sessions.binary_search(&session).is_ok();
        ensure(is_known, || Problem::NotInFile { key: "sessions", value: session.to_string() })?;
    }
    for it in &entry.shared {
        shared(it, known)?;
    }
    Ok(())
}

fn event(event: &Event, known: &Known) -> Checked {
    reason("reason", event.reason())?;
    match event {
        Event::CampaignCreated { name, .. } => values::name(name),
        Event::SessionStarted { title } | Event::SessionCancelled { title } => reason("title", title.as_deref()),
        Event::SessionEnded { terms: said, fallen, gm, .. } => {
            if let Some(gm) = gm {
                known.party("gm", &[gm.character]).and(within("percent", gm.percent, 0..=200))?;
                within("xp", gm.xp, 0..=limits::BALANCE).and(within("gold", gm.gold.units(), 0..=limits::BALANCE))?;
            }
            terms(said, known).and(known.party("fallen", fallen))
        }
        Event::SessionAmended { end, from, to } => known.entry(*end).and(terms(from, known)).and(terms(to, known)),
        Event::Tallied { deed } | Event::Struck { deed, .. } => checks::deed(deed, known),
        Event::Awarded { amount: moved, asset, .. } => {
            if let Some(balance) = asset.balance() {
                known.balance(&balance, Amount::ZERO)?;
            }
            amount(*moved, -limits::AMOUNT)
        }
        Event::Spent { amount: moved, balance, .. }
        | Event::Gave { amount: moved, balance, .. }
        | Event::Requested { amount: moved, balance, .. }
        | Event::RequestApproved { amount: moved, balance, .. } => {
            known.balance(balance, *moved).and(amount(*moved, 0))
        }
        Event::Rewarded { reward, gm, .. } => {
            checks::each(reward.checkables(), known).and(known.party("gm", gm.as_slice()))
        }
        Event::ItemAwarded { item, count, .. } => {
            // A deleted character's name in it is blanked, which can leave it shorter or longer.
            reason("item", item.as_deref()).and(amount(*count, -limits::AMOUNT))
        }
        Event::Traded { trade, .. } => known.balance(&trade.balance, trade.price).and(amount(trade.price, 0)),
        Event::Improved { rolls } => traits::check_rolls(rolls, MOST_WORKING),
        Event::Asked { wish, .. } => checks::each(wish.checkables(), known),
        Event::Game(event) => games::check_event(event, known),
        Event::Undid { entries } => {
            ensure(!entries.is_empty(), || Problem::Impossible("entries"))?;
            at_most("entries", entries.len(), 2 * limits::UNDONE)
        }
        Event::ChannelBound { .. }
        | Event::GmChanged { .. }
        | Event::LevelRoleSet { .. }
        | Event::LogChannelSet { .. }
        | Event::NewsChannelSet { .. }
        | Event::ItemUsed { .. }
        | Event::ItemGiven
        | Event::LootTaken
        | Event::Seated
        | Event::SettingChanged
        | Event::CurrencyChanged
        | Event::Created
        | Event::Imported
        | Event::Updated
        | Event::Renamed
        | Event::Linked
        | Event::Favoured
        | Event::Transferred
        | Event::StatusSet
        | Event::Edited { .. }
        | Event::Approved
        | Event::Declined
        | Event::Erased
        | Event::SessionBegun
        | Event::SessionMoved { .. }
        | Event::PartyChanged
        | Event::LevelAwarded { .. }
        | Event::WeeksPaid { .. }
        | Event::Raised
        | Event::Marked
        | Event::RateSet
        | Event::BonusSet
        | Event::RulesApplied
        | Event::PostsPaid { .. }
        | Event::AwaySet
        | Event::NameAnswered
        | Event::EarningSet
        | Event::RequestDeclined { .. } => Ok(()),
    }
}

fn terms(terms: &Terms, known: &Known) -> Checked {
    amount(terms.xp, 0)?;
    amount(terms.gold, 0)?;
    amount(i64::from(terms.shards), 0)?;
    amount(terms.base_xp.unwrap_or(0), 0)?;
    amount(terms.growth_rolls(), 0)?;
    for (balance, each) in terms.also.iter() {
        known.balance(balance, each).and(amount(each, 0))?;
    }
    at_most("loot", terms.loot.len(), limits::LOOT)?;
    for lot in &terms.loot {
        values::item(&lot.item, lot.count, 1)?;
    }
    checks::each(terms.reward.iter().flat_map(RewardTerms::checkables).collect(), known)?;
    known.balance(&Balance::Gold, terms.gold).and(reason("title", terms.title.as_deref()))
}

fn change(change: &Change, known: &Known) -> Checked {
    match change {
        Change::Name { from, to } => values::name(from).and(values::name(to)),
        Change::Player { from, to } => {
            ensure(from.iter().chain(to).all(|it| it.is_plausible()), || Problem::Impossible("player"))
        }
        Change::Links { from, to } => checks::links(from).and(checks::links(to)),
        Change::Balance { balance, from, to } => known.balance(balance, *from).and(known.balance(balance, *to)),
        Change::Item { item, from, to } => values::item(item, *from, 0).and(values::item(item, *to, 0)),
        Change::Trait { change } => traits::check_change(change, known),
        Change::Sheet(change) => games::check_change(change, known),
        Change::Presence { .. } | Change::Status { .. } | Change::Level { .. } => Ok(()),
    }
}

fn shared(shared: &Shared, known: &Known) -> Checked {
    match shared {
        Shared::Rulebook { from, to } => values::rulebook(from).and(values::rulebook(to)),
        Shared::Bonus { from, to, .. } => both("bonus", [from, to].map(|it| it.unwrap_or(0)), 0..=limits::BONUS),
        // Its value may speak of the tables of its time, and comes back with that rulebook.
        Shared::Setting { setting, from, to } if setting.is_in_rulebook() => {
            at_most(setting.name(), from.len().max(to.len()), limits::LIST.into())
        }
        Shared::Setting { setting, from, to } => {
            for value in [from, to] {
                values::set(&mut Settings::of(known.campaign.system), *setting, value)?;
            }
            Ok(())
        }
        Shared::Currency { name, from, to } => {
            values::currency(name, from.as_ref()).and(values::currency(name, to.as_ref()))
        }
        Shared::Shards { holders, since, from, to } => {
            known.holders(holders).and(known.entry(*since)).and(both("shards", [*from, *to], 0..=limits::BALANCE))
        }
        Shared::Rate { from, to, .. } => {
            for rate in from.iter().chain(to) {
                both("rate", [rate.xp, rate.per_100_words], 0..=limits::AMOUNT)?;
            }
            Ok(())
        }
        Shared::Away { from, to, .. } => {
            for until in from.iter().chain(to) {
                within("away", until.0, 0..=LAST_SECOND)?;
            }
            Ok(())
        }
        Shared::Persona { name, from, to, .. } => super::posters::persona(name.as_deref(), [*from, *to], known),
        Shared::Joined { character, .. } | Shared::Left { character, .. } => known.party("character", &[*character]),
        Shared::Belonging(BelongingChange::Loot { from, to, .. }) => {
            for left in from.iter().chain(to) {
                at_most("loot", left.len(), limits::LOOT)?;
                for &count in left {
                    amount(count, 0)?;
                }
            }
            Ok(())
        }
        Shared::Session { .. }
        | Shared::SignUp { .. }
        | Shared::Line { .. }
        | Shared::Earning { .. }
        | Shared::Belonging(BelongingChange::Request { .. }) => Ok(()),
    }
}
