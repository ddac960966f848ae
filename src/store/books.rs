//! Long tallies stay worked out in memory, so that one more line does not read all the others again.
//!
//! A book is kept under its tally's stamp, a random number that every change of a line replaces. So whatever else
//! changes the tally, be it an undo, an erasure, another program or a rollback, the book is never found again.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use parking_lot::Mutex;
use rules::rolemaster::SpellPoints;

use super::{Db, Result};
use crate::record::games::rolemaster::Workings;
use crate::record::{Book, Campaign, CampaignId, Entry, EntryNo, Event};

/// The fewest lines of a book that is kept. A shorter tally is read in no time.
const FEWEST_LINES: usize = 25;
/// The most that is kept, for all servers together: about 10 MiB.
const MOST_WEIGHT: usize = 30_000;

/// The books that are kept, least recently used first.
static KEPT: Mutex<VecDeque<(TallyStamp, Arc<Book>)>> = Mutex::new(VecDeque::new());

/// Stands for one state of one tally, in any server.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TallyStamp(i64);

impl Db {
    /// An open session's tally.
    pub async fn book(&mut self, campaign: &Campaign, session: EntryNo) -> Result<Arc<Book>> {
        self.book_by(campaign, session, campaign.settings.spell_points()).await
    }

    /// Gives up a book that is about to be changed, which spares copying it.
    pub fn release_book(&mut self, book: Arc<Book>) -> Book {
        KEPT.lock().retain(|(_, kept)| !Arc::ptr_eq(kept, &book));
        Arc::unwrap_or_clone(book)
    }

    /// Keeps the book of a tally whose change has just been saved.
    pub async fn keep_book(&mut self, campaign: CampaignId, session: EntryNo, book: Book) -> Result<()> {
        if book.lines().len() >= FEWEST_LINES {
            keep(self.tally_stamp(campaign, session).await?, Arc::new(book));
        }
        Ok(())
    }

    /// How the lines that these entries noted work out within their tallies: as they were paid, or would be now.
    pub async fn workings(&mut self, campaign: &Campaign, entries: &[Entry]) -> Result<Workings> {
        let needs_tally = |it: &&Entry| matches!(&it.event, Event::Tallied { deed } if deed.rolemaster().is_some());
        let lines = entries.iter().filter(needs_tally).filter_map(|entry| Some((entry.session?, entry.number)));
        let mut workings = Workings::new();
        for (session, lines) in lines.into_group_map() {
            let end = self.session(campaign.id, session).await?.filter(|it| !it.is_open()).and_then(|it| it.last_end);
            let rule = end.map_or(campaign.settings.spell_points(), |end| end.spell_points);
            let book = self.book_by(campaign, session, rule).await?;
            workings.extend(lines.into_iter().filter_map(|line| Some((line, book.working(line)?.into_owned()))));
        }
        Ok(workings)
    }

    async fn book_by(&mut self, campaign: &Campaign, session: EntryNo, rule: SpellPoints) -> Result<Arc<Book>> {
        let stamp = self.tally_stamp(campaign.id, session).await?;
        let book = match stamp.and_then(find).filter(|book| book.spell_points() == rule) {
            Some(book) => book,
            None => Arc::new(Book::of(campaign.system, rule, self.lines(campaign.id, session).await?)),
        };
        keep(stamp, book.clone());
        Ok(book)
    }

    /// The stamp of a session's tally, which it gets when its first line is saved.
    async fn tally_stamp(&mut self, campaign: CampaignId, session: EntryNo) -> Result<Option<TallyStamp>> {
        let select = sqlx::query("SELECT tally_stamp FROM sessions WHERE campaign = ? AND id = ? AND tally_stamp");
        Ok(self.integers(select.bind(campaign.0).bind(session.0)).await?.pop().map(TallyStamp))
    }
}

fn find(stamp: TallyStamp) -> Option<Arc<Book>> {
    let mut all = KEPT.lock();
    let place = all.iter().position(|(kept, _)| *kept == stamp)?;
    all.remove(place).map(|(_, book)| book)
}

fn keep(stamp: Option<TallyStamp>, book: Arc<Book>) {
    let is_worth_it = book.lines().len() >= FEWEST_LINES && book.weight() <= MOST_WEIGHT;
    let Some(stamp) = stamp else { return };
    if !is_worth_it {
        return;
    }
    let mut all = KEPT.lock();
    all.push_back((stamp, book));
    let mut weight: usize = all.iter().map(|(_, book)| book.weight()).sum();
    while weight > MOST_WEIGHT
        && let Some((_, stalest)) = all.pop_front()
    {
        weight -= stalest.weight();
    }
}
