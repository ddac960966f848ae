//! Character growth in Sword World 2.0. `docs/sword-world.md` states the rulings that this module follows.
//!
//! A [`Build`] is what a character has become, and [`pay`] says what a session earned them. Balances of XP, gold and
//! reputation are the caller's to keep.
//!
//! ```
//! use guildscribe_rules::sword_world::{Abilities, Build, Class, Options};
//!
//! let options = Options::default();
//! let mut wolf = Build { abilities: Abilities::from_fn(|_| 18), ..Build::default() };
//!
//! let bought = wolf.buy(Class::Fighter, Some(2), 3_000, options.experience_table).unwrap();
//! assert_eq!(bought.total(), 2_000);
//! assert_eq!(wolf.numbers().max_hp, 24);
//!
//! wolf.take_feat("Cover", None, options).unwrap();
//! assert!(wolf.open_slots().is_empty());
//! ```

mod ability;
mod build;
mod buying;
mod class;
mod class_list;
mod effect;
mod faults;
mod feat;
mod feat_slots;
mod feat_table;
mod numbers;
mod options;
mod race;
mod reputation;
mod session;

pub use ability::{Abilities, Ability, MAX_SCORE, bonus, roll_growth};
pub use build::{Build, HeldFeat, STARTING_GOLD, STARTING_XP};
pub use buying::{BuyRefusal, Quote, price, price_of_classes};
pub use class::{Class, Classes, MAX_LEVEL, Table};
pub use class_list::{ClassListError, parse_classes};
pub use effect::{Effect, Number, TIERS};
pub use faults::Fault;
pub use feat::{Need, feat_name, feat_names};
pub use feat_slots::{FeatRefusal, Taken};
pub use numbers::{Movement, Numbers, Stat};
pub use options::{ExperienceTable, FeatRules, Options};
pub use race::Race;
pub use reputation::{SEASONED, TITLES, roll_shards, title};
pub use session::{Deed, Earnings, Ending, FUMBLE_XP, GOAL_MET_XP, GOAL_MISSED_XP, MONSTER_XP, Payout, XpSource, pay};
