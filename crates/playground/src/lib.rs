//! A small Discord on loopback, which a real client library connects to.
//!
//! A [`Playground`] serves the REST API and the gateway to a bot, and plays the people who use it. It refuses
//! what Discord would refuse, with Discord's status and code, and notes what was the bot's fault as a
//! [`Violation`]. It follows Discord's documentation, and models only what a bot driven by interactions needs.
//!
//! ```no_run
//! # use guildscribe_playground::{MANAGE_GUILD, Playground};
//! # async fn example() -> Result<(), Box<dyn std::error::Error>> {
//! let playground = Playground::start().await?;
//! // Start the bot here, with `playground.base_url()` and `playground.token()`.
//! playground.wait_ready().await;
//!
//! let guild = playground.guild();
//! let (ann, table) = (guild.member("Ann").grant(MANAGE_GUILD), guild.channel("table"));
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
mod guild;
mod member;
mod message;
mod permissions;
mod playground;
mod reply;
mod server;

pub use channel::Channel;
pub use client::Completion;
pub use component::{Button, MenuOption};
pub use error::Error;
pub use guild::{Guild, Role};
pub use member::Member;
pub use message::{Choice, File, Message};
pub use permissions::{ADMINISTRATOR, EVERYDAY, MANAGE_GUILD, MANAGE_ROLES, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS};
pub use playground::Playground;
pub use reply::Reply;
pub use server::body::{Embed, Field, Footer, Image};
pub use server::fault::Fault;
pub use server::traffic::{Request, Violation};
