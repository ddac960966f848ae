//! `/audit`: what each GM paid to each character.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use crate::actions::{CampaignAccess, Result};
use crate::record::{
    Actor, Balance, Balances, Book, Campaign, Cast, Change, CharacterId, Entry, Event, Line, Shared, Sums, UserId,
};
use crate::store::Selection;

/// Entries that are in memory at once.
const BATCH: u32 = 250;

pub struct Audit {
    pub campaign: Campaign,
    pub gm: Option<UserId>,
    pub days: u32,
    pub totals: Totals,
    pub cast: Cast,
}

type Totals = BTreeMap<Actor, BTreeMap<CharacterId, Paid>>;

/// Less whatever the same GM took back. What was undone does not count.
#[derive(Default)]
pub struct Paid {
    pub balances: Balances,
    /// Held jointly, and counted for each holder.
    pub shards: i64,
    /// The GM plays the character, or did at some time within the window.
    pub is_own: bool,
}

/// It reads back from the newest entry, and no further than the window.
pub async fn audit(mut access: CampaignAccess, gm: Option<UserId>, days: u32) -> Result<Audit> {
    access.require_gm()?;
    let (campaign, since) = (access.campaign.id, access.caller.now.0 - i64::from(days) * 24 * 60 * 60);
    let (mut totals, mut players, mut below) = (Totals::new(), HashSet::new(), None);
    loop {
        let entries = access.db.latest(campaign, Selection::All, below, BATCH).await?;
        for entry in entries.iter().filter(|entry| entry.at.0 >= since) {
            players.extend(former_players(entry));
            if is_payment(entry) {
                add(totals.entry(entry.actor).or_default(), entry);
                credit_lines(&mut access, &mut totals, entry).await?;
            }
        }
        let Some(oldest) = entries.last().filter(|oldest| oldest.at.0 >= since) else { break };
        below = Some(oldest.number);
    }
    totals.values_mut().for_each(|paid| paid.retain(|_, it| it.shards != 0 || it.balances != Balances::default()));
    totals.retain(|payer, paid| !paid.is_empty() && (gm.is_none() || payer.user() == gm));
    let cast =
        access.db.cast(campaign, &totals.values().flat_map(BTreeMap::keys).copied().unique().collect_vec()).await?;
    players.extend(cast.values().filter_map(|it| Some((it.id, it.player?))));
    for (payer, paid) in &mut totals {
        paid.iter_mut().for_each(|(&id, it)| it.is_own = payer.user().is_some_and(|gm| players.contains(&(id, gm))));
    }
    Ok(Audit { campaign: access.campaign, gm, days, totals, cast })
}

/// A correction or a newer file can raise a balance as well as an award can.
fn is_payment(entry: &Entry) -> bool {
    let is_gms = entry.event.is_payout() || matches!(entry.event, Event::Edited { .. } | Event::Updated);
    is_gms && entry.is_in_effect() && entry.actor != Actor::Bot
}

fn add(totals: &mut BTreeMap<CharacterId, Paid>, entry: &Entry) {
    for part in &entry.parts {
        let follows_total = part.amounts().any(|(balance, _)| *balance == Balance::XpTotal);
        for (balance, amount) in part.amounts().filter(|(it, _)| !(follows_total && **it == Balance::XpUnspent)) {
            totals.entry(part.character).or_default().balances.add(balance, amount);
        }
    }
    for shared in &entry.shared {
        if let Shared::Shards { holders, from, to, .. } = shared {
            for &holder in holders {
                let shards = &mut totals.entry(holder).or_default().shards;
                *shards = shards.saturating_add(to - from);
            }
        }
    }
}

/// A session's end pays its whole tally. What another GM's lines added to that is moved to their own total.
async fn credit_lines(access: &mut CampaignAccess, totals: &mut Totals, end: &Entry) -> Result<()> {
    let (Event::SessionEnded { .. }, Some(session)) = (&end.event, end.session) else { return Ok(()) };
    let (campaign, lines) = (&access.campaign, access.db.lines(access.campaign.id, session).await?);
    let gm_of = |line: &Line| (!line.by_player).then(|| line.author.map_or(Actor::Forgotten, Actor::User));
    let sums_without = |gm: Option<Actor>| {
        let lines = lines.iter().filter(|line| gm.is_none() || gm_of(line) != gm).cloned();
        Book::of(campaign.system, campaign.settings.spell_points, lines).sums(None)
    };
    let others = lines.iter().filter_map(gm_of).filter(|&gm| gm != end.actor).sorted().dedup().collect_vec();
    if others.is_empty() {
        return Ok(());
    }
    let whole = sums_without(None);
    for gm in others {
        let without = sums_without(Some(gm));
        for (payer, [plus, minus]) in [(gm, [&whole, &without]), (end.actor, [&without, &whole])] {
            for id in end.characters() {
                totals.entry(payer).or_default().entry(id).or_default().add_difference(id, plus, minus);
            }
        }
    }
    Ok(())
}

fn former_players(entry: &Entry) -> impl Iterator<Item = (CharacterId, UserId)> {
    entry.parts.iter().flat_map(|part| {
        let former = |change: &Change| if let Change::Player { from, .. } = *change { from } else { None };
        part.changes.iter().filter_map(former).map(|player| (part.character, player))
    })
}

impl Paid {
    fn add_difference(&mut self, id: CharacterId, plus: &Sums, minus: &Sums) {
        self.balances.add(&Balance::XpTotal, (plus.xp_of(id) - minus.xp_of(id)).into());
        for (balance, from, to) in minus.money_of(id).differences(&plus.money_of(id)) {
            self.balances.add(balance, to - from);
        }
        let shards =
            |sums: &Sums| sums.shards.iter().filter(|(holders, _)| holders.contains(&id)).map(|it| it.1).sum::<i64>();
        self.shards += shards(plus) - shards(minus);
    }
}
