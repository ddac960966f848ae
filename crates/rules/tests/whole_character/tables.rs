//! What holds of every row of the tables, so that a slip in one shows.

use std::fmt::Debug;

use super::*;

const EDITIONS: [Edition; 2] = [Edition::V2_0, Edition::V2_5];

/// Each is found by both its names, folded or not, so no two share one.
fn assert_named<T: Named + PartialEq + Debug>(all: impl IntoIterator<Item = T>, find: impl Fn(&str) -> Option<T>) {
    for thing in all {
        let Names { english, japanese } = thing.names();
        assert!(!japanese.is_ascii(), "{english} has no Japanese name");
        for name in [english, japanese, &english.to_uppercase(), &format!("《{japanese}》")] {
            assert_eq!(find(name).as_ref(), Some(&thing), "{name}");
        }
    }
}

#[test]
fn everything_is_found_by_either_name() {
    assert_named(Class::ALL, Class::find);
    assert_named(Race::ALL, Race::find);
    assert_named(Ability::ALL, Ability::find);
    assert_named(Language::ALL, Language::find);
    assert_named(Check::ALL, Check::find);
    assert_named(Title::ALL, Title::find);
    assert_named(Rank::all(), Rank::find);
    for edition in EDITIONS {
        assert_named(Feat::all(edition), |name| Feat::find(name, edition));
        assert_named(Technique::all(edition), |name| Technique::find(name, edition));
        for race in Race::ALL {
            assert_named(race.backgrounds(edition), |name| race.find_background(name, edition));
        }
    }
}

#[test]
fn every_prerequisite_names_something_of_its_edition() {
    for edition in EDITIONS {
        let feats = Vec::from_iter(Feat::all(edition).iter().map(|it| it.name));
        let techniques = Vec::from_iter(Technique::all(edition).iter().map(|it| it.name));
        let of_feats = Feat::all(edition).iter().flat_map(|it| &it.needs);
        for need in of_feats.chain(Technique::all(edition).iter().flat_map(|it| &it.needs)) {
            let (names, all) = match need {
                Need::Feat(names) => (names, &feats),
                Need::Technique(names) => (names, &techniques),
                _ => continue,
            };
            for name in names {
                assert!(all.iter().any(|it| it == name || it.starts_with(&format!("{name}/"))), "{name}");
            }
        }
    }
}

#[test]
fn no_automatic_feat_is_missed() {
    for (options, count) in [(V2_0, 20), (Options { feat_rules: FeatRules::Revised, ..V2_0 }, 22), (V2_5, 21)] {
        assert_eq!(Feat::automatic(options).count(), count);
    }
}

#[test]
fn the_lists_of_techniques_are_whole() {
    let count = |class, edition| Technique::all(edition).iter().filter(|it| it.kind.class() == class).count();
    for (class, counts) in
        [(Class::Enhancer, [30, 30]), (Class::Bard, [30, 36]), (Class::Rider, [29, 31]), (Class::Alchemist, [27, 26])]
    {
        assert_eq!(EDITIONS.map(|edition| count(class, edition)), counts, "{class:?}");
    }
}

#[test]
fn background_tables_cover_two_dice_and_give_no_barred_class() {
    for (edition, rows) in EDITIONS.into_iter().zip([101, 124]) {
        let races = || Race::ALL.into_iter().filter(|&race| race.base() == race);
        assert_eq!(races().flat_map(|race| race.backgrounds(edition)).count(), rows);
        for race in races() {
            let totals = Vec::from_iter(race.backgrounds(edition).flat_map(|it| it.rolls.clone()).flatten());
            assert!(totals.chunks(11).all(|table| table.iter().copied().eq(2..=12)), "{race:?}");
            for background in race.backgrounds(edition) {
                let (StartingClasses::All(classes) | StartingClasses::OneOf(classes)) = background.classes;
                assert!(classes.iter().all(|class| !race.barred().contains(class)), "{race:?} {background:?}");
            }
        }
    }
}

#[test]
fn skill_body_and_mind_add_up_alike_within_a_race() {
    for (edition, race) in EDITIONS.into_iter().flat_map(|edition| Race::ALL.map(|race| (edition, race))) {
        let regular = race.backgrounds(edition).filter(|it| (race, it.name) != (Race::Shadow, "Soldier"));
        let sums = Vec::from_iter(regular.filter_map(|it| it.base).map(|base| base.iter().sum::<i32>()));
        assert!(sums.iter().all(|&sum| sum == sums[0]), "{race:?}");
    }
}

#[test]
fn a_race_or_feat_says_what_it_changes() {
    let adds = |to, amounts| [Effect::Adds { to, amounts, classes: &[] }];
    assert_eq!(Race::Shadow.effects(), adds(Number::Willpower, [4, 4, 6]));
    assert_eq!(Feat::find("Tenacity", Edition::V2_5).unwrap().effects, adds(Number::MaxHp, [15; 3]));
    let proficiency = Feat::find("Weapon Proficiency/Axe", Edition::V2_0).unwrap();
    assert_eq!(proficiency.effects, [Effect::AddsWithGear(Number::ExtraDamage, 1)]);
}
