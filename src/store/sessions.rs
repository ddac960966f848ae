//! Sessions and their tallies.

use sqlx::query;

use super::statements::Statements;
use super::{Db, Result, json};
use crate::record::{CampaignId, EntryNo, Line, Session};

impl Db {
    pub async fn save_session(&mut self, campaign: CampaignId, session: &Session) -> Result<()> {
        let upsert = query(
            "INSERT INTO sessions (campaign, id, open, body) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET open = excluded.open, body = excluded.body",
        );
        let upsert = upsert.bind(campaign.0).bind(session.id.0).bind(session.is_open()).bind(json(session));
        upsert.execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn session(&mut self, campaign: CampaignId, id: EntryNo) -> Result<Option<Session>> {
        self.body(query("SELECT body FROM sessions WHERE campaign = ? AND id = ?").bind(campaign.0).bind(id.0)).await
    }

    /// A campaign's open sessions, oldest first.
    pub async fn open_sessions(&mut self, campaign: CampaignId) -> Result<Vec<Session>> {
        let select =
            query("SELECT body FROM sessions INDEXED BY sessions_open WHERE campaign = ? AND open ORDER BY id");
        self.bodies(select.bind(campaign.0)).await
    }

    pub async fn save_line(&mut self, campaign: CampaignId, line: &Line) -> Result<()> {
        let replace = "REPLACE INTO lines (campaign, session, id, body) VALUES (?, ?, ?, ?)";
        let stamp = "UPDATE sessions SET tally_stamp = random() WHERE campaign = ? AND id = ?";
        let mut statements = Statements::default();
        statements.push(replace).bind(campaign.0).bind(line.session.0).bind(line.id.0).bind(json(line));
        statements.push(stamp).bind(campaign.0).bind(line.session.0);
        statements.run(self.sql().await?).await
    }

    pub async fn line(&mut self, campaign: CampaignId, session: EntryNo, id: EntryNo) -> Result<Option<Line>> {
        let select = query("SELECT body FROM lines WHERE campaign = ? AND session = ? AND id = ?");
        self.body(select.bind(campaign.0).bind(session.0).bind(id.0)).await
    }

    /// A session's lines in the order noted, struck ones included.
    pub async fn lines(&mut self, campaign: CampaignId, session: EntryNo) -> Result<Vec<Line>> {
        let select = query("SELECT body FROM lines WHERE campaign = ? AND session = ? ORDER BY id");
        self.bodies(select.bind(campaign.0).bind(session.0)).await
    }
}
