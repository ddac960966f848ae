//! Asking Discord about a channel that the gateway has not told of.

use serde_json::Value;

use super::channels::Channel;
use crate::app::App;
use crate::discord::api::rest::{Patience, RestError, UNKNOWN_CHANNEL, allowed};
use crate::discord::api::route::Route;
use crate::discord::api::work_error::Result;
use crate::discord::wire;
use crate::record::{ChannelId, GuildId};

/// Looks up a channel and all above it, as far as they are not known.
pub async fn look_up_lineage(app: &App, guild: GuildId, channel: ChannelId, patience: Patience) -> Result<()> {
    while let Some(unknown) = app.inbox.with_server(guild, |it| it.channels.first_unknown(channel)).flatten() {
        let found = look_up(app, guild, unknown, patience).await?;
        app.inbox.with_server(guild, |it| it.channels.put(found));
    }
    Ok(())
}

/// Looks up one channel. One that Discord will not tell of is taken as hidden, so that it is not asked for again. A
/// deleted one is not hidden, since its unpaid posts are still to be found gone.
pub async fn look_up(app: &App, guild: GuildId, id: ChannelId, patience: Patience) -> Result<Channel> {
    let json: Option<Value> = match app.rest.get_with(patience, Route::Channel(id)).await {
        Err(RestError::Refused { code: UNKNOWN_CHANNEL, .. }) => {
            return Ok(Channel { is_hidden: false, ..Channel::hidden(id) });
        }
        other => allowed(other)?,
    };
    let found = wire::read_each(guild, "channel", json.as_slice()).pop();
    Ok(found.map_or(Channel::hidden(id), |it| Channel { id, ..Channel::of(&it) }))
}
