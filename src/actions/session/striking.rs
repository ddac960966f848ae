//! `/tally remove`.

use super::tally::Tally;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{Actor, Entry, EntryNo, Event, Line};
use crate::refusal::Refusal;

/// Strikes a line from a tally, for `/tally remove`.
pub async fn strike(mut access: CampaignAccess, number: EntryNo) -> Result<Recorded> {
    let unknown = || Refusal::UnknownLine(number);
    let noted = access.db.entry(access.campaign.id, number).await?.ok_or_else(unknown)?;
    let Some(session) = noted.session else { return strike_waiting(access, noted).await };

    let session = access.open_session(session).await?;
    let mut tally = Tally::of(access, session).await?;
    let line = tally.book.lines().iter().find(|line| line.id == number).cloned().ok_or_else(unknown)?;
    if !tally.access.is_gm() && line.author != Some(tally.access.caller.user) {
        return Err(Refusal::NotYourLine.into());
    }
    let draft = tally.access.draft().await?;
    let event = Event::Struck { line: number, deed: line.deed.clone() };
    tally.change(draft, Line { struck: true, ..line }, event).await
}

/// Strikes a failure that may still wait on a sheet, by the entry that noted it.
async fn strike_waiting(mut access: CampaignAccess, noted: Entry) -> Result<Recorded> {
    let line = noted.number;
    let unknown = || Refusal::UnknownLine(line);
    let character = access.present(&noted.characters().collect::<Vec<_>>()).await?.pop().ok_or_else(unknown)?;
    let Event::Tallied { deed } = noted.event else { return Err(unknown().into()) };
    let mut draft = access.draft().await?;
    if !draft.character(character).sheet.strike_waiting_line(line) {
        return Err(unknown().into());
    }
    if !access.is_gm() && noted.actor != Actor::User(access.caller.user) {
        return Err(Refusal::NotYourLine.into());
    }
    access.record(draft, Event::Struck { line, deed }).await
}
