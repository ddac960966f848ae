
## Why an export is refused. A key is one of the file's own, and a cause is in the words of a library.

export_too_large_unpacked = That export is larger than { $mib } MiB once unpacked. Whoever hosts the bot can bring it in with guildscribe import.
export_damaged = That export is damaged or cut short ({ $cause }). Download it again.
export_not_text = That export is not UTF-8 text. Save it as UTF-8, or download it again.
export_bad_json = That export is damaged or cut short, or holds a wrong value, at line { $line }, column { $column }: { $cause }.
export_item_too_large = The item on line { $line } of that export is too large for /import. Whoever hosts the bot can bring it in with guildscribe import.
export_newer = That export is in format { $format }, which this release of Guildscribe does not read. Upgrade the bot first.
export_no_characters = That export holds no characters.
export_other_system = Those are { $found } characters, and this is a { $wanted } campaign.
export_problem = That export cannot be imported. { $problem }
export_problem_at = That export cannot be imported, because of { $place }. { $problem }
export_unknown_key = The format has no key { $key } there.
export_missing_key = The key { $key } is missing.
export_wrong_type = The value of { $key } cannot be read: { $cause }.
export_out_of_range = The value of { $key } is { $value }, not from { $least } to { $most }.
export_too_many = The list { $key } has more than { $most } items.
export_not_a_line = The text { $text } in { $key } is not one line of 1 to { $most } characters.
export_twice = { $value } is in { $key } twice.
export_not_in_file = The file has no { $value } for { $key }.
export_out_of_order = The list { $key } is not in order.
export_disagrees = The key { $key } does not agree with { $other }.
export_not_the_sum = The value of { $key } is { $value }, but the history leaves it at { $sum }. Import the file unedited, and make the change with a command.
export_not_in_system = The campaign's system has no such { $key }.
export_impossible = The value of { $key } is one that no command could have given it.

## What reading an export notes

export_note_reworked = The level and derived numbers of { $names } differ from the file's: the rules work them out.
export_note_shares_left_out = One player's characters from { $names } are left out.
export_note_no_history = This is a player's export, so the sheets come without their history.
export_note_choices = { $count ->
    [one] An open growth choice of { $name } is left out.
   *[other] { $count } open growth choices of { $name } are left out.
}
export_note_failures = { $count ->
    [one] A waiting automatic failure of { $name } is left out.
   *[other] { $count } waiting automatic failures of { $name } are left out.
}
export_note_shards = { $count ->
    [one] An unclaimed Sword Shard of { $name } is left out.
   *[other] { $count } unclaimed Sword Shards of { $name } are left out.
}
export_note_no_currency = { $name } has { $amount } { $currency }, which is left out: this campaign has no such currency.

## Exports, and importing whole campaigns

export_empty = This server has no campaign yet, so the file is empty. Start one with /campaign create.
export_json = Your export of { $names }. A GM can bring it back with /import, in any server.
export_roster = The roster of { $names }. A GM can bring it back with /import.
export_ledger = The ledger of { $names }, with a row for each amount that moved.
export_ready = **Ready to import { $count ->
    [one] 1 campaign
   *[other] { $count } campaigns
}**
export_become_gm = You become the GM. Other GMs, channels and level roles stay with the old server.
export_button_import = Import
export_imported = **Imported { $count ->
    [one] 1 campaign
   *[other] { $count } campaigns
}**
export_next_steps = Next: /campaign use binds channels, /session-move places open sessions, and /campaign gm names GMs.
export_size = { $name } · { $system } · { $characters ->
    [one] 1 character
   *[other] { $characters } characters
} · { $entries ->
    [one] 1 history entry
   *[other] { $entries } history entries
}
export_more_campaigns = and { $count } more
export_import_interrupted = The import was held up for too long, so nothing was imported. Try it again.
