//! What a session's deeds pay.

use std::collections::{BTreeMap, HashMap};

use super::travel::travel_points;
use super::{
    Category, Deed, Foe, FoeState, MANEUVER_SUCCESS, SpellPoints, critical_points, critical_taken_points, kill_points,
    spell_points,
};
use crate::{CharacterId, names, shares};

/// Silver ducats to the gold piece, which is worth one point.
pub const DUCATS_PER_GOLD: i64 = 8;

/// Works out a whole tally. Nothing is carried over from an earlier reckoning, so a line that is removed or noted
/// late corrects whatever depends on it.
pub fn reckon<'a>(deeds: impl IntoIterator<Item = &'a Deed>, spell_rule: SpellPoints) -> Reckoning {
    let deeds: Vec<&Deed> = deeds.into_iter().collect();
    // Three passes, since a kill depends on every critical, even a later one, and an idea on every kill.
    let mut criticals = Criticals::default();
    let mut lines: Vec<Worked> = deeds.iter().map(|deed| work(deed, spell_rule, &mut criticals)).collect();
    settle_kills(&deeds, &mut lines, &criticals);
    settle_ideas(&deeds, &mut lines);
    Reckoning { totals: totals(&deeds, &lines), lines }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reckoning {
    /// One for each deed, in order.
    pub lines: Vec<Worked>,
    /// Holds no zeros, and so no character who earned nothing.
    pub totals: BTreeMap<CharacterId, BTreeMap<Category, i64>>,
}

/// What one line pays, and how that came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worked {
    /// For each of [`Deed::characters`], in that order. Never negative.
    pub points: Vec<(CharacterId, i64)>,
    pub working: Working,
}

/// The steps of a line's arithmetic that its deed does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Working {
    Plain,
    /// `table` is before multipliers. `capped_at` is the cap on this character's criticals on the foe, if it cost
    /// this blow any points.
    Critical {
        table: i64,
        capped_at: Option<i64>,
    },
    /// `table` is before multipliers. `others` is what other characters' criticals earned on the foe while it was active or stunned.
    Kill {
        table: i64,
        others: i64,
    },
    Spell {
        each: i64,
    },
    /// `share` is this idea's part of the session's `pool`.
    Idea {
        pool: i64,
        share: i64,
    },
}

/// Works out a line as far as the lines before it allow. Kills and ideas are left at nothing.
fn work(deed: &Deed, spell_rule: SpellPoints, criticals: &mut Criticals) -> Worked {
    let plain = |points| Worked::each(deed, points, Working::Plain);
    match *deed {
        Deed::Foes { .. } | Deed::Kill { .. } | Deed::Idea { .. } => plain(0),
        Deed::HitPoints { amount, .. } => plain(amount),
        Deed::Critical { character, character_level, ref foe, severity, state, alone } => {
            let table = critical_points(severity, foe.level);
            let full = multiplied(table, state, alone);
            let cap = multiplied(kill_points(character_level, foe.level), FoeState::Active, alone);
            let points = criticals.earn(character, foe, state, full, cap);
            Worked::each(deed, points, Working::Critical { table, capped_at: (points < full).then_some(cap) })
        }
        Deed::CriticalTaken { severity, .. } => plain(critical_taken_points(severity)),
        Deed::Spell { character_level, level, count, .. } => {
            let each = spell_points(spell_rule, character_level, level);
            Worked::each(deed, each.saturating_mul(count.into()), Working::Spell { each })
        }
        Deed::Maneuver { difficulty, result, .. } => {
            plain(if result >= MANEUVER_SUCCESS { difficulty.xp() } else { 0 })
        }
        Deed::Travel { miles, by, danger, .. } => plain(travel_points(miles, by, danger)),
        Deed::Money { gold, ducats, .. } => plain(gold.saturating_add(ducats / DUCATS_PER_GOLD)),
    }
}

fn settle_kills(deeds: &[&Deed], lines: &mut [Worked], criticals: &Criticals) {
    for (&deed, line) in deeds.iter().zip(lines) {
        if let Deed::Kill { character, character_level, ref foe, state, alone } = *deed {
            let table = kill_points(character_level, foe.level);
            let others = criticals.of_others(character, foe);
            *line = Worked::each(deed, multiplied(table, state, alone) - others, Working::Kill { table, others });
        }
    }
}

fn settle_ideas(deeds: &[&Deed], lines: &mut [Worked]) {
    let combat = deeds.iter().zip(&*lines).filter(|(deed, _)| deed.category().is_some_and(Category::feeds_ideas));
    let pool = combat.flat_map(|(_, line)| &line.points).fold(0, |sum: i64, paid| sum.saturating_add(paid.1)) / 2;
    let ideas: Vec<_> = (deeds.iter().zip(lines))
        .filter_map(|(deed, line)| match deed {
            Deed::Idea { supporters, .. } => Some((deed.characters(), supporters, line)),
            _ => None,
        })
        .collect();
    let idea_shares = shares::split(pool, &vec![1; ideas.len()]);
    for ((characters, supporters, line), share) in ideas.into_iter().zip(idea_shares) {
        let weights: Vec<u32> = supporters.iter().map(|&(_, weight)| weight).collect();
        let support = share / 2;
        let parts = [share - support].into_iter().chain(shares::split(support, &weights));
        *line = Worked { points: characters.into_iter().zip(parts).collect(), working: Working::Idea { pool, share } };
    }
}

fn totals(deeds: &[&Deed], lines: &[Worked]) -> BTreeMap<CharacterId, BTreeMap<Category, i64>> {
    let mut totals: BTreeMap<CharacterId, BTreeMap<Category, i64>> = BTreeMap::new();
    for (deed, line) in deeds.iter().zip(lines) {
        let Some(category) = deed.category() else { continue };
        for &(character, points) in line.points.iter().filter(|&&(_, points)| points > 0) {
            let total = totals.entry(character).or_default().entry(category).or_default();
            *total = total.saturating_add(points);
        }
    }
    totals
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

/// The critical points earned so far, by the key of the foe's name.
#[derive(Default)]
struct Criticals(HashMap<String, Earned>);

#[derive(Default)]
struct Earned {
    by: HashMap<CharacterId, i64>,
    /// The part that was earned while the foe could still be killed, in all and by each.
    before_kill: i64,
    before_kill_by: HashMap<CharacterId, i64>,
}

impl Criticals {
    /// Books as much of `points` as keeps the character's sum on this foe within `cap`, and returns that much.
    fn earn(&mut self, character: CharacterId, foe: &Foe, state: FoeState, points: i64, cap: i64) -> i64 {
        let earned = self.0.entry(names::key(&foe.name)).or_default();
        let own = earned.by.entry(character).or_default();
        let points = points.min(cap - *own).max(0);
        *own += points;
        if matches!(state, FoeState::Active | FoeState::Stunned) {
            earned.before_kill = earned.before_kill.saturating_add(points);
            *earned.before_kill_by.entry(character).or_default() += points;
        }
        points
    }

    fn of_others(&self, character: CharacterId, foe: &Foe) -> i64 {
        self.0
            .get(&names::key(&foe.name))
            .map_or(0, |earned| earned.before_kill - earned.before_kill_by.get(&character).unwrap_or(&0))
    }
}
