//! Making up for the rows of jobs that cannot be read.

use super::context::{JobContext, Result};
use crate::actions::ledger::queue_weekly;
use crate::actions::ledger::watching::queue_nudge;
use crate::store::{Job, JobId};

/// Drops the rows, and queues again every job that follows from the record alone, since they may have been any of
/// those.
pub async fn replace(context: &JobContext<'_>, rows: &[JobId]) -> Result<()> {
    let mut db = context.begin().await?;
    let now = context.now();
    for &row in rows {
        db.finish_job(row);
    }
    let left = db.open_jobs().await?;
    for campaign in db.campaigns().await? {
        if !left.iter().any(|it| matches!(it.job, Job::Weekly { campaign: id, .. } if id == campaign.id)) {
            queue_weekly(&mut db, &campaign, &[]);
        }
        queue_nudge(&mut db, &campaign, now);
        db.add_job(Job::Payday(campaign.id), now);
    }
    db.queue_commands();
    db.add_job(Job::Sweep, now);
    db.commit_erasure(now).await?;
    tracing::error!("Server {}: jobs that cannot be read were dropped: {}", context.guild, rows.len());
    Ok(())
}
