use std::sync::Arc;

use crate::server::Discord;

/// A role in one guild. It carries no permissions: see [`Member::grant`].
#[derive(Clone)]
pub struct Role {
    pub(crate) discord: Arc<Discord>,
    pub(crate) guild: u64,
    pub(crate) id: u64,
}

impl Role {
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The role as it is written in a message: `<@&id>`.
    pub fn mention(&self) -> String {
        format!("<@&{}>", self.id)
    }

    /// Deletes the role, and so takes it from everyone.
    pub fn delete(&self) {
        let mut state = self.discord.lock();
        let guild = state.directory.guild_mut(self.guild);
        guild.roles.retain(|role| role.id != self.id);
        for member in guild.members.values_mut() {
            member.roles.remove(&self.id);
        }
    }
}
