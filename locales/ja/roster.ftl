## Files that /import refuses

file_too_large = このファイルは、そのままのサイズか展開後のサイズが、上限の{ $most }MiBを超えています。
file_bad_gzip = この圧縮ファイルは壊れているか、途中で切れています。ダウンロードし直してください。
file_not_text = このファイルはUTF-8のテキストではありません。ブックを`.xlsx`か`.ods`のまま送るか、「CSV UTF-8」形式で保存してください。
file_empty = このファイルは空です。
file_web_page = このファイルはウェブページです。ゆとシートⅡのシートなら、「出力」メニューから「JSON 形式」を選んでください。
file_bad_json = このJSONは、{ $line }行目の{ $column }文字目で壊れているか、途中で切れています。ダウンロードし直してください。
file_unknown_json = このJSONは、Guildscribeのエクスポートでも、ゆとシートⅡのキャラクターシートでもありません。
file_other_system = ファイルのキャラクターは{ $found }用ですが、このキャンペーンのルールは{ $wanted }です。
file_no_characters = このファイルにはキャラクターがいません。

roster_old_workbook = このブックはパスワード付きか、古い`.xls`形式です。パスワードなしの`.xlsx`で保存してください。
roster_bad_workbook = このファイルはZIP形式ですが、`.xlsx`や`.ods`のブックとしては読めません。壊れているか途中で切れている可能性があるので、保存し直してください。
roster_workbook_too_large = このブックは、展開すると{ $most }MiBを超えるか、セルが多すぎます。キャラクター一覧だけを、{ $rows }行・{ $columns }列以内で新しいブックにコピーしてください。
roster_no_header = このファイルには「名前」の列がないため、キャラクター一覧として読めません。ゆとシートⅡのシートや、Guildscribeのエクスポートでもありません。
roster_column_twice = 見出し（{ $row }行目）に{ $heading }の列が2つあります。片方の見出しを変えるか、削除してください。
roster_too_many_columns = キャラクター一覧は、空の列を含めて{ $most }列までです。
roster_too_many_rows = キャラクター一覧は、空の行や読み飛ばす行を含めて{ $most }行までです。
roster_too_many_characters = キャラクター一覧に載せられるキャラクターは{ $most }人までです。
roster_too_much_text = キャラクター一覧で読み込む列のテキストは、合計{ $most }MiBまでです。分けて送ってください。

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
invalid_reputation_overspent = 使用済みの名誉点{ $spent }点が、合計の{ $earned }点を超えています。
invalid_no_such_currency = 「{ $name }」はもうこのキャンペーンの通貨ではありません。

## What is wrong with a roster's rows

roster_no_xp = 経験点の列がありませんが、{ $columns }の列に数値があります。経験点かレベルであれば、見出しを「経験点」か「レベル」にして、各セルにはその数値だけを入れてください。違う場合は、不要な列を削除するか、経験点の列を追加してください。
roster_bad_cell = { $row }行目の「{ $heading }」列：{ $why }
roster_bad_rows = 行番号{ $rows }：{ $why }
roster_more_problems = ほかに{ $count }件あります。

flaw_unclosed_quote = 引用符が閉じられていません。
flaw_extra_cells = 見出しよりセルが多くなっています。カンマを含むセルは引用符で囲んでください。
flaw_split_number = 数値がカンマの位置で分かれているようです。引用符で囲むか、カンマを省いてください。
flaw_cut_short = 行の途中でファイルが終わっています。途中で切れた可能性があります。
flaw_no_name = 空欄です。名前を入れるか、キャラクターの行でなければ削除してください。
flaw_namesake = 前の行にも{ $name }という名前があります。
flaw_too_long = 長すぎます。
flaw_formula = 数式がエラーになっているか、計算結果が保存されていません。表計算ソフトで開いて、保存し直してください。
flaw_number = { $decimals ->
    [true] { $typed }は使えません。{ $least }～{ $most }の数値（小数は第2位まで）にしてください。
   *[false] { $typed }は使えません。{ $least }～{ $most }の整数にしてください。
}
flaw_two_ways = { $typed }のピリオドが、桁区切りか小数点か判断できません。ピリオドなしで書いてください。
flaw_id = { $typed }はDiscordのIDではありません。「ユーザーIDをコピー」で得た数字を入れるか、空欄にしてください。
flaw_rounded_id = { $typed }は、表計算ソフトに丸められたDiscordのIDです。列の書式を文字列にしてから、IDを貼り直してください。
flaw_status = { $typed }は、活動中、死亡、引退のどれでもありません。
flaw_near_race = { $typed }という種族はありません。{ $near }の間違いではありませんか？　オリジナルの種族なら、省いて取り込み、GMが`/character edit`で設定してください。
flaw_near_feat = { $typed }という戦闘特技はありません。{ $near }の間違いではありませんか？　オリジナルの戦闘特技なら、省いて取り込み、GMが`/character edit`で追加してください。
flaw_level_is_bought = ソード・ワールドのレベルは技能で決まります。「ファイター3、スカウト1」のように技能を書いてください。

## How a file was read

note_worksheet = ワークシート{ $name }だけを読み込みます。別のワークシートを使うには、それだけを新しいファイルに保存してください。
note_unused_columns = 読み込まない列：{ $columns }
note_sums = 合計の行として読み飛ばします：{ $labels }
note_people = 担当プレイヤーはDiscordのIDでのみ判断するため、{ $names }などのプレイヤー名は読み飛ばします。「Discord ID」の列を追加するか、後で`/character transfer`を使ってください。
note_numbered = ほかのキャラクターと同じ名前には番号を付けます：{ $names }。名前は`/character rename`で変更できます。

roster_rows = 行番号{ $rows }
remark_nameless = キャラクター名がないため読み飛ばします：{ $rows }
remark_sum = 名前がなく、上の行の合計と一致するため読み飛ばします：{ $rows }
remark_only_a_name = 名前しかありませんが、キャラクターとして読み込みます：{ $rows }
remark_no_xp = 経験点が空欄です：{ $rows }
remark_unheaded = 見出しのない列のセルは読み込みません：{ $rows }
remark_rounded_id = プレイヤーのIDの末尾に0が続いており、表計算ソフトに丸められた可能性があります：{ $rows }
remark_bad_address = `https`で始まる{ $most }文字以内のURLではないため、シートや画像を読み飛ばします：{ $rows }
remark_rounded_down = 経験点の端数は、XPholderの表示と同じく切り捨てます：{ $rows }
remark_fraction = 小数の桁が多すぎる数値は、端数を切り捨てます：{ $rows }
remark_other_level = レベルが同じ行のほかの値と合わないため、読み込みません：{ $rows }
remark_other_total = 経験点総計が、残り経験点と技能の消費分の合計に合わないため、残り経験点を採用します：{ $rows }

note_other_edition = これは{ $edition }のシートで、キャンペーンは{ $campaign }です。数値と必要経験点は{ $campaign }に従います。GMなら`/campaign set`で版を変えられます。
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
    [seeker] 求道者のレベル
    [general-skills] 一般技能
   *[secrets] 流派の秘伝
}は取り込みません：{ $value }
note_for_gm_to_give = { $amount }はGMだけが付与できるため、取り込みません。`/request`で申請してください。
note_for_gm_to_mark = 死亡にできるのはGMだけなので、活動中として取り込みます。

## The preview of characters, and updates

button_update = 更新
button_review_update = 更新内容を確認
preview_problems = **このファイルはまだ取り込めません。**次の点を直してから、もう一度送ってください。
preview_import = 「{ $campaign }」に**キャラクター{ $count }人をインポートできます**
preview_update = 「{ $campaign }」の**キャラクター{ $changed }人を更新できます**
preview_add = 「{ $campaign }」に**キャラクター{ $new }人を追加できます**
preview_update_and_add = 「{ $campaign }」の**キャラクター{ $changed }人を更新し、{ $new }人を追加できます**
preview_ask = **この更新を申請できます。**申請はチャンネルに投稿され、GMが承認すると反映されます。
preview_no_difference = **変更はありません。**「{ $campaign }」の内容は、このファイルと一致しています。
preview_outdated = プレビューの後に変更があったため、何も実行していません。改めてプレビューを表示します。
preview_loses_xp = { $names }の経験点は、ファイルのほうが記録より少なくなっています。
preview_same = キャラクター{ $count }人は、すでにファイルと一致しています。
preview_new = { $name }（新規）
preview_links = リンク{ $count }件
preview_stays_on_ytsheet = 装備、魔法、セッション履歴は取り込まず、ゆとシートⅡ側に残ります。

update_asked = { $name }（プレイヤー：{ $player }）の新しいシートが、GMの承認を待っています
update_outdated = その後に{ $name }が変更されたため、何も実行していません。現在の差分を表示します。
update_newcomer = キャンペーンに参加
update_no_difference = キャラクターはすでにこのシートと一致しています。
update_declined = { $name }の新しいシートは却下されました。何も変更していません。
update_address = { $is_sheet ->
    [true] シート → { $address }
   *[false] 画像 → { $address }
}
step_update = 新しいシートがGMの承認待ち
