//! A database and an export that hold one of everything. Every later release must open them whole.
//!
//! A released format's files never change: a new format gets a new folder.

use std::path::PathBuf;

use playground::Playground;
use serde_json::Value;
use sha2::{Digest, Sha256};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::table::{Table, assert_says};

const FORMATS: [u32; 3] = [1, 2, 3];

pub fn kept(format: u32, file: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}")).join(file)
}

/// A table with no bot yet.
pub fn with_kept_database(playground: Playground, format: u32) -> Table {
    let t = Table::bare(playground);
    std::fs::create_dir(t.data()).unwrap();
    std::fs::copy(kept(format, "server.sqlite"), t.file()).unwrap();
    t
}

/// A later release may add keys, and may lose none.
#[track_caller]
fn assert_holds(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (_, Value::Object(old)) => {
            old.iter().for_each(|(key, old)| assert_holds(&new[key], old, &format!("{path}/{key}")))
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            (0..old.len()).for_each(|index| assert_holds(&new[index], &old[index], &format!("{path}/{index}")));
        }
        _ => assert_eq!(new, old, "{path}"),
    }
}

async fn assert_whole_and_playable(t: &Table, format: u32) {
    let old: Value = serde_json::from_slice(&std::fs::read(kept(format, "export.json")).unwrap()).unwrap();
    assert_holds(&t.export().await["campaigns"], &old["campaigns"], "");
    for (campaign, first) in [("Raxia", "Raxia begins"), ("Kemen", "Kemen begins"), ("Faerûn", "Faerûn begins")] {
        let there = t.within(&t.guild.channel(&format!("new {campaign}")));
        there.ok(&t.gm, &format!("/campaign use name:{campaign}")).await;
        assert!(there.all_pages(&t.gm, there.run(&t.gm, "/history").await, "Older").await.contains(first));
    }
    let kemen = t.within(&t.guild.channel("new Kemen"));
    let session = kemen.suggest(&t.gm, "/session-end session:").await.remove(0);
    assert_says(&kemen.ok(&t.gm, &format!("/session-end session:{session}")).await, &["**674 XP** for Ann"]);
    t.within(&t.guild.channel("new Raxia")).ok(&t.gm, "/grow character:Mira ability:spirit").await;
    t.comes_back().await;
}

#[tokio::test]
async fn each_kept_database_opens_whole() {
    for format in FORMATS {
        let t = with_kept_database(Playground::start().await.unwrap(), format);
        let _process = t.start().await;
        assert_says(&t.run(&t.gm, "/campaign show").await, &["**Level roles:**", "15 <@&"]);
        assert_whole_and_playable(&t, format).await;
        // Cy was named a GM, and those from before format 3 are managers.
        t.ok(&t.cy, "/campaign currency name:Honour").await;
    }
}

/// The kept file has a plain post for Odo and a copy for Mira, each of which has paid 10 XP.
#[tokio::test]
async fn the_unpaid_posts_of_format_2_are_still_due() {
    let t = with_kept_database(Playground::start().await.unwrap(), 2);
    let mut db = SqliteConnectOptions::new().filename(t.file()).connect().await.unwrap();
    let unpay = "UPDATE posts SET body = json_set(body, '$.is_paid', json('false')); DELETE FROM reading";
    sqlx::raw_sql(unpay).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    let _process = t.start().await;
    assert_eq!(t.due().await[..3], [0, 10, 10]);
}

#[tokio::test]
async fn each_kept_export_imports_whole() {
    for format in FORMATS {
        let t = Table::empty().await;
        t.import(&t.gm, std::fs::read(kept(format, "export.json")).unwrap()).await;
        assert_whole_and_playable(&t, format).await;
    }
}

/// Databases in the field were made by these very migrations, and the other tests prove nothing on other files.
#[test]
fn what_the_formats_were_released_with_is_unchanged() {
    let files = [
        ("migrations/0001_record.sql", "782beb1d179f655e"),
        ("tests/fixtures/format-1/export.json", "d2a9fe5884116b53"),
        ("tests/fixtures/format-1/server.sqlite", "aba8057f1a4b3a01"),
        ("migrations/0002_format_2.sql", "ae3d2445436c467a"),
        ("tests/fixtures/format-2/export.json", "504265d42cc6eb5f"),
        ("tests/fixtures/format-2/server.sqlite", "f1118c9c555d1dfd"),
    ];
    for (file, sum) in files {
        let bytes = std::fs::read(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        assert_eq!(format!("{:x}", Sha256::digest(bytes))[..16], *sum, "{file}");
    }
}
