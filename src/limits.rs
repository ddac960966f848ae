//! A bound on everything that users can grow. `docs/commands.md` lists them.

use jiff::SignedDuration;
use rules::{Amount, rulebook};

/// Characters in a name: of a character, campaign, foe, race or feat.
pub const NAME: u16 = rulebook::MAX_NAME as u16;
/// Characters in the name of a foe, to which `/tally foe` may have added a number.
pub const FOE_NAME: u16 = NAME + 6;
/// Characters in a reason or a title.
pub const REASON: u16 = 200;
/// Characters in a typed list: a party, classes, feats or levels.
pub const LIST: u16 = 6000;
pub const AMOUNT: i64 = Amount::MOST_MOVED;
pub const BALANCE: i64 = Amount::MOST;
pub const MONEY: i64 = Amount::MOST_WITH_FRACTIONS;
/// Characters in the address of a sheet or a portrait.
pub const ADDRESS: u16 = 512;
/// Sword Shards in one claim.
pub const CLAIM: i64 = 1_000;
/// The highest level of a monster, foe or spell, and the largest `count` or `sections` of a tally line.
pub const COUNT: i64 = 1_000;
/// Foes that one `/tally foe` names.
pub const FOES: i64 = 50;
/// The largest ability score, and the largest bonus, skill or result either side of zero.
pub const SCORE: i64 = rules::sword_world::MAX_SCORE as i64;
/// Feats on one sheet.
pub const FEATS: usize = 30;
/// Techniques on one sheet, and languages on one sheet.
pub const LESSONS: usize = 200;
/// Characters in a campaign, the dead and the retired included.
pub const CHARACTERS: usize = 2_000;
/// Characters of a player who is no GM: in all, active unless `slots` says otherwise, and waiting for approval.
pub const OWN_CHARACTERS: usize = 100;
pub const SLOTS: usize = 25;
pub const OWN_WAITING: usize = 3;
/// Automatic failures that wait for one character's next session.
pub const WAITING_FAILURES: u32 = 20;
/// Growth choices that one character has open, and so the rolls of one `/grow`.
pub const OPEN_CHOICES: usize = 100;
/// Requests that wait, for each player.
pub const WAITING_REQUESTS: usize = 10;
/// A campaign's own currencies.
pub const CURRENCIES: usize = rulebook::MAX_CURRENCIES;
/// Lines in one session's tally.
pub const LINES: usize = 5_000;
/// Lines that one player notes in one session's tally. Some lines earn nothing, so the limit on their XP is not enough.
pub const OWN_LINES: usize = 500;
/// Campaigns in a server.
pub const CAMPAIGNS: usize = 100;
/// Level roles in a campaign, roles with a bonus, and GMs.
pub const ROLES: usize = 100;
/// Entries that one undo reverses.
pub const UNDONE: usize = 10_000;
/// How long the same payout in the same channel is taken for a slip.
pub const REPEAT_WINDOW: SignedDuration = SignedDuration::from_mins(10);
/// How long a player can undo their own latest action.
pub const SLIP_WINDOW: SignedDuration = SignedDuration::from_hours(24);
/// How far back `/audit` goes.
pub const AUDIT_DAYS: i64 = 3_650;
/// Places in which one campaign has a rate for posts.
pub const RATES: usize = 200;
/// The most posts that count for a player in a day, also where `posting-daily-posts` is `none`.
pub const DAILY_POSTS: i64 = 10_000;
/// How far back missed posts are read.
pub const CATCH_UP_DAYS: i64 = 7;
/// The longest `/away`.
pub const AWAY_DAYS: i64 = 365;
/// The names on one player's list: those that they have explained, and those that wait.
pub const PERSONAS: usize = 20;
/// Characters in the name on a proxy's copy, which is Discord's limit.
pub const PERSONA_NAME: u16 = 80;
/// How long XP is held under a name that its player has not explained.
pub const HELD_XP_DAYS: i64 = 90;
/// How long a payday waits before it is reported.
pub const LATE_PAYDAY: SignedDuration = SignedDuration::from_hours(1);
/// The most characters whom a payout to everyone reaches without asking first.
pub const PAID_UNASKED: usize = 10;
/// The most gold in the reward of a GM who is no manager, for each point of their character's span of XP. A larger
/// reward waits.
pub const REWARD_GOLD_PER_XP: i64 = 10;
/// Dice that one entry throws.
pub const DICE: usize = 10_000;
/// The largest bonus on a role's posts, as a percentage.
pub const BONUS: i64 = 1_000;
/// Stored traits on one character.
pub const TRAITS: usize = 200;
/// Steps in one purchase of a trait.
pub const STEPS: usize = 1_000;
/// Rolls that one trait can be owed, and rolls that one `/grow` makes.
pub const ROLLS_FOR_A_TRAIT: u32 = 20;
pub const IMPROVEMENTS: usize = 200;
/// What stands for a level's span of XP in the bounds on players and plain GMs, where there are no levels.
pub const SPAN_WITHOUT_LEVELS: i64 = 10;

/// Characters in the name of an item.
pub const ITEM_NAME: u16 = 80;
/// Kinds of item on one character, and in one session's loot.
pub const ITEMS: usize = 200;
pub const LOOT: usize = 15;
/// Characters who apply for one session, which is what a menu holds, and those who wait for a seat in one.
pub const APPLICANTS: usize = 25;
pub const WAITING_FOR_A_SEAT: usize = 100;
