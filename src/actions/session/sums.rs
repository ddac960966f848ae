//! What a tally comes to, in one shape for every system.

use std::collections::BTreeMap;

use rules::rolemaster::{self, Worked};
use rules::sword_world::{self, Ending};

use crate::record::{Campaign, CharacterId, Holders, Line, Source, System};

#[derive(Clone, Debug, Default)]
pub struct Sums {
    pub shares: BTreeMap<CharacterId, Share>,
    pub shards: Vec<(Holders, i64)>,
    /// One for each line, where the system has working to show.
    pub worked: Vec<Worked>,
}

/// One character's pay.
#[derive(Clone, Debug, Default)]
pub struct Share {
    pub earned: Vec<(Source, i64)>,
    pub gold: i64,
    pub growth_roll: bool,
}

impl Sums {
    /// What these lines pay, with the session's end if it has come. Only Sword World reads more of it than `xp` and
    /// `party`.
    pub fn of(campaign: &Campaign, lines: &[Line], ending: Option<&Ending>) -> Self {
        let deeds = lines.iter().map(|line| &line.deed);
        if campaign.system == System::SwordWorld {
            let payout = sword_world::pay(deeds.filter_map(|deed| deed.sword_world()), ending);
            let shares = payout.earnings.into_iter().map(|(character, pay)| {
                (character, Share { earned: sources(pay.xp), gold: pay.gold, growth_roll: pay.growth_roll })
            });
            return Self { shares: shares.collect(), shards: payout.shards, worked: Vec::new() };
        }
        let reckoning = rolemaster::reckon(deeds.filter_map(|deed| deed.rolemaster()), campaign.settings.spell_points);
        let shares =
            reckoning.totals.into_iter().map(|(id, xp)| (id, Share { earned: sources(xp), ..Share::default() }));
        let mut sums = Self { shares: shares.collect(), shards: Vec::new(), worked: reckoning.lines };
        if let Some(ending) = ending.filter(|ending| ending.xp > 0) {
            let source = if campaign.system == System::LevelTable { Source::Session } else { Source::Extra };
            for &character in &ending.party {
                sums.shares.entry(character).or_default().earned.push((source, ending.xp));
            }
        }
        sums
    }

    pub fn xp_of(&self, character: CharacterId) -> i64 {
        self.shares.get(&character).map_or(0, Share::xp)
    }
}

impl Share {
    pub fn xp(&self) -> i64 {
        self.earned.iter().fold(0, |sum, &(_, xp)| sum.saturating_add(xp))
    }
}

fn sources(xp: BTreeMap<impl Into<Source>, i64>) -> Vec<(Source, i64)> {
    xp.into_iter().map(|(source, xp)| (source.into(), xp)).collect()
}
