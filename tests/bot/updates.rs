//! `/import` of a file that names characters who exist.

use serde_json::json;

use crate::readers::{SHEET, sheet_with};
use crate::table::{Table, assert_says};

const SERA: &str = "灰のセラ & Co";

/// By the D&D table, Ann's Wolf is level 3 and Bob's Mira level 1.
async fn party() -> Table {
    let t = Table::of("level-table").await;
    t.all_ok("Ann: /character create name:Wolf xp:1000 gold:5\nBob: /character create name:Mira xp:100").await;
    t
}

#[tokio::test]
async fn an_update_changes_only_what_the_file_gives_and_is_undone_as_one() {
    let t = party().await;
    let (before, entry) = (t.characters().await, t.last_entry().await);
    let preview =
        t.unchanged(t.preview(&t.gm, "name,xp,gold\nwolf,2700,\nOdo,50,1.5\n"), "update 1 character and add 1").await;
    assert_says(&preview, &["Level 3 → 4", "1,000 → 2,700", "**Odo** (new)"]);
    assert_says(&t.press(&t.gm, &preview.button("Update")).await, &["1,000 → 2,700", "**Odo** · Joins the campaign"]);
    t.expect("Wolf", json!({"xp_total": 2700, "gold": 5, "player": t.ann.id().to_string()})).await;
    t.expect("Mira", json!({"xp_total": 100})).await;
    t.expect("Odo", json!({"xp_total": 50, "gold": 1.5, "player": null})).await;
    assert_eq!(t.last_entry().await, entry + 1);
    t.press_refused(&t.gm, &preview.button("Update"), "has been imported").await;

    let moved = t.elsewhere();
    moved.import(&moved.gm, t.export_file().await).await;
    moved.ok(&moved.gm, &format!("/undo entry:{}", entry + 1)).await;
    assert_eq!(moved.characters().await, before);
}

#[tokio::test]
async fn an_update_loses_no_xp_by_accident() {
    let t = party().await;
    t.all_ok("Gm: /award xp party:Mira amount:1").await;
    t.play("Gm: /import name,level|Wolf,3|Mira,2\nGm: [Update]").await;
    t.expect("Wolf", json!({"xp_total": 1000})).await;
    t.expect("Mira", json!({"xp_total": 300})).await;

    let preview = t.preview(&t.gm, "name,xp\nWolf,1100\n").await;
    t.ok(&t.gm, "/award xp party:Wolf amount:500").await;
    let again = t.press_refused(&t.gm, &preview.button("Update"), "Something has changed").await;
    assert_says(&again, &["1,500 → 1,100", "lower or remove something of Wolf"]);
    t.press_refused(&t.gm, &preview.button("Update"), "Something has changed").await;
    t.press(&t.gm, &again.button("Update")).await;
    t.expect("Wolf", json!({"xp_total": 1100})).await;
}

#[tokio::test]
async fn nobody_who_exists_is_treated_as_new() {
    let t = Table::sword_world().await;
    t.play("Gm: /import name,classes,str|Wolf,Fighter 2,18\nGm: [Update]").await;
    t.expect("Wolf", json!({"xp_unspent": 0, "xp_total": 2000, "gold": 0, "feats": ["Cover"], "race": "Human"})).await;
    // Fighter 2 cost 2,000, and Scout 1 costs 500.
    t.play("Gm: /import name,Scout,Total XP|Wolf,1,2700\nGm: [Update]").await;
    t.expect("Wolf", json!({"classes": {"Fighter": 2, "Scout": 1}, "xp_unspent": 200, "xp_total": 2700})).await;
}

#[tokio::test]
async fn a_csv_export_has_each_currency_and_goes_back_in() {
    let t = party().await;
    t.all_ok(
        "Gm: /campaign currency name:Downtime
         Gm: /award currency party:Wolf amount:2.5 currency:Downtime
         Gm: /session-end party:Wolf xp:1",
    )
    .await;
    let csv = String::from_utf8(t.run(&t.gm, "/export format:csv").await.files().remove(0).bytes).unwrap();
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0][3..8], ["xp", "gold", "Downtime", "level", "last played"]);
    assert_eq!([&rows[1][3..7], &rows[2][3..7]], [["1001", "5", "2.5", "3"], ["100", "0", "0", "1"]]);
    assert!(rows[1][7].parse::<jiff::civil::Date>().is_ok() && rows[2][7].is_empty(), "{csv}");

    assert!(t.unchanged(t.preview(&t.gm, csv.clone()), "Nothing to change").await.buttons().is_empty());
    t.press(&t.gm, &t.preview(&t.gm, csv.replace(",2.5,", ",7.25,")).await.button("Update")).await;
    t.expect("Wolf", json!({"currencies": {"Downtime": 7.25}})).await;
}

#[tokio::test]
async fn a_players_newer_sheet_waits_for_a_gm_across_a_restart() {
    let (t, process) = Table::with_process().await;
    t.import(&t.cy, SHEET).await;
    let preview = t.preview(&t.cy, sheet_with(json!({"expTotal": "12650", "expRest": "650", "lvSag": "3"}))).await;
    let post = t.press(&t.cy, &preview.button("Update")).await;
    assert_says(&post, &["waits for a GM", "Sage 2 → 3", "11,650 → 12,650"]);
    t.expect(SERA, json!({"xp_total": 11650})).await;
    process.kill().await;
    let _process = t.start().await;

    assert_says(&t.run(&t.gm, "/pending").await, &["A newer sheet waits"]);
    t.press_refused(&t.cy, &post.button("Approve"), "Only a GM").await;
    assert_says(&t.press(&t.gm, &post.button("Approve")).await, &[&format!("<@{}>", t.cy.id())]);
    t.expect(SERA, json!({"xp_total": 12650, "classes": {"Conjurer": 6, "Sage": 3}, "player": t.cy.id().to_string()}))
        .await;
    t.press_refused(&t.gm, &post.button("Approve"), "").await;
    assert!(!t.run(&t.gm, "/pending").await.text().contains("A newer sheet waits"));
}

#[tokio::test]
async fn a_player_has_no_say_in_who_plays_or_whether() {
    let t = party().await;
    t.unchanged(t.preview(&t.bob, "name,xp\nWolf,0\n"), "already has a character").await;
    let row = format!("name,player,status,xp|Wolf,{},dead,1200", t.bob.id());
    t.play(&format!("Ann: /import {row}\nAnn: [Update]\nGm: [Approve]")).await;
    t.expect("Wolf", json!({"xp_total": 1200, "status": "active", "player": t.ann.id().to_string()})).await;
}

#[tokio::test]
async fn a_gm_approves_only_the_differences_that_they_saw() {
    let t = party().await;
    let ask = async |xp| t.play(&format!("Ann: /import name,xp|Wolf,{xp}\nAnn: [Update]")).await.remove(1).1;
    let (first, second) = (ask(9000).await, ask(1200).await);
    t.press_refused(&t.gm, &first.button("Approve"), "").await;
    t.ok(&t.gm, "/award xp party:Wolf amount:500").await;
    t.press_refused(&t.gm, &second.button("Approve"), "1,500 → 1,200").await;
    t.refused(&t.gm, "/character approve character:Wolf", "has changed since").await;
    assert_eq!(t.suggest(&t.gm, "/character decline character:").await, ["Wolf"]);
    assert_says(&t.ok(&t.gm, "/character decline character:Wolf").await, &["is declined"]);
    t.press_refused(&t.gm, &second.button("Approve"), "").await;
    t.expect("Wolf", json!({"xp_total": 1500})).await;
}

#[tokio::test]
async fn whoever_decides_is_warned_of_lost_xp() {
    let t = party().await;
    let post = t.play("Ann: /import name,xp|Wolf,400\nAnn: [Update]").await.remove(1).1;
    let warned = ["⚠️ The file would lower or remove something of Wolf", "⚠️ XP 1,000 → 400"];
    assert_says(&post, &warned);
    for member in [&t.gm, &t.ann] {
        let review = t.run(member, "/pending").await.button("Review update");
        assert_says(&t.press_refused(member, &review, "waits for a GM").await, &warned);
    }

    t.press(&t.gm, &post.button("Approve")).await;
    t.ok(&t.gm, "/undo").await;
    t.expect("Wolf", json!({"xp_total": 1000})).await;
    assert!(!t.run(&t.gm, "/pending").await.text().contains("A newer sheet waits"));
}

#[tokio::test]
async fn one_character_who_is_as_in_the_file_is_said_to_be() {
    let t = party().await;
    let preview =
        t.unchanged(t.preview(&t.gm, "name,xp\nWolf,1000\n"), "One character is already as in the file").await;
    assert!(!preview.text().contains("**Wolf**"), "{preview}");
}

#[tokio::test]
async fn xpholders_namesakes_stay_with_their_players() {
    let t = party().await;
    let [ann, bob, cy] = [&t.ann, &t.bob, &t.cy].map(|member| member.id().to_string());
    let export = |rows: &[(&str, &String, u32)]| {
        let rows = rows.iter().map(|(name, player, xp)| format!("{player}-1,1,{name},null,null,{player},{xp}\n"));
        format!("character_id,character_index,name,sheet_url,picture_url,player_id,xp\n{}", String::from_iter(rows))
    };
    t.import(&t.gm, export(&[("Zed", &ann, 312), ("Zed", &bob, 5)])).await;

    let newer = export(&[("Zed", &cy, 1), ("Zed", &bob, 50), ("Zed", &ann, 400), ("Wolf", &cy, 4)]);
    let preview = t.preview(&t.gm, newer.clone()).await;
    assert_says(&preview, &["update 2 characters and add 2", "numbered: “Zed 3” and “Wolf 2”"]);
    t.press(&t.gm, &preview.button("Update")).await;
    let wanted = [("Zed", &ann, 400), ("Zed 2", &bob, 50), ("Zed 3", &cy, 1), ("Wolf", &ann, 1000), ("Wolf 2", &cy, 4)];
    for (name, player, xp) in wanted {
        t.expect(name, json!({"player": player, "xp_total": xp})).await;
    }
    t.unchanged(t.preview(&t.gm, newer), "Nothing to change").await;
    t.unchanged(t.preview(&t.gm, export(&[("Zed", &bob, 50)])), "Nothing to change").await;
}

#[tokio::test]
async fn an_odd_race_that_is_on_record_is_no_slip() {
    let t = Table::sword_world().await;
    t.unchanged(t.preview(&t.gm, "name,race\nWolf,Dwraf\n"), "Did you mean Dwarf?").await;
    t.import(&t.gm, sheet_with(json!({"race": "Dwarg"}))).await;
    t.unchanged(t.preview(&t.gm, format!("name,race\n{SERA},Dwarg\n")), "Nothing to change").await;
}

#[tokio::test]
async fn a_waiting_update_goes_with_its_character() {
    let t = party().await;
    let asked = "Ann: /import name,sheet|Wolf,https://example.org/den\nAnn: [Update]";
    let post = t.play(asked).await.remove(1).1;
    t.play("Ann: /character delete character:Wolf\nAnn: [Delete]").await;
    t.press_refused(&t.gm, &post.button("Approve"), "").await;
    assert!(!t.run(&t.gm, "/pending").await.text().contains("A newer sheet waits"));
}

#[tokio::test]
async fn a_sheet_of_the_other_edition_says_so() {
    let t = Table::of("sword-world").await;
    let newer = sheet_with(json!({"gameVersion": "2.5"}));
    assert_says(&t.preview(&t.ann, newer.clone()).await, &["This is a 2.5 sheet, and the campaign plays 2.0"]);
    t.ok(&t.gm, "/campaign set setting:edition value:2.5").await;
    assert!(!t.preview(&t.ann, newer).await.text().contains("the campaign plays"));
    assert_says(&t.preview(&t.ann, SHEET).await, &["This is a 2.0 sheet"]);
}

#[tokio::test]
async fn every_bad_cell_is_on_some_page() {
    let t = party().await;
    let rows: String = (0..90).map(|n| format!("C{n},lots{n}.,heaps{n}.\n")).collect();
    let first = t.unchanged(t.preview(&t.gm, format!("name,xp,gold\n{rows}")), "cannot come in").await;
    assert!(first.buttons().iter().all(|button| button.label != "Import"));
    let pages = t.all_pages(&t.gm, first, "Next").await;
    assert!((0..90).all(|n| pages.contains(&format!("lots{n}.")) && pages.contains(&format!("heaps{n}."))), "{pages}");
}

/// Cy's Sera, as the sheet has her.
async fn with_sera() -> Table {
    let t = Table::of("sword-world").await;
    t.import(&t.cy, SHEET).await;
    t
}

#[tokio::test]
async fn growth_that_was_rolled_elsewhere_uses_up_choices_and_then_rolls() {
    let t = with_sera().await;
    // The open choices are Dexterity or Agility, and Strength or Vitality.
    t.all_ok("Gm: /award growth party:all amount:4\ndice: 1 2 3 4\nCy: /grow count:2").await;
    let before = t.characters().await;
    let preview = t.preview(&t.gm, sheet_with(json!({"sttStr": "15"}))).await;
    assert_says(&preview, &["rolled elsewhere, so it uses up 1", "The choice of Strength or Vitality is used up"]);
    t.press(&t.gm, &preview.button("Update")).await;
    t.expect(SERA, json!({"growth_rolls_owed": 2, "growth_choice": ["dexterity", "agility"]})).await;

    let newer = sheet_with(json!({"sttStr": "15", "sttInt": "27"}));
    let post = t.press(&t.cy, &t.preview(&t.cy, newer).await.button("Update")).await;
    assert_says(&post, &["rolled elsewhere, so it uses up 2"]);
    t.press(&t.gm, &post.button("Approve")).await;
    t.expect(SERA, json!({"growth_rolls_owed": 1, "growth_choice": null})).await;

    // A point that only moves is no growth, and no more is used up than is owed.
    let moved = t.preview(&t.gm, sheet_with(json!({"sttStr": "16", "sttInt": "26"}))).await;
    assert!(!moved.text().contains("elsewhere"), "{moved}");
    assert_says(&t.preview(&t.gm, format!("name,str\n{SERA},20\n")).await, &["uses up 1 "]);

    let elsewhere = t.elsewhere();
    elsewhere.import(&elsewhere.gm, t.export_file().await).await;
    for t in [&t, &elsewhere] {
        let last = t.last_entry().await;
        t.all_ok(&format!("Gm: /undo entry:{last}\nGm: /undo entry:{}", last - 1)).await;
        assert_eq!(t.characters().await, before);
    }
}

#[tokio::test]
async fn reputation_does_not_rise_while_shards_wait() {
    let t = with_sera().await;
    let newer = sheet_with(json!({"historyHonorTotal": "106", "honor": "6", "money": "500"}));
    let post = t.press(&t.cy, &t.preview(&t.cy, newer.clone()).await.button("Update")).await;
    assert_says(&post, &["88 → 106"]);
    t.ok(&t.gm, "/award shards party:all amount:2").await;
    let again =
        t.press_refused(&t.gm, &post.button("Approve"), "18 reputation more is not added. Claim them here").await;
    t.press(&t.gm, &again.button("Approve")).await;
    t.expect(SERA, json!({"reputation": 88, "reputation_unspent": 0, "gold": 500, "shards": 2})).await;
    assert_says(&t.unchanged(t.preview(&t.cy, newer.clone()), "for now").await, &["/claim-shards"]);

    t.all_ok("dice: 3 4\nCy: /claim-shards").await;
    assert_says(&t.preview(&t.gm, newer).await, &["95 → 106"]);
}

#[tokio::test]
async fn all_that_an_update_would_lower_or_remove_is_marked() {
    let t = with_sera().await;
    let richer = t.preview(&t.gm, sheet_with(json!({"expTotal": "12650", "expRest": "1650", "sttDex": "14"}))).await;
    assert!(!richer.text().contains('⚠'), "{richer}");
    let older = json!({
        "money": "100", "sttStr": "13", "sttAgi": "16", "lvSag": "1", "combatFeatsLv5": "", "honor": "8", "hpTotal": "34",
    });
    let preview = t.preview(&t.gm, sheet_with(older)).await.text();
    let marked: Vec<&str> = preview.lines().filter_map(|line| line.strip_prefix("⚠️ ")).skip(1).collect();
    let wanted = ["Sage 2 → 1", "Strength 14 → 13", "2 → 0", "謎の特技", "21,300 → 100", "50 → 80"];
    assert!(marked.len() == wanted.len() && marked.iter().zip(wanted).all(|(line, it)| line.contains(it)), "{preview}");

    let t = party().await;
    let preview = t.preview(&t.gm, "name,xp,gold,status\nWolf,1100,4,\nMira,200,,dead\n").await;
    assert_says(&preview, &["of Wolf and Mira", "· XP 1,000 → 1,100 · ⚠️ Gold 5 → 4", "⚠️ Status"]);
}

#[tokio::test]
async fn a_new_name_near_one_that_the_file_leaves_out_is_asked_about() {
    let t = party().await;
    assert_says(&t.preview(&t.gm, "name,xp\nWolff,1200\nMira,100\n").await, &["“Wolff”", "Did you mean Wolf?"]);
    assert_says(&t.preview(&t.ann, "name,xp\nWlof,1200\n").await, &["Did you mean Wolf?"]);
    for (who, csv) in [(&t.gm, "name,xp\nWolff,1\nWolf,1000\n"), (&t.ann, "name,xp\nMina,1\n")] {
        assert!(!t.preview(who, csv).await.text().contains("Did you mean"), "{csv}");
    }
}
