## Terms

term_class_level = { $class } { $level }
term_package = { $class } { $package }
term_class_and_ability = { $class } + { $ability }
term_both_skills = speak and read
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
term_none = none

## Refusals: options and buttons

hint_list = Pick one from the list.
hint_list_or_gm = Pick one from the list; a GM can add any other.
value_class_list = a list of classes, like Fighter, Scout, Sage

## Refusals: characters

refuse_unknown_race = No race is called { $typed }.
hint_keep_through_edit = If it is your group's own, leave it out, and a GM adds it with /character edit.
hint_keep_by_button = If it is your group's own, Take anyway keeps everything as typed.

## Refusals: tallies

refuse_too_many_failures = At most { $most } automatic failures wait for { $name }'s next session. Note the rest once a session is open.

## Refusals: growth in Sword World

refuse_unknown_class = There is no class called { $typed }.
hint_levelup = /levelup with no class lists them.
refuse_no_class_named = Name the class to buy levels in.
refuse_barred_class = { $name }'s race, { $race }, cannot take the class { $class }.
refuse_class_at_top = { $name } is at { $class } { $top }, the top level.
refuse_class_already_there = { $name } is at { $class } { $level } already.
refuse_past_top = The top level is { $top }.
refuse_class_not_sold = This campaign does not offer the class { $class }. A manager can change the setting classes with /campaign set.
refuse_past_cap = { $class } { $to } is above this campaign's level cap of { $cap }. A manager can change the setting level-cap with /campaign set.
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

## Refusals: dice and rules

refuse_unknown_check = That sheet has no check called { $typed }.
refuse_check_needs_class = That character has no class that can make the { $check } check.

## What was typed, or read from a file

invalid_too_many_feats = A sheet holds at most { $most } feats.
invalid_too_many_lessons = A sheet holds at most { $most } techniques, and as many languages.
invalid_missing_scores = A Sword World character needs all six ability scores, growth included. Missing: { $abilities }. To have them rolled, use /character roll.
invalid_class_without_level = { $class } has no level.
invalid_class_level = The level of { $class } must be from 1 to { $top }.
invalid_class_twice = { $class } is there twice.
hint_classes = Write classes like this: Fighter 2, Scout 1.

## Buttons

button_buy = Buy { $offer }
button_claim_shards = Claim shards
button_claim_shards_of = Claim shards: { $count } of { $who }
button_claim_some = Claim some
button_claim_some_of = Claim some: up to { $count } of { $who }
button_claim_the_rest = Claim the rest
button_grow = { $ability } { $from } → { $to }{ $rises ->
    [true] , bonus rises to +{ $bonus }
   *[false] {""}
}
button_learn = Learn
button_level_up = Level up
button_pick_feat = Pick a feat
button_roll_growth = Roll growth
button_set = Set { $number }: { $scores }
button_take_anyway = Take anyway

## Headlines of entries

entry_character_rolled = The dice are rolled for { $who }
entry_applied = { $who } asks to join the campaign
entry_banked = { $action ->
    [deposit] { $who } deposits { $amount } G
    [withdraw] { $who } withdraws { $amount } G
    [lend] { $who } borrows { $amount } G
   *[repay] { $who } repays { $amount } G
}
entry_reaches = { $who } reaches { $level }
entry_starts_class = { $who } takes up the class { $class }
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

## Under a headline

detail_paid = Paid { $prices } XP
detail_forced = By a GM's ruling
detail_spent_on_sheet = It only spends what was earned here, so it needs no GM
detail_growth_dice = 🎲 { $one } and { $other }: { $offer }
detail_double = a double
detail_preferring = Preferring { $abilities }
label_race = Race
label_rank = Rank
label_growth_count = Growth count
label_growth_rolls = Growth rolls
label_soulscars = Soulscars
label_reputation_unspent = Reputation to spend
label_hp_bonus = HP bonus
label_mp_bonus = MP bonus
label_item_bonus = { $ability } from items
label_ability_bonus = { $ability } bonus
change_gains = Gains { $it }
change_loses = Loses { $it }
change_replaces = Replaces { $it }
change_paid = Paid { $price }
change_fills_slot = Fills the level { $level } slot
change_fills_dancer_slot = Fills Battle Dancer's extra slot
change_taught_by = Fills one of the { $class } slots
change_chooses_again = Chooses again: { $abilities }
change_left_open = Still to choose: { $abilities }
change_choice_used = The choice of { $abilities } is used up
change_failure_waits = { $xp } XP wait for their next session's end
change_failure_gone = { $xp } XP no longer wait for a session's end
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
opens_spoken_language_slots = ✨ **{ $count ->
    [one] A language
   *[other] { $count } languages
} to learn to speak**
note_character_rolled = Pick a set. Until then, asking again shows the same dice.
note_dropped = ⚠️ The list replaces the whole of the old one, so these are gone: { $names }. /undo brings them back.
note_no_refund = ⚠️ A correction gives no XP back for a lower class level. To refund it, /undo this and the purchase, or use /award xp.
note_no_effect_in_2_5 = It has no effect while the edition is 2.5.

## Tally lines

deed_failures = { $count } automatic { $count ->
    [one] failure
   *[other] failures
}
deed_monsters = { $count ->
    [one] Level { $level } monster
   *[other] { $count } level { $level } monsters
}
deed_sections = { $sections } sections
deed_loot = Loot
deed_to_share = { $amount } to share

## A character's card

sheet_fault = ⚠️ Outside the rules: { $fault }
sheet_unlikely_score = ⚠️ Is { $ability } { $score } right? A new character of this race has { $least } to { $most }.
sheet_adventurer_level = Level **{ $level }**
sheet_rank = { $rank } rank
sheet_soulscars = Soulscars { $count }
sheet_no_mp = No MP
sheet_pool = { $what } **{ $most }**{ $has_items ->
    [true] {" "}({ $items } bonus)
   *[false] {""}
}
sheet_move = Move { $limited } / { $normal } / { $full } m
sheet_class = **{ $class }:** { $list }
sheet_feats = **Feats:** { $list }
sheet_automatic_feats = **Automatic:** { $list }
sheet_techniques = **{ $kind }:** { $list }
sheet_other_techniques = **Also learned:** { $list }
sheet_languages = **Languages:** { $list }
sheet_open_slots = { $count } open { $count ->
    [one] slot
   *[other] slots
}
sheet_xp = XP **{ $unspent }** to spend, of { $total } earned
sheet_growth = Growth count { $count }
sheet_gold = Gold { $gold }
sheet_reputation = Reputation { $earned }
sheet_reputation_unspent = { $reputation }, { $unspent } to spend
sheet_waiting = Waiting: { $list }

## What is still to do

step_growth_choice = Growth: { $abilities }
step_growth_rolls = { $count } growth { $count ->
    [one] roll
   *[other] rolls
}
step_feat_slots = { $count } open feat { $count ->
    [one] slot
   *[other] slots
}
step_techniques = { $count } open { $kind } { $count ->
    [one] slot
   *[other] slots
}
step_languages = { $count } { $count ->
    [one] language
   *[other] languages
} to learn
step_level = { $xp } XP, enough for a level
step_failures = { $count } automatic { $count ->
    [one] failure
   *[other] failures
} for the next session's end

## Growth in Sword World

creation_xp_left = { $xp } XP left to spend
creation_class_choice = This background gives { $classes }. For another than the one shown, give /character roll again with class.
creation_background = Background: { $background }
creation_class_not_given = ⚠️ The background that was rolled does not give { $class }. Classes can be bought with /levelup once a set is picked.
creation_base = Skill { $skill } · Body { $body } · Mind { $mind }
creation_set = **Set { $number }** { $scores } ({ $total })
creation_waiting = You have rolled already ({ $roll }), and that first roll still waits, so nothing new was rolled. Pick one of its sets for { $name }, and then you can roll another character.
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

## The record

party_adventurer = Level { $level } · { $xp } XP ({ $unspent } to spend) · reputation { $reputation } · growth { $growth }

## Suggestions

suggest_class = level { $level }, { $price } XP
suggest_holding = { $shards } of { $who }

## /rules. The heads of a table have | between them.

rules_power_rolls = Division rounds up. On a check, double ones fail and double sixes succeed. A bare `2d6` is no check: write `2d6+0`.
    `k20+5` rolls on the power table, as in BCDice. `k20[9]+5` or `k20+5@9` sets the critical value, and `$+1` adds to the first roll's dice.
    `Dru[4,7,13]+10` is a Druid's damage, and `Bib[5]+6>=13` a Bibliomancer's check.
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
rules_level_cap = This campaign sells no class level above **{ $cap }**.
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
    One die for each, and every holder gains the whole sum as reputation.
rules_titles = From { $seasoned }, they are seasoned adventurers. Spending reputation leaves the title as it is.
rules_titles_heads = Title | From
rules_ranks = /rank buys a rank with unspent reputation, for the difference to the one that you have.
rules_ranks_heads = Rank | Price
rules_barred = Barred from { $classes }
rules_race_top = No class past level { $top }
rules_plain_races = **No effect on these numbers:** { $list }

## Files that /import refuses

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

## What is wrong with a roster's rows

flaw_near_race = no race is called { $typed }. Did you mean { $near }? For a race of your own, leave it out, and a GM sets it with /character edit.
flaw_near_feat = no feat is called { $typed }. Did you mean { $near }? For a feat of your own, leave it out, and a GM adds it with /character edit.

## A newer sheet, set against the record

compare_difference = { $measure ->
    [total-xp] Total XP
    [growth] Growth count
    [reputation] Reputation
   *[money] Money, with savings and less debt
}: { $sheet } on the sheet, { $record } here ({ $by })
compare_unearned = { $amount } more than was earned here.
compare_not_lent = { $amount } more debt than was lent here.
compare_missing = The sheet lacks { $amount } that the record has.
compare_wrong_price = Its new purchases cost { $cost } here, and it pays { $paid }.
compare_not_rolled = { $ability } { $points } was not rolled here.
compare_miscounted = The growth count moves by another number than the scores.
compare_not_allowed = The rules here do not allow { $it } on this sheet.
compare_takes_back = It takes back something that was bought, learned or grown.
compare_correction = It changes the race or the soulscars, or raises a bonus from items.
compare_out_of_play = { $name } is dead or retired.

## How a file was read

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
    [address] A link must be a public `https` address, so this one is left out: { $value }.
    [seeker] Seeker levels are left out: { $value }.
    [general-skills] General skills are left out: { $value }.
   *[secrets] Schools' secrets are left out: { $value }.
}

## Commands. Each has the description of itself and of its options, in at most 100 characters. An option that a
## command does not describe has the description here.

command_levelup = Buy class levels with XP, or see how far it is to the next level
    .class = Sword World: the class. Leave it out to see what you can afford
    .to = Buy every level up to this one
    .preview = Only show what it would do
command_feat = Sword World: fill a combat feat slot
    .name = The feat, like Weapon Proficiency/Sword
    .replaces = Under the revised feat rules: the feat whose slot it takes over
command_grow = Make the growth rolls that are owed, in public
    .ability = After the roll: which of its two abilities grows
    .count = How many of the owed rolls to make at once
    .prefer = Abilities in order, like Strength, Vitality. The first that a pair offers is taken
command_claim_shards = Sword World: hand in Sword Shards, and roll for every holder's reputation
    .count = How many, if not all
    .holding = Which shards, if not the oldest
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

## Regulations and results

regulation_fits = ✅ Fits the regulation: { $name }
regulation_fits_own = ✅ Fits the campaign's start
regulation_growth = ⚠️ Has a growth count of { $count }, where a new character has { $allowed }
regulation_level = ⚠️ { $class } { $level } is above the level cap of { $cap }
regulation_class = ⚠️ { $class } is not among this campaign's classes
shards_which = { $count ->
    [0] { $name } has no Sword Shards left to claim.
   *[other] Which shards of { $name }?
}
button_my_result = My result
result_whose = Whose result?
result_heading = { $name }'s row for ytsheet2's session history
result_date = Date
result_title = Title
result_xp = XP
result_gold = Gold
result_reputation = Reputation
result_growth = Growth
result_gm = GM
result_members = Members
result_growth_to_come = Growth still to roll or choose: { $count }. Press again afterwards.
result_other_shards = The reputation leaves out this session's Sword Shards. They count once they are claimed, unless with another session's.
