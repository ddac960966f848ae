//! Noting who has posted in a session's channel. Any message takes a turn, whatever it says.

use std::collections::HashSet;

use itertools::Itertools;
use rules::names::key;

use super::players::Players;
use super::turns;
use crate::actions::Result;
use crate::actions::ledger::watching::{queue_nudge, queue_nudge_after};
use crate::posting::{Candidate, CopyOrigin, HeardCopy, PersonaName, Update};
use crate::record::{Campaign, MessageId, Timestamp, UserId};
use crate::store::{Db, SessionInChannel, TurnTimes};

pub async fn count(
    db: &mut Db,
    campaign: &Campaign,
    open: &SessionInChannel,
    players: &Players,
    updates: &[Update],
    now: Timestamp,
) -> Result<()> {
    let Some(channel) = open.session.channel else { return Ok(()) };
    let is_in_session = |id: MessageId, is_late: bool| !is_late || id.time() >= open.started;
    let mut retracted = HashSet::new();
    let mut taken = Vec::new();
    let mut unseen = Vec::new();
    for update in updates {
        match update {
            Update::Written(heard, person) => {
                if heard.channel == channel && is_in_session(heard.id, heard.follows_downtime) {
                    taken.push((*person, heard.id));
                }
            }
            Update::Deleted(id) => {
                retracted.insert(*id);
                taken.retain(|(_, message)| message != id);
            }
            Update::Copied(copy, origin) => {
                if copy.channel == channel && !copy.is_deleted && is_in_session(copy.id, copy.follows_downtime) {
                    // It may have been taken for someone else's.
                    retracted.insert(copy.id);
                    match *origin {
                        CopyOrigin::Replaced(_, person) => taken.push((person, copy.id)),
                        CopyOrigin::Stays(..) => {}
                        CopyOrigin::Unseen => unseen.push(copy),
                    }
                }
            }
            Update::Edited(_) => {}
        }
    }
    let gms = turns::gms(campaign, &open.session);
    taken.retain(|(person, _)| gms.contains(person) || players.get(*person, campaign.id).is_some());
    taken.extend(named_after_the_party(db, open, &unseen).await?);

    if db.retract_turns(channel, &retracted.into_iter().collect_vec()).await? {
        queue_nudge(db, campaign, now);
    }
    if let Some(latest) = taken.iter().filter(|(person, _)| gms.contains(person)).map(|(_, id)| id).max() {
        queue_nudge_after(db, campaign, latest.time().min(now));
    }
    let marks = taken.into_iter().map(|(person, posted)| (person, TurnTimes { posted, ..TurnTimes::default() }));
    Ok(db.move_turn_times(campaign.id, channel, marks).await?)
}

/// The players who took a turn by these copies. Nothing is paid for a turn, so a copy whose original was never seen
/// need only read as a party member's name.
async fn named_after_the_party(
    db: &mut Db,
    open: &SessionInChannel,
    copies: &[&HeardCopy],
) -> Result<Vec<(UserId, MessageId)>> {
    if copies.is_empty() {
        return Ok(Vec::new());
    }
    let party = db.cast(open.campaign, &open.session.party).await?;
    let keys = party.values().map(|member| key(&member.name)).collect_vec();
    let members = party.values().zip(&keys);
    let members =
        members.map(|(it, key)| Candidate { id: it.id, name: &it.name, key, is_retired: false }).collect_vec();
    let taker = |copy: &&HeardCopy| Some((party[&PersonaName::new(&copy.name).reads_as(&members)?].player?, copy.id));
    Ok(copies.iter().filter_map(taker).collect())
}
