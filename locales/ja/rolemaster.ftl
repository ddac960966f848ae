## Refusals: tallies

refuse_result_or_skill = `result`（最終結果）か`skill`（ここでダイスを振る場合の技能ボーナス）の、どちらか一方を指定してください。
refuse_bad_severity = { $typed }はクリティカルの段階ではありません。A～Eの文字か、51以上の出目を指定してください。
refuse_foe_needs_level = 「{ $name }」は新しい敵です。{ $count ->
    [0] `level`でレベルを指定してください。
   *[other] `level`でレベルを指定するか、{ $alike }から選んでください。
}
refuse_foe_has_level = このセッションの「{ $name }」はレベル{ $level }です。`level`を省くか、新しい敵には別の名前を付けてください。
refuse_foe_already_named = このセッションにはすでに「{ $name }」という敵がいます。次の敵は「{ $suggestion }」としてください。
refuse_already_killed = 「{ $name }」は撃破済みです。別の敵なら「{ $suggestion }」としてください。
refuse_kill_needs_live_foe = 撃破として数えるのは、通常か朦朧の状態だった敵だけです。
refuse_creator_supports = アイデアの発案者は、賛同者には含められません。
refuse_zero_weight = 賛同者の比重は、「アン:2、ボブ:1」のように1以上の整数で指定してください。

## Under a headline

detail_maneuver = 🎲 { $dice }、技能{ $skill }、難易度「{ $difficulty }」{ $bonus } = { $result }

## Tally lines

deed_foe = { $name }（レベル{ $level }）
deed_foes = { $first }～{ $last }（レベル{ $level }）
deed_hit_points = HPを{ $amount }失った
deed_critical = { $foe }に{ $severity }クリティカル
deed_critical_taken = { $severity }クリティカルを受けた
deed_kill = { $foe }を撃破
deed_spell = レベル{ $level }の呪文
deed_maneuver = 難易度「{ $difficulty }」の行動、結果{ $result }
deed_travel = { $by }で{ $miles }マイル
deed_gold = 金貨{ $gold }枚
deed_ducats = ダカット銀貨{ $ducats }枚
deed_idea = アイデア
deed_at_level_zero = { $points }（レベル0）
deed_capped = { $sum }（この敵からの上限は{ $cap }）
deed_others_criticals = { $others }（仲間のクリティカル分）
deed_against = レベル{ $level }対レベル{ $foe }
deed_caster = 術者レベル{ $level }
deed_alone = 単独
deed_short_of = { $needed }に届かないため0点
deed_idea_share = アイデア点（現在{ $pool }点）の{ $is_whole ->
    [true] すべて
   *[false] うち{ $share }点
}から、発案者に{ $points }点{ $is_supported ->
    [true] 、残りは賛同者に
   *[false] {""}
}

## Suggestions

suggest_killed_foe = レベル{ $level }、撃破済み

## /rules. The heads of a table have | between them.

rules_setting = 「{ $setting }」の設定は「{ $value }」です。
rules_criticals_heads = 出目 | ×Lv | Lv0 | 受けた時
rules_criticals = 攻撃前の敵の状態による倍率は、{ $states }です。単独で戦っていれば2倍になります。
    同じ敵へのクリティカルで1人が得られる経験点は、その敵を撃破した場合の点数が上限です。
    受けたクリティカルには倍率も上限もありません。また、HPを1点失うごとに経験点を1点得ます。
rules_kills_table = 縦が撃破したキャラクターのレベル、横が敵のレベルです。レベル11以降も同じ規則で続きます。
rules_kills = 気絶させた場合も撃破に数えます。倍率はクリティカルと同じです。そこから、敵が倒れる前に仲間がクリティカルで得た点数を引きます。
rules_spells_table = 効果のあった呪文が対象です。縦が術者のレベル、横が呪文のレベルです。
rules_spells_past_ten = レベル10以降：
rules_maneuvers = 機転の利いた行動は、「オープンエンドのd100＋技能＋修正」の結果が{ $needed }以上なら経験点を得ます。
rules_maneuvers_heads = 難易度 | 経験点 | 修正
rules_travel = 見知らぬ土地を旅すると、{ $rates }につき、各自が経験点を1点得ます。
rules_travel_rate = { $by }{ $miles }マイル
rules_travel_heads = 土地 | 倍率
rules_ideas = アイデア点は、パーティがHP、クリティカル、撃破、呪文、行動で得た経験点の半分です。アイデアの記録がなければ付与されません。
    アイデア点は各アイデアに等分します。発案者がその半分（端数切り上げ）を得て、残りを賛同者が比重に応じて分けます。
rules_misc = 金貨1枚につき経験点を1点得ます。ダカット銀貨{ $ducats }枚で金貨1枚です。
    その他とロールプレイの経験点は、GMが自由に決めます。
    端数は項目ごとに1回だけ切り捨て、レベルは記録した時点のものを使います。
