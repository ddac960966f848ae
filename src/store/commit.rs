//! The end of a write transaction, and what goes with it.

use sqlx::{SqliteConnection, query};

use super::schedule::Unwritten;
use super::statements::Statements;
use super::{Queued, Result, json};
use crate::record::InteractionId;

/// Whether the user `names.user` plays, runs a campaign or has made an entry. Nobody else's name is kept.
macro_rules! is_on_record {
    () => {
        "EXISTS (SELECT 1 FROM campaigns WHERE instr(campaigns.body, names.user)
             OR EXISTS (SELECT 1 FROM characters WHERE campaign = campaigns.id AND player = names.user AND status IS NOT NULL)
             OR EXISTS (SELECT 1 FROM entries WHERE campaign = campaigns.id AND actor = names.user AND in_effect))"
    };
}

pub(super) use is_on_record;

/// Commits, and in the same call stores the jobs and what waited in the schedule. The ids of interactions below
/// `let_go_below` are deleted.
pub(super) async fn commit(
    connection: &mut SqliteConnection,
    interaction: Option<InteractionId>,
    let_go_below: Option<i64>,
    Unwritten { finished, refused, names }: &Unwritten,
    added: &[Queued],
) -> Result<()> {
    let mut writes = Statements::default();
    if let Some(oldest_kept) = let_go_below {
        writes.push("DELETE FROM handled WHERE interaction < ?").bind(oldest_kept);
    }
    let handled = refused.iter().chain(&interaction);
    writes.push_rows("INSERT OR IGNORE INTO handled (interaction) VALUES {rows}", handled, |row, id| row.bind(id.0));
    writes.push_rows("DELETE FROM jobs WHERE id IN ({rows})", finished, |row, id| row.bind(id.0));
    let add = "INSERT INTO jobs (id, key, due, body) VALUES {rows} ON CONFLICT (key) WHERE key IS NOT NULL
         DO UPDATE SET id = excluded.id, due = min(due, excluded.due), body = excluded.body";
    writes.push_rows(add, added, |row, it| row.bind(it.id.0).bind(it.job.key()).bind(it.due.0).bind(json(&it.job)));
    let rename = concat!(
        "REPLACE INTO names (user, name)
         SELECT user, name FROM (SELECT column1 AS user, column2 AS name FROM (VALUES {rows})) AS names
         WHERE name IS NOT (SELECT name FROM names AS stored WHERE stored.user = names.user) AND ",
        is_on_record!()
    );
    writes.push_rows(rename, names, |row, (user, name)| row.bind(user.0).bind(name));
    writes.push("COMMIT");
    writes.run(connection).await
}

pub(super) async fn roll_back(
    connection: &mut SqliteConnection,
    interaction: Option<InteractionId>,
) -> sqlx::Result<()> {
    query("ROLLBACK").execute(&mut *connection).await?;
    if let Some(interaction) = interaction {
        // The user was told that nothing changed, so a second delivery must not succeed behind their back.
        query("INSERT OR IGNORE INTO handled (interaction) VALUES (?)").bind(interaction.0).execute(connection).await?;
    }
    Ok(())
}
