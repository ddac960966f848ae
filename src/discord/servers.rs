//! Which servers the bot is in, as the gateway has said since this process started.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::record::GuildId;

#[derive(Default)]
pub struct Servers {
    /// Each shard's servers. One that is having an outage still counts.
    listed: Mutex<HashMap<u32, HashSet<GuildId>>>,
    changed: Notify,
    /// Whether they have changed since the latest round of upkeep began.
    needs_review: AtomicBool,
}

impl Servers {
    pub fn list(&self, shard: u32, guilds: HashSet<GuildId>) {
        self.listed.lock().insert(shard, guilds);
        self.note_change();
    }

    pub fn set(&self, shard: u32, guild: GuildId, is_member: bool) {
        let mut listed = self.listed.lock();
        let Some(guilds) = listed.get_mut(&shard) else { return };
        let has_changed = if is_member { guilds.insert(guild) } else { guilds.remove(&guild) };
        if has_changed {
            self.note_change();
        }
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
