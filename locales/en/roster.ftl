## Files that /import refuses

file_too_large = That file is larger than { $most } MiB, or would be once unpacked.
file_bad_gzip = That gzip file is damaged or cut short. Download it again.
file_not_text = That file is not UTF-8 text. Send the workbook itself, as .xlsx or .ods, or save it as “CSV UTF-8”.
file_empty = That file is empty.
file_web_page = That file is a web page. On a ytsheet2 sheet, open the 出力 menu and choose JSON 形式.
file_bad_json = That JSON is damaged or cut short, at line { $line }, column { $column }. Download it again.
file_unknown_json = That JSON is neither a Guildscribe export nor a ytsheet2 character sheet.
file_other_system = Those are { $found } characters, and this is a { $wanted } campaign.
file_no_characters = That file holds no characters.

roster_old_workbook = That workbook has a password, or is in the old .xls format. Save it as .xlsx, with no password.
roster_bad_workbook = That file is a zip, but no .xlsx or .ods workbook that can be read. It may be damaged or cut short: save it again.
roster_workbook_too_large = That workbook is too large: it unpacks to more than { $most } MiB, or has too many cells. Copy the roster into a workbook of its own, within { $rows } rows and { $columns } columns.
roster_no_header = No row of that file has a “name” column, so it is no roster. Nor is it a ytsheet2 sheet or a Guildscribe export.
roster_column_twice = Row { $row }, the header, has two { $heading } columns. Rename or remove one.
roster_too_many_columns = A roster has at most { $most } columns, empty ones included.
roster_too_many_rows = A roster has at most { $most } rows, empty and skipped ones included.
roster_too_many_characters = A roster has at most { $most } rows of characters.
roster_too_much_text = A roster has at most { $most } MiB of text in the columns that are used. Send it in parts.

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
invalid_reputation_overspent = { $spent } reputation is spent, which is more than the total of { $earned }.
invalid_no_such_currency = This campaign no longer has the currency { $name }.

## What is wrong with a roster's rows

roster_no_xp = No column gives XP, but { $count ->
    [one] the column { $columns } holds numbers. If it is the XP or the level, head it “XP” or “Level”
   *[other] the columns { $columns } hold numbers. If one is the XP or the level, head it “XP” or “Level”
}, and leave only that number in each cell. If not, remove what is not needed, or add an XP column.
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
flaw_namesake = an earlier row has the name { $name } too.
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
flaw_near_race = no race is called { $typed }. Did you mean { $near }? For a race of your own, leave it out, and a GM sets it with /character edit.
flaw_near_feat = no feat is called { $typed }. Did you mean { $near }? For a feat of your own, leave it out, and a GM adds it with /character edit.
flaw_level_is_bought = a Sword World level follows from the classes. Give those, as in “Fighter 3, Scout 1”.

## How a file was read

note_worksheet = Only the sheet { $name } is read. To use another, save it as a file of its own.
note_unused_columns = Columns that are not used: { $columns }.
note_sums = Skipped, as rows that add up others: { $labels }.
note_people = Players' names, such as { $names }, are skipped: only a Discord id says who plays. Add a “Discord ID” column, or use /character transfer afterwards.
note_numbered = Some characters have the name of another, and are numbered: { $names }. /character rename changes that.

roster_rows = { $count ->
    [one] row
   *[other] rows
} { $rows }
remark_nameless = Skipped, with no character's name: { $rows }.
remark_sum = Skipped, with no name and the sums of the rows above: { $rows }.
remark_only_a_name = Read as a character, though there is only a name: { $rows }.
remark_no_xp = The XP is left empty: { $rows }.
remark_unheaded = Cells under no heading are not used: { $rows }.
remark_rounded_id = The player id ends in zeros, so a spreadsheet may have rounded it: { $rows }.
remark_bad_address = A sheet or portrait is skipped, as it is no https address of at most { $most } characters: { $rows }.
remark_rounded_down = XP is rounded down, as XPholder shows it: { $rows }.
remark_fraction = A number with too many decimal places is rounded down: { $rows }.
remark_other_level = The level is not used, as it disagrees with the rest of the row: { $rows }.
remark_other_total = The total XP is not the unspent XP plus the classes' price, so the unspent XP is used: { $rows }.

note_other_edition = This is a { $edition } sheet, and the campaign plays { $campaign }. Its numbers and prices will follow { $campaign }. A GM can change the edition with /campaign set.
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
    [seeker] Seeker levels are left out: { $value }.
    [general-skills] General skills are left out: { $value }.
   *[secrets] Schools' secrets are left out: { $value }.
}
note_for_gm_to_give = Left out, as only a GM gives it: { $amount }. Ask with /request.
note_for_gm_to_mark = The character comes in alive: only a GM marks one as dead.

## The preview of characters, and updates

button_update = Update
button_review_update = Review update
preview_problems = **That file cannot come in yet.** Correct the following, and send it again.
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
preview_no_difference = **Nothing to change:** { $campaign } already agrees with that file.
preview_outdated = Something has changed since that preview, so nothing was done. Here it is again.
preview_loses_xp = The file has less XP than is on record for { $names }.
preview_same = { $count ->
    [one] One character is
   *[other] { $count } characters are
} already as in the file.
preview_new = { $name } (new)
preview_links = { $count } { $count ->
    [one] link
   *[other] links
}
preview_stays_on_ytsheet = Equipment, spells and the sheet's history stay on ytsheet2.

update_asked = A newer sheet for { $name }, played by { $player }, waits for a GM
update_outdated = { $name } has changed since then, so nothing was done. Here are the differences now.
update_newcomer = Joins the campaign
update_no_difference = The character already agrees with it.
update_declined = The newer sheet for { $name } is declined. Nothing changed.
update_address = { $is_sheet ->
    [true] Sheet → { $address }
   *[false] Portrait → { $address }
}
step_update = A newer sheet waits for a GM
