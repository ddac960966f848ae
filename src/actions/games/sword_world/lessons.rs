//! `/learn`: techniques, spellsongs and their kin, and languages.

use rules::sword_world::{LearnRefusal, Named};

use super::{Ruling, adventurer};
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::games::sword_world::{SwordWorldEvent, SwordWorldOffer, read_lesson};
use crate::record::{CharacterId, digest};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::SwordWorldRefusal;
use crate::words::without_gloss;

pub async fn learn(mut access: CampaignAccess, who: Who, typed: &str) -> Result<Ruling> {
    let character = access.find_adventurer(&who).await?;
    let lesson = &read_lesson(without_gloss(typed))?;
    let id = character.id;
    let name = character.name.clone();
    let options = access.campaign.settings.sword_world();
    let mut draft = access.draft().await?;
    let build = &mut adventurer(draft.character(character))?.build;
    let Err(why) = build.learn(lesson, options) else {
        return Ok(Ruling::Allowed(
            access.record_step(draft, SwordWorldEvent::Learned { forced: false }.into()).await?,
        ));
    };
    let forced = build.force_lesson(lesson, options).ok();
    let action = forced.map(|_| SwordWorldOffer::LearnAnyway { character: id, lesson: lesson.to_owned() });
    access.refuse_or_offer(refusal(name, lesson, why), action).await
}

/// Learns a lesson that was chosen from the menu, which names it by its [`lesson_id`].
pub async fn pick(mut access: CampaignAccess, id: CharacterId, picked: u32) -> Result<Recorded> {
    let character = access.find_adventurer(&Who::Id(id)).await?;
    let mut draft = access.draft().await?;
    let options = access.campaign.settings.sword_world();
    let build = &mut adventurer(draft.character(character))?.build;
    let offer = build.lesson_offers(options).into_iter().find(|offer| lesson_id(offer) == picked);
    build.learn(offer.ok_or(Refusal::Settled)?.names().english, options).map_err(|_| Refusal::Settled)?;
    access.record_step(draft, SwordWorldEvent::Learned { forced: false }.into()).await
}

/// Learns a lesson against the rules, for a GM's `Take anyway`.
pub async fn force(mut access: CampaignAccess, id: CharacterId, lesson: &str) -> Result<Recorded> {
    access.require_gm()?;
    let character = access.find_adventurer(&Who::Id(id)).await?;
    let name = character.name.clone();
    let mut draft = access.draft().await?;
    let build = &mut adventurer(draft.character(character))?.build;
    build.force_lesson(lesson, access.campaign.settings.sword_world()).map_err(|why| refusal(name, lesson, why))?;
    access.record_step(draft, SwordWorldEvent::Learned { forced: true }.into()).await
}

/// The number by which a button names a lesson, whose name may be too long for it.
pub fn lesson_id(lesson: &impl Named) -> u32 {
    digest(&lesson.names().english).0 as u32
}

fn refusal(name: String, lesson: &str, why: LearnRefusal) -> SwordWorldRefusal {
    SwordWorldRefusal::Lesson { name, lesson: lesson.to_owned(), why }
}
