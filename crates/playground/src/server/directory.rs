//! Who and what exists: users, guilds, roles and channels.
//!
//! Ids depend only on the order in which things are made, so they are the same in every run of a test.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::iter::successors;
use std::time::SystemTime;

use super::BOT_ID;
use super::records::{
    Availability, BOT_ROLE_POSITION, ChannelKind, ChannelRecord, DEFAULT_LOCALE, GuildRecord, Membership, RoleRank,
    RoleRecord, UserRecord,
};
use crate::permissions::{self, ADMINISTRATOR, EVERYDAY, MANAGE_ROLES, MANAGE_THREADS};

pub const OWNER_NAME: &str = "Owner";
pub const OWNER_ID: u64 = BOT_ID + 1;

const BOT_NAME: &str = "Bot";
const FIRST_CATEGORY: &str = "Text Channels";
const DEFAULT_ATTACHMENT_SIZE_LIMIT: usize = 10 << 20;

pub struct Directory {
    pub guilds: BTreeMap<u64, GuildRecord>,
    channels: HashMap<u64, ChannelRecord>,
    pub users: HashMap<u64, UserRecord>,
    /// The users' ids, by their names in lower case.
    user_ids: HashMap<String, u64>,
    channel_ids: HashMap<ChannelKey, u64>,
    last_id: u64,
}

/// What finds a channel again: its guild, what it belongs to for good, its name and its kind.
type ChannelKey = (Option<u64>, Option<u64>, String, ChannelKind);

impl Default for Directory {
    fn default() -> Self {
        let users = [(BOT_ID, BOT_NAME), (OWNER_ID, OWNER_NAME)];
        Self {
            guilds: BTreeMap::new(),
            channels: HashMap::new(),
            users: users.map(|(id, name)| (id, UserRecord::new(name, id == BOT_ID))).into(),
            user_ids: users.map(|(id, name)| (name.to_lowercase(), id)).into(),
            channel_ids: HashMap::new(),
            last_id: OWNER_ID,
        }
    }
}

impl Directory {
    pub fn add_guild(&mut self, now: SystemTime) -> u64 {
        // A guild's shard is `(id >> 22) % shards`, and this base divides by every count up to 10.
        let id = (252_000_000_000 + self.guilds.len() as u64) << 22;
        let bot_role = self.next_id();
        let guild = GuildRecord {
            id,
            availability: Availability::Available,
            joined_at: now,
            system_channel: None,
            locale: DEFAULT_LOCALE.to_owned(),
            category: id,
            channels: BTreeSet::new(),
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
        self.guild_mut(id).category =
            self.add_channel(ChannelRecord::new(Some(id), None, FIRST_CATEGORY, ChannelKind::Category));
        id
    }

    /// Finds or makes the user, and adds them to the guild unless they have been there before.
    pub fn join(&mut self, guild: u64, name: &str) -> u64 {
        let id = match self.user_named(name) {
            Some(id) => id,
            None => {
                let id = self.next_id();
                self.user_ids.insert(name.to_lowercase(), id);
                self.users.insert(id, UserRecord::new(name, false));
                id
            }
        };
        self.guild_mut(guild).members.entry(id).or_default();
        id
    }

    pub fn add_role(&mut self, guild: u64, name: &str, rank: RoleRank) -> u64 {
        let id = self.next_id();
        let roles = &mut self.guild_mut(guild).roles;
        let ceiling = match rank {
            RoleRank::BelowBot => BOT_ROLE_POSITION,
            RoleRank::AboveBot => usize::MAX,
        };
        let highest = roles.iter().map(|role| role.position).filter(|&position| position < ceiling).max();
        roles.push(RoleRecord { id, name: name.to_owned(), position: highest.unwrap_or(0) + 1 });
        id
    }

    pub fn find_channel(&self, like: &ChannelRecord) -> Option<u64> {
        self.channel_ids.get(&key(like)).copied()
    }

    pub fn add_channel(&mut self, channel: ChannelRecord) -> u64 {
        let id = self.next_id();
        if let Some(guild) = channel.guild {
            self.guild_mut(guild).channels.insert(id);
        }
        self.channel_ids.insert(key(&channel), id);
        self.channels.insert(id, channel);
        id
    }

    pub fn remove_channel(&mut self, id: u64) {
        self.channel_mut(id).deleted = true;
        self.channel_ids.remove(&key(&self.channels[&id]));
        if let Some(guild) = self.channel(id).guild {
            self.guild_mut(guild).channels.remove(&id);
        }
    }

    /// The channel with this id, if there is one now.
    pub fn live_channel(&self, id: u64) -> Option<&ChannelRecord> {
        self.channels.get(&id).filter(|channel| !channel.deleted)
    }

    pub fn user_named(&self, name: &str) -> Option<u64> {
        self.user_ids.get(&name.to_lowercase()).copied()
    }

    // These take ids that came from a handle, and so exist. Ids that came from the bot are looked up in the maps.

    pub fn user_name(&self, id: u64) -> &str {
        &self.users[&id].name
    }

    pub fn user_mut(&mut self, id: u64) -> &mut UserRecord {
        self.users.get_mut(&id).expect("users are never deleted")
    }

    pub fn channel(&self, id: u64) -> &ChannelRecord {
        &self.channels[&id]
    }

    pub fn channel_mut(&mut self, id: u64) -> &mut ChannelRecord {
        self.channels.get_mut(&id).expect("a deleted channel keeps its record")
    }

    /// A category's channels, or a channel's threads.
    pub fn children(&self, parent: u64) -> impl Iterator<Item = u64> {
        let all = self.guild_of(parent).into_iter().flat_map(|guild| &guild.channels).copied();
        all.filter(move |&id| self.channel(id).parent == Some(parent))
    }

    /// All that a user, or the bot, may do in a channel.
    pub fn permissions(&self, channel: u64, user: u64) -> u64 {
        let Some(guild) = self.guild_of(channel) else { return EVERYDAY };
        let granted = match user {
            BOT_ID => guild.bot_permissions,
            _ => guild.member(user).map_or(0, |member| EVERYDAY | member.granted),
        };
        let lineage = successors(Some(self.channel(channel)), |child| child.parent.map(|id| self.channel(id)));
        permissions::effective(granted, lineage.filter_map(|it| it.denied.get(&user)).fold(0, |all, bits| all | bits))
    }

    /// Whether they have every one of these permissions there.
    pub fn may(&self, channel: u64, user: u64, needed: u64) -> bool {
        self.permissions(channel, user) & needed == needed
    }

    pub fn is_locked_out(&self, thread: u64, user: u64) -> bool {
        self.channel(thread).locked && !self.may(thread, user, MANAGE_THREADS)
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

fn key(channel: &ChannelRecord) -> ChannelKey {
    let owner = if channel.kind == ChannelKind::Thread { channel.parent } else { None };
    (channel.guild, owner, channel.name.clone(), channel.kind)
}
