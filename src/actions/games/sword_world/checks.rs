//! Sword World's part in `/roll`: checks with a number from the sheet, and double ones.

use rules::dice::Rolled;
use rules::sword_world::CheckValue;

use super::adventurer;
use crate::actions::session::running::Purpose;
use crate::actions::{CampaignAccess, Result, Who, unless_refused};
use crate::record::Character;
use crate::record::games::sword_world::SwordWorldOffer;
use crate::refusal::games::sword_world::SwordWorldRefusal;

pub async fn find(access: &mut CampaignAccess, who: &Who, typed: &str) -> Result<(Character, CheckValue)> {
    let mut character = access.find_adventurer(who).await?;
    let found = adventurer(&mut character)?.build.find_check(typed, access.campaign.settings.sword_world());
    let check = found.map_err(|why| SwordWorldRefusal::Check { typed: typed.to_owned(), why })?;
    Ok((character, check))
}

/// What `Note the failure` would do, if the rolls hold one and the roller has a character to earn by it.
pub async fn failures_in(
    access: &mut CampaignAccess,
    rolled: &[Rolled],
    named: Option<&Character>,
) -> Result<Option<SwordWorldOffer>> {
    let count = rolled.iter().filter(|it| it.is_automatic_failure()).count() as u32;
    if count == 0 {
        return Ok(None);
    }
    let open = unless_refused(access.which_session(None, Purpose::Note).await)?;
    let session = open.as_ref().map(|it| it.id);
    let roller = access.caller.user;
    let character = match named {
        Some(named) => Some(named.clone()),
        None => unless_refused(access.usual_character(roller, open.as_ref().map(|it| &it.party[..])).await)?,
    };
    if let Some(character) = character {
        if !character.is_in_play() {
            return Ok(None);
        }
        return Ok(Some(SwordWorldOffer::NoteFailure { session, character: character.id, count }));
    }
    let own = access.db.characters_of(access.campaign.id, roller).await?;
    if !own.iter().any(Character::is_in_play) {
        return Ok(None);
    }
    Ok(Some(SwordWorldOffer::NoteOwnFailure { session, roller, count }))
}
