//! Who and what exists: users, guilds, roles and channels.
//!
//! Ids depend only on the order in which things are made, so they are the same in every run of a test.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::BOT_ID;
use crate::permissions::{self, ADMINISTRATOR, EVERYDAY, MANAGE_ROLES};

pub const OWNER_NAME: &str = "Owner";
pub const OWNER_ID: u64 = BOT_ID + 1;

const BOT_NAME: &str = "Bot";
const BOT_ROLE_POSITION: usize = 1000;
const DEFAULT_ATTACHMENT_SIZE_LIMIT: usize = 10 << 20;

pub struct Directory {
    pub guilds: BTreeMap<u64, GuildRecord>,
    pub channels: HashMap<u64, ChannelRecord>,
    pub user_names: HashMap<u64, String>,
    /// By name, in lower case.
    user_ids: HashMap<String, u64>,
    channel_ids: HashMap<ChannelRecord, u64>,
    last_id: u64,
}

pub struct GuildRecord {
    pub id: u64,
    pub availability: Availability,
    /// The parent of every channel that is not a thread.
    pub category: u64,
    /// Starting with `@everyone`, which has the guild's own id.
    pub roles: Vec<RoleRecord>,
    /// Everyone who has ever joined, the bot included.
    pub members: HashMap<u64, Membership>,
    pub bot_permissions: u64,
    pub attachment_size_limit: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Availability {
    Available,
    Outage,
    BotRemoved,
}

pub struct RoleRecord {
    pub id: u64,
    pub name: String,
    pub position: usize,
}

pub enum Rank {
    BelowBot,
    AboveBot,
}

#[derive(Default)]
pub struct Membership {
    pub roles: BTreeSet<u64>,
    pub granted: u64,
    pub has_left: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ChannelRecord {
    pub guild: Option<u64>,
    /// A category, a thread's channel, or the user whose direct messages these are.
    pub parent: u64,
    pub name: String,
    pub kind: ChannelKind,
}

/// Numbered as in Discord.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ChannelKind {
    Text = 0,
    Direct = 1,
    Thread = 11,
    Forum = 15,
}

impl Default for Directory {
    fn default() -> Self {
        let users = [(BOT_ID, BOT_NAME), (OWNER_ID, OWNER_NAME)];
        Self {
            guilds: BTreeMap::new(),
            channels: HashMap::new(),
            user_names: users.map(|(id, name)| (id, name.to_owned())).into(),
            user_ids: users.map(|(id, name)| (name.to_lowercase(), id)).into(),
            channel_ids: HashMap::new(),
            last_id: OWNER_ID,
        }
    }
}

impl Directory {
    pub fn add_guild(&mut self) -> u64 {
        // A guild's shard is `(id >> 22) % shards`, and this base divides by every count up to 10.
        let id = (252_000_000_000 + self.guilds.len() as u64) << 22;
        let bot_role = self.next_id();
        let guild = GuildRecord {
            id,
            availability: Availability::Available,
            category: self.next_id(),
            roles: vec![
                RoleRecord { id, name: "@everyone".to_owned(), position: 0 },
                RoleRecord { id: bot_role, name: BOT_NAME.to_owned(), position: BOT_ROLE_POSITION },
            ],
            members: HashMap::from([
                (BOT_ID, Membership { roles: [bot_role].into(), ..Membership::default() }),
                (OWNER_ID, Membership { granted: ADMINISTRATOR, ..Membership::default() }),
            ]),
            bot_permissions: EVERYDAY | MANAGE_ROLES,
            attachment_size_limit: DEFAULT_ATTACHMENT_SIZE_LIMIT,
        };
        self.guilds.insert(id, guild);
        id
    }

    /// Finds or makes the user, and adds them to the guild unless they have been there before.
    pub fn join(&mut self, guild: u64, name: &str) -> u64 {
        let id = self.user_named(name).unwrap_or_else(|| {
            let id = self.next_id();
            self.user_ids.insert(name.to_lowercase(), id);
            self.user_names.insert(id, name.to_owned());
            id
        });
        self.guild_mut(guild).members.entry(id).or_default();
        id
    }

    pub fn add_role(&mut self, guild: u64, name: &str, rank: Rank) -> u64 {
        let id = self.next_id();
        let roles = &mut self.guild_mut(guild).roles;
        let ceiling = match rank {
            Rank::BelowBot => BOT_ROLE_POSITION,
            Rank::AboveBot => usize::MAX,
        };
        let highest = roles.iter().map(|role| role.position).filter(|&position| position < ceiling).max();
        roles.push(RoleRecord { id, name: name.to_owned(), position: highest.unwrap_or(0) + 1 });
        id
    }

    /// Finds or makes the channel.
    pub fn open_channel(&mut self, channel: ChannelRecord) -> u64 {
        self.channel_ids.get(&channel).copied().unwrap_or_else(|| {
            let id = self.next_id();
            self.channel_ids.insert(channel.clone(), id);
            self.channels.insert(id, channel);
            id
        })
    }

    pub fn user_named(&self, name: &str) -> Option<u64> {
        self.user_ids.get(&name.to_lowercase()).copied()
    }

    // These take ids that came from a handle, and so exist. Ids that came from the bot are looked up in the maps.

    pub fn user_name(&self, id: u64) -> &str {
        &self.user_names[&id]
    }

    pub fn channel(&self, id: u64) -> &ChannelRecord {
        &self.channels[&id]
    }

    pub fn guild_mut(&mut self, id: u64) -> &mut GuildRecord {
        self.guilds.get_mut(&id).expect("guilds are never deleted")
    }

    /// The guild that a channel is in, unless it is a direct message.
    pub fn guild_of(&self, channel: u64) -> Option<&GuildRecord> {
        self.channel(channel).guild.map(|id| &self.guilds[&id])
    }

    pub fn attachment_size_limit(&self, channel: u64) -> usize {
        self.guild_of(channel).map_or(DEFAULT_ATTACHMENT_SIZE_LIMIT, |guild| guild.attachment_size_limit)
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

impl GuildRecord {
    /// The user's membership, if they are in the guild now.
    pub fn member(&self, user: u64) -> Option<&Membership> {
        self.members.get(&user).filter(|member| !member.has_left)
    }

    pub fn role(&self, id: u64) -> Option<&RoleRecord> {
        self.roles.iter().find(|role| role.id == id)
    }

    pub fn bot_may(&self, permission: u64) -> bool {
        permissions::effective(self.bot_permissions) & permission != 0
    }
}

impl RoleRecord {
    pub fn is_the_bots(&self) -> bool {
        self.position == BOT_ROLE_POSITION
    }

    pub fn is_below_bot(&self) -> bool {
        self.position < BOT_ROLE_POSITION
    }

    /// As it is typed and shown, with one `@`.
    pub fn handle(&self) -> String {
        format!("@{}", self.name.trim_start_matches('@'))
    }
}
