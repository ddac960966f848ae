//! `/posting bonus`: roles whose posts earn more, or less.

use crate::actions::{CampaignAccess, Recorded, Result};
use crate::limits;
use crate::record::{Event, RoleId};
use crate::refusal::Refusal;

/// Sets the percentage that a role's posts earn, or with none takes its bonus away.
pub async fn set(mut access: CampaignAccess, role: RoleId, percent: Option<u32>) -> Result<Recorded> {
    access.require_manager()?;
    let mut new = access.campaign.clone();
    match percent {
        Some(percent) => new.bonuses.insert(role, percent),
        None => new.bonuses.remove(&role),
    };
    if new == access.campaign {
        return Err(Refusal::AlreadySo.into());
    }
    if new.bonuses.len() > limits::ROLES {
        return Err(Refusal::TooManyRoles.into());
    }
    let mut draft = access.draft().await?;
    draft.change_campaign(&access.campaign, new);
    access.record(draft, Event::BonusSet).await
}

/// Keeps the caller's roles, for posts of theirs that are read after a downtime and come without any.
pub async fn note_callers_roles(access: &mut CampaignAccess) -> Result<()> {
    let mut poster = access.db.poster(access.campaign.id, access.caller.user).await?;
    if poster.note_roles(&access.caller.roles) {
        access.db.save_poster(access.campaign.id, &poster).await?;
    }
    Ok(())
}
