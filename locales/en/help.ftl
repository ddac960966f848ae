## /help

help_heading = **Guildscribe** keeps your characters' advancement
help_heading_in = **Guildscribe** in { $campaign } ({ $system })
help_start = **To begin**
    Someone with Manage Server runs `/campaign create` in the game's channel. Where a server has several campaigns, `/campaign use` binds a channel to one.
    Players add characters with `/character create`, or `/import` a ytsheet2 sheet, an XPholder export or a spreadsheet.
help_sword_world = **For the GM**
    `/session-start`, then `/tally monster` and `/tally loot` as you play, then `/session-end`. Or just `/session-end goal:True party:all`.
    {"**"}For players**
    `/character roll` makes a new character, and `/character create` or `/import` brings in one that you have.
    `/roll` takes checks and power rolls such as `k20+5`, and offers to note your double ones.
    After a session, press the buttons, or use `/levelup`, `/feat`, `/learn`, `/grow` and `/claim-shards`. `/bank` keeps savings, and in 2.5 `/rank` buys a rank.
help_rolemaster = **For the GM**
    `/session-start`, then `/tally foe`, `maneuver`, `travel`, `money`, `idea`, `misc` and `roleplay` as you play, then `/session-end`.
    {"**"}For players**
    `/character create` needs only a name.
    Note your own with `/tally hit-points`, `critical`, `critical-taken`, `kill` and `spell`.
    `/tally show` has the sums so far, and `/levelup` the way to your next level.
help_level_table = **For the GM**
    `/session-end party:all xp:300` pays a session, and `/award level` a milestone. Or `/session-start`, `/tally misc` as you play, and `/session-end`.
    `/campaign set` changes the level table.
    {"**"}For players**
    `/character create` needs only a name. `/levelup` shows the way to your next level.
help_money = **Money**
    `/spend` and `/give` move gold, or a currency that a manager added with `/campaign currency`. `/request` asks a GM for XP or money.
help_any_time = **Any time**
    `/sheet`, `/party`, `/pending`, `/history`, `/chart`, `/rules`, `/roll` and `/export`. `/undo` takes back your own slip. Buttons never expire.
help_running = **Running the game**
    `/award` pays at once, `/session-amend` corrects an ended session, and a GM's `/undo` reverses anyone's entry. `/audit` and `/campaign log` show who paid whom.
