## guildscribe try. Commands, and the words that the trial itself reads, such as `press`, stay in English.

trial_greeting = This is Guildscribe on a pretend Discord. The campaign is thrown away when you quit.
    { $scene }

    Try these, in order:
    { $suggestions }

    Tab completes, a number presses a button, and `help` tells the rest.
trial_help = /command option:value   as in Discord; Tab completes, and /help is the bot's own guide
    3, or press LABEL       press a button or pick from a menu, by its number or the start of its label
    press 3, 5              pick several options of a menu that takes more than one
    as NAME                 act as another member; `as GM` comes back
    in NAME                 move to another channel
    anything else           post it in the channel; `say TEXT` posts even a line that looks like one of these
    apps [NAME] [on 2]      list a post's Apps menu, or use it on the latest post or a numbered one
    help, quit

    An option that takes a file takes its path. @Ann names a member, and #table a channel.
    The server has the roles @{ $one } and @{ $other }.
trial_private = only you can see this
trial_edited = edited
trial_elsewhere = in { $channel }
trial_saved = Saved { $path }
trial_posted = sent as post { $number }; commands start with a slash
trial_no_button = There is no button "{ $label }".

## The samples. What the GM types unseen, the scene, and lines that work when typed in this order.

trial_sword_world_setup = /campaign create name:The Sunken Labyrinth system:sword-world
    /character create name:Wolf player:@Ann race:Human classes:Fighter 2 feats:Cover xp:0 dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13
    /character create name:Mira player:@Bob race:Elf classes:Priest 2, Sage 1 feats:Metamagic/Targets xp:0 dexterity:16 agility:17 strength:8 vitality:11 intelligence:21 spirit:20
trial_sword_world_scene = You are the GM of a Sword World campaign. Ann plays Wolf, and Bob plays Mira.
trial_sword_world_suggestions = /session-end goal:true party:all xp:500 shards:5
    as Ann
    /levelup class:Fighter
    press { button_roll_growth }
    /sheet
trial_rolemaster_setup = /campaign create name:The Iron Marches system:rolemaster
    /character create name:Aldric player:@Ann xp:19500
    /character create name:Brenna player:@Bob xp:24000
    /character create name:Corwin player:@Cy xp:31000
    /session-start party:all title:Ambush at the ford
trial_rolemaster_scene = You are the GM of a Rolemaster campaign, in mid-session. Ann plays Aldric, Bob Brenna, and Cy Corwin.
trial_rolemaster_suggestions = /tally critical foe:Troll level:8 severity:C character:Aldric
    /tally kill foe:Troll character:Aldric
    /tally travel miles:40
    /tally show
    /session-end
trial_level_table_setup = /campaign create name:The Western Wilds system:level-table
    /character create name:Tamsin player:@Ann xp:250
    /character create name:Oren player:@Bob xp:700
trial_level_table_scene = You are the GM of a campaign on the D&D 5e level table. Ann plays Tamsin, and Bob plays Oren.
trial_level_table_suggestions = /award xp party:all amount:300 reason:The goblin caves
    /party
    /history character:Oren
    /undo
    /posting set channel:#table xp:10 per-100-words:20
    as Ann
    Tamsin lifts the lantern, and counts the tracks that lead out of the cave.
    /posting show

## The sample for any other game, which is made up from its rulebook. The lists have a comma between their names.

trial_any_campaign = The Long Road
trial_any_characters = Tamsin, Oren
trial_any_traits = Daring, Lore, Stealth, Tracking
trial_any_reason = From the start
trial_any_party = all
trial_any_adventurer = race:Human classes:Fighter 2 feats:Cover dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13
trial_any_scene = You are the GM of a { $game } campaign. Ann plays { $first }, and Bob plays { $second }. `/rules` has the rules.
trial_any_untitled = house-ruled
trial_any_post = Tamsin lifts the lantern, and counts the tracks that lead out of the cave.
