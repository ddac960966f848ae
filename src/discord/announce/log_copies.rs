//! A change's line in the log channel.

use super::outbox::{Outbox, PendingMessage};
use crate::actions::campaign::log_channel;
use crate::actions::ledger::Ledger;
use crate::app::App;
use crate::discord::api::work_error::Result;
use crate::discord::views;
use crate::discord::views::announcements::log_line;
use crate::record::{Actor, Entry, GuildId};
use crate::store::{JobId, LogCopy, Place};
use crate::text::Game;

/// Copies an entry to the log channel, and gives that channel up if it is gone or closed to the bot.
pub async fn send(outbox: &mut Outbox<'_>, job: JobId, copy: &LogCopy) -> Result<()> {
    let guild = outbox.guild;
    let mut db = outbox.app.store.open(guild).await?;
    let Some(campaign) = db.campaign(copy.campaign).await? else { return Ok(()) };
    let Some(entry) = db.entry(campaign.id, copy.entry).await? else { return Ok(()) };
    let cast = db.cast(campaign.id, &entry.characters().take(Entry::LEADS).collect::<Vec<_>>()).await?;
    drop(db);

    let view = || log_line(&entry, &cast, guild, copy.announcement);
    let (reply, signature) = views::within(Some(guild), Some(Game::of(&campaign)), campaign.settings.language, view);
    let place = Place::in_channels([copy.log]);
    let sent = outbox.deliver(PendingMessage { job, place, since: entry.at, reply, signature, pings: None }).await?;
    if sent.is_none() && outbox.is_closed(copy.log) {
        give_up(outbox.app, guild, job, copy).await?;
    }
    Ok(())
}

/// Stops a campaign's copies, in the transaction that finishes the job.
async fn give_up(app: &App, guild: GuildId, job: JobId, copy: &LogCopy) -> Result<()> {
    let mut db = app.store.open(guild).await?;
    db.begin().await?;
    db.finish_job(job);
    if let Some(mut campaign) = db.campaign(copy.campaign).await? {
        let place = Place::in_channels(copy.channels.iter().copied().filter(|&channel| channel != copy.log));
        let now = app.clock.now();
        let mut ledger = Ledger { db: &mut db, campaign: &mut campaign, actor: Actor::Bot, is_gm: false, now, place };
        log_channel::give_up(&mut ledger, copy.log).await?;
    }
    Ok(db.commit().await?)
}
