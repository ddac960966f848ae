//! `/help`.

use super::escape;
use crate::discord::reply::Reply;
use crate::record::{Campaign, System};

const START: &str = "\
**To begin**
Someone with Manage Server runs `/campaign create` in the game's channel. \
Where a server has several campaigns, `/campaign use` binds a channel to one.
Players add characters with `/character create`, or `/import` a ytsheet2 sheet or a CSV roster.";

const SWORD_WORLD: &str = "\
**For the GM**
`/session-start`, then `/tally monster` and `/tally loot` as you play, then `/session-end`. \
Or just `/session-end goal:True party:all`.
**For players**
`/character create` needs your six ability scores.
`/tally fumble` notes your double ones.
After a session, press the buttons, or use `/levelup`, `/feat`, `/grow` and `/claim-shards`.
`/pending` shows what you still have to do.";

const ROLEMASTER: &str = "\
**For the GM**
`/session-start`, then `/tally foe`, `maneuver`, `travel`, `money`, `idea`, `misc` and `roleplay` as you play, \
then `/session-end`.
**For players**
`/character create` needs only a name.
Note your own with `/tally hit-points`, `critical`, `critical-taken`, `kill` and `spell`.
`/tally show` has the sums so far, and `/levelup` the way to your next level.";

const LEVEL_TABLE: &str = "\
**For the GM**
`/session-end party:all xp:300` pays a session. Or `/session-start`, `/tally misc` as you play, and `/session-end`.
`/campaign set` changes the level table.
**For players**
`/character create` needs only a name.
`/levelup` shows the way to your next level.";

const EVERYWHERE: &str = "\
**Any time**
`/sheet`, `/party`, `/history`, `/chart`, `/rules`, `/roll` and `/export`.
A GM pays at once with `/award`, and mends a slip with `/undo`. Buttons never expire.";

/// With a campaign, the help is for its system.
pub fn help(campaign: Option<&Campaign>) -> Reply {
    let (heading, guide) = match campaign {
        None => ("**Guildscribe** keeps your characters' advancement".to_owned(), START),
        Some(campaign) => {
            let guide = match campaign.system {
                System::SwordWorld => SWORD_WORLD,
                System::Rolemaster => ROLEMASTER,
                System::LevelTable => LEVEL_TABLE,
            };
            (format!("**Guildscribe** in {} ({})", escape(&campaign.name), campaign.system.name()), guide)
        }
    };
    Reply::private(heading).lines([guide, EVERYWHERE].map(str::to_owned))
}
