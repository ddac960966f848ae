//! The tally lines of Sword World.

use rules::sword_world::Deed::{Loot, Monster};
use rules::sword_world::Edition;

use crate::actions::session::tally::Tally;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{Deed, System};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::SwordWorldRefusal;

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

pub async fn loot(
    access: CampaignAccess,
    value: i64,
    shards: u32,
    abyss_shards: u32,
    name: Option<String>,
) -> Result<Recorded> {
    access.require_system(System::SwordWorld)?;
    let mut tally = Tally::for_gm(access).await?;
    if abyss_shards > 0 && tally.access.campaign.settings.sword_world().edition != Edition::V2_5 {
        return Err(SwordWorldRefusal::NoAbyssShards.into());
    }
    if value == 0 && shards == 0 && abyss_shards == 0 {
        return Err(Refusal::NeedsEither("value", "shards").into());
    }
    let party = tally.members(None).await?;
    tally.note(Deed::SwordWorld(Loot { value, shards, abyss_shards, name, party })).await
}
