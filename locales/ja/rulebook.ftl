## Rulebooks: the preview

rulebook_preview = { $is_outdated ->
    [true] プレビューの後にキャンペーンが変わったため、適用していません。{ $campaign }の新しいプレビューです。
   *[false] { $campaign }の新しいルールです。「適用する」を押すまで何も変わらず、適用しても残高は動きません。
}
rulebook_differences = **変更点**
rulebook_only_title = ルールは変わらず、ゲームの名称だけが変わります。
rulebook_part = { $how ->
    [new] { $part }を追加
    [gone] { $part }を削除
   *[changed] { $part }を変更
}
rulebook_nothing = なし
rulebook_lowers = ⚠ { $count }人のキャラクターのレベルが下がります。
rulebook_replaces_setting = ⚠ 「{ $setting }」はルールブックの一部のため、今の設定はこのファイルで置き換わります。
rulebook_begins_spending = ⚠ { $count }人のキャラクターが獲得済みの経験点は、使用済みとして扱われます。使えるようにするには、適用後に`/export format:csv`の`xp`列へ未使用の点数を書き、`/import`で取り込んでください。
rulebook_ends_spending = ⚠ { $count }人のキャラクターに未使用の経験点があります。記録は残りますが、`spend-xp = true`がないと使えません。
rest_is_in_file = 続きは添付ファイルにあります。
export_rules = { $names }のルールです。管理者はこのファイルを編集して`/import`で取り込めます。
entry_rules_applied = ルールを変更

## What is wrong with a rulebook. A cause is in the words of a library.

refuse_bad_rulebook = ルールブックに{ $count }件の誤りがあります。何も変更していません。
refuse_rulebook_in_the_way = ルールブックと合わなくなるため、変更していません。{ $faults }先にルールブックを直してください。`/export format:rules`で取り出せます。
refuse_rulebook_too_large = ルールブックは{ $most }KiBまでです。
refuse_rulebook_not_text = このルールブックはUTF-8のテキストではありません。文字コードをUTF-8にして保存してください。
refuse_same_rules = 今のルールと同じ内容のため、変更はありません。
fault_on_line = { $line }行目 · { $fault }
fault_syntax = { $text }を読めません（{ $cause }）。文字列や数式、空白や日本語を含む名前は"で囲んでください。
fault_curly_quotes = この行に飾りの引用符があります。半角の"を使ってください。
fault_unknown = { $typed }はここでは使えない名前です。
fault_rests_on = { $key }が{ $name }を使っています。
fault_unknown_hint = つづりと、ファイルの中で定義してあるかを確かめてください。
fault_belongs_at_top = このキーは、ファイルの先頭（最初の見出しより前）に書いてください。
fault_expected = { $what ->
    [table] 見出しとその下のキー、または波かっこで囲んだキーで書いてください。
    [list] 角かっこで囲んだリストで書いてください。
    [grants] レベルごとの付与は、二重の角かっこの見出し`[[grants]]`で書いてください。
    [text] "で囲んだ文字列で書いてください。
    [number] 数値で書いてください。
    [formula] 数値か、"で囲んだ数式で書いてください。
    [switch] `true`か`false`で書いてください。
   *[value] 数値、"で囲んだ文字列、またはリストで書いてください。
}
fault_one_of = { $values }のどれかを指定してください。
fault_out_of_range = { $least }～{ $most }の整数で書いてください。
fault_too_fine = この残高で扱える小数の桁数を超えています。
fault_too_many = { $most }件までです。
fault_bad_name = 名前は1～{ $most }文字の1行で書いてください。
fault_bad_table_name = 表の名前は文字で始め、文字・数字・`_`だけで書いてください。
fault_taken = { $name }は重複しているか、ほかのものの名前です。
fault_needs = `{ $key }`も必要です。
fault_excludes = `{ $key }`と同時には書けません。どちらかにしてください。
fault_needs_levels = レベルのあるゲームでしか使えません。
fault_not_in_this_game = このキャンペーンのゲームでは使えません。
fault_fills_itself = この通貨の変換が循環しています。
fault_grants_xp = レベルアップで経験点や、経験点に変わる通貨は付与できません。
fault_formula_too_long = 数式は{ $most }文字までです。
fault_formula_too_deep = 数式のかっこは{ $most }重までです。
fault_formula_unfinished = 数式が途中で終わっています。数値かかっこが足りません。
fault_formula_malformed = 数式の{ $rest }から先を読めません。
fault_formula_comma_in_number = 数値は `1500` のようにカンマなしで書いてください。2つの数値を区切るときは、カンマの後に空白を入れてください。
fault_not_here = { $typed }はこの数式では使えません。
fault_needs_comparison = `d100 <= rating`のように、2つの数式を比べる形で書いてください。
formula_fails = { $why ->
    [divides-by-zero] 0で割ることがあります。
    [bad-dice] ダイスの個数か面数が範囲外です。特性の値を使う数式なら、シートの値を確かめてください。
    [below-zero] 価格が0を下回ります。
   *[too-large] 1回で動かせる量を超えます。
}
refuse_formula = ルールブックの数式{ $formula }を{ $name }について計算できません。{ $why }管理者は`/export format:rules`と`/import`で直せます。
value_formula = `100 * level`のような数式
invalid_no_levels = このキャンペーンにはレベルがありません（ルールが`levels = "none"`です）。
invalid_unspent_past_total = 未使用の経験点{ $unspent }点が、総計の{ $total }点を超えています。

## Rewards

term_count_of = { $of }：{ $count }
term_one_of = { $of }：1
term_between = { $least }～{ $most }
term_own_game = 独自のゲーム
entry_rewarded = { $who }に報酬「{ $reward }」
detail_reward = 報酬：{ $reward }
reward_preview = { $reward }の計算結果です。まだ付与していません。
reward_count_is = 数量：{ $of }
reward_by = { $waits ->
    [true] プレイヤーが申請できます
   *[false] プレイヤーが自分で受け取れます
}
reward_weekly = 週{ $most }回まで
reward_for_gm = GM報酬：{ $pays }
reward_amounts_are_for = 数値は、1人で数量が1の場合です。
reward_sample = { $reward }（1人、数量1の場合）
reward_sample_post = **投稿**（{ $words }語、付与量{ $rate }の場合）
reward_sample_cap = { $each }（週に{ $cap }まで）
reward_sample_anyone = 全員
note_asked = GMは`/approve request:{ $number }`で承認することも、`/decline request:{ $number }`で理由を添えて却下することもできます。
pending_wish = { $request } · { $name }の申請：{ $amount }
refuse_no_rewards = このキャンペーンには報酬が定義されていません。管理者は`/export format:rules`で取り出したルールブックに追加できます。
refuse_unknown_reward = { $typed }という報酬はありません。
hint_rewards = 報酬は{ $rewards }です。
refuse_needs_count = { $reward }には`count`（{ $of }）が必要です。
refuse_takes_no_count = { $reward }は`count`を使いません。省いてください。
refuse_count_without_reward = `count`は`reward`の数量ですが、報酬が指定されていません。
refuse_count_stands = ダイスや表が変わるか、数式を計算できないため、{ $reward }をその`count`で計算し直せません。`/award`で調整するか、`/undo`で終了を取り消してください。
refuse_reward_needs_party = ここには進行中のセッションがありません。`party`で対象を指定してください。
refuse_reward_used_up = { $name }は今週、報酬「{ $reward }」の上限（{ $most }回、申請中を含む）に達しています。月曜日にリセットされます。
refuse_request_has_no_amount = { $request }の内容はルールで決まります。`amount`なしで承認するか、却下してください。
refuse_too_many_dice_in_entry = ダイスが{ $most }個を超えます。人数を分けて付与してください。
currency_fills = { $terms }、{ $at }ごとに{ $into }に変換
names_held_pay = この名前での投稿への付与を保留しています。回答は記憶されます。
names_waiting_pay = { $name }は誰ですか？回答があるまで、その投稿への付与を保留します。

## After XPholder's export has been imported

xpholder_heading = **残りの作業**（XPholderのエクスポートに設定は含まれません）
xpholder_left_to_do = - チャンネルごとの経験点は`/posting set`で設定します。長文の計算式とチェックポイントは、ルールブックを`/import`で取り込むと使えます。
    - ロールの倍率は`/posting bonus`で設定します。0で凍結になります。
    - モデレーターは`/campaign gm`で指定します。承認制と人数枠は`/campaign set`の`approval`と`slots`です。
    - XPholderを外してください。残すと、投稿の経験点が両方に付きます。
xpholder_levels = - レベルが合っているか確かめてください。違う場合は`/campaign set setting:levels`に各レベルの経験点の総計を指定します（XPholderの表は次のレベルまでの差分です）。ティアのロールは`/campaign level-role`で設定します。
xpholder_not_carried = **引き継がれないもの：** 過去の付与の履歴、承認待ちの申請、投稿の経験点を受け取るキャラクターの選択。プレイヤーは`/character use`で選び直し、分配や凍結は`/posting earn`で設定します。

## Commands

command_reward = ルールブックの報酬を付与する、または自分のキャラクターで受け取る
    .name = 報酬の名前
    .party = 対象（省略時はこのセッションのパーティ、または自分のキャラクター）
    .count = 数量（時間など、報酬ごとに決まっています）
    .gm-character = GM用：GM報酬を受け取る自分のキャラクター
    .preview = 付与せず、計算結果だけを見る
command_posting_bonus = ロールを持つ人の投稿に倍率をかける（管理者）
    .role = 対象のロール
    .percent = 200で2倍、0で付与なし。省略するとボーナスを解除
