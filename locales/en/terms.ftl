### Guildscribe in English. To add a language, copy this folder to the language's tag and translate it.
###
### Numbers are grouped in thousands as they are filled in. A message that is a refusal or a headline is plain text, in
### which only `code` shows; the others are Discord's markdown. A message may choose by SYSTEM(), the campaign's system.

## Lists and punctuation

list_all = { $others } and { $last }
list_any = { $others } or { $last }
list_more = { $count } more
list_separator = {", "}
quoted = “{ $text }”
sentences = { $first } { $second }
aside = { $text } ({ $aside })
explained = { $text }: { $explanation }

## Terms

term_system = { $it ->
    [sword-world] Sword World
    [rolemaster] Rolemaster
   *[level-table] Level table
}
term_status = { $it ->
    [active] active
    [dead] dead
   *[retired] retired
}
term_setting = { $it }
term_setting_value = { $it }
term_order = { $it }
term_format = { $it }
term_field = { $it }
term_balance = { $it ->
    [gold] Gold
    [reputation] Reputation
    [reputation-spent] Reputation spent
    [growth-rolls] Growth rolls
    [savings] Savings
    [debt] Debt
    [abyss-shards] Abyss Shards
   *[xp] XP
}
term_amount = { $it ->
    [gold] { $amount } G
    [reputation] { $amount } reputation
    [reputation-spent] { $amount } spent reputation
    [growth-rolls] { $amount } { $amount ->
        [one] growth roll
       *[other] growth rolls
    }
    [savings] { $amount } G of savings
    [debt] { $amount } G of debt
    [abyss-shards] { $amount } { $amount ->
        [one] Abyss Shard
       *[other] Abyss Shards
    }
   *[other] { $amount } { $balance }
}
term_shards = { $count } { $count ->
    [one] Sword Shard
   *[other] Sword Shards
}
term_source = { $it ->
    [session] Session
    [monsters] Monsters
    [failures] Failures
    [hit-points] Hit points
    [criticals] Criticals
    [kills] Kills
    [spells] Spells
    [maneuvers] Maneuvers
    [travel] Travel
    [misc] Misc
    [ideas] Ideas
    [roleplay] Roleplay
    [running] Running the session
   *[extra] Extra
}
term_difficulty = { $it ->
    [routine] Routine
    [easy] Easy
    [light] Light
    [medium] Medium
    [hard] Hard
    [very-hard] Very hard
    [extremely-hard] Extremely hard
    [sheer-folly] Sheer folly
   *[absurd] Absurd
}
term_danger = { $it ->
    [civilized] Civilized
    [normal] Normal
    [dangerous] Dangerous
   *[extreme] Extreme
}
term_foe_state = { $it }
term_way = { $it }
term_session = Session { $id }
term_characters = { $count } { $count ->
    [one] character
   *[other] characters
}
term_everyone = all
term_deleted = (deleted)
term_nobody = nobody
term_forgotten = someone not on record
term_bot = Guildscribe
term_host = the bot's host
