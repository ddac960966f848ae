//! Character growth in Sword World 2.0 and 2.5. `docs/sword-world.md` states the rulings that this module follows.
//!
//! A [`Build`] is what a character has become, and [`Takings`] say what a session earned them. Balances of XP, gold
//! and reputation are the caller's to keep. Whatever the editions differ on takes the campaign's [`Options`], and
//! whatever has a name is [`Named`] in English and Japanese. The modules whose names end in `_table` are data.
//!
//! ```
//! use guildscribe_rules::sword_world::{Abilities, Build, Class, Options};
//!
//! let options = Options::default();
//! let mut wolf = Build { abilities: Abilities::from_fn(|_| 18), ..Build::default() };
//!
//! let bought = wolf.buy(Class::Fighter, Some(2), 3_000, options).unwrap();
//! assert_eq!(bought.total(), 2_000);
//! assert_eq!(wolf.numbers(options).max_hp, 24);
//!
//! wolf.take_feat("Cover", None, options).unwrap();
//! assert!(wolf.open_slots(options).is_empty());
//! ```

mod ability;
mod background;
mod background_table;
mod build;
mod buying;
mod catalog;
mod catching_up;
mod check_table;
mod checks;
mod class;
mod class_list;
mod class_offer;
mod creation;
mod effect;
mod faults;
mod feat;
mod feat_refusal;
mod feat_slots;
mod feat_table;
mod formulas;
mod growth;
mod language;
mod language_table;
mod lessons;
mod named;
mod near_miss;
mod numbers;
mod options;
mod race;
mod race_table;
mod rank;
mod regulation;
mod reputation;
mod resolved;
mod row;
mod session;
mod suits;
mod technique;
mod technique_table;

pub use ability::{Abilities, Ability, MAX_SCORE, bonus};
pub use background::{Background, StartingClasses};
pub use build::{Build, HeldFeat, STARTING_GOLD, STARTING_XP};
pub use buying::{BuyRefusal, Quote, price, price_of_classes};
pub use catalog::{Learnable, Need, NotFound};
pub use catching_up::Bill;
pub use check_table::Check;
pub use checks::{CheckRefusal, CheckValue, MadeWith};
pub use class::{Class, Classes, MAX_LEVEL, Table};
pub use class_list::{ClassListError, parse_classes};
pub use class_offer::ClassOffer;
pub use creation::{Makeup, RollRefusal, RolledCharacter, UnlikelyScore, roll_character};
pub use effect::{Effect, Number, TIERS};
pub use faults::Fault;
pub use feat::{Feat, FeatKind, Origin};
pub use feat_refusal::FeatRefusal;
pub use feat_slots::{DANCER_SLOT, Taken};
pub use growth::{Growth, GrowthCount, parse_abilities, roll_growth, roll_growths, settle_choices};
pub use language::{Fluency, HeldLanguage, LanguageSlots, Skill, split_skill, split_skills};
pub use language_table::Language;
pub use lessons::{LearnRefusal, Lesson, LessonOffer, is_a_language};
pub use named::{Named, Names};
pub use near_miss::{NameKind, NearMiss};
pub use numbers::{Movement, Numbers, Stat};
pub use options::{Edition, ExperienceTable, FeatRules, Options};
pub use race::Race;
pub use rank::{MAX_STARS, Rank, RankQuote, RankRefusal};
pub use regulation::Regulation;
pub use reputation::{SEASONED, TITLES, Title, roll_shards, title};
pub use session::{
    Deed, Earnings, Ending, FUMBLE_XP, GOAL_MET_XP, GOAL_MISSED_XP, MONSTER_XP, Payout, Takings, XpSource,
};
pub use technique::{HeldTechnique, Technique, TechniqueKind};
