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

fn kept(face: u32) -> Die {
    Die { face, kept: true }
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
        ("2d6", "d4"),
        ("2d6", "1d4fire"),
        ("2d6", "(+2)"),
        ("2d6", "x2"),
        ("2d6", "x 2"),
        ("2d6", "k20"),
        ("4d6", "dl1"),
        ("2d20+5", "kh1"),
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
        ("2d6d6", Malformed("d6".into())),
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
        Piece::Dice(vec![kept(2), kept(6), Die { face: 2, kept: false }, kept(5)]),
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
