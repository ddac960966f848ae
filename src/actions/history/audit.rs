//! `/audit`: what each GM paid to each character.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::actions::{CampaignAccess, Result};
use crate::record::{Actor, Balance, Balances, Campaign, Cast, CharacterId, Entry, Event, Shared, UserId};
use crate::store::Selection;

/// Entries that are in memory at once.
const BATCH: u32 = 250;

pub struct Audit {
    pub campaign: Campaign,
    pub gm: Option<UserId>,
    pub days: u32,
    pub totals: BTreeMap<Actor, BTreeMap<CharacterId, Paid>>,
    pub cast: Cast,
}

/// Less whatever the same GM took back. What was undone does not count.
#[derive(Default)]
pub struct Paid {
    pub balances: Balances,
    /// Held jointly, and counted for each holder.
    pub shards: i64,
}

/// It reads back from the newest entry, and no further than the window.
pub async fn audit(mut access: CampaignAccess, gm: Option<UserId>, days: u32) -> Result<Audit> {
    access.require_gm()?;
    let (campaign, since) = (access.campaign.id, access.caller.now.0 - i64::from(days) * 24 * 60 * 60);
    let selection = gm.map_or(Selection::All, |gm| Selection::MadeBy(gm, None));
    let (mut totals, mut below) = (BTreeMap::<_, BTreeMap<_, Paid>>::new(), None);
    loop {
        let entries = access.db.latest(campaign, selection, below, BATCH).await?;
        for entry in entries.iter().filter(|entry| entry.at.0 >= since && is_payment(entry)) {
            add(totals.entry(entry.actor).or_default(), entry);
        }
        let Some(oldest) = entries.last().filter(|oldest| oldest.at.0 >= since) else { break };
        below = Some(oldest.number);
    }
    totals.values_mut().for_each(|paid| paid.retain(|_, it| it.shards != 0 || it.balances != Balances::default()));
    totals.retain(|_, paid| !paid.is_empty());
    let cast =
        access.db.cast(campaign, &totals.values().flat_map(BTreeMap::keys).copied().unique().collect_vec()).await?;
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
