//! Sword World's power rolls, and its check past level 15. The rows that these tests read:
//!
//! | Power | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 |
//! |---|---|---|---|---|---|---|---|---|---|---|
//! | 10 | 1 | 1 | 2 | 3 | 3 | 4 | 5 | 5 | 6 | 7 |
//! | 20 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |
//! | 30 | 2 | 4 | 4 | 6 | 7 | 8 | 9 | 10 | 10 | 10 |

use guildscribe_rules::dice::NotationError::*;
use guildscribe_rules::dice::*;

fn parse(typed: &str) -> Result<Notation, NotationError> {
    Notation::parse(typed, Style::SwordWorld)
}

/// Each digit of `faces` is a die, and every one must be used.
fn roll(typed: &str, faces: &str) -> Rolled {
    let mut dice = Scripted::new(faces.chars().filter_map(|face| face.to_digit(10)));
    let rolled = parse(typed).unwrap_or_else(|why| panic!("{typed}: {why:?}")).roll(0, &mut dice);
    assert!(dice.0.is_empty(), "{typed} left {dice:?}");
    rolled
}

#[test]
fn the_table_has_the_books_figures() {
    let row = |power| (3..=12).map(move |total| roll(&format!("k{power}@13${total}"), "34").total);
    assert!(row(0).eq([0, 0, 0, 1, 2, 2, 3, 3, 4, 4]));
    assert!(row(10).eq([1, 1, 2, 3, 3, 4, 5, 5, 6, 7]));
    assert!(row(20).eq(1..=10));
    assert!(row(30).eq([2, 4, 4, 6, 7, 8, 9, 10, 10, 10]));
    assert_eq!((0..=100).flat_map(row).sum::<i64>(), 10_669);
}

#[test]
fn each_part_does_what_the_rules_say() {
    for (typed, faces, total, criticals) in [
        ("k20+3", "45", 7 + 3, 0),
        ("k20+3", "46 56 13", 8 + 9 + 2 + 3, 2),
        ("k20+3", "66 11", 10 + 3, 1),
        ("k10-9", "12", 1 - 9, 0),
        ("k20-5/2+2*4", "33", 4 - 3 + 8, 0),
        ("K30[9]+7", "36 35", 9 + 8 + 7, 1),
        ("k(15+15)+7@(10-1)", "36 35", 9 + 8 + 7, 1),
        ("k20[10+-1]+2$0#0", "36 35", 7 + 6 + 2, 1),
        ("k20@14", "66", 10, 0),
        ("k20@9$+1", "44 44", 7 + 6, 1),
        ("k20$+4", "56 12", 10 + 1, 1),
        ("k20$11", "11 22", 9 + 2, 1),
        ("k20$~+2", "46 22", 10 + 2, 1),
        ("k20$~+2", "56 22", 9 + 2, 1),
        ("k20#2", "44 26 11", 8 + 8, 2),
        ("k20#-2", "66 13", 8, 1),
        ("k10r10", "55 55 22", 5 + 8 + 4, 2),
        ("k10r-20", "55 33", 5 + 1, 1),
        ("k20ad3", "55 55 22", 8 + 8 + 2 + 6, 2),
        ("k20gf", "6 3", 10 + 4, 1),
        ("k20sf5", "5 1", 8 + 4, 1),
        ("k20tf9", "4 12", 8 + 1, 1),
        ("k20+3sz5", "23", 3, 0),
        ("hk20+1", "66", 6, 0),
        ("k20-9h", "33", -2, 0),
        ("k20+3h+2", "33", 4 + 2, 0),
        ("k20h-1+3", "33", 4 - 1, 0),
        ("hk20@10ad1h", "55 22", 6, 1),
        ("ohk20+1", "66", 17, 0),
        ("k20+1db", "66 12", 24, 1),
        ("ｋ２０　＋３　＠９　＃１", "44 22", 7 + 3 + 3, 1),
        ("k20 [ 9 ] + 3 gf r10", "5 2", 8 + 4 + 3, 1),
    ] {
        let rolled = roll(typed, faces);
        assert_eq!((rolled.total, rolled.criticals(), rolled.verdict), (total, criticals, None), "{typed}");
    }
}

#[test]
fn a_first_total_of_two_fails_and_nothing_is_added() {
    for (typed, faces) in
        [("k20+9", "11"), ("k20$+3#3", "11"), ("k20$-2", "22"), ("k20gf", "1"), ("k20sz4", "11"), ("k20h+2", "11")]
    {
        let rolled = roll(typed, faces);
        assert!(rolled.is_automatic_failure(), "{typed}");
        assert_eq!(rolled.total, 0, "{typed}");
    }
    assert_eq!(parse("k20").unwrap().roll(5, &mut Scripted::new([1, 1])).total, 0);
}

#[test]
fn each_roll_and_step_is_shown() {
    use Piece::{Close, Number, Open};
    let rolled = parse("k10+2@9$+1r10h").unwrap().roll(1, &mut Scripted::new([3, 5, 2, 4]));
    let readings = [
        Reading { faces: [3, 5], total: 9, power: 10, value: 5 },
        Reading { faces: [2, 4], total: 6, power: 20, value: 4 },
    ];
    let [plus, over] = [Operator::Add, Operator::Divide].map(|it| move || Piece::Operator(it));
    let working = [Open, Number(5), plus(), Number(4), plus(), Number(2), Close, over(), Number(2), plus(), Number(1)];
    assert_eq!((rolled.readings, rolled.working, rolled.total), (readings.to_vec(), working.to_vec(), 7));
}

#[test]
fn criticals_are_bounded() {
    let fifty = "55".repeat(50);
    let rolled = roll("k20", &fifty);
    assert_eq!((rolled.total, rolled.criticals(), rolled.cut_short), (400, 49, true));
    assert!(!roll("k20", &format!("{}12", "55".repeat(49))).cut_short);
    let rolled = roll("2d6@10", &fifty);
    assert_eq!((rolled.total, rolled.cut_short), (500, true));
}

#[test]
fn a_hash_directly_before_a_number_is_no_comment() {
    for (typed, written, comment) in [
        ("K20 + 2*3 #1", "k20+2×3#1", None),
        ("k20#-1 #slash", "k20#-1", Some("slash")),
        ("k20 # 1", "k20", Some("1")),
        ("k20+5 2nd hit", "k20+5", Some("2nd hit")),
        ("k20+5 heavy mace", "k20+5", Some("heavy mace")),
        ("k20+5 dagger", "k20+5", Some("dagger")),
        ("k20 [fire] @everyone", "k20", Some("[fire] @everyone")),
        ("k20 <#123>", "k20", Some("<#123>")),
        ("ｋ２０＠９　ダメージ", "k20@9", Some("ダメージ")),
    ] {
        let notation = parse(typed).unwrap();
        assert_eq!((notation.to_string().as_str(), notation.comment()), (written, comment), "{typed}");
    }
}

#[test]
fn bad_power_rolls_are_refused_with_the_cause() {
    for (typed, why) in [
        ("k", Malformed("k".into())),
        ("k20+k30", PowerInSum("k30".into())),
        ("2d6 + k30", PowerInSum("k30".into())),
        ("k20 #2nd hit", CommentAsModifier("#2nd hit".into())),
        ("k20+5＃1回目", CommentAsModifier("＃1回目".into())),
        ("Stealth", Malformed("Stealth".into())),
        ("grapple", Malformed("grapple".into())),
        ("2d6@10*2", Malformed("2d6@10*2".into())),
        ("k101", BadPower("k101".into())),
        ("k-1", BadPower("k-1".into())),
        ("k20@2", Endless),
        ("k20sf2@3", Endless),
        ("k20sf6#3", Endless),
        ("2d6@2", Endless),
        ("k20@9[9]", Twice("[9]".into())),
        ("k20$+1$12", Twice("$12".into())),
        ("k20gfsf4", Twice("sf4".into())),
        ("hk10oh", Twice("oh".into())),
        ("k20+5@9+1", Twice("+1".into())),
        ("k20+1d6", MisplacedDice("+1d6".into())),
        ("k20>=10", PowerWithTarget),
        ("k20+1/0", DividesByZero),
        ("k20ad999999999", TooLarge),
        ("k20 5", Ambiguous("5".into())),
        ("k20 oh no", Ambiguous("oh no".into())),
        ("k20 slash @9", Ambiguous("slash @9".into())),
        ("k20 slash #1", Ambiguous("slash #1".into())),
        ("sk20", Secret),
        ("S2D6+4>=9", Secret),
        ("gr", Growth),
        ("ＧＲ３", Growth),
    ] {
        assert_eq!(parse(typed), Err(why), "{typed}");
    }
    assert_eq!(parse("k20").unwrap().with_target(9), Err(PowerWithTarget));
}

#[test]
fn a_check_past_level_15_rolls_again() {
    use Verdict::*;
    for (typed, faces, total, verdict) in [
        ("2d6@10+11>=30", "45", 20, Failure),
        ("2d6@10+11>=30", "46 66 34", 40, Success),
        ("2d6@10+11>=30", "46 66 35", 41, SuperSuccess),
        ("2d6@10+11>=50", "46 66 35", 41, Failure),
        ("2d6@10+40>=30", "45", 49, Success),
        ("2d6@10+20>=30", "55 11", 32, Success),
        ("2d6@10+40>=30", "11", 42, AutomaticFailure),
        ("2d6@10+11>=30", "66", 23, AutomaticSuccess),
    ] {
        let rolled = roll(typed, faces);
        assert_eq!((rolled.total, rolled.verdict), (total, Some(verdict)), "{typed} with {faces}");
    }
}
