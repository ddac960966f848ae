//! Reading the posts that were made while the bot was not listening.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use itertools::Itertools;
use serde::Deserialize;
use serenity::all::GuildChannel;
use tokio::time::sleep;

use super::Result;
use crate::discord::App;
use crate::discord::api::PAGE;
use crate::discord::inbox::history::{Stretch, get};
use crate::discord::inbox::{self, Channel, Missed};
use crate::limits;
use crate::record::{GuildId, MessageId};
use crate::store::Watch;

/// Servers at once. Their calls share one pace.
const AT_ONCE: usize = 16;
/// Each failure in a row adds a second to a server's wait, up to this.
const LONGEST_WAIT: u64 = 60;

#[derive(Deserialize)]
struct Threads {
    threads: Vec<GuildChannel>,
    has_more: bool,
}

/// One server's catch-up.
struct Reader<'a> {
    app: &'a App,
    guild: GuildId,
    watch: Watch,
    missed: Missed,
    /// Nothing up to this message is counted anew.
    after: MessageId,
}

/// Runs until it is dropped.
pub async fn run(app: &App) {
    let (mut reading, mut resting) = (FuturesUnordered::new(), FuturesUnordered::new());
    let (mut busy, mut failures) = (HashSet::new(), HashMap::new());
    loop {
        while reading.len() < AT_ONCE
            && let Some(guild) = app.inbox.take_gap(|guild| !busy.contains(&guild))
        {
            busy.insert(guild);
            reading.push(async move { (guild, catch_up(app, guild).await) });
        }
        tokio::select! {
            Some((guild, result)) = reading.next() => {
                let earlier = failures.remove(&guild).unwrap_or(0);
                match result {
                    Ok(()) => drop(busy.remove(&guild)),
                    Err(error) => {
                        if earlier == 0 {
                            tracing::warn!("Server {guild}: missed posts were not read, and that is tried again: {error:#}");
                        }
                        failures.insert(guild, earlier + 1);
                        resting.push(async move {
                            sleep(Duration::from_secs(LONGEST_WAIT.min(earlier + 1))).await;
                            guild
                        });
                    }
                }
            }
            Some(guild) = resting.next() => {
                busy.remove(&guild);
                app.inbox.retry_gap(guild);
            }
            () = app.inbox.gap_opened() => {}
        }
        tokio::task::coop::consume_budget().await;
    }
}

/// A server with nothing new has its file left closed.
async fn catch_up(app: &App, guild: GuildId) -> Result<()> {
    let (watch, stored) = app.store.true_watch(guild).await?;
    let Some(missed) = app.inbox.missed(guild) else { return Ok(()) };
    let (stored, oldest) = (stored.unwrap_or_default(), app.clock.now().plus_days(-limits::CATCH_UP_DAYS));
    let after = missed.after.max(stored).max(MessageId::first_at(oldest));
    let mut reader = Reader { app, guild, watch, missed, after };
    reader.find_archived().await?;
    let has_read = reader.read_channels().await?;
    app.inbox.close_gap(&app.store, guild, &reader.missed, stored);
    if has_read {
        inbox::write_mark(app, guild).await?;
    }
    Ok(())
}

impl Reader<'_> {
    /// The gateway lists no archived thread, and one may have been posted in before it was closed.
    async fn find_archived(&mut self) -> Result<()> {
        for unlisted in self.watch.channels().filter(|&it| !self.missed.channels.has(it)).unique().collect_vec() {
            let found: Option<GuildChannel> = get(self.app, &format!("/channels/{unlisted}")).await?;
            found.inspect(|it| self.missed.channels.put(Channel::of(it)));
        }
        let channels = &self.missed.channels;
        let parents = channels.iter().filter(|it| it.takes_threads && self.watch.pays(&channels.lineage(it.id)));
        for parent in parents.collect_vec() {
            let mut before = Some(String::new());
            while let Some(query) = before.take() {
                let path = format!("/channels/{}/threads/archived/public?limit={PAGE}{query}", parent.id);
                let Some(Threads { threads, has_more }) = get(self.app, &path).await? else { break };
                threads.iter().for_each(|thread| self.missed.channels.put(Channel::of(thread)));
                // The latest to be archived come first.
                let last = threads.last().and_then(|it| it.thread_metadata?.archive_timestamp);
                let last = last.filter(|at| has_more && at.unix_timestamp() >= self.after.time().0);
                before = last.map(|at| format!("&before={at}")).filter(|next| *next != query);
            }
        }
        Ok(())
    }

    /// Whether any had something new.
    async fn read_channels(&self) -> Result<bool> {
        let channels = &self.missed.channels;
        let is_new = |it: &Channel| it.takes_messages && it.last_message > self.after;
        let new = channels.iter().filter(is_new).filter(|it| self.watch.covers(&channels.lineage(it.id))).collect_vec();
        if new.is_empty() {
            return Ok(false);
        }
        inbox::write(self.app, self.guild).await?;
        let mut db = self.app.store.open(self.guild).await?;
        let sessions = db.sessions_in(&new.iter().map(|it| it.id).collect_vec()).await?;
        let (rates, unpaid) =
            (db.rates().await?, db.unpaid_posts().await?.into_iter().into_group_map_by(|it| it.channel));
        drop(db);
        for channel in new {
            let starts = sessions.iter().filter(|it| it.session.channel == Some(channel.id));
            let starts = starts.map(|it| MessageId::first_at(it.started));
            let lineage = channels.lineage(channel.id);
            let watched_since = rates.along(&lineage).map(|it| it.since).chain(starts).min();
            if let Some(after) = watched_since.map(|it| it.max(self.after)).filter(|&it| it < channel.last_message) {
                let last =
                    self.missed.before.map_or(channel.last_message, |it| channel.last_message.min(MessageId(it.0 - 1)));
                let (app, guild, pays) = (self.app, self.guild, self.watch.pays(&lineage));
                let unpaid = unpaid.get(&channel.id).map_or(&[][..], Vec::as_slice);
                Stretch { app, guild, lineage, pays, unpaid, after, last }.read().await?;
            }
        }
        Ok(true)
    }
}
