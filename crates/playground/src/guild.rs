use std::sync::Arc;

use serde_json::Value;

use crate::channel::Channel;
use crate::client;
use crate::member::Member;
use crate::role::Role;
use crate::server::Discord;
use crate::server::commands::{CommandNode, MESSAGE_COMMAND};
use crate::server::directory::OWNER_NAME;
use crate::server::records::{Availability, ChannelKind, ChannelRecord, GuildRecord, RoleRank};

/// A server, as Discord's app calls it.
#[derive(Clone)]
pub struct Guild {
    discord: Arc<Discord>,
    id: u64,
}

impl Guild {
    pub(crate) fn create(discord: &Arc<Discord>) -> Self {
        let now = discord.lock().calendar.now();
        let id = discord.lock().directory.add_guild(now);
        let guild = Self { discord: discord.clone(), id };
        guild.restore();
        guild
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// Every command that its members can run, such as `award xp`: its own, and then the global ones.
    pub fn commands(&self) -> Vec<String> {
        let offered = self.discord.lock().commands.offered(Some(self.id));
        offered.slash().into_iter().flat_map(CommandNode::leaves).collect()
    }

    /// The commands in a message's Apps menu.
    pub fn message_commands(&self) -> Vec<String> {
        let offered = self.discord.lock().commands.offered(Some(self.id));
        offered.of_type(MESSAGE_COMMAND).filter_map(|it| it["name"].as_str()).map(String::from).collect()
    }

    /// The JSON of every top-level command that the bot registered for this guild alone.
    pub fn registered(&self) -> Vec<Value> {
        self.discord.lock().commands.own_of(self.id).json.clone()
    }

    /// Whether the bot has registered any command for this guild alone.
    pub fn has_own_commands(&self) -> bool {
        !self.discord.lock().commands.own_of(self.id).json.is_empty()
    }

    /// What a line gives as the value of its command's attachment option, if anything.
    pub fn attachment_named_in(&self, line: &str) -> Option<String> {
        client::attachment_named_in(&self.discord.lock().commands.offered(Some(self.id)).slash(), line)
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

    /// Another bot, whose posts are marked as a bot's.
    pub fn other_bot(&self, name: &str) -> Member {
        let bot = self.member(name);
        self.discord.lock().directory.user_mut(bot.id).is_bot = true;
        bot
    }

    /// The category of this name, made if it is new. See [`Channel::channel`] and [`Channel::move_to`].
    pub fn category(&self, name: &str) -> Channel {
        Channel::open(&self.discord, ChannelRecord::new(Some(self.id), None, name, ChannelKind::Category))
    }

    /// The text channel of this name. If it is new, it is made in the category Text Channels.
    pub fn channel(&self, name: &str) -> Channel {
        self.in_category(name, ChannelKind::Text)
    }

    /// The forum of this name, made if it is new. It takes no messages: use [`Channel::thread`] to make a post.
    pub fn forum(&self, name: &str) -> Channel {
        self.in_category(name, ChannelKind::Forum)
    }

    /// Makes a role that ranks above the earlier ones, and below the bot's.
    pub fn role(&self, name: &str) -> Role {
        self.add_role(name, RoleRank::BelowBot)
    }

    /// Makes a role that the bot can neither give nor take.
    pub fn role_above_bot(&self, name: &str) -> Role {
        self.add_role(name, RoleRank::AboveBot)
    }

    /// Replaces the bot's permissions, which start as `EVERYDAY | MANAGE_ROLES`.
    pub fn set_bot_permissions(&self, permissions: u64) {
        self.edit(|guild| guild.bot_permissions = permissions);
    }

    /// Sets the language that the guild prefers, such as `ja`. It starts as `en-US`.
    pub fn set_locale(&self, locale: &str) {
        self.edit(|guild| guild.locale = locale.to_owned());
    }

    /// Sets the channel in which Discord greets newcomers. A guild starts with none.
    pub fn set_system_channel(&self, channel: &Channel) {
        self.edit(|guild| guild.system_channel = Some(channel.id()));
    }

    /// Sets the size of the largest file that anyone may send, which starts at 10 MiB.
    pub fn set_attachment_size_limit(&self, bytes: usize) {
        self.edit(|guild| guild.attachment_size_limit = bytes);
    }

    /// Makes the guild unavailable until [`restore`](Self::restore).
    pub fn outage(&self) {
        self.set_availability(Availability::Outage);
    }

    /// Kicks the bot out, which deletes the commands that it registered here.
    pub fn remove_bot(&self) {
        self.set_availability(Availability::BotRemoved);
    }

    /// Ends an outage, or invites the bot again.
    pub fn restore(&self) {
        self.set_availability(Availability::Available);
    }

    fn set_availability(&self, availability: Availability) {
        self.discord.lock().set_availability(self.id, availability);
    }

    fn in_category(&self, name: &str, kind: ChannelKind) -> Channel {
        let category = self.edit(|guild| guild.channels.get(&guild.category).copied());
        Channel::open(&self.discord, ChannelRecord::new(Some(self.id), category, name, kind))
    }

    fn add_role(&self, name: &str, rank: RoleRank) -> Role {
        let id = self.discord.lock().directory.add_role(self.id, name, rank);
        Role { discord: self.discord.clone(), guild: self.id, id }
    }

    fn edit<T>(&self, change: impl FnOnce(&mut GuildRecord) -> T) -> T {
        change(self.discord.lock().directory.guild_mut(self.id))
    }
}
