//! A tally line in plain text, with its working.

use itertools::Itertools;
use rules::rolemaster::{self, DUCATS_PER_GOLD, Factor, FoeState, MANEUVER_SUCCESS, Worked, Working};
use rules::sword_world::{self, FUMBLE_XP, MONSTER_XP};

use crate::discord::views::markdown::prose;
use crate::discord::views::names::names;
use crate::record::{Balance, Cast, CommonDeed, CommonKind, Deed};
use crate::text::{Argument, all_of, number, t, terms, word};

/// `Bob · C critical on Orc: 15 × level 4 = 60 XP`. A working that depends on the other lines, or on a setting, is left
/// out unless it is given.
pub fn line(deed: &Deed, worked: Option<&Worked>, cast: &Cast) -> String {
    let characters = deed.characters();
    let each = characters.len() > 1;
    let (what, working) = match deed {
        Deed::Common(deed) => (common(deed), Some(t!(deed_xp, xp = deed.amount, each))),
        Deed::SwordWorld(deed) => (sword_world_title(deed), Some(sword_world_working(deed, each))),
        Deed::Rolemaster(deed) => (rolemaster_title(deed), rolemaster_working(deed, worked)),
    };
    // An idea is its creator's, whoever supports it.
    let named = if matches!(deed.rolemaster(), Some(rolemaster::Deed::Idea { .. })) { 1 } else { characters.len() };
    let text = if named == 0 { what } else { format!("{} · {what}", names(characters.into_iter().take(named), cast)) };
    match working {
        Some(explanation) => t!(explained, text, explanation),
        None => text,
    }
}

/// `2` or `1/2`.
pub fn factor(Factor { times, over }: Factor) -> String {
    if over == 1 { times.to_string() } else { format!("{times}/{over}") }
}

fn common(deed: &CommonDeed) -> String {
    match (deed.kind, deed.reason.as_deref().map(prose)) {
        (CommonKind::Misc, reason) => reason.unwrap_or_else(|| t!(deed_misc)),
        (CommonKind::Roleplay, Some(aside)) => t!(aside, text = t!(deed_roleplay), aside),
        (CommonKind::Roleplay, None) => t!(deed_roleplay),
    }
}

fn sword_world_title(deed: &sword_world::Deed) -> String {
    use sword_world::Deed::*;
    match deed {
        Fumble { count, .. } => t!(deed_failures, count),
        Monster { name: Some(name), count, .. } => format!("{name}{}", times(*count)),
        Monster { level, count, .. } => t!(deed_monsters, level, count),
        Loot { name, .. } => name.clone().unwrap_or_else(|| t!(deed_loot)),
    }
}

fn sword_world_working(deed: &sword_world::Deed, each: bool) -> String {
    use sword_world::Deed::*;
    let xp = t!(deed_xp, xp = deed.xp(), each);
    match *deed {
        Fumble { count: 1, .. } => xp,
        Fumble { count, .. } => format!("{FUMBLE_XP} × {count} = {xp}"),
        Monster { level, sections, count, .. } => {
            let sections = if sections > 1 { format!(" × {}", t!(deed_sections, sections)) } else { String::new() };
            format!("{MONSTER_XP} × {}{sections}{} = {xp}", t!(deed_level, level), times(count))
        }
        Loot { value, shards, abyss_shards, .. } => {
            let shared =
                [(Balance::Gold, value), (Balance::AbyssShards, abyss_shards.into())].into_iter().filter(|it| it.1 > 0);
            let shared = shared.map(|(balance, amount)| t!(deed_to_share, amount = terms::amount(&balance, amount)));
            all_of(shared.chain((shards > 0).then(|| t!(term_shards, count = shards))))
        }
    }
}

fn rolemaster_title(deed: &rolemaster::Deed) -> String {
    use rolemaster::Deed::*;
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
            let (gold, ducats) =
                ((*gold > 0).then(|| t!(deed_gold, gold)), (*ducats > 0).then(|| t!(deed_ducats, ducats)));
            all_of(gold.into_iter().chain(ducats))
        }
        Idea { .. } => t!(deed_idea),
    }
}

fn rolemaster_working(deed: &rolemaster::Deed, worked: Option<&Worked>) -> Option<String> {
    use rolemaster::Deed::*;
    let Some(worked) = worked else {
        let is_fixed = !matches!(deed, Critical { .. } | Kill { .. } | Idea { .. } | Spell { .. });
        return rolemaster_working(
            deed,
            Some(rolemaster::reckon(is_fixed.then_some(deed), Default::default()).lines.first()?),
        );
    };
    let points = worked.points.first()?.1;
    let xp = t!(deed_xp, xp = points, each = worked.points.len() > 1);
    // A table's value with nothing done to it is the XP itself, and needs only its remark.
    let from_table = |value: i64, aside: String, steps: String| match steps.is_empty() && value == points {
        true => t!(aside, text = xp, aside),
        false => format!("{}{steps} = {xp}", t!(aside, text = value, aside)),
    };
    Some(match (deed, &worked.working) {
        (Critical { foe, state, alone, .. }, &Working::Critical { table, capped_at }) => {
            let base = match foe.level {
                0 => t!(deed_at_level_zero, points = table),
                level => format!("{} × {}", table / i64::from(level), t!(deed_level, level)),
            };
            let sum = base + &circumstances(*state, *alone);
            format!("{} = {xp}", capped_at.map_or(sum.clone(), |cap| t!(deed_capped, sum, cap)))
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
            let sum = (gold > 0).then_some(gold).into_iter().chain([ducats]).map(number).join(" + ");
            format!("{sum} ÷ {DUCATS_PER_GOLD} = {xp}")
        }
        (Idea { .. }, Working::Idea { pool, share }) => {
            t!(deed_idea_share, pool, share, points, is_whole = share == pool, is_supported = worked.points.len() > 1)
        }
        _ => xp,
    })
}

fn circumstances(state: FoeState, alone: bool) -> String {
    scaled(state.factor(), state)
        + &if alone { scaled(Factor { times: 2, over: 1 }, t!(deed_alone)) } else { String::new() }
}

fn scaled(by: Factor, why: impl Argument) -> String {
    if by.times == by.over { String::new() } else { format!(" × {}", t!(aside, text = factor(by), aside = why)) }
}

fn times(count: u32) -> String {
    if count > 1 { format!(" × {count}") } else { String::new() }
}
