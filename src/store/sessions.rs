//! Sessions and their tallies.

use sqlx::query;

use super::{Db, Question, Result, json};
use crate::record::{CampaignId, EntryNo, Line, Session};

impl Question {
    /// What [`Db::open_sessions`] asks.
    pub fn open_sessions(campaign: CampaignId) -> Self {
        Self::new("SELECT body FROM sessions INDEXED BY sessions_open WHERE campaign = ?1 AND open ORDER BY id")
            .integer(campaign.0)
    }

    pub(super) fn first_lines(campaign: CampaignId, session: EntryNo, most: u32) -> Self {
        let question = Self::new("SELECT body FROM lines WHERE campaign = ?1 AND session = ?2 ORDER BY id LIMIT ?3");
        question.integer(campaign.0).integer(session.0).integer(most)
    }
}

impl Db {
    pub async fn save_session(&mut self, campaign: CampaignId, session: &Session) -> Result<()> {
        let upsert = "INSERT INTO sessions (campaign, id, open, body) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET open = excluded.open, body = excluded.body";
        self.write_soon(|batch| {
            batch.push(upsert).bind(campaign.0).bind(session.id.0).bind(session.is_open()).bind(json(session));
        })
        .await
    }

    pub async fn session(&mut self, campaign: CampaignId, id: EntryNo) -> Result<Option<Session>> {
        self.body(query("SELECT body FROM sessions WHERE campaign = ? AND id = ?").bind(campaign.0).bind(id.0)).await
    }

    /// Oldest first.
    pub async fn open_sessions(&mut self, campaign: CampaignId) -> Result<Vec<Session>> {
        self.answer(Question::open_sessions(campaign)).await
    }

    pub async fn save_line(&mut self, campaign: CampaignId, line: &Line) -> Result<()> {
        let replace = "REPLACE INTO lines (campaign, session, id, body) VALUES (?, ?, ?, ?)";
        let stamp = "UPDATE sessions SET tally_stamp = random() WHERE campaign = ? AND id = ?";
        self.write_soon(|batch| {
            batch.push(replace).bind(campaign.0).bind(line.session.0).bind(line.id.0).bind(json(line));
            batch.push(stamp).bind(campaign.0).bind(line.session.0);
        })
        .await
    }

    pub async fn line(&mut self, campaign: CampaignId, session: EntryNo, id: EntryNo) -> Result<Option<Line>> {
        let select = query("SELECT body FROM lines WHERE campaign = ? AND session = ? AND id = ?");
        self.body(select.bind(campaign.0).bind(session.0).bind(id.0)).await
    }

    /// A session's lines in the order noted, struck ones included.
    pub async fn lines(&mut self, campaign: CampaignId, session: EntryNo) -> Result<Vec<Line>> {
        self.answer(Question::first_lines(campaign, session, u32::MAX)).await
    }
}
