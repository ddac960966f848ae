//! Removing the rows of hidden campaigns.

use super::{Pass, Result};
use crate::actions::files::staging;
use crate::store::{Job, JobId};

/// An import that is still going is looked at again, in case it is cut off.
pub async fn sweep(pass: &Pass<'_>, job: JobId) -> Result<()> {
    staging::remove_hidden(&pass.app.store, pass.guild, pass.now()).await?;
    let mut db = pass.finishing(job).await?;
    if let Some(due) = db.next_abandoned().await? {
        db.add_job(Job::Sweep, due);
    }
    Ok(db.commit().await?)
}
