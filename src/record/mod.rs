//! What a server's record is made of. These types know nothing of Discord, SQL or words.
//!
//! Their serde form is what the database stores, so a rename here needs a migration.

mod arrival;
mod belongings;
mod book;
mod calendar;
mod campaign;
mod campaign_rules;
mod change;
mod character;
mod counted;
mod described;
mod digest;
mod entry;
mod event;
mod filling;
mod forgetting;
mod formulas;
pub mod games;
mod ids;
mod invalid;
mod items;
mod nesting;
mod poster;
mod posting;
mod powers;
mod ready;
mod rewards;
mod rulebook;
mod session;
mod settings;
mod shard_pool;
mod stored_row;
mod tally_pay;
mod timestamp;
mod traits;
mod typed;
mod values;
mod zones;

pub use arrival::Arrival;
pub use belongings::{
    Belonging, BelongingChange, BelongingKey, BelongingKind, Checkable, Loot, OfKind, Request, RequestState, Wish,
};
pub use book::Book;
pub use campaign::{Campaign, Staff};
pub use campaign_rules::{Progression, Rules};
pub use change::{Change, Subject};
pub use character::{Cast, Character, Links, Presence, Status};
pub use counted::{CountedMessage, Measure, Original, ProxyCopy};
pub use described::Described;
pub use digest::{Digest, Fingerprint, digest};
pub use entry::{Actor, Entry, Part, Shared, Source};
pub use event::{Asset, Event, GmReward, Terms};
pub use forgetting::{BLANK, Mention, Mentions};
pub use formulas::FormulaFailure;
pub use games::{
    CreationStep, Deed, Details, GameEvent, GameInvalid, GameNote, GameOffer, GameSetting, GameSettings, Sheet,
    SheetChange, SheetConflict, SheetPart, System,
};
pub use ids::{CampaignId, ChannelId, EntryNo, GuildId, InteractionId, MessageId, RoleId, ShardPoolId, UserId};
pub use invalid::Invalid;
pub use items::{ItemInvalid, Items, Lot, Trade, checked_item, read_lots, write_lots};
pub use poster::{CarriedPost, Earn, HeldXp, Identity, Persona, PersonaId, Poster};
pub use posting::{PlacedRate, PostCount, PostLink, PostingRules, Rate, Rates};
pub use powers::{Act, Permanent, Undoer};
pub use ready::ReadyGame;
pub use rewards::{Prospect, Reckoning, RewardTerms, Working};
pub use rulebook::{RulebookFault, StoredRulebook, WhyNot};
pub use rules::{Amount, Balance, Balances, CharacterId, Currency, Giving};
pub use session::{CommonDeed, CommonKind, Line, Seats, Session, SessionEnd, SessionName, SessionState};
pub use settings::{ItemBuying, LevelRoles, Setting, Settings};
pub use shard_pool::{Holders, ShardPool};
pub use stored_row::StoredRow;
pub use tally_pay::{End, Share, TallyPay};
pub use timestamp::{Timestamp, days};
pub use traits::{
    GivenTrait, Granted, Improvement, Mark, Quote, Rating, Trait, TraitChange, TraitInvalid, TraitPart, Traits,
};
pub use typed::{checked_address, checked_currency, checked_name};
pub use zones::{city_zones, is_misleading_zone, likely_zones};
