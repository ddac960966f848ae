//! Writing a batch of news into the record: the posts that may earn, and who has taken their turn.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::players::{Players, named_exactly};
use super::{rates, turns};
use crate::actions::Result;
use crate::actions::ledger::watching::{queue_nudge, queue_nudge_after, queue_payday};
use crate::posts::{Arrival, News, Recent, Update, Whole, earnings, named_by};
use crate::record::{
    Campaign, CampaignId, ChannelId, CountedPost, Measure, MessageId, Rates, Timestamp, UserId, digest,
};
use crate::store::{Db, Playing, TurnMarks};

pub struct Batch {
    pub news: Vec<News>,
    /// The messages before these, which it brings up to date.
    pub recent: Recent,
    /// For each channel of either, itself and all above it.
    pub lineages: HashMap<ChannelId, Vec<ChannelId>>,
    pub arrival: Arrival,
    /// With this batch, the record knows every message up to this one.
    pub heard_up_to: Option<MessageId>,
}

/// What a batch is counted against.
struct Counter<'a> {
    batch: &'a Batch,
    campaigns: Vec<Campaign>,
    rates: Rates,
    players: Players,
}

/// Stored posts, as a batch changes them.
struct Posts {
    by_id: BTreeMap<MessageId, CountedPost>,
    by_copy: HashMap<MessageId, MessageId>,
    changed: HashSet<MessageId>,
    salt: i64,
}

/// Within an open transaction, which is left to the caller.
pub async fn count(db: &mut Db, batch: &mut Batch, now: Timestamp) -> Result<()> {
    let mut updates = batch.recent.hear(&batch.news);
    let channels = batch.lineages.values().flatten().copied().unique().collect_vec();
    let players = Players::load(db, &batch.recent.people().collect_vec(), &channels).await?;
    updates.extend(batch.recent.settle(batch.arrival, |person, persona| players.plays(person, persona)));

    let counter = Counter { batch, campaigns: db.campaigns().await?, rates: db.rates().await?, players };
    counter.count_posts(db, &updates, now).await?;
    for playing in &counter.players.sessions {
        counter.count_turns(db, playing, &updates, now).await?;
    }
    for news in &batch.news {
        if let News::PlaceDeleted(place) = *news {
            rates::end(db, place, MessageId::first_at(Timestamp(now.0 + 1))).await?;
            db.drop_unpaid_posts(place).await?;
            db.rewatch().await?;
        }
    }
    if let Some(message) = batch.heard_up_to {
        db.set_heard_up_to(message).await?;
    }
    Ok(())
}

impl Counter<'_> {
    fn campaign(&self, id: CampaignId) -> Option<&Campaign> {
        self.campaigns.iter().find(|campaign| campaign.id == id)
    }

    async fn count_posts(&self, db: &mut Db, updates: &[Update], now: Timestamp) -> Result<()> {
        let (mut attributed, mut messages) = (Vec::new(), Vec::new());
        for update in updates {
            let (post, message) = match update {
                Update::New(whole) | Update::Changed(whole) => (self.attribute(db, whole).await?, whole.id),
                Update::Withdrawn(whole) => (None, whole.id),
                &(Update::Edited(id, _) | Update::Deleted(id)) => (None, id),
            };
            attributed.push(post);
            messages.push(message);
        }
        let authors = attributed.iter().flatten().map(|post| post.author).unique().collect_vec();
        let stored = db.posts_about(&authors, &messages).await?;
        if stored.is_empty() && authors.is_empty() {
            return Ok(());
        }
        let stored_ids: HashSet<_> = stored.iter().map(|post| post.id).collect();
        let (salt, mark) = db.salt_and_mark().await?;
        let mut posts = Posts::new(stored, salt);
        for (update, post) in updates.iter().zip(attributed) {
            // Once its day is over, a post that was heard before and is missing may have been paid and let go.
            let is_over = |it: &CountedPost| {
                self.campaign(it.campaign).is_none_or(|campaign| campaign.settings.end_of_day(it.id.time()) <= now)
            };
            let is_first_heard = matches!(update, Update::New(whole) if whole.id > mark);
            posts.apply(update, post, is_first_heard || !post.as_ref().is_none_or(is_over));
        }

        for campaign in &self.campaigns {
            let own = posts.by_id.values().filter(|post| post.campaign == campaign.id).copied().collect_vec();
            if let Some(new) = own.iter().find(|post| !stored_ids.contains(&post.id)) {
                queue_payday(db, campaign, new.id.time());
                earnings::surplus(&own, &campaign.settings).into_iter().for_each(|id| posts.remove(id));
            }
        }
        let saved = posts.changed.iter().filter_map(|id| posts.by_id.get(id)).copied().collect_vec();
        let deleted = stored_ids.into_iter().filter(|id| !posts.by_id.contains_key(id)).collect_vec();
        Ok(db.save_posts(&saved, &deleted).await?)
    }

    /// None unless it was made where posts then earned, by a player, for a character in play.
    async fn attribute(&self, db: &mut Db, whole: &Whole) -> Result<Option<CountedPost>> {
        let Whole { id, channel, person, ref copy, measure } = *whole;
        let lineage = self.batch.lineages.get(&channel).map_or(&[][..], Vec::as_slice);
        let Some(placed) = self.rates.at(lineage, id).filter(|it| it.rate.pays()) else { return Ok(None) };
        let (campaign, rate, persona) = (placed.campaign, placed.rate, copy.as_ref().map(|(_, name)| name.as_str()));
        let named;
        let character = match person {
            Some(person) => self.players.speaker(person, persona, campaign, lineage),
            None => {
                named = named_exactly(db, campaign, persona.unwrap_or_default()).await?;
                named.as_ref()
            }
        };
        Ok(character.filter(|it| it.is_in_play()).and_then(|it| {
            let (author, character, copy) = (it.player?, it.id, copy.as_ref().map(|(copy, _)| *copy));
            Some(CountedPost { id, copy, channel, campaign, author, character, rate, measure, is_paid: false })
        }))
    }

    /// Any message takes a turn, whatever it says.
    async fn count_turns(&self, db: &mut Db, playing: &Playing, updates: &[Update], now: Timestamp) -> Result<()> {
        let Playing { campaign, session, started } = playing;
        let (Some(campaign), Some(channel)) = (self.campaign(*campaign), session.channel) else { return Ok(()) };
        let (gms, mut taken, mut retracted) = (turns::gms(campaign, session), Vec::new(), Vec::new());
        for update in updates {
            match update {
                &Update::Deleted(message) => retracted.push(message),
                Update::Withdrawn(whole) if whole.channel == channel => retracted.push(whole.shown()),
                Update::New(whole) | Update::Changed(whole) if whole.channel == channel => {
                    if self.batch.arrival == Arrival::Late && whole.id.time() < *started {
                        continue;
                    }
                    retracted.extend(matches!(update, Update::Changed(_)).then_some(whole.id));
                    let person = self.turn_taker(db, whole, playing, &gms).await?;
                    taken.extend(
                        person.map(|person| (person, TurnMarks { posted: whole.shown(), ..TurnMarks::default() })),
                    );
                }
                _ => {}
            }
        }
        if db.retract_turns(channel, &retracted).await? {
            queue_nudge(db, campaign, now);
        }
        if let Some((_, marks)) = taken.iter().rfind(|(person, _)| gms.contains(person)) {
            queue_nudge_after(db, campaign, marks.posted.time().min(now));
        }
        Ok(db.move_turn_marks(campaign.id, channel, taken).await?)
    }

    /// Nothing is paid for a turn, so a copy whose original was never seen need only be named after a party member.
    async fn turn_taker(
        &self,
        db: &mut Db,
        whole: &Whole,
        playing: &Playing,
        gms: &[UserId],
    ) -> Result<Option<UserId>> {
        let (None, Some((_, persona))) = (whole.person, &whole.copy) else {
            return Ok(whole
                .person
                .filter(|&it| gms.contains(&it) || !self.players.characters(it, playing.campaign).is_empty()));
        };
        let party = db.cast(playing.campaign, &playing.session.party).await?.into_values().collect_vec();
        Ok(named_by(persona, &party).and_then(|character| character.player))
    }
}

impl Posts {
    fn new(stored: Vec<CountedPost>, salt: i64) -> Self {
        let by_copy = stored.iter().filter_map(|post| Some((post.copy?, post.id))).collect();
        Self { by_id: stored.into_iter().map(|post| (post.id, post)).collect(), by_copy, changed: HashSet::new(), salt }
    }

    /// `post` is what the update's post would be stored as, if it can earn.
    fn apply(&mut self, update: &Update, post: Option<CountedPost>, may_add: bool) {
        match *update {
            Update::New(ref whole) | Update::Changed(ref whole) => match self.by_id.get(&whole.id).copied() {
                // One that is heard or read again says nothing new, unless it has gained a copy.
                Some(old) if matches!(update, Update::Changed(_)) || (old.copy.is_none() && whole.copy.is_some()) => {
                    self.revise(old, whole, post)
                }
                None if may_add && self.shown_as(whole.id).is_none() => {
                    post.into_iter()
                        .for_each(|post| self.put(CountedPost { measure: self.salted(&post, whole.measure), ..post }));
                }
                _ => {}
            },
            Update::Withdrawn(ref whole) => self.remove(whole.id),
            Update::Deleted(id) => self.shown_as(id).into_iter().for_each(|post| self.remove(post.id)),
            Update::Edited(id, measure) => {
                if let Some(post) = self.shown_as(id).filter(|post| !post.is_paid) {
                    self.put(CountedPost { measure: self.salted(&post, Some(measure)), ..post });
                }
            }
        }
    }

    /// Only a copy changes whose post it is.
    fn revise(&mut self, old: CountedPost, whole: &Whole, new: Option<CountedPost>) {
        let (copy, measure) = (whole.copy.as_ref().map(|(copy, _)| *copy), self.salted(&old, whole.measure));
        match new {
            _ if old.is_paid => self.put(CountedPost { copy, ..old }),
            _ if copy == old.copy => self.put(CountedPost { measure, ..old }),
            Some(new) => self.put(CountedPost { measure, ..new }),
            None => self.remove(old.id),
        }
    }

    fn shown_as(&self, message: MessageId) -> Option<CountedPost> {
        let post = self.by_id.get(self.by_copy.get(&message).unwrap_or(&message));
        post.filter(|post| post.shown() == message).copied()
    }

    fn salted(&self, post: &CountedPost, measure: Option<Measure>) -> Option<Measure> {
        measure.map(|it| Measure { digest: digest(&(self.salt, post.author.0, it.digest)), ..it })
    }

    fn put(&mut self, post: CountedPost) {
        self.by_copy.extend(post.copy.map(|copy| (copy, post.id)));
        self.by_id.insert(post.id, post);
        self.changed.insert(post.id);
    }

    /// What is paid stands.
    fn remove(&mut self, id: MessageId) {
        if self.by_id.get(&id).is_some_and(|post| !post.is_paid) {
            self.by_id.remove(&id);
        }
    }
}
