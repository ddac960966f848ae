//! The terms of a currency that a campaign has made for itself.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Amount, Balances};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Currency {
    /// What each character in play gains on Mondays.
    pub weekly: Option<Amount>,
    /// Where those gains and gifts stop. An award may pass it.
    pub cap: Option<Amount>,
    #[serde(default, skip_serializing_if = "Giving::is_free")]
    pub give: Giving,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fills: Option<Filling>,
}

/// Whom a currency can be given to, from the most people to the fewest.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Giving {
    #[default]
    Anyone,
    /// Only the same player's other characters, and that needs no GM.
    Own,
    Nobody,
}

/// How a currency turns into something else, as five beats do into one XP.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Filling {
    /// How much of it turns at once. It is above zero.
    pub at: Amount,
    pub into: Balances,
}

impl Giving {
    fn is_free(&self) -> bool {
        *self == Self::Anyone
    }
}
