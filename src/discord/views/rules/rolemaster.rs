//! The rules pages of Rolemaster. The first also serves any game with a level table.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::rolemaster::{
    DUCATS_PER_GOLD, Danger, Difficulty, FoeState, MANEUVER_SUCCESS, Severity, Way, critical_points,
    critical_taken_points, kill_points, spell_points,
};
use strum::VariantArray;

use super::{Topic, table};
use crate::discord::views::deeds::factor;
use crate::record::Settings;
use crate::words::{any_of, label, number, signed};

pub const TOPICS: &[Topic] = &[
    ("levels", levels),
    ("criticals", criticals),
    ("kills", kills),
    ("spells", spells),
    ("maneuvers", maneuvers),
    ("travel", travel),
    ("ideas", ideas),
    ("misc", misc),
];

/// How much of a table without a top is shown.
const SHOWN_LEVELS: u32 = 20;

fn levels(settings: &Settings) -> Vec<String> {
    let levels = &settings.levels;
    let rows = (1..=levels.top().unwrap_or(SHOWN_LEVELS))
        .filter_map(|level| Some(vec![level.to_string(), number(levels.threshold(level)?)]));
    let start = settings.starting_total();
    let mut lines =
        vec![format!("XP is never spent: the level follows the total. A new character starts with {}.", number(start))];
    lines.extend(rows.chunks(25).into_iter().map(|rows| table(&["Level", "Total XP"], rows)));
    if let (None, Some(last), Some(next)) =
        (levels.top(), levels.threshold(SHOWN_LEVELS), levels.threshold(SHOWN_LEVELS + 1))
    {
        lines.push(format!("Each further level takes {} more.", number(next - last)));
    }
    lines
}

fn criticals(_: &Settings) -> Vec<String> {
    let row = |&severity: &Severity| {
        let points = [critical_points(severity, 1), critical_points(severity, 0), critical_taken_points(severity)];
        [format!("{} {}+", severity.letter(), severity.lowest_roll())].into_iter().chain(points.map(number)).collect()
    };
    vec![
        table(&["Roll", "×level", "Lv 0", "Taken"], Severity::VARIANTS.iter().map(row)),
        format!("By the foe's state before the blow: {}. Fighting alone doubles it.", states()),
        "One character's criticals on one foe earn at most what killing it would.".to_owned(),
        "A critical taken has no multiplier and no cap. Each hit point lost earns 1.".to_owned(),
    ]
}

fn kills(_: &Settings) -> Vec<String> {
    vec![
        "Rows are the killer's level, and columns the foe's. The pattern goes on past 10.".to_owned(),
        grid(1..=10, 0..=5, kill_points),
        grid(1..=10, 6..=10, kill_points),
        "Knocking a foe out counts. Multipliers are as for criticals. What others' criticals earned on that foe is \
         then taken off."
            .to_owned(),
    ]
}

fn spells(settings: &Settings) -> Vec<String> {
    let points = |caster, spell| spell_points(settings.spell_points, caster, spell);
    vec![
        "For a spell that had an effect. Rows are the caster's level, and columns the spell's.".to_owned(),
        grid(1..=10, 1..=5, points),
        grid(1..=10, 6..=10, points),
        "Past level 10:".to_owned(),
        grid(10..=15, 10..=14, points),
        format!("-# spell-points is {}.", <&str>::from(settings.spell_points)),
    ]
}

fn maneuvers(_: &Settings) -> Vec<String> {
    let row = |it: &Difficulty| vec![label(it), number(it.xp()), signed(it.bonus())];
    vec![
        format!(
            "An inspired move is paid on a result of {MANEUVER_SUCCESS} or more: open-ended d100 + skill + the bonus."
        ),
        table(&["Difficulty", "XP", "Bonus"], Difficulty::VARIANTS.iter().map(row)),
    ]
}

fn travel(_: &Settings) -> Vec<String> {
    let rate = |it: &Way| match it.miles_per_point() {
        1 => format!("a mile by {}", <&str>::from(it)),
        miles => format!("per {miles} miles by {}", <&str>::from(it)),
    };
    vec![
        format!("In unfamiliar country, each traveller earns 1 XP {}.", any_of(Way::VARIANTS.iter().map(rate))),
        table(&["Country", "Times"], Danger::VARIANTS.iter().map(|it| vec![label(it), factor(it.factor())])),
    ]
}

fn ideas(_: &Settings) -> Vec<String> {
    let lines = [
        "The pool is half of the party's points from hit points, criticals, kills, spells and maneuvers. With no \
         idea noted, it is not paid.",
        "Ideas share it equally. An idea's creator gets half of its share, rounded up, and its supporters split the \
         rest by their weights.",
    ];
    lines.map(str::to_owned).into()
}

fn misc(_: &Settings) -> Vec<String> {
    vec![
        format!("Money earns 1 XP a gold piece, and {DUCATS_PER_GOLD} silver ducats make one."),
        "Miscellaneous and role-playing points are whatever the GM names.".to_owned(),
        "Every line is rounded down once, and uses the level that the character had when it was noted.".to_owned(),
    ]
}

fn grid(rows: RangeInclusive<u32>, columns: RangeInclusive<u32>, points: impl Fn(u32, u32) -> i64) -> String {
    let heads = ["Lv".to_owned()].into_iter().chain(columns.clone().map(|level| level.to_string())).collect_vec();
    let row = |level: u32| {
        [level.to_string()].into_iter().chain(columns.clone().map(|column| number(points(level, column)))).collect()
    };
    table(&heads.iter().map(String::as_str).collect_vec(), rows.map(row))
}

fn states() -> String {
    FoeState::VARIANTS.iter().map(|it| format!("{} × {}", <&str>::from(it), factor(it.factor()))).join(", ")
}
