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
sheet_posting_due = Due for posts: { $amount }
pending_payday_held = ⚠ XP for posts was due { $when }, and waits until the bot has read the posts that it missed. Nothing is lost.
change_back = { $who } is no longer away
detail_for_post = For { $link }
import_posting_xp_left_out = Left out: the { $xp } XP that { $name } had due for posts. A GM can pay that with /award xp.
note_rate_set = XP for posts is paid at the end of each day. `/posting show` has the rules.
note_local_time = It is now { $time } there. Days end at midnight by that clock.
note_released = { $amount } that was held is now due, and is paid at the end of the day.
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
posting_this_week = This week: { $earned } of { $most }.{ $is_reached ->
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
posting_rule_cap = Up to { $cap } a week for each character, from Monday on.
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

## What a rulebook and roles make posts pay

entry_bonus_set = A role's bonus on posts changes
posting_held = ⚠ The pay for posts is held, and nothing is lost. { $why }
posting_rule_pays = A post pays { $balance }: { $formula }. There, `rate` is what its place gives.
posting_rule_bonuses = Roles: { $list }
posting_earns = That makes { $amount } a post for { $name }.
posting_earns_by_length = That makes { $short } for { $name } at { $words } words, and { $long } at { $more }.
posting_own_bonus = Your roles make your posts earn { $percent }%.
entry_posts_paid_otherwise = Pay for { $posts } { $posts ->
    [one] post
   *[other] posts
}
