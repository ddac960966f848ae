//! A small Discord on loopback, which a real client library connects to.
//!
//! A [`Playground`] serves the REST API and the gateway to a bot, and plays the people who use it. It refuses
//! what Discord would refuse, with Discord's status and code, and notes what was the bot's fault as a
//! [`Violation`]. It follows Discord's documentation, and models only what Guildscribe needs.
//!
//! ```no_run
//! # use guildscribe_playground::{MANAGE_GUILD, Playground};
//! # async fn example() -> Result<(), Box<dyn std::error::Error>> {
//! let playground = Playground::start().await?;
//! // Start the bot here, with `playground.base_url()` and `playground.token()`.
//! playground.wait_ready().await;
//!
//! let guild = playground.guild();
//! let ann = guild.member("Ann").grant(MANAGE_GUILD);
//! let table = guild.channel("table");
//! let poll = ann.run(&table, "/poll question:Left, or right?").await?;
//! let vote = ann.press(&poll.button("Left")).await?;
//!
//! assert!(vote.is_private());
//! assert_eq!(playground.violations(), []);
//! # Ok(()) }
//! ```
//!
//! The handles ([`Guild`], [`Channel`], [`Member`] and so on) are cheap to clone. Behind them, `server` is what
//! the bot talks to, and `client` is what Discord's app does with a person's typing.

mod channel;
mod client;
mod component;
mod error;
mod form;
mod guild;
mod member;
mod message;
mod permissions;
mod plain;
mod playground;
mod post;
mod posting;
mod reply;
mod role;
mod server;
mod trouble;

pub use channel::Channel;
pub use client::Completion;
pub use component::{Button, MenuOption};
pub use error::Error;
pub use form::Form;
pub use guild::Guild;
pub use member::Member;
pub use message::Message;
pub use permissions::{
    ADMINISTRATOR, ATTACH_FILES, EMBED_LINKS, EVERYDAY, MANAGE_GUILD, MANAGE_ROLES, MANAGE_THREADS,
    READ_MESSAGE_HISTORY, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS, VIEW_CHANNEL,
};
pub use plain::{Choice, File, Link};
pub use playground::Playground;
pub use post::{Post, Proxied};
pub use reply::Reply;
pub use role::Role;
pub use server::body::{Embed, Field, Footer, Image};
pub use server::fault::Fault;
pub use server::form::Input;
pub use server::traffic::{Request, Violation};
