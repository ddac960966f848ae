//! What all interactions and jobs share.

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use crate::actions::SharedDice;
use crate::clock::Clock;
use crate::discord::api::rest::Rest;
use crate::discord::inbox::Inbox;
use crate::discord::offered::CommandIds;
use crate::discord::roles::RefusedRoles;
use crate::discord::servers::Servers;
use crate::record::UserId;
use crate::store::Store;

pub struct App {
    pub store: Store,
    pub dice: SharedDice,
    pub clock: Clock,
    pub rest: Rest,
    /// The bot's own user.
    pub user: UserId,
    pub application: UserId,
    pub global_commands: CommandIds,
    pub privacy_policy: Option<String>,
    pub servers: Servers,
    pub inbox: Inbox,
    pub refused_roles: RefusedRoles,
    /// The interactions in hand.
    pub work: TaskTracker,
    /// The other work in hand: servers' jobs, catch-ups, rounds of upkeep and backups.
    pub background: TaskTracker,
    /// The kind of the latest event that serenity does not know, and that the bot had no use for.
    pub last_ignored_event: Mutex<String>,
}
