//! What Sword World's tally lines pay.

use rules::sword_world::{Deed, Earnings, Ending, Takings, XpSource};

use crate::record::{Balance, End, Mention, Share, Source, TallyPay};

pub fn pay(takings: &Takings, end: Option<&End>) -> TallyPay {
    let ending = end.map(|End { terms, party, fallen, .. }| Ending {
        goal: terms.goal.unwrap_or_default(),
        shards: terms.shards,
        party: party.to_vec(),
        fallen: fallen.to_vec(),
    });
    let payout = takings.pay(ending.as_ref());
    let shares = payout.earnings.into_iter().map(|(id, earnings)| (id, share(earnings)));
    let mut pay = TallyPay { shares: shares.collect(), shards: payout.shards };
    if let Some(end) = end
        && let Some(base_xp) = end.terms.base_xp
    {
        for &id in end.party {
            let share = pay.shares.entry(id).or_default();
            share.earned.remove(&Source::Session);
            share.earn(Source::Session, base_xp);
        }
    }
    pay
}

fn share(earnings: Earnings) -> Share {
    let money = [(Balance::Gold, earnings.gold.into()), (Balance::AbyssShards, earnings.abyss_shards.into())];
    Share { money: money.into_iter().collect(), growth_roll: earnings.growth_roll, ..Share::of_xp(earnings.xp) }
}

/// Visits the typed text of a deed. The rules crate knows no users, so a deed can name one nowhere else.
pub fn mentions_in(deed: &mut Deed, visit: &mut dyn FnMut(Mention)) {
    match deed {
        Deed::Monster { name, .. } | Deed::Loot { name, .. } => visit(Mention::Text(name)),
        Deed::Fumble { .. } => {}
    }
}

impl From<XpSource> for Source {
    fn from(source: XpSource) -> Self {
        match source {
            XpSource::Goal => Self::Session,
            XpSource::Monsters => Self::Monsters,
            XpSource::Fumbles => Self::Failures,
        }
    }
}
