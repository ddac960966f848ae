//! Rosters as groups keep them, through `guildscribe check`.

use serde_json::{Value, json};

use crate::process::{assert_fails, log};
use crate::readers::{ROSTER, check, read};
use crate::table::assert_has;
use crate::workbooks::{ods, ods_of, ods_rows, xlsx, xlsx_of, xlsx_rows};

const SCORES: &str = "dex,agi,str,vit,int,spi";

#[track_caller]
pub fn assert_reads(file: impl AsRef<[u8]>, wanted: Value) {
    let (read, wanted) = (read(file), wanted.as_array().unwrap());
    assert_eq!(read.len(), wanted.len(), "{read:?}");
    read.iter().zip(wanted).for_each(|(character, wanted)| assert_has(character, wanted));
}

#[track_caller]
pub fn assert_notes(file: impl AsRef<[u8]>, wanted: &[&str]) {
    let said = log(&check(file));
    assert!(wanted.iter().all(|text| said.contains(text)), "{said}");
}

#[test]
fn headings_are_read_as_people_write_them() {
    for header in ["PC Name,Total XP", "Character Name,Current XP", "Name,Experience Points", "PC名,経験点", "PC,EXP."]
    {
        assert_reads(format!("{header}\nWolf,900\n"), json!([{"name": "Wolf", "xp_total": 900}]));
    }
    for header in
        ["Character's Name,Exp Pts", "Name (Character),Experience (XP)", "Char,XP so far", "名前,現在の経験値"]
    {
        assert_reads(format!("{header}\nWolf,900\n"), json!([{"name": "Wolf", "xp_total": 900}]));
    }
    assert_reads(
        "Name,XP to next level,XP,XP spent,GP\nWolf,1800,900,7,12.5\n",
        json!([{"xp_total": 900, "gold": 12.5}]),
    );
}

#[test]
fn beside_a_character_a_name_is_the_person_and_only_an_id_counts() {
    for person in ["Name", "Player"] {
        let roster = format!("{person},Character,Discord ID,XP\nAnn,Wolf,310000000000000123,5\nBob,Mira,,7\n");
        let wanted = json!([{"name": "Wolf", "player": "310000000000000123"}, {"name": "Mira", "player": null}]);
        assert_reads(&roster, wanted);
        assert_notes(&roster, &["such as “Bob”, are skipped"]);
    }
}

#[test]
fn xpholders_lowest_slot_is_a_players_oldest_character() {
    let export = "character_id,character_index,name,sheet_url,picture_url,player_id,xp
        310000000000000123-10,10,Tenth,null,null,310000000000000123,1
        310000000000000456-1,1,Other,null,null,310000000000000456,2
        310000000000000123-2,2,Second,null,null,310000000000000123,3";
    assert_reads(export, json!([{"name": "Second"}, {"name": "Other"}, {"name": "Tenth"}]));
}

#[test]
fn an_xpholder_export_comes_in_as_it_is() {
    let export = "character_id,character_index,name,sheet_url,picture_url,player_id,xp
        310000000000000123-1,1,Wolf,https://example.org/wolf,null,310000000000000123,312.125
        310000000000000123-2,2,Bran, the Bold,,https://example.org/w_20,h_20/b.png,310000000000000123,2733.3333333333335
        310000000000000456-1,1,wolf,http://example.org,null,310000000000000456,0
        310000000000000456-2,2,Wolf 2,null,null,310000000000000456,null
        310000000000000456-3,3,\"Lucky\" Jack,null,null,310000000000000456,7";
    let wanted = json!([
        {"name": "Wolf", "xp_total": 312, "player": "310000000000000123"},
        {"name": "Bran, the Bold", "xp_total": 2733},
        {"name": "wolf 3"},
        {"name": "Wolf 2", "xp_total": 0},
        {"name": "\"Lucky\" Jack"},
    ]);
    assert_reads(export, wanted);
    assert_notes(export, &["numbered: “wolf 3”", "no https address of at most 512 characters: row 4.", "rounded down"]);
    assert!(!log(&check(export)).contains("not used"));
}

#[test]
fn a_level_stands_for_xp_where_there_is_none() {
    let roster = "name,level,xp,strength,dexterity,intelligence\nWolf,5,,15,9,9\nMira,Lv 3,0,9,9,9\nOdo,2,950,9,9,9\n";
    assert_reads(roster, json!([{"xp_total": 6500}, {"xp_total": 900}, {"xp_total": 950, "level": 3}]));
    assert_notes(roster, &["disagrees with the rest of the row: row 4."]);
    assert_fails(&check("name,level\nWolf,21\n"), "Row 2: ");
}

#[test]
fn a_sword_world_total_has_paid_for_the_classes() {
    // Fighter 3 costs 3,500, and Scout 1 costs 500.
    let roster = |headings, cells| format!("name,{SCORES},{headings}\nWolf,9,9,9,9,9,9,{cells}\n");
    let wanted = json!([{"classes": {"Fighter": 3, "Scout": 1}, "xp_unspent": 700, "xp_total": 4700, "gold": 0}]);
    assert_reads(roster("技能,総経験点", "ファイター3／スカウト1,4700"), wanted.clone());
    assert_reads(roster("Fighter,Sage,スカウト,Total XP,Level", "3,-,1,4.7k,3"), wanted.clone());
    assert_reads(roster("Class,Level,Scout Lv,Total XP,XP", "Fighter,3,1,9999,700"), wanted);
    assert_fails(&check(roster("classes,Total XP", "Fighter 3,3000")), "cost 3,500 XP");
    assert_fails(&check(roster("Level", "3")), "follows from the classes");
    assert_reads(roster("classes", "Fighter 2"), json!([{"xp_unspent": 1000, "gold": 1200}]));
    assert_reads(roster("xp,reputation,unspent reputation", "0,90,30"), json!([{"reputation_unspent": 30}]));
}

#[test]
fn sums_are_skipped_and_statuses_have_other_names() {
    let roster = "Player,Character,Status,XP\nAnn,Wolf,Alive,3.5k\nBob,Total,Deceased,-\nCy,Odo,Inactive,1\nDee,,,\n\
                  ,Party Total,,3501\nAverage:,,,1167.33\n,合計,,3501\nPlayer,Character,Status,XP\n";
    let wanted =
        json!([{"xp_total": 3500, "status": "active"}, {"name": "Total", "status": "dead"}, {"status": "retired"}]);
    assert_reads(roster, wanted);
    assert_notes(roster, &["“Party Total”, “Average:” and “合計”", "no character's name: row 5."]);
}

#[test]
fn a_sum_may_have_a_count_in_its_label_or_no_label() {
    let two = json!([{"name": "Wolf"}, {"name": "計人"}]);
    for label in ["Totals (4 PCs)", "Total for all 2", "合計値", "合計（２人）", "2名の平均", ""] {
        assert_reads(format!("Name,XP,Gold,Level\nWolf,900,1.5,3\n計人,3.5k,2,4\n{label},4400,3.5,7\n"), two.clone());
    }
    let groups = "Name,XP\nWolf,1\nMira,2\n,3\nOdo,10\nPip,20\n,30\n,33\n";
    assert_eq!(read(groups).len(), 4);
    assert_notes(groups, &["no character's name: rows 4, 7 and 8."]);
}

#[test]
fn a_level_or_xp_among_words_is_not_overlooked() {
    for (heading, cell) in [("Class & Level", "Fighter 5"), ("Class", "Cleric 3 / Rogue 1"), ("Progress", "900/2700")] {
        assert_fails(&check(format!("Name,{heading}\nWolf,{cell}\n")), &format!("“{heading}” holds numbers"));
    }
    assert_reads("Name,Joined,Wiki\nWolf,2026-01-02,https://example.org/5\n", json!([{"xp_total": 0}]));
    assert_reads("Name,Class,XP\nWolf,Fighter 3,900\n", json!([{"xp_total": 900}]));
    let adventurer = |cell| format!("name,{SCORES},classes,Notes\nWolf,9,9,9,9,9,9,Fighter 2,{cell}\n");
    assert_reads(adventurer("owes Mira 5 G"), json!([{"xp_total": 3000}]));
    assert_fails(&check(adventurer("500/2500")), "“Notes” holds numbers");
}

#[test]
fn the_sheet_of_characters_is_read_and_not_that_of_players() {
    let players = "Name,Discord,Status\nAnn,ann,active";
    let tabs = |second: &str| xlsx_of(&[&xlsx_rows(players), &xlsx_rows(second)], &[]);
    for characters in ["Character,Player,XP\nWolf,Ann,900", "Name,Level\nWolf,3", "Character\nWolf"] {
        assert_reads(tabs(characters), json!([{"name": "Wolf"}]));
    }
    assert_notes(tabs("Name,XP\nWolf,1"), &["“Tab 1” is read."]);
    assert_fails(&check(tabs(&format!("Name,XP{}\nWolf,1", ",x".repeat(199)))), "at most 200 columns");
}

#[test]
fn what_a_formula_works_out_is_rounded_down() {
    let shares = "name,xp,gold\nWolf,666.6666666666666,66.66666666666667\n";
    for file in [shares.into(), xlsx(shares), ods(shares)] {
        assert_reads(&file, json!([{"xp_total": 666, "gold": 66.66}]));
        assert_notes(&file, &["is rounded down: row 2."]);
    }
    for save in [xlsx, ods] {
        let wanted = json!([{"xp_total": 500, "gold": 3.12}, {"xp_total": 7, "gold": 0}]);
        assert_reads(save("name,xp,gold\nWolf,500.5,3.125\nMira,7,-0.0000000000001\n"), wanted);
        assert_fails(&check(save("name,xp\nWolf,-0.5\n")), "Row 2, column xp");
    }
}

#[test]
fn a_near_miss_of_a_race_or_a_feat_is_asked_about() {
    let roster = |race, feat| format!("name,{SCORES},classes,race,feats\nWolf,9,9,9,9,9,9,Fighter 1,{race},{feat}\n");
    assert_fails(&check(roster("Dwraf", "Cover")), "“Dwraf”. Did you mean Dwarf?");
    assert_fails(&check(roster("Dwarf", "Power Strik")), "“Power Strik”. Did you mean Power Strike");
    assert_reads(roster("Hobgoblin", "Whirlwind"), json!([{"race": "Hobgoblin", "feats": ["Whirlwind"]}]));
}

#[test]
fn nothing_comes_in_at_zero_by_mistake() {
    assert_fails(&check("Name,Class,Score\nWolf,Fighter,\"2,700\"\n"), "the column “Score” holds numbers");
    assert_fails(&check("Name,XP,\nWolf,,900\n"), "the column “C” holds numbers");
    assert_fails(&check(format!("name,{SCORES},classes,Points\nWolf,9,9,9,9,9,9,Sage 1,900\n")), "“Points”");
    assert_reads("Name,Class\nWolf,Fighter\n", json!([{"xp_total": 0}]));
    assert_notes("Name,XP,Gold\nWolf,900,1\nMira,,5\n", &["The XP is left empty: row 3."]);
    let unsaved = xlsx_rows("name,xp\nWolf,1").replace("<v>1</v>", "<f>2+2</f><v/>");
    assert_fails(&check(xlsx_of(&[&unsaved], &[])), "Row 2, column xp: its formula");
}

#[test]
fn a_workbook_reads_as_its_csv_does() {
    let titled = format!("Our party\n,\n{ROSTER}");
    let padding = r#"<table:table-row table:number-rows-repeated="1048000">
                     <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let tabs = xlsx_of(&[&xlsx_rows("Name\nRead me"), &xlsx_rows(ROSTER), &xlsx_rows("level,xp\n1,0")], &[]);
    for workbook in [xlsx(&titled), ods(&titled), ods_of(&(ods_rows(ROSTER) + padding)), tabs.clone()] {
        assert_eq!(read(workbook), read(ROSTER));
    }
    assert_notes(tabs, &["Only the sheet “Tab 1”"]);
    assert_reads(
        xlsx("name,xp,gold\nWolf,899.9999999999999,0.30000000000000004"),
        json!([{"xp_total": 900, "gold": 0.3}]),
    );
    let rounded = xlsx_rows("name,player\nWolf,1").replace("<v>1</v>", "<v>310000000000000123</v>");
    assert_fails(&check(xlsx_of(&[&rounded], &[])), "a spreadsheet has rounded");
    let never = ods_rows(ROSTER).replacen("table-row>", r#"table-row table:number-rows-repeated="0">"#, 1);
    assert_fails(&check(ods_of(&never)), "may be damaged");
    assert_fails(&check([0xd0, 0xcf, 0x11, 0xe0, 0]), "Save it as .xlsx");
}

#[test]
fn a_roster_past_its_limits_is_refused() {
    let wide = |columns: usize| format!("name,xp{}\nWolf,1\n", ",x".repeat(columns - 2));
    let long = |rows: usize| format!("name,xp\n{}Wolf,1\n", "total,1\n".repeat(rows - 2));
    for save in [|csv: &str| csv.into(), xlsx, ods] {
        assert_eq!([read(save(&wide(200))).len(), read(save(&long(10_000))).len()], [1, 1]);
        assert_fails(&check(save(&wide(201))), "at most 200 columns");
        assert_fails(&check(save(&long(10_001))), "at most 10,000 rows");
    }
    assert_fails(&check(",".repeat(2_000_000) + "name\n" + &"total\n".repeat(1_000_000)), "at most 200 columns");
    assert_fails(&check(format!("name{}\nWolf\n", ",".repeat(200))), "at most 200 columns");
    assert_fails(
        &check(format!("name,race\n{}", format!("Wolf,{}\n", "x".repeat(5000)).repeat(500)).replace("race", "player")),
        "of text",
    );
}

#[test]
fn a_small_workbook_that_stands_for_a_huge_one_is_refused() {
    let header = xlsx_rows("name,xp");
    let far = format!(r#"{header}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#);
    assert_fails(&check(xlsx_of(&[&far], &[])), "at most 200 columns");
    let shared = format!("<sst><si><t>{}</t></si></sst>", "x".repeat(1 << 20));
    let sharing = header.clone() + &r#"<row><c t="s"><v>0</v></c></row>"#.repeat(1000);
    let repeated = |rows: usize, columns: usize, text: &str| {
        ods_of(&format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="string"
               table:number-columns-repeated="{columns}">{text}</table:table-cell></table:table-row>"#
        ))
    };
    let gaps = r#"<table:table-row><table:table-cell table:number-columns-repeated="16000"/><table:table-cell/></table:table-row>"#;
    let corner = r#"<table:table-row table:number-rows-repeated="9000"><table:table-cell/></table:table-row><table:table-row>
                    <table:table-cell table:number-columns-repeated="9000"/><table:table-cell office:value="1"/></table:table-row>"#;
    let bombs = [
        xlsx_of(&[&" ".repeat(25 << 20)], &[]),
        xlsx_of(&[&sharing], &[("xl/sharedStrings.xml", &shared)]),
        xlsx(&format!("name\n{}", "x".repeat(3 << 20))),
        repeated(10_000, 9_000, "x"),
        ods_of(&(ods_rows("name,xp") + &corner.replacen("9000", "2200", 1).replace("9000", "199"))),
        repeated(1_000, 100, r#"<text:s text:c="32000"/>"#),
        ods_of(&gaps.repeat(1000)),
        ods_of(&r#"</table:table><table:table table:name="Tab">"#.repeat(2000)),
        xlsx_of(&[&header], &[("xl/more.rels", &"<Relationship/>".repeat(100_001))]),
        ods_of(&(ods_rows("name,xp") + corner)),
    ];
    for bomb in bombs {
        assert_fails(&check(bomb), "That workbook is too large");
    }
}

#[test]
fn text_that_is_slow_to_compare_is_never_compared() {
    // This character unfolds to 18, and the punycode of a host costs the square of its length.
    let unfolding = format!("name,xp,{}\n", vec!["ﷺ".repeat(99); 198].join(","));
    assert_eq!(read(unfolding.repeat(30) + "Wolf,1\n").len(), 1);
    let host: String = ('一'..).take(1900).collect();
    let rows: String = (0..500).map(|n| format!("C{n},https://{host}.org\n")).collect();
    assert_eq!(read(format!("name,sheet\n{rows}")).len(), 500);
}
