## XP for posting: its commands

command_posting = XP for posting
command_posting_set = Let posts in a channel, forum, thread or category earn XP (GM)
    .channel = Where. The nearest setting wins: thread, channel, category
    .xp = For each post. 0 with no per-100-words switches this place off
    .per-100-words = More XP in proportion to a post's length
command_posting_clear = Remove the rate of a channel, forum, thread or category (GM)
    .channel = Whose rate to remove
command_posting_show = What posts earn where, what is due, and whether yours count
command_posting_pay = Pay the XP that is due for posts now, ahead of the day's end (GM)
command_waiting = Who has not posted in this session since its GM did
command_away = Say that you are away, and get no nudges meanwhile
    .days = For how many days. 0 if you are back
command_reward_post = Award XP
help_posting = **Posting**
    `/waiting` shows whose turn it is, and `/away` stops nudges. A GM can let posts earn XP with `/posting set`, or reward one with Award XP in its Apps menu.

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
entry_back = Back at the table
change_away = { $who } is away until { $date }, and gets no nudges
change_back = { $who } is no longer away
detail_for_post = For { $link }
import_posting_xp_left_out = Left out: the { $xp } XP that { $name } had due for posts. A GM can pay that with /award xp.
note_rate_set = XP for posts is paid at the end of each day. `/posting show` has the rules.
posting_no_rate = no rate
posting_rate_off = off
posting_rate_flat = { $xp } XP a post
posting_rate_by_words = { $per_100_words } XP per 100 words
posting_rate_both = { $xp } XP a post + { $per_100_words } per 100 words

## /posting show

posting_heading = **XP for posting** in { $campaign }
posting_unused = Posts earn nothing yet. A GM can change that with `/posting set`.
posting_yours = **Your posts**
posting_here = Here they earn { $rate }.
posting_here_nothing = Here they earn nothing.
posting_here_anothers = Here they count for another campaign.
posting_cannot_view = ⚠ The bot may not view this channel, so no post here counts. Give it View Channel and Read Message History.
posting_speaks_as = They are for { $name }.
posting_no_character = They do not count: you have no character in this campaign. Start with `/character create`.
posting_none_active = They do not count: none of your characters is active.
posting_which_character = They do not count until you choose between { $names } with `/character use`, unless a proxy posts them under the character's name.
posting_not_approved = They do not count while { $name } waits for a GM's approval.
posting_not_active = They do not count, since your usual character is { $name } ({ $status }). Choose another with `/character use`.
posting_this_week = This week: { $xp } of { $cap } XP.{ $is_reached ->
    [true] {" "}That is the cap, until Monday.
   *[false] {""}
}
posting_today = Today: { $counted } of { $most } posts.{ $is_reached ->
    [true] {" "}That is the daily limit.
   *[false] {""}
}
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
posting_rule_daily = Up to { $daily_posts } { $daily_posts ->
    [one] post
   *[other] posts
} a day for each player.
posting_rule_cap = Up to { $cap } XP a week for each character, from Monday on.
posting_rule_words = A post needs { $min_words } { $min_words ->
    [one] word
   *[other] words
}. The same text counts once a day.
posting_rule_not_words = Not counted: ((asides)), lines that start with // or >, code blocks, links, mentions, emoji, and messages that start with !
posting_unmeasured = The bot lacks the Message Content intent, so posts are counted but not measured: each earns the flat XP, whatever it says.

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
