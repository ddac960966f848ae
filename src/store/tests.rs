//! The newest kept database holds one of everything, and each reads back as it was written.
//!
//! What it lacks could change its form with no test failing, and strand what users have stored. While that format is
//! unreleased, add it to `tests/bot/kept_files.rs`, and run `write_the_kept_files`.

use std::mem::discriminant;

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, query_scalar};
use strum::EnumCount;

use super::{Job, Store, StoredAction, parse};
use crate::record::GuildId;

/// The first column of a query on the newest kept database.
async fn kept(select: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path()).unwrap();
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-3/server.sqlite");
    std::fs::copy(kept, store.path(GuildId(1))).unwrap();
    let mut db = store.open(GuildId(1)).await.unwrap();
    query_scalar(AssertSqlSafe(select.to_owned())).fetch_all(db.sql().await.unwrap()).await.unwrap()
}

/// The documents of a table, each of which must be written again just as it is stored.
async fn bodies<T: Serialize + DeserializeOwned>(table: &str) -> Vec<T> {
    let read = |body: &String| {
        let value: T = parse(body).unwrap();
        assert_eq!(json!(value), parse::<Value>(body).unwrap());
        value
    };
    kept(&format!("SELECT body FROM {table}")).await.iter().map(read).collect()
}

#[track_caller]
fn assert_every_kind<'a, T: EnumCount + 'a>(values: impl IntoIterator<Item = &'a T>) {
    assert_eq!(values.into_iter().map(discriminant).unique().count(), T::COUNT);
}

#[tokio::test]
async fn the_newest_kept_database_has_a_row_in_every_table() {
    // A bot empties these two as it opens a file, by working out the keys and paying what is carried.
    let select = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('stale_keys', 'carried_pay')";
    let tables = kept(select).await;
    let is_empty = |table| format!("SELECT '{table}' WHERE NOT EXISTS (SELECT * FROM {table})");
    assert_eq!(kept(&tables.iter().map(is_empty).join(" UNION ")).await, [""; 0]);
}

#[tokio::test]
async fn the_newest_kept_database_has_every_kind_of_job() {
    let jobs: Vec<Job> = bodies("jobs").await;
    assert_every_kind(&jobs);
    assert_every_kind(
        jobs.iter().filter_map(|job| if let Job::Announcement(it) = job { Some(&it.topic) } else { None }),
    );
    assert_every_kind(jobs.iter().filter_map(|job| if let Job::Notice(_, it) = job { Some(it) } else { None }));
}

#[tokio::test]
async fn the_newest_kept_database_has_every_kind_of_stored_action() {
    assert_every_kind(&bodies::<StoredAction>("stored_actions").await);
}
