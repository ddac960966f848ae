## Refusals: tallies

refuse_result_or_skill = Give either result, the final number, or skill, to have it rolled here: one, and not both.
refuse_bad_severity = { $typed } is no critical. Give a letter from A to E, or a roll over 50.
refuse_foe_needs_level = { $name } is a new foe. { $count ->
    [0] Give its level.
   *[other] Give its level, or pick one of { $alike }.
}
refuse_foe_has_level = { $name } is level { $level } in this session. Leave out level, or give the new foe another name.
refuse_foe_already_named = This session has a foe called { $name } already. Call the next one { $suggestion }.
refuse_already_killed = { $name } has been killed already. If this is another, call it { $suggestion }.
refuse_kill_needs_live_foe = A kill counts only on a foe that was active or stunned.
refuse_creator_supports = An idea's creator cannot be among its supporters.
refuse_zero_weight = A supporter's weight is a whole number from 1 up, as in Ann:2, Bob:1.

## Under a headline

detail_maneuver = 🎲 { $dice }, { $skill } skill, { $bonus } for { $difficulty } = { $result }

## Tally lines

deed_foe = { $name }, level { $level }
deed_foes = { $first } to { $last }, level { $level }
deed_hit_points = { $amount } hit { $amount ->
    [one] point
   *[other] points
} lost
deed_critical = { $severity } critical on { $foe }
deed_critical_taken = { $severity } critical taken
deed_kill = Kill of { $foe }
deed_spell = Level { $level } spell
deed_maneuver = { $difficulty } maneuver, result { $result }
deed_travel = { $miles } { $miles ->
    [one] mile
   *[other] miles
} by { $by }
deed_gold = { $gold } gold
deed_ducats = { $ducats } { $ducats ->
    [one] ducat
   *[other] ducats
}
deed_idea = An idea
deed_at_level_zero = { $points } at level 0
deed_capped = { $sum }, capped at { $cap } on this foe
deed_others_criticals = { $others } for others' criticals
deed_against = level { $level } against { $foe }
deed_caster = caster level { $level }
deed_alone = alone
deed_short_of = short of { $needed }, so 0 XP
deed_idea_share = { $is_whole ->
    [true] the whole pool
   *[false] { $share } of the pool
} of { $pool } so far, { $points } to its creator{ $is_supported ->
    [true] , and the rest to its supporters
   *[false] {""}
}

## Suggestions

suggest_killed_foe = level { $level }, killed

## /rules. The heads of a table have | between them.

rules_setting = { $setting } is { $value }.
rules_criticals_heads = Roll | ×level | Lv 0 | Taken
rules_criticals = By the foe's state before the blow: { $states }. Fighting alone doubles it.
    One character's criticals on one foe earn at most what killing it would.
    A critical taken has no multiplier and no cap. Each hit point lost earns 1.
rules_kills_table = Rows are the killer's level, and columns the foe's. The pattern goes on past 10.
rules_kills = Knocking a foe out counts. Multipliers are as for criticals. What others' criticals earned on that foe while it was still up is then taken off.
rules_spells_table = For a spell that had an effect. Rows are the caster's level, and columns the spell's.
rules_spells_past_ten = Past level 10:
rules_maneuvers = An inspired move is paid on a result of { $needed } or more: open-ended d100 + skill + the bonus.
rules_maneuvers_heads = Difficulty | XP | Bonus
rules_travel = In unfamiliar country, each traveller earns 1 XP { $rates }.
rules_travel_rate = { $miles ->
    [one] a mile
   *[other] per { $miles } miles
} by { $by }
rules_travel_heads = Country | Times
rules_ideas = The pool is half of the party's points from hit points, criticals, kills, spells and maneuvers. With no idea noted, it is not paid.
    Ideas share it equally. An idea's creator gets half of its share, rounded up, and its supporters split the rest by their weights.
rules_misc = Money earns 1 XP a gold piece, and { $ducats } silver ducats make one.
    Miscellaneous and role-playing points are whatever the GM names.
    Every line is rounded down once, and uses the level that the character had when it was noted.
