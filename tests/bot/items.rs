//! Items: awarding, trading, undoing, and the files that carry them.

use serde_json::json;

use crate::process::until_gone_from_disk;
use crate::table::{Table, assert_says};

#[tokio::test]
async fn a_price_is_for_each_piece_and_a_name_keeps_its_first_spelling() {
    let t = Table::level_table().await;
    t.all_ok("Gm: /award item party:Mira item:Potion of Healing\nBob: /item use item:POTION OF HEALING").await;
    t.ok(&t.gm, "/award gold party:Wolf amount:101").await;
    t.refused(&t.ann, "/item buy item:potion of healing price:50.5 count:3", "151.50").await;
    let bought = t.ok(&t.ann, "/item buy item:potion of healing price:50.5 count:2").await;
    assert_says(&bought, &["Wolf buys Potion of Healing ×2 for 101 G", "Potion of Healing 0 → 2"]);
    t.expect("Wolf", json!({"gold": 0, "items": {"Potion of Healing": 2}})).await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Potion of Healing ×2"]);
    t.refused(&t.ann, "/item use item:Potion", "Did you mean “Potion of Healing”").await;
    t.refused(&t.gm, "/award item party:Wolf item:Potion of Healing count:-3", "Wolf has 2").await;
    t.comes_back().await;
}

#[tokio::test]
async fn a_trade_that_waits_is_refused_once_its_goods_or_its_gold_are_gone() {
    let t = Table::level_table().await;
    t.all_ok("Gm: /award item party:Wolf item:Gem\nGm: /campaign set setting:item-buying value:request").await;
    let sale = t.ok(&t.ann, "/item sell item:Gem price:40").await;
    t.ok(&t.ann, "/item give to:Mira item:Gem").await;
    t.press_refused(&t.gm, &sale.button("Approve"), "Wolf has 0").await;
    t.all_ok("Bob: /item sell item:Gem price:40\nGm: [Approve]").await;

    let purchase = t.ok(&t.bob, "/item buy item:Lamp price:30").await;
    t.expect("Mira", json!({"gold": 40, "items": {}})).await;
    t.ok(&t.bob, "/spend amount:20 reason:Ale").await;
    t.press_refused(&t.gm, &purchase.button("Approve"), "20 G").await;
    t.ok(&t.bob, "/undo").await;
    t.press(&t.gm, &purchase.button("Approve")).await;
    t.expect("Mira", json!({"gold": 10, "items": {"Lamp": 1}})).await;

    t.ok(&t.gm, "/campaign set setting:item-buying value:off").await;
    t.refused(&t.bob, "/item buy item:Lamp price:1", "do not buy items").await;
}

#[tokio::test]
async fn an_undo_takes_along_only_the_uses_that_it_must() {
    let t = Table::level_table().await;
    t.ok(&t.gm, "/award item party:Wolf item:Arrow count:2").await;
    let first = t.last_entry().await;
    t.all_ok(
        "Gm: /award item party:Wolf item:Arrow count:3\nAnn: /item use item:Arrow count:3\nAnn: /item use item:Arrow",
    )
    .await;
    let asked = t.refused(&t.gm, &format!("/undo entry:{first}"), "This must go too").await;
    t.press(&t.gm, &asked.button("Undo all")).await;
    t.expect("Wolf", json!({"items": {}})).await;
}

#[tokio::test]
async fn a_gm_gives_no_item_to_their_own_and_the_audit_shows_the_others() {
    let t = Table::level_table().await;
    t.ok(&t.gm, "/campaign gm user:@Ann").await;
    t.refused(&t.ann, "/award item party:Wolf item:Crown", "Wolf").await;
    t.ok(&t.ann, "/award item party:Mira item:Crown count:2").await;
    assert_says(&t.run(&t.gm, "/audit").await, &["**Mira** · Crown ×2"]);
}

#[tokio::test]
async fn completion_and_a_search_know_the_whole_campaign() {
    let t = Table::level_table().await;
    t.all_ok("Gm: /award item party:Mira item:Ash Wand\nGm: /award item party:Wolf item:Yew Wand count:2").await;
    assert_eq!(t.suggest(&t.ann, "/item buy price:1 item:wand").await, ["Yew Wand", "Ash Wand"]);
    t.refused(&t.cy, "/item find item:WAND", "Ash Wand · **Mira** · @Bob\nYew Wand ×2 · **Wolf**").await;

    let rows: String = (0..40).map(|n| format!("C{n},Oak Wand\n")).collect();
    t.import(&t.gm, format!("name,items\n{rows}")).await;
    let all = t.all_pages(&t.cy, t.run(&t.cy, "/item find item:wand").await, "Next").await;
    assert_eq!(all.matches("Wand").count(), 42);
}

#[tokio::test]
async fn any_name_survives_a_roster_and_the_ledger_has_a_row_for_each() {
    let t = Table::level_table().await;
    let names = ["Bag; Holding", "Plank x2", "=1+1", "2x Rope", "\"Sting\"", "'tis;-a", "救命草×3"];
    for name in names {
        t.ok(&t.gm, &format!("/award item party:Wolf count:2 item:{name}")).await;
    }
    t.ok(&t.gm, "/award item party:Mira item:none").await;
    let roster = t.run(&t.gm, "/export format:csv").await.files().remove(0).bytes;
    let moved = t.elsewhere();
    moved.ok(&moved.gm, "/campaign create name:New system:level-table").await;
    moved.import(&moved.gm, roster).await;
    moved.expect("Wolf", json!({"items": serde_json::Map::from_iter(names.map(|it| (it.to_owned(), json!(2))))})).await;
    moved.expect("Mira", json!({"items": {"none": 1}})).await;

    let ledger = t.run(&t.gm, "/export format:ledger").await.files().remove(0).bytes;
    assert!(String::from_utf8(ledger).unwrap().contains("Wolf,item: Plank x2,2,"));
}

#[tokio::test]
async fn a_character_holds_200_kinds() {
    let t = Table::level_table().await;
    let list = |kinds: usize| (0..kinds).map(|n| format!("{} {n}", "長".repeat(70))).collect::<Vec<_>>().join("; ");
    assert_says(&t.preview(&t.gm, format!("name,inventory\nOdo,{}", list(201))).await, &["more than 200 kinds"]);
    t.import(&t.gm, format!("name,inventory\nOdo,{}", list(200))).await;
    t.refused(&t.gm, "/award item party:Odo item:One more", "more than 200 kinds").await;
    let sheet = t.all_pages(&t.gm, t.run(&t.gm, "/sheet character:Odo").await, "Next").await;
    assert_eq!(sheet.matches(&"長".repeat(70)).count(), 200);
    t.comes_back().await;
}

#[tokio::test]
async fn a_players_file_brings_no_item_without_a_gm() {
    let t = Table::sword_world().await;
    let preview = t.preview(&t.ann, "name,items\nWolf,Crown").await;
    assert_says(&t.press(&t.ann, &preview.button("Update")).await, &["waits for a GM"]);
    t.expect("Wolf", json!({"items": {}})).await;

    let other = t.elsewhere();
    other.ok(&other.gm, "/campaign create name:New system:level-table").await;
    other.import(&other.cy, "name,items\nOdo,Crown").await;
    other.expect("Odo", json!({"items": {}})).await;
}

#[tokio::test]
async fn an_export_whose_items_the_history_lacks_is_refused() {
    let t = Table::level_table().await;
    let mut export = t.export().await;
    export["campaigns"][0]["characters"][0]["items"] = json!({"Crown": 1});
    let other = t.elsewhere();
    let reply = other.preview(&other.gm, export.to_string()).await;
    assert!(reply.buttons().is_empty() && reply.text().contains("Crown"), "{reply}");
}

#[tokio::test]
async fn the_names_of_items_go_with_their_character() {
    let t = Table::level_table().await;
    t.play(
        "Gm: /award item party:Wolf item:Zzyzx Locket count:3
         Ann: /item use item:Zzyzx Locket
         Ann: /item sell item:Zzyzx Locket price:5
         Gm: [Approve]
         Ann: /item sell item:Zzyzx Locket price:5
         Gm: /session-end party:Wolf loot:Zzyzx Ring x2
         Ann: [Take Zzyzx]
         Gm: /character delete character:Wolf
         Gm: [Delete]",
    )
    .await;
    until_gone_from_disk(&t, &["Zzyzx", "zzyzx"]).await;
    t.comes_back().await;
}
