//! What a Sword World server with many GMs relies on: its limits, the growth count, and its players' words.

use playground::Playground;
use serde_json::{Value, json};

use crate::kept_formats::{kept, with_kept_database};
use crate::table::{Table, assert_says, items};

#[tokio::test]
async fn a_campaign_sells_the_classes_of_its_books_up_to_its_cap() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/award xp party:Wolf amount:9000").await;
    assert_eq!(t.suggest(&t.ann, "/levelup class:").await.len(), 23);
    t.refused(&t.ann, "/levelup class:Druid", "does not offer the class Druid").await;
    t.ok(&t.gm, "/campaign set setting:classes value:セージ、scout").await;
    assert_eq!(t.suggest(&t.ann, "/levelup class:").await, ["Fighter", "Scout", "Sage"]);
    t.refused(&t.gm, "/campaign set setting:classes value:Scout, Ninja", "a list of classes").await;

    t.refused(&t.gm, "/campaign set setting:level-cap value:16", "from 1 to 15").await;
    t.ok(&t.gm, "/campaign set setting:level-cap value:3").await;
    t.refused(&t.ann, "/levelup class:Fighter to:4", "level cap of 3").await;
    t.comes_back().await;
    t.all_ok("Gm: /undo\nAnn: /levelup class:Fighter to:4").await;
}

#[tokio::test]
async fn only_the_settings_that_have_an_effect_are_listed() {
    let t = Table::sword_world().await;
    assert_says(&t.run(&t.gm, "/campaign show").await, &["feat-rules", "experience-table", "classes"]);
    t.ok(&t.gm, "/campaign set setting:edition value:2.5").await;
    let shown = t.run(&t.gm, "/campaign show").await.text();
    assert!(["feat-rules", "experience-table", "level-cap"].iter().all(|it| !shown.contains(it)), "{shown}");
}

#[tokio::test]
async fn growth_is_counted_undone_corrected_and_carried_by_a_roster() {
    let t = Table::sword_world().await;
    let script = "Gm: /award growth party:Wolf amount:3\ndice: 3 3 1 3 2 4\nAnn: /grow count:3 prefer:筋";
    assert_says(&t.all_ok(script).await, &["Growth count 0 → 2"]);
    t.ok(&t.ann, "/grow ability:vitality").await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Growth count 3 (Str 2, Vit 1)"]);
    assert_says(&t.run(&t.ann, "/party").await, &["growth 3"]);
    t.ok(&t.ann, "/undo").await;
    t.expect("Wolf", json!({"growth_count": 2})).await;

    t.ok(&t.gm, "/character edit character:Wolf field:growth-count value:7 reason:From before").await;
    t.ok(&t.gm, "/character edit character:Wolf field:soulscars value:1 reason:Raised").await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Growth count 7 (Str 2)", "Soulscars 1"]);
    t.comes_back().await;

    let elsewhere = t.elsewhere();
    elsewhere.ok(&elsewhere.gm, "/campaign create name:Other system:sword-world").await;
    elsewhere.import(&elsewhere.gm, t.run(&t.gm, "/export format:csv").await.files().remove(0).bytes).await;
    elsewhere.expect("Wolf", json!({"growth_count": 7})).await;
    t.play("Gm: /import 名前,成長回数|Mira,4回\nGm: [Update]").await;
    t.expect("Mira", json!({"growth_count": 4})).await;
}

/// The kept campaigns' Wolf has the growth that the entries in effect gave him, and an undo takes it out again.
async fn assert_counted(t: &Table, format: u32) {
    let old: Value = serde_json::from_slice(&std::fs::read(kept(format, "export.json")).unwrap()).unwrap();
    let raxia = items(&old["campaigns"]).iter().find(|it| it["name"] == "Raxia").unwrap();
    let wolf = items(&raxia["characters"]).iter().find(|it| it["name"] == "Wolf").unwrap();
    let mut growths = Vec::new();
    for entry in items(&raxia["history"]) {
        let part = &entry["parts"][0];
        let is_growth =
            entry["event"]["kind"].as_str().is_some_and(|it| it.starts_with("grow") || it.starts_with("grew"));
        if is_growth && entry["undone_by"].is_null() && part["character"] == wolf["id"] {
            let risen = items(&part["changes"]).iter().filter(|it| it["of"] == "ability");
            let points: i64 = risen.map(|it| it["to"].as_i64().unwrap() - it["from"].as_i64().unwrap()).sum();
            growths.push((entry["entry"].clone(), points));
        }
    }
    let total: i64 = growths.iter().map(|(_, points)| points).sum();
    let (newest, points) = growths.pop().unwrap();
    assert!(points > 0);
    t.expect("Wolf", json!({"growth_count": total})).await;
    let there = t.within(&t.guild.channel("new Raxia"));
    there.ok(&t.gm, "/campaign use name:Raxia").await;
    assert_says(&there.run(&t.gm, "/campaign show").await, &["**classes:** all"]);
    there.confirmed(&t.gm, &format!("/undo entry:{newest}")).await;
    t.expect("Wolf", json!({"growth_count": total - points})).await;
    t.comes_back().await;
}

#[tokio::test]
async fn older_formats_get_their_growth_count_from_the_history_and_sell_every_class() {
    for format in [1, 2] {
        let t = with_kept_database(Playground::start().await.unwrap(), format);
        let _process = t.start().await;
        assert_counted(&t, format).await;

        let t = Table::empty().await;
        t.import(&t.gm, std::fs::read(kept(format, "export.json")).unwrap()).await;
        assert_counted(&t, format).await;
    }
}

#[tokio::test]
async fn a_players_older_export_is_counted_too() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award growth party:Wolf amount:2\ndice: 3 3 6 6\nAnn: /grow count:2").await;
    let mut file = t.anns_file("Old Wolf", json!({})).await;
    let campaign = &mut file["campaigns"][0];
    campaign["characters"][0]
        .as_object_mut()
        .unwrap()
        .retain(|key, _| key != "growth_count" && key != "growth_by_ability");
    let rolled = campaign["history"].as_array_mut().unwrap().last_mut().unwrap();
    rolled["parts"][0]["changes"].as_array_mut().unwrap().retain(|change| change["of"] != "growth-count");
    t.import(&t.ann, file.to_string()).await;
    assert_says(&t.run(&t.ann, "/sheet character:Old Wolf").await, &["Growth count 2 (Str 1, Spi 1)"]);
}

#[tokio::test]
async fn a_rolled_character_shows_the_cells_of_a_sheet_until_a_set_is_picked() {
    let t = Table::sword_world().await;
    t.dice([1, 2, 3, 4, 5, 6].into_iter().chain([2; 36]));
    let cells = ["Skill 3 · Body 7 · Mind 11", "A 4 · B 4 · C 4 · D 4 · E 4 · F 4"];
    assert_says(&t.ok(&t.cy, "/character roll name:Lira race:Human background:Adventurer").await, &cells);
    assert_says(&t.refused(&t.cy, "/character roll name:Pip race:Elf", "first roll still waits").await, &cells);
}

#[tokio::test]
async fn learn_stays_while_a_slot_is_open_and_takes_a_region() {
    let t = Table::sword_world().await;
    let bought = t
        .all_ok("Gm: /award xp party:Wolf amount:2000\nAnn: /levelup class:セージ技能\nAnn: /levelup class:Fighter")
        .await;
    assert!(bought.buttons().iter().any(|it| it.label == "Learn"), "{bought}");
    let learned = t.ok(&t.ann, "/learn name:ザルツ地方語").await;
    assert!(learned.buttons().iter().all(|it| it.label != "Learn"), "{learned}");
    assert_says(&t.run(&t.ann, "/sheet").await, &["Trade Common (speak and read)", "ザルツ地方語 (speak)"]);
    t.comes_back().await;
}
