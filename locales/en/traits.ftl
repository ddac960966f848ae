## Traits: refusals

refuse_nothing_for_sale = This campaign's rulebook has no prices, so there is nothing to raise.
refuse_not_for_sale = { $name } cannot be bought: the rulebook has no price for { $group }.
refuse_needs_trait = Say which `trait`, or leave every option out for a menu.
refuse_trait_not_above = { $name } is at { $rating } already. `to` must be higher.
refuse_trait_had_already = { $name } is on the sheet already, at { $rating }, so nothing was bought. `/raise` shows what can be raised.
refuse_trait_past_top = { $name } goes no higher than { $top }.
refuse_past_per_level = { $name } can be raised { $most } { $most ->
    [one] step
   *[other] steps
} at each level, and no more.
refuse_too_many_steps = One purchase has at most { $most } steps.
refuse_trait_too_dear = { $wanted } needs { $price }; { $buyer } has { $has }.
refuse_price_changed = The price of { $name } has changed since then, so nothing was bought. Its player can use `/raise` again.
refuse_trait_asked_already = { $name } waits for a GM already, as { $request }.
refuse_no_check = The rulebook has no check for { $name }. Use `dice` instead.
refuse_check_takes_no_options = A trait's check is all in the rulebook, so it takes no `modifier` or `target`. For another roll, use `dice`.
refuse_not_markable = { $name } does not improve by marks.
refuse_only_gms_mark = In this campaign only a GM marks a trait, since `player-tally` is off.
refuse_marked_already = { $name } is marked already. The next session's end owes one roll for it.
refuse_no_roll_owed = { $why ->
    [marked] { $name } is owed no roll yet. Marks become rolls when their next session ends.
    [no-rule] { $name }'s rolls are kept, but the rulebook no longer says how to make them. Ask a manager.
   *[none] { $name } is owed no roll.
}
refuse_group_held = That would drop the group { $group }, in which { $holder } has a trait. Keep the group, or first move or remove such traits with `/character trait`.
invalid_no_traits = This campaign's rulebook has no traits.
invalid_group = There is no group called { $typed }. There are { $groups }.
invalid_trait_near_miss = If { $typed } is a new trait, name its group too.
invalid_trait_unlisted = The rulebook lists no trait called { $name }.
invalid_trait_needs_group = { $name } is new, so name its group: { $groups }. That goes in `group`, or in a list before the name and a colon.
invalid_trait_not_had = There is no trait called { $name } on that sheet.
hint_trait_from_gm = A GM can add it with `/character trait`.
invalid_trait_not_listed = { $group } has only the traits that the rulebook lists, and { $name } is not one.
invalid_trait_in_other_group = { $name } belongs to { $group }. Leave `group` out, or ask a GM to move it.
invalid_trait_reserved = { $name } is the name of a balance or of a roster's column, so a trait cannot have it.
invalid_trait_needs_rating = { $name } needs a rating after its name, as in `Brawl 2`.
invalid_trait_out_of_range = { $name } goes from { $least } to { $most }.
invalid_trait_twice = { $name } is given twice.
invalid_too_many_traits = A character has at most { $most } traits.
export_traits_left = { $name } comes without { $left }, for which this campaign has no place.
export_marks_and_rolls = { $count } marks or owed rolls

## Traits: entries and sheets

term_rated = { $name } { $rating }
term_for_price = { $wanted } for { $price }
term_a_trait = a trait
entry_trait_raised = { $who } gains { $bought }
entry_marked = { $who } marks { $name }
entry_improved = { $who } rolls growth
note_marked = When their next session ends, this owes one roll.
improvement_test = { $holds ->
    [true] { $test } ✓
   *[false] { $test } ✗
}
improvement_stays = stays at { $rating }
change_trait_had = { $has ->
    [true] { $name } is gained
   *[false] { $name } is removed
}
change_trait_group = { $line }, now in { $group }
change_mark = { $how ->
    [owed] { $name } is owed a roll
    [marked] { $name } is marked
   *[cleared] { $name } is no longer marked
}
change_level_owes_rolls = Level { $level } owes { $count ->
    [one] a roll
   *[other] { $count } rolls
}
sheet_rolls_owed = Growth rolls owed: { $count }
sheet_xp_to_spend = **{ $unspent } XP** to spend, of { $total } earned
party_unspent = { $xp } to spend
step_trait_rolls = { $count } growth { $count ->
    [one] roll
   *[other] rolls
}
step_raise = Can raise a trait
button_grow_traits = Roll growth
button_raise = Raise
button_mark = Mark
trait_check = { $name } rolls { $of }
trait_verdict = { $holds ->
    [true] { $working } · **Success**
   *[false] { $working } · **Failure**
}

## Traits: buying

shop_has = To spend: { $purse }
shop_hint = { $is_empty ->
    [true] That buys nothing yet. `/rules` has the prices.
   *[false] Picking one buys it. `/rules` has all the prices.
}
shop_question = Raise what?
shop_new_trait = New { $group }…
shop_waits = waits for a GM
shop_form_name = What is it called?
shop_form_too_late = The form took too long to open. Pick it again, or use `/raise`.

## Traits: /rules

rules_grant_at = { $count ->
    [one] **At level { $levels }**
   *[other] **At levels { $levels }**
}
rules_grant_up_to = **At each new level**, up to { $level }
rules_grant_always = **At each new level**
rules_grant_roll = { $name } gains { $gain }
rules_per_level = { $most } a level
rules_approval = { $only_first ->
    [true] a new one waits for a GM
   *[false] waits for a GM
}
rules_first_price = The first step, in { $balance }: { $price }
rules_price = A step, in { $balance }: { $price }
rules_step = { $old } → { $new } costs { $price }
rules_check = Check: { $check }
rules_mark_on = { $is_success ->
    [true] A success can be marked.
   *[false] A failure can be marked.
}
rules_improve_if = After the session, a marked one gains { $gain } if { $test }.
rules_improve = After the session, a marked one gains { $gain }.

## Commands

command_raise = Buy the next step of a trait, or see what you can afford
    .trait = The trait. Leave out for a menu
    .to = Buy every step up to this rating
    .group = For a new trait: its group
    .preview = Only show the price
command_mark = Mark a trait, so that it may improve when your session ends
    .trait = The trait
command_character_trait = Correct a rating, or move a trait to another group (GM)
    .character = Whose trait it is
    .trait = The trait
    .rating = The rating that it should have. 0 removes it
    .group = Its group, if it is new or moves
raise_preview = { $is_enough ->
    [true] { $name } has { $has }, which is enough. Nothing was bought.
   *[false] { $name } has { $has }, which is not enough.
}
