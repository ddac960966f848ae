//! The types of the export. They are apart from the working ones, so that those can change while the format holds.
//! Only the history's vocabulary (events, changes and deeds) is shared with the database: it is permanent in both.

use std::collections::BTreeMap;

use rules::sword_world::{Abilities, Ability, Classes, Movement};
use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use time::OffsetDateTime;

use crate::record::{
    Actor, Amount, CharacterId, Choice, Currency, Deed, EntryNo, Event, Holders, Part, Seats, SessionEnd, SessionState,
    Setting, Shared, Status, System, UserId, WaitingFailure,
};

pub const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub format: u64,
    pub campaigns: Vec<Campaign>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub name: String,
    pub system: System,
    /// False in a player's export, which holds only their own characters.
    pub complete: bool,
    pub settings: BTreeMap<Setting, String>,
    #[serde(default)]
    pub currencies: BTreeMap<String, Currency>,
    pub characters: Vec<Bounded<Character>>,
    pub former_characters: Vec<Former>,
    pub sessions: Vec<Session>,
    pub holdings: Vec<Holding>,
    pub history: Vec<Bounded<Entry>>,
}

#[derive(Serialize, Deserialize)]
pub struct Character {
    pub id: CharacterId,
    pub name: String,
    pub player: Option<UserId>,
    pub status: Status,
    pub approved: bool,
    /// The users whose commands default to this character.
    pub used_by: Vec<UserId>,
    pub level: u32,
    pub xp_total: i64,
    #[serde(default)]
    pub gold: Amount,
    #[serde(default)]
    pub currencies: BTreeMap<String, Amount>,
    /// Never read through this field, where a wrong value would turn the whole sheet into `None` with no word of why.
    #[serde(flatten, skip_deserializing)]
    pub sheet: Option<Sheet>,
}

/// The keys that a Sword World character has as well.
#[derive(Serialize, Deserialize)]
pub struct Sheet {
    pub xp_unspent: i64,

    pub reputation: i64,
    pub shards: i64,
    pub race: Option<String>,
    pub classes: Classes,
    pub abilities: Abilities,
    pub feats: Vec<String>,
    /// For each feat, the level that opened its slot.
    pub feat_slots: Vec<Option<u8>>,
    pub hp_bonus: i32,
    pub mp_bonus: i32,
    pub growth_rolls_owed: i64,
    pub growth_choice: Option<[Ability; 2]>,
    /// All open choices; the first is `growth_choice`.
    pub growth_choices: Vec<Choice>,
    #[serde(default)]
    pub waiting_failures: Vec<WaitingFailure>,
    #[serde(flatten)]
    pub derived: Derived,
}

/// What the rules work out from the rest.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Derived {
    pub feat_slots_open: usize,
    pub max_hp: i32,
    pub max_mp: i32,
    pub fortitude: i32,
    pub willpower: i32,
    pub initiative: i32,
    pub monster_knowledge: i32,
    pub movement: Movement,
    pub magic_power: BTreeMap<String, i32>,
}

/// Someone whom only the history knows: their creation was undone, or, with no name, they were deleted.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Former {
    pub id: CharacterId,
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Session {
    pub session: EntryNo,
    pub title: Option<String>,
    pub state: SessionState,
    pub started_by: Option<UserId>,
    pub sign_up: bool,
    #[serde(default)]
    pub seats: Seats,
    #[serde(default)]
    pub last_end: Option<SessionEnd>,
    pub party: Vec<CharacterId>,
    pub tally: Vec<Bounded<Line>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub line: EntryNo,
    pub author: Option<UserId>,
    pub by_player: bool,
    pub struck: bool,
    pub deed: Deed,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holding {
    pub holders: Holders,
    pub shards: i64,
    pub since: EntryNo,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub entry: EntryNo,
    #[serde(with = "time::serde::rfc3339")]
    pub at: OffsetDateTime,
    pub actor: Option<UserId>,
    /// The bot or the host, where no user acted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Actor>,
    pub event: Event,
    pub dice: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<EntryNo>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<Shared>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undone_by: Option<EntryNo>,
}

/// An item that is measured before it is read. Serde buffers a tagged enum at many times its size, so without this
/// one absurd item could take all the memory.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Bounded<T>(pub T);

pub trait Item: DeserializeOwned {
    fn read(json: &str) -> serde_json::Result<Self> {
        let mut item: serde_json::Value = serde_json::from_str(json)?;
        // The lines that every system has are filed under the campaign's.
        for place in ["/deed", "/event/deed"] {
            if let Some(deed) = item.pointer_mut(place)
                && let Some(inner) = deed.as_object().and_then(|it| it.values().next())
                && (inner["kind"] == "misc" || inner["kind"] == "roleplay")
            {
                *deed = serde_json::json!({ "common": inner });
            }
        }
        serde_json::from_value(item)
    }
}

impl Item for Entry {}
impl Item for Line {}

impl Item for Character {
    fn read(json: &str) -> serde_json::Result<Self> {
        let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(json)?;
        let sheet = keys.contains_key("abilities").then(|| serde_json::from_str(json)).transpose()?;
        let character = Self { sheet, ..serde_json::from_str(json)? };
        // Serde cannot refuse unknown keys where it flattens.
        let known = serde_json::to_value(&character)?;
        let unknown = keys.keys().find(|key| known.get(key).is_none());
        unknown.map_or(Ok(character), |key| Err(Error::custom(format_args!("unknown field `{key}`"))))
    }
}

impl<'de, T: Item> Deserialize<'de> for Bounded<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// A payout to 2,000 characters, indented, is about a third of this.
        const LARGEST: usize = 8 << 20;
        let json = <&RawValue>::deserialize(deserializer)?.get();
        if json.len() > LARGEST {
            return Err(D::Error::custom("an item is far too large"));
        }
        T::read(json).map(Self).map_err(|error| {
            // The place within the item would mislead. Serde adds the item's own place in the file.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            D::Error::custom(format_args!("{cause}, in the item that ends"))
        })
    }
}
