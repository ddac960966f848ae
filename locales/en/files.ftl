## Refusals: files

refuse_download_failed = Discord did not hand over the file. Please attach it again.
refuse_one_own_character = A player can import one character, of their own. Ask a GM to import this file.
refuse_campaign_needs_manager = That file holds a whole campaign, and creating one needs the Manage Server permission.
refuse_player_for_campaign = That file holds a whole campaign, whose characters have their players. Leave out player.
refuse_preview_gone = That preview has been imported, or its file is no longer kept. Use /import again if need be.
refuse_nothing_to_export = You have no character in this server, and run no campaign, so there is nothing to export.
refuse_export_too_large = That export is too large for Discord. Whoever hosts the bot can make it: guildscribe export --server { $server } FILE

## Files that /import refuses

file_too_large = That file is larger than { $most } MiB, or would be once unpacked.
file_bad_gzip = That gzip file is damaged or cut short. Download it again.
file_not_text = That file is not UTF-8 text. Send the workbook itself, as .xlsx or .ods, or save it as “CSV UTF-8”.
file_empty = That file is empty.
file_web_page = That file is a web page. On a ytsheet2 sheet, open the 出力 menu and choose JSON 形式.
file_bad_json = That JSON is damaged or cut short, at line { $line }, column { $column }. Download it again.
file_unknown_json = That JSON is neither a Guildscribe export nor a ytsheet2 character sheet. If it is a character from another tool, enter them with /character create.
file_other_system = Those are { $found } characters, and this is a { $wanted } campaign.
file_no_characters = That file holds no characters.
roster_old_workbook = That workbook has a password, or is in the old .xls format. Save it as .xlsx, with no password.
roster_password = That workbook has a password. Save a copy without one, and send that.
roster_bad_workbook = That file is a zip, but no .xlsx or .ods workbook that can be read. It may be damaged or cut short: save it again.
roster_workbook_too_large = That workbook is too large: it unpacks to more than { $most } MiB, or has too many cells. Copy the roster into a workbook of its own, within { $rows } rows and { $columns } columns.
roster_no_header = No row of that file has a “name” column, so it is no roster. Nor is it a ytsheet2 sheet or a Guildscribe export.
roster_log = That table is a log, with a row for each award or session. A roster needs a row for each character, with their total XP. If this is one after all, rename or remove { $headings }.
roster_log_by_names = That table names the same characters again and again, so it is a log, with a row for each award or session. A roster needs a row for each character, with their total XP.
roster_no_such_choice = Nothing there is called { $typed }. It has { $labels }.
roster_sheets_read = { $count ->
    [one] The sheet { $sheets } was read.
   *[other] The sheets { $sheets } were read.
}
roster_too_many_turned_rows = A sheet with a column for each character has at most { $most } rows, empty ones included.
roster_column_twice = The header has two { $heading } columns. Rename or remove one.
roster_too_many_columns = A roster has at most { $most } columns, empty ones included.
roster_too_many_rows = A roster has at most { $most } rows, empty and skipped ones included.
roster_too_many_characters = A roster has at most { $most } rows of characters.
roster_too_much_text = A roster has at most { $most } MiB of text in the columns that are used. Send it in parts.
invalid_reputation_overspent = { $spent } reputation is spent, which is more than the total of { $earned }.
invalid_no_such_currency = This campaign no longer has the currency { $name }.

## What is wrong with a roster's rows

question_sheet = More than one sheet could be the roster: { $sheets }. Which is it?
question_name = { $count ->
    [one] No column is headed as the characters' names. Are they in { $columns }?
   *[other] More than one column could hold the characters' names: { $columns }. Which is it?
}
question_xp = More than one column could be the XP: { $columns }. Which is it? { SYSTEM() ->
    [sword-world] It is read as the XP to spend, unless its heading says that it is the total.
   *[other] Pick the one with each character's total.
}
question_unheaded_xp = No column is headed as the XP, but { $count ->
    [one] the column { $columns } holds numbers. Is it
   *[other] the columns { $columns } hold numbers. Is one of them
} the XP? Levels are read only under the heading “Level”, with nothing but the number in each cell.
question_turned = The sheet is turned round, so its rows count as columns here.
question_no_xp = None: the file has no such column
question_menu = { $topic ->
    [sheet] Pick the roster's sheet
    [name] Pick the column of names
   *[xp] Pick the column of XP
}
roster_bad_turned_cell = Column { $column }, row { $heading }: { $why }
roster_bad_columns = { $count ->
    [one] Column
   *[other] Columns
} { $columns }: { $why }
roster_bad_cell = Row { $row }, column { $heading }: { $why }
roster_bad_rows = { $count ->
    [one] Row
   *[other] Rows
} { $rows }: { $why }
roster_more_problems = And { $count } more.
flaw_unclosed_quote = a quotation mark is opened and never closed.
flaw_extra_cells = it has more cells than the header. Put quotation marks around a cell that holds a comma.
flaw_split_number = a number seems to be split at its comma. Put quotation marks around it, or leave the comma out.
flaw_cut_short = the file ends in the middle of it. It may have been cut short.
flaw_no_name = it is empty. Give the name, or delete the row if it is no character.
flaw_namesake = an earlier row has the name { $name } too. A roster needs a row for each character, and is no log of awards.
flaw_too_long = it is far too long.
flaw_formula = its formula has failed, or has no saved result. Open the file in a spreadsheet, and save it again.
flaw_number = { $decimals ->
    [true] { $typed } is not a number from { $least } to { $most }, with at most two decimal places.
   *[false] { $typed } is not a whole number from { $least } to { $most }.
}
flaw_two_ways = in { $typed } the dot could mark thousands or decimals. Write it without one.
flaw_id = { $typed } is not a Discord id. Use the number from Copy User ID, or leave the cell empty.
flaw_rounded_id = { $typed } is a Discord id that a spreadsheet has rounded. Format the column as text and paste the ids again.
flaw_status = { $typed } is not active, dead or retired.
flaw_tick = { $typed } is no tick. Write TRUE or FALSE, or leave the cell empty.
flaw_two_statuses = it is ticked, and the status beside it says otherwise.
flaw_part_of_a_copper = { $typed } is no whole number of coppers.
flaw_past_largest_amount = the coins come to more than { $most }.
flaw_level_is_bought = a Sword World level follows from the classes. Give those, as in “Fighter 3, Scout 1”.

## How a file was read

note_worksheet = Only the sheet { $name } is read.
note_unused_columns = Columns that are not used: { $columns }.
note_turned = The sheet has a column for each character, and is read that way.
note_unused_rows = Rows that are not used: { $rows }.
note_coins = Added to the gold, at 1 pp = 10 gp = 20 ep = 100 sp = 1,000 cp: { $columns }.
note_sums = Skipped, as rows that add up others: { $labels }.
note_people = Players' names, such as { $names }, are skipped: only a Discord id says who plays. Add a “Discord ID” column, or use /character transfer afterwards.
note_numbered = Some characters have the name of another, and are numbered: { $names }. /character rename changes that.
roster_rows = { $count ->
    [one] row
   *[other] rows
} { $rows }
roster_columns = { $count ->
    [one] column
   *[other] columns
} { $columns }
remark_nameless = Skipped, with no character's name: { $rows }.
remark_lone_name = Skipped, with a name and nothing else: { $rows }. To bring in such a character, give them a number, such as 0 XP.
remark_section = Read as the status of the characters that follow: { $rows }.
remark_only_a_name = Read as a character, though there is only a name: { $rows }.
remark_no_xp = The XP is left empty: { $rows }.
remark_unheaded = Cells under no heading are not used: { $rows }.
remark_rounded_id = The player id ends in zeros, so a spreadsheet may have rounded it: { $rows }.
remark_bad_address = A sheet or portrait is skipped, as it is no https address of at most { $most } characters: { $rows }.
remark_rounded_down = XP is rounded down, as XPholder shows it: { $rows }.
remark_fraction = A number with too many decimal places is rounded down: { $rows }.
remark_other_level = The level is not used, as it disagrees with the rest of the row: { $rows }.
remark_other_total = The total XP is not the unspent XP plus the classes' price, so the unspent XP is used: { $rows }.
note_for_gm_to_give = Left out, as only a GM gives it: { $amount }. Ask with /request.
note_for_gm_to_mark = The character comes in alive: only a GM marks one as dead.

## The preview of characters, and updates

button_update = Update
button_review_update = Review update
preview_problems = **That file cannot come in yet.** Correct the following, and send it again.
preview_question = **That file reads more than one way.** Answer with the menu, and the preview follows.
preview_import = **Ready to import { $count } { $count ->
    [one] character
   *[other] characters
}** into { $campaign }
preview_update = **Ready to update { $changed } { $changed ->
    [one] character
   *[other] characters
}** in { $campaign }
preview_add = **Ready to add { $new } { $new ->
    [one] character
   *[other] characters
}** to { $campaign }
preview_update_and_add = **Ready to update { $changed } { $changed ->
    [one] character
   *[other] characters
} and add { $new }** in { $campaign }
preview_ask = **Ready to ask for this update.** It is posted for a GM to approve.
preview_only_spends = **Ready to update.** The file only spends what was earned here, so it needs no GM.
preview_no_difference = **Nothing to change:** { $campaign } already agrees with that file.
preview_outdated = Something has changed since that preview, so nothing was done. Here it is again.
preview_losses = The file would lower or remove something of { $names }. Each such change has this mark.
preview_nothing_yet = **Nothing to change for now.**
preview_near_name = Nobody is called { $typed }, so they come in as a new character. Did you mean { $near }? If so, correct the name in the file, and send it again.
preview_same = { $count ->
    [one] One character is
   *[other] { $count } characters are
} already as in the file.
preview_new = { $name } (new)
preview_links = { $count } { $count ->
    [one] link
   *[other] links
}
preview_stays_on_ytsheet = Equipment and other items, spells, the background, the profile, notes and the sheet's history stay on ytsheet2.
update_asked = A newer sheet for { $name }, played by { $player }, waits for a GM
update_outdated = { $name } has changed since then, so nothing was done. Here are the differences now.
update_newcomer = Joins the campaign
update_no_difference = The character already agrees with it.
update_against_record = **Against the record**
update_agrees_with_record = Total XP, growth, reputation and money agree with the record.
update_beyond_spending = **What only a GM can allow**
update_growth_used = The file has growth for { $name } that was rolled elsewhere, so it uses up { $count } of the growth rolls and choices that wait here.
update_reputation_withheld = { $name } shares in unclaimed Sword Shards, so the file's { $amount } more is not added. Claim them here, with /claim-shards.
update_declined = The newer sheet for { $name } is declined. Nothing changed.
update_address = { $is_sheet ->
    [true] Sheet → { $address }
   *[false] Portrait → { $address }
}
step_update = A newer sheet waits for a GM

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
