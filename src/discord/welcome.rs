//! The one thing that the bot says when it is added to a server.

use std::sync::Arc;

use super::api::rest::{Patience, allowed};
use super::api::sending::Outgoing;
use super::views;
use super::wire::Listing;
use crate::app::App;
use crate::record::{GuildId, digest};

/// Says how to begin, in the system channel. With no such channel, or no permission there, it says nothing.
pub async fn send(app: Arc<App>, guild: GuildId, listing: Listing) {
    let Some(channel) = listing.system_channel else { return };
    if app.inbox.is_hidden(guild, channel) {
        return;
    }
    let body = listing.language.speak(|| views::help::welcome(&app.global_commands)).render(channel);
    let nonce = digest(&(guild, listing.invitation)).0.to_string();
    let outgoing = Outgoing { channel, body, nonce: &nonce, signature: None };
    if let Err(error) = allowed(outgoing.send(&app.rest, Patience::BACKGROUND).await) {
        tracing::warn!("Server {guild} was not welcomed: {error}");
    }
}
