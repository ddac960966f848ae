//! Writing a server's news into its record.

use itertools::Itertools;

use super::server::Server;
use crate::actions::Result;
use crate::actions::posting::counting::{self, Batch};
use crate::discord::App;
use crate::posts::{Arrival, News};
use crate::record::GuildId;

/// Items in one transaction, between which the server's commands run.
const BATCH: usize = 1_000;

/// Writes all that has been heard so far. If there is nothing, no file is opened.
pub async fn write(app: &App, guild: GuildId) -> Result<()> {
    for _ in 0..app.inbox.unwritten(Some(guild)).div_ceil(BATCH) {
        write_batch(app, guild, false).await?;
    }
    Ok(())
}

/// Notes in the file how far the server has been heard.
pub async fn write_mark(app: &App, guild: GuildId) -> Result<()> {
    write_batch(app, guild, true).await
}

/// The news stays in the inbox until the commit. Holding the file keeps any other writer from taking it too.
async fn write_batch(app: &App, guild: GuildId, even_if_empty: bool) -> Result<()> {
    let mut db = app.store.open(guild).await?;
    let batch = app.inbox.with_server(guild, |server| next_batch(server));
    let Some(mut batch) = batch.filter(|batch| even_if_empty || !batch.news.is_empty()) else { return Ok(()) };
    db.begin().await?;
    counting::count(&mut db, &mut batch, app.clock.now()).await?;
    db.commit().await?;
    app.inbox.with_server(guild, |it| it.mail.as_mut().map(|mail| mail.written(batch.news.len(), batch.recent)));
    Ok(())
}

fn next_batch(server: &Server) -> Batch {
    let news = server.mail.iter().flat_map(|mail| mail.unwritten_news()).take(BATCH).cloned().collect_vec();
    let recent = server.mail.as_ref().map(|mail| mail.recent.clone()).unwrap_or_default();
    let channels = news.iter().filter_map(News::channel).chain(recent.channels()).unique();
    let lineages = channels.map(|channel| (channel, server.channels.lineage(channel))).collect();
    Batch { heard_up_to: server.mark_after(news.len()), news, recent, lineages, arrival: Arrival::Live }
}
