//! Sword World's buttons and views.
//!
//! Messages from years ago hold their ids: a variant's letter and fields are permanent.

use rules::sword_world::{Ability, Class};
use serde::{Deserialize, Serialize};
use serenity::all::ButtonStyle;
use strum::EnumCount;

use crate::record::{CharacterId, EntryNo, ShardPoolId};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount)]
pub enum SwordWorldButton {
    /// Rolls growth under a payout, for whichever of its characters the presser plays.
    #[serde(rename = "G")]
    GrowthFrom(EntryNo),
    /// Claims a payout's shards, for whichever of its characters the presser plays.
    #[serde(rename = "S")]
    ShardsFrom(EntryNo),
    /// Asks how many of a payout's shards the presser claims.
    #[serde(rename = "N")]
    SomeShardsFrom(EntryNo),
    /// Opens the levels that the presser's character in a payout can buy.
    #[serde(rename = "L")]
    LevelsFrom(EntryNo),

    /// Rolls growth for a character who had made this many rolls.
    #[serde(rename = "g")]
    Grow(CharacterId, u32),
    /// Picks an ability for the first roll of an entry.
    #[serde(rename = "c")]
    Choose(CharacterId, EntryNo, Ability),
    /// Picks an ability for a later roll of an entry.
    #[serde(rename = "C")]
    ChooseNth(CharacterId, EntryNo, u32, Ability),
    /// Picks a set of a rolled character's scores. The flag says whether they go by the name that was given last.
    #[serde(rename = "r")]
    ChooseSet(EntryNo, u8, bool),
    /// Claims a pool's shards. It has the entry since which the pool has had any, and how many it had.
    #[serde(rename = "s")]
    Claim(ShardPoolId, EntryNo, i64),
    /// Claims some of a pool's shards. It has the fields of `Claim`, and then how many to take.
    #[serde(rename = "n")]
    ClaimSome(ShardPoolId, EntryNo, i64, i64),
    /// Buys a class from one level to another.
    #[serde(rename = "l")]
    Buy(CharacterId, Class, u8, u8),
    /// Takes a feat, into this slot.
    #[serde(rename = "f")]
    TakeFeat(CharacterId, String, Option<u8>),
    /// Learns the technique or language whose name has this digest.
    #[serde(rename = "e")]
    Learn(CharacterId, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount)]
#[serde(rename_all = "lowercase")]
pub enum SwordWorldView {
    Levels(CharacterId),
    Feats(CharacterId),
    Lessons(CharacterId),
    /// How many shards to claim, of a pool that had some by this entry.
    Shards(ShardPoolId, EntryNo),
    /// The pools that a character shares in.
    Pools(CharacterId),
    /// A character's row of history for a session's end. It has the character once the presser has been asked which.
    Result(EntryNo, Option<CharacterId>),
}

impl SwordWorldButton {
    /// The entry and the character that it changes something about, where it names them by number.
    pub fn numbers(&self) -> (Option<EntryNo>, Option<CharacterId>) {
        match *self {
            Self::Choose(character, entry, _) | Self::ChooseNth(character, entry, ..) => (Some(entry), Some(character)),
            Self::GrowthFrom(entry)
            | Self::ShardsFrom(entry)
            | Self::ChooseSet(entry, ..)
            | Self::Claim(_, entry, _)
            | Self::ClaimSome(_, entry, ..) => (Some(entry), None),
            Self::Grow(character, _)
            | Self::Buy(character, ..)
            | Self::TakeFeat(character, ..)
            | Self::Learn(character, _) => (None, Some(character)),
            Self::SomeShardsFrom(_) | Self::LevelsFrom(_) => (None, None),
        }
    }

    pub fn style(&self) -> ButtonStyle {
        if matches!(self, Self::SomeShardsFrom(_)) { ButtonStyle::Secondary } else { ButtonStyle::Primary }
    }
}

impl SwordWorldView {
    /// The style of the button that opens it.
    pub fn style(&self) -> ButtonStyle {
        if matches!(self, Self::Shards(..) | Self::Result(..)) { ButtonStyle::Secondary } else { ButtonStyle::Primary }
    }
}

#[cfg(test)]
mod tests {
    use rules::sword_world::{Edition, Feat};

    use super::SwordWorldButton::*;
    use super::*;
    use crate::discord::buttons::tests::{assert_fits, assert_pinned};
    use crate::discord::buttons::{Button, View};

    const WOLF: CharacterId = CharacterId(1);
    const ENTRY: EntryNo = EntryNo(7);
    const POOL: ShardPoolId = ShardPoolId(9);

    #[test]
    fn the_longest_ids_fit_in_100_characters() {
        let feats = [Edition::V2_0, Edition::V2_5].into_iter().flat_map(Feat::selectable);
        let feat = feats.map(|it| it.name).max_by_key(|name| name.len()).unwrap();
        assert_fits(&TakeFeat(CharacterId(1_000_000_000), feat.to_owned(), Some(15)).into());
        assert_fits(&ClaimSome(ShardPoolId(i64::MAX), EntryNo(1_000_000_000_000), crate::limits::BALANCE, 100).into());
    }

    #[test]
    fn every_button_keeps_its_id() {
        let buttons = [
            (r#"{"G":7}"#, GrowthFrom(ENTRY)),
            (r#"{"S":7}"#, ShardsFrom(ENTRY)),
            (r#"{"N":7}"#, SomeShardsFrom(ENTRY)),
            (r#"{"L":7}"#, LevelsFrom(ENTRY)),
            (r#"{"g":[1,2]}"#, Grow(WOLF, 2)),
            (r#"{"c":[1,7,"spirit"]}"#, Choose(WOLF, ENTRY, Ability::Spirit)),
            (r#"{"C":[1,7,2,"agility"]}"#, ChooseNth(WOLF, ENTRY, 2, Ability::Agility)),
            (r#"{"r":[7,2,false]}"#, ChooseSet(ENTRY, 2, false)),
            (r#"{"s":[9,7,5]}"#, Claim(POOL, ENTRY, 5)),
            (r#"{"n":[9,7,5,2]}"#, ClaimSome(POOL, ENTRY, 5, 2)),
            (r#"{"l":[1,"Fairy Tamer",2,3]}"#, Buy(WOLF, Class::FairyTamer, 2, 3)),
            (r#"{"f":[1,"Cover",3]}"#, TakeFeat(WOLF, "Cover".to_owned(), Some(3))),
            (r#"{"e":[1,9]}"#, Learn(WOLF, 9)),
        ];
        assert_pinned(buttons.map(|(json, it)| (json, Button::from(it))).into(), SwordWorldButton::COUNT);
    }

    #[test]
    fn every_view_keeps_its_id() {
        let views = [
            (r#"{"levels":1}"#, SwordWorldView::Levels(WOLF)),
            (r#"{"feats":1}"#, SwordWorldView::Feats(WOLF)),
            (r#"{"lessons":1}"#, SwordWorldView::Lessons(WOLF)),
            (r#"{"shards":[9,7]}"#, SwordWorldView::Shards(POOL, ENTRY)),
            (r#"{"pools":1}"#, SwordWorldView::Pools(WOLF)),
            (r#"{"result":[7,null]}"#, SwordWorldView::Result(ENTRY, None)),
        ];
        assert_pinned(views.map(|(json, it)| (json, View::from(it))).into(), SwordWorldView::COUNT);
    }
}
