//! A name that is a letter or two off changes nothing, and a group's own names can still be had.

use serde_json::json;

use crate::table::{SCORES, Table, assert_says};

#[tokio::test]
async fn a_new_character_with_a_near_miss_is_refused_and_one_with_their_own_names_is_not() {
    let t = Table::sword_world().await;
    let create = |rest: &str| format!("/character create name:Odo {SCORES} classes:Fighter 5 {rest}");
    t.refused(&t.cy, &create("feats:Cover, Power Strik"), "Did you mean Power Strike").await;
    t.ok(&t.cy, &create("race:Half-Orc feats:Moon Dance, Cover Fire, Weapon Proficiency")).await;
    t.expect("Odo", json!({"race": "Half-Orc", "feats": ["Moon Dance", "Cover Fire", "Weapon Proficiency"]})).await;
    let rolling = t.refused(&t.cy, "/character roll name:Pip race:Elff", "Did you mean Elf?").await;
    assert!(!rolling.text().contains("leave it out"), "a roll needs a race");
}

#[tokio::test]
async fn a_correction_with_a_near_miss_waits_for_take_anyway() {
    let t = Table::sword_world().await;
    let edit =
        |field: &str, value: &str| format!("/character edit character:Wolf field:{field} value:{value} reason:Ours");
    for (field, typed, meant) in [
        ("race", "Dwraf", "Dwarf"),
        ("feats", "Power Strik", "Power Strike"),
        ("techniques", "Beetleskn", "Beetleskin"),
        ("languages", "Elvan (read)", "Elven"),
    ] {
        let offer = t.refused(&t.gm, &edit(field, typed), &format!("Did you mean {meant}")).await.button("Take anyway");
        t.press_refused(&t.ann, &offer.clone().moved_to(&t.channel), "").await;
        assert_says(&t.press(&t.gm, &offer).await, &[typed, "Outside the rules"]);
        t.press_refused(&t.gm, &offer, "has been used").await;
    }
    t.ok(&t.gm, &edit("feats", "Power Strik, Cover")).await;
    t.expect("Wolf", json!({"race": "Dwraf", "feats": ["Power Strik", "Cover"], "techniques": ["Beetleskn"]})).await;
    assert_says(&t.ok(&t.gm, &edit("techniques", "Moon Skin")).await, &["gone: Beetleskn", "Moon Skin is not a"]);
    assert_says(&t.ok(&t.gm, &edit("languages", "none")).await, &["gone: Elvan (read)"]);
}

#[tokio::test]
async fn a_list_with_spaces_names_its_slip_and_is_completed() {
    let t = Table::level_table().await;
    t.all_ok("Cy: /character create name:Éowyn\nCy: /character create name:Wolf Fang").await;
    for (party, why) in [
        ("Wolf Mria Éowyn", "No character is called “Mria”. Did you mean Mira?"),
        ("Wolf Mria Eowin", "Did you mean Mira?"),
        ("Mira, Wolf Fnag", "Did you mean Wolf Fang?"),
        ("Wolf Nobody Mira", "No character is called “Nobody”."),
    ] {
        t.refused(&t.gm, &format!("/award xp party:{party} amount:5"), why).await;
    }
    for (typed, offered) in [
        ("Wolf and Eo", "Wolf, Éowyn"),
        ("Wolf Eo", "Wolf, Éowyn"),
        ("Wolf, Mira & Eo", "Wolf, Mira, Éowyn"),
        ("Wolf F", "Wolf Fang"),
    ] {
        assert_eq!(t.suggest(&t.gm, &format!("/award xp party:{typed}")).await, [offered], "{typed}");
    }
}
