//! Which servers the bot is in, as the gateway has said since this process started.

use std::collections::{HashMap, HashSet};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::record::GuildId;

#[derive(Default)]
pub struct Servers {
    /// By shard. A server that is having an outage still counts.
    listed: Mutex<HashMap<u32, HashSet<GuildId>>>,
    changed: Notify,
}

impl Servers {
    pub fn list(&self, shard: u32, guilds: HashSet<GuildId>) {
        self.listed.lock().insert(shard, guilds);
        self.changed.notify_one();
    }

    pub fn set(&self, shard: u32, guild: GuildId, is_member: bool) {
        let toggle = |all: &mut HashSet<_>| if is_member { all.insert(guild) } else { all.remove(&guild) };
        if self.listed.lock().get_mut(&shard).is_some_and(toggle) {
            self.changed.notify_one();
        }
    }

    /// None until that shard has connected, and so for ever if another process serves it.
    pub fn is_member(&self, shard: u32, guild: GuildId) -> Option<bool> {
        self.listed.lock().get(&shard).map(|all| all.contains(&guild))
    }

    pub async fn changed(&self) {
        self.changed.notified().await;
    }
}
