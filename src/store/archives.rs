//! Loading and storing a campaign whole.

use sqlx::query_as;

use super::{Db, Result, StoreError, parse};
use crate::record::{Archive, Campaign, Entry};

/// Told how many more entries are done.
pub type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// Entries in one call: enough to make the call's own cost vanish, and few enough to keep other servers waiting for
/// no more than a moment.
const BATCH: usize = 250;

impl Db {
    pub async fn archive(&mut self, campaign: Campaign, progress: Progress<'_>) -> Result<Archive> {
        let id = campaign.id;
        let mut sessions = Vec::new();
        for session in self.all_sessions(id).await? {
            let lines = self.lines(id, session.id).await?;
            sessions.push((session, lines));
        }
        let (mut entries, mut last) = (Vec::new(), 0);
        loop {
            let select = query_as(
                "SELECT '[' || group_concat(body) || ']', max(number) FROM (
                     SELECT body, number FROM entries WHERE campaign = ? AND number > ? ORDER BY number LIMIT ?)
                 HAVING count(*) > 0",
            );
            let row: Option<(String, i64)> =
                select.bind(id.0).bind(last).bind(BATCH as u32).fetch_optional(self.sql()).await?;
            let Some((bodies, newest)) = row else { break };
            let batch = tokio::task::spawn_blocking(move || parse::<Vec<Entry>>(&bodies)).await;
            let batch = batch.map_err(|error| StoreError::Other(error.to_string()))??;
            progress(batch.len());
            entries.extend(batch);
            last = newest;
        }
        Ok(Archive {
            campaign,
            characters: self.everyone(id).await?,
            favourites: self.favourites(id).await?,
            sessions,
            holdings: self.holdings(id, u32::MAX).await?,
            requests: self.all_requests(id).await?,
            entries,
            complete: true,
        })
    }

    /// Stores an archive as a new campaign, and gives that its id.
    pub async fn add_archive(&mut self, archive: &mut Archive, progress: Progress<'_>) -> Result<()> {
        self.add_campaign(&mut archive.campaign).await?;
        let id = archive.campaign.id;
        self.save_characters(id, &archive.characters.iter().map(|it| (it, None)).collect::<Vec<_>>()).await?;
        for &(user, character) in &archive.favourites {
            self.set_favourite(id, user, character).await?;
        }
        for (session, lines) in &archive.sessions {
            self.save_session(id, session).await?;
            for line in lines {
                self.save_line(id, line).await?;
            }
        }
        for request in &archive.requests {
            self.save_request(id, request).await?;
        }
        for holding in &archive.holdings {
            self.save_holding(id, holding, None).await?;
        }
        for batch in archive.entries.chunks(BATCH) {
            self.add_entries(id, batch, None).await?;
            progress(batch.len());
        }
        Ok(())
    }
}
