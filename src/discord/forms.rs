//! Forms, which Discord calls modals. As with a button, all that one means is in its id.

use serde::{Deserialize, Serialize};

use crate::record::{CharacterId, Digest, MessageId};

/// The longest title of a form.
pub const TITLE: usize = 45;

// The ids of the fields.
pub const XP: &str = "xp";
pub const NAME: &str = "name";
pub const REASON: &str = "reason";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    AwardXp(CharacterId, MessageId),
    /// Names a new trait, in the group of this digest.
    NewTrait(CharacterId, Digest),
}
