//! What a button means. All of it is in the button's id, so it works for ever, and after any restart.
//!
//! Posts from years ago hold these ids: a variant's letter and fields are permanent.

use crate::record::Digest;
use rules::sword_world::{Ability, Class};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::ButtonStyle;

use crate::actions::character::roster::Order;
use crate::record::{
    CampaignId, ChannelId, CharacterId, EntryNo, InteractionId, PersonaId, ShardPoolId, Status, UserId, digest,
};
use crate::transfer::Answers;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Button {
    /// A session; and the character, once the player has been asked which.
    #[serde(rename = "j")]
    Join(EntryNo, Option<CharacterId>),
    #[serde(rename = "J")]
    Leave(EntryNo, Option<CharacterId>),
    #[serde(rename = "b")]
    Begin(EntryNo),

    /// Under a payout, for whichever of its characters the presser plays.
    #[serde(rename = "G")]
    GrowthFrom(EntryNo),
    #[serde(rename = "S")]
    ShardsFrom(EntryNo),
    #[serde(rename = "N")]
    SomeShardsFrom(EntryNo),
    #[serde(rename = "L")]
    LevelsFrom(EntryNo),

    /// How many rolls the character had made.
    #[serde(rename = "g")]
    Grow(CharacterId, u32),
    /// The entry of the roll.
    #[serde(rename = "c")]
    Choose(CharacterId, EntryNo, Ability),
    /// Likewise for a later roll of the same entry.
    #[serde(rename = "C")]
    ChooseNth(CharacterId, EntryNo, u32, Ability),
    /// The entry of a rolled character, the set, and whether it goes by the name that was given last.
    #[serde(rename = "r")]
    ChooseSet(EntryNo, u8, bool),
    /// The entry since which the holding has had shards, and how many it had.
    #[serde(rename = "s")]
    Claim(ShardPoolId, EntryNo, i64),
    /// Likewise, and how many to take.
    #[serde(rename = "n")]
    ClaimSome(ShardPoolId, EntryNo, i64, i64),
    /// From one level to another.
    #[serde(rename = "l")]
    Buy(CharacterId, Class, u8, u8),
    /// The slot that the feat would fill.
    #[serde(rename = "f")]
    TakeFeat(CharacterId, String, Option<u8>),
    /// A digest of the name of the technique or language.
    #[serde(rename = "e")]
    Learn(CharacterId, u32),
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
    /// False for a whole campaign, which joins no other.
    #[serde(rename = "i")]
    Import(InteractionId, bool),
    /// A choice under a preview that asks, with the answers before it.
    #[serde(rename = "k")]
    Answer(InteractionId, Answers),
    /// The digest of the differences that the preview showed.
    #[serde(rename = "I")]
    Update(InteractionId, Digest),
    /// A player's update, and likewise the digest.
    #[serde(rename = "m")]
    ApproveUpdate(InteractionId, Digest),
    #[serde(rename = "M")]
    DeclineUpdate(InteractionId),

    /// The digest of the entries that were listed.
    #[serde(rename = "u")]
    UndoAll(EntryNo, Digest),
    #[serde(rename = "d")]
    DeleteCharacter(CharacterId),
    /// The newest entry in the export that was handed over.
    #[serde(rename = "D")]
    DeleteCampaign(Option<EntryNo>),
    /// The user who asked. It belongs to no campaign.
    #[serde(rename = "F")]
    ForgetMe(UserId),
    /// A change whose post no channel took.
    #[serde(rename = "p")]
    AnnounceHere(EntryNo),
    /// Who a name on the presser's copies is. With no character, it is an NPC.
    #[serde(rename = "w")]
    NameIs(PersonaId, Option<CharacterId>),

    /// Changes nothing. The number is a page.
    #[serde(rename = "v")]
    Open(View, u32),
    /// As `Open`, but a private message turns its page in place.
    #[serde(rename = "t")]
    Turn(View, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Campaign,
    Party,
    /// The order, the levels from and to, the player and the status.
    Roster(Order, Option<u32>, Option<u32>, Option<UserId>, Option<Status>),
    Chart,
    Sheet(CharacterId),
    Pending(Option<CharacterId>),
    Levels(CharacterId),
    Feats(CharacterId),
    Lessons(CharacterId),
    /// An entry by which the holding had shards.
    Shards(ShardPoolId, EntryNo),
    Tally(EntryNo),
    Entry(EntryNo),
    /// From this entry down.
    History(Option<CharacterId>, Option<EntryNo>),
    #[serde(rename = "by")]
    HistoryBy(UserId, Option<CharacterId>, Option<EntryNo>),
    /// So many days.
    Audit(Option<UserId>, u32),
    Undo(EntryNo),
    Import(InteractionId),
    /// A player's update that waits.
    Update(InteractionId),
    Rules(String),
    Posting,
    /// The presser's names under which XP is held.
    Names,
    /// A session.
    Waiting(EntryNo),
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
            Self::Join(entry, character) | Self::Leave(entry, character) => (Some(entry), character),
            Self::Choose(character, entry, _) | Self::ChooseNth(character, entry, ..) => (Some(entry), Some(character)),
            Self::Begin(entry)
            | Self::GrowthFrom(entry)
            | Self::ShardsFrom(entry)
            | Self::ChooseSet(entry, ..)
            | Self::Claim(_, entry, _)
            | Self::ClaimSome(_, entry, ..)
            | Self::ApproveRequest(entry)
            | Self::DeclineRequest(entry)
            | Self::Undo(entry)
            | Self::UndoAll(entry, _)
            | Self::AnnounceHere(entry) => (Some(entry), None),
            Self::DeleteCampaign(entry) => (entry, None),
            Self::Grow(character, _)
            | Self::Buy(character, ..)
            | Self::TakeFeat(character, ..)
            | Self::Learn(character, _)
            | Self::Approve(character)
            | Self::Decline(character)
            | Self::DeleteCharacter(character) => (None, Some(character)),
            Self::NameIs(_, character) => (None, character),
            Self::Stored(_)
            | Self::Answer(..)
            | Self::Import(..)
            | Self::Update(..)
            | Self::ApproveUpdate(..)
            | Self::DeclineUpdate(_) => (None, None),
            Self::SomeShardsFrom(_) | Self::LevelsFrom(_) | Self::ForgetMe(_) | Self::Open(..) | Self::Turn(..) => {
                (None, None)
            }
        }
    }

    pub fn style(&self) -> ButtonStyle {
        match self {
            Self::UndoAll(..) | Self::DeleteCharacter(_) | Self::DeleteCampaign(_) | Self::ForgetMe(_) => {
                ButtonStyle::Danger
            }
            Self::Open(View::Levels(_) | View::Feats(_) | View::Lessons(_), _) => ButtonStyle::Primary,
            Self::Open(..) | Self::Turn(..) | Self::Begin(_) | Self::Leave(..) | Self::Undo(_) => {
                ButtonStyle::Secondary
            }
            Self::Decline(_) | Self::DeclineRequest(_) | Self::DeclineUpdate(_) | Self::SomeShardsFrom(_) => {
                ButtonStyle::Secondary
            }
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
    (sum == checksum(channel, meaning)).then(|| serde_json::from_str(meaning).ok())?
}

fn checksum(channel: ChannelId, meaning: &str) -> String {
    format!("{:08x}", digest(&(channel, meaning)).0 as u32)
}

#[cfg(test)]
mod tests {
    use rules::sword_world::{Edition, Feat};

    use super::*;
    use crate::transfer::Pick;

    fn answers(sheet: Option<usize>, name: usize) -> Answers {
        Answers { sheet: sheet.map(Pick::At), name: Some(Pick::At(name)), xp: Some(Pick::Nothing) }
    }

    #[test]
    fn the_longest_ids_fit_in_100_characters() {
        let (character, entry) = (CharacterId(1_000_000_000), EntryNo(1_000_000_000_000));
        let feat = [Edition::V2_0, Edition::V2_5].into_iter().flat_map(Feat::selectable).map(|it| it.name);
        let (feat, user) = (feat.max_by_key(|name| name.len()).unwrap().to_owned(), UserId(i64::MAX));
        let longest = [
            Button::TakeFeat(character, feat, Some(15)),
            Button::Answer(InteractionId(i64::MAX), answers(None, 199)),
            Button::ClaimSome(ShardPoolId(i64::MAX), entry, crate::limits::BALANCE, 100),
            Button::Turn(View::Roster(Order::Level, Some(1000), Some(1000), Some(user), Some(Status::Retired)), 200),
            Button::Turn(View::HistoryBy(user, Some(character), Some(entry)), 0),
            Button::Turn(View::History(Some(character), Some(entry)), u32::MAX),
        ];
        for button in longest {
            let id = button.id(CampaignId(9_999_999_999), ChannelId(i64::MAX));
            assert!(id.len() <= 100, "{id}");
        }
    }

    /// These stand for the buttons in old posts. A change that breaks one needs a new letter instead.
    #[test]
    fn ids_keep_their_meaning() {
        let (wolf, entry, offer) = (CharacterId(1), EntryNo(7), InteractionId(5));
        let buttons = [
            (r#"{"j":[7,null]}"#, Button::Join(entry, None)),
            (r#"{"b":7}"#, Button::Begin(entry)),
            (r#"{"G":7}"#, Button::GrowthFrom(entry)),
            (r#"{"S":7}"#, Button::ShardsFrom(entry)),
            (r#"{"L":7}"#, Button::LevelsFrom(entry)),
            (r#"{"g":[1,2]}"#, Button::Grow(wolf, 2)),
            (r#"{"c":[1,7,"spirit"]}"#, Button::Choose(wolf, entry, Ability::Spirit)),
            (r#"{"s":[9,7,5]}"#, Button::Claim(ShardPoolId(9), entry, 5)),
            (r#"{"l":[1,"Fairy Tamer",2,3]}"#, Button::Buy(wolf, Class::FairyTamer, 2, 3)),
            (r#"{"f":[1,"Cover",3]}"#, Button::TakeFeat(wolf, "Cover".to_owned(), Some(3))),
            (r#"{"a":1}"#, Button::Approve(wolf)),
            (r#"{"o":"5"}"#, Button::Stored(offer)),
            (r#"{"i":["5",true]}"#, Button::Import(offer, true)),
            (r#"{"k":["5",{"sheet":1,"name":0,"xp":"none"}]}"#, Button::Answer(offer, answers(Some(1), 0))),
            (r#"{"I":["5",9]}"#, Button::Update(offer, Digest(9))),
            (r#"{"m":["5",9]}"#, Button::ApproveUpdate(offer, Digest(9))),
            (r#"{"M":"5"}"#, Button::DeclineUpdate(offer)),
            (r#"{"u":[7,9]}"#, Button::UndoAll(entry, Digest(9))),
            (r#"{"p":7}"#, Button::AnnounceHere(entry)),
            (r#"{"w":[9,1]}"#, Button::NameIs(PersonaId(9), Some(wolf))),
            (r#"{"v":["names",0]}"#, View::Names.open()),
            (r#"{"F":"5"}"#, Button::ForgetMe(UserId(5))),
            (r#"{"d":1}"#, Button::DeleteCharacter(wolf)),
            (r#"{"D":7}"#, Button::DeleteCampaign(Some(entry))),
            (r#"{"v":[{"levels":1},0]}"#, View::Levels(wolf).open()),
            (r#"{"t":["party",2]}"#, Button::Turn(View::Party, 2)),
        ];
        for (json, button) in buttons {
            assert_eq!(serde_json::from_str::<Button>(json).unwrap(), button);
        }
        // The checksum is bytes 5 to 8 of the SHA-256 of `["2","[3,{\"b\":7}]"]`.
        assert_eq!(Button::read(r#"1d05acc9[3,{"b":7}]"#, ChannelId(2)), Some((CampaignId(3), Button::Begin(entry))));
    }
}
