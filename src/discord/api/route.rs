//! The calls that the bot makes to Discord's API.

use reqwest::Method;

use super::PAGE;
use crate::record::{ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId};

/// One call, which knows its method and path. It has no `Debug`, since an answer's holds the interaction's token.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    /// The gateway's address. It is the cheapest call, so the bot asks it to learn the time.
    Gateway,
    /// The gateway's address, with the shards and sessions that the bot may use.
    GatewayForBot,
    OwnApplication,
    RegisterCommands {
        application: UserId,
    },
    RegisterServerCommands {
        application: UserId,
        guild: GuildId,
    },

    Server(GuildId),
    ServerChannels(GuildId),
    Member(GuildId, UserId),
    GiveRole(GuildId, UserId, RoleId),
    TakeRole(GuildId, UserId, RoleId),

    Channel(ChannelId),
    /// A page of a channel's archived public threads, the latest to be archived first.
    ArchivedThreads {
        channel: ChannelId,
        before: Option<jiff::Timestamp>,
    },
    /// A page of the messages that follow this one.
    MessagesAfter(ChannelId, MessageId),
    Message(ChannelId, MessageId),
    SendMessage(ChannelId),
    EditMessage(ChannelId, MessageId),

    /// An interaction's first response. `returns_message` asks Discord to say what message that made.
    Respond {
        to: ReplyAddress<'a>,
        returns_message: bool,
    },
    EditResponse(ReplyAddress<'a>),
    DeleteResponse(ReplyAddress<'a>),
    FollowUp(ReplyAddress<'a>),
}

/// Where the answers to one interaction go.
#[derive(Clone, Copy)]
pub struct ReplyAddress<'a> {
    pub application: UserId,
    pub interaction: InteractionId,
    pub token: &'a str,
}

impl Route<'_> {
    pub(super) fn method(self) -> Method {
        match self {
            Self::Gateway
            | Self::GatewayForBot
            | Self::OwnApplication
            | Self::Server(_)
            | Self::ServerChannels(_)
            | Self::Member(..)
            | Self::Channel(_)
            | Self::ArchivedThreads { .. }
            | Self::MessagesAfter(..)
            | Self::Message(..) => Method::GET,
            Self::SendMessage(_) | Self::Respond { .. } | Self::FollowUp(_) => Method::POST,
            Self::RegisterCommands { .. } | Self::RegisterServerCommands { .. } | Self::GiveRole(..) => Method::PUT,
            Self::EditMessage(..) | Self::EditResponse(_) => Method::PATCH,
            Self::TakeRole(..) | Self::DeleteResponse(_) => Method::DELETE,
        }
    }

    /// The path below the API's root, with its query.
    pub(super) fn path(self) -> String {
        match self {
            Self::Gateway => "/gateway".to_owned(),
            Self::GatewayForBot => "/gateway/bot".to_owned(),
            Self::OwnApplication => "/oauth2/applications/@me".to_owned(),
            Self::RegisterCommands { application } => format!("/applications/{application}/commands"),
            Self::RegisterServerCommands { application, guild } => {
                format!("/applications/{application}/guilds/{guild}/commands")
            }
            Self::Server(guild) => format!("/guilds/{guild}"),
            Self::ServerChannels(guild) => format!("/guilds/{guild}/channels"),
            Self::Member(guild, user) => format!("/guilds/{guild}/members/{user}"),
            Self::GiveRole(guild, user, role) | Self::TakeRole(guild, user, role) => {
                format!("/guilds/{guild}/members/{user}/roles/{role}")
            }
            Self::Channel(channel) => format!("/channels/{channel}"),
            Self::ArchivedThreads { channel, before } => {
                let before = before.map(|time| format!("&before={time}")).unwrap_or_default();
                format!("/channels/{channel}/threads/archived/public?limit={PAGE}{before}")
            }
            Self::MessagesAfter(channel, after) => format!("/channels/{channel}/messages?after={after}&limit={PAGE}"),
            Self::Message(channel, message) | Self::EditMessage(channel, message) => {
                format!("/channels/{channel}/messages/{message}")
            }
            Self::SendMessage(channel) => format!("/channels/{channel}/messages"),
            Self::Respond { to, returns_message } => {
                let query = if returns_message { "?with_response=true" } else { "" };
                format!("/interactions/{}/{}/callback{query}", to.interaction, to.token)
            }
            Self::EditResponse(to) | Self::DeleteResponse(to) => {
                format!("/webhooks/{}/{}/messages/@original", to.application, to.token)
            }
            Self::FollowUp(to) => format!("/webhooks/{}/{}", to.application, to.token),
        }
    }

    /// What the call is about, such as `guilds/123`, by which calls take turns. The answer to an interaction has no
    /// subject, so one can always be logged.
    pub(super) fn subject(self) -> Option<String> {
        match self {
            Self::Gateway | Self::GatewayForBot => Some("gateway".to_owned()),
            Self::OwnApplication => Some("oauth2/applications".to_owned()),
            Self::RegisterCommands { application } => Some(format!("applications/{application}")),
            Self::RegisterServerCommands { guild, .. }
            | Self::Server(guild)
            | Self::ServerChannels(guild)
            | Self::Member(guild, _)
            | Self::GiveRole(guild, ..)
            | Self::TakeRole(guild, ..) => Some(format!("guilds/{guild}")),
            Self::Channel(channel)
            | Self::ArchivedThreads { channel, .. }
            | Self::MessagesAfter(channel, _)
            | Self::Message(channel, _)
            | Self::SendMessage(channel)
            | Self::EditMessage(channel, _) => Some(format!("channels/{channel}")),
            Self::Respond { .. } | Self::EditResponse(_) | Self::DeleteResponse(_) | Self::FollowUp(_) => None,
        }
    }
}
