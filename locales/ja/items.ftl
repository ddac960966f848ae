## Items

sheet_items = 🎒 { $list }
term_an_item = アイテム
term_trade = { $sale ->
    [true] { $lot }の売却（{ $price }）
   *[false] { $lot }の購入（{ $price }）
}
entry_traded = { $sale ->
    [true] { $who }が{ $lot }を売却（{ $price }）
   *[false] { $who }が{ $lot }を購入（{ $price }）
}
entry_trade_approved = 申請{ $request }を承認：{ $deal }
entry_asks_to = { $who }が{ $what }を申請
entry_item_used = { $who }が{ $lot }を使用
pending_trade = { $request } · { $name }の申請：{ $what }
items_found = { $any ->
    [true] **持っているキャラクター**
   *[false] その名前を含むアイテムは誰も持っていません。
}
note_items_for_gm = アイテムはGMが`/award item`で付与するため、次のものは登録しません：{ $items }
remark_items_are_a_number = アイテム欄が一覧ではなく数値のため、読み飛ばします：{ $rows }

## Loot

entry_loot_taken = { $who }が{ $lot }を入手
detail_loot = 🎁 戦利品：{ $list }
button_take = 受け取る：{ $item }
button_loot = { $entry }の戦利品
pending_loot = { $entry }の残りの戦利品：{ $list }
loot_heading = { $is_gone ->
    [true] { $entry }の戦利品はすべて受け取り済みです。
   *[false] { $entry }の**残りの戦利品**
}
loot_who = 誰が受け取りますか？
change_loot_back = { $entry }の戦利品に戻ります

## Refusals

refuse_item_not_held = { $name }は{ $typed }というアイテムを持っていません。
hint_item_meant = { $items }のことですか？
refuse_too_few_items = { $item }が{ $wanted }個必要ですが、{ $name }の所持数は{ $has }個です。
refuse_too_many_pieces = { $name }の{ $item }が{ $most }個を超えます。`count`を減らしてください。
refuse_too_many_kinds = { $name }のアイテムが{ $most }種類を超えます。先にどれかを使うか、売るか、譲ってください。
refuse_buying_off = このキャンペーンではアイテムを購入できません。GMに`/award item`での付与を頼んでください。
refuse_price_too_high = `price`と`count`の積は{ $most }までです。
refuse_all_taken = { $item }はもう残っていません。持ち主は`/item find`で確認できます。
refuse_not_their_loot = 戦利品を受け取れるのは、そのセッションの参加者だけです。
refuse_no_such_loot = { $name }が受け取れる戦利品に{ $typed }は残っていません。残りは`/pending`で確認できます。
invalid_item_name = アイテム名は{ $most }文字までですが、{ $name }はそれを超えています。複数のアイテムは「;」で区切ってください。
invalid_item_count = { $item }の個数は1～{ $most }にしてください。
invalid_item_kinds = アイテムが{ $most }種類を超えています。

## Commands

command_award_item = アイテムを付与・回収する（GM）
    .item = アイテム名
    .count = 1人あたりの個数（省略時は1個）。負の値で回収
command_item = アイテムの購入・売却・使用・譲渡・検索
command_item_buy = 代金を払ってアイテムを手に入れる
    .item = アイテム名
    .price = 1個あたりの価格
    .count = 個数（省略時は1個）
    .currency = 支払いに使う通貨（省略時はお金）
command_item_sell = アイテムの売却をGMに申請する
    .item = アイテム名
    .price = 1個あたりの価格
    .count = 個数（省略時は1個）
    .currency = 支払いに使う通貨（省略時はお金）
command_item_use = アイテムを使って減らす
    .item = アイテム名
    .count = 個数（省略時は1個）
command_item_give = ほかのプレイヤーのキャラクターにアイテムを譲る
    .to = 受け取るキャラクター
    .item = アイテム名
    .count = 個数（省略時は1個）
command_item_take = セッションの戦利品を1個受け取る
    .item = アイテム名
command_item_find = アイテムの持ち主を調べる（自分にだけ表示）
    .item = アイテム名の一部
