//! What holds for any text given as a formula or a rulebook.

mod campaign;
mod seeded;

use std::cell::Cell;

use guildscribe_rules::dice::{Dice, MAX_DICE};
use guildscribe_rules::formula::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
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

fn one_of(list: &'static str) -> impl Strategy<Value = String> {
    select(list.split('|').collect::<Vec<_>>()).prop_map(str::to_owned)
}

/// A formula that follows the grammar, with numbers from the smallest to the largest.
fn well_formed() -> impl Strategy<Value = String> {
    let leaves =
        "0|1|3|0.07|0.000000001|99999999999999999999999999999999|level|level|count|count|{A}|{A  b}|d6|2d1000|1d{A}";
    one_of(leaves).prop_recursive(5, 24, 2, |part| {
        let shapes = "<+>|<->|<*>|</>|(<+>)|-(<)|min(<,>)|max(<,>)|floor(</>)|ceil(</>)|t[<]|((<)d(>))";
        (one_of(shapes), part.clone(), part).prop_map(|(shape, a, b)| shape.replace('<', &a).replace('>', &b))
    })
}

/// Pieces of formulas and of TOML, in any order.
fn jumble() -> impl Strategy<Value = String> {
    let pieces =
        "1|0|9999999999|.|d|%|+|-|*|/|(|)|[|]|{|}|,| |level|min|t|<=|=|ー|レ|İ|ß|１|\"|'|\\|#|\n|\r|\u{feff}|\u{a0}";
    prop::collection::vec(one_of(pieces), 0..8).prop_map(|pieces| pieces.concat())
}

fn numbers() -> impl Strategy<Value = Number> {
    one_of("0|1|2|5|-3|2.5|0.01|1000|1000000000000000").prop_map(|text| Number::parse(&text).unwrap())
}

fn tables() -> Tables {
    Tables::from([(
        "t".to_owned(),
        [(-1, 7), (2, -1_000_000_000), (5, 0), (9, 3)].map(|(a, b)| (a.into(), b.into())).into(),
    )])
}

proptest! {
    #![proptest_config(Config { cases: 2_000, ..seeded::config() })]

    #[test]
    fn a_formula_fails_cleanly_or_stays_in_its_range_at_a_cost_bounded_by_its_length(
        text in prop_oneof![6 => well_formed(), 2 => jumble(), 1 => "\\PC{0,12}"],
        (level, count, held) in (numbers(), numbers(), numbers()),
        faces in prop::collection::vec(select(&[1, 2, 5, 6, 1_000][..]), 1..4),
    ) {
        let tables = tables();
        let names = Names::new(&tables, None);
        let vocabulary = Vocabulary::any(&tables, &names);
        let formula = match Formula::read(&text, &vocabulary) {
            Ok(formula) => formula,
            Err(errors) => {
                prop_assert!((1..=text.len().max(1)).contains(&errors.len()));
                return Ok(());
            }
        };
        prop_assert_eq!(&Formula::read(&formula.to_string(), &vocabulary).unwrap(), &formula);

        let look_ups = Cell::new(0);
        let look_up = |_: &str| {
            look_ups.set(look_ups.get() + 1);
            held
        };
        let scope = Scope::new(&tables, &look_up).with(Variable::Level, level).with(Variable::Count, count);
        let mut dice = Looping { faces, thrown: 0 };
        let rolled = formula.roll(&scope, &mut dice);
        prop_assert!(look_ups.get() <= 4 * text.len() && dice.thrown <= MAX_DICE);
        let worked = match rolled {
            Ok(worked) => worked,
            Err(why) => {
                // Only a fraction with too many digits can be found after a throw.
                prop_assert!(dice.thrown == 0 || (why == Failure::TooLarge && text.contains(['/', '.'])));
                return Ok(());
            }
        };
        let [least, most] = formula.range(&scope).unwrap();
        prop_assert!(least <= worked.value && worked.value <= most);
        prop_assert!(dice.thrown <= formula.most_dice(&scope).unwrap());
        let again = Formula::read_frozen(&worked.for_another_count(), &tables).unwrap();
        prop_assert_eq!(again.value(&scope), Ok(worked.value));
        if let Ok(amount) = worked.value.gained(true) {
            prop_assert!(Number::from(amount) <= worked.value && worked.value < Number::hundredths(amount.hundredths() + 1));
        }
    }

    #[test]
    fn a_quotient_is_rounded_as_whole_numbers_would_have_it(a in -3_000..3_000_i64, b in 0..3_000_i64, c in 1..1_000_i64) {
        let tables = Tables::new();
        let formula = Formula::read(&format!("{a} / {c} * {b}"), &Vocabulary::any(&tables, &Names::default())).unwrap();
        let value = formula.value(&Scope::new(&tables, &|_| Number::ZERO)).unwrap();
        prop_assert_eq!(value.gained(false).unwrap().units(), (a * b).div_euclid(c));
        prop_assert_eq!(value.gained(true).unwrap().hundredths(), (100 * a * b).div_euclid(c));
    }
}

proptest! {
    #![proptest_config(Config { cases: 500, ..seeded::config() })]

    #[test]
    fn an_edited_rulebook_has_faults_on_its_own_lines_or_is_written_back_the_same(
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, jumble()), 0..2),
        dropped in prop::collection::vec(any::<Index>(), 0..3),
    ) {
        let mut lines: Vec<&str> = campaign::WHOLE.lines().collect();
        for line in dropped {
            lines.remove(line.index(lines.len()));
        }
        let mut characters: Vec<char> = lines.join("\n").chars().collect();
        for (place, cut, typed) in edits {
            let start = place.index(characters.len() - cut);
            characters.splice(start..start + cut, typed.chars());
        }
        let text: String = characters.into_iter().collect();

        let file = campaign::read(&text);
        let line_count = text.split(['\n', '\r']).count();
        prop_assert!(file.faults.iter().all(|fault| (1..=line_count).contains(&fault.line)));
        if file.faults.is_empty() {
            let again = campaign::read(&campaign::write(&file));
            prop_assert_eq!((again.faults, again.rulebook, again.currencies), (Vec::new(), file.rulebook, file.currencies));
        }
    }
}
