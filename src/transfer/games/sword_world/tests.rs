//! Sword World's files survive damage, and what is stored of them keeps its form.

use proptest::prelude::*;
use proptest::sample::Index;
use rules::sword_world::Deed;
use serde_json::{Value, json};

use crate::limits;
use crate::record::System;
use crate::record::games::sword_world::{AdventurerChange, SwordWorldEvent};
use crate::transfer::export::tests::{assert_kept, kinds};
use crate::transfer::tests::{SHEET, any_roster, assert_comes_back, import, seeded};
use crate::transfer::{Flaw, Note};

const SCORES: [&str; 3] = ["name,dex,agi,str,vit,int,spi", "Wolf,9,9,9,9,9,9", "Mira,9,9,9,9,9,9"];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_comes_in_goes_out_as_a_roster_and_comes_back(csv in any_roster(SCORES)) {
        assert_comes_back(&csv, System::SwordWorld);
    }

    #[test]
    fn any_field_of_a_sheet_replaced_by_an_extreme(changes in prop::collection::vec(any::<(Index, Index)>(), 1..4)) {
        let mut sheet: serde_json::Map<String, Value> = serde_json::from_str(SHEET).unwrap();
        let more = "lvXyz lvEnh rank rankStar sttAddD sttEquipD deposit debtTotal craftEnhance1 language1 language1Talk";
        let keys: Vec<String> = sheet.keys().cloned().chain(more.split(' ').map(str::to_owned)).collect();
        let numbers = [-9_999, -1, 0, 1, 15, 9_999, limits::AMOUNT, i64::MIN, i64::MAX].map(Value::from);
        let others = [json!(null), json!([]), json!("9".repeat(5000)), json!("1.5"), json!("〈始まりの剣〉★"), json!("''''")];
        let extremes = [&numbers[..], &others].concat();
        for (key, extreme) in changes {
            sheet.insert(key.get(&keys).clone(), extreme.get(&extremes).clone());
        }
        import(Value::from(sheet).to_string().as_bytes(), None);
    }
}

#[test]
fn the_newest_kept_export_holds_every_kind() {
    assert_kept("kind", &kinds::<SwordWorldEvent>("kind"));
    assert_kept("kind", &kinds::<Deed>("kind"));
    assert_kept("of", &kinds::<AdventurerChange>("of"));
}

#[test]
fn a_preview_stores_its_notes_and_flaws_beside_the_common_ones() {
    let stored = json!([
        ["turned", "no-mp", {"left-out": ["faith", "Lyphos"]}, {"rounded-down": {"balance": "gold", "to": 3333}}],
        ["too-long", {"near-race": {"typed": "Elff", "near": ["Elf"]}}],
    ]);
    let read: (Vec<Note>, Vec<Flaw>) = serde_json::from_str(&stored.to_string()).unwrap();
    assert_eq!(json!(read), stored);
}
