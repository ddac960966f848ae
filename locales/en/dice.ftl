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
refuse_unknown_topic = This campaign has no rules on { $typed }. Try { $topics }.

## Dice

roll_success = **Success**
roll_failure = **Failure**
roll_super_success = **Super success**
roll_special_failure = **Special failure**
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
