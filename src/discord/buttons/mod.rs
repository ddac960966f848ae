//! What a button means. All of it is in the button's id, so it works for ever, and after any restart.
//!
//! Messages from years ago hold these ids: a variant's letter and fields are permanent.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::ButtonStyle;
use strum::EnumCount;

use self::games::{GameButton, GameView};
use crate::actions::character::roster::Order;
use crate::record::{
    Amount, CampaignId, ChannelId, CharacterId, Digest, EntryNo, InteractionId, PersonaId, Status, UserId, digest,
};
use crate::transfer::Answers;

pub mod games;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount)]
pub enum Button {
    /// Joins a session. It has the character once the player has been asked which.
    #[serde(rename = "j")]
    Join(EntryNo, Option<CharacterId>),
    #[serde(rename = "J")]
    Leave(EntryNo, Option<CharacterId>),
    #[serde(rename = "b")]
    Begin(EntryNo),
    /// Gives an applicant a seat, and begins the session. Several can be picked at once.
    #[serde(rename = "P")]
    Pick(EntryNo, CharacterId),

    #[serde(rename = "a")]
    Approve(CharacterId),
    #[serde(rename = "A")]
    Decline(CharacterId),
    #[serde(rename = "q")]
    ApproveRequest(EntryNo),
    #[serde(rename = "Q")]
    DeclineRequest(EntryNo),
    #[serde(rename = "U")]
    Undo(EntryNo),
    #[serde(rename = "o")]
    Stored(InteractionId),
    /// Imports a previewed file. The flag is false for a whole campaign, which joins no other.
    #[serde(rename = "i")]
    Import(InteractionId, bool),
    /// Answers the question in an import's preview. It holds the earlier answers too.
    #[serde(rename = "k")]
    Answer(InteractionId, Answers),
    /// Updates from a previewed file, if its differences still have this digest.
    #[serde(rename = "I")]
    Update(InteractionId, Digest),
    /// Approves a player's update, if its differences still have this digest.
    #[serde(rename = "m")]
    ApproveUpdate(InteractionId, Digest),
    #[serde(rename = "M")]
    DeclineUpdate(InteractionId),

    /// Applies a previewed rulebook, if its differences still have this digest.
    #[serde(rename = "R")]
    ApplyRules(InteractionId, Digest),

    /// Buys the step of a trait, by its digest, to this rating and at this price.
    #[serde(rename = "x")]
    Raise(CharacterId, Digest, i32, Amount),
    /// Opens the form for a new trait, in the group of this digest.
    #[serde(rename = "X")]
    NewTrait(CharacterId, Digest),
    /// Opens what the presser's character of a payout can buy.
    #[serde(rename = "y")]
    RaiseAfter(EntryNo),
    /// Makes the rolls that a character's traits are owed.
    #[serde(rename = "z")]
    Improve(CharacterId),
    /// Makes them for the presser's character of a payout.
    #[serde(rename = "Z")]
    ImproveAfter(EntryNo),

    /// Takes a piece of the lot at this place in an end's loot. It has the character once the presser has been asked which.
    #[serde(rename = "T")]
    Take(EntryNo, usize, Option<CharacterId>),

    /// Undoes an entry and those in its way, if their list still has this digest.
    #[serde(rename = "u")]
    UndoAll(EntryNo, Digest),
    #[serde(rename = "d")]
    DeleteCharacter(CharacterId),
    /// Deletes the campaign, if its newest entry is still the one in the export that was handed over.
    #[serde(rename = "D")]
    DeleteCampaign(Option<EntryNo>),
    /// Erases the user who asked. It belongs to no campaign.
    #[serde(rename = "F")]
    ForgetMe(UserId),
    /// Announces a change whose announcement no channel took.
    #[serde(rename = "p")]
    AnnounceHere(EntryNo),
    /// Says which character a name that the presser posts under belongs to. With no character, it is an NPC.
    #[serde(rename = "w")]
    NameIs(PersonaId, Option<CharacterId>),

    /// Opens a page of a view, and changes nothing.
    #[serde(rename = "v")]
    Open(View, u32),
    /// Opens a page as `Open` does, but a private message turns its page in place.
    #[serde(rename = "t")]
    Turn(View, u32),

    #[serde(untagged)]
    Game(GameButton),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Campaign,
    Party,
    /// `/party` with its order, its levels from and to, its player and its status.
    Roster(Order, Option<u32>, Option<u32>, Option<UserId>, Option<Status>),
    Chart,
    Sheet(CharacterId),
    Pending(Option<CharacterId>),
    Tally(EntryNo),
    Entry(EntryNo),
    /// The history from this entry down.
    History(Option<CharacterId>, Option<EntryNo>),
    #[serde(rename = "by")]
    HistoryBy(UserId, Option<CharacterId>, Option<EntryNo>),
    /// The audit of so many days.
    Audit(Option<UserId>, u32),
    Undo(EntryNo),
    Import(InteractionId),
    /// A player's update that waits.
    Update(InteractionId),
    Rules(String),
    /// The preview of a rulebook.
    Rulebook(InteractionId),
    /// The traits that a character can buy.
    Shop(CharacterId),
    Posting,
    /// The presser's names under which XP is held.
    Names,
    /// Whom a session waits for.
    Waiting(EntryNo),
    Check,
    /// Who holds an item that has this search key in its name.
    Holders(String),
    /// What is left of an end's loot.
    Loot(EntryNo),
    /// A payout as it was announced.
    Payout(EntryNo),
    /// Who has signed up for a session.
    SignUp(EntryNo),
    #[serde(untagged)]
    Game(GameView),
}

pub type Labelled = (String, Button);

impl View {
    pub fn open(self) -> Button {
        Button::Open(self, 0)
    }

    pub fn pages(self) -> impl Fn(u32) -> Button {
        move |page| Button::Turn(self.clone(), page)
    }
}

impl Button {
    pub fn id(&self, campaign: CampaignId, channel: ChannelId) -> String {
        sealed(self, campaign, channel)
    }

    pub fn read(id: &str, channel: ChannelId) -> Option<(CampaignId, Self)> {
        unsealed(id, channel)
    }

    /// The entry and the character that it changes something about, where it names them by number.
    pub fn numbers(&self) -> (Option<EntryNo>, Option<CharacterId>) {
        match *self {
            Self::Join(entry, character) | Self::Leave(entry, character) | Self::Take(entry, _, character) => {
                (Some(entry), character)
            }
            Self::Pick(entry, character) => (Some(entry), Some(character)),
            Self::Begin(entry)
            | Self::ApproveRequest(entry)
            | Self::DeclineRequest(entry)
            | Self::RaiseAfter(entry)
            | Self::ImproveAfter(entry)
            | Self::Undo(entry)
            | Self::UndoAll(entry, _)
            | Self::AnnounceHere(entry) => (Some(entry), None),
            Self::DeleteCampaign(entry) => (entry, None),
            Self::Approve(character) | Self::Decline(character) | Self::DeleteCharacter(character) => {
                (None, Some(character))
            }
            Self::Raise(character, ..) | Self::NewTrait(character, _) | Self::Improve(character) => {
                (None, Some(character))
            }
            Self::NameIs(_, character) => (None, character),
            Self::Stored(_)
            | Self::Answer(..)
            | Self::Import(..)
            | Self::Update(..)
            | Self::ApplyRules(..)
            | Self::ApproveUpdate(..)
            | Self::DeclineUpdate(_) => (None, None),
            Self::ForgetMe(_) | Self::Open(..) | Self::Turn(..) => (None, None),
            Self::Game(ref button) => button.numbers(),
        }
    }

    pub fn style(&self) -> ButtonStyle {
        match self {
            Self::UndoAll(..) | Self::DeleteCharacter(_) | Self::DeleteCampaign(_) | Self::ForgetMe(_) => {
                ButtonStyle::Danger
            }
            Self::Game(button) => button.style(),
            Self::Open(View::Shop(_), _) => ButtonStyle::Primary,
            Self::Open(View::Game(view), _) => view.style(),
            Self::Open(..) | Self::Turn(..) | Self::Begin(_) | Self::Leave(..) | Self::Undo(_) => {
                ButtonStyle::Secondary
            }
            Self::Decline(_) | Self::DeclineRequest(_) | Self::DeclineUpdate(_) => ButtonStyle::Secondary,
            _ => ButtonStyle::Primary,
        }
    }
}

/// The id of a button or a form. It starts with a checksum over the channel and the rest, so one that was altered or
/// moved means nothing. That is no secret and no permission: each action checks who asks.
pub fn sealed(meaning: &impl Serialize, campaign: CampaignId, channel: ChannelId) -> String {
    let meaning = serde_json::to_string(&(campaign, meaning)).expect("a button has a JSON form");
    format!("{}{meaning}", checksum(channel, &meaning))
}

pub fn unsealed<T: DeserializeOwned>(id: &str, channel: ChannelId) -> Option<(CampaignId, T)> {
    let (sum, meaning) = id.split_at(id.find('[')?);
    if sum != checksum(channel, meaning) {
        return None;
    }
    serde_json::from_str(meaning).ok()
}

fn checksum(channel: ChannelId, meaning: &str) -> String {
    format!("{:08x}", digest(&(channel, meaning)).0 as u32)
}

#[cfg(test)]
pub(super) mod tests;
