//! The rules pages of Sword World.

use itertools::Itertools;
use rules::sword_world::{
    Abilities, Ability, Build, Class, FUMBLE_XP, FeatRules, GOAL_MET_XP, GOAL_MISSED_XP, MAX_LEVEL, MONSTER_XP, Race,
    SEASONED, STARTING_GOLD, STARTING_XP, TITLES, Table, price,
};

use super::{Topic, table};
use crate::record::Settings;
use crate::words::{number, stat};

const SAMPLE_SCORE: i32 = 12;

pub const TOPICS: &[Topic] = &[
    ("sessions", sessions),
    ("levels", levels),
    ("feats", feats),
    ("growth", growth),
    ("shards", shards),
    ("races", races),
];

fn sessions(_: &Settings) -> Vec<String> {
    vec![
        format!("Everyone gets **{} XP** if the goal was met, else **{GOAL_MISSED_XP}**.", number(GOAL_MET_XP)),
        format!(
            "Each monster adds {MONSTER_XP} × level × sections, undivided, for those who were in the party when it \
             was noted."
        ),
        format!("Each automatic failure adds {FUMBLE_XP} for whoever rolled it."),
        "Loot is shared evenly, and odd coins go to those named first.".to_owned(),
        "Everyone alive at the end gets a growth roll. The fallen are paid, but get no roll.".to_owned(),
        format!("A new character has {} XP to spend and {} G.", number(STARTING_XP), number(STARTING_GOLD)),
    ]
}

fn levels(settings: &Settings) -> Vec<String> {
    let row = |level: u8| {
        let prices = [Table::Major, Table::Minor].map(|table| number(price(table, level, settings.experience_table)));
        [level.to_string()].into_iter().chain(prices).collect()
    };
    let classes = |table| Class::ALL.into_iter().filter(|class| class.table() == table).map(Class::name).join(", ");
    vec![
        "Each level is paid for in turn, with no refund. Adventurer level is the highest class level.".to_owned(),
        table(&["Level", "Major", "Minor"], (1..=MAX_LEVEL).map(row)),
        format!("**Major:** {}", classes(Table::Major)),
        format!("**Minor:** {}", classes(Table::Minor)),
        format!(
            "-# experience-table is {}. It decides the price of Major level 6.",
            <&str>::from(settings.experience_table)
        ),
    ]
}

fn feats(settings: &Settings) -> Vec<String> {
    let replacing = match settings.feat_rules {
        FeatRules::Core => "Under the core feat-rules, a II or III feat takes a slot of its own.",
        FeatRules::Revised => {
            "Under the revised feat-rules, a II or III feat may take over the slot of the one that it replaces."
        }
    };
    let general = [
        "Each odd adventurer level opens a slot. It can wait, but a feat's level is checked against the level that \
         opened the slot.",
        "/feat offers what is legal for you, and says what any other feat needs. A GM can overrule it.",
        replacing,
        "**Automatic feats**, which take no slot:",
    ];
    general
        .map(str::to_owned)
        .into_iter()
        .chain(Class::ALL.into_iter().filter_map(|class| automatic(class, settings)))
        .collect()
}

/// What a class gives by itself, found by raising it a level at a time.
fn automatic(class: Class, settings: &Settings) -> Option<String> {
    let at =
        |level| Build { classes: [(class, level)].into(), ..Build::default() }.automatic_feats(settings.sword_world());
    let earned = (1..=MAX_LEVEL).flat_map(|level| at(level).into_iter().map(move |feat| (feat, level)));
    let list = earned.unique_by(|&(feat, _)| feat).map(|(feat, level)| format!("{feat} ({level})")).join(", ");
    (!list.is_empty()).then(|| format!("{}: {list}", class.name()))
}

fn growth(_: &Settings) -> Vec<String> {
    vec![
        "Roll two dice, and raise one of their abilities by 1. A double applies at once.".to_owned(),
        table(
            &["Ability", "Die"],
            Ability::ALL.map(|ability| vec![ability.name().to_owned(), ability.die().to_string()]),
        ),
        "Rolls never expire, and asking again shows the same dice. A bonus is the score ÷ 6, rounded down.".to_owned(),
    ]
}

fn shards(_: &Settings) -> Vec<String> {
    vec![
        "Sword Shards are held jointly by those who earned them. Any holder or a GM hands them in.".to_owned(),
        format!(
            "One die for each, and every holder gains the whole sum as reputation. From {SEASONED}, they are \
             seasoned adventurers."
        ),
        table(&["Title", "From"], TITLES.map(|(from, title)| vec![title.to_owned(), number(from)])),
    ]
}

/// Each race's effects are found by comparing it with a character of no race.
fn races(_: &Settings) -> Vec<String> {
    let stats = |race: Option<Race>, level| {
        let (race, abilities) = (race.map(|it| it.name().to_owned()), Abilities::from_fn(|_| SAMPLE_SCORE));
        Build { race, abilities, classes: [(Class::Priest, level)].into(), ..Build::default() }.numbers().stats()
    };
    let effects = |race, level| {
        let moved = stats(Some(race), level).into_iter().zip(stats(None, level)).filter(|(own, plain)| own != plain);
        moved.map(|((it, own), (_, plain))| format!("{} {own}, not {plain}", stat(it))).join("; ")
    };
    let line = |race: Race| {
        let barred = race.barred().iter().map(|class| format!("Cannot be a {}.", class.name()));
        let at =
            |level| Some(effects(race, level)).filter(|it| !it.is_empty()).map(|it| format!("At level {level}: {it}."));
        [format!("**{}**", race.name())].into_iter().chain(barred).chain([1, 11].into_iter().filter_map(at)).join(" ")
    };
    let method = format!(
        "-# The numbers are those of a Priest with {SAMPLE_SCORE} in every ability. Any other race has no effect."
    );
    Race::ALL.into_iter().map(line).chain([method]).collect()
}
