//! Level roles: which role goes with a level, and who should gain or lose one.

use std::collections::BTreeSet;

use super::setup::note;
use crate::actions::{Caller, CampaignAccess, Detail, Recorded, Result};
use crate::limits;
use crate::record::{Event, RoleId, UserId};
use crate::refusal::Refusal;
use crate::store::{Db, Job, Notice, RoleCheck, Store};

/// A player's level roles across all the server's campaigns.
pub struct Entitlement {
    pub earned: BTreeSet<RoleId>,
    /// The level roles that they earned at some time.
    pub granted: BTreeSet<RoleId>,
    /// The other level roles of the campaigns that they play in, and those granted that they no longer earn. No other
    /// role is ever taken away.
    pub unearned: BTreeSet<RoleId>,
}

/// Sets or removes the role of a level. The command has checked the caller's permission and rank with Discord.
pub async fn set(mut access: CampaignAccess, level: u32, role: Option<RoleId>) -> Result<Recorded> {
    if role.is_some() {
        access.require_levels()?;
    }
    if let Some(top) = access.campaign.rules().top_level.filter(|&top| role.is_some() && level > top) {
        return Err(Refusal::PastTopLevel(top).into());
    }
    let roles = &mut access.campaign.level_roles;
    let old = match role {
        Some(role) => roles.insert(level, role),
        None => roles.remove(&level),
    };
    // Setting the same role again is how a GM has everyone's roles put right.
    if old.or(role).is_none() {
        return Err(Refusal::AlreadySo.into());
    }
    if roles.len() > limits::ROLES {
        return Err(Refusal::TooManyRoles.into());
    }
    access.db.save_campaign(&access.campaign).await?;
    access.dismiss(|notice| matches!(notice, Notice::RoleObstacle(_))).await?;
    let detail = match (old, role) {
        (Some(old), Some(new)) if old != new => Detail::ReplacedRole(old),
        _ => Detail::None,
    };
    Ok(Recorded { detail, ..note(access, Event::LevelRoleSet { level, role }).await? })
}

/// Has the caller's roles put right if they are wrong, which is how someone who left and came back gets theirs again.
pub async fn check_caller(store: &Store, caller: &Caller) -> Result<()> {
    let mut db = store.open(caller.guild).await?;
    let entitlement = Entitlement::of(&mut db, caller.user).await?;
    if entitlement.moves(&caller.roles).next().is_some() {
        db.begin().await?;
        db.add_job(Job::Roles(RoleCheck { player: caller.user, former: Vec::new(), cause: None }), caller.now);
        db.commit().await?;
    }
    Ok(())
}

impl Entitlement {
    pub async fn of(db: &mut Db, player: UserId) -> Result<Self> {
        let granted: BTreeSet<RoleId> = db.granted_roles(player).await?.into_iter().collect();
        let mut earned = BTreeSet::new();
        let mut known = granted.clone();
        for campaign in db.campaigns().await?.iter().filter(|campaign| !campaign.level_roles.is_empty()) {
            let characters = db.characters_of(campaign.id, player).await?;
            earned.extend(campaign.roles_for(&characters));
            if !characters.is_empty() {
                known.extend(campaign.level_roles.values());
            }
        }
        Ok(Self { unearned: &known - &earned, earned, granted })
    }

    /// The roles to give (true) to a player who holds these, and then the roles to take (false).
    pub fn moves(&self, held: &[RoleId]) -> impl Iterator<Item = (RoleId, bool)> {
        let give = self.earned.iter().filter(|role| !held.contains(role)).map(|&role| (role, true));
        give.chain(self.unearned.iter().filter(|role| held.contains(role)).map(|&role| (role, false)))
    }
}
