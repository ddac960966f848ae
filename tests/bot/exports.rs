//! Exports: what they hold, what an edited one may bring, and that whatever is stored comes back.

use std::io::Write;

use playground::{File, MANAGE_GUILD};
use serde_json::{Value, json};
use sqlx::Connection;

use crate::faults::{alter, connect};
use crate::process::{DAY, until, until_gone_from_disk};
use crate::readers::SHEET;
use crate::table::{SCORES, Table, assert_says, items};

impl Table {
    /// Imports this server's export into another, which must then export the same.
    pub async fn comes_back(&self) -> Self {
        let (moved, file) = (self.elsewhere(), self.export_file().await);
        let preview = moved.preview(&moved.gm, file).await;
        assert_says(&preview, &["Ready to import"]);
        moved.press(&moved.gm, &preview.button("Import")).await;
        assert_eq!(moved.export().await, self.export().await);
        moved
    }

    /// Ann's own export, with her first character renamed and given these keys.
    pub async fn anns_file(&self, name: &str, keys: Value) -> Value {
        let mut file: Value = serde_json::from_slice(&self.run(&self.ann, "/export").await.files()[0].bytes).unwrap();
        let characters = file["campaigns"][0]["characters"].as_array_mut().unwrap();
        characters.truncate(1);
        characters[0]["name"] = name.into();
        characters[0].as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        file
    }
}

/// A level-table campaign whose one character has been awarded 1 XP so many times, gzipped.
pub fn long_campaign(name: &str, awards: usize) -> Vec<u8> {
    let mut file = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let wolf = json!({"id": 1, "name": "Wolf", "status": "active", "approved": true, "xp_total": awards});
    let head = format!(r#""name":"{name}","system":"level-table","complete":true,"characters":[{wolf}]"#);
    let history = (0..awards).map(|from| {
        let change = format!(r#"{{"of":"balance","balance":"xp-total","from":{from},"to":{}}}"#, from + 1);
        format!(
            r#"{{"entry":{},"at":"2026-01-01T00:00:00Z","actor":null,"dice":[],"parts":[{{"character":1,"changes":[{change}]}}],
            "event":{{"kind":"awarded","asset":"xp","amount":1,"reason":"Errand"}}}}"#,
            from + 1
        )
    });
    write!(file, r#"{{"format":2,"campaigns":[{{{head},"history":[{}]}}]}}"#, history.collect::<Vec<_>>().join(","))
        .unwrap();
    file.finish().unwrap()
}

fn choices(count: usize) -> Value {
    let choice = json!({"roll": 1, "between": ["dexterity", "agility"]});
    json!({"growth_choice": choice["between"], "growth_choices": vec![choice; count]})
}

#[tokio::test]
async fn an_export_that_was_edited_is_checked_as_strictly_as_a_command() {
    let t = Table::sword_world().await;
    t.all_ok(
        "Gm: /award shards party:all amount:2
         Gm: /session-start party:all
         Gm: /tally monster level:2
         Ann: /request amount:5 reason:A map
         Gm: /award gold party:Mira amount:9
         Gm: /undo",
    )
    .await;
    let (export, moved) = (t.export().await, t.elsewhere());
    let edits = [
        ("/characters/0/gold", json!(-5), "gold is −5"),
        ("/characters/0/gold", json!(5), "gold is 5, but the history leaves it at 0"),
        ("/characters/0/gold", json!("lots"), "gold cannot be read"),
        ("/characters/0/currencies", json!({"Luck": 1}), "no “Luck” for currencies"),
        ("/characters/0/reputation_unspent", json!(1), "is 1, not from 0 to 0"),
        ("/characters/0/classes/Fighter", json!(16), "Fighter is 16"),
        ("/characters/0/name", json!("mira"), "“Mira” is in characters twice"),
        ("/characters/0/name", json!("x".repeat(65)), "1 to 64 characters"),
        ("/characters/0/player", json!("1"), "player is one that no command"),
        ("/characters/0/links/sheet", json!("javascript:alert(1)"), "https"),
        ("/characters/0/shards", json!(9), "shards does not agree"),
        (
            "/characters/0/waiting_failures",
            json!([{"line": 1, "count": 3, "by_player": true}]),
            "is 3, but the history",
        ),
        ("/characters/1/id", json!(1), "“1” is in id twice"),
        ("/settings/approval", json!("maybe"), "maybe"),
        ("/sessions/0/party", json!([1, 9]), "no “9” for party"),
        ("/sessions/0/tally/0/deed/sword-world/level", json!(5000), "is 5,000"),
        ("/holdings", json!([]), "shards does not agree"),
        ("/requests/0/amount", json!(0), "amount is 0"),
        ("/history/3/dice", json!([7]), "dice is 7"),
        ("/history/3/entry", json!(99), "not in order"),
        ("/history/7/undone_by", json!(null), "does not agree"),
    ];
    for (path, value, why) in edits {
        let mut edited = export.clone();
        *edited["campaigns"][0].pointer_mut(path).unwrap() = value;
        moved.unchanged(moved.preview(&moved.gm, edited.to_string()), why).await;
    }
    moved.unchanged(moved.preview(&moved.gm, r#"{"format": 4, "campaigns": 7}"#), "format 4").await;
}

#[tokio::test]
async fn a_players_file_brings_only_what_a_command_could() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/campaign set setting:approval value:on").await;
    let abilities =
        json!({"dexterity": 19_998, "agility": 1, "strength": 1, "vitality": 1, "intelligence": 1, "spirit": 1});
    let refused = [
        (json!({"abilities": abilities}), "is 19,998, not from 1 to 9,999"),
        (json!({"gold": 10_000_001}), "not from 0 to 10,000,000"),
        (json!({"xp_unspent": 2001}), "not from 0 to 2,000"),
        (choices(5_000), "more than 1,000"),
        (json!({"luck": 1}), "no key “luck”"),
    ];
    for (keys, why) in refused {
        t.unchanged(t.preview(&t.ann, t.anns_file("Cub", keys).await.to_string()), why).await;
    }
    let mut only_former = t.anns_file("Cub", json!({})).await;
    only_former["campaigns"][0]["characters"] = json!([]);
    only_former["campaigns"][0]["former_characters"] = json!([{"id": 1, "name": "Ghost"}]);
    t.unchanged(t.preview(&t.ann, only_former.to_string()), "no characters").await;

    let preview = t.preview(&t.ann, t.anns_file("Cub", choices(600)).await.to_string()).await;
    assert_says(&preview, &["600 open growth choices of Cub are left out"]);
    t.press(&t.ann, &preview.button("Import")).await;
    t.expect("Cub", json!({"growth_choices": [], "approved": false})).await;
    t.comes_back().await;
}

#[tokio::test]
async fn the_approval_post_shows_all_that_a_players_file_brings() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /campaign set setting:approval value:on\nGm: /campaign currency name:Renown").await;
    let items = json!({"dexterity": 0, "agility": 0, "strength": 0, "vitality": 0, "intelligence": 0, "spirit": 77});
    let keys = json!({
        "growth_rolls_owed": 71, "hp_bonus": 72, "mp_bonus": 73, "reputation": 74, "reputation_unspent": 74, "gold": 75,
        "currencies": {"Renown": 76, "Savings": 78}, "item_bonuses": items, "rank": "Rapier", "status": "dead",
        "feats": ["Moon Dance"], "techniques": ["Sun Song"], "technique_classes": [null],
        "chosen_languages": [{"name": "Moonish", "skill": "read"}],
    });
    let preview = t.preview(&t.ann, t.anns_file("Cub", keys).await.to_string()).await;
    assert_says(&preview, &["Left out, as only a GM gives it: 76 Renown"]);
    let post = t.press(&t.ann, &preview.button("Import")).await;
    assert_says(&post, &["71", "72", "73", "74", "75", "77", "78", "Rapier", "Moon Dance", "Sun Song", "Moonish"]);
}

#[tokio::test]
async fn a_campaign_at_the_bounds_plays_on_comes_back_and_spoils_no_sibling() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/award growth party:Wolf amount:1").await;
    let mut file = t.export().await;
    let edited = &mut file["campaigns"][0];
    edited["name"] = "Far".into();
    edited["history"][3]["entry"] = 1_000_000_000_000_i64.into();
    edited["characters"][0]["abilities"]["dexterity"] = 19_998.into();
    edited["former_characters"] = json!([{"id": 1_000_000_000, "name": null}]);
    let far = t.within(&t.guild.channel("far"));
    far.import(&t.gm, file.to_string()).await;
    far.all_ok(&format!(
        "dice: 1 1\nAnn: /grow\nCy: /character create name:Bran {SCORES}\nGm: /undo entry:1000000000002"
    ))
    .await;

    t.ok(&t.gm, "/award xp party:all amount:5").await;
    assert_eq!(t.last_entry().await, 5);
    t.comes_back().await;
}

#[tokio::test]
async fn stored_names_that_differ_only_invisibly_come_back() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, "Bran").await;
    let mut file = t.export().await;
    file["campaigns"][0]["characters"][1]["name"] = "Wo\u{2063}lf".into();
    file["campaigns"][0]["characters"][2]["name"] = "\u{3164}".into();
    let moved = t.elsewhere();
    moved.import(&moved.gm, file.to_string()).await;
    moved.comes_back().await;
    t.unchanged(t.preview(&t.ann, t.anns_file("\u{3164}", json!({})).await.to_string()), "blank").await;
}

#[tokio::test]
async fn requests_declined_characters_and_amendments_carry_on_after_an_import() {
    let t = Table::sword_world().await;
    t.all_ok(&format!(
        "Gm: /campaign set setting:approval value:on
         Gm: /session-end goal:true party:all
         Ann: /request amount:30 currency:gold reason:A map
         Bob: /tally fumble
         Cy: /character create name:Bran {SCORES}
         Gm: [Decline]"
    ))
    .await;
    let moved = t.comes_back().await;
    moved.all_ok("Gm: /undo entry:9\nGm: /approve request:6\nGm: /session-amend xp:10\nGm: /session-end goal:false party:Mira").await;
    moved.expect("Bran", json!({"approved": false, "gold": 1200})).await;
    moved.expect("Wolf", json!({"gold": 30, "xp_unspent": 1010})).await;
    moved.expect("Mira", json!({"xp_unspent": 1000 + 10 + 500 + 50})).await;
}

#[tokio::test]
async fn a_large_export_is_gzipped_and_a_larger_one_names_the_hosts_command() {
    let t = Table::sword_world().await;
    let whole = t.export().await;
    t.guild.set_attachment_size_limit(2000);
    let File { name, bytes } = t.run(&t.gm, "/export").await.files().remove(0);
    assert_eq!(name, "guildscribe-raxia.json.gz");
    let moved = t.elsewhere();
    moved.import(&moved.gm, bytes).await;
    assert_eq!(moved.export().await, whole);
    t.guild.set_attachment_size_limit(100);
    for command in ["/export", "/export format:ledger"] {
        assert_says(&t.run(&t.gm, command).await, &[&format!("guildscribe export --server {}", t.guild.id())]);
    }
}

#[tokio::test]
async fn the_ledger_has_a_row_for_each_amount_and_runs_no_formula() {
    let t = Table::of("level-table").await;
    t.gm.set_nick(Some("+Gm"));
    t.all_ok(
        "Ann: /character create name:=Wolf
         Bob: /character create name:Mira
         Gm: /campaign currency name:Renown
         Gm: /award gold party:all amount:12.5 reason:=1+1
         Gm: /award currency party:Mira amount:2 currency:Renown
         Gm: /award xp party:Mira amount:300
         Gm: /undo",
    )
    .await;
    let rows = async |who| {
        let File { name, bytes } = t.run(who, "/export format:ledger").await.files().remove(0);
        assert_eq!(name, "guildscribe-raxia-ledger.csv");
        let rows = csv::Reader::from_reader(&*bytes).into_records().map(Result::unwrap);
        rows.map(|row| [0, 2, 3, 4, 5, 6, 10, 11].map(|column| &row[column]).join("|")).collect::<Vec<_>>()
    };
    let all = [
        "5|@|'=Wolf|gold|12.5|'=1+1|",
        "5|@|Mira|gold|12.5|'=1+1|",
        "6|@|Mira|Renown|2||",
        "7|@|Mira|xp|300||8",
        "8|@|Mira|xp|-300||",
    ];
    let mut all = all.map(|row| row.replace('@', &t.gm.mention()) + "|'+Gm");
    let mut got = rows(&t.gm).await;
    got.sort();
    all.sort();
    assert_eq!(got, all);
    assert_eq!(rows(&t.ann).await, all[..1]);
    assert!(t.run(&t.cy, "/export format:ledger").await.files().is_empty());
}

#[tokio::test]
async fn a_member_holds_one_export_and_a_deletion_drops_only_previews_of_what_it_deletes() {
    let t = Table::sword_world().await;
    let other = t.guild.member("Other").grant(MANAGE_GUILD);
    let [older, newer] = [t.preview(&t.gm, long_campaign("A", 1)).await, t.preview(&t.gm, long_campaign("B", 1)).await];
    let (others, sheet) = (t.preview(&other, long_campaign("C", 1)).await, t.preview(&t.cy, SHEET).await);
    t.fighter(&t.ann, "e").await;
    t.all_ok("Gm: /award xp party:Mira amount:1").await;
    t.play("Ann: /character delete character:e\nAnn: [Delete]").await;
    t.press(&t.cy, &sheet.button("Import")).await;
    t.play("Gm: /campaign delete\nGm: [Delete]").await;
    t.press_refused(&t.gm, &older.button("Import"), "preview").await;
    t.press(&t.gm, &newer.button("Import")).await;
    t.press(&other, &others.button("Import")).await;
}

#[tokio::test]
async fn erasing_a_user_drops_an_exports_preview_only_if_it_names_them() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, &format!("/award xp party:Mira amount:1 reason:For {}", t.cy.mention())).await;
    for (who, is_kept) in [("Stranger", true), ("Ann", false), ("Cy", false)] {
        let moved = t.elsewhere();
        let import = moved.preview(&moved.gm, t.export_file().await).await.button("Import");
        moved.play(&format!("{who}: /forget-me\n{who}: [Erase]")).await;
        assert_eq!(!moved.gm.press(&import).await.unwrap().is_private(), is_kept, "{who}");
    }
}

/// Keeps an import of 12,000 entries from ever storing its last, so that no kill can come too late.
const STALL: &str = "CREATE TRIGGER stall BEFORE INSERT ON entries WHEN new.number = 12000 BEGIN
    SELECT count(*)
    FROM (WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT n FROM endless);
    END";

/// Waits until an import has committed the first of its batches.
async fn midway(t: &Table) {
    let mut file = connect(t).await;
    let stored = "SELECT EXISTS (SELECT 1 FROM entries WHERE number = 100)";
    until(async || sqlx::query_scalar::<_, bool>(stored).fetch_one(&mut file).await.unwrap().then_some(())).await;
    file.close().await.unwrap();
}

#[tokio::test]
async fn commands_run_during_an_import_and_a_kill_leaves_none_of_it_in_sight() {
    let (t, process) = Table::with_process().await;
    let new = t.within(&t.guild.channel("new"));
    let button = new.preview(&t.gm, long_campaign("Long", 12_000)).await.button("Import");
    alter(&t, STALL).await;
    let meanwhile = async {
        midway(&t).await;
        // The server's only campaign applies everywhere, so this would be refused if the new one could be seen.
        t.within(&t.guild.channel("elsewhere")).ok(&t.gm, "/award xp party:Wolf amount:5").await;
        process.kill().await;
    };
    tokio::select! { _ = t.gm.press(&button) => panic!("the import was answered"), () = meanwhile => {} }

    alter(&t, "DROP TRIGGER stall").await;
    let _process = t.start().await;
    assert_eq!(items(&t.export().await["campaigns"]).len(), 1);
    assert_says(&t.press(&t.gm, &button).await, &["Long", "12,000"]);
    assert_says(&new.run(&t.gm, "/sheet character:Wolf").await, &["12,000"]);
}

#[tokio::test]
async fn commands_run_while_a_character_is_deleted_and_a_kill_only_delays_the_rest() {
    let (t, process) = Table::with_process().await;
    let long = t.within(&t.guild.channel("long"));
    long.import(&t.gm, long_campaign("Long", 8_000)).await;
    let delete = long.run(&t.gm, "/character delete character:Wolf").await.button("Delete");
    let meanwhile = async {
        while long.run(&t.gm, "/party").await.text().contains("Wolf") {}
        t.ok(&t.gm, "/award xp party:Mira amount:5").await;
        process.kill().await;
    };
    tokio::select! { _ = t.gm.press(&delete) => panic!("the deletion was answered"), () = meanwhile => {} }

    t.playground.advance(DAY);
    let _bot = t.serve(|_| ()).await;
    long.channel.wait_for(|it| it.text().contains("Posted late")).await;
    until(async || (!t.export().await.to_string().contains("Errand")).then_some(())).await;
    t.playground.advance(DAY);
    until_gone_from_disk(&t, &["Errand"]).await;
    t.comes_back().await;
}

#[tokio::test]
async fn an_import_that_fails_at_its_end_leaves_nothing_in_the_file() {
    let (t, process) = Table::with_process().await;
    process.stop().await;
    let mut file: Value =
        serde_json::from_reader(flate2::read::GzDecoder::new(&*long_campaign("Long", 2_500))).unwrap();
    file["campaigns"][0]["characters"][0]["xp_total"] = 1.into();
    std::fs::write(t.folder().join("long.json"), file.to_string()).unwrap();
    let output =
        t.program().args(["import", "--server", &t.guild.id().to_string(), "long.json"]).output().await.unwrap();
    crate::process::assert_fails(&output, "the history leaves it at 2,500");
    until_gone_from_disk(&t, &["Errand"]).await;
}
