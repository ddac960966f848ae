//! Removing the rows of hidden campaigns.

use super::context::{JobContext, Result};
use crate::store::{Job, JobId};

/// Removes one transaction's worth of rows. The rest is left to a new job, so that the server's announcements wait for
/// no more than that. An import that is still going is looked at again, in case it is cut off.
pub async fn sweep(context: &JobContext<'_>, job: JobId) -> Result<()> {
    let mut db = context.finishing(job).await?;
    let now = context.now();
    let has_removed = db.remove_some_hidden(now).await?;
    if let Some(due) = db.next_abandoned().await? {
        db.add_job(Job::Sweep, due.max(now));
    }
    if has_removed {
        db.commit_erasure(now).await?;
    } else {
        db.commit().await?;
    }
    Ok(())
}
