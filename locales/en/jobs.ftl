## Posts that the bot makes unasked

post_late = Posted late. This happened { $when }.
post_is_for_you = The post above is for you.
post_campaigns_imported = Imported: { $names }. /campaign show has the rest.

## The log channel

command_campaign_log = Copy every change to a channel, in one line with a link (GM)
    .channel = Where to. Leave it out to stop
log_begins = From now on every change in { $campaign } is copied here, at the request of { $who }.
log_given_up = Guildscribe cannot write in the log channel: it is gone, or closed to the bot. A GM can set it again with /campaign log.
log_gm_erased = A GM has erased themselves from the record. What they paid stays, and /audit totals it under “{ $label }”.
refuse_may_not_send_there = You may not send messages in that channel, so it cannot be your log. Pick another channel.
refuse_log_closed = Guildscribe cannot write in that channel. Let it View Channel and Send Messages there, or pick another channel.

## What the bot needs a GM for

pending_unposted = ⚠ { $entry } could not be posted: { $summary }
pending_more_unposted = ⚠ Nor could { $count } more.
pending_unposted_why = The change stands, but no channel took its post. Guildscribe needs View Channel, Send Messages and Embed Links there.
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
