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
refuse_character_gone = That character is no longer in the campaign.
refuse_nobody_yet = This campaign has no characters yet. Make one with /character create.
refuse_name_taken = This campaign already has a character called { $name }. Pick another name, or rename or retire that one first.
refuse_too_many_characters = A campaign holds at most { $most } characters. Delete some first.
refuse_too_many_own = A player has at most { $most } characters in a campaign, the retired included. Delete one, or ask a GM.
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
refuse_seats_need_sign_up = seats, pick and the ranges of levels and XP are for a sign-up. Leave out party, or leave those out.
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
refuse_nothing_to_amend = That would change nothing. Give an option of /session-end as it should have been.
refuse_spent_since_end = That takes back { $wanted }, and { $name } has only { $has } left. First /undo what they have spent, which /history lists; or amend by less, and take the rest from the others with a negative /award.
refuse_no_goal = Only in Sword World does the goal change the pay, and this is a { $system } campaign. Leave out goal, and give xp or gold.

## Refusals: tallies

refuse_player_tally_off = In this campaign only a GM notes tally lines.
refuse_past_own_tally = Your own lines for { $name } would come to { $would_be } XP in this session, and a player notes at most { $limit }. Ask a GM to note this one.
refuse_too_many_lines = A tally holds at most { $most } lines, and { $own } from one player. End this session and start another.
refuse_unknown_line = No open tally has a line { $line }. /tally show lists the lines with their numbers.
refuse_not_your_line = Only a GM, or whoever noted a line, can remove it.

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
    [news-channel] /campaign news changes or stops it.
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

## What was typed, or read from a file

invalid_blank = That text is blank. Type something that can be read.
invalid_named_all = Nobody can be called “all”, since that word means the whole party.
invalid_name_too_long = A name has at most { $most } characters, and { $typed } is longer.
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
invalid_total = { $typed } is not a whole number.
invalid_totals_not_rising = The totals must rise, and { $after } follows { $before }.
invalid_totals_ambiguous = In { $typed } a separator could mark thousands or a new level. Put semicolons between levels.
invalid_too_few_levels = A table needs at least two levels.
invalid_too_many_levels = A table has at most { $most } levels.
invalid_total_too_large = No total can pass { $most }.
hint_levels = Give the totals from level 1 up, like 0, 300, 900, or a preset: { $presets }.
refuse_no_slot_left = A player here can add { $most } { $most ->
    [one] character
   *[other] characters
}, not counting the dead and the retired. Retire one with /character status, or ask a GM.
refuse_has_rolled = { $name } has rolled dice, so only a { $waits ->
    [true] GM
   *[false] manager
} can delete them. You can retire them with /character status.
refuse_range_reversed = { $least } is above { $most }, so nobody would fit.
refuse_list_full = { $is_pick ->
    [true] This session has { $most } applications, which is the most.
   *[false] { $most } wait for a seat already, which is the most.
} A GM can add you with /session-party.
refuse_signed_up_already = { $name } has asked for a seat already.
refuse_not_an_applicant = One of them has withdrawn since. Press Begin again for the list as it is now.
refuse_xp_too_low = { $name } has earned { $xp } XP, and this session is for { $least } and up. A GM can add them with /session-party.
refuse_xp_too_high = { $name } has earned { $xp } XP, and this session is for up to { $most }. A GM can add them with /session-party.
refuse_not_in_use = This campaign's edition has no { $balance }. Leave that out, or change the edition with /campaign set.
