//! `/campaign set`.

use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{Campaign, CampaignId, Digest, Event, InteractionId, Setting, System, digest, is_misleading_zone};
use crate::refusal::Refusal;
use crate::store::StoredAction;
use crate::words::without_gloss;

pub enum SettingOutcome {
    Done(Recorded),
    /// The setting would lower these characters' levels. Taking the offer applies it.
    WouldLower {
        campaign: CampaignId,
        lowered: Vec<Lowered>,
        offer: InteractionId,
    },
}

#[derive(serde::Serialize)]
pub struct Lowered {
    pub name: String,
    pub from: u32,
    pub to: u32,
}

/// Changes a setting, or asks first if that would lower levels. `agreed` is the digest of those whose levels the caller
/// has been told it lowers.
pub async fn set(
    mut access: CampaignAccess,
    setting: Setting,
    value: &str,
    agreed: Option<Digest>,
) -> Result<SettingOutcome> {
    access.require_manager()?;
    require_setting(access.campaign.system, setting)?;
    // Such a zone still opens where it is stored or exported.
    if setting == Setting::TimeZone && is_misleading_zone(without_gloss(value)) {
        return Err(Refusal::MisleadingZone(value.to_owned()).into());
    }
    let mut new = access.campaign.clone();
    new.settings.set(setting, without_gloss(value))?;
    if new == access.campaign {
        return Err(Refusal::AlreadySo.into());
    }

    let lowered = lowered_by(&mut access, &new).await?;
    let shown = digest(&lowered);
    if !lowered.is_empty() && agreed != Some(shown) {
        let offer = access.store_action(&StoredAction::SetAnyway { setting, value: value.to_owned(), shown }).await?;
        access.db.commit().await?;
        return Ok(SettingOutcome::WouldLower { campaign: new.id, lowered, offer });
    }
    let mut draft = access.draft().await?;
    draft.change_campaign(&access.campaign, new);
    Ok(SettingOutcome::Done(access.record(draft, Event::SettingChanged).await?))
}

/// Those whose level another level table would lower.
pub async fn lowered_by(access: &mut CampaignAccess, new: &Campaign) -> Result<Vec<Lowered>> {
    let old = &access.campaign;
    if old.settings.levels == new.settings.levels || !new.has_levels() {
        return Ok(Vec::new());
    }
    let characters = access.db.present_characters(old.id).await?.into_iter();
    let moves = characters.map(|it| Lowered { from: old.level_of(&it), to: new.level_of(&it), name: it.name });
    Ok(moves.filter(|it| it.to < it.from).collect())
}

pub fn require_setting(system: System, setting: Setting) -> Result<()> {
    let is_known = Setting::of(system).any(|it| it == setting);
    if is_known { Ok(()) } else { Err(Refusal::SettingOfOtherSystem { setting, system }.into()) }
}
