//! `/import` and `/export`. `readers` has the file formats in detail.

use serde_json::json;

use crate::readers::{ROSTER, SHEET};
use crate::table::{SCORES, Table, assert_says};

#[tokio::test]
async fn a_preview_changes_nothing_and_its_button_works_once_after_a_restart() {
    let (t, process) = Table::with_process().await;
    let preview = t.unchanged(t.preview(&t.cy, SHEET), "Ready to import").await;
    assert_says(&preview, &["HP 36 where the rules give 34", "“約2万”, so the sheet's own total is used: 21,300 G"]);
    process.kill().await;
    let _process = t.start().await;
    t.press(&t.cy, &preview.button("Import")).await;
    t.expect("灰のセラ & Co", json!({"player": t.cy.id().to_string(), "max_hp": 36})).await;
    t.press_refused(&t.cy, &preview.button("Import"), "has been imported").await;
    t.unchanged(t.preview(&t.cy, SHEET), "Nothing to change").await;
    t.unchanged(t.preview(&t.bob, SHEET), "already has a character").await;
}

#[tokio::test]
async fn a_roster_comes_in_whole_or_not_at_all() {
    let t = Table::of("sword-world").await;
    t.unchanged(t.preview(&t.ann, ROSTER), "one character, of their own").await;
    t.unchanged(t.preview(&t.ann, "name,xp\nOdo,lots\nPip,heaps\n"), "one character, of their own").await;
    let preview = t.preview(&t.gm, ROSTER).await;
    t.fighter(&t.ann, "Sera").await;
    t.press_refused(&t.gm, &preview.button("Import"), "Something has changed").await;
    t.ok(&t.ann, "/character rename character:Sera name:Wolf").await;
    t.press(&t.gm, &preview.button("Import")).await;
    t.expect("Odo", json!({"player": null, "status": "dead"})).await;
    t.ok(&t.gm, "/undo").await;
    assert_eq!(t.characters().await.len(), 1);
}

#[tokio::test]
async fn a_csv_export_runs_no_formula_and_comes_back_the_same() {
    let t = Table::of("sword-world").await;
    for name in ["=1+1", "+Plus", "'=Quoted", "a;@SUM(A1)", "007", "Bran, \"the\" Bold", "'Tis", "ウォルフ"] {
        t.ok(&t.ann, &format!("/character create name:{name} race:-Odd {SCORES} classes:Sage 1 feats:=Evil xp:5"))
            .await;
    }
    let csv = t.run(&t.gm, "/export format:csv").await.files().remove(0).bytes;
    let text = String::from_utf8(csv.clone()).unwrap();
    assert!(text.starts_with('\u{feff}') && text.contains(&format!("<@{}>", t.ann.id())));
    assert_eq!(
        text.split([',', ';', '\n']).find(|cell| cell.trim_matches('"').starts_with(['=', '+', '-', '@'])),
        None
    );

    let moved = t.elsewhere();
    moved.ok(&moved.gm, "/campaign create name:Raxia system:sword-world").await;
    moved.import(&moved.gm, csv).await;
    assert_eq!(moved.characters().await, t.characters().await);
}

#[tokio::test]
async fn an_imported_campaign_plays_on_without_the_old_servers_gms() {
    let t = Table::sword_world().await;
    t.all_ok(
        "Gm: /campaign gm user:@Cy
         Gm: /session-end goal:true party:all shards:1
         dice: 1 2
         Ann: /grow
         Gm: /session-start party:Mira
         Bob: /tally fumble",
    )
    .await;
    let (moved, file) = (t.elsewhere(), t.export_file().await);
    moved.unchanged(moved.preview(&moved.cy, file.clone()), "Manage Server").await;
    moved.import(&moved.gm, file.clone()).await;
    moved.unchanged(moved.preview(&moved.gm, file), "already has a campaign").await;
    moved.refused(&moved.cy, "/session-cancel", "Only a GM").await;
    moved.all_ok("Ann: /grow ability:agility\nGm: /session-end goal:false").await;
    moved.play("Gm: /undo entry:5\nGm: [Undo all]").await;
    moved.expect("Mira", json!({"xp_unspent": 550, "shards": 0, "growth_rolls_owed": 1})).await;
}

#[tokio::test]
async fn a_players_export_holds_their_own_characters_and_comes_back_as_those() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/session-end goal:true party:all").await;
    let file = t.run(&t.ann, "/export").await.files().remove(0).bytes;
    assert!(!String::from_utf8_lossy(&file).contains("Mira"));
    let moved = t.elsewhere();
    moved.ok(&moved.gm, "/campaign create name:Sequel system:sword-world").await;
    moved.import(&moved.ann, file).await;
    moved.expect("Wolf", json!({"xp_unspent": 1000, "xp_total": 3000, "growth_rolls_owed": 1})).await;
}

#[tokio::test]
async fn sessions_that_ran_side_by_side_get_a_channel_each_again() {
    let t = Table::sword_world().await;
    for name in ["Wolf", "Mira"] {
        t.within(&t.channel.thread(name)).ok(&t.gm, &format!("/session-start party:{name} title:{name}")).await;
    }
    let moved = t.elsewhere();
    moved.import(&moved.gm, t.export_file().await).await;
    moved.ok(&moved.ann, "/tally fumble").await;
    moved.refused(&moved.gm, "/tally monster level:1", "/session-move").await;
    moved.all_ok("Gm: /session-move session:Wolf\nGm: /tally monster level:1\nGm: /session-end goal:false").await;
    moved.expect("Wolf", json!({"xp_unspent": 560})).await;
}

#[tokio::test]
async fn a_sheet_that_understates_its_xp_still_waits_where_levels_give_roles() {
    let t = Table::of("sword-world").await;
    t.guild.role("Hero");
    t.ok(&t.guild.owner(), "/campaign level-role level:5 role:@Hero").await;
    let post = t.import(&t.ann, SHEET.replace("11650", "3000")).await;
    assert_says(&post, &["waits for approval", "Starts with 11,150 XP"]);
}
