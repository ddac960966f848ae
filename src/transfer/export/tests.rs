//! A damaged or edited export gives a reading, or a fault that names its cause. It never panics.

#[path = "../../../tests/support/documents.rs"]
mod documents;

use std::collections::BTreeSet;

use documents::values;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Exported, Fault, Problem, packed, read};
use crate::record::{BelongingChange, Change, Event, Shared};
use crate::transfer::tests::seeded;

const FILES: [&[u8]; 3] = [
    include_bytes!("../../../tests/fixtures/format-1/export.json"),
    include_bytes!("../../../tests/fixtures/format-2/export.json"),
    include_bytes!("../../../tests/fixtures/format-3/export.json"),
];

fn document(file: usize) -> Value {
    serde_json::from_slice(FILES[file]).unwrap()
}

fn outcome(bytes: &[u8]) -> String {
    format!("{:?}", read(bytes, None))
}

fn reads_or_names_a_cause(bytes: &[u8]) -> bool {
    read(bytes, None).err().is_none_or(|fault| (10..1500).contains(&crate::text::export_fault(&fault).len()))
}

fn extremes() -> Vec<Value> {
    let numbers = [-1, 0, 255, i32::MAX.into(), u32::MAX.into(), i64::MIN, i64::MAX].map(Value::from);
    let others = [json!(null), json!([]), json!({}), json!(""), json!(0.5), json!(1e300), json!("9".repeat(5000))];
    numbers.into_iter().chain(others).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn bytes_changed_at_random(file in 0..FILES.len(), damage in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let mut bytes = FILES[file].to_vec();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        prop_assert!(reads_or_names_a_cause(&bytes));
    }

    #[test]
    fn a_file_that_is_cut_short_is_never_read(file in 0..FILES.len(), is_packed: bool, end: Index) {
        let whole = FILES[file].trim_ascii_end().to_vec();
        let whole = if is_packed { packed(whole).unwrap() } else { whole };
        prop_assert!(!matches!(read(&whole[..end.index(whole.len())], None), Ok(Some(_))));
    }

    /// By an extreme, by another value of the file, or by itself twice over.
    #[test]
    fn any_value_replaced(file in 0..FILES.len(), is_share: bool, how in 0..3, place: Index, other: Index) {
        let original = document(file);
        let all = values(&original, String::new());
let mut edited = original.clone();
        let (path, old) = place.get(&all);
        for campaign in edited["campaigns"].as_array_mut().unwrap() {
            campaign["complete"] = (!is_share).into();
        }
        *edited.pointer_mut(path).unwrap() = match (how, old) {
            (0, Value::Array(items)) => [items.clone(), items.clone()].concat().into(),
            (0 | 1, _) => other.get(&extremes()).clone(),
            _ => {
                let key = path.rsplit('/').next().unwrap();
                other.get(&all.iter().filter(|(path, _)| path.ends_with(key)).collect_vec()).1.clone()
            }
        };
        prop_assert!(reads_or_names_a_cause(edited.to_string().as_bytes()), "{path}");
    }
}

#[test]
fn how_a_file_was_saved_makes_no_difference() {
    for (file, bytes) in FILES.into_iter().enumerate() {
        assert!(matches!(read(bytes, None), Ok(Some(Exported::Campaigns(_, notes))) if notes.is_empty()));
        let text = str::from_utf8(bytes).unwrap();
        let saved = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            // With its keys sorted, so that the history comes before the system.
            document(file).to_string().into_bytes(),
            // Values then lie across the edges of what is read at a time.
            text.replace(": ", &format!(":{}", " ".repeat(999))).into_bytes(),
            packed(bytes.to_vec()).unwrap(),
        ];
        for saved in saved {
            assert_eq!(outcome(&saved), outcome(bytes));
        }
    }
}

#[test]
fn a_fault_of_syntax_is_placed_in_the_whole_file() {
    let padded = format!("{{\"format\": 2,{}\"campaigns\": [{{\"name\": Raxia}}]}}", "\n".repeat(300_000));
    assert!(matches!(read(padded.as_bytes(), None), Err(Fault::Json { line: 300_001, column: 24, .. })));
}

#[test]
fn a_list_is_refused_at_its_bound_and_not_read_to_its_end() {
    let start = format!(r#"{{"format":2,"campaigns":[{{"name":"X","characters":[{}"#, r#"{"id":1},"#.repeat(2001));
    let problem = Problem::TooMany { key: "characters", most: 2000 };
    assert_eq!(read(start.as_bytes(), None).unwrap_err(), problem.at(&["X"]));
}

/// The names that serde lists when it meets an unknown one. Those of a nested enum are not among them.
pub(in crate::transfer) fn kinds<T: DeserializeOwned>(tag: &str) -> Vec<String> {
    let error = serde_json::from_value::<T>(json!({ tag: "?" })).err().unwrap().to_string();
    error.split('`').skip(3).step_by(2).map(str::to_owned).collect()
}

/// Asserts that the newest kept export has each of these kinds under the tag.
///
/// A kind that it lacks could be renamed with no test failing, and strand what users have stored. While that format is
/// unreleased, add the kind to `write_the_kept_files` in `tests/bot/kept_files.rs`, and run that.
pub(in crate::transfer) fn assert_kept(tag: &str, kinds: &[String]) {
    let export = document(FILES.len() - 1);
    let all = values(&export, String::new());
    let kept: BTreeSet<_> = all.iter().filter_map(|(_, it)| it[tag].as_str()).collect();
    assert!(!kinds.is_empty());
    assert_eq!(kinds.iter().filter(|kind| !kept.contains(kind.as_str())).collect_vec(), [""; 0]);
}

/// Each game tests its own kinds, in its folder.
#[test]
fn the_newest_kept_export_holds_every_common_kind() {
    assert_kept("kind", &kinds::<Event>("kind"));
    assert_kept("of", &kinds::<Change>("of"));
    assert_kept("of", &kinds::<Shared>("of"));
    assert_kept("of", &kinds::<BelongingChange>("of"));
}
