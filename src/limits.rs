//! A bound on everything that users can grow. `docs/commands.md` lists them.

/// Characters in a name: of a character, campaign, foe, race or feat.
pub const NAME: u16 = 64;
/// Characters in the name of a foe, to which `/tally foe` may have added a number.
pub const FOE_NAME: u16 = NAME + 6;
/// Characters in a reason or a title.
pub const REASON: u16 = 200;
/// Characters in a typed list: a party, classes, feats or levels.
pub const LIST: u16 = 6000;
/// The largest amount that one command moves.
pub const AMOUNT: i64 = 10_000_000;
/// The largest balance. Far beyond play, and far below where arithmetic overflows.
pub const BALANCE: i64 = 1_000_000_000_000_000;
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
/// Characters in a campaign, the dead and the retired included.
pub const CHARACTERS: usize = 2_000;
/// Lines in one session's tally.
pub const LINES: usize = 5_000;
/// Campaigns in a server.
pub const CAMPAIGNS: usize = 100;
/// Level roles in a campaign, and likewise its GMs.
pub const ROLES: usize = 100;
/// Entries that one undo reverses.
pub const UNDONE: usize = 10_000;
/// For this long, the same payout in the same channel is taken for a slip.
pub const REPEAT_SECONDS: i64 = 10 * 60;
