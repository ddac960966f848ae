//! What a player has asked a GM for.

use serde::{Deserialize, Serialize};

use super::{Amount, Balance, CharacterId, EntryNo};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The entry that made it.
    pub id: EntryNo,
    pub character: CharacterId,
    pub balance: Balance,
    /// What was asked for. The entry that approves it says what was paid.
    pub amount: Amount,
    pub reason: String,
    pub state: RequestState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RequestState {
    /// Not made yet, or the making was undone. No request is stored in this state.
    Withdrawn,
    Waiting,
    Approved,
    Declined,
}
