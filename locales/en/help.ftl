## /help, the welcome and a new campaign's first steps. A line is shown only in a campaign that has every command and
## option that it names as code, so each line keeps to what one game has. Name a whole command: /bank deposit, not /bank.

help_welcome = **Guildscribe** keeps your characters' XP, levels and money.
    To begin, someone with Manage Server runs `/campaign create` in the game's channel. Your game's own commands appear then. `/help` has the rest.
help_first_steps = **Next**
    Players join with `/character create`, or bring a sheet with `/import`.
    `/character roll` makes a new character by dice.
    After an adventure, `/session-end goal:True party:all` pays everyone. To count as you play, begin with `/session-start` and note each `/tally monster`.
    In play, begin with `/session-start`, name the opposition with `/tally foe`, and pay the tally with `/session-end`.
    `/session-end party:all xp:300` pays a session, and `/award level` a milestone. `/campaign set` changes the level table.
    `/character create traits:…` takes their ratings as they stand, each after its group, as in `Skill: Stealth 2`. `/rules` lists the groups.
    `/reward` pays one of the game's rewards, or takes one that players may take.
    `/session-end party:all` ends a session, with any `xp` that it pays. `/raise` shows a player what they can buy.
    `/mark` notes a trait that may improve. After `/session-end party:all`, its player rolls for it with `/grow`.
    `/export format:rules` gives the rules as a file. Change it, and send it to `/import`.
    `/campaign gm` names more GMs, and `/posting set` lets posts earn XP. `/help` has the rest.
help_heading = **Guildscribe** keeps your characters' advancement
help_heading_in = **Guildscribe** in { $campaign } ({ $system })
help_start = **To begin**
    Someone with Manage Server runs `/campaign create` in the game's channel, or brings in an exported campaign with `/import`. Your game's own commands appear then.
    Where a server has several campaigns, `/campaign use` binds a channel to one.
    `/roll` works without a campaign.
help_gm = **For the GM**
    `/session-start` opens a session, `/tally misc` notes XP as you play, and `/session-end` pays it.
    Note `/tally monster` and `/tally loot` as they come, or skip the tally with `/session-end goal:True party:all`.
    Note `/tally foe`, `/tally maneuver`, `/tally travel`, `/tally money` and `/tally idea` as they come.
    `/session-end party:all xp:300` pays with no tally, and `/award level` pays a milestone.
    `/award xp` and `/award gold` pay at once, and `/posting pay` pays today's posts early. To reward one post, pick Award XP in its Apps menu.
    `/award item` gives an item, and `/session-end loot:…` leaves items for the party to take.
    `/reward` pays a reward of the rulebook, and `/session-end reward:…` pays one with the session.
    `/character trait` corrects a rating.
    `/session-amend` corrects an ended session, and your `/undo` reverses anyone's entry. `/audit` shows who paid whom.
    `/campaign check` says what will not work, and how to mend it.
help_manager = **For a manager**
    `/campaign set` changes the rules, `/campaign currency` adds a currency, and `/campaign log` copies each change to a channel.
    `/campaign news` names the channel for the day's pay and the week's.
    `/export format:rules` gives the rulebook as a file. Add rewards or prices to it, and send it to `/import`.
    `/posting set` lets posts earn XP, and `/posting bonus` multiplies it for a role.
help_players = **For players**
    `/character create` adds a character, and `/import` brings one in from a sheet.
    `/character roll` makes a new one by dice.
    `/roll` takes checks and power rolls such as `k20+5`, and `/tally fumble` notes your double ones.
    After a session, press the buttons, or use `/levelup`, `/feat`, `/learn`, `/grow` and `/claim-shards`.
    `/bank deposit` and `/bank withdraw` move your savings.
    `/rank` buys an adventurer rank.
    Note your own deeds with `/tally hit-points`, `/tally critical`, `/tally critical-taken`, `/tally kill` and `/tally spell`.
    `/tally show` has the session's sums so far, and `/levelup` the way to your next level.
    `/reward` takes or asks for a reward, where the rules let you.
    `/raise` shows what you can afford, and buys it.
    `/roll check:…` rolls a trait, and `/mark` marks one to improve after the session.
    `/grow` makes the rolls that you are owed. If a rating is wrong, ask a GM for `/character trait`.
    `/spend` and `/give` move money, and `/request` asks a GM for XP or money.
    `/item buy`, `/item sell`, `/item use` and `/item give` keep your items, and `/item find` says who has one.
help_posts = **Posting**
    `/posting show` says what your posts earn, and `/posting earn` and `/posting name` whom they pay. `/waiting` says whose turn it is, and `/away` that you are away.
help_any_time = **Any time**
    `/sheet`, `/party`, `/pending`, `/history`, `/chart`, `/rules` and `/roll`. `/undo` takes back your own slip. Buttons never expire.

## /campaign check

command_campaign_check = What will not work in this campaign, and how to mend it (GM)
check_all_well = ✅ All is well in { $campaign }.
check_heading = Some things will not work in { $campaign }
check_lacks = ⚠ Give Guildscribe { $permissions } in { $channels }
check_deleted = ⚠ Deleted, and still in use here: { $channels }
check_for_rate = Until then, posts there earn nothing, or are missed while the bot is down. `/posting clear` removes a rate.
check_for_session = Until then, the bot cannot tell whose turn it is there, or send nudges and late announcements. `/session-move` moves a session.
check_for_log = Until then, changes are not copied there. `/campaign log` sets another channel.
check_view_channel = View Channel
check_send_messages = Send Messages
check_send_in_threads = Send Messages in Threads
check_embed_links = Embed Links
check_read_history = Read Message History
check_roles = ⚠ The bot cannot give the role for level { $levels }. { $remedy }
check_message_content = ⚠ The bot lacks the Message Content intent, so each post earns the flat XP, whatever its length. Whoever hosts the bot can switch that on, on its Bot page in Discord's developer portal, and then restart it.
check_posts_off = ⚠ Posts earn nothing and nobody is nudged, since whoever hosts this bot has switched off its reading of posts. They can switch `read_posts` on again.
check_payday = If that lasts, ask whoever hosts the bot to look at its log.
