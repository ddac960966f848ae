//! Sword World beyond classes and 2.0's feats. Expected values are worked from the rules.

mod catching_up;
mod checks;
mod creation;
mod edition_2_5;
mod lessons;
mod near_misses;
mod ranks;
mod regulations;
mod tables;
mod words;

use guildscribe_rules::sword_world::*;

const V2_0: Options = Options {
    edition: Edition::V2_0,
    experience_table: ExperienceTable::Chapter,
    feat_rules: FeatRules::Core,
    level_cap: None,
    classes: ClassOffer::All,
};
const V2_5: Options = Options { edition: Edition::V2_5, ..V2_0 };

/// A human whose bonuses are 1 to 6, in the order of the die, so that a formula which takes the wrong one shows.
fn human(classes: &str) -> Build {
    let abilities = Abilities::from_fn(|ability| 6 * ability.die().cast_signed());
    Build { race: Some("Human".into()), abilities, classes: parse_classes(classes).unwrap(), ..Build::default() }
}

fn of_race(race: &str, classes: &str) -> Build {
    Build { race: Some(race.into()), ..human(classes) }
}

/// A human of 2.5 who arrives with a comma list of feats.
fn with_feats(classes: &str, feats: &str) -> Build {
    let mut build = human(classes);
    build.arrive_with(&names(feats), V2_5);
    build
}

fn names(list: &str) -> Vec<String> {
    list.split(", ").map(String::from).collect()
}
