//! Buying class levels, and filling the feat slots that they open.

use itertools::Itertools;
use rules::names::key;
use rules::sword_world::{Class, FeatRefusal, Quote};

use super::{Ruling, adventurer};
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::games::sword_world::{SwordWorldEvent, SwordWorldOffer};
use crate::record::{Balance, Campaign, Character, CharacterId, System};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::SwordWorldRefusal;
use crate::words::without_gloss;

/// What a purchase would do. It may cost more than the character has.
pub struct PurchasePreview {
    pub campaign: Campaign,
    pub quote: Quote,
    pub before: Character,
    pub after: Character,
}

/// The character whose options `/levelup` shows: one who could buy, or anyone where level follows the total.
pub async fn buyer(access: &mut CampaignAccess, who: &Who) -> Result<Character> {
    if access.campaign.buys_levels() { access.find_adventurer(who).await } else { access.find_to_show(who).await }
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
    let unspent = character.xp_unspent();
    let old_level = access.campaign.level_of(&character);
    let mut draft = access.draft().await?;
    let character = draft.character(character);
    let sheet = adventurer(character)?;
    if from.is_some_and(|from| from != sheet.build.class_level(class)) {
        return Err(Refusal::Settled.into());
    }
    let bought = sheet.build.buy(class, to, unspent, access.campaign.settings.sword_world());
    let quote = bought.map_err(|why| SwordWorldRefusal::Purchase { name, why })?;
    character.balances.add(&Balance::XpUnspent, (-quote.total()).into());
    if access.campaign.level_of(character) > old_level {
        access.require_within_sessions(character).await?;
    }
    access.record_step(draft, SwordWorldEvent::Bought { prices: quote.prices }.into()).await
}

impl CampaignAccess {
    /// Refuses a level above the `max-level` of a session that the character plays in.
    pub async fn require_within_sessions(&mut self, character: &Character) -> Result<()> {
        let level = self.campaign.level_of(character);
        for session in self.db.open_sessions(self.campaign.id).await? {
            if let Some(most) = session.seats.max_level.filter(|&most| level > most)
                && session.party.contains(&character.id)
            {
                let name = character.name.clone();
                return Err(Refusal::PastSessionLevel { name, session: session.name(), most }.into());
            }
        }
        Ok(())
    }
}

pub async fn preview(access: &mut CampaignAccess, who: Who, class: &str, to: Option<u8>) -> Result<PurchasePreview> {
    let class = read_class(access, class)?;
    let before = access.find_adventurer(&who).await?;
    let mut after = before.clone();
    let sheet = adventurer(&mut after)?;
    let bought = sheet.build.buy(class, to, i64::MAX, access.campaign.settings.sword_world());
    let quote = bought.map_err(|why| SwordWorldRefusal::Purchase { name: before.name.clone(), why })?;
    after.balances.add(&Balance::XpUnspent, (-quote.total()).into());
    Ok(PurchasePreview { campaign: access.campaign.clone(), quote, before, after })
}

pub async fn take_feat(mut access: CampaignAccess, who: Who, typed: &str, replaces: Option<&str>) -> Result<Ruling> {
    let character = access.find_adventurer(&who).await?;
    let feat = without_gloss(typed);
    let id = character.id;
    let name = character.name.clone();
    let options = access.campaign.settings.sword_world();
    let mut draft = access.draft().await?;
    let build = &mut adventurer(draft.character(character))?.build;
    let Err(why) = build.take_feat(feat, replaces, options) else {
        return Ok(Ruling::Allowed(
            access.record_step(draft, SwordWorldEvent::FeatTaken { forced: false }.into()).await?,
        ));
    };
    let overrulable = replaces.is_none() && build.force_feat(feat, options).is_ok();
    let action = overrulable.then(|| SwordWorldOffer::TakeAnyway { character: id, feat: feat.to_owned() });
    access.refuse_or_offer(feat_refusal(name, feat, why), action).await
}

/// Takes a feat that was chosen from the menu, which named the slot that it would fill.
pub async fn pick_feat(mut access: CampaignAccess, id: CharacterId, feat: &str, slot: Option<u8>) -> Result<Recorded> {
    let character = access.find_adventurer(&Who::Id(id)).await?;
    let options = access.campaign.settings.sword_world();
    let mut draft = access.draft().await?;
    let build = &mut adventurer(draft.character(character))?.build;
    let offer = build.feat_offers(options).into_iter().find(|offer| offer.feat.name == feat && offer.feat.slot == slot);
    let offer = offer.ok_or(Refusal::Settled)?;
    build.take_feat(feat, offer.replaced.as_deref(), options).map_err(|_| Refusal::Settled)?;
    access.record_step(draft, SwordWorldEvent::FeatTaken { forced: false }.into()).await
}

/// Takes a feat against the rules, for a GM's `Take anyway`.
pub async fn force_feat(mut access: CampaignAccess, id: CharacterId, feat: &str) -> Result<Recorded> {
    access.require_gm()?;
    let character = access.find_adventurer(&Who::Id(id)).await?;
    let name = character.name.clone();
    let mut draft = access.draft().await?;
    adventurer(draft.character(character))?
        .build
        .force_feat(feat, access.campaign.settings.sword_world())
        .map_err(|why| feat_refusal(name, feat, why))?;
    access.record_step(draft, SwordWorldEvent::FeatTaken { forced: true }.into()).await
}

pub fn read_class(access: &CampaignAccess, typed: &str) -> Result<Class> {
    access.require_system(System::SwordWorld)?;
    let typed = without_gloss(typed);
    Class::find(typed).ok_or_else(|| {
        let alike = Class::ALL.into_iter().filter(|class| key(class.name()).contains(&key(typed)));
        let candidates = alike.chain(Class::near_misses(typed)).unique().collect();
        SwordWorldRefusal::UnknownClass { typed: typed.to_owned(), candidates }.into()
    })
}

fn feat_refusal(name: String, feat: &str, why: FeatRefusal) -> SwordWorldRefusal {
    SwordWorldRefusal::Feat { name, feat: feat.to_owned(), why }
}
