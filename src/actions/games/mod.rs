//! The actions that only one game has, and the steps of common actions that differ by game.

pub mod rolemaster;
pub mod sword_world;

use rules::dice::{Notation, Rolled};

use super::{CampaignAccess, Recorded, Result, Who};
use crate::record::{Campaign, Character, GameOffer, Sheet, System};

/// A number from a sheet that `/roll` adds to its dice.
pub enum Check {
    SwordWorld(rules::sword_world::CheckValue),
}

impl Check {
    pub(super) fn notation(&self) -> Notation {
        match self {
            Self::SwordWorld(check) => Notation::check(check.value),
        }
    }
}

/// Does what a game's button offered.
pub(super) async fn take_offer(access: CampaignAccess, offer: GameOffer) -> Result<Recorded> {
    match offer {
        GameOffer::SwordWorld(offer) => sword_world::take_offer(access, offer).await,
    }
}

/// Refuses a typed-in character whom their game takes for a slip.
pub(super) fn check_newcomer(character: &Character, campaign: &Campaign) -> Result<()> {
    match &character.sheet {
        Sheet::SwordWorld(adventurer) => sword_world::check_newcomer(adventurer, campaign),
        Sheet::Rolemaster | Sheet::LevelTable => Ok(()),
    }
}

/// Finds the check that was typed, and whose it is. Only one game has checks, and it refuses the others' campaigns.
pub(super) async fn find_check(access: &mut CampaignAccess, who: &Who, typed: &str) -> Result<(Character, Check)> {
    let (character, check) = sword_world::checks::find(access, who, typed).await?;
    Ok((character, Check::SwordWorld(check)))
}

/// What a button under these rolls would note, if they earn anything. `roller` is whose they are, if that was said.
pub(super) async fn earned_by(
    access: &mut CampaignAccess,
    rolled: &[Rolled],
    roller: Option<&Character>,
) -> Result<Option<GameOffer>> {
    match access.campaign.system {
        System::SwordWorld => {
            Ok(sword_world::checks::failures_in(access, rolled, roller).await?.map(GameOffer::SwordWorld))
        }
        System::Rolemaster | System::LevelTable => Ok(None),
    }
}
