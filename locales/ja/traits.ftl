## Traits: refusals

refuse_nothing_for_sale = このキャンペーンのルールブックには価格がないため、成長させられるものはありません。
refuse_not_for_sale = { $group }には価格がないため、{ $name }は購入できません。
refuse_needs_trait = `trait`で特性を指定してください。オプションをすべて省くとメニューが出ます。
refuse_trait_not_above = { $name }はすでに{ $rating }です。`to`にはそれより大きい値を指定してください。
refuse_trait_had_already = { $name }はすでにシートにあります（{ $rating }）。上げられるものは`/raise`で確認できます。
refuse_trait_past_top = { $name }の上限は{ $top }です。
refuse_past_per_level = { $name }を上げられるのは、1レベルにつき{ $most }段階までです。
refuse_too_many_steps = 1回で上げられるのは{ $most }段階までです。
refuse_trait_too_dear = { $wanted }には{ $price }が必要ですが、{ $buyer }の残りは{ $has }です。
refuse_price_changed = { $name }の価格が変わったため、購入していません。プレイヤーはもう一度`/raise`を実行してください。
refuse_trait_asked_already = { $name }はすでに{ $request }で申請中です。
refuse_no_check = { $name }にはルールブックの判定がありません。`dice`で振ってください。
refuse_check_takes_no_options = 特性の判定はルールブックで決まっているため、`modifier`と`target`は使えません。ほかの判定は`dice`で振ってください。
refuse_not_markable = { $name }は成長チェックの対象ではありません。
refuse_only_gms_mark = このキャンペーンでは`player-tally`がオフのため、成長チェックを付けられるのはGMだけです。
refuse_marked_already = { $name }にはすでにチェックが付いています。次のセッション終了時に成長判定を1回行えます。
refuse_no_roll_owed = { $why ->
    [marked] { $name }の成長判定はまだありません。チェックは次のセッション終了時に成長判定になります。
    [no-rule] { $name }の成長判定は残っていますが、今のルールブックには振り方がありません。管理者に相談してください。
   *[none] { $name }に残っている成長判定はありません。
}
refuse_group_held = { $holder }が特性を持つグループ「{ $group }」がなくなってしまいます。グループを残すか、先に`/character trait`で特性を移動・削除してください。
invalid_no_traits = このキャンペーンのルールブックには特性がありません。
invalid_group = { $typed }というグループはありません。グループは{ $groups }です。
invalid_trait_near_miss = { $typed }が新しい特性なら、グループも指定してください。
invalid_trait_unlisted = { $name }という特性はルールブックにありません。
invalid_trait_needs_group = { $name }は新しい特性です。グループ（{ $groups }）を`group`で指定するか、リストでは名前の前にコロンを付けて書いてください。
invalid_trait_not_had = そのシートに{ $name }という特性はありません。
hint_trait_from_gm = GMは`/character trait`で追加できます。
invalid_trait_not_listed = { $group }はルールブックにある特性だけのグループで、{ $name }は含まれません。
invalid_trait_in_other_group = { $name }は{ $group }の特性です。`group`を省くか、GMに移動を頼んでください。
invalid_trait_reserved = { $name }は残高か一覧の列の名前のため、特性には使えません。
invalid_trait_needs_rating = { $name }の後ろに値を書いてください（例：`格闘 2`）。
invalid_trait_out_of_range = { $name }の値は{ $least }～{ $most }です。
invalid_trait_twice = { $name }が2回指定されています。
invalid_too_many_traits = 特性は1人につき{ $most }個までです。
export_traits_left = { $name }の{ $left }は、このキャンペーンに引き継げません。
export_marks_and_rolls = 成長チェックと未処理の成長判定{ $count }件

## Traits: entries and sheets

term_rated = { $name } { $rating }
term_for_price = { $price }で{ $wanted }
term_a_trait = 特性
entry_trait_raised = { $who }が{ $bought }を獲得
entry_marked = { $who }の{ $name }に成長チェック
entry_improved = { $who }の成長判定
note_marked = 次のセッション終了時に、成長判定を1回行えます。
improvement_test = { $holds ->
    [true] { $test } 成功
   *[false] { $test } 失敗
}
improvement_stays = { $rating }のまま
change_trait_had = { $has ->
    [true] { $name }を獲得
   *[false] { $name }を削除
}
change_trait_group = { $line }（{ $group }に移動）
change_mark = { $how ->
    [owed] { $name }の成長判定
    [marked] { $name }に成長チェック
   *[cleared] { $name }の成長チェックを解除
}
change_level_owes_rolls = レベル{ $level }の成長判定{ $count }回
sheet_rolls_owed = 残り成長判定：{ $count }回
sheet_xp_to_spend = **未使用の経験点{ $unspent }点**（総計{ $total }点）
party_unspent = 未使用{ $xp }点
step_trait_rolls = 成長判定{ $count }回
step_raise = 特性を上げられます
button_grow_traits = 成長判定
button_raise = 特性を上げる
button_mark = 成長チェック
trait_check = { $name }の{ $of }判定
trait_verdict = { $holds ->
    [true] { $working } · **成功**
   *[false] { $working } · **失敗**
}

## Traits: buying

shop_has = 残り：{ $purse }
shop_hint = { $is_empty ->
    [true] 今上げられるものはありません。価格は`/rules`で見られます。
   *[false] 選ぶとすぐに購入します。すべての価格は`/rules`で見られます。
}
shop_question = 何を上げますか？
shop_new_trait = 新しい{ $group }…
shop_waits = 要GM承認
shop_form_name = 特性の名前
shop_form_too_late = フォームを開けませんでした。もう一度選ぶか、`/raise`を使ってください。

## Traits: /rules

rules_grant_at = **レベル{ $levels }で得るもの**
rules_grant_up_to = **レベルアップごとに得るもの**（レベル{ $level }まで）
rules_grant_always = **レベルアップごとに得るもの**
rules_grant_roll = { $name }に{ $gain }を加算
rules_per_level = 1レベルに{ $most }段階まで
rules_approval = { $only_first ->
    [true] 新規は要GM承認
   *[false] 要GM承認
}
rules_first_price = 最初の1段階の価格（{ $balance }）：{ $price }
rules_price = 1段階の価格（{ $balance }）：{ $price }
rules_step = { $old } → { $new }は{ $price }
rules_check = 判定：{ $check }
rules_mark_on = { $is_success ->
    [true] 成功すると成長チェックを付けられます。
   *[false] 失敗すると成長チェックを付けられます。
}
rules_improve_if = セッション後、チェックの付いたものは{ $test }なら{ $gain }上がります。
rules_improve = セッション後、チェックの付いたものは{ $gain }上がります。

## Commands

command_raise = 特性を上げる。何も指定しないと、今上げられるものを表示する
    .trait = 上げる特性（省略時はメニュー）
    .to = この値まで一度に上げる
    .group = 新しい特性のグループ
    .preview = 購入せず、価格だけを見る
command_mark = 特性に成長チェックを付ける。セッション終了後に成長判定を行える
    .trait = チェックを付ける特性
command_character_trait = 特性の値を修正する、または別のグループに移す（GM）
    .character = 対象のキャラクター
    .trait = 対象の特性
    .rating = 正しい値（0で削除）
    .group = グループ（新規または移動のとき）
raise_preview = { $is_enough ->
    [true] { $name }の残りは{ $has }で、足りています。まだ購入していません。
   *[false] { $name }の残りは{ $has }で、足りません。
}
