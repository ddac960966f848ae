//! Storing an export's campaigns in batches while they are hidden, and then showing them all at once.

use std::time::Instant;

use itertools::Itertools;
use jiff::SignedDuration;

use super::queue::wait_for;
use crate::actions::Result;
use crate::actions::campaign::setup;
use crate::actions::ledger::{self, Ledger};
use crate::actions::money::weekly;
use crate::record::{Actor, Campaign, CampaignId, ChannelId, Event, GuildId, StoredRow, Timestamp};
use crate::refusal::Refusal;
use crate::store::{Db, Job, Place, Store};
use crate::transfer::export::{self, Note, Outline, Size, Source};

/// How much of the file goes into one transaction: about a thousand entries.
const BATCH_BYTES: usize = 256 << 10;
/// An import that stores nothing for this long is taken to have been killed.
pub const ABANDONED_AFTER: SignedDuration = SignedDuration::from_mins(10);

/// One import, from its first batch until it is shown or discarded.
pub struct Staging {
    store: Store,
    guild: GuildId,
    actor: Actor,
    /// When it began, by the bot's clock and by the machine's.
    began: (Timestamp, Instant),
    /// The channel that a lone campaign moves into.
    home: Option<ChannelId>,
    campaigns: Vec<CampaignId>,
}

impl Staging {
    pub fn new(store: &Store, guild: GuildId, actor: Actor, now: Timestamp) -> Self {
        let began = (now, Instant::now());
        Self { store: store.clone(), guild, actor, began, home: None, campaigns: Vec::new() }
    }

    /// Checks and stores the whole campaigns of an export. This is long work, and not for the runtime's thread.
    ///
    /// A lone campaign moves into `channel`, unless that belongs to another.
    pub fn fill(
        &mut self,
        source: Source,
        outline: &Outline,
        channel: Option<ChannelId>,
        entry_done: impl Fn(),
    ) -> Result<Vec<Note>> {
        wait_for(self.prepare(&outline.sizes(), channel))?;
        let mut batch = Vec::new();
        let mut bytes = 0;
        let notes = export::read_campaigns(source, outline, |mut row, size| {
            if bytes > BATCH_BYTES || matches!(row, StoredRow::Campaign(_)) {
                bytes = 0;
                wait_for(self.save(std::mem::take(&mut batch)))?;
            }
            match &mut row {
                // Sessions that ran side by side must not share a channel, so the open ones are placed last.
                StoredRow::Session(session, _) => session.channel = self.home.filter(|_| !session.is_open()),
                StoredRow::Entry(entry) => {
                    if let Event::SessionEnded { channel, .. } = &mut entry.event {
                        *channel = self.home;
                    }
                    entry_done();
                }
                _ => {}
            }
            batch.push(row);
            bytes += size;
            Result::Ok(())
        })?;
        wait_for(self.save(batch)).map(|()| notes)
    }

    /// Shows the campaigns, within an open transaction. Whoever imports them becomes their GM, and weekly
    /// pay starts from now.
    pub async fn show(&self, db: &mut Db, sizes: &[Size], place: Place) -> Result<()> {
        require_room(db, sizes).await?;
        if !db.keep_hidden(&self.campaigns, None).await? {
            return Err(Refusal::ImportInterrupted.into());
        }
        let mut shown = Vec::new();
        for &id in &self.campaigns {
            let mut campaign = db.campaign(id).await?.ok_or(Refusal::ImportInterrupted)?;
            if campaign.pays_weekly() {
                let now = self.time_of_import(&campaign);
                weekly::count_from(&mut campaign, now);
            }
            Ledger {
                db,
                campaign: &mut campaign,
                actor: self.actor,
                is_gm: false,
                now: self.now(),
                place: place.clone(),
            }
            .adopt()
            .await?;
            shown.push(campaign);
            if let Some(home) = self.home
                && db.binding(home).await?.is_none()
            {
                db.bind_channel(home, id).await?;
                if let Ok(mut only) = db.open_sessions(id).await?.into_iter().exactly_one() {
                    only.channel = Some(home);
                    db.save_session(id, &only).await?;
                }
            }
        }
        ledger::watching::adopt(db, &shown, self.now()).await?;
        ledger::imported(db, &shown, place, self.now());
        Ok(())
    }

    /// Removes what was stored, after a failure. If that fails too, it is abandoned.
    pub async fn discard(self) {
        let remove = async {
            self.store.open(self.guild).await?.discard(&self.campaigns).await?;
            remove_hidden(&self.store, self.guild, self.now()).await
        };
        if !self.campaigns.is_empty()
            && let Err(error) = remove.await
        {
            tracing::warn!("Rows of a failed import stay in server {}'s file for now: {error}", self.guild);
        }
    }

    async fn prepare(&mut self, sizes: &[Size], channel: Option<ChannelId>) -> Result<()> {
        remove_hidden(&self.store, self.guild, self.now()).await?;
        let mut db = self.store.open(self.guild).await?;
        if let (Some(channel), [_]) = (channel, sizes) {
            self.home = db.binding(channel).await?.is_none().then_some(channel);
        }
        require_room(&mut db, sizes).await
    }

    /// A campaign's own piece comes first in its batch.
    async fn save(&mut self, mut batch: Vec<StoredRow>) -> Result<()> {
        if batch.is_empty() {
            return Ok(());
        }
        let mut db = self.store.open(self.guild).await?;
        let until = self.now() + ABANDONED_AFTER;
        db.begin().await?;
        if !db.keep_hidden(&self.campaigns, Some(until)).await? {
            return Err(Refusal::ImportInterrupted.into());
        }
        let mut new = None;
        if let Some(StoredRow::Campaign(campaign)) = batch.first_mut() {
            db.add_hidden(campaign, until).await?;
            db.add_job(Job::Sweep, until);
            new = Some(campaign.id);
        }
        if let Some(campaign) = new.or(self.campaigns.last().copied()) {
            db.add_rows(campaign, batch).await?;
        }
        db.commit().await?;
        // Only now, since the id of a campaign that was rolled back may go to another.
        self.campaigns.extend(new);
        Ok(())
    }

    /// The host's command cannot ask Discord, so a file that was paid up to a later day overrules its clock. If it is
    /// the file that is wrong, the bot mends that.
    fn time_of_import(&self, campaign: &Campaign) -> Timestamp {
        match campaign.paid_up_to {
            Some(paid) if self.actor == Actor::Host => self.now().max(campaign.settings.start_of(paid)),
            _ => self.now(),
        }
    }

    fn now(&self) -> Timestamp {
        Timestamp(self.began.0.0 + self.began.1.elapsed().as_secs() as i64)
    }
}

pub async fn require_room(db: &mut Db, sizes: &[Size]) -> Result<()> {
    setup::require_room(db, &sizes.iter().map(|it| it.name.as_str()).collect_vec()).await
}

/// Removes the rows of deleted campaigns and abandoned imports, and lets the server's commands in between.
pub async fn remove_hidden(store: &Store, guild: GuildId, now: Timestamp) -> Result<()> {
    loop {
        let mut db = store.open(guild).await?;
        db.begin().await?;
        if !db.remove_some_hidden(now).await? {
            return Ok(db.commit().await?);
        }
        db.commit_erasure(now).await?;
    }
}
