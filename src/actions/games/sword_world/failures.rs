//! Automatic failures. One that no open session takes waits on the sheet for the character's next session's end.

use rules::sword_world::Deed::Fumble;

use super::adventurer;
use crate::actions::access::require_in_play;
use crate::actions::session::running::Purpose;
use crate::actions::session::tally::{Tally, check_own_tally};
use crate::actions::{CampaignAccess, Failure, Recorded, Result, Who};
use crate::limits;
use crate::record::games::sword_world::WaitingFailure;
use crate::record::{Character, Deed, EntryNo, Event, Session, System};
use crate::refusal::games::sword_world::SwordWorldRefusal;

/// Notes automatic failures, for `/tally fumble`.
pub async fn note(mut access: CampaignAccess, who: Who, count: u32) -> Result<Recorded> {
    access.require_system(System::SwordWorld)?;
    match access.which_session(None, Purpose::Note).await {
        Ok(session) => {
            let character = access.find_in(&who, Some(&session.party)).await?;
            // A session in another channel that they do not play in has no say.
            let is_here = access.sessions_here().await?.contains(&session);
            let session = Some(session).filter(|it| is_here || it.party.contains(&character.id));
            note_in(access, session, character, count).await
        }
        Err(Failure::Refused(why)) => {
            let character = access.find(&who).await?;
            let open = access.db.open_sessions(access.campaign.id).await?;
            if open.iter().any(|session| session.party.contains(&character.id)) {
                return Err(why.into());
            }
            note_in(access, None, character, count).await
        }
        Err(other) => Err(other),
    }
}

/// Notes the double ones of one `/roll`, which was made during this session if any.
pub async fn note_rolled(
    mut access: CampaignAccess,
    session: Option<EntryNo>,
    character: Character,
    count: u32,
) -> Result<Recorded> {
    let open = access.db.open_sessions(access.campaign.id).await?;
    let session = open.into_iter().find(|it| Some(it.id) == session && it.party.contains(&character.id));
    note_in(access, session, character, count).await
}

async fn note_in(
    mut access: CampaignAccess,
    session: Option<Session>,
    character: Character,
    count: u32,
) -> Result<Recorded> {
    let deed = Deed::SwordWorld(Fumble { character: character.id, count });
    if let Some(session) = session {
        let (tally, _) = Tally::of(access, session).await?.with_character(&Who::Id(character.id)).await?;
        return tally.note(deed).await;
    }
    access.require_own_line(&character)?;
    require_in_play(&character)?;
    let mut draft = access.draft().await?;
    let failure = WaitingFailure { line: draft.number, count, by_player: !access.is_gm_for(&character) };
    draft.gain_facts.as_player = failure.by_player;
    let character = draft.character(character);
    adventurer(character)?.failures.push(failure);
    if adventurer(character)?.failures_waiting() > limits::WAITING_FAILURES {
        return Err(SwordWorldRefusal::TooManyFailures(character.name.clone()).into());
    }
    // Any session that they play in may be the one that pays it.
    for session in access.db.open_sessions(access.campaign.id).await? {
        if failure.by_player && session.party.contains(&character.id) {
            let book = access.db.book(&access.campaign, session.id).await?;
            check_own_tally(&access.campaign, character, &book)?;
        }
    }
    access.record(draft, Event::Tallied { deed }).await
}
