//! Names that are stored or registered with Discord, and so may never change.

use guildscribe_rules::rolemaster::*;
use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;

#[test]
fn every_kind_of_deed_reads_and_writes_its_stored_form() {
    let orc = json!({"name": "Orc", "level": 4});
    let stored = json!([
        {"kind": "foes", "foes": [orc]},
        {"kind": "hit-points", "character": 1, "amount": 12},
        {"kind": "critical", "character": 1, "character-level": 2, "foe": orc, "severity": "c", "state": "dead",
            "alone": true},
        {"kind": "critical-taken", "character": 1, "severity": "b"},
        {"kind": "kill", "character": 1, "character-level": 2, "foe": orc, "state": "active", "alone": false},
        {"kind": "spell", "character": 1, "character-level": 2, "level": 3, "count": 1},
        {"kind": "maneuver", "character": 1, "difficulty": "very-hard", "result": 104},
        {"kind": "travel", "party": [1, 2], "miles": 125, "by": "sea", "danger": "extreme"},
        {"kind": "money", "party": [1], "gold": 10, "ducats": 20},
        {"kind": "idea", "character": 1, "supporters": [[2, 3]]},
    ]);
    let deeds: Vec<Deed> = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(json!(deeds), stored);
}

#[test]
fn choices_are_stored_as_they_are_offered() {
    #[track_caller]
    fn check<T: VariantArray + Serialize + Copy + Into<&'static str>>(names: &str) {
        let names: Vec<&str> = names.split(' ').collect();
        assert_eq!(T::VARIANTS.iter().map(|&choice| choice.into()).collect::<Vec<_>>(), names);
        assert_eq!(json!(T::VARIANTS), Value::from(names));
    }
    check::<FoeState>("active stunned unconscious dead");
    check::<Way>("land sea air");
    check::<Danger>("civilized normal dangerous extreme");
    check::<Difficulty>("routine easy light medium hard very-hard extremely-hard sheer-folly absurd");
    check::<SpellPoints>("table formula");
}
