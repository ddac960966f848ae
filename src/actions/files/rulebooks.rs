//! A rulebook's way in, from its preview to `Apply`, and its way out.

use super::exports::{Export, Kind};
use crate::actions::campaign::settings::{Lowered, lowered_by};
use crate::actions::money::weekly;
use crate::actions::{CampaignAccess, Recorded, Result, in_background};
use crate::record::{Campaign, Character, Digest, Event, InteractionId, Shared, digest};
use crate::refusal::{Refusal, TraitRefusal};
use crate::store::StoredAction;
use crate::transfer::rulebook;

/// What a file would change.
pub struct RulebookPreview {
    pub old: Campaign,
    pub new: Campaign,
    pub changes: Vec<Shared>,
    pub lowered: Vec<Lowered>,
    /// How many characters have XP that they cannot spend, since the file switches `spend-xp` on or off.
    pub with_idle_xp: usize,
    pub offer: InteractionId,
    /// The characters whose ratings must be stored so as not to move, as they are and as they will be.
    kept: Vec<(Character, Character)>,
}

pub enum Applied {
    Done(Recorded),
    /// The file would now change other things than its preview said.
    Outdated(RulebookPreview),
}

impl RulebookPreview {
    /// What `Apply` carries, so that it agrees to no more than was shown.
    pub fn digest(&self) -> Digest {
        digest(&(&self.changes, &self.lowered, self.with_idle_xp))
    }
}

/// Checks a file, and keeps it for the `Apply` button.
pub async fn preview(mut access: CampaignAccess, file: Vec<u8>) -> Result<RulebookPreview> {
    let offer = access.caller.interaction;
    let preview = consider(&mut access, offer, &file).await?;
    access
        .db
        .store_preview(offer, Some(access.campaign.id), access.caller.user, &StoredAction::Rulebook, file, &[])
        .await?;
    access.db.commit().await?;
    Ok(preview)
}

/// What a file that was kept would change, as things stand.
pub async fn review(access: &mut CampaignAccess, offer: InteractionId) -> Result<RulebookPreview> {
    access.require_manager()?;
    let (_, file) = access.db.preview(offer, access.caller.user).await?.ok_or(Refusal::PreviewGone)?;
    consider(access, offer, &file).await
}

pub async fn apply(mut access: CampaignAccess, offer: InteractionId, shown: Digest) -> Result<Applied> {
    let preview = review(&mut access, offer).await?;
    if preview.digest() != shown {
        return Ok(Applied::Outdated(preview));
    }
    access.db.take_action(offer).await?;
    let mut new = preview.new;
    weekly::start_counting(&access.campaign, &mut new, access.caller.now);
    let mut draft = access.draft().await?;
    for (old, new) in preview.kept {
        *draft.character(old) = new;
    }
    draft.change_campaign(&access.campaign, new);
    Ok(Applied::Done(access.record(draft, Event::RulesApplied).await?))
}

pub fn export(campaign: &Campaign) -> Export {
    let bytes = campaign.rulebook_file().into_bytes();
    Export { campaigns: vec![campaign.name.clone()], kind: Kind::Rules, is_gzipped: false, bytes }
}

async fn consider(access: &mut CampaignAccess, offer: InteractionId, file: &[u8]) -> Result<RulebookPreview> {
    access.require_manager()?;
    let text = rulebook::text_of(file)?;
    let old = access.campaign.clone();
    let (new, old) = in_background(move || (old.with_rulebook(&text), old)).await?;
    let new = new.map_err(Refusal::BadRulebook)?;
    let changes = Shared::between(&old, &new);
    if changes.is_empty() {
        return Err(Refusal::SameRules.into());
    }
    let lowered = lowered_by(access, &new).await?;
    let mut kept = Vec::new();
    if old.settings.rulebook.groups != new.settings.rulebook.groups {
        for character in access.db.present_characters(old.id).await? {
            let mut same = character.clone();
            let in_the_way = |group| TraitRefusal::GroupHeld { group, holder: character.handle() };
            old.keep_ratings(&new, &mut same).map_err(in_the_way)?;
            if same != character {
                kept.push((character, same));
            }
        }
    }
    let with_idle_xp = count_with_idle_xp(access, &new).await?;
    Ok(RulebookPreview { old, new, changes, lowered, with_idle_xp, offer, kept })
}

async fn count_with_idle_xp(access: &mut CampaignAccess, new: &Campaign) -> Result<usize> {
    if new.spends_xp() == access.campaign.spends_xp() {
        return Ok(0);
    }
    let is_idle = |it: &&Character| if new.spends_xp() { it.xp_total() > it.xp_unspent() } else { it.xp_unspent() > 0 };
    Ok(access.db.present_characters(new.id).await?.iter().filter(is_idle).count())
}
