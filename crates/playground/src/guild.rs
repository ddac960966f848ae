use std::sync::Arc;

use serde_json::json;

use crate::server::directory::{Availability, ChannelKind, GuildRecord, OWNER_NAME, Rank};
use crate::server::{Discord, State, payload};
use crate::{Channel, Member};

/// A server, as Discord's app calls it.
#[derive(Clone)]
pub struct Guild {
    discord: Arc<Discord>,
    id: u64,
}

impl Guild {
    pub(crate) fn create(discord: &Arc<Discord>) -> Self {
        let id = discord.lock().directory.add_guild();
        let guild = Self { discord: discord.clone(), id };
        guild.restore();
        guild
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// The member of this name, who joins if they are new. One name, in any case, is one user in every guild.
    pub fn member(&self, name: &str) -> Member {
        let id = self.discord.lock().directory.join(self.id, name);
        Member { discord: self.discord.clone(), guild: self.id, id }
    }

    /// The member called Owner, who has every permission and no role.
    pub fn owner(&self) -> Member {
        self.member(OWNER_NAME)
    }

    /// The text channel of this name, made if it is new. Its parent is a category.
    pub fn channel(&self, name: &str) -> Channel {
        self.in_category(name, ChannelKind::Text)
    }

    /// The forum of this name, made if it is new. It takes no messages: use [`Channel::thread`] to make a post.
    pub fn forum(&self, name: &str) -> Channel {
        self.in_category(name, ChannelKind::Forum)
    }

    /// Makes a role that ranks above the earlier ones, and below the bot's.
    pub fn role(&self, name: &str) -> Role {
        self.add_role(name, Rank::BelowBot)
    }

    /// Makes a role that the bot can neither give nor take.
    pub fn role_above_bot(&self, name: &str) -> Role {
        self.add_role(name, Rank::AboveBot)
    }

    /// Replaces the bot's permissions, which start as `EVERYDAY | MANAGE_ROLES`.
    pub fn set_bot_permissions(&self, permissions: u64) {
        self.edit(|guild| guild.bot_permissions = permissions);
    }

    /// Sets the size of the largest file that anyone may send, which starts at 10 MiB.
    pub fn set_attachment_size_limit(&self, bytes: usize) {
        self.edit(|guild| guild.attachment_size_limit = bytes);
    }

    /// Makes the guild unavailable until [`restore`](Self::restore).
    pub fn outage(&self) {
        self.set_availability(Availability::Outage);
    }

    /// Kicks the bot out.
    pub fn remove_bot(&self) {
        self.set_availability(Availability::BotRemoved);
    }

    /// Ends an outage, or invites the bot again.
    pub fn restore(&self) {
        self.set_availability(Availability::Available);
    }

    fn set_availability(&self, availability: Availability) {
        let State { directory, gateway, .. } = &mut *self.discord.lock();
        let guild = directory.guild_mut(self.id);
        guild.availability = availability;
        let id = self.id.to_string();
        let (event, data) = match availability {
            Availability::Available => ("GUILD_CREATE", payload::guild(guild)),
            Availability::Outage => ("GUILD_DELETE", json!({ "id": id, "unavailable": true })),
            Availability::BotRemoved => ("GUILD_DELETE", json!({ "id": id })),
        };
        gateway.announce(self.id, event, &data);
    }

    fn in_category(&self, name: &str, kind: ChannelKind) -> Channel {
        let category = self.edit(|guild| guild.category);
        Channel::open(&self.discord, Some(self.id), category, name, kind)
    }

    fn add_role(&self, name: &str, rank: Rank) -> Role {
        let id = self.discord.lock().directory.add_role(self.id, name, rank);
        Role { guild: self.clone(), id }
    }

    fn edit<T>(&self, change: impl FnOnce(&mut GuildRecord) -> T) -> T {
        change(self.discord.lock().directory.guild_mut(self.id))
    }
}

/// A role in one guild. It carries no permissions: see [`Member::grant`].
#[derive(Clone)]
pub struct Role {
    guild: Guild,
    id: u64,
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
        self.guild.edit(|guild| {
            guild.roles.retain(|role| role.id != self.id);
            for member in guild.members.values_mut() {
                member.roles.remove(&self.id);
            }
        });
    }
}
