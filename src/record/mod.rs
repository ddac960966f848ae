//! What a server's record is made of. These types know nothing of Discord or SQL.
//!
//! Their serde form is what the database stores, so a rename here needs a migration.

mod archive;
mod arrival;
mod campaign;
mod change;
mod character;
mod entry;
mod event;
mod holding;
mod ids;
mod session;
mod settings;

pub use archive::Archive;
pub use arrival::{Arrival, checked_name, read_classes, read_feats, read_race};
pub use campaign::{Campaign, Staff, System};
pub use change::{Balance, Change, Subject};
pub use character::{Adventurer, Cast, Character, Choice, Presence, RollMarks, Status};
pub use entry::{Entry, Part, Shared, Source};
pub use event::{Asset, Event, Terms};
pub use holding::{Holders, Holding};
pub use ids::{CampaignId, ChannelId, EntryNo, GuildId, HoldingId, InteractionId, RoleId, Timestamp, UserId, digest};
pub use rules::CharacterId;
pub use session::{Deed, Line, Session, SessionState};
pub use settings::{Setting, Settings};
