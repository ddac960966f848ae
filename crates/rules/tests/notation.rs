//! Dice notation.

mod seeded;

use guildscribe_rules::dice::NotationError::*;
use guildscribe_rules::dice::*;
use proptest::prelude::*;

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
        ("-1+d4", "-1+1d4"),
        ("+d4", "1d4"),
        ("100d1000", "100d1000"),
    ] {
        assert_eq!(Notation::parse(typed).unwrap().to_string(), canonical);
    }
}

#[test]
fn bad_rolls_are_refused_with_the_cause() {
    for text in ["", "d", "7", "0d6", "2d0", "2d6+", "2d6+-1", "2d6 4", "2d6d6", "2d6*2", "4d6kh3", "d6+1000001"] {
        assert_eq!(Notation::parse(text), Err(Malformed), "{text}");
    }
    assert_eq!(Notation::parse(&format!("d6{}", "+1".repeat(21))), Err(Malformed));
    for text in ["101d6", "60d6-41d4", "99999999999999999999d6+d6"] {
        assert_eq!(Notation::parse(text), Err(TooManyDice), "{text}");
    }
    for text in ["d1001", "d99999999999999999999"] {
        assert_eq!(Notation::parse(text), Err(TooManySides), "{text}");
    }
}

#[test]
fn a_roll_keeps_every_face() {
    let rolled = Notation::parse("1d8-2d6+1").unwrap().roll(&mut Scripted::new([8, 6, 5]));
    let terms = vec![
        Term { negative: false, value: TermValue::Dice(vec![8]) },
        Term { negative: true, value: TermValue::Dice(vec![6, 5]) },
        Term { negative: false, value: TermValue::Number(1) },
    ];
    assert_eq!(rolled, Rolled { terms, total: 8 - 11 + 1 });
}

proptest! {
    #![proptest_config(seeded::config())]

    #[test]
    fn any_text_is_refused_or_parses_back_and_rolls(text in "([-+]?[0-9]{0,2}d?[0-9%]{0,3} ?){1,3}|\\PC{0,12}") {
        if let Ok(notation) = Notation::parse(&text) {
            notation.roll(&mut Scripted::new([1; MAX_DICE as usize]));
            prop_assert_eq!(Notation::parse(&notation.to_string()), Ok(notation));
        }
    }
}
