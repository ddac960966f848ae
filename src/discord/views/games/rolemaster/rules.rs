//! The rules pages of Rolemaster.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::rolemaster::{
    DUCATS_PER_GOLD, Danger, Difficulty, FoeState, MANEUVER_SUCCESS, Severity, Way, critical_points,
    critical_taken_points, kill_points, spell_points,
};
use strum::VariantArray;

use super::deeds::factor;
use crate::discord::views::markdown::small;
use crate::discord::views::rules::parts::{Topic, dice, levels, table};
use crate::record::games::rolemaster::RolemasterSetting;
use crate::record::{Setting, Settings};
use crate::text::{any_of, commas, number, signed, t, terms, word};

pub const TOPICS: &[Topic] = &[
    ("levels", levels),
    ("dice", dice),
    ("criticals", criticals),
    ("kills", kills),
    ("spells", spells),
    ("maneuvers", maneuvers),
    ("travel", travel),
    ("ideas", |_| vec![t!(rules_ideas)]),
    ("misc", |_| vec![t!(rules_misc, ducats = DUCATS_PER_GOLD)]),
];

fn criticals(_: &Settings) -> Vec<String> {
    let row = |&severity: &Severity| {
        let points = [critical_points(severity, 1), critical_points(severity, 0), critical_taken_points(severity)];
        [format!("{} {}+", severity.letter(), severity.lowest_roll())].into_iter().chain(points.map(number)).collect()
    };
    let states = commas(FoeState::VARIANTS.iter().map(|it| format!("{} × {}", word(it), factor(it.factor()))));
    vec![table(&t!(rules_criticals_heads), Severity::VARIANTS.iter().map(row)), t!(rules_criticals, states)]
}

fn kills(_: &Settings) -> Vec<String> {
    vec![t!(rules_kills_table), grid(1..=10, 0..=5, kill_points), grid(1..=10, 6..=10, kill_points), t!(rules_kills)]
}

fn spells(settings: &Settings) -> Vec<String> {
    let points = |caster, spell| spell_points(settings.spell_points(), caster, spell);
    let value = terms::setting_value(&settings.get(Setting::from(RolemasterSetting::SpellPoints)));
    vec![
        t!(rules_spells_table),
        grid(1..=10, 1..=5, points),
        grid(1..=10, 6..=10, points),
        t!(rules_spells_past_ten),
        grid(10..=15, 10..=14, points),
        small(t!(rules_setting, setting = Setting::from(RolemasterSetting::SpellPoints), value)),
    ]
}

fn maneuvers(_: &Settings) -> Vec<String> {
    let row = |it: &Difficulty| vec![word(it), number(it.xp()), signed(it.bonus())];
    vec![
        t!(rules_maneuvers, needed = MANEUVER_SUCCESS),
        table(&t!(rules_maneuvers_heads), Difficulty::VARIANTS.iter().map(row)),
    ]
}

fn travel(_: &Settings) -> Vec<String> {
    let rates = any_of(Way::VARIANTS.iter().map(|by| t!(rules_travel_rate, miles = by.miles_per_point(), by)));
    let rows = Danger::VARIANTS.iter().map(|it| vec![word(it), factor(it.factor())]);
    vec![t!(rules_travel, rates), table(&t!(rules_travel_heads), rows)]
}

fn grid(rows: RangeInclusive<u32>, columns: RangeInclusive<u32>, points: impl Fn(u32, u32) -> i64) -> String {
    let row = |level: u32| {
        [level.to_string()].into_iter().chain(columns.clone().map(|column| number(points(level, column)))).collect()
    };
    table(&format!("Lv|{}", columns.clone().join("|")), rows.map(row))
}
