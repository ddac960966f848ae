//! The posts that one message comes to, and whom each pays.

use crate::record::{CharacterId, CountedMessage, Identity, Measure, MessageId, PersonaId, Poster, ProxyCopy, UserId};

/// What the daily limit counts: a plain message, or one speaker's copies in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// The counted message that it is part of.
    pub message: MessageId,
    /// The messages that it is measured by.
    pub parts: Vec<MessageId>,
    pub author: UserId,
    pub payee: Payee,
    /// Its length and digest, if the bot could read it.
    pub measure: Option<Measure>,
    /// What its place's rate gives for it.
    pub worth: i64,
    /// The percentage of its pay that its author's roles let it earn.
    pub percent: u32,
    pub is_paid: bool,
    /// Whether its author is inferred from a name.
    pub is_inferred: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Payee {
    /// One character, or several in equal shares.
    Characters(Vec<CharacterId>),
    /// Whoever the author says that this name is.
    Held(PersonaId),
    Nobody,
}

impl Post {
    /// Whether it can earn something. A rulebook's formula can make much of less than a point.
    pub fn is_worth_anything(&self) -> bool {
        self.worth > 0 && self.percent > 0
    }
}

/// The posts that a message comes to. While the player's own message stands, it is the one post and has its own
/// measure, whatever any webhook does.
pub fn posts_of(message: &CountedMessage, poster: Option<&Poster>) -> Vec<Post> {
    let shown = message.copies.iter().filter(|copy| copy.is_paid || !copy.is_deleted);
    let mut copies = shown.map(|copy| (copy, payee_of(copy, message, poster)));
    if let Some(original) = message.original {
        let payee = match copies.find(|(_, payee)| matches!(payee, Payee::Characters(_))) {
            Some((_, named)) => named,
            None if message.usual.is_empty() => Payee::Nobody,
            None => Payee::Characters(message.usual.clone()),
        };
        return vec![post(message, vec![message.id], payee, original.measure, original.is_paid)];
    }
    let copies: Vec<_> = copies.collect();
    let runs = copies.chunk_by(|(one, payee), (other, same)| payee == same && one.is_paid == other.is_paid);
    let as_post = |run: &[(&ProxyCopy, Payee)]| {
        let (first, payee) = &run[0];
        let half_words = run.iter().filter_map(|(copy, _)| copy.measure).map(|it| it.half_words).sum();
        let measure = first.measure.map(|it| Measure { half_words, ..it });
        post(message, run.iter().map(|(copy, _)| copy.id).collect(), payee.clone(), measure, first.is_paid)
    };
    runs.map(as_post).collect()
}

/// Whom a copy pays. The player's answer comes before the reading of a name. Either pays only someone who was in play
/// at the time.
fn payee_of(copy: &ProxyCopy, message: &CountedMessage, poster: Option<&Poster>) -> Payee {
    let character = match (poster.and_then(|poster| poster.identity(copy.persona)), copy.named) {
        (Some(Identity::Character(answer)), _) => answer,
        (Some(Identity::Npc), _) | (None, None) => return Payee::Nobody,
        (Some(Identity::Unknown) | None, Some(named)) => named,
        (Some(Identity::Unknown), None) => return Payee::Held(copy.persona),
    };
    if message.in_play.contains(&character) { Payee::Characters(vec![character]) } else { Payee::Nobody }
}

fn post(
    message: &CountedMessage,
    parts: Vec<MessageId>,
    payee: Payee,
    measure: Option<Measure>,
    is_paid: bool,
) -> Post {
    let &CountedMessage { id, author, rate, bonus, is_inferred, .. } = message;
    Post {
        message: id,
        parts,
        author,
        payee,
        measure,
        worth: rate.worth(measure),
        percent: bonus.unwrap_or(100),
        is_paid,
        is_inferred,
    }
}
