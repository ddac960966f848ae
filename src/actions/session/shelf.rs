//! Long tallies stay worked out in memory, so that one more line does not read all the others again.
//!
//! A book is kept under its tally's stamp, a random number that every change of a line replaces. So whatever else
//! changes the tally, be it an undo, an erasure, another program or a rollback, the book is never found again.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use rules::rolemaster::SpellPoints;

use super::book::Book;
use crate::actions::ledger::Workings;
use crate::actions::{CampaignAccess, Result};
use crate::record::{Campaign, Entry, EntryNo, Event};
use crate::store::{Db, TallyStamp};

/// A shorter tally is read in no time.
const FEWEST_LINES: usize = 25;
/// For all servers together: about 10 MiB.
const MOST_WEIGHT: usize = 30_000;

/// Least recently used first.
static SHELF: Mutex<VecDeque<(TallyStamp, Arc<Book>)>> = Mutex::new(VecDeque::new());

impl CampaignAccess {
    /// An open session's tally.
    pub async fn book(&mut self, session: EntryNo) -> Result<Arc<Book>> {
        book(&mut self.db, &self.campaign, session, self.campaign.settings.spell_points).await
    }

    /// Keeps the book of a tally that has just been changed.
    pub(super) async fn shelve(&mut self, session: EntryNo, book: Book) -> Result<()> {
        if book.lines().len() >= FEWEST_LINES {
            keep(self.db.tally_stamp(self.campaign.id, session).await?, Arc::new(book));
        }
        Ok(())
    }
}

/// How the lines that these entries noted work out within their tallies: as they were paid, or would be now.
pub async fn workings(db: &mut Db, campaign: &Campaign, entries: &[Entry]) -> Result<Workings> {
    let needs_tally = |entry: &&Entry| matches!(&entry.event, Event::Tallied { deed } if deed.rolemaster().is_some());
    let lines = entries.iter().filter(needs_tally).filter_map(|entry| Some((entry.session?, entry.number)));
    let mut workings = Workings::new();
    for (session, lines) in lines.into_group_map() {
        let end = db.session(campaign.id, session).await?.filter(|it| !it.is_open()).and_then(|it| it.last_end);
        let book =
            book(db, campaign, session, end.map_or(campaign.settings.spell_points, |end| end.spell_points)).await?;
        workings.extend(lines.into_iter().filter_map(|line| Some((line, book.working(line)?.into_owned()))));
    }
    Ok(workings)
}

/// Takes a book off the shelf, to change it.
pub(super) fn take(book: Arc<Book>) -> Book {
    shelf().retain(|(_, kept)| !Arc::ptr_eq(kept, &book));
    Arc::unwrap_or_clone(book)
}

async fn book(db: &mut Db, campaign: &Campaign, session: EntryNo, rule: SpellPoints) -> Result<Arc<Book>> {
    let stamp = db.tally_stamp(campaign.id, session).await?;
    let book = match stamp.and_then(find).filter(|book| book.spell_points() == rule) {
        Some(book) => book,
        None => Arc::new(Book::of(campaign.system, rule, db.lines(campaign.id, session).await?)),
    };
    keep(stamp, book.clone());
    Ok(book)
}

fn find(stamp: TallyStamp) -> Option<Arc<Book>> {
    let mut shelf = shelf();
    let place = shelf.iter().position(|(kept, _)| *kept == stamp)?;
    shelf.remove(place).map(|(_, book)| book)
}

fn keep(stamp: Option<TallyStamp>, book: Arc<Book>) {
    let is_worth_it = book.lines().len() >= FEWEST_LINES && book.weight() <= MOST_WEIGHT;
    let Some(stamp) = stamp.filter(|_| is_worth_it) else { return };
    let mut shelf = shelf();
    shelf.push_back((stamp, book));
    let mut weight: usize = shelf.iter().map(|(_, book)| book.weight()).sum();
    while let Some((_, stalest)) = shelf.pop_front_if(|_| weight > MOST_WEIGHT) {
        weight -= stalest.weight();
    }
}

fn shelf() -> MutexGuard<'static, VecDeque<(TallyStamp, Arc<Book>)>> {
    SHELF.lock().unwrap_or_else(PoisonError::into_inner)
}
