//! Damaged files give an error that names a cause, or a reading. They never panic.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::export::packed as gzip;
use super::read_attachment;

const FILES: [&[u8]; 2] =
    [include_bytes!("../../tests/fixtures/roster.csv"), include_bytes!("../../tests/fixtures/ytsheet.json")];

fn names_a_cause_or_reads(bytes: &[u8]) -> bool {
    read_attachment(bytes, None).err().is_none_or(|error| (10..900).contains(&error.to_string().len()))
}

/// The path of every value in a document.
fn paths(value: &Value, path: String) -> Vec<String> {
    let below: Vec<_> = match value {
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| paths(it, format!("{path}/{key}"))).collect(),
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(it, index)| paths(it, format!("{path}/{index}"))).collect()
        }
        _ => Vec::new(),
    };
    [vec![path], below].concat()
}

fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() }
}

fn extremes() -> Vec<Value> {
    let numbers = [-1, 0, i32::MAX.into(), i64::MIN, i64::MAX].map(Value::from);
    numbers.into_iter().chain([json!(null), json!([]), json!("9".repeat(5000))]).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn bytes_changed_at_random(file in 0..2usize, damage in prop::collection::vec(any::<(Index, u8)>(), 1..5)) {
        let mut bytes = FILES[file].to_vec();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte % 128;
        }
        prop_assert!(names_a_cause_or_reads(&bytes));
    }

    #[test]
    fn json_and_gzip_that_are_cut_short_are_refused(file in 0..2usize, packed: bool, end: Index) {
        prop_assume!(packed || file > 0);
        let whole = if packed { gzip(FILES[file].to_vec()).unwrap() } else { FILES[file].trim_ascii_end().to_vec() };
        prop_assert!(read_attachment(&whole[..end.index(whole.len())], None).is_err());
    }

    #[test]
    fn a_roster_that_is_cut_short(end: Index) {
        prop_assert!(names_a_cause_or_reads(&FILES[0][..end.index(FILES[0].len())]));
    }

    #[test]
    fn any_value_replaced_by_an_extreme(file in 1..2usize, place: Index, extreme: Index) {
        let mut document: Value = serde_json::from_slice(FILES[file]).unwrap();
        let path = place.get(&paths(&document, String::new())).clone();
        *document.pointer_mut(&path).unwrap() = extreme.get(&extremes()).clone();
        prop_assert!(names_a_cause_or_reads(document.to_string().as_bytes()), "{path}");
    }
}
