## Buttons

button_approve = Approve
button_begin = Begin
button_decline = Decline
button_delete = Delete
button_full_sheet = Full sheet
button_history = History
button_in_full = { $entry } in full
button_join = Join
button_leave = Leave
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
button_previous = Previous
button_review = Review
button_undo = Undo
button_undo_all = Undo all
menu_more = More…
page_of = Page { $page } of { $count }

## Headlines of entries

entry_campaign_created = { $name } begins, with { $system } rules
entry_level_table_created = { $name } begins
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
entry_requested = { $who } asks for { $amount }
entry_request_approved = Request { $request } approved: { $amount } for { $who }
entry_request_declined = Request { $request } of { $who } is declined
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
detail_amends = This settles the difference to { $end }. What was bought or rolled since then stands.
detail_gift_made_by = { $who } made this gift for them, as a GM.
label_name = Name
label_player = Player
label_status = Status
label_level = Level
label_adventurer_level = Adventurer level
label_total_xp = Total XP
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
change_request_waits = Request { $request } waits again
change_session_reopens = Session { $session } is open again, with its tally
change_party = Party: { $list }
change_joins = Joins the party: { $list }
change_leaves = Leaves the party: { $list }
announcement_by = by { $who }
announcement_undone_by = undone by { $by }
announcement_repeat = The same was paid here in the last { $minutes } minutes, so nothing more was paid.
announcement_pay_all = No session is open here, so all means everyone: { $count } characters. Nothing is paid yet. To pay only some, name them.
note_displaced = Until now this belonged to { $campaign }.{ $sessions ->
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
note_session_cancelled = Nothing is paid. /undo brings it back with its tally.
note_joint_shards = **Claim shards** hands them all in at once, for every holder.
note_favoured = Your commands are for this character unless you name another, or play another in the session.
note_requested = A GM can also answer with /approve request:{ $number }, for another amount, or /decline request:{ $number }, with a reason.
note_own_left_out = Left out, as the GM's own: { $names }. /request asks another GM.
note_replaced_role = It replaces { $role }, since a level has one role.
note_reward_waits = The reward for the GM's own character is a large one, so it waits for another GM, as request { $request }.
note_not_raised = { $name } is level { $level } already, and stays there.
note_more_not_raised = The same goes for { $count } more.

## Tally lines

deed_xp = { $xp } XP{ $each ->
    [true] {" "}each
   *[false] {""}
}
deed_misc = Miscellaneous
deed_roleplay = Role-playing
deed_level = level { $level }
tally_heading = **Tally so far** for { $session }
tally_left = left the party
tally_end_adds = The end adds { $met } XP each if the goal is met, else { $missed }.
tally_lines = { $count ->
    [0] Nothing is noted yet.
    [one] {"**"}1 line**
   *[other] {"**"}{ $count } lines**
}
tally_by_player = { $line } ✎ noted by a player

## The record

party_numbers = Level { $level } · { $xp } XP
party_last_played = last played { $date }
party_never_played = no session yet
party_empty = No characters yet. Make one with /character create.
party_no_match = No character fits that.
chart_heading = **XP over time** in { $campaign }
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
refuse_may_not_send_there = You may not send messages in that channel, so the bot will not write there for you. Pick another channel.
refuse_log_closed = Guildscribe cannot write in that channel. Let it View Channel and Send Messages there, or pick another channel.

## A payout to several characters

payout_each = { $is_amendment ->
    [true] Change for each
   *[false] Each
}: { $amounts }
payout_working = { $who }: { $working }
payout_for = { $amounts } for { $list }
payout_nothing = Nothing
payout_in_all = { $amounts } in all, for { $who }
payout_level = ✨ { $label } { $level }: { $who }
payout_more_levels = ✨ Also a level up: { $who }
button_who_got_what = Who got what
detail_amended_base_xp = The session's base XP is now { $xp }

## The news channel

command_campaign_news = Where the day's and the week's pay, and questions to players, are posted (manager)
    .channel = Where to. Leave it out to stop
entry_news_channel_set = { $stopped ->
    [true] The campaign has no news channel any more
   *[false] The bot's own posts now go to a news channel
}
campaign_news_channel = News: { $channel }
check_for_news = Until then, the day's and the week's pay are announced elsewhere. `/campaign news` sets another channel.
