//! The table of regulations, and what a campaign sells.

use guildscribe_rules::sword_world::Class::*;

use super::*;

fn offered(build: &Build, typed: &str, edition: Options) -> Vec<Class> {
    let options = Options { classes: ClassOffer::parse(typed).unwrap(), ..edition };
    build.next_levels(options).into_iter().map(|quote| quote.class).collect()
}

#[test]
fn a_regulation_is_found_as_it_is_typed() {
    for (names, figures) in [
        (["new", "NEW", "初期作成"], [STARTING_XP, STARTING_GOLD, 0, 0, 0]),
        (["4-5", "４～５", "4ー5"], [10_000, 6_000, 80, 5, 2]),
        (["15+C", "15+c", "１５＋Ｃ"], [250_000, 550_000, 4_500, 110, 75]),
    ] {
        for name in names {
            let row = Regulation::find(name).unwrap();
            assert_eq!([row.xp, row.gold, row.reputation, row.growth, row.abyss_shards], figures, "{name}");
        }
    }
    assert_eq!(["", "4-6", "15"].map(Regulation::find), [None; 3]);
    assert_eq!(Regulation::ALL.map(|row| Regulation::find(row.name)), Regulation::ALL.map(Some));
}

#[test]
fn each_edition_has_the_classes_of_its_books() {
    let counts = |edition| ["first-book", "core", "edition", "all"].map(|it| offered(&human(""), it, edition).len());
    assert_eq!(counts(V2_0), [12, 15, 23, 28]);
    assert_eq!(counts(V2_5), [11, 16, 25, 28]);
    assert!(!offered(&human(""), "first-book", V2_5).contains(&FairyTamer));
    assert!(!offered(&human(""), "edition", V2_0).contains(&Druid));
    assert!(!offered(&human(""), "edition", V2_5).contains(&Mystic));
}

#[test]
fn a_list_sells_its_classes_and_those_that_are_held() {
    assert_eq!(offered(&human("Bard 1"), "スカウト、fighter", V2_5), [Bard, Fighter, Scout]);
    assert_eq!(ClassOffer::parse("スカウト、fighter").unwrap().to_string(), "Fighter, Scout");
    assert_eq!(["", ",", "Fighter, Ninja"].map(ClassOffer::parse), [None; 3]);
}

#[test]
fn a_cap_stops_each_class_at_its_level() {
    let capped = Options { level_cap: Some(3), ..V2_5 };
    let build = human("Fighter 3, Scout 1");
    assert_eq!(build.quote(Fighter, None, capped), Err(BuyRefusal::PastCap { class: Fighter, to: 4, cap: 3 }));
    assert_eq!(build.quote(Scout, Some(3), capped).unwrap().total(), 2_000);
}
