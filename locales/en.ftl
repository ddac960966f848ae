### Guildscribe in English. To add a language, copy this file to the language's tag and translate it.
###
### Numbers are grouped in thousands as they are filled in. A message that is a refusal or a headline is plain text, in
### which only `code` shows; the others are Discord's markdown. A message may choose by SYSTEM(), the campaign's system.

## Lists and punctuation

list_all = { $others } and { $last }
list_any = { $others } or { $last }
list_more = { $count } more
list_separator = {", "}
quoted = “{ $text }”
sentences = { $first } { $second }
aside = { $text } ({ $aside })
explained = { $text }: { $explanation }

## Terms

term_system = { $it ->
    [sword-world] Sword World
    [rolemaster] Rolemaster
   *[level-table] Level table
}
term_status = { $it ->
    [active] active
    [dead] dead
   *[retired] retired
}
term_setting = { $it }
term_setting_value = { $it }
term_order = { $it }
term_format = { $it }
term_field = { $it }
term_balance = { $it ->
    [gold] Gold
    [reputation] Reputation
    [reputation-spent] Reputation spent
    [growth-rolls] Growth rolls
    [savings] Savings
    [debt] Debt
    [abyss-shards] Abyss Shards
   *[xp] XP
}
term_amount = { $it ->
    [gold] { $amount } G
    [reputation] { $amount } reputation
    [reputation-spent] { $amount } spent reputation
    [growth-rolls] { $amount } { $amount ->
        [one] growth roll
       *[other] growth rolls
    }
    [savings] { $amount } G of savings
    [debt] { $amount } G of debt
    [abyss-shards] { $amount } { $amount ->
        [one] Abyss Shard
       *[other] Abyss Shards
    }
   *[other] { $amount } { $balance }
}
term_shards = { $count } { $count ->
    [one] Sword Shard
   *[other] Sword Shards
}
term_source = { $it ->
    [session] Session
    [monsters] Monsters
    [failures] Failures
    [hit-points] Hit points
    [criticals] Criticals
    [kills] Kills
    [spells] Spells
    [maneuvers] Maneuvers
    [travel] Travel
    [misc] Misc
    [ideas] Ideas
    [roleplay] Roleplay
    [running] Running the session
   *[extra] Extra
}
term_difficulty = { $it ->
    [routine] Routine
    [easy] Easy
    [light] Light
    [medium] Medium
    [hard] Hard
    [very-hard] Very hard
    [extremely-hard] Extremely hard
    [sheer-folly] Sheer folly
   *[absurd] Absurd
}
term_danger = { $it ->
    [civilized] Civilized
    [normal] Normal
    [dangerous] Dangerous
   *[extreme] Extreme
}
term_foe_state = { $it }
term_way = { $it }
term_session = Session { $id }
term_class_level = { $class } { $level }
term_package = { $class } + { $ability }
term_feat = { $it }
term_technique = { $it }
term_language = { $it }
term_limited_move = Limited move
term_full_move = Full move
term_short_ability = { $it ->
    [Dexterity] Dex
    [Agility] Agi
    [Strength] Str
    [Vitality] Vit
    [Intelligence] Int
   *[Spirit] Spi
}
term_characters = { $count } { $count ->
    [one] character
   *[other] characters
}
term_everyone = all
term_deleted = (deleted)
term_nobody = nobody
term_none = none
term_forgotten = someone not on record
term_bot = Guildscribe
term_host = the bot's host

## When the bot cannot do its work

fail_busy = This server's record is busy, so nothing changed. Try again in a moment.
fail_store = { $why ->
    [full] The bot's disk is full
    [newer] This server's record is from a newer release of Guildscribe
    [damaged] This server's record is damaged
   *[other] This server's record could not be read or written
}, so nothing changed. Please tell whoever hosts the bot.
fail_bug = Something went wrong inside Guildscribe. /history shows whether the change was made; tell whoever hosts the bot.
nothing_changed = Nothing changed.

## Refusals: where, and by whom

refuse_direct_message = Guildscribe keeps its records by server, so this works only in a server's channel, not in a direct message.
refuse_no_campaign = This server has no campaign yet. Someone with Manage Server can start one with /campaign create.
refuse_which_campaign = Which campaign? This server has { $campaigns }. Ask in that campaign's channel, or have a GM bind this one with /campaign use.
refuse_no_campaign_here = No campaign is played in this channel. Ask in your campaign's channel, or have a GM bind this one with /campaign use.
refuse_unknown_campaign = There is no campaign called { $typed }. This server has { $campaigns }.
refuse_campaign_gone = That campaign has been deleted.
refuse_needs_gm = Only a GM of { $campaign } can do that.
refuse_needs_manager = Only a manager of { $campaign } can do that: its creator, anyone with Manage Server, or a GM named with /campaign gm manage:True.
refuse_needs_manage_server = That needs the Manage Server permission.
refuse_needs_manage_roles = That needs the Manage Roles permission.
refuse_needs_creator = Only the campaign's creator, or someone with Manage Server, can name and remove its GMs.
refuse_not_yours = { $name } is someone else's character. Only their player or a GM can act for them.
refuse_own_gain = { $by ->
    [transfer] That would make { $name } yours, which takes another GM. To ask for XP or money, use /request.
    [session] That would pay { $name }, who is your own character. Leave it to another GM, or take { $name } out with /session-party and ask with /request.
   *[other] { $name } is your own character, and would gain by that. Leave it to another GM, or ask with /request.
}
refuse_own_roll = You rolled those dice for yourself, and they stand. Only another GM can undo that.
refuse_other_system = That belongs to { $needed } campaigns, and { $campaign } is a { $system } campaign. See /help.

## Refusals: options and buttons

refuse_stale_command = That command has changed since your Discord app last saw it. Restart the app, and try again.
refuse_out_of_range = That number must be from { $least } to { $most }.
refuse_third_decimal = An amount has at most two decimal places.
refuse_text_too_long = That text can be at most { $most } characters long.
refuse_needs_either = Give { $one }, { $other }, or both.
refuse_discord_unavailable = Discord did not answer a question that this needs, so nothing changed. Try again in a moment.
refuse_settled = That button has been used, or what it offered is no longer open.
refuse_strange_button = That button is not one that Guildscribe put here. /pending has working ones.
refuse_button_outlived = What this button was for is no longer in the record, as happens when a backup is restored. /pending shows what waits now.
refuse_not_your_button = That button is for the players whom the post names, and none of those characters is yours.
hint_did_you_mean = Did you mean { $names }?
hint_list = Pick one from the list.
hint_list_or_gm = Pick one from the list; a GM can add any other.

## Refusals: campaigns

refuse_campaign_name_taken = This server already has a campaign called { $name }, and none is overwritten or doubled. Use another name, or delete that one first.
refuse_too_many_campaigns = A server holds at most { $most } campaigns. Delete one first.
refuse_channel_taken = This channel belongs to { $campaign }. Taking it for another campaign needs Manage Server.
refuse_no_parent = This is no thread or forum post, so it has no parent to bind.
refuse_role_past_top = This campaign's top level is { $top }, so nobody would ever earn that role.
refuse_no_gm_named = Say who: give a user, a role, or both.
refuse_remove_and_manage = Give remove or manage, and not both. manage:False leaves them a GM who is no manager.
refuse_too_many_roles = A campaign has at most { $most } GMs and { $most } level roles.
refuse_already_so = That is how it stands already, so nothing changed.
refuse_setting_of_other_system = { $setting } means nothing in a { $system } campaign, which has { $settings }.
refuse_role_not_assignable = That role is everyone's, or belongs to an app, so nobody can give it out. Pick an ordinary role.
refuse_role_above_caller = You can only hand out a role that ranks below your own highest.
refuse_bot_lacks_manage_roles = Guildscribe needs the Manage Roles permission for that. Grant it in Server Settings, Roles, and try again.
refuse_role_above_bot = That role ranks above Guildscribe's own. In Server Settings, Roles, drag Guildscribe's role above it, and try again.
refuse_changed_since_export = The campaign has changed since that export was made, so nothing was deleted. Run /campaign delete again for a fresh one.

## Refusals: characters

refuse_no_character = You have no character in this campaign. { $is_gm ->
    [true] Name the one that you mean.
   *[false] { SYSTEM() ->
        [sword-world] Roll a new one with /character roll, or enter one that you have with /character create.
       *[other] Make one with /character create.
    }
}
refuse_roll_waits = { $name } has been rolled, and joins the campaign once you pick a set. /pending has the buttons.
refuse_which_character = Which character? You have { $names }. Name one with the character option, or choose your usual one with /character use.
refuse_no_active_character = You have no active character: { $names } cannot play. Make one with /character create, or name the one that you mean. A GM can bring one back with /character status, or pass on what they leave with /give.
refuse_namesakes = Several characters have that name. Say which: { $names }.
refuse_unclear_mention = { $count ->
    [0] A player whom you mentioned has no character in this campaign.
   *[other] A player whom you mentioned has { $names }. Name the character instead.
}
refuse_unknown_character = No character is called { $typed }.
hint_party = /party lists them.
refuse_mention_as_name = That is a mention of a player. Type the character's name, or pick it from the list.
refuse_unknown_race = No race is called { $typed }.
hint_keep_through_edit = If it is your group's own, leave it out, and a GM adds it with /character edit.
hint_keep_by_button = If it is your group's own, Take anyway keeps everything as typed.
refuse_character_gone = That character is no longer in the campaign.
refuse_nobody_yet = This campaign has no characters yet. Make one with /character create.
refuse_name_taken = This campaign already has a character called { $name }. Pick another name, or rename or retire that one first.
refuse_too_many_characters = A campaign holds at most { $most } characters. Delete some first.
refuse_too_many_own = A player has at most { $most } characters in a campaign, the retired included. Delete one, or ask a GM.
refuse_too_many_unretired = A player has at most { $most } characters that are not retired. Retire one with /character status, or ask a GM.
refuse_too_many_waiting = You have { $most } characters waiting for approval, which is the most. Wait for a GM's answer, or delete one.
refuse_not_a_number = { $typed } is not a whole number from { $least } to { $most }.
refuse_dead = { $name } is dead, and cannot spend, roll or join a party. Their player can make another with /character create. A GM can raise them with /character status, or pass on what they leave with /give.
refuse_dead_receiver = { $name } is dead, and cannot be given anything. A GM can raise them with /character status.
refuse_retired = { $name } is retired. A GM can bring them back with /character status.
refuse_waiting = { $name } is waiting for a GM to approve them, with /character approve.
refuse_already_approved = { $name } is approved already.
refuse_own_approval = That is your own character, so another GM must approve it, or someone with Manage Server.
refuse_was_paid = { $name } has been paid, so only a manager can delete them. You can retire them with /character status.
refuse_anothers_to_delete = { $name } is another player's, so only a manager can delete them. You can retire them with /character status.
refuse_paid_and_anothers = { $name } has been paid and was not always yours, so only a manager can delete them. You can retire them with /character status.

## Refusals: parties and sessions

refuse_empty_party = There is nobody in that party. Name a character who is in play, or add one to the session with /session-party.
refuse_all_in_list = “all” stands on its own, and not in a list of names.
refuse_role_as_party = A role cannot be a party, since Guildscribe does not see who holds it. Name the characters, mention their players, or type all.
refuse_reads_two_ways = That list can be read in two ways, since some names hold commas or are made of other names. Put commas between the names, change the order, or mention the players.
refuse_not_in_party = { $name } is not in this party. /tally show lists a session's party, and /session-party changes it.
refuse_already_in_party = { $name } is in the party already.
refuse_no_party_change = Say what changes: give add, remove, or both.
refuse_no_session = No session is open. { $is_gm ->
    [true] Use /session-start, or /session-end with party.
   *[false] A GM starts one.
}
refuse_which_session = Which session? Name it with the session option. Open now: { $sessions }.
refuse_tally_where = Which session is that for? Note it in the session's own channel, or have a GM bring one here with /session-move. Open now: { $sessions }.
refuse_session_open_here = { $session } is still open here. End or cancel it first, or start the next one in a thread.
refuse_session_closed = That session is no longer open.
refuse_sign_up_closed = That session has begun. A GM can still change its party with /session-party.
refuse_seats_need_sign_up = seats, min-level and max-level are for a sign-up. Leave out party, or leave those out.
refuse_levels_reversed = min-level is above max-level, so nobody would fit.
refuse_no_seat_left = { $seats ->
    [one] The only seat is taken.
   *[other] All { $seats } seats are taken.
} One opens if someone leaves, and a GM can add you with /session-party.
refuse_level_too_low = { $name } is level { $level }, and this session is for level { $least } and up. A GM can add them with /session-party.
refuse_level_too_high = { $name } is level { $level }, and this session is for levels up to { $most }. A GM can add them with /session-party.
refuse_not_signed_up = None of your characters has joined this session.
refuse_past_session_level = { $name } plays in { $session }, which is for levels up to { $most }. Buy that once it has ended, or ask a GM to take them out with /session-party.
refuse_needs_goal = Say whether the party met the session's goal: goal:True or goal:False.
refuse_party_and_session = Give party or session, not both: a started session has its own party.
refuse_end_without_party = { $session } is open here. Leave out party to end it, with its own party and tally.
refuse_in_open_session = { $name } is playing in { $session }. End that one with the session option, or pay them with /award.
refuse_gm_reward_off = This campaign's gm-reward is 0. Leave out gm-character, or change it with /campaign set.
refuse_gm_character_not_own = gm-character must be one of your own, and { $name } is not.
refuse_gm_character_in_party = { $name } played in this session and is paid for that, so cannot be the gm-character too.
refuse_no_end_here = No session has ended in this channel. Give entry, the number of its end in /history.
refuse_not_an_end = Entry { $entry } is not the end of a session. /history shows the numbers.
refuse_nothing_to_amend = That would change nothing. Give the goal, xp or gold as it should have been.
refuse_spent_since_end = That takes back { $wanted }, and { $name } has only { $has } left. First /undo what they have spent, which /history lists; or amend by less, and take the rest from the others with a negative /award.
refuse_no_goal = Only in Sword World does the goal change the pay, and this is a { $system } campaign. Leave out goal, and give xp or gold.

## Refusals: tallies

refuse_player_tally_off = In this campaign only a GM notes tally lines.
refuse_past_own_tally = Your own lines for { $name } would come to { $would_be } XP in this session, and a player notes at most { $limit }. Ask a GM to note this one.
refuse_too_many_failures = At most { $most } automatic failures wait for { $name }'s next session. Note the rest once a session is open.
refuse_too_many_lines = A tally holds at most { $most } lines, and { $own } from one player. End this session and start another.
refuse_unknown_line = No open tally has a line { $line }. /tally show lists the lines with their numbers.
refuse_not_your_line = Only a GM, or whoever noted a line, can remove it.
refuse_result_or_skill = Give either result, the final number, or skill, to have it rolled here: one, and not both.
refuse_bad_severity = { $typed } is no critical. Give a letter from A to E, or a roll over 50.
refuse_foe_needs_level = { $name } is a new foe. { $count ->
    [0] Give its level.
   *[other] Give its level, or pick one of { $alike }.
}
refuse_foe_has_level = { $name } is level { $level } in this session. Leave out level, or give the new foe another name.
refuse_foe_already_named = This session has a foe called { $name } already. Call the next one { $suggestion }.
refuse_already_killed = { $name } has been killed already. If this is another, call it { $suggestion }.
refuse_kill_needs_live_foe = A kill counts only on a foe that was active or stunned.
refuse_creator_supports = An idea's creator cannot be among its supporters.
refuse_zero_weight = A supporter's weight is a whole number from 1 up, as in Ann:2, Bob:1.

## Refusals: money

refuse_zero_amount = An amount of 0 changes nothing.
refuse_below_zero = That takes { $wanted }, and { $name } has { $has }{ $has_total ->
    [true] {" "}to spend
   *[false] {""}
}. No balance goes below zero.
refuse_past_debt = { $debt ->
    [0] { $name } owes nothing.
   *[other] { $name } owes only { $debt } G.
}
refuse_past_largest_balance = No balance can pass { $most }.
refuse_unknown_currency = This campaign has no currency called { $typed }.
refuse_not_for_this = This command does not take { $balance }.
hint_savings = Take the gold out first, with /bank withdraw.
hint_debt = Pay it off with /bank repay.
hint_currencies = { $count ->
    [0] A manager adds one with /campaign currency.
   *[other] Use { $currencies }.
}
refuse_too_many_currencies = A campaign has at most { $most } currencies of its own. Remove one first.
refuse_currency_held = { $currency } cannot be removed while anyone holds some, as { $holder } does. Take it back first, with a negative /award currency.
refuse_currency_requested = { $currency } cannot be removed while request { $request } for it waits. Answer that first, with /decline.
refuse_currency_removed = { $currency } is no longer one of this campaign's currencies. A manager can add it again with /campaign currency.
refuse_remove_and_set = Give remove, or weekly, cap and give, and not both.
refuse_gift_to_self = A character cannot give to themselves. Name someone else in to.
refuse_gift_between_own = Both characters are yours, so a GM must make that gift.
refuse_not_to_give = { $give ->
    [own] { $balance } can be given only between one player's characters.
   *[nobody] { $balance } cannot be given away.
} A GM can move it with /award currency, and a manager can allow gifts with /campaign currency give.
refuse_gift_past_cap = { $name } has { $has }, and no gift takes anyone past { $cap }. They have room for { $room }.
refuse_too_many_requests = At most { $most } requests wait for each player. Wait for a GM's answer first.
refuse_unknown_request = There is no request { $request }. /pending lists those that wait.
refuse_request_settled = Request { $request } has been answered already.
refuse_no_level_award = In Sword World players buy their levels. Pay them with /award xp.
refuse_at_top_level = { $name } is at the top level already.
refuse_not_below_level = { $name } has reached level { $level } already, and nobody named is below it.

## Refusals: growth in Sword World

refuse_unknown_class = There is no class called { $typed }.
hint_levelup = /levelup with no class lists them.
refuse_no_class_named = Name the class to buy levels in.
refuse_barred_class = { $name }'s race, { $race }, cannot take the class { $class }.
refuse_class_at_top = { $name } is at { $class } { $top }, the top level.
refuse_class_already_there = { $name } is at { $class } { $level } already.
refuse_past_top = The top level is { $top }.
refuse_past_race_top = For the race { $race }, no class goes past level { $top }.
refuse_too_little_xp = { $class } { $to } needs { $price } XP; { $name } has { $unspent }.
refuse_unknown_feat = No feat is called { $typed }.
refuse_needs_variant = Say which: { $names }.
refuse_other_edition = { $it } belongs to the other edition of Sword World. A GM can allow it, or a manager change the edition with /campaign set.
refuse_automatic_feat = { $feat } comes by itself with a class level, and takes no slot.
refuse_only_if_revised = { $feat } does not exist under the core feat-rules. A manager can switch to the revised ones with /campaign set.
refuse_already_known = { $name } has { $it } already.
refuse_no_feat_slot = { $name } has no open feat slot. One opens at each odd adventurer level.
refuse_slot_too_low = { $feat } needs a slot from adventurer level { $needs } or later; { $name }'s is from level { $highest_open }.
refuse_only_dancer_slot = { $name }'s slot is Battle Dancer's extra one, which takes only { $feats }.
refuse_unmet = { $name } cannot take { $it } yet: it needs { $needs }.
refuse_replacing_needs_revised = One feat replaces another only under the revised feat-rules. Here it takes a slot of its own.
refuse_replaces_only = { $feat } can replace only { $other }.
refuse_replaces_nothing = { $feat } replaces no other feat.
refuse_replaced_not_held = { $name } does not have the feat that { $feat } would replace.
refuse_unknown_lesson = No technique or language is called { $typed }.
refuse_no_technique_slot = Each level of { $class } teaches one, and { $name } has none left for { $it }. Buy one with /levelup.
refuse_no_language_slot = { $name } has no language left to choose. { $to_speak ->
    [true] Each level of Sage gives one to speak or to read, and each level of Bard one to speak.
   *[false] Only Sage teaches reading: each level gives one to speak or to read.
}
refuse_no_lesson_slot = { $name } has no technique or language left to choose.
refuse_no_ranks = Adventurer ranks belong to Sword World 2.5, and this campaign plays 2.0. A manager can change the edition with /campaign set.
refuse_rank_already_there = { $name } has the rank { $rank } already. Pick a higher one.
refuse_too_little_reputation = { $to } needs { $price } reputation; { $name } has { $unspent } to spend.
refuse_unknown_rank = No rank is called { $typed }.
refuse_no_backgrounds = Guildscribe has no background table for { $race } in { $edition }. Roll by the book, and enter the scores with /character create.
refuse_unknown_background = { $race } has no background called { $typed }. It has { $backgrounds }.
refuse_class_not_offered = { $background } does not give { $class }. Leave out class, or pick another background.
refuse_no_abyss_shards = Abyss Shards belong to Sword World 2.5, and this campaign plays 2.0.
refuse_unknown_ability = In prefer, { $typed } is no ability. Write them in order, like Strength, Vitality, Dexterity.
refuse_too_few_rolls = { $name } has only { $owed } growth { $owed ->
    [one] roll
   *[other] rolls
} to make. Give a lower count.
refuse_too_many_choices = That would leave more than { $most } growth choices open. Settle some with /grow first.
refuse_ability_or_roll = Give ability to settle a roll, or count and prefer to make new ones, and not both.
refuse_no_growth_owed = { $name } has no growth roll to make. Each session's end gives one.
refuse_roll_made = { $name } has made that growth roll already. /pending shows any others.
refuse_roll_first = { $name } has not rolled yet. Use /grow without an ability, then pick one of the two.
refuse_not_rolled = The dice offer { $name } { $abilities }. Pick one of those.
refuse_no_own_shards = { $name } has no Sword Shards to claim. They arrive when a session ends.
refuse_no_shards = There are no Sword Shards to claim. They arrive when a session ends.
refuse_too_few_shards = That takes { $wanted } { $wanted ->
    [one] shard
   *[other] shards
}, and that holding has { $held }. A holding belongs to exactly the characters who earned it.
refuse_claim_too_large = That holding has { $held } shards, and one claim takes at most { $most }. Give a count.
refuse_shards_claimed = Those shards have been claimed already. /pending shows any others.
refuse_unknown_holding = There is no such holding. Pick one from the list, or leave holding out for the oldest.
refuse_not_a_holder = Only a holder of those shards, or a GM, can claim them.
need_wizard_classes = { $count ->
    [one] a wizard-type class
   *[other] { $count } wizard-type classes
} at level { $level }
need_race = the race { $race }
need_other_race = a race other than { $race }

## What the rules would not have allowed on a sheet

fault_unknown_race = { $race } is not a race that Guildscribe knows
fault_barred_class = the race { $race } cannot take the class { $class }
fault_past_race_top = the race { $race } cannot take { $class } past level { $top }
fault_unknown_feat = { $feat } is not a feat that Guildscribe knows
fault_other_edition = { $feat } is a feat of the other edition
fault_no_slot = no slot is left for { $it }
fault_not_for_dancer_slot = Battle Dancer's extra slot does not take { $feat }
fault_slot_too_low = { $feat } needs a slot from level { $needs } or later
fault_unmet = { $it } needs { $needs }
fault_unknown_technique = { $technique } is not a technique that Guildscribe knows in this edition

## Refusals: undo

refuse_unknown_entry = This campaign has no entry { $entry }. /history shows the numbers.
refuse_already_undone = Entry { $entry } was undone already, by { $by }.
refuse_nothing_to_undo = You have done nothing in this campaign that still stands. Give an entry number from /history.
refuse_cannot_undo = Entry { $entry } cannot be undone. { $why ->
    [campaign] To remove a campaign, use /campaign delete.
    [channel] Use /campaign use to bind the channel to another campaign.
    [gm] Use /campaign gm to name or remove a GM.
    [level-role] Use /campaign level-role to change or remove the role.
    [log-channel] Use /campaign log to change or stop the log.
    [session-move] Use /session-move in the channel where it belongs.
    [favourite] Use /character use to choose another character.
    [deletion] A deleted character is gone for good.
   *[undo] It is an undo itself: give the original command again.
}
hint_undo_earlier = For what you did before that, use /undo entry:{ $number }.
refuse_gm_must_undo = { $why ->
    [not-latest] You have done something else since { $entry }, and a player undoes only their latest action.
    [too-old] { $entry } is more than { $hours } hours old.
    [rolled-dice] { $entry } rolled dice, and those stand.
    [in-session] That character is in an open session, and may have played with what { $entry } gained.
    [rests-on-it] Something that came later rests on { $entry }.
   *[not-theirs] { $entry } is not a step that you took for your own character.
} Only a GM can undo it.
refuse_undo_gift = { $entry } is a gift. Its receiver or a GM can undo it.
refuse_name_in_the_way = That would bring back the name { $name }, which another character has now. Rename that one first.
refuse_line_in_the_way = That would bring back a tally line that clashes with line { $line }, over a foe's level or its death. Remove the newer line first.
refuse_overtaken = Entry { $entry } cannot be undone, since the sheet has been corrected past it. Correct it with /award or /character edit.
refuse_too_many_to_undo = Too many entries depend on { $entry }. Correct it with /award or /character edit.

## Refusals: dice and rules

dice_malformed = { $part } is not dice notation. Write it like 2d6+4, and put # before a comment.
dice_unfinished = That roll stops where more must follow. Write it like 2d6+4.
dice_ambiguous = { $part } could be part of the roll or a comment. Join it with + or -, or put # and a space before it.
dice_misspelt = { $part } looks like part of the roll, so nothing was rolled. Did you mean { $spellings }? If it is a comment, put # and a space before it.
dice_spelled = `{ $roll }`
dice_count_or_total = That reads two ways. Write `{ $count }` to count the dice that meet the target, or `{ $total }` to hold their total against it.
dice_each_or_total = That target could be for each die or for their total. Write `{ $total }` for the total. Dice explode only on their top, and `6b10>=6` counts plain dice.
dice_no_single_d20 = { $part } makes a roll's one d20 two, as in `1d20+5 adv`, and this roll has no single d20. If it is a comment, put # and a space before it.
dice_bad_count = { $part } counts dice, and so takes only dice and a number for each to meet. Write it like `6b10>=6`.
dice_bad_reroll = { $part } would reroll no face of that die. Write it like `2d6ro1`, or `2d6ro<3` for ones and twos.
dice_bad_repeat = { $part } must ask for 1 to { $most } rolls. Write it like `x3 2d6+4`.
dice_none = That has no dice in it. Write it like 2d6+4.
dice_misplaced = { $part } has dice where only a number can stand.
dice_too_many = One roll has at most { $most } dice. Write it like 2d6+4.
dice_too_many_sides = A die has at most { $most } sides. Write it like 2d6+4.
dice_too_deep = A roll has at most { $most } brackets within one another.
dice_too_large = No step of a roll can pass { $most }.
dice_divides_by_zero = That roll could divide by zero.
dice_bad_keep = { $part } keeps no dice, or more than it rolls. Write it like 4d6kh3 or 4d6dl1.
dice_bad_open_ended = { $part } cannot be open-ended. Only d100oe can.
dice_two_targets = That roll has a target already. Leave out the target option.
dice_power_in_sum = { $part } is a power roll, which cannot be part of a sum. Make it on its own, with its bonus after it: k20+5.
dice_comment_as_modifier = In a power roll, # directly before a number changes the dice. If { $part } is a comment, leave a space after #.
dice_power_with_target = A power roll has no target.
dice_bad_power = { $part } is not on the power table, which goes from k0 to k{ $most }.
dice_twice = { $part } says again what that power roll has said already. Give each part once.
dice_endless = With so low a critical value the rolling would never stop.
dice_secret = Guildscribe makes no secret rolls. Leave out the s.
dice_growth = Roll growth with /grow, which also puts it on the sheet.
refuse_dice_or_check = Give either dice, such as 2d6+4, or a check from the sheet, and not both.
refuse_unknown_check = That sheet has no check called { $typed }.
refuse_check_needs_class = That character has no class that can make the { $check } check.
refuse_unknown_topic = This campaign has no rules on { $typed }. Try { $topics }.

## Refusals: files

refuse_download_failed = Discord did not hand over the file. Please attach it again.
refuse_one_own_character = A player can import one character, of their own. Ask a GM to import this file.
refuse_campaign_needs_manager = That file holds a whole campaign, and creating one needs the Manage Server permission.
refuse_player_for_campaign = That file holds a whole campaign, whose characters have their players. Leave out player.
refuse_preview_gone = That preview has been imported, or its file is no longer kept. Use /import again if need be.
refuse_nothing_to_export = You have no character in this server, and run no campaign, so there is nothing to export.
refuse_export_too_large = That export is too large for Discord. Whoever hosts the bot can make it: guildscribe export --server { $server } FILE

## What was typed, or read from a file

invalid_blank = That text is blank. Type something that can be read.
invalid_named_all = Nobody can be called “all”, since that word means the whole party.
invalid_name_too_long = A name has at most { $most } characters, and { $typed } is longer.
invalid_too_many_feats = A sheet holds at most { $most } feats.
invalid_too_many_lessons = A sheet holds at most { $most } techniques, and as many languages.
invalid_missing_scores = A Sword World character needs all six ability scores, growth included. Missing: { $abilities }. To have them rolled, use /character roll.
invalid_other_games_details = A { $system } character has only a name, an xp total or level, and gold. Leave out the race, abilities, classes, feats and reputation.
invalid_fraction = Only whole numbers work for { $balance } here, and { $amount } is not one.
invalid_level_is_bought = In Sword World levels are bought with XP. Give classes or XP instead.
invalid_level_disagrees = { $xp } XP is level { $is }, not { $level }. Give either the level or the XP.
invalid_address = { $typed } is not an https address of at most { $most } characters. Copy it from your browser, or type none to remove one.
invalid_reserved_currency = { $name } is the name of something that Guildscribe keeps already. Pick another name.
invalid_time_zone = { $typed } is no time zone.
hint_time_zone = Type a city, and pick one from the list, such as Europe/Berlin.
zone_to_type = `{ $zone }`
refuse_misleading_zone = { $is_offset ->
    [true] In { $typed }, the sign means the opposite of what it seems to.
   *[false] { $typed } has no summer time, so it is an hour off for most of the year.
}
invalid_setting = { $setting } does not take { $typed }. Use { $values }.
value_whole_number = a whole number from { $least } to { $most }
value_named = { $value }
invalid_class_without_level = { $class } has no level.
invalid_class_level = The level of { $class } must be from 1 to { $top }.
invalid_class_twice = { $class } is there twice.
hint_classes = Write classes like this: Fighter 2, Scout 1.
invalid_total = { $typed } is not a whole number.
invalid_totals_not_rising = The totals must rise, and { $after } follows { $before }.
invalid_totals_ambiguous = In { $typed } a separator could mark thousands or a new level. Put semicolons between levels.
invalid_too_few_levels = A table needs at least two levels.
invalid_too_many_levels = A table has at most { $most } levels.
invalid_total_too_large = No total can pass { $most }.
hint_levels = Give the totals from level 1 up, like 0, 300, 900, or a preset: { $presets }.

## Buttons

button_approve = Approve
button_begin = Begin
button_buy = Buy { $offer }
button_claim_shards = Claim shards
button_claim_shards_of = Claim shards: { $count } of { $who }
button_claim_some = Claim some
button_claim_some_of = Claim some: up to { $count } of { $who }
button_claim_the_rest = Claim the rest
button_decline = Decline
button_delete = Delete
button_full_sheet = Full sheet
button_grow = { $ability } { $from } → { $to }{ $rises ->
    [true] , bonus rises to +{ $bonus }
   *[false] {""}
}
button_history = History
button_in_full = { $entry } in full
button_join = Join
button_learn = Learn
button_leave = Leave
button_level_up = Level up
button_newer = Newer
button_next = Next
button_note_failure = { $count ->
    [1] Note the failure
   *[other] Note the failures ({ $count })
}
button_older = Older
button_pay_again = Pay again
button_pay_all = Pay all { $count }
button_apply = Apply
button_pick_feat = Pick a feat
button_previous = Previous
button_review = Review
button_roll_growth = Roll growth
button_set = Set { $number }: { $scores }
button_take_anyway = Take anyway
button_undo = Undo
button_undo_all = Undo all
menu_more = More…
page_of = Page { $page } of { $count }

## Headlines of entries

entry_campaign_created = { $name } begins, with { $system } rules
entry_level_table_created = { $name } begins, with a level table
entry_channel_bound = A channel joins the campaign
entry_gm_changed = { $to ->
    [removed] A GM is removed
    [manager] A new manager
    [plain] A GM who is no manager
   *[gm] A new GM
}
entry_level_role_set = { $removed ->
    [true] No more role for level { $level }
   *[false] A role for level { $level }
}
entry_log_channel_set = { $stopped ->
    [true] Changes are no longer copied to a log channel
   *[false] Changes are now copied to a log channel
}
entry_setting = { $setting } is now { $value }
entry_some_setting = A setting changes
entry_currency_added = A new currency: { $name }
entry_currency_changed = The currency { $name } changes
entry_currency_removed = The currency { $name } is removed
entry_created = { $who } joins the campaign
entry_character_rolled = The dice are rolled for { $who }
entry_imported = Imported: { $who }
entry_updated = Updated from a file: { $who }
entry_renamed = { $from } is now called { $to }
entry_linked = The links of { $who } change
entry_favoured = Now playing { $who }
entry_transferred = { $who } has a new player
entry_edited = The sheet of { $who } is corrected
entry_approved = { $who } is approved
entry_declined = { $who } is declined
entry_erased = A character is deleted
entry_died = { $who } has died
entry_retired = { $who } retires
entry_revived = { $who } is raised from the dead
entry_returned = { $who } returns to play
entry_session_started = Session started
entry_session_begun = The session begins
entry_session_moved = The session moves
entry_session_cancelled = Session cancelled
entry_session_ended = Session ended
entry_session_amended = Session amended
entry_joined = { $who } joined the party
entry_left = { $who } left the party
entry_party_changed = The party changes
entry_struck = Line { $line } struck: { $deed }
entry_awarded = { $amount } for { $who }
entry_taken = { $amount } taken from { $who }
entry_raised = A level for { $who }
entry_raised_to = Level { $level } for { $who }
entry_weeks_paid = { $weeks ->
    [one] A new week begins
   *[other] { $weeks } weeks have passed
}
entry_spent = { $who } spends { $amount }
entry_gave = { $giver } gives { $amount } to { $receiver }
entry_banked = { $action ->
    [deposit] { $who } deposits { $amount } G
    [withdraw] { $who } withdraws { $amount } G
    [lend] { $who } borrows { $amount } G
   *[repay] { $who } repays { $amount } G
}
entry_requested = { $who } asks for { $amount }
entry_request_approved = Request { $request } approved: { $amount } for { $who }
entry_request_declined = Request { $request } of { $who } is declined
entry_reaches = { $who } reaches { $level }
entry_learns = { $who } learns { $it }
entry_rank = { $who } rises to the rank of { $rank }
entry_grows = { $who } grows in { $ability }
entry_growth_rolled = { $who } rolls for growth
entry_grew_by_preference = { $rolls ->
    [0] { $who } grows
    [one] { $who } rolls for growth
   *[other] { $who } makes { $rolls } growth rolls
}
entry_claimed = { $shards } handed in for { $who }
entry_undid = Undone: { $entries }
entry_other = A change to { $who }

## Under a headline

detail_moved_to = To { $channel }
detail_everyone_with = Everyone with { $role }
detail_goal = { $met ->
    [true] The goal was met.
   *[false] The goal was not met.
}
detail_goal_after_all = { $met ->
    [true] The goal was met after all.
   *[false] The goal was not met after all.
}
detail_amended_xp = The session's xp: { $from } → { $to }
detail_amended_gold = The session's gold: { $from } → { $to }
detail_amends = This settles the difference to { $end }. Levels and dice since then stand.
detail_paid = Paid { $prices } XP
detail_forced = By a GM's ruling
detail_gift_made_by = { $who } made this gift for them, as a GM.
detail_maneuver = 🎲 { $dice }, { $skill } skill, { $bonus } for { $difficulty } = { $result }
detail_growth_dice = 🎲 { $one } and { $other }: { $offer }
detail_double = a double
detail_preferring = Preferring { $abilities }
label_name = Name
label_player = Player
label_status = Status
label_race = Race
label_rank = Rank
label_level = Level
label_adventurer_level = Adventurer level
label_total_xp = Total XP
label_reputation_unspent = Reputation to spend
label_hp_bonus = HP bonus
label_mp_bonus = MP bonus
label_item_bonus = { $ability } from items
label_ability_bonus = { $ability } bonus
label_shards = Sword Shards
label_shards_of = Sword Shards of { $who }
change_for = For: { $list }
change_no_xp = no XP
change_withdrawn = No longer in the campaign
change_waits = Waits for approval
change_declined = The name is free again, so the player can make the character anew
change_links = { $sheet ->
    [true] { $portrait ->
        [true] /sheet shows a link and a portrait
       *[false] /sheet shows a link
    }
   *[false] { $portrait ->
        [true] /sheet shows a portrait
       *[false] /sheet shows no link and no portrait
    }
}
change_gains = Gains { $it }
change_loses = Loses { $it }
change_paid = Paid { $price }
change_fills_slot = Fills the level { $level } slot
change_fills_dancer_slot = Fills Battle Dancer's extra slot
change_taught_by = Fills one of the { $class } slots
change_chooses_again = Chooses again: { $abilities }
change_left_open = Still to choose: { $abilities }
change_choice_used = The choice of { $abilities } is used up
change_failure_waits = { $xp } XP wait for their next session's end
change_failure_gone = { $xp } XP no longer wait for a session's end
change_request_waits = Request { $request } waits again
change_session_reopens = Session { $session } is open again, with its tally
change_party = Party: { $list }
change_joins = Joins the party: { $list }
change_leaves = Leaves the party: { $list }
change_seasoned = { $change }, ✨ **a seasoned adventurer**
change_new_title = { $change }, now “{ $title }”
opens_automatic_feats = ✨ Comes with the level: { $feats }
opens_feat_slots = ✨ **{ $count ->
    [one] A feat slot opens
   *[other] { $count } feat slots open
}**
opens_technique_slots = ✨ **{ $kind }: { $count } more to learn**
opens_language_slots = ✨ **{ $count ->
    [one] A language
   *[other] { $count } languages
} to learn**
announcement_by = by { $who }
announcement_undone_by = undone by { $by }
announcement_repeat = The same was paid here in the last { $minutes } minutes, so nothing more was paid.
announcement_pay_all = No session is open here, so all means everyone: { $count } characters. Nothing is paid yet. To pay only some, name them.
note_displaced = Until now this was { $campaign }'s.{ $sessions ->
    [0] {""}
    [one] {" "}It has 1 open session here, which /session-move can bring elsewhere.
   *[other] {" "}It has { $sessions } open sessions here, which /session-move can bring elsewhere.
}
note_also_playing = { $name } is also playing in { $session }.
note_more_also_playing = { $count } more are in other open sessions too.
note_so_far = { $pay } so far
note_more_in_tally = { $count } more are in /tally show.
note_more_on_sheets = /sheet has the other numbers.
note_ended_before = This session had ended before, as { $entry }, which was undone. That time it paid { $paid }.
note_campaign_created = Players join with /character create or /import. /help has the rest.
note_session_cancelled = Nothing is paid. /undo brings it back with its tally.
note_joint_shards = **Claim shards** hands them all in at once, for every holder.
note_favoured = Your commands are for this character unless you name another, or play another in the session.
note_requested = A GM can also answer with /approve request:{ $number }, for another amount, or /decline request:{ $number }, with a reason.
note_own_left_out = Left out, as the GM's own: { $names }. /request asks another GM.
note_replaced_role = It replaces { $role }, since a level has one role.
note_reward_waits = The reward for the GM's own character is a large one, so it waits for another GM, as request { $request }.
note_character_rolled = Pick a set. Until then, asking again shows the same dice.
note_dropped = ⚠️ The list replaces the whole of the old one, so these are gone: { $names }. /undo brings them back.
note_no_refund = ⚠️ A correction gives no XP back for a lower class level. To refund it, /undo this and the purchase, or use /award xp.
note_not_raised = { $name } is level { $level } already, and stays there.
note_more_not_raised = The same goes for { $count } more.
note_no_effect_in_2_5 = It has no effect while the edition is 2.5.

## Tally lines

deed_xp = { $xp } XP{ $each ->
    [true] {" "}each
   *[false] {""}
}
deed_misc = Miscellaneous
deed_roleplay = Role-playing
deed_failures = { $count } automatic { $count ->
    [one] failure
   *[other] failures
}
deed_monsters = { $count ->
    [one] Level { $level } monster
   *[other] { $count } level { $level } monsters
}
deed_level = level { $level }
deed_sections = { $sections } sections
deed_loot = Loot
deed_to_share = { $amount } to share
deed_foe = { $name }, level { $level }
deed_foes = { $first } to { $last }, level { $level }
deed_hit_points = { $amount } hit { $amount ->
    [one] point
   *[other] points
} lost
deed_critical = { $severity } critical on { $foe }
deed_critical_taken = { $severity } critical taken
deed_kill = Kill of { $foe }
deed_spell = Level { $level } spell
deed_maneuver = { $difficulty } maneuver, result { $result }
deed_travel = { $miles } { $miles ->
    [one] mile
   *[other] miles
} by { $by }
deed_gold = { $gold } gold
deed_ducats = { $ducats } { $ducats ->
    [one] ducat
   *[other] ducats
}
deed_idea = An idea
deed_at_level_zero = { $points } at level 0
deed_capped = { $sum }, capped at { $cap } on this foe
deed_others_criticals = { $others } for others' criticals
deed_against = level { $level } against { $foe }
deed_caster = caster level { $level }
deed_alone = alone
deed_short_of = short of { $needed }, so 0 XP
deed_idea_share = { $is_whole ->
    [true] the whole pool
   *[false] { $share } of the pool
} of { $pool } so far, { $points } to its creator{ $is_supported ->
    [true] , and the rest to its supporters
   *[false] {""}
}
tally_heading = **Tally so far** for { $session }
tally_left = left the party
tally_end_adds = The end adds { $met } XP each if the goal is met, else { $missed }.
tally_lines = { $count ->
    [0] Nothing is noted yet.
    [one] {"**"}1 line**
   *[other] {"**"}{ $count } lines**
}
tally_by_player = { $line } ✎ noted by a player

## Signing up

sign_up_how = Press **Join** to play. Sign-up closes when a GM presses **Begin** or notes the first line.
sign_up_seats = Seats: { $seats }
sign_up_seats_taken = Seats taken: { $taken } of { $seats }
sign_up_past_seats = No seat is left: the party has { $taken }, and was meant for { $seats }
sign_up_levels = For levels { $least } to { $most }
sign_up_from_level = For level { $least } and up
sign_up_to_level = For levels up to { $most }
sign_up_which = { $joins ->
    [true] Who joins? Pick one, or choose your usual character with /character use.
   *[false] Who leaves? Pick one.
}
sign_up_pick = Pick a character

## A character's card

sheet_level = Level **{ $level }**
sheet_to_next_level = { $xp } XP more for level { $level }
sheet_top_level = the top level
sheet_played_by = Played by { $player }
sheet_waits = waits for approval
sheet_starts_with = ⚠️ Starts with { $has }, where a new character has { $new }
sheet_brings_link = Comes with a link: { $address }
sheet_fault = ⚠️ Outside the rules: { $fault }
sheet_unlikely_score = ⚠️ Is { $ability } { $score } right? A new character of this race has { $least } to { $most }.
sheet_rank = { $rank } rank
sheet_pool = { $what } **{ $most }**{ $has_items ->
    [true] {" "}({ $items } bonus)
   *[false] {""}
}
sheet_move = Move { $limited } / { $normal } / { $full } m
sheet_class = **{ $class }:** { $list }
sheet_package = with { $ability } { $value }
sheet_feats = **Feats:** { $list }
sheet_automatic_feats = **Automatic:** { $list }
sheet_techniques = **Techniques:** { $list }
sheet_languages = **Languages:** { $list }
sheet_open_slots = { $count } open { $count ->
    [one] slot
   *[other] slots
}
sheet_xp = XP **{ $unspent }** to spend, of { $total } earned
sheet_reputation = Reputation { $earned } ({ $title }){ $is_spent ->
    [true] , { $unspent } to spend
   *[false] {""}
}
sheet_waiting = Waiting: { $list }

## What is still to do

step_approval = Waits for a GM's approval
step_growth_choice = Growth: { $abilities }
step_growth_rolls = { $count } growth { $count ->
    [one] roll
   *[other] rolls
}
step_feat_slots = { $count } open feat { $count ->
    [one] slot
   *[other] slots
}
step_lessons = { $count } { $count ->
    [one] technique or language
   *[other] techniques or languages
} to learn
step_level = { $xp } XP, enough for a level
step_failures = { $count } automatic { $count ->
    [one] failure
   *[other] failures
} for the next session's end
pending_heading = **Still to do**
pending_nothing = Nothing is waiting.
pending_failure_lines = noted as { $lines }
pending_roll = { $name } has been rolled, and waits for you to pick a set.
pending_others_roll = { $name } has been rolled ({ $roll }), and waits for { $who } to pick a set.
pending_request = Request { $request }: { $name } asks for { $amount }, “{ $reason }”
pending_reward = Request { $request }: { $name } is to get { $amount }, for a session that their player ran
pending_answer = Answer a request
pending_session = Open: { $name }, { $party }
pending_session_in = Open in { $channel }: { $name }, { $party }
pending_show_tally = Show a session's tally

## Growth in Sword World

creation_class_choice = This background gives { $classes }. For another than the one shown, give /character roll again with class.
creation_background = Background: { $background }
creation_xp_left = { $xp } XP left to spend
creation_class_not_given = ⚠️ The background that was rolled does not give { $class }. Classes can be bought with /levelup once a set is picked.
creation_set = **Set { $number }** { $scores } ({ $total })
creation_waiting = You have rolled already ({ $roll }), and those dice stand. Pick a set for { $name }.
growth_rolled_already = { $name } has rolled 🎲 { $one } and { $other } already ({ $roll }). Pick which ability grows.
shards_how_many = How many of the { $count } Sword Shards of { $who }? Every holder gains the reputation. /claim-shards takes any count.
shards_pick = Pick a number
shop_heading = { $name } has { $xp } XP to spend
shop_short = { $offer }, { $short } short
shop_new_class = A new class: from { $price } XP
shop_start_class = Start a new class
shop_preview = Preview: { $name } at { $level }. Nothing is bought yet.
shop_costs = Costs { $prices } XP
shop_too_dear = That is { $short } more than the { $has } XP to spend
shop_feat_slots = { $count ->
    [0] { $name } has no open feat slot.
    [one] { $name } has an open feat slot, from level { $levels }. These feats fit it.
   *[other] { $name } has open feat slots from levels { $levels }. These feats fit one of them.
}
shop_dancer_slot = Battle Dancer 1
shop_only_dancer_slot = { $name } has Battle Dancer's extra feat slot open. These feats fit it.
shop_pick_feat = Pick a feat
shop_replacing = replacing { $old }
shop_lessons = { $count ->
    [0] { $name } has nothing left to learn.
    [one] { $name } can learn one of these.
   *[other] { $name } can learn { $count } of these, one at a time.
}
shop_pick_lesson = Pick one to learn
shop_technique = { $kind }, level { $level }
feat_vagrant = Vagrant feat
feat_borrowed = optional 2.0 feat
effect_from_level = { $level ->
    [1] { $amount }
   *[other] { $amount } from level { $level }
}
effect_with_gear = { $number } { $amount } with that gear
effect_opens = { $number } by { $class } level
effect_one_more_technique = one more { $class } slot
effect_no_mp = No MP
effect_mp_by_level = MP by adventurer level
effect_double_move = Move × 2
effect_limited_move = Limited move { $metres } m

## Dice

roll_straight = straight roll
roll_success = **Success**
roll_failure = **Failure**
roll_super_success = **Super success**
roll_automatic_failure = Double ones: **an automatic failure**.
roll_total_of_two = The total counts as 2: **an automatic failure**.
roll_automatic_success = Double sixes: **an automatic success**.
roll_criticals = ✨ { $count ->
    [one] A critical
   *[other] { $count } criticals
}
roll_reading = ({ $one }, { $other }) { $total } at power { $power } → { $value }{ $is_critical ->
    [true] , critical
   *[false] {""}
}
roll_read_as = { $thrown }, read as { $total }
roll_cut_short = The rolling stops after { $most } criticals.
roll_explosions_stop = The dice stop exploding after { $most } more.
roll_counted = ({ $dice }) { $count } { $count ->
    [one] success
   *[other] successes
}
roll_too_many_to_show = Some dice are not shown: there are more than a post holds.
roll_no_equipment = No weapon or armor is counted. Add theirs with `modifier`.

## The campaign

campaign_gms = **Other GMs:** { $list }
campaign_managers = **Managers:** { $list }
campaign_manage_server = anyone with Manage Server
campaign_channels = **Channels:** { $list }
campaign_all_channels = all, as the server's only campaign
campaign_setting = **{ $setting }:** { $value }
campaign_currencies = **Currencies:** { $list }
campaign_level_roles = **Level roles:** { $list }
campaign_level_role = { $level } { $role }
campaign_log_channel = **Log:** { $channel }
campaign_open_sessions = **Open sessions:** { $list }
campaign_others = **Other campaigns here:** { $list }
currency_weekly = { $weekly } each Monday
currency_weekly_to_cap = { $weekly } each Monday, up to { $cap }
currency_only_cap = nothing weekly, cap { $cap }
currency_given = { $give ->
    [own] { $pay }; given only between one player's characters
    [nobody] { $pay }; cannot be given
   *[anyone] { $pay }
}
levels_lower = That list would lower the level of { $count } { $count ->
    [one] character
   *[other] characters
}, so it is not applied yet. Nobody would lose any XP.
levels_lower_more = … and { $count } more.
currency_by_award = nothing weekly
delete_heading = Delete { $name } for good?
delete_campaign_warning = Its characters, sessions and history are erased. This cannot be undone.
delete_save_first = Save the attached export first: /import brings it back.
delete_no_copy = **There is no copy here.** { $why }
delete_character_warning = The sheet is erased, and their name and player go from the history. Who paid what stays. This cannot be undone. To keep the record, retire them with /character status instead.
delete_done = { $name } has been deleted.
roles_heading = The change stands, but a level role could not be updated. For a GM:
roles_no_permission = Grant Guildscribe the **Manage Roles** permission.
roles_outranked = In Server Settings, Roles, drag Guildscribe's role above { $role }.
roles_unclear = Check that Guildscribe has **Manage Roles**, and that its role is above { $role }.
roles_deleted = A level role has been deleted. Set another with /campaign level-role.
roles_then = Then set any level role again with /campaign level-role, and everyone's are put right.

## The record

party_numbers = Level { $level } · { $xp } XP
party_adventurer = Level { $level } · { $xp } XP ({ $unspent } to spend) · reputation { $reputation }
party_last_played = last played { $date }
party_never_played = no session yet
party_empty = No characters yet. Make one with /character create.
party_no_match = No character fits that.
chart_heading = **XP over time** in { $campaign }
chart_now = level { $level }, { $xp } XP
chart_described = A chart of total XP over time, with the levels marked.
chart_line = Line { $number }: { $name }, now { $now }.
history_heading = **History** of { $subject }
history_only_by = { $is_empty ->
    [true] Nothing here is by { $who }.
   *[false] Only what { $who } did.
}
undo_not_yet = { $has_changed ->
    [true] The list has changed, so nothing was undone yet.
   *[false] Nothing was undone yet.
} You asked for { $entry }
undo_others = { $count ->
    [0] The entries that depended on it are gone, so it can now go alone.
    [one] Alone it would leave a balance below zero or break a rule. This must go too:
   *[other] Alone it would leave a balance below zero or break a rule. These { $count } must go too:
}
undo_amend_instead = To keep these, correct the goal, XP or gold with /session-amend entry:{ $number }, or one character's pay with /award.
undo_award_instead = To keep these, correct an amount with /award, or an ended session with /session-amend.
undo_edit_instead = To keep these, correct the sheet with /character edit.
audit_heading = **What GMs paid** in { $campaign }, in the last { $days ->
    [one] day
   *[other] { $days } days
}
audit_paid = ### { $gm } paid { $count } { $count ->
    [one] character
   *[other] characters
}
audit_took = ### { $gm } took from { $count } { $count ->
    [one] character
   *[other] characters
}
audit_own = ### All that { $gm }'s own characters gained
audit_gain = { $name }, { $origin ->
    [arrival] on arrival
    [gms] from GMs
    [posts] for posts
    [weeks] in weekly pay
    [gifts] in gifts
    [undoing] by an undo
   *[steps] by their own steps
} · { $amounts }
audit_favours = { $name }, in other changes by a GM · { $entries }
audit_character = { $is_own ->
    [true] ⚠️ { $name } (their own)
   *[false] { $name }
} · { $amounts }
audit_nothing = Nothing was paid in that time.
audit_method = What was undone is left out. /history by: shows each entry.

## The picture of /chart. A tick has room for some seven letters.

picture_xp = { $unit ->
    [trillions] XP, trillions
    [billions] XP, billions
    [millions] XP, millions
   *[ones] XP
}
picture_month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
picture_day = { $day } { $month }
picture_month_of_year = { $month } ’{ $short_year }
picture_year = { $year }
picture_date = { $day } { $month } { $year }
picture_dates = { $from } – { $to }
picture_in_utc = { $dates }, UTC

## Suggestions

suggest_level = level { $level }
suggest_class = level { $level }, { $price } XP
suggest_holding = { $shards } of { $who }
suggest_killed_foe = level { $level }, killed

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

## /rules. The heads of a table have | between them.

rules_heading = **{ $system } rules** in force here
rules_topic = { $it ->
    [sessions] Sessions
    [levels] Levels
    [feats] Feats
    [techniques] Techniques
    [growth] Growth
    [shards] Shards
    [races] Races
    [dice] Dice
    [criticals] Criticals
    [kills] Kills
    [spells] Spells
    [maneuvers] Maneuvers
    [travel] Travel
    [ideas] Ideas
   *[misc] Misc
}
rules_setting = { $setting } is { $value }.
rules_dice = `/roll` takes sums such as `2d6+4`, with brackets, `*` and `/`.
    A target gives a verdict: `2d6+4>=9`. A comment follows a space or `#`: `1d20+2 # climb`.
    `1d20+5 adv` and `dis` roll two d20. `4d6kh3` keeps the highest dice, and `4d6dl1` drops the lowest.
    `2d6ro1` rerolls ones, `3d6!` explodes, and `d100oe` is open-ended. `6b10>=6` counts dice, and `D66` reads two as digits.
    `x3 2d6+4` rolls three times.
rules_power_rolls = Division rounds up. On a check, double ones fail and double sixes succeed.
    `k20+5` rolls on the power table, as in BCDice. `k20[9]+5` or `k20+5@9` sets the critical value, and `$+1` adds to the first roll's dice.
    `/roll check:` adds the number from your sheet, with your best class for it.
rules_sessions = Everyone gets **{ $met } XP** if the goal was met, else **{ $missed }**.
    Each monster adds { $monster } × level × sections, undivided, for those who were in the party when it was noted.
    Each automatic failure adds { $failure } for whoever rolled it. One noted outside a session waits for their next.
    Loot is shared evenly, and odd coins go to those named first.
    Everyone alive at the end gets a growth roll. The fallen are paid, but get no roll.
rules_new_character = A new character has { $xp } XP to spend and { $gold } G.
rules_buying = Each level is paid for in turn, with no refund. Adventurer level is the highest class level.
rules_prices_heads = Level | Major | Minor
rules_major = **Major:** { $classes }
rules_minor = **Minor:** { $classes }
rules_experience_table = experience-table is { $value }. It decides the price of Major level 6.
rules_feats = Each odd adventurer level opens a slot. It can wait, but a feat's level is checked against the level that opened the slot.
    /feat offers what is legal for you, and says what any other feat needs. A GM can overrule it.
rules_feats_core = Under the core feat-rules, a II or III feat takes a slot of its own.
rules_feats_revised = Under the revised feat-rules, a II or III feat may take over the slot of the one that it replaces.
rules_feats_2_5 = A II or III feat takes over the slot of the one that it replaces. Battle Dancer gives one more slot, for a few feats.
rules_automatic_feats = **Automatic feats**, which take no slot:
rules_techniques = Each level of these classes teaches one thing, which you pick with /learn. It can wait, and its level and prerequisites are checked.
rules_languages = Each level of Sage gives a language to speak or to read, and each level of Bard one to speak.
rules_growth_roll = Roll two dice, and raise one of their abilities by 1. A double applies at once.
rules_growth_heads = Ability | Die
rules_growth = Rolls never expire, and asking again shows the same dice. /grow with count and prefer makes many at once. A bonus is the score ÷ 6, rounded down.
rules_shards = Sword Shards are held jointly by those who earned them. Any holder or a GM hands them in.
    One die for each, and every holder gains the whole sum as reputation. From { $seasoned }, they are seasoned adventurers. Spending reputation leaves the title as it is.
rules_titles_heads = Title | From
rules_ranks = /rank buys a rank with unspent reputation, for the difference to the one that you have.
rules_ranks_heads = Rank | Price
rules_barred = Barred from { $classes }
rules_race_top = No class past level { $top }
rules_plain_races = **No effect on these numbers:** { $list }
rules_total_xp = XP is never spent: the level follows the total. A new character starts with { $start }.
rules_total_xp_heads = Level | Total XP
rules_further_levels = Each further level takes { $xp } more.
rules_criticals_heads = Roll | ×level | Lv 0 | Taken
rules_criticals = By the foe's state before the blow: { $states }. Fighting alone doubles it.
    One character's criticals on one foe earn at most what killing it would.
    A critical taken has no multiplier and no cap. Each hit point lost earns 1.
rules_kills_table = Rows are the killer's level, and columns the foe's. The pattern goes on past 10.
rules_kills = Knocking a foe out counts. Multipliers are as for criticals. What others' criticals earned on that foe while it was still up is then taken off.
rules_spells_table = For a spell that had an effect. Rows are the caster's level, and columns the spell's.
rules_spells_past_ten = Past level 10:
rules_maneuvers = An inspired move is paid on a result of { $needed } or more: open-ended d100 + skill + the bonus.
rules_maneuvers_heads = Difficulty | XP | Bonus
rules_travel = In unfamiliar country, each traveller earns 1 XP { $rates }.
rules_travel_rate = { $miles ->
    [one] a mile
   *[other] per { $miles } miles
} by { $by }
rules_travel_heads = Country | Times
rules_ideas = The pool is half of the party's points from hit points, criticals, kills, spells and maneuvers. With no idea noted, it is not paid.
    Ideas share it equally. An idea's creator gets half of its share, rounded up, and its supporters split the rest by their weights.
rules_misc = Money earns 1 XP a gold piece, and { $ducats } silver ducats make one.
    Miscellaneous and role-playing points are whatever the GM names.
    Every line is rounded down once, and uses the level that the character had when it was noted.

## XP for posting: its commands

command_posting = XP for posting
command_posting_set = Let posts in a channel, forum, thread or category earn XP (manager)
    .channel = Where. The nearest setting wins: thread, channel, category
    .xp = For each post. 0 with no per-100-words switches this place off
    .per-100-words = More XP in proportion to a post's length
command_posting_clear = Remove the rate of a channel, forum, thread or category (manager)
    .channel = Whose rate to remove
command_posting_show = What posts earn where, what is due, and whether yours count
command_posting_pay = Pay the XP that is due for posts now, ahead of the day's end (GM)
command_posting_name = Say who a name that you post under is, such as a Tupperbox or PluralKit name
    .name = The name on your posts
    .character = Your character. Leave it out for an NPC, who earns nothing
    .forget = Take the name off your list
command_posting_earn = Choose whom your posts pay
    .to = usual: one character. shared: all your active ones, equally. nobody: none of them
term_earn = { $it }
term_giving = { $it }
command_waiting = Who has not posted in this session since its GM did
command_away = Say that you are away, and get no nudges meanwhile
    .days = For how many days. 0 if you are back
command_reward_post = Award XP
help_posting = **Posting**
    `/waiting` shows whose turn it is, and `/away` stops nudges. `/posting show` says whom your posts pay, and `/posting name` and `/posting earn` change that. A manager can let posts earn XP with `/posting set`, and a GM can reward one with Award XP in its Apps menu.

refuse_posts_not_read = Whoever hosts this bot has switched off its reading of posts, so it can neither pay for them nor tell whose turn it is.
refuse_needs_message_content = per-100-words needs the Message Content intent, without which the bot cannot count words. Its host can switch that on in Discord's Developer Portal, on the application's Bot page, and restart the bot. Until then, leave per-100-words out.
refuse_no_rate_there = That channel has no rate of its own in this campaign. /posting show lists those that have. To switch one off within a place that pays, give it /posting set with xp 0.
refuse_too_many_rates = A campaign has rates in at most { $most } places. Set one for a whole category or forum, and /posting clear those within it.
refuse_place_taken = That channel belongs to { $campaign }. Taking it for another campaign needs Manage Server.
refuse_nothing_due = No XP is due for posts. /posting show says what counts.
refuse_whose_post = { $count ->
    [0] That post is by no character of this campaign. To pay someone for it, use /award xp.
   *[other] That post could be by { $names }. Name the character with /award xp.
}
refuse_not_their_name = { $character } is not your character, and their player has not posted as { $name }. Name one of your own.
refuse_no_such_name = { $name } is not on your list of names. /posting show lists them.
refuse_too_many_names = Your list holds { $most } names already. Take one off with /posting name and forget:True.
refuse_forget_and_name = Give either character or forget, not both.
refuse_session_has_no_channel = { $session } has no channel yet. A GM can give it one with /session-move.

## Its entries

entry_rate_set = A new rate for posts
entry_rate_cleared = A rate for posts is removed
entry_posts_paid = { $posts ->
    [0] XP for posting
    [one] XP for 1 post
   *[other] XP for { $posts } posts
}
entry_away = Away for a while
entry_name_answered = A name is explained
entry_name_forgotten = A name is forgotten
entry_earning_set = Whom posts pay
entry_back = Back at the table
change_away = { $who } is away until { $date }, and gets no nudges
change_name_waits = { $name } waits for an answer again
change_name_forgotten = { $name } is off the list
change_earning = { $to ->
    [usual] Posts by { $who } pay their usual character
    [shared] Posts by { $who } are shared equally among their active characters
   *[nobody] Posts by { $who } pay nobody, under any name
}
history_posted = -# Of these: { $posts } { $posts ->
    [one] post
   *[other] posts
}{ $words ->
    [0] {""}
   *[other] , { $words } words
}
sheet_posting_due = Due for posts: { $xp } XP
pending_payday_held = ⚠ XP for posts was due { $when }, and waits until the bot has read the posts that it missed. Nothing is lost.
change_back = { $who } is no longer away
detail_for_post = For { $link }
import_posting_xp_left_out = Left out: the { $xp } XP that { $name } had due for posts. A GM can pay that with /award xp.
note_rate_set = XP for posts is paid at the end of each day. `/posting show` has the rules.
note_local_time = It is now { $time } there. Days end at midnight by that clock.
note_released = { $xp } XP that was held is now due, and is paid at the end of the day.
posting_no_rate = no rate
posting_rate_off = off
posting_rate_flat = { $xp } XP a post
posting_rate_by_words = { $per_100_words } XP per 100 words
posting_rate_both = { $xp } XP a post + { $per_100_words } per 100 words

## /posting show

posting_heading = **XP for posting** in { $campaign }
posting_unused = Posts earn nothing yet. A manager can change that with `/posting set`.
posting_yours = **Your posts**
posting_here = Here they earn { $rate }.
posting_here_nothing = Here they earn nothing.
posting_here_anothers = Here they count for another campaign.
posting_cannot_view = ⚠ The bot may not view { $channels }, so it sees no post there. Give it View Channel and Read Message History.
posting_speaks_as = They are for { $name }, unless a proxy posts them under another name.
posting_shared = They are shared equally among { $names }, unless a proxy posts them under a name.
posting_for_nobody = They pay nobody, as you chose with `/posting earn`.
posting_no_character = They do not count: you have no character in this campaign. Start with `/character create`.
posting_none_active = They do not count: none of your characters is active.
posting_not_approved = They do not count while { $name } waits for a GM's approval.
posting_this_week = This week: { $xp } of { $cap } XP.{ $is_reached ->
    [true] {" "}That is the cap, until Monday.
   *[false] {""}
}
posting_today = Today: { $counted } of { $most } posts.{ $is_reached ->
    [true] {" "}That is the daily limit, so a better post takes a lesser one's place.
   *[false] {""}
}
posting_today_unlimited = Today: { $counted } { $counted ->
    [one] post
   *[other] posts
}.
posting_for_no_character = { $count ->
    [one] 1 post is
   *[other] { $count } posts are
} under a name that earns nothing.
posting_too_short = { $count ->
    [one] 1 post has
   *[other] { $count } posts have
} fewer than { $min_words } words that count. An edit is counted again.
posting_repeated = { $count ->
    [one] 1 post repeats
   *[other] { $count } posts repeat
} an earlier one of today.
posting_due = **Due**, to be paid { $when }
posting_nothing_due = **Due:** nothing yet
posting_rates = **Rates**
posting_rules = **Rules**
posting_rule_daily = Each player's best { $daily_posts ->
    [one] post of the day counts
   *[other] { $daily_posts } posts of the day count
}.
posting_rule_cap = Up to { $cap } XP a week for each character, from Monday on.
posting_rule_words = A post needs { $min_words } { $min_words ->
    [one] word
   *[other] words
}. The same text counts once a day.
posting_rule_not_words = Not counted: ((asides)), lines that start with //, > or OOC:, code blocks, links, mentions, emoji, other bots' commands, and padding
posting_unmeasured = The bot lacks the Message Content intent, so posts are counted but not measured: each earns the flat XP, whatever it says.
names_ask_heading = **Who are these?** XP for their posts is held until you say
names_ask_note = You are asked once for each name. Its XP is held for { $days } days.
button_say_who = Say who it is
names_question = Who is { $name }?
names_held = { $xp } is held for your posts under that name. Your answer is remembered.
names_menu = Pick one
names_npc_option = An NPC, who earns nothing
names_npc = an NPC, who earns nothing
names_is = { $name } is { $who }
names_none_wait = None of your names waits for an answer.
names_waiting = Who is { $name }? { $xp } is held until you say.
names_more_waiting = XP is also held for { $names }.
names_bounds = XP is held for { $days } days, and a list holds { $most } names. `/posting name` changes an answer.
names_list_full = ⚠ Your list has { $most } names, so a post under a new name that is no character's earns nothing. `/posting name` with `forget:True` makes room.
names_blank = a blank name

## Award XP

posting_form_title = Award XP to { $name }
posting_form_xp = XP
posting_form_reason = Reason
posting_form_too_late = The bot was too busy to open the form. Please pick Award XP again.

## Whose turn it is

waiting_for_party = **{ $session }** is waiting for
waiting_for_gm = **{ $session }**: it is the GM's turn
waiting_all_posted = Everyone has posted. The latest post was { $span } ago.
waiting_no_gm_post = The GM has not posted in its channel yet.
waiting_the_gm = **The GM**
waiting_away = away until { $date }
waiting_gm_post = The GM's post: { $link }
waiting_minutes = { $minutes ->
    [0] under a minute
    [one] 1 minute
   *[other] { $minutes } minutes
}
waiting_hours = { $hours } hours
waiting_days = { $days } days
waiting_nudge = The story is waiting for your answer to { $link }
    -# Cannot post for a while? Say so with `/away`.

## Files that /import refuses

file_too_large = That file is larger than { $most } MiB, or would be once unpacked.
file_bad_gzip = That gzip file is damaged or cut short. Download it again.
file_not_text = That file is not UTF-8 text. Send the workbook itself, as .xlsx or .ods, or save it as “CSV UTF-8”.
file_empty = That file is empty.
file_web_page = That file is a web page. On a ytsheet2 sheet, open the 出力 menu and choose JSON 形式.
file_bad_json = That JSON is damaged or cut short, at line { $line }, column { $column }. Download it again.
file_unknown_json = That JSON is neither a Guildscribe export nor a ytsheet2 character sheet. If it is a character from another tool, enter them with /character create.
file_other_system = Those are { $found } characters, and this is a { $wanted } campaign.
file_no_characters = That file holds no characters.

roster_old_workbook = That workbook has a password, or is in the old .xls format. Save it as .xlsx, with no password.
roster_password = That workbook has a password. Save a copy without one, and send that.
roster_bad_workbook = That file is a zip, but no .xlsx or .ods workbook that can be read. It may be damaged or cut short: save it again.
roster_workbook_too_large = That workbook is too large: it unpacks to more than { $most } MiB, or has too many cells. Copy the roster into a workbook of its own, within { $rows } rows and { $columns } columns.
roster_no_header = No row of that file has a “name” column, so it is no roster. Nor is it a ytsheet2 sheet or a Guildscribe export.
roster_log = That table is a log, with a row for each award or session. A roster needs a row for each character, with their total XP. If this is one after all, rename or remove { $headings }.
roster_log_by_names = That table names the same characters again and again, so it is a log, with a row for each award or session. A roster needs a row for each character, with their total XP.
roster_no_such_choice = Nothing there is called { $typed }. It has { $labels }.
roster_sheets_read = { $count ->
    [one] The sheet { $sheets } was read.
   *[other] The sheets { $sheets } were read.
}
roster_too_many_turned_rows = A sheet with a column for each character has at most { $most } rows, empty ones included.
roster_column_twice = The header has two { $heading } columns. Rename or remove one.
roster_too_many_columns = A roster has at most { $most } columns, empty ones included.
roster_too_many_rows = A roster has at most { $most } rows, empty and skipped ones included.
roster_too_many_characters = A roster has at most { $most } rows of characters.
roster_too_much_text = A roster has at most { $most } MiB of text in the columns that are used. Send it in parts.

ytsheet_hokanjo = That is a キャラクター保管所 sheet, which ytsheet2 can convert. Give its address to コンバート on ytsheet2, save the new sheet, and send what its 出力 menu gives as JSON 形式.
ytsheet_error = ytsheet2 answered with an error instead of the sheet, which may be hidden: { $message }
ytsheet_no_character = That ytsheet2 sheet is of a monster, an item or a spell, not of a character.
ytsheet_too_large = That JSON has far more fields than a ytsheet2 sheet.
ytsheet_overspent = That sheet has overspent its XP by { $xp }. Correct it in ytsheet2, and export it again.
ytsheet_missing = That sheet has no { $key }. Fill it in on ytsheet2, save the sheet, and export it again.
ytsheet_bad_number = That sheet's { $key } is { $typed }, which is not a whole number from { $least } to { $most }.
ytsheet_past_top = That sheet's { $key } is a class at level { $level }, and Guildscribe's top level is { $top }.
ytsheet_bad_text = That sheet's { $key } cannot be used. { $why }

invalid_xp_overspent = The classes cost { $spent } XP, which is more than the total of { $earned }.
invalid_reputation_overspent = { $spent } reputation is spent, which is more than the total of { $earned }.
invalid_no_such_currency = This campaign no longer has the currency { $name }.

## What is wrong with a roster's rows

question_sheet = More than one sheet could be the roster: { $sheets }. Which is it?
question_name = { $count ->
    [one] No column is headed as the characters' names. Are they in { $columns }?
   *[other] More than one column could hold the characters' names: { $columns }. Which is it?
}
question_xp = More than one column could be the XP: { $columns }. Which is it? { SYSTEM() ->
    [sword-world] It is read as the XP to spend, unless its heading says that it is the total.
   *[other] Pick the one with each character's total.
}
question_unheaded_xp = No column is headed as the XP, but { $count ->
    [one] the column { $columns } holds numbers. Is it
   *[other] the columns { $columns } hold numbers. Is one of them
} the XP? Levels are read only under the heading “Level”, with nothing but the number in each cell.
question_turned = The sheet is turned round, so its rows count as columns here.
question_no_xp = None: the file has no such column
question_menu = { $topic ->
    [sheet] Pick the roster's sheet
    [name] Pick the column of names
   *[xp] Pick the column of XP
}
roster_bad_turned_cell = Column { $column }, row { $heading }: { $why }
roster_bad_columns = { $count ->
    [one] Column
   *[other] Columns
} { $columns }: { $why }
roster_bad_cell = Row { $row }, column { $heading }: { $why }
roster_bad_rows = { $count ->
    [one] Row
   *[other] Rows
} { $rows }: { $why }
roster_more_problems = And { $count } more.

flaw_unclosed_quote = a quotation mark is opened and never closed.
flaw_extra_cells = it has more cells than the header. Put quotation marks around a cell that holds a comma.
flaw_split_number = a number seems to be split at its comma. Put quotation marks around it, or leave the comma out.
flaw_cut_short = the file ends in the middle of it. It may have been cut short.
flaw_no_name = it is empty. Give the name, or delete the row if it is no character.
flaw_namesake = an earlier row has the name { $name } too. A roster needs a row for each character, and is no log of awards.
flaw_too_long = it is far too long.
flaw_formula = its formula has failed, or has no saved result. Open the file in a spreadsheet, and save it again.
flaw_number = { $decimals ->
    [true] { $typed } is not a number from { $least } to { $most }, with at most two decimal places.
   *[false] { $typed } is not a whole number from { $least } to { $most }.
}
flaw_two_ways = in { $typed } the dot could mark thousands or decimals. Write it without one.
flaw_id = { $typed } is not a Discord id. Use the number from Copy User ID, or leave the cell empty.
flaw_rounded_id = { $typed } is a Discord id that a spreadsheet has rounded. Format the column as text and paste the ids again.
flaw_status = { $typed } is not active, dead or retired.
flaw_tick = { $typed } is no tick. Write TRUE or FALSE, or leave the cell empty.
flaw_two_statuses = it is ticked, and the status beside it says otherwise.
flaw_part_of_a_copper = { $typed } is no whole number of coppers.
flaw_past_largest_amount = the coins come to more than { $most }.
flaw_near_race = no race is called { $typed }. Did you mean { $near }? For a race of your own, leave it out, and a GM sets it with /character edit.
flaw_near_feat = no feat is called { $typed }. Did you mean { $near }? For a feat of your own, leave it out, and a GM adds it with /character edit.
flaw_level_is_bought = a Sword World level follows from the classes. Give those, as in “Fighter 3, Scout 1”.

## How a file was read

note_worksheet = Only the sheet { $name } is read.
note_unused_columns = Columns that are not used: { $columns }.
note_turned = The sheet has a column for each character, and is read that way.
note_unused_rows = Rows that are not used: { $rows }.
note_coins = Added to the gold, at 1 pp = 10 gp = 20 ep = 100 sp = 1,000 cp: { $columns }.
note_sums = Skipped, as rows that add up others: { $labels }.
note_people = Players' names, such as { $names }, are skipped: only a Discord id says who plays. Add a “Discord ID” column, or use /character transfer afterwards.
note_numbered = Some characters have the name of another, and are numbered: { $names }. /character rename changes that.

roster_rows = { $count ->
    [one] row
   *[other] rows
} { $rows }
roster_columns = { $count ->
    [one] column
   *[other] columns
} { $columns }
remark_nameless = Skipped, with no character's name: { $rows }.
remark_lone_name = Skipped, with a name and nothing else: { $rows }. To bring in such a character, give them a number, such as 0 XP.
remark_section = Read as the status of the characters that follow: { $rows }.
remark_only_a_name = Read as a character, though there is only a name: { $rows }.
remark_no_xp = The XP is left empty: { $rows }.
remark_unheaded = Cells under no heading are not used: { $rows }.
remark_rounded_id = The player id ends in zeros, so a spreadsheet may have rounded it: { $rows }.
remark_bad_address = A sheet or portrait is skipped, as it is no https address of at most { $most } characters: { $rows }.
remark_rounded_down = XP is rounded down, as XPholder shows it: { $rows }.
remark_fraction = A number with too many decimal places is rounded down: { $rows }.
remark_other_level = The level is not used, as it disagrees with the rest of the row: { $rows }.
remark_other_total = The total XP is not the unspent XP plus the classes' price, so the unspent XP is used: { $rows }.

note_other_edition = This is a { $edition } sheet, and the campaign plays { $campaign }. Its numbers and prices will follow { $campaign }. A manager can change the edition with /campaign set.
note_unknown_race = The race { $race } is kept as text, with no effect on numbers.
note_unknown_class = The class under { $key }, at level { $level }, is unknown here and left out. So is what it adds to HP and MP.
note_unknown_feat = The feat { $feat } is kept as text, with no effect on numbers.
note_slot_not_open = { $name } is left out: its slot has not opened yet.
note_hp_bonus = The sheet has HP { $sheet } where the rules give { $rules }, so { $bonus } is kept as a bonus.
note_mp_bonus = The sheet has MP { $sheet } where the rules give { $rules }, so { $bonus } is kept as a bonus.
note_no_mp = The sheet has MP, but this race never has any, so it stays at 0.
note_reputation_overspent = The sheet has overspent its reputation by { $points }, so none is left unspent.
note_shortened = { $text } is shortened to { $most } characters.
note_rounded_down = A fraction is rounded down, to { $amount }.
note_below_zero = The sheet has { $amount }. No balance goes below zero, so that becomes 0.
note_prose = An amount is typed as { $typed }, so the sheet's own total is used: { $used }.
note_left_out = { $what ->
    [barbarous-reputation] Barbarous reputation is left out: { $value }.
    [dragon-reputation] Dragon pact points are left out: { $value }.
    [dishonor] Dishonor is left out: { $value }.
    [barbarous-dishonor] Barbarous dishonor is left out: { $value }.
    [barbarous-rank] The barbarous rank is left out: { $value }.
    [unknown-rank] The rank is unknown here, and left out: { $value }.
    [fortitude] A bonus to Fortitude is left out: { $value }.
    [willpower] A bonus to Willpower is left out: { $value }.
    [movement] A bonus to movement is left out: { $value }.
    [magic-power] A bonus to Magic Power is left out: { $value }.
    [initiative] A bonus to Initiative is left out: { $value }.
    [monster-knowledge] A bonus to Monster Knowledge is left out: { $value }.
    [soulscars] Soulscars are left out: { $value }.
    [faith] The faith is left out: { $value }.
    [honor-items] Honor items are left out, though their price counts as spent: { $value }.
    [dishonor-items] The causes of dishonor are left out: { $value }.
    [focus] What a personalized focus adds to Magic Power is left out: { $value }.
    [casting] A bonus to spellcasting checks is left out: { $value }.
    [magic-damage] A bonus to magic damage is left out: { $value }.
    [packages] A bonus to a check package is left out: { $value }.
    [listening] Languages that are only understood are left out: { $value }.
    [racial-choices] Chosen racial abilities are left out: { $value }.
    [body-parts] Body parts are left out: { $value }.
    [effects] Lasting effects are left out: { $value }.
    [seeker] Seeker levels are left out: { $value }.
    [general-skills] General skills are left out: { $value }.
   *[secrets] Schools' secrets are left out: { $value }.
}
note_for_gm_to_give = Left out, as only a GM gives it: { $amount }. Ask with /request.
note_for_gm_to_mark = The character comes in alive: only a GM marks one as dead.

## The preview of characters, and updates

button_update = Update
button_review_update = Review update
preview_problems = **That file cannot come in yet.** Correct the following, and send it again.
preview_question = **That file reads more than one way.** Answer with the menu, and the preview follows.
preview_import = **Ready to import { $count } { $count ->
    [one] character
   *[other] characters
}** into { $campaign }
preview_update = **Ready to update { $changed } { $changed ->
    [one] character
   *[other] characters
}** in { $campaign }
preview_add = **Ready to add { $new } { $new ->
    [one] character
   *[other] characters
}** to { $campaign }
preview_update_and_add = **Ready to update { $changed } { $changed ->
    [one] character
   *[other] characters
} and add { $new }** in { $campaign }
preview_ask = **Ready to ask for this update.** It is posted for a GM to approve.
preview_no_difference = **Nothing to change:** { $campaign } already agrees with that file.
preview_outdated = Something has changed since that preview, so nothing was done. Here it is again.
preview_losses = The file would lower or remove something of { $names }. Each such change has this mark.
preview_nothing_yet = **Nothing to change for now.**
preview_near_name = Nobody is called { $typed }, so they come in as a new character. Did you mean { $near }? If so, correct the name in the file, and send it again.
preview_same = { $count ->
    [one] One character is
   *[other] { $count } characters are
} already as in the file.
preview_new = { $name } (new)
preview_links = { $count } { $count ->
    [one] link
   *[other] links
}
preview_stays_on_ytsheet = Equipment and other items, spells, the background, the profile, notes and the sheet's history stay on ytsheet2.

update_asked = A newer sheet for { $name }, played by { $player }, waits for a GM
update_outdated = { $name } has changed since then, so nothing was done. Here are the differences now.
update_newcomer = Joins the campaign
update_no_difference = The character already agrees with it.
update_growth_used = The file has growth for { $name } that was rolled elsewhere, so it uses up { $count } of the growth rolls and choices that wait here.
update_reputation_withheld = { $name } shares in unclaimed Sword Shards, so the file's { $amount } more is not added. Claim them here, with /claim-shards.
update_declined = The newer sheet for { $name } is declined. Nothing changed.
update_address = { $is_sheet ->
    [true] Sheet → { $address }
   *[false] Portrait → { $address }
}
step_update = A newer sheet waits for a GM

## Why an export is refused. A key is one of the file's own, and a cause is in the words of a library.

export_too_large_unpacked = That export is larger than { $mib } MiB once unpacked. Whoever hosts the bot can bring it in with guildscribe import.
export_damaged = That export is damaged or cut short ({ $cause }). Download it again.
export_not_text = That export is not UTF-8 text. Save it as UTF-8, or download it again.
export_bad_json = That export is damaged or cut short, or holds a wrong value, at line { $line }, column { $column }: { $cause }.
export_item_too_large = The item on line { $line } of that export is too large for /import. Whoever hosts the bot can bring it in with guildscribe import.
export_newer = That export is in format { $format }, which this release of Guildscribe does not read. Upgrade the bot first.
export_no_characters = That export holds no characters.
export_other_system = Those are { $found } characters, and this is a { $wanted } campaign.
export_problem = That export cannot be imported. { $problem }
export_problem_at = That export cannot be imported, because of { $place }. { $problem }
export_unknown_key = The format has no key { $key } there.
export_missing_key = The key { $key } is missing.
export_wrong_type = The value of { $key } cannot be read: { $cause }.
export_out_of_range = The value of { $key } is { $value }, not from { $least } to { $most }.
export_too_many = The list { $key } has more than { $most } items.
export_not_a_line = The text { $text } in { $key } is not one line of 1 to { $most } characters.
export_twice = { $value } is in { $key } twice.
export_not_in_file = The file has no { $value } for { $key }.
export_out_of_order = The list { $key } is not in order.
export_disagrees = The key { $key } does not agree with { $other }.
export_not_the_sum = The value of { $key } is { $value }, but the history leaves it at { $sum }. Import the file unedited, and make the change with a command.
export_not_in_system = The campaign's system has no such { $key }.
export_impossible = The value of { $key } is one that no command could have given it.

## What reading an export notes

export_note_reworked = The level and derived numbers of { $names } differ from the file's: the rules work them out.
export_note_shares_left_out = One player's characters from { $names } are left out.
export_note_no_history = This is a player's export, so the sheets come without their history.
export_note_choices = { $count ->
    [one] An open growth choice of { $name } is left out.
   *[other] { $count } open growth choices of { $name } are left out.
}
export_note_failures = { $count ->
    [one] A waiting automatic failure of { $name } is left out.
   *[other] { $count } waiting automatic failures of { $name } are left out.
}
export_note_shards = { $count ->
    [one] An unclaimed Sword Shard of { $name } is left out.
   *[other] { $count } unclaimed Sword Shards of { $name } are left out.
}
export_note_no_currency = { $name } has { $amount } { $currency }, which is left out: this campaign has no such currency.

## Exports, and importing whole campaigns

export_empty = This server has no campaign yet, so the file is empty. Start one with /campaign create.
export_json = Your export of { $names }. A GM can bring it back with /import, in any server.
export_roster = The roster of { $names }. A GM can bring it back with /import.
export_ledger = The ledger of { $names }, with a row for each amount that moved.
export_ready = **Ready to import { $count ->
    [one] 1 campaign
   *[other] { $count } campaigns
}**
export_become_gm = You become the GM. Other GMs, channels and level roles stay with the old server.
export_button_import = Import
export_imported = **Imported { $count ->
    [one] 1 campaign
   *[other] { $count } campaigns
}**
export_next_steps = Next: /campaign use binds channels, /session-move places open sessions, and /campaign gm names GMs.
export_size = { $name } · { $system } · { $characters ->
    [one] 1 character
   *[other] { $characters } characters
} · { $entries ->
    [one] 1 history entry
   *[other] { $entries } history entries
}
export_more_campaigns = and { $count } more
export_import_interrupted = The import was held up for too long, so nothing was imported. Try it again.

## Posts that the bot makes unasked

post_late = Posted late. This happened { $when }.
post_is_for_you = The post above is for you.
post_campaigns_imported = Imported: { $names }. /campaign show has the rest.

## The log channel

command_campaign_log = Copy every change to a channel, in one line with a link (manager)
    .channel = Where to. Leave it out to stop
log_begins = From now on every change in { $campaign } is copied here, at the request of { $who }.
log_given_up = Guildscribe cannot write in the log channel: it is gone, or closed to the bot. A manager can set it again with /campaign log.
log_gm_erased = A GM has erased themselves from the record. What they paid stays, and /audit totals it under “{ $label }”.
refuse_may_not_send_there = You may not send messages in that channel, so it cannot be your log. Pick another channel.
refuse_log_closed = Guildscribe cannot write in that channel. Let it View Channel and Send Messages there, or pick another channel.

## What the bot needs a GM for

pending_unposted = ⚠ { $entry } could not be posted: { $summary }
pending_more_unposted = ⚠ Nor could { $count } more.
pending_unposted_why = The change stands, but no channel took its post. Guildscribe needs View Channel and Send Messages there.
pending_log_closed = ⚠ The log has stopped, since Guildscribe cannot write in { $channel }. /campaign log sets it again.
pending_roles = ⚠ A level role could not be updated.
button_post_here = Post { $entry } here

## Privacy

command_forget_me = Erase your characters, and every mention of you, in this server. Asks first
forget_heading = **Erase yourself from this server's record?**
forget_what_goes = Your characters in every campaign here are deleted, and your name and id go from the history. You lose your level roles, and are no longer a named GM. This cannot be undone.
forget_what_stays = What you paid as a GM stays, with no name. So do the posts in Discord.
forget_save_first = Save the attached export first if you want a copy: /import takes it back.
forget_done = You have been erased from this server's record{ $characters ->
    [0] {""}
    [one] , with 1 character
   *[other] , with { $characters } characters
}. Within a day no trace is left in its file.
refuse_being_forgotten = You are being erased already. It will be done in a moment.
button_erase = Erase
button_privacy_policy = Privacy policy
help_privacy = **Your data** `/export` hands it over, and `/forget-me` erases it.

## Commands. Each has the description of itself and of its options, in at most 100 characters. An option that a
## command does not describe has the description here.

command_options =
    .character = Who, if not your usual character
    .party = Names or @mentions with commas, or all
    .reason = Why, for the history
    .amount = For each character. Negative to correct
    .session = Which session, if not this channel's
command_campaign = Set up and run a campaign
command_campaign_create = Start a campaign in this channel, with you as its GM (needs Manage Server)
    .name = What the campaign is called
    .system = Its rules. level-table is for any game in which level follows total XP
    .edition = Sword World: the edition, if not 2.0
command_campaign_use = Bind this channel or thread to a campaign (GM)
    .name = The campaign
    .parent = In a thread or forum post: bind the whole channel or forum that it is in
command_campaign_gm = Name or remove a GM (the campaign's creator, or Manage Server)
    .user = A member
    .role = Everyone with this role
    .remove = Remove them instead
    .manage = Whether they may also change the rules, and pay their own characters
command_campaign_set = Change one of the campaign's rules (manager)
    .setting = What to change
    .value = Its new value. For levels: a preset, or totals like 0, 300, 900
command_campaign_level_role = Give a role to players whose highest character has reached a level (needs Manage Roles)
    .level = The level from which it is held, until the next level role
    .role = The role. Leave it out to remove this level's
command_campaign_show = The campaign's rules, GMs, channels and open sessions
command_campaign_delete = Delete this campaign for good. Asks first, and hands over an export (needs Manage Server)
command_character = Create and look after characters
command_character_create = Add a character as they stand today. Sword World needs the six ability scores
    .name = The character's name
    .race = Sword World: their race
    .dexterity = Sword World: the score, growth included
    .agility = Sword World: the score, growth included
    .strength = Sword World: the score, growth included
    .vitality = Sword World: the score, growth included
    .intelligence = Sword World: the score, growth included
    .spirit = Sword World: the score, growth included
    .classes = Sword World: like Fighter 2, Scout 1. Not charged
    .feats = Sword World: like Cover, Weapon Proficiency/Sword
    .xp = Unspent XP in Sword World (the change from 3,000 if new); elsewhere the total
    .gold = Gold (in Sword World, 1,200 if new)
    .reputation = Sword World: reputation earned so far
    .player = GM: who plays them, if not you
    .level = Where level follows the total: start at this level
command_character_rename = Give a character a new name. Their history follows them
    .character = Who
    .name = The new name
command_character_use = Choose the character that your commands are for when you name none
    .character = Who
command_character_transfer = Give a character to another player (GM)
    .character = Who
    .player = Their new player
command_character_status = Mark a character active, dead or retired (GM; a player may retire their own)
    .character = Who
    .status = How they stand now
command_character_edit = Correct a Sword World sheet, on the record (GM)
    .character = Who
    .field = What to correct
    .value = The whole new value. For classes, feats, techniques or languages, the whole list, or none
command_character_approve = Let a waiting character into play (GM)
    .character = Who
command_character_delete = Erase a character for good. Asks first (GM; a player, for one of their own who was never paid)
    .character = Who
command_sheet = Show a character's sheet
    .character = Whose, if not your usual character's
command_party = List the campaign's characters
    .sort = In what order, if not by name
    .min-level = Only from this level up
    .max-level = Only up to this level
    .player = Only this player's
    .status = Only the active, the dead or the retired
command_pending = The steps that are still owed, each with its button
    .character = Only this character's
command_history = The record of every change, newest first
    .character = Only this character's
    .by = Only what this member did
command_chart = Draw XP over time
    .character = Only this character's
command_undo = Take back your own slip. A GM can reverse an entry of any age
    .entry = Its number in /history. Leave it out for your own latest action
command_rules = The tables and rulings in force in this campaign
    .topic = What about
command_help = How to start, and what to do next
command_session_start = Open a session in this channel (GM)
    .party = Names or @mentions with commas, or all. Leave it out, and players sign up
    .title = What the session is called
    .seats = For a sign-up: how many can join
    .min-level = For a sign-up: the lowest level that can join
    .max-level = For a sign-up: the highest level that can join
command_session_party = Add characters to a session's party, or take them out (GM)
    .add = Who joins
    .remove = Who leaves. They are still paid the lines noted so far
command_session_move = Bring an open session to this channel or thread (GM)
    .session = Which session
command_session_cancel = Drop a session unpaid (GM)
command_session_end = End a session and pay everyone (GM)
    .goal = Was the session's goal met? Sword World needs this
    .party = Only if no session was started: names or @mentions with commas, or all
    .xp = XP for each character, on top of what the rules and the tally pay
    .gold = Gold for each character
    .shards = Sword World: Sword Shards for the party together
    .fallen = Who died. They are paid, and marked dead
    .title = What the session is called
    .gm-character = One of your own characters, to reward for running the session
command_tally = Note things during play. The session's end pays them
command_tally_show = What the session would pay so far, line by line
command_tally_remove = Strike a line from the tally (GM, or whoever noted it)
    .line = The line's number
command_tally_fumble = Sword World: an automatic failure (double ones)
    .character = Who rolled it, if not your usual character
    .count = How many, if more than one
command_tally_monster = Sword World: a monster that the party defeated (GM)
    .level = The monster's level
    .sections = Its sections, if more than one
    .count = How many of them, if more than one
    .name = What it is called
command_tally_loot = Sword World: treasure and Sword Shards that the party found (GM)
    .value = Its value in gold, to be shared
    .shards = Sword Shards, held jointly
    .name = What it is
    .abyss-shards = In 2.5: Abyss Shards, to be shared
command_tally_misc = XP for anything else: a riddle solved, a goal reached (GM)
    .amount = XP for each character
    .reason = What for
    .party = Who, if not the whole party
command_tally_roleplay = XP for good role-playing (GM)
    .amount = XP for each character
    .party = Who, if not the whole party
    .reason = What for
command_tally_foe = Rolemaster: name foes and their level, for the players' blows (GM)
    .name = What it is called
    .level = Its level
    .count = How many. 3 makes Orc 1 to Orc 3
command_tally_hit_points = Rolemaster: hit points lost in a fight
    .amount = How many
command_tally_critical = Rolemaster: a critical dealt to a foe
    .foe = Whom it struck
    .severity = A letter from A to E, or the roll
    .level = The foe's level, the first time that it is named
    .state = How the foe was before the blow, if not active
    .alone = Was the character fighting alone?
command_tally_critical_taken = Rolemaster: a critical suffered
    .severity = A letter from A to E, or the roll
command_tally_kill = Rolemaster: a foe killed or knocked out in a fight
    .foe = Who fell
    .level = The foe's level, the first time that it is named
    .state = How the foe was before the blow, if not active
    .alone = Was the character fighting alone?
command_tally_spell = Rolemaster: a spell that had an effect, or helped the group
    .level = The spell's level
    .count = How many castings, if more than one
command_tally_maneuver = Rolemaster: a unique or inspired move, paid on a result of 100 or more (GM)
    .character = Who
    .difficulty = How hard it was
    .result = The final result, with every bonus in it
    .skill = Or the skill bonus, to have it rolled here
command_tally_travel = Rolemaster: a journey through unfamiliar country, awake and taking it in (GM)
    .miles = How far
    .party = Who, if not the whole party
    .by = How, if not by land
    .danger = How dangerous, if not normal
command_tally_money = Rolemaster: money gained, at 1 XP a gold piece for each character named (GM)
    .party = Who, if not the whole party
    .gold = Gold pieces
    .ducats = Silver ducats, 8 to the gold piece
command_tally_idea = Rolemaster: an idea that led to the goal. It shares in the idea pool (GM)
    .character = Whose idea it was
    .supporters = Who backed it, and how much, like Ann:2, Bob:1. Else the rest, equally
command_levelup = Buy class levels with XP, or see how far it is to the next level
    .class = Sword World: the class. Leave it out to see what you can afford
    .to = Buy every level up to this one
    .preview = Only show what it would do
command_feat = Sword World: fill a combat feat slot
    .name = The feat, like Weapon Proficiency/Sword
    .replaces = Under the revised feat rules: the feat whose slot it takes over
command_grow = Sword World: roll ability growth, in public
    .ability = After the roll: which of its two abilities grows
    .count = How many of the owed rolls to make at once
    .prefer = Abilities in order, like Strength, Vitality. The first that a pair offers is taken
command_claim_shards = Sword World: hand in Sword Shards, and roll for every holder's reputation
    .count = How many, if not all
    .holding = Which shards, if not the oldest
command_roll = Roll dice, or a Sword World check with the sheet's own number
    .dice = Like 2d6+4>=9, 2d20kh1 # comment, or k20+5. Leave it out for the system's own die
    .check = Sword World: a check from the sheet, like Hide
    .character = Whose roll, if not your usual character's
    .modifier = Added to the result
    .target = The number to reach
command_export = Download the campaigns that you run, or your own characters
    .format = json is complete; csv is the roster and ledger each amount that moved, for a spreadsheet
command_import = Bring in or update from a ytsheet2 sheet, a roster or a Guildscribe export. Shows a preview first
    .file = The file, of at most 10 MiB
    .player = GM: who plays the characters that name no player
command_campaign_currency = Add, change or remove a currency of the campaign's own, such as Downtime (manager)
    .name = What it is called
    .weekly = What each active character gains every Monday. 0 for nothing
    .cap = Where weekly gains and gifts stop. 0 for no cap
    .give = Whom it can be given to: anyone, the same player's own characters, or nobody
    .remove = Remove it instead
command_character_roll = Sword World: roll a new character, in public
    .name = The character's name
    .race = Their race
    .background = Their background. Leave it out to have it rolled
    .class = Where the background offers a choice: which class
command_character_link = Keep the address of a character's full sheet, and of their portrait
    .character = Who
    .sheet = An https address, or none
    .portrait = The https address of a picture, or none
command_character_decline = Turn a waiting character away, which frees their name (GM)
    .character = Who
command_audit = What each GM paid and took, and what their own characters gained (GM)
    .gm = Only this GM
    .days = How far back, if not 30 days
command_session_amend = Correct an ended session. Levels and dice since then stand (GM)
    .goal = Sword World: was the goal met?
    .xp = The xp that /session-end should have had
    .gold = The gold that /session-end should have had
    .entry = The number of its end, if not the latest in this channel
command_award = Pay characters now, outside any session
command_award_xp = Give XP (GM)
command_award_gold = Give gold (GM)
command_award_currency = Give one of the campaign's currencies (GM)
    .currency = Which currency
command_award_level = Raise characters to the start of their next level, for milestone play (GM)
    .to = To this level instead
command_award_reputation = Give reputation (GM, Sword World)
command_award_shards = Give Sword Shards (GM, Sword World)
    .amount = For the party together. Negative to correct
command_award_growth = Give growth rolls (GM, Sword World)
    .amount = Rolls for each character. Negative to correct
command_spend = Spend a character's gold, or another currency
    .amount = How much
    .reason = On what
    .currency = What, if not gold
command_give = Give gold or a currency to another character
    .to = Who gets it
    .amount = How much
    .currency = What, if not gold
    .character = Who gives, if not your usual character
command_request = Ask a GM for XP, gold or a currency
    .amount = How much
    .reason = What for
    .currency = What, if not XP
command_approve = Pay a request (GM)
    .request = The number in its post
    .amount = How much, if not what was asked for
command_decline = Turn a request down (GM)
    .request = The number in its post
    .reason = Why, for the player
command_bank = Sword World: savings and debt
command_bank_deposit = Put gold into savings
    .amount = How much
command_bank_withdraw = Take gold out of savings
    .amount = How much
command_bank_repay = Pay off debt with gold
    .amount = How much
command_bank_lend = Lend gold to a character, as debt (GM)
    .amount = How much
    .character = Who borrows it
command_learn = Sword World: learn a technique, spellsong, stunt or the like, or a language
    .name = What to learn, like Cat's Eyes or Elven (read)
command_rank = Sword World 2.5: buy an adventurer rank with reputation
    .to = The rank

## guildscribe try. Commands, and the words that the trial itself reads, such as `press`, stay in English.

trial_greeting = This is Guildscribe on a pretend Discord. The campaign is thrown away when you quit.
    { $scene }

    Try these, in order:
    { $suggestions }

    Tab completes, a number presses a button, and `help` tells the rest.
trial_help = /command option:value   as in Discord; Tab completes, and /help is the bot's own guide
    3, or press LABEL       press a button or pick from a menu, by its number or the start of its label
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
