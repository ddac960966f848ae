//! Forms, which Discord calls modals. As with a button, all that one means is in its id.

use serde::{Deserialize, Serialize};

use crate::record::{CharacterId, MessageId};

// The ids of the fields.
pub const XP: &str = "xp";
pub const REASON: &str = "reason";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    AwardXp(CharacterId, MessageId),
}
