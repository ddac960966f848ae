//! `/campaign gm`.

use std::collections::BTreeSet;

use super::setup::note;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::limits;
use crate::record::{Event, RoleId, UserId};
use crate::refusal::Refusal;

/// Makes a user or a role a GM, or removes them. If `manages` is left out, a GM stays what they are, and a new one is
/// no manager.
pub async fn name_gm(
    mut access: CampaignAccess,
    user: Option<UserId>,
    role: Option<RoleId>,
    removed: bool,
    manages: Option<bool>,
) -> Result<Recorded> {
    if !access.is_in_charge() {
        return Err(Refusal::NeedsCreator.into());
    }
    if user.is_none() && role.is_none() {
        return Err(Refusal::NoGmNamed.into());
    }
    if removed && manages == Some(true) {
        return Err(Refusal::RemoveAndManage.into());
    }
    let old = access.campaign.staff.clone();
    let staff = &mut access.campaign.staff;
    include(&mut staff.users, user, !removed);
    include(&mut staff.roles, role, !removed);
    if let Some(manages) = if removed { Some(false) } else { manages } {
        include(&mut staff.managing_users, user, manages);
        include(&mut staff.managing_roles, role, manages);
        // Otherwise the creator could name themselves again.
        if !manages && user == staff.creator {
            staff.creator = None;
        }
    }
    if *staff == old {
        return Err(Refusal::AlreadySo.into());
    }
    if staff.users.len() + staff.roles.len() > limits::ROLES {
        return Err(Refusal::TooManyRoles.into());
    }
    access.db.save_campaign(&access.campaign).await?;
    note(access, Event::GmChanged { user, role, removed, manages: manages.filter(|_| !removed) }).await
}

fn include<T: Ord>(set: &mut BTreeSet<T>, item: Option<T>, is_included: bool) {
    let Some(item) = item else { return };
    if is_included {
        set.insert(item);
    } else {
        set.remove(&item);
    }
}
