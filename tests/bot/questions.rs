//! Where a roster reads two ways, the preview asks, and `guildscribe check` takes the answers as options.

use playground::Reply;
use serde_json::{Value, json};

use crate::process::{assert_fails, log};
use crate::readers::{check, check_with};
use crate::rosters::assert_reads;
use crate::table::{Table, assert_says};
use crate::workbooks::{xlsx_of, xlsx_rows};

const SESSIONS: &str = "Date,Name,GM,Players,XP\n2026-03-01,The Mill,Gm,\"Wolf, Mira\",300\n";
const TOTALS: &str = "Character,Session 1,Session 2,Total,Level\nWolf,300,750,1050,3\nMira,300,2900,3200,4\n";

fn sessions_then_totals() -> Vec<u8> {
    xlsx_of(&[&xlsx_rows(SESSIONS), &xlsx_rows("Read me"), &xlsx_rows(TOTALS)], &[])
}

/// The labels of its menu, which comes with no button.
#[track_caller]
fn choices(question: &Reply) -> Vec<String> {
    assert!(question.is_private() && question.buttons().is_empty(), "{question}");
    question.options().into_iter().map(|option| option.label).collect()
}

#[tokio::test]
async fn import_is_offered_once_every_question_is_answered_across_a_restart() {
    let (t, process) = Table::with_process().await;
    let t = t.elsewhere();
    t.ok(&t.gm, "/campaign create name:Marches system:level-table").await;
    let sheets = t.unchanged(t.preview(&t.gm, sessions_then_totals()), "More than one sheet").await;
    assert_eq!(choices(&sheets), ["Tab 0", "Tab 2"]);
    assert_says(&sheets, &["**Tab 0** · The Mill", "**Tab 2** · Wolf, Mira"]);
    assert_says(&t.gm.choose(&sheets.option("Tab 0")).await.unwrap(), &["“Tab 0” was read", "is a log"]);
    let columns = t.gm.choose(&sheets.option("Tab 2")).await.unwrap();
    assert_eq!(choices(&columns), ["Total", "Session 1", "Session 2", "None: the file has no such column"]);

    process.kill().await;
    let _process = t.start().await;
    let by_level = t.gm.choose(&columns.option("None")).await.unwrap();
    assert_says(&by_level, &["900 XP"]);
    let preview = t.gm.choose(&columns.option("Total")).await.unwrap();
    t.press(&t.gm, &preview.button("Import")).await;
    t.expect("Wolf", json!({"xp_total": 1050})).await;
    t.unchanged(async { t.gm.choose(&columns.option("Total")).await.unwrap() }, "has been imported").await;
    t.press_refused(&t.gm, &by_level.button("Import"), "Something has changed").await;
}

#[tokio::test]
async fn an_unsure_column_is_asked_about() {
    let t = Table::of("level-table").await;
    let none = "None: the file has no such column";
    let unsure: [(&str, &[&str]); 8] = [
        ("Name,Current XP,Total XP\nWolf,50,950", &["Current XP", "Total XP"]),
        ("Name,XP,Total\nWolf,50,950", &["XP", "Total"]),
        ("Name,XP,XP\nWolf,50,950", &["XP (B)", "XP (C)"]),
        ("Name,Level,HP,Banked\nWolf,3,28,950", &["HP", "Banked", none]),
        ("Name,Score\nWolf,950", &["Score", none]),
        ("Character,Hero,XP\nWolf,Ann,950", &["Character", "Hero"]),
        ("Player,Name,Character,XP\nAnn,Wolf,Fighter,950", &["Name", "Character"]),
        ("Player,Toon,XP\nAnn,Wolf,950", &["Player", "Toon"]),
    ];
    for (csv, wanted) in unsure {
        assert_eq!(choices(&t.preview(&t.gm, format!("{csv}\n")).await), wanted, "{csv}");
    }
    t.play("Gm: /import Player,Toon,Level,Score|Ann,Wolf,3,950\nGm: [Toon]\nGm: [Score]\nGm: [Import]").await;
    t.expect("Wolf", json!({"xp_total": 950})).await;

    let wide: String = (1..199).map(|session| format!("S{session},")).collect();
    let question = t.preview(&t.gm, format!("Name,{wide}Total\nMira,{}198\n", "1,".repeat(198))).await;
    assert_eq!((choices(&question).len(), &*choices(&question)[0]), (100, "Total"));
}

#[test]
fn what_has_one_reading_is_not_asked_about() {
    let sure = [
        "Name,XP,Total XP\nWolf,900,900\n",
        "Name,XP,Total XP\nWolf,,900\n",
        "Name,Session 1,XP,XP to next level\nWolf,300,900,1800\n",
        "Name,Level,Hit Points,AC,Joined\nWolf,3,28,16,2026-03-01\n",
        ",Player,XP\nWolf,Ann,900\n",
    ];
    for csv in sure {
        assert_reads(csv, json!([{"name": "Wolf", "xp_total": 900}]));
    }
}

#[tokio::test]
async fn in_sword_world_a_total_has_paid_for_the_classes() {
    let t = Table::of("sword-world").await;
    let roster = "name,dex,agi,str,vit,int,spi,classes,Total,Banked|Wolf,9,9,9,9,9,9,Fighter 2,2500,700";
    t.play(&format!("Gm: /import {roster}\nGm: [Total]\nGm: [Import]")).await;
    t.expect("Wolf", json!({"xp_unspent": 500})).await;
    t.play(&format!("Gm: /import {roster}\nGm: [Banked]\nGm: [Update]")).await;
    t.expect("Wolf", json!({"xp_unspent": 700})).await;
}

#[tokio::test]
async fn a_file_that_is_kept_unread_goes_with_any_erasure() {
    let t = Table::level_table().await;
    for erasure in ["Ann: /character delete character:Wolf\nAnn: [Delete]", "Bob: /forget-me\nBob: [Erase]"] {
        let question = t.preview(&t.gm, sessions_then_totals()).await;
        t.play(erasure).await;
        assert_says(&t.gm.choose(&question.option("Tab 2")).await.unwrap(), &["no longer kept"]);
    }
}

#[test]
fn check_names_the_choices_and_takes_them_as_options() {
    let file = sessions_then_totals();
    assert_eq!(check(&file).status.code(), Some(1));
    assert_fails(&check(&file), "--sheet 'Tab 0' or --sheet 'Tab 2'");
    assert_fails(&check_with(&file, &["--sheet", "tab 2"]), "--xp-column 'Total'");
    assert_fails(&check_with(&file, &["--sheet", "Tab 9"]), "Nothing there is called “Tab 9”");
    for (column, xp) in [("Total", 1050), ("none", 900)] {
        let output = check_with(&file, &["--sheet", "Tab 2", "--name-column", "Character", "--xp-column", column]);
        let read: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", log(&output)));
        assert_eq!(read["characters"][0]["xp_total"], xp);
    }
}
