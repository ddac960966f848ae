//! What follows from a change to a sheet: bonuses, derived numbers, slots and automatic feats.

use itertools::Itertools;
use rules::sword_world::{Ability, Build, DANCER_SLOT, Options, Stat, bonus};

use super::card::unlikely;
use crate::discord::views::markdown::{arrow, notable};
use crate::record::{Balance, Character};
use crate::text::games::sword_world::marked_feat;
use crate::text::{all_of, t};

pub fn consequences(before: &Character, after: &Character, options: Options) -> Vec<String> {
    let (Some(old), Some(new)) = (before.sheet.adventurer(), after.sheet.adventurer()) else { return Vec::new() };
    let mut lines = Vec::new();
    let has_spent = [before, after].iter().any(|it| it.balances.get(&Balance::ReputationSpent).is_positive());
    let from = before.reputation_unspent();
    let to = after.reputation_unspent();
    if has_spent && from != to {
        lines.push(arrow(t!(label_reputation_unspent), from, to));
    }
    if old.build != new.build {
        lines.extend(numbers(&old.build, &new.build, options));
        lines.extend(openings(&old.build, &new.build, options));
        let is_new = |ability| {
            old.build.abilities[ability] + 1 < new.build.abilities[ability]
                || new.build.abilities[ability] < old.build.abilities[ability]
        };
        let is_growth = before.growth_rolls() != after.growth_rolls() || old.choices != new.choices;
        lines.extend(new.build.unlikely_scores().iter().filter(|it| !is_growth && is_new(it.ability)).map(unlikely));
    }
    lines
}

fn numbers(old: &Build, new: &Build, options: Options) -> Vec<String> {
    let mut lines = Vec::new();
    for ability in Ability::ALL {
        let from = bonus(old.scores()[ability]);
        let to = bonus(new.scores()[ability]);
        if from != to {
            lines.push(notable(t!(label_ability_bonus, ability), from, to));
        }
    }
    let was = old.numbers(options).stats();
    let is = new.numbers(options).stats();
    let lookup =
        |stats: &[(Stat, i32)], wanted| stats.iter().find(|(stat, _)| *stat == wanted).map(|&(_, value)| value);
    let lost = was.iter().filter(|&&(stat, _)| lookup(&is, stat).is_none());
    for &(stat, _) in is.iter().chain(lost) {
        let from = lookup(&was, stat).unwrap_or(0);
        let to = lookup(&is, stat).unwrap_or(0);
        if from != to {
            lines.push(arrow(stat, from, to));
        }
    }
    lines
}

fn openings(old: &Build, new: &Build, options: Options) -> Vec<String> {
    let known = old.automatic_feats(options);
    let earned =
        new.automatic_feats(options).into_iter().filter(|feat| !known.contains(feat)).map(marked_feat).collect_vec();
    let mut lines = Vec::new();
    if !earned.is_empty() {
        lines.push(t!(opens_automatic_feats, feats = all_of(earned)));
    }
    if old.classes == new.classes {
        return lines;
    }
    let was_open = old.open_slots(options);
    let is_new = |slot: &u8| *slot > old.level() || (*slot == DANCER_SLOT && !was_open.contains(slot));
    let count = new.open_slots(options).into_iter().filter(is_new).count();
    if count > 0 {
        lines.push(t!(opens_feat_slots, count));
    }
    let had = old.open_technique_slots(options);
    for (class, open) in new.open_technique_slots(options) {
        let count = open.saturating_sub(had.get(&class).copied().unwrap_or(0));
        if count > 0
            && let Some(kind) = class.teaches()
        {
            lines.push(t!(opens_technique_slots, count, kind));
        }
    }
    let had = old.open_language_slots();
    let has = new.open_language_slots();
    let count = has.total().saturating_sub(had.total());
    if count > 0 && has.either > had.either {
        lines.push(t!(opens_language_slots, count));
    } else if count > 0 {
        lines.push(t!(opens_spoken_language_slots, count));
    }
    lines
}
