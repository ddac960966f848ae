//! What a session's deeds pay.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use super::travel::travel_points;
use super::{
    Category, Deed, Foe, FoeState, MANEUVER_SUCCESS, SpellPoints, critical_points, critical_taken_points, kill_points,
    spell_points,
};
use crate::{CharacterId, names, shares};

/// Silver ducats to the gold piece, which is worth one point.
pub const DUCATS_PER_GOLD: i64 = 8;

/// Works out a whole tally.
pub fn reckon<'a>(deeds: impl IntoIterator<Item = &'a Deed>, spell_rule: SpellPoints) -> Reckoning {
    let mut reckoner = Reckoner::new(spell_rule);
    for deed in deeds {
        reckoner.add(deed);
    }
    reckoner.reckoning()
}

/// A tally that is worked out line by line. A kill depends on every critical, even a later one, and an idea on every
/// kill, so a line that is noted late corrects whatever depends on it.
#[derive(Clone, Debug)]
pub struct Reckoner {
    spell_rule: SpellPoints,
    /// What each line pays. Ideas are left at nothing here and in `totals`, since nearly every line changes them.
    lines: Vec<Worked>,
    totals: Totals,
    /// What has been done to each foe, by the key of the foe's name.
    fights: HashMap<String, Fight>,
    ideas: Vec<Idea>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reckoning {
    /// What each deed pays, in order.
    pub lines: Vec<Worked>,
    /// Each character's points, by category. It holds no zeros, and so no character who earned nothing.
    pub totals: BTreeMap<CharacterId, BTreeMap<Category, i64>>,
}

/// What one line pays, and how that came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worked {
    /// The points of each of [`Deed::characters`], in that order. They are never negative.
    pub points: Vec<(CharacterId, i64)>,
    pub working: Working,
}

/// The steps of a line's arithmetic that its deed does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Working {
    Plain,
    /// A critical that was dealt. `table` is before multipliers. `capped_at` is the cap on this character's criticals
    /// on the foe, if it cost this blow any points.
    Critical {
        table: i64,
        capped_at: Option<i64>,
    },
    /// A kill. `table` is before multipliers. `others` is what other characters' criticals earned on the foe while it
    /// was active or stunned.
    Kill {
        table: i64,
        others: i64,
    },
    Spell {
        each: i64,
    },
    /// An idea. `share` is this idea's part of the session's `pool`.
    Idea {
        pool: i64,
        share: i64,
    },
}

/// Points by character and category. The numbers are wide enough that no sum overflows, so a kill's points can be taken
/// out again.
type Totals = BTreeMap<(CharacterId, Category), i128>;

/// What has been done to one foe.
#[derive(Clone, Debug, Default)]
struct Fight {
    /// The points of each character's criticals.
    earned: HashMap<CharacterId, i64>,
    /// The part that was earned while the foe could still be killed, in all and by each.
    before_kill: i64,
    before_kill_by: HashMap<CharacterId, i64>,
    kills: Vec<Kill>,
}

#[derive(Clone, Debug)]
struct Kill {
    line: usize,
    killer: CharacterId,
    table: i64,
    /// The points after multipliers, and before the others' criticals are taken off.
    full: i64,
}

#[derive(Clone, Debug)]
struct Idea {
    line: usize,
    /// The idea's creator, then its supporters.
    characters: Vec<CharacterId>,
    weights: Vec<u32>,
}

impl Reckoner {
    pub fn new(spell_rule: SpellPoints) -> Self {
        Self { spell_rule, lines: Vec::new(), totals: Totals::new(), fights: HashMap::new(), ideas: Vec::new() }
    }

    /// Adds a deed as the next line. It takes no longer for the last line of a tally than for the first.
    pub fn add(&mut self, deed: &Deed) {
        let worked = self.work(deed);
        if let Some(category) = deed.category() {
            book(&mut self.totals, category, &worked, 1);
        }
        self.lines.push(worked);
        if let Deed::Critical { foe, .. } | Deed::Kill { foe, .. } = deed {
            self.settle_kills(foe);
        }
    }

    /// How a line works out by now. `place` counts the deeds that were added before it.
    pub fn line(&self, place: usize) -> Cow<'_, Worked> {
        match self.ideas.binary_search_by_key(&place, |idea| idea.line) {
            Ok(idea) => Cow::Owned(self.worked_ideas().swap_remove(idea)),
            Err(_) => Cow::Borrowed(&self.lines[place]),
        }
    }

    /// Each character's points so far, by category. It holds no zeros, and so no character who earned nothing.
    pub fn totals(&self) -> BTreeMap<CharacterId, BTreeMap<Category, i64>> {
        let mut all = self.totals.clone();
        for idea in self.worked_ideas() {
            book(&mut all, Category::Ideas, &idea, 1);
        }
        let mut totals: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for ((character, category), points) in all.into_iter().filter(|&(_, points)| points > 0) {
            totals.entry(character).or_default().insert(category, narrowed(points));
        }
        totals
    }

    pub fn reckoning(&self) -> Reckoning {
        let mut lines = self.lines.clone();
        for (idea, worked) in self.ideas.iter().zip(self.worked_ideas()) {
            lines[idea.line] = worked;
        }
        Reckoning { lines, totals: self.totals() }
    }

    /// Works out a line as far as the lines before it allow. Kills and ideas are left at nothing.
    fn work(&mut self, deed: &Deed) -> Worked {
        let line = self.lines.len();
        let plain = |points| Worked::each(deed, points, Working::Plain);
        match *deed {
            Deed::Foes { .. } => plain(0),
            Deed::HitPoints { amount, .. } => plain(amount),
            Deed::Critical { character, character_level, ref foe, severity, state, alone } => {
                let table = critical_points(severity, foe.level);
                let full = multiplied(table, state, alone);
                let cap = multiplied(kill_points(character_level, foe.level), FoeState::Active, alone);
                let points = self.fight(foe).earn(character, state, full, cap);
                let capped_at = if points < full { Some(cap) } else { None };
                Worked::each(deed, points, Working::Critical { table, capped_at })
            }
            Deed::CriticalTaken { severity, .. } => plain(critical_taken_points(severity)),
            Deed::Kill { character, character_level, ref foe, state, alone } => {
                let table = kill_points(character_level, foe.level);
                self.fight(foe).kills.push(Kill {
                    line,
                    killer: character,
                    table,
                    full: multiplied(table, state, alone),
                });
                plain(0)
            }
            Deed::Spell { character_level, level, count, .. } => {
                let each = spell_points(self.spell_rule, character_level, level);
                Worked::each(deed, each.saturating_mul(count.into()), Working::Spell { each })
            }
            Deed::Maneuver { difficulty, result, .. } => {
                plain(if result >= MANEUVER_SUCCESS { difficulty.xp() } else { 0 })
            }
            Deed::Travel { miles, by, danger, .. } => plain(travel_points(miles, by, danger)),
            Deed::Money { gold, ducats, .. } => plain(gold.saturating_add(ducats / DUCATS_PER_GOLD)),
            Deed::Idea { ref supporters, .. } => {
                let weights = supporters.iter().map(|&(_, weight)| weight).collect();
                self.ideas.push(Idea { line, characters: deed.characters(), weights });
                plain(0)
            }
        }
    }

    fn fight(&mut self, foe: &Foe) -> &mut Fight {
        self.fights.entry(names::key(&foe.name)).or_default()
    }

    fn settle_kills(&mut self, foe: &Foe) {
        let fight = &self.fights[&names::key(&foe.name)];
        for &Kill { line, killer, table, full } in &fight.kills {
            let others = fight.before_kill - fight.before_kill_by.get(&killer).unwrap_or(&0);
            let line = &mut self.lines[line];
            book(&mut self.totals, Category::Kills, line, -1);
            *line = Worked { points: vec![(killer, (full - others).max(0))], working: Working::Kill { table, others } };
            book(&mut self.totals, Category::Kills, line, 1);
        }
    }

    fn worked_ideas(&self) -> Vec<Worked> {
        let combat = self.totals.iter().filter(|((_, category), _)| category.feeds_ideas());
        let pool = narrowed(combat.map(|(_, points)| points).sum()) / 2;
        let worked = |(idea, share): (&Idea, i64)| {
            let support = share / 2;
            let parts = [share - support].into_iter().chain(shares::split(support, &idea.weights));
            Worked {
                points: idea.characters.iter().copied().zip(parts).collect(),
                working: Working::Idea { pool, share },
            }
        };
        self.ideas.iter().zip(shares::split(pool, &vec![1; self.ideas.len()])).map(worked).collect()
    }
}

/// Adds a line's points to the totals, or with a `sign` of -1 takes them out.
fn book(totals: &mut Totals, category: Category, line: &Worked, sign: i128) {
    for &(character, points) in &line.points {
        *totals.entry((character, category)).or_default() += sign * i128::from(points);
    }
}

fn narrowed(points: i128) -> i64 {
    points.try_into().unwrap_or(i64::MAX)
}

/// A table's points after the foe's state and the doubling for fighting alone.
fn multiplied(table: i64, state: FoeState, alone: bool) -> i64 {
    state.factor().of(if alone { table * 2 } else { table })
}

impl Worked {
    /// A line that pays each of its characters the same.
    fn each(deed: &Deed, points: i64, working: Working) -> Self {
        Self { points: deed.characters().into_iter().map(|character| (character, points.max(0))).collect(), working }
    }
}

impl Fight {
    /// Books as much of `points` as keeps the character's sum on this foe within `cap`, and returns that much.
    fn earn(&mut self, character: CharacterId, state: FoeState, points: i64, cap: i64) -> i64 {
        let own = self.earned.entry(character).or_default();
        let points = points.min(cap - *own).max(0);
        *own += points;
        if state.can_be_killed() {
            self.before_kill = self.before_kill.saturating_add(points);
            *self.before_kill_by.entry(character).or_default() += points;
        }
        points
    }
}
