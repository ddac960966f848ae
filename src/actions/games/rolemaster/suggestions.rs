//! What autocomplete offers of a Rolemaster session.

use itertools::Itertools;
use rules::rolemaster::Foe;

use crate::actions::session::running::Purpose;
use crate::actions::{CampaignAccess, Result};

/// The session's foes, newest first, and whether each was killed.
pub async fn foes(access: &mut CampaignAccess) -> Result<Vec<(Foe, bool)>> {
    let session = access.which_session(None, Purpose::Note).await?;
    let book = access.db.book(&access.campaign, session.id).await?;
    Ok(book.foes().iter().map(|(foe, killed)| (foe.clone(), killed)).collect_vec().into_iter().rev().collect())
}
