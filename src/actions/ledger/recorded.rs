//! What comes back from the ledger, for a view to tell of.

use itertools::Itertools;

use crate::actions::{CampaignAccess, Result};
use crate::record::games::rolemaster::Workings;
use crate::record::{
    Amount, Balances, Campaign, Cast, Character, Entry, EntryNo, GameNote, RoleId, Session, SessionName, ShardPool,
};
use crate::refusal::Refusal;
use crate::store::Db;

/// An entry, with what it refers to.
#[derive(Clone, Debug)]
pub struct EntryContext {
    pub campaign: Campaign,
    pub entry: Entry,
    /// Its characters, as they are now.
    pub cast: Cast,
    pub session: Option<Session>,
    /// The entries that it undid.
    pub reversed: Vec<Entry>,
    /// How its tally line works out, where that takes the rest of the tally to say.
    pub workings: Workings,
}

/// A change that was just stored.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub context: EntryContext,
    /// Its characters as they were, newcomers aside.
    pub before: Cast,
    /// Shards that its characters could claim next.
    pub pools: Vec<ShardPool>,
    pub detail: Detail,
    /// The actor's own characters whom their `all` left out.
    pub left_out: Vec<String>,
}

/// What is worth saying at the time, and not worth keeping.
#[derive(Clone, Debug, Default)]
pub enum Detail {
    #[default]
    None,
    /// The campaign that a channel was taken from, and how many of its sessions are open there.
    Displaced {
        campaign: String,
        sessions: usize,
    },
    /// Characters who just joined a session, by name, and another open session that each is in.
    AlsoPlaying(Vec<(String, SessionName)>),
    /// How a line moved each character's pay so far.
    Tally(Vec<PaySoFar>),
    /// The session had ended before, by this entry, which was undone.
    EndedBefore(Entry),
    /// Those whom a level award left as they were, by name, and the level of each.
    NotRaised(Vec<(String, u32)>),
    Game(GameNote),
    /// The name of the character who was just deleted.
    Deleted(String),
    /// The role that a level had until now.
    ReplacedRole(RoleId),
    /// Characters came from XPholder's export, which has none of its settings.
    FromXpholder,
    /// A rate was set, where the bot cannot read the text of posts.
    Unmeasured,
    /// The held XP that an answer has made due, and whether more of the caller's names wait.
    NameAnswered {
        released: Amount,
        has_more: bool,
    },
}

/// A character's pay before a tally line, and after it.
#[derive(Clone, Debug)]
pub struct PaySoFar {
    pub name: String,
    pub xp: [i64; 2],
    pub money: [Balances; 2],
}

impl EntryContext {
    /// Its character, if it has just one.
    pub fn lone(&self) -> Option<&Character> {
        self.entry.characters().exactly_one().ok().and_then(|only| self.cast.get(&only))
    }

    /// Looks up what an entry refers to.
    pub async fn load(db: &mut Db, campaign: &Campaign, entry: Entry) -> Result<Self> {
        let cast = db.cast(campaign.id, &entry.characters().collect_vec()).await?;
        let reversed = db.entries(campaign.id, entry.undid()).await?;
        let session = match entry.session {
            Some(session) => db.session(campaign.id, session).await?,
            None => None,
        };
        Ok(Self { campaign: campaign.clone(), entry, cast, session, reversed, workings: Workings::new() })
    }
}

impl CampaignAccess {
    /// An entry that has not been undone.
    pub async fn entry_in_effect(&mut self, number: EntryNo) -> Result<Entry> {
        let entry = self.entry(number).await?;
        match entry.undone_by {
            Some(by) => Err(Refusal::AlreadyUndone { entry: number, by }.into()),
            None => Ok(entry),
        }
    }

    pub async fn entry(&mut self, number: EntryNo) -> Result<Entry> {
        Ok(self.db.entry(self.campaign.id, number).await?.ok_or(Refusal::UnknownEntry(number))?)
    }
}
