//! `/audit`: what each GM paid and took, and all that their own characters gained.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use itertools::Itertools;

use crate::actions::{CampaignAccess, Result};
use crate::record::{
    self, Act, Actor, Amount, Balance, Balances, Book, Campaign, Cast, Change, CharacterId, Entry, EntryNo, Event,
    Items, Line, Part, Presence, Shared, TallyPay, UserId,
};
use crate::store::Selection;

/// Entries that are in memory at once.
const BATCH: u32 = 250;

pub struct Audit {
    pub campaign: Campaign,
    pub gm: Option<UserId>,
    pub days: u32,
    pub accounts: BTreeMap<Actor, Account>,
    pub cast: Cast,
}

/// One GM's part of an audit. What was undone does not count.
#[derive(Default)]
pub struct Account {
    pub paid: BTreeMap<CharacterId, Total>,
    pub took: BTreeMap<CharacterId, Total>,
    /// The characters that they play, or did at some time within the window.
    pub own: BTreeMap<CharacterId, Gains>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Total {
    pub balances: Balances,
    /// Sword Shards, which are held jointly and counted for each holder.
    pub shards: i64,
    pub items: Items,
}

#[derive(Clone, Default, PartialEq)]
pub struct Gains {
    pub by_origin: BTreeMap<Origin, Total>,
    /// The entries in which a GM bettered anything but a balance or an item, newest first.
    pub favours: Vec<EntryNo>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    Arrival,
    Gms,
    Posts,
    Weeks,
    Gifts,
    Undoing,
    Steps,
}

/// What has been learned from the entries so far.
#[derive(Default)]
struct Findings {
    accounts: BTreeMap<Actor, Account>,
    gains: BTreeMap<CharacterId, Gains>,
    cast: Cast,
    /// Who plays whom now, or has since the entry at hand.
    players: BTreeSet<(CharacterId, UserId)>,
    actors: HashSet<UserId>,
    gms: HashSet<UserId>,
}

/// Sums up what GMs did in the last `days`. It reads back from the newest entry, and no further than the window.
pub async fn audit(mut access: CampaignAccess, gm: Option<UserId>, days: u32) -> Result<Audit> {
    access.require_gm()?;
    let campaign = access.campaign.id;
    let since = access.caller.now - record::days(days.into());
    let mut found = Findings::default();
    let mut below = None;
    loop {
        let entries = access.db.latest(campaign, Selection::All, below, BATCH).await?;
        let named = entries.iter().flat_map(Entry::characters).filter(|id| !found.cast.contains_key(id));
        let cast = access.db.cast(campaign, &named.unique().collect_vec()).await?;
        found.players.extend(cast.values().filter_map(|it| Some((it.id, it.player?))));
        found.cast.extend(cast);
        for entry in entries.iter().filter(|entry| entry.at >= since) {
            found.take_in(entry, &access.campaign);
            credit_lines(&mut access, &mut found.accounts, entry).await?;
        }
        let Some(oldest) = entries.last().filter(|oldest| oldest.at >= since) else { break };
        below = Some(oldest.number);
    }

    found.gms.extend(access.campaign.staff.users.iter().chain([&access.caller.user]).chain(&gm));
    for &(character, player) in &found.players {
        let gains = found.gains.get(&character).cloned().unwrap_or_default();
        // Posts earn with no entry of their player's, so a GM by role may have none within the window.
        if gains.by_origin.contains_key(&Origin::Posts) && found.actors.insert(player) {
            let latest = access.db.latest(campaign, Selection::By(player), None, 1).await?;
            if latest.iter().any(|entry| entry.by_gm) {
                found.gms.insert(player);
            }
        }
        if found.gms.contains(&player) {
            found.accounts.entry(Actor::User(player)).or_default().own.insert(character, gains);
        }
    }
    let mut accounts = found.accounts;
    accounts.retain(|payer, _| gm.is_none() || payer.user() == gm);
    for account in accounts.values_mut() {
        account.paid.retain(|_, total| *total != Total::default());
    }
    Ok(Audit { campaign: access.campaign, gm, days, accounts, cast: found.cast })
}

impl Findings {
    fn take_in(&mut self, entry: &Entry, campaign: &Campaign) {
        if let Some(user) = entry.actor.user() {
            self.actors.insert(user);
            if entry.by_gm || entry.event.act() == Act::Payout {
                self.gms.insert(user);
            }
        }
        if entry.undone_by.is_none() {
            self.note_gains(entry);
            if self.is_on_a_gms_word(entry) {
                self.note_payments(entry, campaign);
            }
        }
        self.players.extend(entry.characters().filter_map(|id| Some((id, entry.taken_from(id)?))));
    }

    /// Whether an entry moved something on a GM's word. A GM who creates, spends or gives for someone else moves as
    /// much as one who awards.
    fn is_on_a_gms_word(&self, entry: &Entry) -> bool {
        let is_own = |id| entry.actor.user().is_some_and(|user| self.players.contains(&(id, user)));
        match entry.event {
            Event::Created | Event::Imported => entry.by_gm && !entry.characters().all(is_own),
            Event::Spent { .. }
            | Event::Gave { .. }
            | Event::ItemGiven
            | Event::ItemUsed { .. }
            | Event::Traded { request: None, .. } => entry.by_gm && !entry.characters().next().is_some_and(is_own),
            _ => matches!(entry.event.act(), Act::Payout | Act::Correction) && entry.actor != Actor::Bot,
        }
    }

    fn note_payments(&mut self, entry: &Entry, campaign: &Campaign) {
        let account = self.accounts.entry(entry.actor).or_default();
        for part in &entry.parts {
            for (balance, amount) in amounts(part) {
                // A newcomer is paid only what they have beyond any other.
                let amount =
                    if arrives(part) { (amount - campaign.starting(balance)).max(Amount::ZERO) } else { amount };
                let (side, amount) =
                    if amount.is_negative() { (&mut account.took, -amount) } else { (&mut account.paid, amount) };
                side.entry(part.character).or_default().balances.add(balance, amount);
            }
            for (item, count) in part.items() {
                let side = if count < 0 { &mut account.took } else { &mut account.paid };
                side.entry(part.character).or_default().items.add(item, count.abs());
            }
        }
        for (holder, shards) in shards_moved(entry) {
            let side = if shards < 0 { &mut account.took } else { &mut account.paid };
            side.entry(holder).or_default().add_shards(shards.abs());
        }
    }

    fn note_gains(&mut self, entry: &Entry) {
        let Some(origin) = origin_of(&entry.event) else { return };
        for part in &entry.parts {
            let gains = self.gains.entry(part.character).or_default();
            let origin = if arrives(part) { Origin::Arrival } else { origin };
            for (balance, amount) in amounts(part).filter(|(balance, amount)| balance.worth_of(*amount).is_positive()) {
                gains.by_origin.entry(origin).or_default().balances.add(balance, amount);
            }
            for (item, count) in part.items().filter(|&(_, count)| count > 0) {
                gains.by_origin.entry(origin).or_default().items.add(item, count);
            }
            let is_favour =
                |change: &Change| change.is_gain() && !matches!(change, Change::Balance { .. } | Change::Item { .. });
            if origin == Origin::Gms && part.changes.iter().any(is_favour) {
                gains.favours.push(entry.number);
            }
        }
        for (holder, shards) in shards_moved(entry).filter(|(_, shards)| *shards > 0) {
            self.gains.entry(holder).or_default().by_origin.entry(origin).or_default().add_shards(shards);
        }
    }
}

/// Where an event's gains come from. An event has no origin if it only moves what a character has, or only notes what a
/// session is to pay.
fn origin_of(event: &Event) -> Option<Origin> {
    let only_moves_own = matches!(event, Event::Game(event) if event.only_moves_own());
    if only_moves_own || matches!(event, Event::Tallied { .. }) {
        return None;
    }
    Some(match event.act() {
        Act::Payout | Act::Correction | Act::Decision | Act::Rule | Act::LimitedStep => Origin::Gms,
        Act::PostPay => Origin::Posts,
        Act::WeeklyPay => Origin::Weeks,
        Act::Gift => Origin::Gifts,
        Act::Permanent(_) => Origin::Undoing,
        Act::Purchase | Act::Step | Act::Roll => Origin::Steps,
    })
}

fn arrives(part: &Part) -> bool {
    part.changes.iter().any(|change| matches!(change, Change::Presence { from: Presence::Withdrawn, .. }))
}

/// How far each balance moved. XP to spend is left out where it follows the total, and spent reputation is reputation lost.
fn amounts(part: &Part) -> impl Iterator<Item = (&Balance, Amount)> {
    let follows_total = part.moved(&Balance::XpTotal) != Amount::ZERO;
    part.amounts().filter_map(move |(balance, amount)| match balance {
        Balance::XpUnspent if follows_total => None,
        Balance::ReputationSpent => Some((&Balance::Reputation, -amount)),
        _ => Some((balance, amount)),
    })
}

fn shards_moved(entry: &Entry) -> impl Iterator<Item = (CharacterId, i64)> {
    let pools = entry.shared.iter().filter_map(|shared| match shared {
        Shared::Shards { holders, from, to, .. } => Some((holders, to - from)),
        _ => None,
    });
    pools.flat_map(|(holders, shards)| holders.iter().map(move |&holder| (holder, shards)))
}

/// Moves what other GMs' lines added to a session's pay into those GMs' own totals. Until then, whoever ended the
/// session counts as having paid its whole tally.
async fn credit_lines(access: &mut CampaignAccess, accounts: &mut BTreeMap<Actor, Account>, end: &Entry) -> Result<()> {
    let (Event::SessionEnded { .. }, Some(session), None) = (&end.event, end.session, end.undone_by) else {
        return Ok(());
    };
    let campaign = &access.campaign;
    let lines = access.db.lines(campaign.id, session).await?;
    let gm_of = |line: &Line| (!line.by_player).then(|| line.author.map_or(Actor::Forgotten, Actor::User));
    let pay_without = |gm: Option<Actor>| {
        let lines = lines.iter().filter(|line| gm.is_none() || gm_of(line) != gm).cloned();
        Book::of(campaign.system, campaign.settings.spell_points(), lines).pay(None)
    };
    let others = lines.iter().filter_map(gm_of).filter(|&gm| gm != end.actor).sorted().dedup().collect_vec();
    if others.is_empty() {
        return Ok(());
    }
    let whole = pay_without(None);
    for gm in others {
        let without = pay_without(Some(gm));
        for (payer, [plus, minus]) in [(gm, [&whole, &without]), (end.actor, [&without, &whole])] {
            for id in end.characters() {
                accounts.entry(payer).or_default().paid.entry(id).or_default().add_difference(id, plus, minus);
            }
        }
    }
    Ok(())
}

impl Total {
    fn add_shards(&mut self, shards: i64) {
        self.shards = self.shards.saturating_add(shards);
    }

    fn add_difference(&mut self, id: CharacterId, plus: &TallyPay, minus: &TallyPay) {
        self.balances.add(&Balance::XpTotal, (plus.xp_of(id) - minus.xp_of(id)).into());
        for (balance, from, to) in minus.money_of(id).differences(&plus.money_of(id)) {
            self.balances.add(balance, to - from);
        }
        self.add_shards(plus.shards_of(id) - minus.shards_of(id));
    }
}
