## Items

sheet_items = 🎒 { $list }
term_an_item = an item
term_trade = { $sale ->
    [true] sell { $lot } for { $price }
   *[false] buy { $lot } for { $price }
}
entry_traded = { $sale ->
    [true] { $who } sells { $lot } for { $price }
   *[false] { $who } buys { $lot } for { $price }
}
entry_trade_approved = Request { $request } approved: { $deal }
entry_asks_to = { $who } asks to { $what }
entry_item_used = { $who } uses { $lot }
pending_trade = { $request } · { $name } asks to { $what }
items_found = { $any ->
    [true] **Who has it**
   *[false] Nobody holds anything with that in its name.
}
note_items_for_gm = Only a GM can give items, with /award item, so these are left out: { $items }.
remark_items_are_a_number = The items are skipped, as they are a number and no list: { $rows }.

## Loot

entry_loot_taken = { $who } takes { $lot }
detail_loot = 🎁 Loot: { $list }
button_take = Take { $item }
button_loot = Loot of { $entry }
pending_loot = Loot left from { $entry }: { $list }
loot_heading = { $is_gone ->
    [true] All the loot of { $entry } has been taken.
   *[false] **Loot left** from { $entry }
}
loot_who = Who takes it?
change_loot_back = It is back in the loot of { $entry }

## Refusals

refuse_item_not_held = { $name } has no item called { $typed }.
hint_item_meant = Did you mean { $items }?
refuse_too_few_items = That takes { $item } ×{ $wanted }, and { $name } has { $has }.
refuse_too_many_pieces = { $name } would have more than { $most } of { $item }. Give a lower count.
refuse_too_many_kinds = { $name } would have more than { $most } kinds of item. Use, sell or give away one first.
refuse_buying_off = In this campaign players do not buy items. Ask a GM, who can use /award item.
refuse_price_too_high = price times count can be at most { $most }.
refuse_all_taken = The last { $item } has been taken. /item find says who has it.
refuse_not_their_loot = Only that session's party can take its loot.
refuse_no_such_loot = No loot that { $name } can take has { $typed } left. /pending lists what is.
invalid_item_name = An item's name has at most { $most } characters, and { $name } has more. In a list, put a semicolon between items.
invalid_item_count = The count of { $item } must be from 1 to { $most }.
invalid_item_kinds = That list has more than { $most } kinds of item.

## Commands

command_award_item = Give an item, or take it (GM)
    .item = The item's name
    .count = How many for each, if not one. A negative count takes
command_item = Buy, sell, use, give and find items
command_item_buy = Pay for an item, and add it to your sheet
    .item = The item's name
    .price = The price of each
    .count = How many, if not one
    .currency = What it is paid in, if not gold
command_item_sell = Ask a GM to approve a sale
    .item = The item's name
    .price = The price of each
    .count = How many, if not one
    .currency = What it is paid in, if not gold
command_item_use = Take an item off your sheet
    .item = The item's name
    .count = How many, if not one
command_item_give = Give an item to another player's character
    .to = Who gets it
    .item = The item's name
    .count = How many, if not one
command_item_take = Take one piece of a session's loot
    .item = The item's name
command_item_find = See, privately, who holds an item
    .item = Any part of its name
