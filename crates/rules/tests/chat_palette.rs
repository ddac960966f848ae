//! The rolls of a Sword World chat palette, beside the power rolls.

use guildscribe_rules::dice::Verdict::*;
use guildscribe_rules::dice::{Doubles, Notation, NotationError, Rolled, Scripted, Style};

fn parse(typed: &str) -> Result<Notation, NotationError> {
    Notation::parse(typed, Style::SwordWorld)
}

fn roll(typed: &str, faces: [u32; 2]) -> Rolled {
    parse(typed).unwrap().roll(0, &mut Scripted::new(faces))
}

#[test]
fn a_druids_dice_pick_one_of_three_numbers() {
    for (faces, total) in [([1, 1], 14), ([3, 3], 14), ([3, 4], 17), ([4, 5], 17), ([5, 5], 23), ([6, 6], 23)] {
        let rolled = roll("Dru[4,7,13]+10", faces);
        assert_eq!((rolled.total, rolled.verdict, rolled.doubles), (total, None, None));
    }
    assert_eq!(parse("ｄｒｕ［4， 7，13］ + 10 爪").unwrap().to_string(), "Dru[4,7,13]+10");
}

#[test]
fn a_bibliomancers_check_fails_specially_on_its_number() {
    for (typed, faces, verdict) in [
        ("Bib[5]+6>=13", [2, 3], Some(SpecialFailure)),
        ("Bib[5]+9>=13", [1, 4], Some(SpecialFailure)),
        ("Bib[5]+6", [2, 3], Some(SpecialFailure)),
        ("Bib[5]+6", [3, 3], None),
        ("Bib[5]+6>=13", [3, 3], Some(Failure)),
        ("Bib[5]+6>=13", [3, 4], Some(Success)),
        ("Bib[5]+20>=13", [1, 1], Some(AutomaticFailure)),
        ("Bib[5]>=13", [6, 6], Some(AutomaticSuccess)),
    ] {
        assert_eq!(roll(typed, faces).verdict, verdict, "{typed} {faces:?}");
    }
}

#[test]
fn their_brackets_must_be_whole() {
    for typed in ["Dru[4,7]", "Dru[4,7,13,20]", "Dru[4,7,13", "Bib[]", "Bib[13]", "Bib[5]*2", "Bib[5]+1d6"] {
        assert!(matches!(parse(typed), Err(NotationError::Malformed(_) | NotationError::Unfinished)), "{typed}");
    }
    assert_eq!(parse("Dru[4,7,99999999999]"), Err(NotationError::TooLarge));
}

#[test]
fn a_comment_may_end_in_a_plus() {
    for comment in ["ロングソード+1", "〈メイス〉＋１", "fine Longsword+2"] {
        let notation = parse(&format!("k20+5 {comment}")).unwrap();
        assert_eq!((notation.to_string().as_str(), notation.comment()), ("k20+5", Some(comment)));
    }
    for rest in ["sword + 1", "sword+1d6", "sword+1 fire+2", "d4+1"] {
        assert!(parse(&format!("2d6+5 {rest}")).is_err(), "{rest}");
    }
}

#[test]
fn a_bare_2d6_is_no_check() {
    for typed in ["", "2d", "2d6 loot", "x2 2d6"] {
        assert_eq!(roll(typed, [1, 1]).doubles, None, "{typed}");
    }
    for typed in ["2d6+0", "2d6>=7", "2d6>=?"] {
        assert_eq!(roll(typed, [1, 1]).doubles, Some(Doubles::Ones), "{typed}");
    }
    assert!(parse("2d6").unwrap().roll(1, &mut Scripted::new([1, 1])).is_automatic_failure());
    assert!(Notation::check(0).roll(0, &mut Scripted::new([1, 1])).is_automatic_failure());
}
