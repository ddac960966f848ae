//! What a player has asked a GM for, or a GM another.

use serde::{Deserialize, Serialize};

use super::{Belonging, BelongingKind, Checkable, OfKind};
use crate::record::values::is_default;
use crate::record::{Amount, Balance, Balances, CharacterId, EntryNo, Mention, Mentions};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The entry that made it.
    #[serde(rename = "request")]
    pub id: EntryNo,
    pub state: RequestState,
    pub character: CharacterId,
    pub balance: Balance,
    /// What was asked for. The entry that approves it says what was paid.
    pub amount: Amount,
    /// What is paid with it: the rest of a GM's reward for a session.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also: Balances,
    /// Why it was asked for. A GM's reward has no reason.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RequestState {
    /// It is not made yet, or the making was undone. Only the history has this state.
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

    pub fn with_state(&self, state: RequestState) -> Self {
        Self { state, ..self.clone() }
    }

    pub(super) fn checkables(&self) -> Vec<Checkable<'_>> {
        let mut values = Vec::new();
        if self.state == RequestState::Withdrawn {
            values.push(Checkable::Impossible("state"));
        }
        values.extend(self.amounts().map(|(balance, amount)| Checkable::Amount(balance, amount)));
        if let Some(reason) = &self.reason {
            values.push(Checkable::Text("reason", reason));
        }
        values
    }
}

impl RequestState {
    /// The state of a request, where None is no row.
    pub(super) fn of(row: Option<&Belonging>) -> Self {
        match row {
            Some(Belonging::Request(request)) => request.state,
            _ => Self::Withdrawn,
        }
    }

    /// The row of a request in this state. A withdrawn one has none.
    pub(super) fn put_on(self, row: Belonging) -> Option<Belonging> {
        match row {
            Belonging::Request(request) if self != Self::Withdrawn => Some(request.with_state(self).into()),
            _ => None,
        }
    }
}

impl OfKind for Request {
    const KIND: BelongingKind = BelongingKind::Requests;
}

impl From<Request> for Belonging {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

impl Mentions for Request {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        let Self { reason, id: _, character: _, balance: _, amount: _, also: _, state: _ } = self;
        visit(Mention::Text(reason));
    }
}
