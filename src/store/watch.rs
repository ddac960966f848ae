//! Whose posts matter where. It is part of the index, so that no other post opens a file.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::connection::body_of;
use super::{Db, FileSummary, Result, Store};
use crate::record::{ChannelId, GuildId, MessageId, UserId};

/// The places and people whose posts matter in a server. It may take in too much, and never too little. Each list is
/// sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watch {
    /// The places that have a rate or hold unpaid posts, and whether posts there can earn.
    places: Vec<(ChannelId, bool)>,
    /// The channels of open sessions.
    sessions: Vec<ChannelId>,
    /// Players and GMs, each as a few bits of a hash, so that the index holds nobody's id.
    people: Vec<u32>,
    #[serde(skip)]
    takes_all: bool,
}

impl Watch {
    /// A watch that takes in everything, for while the true one is not known.
    pub fn everything() -> Self {
        Self { takes_all: true, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.sessions.is_empty()
    }

    /// Whether posts in a channel can earn. `lineage` is a channel, and all above it.
    pub fn pays(&self, lineage: &[ChannelId]) -> bool {
        lineage.iter().find_map(|&place| self.place(place)).unwrap_or(false)
    }

    pub fn pays_anywhere(&self) -> bool {
        self.takes_all || self.places.iter().any(|&(_, pays)| pays)
    }

    pub fn has_place(&self, place: ChannelId) -> bool {
        self.place(place).is_some()
    }

    /// Whether posts in a channel earn, or take a turn.
    pub fn covers(&self, lineage: &[ChannelId]) -> bool {
        self.pays(lineage) || lineage.first().is_some_and(|channel| self.sessions.binary_search(channel).is_ok())
    }

    pub fn includes(&self, person: UserId) -> bool {
        self.takes_all || self.people.binary_search(&short_hash(person)).is_ok()
    }

    /// The channels that it names, and not those within them.
    pub fn channels(&self) -> impl Iterator<Item = ChannelId> {
        self.places.iter().filter(|(_, pays)| *pays).map(|(place, _)| place).chain(&self.sessions).copied()
    }

    fn place(&self, place: ChannelId) -> Option<bool> {
        let found = self.places.binary_search_by_key(&place, |it| it.0).ok();
        match found {
            Some(found) => Some(self.places[found].1),
            None if self.takes_all => Some(true),
            None => None,
        }
    }

    pub(super) async fn read(connection: &mut SqliteConnection) -> Result<Self> {
        let select = query_as(
            "SELECT place, max(pays) FROM (
                 SELECT place, xp + per_100_words > 0 AS pays FROM rates WHERE until IS NULL
                 UNION SELECT CAST(body ->> 'channel' AS INTEGER), 1 FROM posts WHERE open)
             GROUP BY place",
        );
        let places: Vec<(i64, i64)> = select.fetch_all(&mut *connection).await?;
        let select = query_scalar(
            "SELECT CAST(body ->> 'channel' AS INTEGER) FROM sessions INDEXED BY sessions_open
             WHERE open AND body ->> 'channel' IS NOT NULL",
        );
        let sessions: Vec<i64> = select.fetch_all(&mut *connection).await?;
        if places.is_empty() && sessions.is_empty() {
            return Ok(Self::default());
        }
        // They come as one list, since a row for each of 2,000 players would take longer than the rest of a command.
        let select = query(
            "SELECT json_group_array(CAST(user AS INTEGER)) FROM (
                 SELECT player AS user FROM characters INDEXED BY characters_by_player WHERE status IS NOT NULL
                 UNION ALL SELECT body ->> 'starter' FROM sessions INDEXED BY sessions_open
                           WHERE open AND body ->> 'channel' IS NOT NULL
                 UNION ALL SELECT value FROM campaigns, json_each(body, '$.staff.users'))
             WHERE user IS NOT NULL",
        );
        let people: Vec<i64> = body_of(&select.fetch_one(connection).await?)?;
        Ok(Self {
            places: sorted(places.into_iter().map(|(place, pays)| (ChannelId(place), pays == 1))),
            sessions: sorted(sessions.into_iter().map(ChannelId)),
            people: sorted(people.into_iter().map(UserId).map(short_hash)),
            takes_all: false,
        })
    }
}

impl Store {
    /// Looks at a server's watch, as the index last knew it.
    pub fn with_watch<T>(&self, guild: GuildId, look: impl FnOnce(&Watch) -> T) -> T {
        self.index().with_last_seen(guild, |summary| look(&summary.watch))
    }

    /// Whether the index has a server's watch right, as it is unless the file was left open or has been changed from
    /// outside. It asks the disk.
    pub fn knows_watch(&self, guild: GuildId) -> bool {
        self.summary(guild).is_some() || !self.has_record(guild)
    }

    /// The watch and how far posts have been heard, opening the file only if the index is out of date.
    pub async fn true_watch(&self, guild: GuildId) -> Result<(Watch, Option<MessageId>)> {
        match self.summary(guild) {
            Some(FileSummary { watch, heard_up_to, .. }) => Ok((watch, heard_up_to)),
            None if !self.has_record(guild) => Ok(Default::default()),
            None => {
                let mut db = self.open(guild).await?;
                let FileSummary { watch, heard_up_to, .. } = FileSummary::read(db.sql().await?).await?;
                self.index().amend(guild, |summary| summary.watch = watch.clone());
                Ok((watch, heard_up_to))
            }
        }
    }

    /// Spares a closed file a write, where nothing that was heard had to go into it.
    pub fn note_heard_up_to(&self, guild: GuildId, message: MessageId) {
        self.index().amend(guild, |summary| summary.heard_up_to = summary.heard_up_to.max(Some(message)));
    }
}

impl Db {
    pub fn is_watched(&self) -> bool {
        !self.store().with_watch(self.guild(), Watch::is_empty)
    }

    /// Works out the watch again, which holds from the commit on.
    pub async fn rewatch(&mut self) -> Result<()> {
        let watch = Watch::read(self.sql().await?).await?;
        self.watch_from_commit(watch);
        Ok(())
    }
}

fn short_hash(person: UserId) -> u32 {
    ((person.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as u32
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.sorted_unstable().dedup().collect()
}
