//! Writing a batch of activity into the record: the messages that may earn, and who has taken their turn.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::SignedDuration;

use super::attributing::Attribution;
use super::players::Players;
use super::{rates, turn_taking};
use crate::actions::Result;
use crate::posting::{Activity, Heard, Recent};
use crate::record::{ChannelId, MessageId, Timestamp};
use crate::store::Db;

/// Activity in a server's channels that is counted in one transaction.
pub struct ActivityBatch {
    pub activity: Vec<Activity>,
    /// The messages before these, which it brings up to date.
    pub recent: Recent,
    /// Each channel of `activity` and `recent`, with all above it.
    pub lineages: HashMap<ChannelId, Vec<ChannelId>>,
    /// Whether commands may have been carried out since these messages were made.
    pub is_late: bool,
    /// The message up to which the record knows every one, once it has this batch.
    pub heard_up_to: Option<MessageId>,
}

/// Counts a batch within an open transaction, and leaves the commit to the caller.
pub async fn count(db: &mut Db, batch: &mut ActivityBatch, now: Timestamp) -> Result<()> {
    let mut people = batch.activity.iter().filter_map(Activity::message).filter_map(Heard::person).collect_vec();
    // A copy or a deletion can be about an earlier message.
    if people.len() < batch.activity.len() {
        people.extend(batch.recent.people());
    }
    let channels = batch.lineages.values().flatten().copied().unique().collect_vec();
    let mut players = Players::load(db, &people.into_iter().unique().collect_vec(), &channels).await?;
    let updates = batch.recent.hear(&batch.activity, |person, name| players.plays(person, name));

    let campaigns = db.campaigns().await?;
    Attribution::write(db, batch, &campaigns, &mut players, &updates, now).await?;
    for open in &players.sessions {
        if let Some(campaign) = campaigns.iter().find(|it| it.id == open.campaign) {
            turn_taking::count(db, campaign, open, &players, &updates, now).await?;
        }
    }
    for item in &batch.activity {
        if let Activity::PlaceDeleted(place) = *item {
            rates::end(db, place, MessageId::first_at(now + SignedDuration::from_secs(1))).await?;
            db.drop_open_messages(place).await?;
            db.rewatch().await?;
        }
    }
    if let Some(message) = batch.heard_up_to {
        db.set_heard_up_to(message).await?;
    }
    Ok(())
}
