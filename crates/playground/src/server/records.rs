//! What Discord keeps of a user, a guild, a role and a channel.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::SystemTime;

use serde_json::{Map, Value};

use crate::permissions::{self, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS};

pub const BOT_ROLE_POSITION: usize = 1000;
pub const DEFAULT_LOCALE: &str = "en-US";

pub struct UserRecord {
    /// What tests and typed lines call them, which never changes.
    pub name: String,
    pub global_name: Option<String>,
    pub locale: String,
    pub is_bot: bool,
    /// What is sent beside the usual fields, or in their place.
    pub more_fields: Map<String, Value>,
}

pub struct GuildRecord {
    pub id: u64,
    pub availability: Availability,
    /// When the bot was last invited.
    pub joined_at: SystemTime,
    pub system_channel: Option<u64>,
    pub locale: String,
    /// Where a new channel goes, unless it is told otherwise.
    pub category: u64,
    /// All the channels that exist now, threads and categories included.
    pub channels: BTreeSet<u64>,
    /// The roles, starting with `@everyone`, which has the guild's own id.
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

pub enum RoleRank {
    BelowBot,
    AboveBot,
}

#[derive(Default)]
pub struct Membership {
    pub roles: BTreeSet<u64>,
    pub granted: u64,
    pub nick: Option<String>,
    pub has_left: bool,
}

pub struct ChannelRecord {
    pub guild: Option<u64>,
    /// A channel's category, or a thread's channel.
    pub parent: Option<u64>,
    pub name: String,
    pub kind: ChannelKind,
    /// The permissions that each user lacks here, and in everything below.
    pub denied: BTreeMap<u64, u64>,
    pub last_message: Option<u64>,
    pub archived_at: Option<SystemTime>,
    pub locked: bool,
    /// Whether it has been deleted. The record stays, for the handles that still point to it.
    pub deleted: bool,
    /// What is sent beside the usual fields, or in their place.
    pub more_fields: Map<String, Value>,
}

/// The kinds of channel, numbered as in Discord.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ChannelKind {
    Text = 0,
    Direct = 1,
    Category = 4,
    Thread = 11,
    Forum = 15,
}

impl UserRecord {
    pub fn new(name: &str, is_bot: bool) -> Self {
        Self {
            name: name.to_owned(),
            global_name: Some(name.to_owned()),
            locale: DEFAULT_LOCALE.to_owned(),
            is_bot,
            more_fields: Map::new(),
        }
    }
}

impl ChannelRecord {
    pub fn new(guild: Option<u64>, parent: Option<u64>, name: &str, kind: ChannelKind) -> Self {
        let name = name.to_owned();
        let denied = BTreeMap::new();
        Self {
            guild,
            parent,
            name,
            kind,
            denied,
            last_message: None,
            archived_at: None,
            locked: false,
            deleted: false,
            more_fields: Map::new(),
        }
    }
}

impl ChannelKind {
    /// What posting here needs, or `None` if it takes no messages.
    pub fn permission_to_post(self) -> Option<u64> {
        match self {
            Self::Text | Self::Direct => Some(SEND_MESSAGES),
            Self::Thread => Some(SEND_MESSAGES_IN_THREADS),
            Self::Category | Self::Forum => None,
        }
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
        permissions::effective(self.bot_permissions, 0) & permission != 0
    }
}

impl RoleRecord {
    pub fn is_the_bots(&self) -> bool {
        self.position == BOT_ROLE_POSITION
    }

    pub fn is_below_bot(&self) -> bool {
        self.position < BOT_ROLE_POSITION
    }

    /// The role's name as it is typed and shown, with one `@`.
    pub fn handle(&self) -> String {
        format!("@{}", self.name.trim_start_matches('@'))
    }
}
