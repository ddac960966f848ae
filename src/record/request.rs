//! What a player has asked a GM for, or a GM another.

use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{Amount, Balance, Balances, CharacterId, EntryNo};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The entry that made it.
    pub id: EntryNo,
    pub character: CharacterId,
    pub balance: Balance,
    /// What was asked for. The entry that approves it says what was paid.
    pub amount: Amount,
    /// What is paid with it: the rest of a GM's reward for a session.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also: Balances,
    /// None for such a reward.
    pub reason: Option<String>,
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
    /// It was a reward for a session that has been amended since.
    Superseded,
}

impl Request {
    /// All that it asks for.
    pub fn amounts(&self) -> impl Iterator<Item = (&Balance, Amount)> {
        [(&self.balance, self.amount)].into_iter().chain(self.also.iter())
    }
}
