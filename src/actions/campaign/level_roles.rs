//! Level roles: which role goes with a level, and who should gain or lose one.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::setup::note;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::limits;
use crate::record::{CampaignId, Change, Event, GuildId, RoleId, Setting, Shared, UserId};
use crate::refusal::Refusal;
use crate::store::Store;

/// Whose roles a change may have moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Affected {
    Players(Vec<UserId>),
    EveryoneIn(CampaignId),
}

/// A player's level roles across all the server's campaigns.
pub struct Entitlement {
    pub earned: BTreeSet<RoleId>,
    /// Those that the player earned here at some time. No other is ever taken away.
    pub granted: BTreeSet<RoleId>,
}

/// Sets or removes the role of a level. The command has checked the caller's permission and rank with Discord.
pub async fn set(mut access: CampaignAccess, level: u32, role: Option<RoleId>) -> Result<Recorded> {
    if let Some(top) = access.campaign.top_level().filter(|&top| role.is_some() && level > top) {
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
    note(access, Event::LevelRoleSet { level, role }).await
}

pub fn affected_by(recorded: &Recorded) -> Option<Affected> {
    let (campaign, entry) = (&recorded.context.campaign, &recorded.context.entry);
    let moves_levels = |shared: &Shared| matches!(shared, Shared::Setting { setting: Setting::Levels, .. });
    let has_roles = !campaign.level_roles.is_empty();
    if matches!(entry.event, Event::LevelRoleSet { .. })
        || (has_roles && (entry.event == Event::Erased || entry.shared.iter().any(moves_levels)))
    {
        return Some(Affected::EveryoneIn(campaign.id));
    }
    let matters = |change: &Change| {
        matches!(change, Change::Level { .. } | Change::Status { .. } | Change::Presence { .. } | Change::Player { .. })
    };
    let moved = entry.parts.iter().filter(|part| has_roles && part.changes.iter().any(matters));
    let versions =
        moved.flat_map(|part| [&recorded.before, &recorded.context.cast].map(|cast| cast.get(&part.character)));
    let players: Vec<UserId> = versions.flatten().filter_map(|character| character.player).unique().collect();
    (!players.is_empty()).then_some(Affected::Players(players))
}

pub async fn everyone_in(store: &Store, guild: GuildId, campaign: CampaignId) -> Result<Vec<UserId>> {
    Ok(store.open(guild).await?.role_candidates(campaign).await?)
}

pub async fn entitlement(store: &Store, guild: GuildId, player: UserId) -> Result<Entitlement> {
    let mut db = store.open(guild).await?;
    let mut earned = BTreeSet::new();
    for campaign in db.campaigns().await?.iter().filter(|campaign| !campaign.level_roles.is_empty()) {
        earned.extend(campaign.role_for(&db.characters_of(campaign.id, player).await?));
    }
    Ok(Entitlement { earned, granted: db.granted_roles(player).await?.into_iter().collect() })
}

pub async fn note_grant(store: &Store, guild: GuildId, player: UserId, role: RoleId, granted: bool) -> Result<()> {
    Ok(store.open(guild).await?.set_granted(player, role, granted).await?)
}
