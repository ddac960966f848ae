//! The little that is kept of a player's message, until it is paid.

use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{CampaignId, ChannelId, CharacterId, Digest, MessageId, PersonaId, Rate, UserId};

/// A player's message in a place that pays, with the copies that a proxy made of it. It is kept until its day has been
/// paid, or for as long as a post of that player's day is held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountedMessage {
    /// The player's own message, or else a copy from a downtime.
    pub id: MessageId,
    pub channel: ChannelId,
    pub campaign: CampaignId,
    pub author: UserId,
    pub rate: Rate,
    /// The percentage that its author's roles made it earn, if any has a bonus.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<u32>,
    /// Whom it is for unless a copy says otherwise. There are several if the player shares their posts.
    pub usual: Vec<CharacterId>,
    /// The author's characters who were in play when it was made. It is filled in with the first copy.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub in_play: Vec<CharacterId>,
    /// The player's own message, unless that was deleted before it was paid.
    pub original: Option<Original>,
    /// The copies that a proxy made of it, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copies: Vec<ProxyCopy>,
    /// Whether its author was never seen, and is inferred from the name on the copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_inferred: bool,
    /// Whether its day has been paid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Original {
    /// What is kept of its text, if the bot could read that.
    pub measure: Option<Measure>,
    pub is_paid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProxyCopy {
    pub id: MessageId,
    /// The name that it was posted under.
    pub persona: PersonaId,
    /// The author's own character whom that name reads as.
    pub named: Option<CharacterId>,
    pub measure: Option<Measure>,
    pub is_paid: bool,
    /// Whether it was deleted. A deleted copy is kept, since a proxy may send it again under another name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_deleted: bool,
}

/// All that is kept of a message's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measure {
    /// Its length in half words. A letter of a script without spaces is one, and any other word two.
    pub half_words: u32,
    /// A digest that is equal for the same words. It is salted before it is stored.
    pub digest: Digest,
}

impl CountedMessage {
    /// The messages of it that the channel shows, and that an edit or a deletion could still change.
    pub fn unpaid_messages(&self) -> Vec<MessageId> {
        let copies = self.copies.iter().filter(|copy| !copy.is_paid && !copy.is_deleted).map(|copy| copy.id);
        match self.original {
            Some(original) if original.is_paid => Vec::new(),
            Some(_) => [self.id].into_iter().chain(copies).collect(),
            None => copies.collect(),
        }
    }

    /// Whether anything is left of it, and anybody whom it could pay.
    pub fn can_earn(&self) -> bool {
        let has_payee = !self.usual.is_empty() || !self.in_play.is_empty();
        has_payee && (self.original.is_some() || !self.copies.is_empty())
    }

    /// Whether it waits for the pay of its own day.
    pub fn is_open(&self) -> bool {
        !self.is_closed && !self.unpaid_messages().is_empty()
    }

    /// The newest of its messages.
    pub fn last_message(&self) -> MessageId {
        self.copies.iter().map(|copy| copy.id).fold(self.id, Ord::max)
    }

    pub fn copy_mut(&mut self, id: MessageId) -> Option<&mut ProxyCopy> {
        self.copies.iter_mut().find(|copy| copy.id == id)
    }

    pub fn mark_paid(&mut self, message: MessageId) {
        if let Some(copy) = self.copy_mut(message) {
            copy.is_paid = true;
        } else if let Some(original) = &mut self.original {
            original.is_paid = true;
        }
    }

    /// Takes a deleted character out of it.
    pub fn forget_character(&mut self, character: CharacterId) {
        self.usual.retain(|&id| id != character);
        self.in_play.retain(|&id| id != character);
        for copy in &mut self.copies {
            copy.named = copy.named.filter(|&id| id != character);
        }
    }
}
