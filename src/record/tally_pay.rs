//! What a tally comes to, in one shape for every system.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Balances, CharacterId, Holders, Source, Terms};

#[derive(Clone, Debug, Default)]
pub struct TallyPay {
    pub shares: BTreeMap<CharacterId, Share>,
    pub shards: Vec<(Holders, i64)>,
}

/// One character's pay.
#[derive(Clone, Debug, Default)]
pub struct Share {
    pub earned: BTreeMap<Source, i64>,
    pub money: Balances,
    pub growth_roll: bool,
}

/// A session's end.
pub struct End<'a> {
    pub terms: &'a Terms,
    pub party: &'a [CharacterId],
    pub fallen: &'a [CharacterId],
    /// What the XP of its terms counts as.
    pub declared_xp: Source,
}

impl TallyPay {
    pub fn xp_of(&self, character: CharacterId) -> i64 {
        self.shares.get(&character).map_or(0, Share::xp)
    }

    pub fn money_of(&self, character: CharacterId) -> Balances {
        self.shares.get(&character).map(|share| share.money.clone()).unwrap_or_default()
    }

    pub fn shards_of(&self, character: CharacterId) -> i64 {
        self.shards.iter().filter(|(holders, _)| holders.contains(&character)).map(|(_, shards)| shards).sum()
    }

    /// Those whom it pays more of anything than `before` does.
    pub fn risen_since(&self, before: &Self) -> Vec<CharacterId> {
        let has_risen = |&id: &CharacterId| {
            self.xp_of(id) > before.xp_of(id)
                || self.shards_of(id) > before.shards_of(id)
                || before.money_of(id).differences(&self.money_of(id)).any(|(_, from, to)| to > from)
        };
        let holders = self.shards.iter().flat_map(|(holders, _)| holders);
        self.shares.keys().chain(before.shares.keys()).chain(holders).copied().unique().filter(has_risen).collect()
    }
}

impl Share {
    /// A share of nothing but XP, from sources as a game names them.
    pub fn of_xp(xp: impl IntoIterator<Item = (impl Into<Source>, i64)>) -> Self {
        let mut share = Self::default();
        for (source, xp) in xp {
            share.earn(source.into(), xp);
        }
        share
    }

    pub fn xp(&self) -> i64 {
        self.earned.values().fold(0, |sum, &xp| sum.saturating_add(xp))
    }

    /// Its money and its XP.
    pub fn amounts(&self) -> Balances {
        let mut amounts = self.money.clone();
        amounts.add(&super::Balance::XpTotal, self.xp().into());
        amounts
    }

    pub fn earn(&mut self, source: Source, xp: i64) {
        if xp != 0 {
            let earned = self.earned.entry(source).or_default();
            *earned = earned.saturating_add(xp);
        }
    }

    pub fn sources(&self) -> Vec<(Source, i64)> {
        self.earned.iter().map(|(&source, &xp)| (source, xp)).collect()
    }
}
