//! What a server that ran format 1 finds after the upgrade.

use std::path::Path;

use playground::{Button, Playground};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use crate::kept_formats::with_kept_database;
use crate::process::{Process, log};
use crate::table::{Table, assert_says};

/// The kept database's id for Raxia.
const RAXIA: i64 = 1_798_757_739;

/// The kept server, in a channel that is bound to one of its campaigns.
async fn upgraded(campaign: &str) -> (Table, Process) {
    let t = with_kept_database(Playground::start().await.unwrap(), 1);
    let process = t.start().await;
    let t = t.within(&t.guild.channel("after"));
    t.ok(&t.gm, &format!("/campaign use name:{campaign}")).await;
    (t, process)
}

/// A button with the id that format 1 gave it, on a post in this channel.
async fn old_button(t: &Table, meaning: &str) -> Button {
    let meaning = format!("[{RAXIA},{meaning}]");
    let sum = Sha256::digest(json!([t.channel.id().to_string(), meaning]).to_string());
    let mut button = t.run(&t.gm, "/sheet character:Wolf").await.buttons().remove(0);
    button.custom_id = format!("{}{meaning}", &format!("{sum:x}")[8..16]);
    button
}

async fn connect(file: &Path) -> SqliteConnection {
    SqliteConnectOptions::new().filename(file).connect().await.unwrap()
}

#[tokio::test]
async fn old_buttons_work_once() {
    let (t, _process) = upgraded("Raxia").await;
    let holding = i64::from_be_bytes(Sha256::digest("[1,2]")[..8].try_into().unwrap()) & i64::MAX;
    let presses = [
        (r#"{"c":[2,40,"spirit"]}"#.to_owned(), "Mira", json!({"growth_choice": null})),
        (r#"{"a":7}"#.to_owned(), "Waiting", json!({"approved": true})),
        // `Pay again`, for the two growth rolls of entry 43.
        (r#"{"o":"1588329820079521793"}"#.to_owned(), "Wolf", json!({"growth_rolls_owed": 4})),
        (r#"{"l":[2,"Scout",0,1]}"#.to_owned(), "Mira", json!({"xp_unspent": 7080 - 500})),
        (format!(r#"{{"s":[{holding},34,3]}}"#), "Wolf", json!({"shards": 0})),
    ];
    for (meaning, name, sheet) in presses {
        let button = old_button(&t, &meaning).await;
        t.press(&t.gm, &button).await;
        t.expect(name, sheet).await;
        t.press_refused(&t.gm, &button, "").await;
    }
}

#[tokio::test]
async fn old_entries_can_be_undone_and_an_old_end_amended() {
    let (t, _process) = upgraded("Raxia").await;
    t.all_ok("Gm: /undo entry:42\nGm: /undo entry:21\nGm: /session-amend entry:34 xp:6001").await;
    t.expect("Wolf", json!({"gold": 84, "xp_unspent": 2131})).await;
    t.expect("Mira", json!({"race": "Human", "xp_unspent": 7081})).await;
    t.play("Gm: /undo entry:34\nGm: [Undo all]").await;
    t.expect("Wolf", json!({"gold": 0, "xp_total": 2000, "classes": {"Fighter": 2}, "feats": ["Cover"], "shards": 0}))
        .await;
    // The reopened tally has its `misc` and `roleplay` lines, which were filed under Sword World.
    t.ok(&t.gm, "/session-end session:Caves goal:true").await;
    t.expect("Mira", json!({"xp_unspent": 1000 + 3 * 2 * 10 + 10 + 10})).await;
    t.comes_back().await;
}

#[tokio::test]
async fn an_old_line_that_was_struck_comes_back() {
    let (t, _process) = upgraded("Kemen").await;
    t.all_ok("Gm: /undo entry:63\nGm: /session-end session:49").await;
    t.expect("Ann", json!({"xp_total": 674 + 9})).await;
}

#[tokio::test]
async fn an_old_name_with_an_invisible_character_is_found_without_it() {
    let t = with_kept_database(Playground::start().await.unwrap(), 1);
    let mut file = connect(&t.file()).await;
    let rename =
        "UPDATE characters SET name_key = lower(?1), body = json_set(body, '$.name', ?1) WHERE name_key = 'fox'";
    sqlx::query(rename).bind("F\u{2063}ox").execute(&mut file).await.unwrap();
    file.close().await.unwrap();
    let _process = t.start().await;
    let t = t.within(&t.guild.channel("after"));
    assert_says(&t.all_ok("Gm: /campaign use name:Raxia\nGm: /award xp party:Fox amount:1").await, &["3,001"]);
}

#[tokio::test]
async fn a_kill_during_the_migration_loses_nothing() {
    let t = with_kept_database(Playground::start().await.unwrap(), 1);
    let mut file = connect(&t.file()).await;
    // Enough rows that the migration writes to the log long before it commits.
    let copies = "PRAGMA journal_mode = WAL;
        WITH RECURSIVE ids (new) AS (SELECT 100 UNION ALL SELECT new + 1 FROM ids WHERE new < 10000)
        INSERT INTO characters SELECT campaign, new, name_key, player, shelf, owes, json_set(body, '$.id', new)
        FROM ids, characters WHERE name_key = 'mistake'";
    sqlx::query(copies).execute(&mut file).await.unwrap();
    file.close().await.unwrap();
    let (server, undisturbed) = (t.guild.id().to_string(), t.folder().join("undisturbed"));
    std::fs::create_dir(&undisturbed).unwrap();
    std::fs::copy(t.file(), undisturbed.join(t.file().file_name().unwrap())).unwrap();

    // The system kills the program at the very write that takes a file past 4,000 blocks of 512 bytes.
    let mut limited = t.program_under("ulimit -c 0; ulimit -f 4000");
    let killed = limited.args(["export", "--server", &server, "killed.json"]).output().await.unwrap();
    assert_eq!(killed.status.code(), None, "it was not killed: {}", log(&killed));
    assert!(t.file().with_extension("sqlite-wal").metadata().unwrap().len() > 500_000, "it was killed too early");
    let mut file = connect(&t.file()).await;
    let version: i64 =
        sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut file).await.unwrap();
    assert_eq!(version, 1, "the kill came too late to prove anything");
    file.close().await.unwrap();

    t.host(&["export", "--server", &server, "after.json"]).await;
    let mut wanted = t.program();
    wanted.env("GUILDSCRIBE_DATA_DIR", undisturbed).args(["export", "--server", &server, "wanted.json"]);
    assert!(wanted.output().await.unwrap().status.success());
    let [after, wanted] = ["after.json", "wanted.json"]
        .map(|name| serde_json::from_slice::<Value>(&std::fs::read(t.folder().join(name)).unwrap()).unwrap());
    assert!(after == wanted && after["campaigns"][0]["former_characters"][9000].is_object());
}
