//! What the bot does in a server with no interaction to answer: announcements, log copies and role changes.
//!
//! Each is the work of a stored job, which may be cut off and run again. Messages go through an [`Outbox`], so that
//! each arrives once. The server's commands wait while its file is held, so it is let go before any call to Discord.

pub mod announcements;
pub mod log_copies;
mod outbox;
pub mod role_changes;

pub use outbox::Outbox;
