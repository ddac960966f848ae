//! The ids of buttons in old messages. A change that breaks one needs a new letter instead.

use std::collections::BTreeSet;

use super::*;
use crate::transfer::Pick;

const WOLF: CharacterId = CharacterId(1);
const ENTRY: EntryNo = EntryNo(7);
const OFFER: InteractionId = InteractionId(5);

fn answers(sheet: Option<usize>, name: usize) -> Answers {
    Answers { sheet: sheet.map(Pick::At), name: Some(Pick::At(name)), xp: Some(Pick::Nothing) }
}

/// Checks that each value is written as its JSON and read from it, and that the values are of so many variants.
pub fn assert_pinned<T>(pinned: Vec<(&str, T)>, variants: usize)
where
    T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    let mut tags = BTreeSet::new();
    for (json, value) in pinned {
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
        tags.insert(json.split('"').nth(1));
    }
    assert_eq!(tags.len(), variants, "a variant has no pinned id");
}

/// Checks that a button's id is short enough for Discord, in any campaign and channel.
pub fn assert_fits(button: &Button) {
    let id = button.id(CampaignId(9_999_999_999), ChannelId(i64::MAX));
    assert!(id.len() <= 100, "{id}");
}

#[test]
fn the_longest_ids_fit_in_100_characters() {
    let character = CharacterId(1_000_000_000);
    let entry = EntryNo(1_000_000_000_000);
    let user = UserId(i64::MAX);
    let roster = View::Roster(Order::Level, Some(1000), Some(1000), Some(user), Some(Status::Retired));
    assert_fits(&Button::Answer(InteractionId(i64::MAX), answers(None, 199)));
    assert_fits(&Button::Turn(roster, 200));
    assert_fits(&Button::Turn(View::Holders("a".repeat(48)), 30_000));
    assert_fits(&Button::Turn(View::HistoryBy(user, Some(character), Some(entry)), 0));
    assert_fits(&Button::Turn(View::History(Some(character), Some(entry)), u32::MAX));
}

#[test]
fn every_button_keeps_its_id() {
    let buttons = vec![
        (r#"{"j":[7,null]}"#, Button::Join(ENTRY, None)),
        (r#"{"J":[7,1]}"#, Button::Leave(ENTRY, Some(WOLF))),
        (r#"{"b":7}"#, Button::Begin(ENTRY)),
        (r#"{"a":1}"#, Button::Approve(WOLF)),
        (r#"{"A":1}"#, Button::Decline(WOLF)),
        (r#"{"q":7}"#, Button::ApproveRequest(ENTRY)),
        (r#"{"Q":7}"#, Button::DeclineRequest(ENTRY)),
        (r#"{"U":7}"#, Button::Undo(ENTRY)),
        (r#"{"o":"5"}"#, Button::Stored(OFFER)),
        (r#"{"i":["5",true]}"#, Button::Import(OFFER, true)),
        (r#"{"k":["5",{"sheet":1,"name":0,"xp":"none"}]}"#, Button::Answer(OFFER, answers(Some(1), 0))),
        (r#"{"I":["5",9]}"#, Button::Update(OFFER, Digest(9))),
        (r#"{"m":["5",9]}"#, Button::ApproveUpdate(OFFER, Digest(9))),
        (r#"{"M":"5"}"#, Button::DeclineUpdate(OFFER)),
        (r#"{"u":[7,9]}"#, Button::UndoAll(ENTRY, Digest(9))),
        (r#"{"d":1}"#, Button::DeleteCharacter(WOLF)),
        (r#"{"D":7}"#, Button::DeleteCampaign(Some(ENTRY))),
        (r#"{"F":"5"}"#, Button::ForgetMe(UserId(5))),
        (r#"{"p":7}"#, Button::AnnounceHere(ENTRY)),
        (r#"{"w":[9,1]}"#, Button::NameIs(PersonaId(9), Some(WOLF))),
        (r#"{"P":[7,1]}"#, Button::Pick(ENTRY, WOLF)),
        (r#"{"T":[7,2,null]}"#, Button::Take(ENTRY, 2, None)),
        (r#"{"R":["5",9]}"#, Button::ApplyRules(OFFER, Digest(9))),
        (r#"{"x":[1,9,3,12]}"#, Button::Raise(WOLF, Digest(9), 3, 12.into())),
        (r#"{"X":[1,9]}"#, Button::NewTrait(WOLF, Digest(9))),
        (r#"{"y":7}"#, Button::RaiseAfter(ENTRY)),
        (r#"{"z":1}"#, Button::Improve(WOLF)),
        (r#"{"Z":7}"#, Button::ImproveAfter(ENTRY)),
        (r#"{"v":["names",0]}"#, View::Names.open()),
        (r#"{"t":["party",2]}"#, Button::Turn(View::Party, 2)),
    ];
    // Each game pins its own.
    assert_pinned(buttons, Button::COUNT - 1);
}

#[test]
fn every_view_keeps_its_id() {
    let user = UserId(5);
    let roster = View::Roster(Order::Level, Some(2), Some(3), Some(user), Some(Status::Dead));
    let views = vec![
        (r#""campaign""#, View::Campaign),
        (r#""party""#, View::Party),
        (r#"{"roster":["l",2,3,"5","dead"]}"#, roster),
        (r#""chart""#, View::Chart),
        (r#"{"sheet":1}"#, View::Sheet(WOLF)),
        (r#"{"pending":null}"#, View::Pending(None)),
        (r#"{"tally":7}"#, View::Tally(ENTRY)),
        (r#"{"entry":7}"#, View::Entry(ENTRY)),
        (r#"{"history":[1,7]}"#, View::History(Some(WOLF), Some(ENTRY))),
        (r#"{"by":["5",null,7]}"#, View::HistoryBy(user, None, Some(ENTRY))),
        (r#"{"audit":["5",30]}"#, View::Audit(Some(user), 30)),
        (r#"{"undo":7}"#, View::Undo(ENTRY)),
        (r#"{"import":"5"}"#, View::Import(OFFER)),
        (r#"{"update":"5"}"#, View::Update(OFFER)),
        (r#"{"rules":"dice"}"#, View::Rules("dice".to_owned())),
        (r#""posting""#, View::Posting),
        (r#""names""#, View::Names),
        (r#"{"waiting":7}"#, View::Waiting(ENTRY)),
        (r#""check""#, View::Check),
        (r#"{"rulebook":"5"}"#, View::Rulebook(OFFER)),
        (r#"{"shop":1}"#, View::Shop(WOLF)),
        (r#"{"holders":"rope"}"#, View::Holders("rope".to_owned())),
        (r#"{"loot":7}"#, View::Loot(ENTRY)),
        (r#"{"payout":7}"#, View::Payout(ENTRY)),
        (r#"{"signup":7}"#, View::SignUp(ENTRY)),
    ];
    assert_pinned(views, View::COUNT - 1);
}

#[test]
fn an_id_begins_with_a_checksum_of_its_channel_and_its_meaning() {
    // The checksum is bytes 5 to 8 of the SHA-256 of `["2","[3,{\"b\":7}]"]`.
    let id = r#"1d05acc9[3,{"b":7}]"#;
    assert_eq!(Button::read(id, ChannelId(2)), Some((CampaignId(3), Button::Begin(ENTRY))));
    assert_eq!(Button::read(id, ChannelId(3)), None);
}
