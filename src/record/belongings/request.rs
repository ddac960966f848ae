//! What a player has asked a GM for, or a GM another.

use serde::{Deserialize, Serialize};

use super::{Belonging, BelongingKind, Checkable, OfKind};
use crate::record::values::is_default;
use crate::record::{Amount, Balance, Balances, CharacterId, EntryNo, Lot, Mention, Mentions, RewardTerms, Trade};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The entry that made it.
    #[serde(rename = "request")]
    pub id: EntryNo,
    pub state: RequestState,
    pub character: CharacterId,
    #[serde(flatten)]
    pub wish: Wish,
    /// Why it was asked for. A GM's reward has no reason.
    pub reason: Option<String>,
}

/// What a request is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Wish {
    Pay {
        balance: Balance,
        /// What was asked for. The entry that approves it says what was paid.
        amount: Amount,
        /// What is paid with it: the rest of a GM's reward for a session.
        #[serde(default, skip_serializing_if = "is_default")]
        also: Balances,
    },
    /// One of the rulebook's rewards, which is worked out when it is approved.
    Reward { reward: RewardTerms },
    /// A trait, at the price that the player was told. It is charged when it is approved.
    Raise { name: String, group: String, to: i32, balance: Balance, price: Amount },
    /// A sale or a purchase, which is made when it is approved.
    Trade { lot: Lot, trade: Trade },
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
    pub fn with_state(&self, state: RequestState) -> Self {
        Self { state, ..self.clone() }
    }

    pub(super) fn checkables(&self) -> Vec<Checkable<'_>> {
        let mut values = Vec::new();
        if self.state == RequestState::Withdrawn {
            values.push(Checkable::Impossible("state"));
        }
        values.extend(self.wish.checkables());
        if let Some(reason) = &self.reason {
            values.push(Checkable::Text("reason", reason));
        }
        values
    }
}

impl Wish {
    /// The amounts that it asks to be paid.
    pub fn amounts(&self) -> Vec<(&Balance, Amount)> {
        match self {
            Self::Pay { balance, amount, also } => [(balance, *amount)].into_iter().chain(also.iter()).collect(),
            Self::Reward { .. } | Self::Raise { .. } | Self::Trade { .. } => Vec::new(),
        }
    }

    pub fn checkables(&self) -> Vec<Checkable<'_>> {
        match self {
            Self::Pay { .. } => self.amounts().into_iter().map(|(it, amount)| Checkable::Amount(it, amount)).collect(),
            Self::Reward { reward } => reward.checkables(),
            Self::Trade { lot, trade } => vec![Checkable::Lot(lot), Checkable::Amount(&trade.balance, trade.price)],
            Self::Raise { name, group, to, balance, price } => {
                let names = [Checkable::Text("name", name), Checkable::Text("group", group)];
                names.into_iter().chain([Checkable::Rating(*to), Checkable::Price(balance, *price)]).collect()
            }
        }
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
        let Self { reason, id: _, character: _, wish: _, state: _ } = self;
        visit(Mention::Text(reason));
    }
}
