//! What the gateway says of people's posts, held in memory until it is written in a batch.
//!
//! Hearing a post opens no file and calls nobody. A kill loses what is held, and catching up reads it again: each file
//! says up to which message it has heard everything, and that stands still while a server has a gap.

mod backlog;
pub mod batches;
pub mod catch_up;
mod channels;
pub mod history;
mod lookup;
mod messages;
mod server;
mod state;
#[cfg(test)]
mod tests;
mod writing;

pub use self::lookup::look_up_lineage;
pub use self::messages::author_of;
pub use self::state::Inbox;
pub use self::writing::write;
