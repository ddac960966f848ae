//! An export may have been edited by hand, so each item is checked as the commands that made it would have.
//!
//! No check may be stricter than play: whatever is stored must come back, also after a file that only just passed.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::characters::balance_key;
use super::outline::Known;
use super::values::{Checked, amount, at_most, currency, ensure, item, name, once, reason, within, within_amounts};
use super::{Problem, traits};
use crate::limits;
use crate::record::{
    Amount, Balance, Belonging, Character, CharacterId, Checkable, Deed, EntryNo, Line, Links, Session, ShardPool,
    UserId, checked_address,
};
use crate::transfer::games;

/// The range of a bonus, or of the result of a roll.
pub const MODIFIERS: RangeInclusive<i64> = -2 * limits::SCORE..=2 * limits::SCORE;
/// The most users who can have chosen a character in one campaign.
const MOST_FAVOURITES: usize = 100_000;

pub fn character(character: &Character, known: &Known) -> Checked {
    former(character)?;
    links(&character.links)?;
    at_most(
        "currencies",
        character.balances.iter().filter(|(it, _)| matches!(it, Balance::Currency(_))).count(),
        limits::CURRENCIES,
    )?;
    for (balance, amount) in character.balances.iter() {
        known.balance(balance, amount)?;
        // Someone who was declined keeps a currency that has been removed since.
        let is_kept = known.campaign.has(balance) || !character.is_present();
        ensure(is_kept, || Problem::NotInFile { key: "currencies", value: balance_key(balance) })?;
    }
    at_most("items", character.items.kinds(), limits::ITEMS)?;
    for (name, count) in character.items.iter() {
        item(name, count, 1)?;
    }
    once("items", character.items.iter().map(|(name, _)| rules::names::key(name)))?;
    traits::check(character, known)?;
    games::check_sheet(&character.sheet, known)
}

pub fn former(character: &Character) -> Checked {
    ensure(character.player.is_none_or(UserId::is_plausible), || Problem::Impossible("player"))?;
    if character.is_erased() { Ok(()) } else { name(&character.name) }
}

/// Checks the users who have chosen a character. `earlier` are the users whom the campaign's other characters name.
pub fn favourites(users: &[UserId], earlier: &mut HashSet<UserId>) -> Checked {
    at_most("used_by", earlier.len() + users.len(), MOST_FAVOURITES)?;
    let twin = users.iter().find(|&&user| !earlier.insert(user));
    twin.map_or(Ok(()), |user| Err(Problem::Twice { key: "used_by", value: user.to_string() }))
}

pub fn session(session: &Session, lines: &[Line], known: &Known) -> Checked {
    known.entry(session.id)?;
    if let Some(end) = &session.last_end {
        known.entry(end.entry)?;
    }
    known.party("party", &session.party)?;
    known.party("waiting", &[&session.party[..], &session.waiting].concat())?;
    at_most("waiting", session.waiting.len(), 2 * limits::WAITING_FOR_A_SEAT)?;
    reason("title", session.title.as_deref())?;
    ensure(lines.is_sorted_by(|a, b| a.id < b.id), || Problem::OutOfOrder("tally"))?;
    at_most("tally", lines.iter().filter(|line| !line.struck).count(), limits::LINES)?;
    for line in lines {
        known.entry(line.id)?;
        deed(&line.deed, known)?;
    }
    Ok(())
}

pub fn pool(pool: &ShardPool, known: &Known) -> Checked {
    within("shards", pool.shards, 1..=limits::BALANCE)?;
    known.holders(&pool.holders).and(known.entry(pool.since))
}

pub fn belonging(belonging: &Belonging, known: &Known) -> Checked {
    known.entry(belonging.key().id)?;
    known.party("character", belonging.character().as_slice())?;
    each(belonging.checkables(), known)
}

pub fn each(values: Vec<Checkable>, known: &Known) -> Checked {
    for value in values {
        match value {
            Checkable::Amount(balance, asked) => {
                known.balance(balance, asked)?;
                amount(asked, Amount::from_hundredths(1))?;
            }
            Checkable::Price(balance, price) => known.balance(balance, price)?,
            Checkable::Lot(lot) => item(&lot.item, lot.count, 1)?,
            Checkable::Party(party) => known.party("party", party)?,
            Checkable::Rating(rating) => traits::check_rating(rating)?,
            Checkable::Count(count) => amount(count, Amount::from_hundredths(1))?,
            Checkable::Text(key, text) => reason(key, Some(text))?,
            Checkable::Impossible(key) => return Err(Problem::Impossible(key)),
        }
    }
    Ok(())
}

pub fn deed(deed: &Deed, known: &Known) -> Checked {
    known.party("party", &deed.characters())?;
    games::check_deed(deed, known.campaign.system)
}

pub fn links(links: &Links) -> Checked {
    for address in links.sheet.iter().chain(&links.portrait) {
        ensure(checked_address(address)? == *address, || Problem::Impossible("links"))?;
    }
    Ok(())
}

impl Known {
    /// Checks that these are characters of the file, each once.
    pub fn party(&self, key: &'static str, party: &[CharacterId]) -> Checked {
        if let Some(stranger) = party.iter().find(|id| self.ids.characters.binary_search(id).is_err()) {
            return Err(Problem::NotInFile { key, value: stranger.0.to_string() });
        }
        if party.is_sorted_by(|a, b| a < b) { Ok(()) } else { once(key, party.iter().map(|id| id.0)) }
    }

    pub fn holders(&self, holders: &crate::record::Holders) -> Checked {
        ensure(games::has_shards(self.campaign.system), || Problem::NotInSystem("shards".to_owned()))?;
        ensure(!holders.is_empty(), || Problem::Impossible("holders"))?;
        self.party("holders", &holders.iter().copied().collect_vec())
    }

    /// Checks that an entry's number has been given out. The entry may have been erased since.
    pub fn entry(&self, number: EntryNo) -> Checked {
        let was_given = number.0 > 0 && self.ids.entries.last() >= Some(&number);
        ensure(was_given, || Problem::NotInFile { key: "history", value: number.to_string() })
    }

    /// Checks that the balance can hold an amount. A currency may be one that has been removed.
    pub fn balance(&self, balance: &Balance, amount: Amount) -> Checked {
        match balance {
            Balance::Currency(name) if !self.campaign.has(balance) => currency(name, None)?,
            _ => ensure(self.campaign.has(balance), || Problem::NotInSystem(balance_key(balance)))?,
        }
        let rules = self.campaign.rules();
        let range = Amount::ZERO..=rules.largest(balance);
        if !range.contains(&amount) {
            return within_amounts(&balance_key(balance), amount, range);
        }
        rules.checked_amount(balance, amount)?;
        Ok(())
    }
}
