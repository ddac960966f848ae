//! Rosters as people lay them out: merged, turned, in sections and beside other tables.

use serde_json::json;

use crate::process::{assert_fails, log};
use crate::readers::{check, read};
use crate::rosters::{assert_notes, assert_reads};
use crate::table::{Table, assert_says};
use crate::workbooks::{ods, ods_of, ods_rows, xlsx, xlsx_of, xlsx_rows, zip};

const ANN: &str = "310000000000000123";

/// A workbook in which these ranges, such as `A2:A3`, are merged.
fn merged(csv: &str, ranges: &[&str]) -> Vec<u8> {
    let merges: String = ranges.iter().map(|range| format!(r#"<mergeCell ref="{range}"/>"#)).collect();
    xlsx_of(&[&format!("{}</sheetData><mergeCells>{merges}</mergeCells><sheetData>", xlsx_rows(csv))], &[])
}

#[test]
fn a_merged_cell_holds_for_all_that_it_covers() {
    let csv = format!("Discord ID,Character,XP,Gold\n{ANN},Wolf,900,5\n,Sera,,6\n,Mira,300,\n");
    let wanted = json!([{"player": ANN}, {"player": ANN, "xp_total": 900, "gold": 6}, {"player": null, "gold": 0}]);
    assert_reads(merged(&csv, &["A2:A3", "C2:C3"]), wanted.clone());
    let down = r#"table:number-rows-spanned="2" table:number-columns-spanned="1""#;
    let rows = ods_rows(&csv).replace(r#"office:value="900""#, &format!(r#"office:value="900" {down}"#));
    assert_reads(ods_of(&rows.replace(&format!("><text:p>{ANN}"), &format!(" {down}><text:p>{ANN}"))), wanted);

    let tall = "Character,XP,Items\nWolf,900,Sword\n,,Rope\nRETIRED,,\nOdo,5,\nUpdated in March,,\n";
    let wanted = json!([{"xp_total": 900, "items": {"Rope": 1, "Sword": 1}}, {"name": "Odo", "status": "retired"}]);
    assert_reads(merged(tall, &["A2:A3", "A4:C4", "A6:XFD6"]), wanted);
}

#[test]
fn a_huge_merge_costs_no_more_than_the_rows_that_it_fills() {
    let rows: String = (0..2_000).map(|n| format!("C{n},\n")).collect();
    let csv = format!("Name,XP\n{}", rows.replacen(',', ",7", 1));
    let characters = read(merged(&csv, &["B2:XFD1048576"]));
    assert_eq!((characters.len(), &characters[1_999]["xp_total"]), (2_000, &json!(7)));
    let long = format!("Name,XP\n{}", rows.replacen(',', &format!(",{}", "7".repeat(30_000)), 1));
    assert_fails(&check(merged(&long, &["B2:XFD1048576"])), "That workbook is too large");
}

#[test]
fn two_rows_of_headings_are_read_together() {
    let wanted = json!([{"name": "Wolf", "xp_total": 900, "gold": 85.5}]);
    let below = "Character,XP,,Coins,\n,Spent,Total,GP,SP\nWolf,40,900,85,5\n";
    assert_reads(below, wanted.clone());
    assert_reads(merged(below, &["A1:A2", "B1:C1", "D1:E1"]), wanted.clone());
    assert_reads(",XP,,Money\nCharacter,Spent,Total,Gold\nWolf,40,900,85.5\n", wanted.clone());
    assert_reads("Character,Total,Gold\nName,XP,Pieces\nWolf,900,85.5\n", wanted.clone());
    assert_reads("Character,XP,GP,SP\n,(total),-,(each)\nWolf,900,85,5\n", wanted.clone());
    assert_reads(",,Session 1,Total\nCharacter,XP,Gold,Gold\nWolf,900,10,85.5\n", wanted.clone());
    assert_reads("The party,,\nCharacter,XP,Gold\nWolf,900,85.5\n", wanted);
    assert_notes(below, &["not used: “XP Spent”"]);
    assert_fails(&check(",Session 1,Total\nCharacter,XP,XP\nWolf,40,900\n"), "“Session 1 XP” and “Total XP”");
}

#[test]
fn a_row_with_no_name_is_skipped_whatever_is_in_it() {
    let two = json!([{"name": "Wolf", "xp_total": 900}, {"name": "Mira", "xp_total": 2700}]);
    let formulas = "Character,XP,Level,To next\nWolf,900,3,1800\nMira,2700,4,3800\n,,5,300\n0,#N/A,1,300\n";
    assert_reads(formulas, two.clone());
    assert_notes(formulas, &["no character's name: rows 4 and 5."]);
    assert_reads("Name,XP,,Level,XP\nWolf,900,,1,0\nMira,2700,,2,300\n,,,3,900\n", two.clone());
    assert_reads("Name,XP\nWolf,900\nMira,2700\n,,,Loot,50\n", two);
    let loot = "Name,XP,,Item,Gold\nWolf,900,,Gem,50\n,,,Ring,20\n,,,Map,5\n";
    assert_reads(loot, json!([{"gold": 0}]));
    assert_notes(loot, &["not used: “Item” and “Gold”"]);
    assert_reads("Name,XP,,Gold\nWolf,900,,50\n,,,50\n", json!([{"gold": 50}]));
}

#[test]
fn a_status_comes_from_a_section_or_a_tick_box() {
    let sections = "Player,Character,Level,XP\nACTIVE,,,\nAnn,Wolf,3,900\n,— Retired PCs —,1,\nBob,Odo,2,300\n\
                    Graveyard,,,\nCy,Pip,1,0\n,Kia,,\n,Last updated 8 March,,\n";
    let wanted = json!([{"status": "active"}, {"status": "retired"}, {"name": "Pip", "status": "dead"}]);
    assert_reads(sections, wanted);
    assert_notes(sections, &["a name and nothing else: rows 8 and 9. To bring in", "follow: rows 2, 4 and 6."]);
    assert_reads("Name\nWolf\nRetired\nOdo\n", json!([{"status": "active"}, {"name": "Odo", "status": "retired"}]));
    assert_reads(
        "Name,XP,Status\nDead,,\nWolf,1,alive\n,,Retired\nOdo,1,\n",
        json!([{"status": "active"}, {"status": "dead"}]),
    );

    let boxes =
        "Name,XP,Dead?,Retired\nWolf,1,FALSE,FALSE\nOdo,1,TRUE,FALSE\nPip,1,,✓\n,,FALSE,FALSE\nNotes,,FALSE,FALSE\n";
    assert_reads(boxes, json!([{"status": "active"}, {"status": "dead"}, {"status": "retired"}]));
    assert_fails(&check("Name,Dead\nWolf,maybe\n"), "Row 2, column Dead: “maybe” is no tick");
    assert_fails(&check("Name,Status,Dead\nWolf,Active,x\n"), "says otherwise");
}

#[test]
fn coins_are_gold() {
    let gold = |headings: &str, cells: &str| read(format!("Name,XP,{headings}\nWolf,1,{cells}\n"))[0]["gold"].clone();
    assert_eq!(gold("CP,SP,EP,GP,PP", "7,40,3,85,12"), json!(210.57));
    assert_eq!(gold("GP,SP,Gold", ",15,1.5"), json!(1.5));
    assert_eq!(gold("EP,GP", "4,1"), json!(3));
    assert_eq!(gold("PP,AC,Gold", "14,16,5"), json!(5), "that PP is passive Perception");
    for (cell, wanted) in [("85 gp 5 sp", 85.5), ("\"1,200gp, 3 CP\"", 1200.03), ("1 pp and 5 ep", 12.5), ("5 ep", 2.5)]
    {
        assert_eq!(gold("Gold", cell), json!(wanted), "{cell}");
    }
    assert_fails(&check("Name,Gold\nWolf,85 gp 5\n"), "Row 2, column Gold");
    assert_fails(&check("Name,GP,CP\nWolf,1,0.5\n"), "no whole number of coppers");
    assert_fails(&check("Name,GP,PP\nWolf,1,1000000\n"), "more than 10,000,000");
    assert_fails(&check("Name,EP,GP\nWolf,900,5\n"), "--xp-column 'EP'");
}

#[tokio::test]
async fn a_coin_that_is_a_currency_of_the_campaign_stays_one() {
    let t = Table::of("level-table").await;
    t.ok(&t.gm, "/campaign currency name:SP").await;
    t.import(&t.gm, "Name,XP,GP,SP,CP\nWolf,1,85,40,7\nMira,1,3 gp 2 sp,,\n").await;
    t.expect("Wolf", json!({"gold": 85.07, "currencies": {"SP": 40}})).await;
    t.expect("Mira", json!({"gold": 3, "currencies": {"SP": 2}})).await;
}

#[test]
fn a_sheet_with_a_column_for_each_character_is_turned_round() {
    let wanted = json!([{"name": "Wolf", "xp_total": 900, "gold": 85}, {"name": "Link", "xp_total": 2700}]);
    for top in ["Character", "Our party,,\n,,\nName", "Stat", ""] {
        let csv = format!("{top},Wolf,Link\nPlayer,Ann,Bob\nXP,900,2700\nGold,85,\n");
        for file in [csv.clone().into(), xlsx(&csv), ods(&csv)] {
            assert_reads(file, wanted.clone());
        }
    }
    assert_reads("Name,XP\nLink,1\nGold,2\nLevel,3\n", json!([{"name": "Link"}, {"name": "Gold"}, {"name": "Level"}]));
    assert_fails(&check("Name,Wolf,Mira\nSession 1,300,300\nTotal,300,900\n"), "--xp-column 'Total'");
    assert_fails(&check("Name,Wolf,Mira\nXP,900,lots\n"), "Column C, row XP: “lots”");
    assert_fails(&check("Name,Wolf,Mira\nXP,900,2,700\n"), "Row 2: it has more cells");
    assert_fails(&check(format!("Name,Wolf\nXP,9\n{}", "Note,x\n".repeat(199))), "at most 200 rows");
    assert_notes("Name,Wolf,\nXP,9,9\nNote,x,\n", &["Rows that are not used: “Note”", "name: column C."]);
}

#[tokio::test]
async fn pathfinders_xp_counts_from_the_level_beside_it() {
    let t = Table::of("level-table").await;
    t.all_ok("Gm: /campaign set setting:levels value:pathfinder2e\nAnn: /character create name:Wolf level:5 xp:400")
        .await;
    t.import(&t.gm, "Name,Level,XP\nMira,5,400\nOdo,5,4400\nPip,1,999\nSera,3,0\n").await;
    for (name, total) in [("Wolf", 4400), ("Mira", 4400), ("Odo", 4400), ("Pip", 999), ("Sera", 2000)] {
        t.expect(name, json!({"xp_total": total})).await;
    }
    let own = t.run(&t.gm, "/export format:csv").await.files().remove(0).bytes;
    t.unchanged(t.preview(&t.gm, own), "Nothing to change").await;
    assert_says(&t.preview(&t.gm, "Name,Level,XP\nWolf,5,520\n").await, &["4,400 → 4,520"]);
    t.refused(&t.bob, "/character create name:Bran level:5 xp:1000", "is level 2, not 5").await;
}

#[test]
fn a_date_in_a_heading_is_named_as_a_date() {
    let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\ mmm &quot;x&quot;"/></numFmts>
        <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
        <cellXfs><xf numFmtId="0" fontId="9"/><xf numFmtId="14"/><xf numFmtId="164"></xf></cellXfs></styleSheet>"#;
    // Day 46,082 is 1 March 2026.
    let rows = xlsx_rows("Name,46082,46089,XP\nWolf,300,600,900");
    let rows = rows.replace("<c><v>46082", r#"<c s="1"><v>46082"#).replace("<c><v>46089", r#"<c s="2"><v>46089"#);
    let workbook = xlsx_of(&[&rows], &[("xl/styles.xml", styles)]);
    assert_reads(&workbook, json!([{"xp_total": 900}]));
    assert_notes(&workbook, &["not used: “2026-03-01” and “2026-03-08”"]);
}

#[test]
fn a_log_is_told_that_it_is_one() {
    let logs = [
        "Date,Character,XP,Reason\n2026-03-01,Wolf,300,The Mill\n2026-03-01,Mira,300,The Mill\n",
        "Date,Name,GM,Players,XP\n2026-03-01,The Mill,Gm,\"Wolf, Mira\",300\n",
        "Session,Character,Level,XP\n1,Wolf,1,300\n1,Mira,1,300\n2,Wolf,2,600\n",
        "Character,XP\nWolf,300\nMira,300\nWolf,600\nMira,600\n",
        "Session,Name,XP\n1,The Mill,300\n2,The Crypt,600\n",
        "Name,Date,GM,Players,Level,XP\nThe Mill,2026-03-01,Gm,Wolf,1,300\n",
        "Name,XP,Reason\nWolf,300,Orcs\nMira,300,Orcs\nWolf,20,A song\n",
        "Session,Wolf,Mira\n1,300,300\n2,600,600\n",
        "日付,PC名,経験点\n3/1,ウォルフ,300\n3/8,ウォルフ,600\n",
    ];
    for csv in logs {
        assert_fails(&check(csv), "A roster needs a row for each character");
        assert!(log(&check(xlsx(csv))).contains("The sheet “Tab 0” was read. That table"), "{csv}");
    }
    for roster in ["Timestamp,Name,XP\n2026-03-01,Wolf,900\n", "Name,Level,XP,Date,GM\nWolf,3,900,2026-03-01,Gm\n"] {
        assert_reads(roster, json!([{"name": "Wolf", "xp_total": 900}]));
    }
}

#[test]
fn a_refusal_names_its_cause_and_its_sheet() {
    assert_fails(&check(xlsx("Name,XP\nWolf,lots\n")), "The sheet “Tab 0” was read. Row 2");
    let no_roster = xlsx_of(&[&xlsx_rows("Read me"), &xlsx_rows("Level,XP\n1,0\n2,300")], &[]);
    assert_fails(&check(no_roster), "The sheets “Tab 0” and “Tab 1” were read.");
    let manifest =
        "<manifest:manifest><manifest:file-entry><manifest:encryption-data/></manifest:file-entry></manifest:manifest>";
    for part in ["content.xml", "encrypted-package"] {
        assert_fails(&check(zip([(part, "<\u{1}"), ("META-INF/manifest.xml", manifest)])), "has a password");
    }
    assert_fails(&check(r#"{"name": "Wolf", "type": "character", "system": {"xp": 900}}"#), "/character create");
}
