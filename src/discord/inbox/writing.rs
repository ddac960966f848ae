//! Writing a server's activity into its record.

use itertools::Itertools;

use super::lookup::look_up_lineage;
use super::server::Server;
use crate::actions::posting::counting::{self, ActivityBatch};
use crate::app::App;
use crate::discord::api::rest::Patience;
use crate::discord::api::work_error::Result;
use crate::posting::Activity;
use crate::record::GuildId;

/// The most items in one transaction, between which the server's commands run.
const BATCH: usize = 1_000;

/// Writes all that has been heard so far. If there is nothing, no file is opened and nobody is called.
pub async fn write(app: &App, guild: GuildId, patience: Patience) -> Result<()> {
    let batches = app.inbox.unwritten(guild).div_ceil(BATCH);
    if batches > 0 {
        for channel in app.inbox.with_server(guild, |it| it.unplaced_channels()).unwrap_or_default() {
            look_up_lineage(app, guild, channel, patience).await?;
        }
    }
    for _ in 0..batches {
        write_batch(app, guild, false).await?;
    }
    Ok(())
}

/// Notes in the file how far the server has been heard.
pub async fn write_heard_up_to(app: &App, guild: GuildId) -> Result<()> {
    write_batch(app, guild, true).await
}

/// Writes one batch. The activity stays in the inbox until the commit, and holding the file keeps any other writer from
/// taking it too.
async fn write_batch(app: &App, guild: GuildId, even_if_empty: bool) -> Result<()> {
    let mut db = app.store.open(guild).await?;
    let Some(mut batch) = app.inbox.with_server(guild, |server| next_batch(server)) else { return Ok(()) };
    if batch.activity.is_empty() && !even_if_empty {
        return Ok(());
    }
    db.begin().await?;
    counting::count(&mut db, &mut batch, app.clock.now()).await?;
    db.commit().await?;
    app.inbox.with_server(guild, |server| {
        if let Some(backlog) = &mut server.backlog {
            backlog.written(batch.activity.len(), batch.recent);
        }
    });
    Ok(())
}

/// The next batch, which ends before a message whose channel has yet to be looked up, since the rate there is not
/// known.
fn next_batch(server: &Server) -> ActivityBatch {
    let is_placed =
        |item: &&Activity| item.message().is_none_or(|it| server.channels.first_unknown(it.channel).is_none());
    let unwritten = server.backlog.iter().flat_map(|backlog| backlog.unwritten_activity());
    let activity = unwritten.take_while(is_placed).take(BATCH).cloned().collect_vec();
    let recent = server.backlog.as_ref().map(|backlog| backlog.recent.clone()).unwrap_or_default();
    let channels = activity.iter().filter_map(Activity::message).map(|it| it.channel).chain(recent.channels());
    ActivityBatch {
        lineages: channels.unique().map(|channel| (channel, server.channels.lineage(channel))).collect(),
        heard_up_to: server.heard_up_to_after(activity.len()),
        is_late: server.backlog.as_ref().is_some_and(|backlog| backlog.is_overtaken),
        activity,
        recent,
    }
}
