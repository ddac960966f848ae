//! Dice notation.

use guildscribe_rules::dice::NotationError::*;
use guildscribe_rules::dice::Style::*;
use guildscribe_rules::dice::Verdict::*;
use guildscribe_rules::dice::*;

fn parse(typed: &str) -> Notation {
    Notation::parse(typed, D20).unwrap_or_else(|why| panic!("{typed}: {why:?}"))
}

/// Every face must be used.
fn roll(style: Style, typed: &str, faces: &[u32]) -> Rolled {
    let mut dice = Scripted::new(faces.iter().copied());
    let rolled = Notation::parse(typed, style).unwrap().roll(0, &mut dice);
    assert!(dice.0.is_empty(), "{typed} left {dice:?}");
    rolled
}

#[test]
fn rolls_are_written_back_in_full() {
    for (typed, canonical) in [
        ("2d6+4", "2d6+4"),
        ("d20", "1d20"),
        ("1d8+2d6-1", "1d8+2d6-1"),
        ("d%", "1d100"),
        ("2d", "2d6"),
        ("2d+5", "2d6+5"),
        ("２Ｄ６＋４", "2d6+4"),
        ("２ｄー１", "2d6-1"),
        (" 2 d 6 − 4 ", "2d6-4"),
        ("1d8 + 2 d6 + 2d 4", "1d8+2d6+2d4"),
        ("-1+d4", "-1+1d4"),
        ("+d4", "1d4"),
        ("100d1000", "100d1000"),
        ("1d20+-1", "1d20-1"),
        ("1d20 - -1", "1d20+1"),
        ("( 2d6 + 1 ) * 2 / 3", "(2d6+1)×2÷3"),
        ("（２ｄ６＋１）＊２／３＞＝９", "(2d6+1)×2÷3>=9"),
        ("2d20KH", "2d20kh1"),
        ("2d20 kl1 + 5", "2d20kl1+5"),
        ("4d6k3", "4d6kh3"),
        ("ｄ１００ｏｅ＋４５", "1d100oe+45"),
        ("d% oe", "1d100oe"),
        ("1d100 <= 50", "1d100<=50"),
        ("2d≧7+2", "2d6>=9"),
        ("2d6=>?", "2d6>=?"),
        ("4d6 DL", "4d6dl1"),
        ("4d6dl1ro1", "4d6ro1dl1"),
        ("2d6 ro < 3 + 4", "2d6ro<3+4"),
        ("３ｄ６！", "3d6!"),
        ("d66+1", "D66+1"),
        ("1d66", "1d66"),
        ("rep3 k20+5", "x3 k20+5"),
        ("×２　２ｄ", "x2 2d6"),
        ("x2", "x2 1d20"),
        ("6B10 >= 6", "6b10>=6"),
        ("1d20+5 adv", "2d20kh1+5"),
        ("1d20+5 Disadvantage", "2d20kl1+5"),
        ("d20 advantage + d4 >= 15", "2d20kh1+1d4>=15"),
        ("d20+5>=15 dis", "2d20kl1+5>=15"),
        ("d20>=? adv", "2d20kh1>=?"),
        ("1d20ro1adv", "2d20ro1kh1"),
        ("dis d20", "2d20kl1"),
        ("adv", "2d20kh1"),
    ] {
        let notation = parse(typed);
        assert_eq!((notation.to_string().as_str(), notation.comment()), (canonical, None), "{typed}");
    }
}

#[test]
fn a_comment_is_kept_as_typed() {
    for (typed, canonical, comment) in [
        ("2d6 + 4 # climb", "2d6+4", "climb"),
        ("2d6+4#+2 if it is dark", "2d6+4", "+2 if it is dark"),
        ("2d6 +4 #3", "2d6+4", "3"),
        ("1d20+2 Con save", "1d20+2", "Con save"),
        ("1d20+2 Dex save", "1d20+2", "Dex save"),
        ("2 d 6 damage", "2d6", "damage"),
        ("1d20+5 2nd attack", "1d20+5", "2nd attack"),
        ("1d20+5 (2nd attack)", "1d20+5", "(2nd attack)"),
        ("1d20+5 attack - 2nd try", "1d20+5", "attack - 2nd try"),
        ("2d 2回目", "2d6", "2回目"),
        ("２ｄ６＋４＞＝９　モンスター１に命中！", "2d6+4>=9", "モンスター１に命中！"),
        ("2d6 ファイター2", "2d6", "ファイター2"),
        ("２ｄ６＃　ＨＰ", "2d6", "ＨＰ"),
        ("d20 Khan's knowledge", "1d20", "Khan's knowledge"),
        ("d20 vs DC 15", "1d20", "vs DC 15"),
        ("d20 Goblin #2, attack 1/2", "1d20", "Goblin #2, attack 1/2"),
        ("d20 sword # a +1 one", "1d20", "sword # a +1 one"),
        ("d20 <@123> look", "1d20", "<@123> look"),
        ("d20 in <#123> 2 days on", "1d20", "in <#123> 2 days on"),
        ("d20 @everyone", "1d20", "@everyone"),
        ("8d6 [fire] 🔥", "8d6", "[fire] 🔥"),
        ("# luck", "1d20", "luck"),
        ("1d20+5 disarm", "1d20+5", "disarm"),
        ("1d20+5 advance", "1d20+5", "advance"),
        ("1d20 dis-engage", "1d20", "dis-engage"),
        ("1d20 rod of ruin!", "1d20", "rod of ruin!"),
        ("1d20 drop the rope", "1d20", "drop the rope"),
        ("1d20 room12", "1d20", "room12"),
        ("1d20+5 adv, Stealth", "2d20kh1+5", "Stealth"),
        ("1d20+5 dis 2nd attack", "2d20kl1+5", "2nd attack"),
        ("1d20+5 # adv", "1d20+5", "adv"),
        ("x2 2d6 climb", "x2 2d6", "climb"),
    ] {
        let notation = parse(typed);
        assert_eq!((notation.to_string().as_str(), notation.comment()), (canonical, Some(comment)), "{typed}");
    }
    assert_eq!(parse("d20 # ").comment(), None);
}

#[test]
fn what_could_be_the_sum_or_a_comment_is_refused() {
    for (roll, rest) in [
        ("2d6", "4"),
        ("2d6", "４"),
        ("2d6", "4 fire"),
        ("2d6", "1d4fire"),
        ("2d6", "(+2)"),
        ("2d6", "x 2"),
        ("2d6", "k20"),
        ("d100+5", "oe"),
        ("2d", "3 goblins"),
        ("1d20+5", "d4"),
        ("1d20 + 5", "d4 bless"),
        ("1d20", "Str + 2"),
        ("1d20", "attack >= 15"),
        ("2d6", "命中－２"),
        ("1d8", "slashing + 2d6 fire"),
        ("1d8", "[slashing]+d6[fire]"),
        ("2d6>=7", "<=9"),
        ("1d100", "% 10"),
        ("2d6", "^2"),
        ("2d6+1d8", "!"),
        ("6d10", "f1"),
        ("6d10", "min2"),
        ("4d6", "e6k3"),
        ("4d6", "drop lowest"),
        ("k20", "e6"),
    ] {
        assert_eq!(Notation::parse(&format!("{roll} {rest}"), D20), Err(Ambiguous(rest.into())));
        assert_eq!(parse(&format!("{roll} # {rest}")).comment(), Some(rest));
    }
}

#[test]
fn bad_rolls_are_refused_with_the_cause() {
    for (typed, why) in [
        ("two dice", Malformed("two dice".into())),
        ("d", Malformed("d".into())),
        ("0d6", Malformed("0d6".into())),
        ("2d0", Malformed("2d0".into())),
        ("1d20 + Str", Malformed("Str".into())),
        ("1d20 + Dex", Malformed("Dex".into())),
        ("1d20 +2nd attack", Malformed("nd attack".into())),
        ("2d6q6", Malformed("q6".into())),
        ("2d6*1.5", Malformed(".5".into())),
        ("d6²", Malformed("²".into())),
        ("2d6)", Malformed(")".into())),
        ("2d6+", Unfinished),
        ("(2d6", Unfinished),
        ("2d6>=", Unfinished),
        ("7", NoDice),
        ("2d6>=1D6+2", MisplacedDice("1D6+2".into())),
        ("1+2d20kh3", BadKeep("2d20kh3".into())),
        ("2d20kl0", BadKeep("2d20kl0".into())),
        ("2d6dl2", BadKeep("2d6dl2".into())),
        ("2d6ro<1", BadReroll("2d6ro<1".into())),
        ("x21 d6", BadRepeat("x21".into())),
        ("x0 d6", BadRepeat("x0".into())),
        ("x2 sk20", Secret),
        ("6b10", BadCount("6b10".into())),
        ("6b10+2>=6", BadCount("6b10+2>=6".into())),
        ("60b6+41b6>=4", TooManyDice),
        ("2d6+4 adv", NoSingleD20("adv".into())),
        ("2d20 dis", NoSingleD20("dis".into())),
        ("d20+d20 adv", NoSingleD20("adv".into())),
        ("d20 adv dis", NoSingleD20("dis".into())),
        ("k20+5 adv", NoSingleD20("adv".into())),
        ("1b20>=9 adv", NoSingleD20("adv".into())),
        ("2d6oe", BadOpenEnded("2d6oe".into())),
        ("d6/0", DividesByZero),
        ("d6/(d2-1)", DividesByZero),
        ("d6>1/0", DividesByZero),
        ("101d6", TooManyDice),
        ("60d6-41d4", TooManyDice),
        ("81d6+d100oe", TooManyDice),
        ("99999999999999999999d6+d6", TooManyDice),
        ("d1001", TooManySides),
        ("d99999999999999999999", TooManySides),
        ("d6+99999999999999999999", TooLarge),
        ("d1000*d1000*d1000*d2", TooLarge),
    ] {
        assert_eq!(Notation::parse(typed, D20), Err(why), "{typed}");
    }
}

#[test]
fn depth_and_length_have_limits() {
    let nested = |depth| Notation::parse(&format!("{}d6{}", "(".repeat(depth), ")".repeat(depth)), D20).err();
    assert_eq!((nested(10), nested(11)), (None, Some(TooDeep)));
    let long = |length: usize| Notation::parse(&format!("d6 {}", "あ".repeat(length - 3)), D20).err();
    assert_eq!((long(200), long(201)), (None, Some(TooLong)));
}

#[test]
fn sums_follow_arithmetic_and_the_systems_rounding() {
    for (typed, down, up) in [
        ("1+d8*2", 15, 15),
        ("(1+d8)*2", 16, 16),
        ("10-d8-1", 2, 2),
        ("d8*-2", -14, -14),
        ("d8/7", 1, 1),
        ("d8/2", 3, 4),
        ("d8/2*2", 6, 8),
        ("10-d8/2", 7, 6),
        ("-d8/2", -4, -3),
        ("d8/-2", -4, -3),
        ("(d8-14)/-2", 3, 4),
        ("20/d8", 2, 3),
    ] {
        let totals = [D20, Rolemaster, SwordWorld].map(|style| roll(style, typed, &[7]).total);
        assert_eq!(totals, [down, down, up], "{typed}");
    }
}

#[test]
fn the_working_keeps_every_face_and_bracket() {
    let rolled = Notation::parse("-(4d6kh3+1)*2", D20).unwrap().roll(-3, &mut Scripted::new([2, 6, 2, 5]));
    let working = [
        Piece::Negative,
        Piece::Open,
        Piece::Dice(vec![Die::showing(2), Die::showing(6), Die { kept: false, ..Die::showing(2) }, Die::showing(5)]),
        Piece::Operator(Operator::Add),
        Piece::Number(1),
        Piece::Close,
        Piece::Operator(Operator::Multiply),
        Piece::Number(2),
        Piece::Operator(Operator::Subtract),
        Piece::Number(3),
    ];
    assert_eq!((rolled.working, rolled.total), (working.to_vec(), -31));
    assert_eq!(["2d20kh1", "2d20kl1"].map(|typed| roll(D20, typed, &[4, 17]).total), [17, 4]);
}

#[test]
fn an_open_ended_roll_goes_both_ways() {
    assert_eq!(roll(D20, "d100oe+45", &[95]).total, 140);
    assert_eq!(roll(D20, "d100oe+45", &[96, 100, 3]).total, 244);
    assert_eq!(roll(D20, "d100oe", &[5, 97, 10]).working, [Piece::OpenEnded { faces: vec![5, 97, 10], value: -102 }]);
    assert_eq!(roll(D20, "d100oe", &[100; 20]).total, 2_000, "it counts as 20 dice, and throws no more");
}

#[test]
fn a_bare_roll_is_the_systems_own_die() {
    let own = [SwordWorld, Rolemaster, D20].map(|style| Notation::parse("", style).unwrap().to_string());
    assert_eq!(own, ["2d6", "1d100oe", "1d20"]);
}

#[test]
fn a_target_gives_a_verdict() {
    for (comparison, met) in [
        (">=", [false, true, true]),
        (">", [false, false, true]),
        ("<=", [true, true, false]),
        ("<", [true, false, false]),
        ("=", [false, true, false]),
    ] {
        let verdicts = [49, 50, 51].map(|face| roll(D20, &format!("d100 {comparison} 50"), &[face]).verdict);
        assert_eq!(verdicts, met.map(|met| Some(if met { Success } else { Failure })), "{comparison}");
    }
}

#[test]
fn doubles_settle_a_plain_sword_world_check() {
    for (style, typed, faces, verdict, doubles) in [
        (SwordWorld, "2d6+4>=9", &[2, 3][..], Some(Success), None),
        (SwordWorld, "2d6+4>=9", &[2, 2], Some(Failure), None),
        (SwordWorld, "2d6+20>=9", &[1, 1], Some(AutomaticFailure), Some(Doubles::Ones)),
        (SwordWorld, "2*2+(2d-1)>=30", &[6, 6], Some(AutomaticSuccess), Some(Doubles::Sixes)),
        (SwordWorld, "2d6+4>=?", &[1, 1], Some(AutomaticFailure), Some(Doubles::Ones)),
        (SwordWorld, "2d6+4>=?", &[1, 2], None, None),
        (SwordWorld, "2d6+4", &[1, 1], None, Some(Doubles::Ones)),
        (SwordWorld, "2d6*100>=9", &[1, 1], Some(Success), None),
        (SwordWorld, "20-2d6>=9", &[1, 1], Some(Success), None),
        (SwordWorld, "2d6+1d6", &[1, 1, 1], None, None),
        (SwordWorld, "2d6kh1", &[1, 1], None, None),
        (SwordWorld, "2d8", &[1, 1], None, None),
        (D20, "2d6+20>=9", &[1, 1], Some(Success), None),
    ] {
        let rolled = roll(style, typed, faces);
        assert_eq!((rolled.verdict, rolled.doubles), (verdict, doubles), "{typed}");
        assert_eq!(rolled.is_automatic_failure(), doubles == Some(Doubles::Ones), "{typed}");
    }
}

#[test]
fn the_modifier_counts_towards_the_verdict() {
    let check = Notation::check(4).with_target(10).unwrap();
    assert_eq!(check.to_string(), "2d6+4>=10");
    let rolled = [0, 1].map(|modifier| check.roll(modifier, &mut Scripted::new([2, 3])));
    assert_eq!(rolled.map(|it| (it.total, it.verdict)), [(9, Some(Failure)), (10, Some(Success))]);
    assert_eq!(check.with_target(12), Err(TwoTargets));
}

#[test]
fn other_bots_notation_is_refused_with_our_spelling() {
    let cases: [(&str, &str, &[&str]); 14] = [
        ("3d6", "e6", &["3d6!"]),
        ("3d6+2", "!", &["3d6!+2"]),
        ("4d6", "d1", &["4d6dl1"]),
        ("2d6", "d4", &["2d6+d4"]),
        ("2d6", "r2", &["2d6ro2"]),
        ("2d6+4", "ro<3", &["2d6ro<3+4"]),
        ("2d20+5", "kh1", &["2d20kh1+5"]),
        ("4d6", "stats dl1", &["4d6dl1"]),
        ("6d10", "t7", &["6b10>=7"]),
        ("2d6", "x10", &["x10 2d6", "(2d6)*10"]),
        ("2d6", "x100", &["(2d6)*100"]),
        ("d20+5", "DC15", &["1d20+5>=15"]),
        ("d20+5", "Stealth with advantage", &["1d20+5 advantage"]),
        ("d20+5", "(dis)", &["1d20+5 dis"]),
    ];
    for (roll, rest, spellings) in cases {
        let why = Misspelt { part: rest.into(), spellings: spellings.iter().map(|it| it.to_string()).collect() };
        assert_eq!(Notation::parse(&format!("{roll} {rest}"), D20), Err(why));
        assert_eq!(parse(&format!("{roll} # {rest}")).comment(), Some(rest));
    }
    assert_eq!(Notation::parse("4d6d1", D20), Err(Misspelt { part: "d1".into(), spellings: vec!["4d6dl1".into()] }));
}

#[test]
fn a_target_that_one_die_could_meet_reads_two_ways() {
    for (typed, count, total) in [
        ("6d10>=6", Some("6b10>=6"), "6d10+0>=6"),
        ("3d6 > 6 climb", Some("3b6>6"), "3d6+0>6"),
        ("1d6!>4", None, "1d6!+0>4"),
    ] {
        let why = EachDieOrTotal { count: count.map(str::to_owned), total: total.into() };
        assert_eq!(Notation::parse(typed, D20), Err(why));
    }
    for typed in ["2d6>=6", "3d6>=7", "3d6<=6", "6d10+0>=6", "4d6kh1>=5", "3d6!>=12"] {
        assert_eq!(parse(typed).to_string(), typed);
    }
}

#[test]
fn dice_are_dropped_rerolled_exploded_and_counted() {
    let cases: [(&str, &[u32], i64); 13] = [
        ("1d20+5 adv", &[4, 17], 22),
        ("1d20+5 dis", &[4, 17], 9),
        ("4d6dl1", &[3, 1, 6, 4], 13),
        ("5d6dh2", &[3, 1, 6, 4, 5], 8),
        ("2d6ro1", &[1, 1, 2], 3),
        ("2d6ro<3", &[2, 5, 3], 8),
        ("4d6ro1dl1", &[1, 6, 2, 3, 4], 13),
        ("3d6!", &[6, 6, 2, 3, 4], 21),
        ("2d6!dl1", &[6, 1, 3], 9),
        ("6b10>=6", &[6, 5, 10, 1, 7, 2], 3),
        ("2b6+1b8<3", &[1, 6, 2], 2),
        ("D66", &[3, 5], 35),
        ("1d66", &[60], 60),
    ];
    for (typed, faces, total) in cases {
        let rolled = roll(D20, typed, faces);
        assert_eq!((rolled.total, rolled.verdict), (total, None), "{typed}");
    }
    assert_eq!(parse("2b6>=4").roll(-1, &mut Scripted::new([4, 6])).total, 1);
}

#[test]
fn explosions_stop_at_their_bound() {
    let endless = roll(D20, "2d1!", &[1; 102]);
    assert_eq!((endless.total, endless.ran_out_of_explosions()), (102, true));
    let just_within = roll(D20, "1d2!", &[[2; 100].as_slice(), &[1]].concat());
    assert_eq!((just_within.total, just_within.ran_out_of_explosions()), (201, false));
}
