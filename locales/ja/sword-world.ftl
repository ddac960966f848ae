## Terms

term_class_level = { $class }{ $level }
term_package = { $class }{ $package }
term_class_and_ability = { $class }＋{ $ability }
term_both_skills = 会話・読文
term_feat = 《{ $it }》
term_technique = 【{ $it }】
term_language = 「{ $it }」
term_limited_move = 制限移動
term_full_move = 全力移動
term_short_ability = { $it ->
    [Dexterity] 器用
    [Agility] 敏捷
    [Strength] 筋力
    [Vitality] 生命
    [Intelligence] 知力
   *[Spirit] 精神
}
term_none = なし

## Refusals: options and buttons

hint_list = 候補から選んでください。
hint_list_or_gm = 候補から選んでください。候補にないものは、GMなら追加できます。
value_class_list = 「ファイター、スカウト、セージ」のような技能の一覧

## Refusals: characters

refuse_unknown_race = { $typed }という種族はありません。
hint_keep_through_edit = オリジナルのものなら、それを省いて作成し、GMに`/character edit`で追加してもらってください。
hint_keep_by_button = オリジナルのものなら、「GM裁定で認める」を押すと、すべて入力どおりに登録します。

## Refusals: tallies

refuse_too_many_failures = { $name }が次のセッションに持ち越せる自動失敗は{ $most }回までです。残りはセッションが始まってから記録してください。

## Refusals: growth in Sword World

refuse_unknown_class = { $typed }という技能はありません。
hint_levelup = 技能を指定せずに`/levelup`を実行すると、一覧が表示されます。
refuse_no_class_named = レベルを上げる技能を指定してください。
refuse_barred_class = { $name }は{ $race }なので、{ $class }技能を習得できません。
refuse_class_at_top = { $name }の{ $class }技能は、すでに最高のレベル{ $top }です。
refuse_class_already_there = { $name }の{ $class }技能は、すでにレベル{ $level }です。
refuse_past_top = 最高レベルは{ $top }です。
refuse_class_not_sold = このキャンペーンでは{ $class }技能を習得できません。管理者なら`/campaign set`で「習得できる技能」を変えられます。
refuse_past_cap = { $class }技能のレベル{ $to }は、このキャンペーンのレベル上限（{ $cap }）を超えます。管理者なら`/campaign set`で上限を変えられます。
refuse_past_race_top = { $race }の技能レベルは{ $top }が上限です。
refuse_too_little_xp = { $class }をレベル{ $to }にするには経験点が{ $price }点必要ですが、{ $name }の残り経験点は{ $unspent }点です。
refuse_unknown_feat = { $typed }という戦闘特技はありません。
refuse_needs_variant = 次から指定してください：{ $names }
refuse_other_edition = { $it }はソード・ワールドの別の版のものです。GMなら裁定で認められ、管理者なら`/campaign set`で版を変えられます。
refuse_automatic_feat = { $feat }は技能レベルに応じて自動習得する戦闘特技で、習得枠を使いません。
refuse_only_if_revised = { $feat }は基本の戦闘特技ルールにはありません。管理者なら`/campaign set`で改訂版に切り替えられます。
refuse_already_known = { $name }は{ $it }を習得済みです。
refuse_no_feat_slot = { $name }には戦闘特技の空き枠がありません。習得枠は、冒険者レベルが奇数になるたびに1つ増えます。
refuse_slot_too_low = { $feat }には冒険者レベル{ $needs }以降の習得枠が必要ですが、{ $name }の空き枠はレベル{ $highest_open }のものです。
refuse_only_dancer_slot = { $name }の空き枠はバトルダンサーの追加枠で、習得できるのは{ $feats }だけです。
refuse_unmet = { $name }はまだ{ $it }を習得できません。前提：{ $needs }
refuse_replacing_needs_revised = 戦闘特技の置き換えは、改訂版の戦闘特技ルールでのみ行えます。このキャンペーンでは別の習得枠を使います。
refuse_replaces_only = { $feat }に置き換えられるのは{ $other }だけです。
refuse_replaces_nothing = { $feat }は置き換えでは習得できません。
refuse_replaced_not_held = { $name }は、{ $feat }の置き換え元になる戦闘特技を習得していません。
refuse_unknown_lesson = { $typed }に当てはまる言語や練技・呪歌などは見つかりません。
refuse_no_technique_slot = { $name }には{ $it }を習得する空き枠がありません。`/levelup`で{ $class }技能を1レベル上げるごとに、習得枠が1つ増えます。
refuse_no_language_slot = { $name }には言語の空き枠がありません。{ $to_speak ->
    [true] セージ技能では1レベルにつき会話か読文を1つ、バード技能では1レベルにつき会話を1つ習得できます。
   *[false] 読文を習得できるのはセージ技能だけで、1レベルにつき会話か読文を1つ選べます。
}
refuse_no_lesson_slot = { $name }には、言語や練技・呪歌などの空き枠がありません。
refuse_no_ranks = 冒険者ランクはソード・ワールド2.5のルールで、このキャンペーンは2.0です。管理者なら`/campaign set`で版を変えられます。
refuse_rank_already_there = { $name }の冒険者ランクはすでに{ $rank }です。より上のランクを選んでください。
refuse_too_little_reputation = { $to }への昇格には名誉点が{ $price }点必要ですが、{ $name }の所持名誉点は{ $unspent }点です。
refuse_unknown_rank = { $typed }という冒険者ランクはありません。
refuse_no_backgrounds = Guildscribeには、{ $edition }の{ $race }の生まれ表がありません。ルールブックに従ってダイスを振り、`/character create`で能力値を入力してください。
refuse_unknown_background = { $race }に{ $typed }という生まれはありません。選べるのは{ $backgrounds }です。
refuse_class_not_offered = 生まれ「{ $background }」の初期所有技能に{ $class }はありません。`class`を省くか、別の生まれを選んでください。
refuse_no_abyss_shards = アビスシャードはソード・ワールド2.5のもので、このキャンペーンは2.0です。
refuse_unknown_ability = `prefer`の{ $typed }は能力値ではありません。「筋力、生命力、器用度」のように、優先する順に並べてください。
refuse_too_few_rolls = { $name }の能力値成長は残り{ $owed }回です。`count`を減らしてください。
refuse_too_many_choices = 選択待ちの能力値成長が{ $most }回を超えてしまいます。先に`/grow`でいくつか決めてください。
refuse_ability_or_roll = 出目から能力値を選ぶなら`ability`を、新しく振るなら`count`や`prefer`を指定してください。一緒には指定できません。
refuse_no_growth_owed = { $name }には能力値成長が残っていません。セッションが終わるたびに1回得られます。
refuse_roll_made = { $name }のその能力値成長は、もう振ってあります。残りは`/pending`で確認できます。
refuse_roll_first = { $name }はまだ成長ダイスを振っていません。能力値を指定せずに`/grow`を実行し、出た2つから選んでください。
refuse_not_rolled = { $name }の成長ダイスで選べるのは{ $abilities }です。どちらかを選んでください。
refuse_no_own_shards = { $name }には献上できる剣のかけらがありません。剣のかけらはセッション終了時に受け取ります。
refuse_no_shards = 献上できる剣のかけらがありません。剣のかけらはセッション終了時に受け取ります。
refuse_too_few_shards = 剣のかけらが{ $wanted }個必要ですが、そのメンバーの共有分は{ $held }個です。剣のかけらは、一緒に獲得したメンバーの組ごとに数えます。
refuse_claim_too_large = 剣のかけらは{ $held }個ありますが、一度に献上できるのは{ $most }個までです。`count`で個数を指定してください。
refuse_shards_claimed = その剣のかけらは献上済みです。残りは`/pending`で確認できます。
refuse_unknown_holding = その剣のかけらは見つかりません。候補から選んでください。`holding`を省くと、いちばん古いものを献上します。
refuse_not_a_holder = その剣のかけらを献上できるのは、共有しているメンバーとGMだけです。
need_wizard_classes = レベル{ $level }以上の魔法使い系技能{ $count }つ
need_race = 種族が{ $race }であること
need_other_race = 種族が{ $race }以外であること

## What the rules would not have allowed on a sheet

fault_unknown_race = 「{ $race }」はGuildscribeに登録のない種族です
fault_barred_class = { $race }は{ $class }技能を習得できません
fault_past_race_top = { $race }の{ $class }技能はレベル{ $top }が上限です
fault_unknown_feat = { $feat }はGuildscribeに登録のない戦闘特技です
fault_other_edition = { $feat }は別の版の戦闘特技です
fault_no_slot = { $it }を習得する枠がありません
fault_not_for_dancer_slot = { $feat }はバトルダンサーの追加枠では習得できません
fault_slot_too_low = { $feat }にはレベル{ $needs }以降の習得枠が必要です
fault_unmet = { $it }の前提（{ $needs }）を満たしていません
fault_unknown_technique = { $technique }は、この版の練技・呪歌などとしてGuildscribeに登録がありません

## Refusals: dice and rules

refuse_unknown_check = そのシートに{ $typed }という判定はありません。
refuse_check_needs_class = そのキャラクターは、{ $check }判定に必要な技能を持っていません。

## What was typed, or read from a file

invalid_too_many_feats = 1枚のシートに載せられる戦闘特技は{ $most }個までです。
invalid_too_many_lessons = 1枚のシートに載せられる言語や練技・呪歌などは、それぞれ{ $most }個までです。
invalid_missing_scores = ソード・ワールドのキャラクターには、成長込みの能力値が6つすべて必要です。{ $abilities }が足りません。ダイスで決めるなら`/character roll`を使ってください。
invalid_class_without_level = { $class }のレベルがありません。
invalid_class_level = { $class }のレベルは1～{ $top }で指定してください。
invalid_class_twice = { $class }が重複しています。
hint_classes = 技能は「ファイター2、スカウト1」のように書いてください。

## Buttons

button_buy = レベルアップ：{ $offer }
button_claim_shards = かけらを献上
button_claim_shards_of = かけらを献上：{ $count }個（{ $who }）
button_claim_some = 一部を献上
button_claim_some_of = 一部を献上：{ $count }個まで（{ $who }）
button_claim_the_rest = 残りを献上
button_grow = { $ability } { $from } → { $to }{ $rises ->
    [true] （ボーナスが+{ $bonus }に上昇）
   *[false] {""}
}
button_learn = 習得する
button_level_up = レベルアップ
button_pick_feat = 戦闘特技を選ぶ
button_roll_growth = 能力値成長
button_set = 候補{ $number }：{ $scores }
button_take_anyway = GM裁定で認める

## Headlines of entries

entry_character_rolled = { $who }の作成ダイス
entry_applied = { $who }が登録を申請
entry_banked = { $action ->
    [deposit] { $who }が{ $amount }ガメルを預け入れ
    [withdraw] { $who }が{ $amount }ガメルを引き出し
    [lend] { $who }が{ $amount }ガメルを借り入れ
   *[repay] { $who }が{ $amount }ガメルを返済
}
entry_reaches = { $who }が{ $level }にレベルアップ
entry_starts_class = { $who }が{ $class }技能を習得
entry_learns = { $who }が{ $it }を習得
entry_rank = { $who }の冒険者ランクが{ $rank }に昇格
entry_grows = { $who }の{ $ability }が成長
entry_growth_rolled = { $who }の能力値成長
entry_grew_by_preference = { $rolls ->
    [0] { $who }が成長
    [1] { $who }の能力値成長
   *[other] { $who }の能力値成長（{ $rolls }回）
}
entry_claimed = { $who }が{ $shards }を献上

## Under a headline

detail_paid = 消費経験点：{ $prices }点
detail_forced = GM裁定による習得
detail_spent_on_sheet = 獲得済みの範囲での消費のため、GMの承認なしで反映
detail_growth_dice = 🎲 { $one }と{ $other }：{ $offer }
detail_double = ゾロ目
detail_preferring = 優先順：{ $abilities }
label_race = 種族
label_rank = 冒険者ランク
label_growth_count = 成長回数
label_growth_rolls = 残り成長回数
label_soulscars = 穢れ
label_reputation_unspent = 所持名誉点
label_hp_bonus = HP修正
label_mp_bonus = MP修正
label_item_bonus = { $ability }の増強
label_ability_bonus = { $ability }ボーナス
change_gains = { $it }を習得
change_loses = { $it }を削除
change_replaces = { $it }から置き換え
change_paid = { $price }を消費
change_fills_slot = レベル{ $level }の習得枠を使用
change_fills_dancer_slot = バトルダンサーの追加枠を使用
change_taught_by = { $class }技能の習得枠を使用
change_chooses_again = 選び直し：{ $abilities }
change_left_open = 選択待ち：{ $abilities }
change_choice_used = { $abilities }の成長の選択を消費
change_failure_waits = 経験点{ $xp }点を次のセッション終了時に付与
change_failure_gone = 持ち越していた経験点{ $xp }点を取り消し
change_seasoned = { $change } ✨ **一人前の冒険者に**
change_new_title = { $change }（称号が「{ $title }」に）
opens_automatic_feats = ✨ 自動習得：{ $feats }
opens_feat_slots = ✨ **戦闘特技を{ $count }つ習得できます**
opens_technique_slots = ✨ **{ $kind }を新たに{ $count }種類習得できます**
opens_language_slots = ✨ **言語の会話か読文を{ $count }つ習得できます**
opens_spoken_language_slots = ✨ **言語の会話を{ $count }つ習得できます**
note_character_rolled = 候補を1つ選んでください。選ぶまでは、コマンドを実行し直しても同じ出目が表示されます。
note_dropped = ⚠️ 一覧ごと置き換わるため、{ $names }がなくなりました。`/undo`で元に戻せます。
note_no_refund = ⚠️ 修正で技能レベルを下げても、経験点は戻りません。戻すには、この修正と技能の成長を`/undo`で取り消すか、`/award xp`を使ってください。
note_no_effect_in_2_5 = ルールの版が2.5の間は、この設定に効果はありません。

## Tally lines

deed_failures = 自動失敗{ $count }回
deed_monsters = { $count ->
    [1] レベル{ $level }の魔物
   *[other] レベル{ $level }の魔物{ $count }体
}
deed_sections = { $sections }部位
deed_loot = 戦利品
deed_to_share = { $amount }を山分け

## A character's card

sheet_fault = ⚠️ ルール外：{ $fault }
sheet_unlikely_score = ⚠️ { $ability }は{ $score }で合っていますか？　この種族の初期値は{ $least }～{ $most }です。
sheet_adventurer_level = 冒険者レベル**{ $level }**
sheet_rank = { $rank }級
sheet_soulscars = 穢れ{ $count }
sheet_no_mp = MP なし
sheet_pool = { $what } **{ $most }**{ $has_items ->
    [true] （修正{ $items }）
   *[false] {""}
}
sheet_move = 移動力 { $limited }／{ $normal }／{ $full }m
sheet_class = **{ $class }：**{ $list }
sheet_feats = **戦闘特技：**{ $list }
sheet_automatic_feats = **自動習得：**{ $list }
sheet_techniques = **{ $kind }：**{ $list }
sheet_other_techniques = **その他の技芸：**{ $list }
sheet_languages = **言語：**{ $list }
sheet_open_slots = 空き枠{ $count }
sheet_xp = 残り経験点 **{ $unspent }**（総計 { $total }）
sheet_growth = 成長回数 { $count }
sheet_gold = 所持金 { $gold }G
sheet_reputation = 名誉点 { $earned }
sheet_reputation_unspent = { $reputation }、所持名誉点 { $unspent }
sheet_waiting = 未処理：{ $list }

## What is still to do

step_growth_choice = 成長の選択：{ $abilities }
step_growth_rolls = 能力値成長{ $count }回
step_feat_slots = 戦闘特技の空き枠{ $count }
step_techniques = { $kind }の空き枠{ $count }
step_languages = 言語の空き枠{ $count }
step_level = 経験点{ $xp }点（レベルアップ可能）
step_failures = 自動失敗{ $count }回（次のセッション終了時に精算）

## Growth in Sword World

creation_xp_left = 残り経験点{ $xp }点
creation_class_choice = この生まれの初期所有技能は{ $classes }です。表示と別の技能にするには、`class`を付けてもう一度`/character roll`を実行してください。
creation_background = 生まれ：{ $background }
creation_class_not_given = ⚠️ 出た生まれの初期所有技能に{ $class }はありません。技能は、候補を選んだ後に`/levelup`で習得できます。
creation_base = 技 { $skill } · 体 { $body } · 心 { $mind }
creation_set = **候補{ $number }** { $scores }（合計{ $total }）
creation_waiting = 最初の作成ダイス（{ $roll }）がまだ選択待ちのため、新しくは振っていません。その候補から{ $name }の能力値を選ぶと、次のキャラクターを振れます。
growth_rolled_already = { $name }はすでに 🎲 { $one }と{ $other }を振っています（{ $roll }）。成長させる能力値を選んでください。
shards_how_many = { $who }の剣のかけら{ $count }個のうち、何個を献上しますか？　名誉点は共有している全員が得ます。`/claim-shards`なら個数を自由に指定できます。
shards_pick = 個数を選ぶ
shop_heading = { $name }の残り経験点は{ $xp }点です
shop_short = { $offer }（あと{ $short }点）
shop_new_class = 新しい技能：経験点{ $price }点から
shop_start_class = 新しい技能を習得する
shop_preview = プレビュー：{ $name }が{ $level }になった場合です。経験点はまだ消費していません。
shop_costs = 必要経験点：{ $prices }点
shop_too_dear = 残り経験点は{ $has }点で、{ $short }点足りません
shop_feat_slots = { $count ->
    [0] { $name }には戦闘特技の空き枠がありません。
   *[other] { $name }には戦闘特技の空き枠があります（枠を得たレベル：{ $levels }）。次の戦闘特技を習得できます。
}
shop_dancer_slot = バトルダンサー1
shop_only_dancer_slot = { $name }はバトルダンサーの追加枠が空いています。次の戦闘特技を習得できます。
shop_pick_feat = 戦闘特技を選ぶ
shop_replacing = { $old }から置き換え
shop_lessons = { $count ->
    [0] { $name }が今習得できるものはありません。
    [1] { $name }は次の中から1つ習得できます。
   *[other] { $name }は次の中から{ $count }種類習得できます。1つずつ選んでください。
}
shop_pick_lesson = 習得するものを選ぶ
shop_technique = { $kind }、レベル{ $level }
feat_vagrant = ヴァグランツ戦闘特技
feat_borrowed = 2.0の戦闘特技（選択ルール）
effect_from_level = { $level ->
    [1] { $amount }
   *[other] レベル{ $level }から{ $amount }
}
effect_with_gear = 該当装備で{ $number } { $amount }
effect_opens = { $class }技能で{ $number }の判定が可能
effect_one_more_technique = { $class }技能の習得枠+1
effect_no_mp = MPなし
effect_mp_by_level = MPは冒険者レベルで算出
effect_double_move = 移動力2倍
effect_limited_move = 制限移動{ $metres }m

## Dice

roll_straight = 平目

## The record

party_adventurer = 冒険者レベル{ $level } · 経験点{ $xp }点（残り{ $unspent }点） · 名誉点{ $reputation }点 · 成長{ $growth }回

## Suggestions

suggest_class = レベル{ $level }、経験点{ $price }点
suggest_holding = { $who }の{ $shards }

## /rules. The heads of a table have | between them.

rules_power_rolls = 割り算は端数切り上げです。判定では、1ゾロは自動失敗、6ゾロは自動成功になります。`2d6`だけでは判定にならないので、平目は`2d6+0`と書きます。
    `k20+5`は、BCDiceと同じく威力表で振ります。クリティカル値は`k20[9]+5`か`k20+5@9`で指定し、`$+1`を付けると最初の出目に1を加えます。
    `Dru[4,7,13]+10`はドルイドの物理魔法、`Bib[5]+6>=13`は特殊失敗のある行使判定です。
    `/roll check:`は、いちばん有利な技能を選んで、シートの基準値を加えます。
rules_sessions = 目的を達成すれば全員が**経験点{ $met }点**を、未達成なら**{ $missed }点**を得ます。
    魔物1体につき「{ $monster } × レベル × 部位数」点を、記録した時点のパーティ全員がそれぞれ得ます。
    自動失敗1回につき、振った本人が{ $failure }点を得ます。セッション外で記録した分は、次のセッションに持ち越します。
    戦利品は山分けし、端数は先に指定されたキャラクターから順に配ります。
    終了時に生存している全員が、能力値成長を1回得ます。死亡したキャラクターは報酬を受け取りますが、成長はしません。
rules_new_character = 新しいキャラクターは、経験点{ $xp }点と{ $gold }ガメルを持って始めます。
rules_buying = 技能は、経験点を消費して1レベルずつ上げます。消費した経験点は戻りません。いちばん高い技能レベルが冒険者レベルになります。
rules_prices_heads = レベル | テーブルA | テーブルB
rules_major = **テーブルA：**{ $classes }
rules_minor = **テーブルB：**{ $classes }
rules_level_cap = このキャンペーンのレベル上限は**{ $cap }**です。
rules_experience_table = 「経験点テーブル」の設定は「{ $value }」です。テーブルAのレベル6に必要な経験点が、この設定で変わります。
rules_feats = 冒険者レベルが奇数になるたびに、習得枠を1つ得ます。習得は後回しにできますが、戦闘特技の必要レベルは、その枠を得たときのレベルで判断します。
    `/feat`は習得できる戦闘特技を候補に出し、それ以外については足りない前提を示します。GMは裁定で習得させることもできます。
rules_feats_core = 基本の戦闘特技ルールでは、ⅡやⅢの戦闘特技にも別の習得枠を使います。
rules_feats_revised = 改訂版の戦闘特技ルールでは、ⅡやⅢの戦闘特技を、下位の戦闘特技からの置き換えで習得できます。
rules_feats_2_5 = ⅡやⅢの戦闘特技は、下位の戦闘特技からの置き換えで習得します。バトルダンサーは、一部の戦闘特技に使える追加枠を1つ得ます。
rules_automatic_feats = **自動習得の戦闘特技**（習得枠を使いません）
rules_techniques = 次の技能では、練技や呪歌などを1レベルにつき1つ、`/learn`で選んで習得します。習得は後回しにもできます。習得時には必要レベルと前提を確認します。
rules_languages = セージ技能では1レベルにつき言語の会話か読文を1つ、バード技能では1レベルにつき会話を1つ習得します。
rules_growth_roll = ダイスを2個振り、出目に対応する能力値のどちらかを1点上げます。ゾロ目ならすぐに反映します。
rules_growth_heads = 能力値 | 出目
rules_growth = 能力値成長に期限はありません。振り直しはできず、コマンドを実行し直しても同じ出目が表示されます。`/grow`に`count`と`prefer`を付けると、まとめて振れます。能力値ボーナスは「能力値 ÷ 6」（端数切り捨て）です。
rules_shards = 剣のかけらは、一緒に獲得したメンバーで共有します。そのメンバーとGMなら、誰でも献上できます。
    1個につきダイスを1個振り、全員がその合計と同じ名誉点を得ます。
rules_titles = { $seasoned }点以上で一人前の冒険者です。名誉点を消費しても称号は下がりません。
rules_titles_heads = 称号 | 名誉点
rules_ranks = `/rank`では、今のランクとの差の分だけ所持名誉点を支払って、冒険者ランクを上げます。
rules_ranks_heads = ランク | 必要名誉点
rules_barred = { $classes }は習得不可
rules_race_top = 技能レベルは{ $top }まで
rules_plain_races = **これらの数値に影響しない種族：**{ $list }

## Files that /import refuses

ytsheet_hokanjo = これはキャラクター保管所のシートで、ゆとシートⅡで変換できます。ゆとシートⅡの「コンバート」にURLを入力して新しいシートを保存し、「出力」メニューの「JSON 形式」で得たファイルを送ってください。
ytsheet_error = ゆとシートⅡが、シートの代わりにエラーを返しています。シートが非公開かもしれません：{ $message }
ytsheet_no_character = このゆとシートⅡのデータは、キャラクターではなく、魔物、アイテム、魔法のいずれかです。
ytsheet_too_large = このJSONは、ゆとシートⅡのシートにしてはデータが多すぎます。
ytsheet_overspent = このシートは経験点を{ $xp }点使いすぎています。ゆとシートⅡで修正してから、出力し直してください。
ytsheet_missing = このシートには`{ $key }`がありません。ゆとシートⅡで入力して保存してから、出力し直してください。
ytsheet_bad_number = このシートの`{ $key }`は{ $typed }で、{ $least }～{ $most }の整数ではありません。
ytsheet_past_top = このシートの`{ $key }`は技能レベルが{ $level }ですが、Guildscribeの最高レベルは{ $top }です。
ytsheet_bad_text = このシートの`{ $key }`は使えません。{ $why }
invalid_xp_overspent = 技能に必要な経験点{ $spent }点が、総計の{ $earned }点を超えています。

## What is wrong with a roster's rows

flaw_near_race = { $typed }という種族はありません。{ $near }の間違いではありませんか？　オリジナルの種族なら、省いて取り込み、GMが`/character edit`で設定してください。
flaw_near_feat = { $typed }という戦闘特技はありません。{ $near }の間違いではありませんか？　オリジナルの戦闘特技なら、省いて取り込み、GMが`/character edit`で追加してください。

## A newer sheet, set against the record

compare_difference = { $measure ->
    [total-xp] 経験点総計
    [growth] 成長回数
    [reputation] 名誉点
   *[money] 所持金（預金・借金込み）
}：シート { $sheet }、記録 { $record }（{ $by }）
compare_unearned = { $amount }は、ここで獲得した記録がありません。
compare_not_lent = 借金{ $amount }は、ここで借り入れた記録がありません。
compare_missing = 記録にある{ $amount }が、シートにありません。
compare_wrong_price = 新しく習得した分には{ $cost }が必要ですが、シートでの消費は{ $paid }です。
compare_not_rolled = { $ability }{ $points }は、ここで振った成長ではありません。
compare_miscounted = 成長回数の増減が、能力値の増減と合いません。
compare_not_allowed = { $it }は、このキャンペーンのルールでは取得できません。
compare_takes_back = 習得、成長、消費のどれかを取り消しています。
compare_correction = 種族か穢れの変更、またはアイテムによる修正の増加があります。
compare_out_of_play = { $name }は死亡または引退しています。

## How a file was read

note_other_edition = これは{ $edition }のシートで、キャンペーンは{ $campaign }です。数値と必要経験点は{ $campaign }に従います。管理者なら`/campaign set`で版を変えられます。
note_unknown_race = 種族{ $race }は名前だけを残し、数値には反映しません。
note_unknown_class = `{ $key }`の技能（レベル{ $level }）はGuildscribeに登録がないため、HPやMPの増加分も含めて取り込みません。
note_unknown_feat = 戦闘特技{ $feat }は名前だけを残し、数値には反映しません。
note_slot_not_open = { $name }は、まだ習得枠がないため取り込みません。
note_hp_bonus = シートのHPは{ $sheet }、ルール上は{ $rules }なので、差の{ $bonus }を修正として残します。
note_mp_bonus = シートのMPは{ $sheet }、ルール上は{ $rules }なので、差の{ $bonus }を修正として残します。
note_no_mp = シートにはMPがありますが、この種族はMPを持たないため0のままにします。
note_reputation_overspent = このシートは名誉点を{ $points }点使いすぎているため、所持名誉点は0点になります。
note_shortened = { $text }は{ $most }文字に切り詰めます。
note_rounded_down = 端数を切り捨てて、{ $amount }とします。
note_below_zero = シートでは{ $amount }ですが、0未満にはできないため0とします。
note_prose = 数値の欄に{ $typed }と書かれているため、シート側の合計（{ $used }）を使います。
note_left_out = { $what ->
    [barbarous-reputation] 蛮族名誉点
    [dragon-reputation] 盟竜点
    [dishonor] 不名誉点
    [barbarous-dishonor] 蛮族不名誉点
    [barbarous-rank] 蛮族のランク
    [unknown-rank] Guildscribeに登録のないランク
    [fortitude] 生命抵抗力への修正
    [willpower] 精神抵抗力への修正
    [movement] 移動力への修正
    [magic-power] 魔力への修正
    [initiative] 先制力への修正
    [monster-knowledge] 魔物知識への修正
    [soulscars] 穢れ
    [faith] 信仰
    [honor-items] 名誉アイテム（名誉点は使用済みとして数えます）
    [dishonor-items] 不名誉の詳細
    [focus] 専用化した発動体による魔力への修正
    [casting] 行使判定への修正
    [magic-damage] 魔法ダメージへの修正
    [packages] 判定パッケージへの修正
    [listening] 聞き取りだけができる言語
    [racial-choices] 選択した種族特徴
    [body-parts] 部位
    [effects] 各種影響
    [address] リンク（公開された `https` のアドレスだけが使えます）
    [seeker] 求道者のレベル
    [general-skills] 一般技能
   *[secrets] 流派の秘伝
}は取り込みません：{ $value }

## Commands. Discord shows no markdown in a description. SW stands for ソード・ワールド, and RM for ロールマスター, where
## room on a phone is short.

command_levelup = 経験点で技能レベルを上げる。または次のレベルまでの経験点を確認する
    .class = SW：上げる技能。省略すると、上げられる技能を表示
    .to = このレベルまでまとめて上げる
    .preview = 実際には上げず、結果だけを確認する
command_feat = SW：戦闘特技を習得する
    .name = 戦闘特技。例「武器習熟A／ソード」
    .replaces = 改訂版の戦闘特技ルールで、置き換え元にする戦闘特技
command_grow = 成長のダイスを振る。出目は全員に見えます
    .ability = 振った後に、出た2つのうち成長させる能力値
    .count = まとめて振る回数
    .prefer = 能力値の優先順。例「筋力、生命力」。出た2つのうち先に書いたほうを選びます
command_claim_shards = SW：剣のかけらを献上し、共有している全員の名誉点をダイスで決める
    .count = 個数（省略時はすべて）
    .holding = 献上する剣のかけら（省略時はいちばん古いもの）
command_bank = SW：預金と借金
command_bank_deposit = ガメルを預ける
    .amount = 金額
command_bank_withdraw = 預金を引き出す
    .amount = 金額
command_bank_repay = 借金を返済する
    .amount = 金額
command_bank_lend = キャラクターにガメルを貸し、借金として記録する（GM）
    .amount = 金額
    .character = 借りるキャラクター
command_learn = SW：練技、呪歌、騎芸、言語などを習得する
    .name = 習得するもの。例「キャッツアイ」「エルフ語（読文）」
command_rank = SW2.5：名誉点を支払って冒険者ランクを上げる
    .to = 新しい冒険者ランク

## Regulations and results

regulation_fits = ✅ レギュレーション（{ $name }）の範囲内です
regulation_fits_own = ✅ キャンペーンの初期条件の範囲内です
regulation_growth = ⚠️ 成長回数が{ $count }回です（新規キャラクターは{ $allowed }回）
regulation_level = ⚠️ { $class }{ $level }はレベル上限（{ $cap }）を超えています
regulation_class = ⚠️ { $class }はこのキャンペーンで習得できる技能ではありません
shards_which = { $count ->
    [0] { $name }に献上できる剣のかけらはありません。
   *[other] { $name }のどの剣のかけらを献上しますか？
}
button_my_result = 自分のリザルト
result_whose = 誰のリザルトですか？
result_heading = { $name }のセッション履歴（ゆとシートⅡ用）
result_date = 日付
result_title = タイトル
result_xp = 経験点
result_gold = ガメル
result_reputation = 名誉点
result_growth = 成長
result_gm = GM
result_members = 参加者
result_growth_to_come = 成長が{ $count }回残っています。振ったあとにもう一度押してください。
result_other_shards = 名誉点には、このセッションの剣のかけらの分を含みません。ほかのセッションの分と混ぜずに献上すると加算されます。
