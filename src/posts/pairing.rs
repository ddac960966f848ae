//! Making one post of a person's message and a proxy's copy of it.
//!
//! Nothing in a copy names the person, and the best evidence, which original is deleted, comes last. So the latest
//! messages are remembered, paired afresh with each batch of news, and whatever that changes is told.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{Arrival, Author, Heard, News};
use crate::record::{ChannelId, Measure, MessageId, UserId};

/// A copy follows its original within this time, which is usually under a second.
const COPY_SECONDS: i64 = 30;
/// The most messages that are remembered, and of those the most that may be one copy's original.
const REMEMBERED: usize = 256;
const CANDIDATES: usize = 32;
/// The most bytes that a proxy's brackets add. An original that is longer still may have been split into several copies.
const BRACKETS: usize = 64;

/// A server's latest messages, oldest first.
#[derive(Clone, Default)]
pub struct Recent(Vec<Message>);

#[derive(Clone)]
struct Message {
    heard: Heard,
    /// The newest message at the time of its deletion, and how many were deleted since that one came.
    deleted_after: Option<(MessageId, usize)>,
    /// For a copy.
    original: Option<MessageId>,
    /// None until it is first settled.
    told: Option<Option<Whole>>,
}

/// One post, however many messages it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whole {
    pub id: MessageId,
    pub channel: ChannelId,
    /// None for a copy whose original was never seen.
    pub person: Option<UserId>,
    /// The copy that stands in its place, and the name on that.
    pub copy: Option<(MessageId, String)>,
    pub measure: Option<Measure>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Update {
    New(Whole),
    Changed(Whole),
    /// It is no post after all.
    Withdrawn(Whole),
    /// These two are about a message that is no longer remembered, which may be a copy.
    Edited(MessageId, Measure),
    Deleted(MessageId),
}

impl Recent {
    /// Takes in news, and gives what it says of older messages.
    pub fn hear(&mut self, news: &[News]) -> Vec<Update> {
        let mut older = Vec::new();
        for news in news {
            match *news {
                News::Posted(ref heard) => {
                    if let Err(position) = self.position(heard.id) {
                        let message = Message { heard: heard.clone(), deleted_after: None, original: None, told: None };
                        self.0.insert(position, message);
                    }
                }
                News::Edited(id, measure) => match self.position(id) {
                    Ok(position) => self.0[position].heard.text.iter_mut().for_each(|text| text.0 = measure),
                    Err(_) => older.push(Update::Edited(id, measure)),
                },
                News::Deleted(id) => match self.position(id) {
                    Ok(position) => self.0[position].deleted_after = self.0[position].deleted_after.or(self.moment()),
                    Err(_) => older.push(Update::Deleted(id)),
                },
                News::PlaceDeleted(_) => {}
            }
        }
        older
    }

    pub fn channels(&self) -> impl Iterator<Item = ChannelId> {
        self.0.iter().map(|it| it.heard.channel)
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.0.iter().filter_map(Message::person).unique()
    }

    /// Pairs the messages, and gives what has changed since the last time. `plays` tells whether a name is that of one
    /// of a person's characters.
    pub fn settle(&mut self, arrival: Arrival, plays: impl Fn(UserId, &str) -> bool) -> Vec<Update> {
        let mut copies: HashMap<MessageId, Vec<usize>> = HashMap::new();
        for position in 0..self.0.len() {
            let original = self.original_of(position, arrival, |id| copies.contains_key(&id), &plays);
            self.0[position].original = original;
            original.inspect(|&original| copies.entry(original).or_default().push(position));
        }
        let mut updates = Vec::new();
        for position in 0..self.0.len() {
            let message = &self.0[position];
            let whole = self.whole(message, copies.get(&message.heard.id));
            match (self.0[position].told.replace(whole.clone()), whole) {
                (None, Some(new)) => updates.push(Update::New(new)),
                (Some(old), Some(new)) if old.as_ref() != Some(&new) => updates.push(Update::Changed(new)),
                (Some(Some(old)), None) => updates.push(Update::Withdrawn(old)),
                _ => {}
            }
        }
        self.forget_old();
        updates
    }

    fn original_of(
        &self,
        position: usize,
        arrival: Arrival,
        is_taken: impl Fn(MessageId) -> bool,
        plays: impl Fn(UserId, &str) -> bool,
    ) -> Option<MessageId> {
        let Heard { id, channel, author: Author::Persona { name, .. }, text } = &self.0[position].heard else {
            return None;
        };
        let earlier = self.0[..position].iter().rev().take_while(|it| is_recent(it.heard.id, *id));
        let candidates = earlier.filter(|it| it.heard.channel == *channel && it.person().is_some()).take(CANDIDATES);
        // The least is the best.
        let doubts = |it: &Message| {
            let is_deleted = it.deleted_after.is_some();
            let extra = match (&it.heard.text, text) {
                (Some((_, original)), Some((_, copy))) => original.beyond(copy)?,
                // In a history the true original is gone, and time alone would pick a neighbour.
                _ => (arrival == Arrival::Live).then_some(0)?,
            };
            let is_anothers = !plays(it.person()?, name);
            let went_too_early = it.deleted_after.is_some_and(|(newest, _)| newest < *id);
            // A proxy deletes at once. Of messages that stay, the last is the likeliest.
            let order = (it.deleted_after, -it.heard.id.0);
            let doubts = (extra > BRACKETS, !is_deleted, is_taken(it.heard.id), is_anothers, extra, went_too_early);
            (is_deleted || extra <= BRACKETS).then_some(((doubts, order), it.heard.id))
        };
        candidates.filter_map(doubts).min().map(|(_, original)| original)
    }

    /// The post that begins with a message, if there is one and it has not been deleted.
    fn whole(&self, message: &Message, copies: Option<&Vec<usize>>) -> Option<Whole> {
        let is_orphan = matches!(message.heard.author, Author::Persona { is_known_proxy: true, .. });
        if message.person().is_none() && (message.original.is_some() || !is_orphan) {
            return None;
        }
        let parts = copies.into_iter().flatten().map(|&position| &self.0[position]);
        let mut shown = parts.chain(copies.is_none().then_some(message)).filter(|it| it.deleted_after.is_none());
        let first = &shown.next()?.heard;
        let more: u32 = shown.filter_map(|it| it.heard.text).map(|(measure, _)| measure.half_words).sum();
        Some(Whole {
            id: message.heard.id,
            channel: first.channel,
            person: message.person(),
            copy: match &first.author {
                Author::Persona { name, .. } => Some((first.id, name.clone())),
                Author::Person(_) => None,
            },
            measure: first.text.map(|(it, _)| Measure { half_words: it.half_words + more, ..it }),
        })
    }

    /// A copy goes with its original, or it would look for another.
    fn forget_old(&mut self) {
        let Some(newest) = self.0.last().map(|it| it.heard.id) else { return };
        let old = self.0.partition_point(|it| !is_recent(it.heard.id, newest));
        let gone: HashSet<_> =
            self.0.drain(..old.max(self.0.len().saturating_sub(REMEMBERED))).map(|it| it.heard.id).collect();
        self.0.retain(|it| it.original.is_none_or(|original| !gone.contains(&original)));
        self.0.shrink_to_fit();
    }

    fn moment(&self) -> Option<(MessageId, usize)> {
        let newest = self.0.last()?.heard.id;
        let latest = self.0.iter().rev().take(REMEMBERED).filter_map(|it| it.deleted_after);
        Some((newest, latest.filter(|&(after, _)| after == newest).count()))
    }

    fn position(&self, id: MessageId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |it| it.heard.id)
    }
}

impl Whole {
    /// The message that the channel shows.
    pub fn shown(&self) -> MessageId {
        self.copy.as_ref().map_or(self.id, |(copy, _)| *copy)
    }
}

impl Message {
    fn person(&self) -> Option<UserId> {
        if let Author::Person(user) = self.heard.author { Some(user) } else { None }
    }
}

fn is_recent(earlier: MessageId, later: MessageId) -> bool {
    later.time().0 - earlier.time().0 <= COPY_SECONDS
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::posts::{Sketch, measure};

    /// Plays steps such as `Ann text`, `as Wolf text` and `delete 1`. A message's id is its step's number. Ann plays
    /// Wolf, and Bob Mira. The posts must be the same whether the steps come in one batch or in one each.
    #[track_caller]
    fn check(reads_text: bool, steps: &[&str], wanted: &[&str]) {
        let news = steps.iter().zip(1..).map(|(step, id)| {
            let (author, text, sketch) = match step.split_once(' ').unwrap() {
                ("delete", id) => return News::Deleted(MessageId(id.parse().unwrap())),
                ("as", rest) => {
                    let (name, text) = rest.split_once(' ').unwrap();
                    (Author::Persona { name: name.to_owned(), is_known_proxy: true }, text, Sketch::of_copy(text))
                }
                (name, text) => (Author::Person(UserId(1 + i64::from(name == "Bob"))), text, Sketch::of(text)),
            };
            let text = reads_text.then(|| (measure(text), sketch));
            News::Posted(Heard { id: MessageId(id), channel: ChannelId(1), author, text })
        });
        let news = news.collect_vec();
        for size in [news.len(), 1] {
            let (mut recent, mut posts) = (Recent::default(), BTreeMap::new());
            for batch in news.chunks(size) {
                assert_eq!(recent.hear(batch), []);
                for update in recent.settle(Arrival::Live, |user, name| ["Wolf", "Mira"][user.0 as usize - 1] == name) {
                    match update {
                        Update::New(post) | Update::Changed(post) => posts.insert(post.id, post),
                        Update::Withdrawn(post) => posts.remove(&post.id),
                        other => panic!("{other:?}"),
                    };
                }
            }
            let told = posts.into_values().map(|Whole { person, copy, measure, .. }| {
                let person = person.map_or("?", |user| ["Ann", "Bob"][user.0 as usize - 1]);
                let (persona, words) = (copy.map(|it| it.1), measure.map(|it| (it.half_words / 2).to_string()));
                [person.to_owned()].into_iter().chain(persona).chain(words).join(" ")
            });
            assert_eq!(told.collect_vec(), wanted, "in batches of {size}");
        }
    }

    #[test]
    fn a_copy_takes_its_originals_place_in_whatever_order_the_proxy_works() {
        for steps in [
            &["Ann w: he waits", "as Wolf he waits", "delete 1"][..],
            &["Ann [he waits]", "delete 1", "as Wolf he waits"],
            &["Ann wolf:he waits", "as Wolf he waits"],
            &["Ann w: he waits", "as Wolf > Bob said\n> hello\nhe waits", "delete 1"],
        ] {
            check(true, steps, &["Ann Wolf 2"]);
            check(false, steps, &["Ann Wolf"]);
        }
    }

    #[test]
    fn two_who_post_at_once_are_told_apart_by_text_or_else_by_name_and_by_what_is_deleted() {
        let crossed = [
            "Ann x: he waits",
            "Bob x: she runs off",
            "as Wolf she runs off",
            "as Owl he waits",
            "delete 1",
            "delete 2",
        ];
        check(true, &crossed, &["Ann Owl 2", "Bob Wolf 3"]);
        check(false, &["Ann a", "Bob b", "as Mira b", "as Wolf a", "delete 2", "delete 1"], &["Ann Wolf", "Bob Mira"]);
        check(false, &["Bob b", "Ann a", "as Wolf b", "delete 1"], &["Bob Wolf", "Ann"]);
        check(false, &["Ann a", "delete 1", "Bob b", "as Owl b", "delete 3"], &["Bob Owl"]);
        check(false, &["Bob b", "Ann a", "as Owl a", "delete 2", "delete 1"], &["Ann Owl"]);
    }

    #[test]
    fn a_message_that_is_split_in_two_copies_is_one_post() {
        let (first, second) = ("He waits by the door. ".repeat(5), "She climbs up to the roof. ".repeat(5));
        let steps = [
            &format!("Ann w:{first}\no:{second}"),
            &format!("as Wolf {first}"),
            &format!("as Owl {second}"),
            "delete 1",
        ];
        check(true, &steps, &["Ann Wolf 55"]);
    }

    #[test]
    fn deleting_the_copy_deletes_the_post_and_another_text_rescues_none() {
        check(true, &["Ann x: he waits", "as Wolf he waits", "delete 1", "delete 2"], &[]);
        check(true, &["Ann he waits", "delete 1", "as Mira she runs off"], &["? Mira 3"]);
    }
}
