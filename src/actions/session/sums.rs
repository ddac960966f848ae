//! What a tally comes to, in one shape for every system.

use std::collections::BTreeMap;

use itertools::Itertools;
use rules::rolemaster::{self, SpellPoints};
use rules::sword_world::{self, Ending};

use crate::actions::Result;
use crate::actions::ledger::Workings;
use crate::record::{
    Balance, Balances, Campaign, CharacterId, Deed, Entry, Event, Holders, Line, Source, System, Terms,
};
use crate::store::Db;

#[derive(Clone, Debug, Default)]
pub struct Sums {
    pub shares: BTreeMap<CharacterId, Share>,
    pub shards: Vec<(Holders, i64)>,
    /// For the lines that have working to show.
    pub workings: Workings,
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
}

impl Sums {
    /// What these lines pay, with the session's end if it has come.
    pub fn of(campaign: &Campaign, lines: &[Line], end: Option<&End>) -> Self {
        let mut sums = match campaign.system {
            System::SwordWorld => Self::sword_world(lines, end),
            System::Rolemaster => Self::rolemaster(lines, campaign.settings.spell_points),
            System::LevelTable => Self::default(),
        };
        for line in lines {
            let Deed::Common(deed) = &line.deed else { continue };
            deed.party.iter().for_each(|&id| sums.shares.entry(id).or_default().earn(deed.kind.into(), deed.amount));
        }
        for (End { terms, .. }, &id) in end.iter().flat_map(|end| end.party.iter().map(move |id| (end, id))) {
            let share = sums.shares.entry(id).or_default();
            share.earn(campaign.system.traits().declared_xp, terms.xp);
            share.money.add(&Balance::Gold, terms.gold);
        }
        sums
    }

    fn sword_world(lines: &[Line], end: Option<&End>) -> Self {
        let ending = end.map(|End { terms, party, fallen }| Ending {
            goal: terms.goal.unwrap_or_default(),
            shards: terms.shards,
            party: party.to_vec(),
            fallen: fallen.to_vec(),
        });
        let payout = sword_world::pay(lines.iter().filter_map(|line| line.deed.sword_world()), ending.as_ref());
        let shares = payout.earnings.into_iter().map(|(character, pay)| {
            let money = [(Balance::Gold, pay.gold.into()), (Balance::AbyssShards, pay.abyss_shards.into())];
            (
                character,
                Share { earned: sources(pay.xp), money: money.into_iter().collect(), growth_roll: pay.growth_roll },
            )
        });
        Self { shares: shares.collect(), shards: payout.shards, workings: Workings::new() }
    }

    pub fn rolemaster(lines: &[Line], spell_points: SpellPoints) -> Self {
        let own = lines.iter().filter_map(|line| Some((line.id, line.deed.rolemaster()?)));
        let reckoning = rolemaster::reckon(own.clone().map(|(_, deed)| deed), spell_points);
        let shares =
            reckoning.totals.into_iter().map(|(id, xp)| (id, Share { earned: sources(xp), ..Share::default() }));
        Self {
            shares: shares.collect(),
            shards: Vec::new(),
            workings: own.map(|(id, _)| id).zip(reckoning.lines).collect(),
        }
    }

    pub fn xp_of(&self, character: CharacterId) -> i64 {
        self.shares.get(&character).map_or(0, Share::xp)
    }

    pub fn money_of(&self, character: CharacterId) -> Balances {
        self.shares.get(&character).map(|share| share.money.clone()).unwrap_or_default()
    }

    /// What one of the lines pays each character whom it names.
    pub fn xp_from(&self, line: &Line) -> i64 {
        match &line.deed {
            Deed::Common(deed) => deed.amount,
            Deed::SwordWorld(deed) => deed.xp(),
            Deed::Rolemaster(_) => {
                self.workings.get(&line.id).and_then(|it| it.points.first()).map_or(0, |paid| paid.1)
            }
        }
    }
}

impl Share {
    pub fn xp(&self) -> i64 {
        self.earned.values().fold(0, |sum, &xp| sum.saturating_add(xp))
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

fn sources(xp: BTreeMap<impl Into<Source>, i64>) -> BTreeMap<Source, i64> {
    xp.into_iter().map(|(source, xp)| (source.into(), xp)).collect()
}

/// How the lines that these entries noted work out within their tallies: as they were paid, or would be now.
pub async fn workings(db: &mut Db, campaign: &Campaign, entries: &[Entry]) -> Result<Workings> {
    let needs_tally = |entry: &&Entry| matches!(&entry.event, Event::Tallied { deed } if deed.rolemaster().is_some());
    let mut workings = Workings::new();
    for id in entries.iter().filter(needs_tally).filter_map(|entry| entry.session).unique().collect_vec() {
        let end = db.session(campaign.id, id).await?.filter(|it| !it.is_open()).and_then(|it| it.last_end);
        let rule = end.map_or(campaign.settings.spell_points, |end| end.spell_points);
        let mut lines = db.lines(campaign.id, id).await?;
        lines.retain(|line| !line.struck);
        workings.append(&mut Sums::rolemaster(&lines, rule).workings);
    }
    Ok(workings)
}
