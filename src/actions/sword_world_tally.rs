//! The tally lines of Sword World.

use rules::sword_world::Deed::{Fumble, Loot, Monster};

use super::tally::Tally;
use super::{Desk, Recorded, Result, Who};
use crate::record::{CharacterId, Deed, EntryNo, System};
use crate::refusal::Refusal;

pub async fn fumble(desk: Desk, who: Who, count: u32) -> Result<Recorded> {
    desk.require_system(System::SwordWorld)?;
    let (tally, character) = Tally::for_character(desk, &who).await?;
    tally.note(Deed::SwordWorld(Fumble { character: character.id, count })).await
}

/// The double ones of one `/roll`.
pub(super) async fn failure(mut desk: Desk, session: EntryNo, character: CharacterId) -> Result<Recorded> {
    let session = desk.open_session(session).await?;
    let (tally, _) = Tally::of(desk, session).await?.with_character(&Who::Id(character)).await?;
    tally.note(Deed::SwordWorld(Fumble { character, count: 1 })).await
}

pub async fn monster(desk: Desk, level: u32, sections: u32, count: u32, name: Option<String>) -> Result<Recorded> {
    desk.require_system(System::SwordWorld)?;
    let mut tally = Tally::for_gm(desk).await?;
    let party = tally.members(None).await?;
    tally.note(Deed::SwordWorld(Monster { level, sections, count, name, party })).await
}

pub async fn loot(desk: Desk, value: i64, shards: u32, name: Option<String>) -> Result<Recorded> {
    desk.require_system(System::SwordWorld)?;
    let mut tally = Tally::for_gm(desk).await?;
    if value == 0 && shards == 0 {
        return Err(Refusal::NeedsEither("value", "shards").into());
    }
    let party = tally.members(None).await?;
    tally.note(Deed::SwordWorld(Loot { value, shards, name, party })).await
}
