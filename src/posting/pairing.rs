//! Finding the person's message that a proxy's copy was made of.
//!
//! Nothing in a copy names the person, and the best evidence, which message is deleted, comes last. So a copy is
//! compared once with the messages before it, and those that it could be of are ranked again after each deletion.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use jiff::SignedDuration;

use super::{Activity, Author, Heard};
use crate::record::{ChannelId, Measure, MessageId, Timestamp, UserId};

/// The longest that a copy takes to follow its original. It usually takes under a second.
pub const COPY_WINDOW: SignedDuration = SignedDuration::from_mins(2);
/// The longest that a copy takes where text cannot be read, and time is most of the evidence.
const UNREAD_COPY_WINDOW: SignedDuration = SignedDuration::from_secs(30);
/// The most messages that are remembered.
const REMEMBERED: usize = 256;
/// The most messages that one copy is compared with.
const COMPARED: usize = 32;
/// The most words that a proxy's brackets come to.
const BRACKET_WORDS: usize = 2;

/// A server's latest messages, in the order in which they were posted or last edited.
#[derive(Clone, Default)]
pub struct Recent {
    messages: Vec<Message>,
    /// Counts the activity so far, so that deletions can be put in order.
    moment: u64,
}

#[derive(Clone)]
struct Message {
    heard: Heard,
    /// When it was posted or, if it is a person's, last edited. A proxy also acts on an edit.
    at: Timestamp,
    heard_at: u64,
    deleted_at: Option<u64>,
    /// For a copy, the messages that it could be of.
    matches: Vec<Match>,
    /// For a copy, what was last said of it.
    reported_origin: Option<CopyOrigin>,
}

/// How a copy compares with one person's message.
#[derive(Clone, Copy)]
struct Match {
    original: MessageId,
    shared_words: usize,
    /// Whether the copy is named after one of that person's characters.
    is_their_name: bool,
}

/// What the record is to take in.
#[derive(Clone, Debug)]
pub enum Update {
    Written(Heard, UserId),
    Edited(Heard),
    Deleted(MessageId),
    /// A proxy has posted a copy. This comes again whenever more is known of the copy's origin.
    Copied(HeardCopy, CopyOrigin),
}

#[derive(Clone, Debug)]
pub struct HeardCopy {
    pub id: MessageId,
    pub channel: ChannelId,
    pub name: String,
    pub measure: Option<Measure>,
    pub edited_at: Option<Timestamp>,
    pub follows_downtime: bool,
    pub is_deleted: bool,
}

/// What a copy was made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyOrigin {
    /// A person's message that has been deleted.
    Replaced(MessageId, UserId),
    /// A person's message that is still there.
    Stays(MessageId, UserId),
    Unseen,
}

impl Recent {
    /// Takes in a batch of activity. `plays` tells whether a name is that of one of a person's characters.
    pub fn hear(&mut self, activity: &[Activity], plays: impl Fn(UserId, &str) -> bool) -> Vec<Update> {
        let mut updates = Vec::new();
        for item in activity {
            self.moment += 1;
            match item {
                Activity::Posted(heard) if self.find(heard.id).is_some() => {}
                Activity::Posted(heard) => {
                    self.remember(heard, heard.id.time(), &plays);
                    if let Some(person) = heard.person() {
                        updates.push(Update::Written(heard.clone(), person));
                    }
                }
                Activity::Edited(heard) => {
                    if heard.person().is_some() {
                        self.messages.retain(|it| it.heard.id != heard.id);
                        self.remember(heard, heard.edited_at.unwrap_or(heard.id.time()), &plays);
                    } else if let Some(copy) = self.find(heard.id) {
                        copy.heard = heard.clone();
                    }
                    updates.push(Update::Edited(heard.clone()));
                }
                &Activity::Deleted(id) => {
                    let moment = self.moment;
                    if let Some(message) = self.find(id) {
                        message.deleted_at.get_or_insert(moment);
                    }
                    updates.push(Update::Deleted(id));
                }
                Activity::PlaceDeleted(_) => {}
            }
        }
        let has_deletion = updates.iter().any(|update| matches!(update, Update::Deleted(_)));
        updates.extend(self.pair_copies(has_deletion));
        self.forget_old();
        updates
    }

    pub fn channels(&self) -> impl Iterator<Item = ChannelId> {
        self.messages.iter().map(|it| it.heard.channel)
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.messages.iter().filter_map(|it| it.heard.person())
    }

    fn remember(&mut self, heard: &Heard, at: Timestamp, plays: impl Fn(UserId, &str) -> bool) {
        let matches = self.matches_of(heard, plays);
        let heard = heard.clone();
        self.messages.push(Message {
            heard,
            at,
            heard_at: self.moment,
            deleted_at: None,
            matches,
            reported_origin: None,
        });
    }

    /// The people's messages that a webhook's could be a copy of.
    fn matches_of(&self, copy: &Heard, plays: impl Fn(UserId, &str) -> bool) -> Vec<Match> {
        let Author::Persona { name, is_known_proxy } = &copy.author else { return Vec::new() };
        let window = if copy.text.is_some() { COPY_WINDOW } else { UNREAD_COPY_WINDOW };
        let is_near = |it: &&Message| it.heard.channel == copy.channel && (copy.id.time() - it.at).abs() <= window;
        let earlier = self.messages.iter().rev().filter(is_near).filter_map(|it| Some((it, it.heard.person()?)));

        let mut matches = Vec::new();
        let mut is_name_of = HashMap::new();
        for (original, person) in earlier.take(COMPARED) {
            let shared_words = match (&original.heard.text, &copy.text) {
                // A picture with no words was sent with nothing but the brackets.
                (Some((_, typed)), Some((_, copied))) if copied.words() == 0 && typed.words() > BRACKET_WORDS => {
                    continue;
                }
                (Some((_, typed)), Some((_, copied))) => typed.shared_with(copied),
                // A history lacks the true original, and time alone would pick a neighbour.
                _ if copy.follows_downtime => continue,
                // Any application can post after a person has deleted something.
                _ if !is_known_proxy && original.deleted_at.is_some() => continue,
                _ => 0,
            };
            if 2 * shared_words >= word_count(copy) {
                let is_their_name = *is_name_of.entry(person).or_insert_with(|| plays(person, name));
                matches.push(Match { original: original.heard.id, shared_words, is_their_name });
            }
        }
        matches
    }

    /// Finds each copy's origin, and tells of those that have changed. A copy with none may have been sent again in place
    /// of an old one, so it is told of again after a deletion.
    fn pair_copies(&mut self, after_deletion: bool) -> Vec<Update> {
        let places: HashMap<MessageId, usize> = self.messages.iter().map(|it| it.heard.id).zip(0..).collect();
        // For each original, how many of its words its copies so far account for.
        let mut copied_words = HashMap::new();
        let mut updates = Vec::new();
        for place in 0..self.messages.len() {
            let copy = &self.messages[place];
            let Author::Persona { name, is_known_proxy } = &copy.heard.author else { continue };
            let matches = copy.matches.iter().filter_map(|it| Some((it, &self.messages[*places.get(&it.original)?])));
            let ranked = matches.filter_map(|(found, original)| {
                let rank = rank(copy, original, found, copied_words.get(&found.original).copied())?;
                Some((rank, found, original))
            });
            let origin = match ranked.min_by(|one, other| one.0.cmp(&other.0)) {
                Some((_, found, original)) => {
                    *copied_words.entry(found.original).or_default() += found.shared_words;
                    original.as_origin()
                }
                None if *is_known_proxy => CopyOrigin::Unseen,
                None => continue,
            };
            if copy.reported_origin != Some(origin) || (origin == CopyOrigin::Unseen && after_deletion) {
                updates.push(Update::Copied(copy.as_copy(name), origin));
                self.messages[place].reported_origin = Some(origin);
            }
        }
        updates
    }

    /// A copy is forgotten with its original, or it would look for another.
    fn forget_old(&mut self) {
        let Some(newest) = self.messages.iter().map(|it| it.at).max() else { return };
        let old = self.messages.iter().take_while(|it| newest - it.at > COPY_WINDOW).count();
        let surplus = self.messages.len().saturating_sub(REMEMBERED);
        let gone = self.messages.drain(..old.max(surplus)).map(|it| it.heard.id).sorted().collect_vec();
        self.messages.retain(|it| match it.reported_origin {
            Some(CopyOrigin::Replaced(original, _) | CopyOrigin::Stays(original, _)) => {
                gone.binary_search(&original).is_err()
            }
            Some(CopyOrigin::Unseen) | None => true,
        });
        self.messages.shrink_to_fit();
    }

    fn find(&mut self, id: MessageId) -> Option<&mut Message> {
        self.messages.iter_mut().rfind(|it| it.heard.id == id)
    }
}

/// How likely a message is to be a copy's original. The least is the likeliest, and the fields count in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    missing_words: usize,
    stays: bool,
    has_a_copy: bool,
    is_anothers_name: bool,
    spare_words: usize,
    /// A proxy deletes the original after it has posted the copy.
    went_too_early: bool,
    deleted_at: Option<u64>,
    latest_first: Reverse<u64>,
}

/// Ranks a message as a copy's original. It has no rank if its earlier copies, which took `copied_words`, leave too
/// little of it for this one.
fn rank(copy: &Message, original: &Message, found: &Match, copied_words: Option<usize>) -> Option<Rank> {
    let words = word_count(&copy.heard);
    let left = word_count(&original.heard).saturating_sub(copied_words.unwrap_or(0));
    let shared = found.shared_words.min(left);
    if 2 * shared < words {
        return None;
    }
    let stays = original.deleted_at.is_none();
    Some(Rank {
        missing_words: words.saturating_sub(shared),
        stays,
        has_a_copy: copied_words.is_some(),
        // Anyone can use any name. So where the text shows that a message could be the original, the last one is.
        is_anothers_name: !(found.is_their_name || (stays && copy.heard.text.is_some())),
        spare_words: (left - shared).saturating_sub(BRACKET_WORDS),
        went_too_early: original.deleted_at.is_some_and(|moment| moment < copy.heard_at),
        deleted_at: original.deleted_at,
        latest_first: Reverse(original.heard_at),
    })
}

/// The number of words in a message, which is 0 if the text was not read.
fn word_count(heard: &Heard) -> usize {
    heard.text.as_ref().map_or(0, |(_, sketch)| sketch.words())
}

impl Message {
    fn as_origin(&self) -> CopyOrigin {
        match (self.heard.person(), self.deleted_at) {
            (Some(person), Some(_)) => CopyOrigin::Replaced(self.heard.id, person),
            (Some(person), None) => CopyOrigin::Stays(self.heard.id, person),
            (None, _) => CopyOrigin::Unseen,
        }
    }

    fn as_copy(&self, name: &str) -> HeardCopy {
        let Heard { id, channel, edited_at, follows_downtime, .. } = self.heard;
        let is_deleted = self.deleted_at.is_some();
        let measure = self.heard.measure();
        HeardCopy { id, channel, name: name.to_owned(), measure, edited_at, follows_downtime, is_deleted }
    }
}

#[cfg(test)]
mod tests;
