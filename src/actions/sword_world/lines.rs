//! The tally lines of Sword World.

use rules::sword_world::Deed::{Fumble, Loot, Monster};

use crate::actions::session::tally::Tally;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{CharacterId, Deed, EntryNo, System};
use crate::refusal::Refusal;

pub async fn fumble(access: CampaignAccess, who: Who, count: u32) -> Result<Recorded> {
    access.require_system(System::SwordWorld)?;
    let (tally, character) = Tally::for_character(access, &who).await?;
    tally.note(Deed::SwordWorld(Fumble { character: character.id, count })).await
}

/// The double ones of one `/roll`.
pub async fn failure(mut access: CampaignAccess, session: EntryNo, character: CharacterId) -> Result<Recorded> {
    let session = access.open_session(session).await?;
    let (tally, _) = Tally::of(access, session).await?.with_character(&Who::Id(character)).await?;
    tally.note(Deed::SwordWorld(Fumble { character, count: 1 })).await
}

pub async fn monster(
    access: CampaignAccess,
    level: u32,
    sections: u32,
    count: u32,
    name: Option<String>,
) -> Result<Recorded> {
    access.require_system(System::SwordWorld)?;
    let mut tally = Tally::for_gm(access).await?;
    let party = tally.members(None).await?;
    tally.note(Deed::SwordWorld(Monster { level, sections, count, name, party })).await
}

pub async fn loot(access: CampaignAccess, value: i64, shards: u32, name: Option<String>) -> Result<Recorded> {
    access.require_system(System::SwordWorld)?;
    let mut tally = Tally::for_gm(access).await?;
    if value == 0 && shards == 0 {
        return Err(Refusal::NeedsEither("value", "shards").into());
    }
    let party = tally.members(None).await?;
    tally.note(Deed::SwordWorld(Loot { value, shards, name, party })).await
}
