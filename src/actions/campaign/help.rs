//! What `/help` needs to know.

use crate::actions::{CampaignAccess, Result};
use crate::record::Campaign;

/// Who asks for help, and in which campaign.
pub struct Asker {
    pub campaign: Campaign,
    pub is_gm: bool,
    pub is_manager: bool,
    /// The name and the id of each of the server's own commands.
    pub command_ids: Vec<(String, u64)>,
}

pub async fn asker(mut access: CampaignAccess) -> Result<Asker> {
    let ids = access.db.registration().await?.ids;
    Ok(Asker {
        is_gm: access.is_gm(),
        is_manager: access.is_manager(),
        command_ids: ids.into_iter().filter_map(|(name, id)| Some((name, id?))).collect(),
        campaign: access.campaign,
    })
}
