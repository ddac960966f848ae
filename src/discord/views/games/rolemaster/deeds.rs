//! Rolemaster's tally lines in plain text, with their working.

use itertools::Itertools;
use rules::dice::open_ended;
use rules::rolemaster::{self, DUCATS_PER_GOLD, Deed, Factor, FoeState, MANEUVER_SUCCESS, Worked, Working};

use crate::text::{Argument, all_of, number, signed, t, times, word};

/// How many of a line's characters it names. An idea is its creator's, whoever supports it.
pub fn names_shown(deed: &Deed) -> usize {
    if matches!(deed, Deed::Idea { .. }) { 1 } else { usize::MAX }
}

/// The sum behind a maneuver that the bot rolled.
pub fn dice(deed: &Deed, dice: &[u32]) -> Option<String> {
    let (Deed::Maneuver { difficulty, result, .. }, [first, ..]) = (deed, dice) else { return None };
    let roll = open_ended(dice);
    let bonus = difficulty.bonus();
    let dice = dice.iter().join(if roll < (*first).into() { " − " } else { " + " });
    let difficulty = word(difficulty).to_lowercase();
    Some(t!(detail_maneuver, dice, skill = signed(result - roll - bonus), bonus = signed(bonus), difficulty, result))
}

/// A factor as a number or a fraction: `2` or `1/2`.
pub fn factor(Factor { times, over }: Factor) -> String {
    if over == 1 { times.to_string() } else { format!("{times}/{over}") }
}

pub fn title(deed: &Deed) -> String {
    use Deed::*;
    match deed {
        Foes { foes } => match &foes[..] {
            [first, .., last] => t!(deed_foes, first = first.name, last = last.name, level = first.level),
            only => only.iter().map(|foe| t!(deed_foe, name = foe.name, level = foe.level)).collect(),
        },
        HitPoints { amount, .. } => t!(deed_hit_points, amount),
        Critical { foe, severity, .. } => t!(deed_critical, severity = severity.letter(), foe = foe.name),
        CriticalTaken { severity, .. } => t!(deed_critical_taken, severity = severity.letter()),
        Kill { foe, .. } => t!(deed_kill, foe = foe.name),
        Spell { level, .. } => t!(deed_spell, level),
        Maneuver { difficulty, result, .. } => t!(deed_maneuver, difficulty, result),
        Travel { miles, by, .. } => t!(deed_travel, miles, by),
        Money { gold, ducats, .. } => {
            let mut amounts = Vec::new();
            if *gold > 0 {
                amounts.push(t!(deed_gold, gold));
            }
            if *ducats > 0 {
                amounts.push(t!(deed_ducats, ducats));
            }
            all_of(amounts)
        }
        Idea { .. } => t!(deed_idea),
    }
}

pub fn working(deed: &Deed, worked: Option<&Worked>) -> Option<String> {
    use Deed::*;
    let Some(worked) = worked else {
        if matches!(deed, Critical { .. } | Kill { .. } | Idea { .. } | Spell { .. }) {
            // These depend on the other lines, or on a setting.
            return None;
        }
        let alone = rolemaster::reckon([deed], Default::default());
        return working(deed, Some(alone.lines.first()?));
    };
    let points = worked.points.first()?.1;
    let xp = t!(deed_xp, xp = points, each = worked.points.len() > 1);
    // A table's value with nothing done to it is the XP itself, and needs only its remark.
    let from_table = |value: i64, aside: String, steps: String| {
        if steps.is_empty() && value == points {
            t!(aside, text = xp, aside)
        } else {
            format!("{}{steps} = {xp}", t!(aside, text = value, aside))
        }
    };
    Some(match (deed, &worked.working) {
        (Critical { foe, state, alone, .. }, &Working::Critical { table, capped_at }) => {
            let base = match foe.level {
                0 => t!(deed_at_level_zero, points = table),
                level => format!("{} × {}", table / i64::from(level), t!(deed_level, level)),
            };
            let sum = base + &circumstances(*state, *alone);
            match capped_at {
                Some(cap) => format!("{} = {xp}", t!(deed_capped, sum, cap)),
                None => format!("{sum} = {xp}"),
            }
        }
        (Kill { character_level, foe, state, alone, .. }, &Working::Kill { table, others }) => {
            let less = if others > 0 { format!(" − {}", t!(deed_others_criticals, others)) } else { String::new() };
            let levels = t!(deed_against, level = character_level, foe = foe.level);
            from_table(table, levels, circumstances(*state, *alone) + &less)
        }
        (Spell { character_level, count, .. }, &Working::Spell { each }) => {
            from_table(each, t!(deed_caster, level = character_level), times(*count))
        }
        (Maneuver { result, .. }, _) if *result < MANEUVER_SUCCESS => t!(deed_short_of, needed = MANEUVER_SUCCESS),
        (Travel { miles, by, danger, .. }, _) => {
            let rate = if by.miles_per_point() > 1 { format!(" ÷ {}", by.miles_per_point()) } else { String::new() };
            let steps = rate + &scaled(danger.factor(), word(danger).to_lowercase());
            if steps.is_empty() { xp } else { format!("{}{steps} = {xp}", number(miles)) }
        }
        (&Money { gold, ducats, .. }, _) if ducats > 0 => {
            let sum = if gold > 0 { format!("{} + {}", number(gold), number(ducats)) } else { number(ducats) };
            format!("{sum} ÷ {DUCATS_PER_GOLD} = {xp}")
        }
        (Idea { .. }, Working::Idea { pool, share }) => {
            t!(deed_idea_share, pool, share, points, is_whole = share == pool, is_supported = worked.points.len() > 1)
        }
        _ => xp,
    })
}

fn circumstances(state: FoeState, alone: bool) -> String {
    let mut steps = scaled(state.factor(), state);
    if alone {
        steps += &scaled(Factor { times: 2, over: 1 }, t!(deed_alone));
    }
    steps
}

fn scaled(by: Factor, why: impl Argument) -> String {
    if by.times == by.over { String::new() } else { format!(" × {}", t!(aside, text = factor(by), aside = why)) }
}
