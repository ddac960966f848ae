//! A tally line in plain words, with its working.

use itertools::Itertools;
use rules::rolemaster::{self, DUCATS_PER_GOLD, Factor, FoeState, MANEUVER_SUCCESS, Worked, Working};
use rules::sword_world::{self, FUMBLE_XP, MONSTER_XP};

use super::events::names;
use crate::record::{Cast, Deed};
use crate::words::{all_of, count, label, number};

/// A line away from its tally: with its working, unless that depends on the other lines or on a setting.
pub fn alone(deed: &Deed, cast: &Cast) -> String {
    use rolemaster::Deed::{Critical, Idea, Kill, Spell};
    let fixed =
        deed.rolemaster().filter(|it| !matches!(it, Critical { .. } | Kill { .. } | Idea { .. } | Spell { .. }));
    worked_out(deed, rolemaster::reckon(fixed, Default::default()).lines.first(), cast)
}

/// `Bob · C critical on Orc`.
fn title(deed: &Deed, cast: &Cast) -> String {
    let (what, is_personal) = match deed {
        Deed::SwordWorld(deed) => sword_world_title(deed),
        Deed::Rolemaster(deed) => rolemaster_title(deed),
    };
    let characters = deed.characters();
    match characters.first() {
        Some(&first) if is_personal => format!("{} · {what}", names([first], cast)),
        Some(_) => format!("{} · {what}", names(characters, cast)),
        None => what,
    }
}

/// `Bob · C critical on Orc: 15 × level 4 = 60`.
pub fn worked_out(deed: &Deed, worked: Option<&Worked>, cast: &Cast) -> String {
    let working = match (deed, worked) {
        (Deed::SwordWorld(deed), _) => Some(sword_world_working(deed)),
        (Deed::Rolemaster(deed), Some(worked)) => rolemaster_working(deed, worked),
        (Deed::Rolemaster(_), None) => None,
    };
    [title(deed, cast)].into_iter().chain(working).join(": ")
}

/// The words, and whether they are about the first character alone.
fn sword_world_title(deed: &sword_world::Deed) -> (String, bool) {
    use sword_world::Deed::*;
    match deed {
        Fumble { count: times, .. } => (count(*times, "automatic failure"), true),
        Monster { name, level, count: 1, .. } => (name.clone().unwrap_or(format!("Level {level} monster")), false),
        Monster { name: Some(name), count: many, .. } => (format!("{name} × {many}"), false),
        Monster { level, count: many, .. } => (format!("{many} level {level} monsters"), false),
        Loot { name, .. } => (name.clone().unwrap_or("Loot".to_owned()), false),
        Misc { reason, .. } => (reason.clone(), false),
        Roleplay { reason, .. } => (roleplay(reason.as_deref()), false),
    }
}

fn sword_world_working(deed: &sword_world::Deed) -> String {
    use sword_world::Deed::*;
    let (xp, each) = (number(deed.xp()), if deed.characters().len() > 1 { " each" } else { "" });
    match *deed {
        Fumble { count: 1, .. } | Misc { .. } | Roleplay { .. } => format!("{xp} XP{each}"),
        Fumble { count: times, .. } => format!("{FUMBLE_XP} × {times} = {xp} XP"),
        Monster { level, sections, count: many, .. } => {
            let sections = if sections > 1 { format!(" × {sections} sections") } else { String::new() };
            format!("{MONSTER_XP} × level {level}{sections}{} = {xp} XP{each}", times(many))
        }
        Loot { value, shards, .. } => {
            let gold = (value > 0).then(|| format!("{} G to share", number(value)));
            all_of(gold.into_iter().chain((shards > 0).then(|| count(shards, "Sword Shard"))))
        }
    }
}

fn rolemaster_title(deed: &rolemaster::Deed) -> (String, bool) {
    use rolemaster::Deed::*;
    match deed {
        Foes { foes } => {
            let ends = foes.first().into_iter().chain(foes.last()).map(|foe| &foe.name).dedup().join(" to ");
            (format!("{ends}, level {}", foes.first().map_or(0, |foe| foe.level)), false)
        }
        HitPoints { amount, .. } => (format!("{} lost", count(*amount, "hit point")), true),
        Critical { foe, severity, .. } => (format!("{} critical on {}", severity.letter(), foe.name), true),
        CriticalTaken { severity, .. } => (format!("{} critical taken", severity.letter()), true),
        Kill { foe, .. } => (format!("Kill of {}", foe.name), true),
        Spell { level, .. } => (format!("Level {level} spell"), true),
        Maneuver { difficulty, result, .. } => {
            (format!("{} maneuver, result {}", label(difficulty), number(*result)), true)
        }
        Travel { miles, by, .. } => (format!("{} by {}", count(*miles, "mile"), <&str>::from(by)), false),
        Money { gold, ducats, .. } => {
            let gold = (*gold > 0).then(|| format!("{} gold", number(*gold)));
            (all_of(gold.into_iter().chain((*ducats > 0).then(|| count(*ducats, "ducat")))), false)
        }
        Idea { .. } => ("An idea".to_owned(), true),
        Misc { reason, .. } => (reason.clone(), false),
        Roleplay { reason, .. } => (roleplay(reason.as_deref()), false),
    }
}

fn rolemaster_working(deed: &rolemaster::Deed, worked: &Worked) -> Option<String> {
    use rolemaster::Deed::*;
    let points = number(worked.points.first()?.1);
    let each = if worked.points.len() > 1 { " each" } else { "" };
    let sum = match (deed, &worked.working) {
        (Critical { foe, state, alone, .. }, Working::Critical { table, capped_at }) => {
            let base = match foe.level {
                0 => format!("{table} at level 0"),
                level => format!("{} × level {level}", table / i64::from(level)),
            };
            let cap = capped_at.map(|cap| format!(", capped at {} on this foe", number(cap))).unwrap_or_default();
            format!("{base}{}{cap}", circumstances(*state, *alone))
        }
        (Kill { character_level, foe, state, alone, .. }, Working::Kill { table, others }) => {
            let others =
                if *others > 0 { format!(" − {} for others' criticals", number(*others)) } else { String::new() };
            format!(
                "{} (level {character_level} against {}){}{others}",
                number(*table),
                foe.level,
                circumstances(*state, *alone)
            )
        }
        (Spell { character_level, count, .. }, Working::Spell { each }) => {
            format!("{} (caster level {character_level}){}", number(*each), times(*count))
        }
        (Maneuver { result, .. }, _) if *result < MANEUVER_SUCCESS => {
            return Some(format!("short of {MANEUVER_SUCCESS}, so 0 XP"));
        }
        (Travel { miles, by, danger, .. }, _) => {
            let rate = if by.miles_per_point() > 1 { format!(" ÷ {}", by.miles_per_point()) } else { String::new() };
            format!("{}{rate}{}", number(*miles), scaled(danger.factor(), danger.into()))
        }
        (Money { gold, ducats, .. }, _) if *ducats > 0 => {
            let gold = if *gold > 0 { format!("{} + ", number(*gold)) } else { String::new() };
            format!("{gold}{} ÷ {DUCATS_PER_GOLD}", number(*ducats))
        }
        (Idea { .. }, Working::Idea { pool, share }) => {
            let rest = if worked.points.len() > 1 { ", and the rest to its supporters" } else { "" };
            let part =
                if share == pool { "the whole pool".to_owned() } else { format!("{} of the pool", number(*share)) };
            return Some(format!("{part} of {} so far, {points} to its creator{rest}", number(*pool)));
        }
        _ => return Some(format!("{points} XP{each}")),
    };
    Some(match sum.strip_prefix(&points).filter(|_| !sum.contains(['×', '÷', '−'])) {
        Some(remark) => format!("{points} XP{each}{remark}"),
        None => format!("{sum} = {points} XP{each}"),
    })
}

fn circumstances(state: FoeState, alone: bool) -> String {
    scaled(state.factor(), state.into()) + if alone { " × 2 (alone)" } else { "" }
}

fn scaled(by: Factor, why: &str) -> String {
    if by.times == by.over { String::new() } else { format!(" × {} ({why})", factor(by)) }
}

/// `2` or `1/2`.
pub fn factor(Factor { times, over }: Factor) -> String {
    if over == 1 { times.to_string() } else { format!("{times}/{over}") }
}

fn times(count: u32) -> String {
    if count > 1 { format!(" × {count}") } else { String::new() }
}

fn roleplay(reason: Option<&str>) -> String {
    reason.map_or("Role-playing".to_owned(), |reason| format!("Role-playing ({reason})"))
}
