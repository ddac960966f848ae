## Rulebooks: the preview

rulebook_preview = { $is_outdated ->
    [true] The campaign has changed since that preview. Nothing was applied. Here is a new one for { $campaign }.
   *[false] New rules for { $campaign }. Nothing changes until you press Apply, and that moves no balance.
}
rulebook_differences = **What changes**
rulebook_only_title = No rule, only the game's title.
rulebook_part = { $how ->
    [new] { $part } is new
    [gone] { $part } is removed
   *[changed] { $part } changes
}
rulebook_nothing = nothing
rulebook_lowers = ⚠ This lowers the level of { $count } { $count ->
    [one] character
   *[other] characters
}.
rulebook_replaces_setting = ⚠ { $setting } is part of the rulebook, so this file replaces what it was set to.
rulebook_begins_spending = ⚠ { $count } { $count ->
    [one] character has
   *[other] characters have
} earned XP already, which will count as spent. To let them spend some, apply this, write what each has left in the `xp` column of `/export format:csv`, and send that to `/import`.
rulebook_ends_spending = ⚠ { $count } { $count ->
    [one] character has
   *[other] characters have
} unspent XP. It is kept, but cannot be spent without `spend-xp = true`.
rest_is_in_file = The file has all of it.
export_rules = The rules of { $names }. A manager can edit this file and send it to `/import`.
entry_rules_applied = The rules change

## What is wrong with a rulebook. A cause is in the words of a library.

refuse_bad_rulebook = That rulebook has { $count } { $count ->
    [one] fault
   *[other] faults
}. Nothing was changed.
refuse_rulebook_in_the_way = The rulebook would no longer fit, so nothing was changed. { $faults } Change the rulebook first: `/export format:rules` gives it.
refuse_rulebook_too_large = A rulebook has at most { $most } KiB.
refuse_rulebook_not_text = That rulebook is not UTF-8 text. Save it as plain text in UTF-8.
refuse_same_rules = Those are the rules in force already. Nothing would change.
fault_on_line = Line { $line } · { $fault }
fault_syntax = { $text } cannot be read ({ $cause }). Text and formulas go in quotes, and so does a name with a space or with letters other than A to Z.
fault_curly_quotes = This line has curly quotes. Type straight ones: "
fault_unknown = { $typed } is not known here.
fault_rests_on = { $key } uses { $name }.
fault_unknown_hint = Check its spelling, and that the file defines it.
fault_belongs_at_top = This key belongs at the top of the file, before the first heading.
fault_expected = { $what ->
    [table] This must be a heading with keys under it, or keys in braces.
    [list] This must be a list in square brackets.
    [grants] Each grant has a heading in double brackets: `[[grants]]`.
    [text] This must be text in quotes.
    [number] This must be a number.
    [formula] This must be a number, or a formula in quotes.
    [switch] This must be `true` or `false`.
   *[value] This must be a number, text in quotes, or a list.
}
fault_one_of = This must be { $values }.
fault_out_of_range = This must be a whole number from { $least } to { $most }.
fault_too_fine = This has more decimal places than its balance can hold.
fault_too_many = There can be at most { $most }.
fault_bad_name = A name is one line of 1 to { $most } characters.
fault_bad_table_name = A table's name begins with a letter, and has only letters, digits and `_`.
fault_taken = { $name } stands twice, or is the name of something else.
fault_needs = This needs `{ $key }` too.
fault_excludes = This cannot stand beside `{ $key }`. Keep one of them.
fault_needs_levels = This needs a game with levels.
fault_not_in_this_game = This is not part of the campaign's game.
fault_fills_itself = This currency would come to fill itself.
fault_grants_xp = A level cannot pay XP, nor a currency that fills into XP.
fault_formula_too_long = A formula has at most { $most } characters.
fault_formula_too_deep = A formula has at most { $most } brackets within one another.
fault_formula_unfinished = The formula ends too soon. Is a number or a bracket missing?
fault_formula_malformed = The formula cannot be read from { $rest } on.
fault_formula_comma_in_number = Write a number with no comma, as in `1500`. Between two numbers, put a space after the comma.
fault_not_here = { $typed } means nothing in this formula.
fault_needs_comparison = This must compare two formulas, as `d100 <= rating` does.
formula_fails = { $why ->
    [divides-by-zero] It can divide by zero.
    [bad-dice] It has too many dice, or a die with no sides or too many. If it reads a rating, check that on the sheet.
    [below-zero] A price cannot be below zero.
   *[too-large] It comes to more than one command may move.
}
refuse_formula = The rulebook's formula { $formula } fails for { $name }. { $why } A manager can mend it with `/export format:rules` and `/import`.
value_formula = a formula such as `100 * level`
invalid_no_levels = This campaign has no levels: its rules say `levels = "none"`.
invalid_unspent_past_total = { $unspent } unspent XP is more than the total of { $total }.

## Rewards

term_count_of = { $count } { $of }
term_one_of = { $of }: 1
term_between = { $least } to { $most }
term_own_game = The group's own
entry_rewarded = { $reward } for { $who }
detail_reward = Reward: { $reward }
reward_preview = { $reward } would pay this. Nothing was changed.
reward_count_is = count: { $of }
reward_by = { $waits ->
    [true] a player can ask for it
   *[false] a player can take it
}
reward_weekly = { $most } a week
reward_for_gm = For the GM: { $pays }
reward_amounts_are_for = The amounts are for a party of one and a count of 1.
reward_sample = { $reward } pays one character, for a count of 1
reward_sample_post = **A post** of { $words } words pays, where the rate is { $rate }
reward_sample_cap = { $each }, up to { $cap } a week
reward_sample_anyone = Anyone
note_asked = A GM can also answer with `/approve request:{ $number }`, or `/decline request:{ $number }` with a reason.
pending_wish = { $request } · { $name } asks for { $amount }
refuse_no_rewards = This campaign has no rewards. A manager can add some in its rulebook, which `/export format:rules` gives.
refuse_unknown_reward = There is no reward called { $typed }.
hint_rewards = There are { $rewards }.
refuse_needs_count = { $reward } needs `count`: how many { $of }?
refuse_takes_no_count = { $reward } pays the same whatever `count` is. Leave it out.
refuse_count_without_reward = `count` belongs to a `reward`, and there is none.
refuse_count_stands = { $reward } cannot be worked out again for that `count`, since its dice or its tables would differ, or its formula would fail. Correct it with `/award`, or `/undo` the end.
refuse_reward_needs_party = No session is open here, so say who is paid with `party`.
refuse_reward_used_up = { $name } has had or asked for { $reward } { $most } { $most ->
    [one] time
   *[other] times
} this week, which is the most. A new week begins on Monday.
refuse_request_has_no_amount = The rules decide what { $request } comes to. Approve it without `amount`, or decline it.
refuse_too_many_dice_in_entry = That would throw more than { $most } dice. Pay a smaller party at a time.
currency_fills = { $terms }; every { $at } turn into { $into }
names_held_pay = The pay for your posts under that name is held. Your answer is remembered.
names_waiting_pay = Who is { $name }? The pay for those posts is held until you say.

## After XPholder's export has been imported

xpholder_heading = **Left to do**, since XPholder's export has no settings
xpholder_left_to_do = - `/posting set` gives each channel its XP. A rulebook sent to `/import` adds the formula for long posts, and checkpoints.
    - `/posting bonus` gives a role its boost. 0 freezes it.
    - `/campaign gm` names your moderators, and `/campaign set` has `approval` and `slots`.
    - Remove XPholder, or posts earn XP in both.
xpholder_levels = - Check that these levels are right. If not, `/campaign set setting:levels` takes each level's total XP, where XPholder lists the XP to the next. `/campaign level-role` gives the tier roles.
xpholder_not_carried = **Not carried over:** past awards, waiting requests, and whom each player's posts pay. Players choose that again with `/character use`, or share or freeze with `/posting earn`.

## Commands

command_reward = Pay one of the rulebook's rewards, or take one for your own character
    .name = The reward
    .party = Who is paid, if not this session's party or your own character
    .count = How many hours, or whatever the reward counts
    .gm-character = GM: your own character, who is paid for running it
    .preview = Only show what it would pay
command_posting_bonus = Multiply what the posts of those with a role earn (manager)
    .role = The role
    .percent = 200 doubles it, and 0 stops it. Leave out to end the bonus
