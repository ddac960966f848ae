//! Buying class levels, and filling the feat slots that they open.

use rules::sword_world::{Class, FeatRefusal, Quote};

use crate::actions::access::adventurer;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{Campaign, Character, CharacterId, Event, InteractionId, System};
use crate::refusal::Refusal;
use crate::store::StoredAction;

/// What a purchase would do. It may cost more than the character has.
pub struct Preview {
    pub campaign: Campaign,
    pub quote: Quote,
    pub before: Character,
    pub after: Character,
}

pub enum FeatOutcome {
    Taken(Recorded),
    /// The rules say no, and the caller, a GM, may overrule them.
    Overrulable {
        refusal: Refusal,
        offer: InteractionId,
    },
}

/// The character whose options `/levelup` shows: one who could buy, or anyone where level follows the total.
pub async fn buyer(access: &mut CampaignAccess, who: &Who) -> Result<Character> {
    if access.campaign.system == System::SwordWorld {
        access.find_adventurer(who).await
    } else {
        access.find(who).await
    }
}

pub async fn buy_named(access: CampaignAccess, who: Who, class: &str, to: Option<u8>) -> Result<Recorded> {
    let class = read_class(&access, class)?;
    buy(access, who, class, None, to).await
}

/// Buys the next level of a class, or all up to `to`. A button also says which level it starts `from`, so that it
/// never buys other levels than it showed.
pub async fn buy(
    mut access: CampaignAccess,
    who: Who,
    class: Class,
    from: Option<u8>,
    to: Option<u8>,
) -> Result<Recorded> {
    let character = access.find_adventurer(&who).await?;
    let name = character.name.clone();
    let mut draft = access.draft().await?;
    let sheet = adventurer(draft.character(character))?;
    if from.is_some_and(|from| from != sheet.build.class_level(class)) {
        return Err(Refusal::Settled.into());
    }
    let bought = sheet.build.buy(class, to, sheet.xp_unspent, access.campaign.settings.experience_table);
    let quote = bought.map_err(|why| Refusal::Purchase { name, why })?;
    sheet.xp_unspent -= quote.total();
    access.record_step(draft, Event::Bought { prices: quote.prices }).await
}

pub async fn preview(access: &mut CampaignAccess, who: Who, class: &str, to: Option<u8>) -> Result<Preview> {
    let class = read_class(access, class)?;
    let before = access.find_adventurer(&who).await?;
    let mut after = before.clone();
    let sheet = adventurer(&mut after)?;
    let bought = sheet.build.buy(class, to, i64::MAX, access.campaign.settings.experience_table);
    let quote = bought.map_err(|why| Refusal::Purchase { name: before.name.clone(), why })?;
    sheet.xp_unspent -= quote.total();
    Ok(Preview { campaign: access.campaign.clone(), quote, before, after })
}

pub async fn take_feat(
    mut access: CampaignAccess,
    who: Who,
    feat: &str,
    replaces: Option<&str>,
) -> Result<FeatOutcome> {
    let character = access.find_adventurer(&who).await?;
    let (id, name) = (character.id, character.name.clone());
    let mut draft = access.draft().await?;
    let build = &mut adventurer(draft.character(character))?.build;
    let Err(why) = build.take_feat(feat, replaces, access.campaign.settings.sword_world()) else {
        return Ok(FeatOutcome::Taken(access.record_step(draft, Event::FeatTaken { forced: false }).await?));
    };
    let overrulable = replaces.is_none() && build.force_feat(feat).is_ok();
    let refusal = feat_refusal(name, feat, why);
    if !(overrulable && access.is_gm()) {
        return Err(refusal.into());
    }
    let offer = access.store_action(&StoredAction::TakeAnyway { character: id, feat: feat.to_owned() }).await?;
    access.db.commit().await?;
    Ok(FeatOutcome::Overrulable { refusal, offer })
}

/// A choice from the feat menu, which named the slot that it would fill.
pub async fn pick_feat(mut access: CampaignAccess, id: CharacterId, feat: &str, slot: Option<u8>) -> Result<Recorded> {
    let character = access.find_adventurer(&Who::Id(id)).await?;
    let options = access.campaign.settings.sword_world();
    let mut draft = access.draft().await?;
    let build = &mut adventurer(draft.character(character))?.build;
    let offer = build.feat_offers(options).into_iter().find(|offer| offer.feat.name == feat && offer.feat.slot == slot);
    let offer = offer.ok_or(Refusal::Settled)?;
    build.take_feat(feat, offer.replaced.as_deref(), options).map_err(|_| Refusal::Settled)?;
    access.record_step(draft, Event::FeatTaken { forced: false }).await
}

/// A GM's `Take anyway`.
pub async fn force_feat(mut access: CampaignAccess, id: CharacterId, feat: &str) -> Result<Recorded> {
    access.require_gm()?;
    let character = access.find_adventurer(&Who::Id(id)).await?;
    let name = character.name.clone();
    let mut draft = access.draft().await?;
    adventurer(draft.character(character))?.build.force_feat(feat).map_err(|why| feat_refusal(name, feat, why))?;
    access.record_step(draft, Event::FeatTaken { forced: true }).await
}

fn read_class(access: &CampaignAccess, typed: &str) -> Result<Class> {
    access.require_system(System::SwordWorld)?;
    Ok(Class::find(typed).ok_or_else(|| Refusal::UnknownClass(typed.to_owned()))?)
}

fn feat_refusal(name: String, feat: &str, why: FeatRefusal) -> Refusal {
    Refusal::Feat { name, feat: rules::sword_world::feat_name(feat).unwrap_or_else(|| feat.to_owned()), why }
}
