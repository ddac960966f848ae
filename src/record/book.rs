//! Working a tally out, line by line.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use rules::rolemaster::{Foes, Reckoner, SpellPoints, Worked};
use rules::sword_world::{Earnings, Ending, Takings};

use super::{Balance, CharacterId, Deed, End, EntryNo, Line, Share, Source, System, TallyPay, UserId};

/// By line.
pub type Workings = BTreeMap<EntryNo, Worked>;

/// The unstruck lines of a tally, worked out as they are added. Neither adding one nor summing up grows with them.
#[derive(Clone, Debug)]
pub struct Book {
    system: System,
    spell_points: SpellPoints,
    lines: Vec<Line>,
    foes: Foes,
    common: BTreeMap<CharacterId, Share>,
    sword_world: Takings,
    rolemaster: Reckoner,
    /// The lines that `rolemaster` has had, in order.
    reckoned: Vec<EntryNo>,
    /// Of the lines that players noted: how many each did, and the places of those for each character.
    noted_by: HashMap<UserId, usize>,
    noted_for: HashMap<CharacterId, Vec<usize>>,
    weight: usize,
}

impl Book {
    pub fn of(system: System, spell_points: SpellPoints, lines: impl IntoIterator<Item = Line>) -> Self {
        let mut book = Self {
            system,
            spell_points,
            lines: Vec::new(),
            foes: Foes::default(),
            common: BTreeMap::new(),
            sword_world: Takings::default(),
            rolemaster: Reckoner::new(spell_points),
            reckoned: Vec::new(),
            noted_by: HashMap::new(),
            noted_for: HashMap::new(),
            weight: 0,
        };
        lines.into_iter().filter(|line| !line.struck).for_each(|line| book.add(line));
        book
    }

    pub fn add(&mut self, line: Line) {
        match &line.deed {
            Deed::Common(deed) => {
                deed.party.iter().for_each(|&id| self.common.entry(id).or_default().earn(deed.kind.into(), deed.amount))
            }
            Deed::SwordWorld(deed) => self.sword_world.add(deed),
            Deed::Rolemaster(deed) => {
                self.rolemaster.add(deed);
                self.foes.take_in(deed);
                self.reckoned.push(line.id);
                self.weight += deed.foes().len();
            }
        }
        let characters = line.deed.characters();
        if line.by_player {
            line.author.inspect(|&author| *self.noted_by.entry(author).or_default() += 1);
            characters.iter().for_each(|&id| self.noted_for.entry(id).or_default().push(self.lines.len()));
        }
        self.weight += 1 + characters.len() / 8;
        self.lines.push(line);
    }

    pub fn without(&self, line: EntryNo) -> Self {
        Self::of(self.system, self.spell_points, self.lines.iter().filter(|it| it.id != line).cloned())
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn foes(&self) -> &Foes {
        &self.foes
    }

    pub fn spell_points(&self) -> SpellPoints {
        self.spell_points
    }

    /// A measure of the memory that it takes, in units of a few hundred bytes.
    pub fn weight(&self) -> usize {
        self.weight
    }

    /// What the lines pay, with the session's end if it has come.
    pub fn sums(&self, end: Option<&End>) -> TallyPay {
        let mut sums = match self.system {
            System::SwordWorld => self.sword_world_sums(end),
            System::Rolemaster => self.rolemaster_sums(),
            System::LevelTable => TallyPay::default(),
        };
        for (&id, share) in &self.common {
            let all = sums.shares.entry(id).or_default();
            share.earned.iter().for_each(|(&source, &xp)| all.earn(source, xp));
        }
        for (End { terms, .. }, &id) in end.iter().flat_map(|end| end.party.iter().map(move |id| (end, id))) {
            let share = sums.shares.entry(id).or_default();
            share.earn(self.system.traits().declared_xp, terms.xp);
            share.money.add(&Balance::Gold, terms.gold);
        }
        sums
    }

    /// For the lines that have working to show.
    pub fn workings(&self) -> Workings {
        self.reckoned.iter().copied().zip(self.rolemaster.reckoning().lines).collect()
    }

    pub fn working(&self, line: EntryNo) -> Option<Cow<'_, Worked>> {
        self.reckoned.binary_search(&line).ok().map(|place| self.rolemaster.line(place))
    }

    /// How many of the lines this user noted as a player.
    pub fn noted_by(&self, user: UserId) -> usize {
        self.noted_by.get(&user).copied().unwrap_or(0)
    }

    /// What the lines that players noted pay this character.
    pub fn xp_noted_for(&self, character: CharacterId) -> i64 {
        let xp = |line: &Line| match &line.deed {
            Deed::Common(deed) => deed.amount,
            Deed::SwordWorld(deed) => deed.xp(),
            Deed::Rolemaster(_) => self.working(line.id).and_then(|it| Some(it.points.first()?.1)).unwrap_or(0),
        };
        let places = self.noted_for.get(&character).into_iter().flatten();
        places.map(|&place| xp(&self.lines[place])).fold(0, i64::saturating_add)
    }

    fn sword_world_sums(&self, end: Option<&End>) -> TallyPay {
        let ending = end.map(|End { terms, party, fallen }| Ending {
            goal: terms.goal.unwrap_or_default(),
            shards: terms.shards,
            party: party.to_vec(),
            fallen: fallen.to_vec(),
        });
        let payout = self.sword_world.pay(ending.as_ref());
        let share = |pay: Earnings| {
            let money = [(Balance::Gold, pay.gold.into()), (Balance::AbyssShards, pay.abyss_shards.into())];
            Share { earned: sources(pay.xp), money: money.into_iter().collect(), growth_roll: pay.growth_roll }
        };
        TallyPay {
            shares: payout.earnings.into_iter().map(|(id, pay)| (id, share(pay))).collect(),
            shards: payout.shards,
        }
    }

    fn rolemaster_sums(&self) -> TallyPay {
        let share = |xp| Share { earned: sources(xp), ..Share::default() };
        TallyPay {
            shares: self.rolemaster.totals().into_iter().map(|(id, xp)| (id, share(xp))).collect(),
            shards: Vec::new(),
        }
    }
}

fn sources(xp: BTreeMap<impl Into<Source>, i64>) -> BTreeMap<Source, i64> {
    xp.into_iter().map(|(source, xp)| (source.into(), xp)).collect()
}
