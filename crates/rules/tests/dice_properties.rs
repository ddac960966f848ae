//! What holds for any text given as a roll.

mod seeded;

use guildscribe_rules::dice::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::Config;

/// Shows the given faces over and over, as far as each die has them, and counts its throws.
struct Looping {
    faces: Vec<u32>,
    thrown: u32,
}

impl Dice for Looping {
    fn roll(&mut self, sides: u32) -> u32 {
        self.thrown += 1;
        self.faces[self.thrown as usize % self.faces.len()].min(sides)
    }
}

/// A roll that begins well, and goes on with any parts of the notation and of comments.
fn typed() -> impl Strategy<Value = String> {
    let words = |list: &'static str| select(list.split('|').collect::<Vec<_>>());
    let parts = "+1|-7|*3|/2|/d4|*999999|+d%|-2d6|*(d8-9)|/(1-3)|kh|kl2|oe|>=9|<?|@3|@9|[8]|$+1|$12|#1|#-9|r-50|ad9|gf|sf6|\
                 tf1|sz4|!|ro1|ro<3|dl1|dh| adv| e6| x2|h|db| | |#|(|)|-|d|0|6|ー|＋|İ|攻撃";
    let parts = prop::collection::vec(words(parts), 0..5);
    (words("2d6|2d|d20|D66|x3 4d6|6b10|d100|98d1000|-d4|k0|k100|ohk20|"), parts)
        .prop_map(|(start, parts)| start.to_owned() + &parts.concat())
}

proptest! {
    #![proptest_config(Config { cases: 2_000, ..seeded::config() })]

    #[test]
    fn any_text_is_refused_or_parses_back_and_rolls_within_the_limits(
        typed in prop_oneof![9 => typed(), 1 => "\\PC{0,12}"],
        style in select(&[Style::SwordWorld, Style::Rolemaster, Style::D20][..]),
        faces in prop::collection::vec(select(&[1, 2, 5, 6, 1_000][..]), 1..4),
    ) {
        if let Ok(notation) = Notation::parse(&typed, style) {
            let mut dice = Looping { faces: faces.clone(), thrown: 0 };
            let rolled = notation.roll(0, &mut dice);
            let explosions = MAX_EXPLOSIONS * typed.matches('!').count() as u32;
            let throws = if typed.contains("ro") { 2 * MAX_DICE } else { MAX_DICE };
            prop_assert!((1..=throws + explosions).contains(&dice.thrown) && rolled.total.abs() <= MAX_NUMBER);
            prop_assert!(typed.trim_end().ends_with(notation.comment().unwrap_or_default()));

            let again = Notation::parse(&notation.to_string(), style).unwrap();
            prop_assert_eq!(again.comment(), None);
            prop_assert_eq!(again.roll(0, &mut Looping { faces, thrown: 0 }), rolled);
        }
    }
}
