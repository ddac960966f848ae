//! A change's line in the log channel.

use super::outbox::Letter;
use super::{Pass, Result};

use crate::actions::campaign::log_channel;
use crate::actions::ledger::Ledger;
use crate::discord::views;
use crate::discord::views::announcements::log_line;
use crate::record::{Actor, Entry};
use crate::store::{JobId, LogCopy, Place};
use crate::text::Game;

pub async fn copy(pass: &mut Pass<'_>, job: JobId, copy: &LogCopy) -> Result<()> {
    let mut db = pass.open().await?;
    let Some(campaign) = db.campaign(copy.campaign).await? else { return Ok(()) };
    let Some(entry) = db.entry(campaign.id, copy.entry).await? else { return Ok(()) };
    let cast = db.cast(campaign.id, &entry.characters().take(Entry::LEADS).collect::<Vec<_>>()).await?;
    drop(db);

    let (reply, mark) = views::within(Some(pass.guild), Some(Game::of(&campaign)), campaign.settings.language, || {
        log_line(&entry, &cast, pass.guild, copy.post)
    });
    let letter = Letter { job, place: Place::in_channels([copy.log]), since: entry.at, reply, mark, pings: None };
    if pass.outbox.deliver(letter).await?.is_some() || !pass.outbox.is_closed(copy.log) {
        return Ok(());
    }

    let mut db = pass.finishing(job).await?;
    if let Some(mut campaign) = db.campaign(copy.campaign).await? {
        let place = Place::in_channels(copy.channels.iter().copied().filter(|&channel| channel != copy.log));
        let mut ledger =
            Ledger { db: &mut db, campaign: &mut campaign, actor: Actor::Bot, is_gm: false, now: pass.now(), place };
        log_channel::give_up(&mut ledger, copy.log).await?;
    }
    Ok(db.commit().await?)
}
