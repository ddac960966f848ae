//! The file readers, through `guildscribe check`.

use std::io::Write;
use std::process::{Command, Output};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::process::{assert_fails, log};
use crate::table::{assert_has, items};

pub const ROSTER: &str = include_str!("../fixtures/roster.csv");
pub const SHEET: &str = include_str!("../fixtures/ytsheet.json");

/// With at most 150 MB of memory and 20 seconds of processor time.
pub fn check(bytes: impl AsRef<[u8]>) -> Output {
    check_with(bytes, &[])
}

pub fn check_with(bytes: impl AsRef<[u8]>, options: &[&str]) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    let script = r#"ulimit -d 150000; ulimit -t 20; exec "$0" check "$@""#;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_guildscribe")]).arg(file.path()).args(options);
    command.env("TOKIO_WORKER_THREADS", "1");
    command.output().unwrap()
}

#[track_caller]
pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Value> {
    let output = check(bytes);
    assert!(output.status.success(), "{}", log(&output));
    items(&serde_json::from_slice::<Value>(&output.stdout).unwrap()["characters"]).to_vec()
}

pub fn sheet_with(changes: Value) -> String {
    let mut sheet: Value = serde_json::from_str(SHEET).unwrap();
    sheet.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    sheet.to_string()
}

fn separated_by(delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    for record in csv::ReaderBuilder::new().has_headers(false).from_reader(ROSTER.as_bytes()).records() {
        writer.write_record(&record.unwrap()).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn a_roster_means_what_character_create_does() {
    let [sera, odo, pip] = &read(ROSTER)[..] else { panic!("not three characters") };
    // Sorcerer 4 is worth 5,000 and Sage 2 is worth 1,500. HP is 3 × 4 + 12, and MP 3 × 4 + 20.
    let wanted = json!({"player": "310000000000000123", "xp_unspent": 750, "xp_total": 7250, "gold": 12400, "max_hp": 24, "max_mp": 32});
    assert_has(sera, &wanted);
    assert_has(odo, &json!({"player": null, "status": "dead", "race": "Dwarf", "feats": ["Weapon Proficiency/Axe"]}));
    assert_has(pip, &json!({"name": "Pip, the Younger", "xp_unspent": 3000, "gold": 1200}));
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let clean = read(ROSTER);
    let utf16 = |text: String| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let variants: Vec<Vec<u8>> = vec![
        format!("\u{feff}{}", ROSTER.replace('\n', "\r\n")).into(),
        ROSTER.replace('\n', "\r").into(),
        ROSTER.trim_end().into(),
        format!("sep=;\n{}", separated_by(b';').replace("12400", "12.400,00")).into(),
        utf16(separated_by(b'\t')),
        format!("Our party, 2026,,\nName\n\n{}", ROSTER.replace('\n', "\n,,,\n\n")).into(),
        ROSTER.replace("name,player", " NAME , Player ID").replace("xp,gold", "ＸＰ,Gold ").into(),
        ROSTER.replace("12400", "\"12,400\"").replace("750", "７５０").into(),
        ROSTER.replace("12400", "12\u{a0}400 G").replace("750", "750.0").into(),
        ROSTER.replace("310000000000000123", "<@310000000000000123>").into(),
        ROSTER.replace('\n', ",,\n").into(),
        ROSTER.replace(",\"", ", \"").into(),
        format!("{ROSTER},,,,,,,,,,,,0,0,,FALSE\nTotal,620000000000000579,,,,,,,,,,,750,12485,31,\n").into(),
    ];
    for variant in variants {
        assert_eq!(read(&variant), clean, "{}", String::from_utf8_lossy(&variant));
    }
    assert!(log(&check(ROSTER)).contains("not used: “notes”"));
}

#[test]
fn a_cell_that_cannot_be_read_is_named() {
    let cases = [
        ("750", "lots", "Row 2, column xp: “lots”"),
        ("750", "-1", "Row 2, column xp"),
        ("750", "7.5", "Row 2, column xp"),
        ("12400", "12.400", "thousands or decimals"),
        ("310000000000000123", "3.1E+17", "a spreadsheet has rounded"),
        ("310000000000000123", "31000", "not a Discord id"),
        ("Grappler 2", "Grappler", "Row 3, column classes: Grappler has no level"),
        ("Odo", "\n\nSERA", "Row 5, column name: an earlier row"),
        ("dead", "gone", "Row 3, column status"),
        ("Shy", "Shy, quiet", "Row 2: it has more cells"),
        ("Shy", "\"Shy", "Row 2: a quotation mark"),
        ("notes", "Gold", "two “gold” columns"),
        ("name,", "who,", "--name-column 'who'"),
    ];
    for (good, bad, why) in cases {
        assert_fails(&check(ROSTER.replacen(good, bad, 1)), why);
    }
    assert_fails(&check("name,xp,,\nAnn,12,400,\n"), "split at its comma");
    assert_fails(&check(b"name\nRen\xe9\n"), "CSV UTF-8");
    assert_fails(&check(&ROSTER[..ROSTER.find("400").unwrap()]), "cut short");
}

#[test]
fn a_ytsheet_keeps_its_own_totals() {
    let wanted = json!({
        "name": "灰のセラ & Co", "race": "Nightmare (Human)", "classes": {"Conjurer": 6, "Sage": 2},
        "feats": ["Metamagic/Targets", "Weapon Proficiency/Staff", "謎の特技"],
        "xp_total": 11650, "xp_unspent": 650, "gold": 21300, "reputation": 88, "max_hp": 36, "max_mp": 39,
    });
    assert_has(&read(SHEET)[0], &wanted);
    let notes = log(&check(SHEET));
    assert!(notes.contains("“Pinpoint Attack” is left out") && notes.contains("“謎の特技” is kept as text"), "{notes}");

    let variants = [
        (json!({"money": "1,700"}), json!({"gold": 1700})),
        (json!({"moneyTotal": "1733.33333333333"}), json!({"gold": 1733})),
        (json!({"money": "自動"}), json!({"gold": 21300})),
        (json!({"money": "5", "moneyAuto": "1"}), json!({"gold": 21300})),
        (json!({"characterName": ""}), json!({"name": "夜の目"})),
        (json!({"race": "月の民", "expRest": 0}), json!({"race": "月の民", "xp_unspent": 0})),
    ];
    for (changes, wanted) in variants {
        assert_has(&read(sheet_with(changes))[0], &wanted);
    }
}

#[test]
fn a_ytsheet_brings_its_savings_rank_items_techniques_and_languages() {
    let sheet = sheet_with(json!({
        "gameVersion": "2.5", "rank": "ダガー", "depositTotal": "3000", "debtTotal": "400", "sttAddE": "2", "sttEquipE": "1",
        "lvEnh": "1", "craftEnhance1": "ガゼルフット", "craftEnhance2": "ビートルスキン",
        "language1": "エルフ語", "language1Read": "Sag", "language2": "魔法文明語", "language2Talk": "auto",
        "honorBarbaros": "12", "commonClass1": "コック", "lvCommon1": "3",
    }));
    let character = &read(&sheet)[0];
    let wanted = json!({
        "rank": "Dagger", "reputation": 88, "reputation_unspent": 38, "techniques": ["Gazelle Feet"],
        "technique_slots_open": 0, "hp_bonus": 2, "mp_bonus": 0,
    });
    assert_has(character, &wanted);
    assert_has(&character["currencies"], &json!({"Savings": 3000, "Debt": 400}));
    assert_has(&character["item_bonuses"], &json!({"intelligence": 3, "vitality": 0}));
    assert!(character["languages"].to_string().contains("Elven"), "{character}");
    let notes = log(&check(&sheet));
    for left_out in
        ["“Beetleskin” is left out", "Barbarous reputation is left out: 12", "General skills are left out: コック"]
    {
        assert!(notes.contains(left_out), "{notes}");
    }
    let typed = &read(sheet_with(json!({"deposit": "1,000／250", "depositTotal": "7"})))[0];
    assert_has(&typed["currencies"], &json!({"Savings": 1000, "Debt": 250}));
}

#[test]
fn all_that_a_ytsheet_leaves_out_is_named() {
    let mut fields = json!({
        "sin": "少し", "faith": "その他の信仰", "faithOther": "名もなき神", "magicPowerOwnCon": "1", "magicPowerAddCon": "2",
        "packSagKnoAdd": "1", "packSagKno": "7", "language1": "魔神語", "language1Talk": "listen", "mResistEquip": "3",
    });
    for row in 1..=25 {
        fields[format!("honorItem{row}")] = json!(format!("称号{row}番"));
    }
    let notes = log(&check(sheet_with(fields)));
    let named = [
        "Soulscars are left out: 少し",
        "faith is left out: 名もなき神",
        "focus adds to Magic Power is left out: Conjurer.",
        "Magic Power is left out: Conjurer 2.",
        "package is left out: Sage 1.",
        "understood are left out: 魔神語",
        "Willpower is left out: 3",
        "称号1番",
        "称号25番",
    ];
    assert_eq!(named.iter().find(|it| !notes.contains(**it)), None, "{notes}");
    assert_eq!(log(&check(sheet_with(json!({"sin": "0", "faith": "なし"})))), log(&check(SHEET)));
}

#[test]
fn a_class_that_is_unknown_is_named_and_never_becomes_a_bonus() {
    // With a class at level 8, the sheet has 6 more HP and 24 more MP than without.
    let sheet = sheet_with(json!({"lvXyz": "8", "hpTotal": "42", "mpTotal": "63"}));
    assert_has(&read(&sheet)[0], &json!({"level": 6, "hp_bonus": 2, "mp_bonus": 0}));
    assert!(log(&check(&sheet)).contains("lvXyz, at level 8"));
    let newer = sheet_with(json!({"lvCon": "0", "lvBib": "6"}));
    assert_has(&read(newer)[0], &json!({"classes": {"Bibliomancer": 6, "Sage": 2}, "mp_bonus": 0}));
}

#[test]
fn what_is_no_character_sheet_is_refused_with_its_cause() {
    assert_fails(&check(sheet_with(json!({"expRest": "-500"}))), "overspent its XP by 500");
    assert_fails(&check(sheet_with(json!({"type": "m"}))), "of a monster");
    assert_fails(&check(sheet_with(json!({"lvCon": "17"}))), "top level is 15");
    assert_fails(&check(r#"{"result":"error","message":"hidden"}"#), "hidden");
    assert_fails(&check("<!DOCTYPE html><html></html>"), "web page");
    assert_fails(&check(r#"{"hello": 1}"#), "neither");
    assert_fails(&check(r#"{"pc_name": "セラ", "V_GLv1": "3"}"#), "保管所 sheet, which ytsheet2 can convert");
    for damaged in [&SHEET[..40], &SHEET[2..], &SHEET.replacen(',', "", 1)] {
        assert_fails(&check(damaged), "JSON is damaged");
    }
    assert_fails(&check(""), "empty");
}

#[test]
fn a_file_past_the_limits_is_refused_within_a_cap_on_memory() {
    assert_fails(&check(vec![b'x'; (10 << 20) + 1]), "larger than 10 MiB");
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&vec![b' '; 1 << 20]).unwrap();
    assert_fails(&check(packer.finish().unwrap().repeat(1000)), "would be once unpacked");
    assert_fails(&check(format!("name\n{}", "x\n".repeat(4_000_000))), "at most 10,000 rows");
    assert_fails(
        &check(format!("name\n{}", String::from_iter((0..2_001).map(|n| format!("C{n}\n"))))),
        "at most 2,000 rows",
    );
}
