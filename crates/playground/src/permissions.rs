//! Discord's permission bits, as far as the playground needs them.

/// Stands for every other permission.
pub const ADMINISTRATOR: u64 = 1 << 3;
/// "Manage Server" in Discord's app.
pub const MANAGE_GUILD: u64 = 1 << 5;
/// Lets its holder give and take the roles that rank below their own.
pub const MANAGE_ROLES: u64 = 1 << 28;
/// Needed to post in a channel, though not to answer an interaction there.
pub const SEND_MESSAGES: u64 = 1 << 11;
/// Needed to post in a thread or a forum post.
pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
/// Needed for anything in a channel, except to answer an interaction there.
pub const VIEW_CHANNEL: u64 = 1 << 10;
/// Needed to post an embed.
pub const EMBED_LINKS: u64 = 1 << 14;
/// Needed to post a file.
pub const ATTACH_FILES: u64 = 1 << 15;
/// Needed to read earlier messages. Without it, a channel's past looks empty.
pub const READ_MESSAGE_HISTORY: u64 = 1 << 16;
/// Needed to post in a locked thread.
pub const MANAGE_THREADS: u64 = 1 << 34;
/// What every member starts with. The bot starts with these and [`MANAGE_ROLES`].
pub const EVERYDAY: u64 = VIEW_CHANNEL
    | SEND_MESSAGES
    | SEND_MESSAGES_IN_THREADS
    | EMBED_LINKS
    | ATTACH_FILES
    | READ_MESSAGE_HISTORY
    | USE_APPLICATION_COMMANDS;

const USE_APPLICATION_COMMANDS: u64 = 1 << 31;
const ALL: u64 = (1 << 53) - 1;

/// What someone who was granted some bits may do in a channel that denies them others.
pub(crate) fn effective(granted: u64, denied: u64) -> u64 {
    if granted & ADMINISTRATOR == 0 { granted & !denied } else { ALL }
}
