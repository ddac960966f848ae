//! What the record keeps of Sword World.

mod adventurer;
mod change;
mod details;
mod event;
mod older_growth;
mod owed;
pub mod regulation;
mod settings;
mod tally;
mod typed;

pub use adventurer::{Adventurer, Choice, RollsMade, WaitingFailure};
pub use change::{AdventurerChange, AdventurerPart};
pub use details::AdventurerDetails;
pub(super) use details::{begin_as, follow_row, follow_sheet};
pub use event::{Banking, SwordWorldEvent, SwordWorldNote, SwordWorldOffer};
pub use owed::Owed;
pub(super) use settings::rules;
pub use settings::{SwordWorldSetting, SwordWorldSettings};
pub(super) use tally::{mentions_in, pay};
pub use typed::{SwordWorldInvalid, read_classes, read_feats, read_lesson, read_lessons, read_race, write_classes};
