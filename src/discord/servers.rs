//! Which servers the bot is in, as the gateway has said since this process started.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::record::GuildId;
use crate::store::Invitation;

#[derive(Default)]
pub struct Servers {
    /// Each shard's servers. One that is having an outage still counts.
    listed: Mutex<HashMap<u32, HashSet<GuildId>>>,
    invitations: Mutex<HashMap<GuildId, Invitation>>,
    changed: Notify,
    /// Whether they have changed since the latest round of upkeep began.
    needs_review: AtomicBool,
}

impl Servers {
    pub fn list(&self, shard: u32, guilds: HashSet<GuildId>) {
        let mut listed = self.listed.lock();
        for gone in listed.entry(shard).or_default().difference(&guilds) {
            self.invitations.lock().remove(gone);
        }
        listed.insert(shard, guilds);
        self.note_change();
    }

    /// Notes that the bot is in a server. True if it has just been added, since its shard did not list that server.
    pub fn add(&self, shard: u32, guild: GuildId) -> bool {
        let is_new = self.listed.lock().get_mut(&shard).is_some_and(|guilds| guilds.insert(guild));
        if is_new {
            self.note_change();
        }
        is_new
    }

    pub fn remove(&self, shard: u32, guild: GuildId) {
        self.invitations.lock().remove(&guild);
        if self.listed.lock().get_mut(&shard).is_some_and(|guilds| guilds.remove(&guild)) {
            self.note_change();
        }
    }

    pub fn note_invitation(&self, guild: GuildId, invitation: Invitation) {
        self.invitations.lock().insert(guild, invitation);
    }

    /// The invitation by which the bot is in a server, once the gateway has said.
    pub fn invitation(&self, guild: GuildId) -> Option<Invitation> {
        self.invitations.lock().get(&guild).copied()
    }

    /// Whether the bot is in a server. That is not known until its shard has connected, and so never if another process
    /// serves it.
    pub fn is_member(&self, shard: u32, guild: GuildId) -> Option<bool> {
        self.listed.lock().get(&shard).map(|all| all.contains(&guild))
    }

    pub async fn changed(&self) {
        self.changed.notified().await;
    }

    pub fn begin_review(&self) {
        self.needs_review.store(false, Ordering::Relaxed);
    }

    pub fn are_reviewed(&self) -> bool {
        !self.needs_review.load(Ordering::Relaxed)
    }

    fn note_change(&self) {
        self.needs_review.store(true, Ordering::Relaxed);
        self.changed.notify_one();
    }
}
