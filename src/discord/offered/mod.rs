//! Which commands a server is offered: a few global ones, and those of the rest that its campaigns use.
//!
//! This decides only what Discord's app lists. Every command still checks its campaign itself.

mod games;
mod sets;
mod table;

use std::collections::HashMap;

use crate::app::App;
use crate::record::GuildId;
use crate::store::Basis;

pub use self::sets::{CommandSet, release};
pub use self::table::Offer;

/// The ids of top-level commands, by name. A message needs one to make its command clickable.
pub type CommandIds = HashMap<String, u64>;

/// What a server's commands must have been checked against. That is not known unless the gateway has listed the server.
pub fn basis(app: &App, guild: GuildId) -> Option<Basis> {
    Some(Basis { application: app.application, invitation: app.servers.invitation(guild)?, release: release() })
}

/// Whether a server's commands may be those of another release or invitation. It asks only the index.
pub fn are_behind(app: &App, guild: GuildId) -> bool {
    basis(app, guild).is_some_and(|basis| app.store.commands_summary(guild).is_behind(basis))
}
