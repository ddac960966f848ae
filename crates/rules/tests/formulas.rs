//! What a rulebook's formulas come to, and which are refused.

use guildscribe_rules::dice::{MAX_DEPTH, Scripted};
use guildscribe_rules::formula::*;

fn number(text: &str) -> Number {
    Number::parse(text).unwrap()
}

fn tables() -> Tables {
    let rows = |rows: &[(&str, &str)]| rows.iter().map(|(key, value)| (number(key), number(value))).collect();
    Tables::from([
        ("rp".to_owned(), rows(&[("1", "10"), ("5", "40"), ("11", "120"), ("20", "0")])),
        ("d6x".to_owned(), rows(&[("-1.5", "-0.25"), ("0.5", "7")])),
        ("レート".to_owned(), rows(&[("1", "3")])),
    ])
}

/// Reads with the tables above, and with `Hit die` and `Downtime` as the names for braces.
fn reading<T>(read: impl FnOnce(Vocabulary) -> T) -> T {
    let tables = tables();
    let names = Names::new(&tables, Some(&["Hit die".to_owned(), "Downtime".to_owned()]));
    read(Vocabulary::any(&tables, &names))
}

fn formula(text: &str) -> Formula {
    reading(|words| Formula::read(text, &words)).unwrap_or_else(|errors| panic!("{text}: {errors:?}"))
}

fn errors(text: &str) -> Vec<FormulaError> {
    reading(|words| Formula::read(text, &words)).expect_err(text)
}

/// Works for a character of level 5 with a rating of 60 and 8 of everything, and a count of 2.5.
fn working<T>(work: impl FnOnce(Scope) -> T) -> T {
    let tables = tables();
    let scope = Scope::new(&tables, &|_| 8.into());
    work(scope.with(Variable::Level, 5).with(Variable::Rating, 60).with(Variable::Count, number("2.5")))
}

fn value(text: &str) -> Result<Number, Failure> {
    working(|scope| formula(text).value(&scope))
}

#[track_caller]
fn assert_values(cases: &[(&str, &str)]) {
    for (text, wanted) in cases {
        assert_eq!(value(text), Ok(number(wanted)), "{text}");
    }
}

fn unknown(typed: &str, near: &[&str]) -> FormulaError {
    FormulaError::UnknownName { typed: typed.to_owned(), near: near.iter().map(|&name| name.to_owned()).collect() }
}

#[test]
fn products_come_before_sums_and_both_go_from_the_left() {
    assert_values(&[
        ("2 + 3 * 4", "14"),
        ("(2 + 3) * 4", "20"),
        ("10 - 3 - 2", "5"),
        ("24 / 4 / 2", "3"),
        ("2 * -3", "-6"),
        ("--2 - -1", "3"),
        ("-(1 + level)", "-6"),
        ("75 * level * count", "937.5"),
    ]);
}

#[test]
fn arithmetic_is_exact() {
    assert_values(&[
        ("0.1 + 0.2", "0.3"),
        ("1 / 3 * 3", "1"),
        ("1 / 49 * 49", "1"),
        ("floor(4.35 * 100)", "435"),
        ("ceil(1.1 * 100)", "110"),
        ("9007199254740993 - 9007199254740992", "1"),
        ("0.000000001 * 1000000000", "1"),
    ]);
}

#[test]
fn each_function_works_on_both_sides_of_zero() {
    assert_values(&[
        ("min(level, 3)", "3"),
        ("min(-1, -2)", "-2"),
        ("max(level, 3)", "5"),
        ("max(-1, -2)", "-1"),
        ("max(1,7,level)", "7"),
        ("min(900,500)", "500"),
        ("floor(count)", "2"),
        ("floor(-count)", "-3"),
        ("floor(-3)", "-3"),
        ("ceil(count)", "3"),
        ("ceil(-count)", "-2"),
        ("ceil(3)", "3"),
    ]);
}

#[test]
fn a_row_holds_from_its_key_up_to_the_next() {
    assert_values(&[
        ("rp[0.99]", "0"),
        ("rp[1]", "10"),
        ("rp[4.99]", "10"),
        ("rp[level]", "40"),
        ("rp[level * 2 + 1]", "120"),
        ("rp[rp[1]]", "40"),
        ("rp[1000]", "0"),
        ("d6x[-2]", "0"),
        ("d6x[-1.5]", "-0.25"),
        ("d6x[1 / 2]", "7"),
    ]);
}

#[test]
fn case_width_and_spacing_make_no_difference() {
    assert_values(&[
        ("MAX( Level , RP [1] )", "10"),
        ("７５ × ｌｅｖｅｌ ÷ ３ − １", "124"),
        ("{ hit DIE } + {Downtime}", "16"),
        ("レート[level] ー 1", "2"),
        ("1 +\n\t2", "3"),
    ]);
}

#[test]
fn a_gain_is_rounded_down_and_a_loss_or_a_price_up() {
    let gained = |text, has_fractions| value(text).unwrap().gained(has_fractions).unwrap().hundredths();
    let charged = |text, has_fractions| value(text).unwrap().charged(has_fractions).unwrap().hundredths();
    assert_eq!([gained("200 / 3", false), gained("200 / 3", true)], [6_600, 6_666]);
    assert_eq!([gained("-100 / 3", false), gained("-100 / 3", true)], [-3_400, -3_334]);
    assert_eq!([charged("100 / 3", false), charged("100 / 3", true)], [3_400, 3_334]);
    assert_eq!([gained("1 / 2 + 1 / 2", false), charged("0.07 * 100", false), charged("0", true)], [100, 700, 0]);
    assert_eq!(number("-0.001").charged(true), Err(Failure::BelowZero));
}

#[test]
fn an_amount_stops_at_what_one_command_may_move() {
    assert_eq!(number("10000000.9").gained(false).unwrap().units(), 10_000_000);
    assert_eq!(number("10000000.01").gained(true), Err(Failure::TooLarge));
    assert_eq!(number("-10000000.1").gained(false), Err(Failure::TooLarge));
    assert_eq!(number("10000000.1").charged(false), Err(Failure::TooLarge));
    assert_eq!(number(&"9".repeat(32)).gained(true), Err(Failure::TooLarge));
}

#[test]
fn dice_fall_from_left_to_right_and_are_shown() {
    let cases: [(&str, &[u32], &str, &str); 7] = [
        ("2d6 * 10", &[3, 4], "70", "[3 + 4] × 10"),
        ("d4 - d%", &[4, 100], "-96", "[4] - [100]"),
        ("1d{Hit die} + 2", &[8], "10", "[8] + 2"),
        ("(count)d6", &[1, 2], "3", "[1 + 2]"),
        ("(d2)d(level * 2)", &[2, 10, 9], "19", "[10 + 9]"),
        ("75 * level * count", &[], "937.5", "75 × 5 × 2.5"),
        ("rp[level]", &[], "40", ""),
    ];
    for (text, faces, wanted, shown) in cases {
        let mut dice = Scripted::new(faces.iter().copied());
        let worked = working(|scope| formula(text).roll(&scope, &mut dice)).unwrap();
        assert_eq!((worked.value, worked.working.as_str(), dice.0.len()), (number(wanted), shown, 0), "{text}");
    }
}

#[test]
fn a_range_runs_from_the_worst_roll_to_the_best() {
    for (text, least, most) in [
        ("2d6 * 10", "20", "120"),
        ("10 - 2d6", "-2", "8"),
        ("(d6 - 3) * (d6 - 4)", "-9", "6"),
        ("12 / d4", "3", "12"),
        ("max(1, d8 - 2)", "1", "6"),
        ("rp[d20]", "0", "120"),
        ("rp[d6 + 4]", "40", "40"),
        ("(d4 - 1)d6", "0", "18"),
    ] {
        assert_eq!(working(|scope| formula(text).range(&scope)), Ok([number(least), number(most)]), "{text}");
    }
}

#[test]
fn what_could_fail_does_so_before_any_die_is_thrown() {
    for (text, why) in [
        ("d6 + 1 / (level - 5)", Failure::DividesByZero),
        ("1 / (d6 - level)", Failure::DividesByZero),
        ("d6 + d(level - 5)", Failure::BadDice),
        ("d6 + (-level)d6", Failure::BadDice),
        ("(rating)d6 + (rating)d6", Failure::BadDice),
        ("d(rating * 17)", Failure::BadDice),
        ("d6 * level * 99999999999999999 * 99999999999999999", Failure::TooLarge),
    ] {
        let rolled = working(|scope| formula(text).roll(&scope, &mut Scripted::default()));
        assert_eq!(rolled.err(), Some(why), "{text}");
    }
}

#[test]
fn a_roll_can_be_worked_out_again_for_another_count() {
    let mut dice = Scripted::new([3, 4]);
    let worked = working(|scope| formula("2d6 * level * count / 3 + rp[count]").roll(&scope, &mut dice)).unwrap();
    let again = Formula::read_frozen(&worked.for_another_count(), &tables()).unwrap();
    assert_eq!(working(|scope| again.value(&scope.with(Variable::Count, 6))), Ok(number("110")));
    assert!(formula("(count)d6").throws_by_count() && !formula("count * d6").throws_by_count());
}

#[test]
fn a_percentage_is_of_the_whole_sum() {
    let half = formula("100 + level").percent(50);
    assert_eq!(working(|scope| half.value(&scope)), Ok(number("52.5")));
    assert_eq!(working(|scope| half.preview(&scope)).unwrap(), "(100 + 5) × 0.5");
}

#[test]
fn a_test_compares_exactly() {
    let roll = |text: &str, face| {
        let test = reading(|words| Test::read(text, &words)).unwrap();
        working(|scope| test.roll(&scope, &mut Scripted::new([face]))).unwrap()
    };
    for (sign, holds) in [
        ("<", [true, false, false]),
        ("<=", [true, true, false]),
        ("=", [false, true, false]),
        (">=", [false, true, true]),
        (">", [false, false, true]),
    ] {
        assert_eq!([59, 60, 61].map(|face| roll(&format!("d100 {sign} rating"), face).holds), holds, "{sign}");
    }
    assert!(roll("d100 < rating / 7", 8).holds);
    assert_eq!(roll("d100 <= min(rating, 95)", 42).working, "[42] ≤ 60");
    assert_eq!(reading(|words| Test::read("d100", &words)), Err(vec![FormulaError::NeedsComparison]));
}

#[test]
fn what_cannot_be_read_is_quoted() {
    for text in ["", "1 +", "(1", "rp[1", "min(1,", "{Downtime"] {
        assert_eq!(errors(text), [FormulaError::Unfinished], "{text}");
    }
    for (text, rest) in [
        ("75 Level", "Level"),
        ("1,500", ",500"),
        ("1 + * 2", "* 2"),
        ("2 ^ 3", "^ 3"),
        ("1)", ")"),
        ("1.2.3", "1.2.3"),
        ("0.0000000001", "0.0000000001"),
        ("floor(1, 2)", ", 2)"),
        ("4d6kh3", "kh3"),
        ("level > 1", "> 1"),
    ] {
        assert_eq!(errors(text), [FormulaError::Malformed(rest.to_owned())], "{text}");
    }
}

#[test]
fn a_comma_for_thousands_is_not_taken_for_another_argument() {
    assert_eq!(errors("min(100 * level, 1,500)"), [FormulaError::CommaInNumber]);
    assert_eq!(errors("max(2,000, level)"), [FormulaError::CommaInNumber]);
    assert_values(&[("min(100 * level, 1, 500)", "1")]);
}

#[test]
fn every_unknown_name_is_told_with_what_may_be_meant() {
    assert_eq!(errors("Levle * cont"), [unknown("Levle", &["level"]), unknown("cont", &["count"])]);
    assert_eq!(errors("flor(1)"), [unknown("flor", &["floor"])]);
    assert_eq!(errors("rpp[1]"), [unknown("rpp", &["rp"])]);
    assert_eq!(errors("rp"), [unknown("rp", &["rp[level]"])]);
    assert_eq!(errors("Downtime"), [unknown("Downtime", &["{Downtime}"])]);
    assert_eq!(errors("1 / {Hit dice}"), [unknown("Hit dice", &["Hit die"])]);
    assert_eq!(errors("{Luck}"), [unknown("Luck", &[])]);
}

#[test]
fn a_word_or_a_die_is_refused_where_it_means_nothing() {
    let read = reading(|words| {
        Formula::read("new + Count + 2d6", &Vocabulary { variables: &[Variable::New], has_dice: false, ..words })
    });
    assert_eq!(read, Err(vec![FormulaError::NotHere("Count".to_owned()), FormulaError::NotHere("2d6".to_owned())]));
}

#[test]
fn a_part_that_always_fails_is_refused_when_it_is_read() {
    let product = ["999999999"; 19].join("*");
    for (text, why) in [
        ("level + 1 / 0", Failure::DividesByZero),
        ("1 / (d6 - 1)", Failure::DividesByZero),
        ("1 / rp[20]", Failure::DividesByZero),
        ("101d6", Failure::BadDice),
        ("60d6 + 41d6", Failure::BadDice),
        ("d1001", Failure::BadDice),
        ("d0", Failure::BadDice),
        (&product, Failure::TooLarge),
    ] {
        assert_eq!(errors(text), [FormulaError::Fails(why)], "{text}");
    }
    assert_eq!(working(|scope| formula("100d1000").most_dice(&scope)), Ok(100));
}

#[test]
fn length_and_depth_are_bounded() {
    let longest = "1+".repeat(MAX_LENGTH / 2 - 1) + "10";
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_values(&[(&longest, "109"), (&nested(MAX_DEPTH), "1")]);
    assert_eq!(errors(&format!("{longest}0")), [FormulaError::TooLong]);
    assert_eq!(errors(&nested(MAX_DEPTH + 1)), [FormulaError::TooDeep]);
    assert_eq!(errors(&"rp[".repeat(MAX_DEPTH + 1)), [FormulaError::TooDeep]);
}
