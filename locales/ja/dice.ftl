## Refusals: dice and rules

dice_malformed = { $part }はダイス式として読めません。`2d6+4`のように書き、コメントの前には`#`を付けてください。
dice_unfinished = ダイス式が途中で終わっています。`2d6+4`のように書いてください。
dice_ambiguous = { $part }がダイス式の一部かコメントか判断できません。`+`や`-`でつなぐか、前に`#`と空白を入れてください。
dice_misspelt = { $part }がダイス式の一部に見えるため、振っていません。{ $spellings }の間違いではありませんか？　コメントなら、前に`#`と空白を入れてください。
dice_spelled = `{ $roll }`
dice_count_or_total = このダイス式は2通りに読めます。目標値を満たしたダイスの個数を数えるなら`{ $count }`、合計で判定するなら`{ $total }`と書いてください。
dice_each_or_total = 目標値がダイス1個ごとのものか、合計に対するものか判断できません。合計なら`{ $total }`と書いてください。振り足しは最大の目でのみ起こります。個数を数えるには`6b10>=6`のように書きます。
dice_no_single_d20 = { $part }は、`1d20+5 adv`のように、d20を1個だけ振るダイス式に1回だけ使えます。コメントなら、前に`#`と空白を入れてください。
dice_bad_count = { $part }は個数を数えるロールなので、ダイスと目標値だけで`6b10>=6`のように書いてください。
dice_bad_reroll = { $part }では、振り直す目がありません。`2d6ro1`や、1と2を振り直す`2d6ro<3`のように書いてください。
dice_bad_repeat = { $part }は使えません。繰り返しは1～{ $most }回で、`x3 2d6+4`のように書いてください。
dice_none = ダイスが含まれていません。`2d6+4`のように書いてください。
dice_misplaced = { $part }では、数値しか書けない位置にダイスがあります。
dice_too_many = 一度に振れるダイスは{ $most }個までです。`2d6+4`のように書いてください。
dice_too_many_sides = ダイスは{ $most }面までです。`2d6+4`のように書いてください。
dice_too_deep = かっこの入れ子は{ $most }段までです。
dice_too_large = 計算の途中でも{ $most }を超えることはできません。
dice_divides_by_zero = このダイス式は0で割る可能性があります。
dice_bad_keep = { $part }は、残すダイスが0個か、振る数より多くなっています。`4d6kh3`や`4d6dl1`のように書いてください。
dice_bad_open_ended = { $part }はオープンエンドにできません。使えるのは`d100oe`だけです。
dice_two_targets = ダイス式にすでに目標値があります。`target`を省いてください。
dice_power_in_sum = { $part }は威力ロールなので、式の途中には書けません。`k20+5`のように、1つずつ振ってください。
dice_comment_as_modifier = 威力ロールでは、`#`の直後の数字は出目の修正になります。{ $part }がコメントなら、`#`の後に空白を入れてください。
dice_power_with_target = 威力ロールに目標値は指定できません。
dice_bad_power = { $part }は威力表にありません。指定できるのは`k0`～`k{ $most }`です。
dice_twice = { $part }は、この威力ロールですでに指定されています。それぞれ1回だけ指定してください。
dice_endless = クリティカル値が低すぎるため、回転が止まりません。
dice_secret = Guildscribeではシークレットダイスを振れません。先頭の`s`を外してください。
dice_growth = 能力値成長は`/grow`で振ってください。結果がシートにも反映されます。
refuse_dice_or_check = `dice`（`2d6+4`など）か`check`（シートの判定）の、どちらか一方を指定してください。
refuse_unknown_topic = このキャンペーンに{ $typed }についてのルールはありません。次から指定してください：{ $topics }

## Dice

roll_success = **成功**
roll_failure = **失敗**
roll_super_success = **超成功**
roll_special_failure = **特殊失敗**
roll_automatic_failure = 1ゾロ：**自動失敗**
roll_total_of_two = 出目2として扱うため、**自動失敗**
roll_automatic_success = 6ゾロ：**自動成功**
roll_criticals = ✨ クリティカル（{ $count }回転）
roll_reading = ({ $one }, { $other }) 出目{ $total }、威力{ $power } → { $value }{ $is_critical ->
    [true] （クリティカル）
   *[false] {""}
}
roll_read_as = { $thrown }（修正後{ $total }）
roll_cut_short = { $most }回転で打ち切りました。
roll_explosions_stop = 振り足しは{ $most }個で打ち切りました。
roll_counted = ({ $dice }) 成功数{ $count }
roll_too_many_to_show = 1つの投稿に収まらないため、一部の出目を省略しています。
roll_no_equipment = 武器や防具の修正は含みません。`modifier`で加えてください。
