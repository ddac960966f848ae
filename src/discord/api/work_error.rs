//! The error of work that needs both Discord and the record.

use super::rest::RestError;
use crate::actions::Failure;
use crate::record::GuildId;
use crate::refusal::Refusal;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, WorkError>;

/// Why posts were not counted, or an announcement was not made. The work waits for another attempt.
#[derive(Debug, thiserror::Error)]
pub enum WorkError {
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Own(#[from] Failure),
}

impl WorkError {
    /// What a command fails with. Discord's part is logged here, since the caller is told only to try again.
    pub fn into_failure(self, guild: GuildId) -> Failure {
        match self {
            Self::Discord(error) => {
                tracing::warn!("Server {guild}: a command could not read a channel: {error}");
                Refusal::DiscordUnavailable.into()
            }
            Self::Own(failure) => failure,
        }
    }
}

impl From<StoreError> for WorkError {
    fn from(error: StoreError) -> Self {
        Self::Own(error.into())
    }
}
