//! What Discord has of the commands that are registered for one server alone.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, query, query_scalar};

use super::opening::close;
use super::{Db, Job, Result, Store, json, parse};
use crate::record::{Digest, GuildId, Timestamp, UserId};

/// The statement that has a server's commands registered again, whatever they are.
const DOUBT: &str =
    "UPDATE registration SET body = iif(json_valid(body), json_remove(body, '$.basis', '$.sent'), '{}')";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Registration {
    /// What its latest job was queued for.
    pub basis: Option<Basis>,
    /// The digest of the commands that Discord has, if that is certain.
    pub sent: Option<Digest>,
    /// The top-level commands that Discord may have, each with its id once that is known.
    pub ids: BTreeMap<String, Option<u64>>,
    /// When commands with new names were sent within the last day, and how many.
    pub creations: Vec<(Timestamp, usize)>,
}

/// All that decides whether a server's commands are up to date, apart from its campaigns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Basis {
    pub application: UserId,
    pub invitation: Invitation,
    /// A digest of the release's commands, and of which campaigns it offers them to.
    pub release: Digest,
}

/// When the bot joined a server, in milliseconds. It tells one invitation from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation(pub i64);

/// What the index knows of a server's commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CommandsSummary {
    /// It has no campaign, and has never had commands of its own.
    #[default]
    NotNeeded,
    Unchecked,
    Checked(Basis),
}

impl Registration {
    /// Takes a new basis. Discord has none of the commands of an earlier invitation, or of another application.
    pub fn rebase(&mut self, new: Basis) {
        let has_kept_them =
            self.basis.is_some_and(|old| old.application == new.application && old.invitation == new.invitation);
        if !has_kept_them {
            self.sent = None;
            self.ids.clear();
        }
        self.basis = Some(new);
    }
}

impl CommandsSummary {
    pub fn is_behind(self, basis: Basis) -> bool {
        self != Self::NotNeeded && self != Self::Checked(basis)
    }

    /// What an index from before format 3 is taken to say.
    pub(super) fn unchecked() -> Self {
        Self::Unchecked
    }

    pub(super) async fn read(connection: &mut SqliteConnection) -> Result<Self> {
        let select =
            sqlx::query_as("SELECT EXISTS (SELECT 1 FROM campaigns), (SELECT CAST(body AS BLOB) FROM registration)");
        let (has_campaigns, body): (bool, Option<Vec<u8>>) = select.fetch_one(connection).await?;
        if !has_campaigns && body.is_none() {
            return Ok(Self::NotNeeded);
        }
        Ok(registration_in(body).basis.map_or(Self::Unchecked, Self::Checked))
    }
}

impl Store {
    /// What the index last knew of a server's commands.
    pub fn commands_summary(&self, guild: GuildId) -> CommandsSummary {
        self.index().with_last_seen(guild, |summary| summary.commands)
    }
}

impl Db {
    pub async fn registration(&mut self) -> Result<Registration> {
        let select = query_scalar("SELECT CAST(body AS BLOB) FROM registration");
        Ok(registration_in(select.fetch_optional(self.sql().await?).await?))
    }

    pub async fn save_registration(&mut self, registration: &Registration) -> Result<()> {
        let replace = query("REPLACE INTO registration (id, body) VALUES (1, ?)").bind(json(registration));
        replace.execute(self.sql().await?).await?;
        Ok(())
    }

    /// Reads what the file says of its commands, and tells the index.
    pub async fn sum_up_commands(&mut self) -> Result<CommandsSummary> {
        let commands = CommandsSummary::read(self.sql().await?).await?;
        if commands != self.store().commands_summary(self.guild()) {
            self.store().index().amend(self.guild(), |summary| summary.commands = commands);
        }
        Ok(commands)
    }

    /// Has the server's commands compared with its campaigns, after the commit and ahead of other servers' jobs.
    pub fn queue_commands(&mut self) {
        self.add_job(Job::Commands, Timestamp(0));
    }

    pub(super) async fn doubt_registration(&mut self) -> Result<()> {
        query(DOUBT).execute(self.sql().await?).await?;
        Ok(())
    }
}

/// Has a backup register its commands again if it is restored, since Discord may have others by then.
pub(super) async fn doubt_in_copy(copy: &Path) -> Result<()> {
    let options = SqliteConnectOptions::new().filename(copy).disable_statement_logging();
    let options = options.journal_mode(SqliteJournalMode::Memory).synchronous(SqliteSynchronous::Off);
    let mut connection = options.connect().await?;
    let doubted = query(DOUBT).execute(&mut connection).await;
    close(connection).await;
    doubted?;
    Ok(())
}

/// Reads the row. One that cannot be read is as good as none, which costs one call to Discord.
fn registration_in(body: Option<Vec<u8>>) -> Registration {
    body.and_then(|body| parse(str::from_utf8(&body).ok()?).ok()).unwrap_or_default()
}
