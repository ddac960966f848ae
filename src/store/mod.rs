//! All the SQL. One SQLite file holds one server; [`Store`] hands out connections, and [`Db`] has a method for each
//! question that the actions ask.

mod archives;
mod backups;
mod beginning;
mod belongings;
mod books;
mod campaigns;
mod characters;
mod commit;
mod connection;
mod entries;
mod erasure;
mod files;
mod given_names;
mod hidden;
mod identity;
mod idle;
mod index;
mod jobs;
mod known;
mod membership;
mod names;
mod opening;
mod posters;
mod posts;
mod previews;
mod rates;
mod registration;
mod roles;
mod roster;
mod schedule;
mod sessions;
mod shard_pools;
mod statements;
mod stored_actions;
#[cfg(test)]
mod tests;
mod turns;
mod updates;
mod watch;

pub use archives::Rows;
pub use connection::Db;
pub use entries::Selection;
pub use files::{Store, file_in};
pub use given_names::NameKind;
pub use index::{FileStamp, FileSummary};
pub use jobs::{
    Announcement, ErasedCharacter, Forgetting, Job, JobId, LogCopy, Notice, Place, Queued, RoleCheck, SentMessage,
    Topic,
};
pub use known::servers_in;
pub use membership::Membership;
pub use names::Names;
pub use posters::OwnCharacter;
pub use previews::ANYONE;
pub use registration::{Basis, CommandsSummary, Invitation, Registration};
pub use roles::RoleObstacle;
pub use roster::{LevelRange, RosterFilter};
pub use schedule::Schedule;
pub use stored_actions::StoredAction;
pub use turns::{SessionInChannel, TurnTimes};
pub use updates::WaitingUpdate;
pub use watch::Watch;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::migrate::MigrateError;

pub type Result<T> = std::result::Result<T, StoreError>;

/// Why a server's file could not be read or written. Nothing was changed.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the record is locked by another program")]
    Locked,
    #[error("the disk is full")]
    Full,
    #[error("the record was written by a newer release of Guildscribe")]
    Newer,
    #[error("the record is missing. Restore its file, or erase that server")]
    Missing,
    #[error("the record is damaged: {0}")]
    Damaged(String),
    #[error("the record could not be read or written: {0}")]
    Other(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        // The low byte of an extended result code is the primary one: https://sqlite.org/rescode.html
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
        match code.map(|code| code & 0xff) {
            Some(5 | 6) => Self::Locked,
            Some(13) => Self::Full,
            Some(11 | 26) => Self::Damaged(error.to_string()),
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::StorageFull { Self::Full } else { Self::Other(error.to_string()) }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the record's types all have a JSON form")
}

/// Reads a JSON document. Everything that the store reads as JSON comes through here, so each type has one reader.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| StoreError::Damaged(error.to_string()))
}
