//! The rules of character advancement. No I/O, no clock and no Discord: dice come in as a parameter, and values
//! and named refusals come out.

mod amount;
mod balance;
mod currency;
pub mod dice;
pub mod formula;
pub mod levels;
pub mod names;
pub mod rolemaster;
pub mod rulebook;
pub mod scripts;
pub mod shares;
pub mod sword_world;

pub use amount::Amount;
pub use balance::{Balance, Balances};
pub use currency::{Currency, Filling, Giving};
use serde::{Deserialize, Serialize};

/// Tells one character of a campaign from another, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CharacterId(pub u32);
