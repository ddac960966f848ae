//! What only Sword World has.

pub mod bank;
pub mod checks;
pub mod corrections;
pub mod creation;
pub mod failures;
pub mod growth;
pub mod lessons;
pub mod levels;
pub mod lines;
pub mod ranks;
pub mod results;
pub mod shards;
pub mod suggestions;

use rules::sword_world::Build;

use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::games::sword_world::{Adventurer, SwordWorldOffer};
use crate::record::{Campaign, Character, GameOffer, InteractionId, System};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::{KeepAsTyped, SwordWorldRefusal};
use crate::store::StoredAction;

/// What the rules say of a feat, a lesson or a correction.
pub enum Ruling {
    Allowed(Recorded),
    /// They say no, and the caller, a GM, may overrule them.
    Overrulable {
        refusal: Refusal,
        offer: InteractionId,
    },
}

impl CampaignAccess {
    /// Finds an adventurer whom the caller may act for, and who can buy, pick and roll.
    pub async fn find_adventurer(&mut self, who: &Who) -> Result<Character> {
        self.require_system(System::SwordWorld)?;
        self.find_advancing(who).await
    }

    /// Refuses, or offers a GM to overrule the rules. `overruling` is what `Take anyway` would do, if it could do anything.
    async fn refuse_or_offer(
        mut self,
        refusal: SwordWorldRefusal,
        overruling: Option<SwordWorldOffer>,
    ) -> Result<Ruling> {
        let refusal = Refusal::from(refusal);
        let Some(action) = overruling.filter(|_| self.is_gm()) else { return Err(refusal.into()) };
        let offer = self.store_action(&action.into()).await?;
        self.db.commit().await?;
        Ok(Ruling::Overrulable { refusal, offer })
    }
}

impl From<SwordWorldOffer> for StoredAction {
    fn from(offer: SwordWorldOffer) -> Self {
        Self::Game(GameOffer::SwordWorld(offer))
    }
}

/// Does what a button offered.
pub(super) async fn take_offer(mut access: CampaignAccess, offer: SwordWorldOffer) -> Result<Recorded> {
    match offer {
        SwordWorldOffer::TakeAnyway { character, feat } => levels::force_feat(access, character, &feat).await,
        SwordWorldOffer::LearnAnyway { character, lesson } => lessons::force(access, character, &lesson).await,
        SwordWorldOffer::EditAnyway { character, field, value, reason } => {
            corrections::force(access, character, &field, &value, reason).await
        }
        SwordWorldOffer::NoteFailure { session, character, count } => {
            let character = access.find(&Who::Id(character)).await?;
            failures::note_rolled(access, session, character, count).await
        }
        SwordWorldOffer::NoteOwnFailure { session, roller, count } => {
            if roller != access.caller.user {
                access.require_gm()?;
            }
            let character = access.usual_character(roller, None).await?;
            failures::note_rolled(access, session, character, count).await
        }
        SwordWorldOffer::RolledAs { .. } => Err(Refusal::Settled.into()),
    }
}

/// Refuses a typed-in adventurer with a name that is nearly one of the rules'.
pub(super) fn check_newcomer(adventurer: &Adventurer, campaign: &Campaign) -> Result<()> {
    match adventurer.build.near_miss(&Build::default(), campaign.settings.sword_world().edition) {
        Some(miss) => Err(SwordWorldRefusal::NearMiss(miss, Some(KeepAsTyped::ThroughAnEdit)).into()),
        None => Ok(()),
    }
}

/// The Sword World side of a character, once the campaign's system has been checked.
fn adventurer(character: &mut Character) -> Result<&mut Adventurer> {
    character.sheet.adventurer_mut().ok_or_else(|| anyhow::anyhow!("a Sword World character has no sheet").into())
}
