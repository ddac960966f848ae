//! A player's newer sheet, set against the record.

use playground::Reply;
use serde_json::{Value, json};

use crate::table::{Table, assert_says};

/// A 2.5 Human of Fighter 2 and Scout 1, which cost 2,500 of her 6,000 XP.
fn sheet(changes: Value) -> String {
    let mut sheet = json!({
        "gameVersion": "2.5", "characterName": "Rin", "race": "人間",
        "sttDex": "14", "sttAgi": "13", "sttStr": "17", "sttVit": "18", "sttInt": "10", "sttMnd": "13",
        "sttGrowA": "1", "sttGrowC": "2", "historyGrowTotal": "3",
        "lvFig": "2", "lvSco": "1", "combatFeatsLv1": "全力攻撃Ⅰ",
        "expTotal": "6000", "expRest": "3500", "moneyTotal": "2000", "honor": "60", "historyHonorTotal": "60",
    });
    sheet.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    sheet.to_string()
}

async fn with_rin() -> Table {
    let t = Table::empty().await;
    t.ok(&t.gm, "/campaign create name:Raxia system:sword-world edition:2.5").await;
    t.import(&t.ann, sheet(json!({}))).await;
    t
}

async fn update(t: &Table, changes: Value) -> Reply {
    t.press(&t.ann, &t.preview(&t.ann, sheet(changes)).await.button("Update")).await
}

#[tokio::test]
async fn a_sheet_brings_its_growth_soulscars_and_addresses() {
    let t = with_rin().await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Growth count 3 (Dex 1, Str 2)"]);
    let links = json!({"sheet": "https://example.org/?id=a", "portrait": "https://example.org/?id=a&mode=image"});
    let post = update(&t, json!({"sin": "2", "sheetURL": links["sheet"], "imageURL": links["portrait"]})).await;
    assert_says(&post, &["Soulscars 0 → 2", "waits for a GM"]);
    t.press(&t.gm, &post.button("Approve")).await;
    t.expect("Rin", json!({"soulscars": 2, "growth_count": 3, "links": links})).await;
    t.unchanged(t.preview(&t.ann, sheet(json!({"sin": "2", "sheetURL": "http://example.org/"}))), "Nothing to").await;
    let other = t.preview(&t.bob, sheet(json!({"characterName": "Kai", "sheetURL": "http://example.org/"}))).await;
    assert_says(&other, &["A link must be a public `https` address"]);
    t.comes_back().await;
}

#[tokio::test]
async fn what_only_spends_applies_at_once_and_is_the_players_to_undo() {
    let t = with_rin().await;
    let before = t.characters().await;
    let asked = update(&t, json!({"expTotal": "9000", "expRest": "6500"})).await;
    // Fighter 3 costs 1,500 and Enhancer 1 costs 500. Rapier costs 50, and 5 more went on something else.
    let spent = sheet(json!({
        "lvFig": "3", "lvEnh": "1", "expRest": "1500", "combatFeatsLv3": "かばうⅠ", "craftEnhance1": "ビートルスキン",
        "rank": "レイピア", "honor": "5", "moneyTotal": "300", "depositTotal": "1000",
    }));
    let preview = t.preview(&t.ann, spent).await;
    assert_says(&preview, &["needs no GM", "1,300 on the sheet, 2,000 here (−700)"]);
    let post = t.press(&t.ann, &preview.button("Update")).await;
    t.expect("Rin", json!({"level": 3, "xp_unspent": 1500, "rank": "Rapier", "reputation_unspent": 5, "gold": 300}))
        .await;
    t.press_refused(&t.gm, &asked.button("Approve"), "").await;
    t.comes_back().await;
    t.press(&t.ann, &post.button("Undo")).await;
    assert_eq!(t.characters().await, before);
}

#[tokio::test]
async fn anything_more_waits_for_a_gm_who_is_told_what() {
    let t = with_rin().await;
    t.all_ok("Gm: /campaign set setting:level-cap value:3\nGm: /award growth party:Rin amount:1").await;
    let before = t.characters().await;
    for (changes, told) in [
        (json!({"expTotal": "6500", "expRest": "4000"}), "500 XP more than was earned"),
        (json!({"expTotal": "5000", "expRest": "2500"}), "lacks 1,000 XP"),
        (json!({"lvSco": "2", "expRest": "3000"}), "cost 1,000 XP here, and it pays 500 XP"),
        (json!({"lvFig": "4", "expRest": "500"}), "level cap of 3"),
        (json!({"lvMys": "1", "expRest": "3000"}), "does not offer the class Mystic"),
        (json!({"lvSco": "0", "lvRan": "1"}), "takes back"),
        (json!({"combatFeatsLv1": "かばうⅠ"}), "takes back"),
        (json!({"lvFig": "3", "expRest": "2000", "combatFeatsLv3": "Moon Dance"}), "do not allow Moon Dance"),
        (json!({"honor": "70", "historyHonorTotal": "70"}), "10 reputation more than was earned"),
        (json!({"rank": "レイピア", "honor": "40"}), "cost 50 reputation here, and it pays 20"),
        (json!({"moneyTotal": "1500", "depositTotal": "600"}), "100 G more than was earned"),
        (json!({"moneyTotal": "2500", "debtTotal": "500"}), "500 G more debt"),
        (json!({"sttVit": "19", "sttGrowD": "1"}), "Vitality +1 was not rolled here"),
        (json!({"historyGrowTotal": "5"}), "Growth count: 5 on the sheet, 3 here (+2)"),
        (json!({"sttAddC": "2"}), "bonus from items"),
    ] {
        assert_says(&update(&t, changes).await, &["waits for a GM", told]);
        assert_eq!(t.characters().await, before, "{told}");
    }
}

#[tokio::test]
async fn growth_needs_no_gm_only_where_it_settles_an_open_choice() {
    let t = with_rin().await;
    // The open choices are Dexterity or Agility, and Dexterity or Strength.
    t.all_ok("Gm: /award growth party:Rin amount:3\ndice: 1 2 1 3\nAnn: /grow count:2").await;
    assert_says(&update(&t, json!({"sttAgi": "15"})).await, &["waits for a GM", "Agility +1 was not rolled"]);
    update(&t, json!({"sttDex": "15", "sttAgi": "14", "sttGrowA": "2", "sttGrowB": "1"})).await;
    t.expect("Rin", json!({"growth_count": 5, "growth_choice": null, "growth_rolls_owed": 1})).await;
}

#[tokio::test]
async fn a_sheet_is_no_way_past_a_sessions_top_level() {
    let t = with_rin().await;
    t.all_ok("Gm: /session-start max-level:2\nAnn: [Join]").await;
    assert_says(&update(&t, json!({"lvFig": "3", "expRest": "2000"})).await, &["waits for a GM"]);
    t.expect("Rin", json!({"level": 2})).await;
}
