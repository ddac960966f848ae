//! Level tables: the presets, and lists as people type them.

mod seeded;

use guildscribe_rules::levels::LevelsError::*;
use guildscribe_rules::levels::*;
use proptest::collection::btree_set;
use proptest::prelude::*;
use proptest::sample::select;

/// Checks that each level begins exactly at its total.
#[track_caller]
fn check(table: &LevelTable, levels: &[(u32, i64)]) {
    for &(level, total) in levels {
        assert_eq!(table.threshold(level), Some(total), "level {level}");
        assert_eq!((table.level(total - 1), table.level(total)), ((level - 1).max(1), level), "at {total}");
    }
}

fn read(text: &str) -> Result<Vec<i64>, LevelsError> {
    LevelTable::parse(text).map(|table| (1..).map_while(|level| table.threshold(level)).collect())
}

#[test]
fn kemen_is_the_pages_table() {
    #[rustfmt::skip]
    check(&LevelTable::kemen(), &[
        ( 1,       0),
        ( 2,   5_000),
        ( 3,  10_000),
        ( 4,  25_000),
        ( 5,  35_000),
        ( 6,  45_000),
        ( 7,  55_000),
        ( 8,  60_000),
        ( 9,  80_000),
        (10, 100_000),
        (11, 100_000 + 20_000),
        (50, 100_000 + 20_000 * 40),
    ]);
    assert_eq!(LevelTable::kemen().top(), None);
}

#[test]
fn standard_starts_at_10_000_and_steepens_every_five_levels() {
    let mut total = 0;
    for level in 1..=30 {
        total += 10_000 * ((i64::from(level) + 4) / 5).min(5);
        check(&LevelTable::standard(), &[(level, total)]);
    }
    assert_eq!(LevelTable::standard().first(), 10_000);
}

#[test]
fn dnd5e_and_pathfinder2e_end_at_level_20() {
    let srd = [
        0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000,
        195_000, 225_000, 265_000, 305_000, 355_000,
    ];
    check(&LevelTable::dnd5e(), &(1..).zip(srd).collect::<Vec<_>>());
    check(&LevelTable::pathfinder2e(), &[(1, 0), (2, 1_000), (20, 19_000)]);
    for table in [LevelTable::dnd5e(), LevelTable::pathfinder2e()] {
        assert_eq!((table.top(), table.threshold(21), table.level(i64::MAX)), (Some(20), None, 20));
    }
}

#[test]
fn progress_lies_between_two_thresholds() {
    let progress = |level, floor, next| Progress { level, floor, next };
    assert_eq!(LevelTable::dnd5e().progress(899), progress(2, 300, Some(900)));
    assert_eq!(LevelTable::dnd5e().progress(400_000), progress(20, 355_000, None));
    assert_eq!(LevelTable::standard().progress(40), progress(1, 40, Some(20_000)));
    assert_eq!(LevelTable::kemen().progress(i64::MIN).level, 1);
    assert_eq!(LevelTable::kemen().progress(i64::MAX).level, u32::MAX);
    assert_eq!(LevelTable::kemen().threshold(0), None);
}

#[test]
fn a_table_is_stored_as_its_text() {
    for text in PRESETS.iter().chain(&["0, 300, 900"]) {
        let table: LevelTable = serde_json::from_value((*text).into()).unwrap();
        assert_eq!(serde_json::to_value(table).unwrap(), *text);
    }
    assert!(serde_json::from_str::<LevelTable>(r#""0, 0""#).is_err());
    for text in ["default", "page", " Kemen "] {
        assert_eq!(LevelTable::parse(text), Ok(LevelTable::kemen()));
    }
}

#[test]
fn lists_are_read_as_they_were_meant() {
    let cases: [(&str, &[i64]); 24] = [
        ("0, 300, 900, 2700", &[0, 300, 900, 2_700]),
        ("0,300,900,2700", &[0, 300, 900, 2_700]),
        ("0,300,900", &[0, 300, 900]),
        ("0, 300,900, 2700,", &[0, 300, 900, 2_700]),
        ("100 200 300 400", &[100, 200, 300, 400]),
        ("0\n300\r\n900\n", &[0, 300, 900]),
        ("０，３００、９００", &[0, 300, 900]),
        ("0, 1,000, 2,500", &[0, 1_000, 2_500]),
        ("0, 2,500, 5,000", &[0, 2_500, 5_000]),
        ("0 1,000 3,000", &[0, 1_000, 3_000]),
        ("0 1,500 3,500", &[0, 1_500, 3_500]),
        ("0; 1 000; 2.500", &[0, 1_000, 2_500]),
        ("0;1\u{202f}250;2'500", &[0, 1_250, 2_500]),
        ("0,500,1,500", &[0, 500, 1_500]),
        ("0 1 000 2 500", &[0, 1_000, 2_500]),
        ("0,5,000,80,000,100,000,120,000", &[0, 5_000, 80_000, 100_000, 120_000]),
        ("0, 1,000,2,500, 4,000", &[0, 1_000, 2_500, 4_000]),
        ("0, 1,000,000,000", &[0, 1_000_000_000]),
        ("0, 1k, 2,500, 4k", &[0, 1_000, 2_500, 4_000]),
        ("0,500,1k,2.5K", &[0, 500, 1_000, 2_500]),
        ("0 1k 2.25k", &[0, 1_000, 2_250]),
        ("0; 1,5k; 1,250k", &[0, 1_500, 1_250_000]),
        ("0, 1 k, 2 k", &[0, 1_000, 2_000]),
        ("０、１ｋ", &[0, 1_000]),
    ];
    for (text, totals) in cases {
        assert_eq!(read(text), Ok(totals.to_vec()), "{text}");
    }
}

#[test]
fn bad_lists_are_refused_with_the_cause() {
    let not_rising = |before, after| NotRising { before, after };
    let cases = [
        ("0, 100,200", Ambiguous("100,200".into())),
        ("0,1,500,3,500", Ambiguous("1,500".into())),
        ("0, 300, 300", not_rising(300, 300)),
        ("0,900,300", not_rising(900, 300)),
        ("0 300 900 2700 650", not_rising(2_700, 650)),
        ("0, 1,500, 1,200", not_rising(1_500, 1_200)),
        ("0,2,000,1,000", not_rising(2_000, 1_000)),
        ("dnd4e", NotANumber("dnd4e".into())),
        ("-5, 10", NotANumber("-5".into())),
        ("0, 1.5", NotANumber("1.5".into())),
        ("0, 1,00", NotANumber("1,00".into())),
        ("0, 1.0005k", NotANumber("1.0005k".into())),
        ("0,900,1k,800", not_rising(1_000, 800)),
        ("", TooFew),
        ("1,000", TooFew),
        ("0, 1000000001", TooLarge),
        ("0, 99999999999999999999999", TooLarge),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn a_list_holds_up_to_100_levels() {
    let list = |levels: usize| (0..levels).map(|total| format!("{total} ")).collect::<String>();
    assert_eq!(LevelTable::parse(&list(100)).unwrap().top(), Some(100));
    assert_eq!(read(&list(101)), Err(TooMany));
    assert_eq!(read(&list(5_000)), Err(TooMany));
}

proptest! {
    #![proptest_config(seeded::config())]

    /// A list that gives one mark both jobs is left out, since it may have a plainer reading.
    #[test]
    fn a_list_with_two_marks_is_read_rightly_or_refused_as_ambiguous(
        totals in btree_set(prop_oneof![0..2_000i64, 0..2_000_000i64], 2..12),
        between in select(&[", ", "; ", ";", "\n", " ", ","][..]),
        thousands in select(&["", ",", " ", "."][..]),
    ) {
        prop_assume!(between != thousands);
        let written = |total: &i64| {
            let digits = total.to_string();
            let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
            groups.collect::<Vec<_>>().join(thousands)
        };
        match read(&totals.iter().map(written).collect::<Vec<_>>().join(between)) {
            Err(Ambiguous(_)) => prop_assert!(!between.contains(';')),
            read => prop_assert_eq!(read, Ok(Vec::from_iter(totals))),
        }
    }

    #[test]
    fn any_text_is_refused_or_parses_back(text in "[0-9, .;０、]{0,24}|([0-9]{1,3}[, ]){0,9}|\\PC{0,12}") {
        if let Ok(table) = LevelTable::parse(&text) {
            prop_assert_eq!(LevelTable::parse(&table.to_string()), Ok(table));
        }
    }
}
