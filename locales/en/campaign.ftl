## Signing up

sign_up_how = { $is_pick ->
    [true] Press **Join** to apply. The GM picks the party with **Begin**.
   *[false] Press **Join** to play. Sign-up closes when a GM presses **Begin** or notes the first line.
}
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

## What is still to do

step_approval = Waits for a GM's approval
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

## Suggestions

suggest_level = level { $level }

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
    [rewards] Rewards
    [traits] Traits
   *[misc] Misc
}
rules_dice = `/roll` takes sums such as `2d6+4`, with brackets, `*` and `/`.
    A target gives a verdict: `2d6+4>=9`. A comment follows a space or `#`: `1d20+2 # climb`.
    `1d20+5 adv` and `dis` roll two d20. `4d6kh3` keeps the highest dice, and `4d6dl1` drops the lowest.
    `2d6ro1` rerolls ones, `3d6!` explodes, and `d100oe` is open-ended. `6b10>=6` counts dice, and `D66` reads two as digits.
    `x3 2d6+4` rolls three times.
rules_total_xp = XP is never spent: the level follows the total. A new character starts with { $start }.
rules_total_xp_heads = Level | Total XP
rules_further_levels = Each further level takes { $xp } more.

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

## Waiting for a seat

sign_up_waiting = { $is_pick ->
    [true] Applied: { $list }
   *[false] Waiting: { $list }
}
sign_up_member = { $name } ({ $level })
sign_up_closed = Sign-up has closed.
sign_up_xp = For { $least } to { $most } XP in all
sign_up_from_xp = For { $least } XP in all, and up
sign_up_to_xp = For up to { $most } XP in all
sign_up_pick_party = Pick up to { $most }, which begins the session. Whoever has gone longest without one is first.
sign_up_pick_menu = Pick the party
entry_seated = A seat has come free for { $who }
entry_signed_up = { $who } asked for a seat
