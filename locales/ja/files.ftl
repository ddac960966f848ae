## Refusals: files

refuse_download_failed = Discordからファイルを受け取れませんでした。もう一度添付してください。
refuse_one_own_character = プレイヤーがインポートできるのは、自分のキャラクター1人だけです。このファイルはGMにインポートしてもらってください。
refuse_campaign_needs_manager = このファイルはキャンペーン全体のデータです。キャンペーンの作成には「サーバー管理」権限が必要です。
refuse_player_for_campaign = このファイルはキャンペーン全体のデータで、各キャラクターのプレイヤーも含まれています。`player`を省いてください。
refuse_preview_gone = このプレビューはインポート済みか、ファイルの保存期間が過ぎています。必要ならもう一度`/import`を実行してください。
refuse_nothing_to_export = このサーバーにはあなたのキャラクターも、GMを務めるキャンペーンもないため、エクスポートするものがありません。
refuse_export_too_large = エクスポートが大きすぎて、Discordでは送れません。ボットの運営者なら次のコマンドで作成できます：`guildscribe export --server { $server } FILE`

## Files that /import refuses

file_too_large = このファイルは、そのままのサイズか展開後のサイズが、上限の{ $most }MiBを超えています。
file_bad_gzip = この圧縮ファイルは壊れているか、途中で切れています。ダウンロードし直してください。
file_not_text = このファイルはUTF-8のテキストではありません。ブックを`.xlsx`か`.ods`のまま送るか、「CSV UTF-8」形式で保存してください。
file_empty = このファイルは空です。
file_web_page = このファイルはウェブページです。ゆとシートⅡのシートなら、「出力」メニューから「JSON 形式」を選んでください。
file_bad_json = このJSONは、{ $line }行目の{ $column }文字目で壊れているか、途中で切れています。ダウンロードし直してください。
file_unknown_json = このJSONは、Guildscribeのエクスポートでも、ゆとシートⅡのキャラクターシートでもありません。ほかのツールのキャラクターなら、`/character create`で登録してください。
file_other_system = ファイルのキャラクターは{ $found }用ですが、このキャンペーンのルールは{ $wanted }です。
file_no_characters = このファイルにはキャラクターがいません。
roster_old_workbook = このブックはパスワード付きか、古い`.xls`形式です。パスワードなしの`.xlsx`で保存してください。
roster_password = このブックにはパスワードが付いています。パスワードなしで保存し直して、送ってください。
roster_bad_workbook = このファイルはZIP形式ですが、`.xlsx`や`.ods`のブックとしては読めません。壊れているか途中で切れている可能性があるので、保存し直してください。
roster_workbook_too_large = このブックは、展開すると{ $most }MiBを超えるか、セルが多すぎます。キャラクター一覧だけを、{ $rows }行・{ $columns }列以内で新しいブックにコピーしてください。
roster_no_header = このファイルには「名前」の列がないため、キャラクター一覧として読めません。ゆとシートⅡのシートや、Guildscribeのエクスポートでもありません。
roster_log = この表は、報酬やセッションごとに1行ある記録（ログ）です。キャラクター一覧には、キャラクターごとに1行、経験点の合計を書いてください。これがキャラクター一覧なら、{ $headings }の見出しを変えるか、列を削除してください。
roster_log_by_names = この表には同じ名前が何度も出てくるため、報酬やセッションごとに1行ある記録（ログ）と判断しました。キャラクター一覧には、キャラクターごとに1行、経験点の合計を書いてください。
roster_no_such_choice = { $typed }は見つかりません。あるのは{ $labels }です。
roster_sheets_read = ワークシート{ $sheets }を読みました。
roster_too_many_turned_rows = キャラクターが1列に1人ずつ並ぶ表は、空の行を含めて{ $most }行までです。
roster_column_twice = 見出しに{ $heading }の列が2つあります。片方の見出しを変えるか、削除してください。
roster_too_many_columns = キャラクター一覧は、空の列を含めて{ $most }列までです。
roster_too_many_rows = キャラクター一覧は、空の行や読み飛ばす行を含めて{ $most }行までです。
roster_too_many_characters = キャラクター一覧に載せられるキャラクターは{ $most }人までです。
roster_too_much_text = キャラクター一覧で読み込む列のテキストは、合計{ $most }MiBまでです。分けて送ってください。
invalid_reputation_overspent = 使用済みの名誉点{ $spent }点が、合計の{ $earned }点を超えています。
invalid_no_such_currency = 「{ $name }」はもうこのキャンペーンの通貨ではありません。

## What is wrong with a roster's rows

question_sheet = キャラクター一覧らしいワークシートが複数あります：{ $sheets }。どれを読み込みますか？
question_name = キャラクター名の列を特定できません。候補は{ $columns }です。どの列を使いますか？
question_xp = 経験点らしい列が複数あります：{ $columns }。どれを使いますか？　{ SYSTEM() ->
    [sword-world] 見出しが総計を表していなければ、残り経験点として読み込みます。
   *[other] 各キャラクターの累計が入っている列を選んでください。
}
question_unheaded_xp = 経験点の見出しがありませんが、{ $columns }の列に数値があります。この中に経験点の列はありますか？　レベルは、見出しが「レベル」で、各セルが数値だけの列からのみ読み込みます。
question_turned = この表は行と列を入れ替えて読むため、ここでは行を列と呼びます。
question_no_xp = 該当する列はない
question_menu = { $topic ->
    [sheet] ワークシートを選ぶ
    [name] キャラクター名の列を選ぶ
   *[xp] 経験点の列を選ぶ
}
roster_bad_turned_cell = { $column }列の「{ $heading }」行：{ $why }
roster_bad_columns = { $columns }列：{ $why }
roster_bad_cell = { $row }行目の「{ $heading }」列：{ $why }
roster_bad_rows = 行番号{ $rows }：{ $why }
roster_more_problems = ほかに{ $count }件あります。
flaw_unclosed_quote = 引用符が閉じられていません。
flaw_extra_cells = 見出しよりセルが多くなっています。カンマを含むセルは引用符で囲んでください。
flaw_split_number = 数値がカンマの位置で分かれているようです。引用符で囲むか、カンマを省いてください。
flaw_cut_short = 行の途中でファイルが終わっています。途中で切れた可能性があります。
flaw_no_name = 空欄です。名前を入れるか、キャラクターの行でなければ削除してください。
flaw_namesake = 前の行にも{ $name }という名前があります。キャラクター一覧は報酬の記録（ログ）ではなく、1人につき1行です。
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
flaw_tick = { $typed }はチェックの有無として読めません。`TRUE`か`FALSE`にするか、空欄にしてください。
flaw_two_statuses = チェックが付いていますが、状態の列と食い違っています。
flaw_part_of_a_copper = { $typed }には、銅貨1枚に満たない端数があります。
flaw_past_largest_amount = 硬貨の合計が{ $most }を超えています。
flaw_level_is_bought = ソード・ワールドのレベルは技能で決まります。「ファイター3、スカウト1」のように技能を書いてください。

## How a file was read

note_worksheet = ワークシート{ $name }だけを読み込みます。
note_unused_columns = 読み込まない列：{ $columns }
note_turned = キャラクターが1列に1人ずつ並んでいるため、行と列を入れ替えて読み込みます。
note_unused_rows = 読み込まない行：{ $rows }
note_coins = 白金貨1枚＝金貨10枚＝エレクトラム貨20枚＝銀貨100枚＝銅貨1,000枚として、所持金に加えます：{ $columns }
note_sums = 合計の行として読み飛ばします：{ $labels }
note_people = 担当プレイヤーはDiscordのIDでのみ判断するため、{ $names }などのプレイヤー名は読み飛ばします。「Discord ID」の列を追加するか、後で`/character transfer`を使ってください。
note_numbered = ほかのキャラクターと同じ名前には番号を付けます：{ $names }。名前は`/character rename`で変更できます。
roster_rows = 行番号{ $rows }
roster_columns = { $columns }列
remark_nameless = キャラクター名がないため読み飛ばします：{ $rows }
remark_lone_name = 名前しかないため読み飛ばします：{ $rows }。キャラクターとして取り込むには、経験点0などの数値を入れてください。
remark_section = 後に続くキャラクターの状態として読み込みます：{ $rows }
remark_only_a_name = 名前しかありませんが、キャラクターとして読み込みます：{ $rows }
remark_no_xp = 経験点が空欄です：{ $rows }
remark_unheaded = 見出しのない列のセルは読み込みません：{ $rows }
remark_rounded_id = プレイヤーのIDの末尾に0が続いており、表計算ソフトに丸められた可能性があります：{ $rows }
remark_bad_address = `https`で始まる{ $most }文字以内のURLではないため、シートや画像を読み飛ばします：{ $rows }
remark_rounded_down = 経験点の端数は、XPholderの表示と同じく切り捨てます：{ $rows }
remark_fraction = 小数の桁が多すぎる数値は、端数を切り捨てます：{ $rows }
remark_other_level = レベルが同じ行のほかの値と合わないため、読み込みません：{ $rows }
remark_other_total = 経験点総計が、残り経験点と技能の消費分の合計に合わないため、残り経験点を採用します：{ $rows }
note_for_gm_to_give = { $amount }はGMだけが付与できるため、取り込みません。`/request`で申請してください。
note_for_gm_to_mark = 死亡にできるのはGMだけなので、活動中として取り込みます。

## The preview of characters, and updates

button_update = 更新
button_review_update = 更新内容を確認
preview_problems = **このファイルはまだ取り込めません。**次の点を直してから、もう一度送ってください。
preview_question = **このファイルは複数の読み方ができます。**メニューから選ぶと、プレビューを表示します。
preview_import = 「{ $campaign }」に**キャラクター{ $count }人をインポートできます**
preview_update = 「{ $campaign }」の**キャラクター{ $changed }人を更新できます**
preview_add = 「{ $campaign }」に**キャラクター{ $new }人を追加できます**
preview_update_and_add = 「{ $campaign }」の**キャラクター{ $changed }人を更新し、{ $new }人を追加できます**
preview_ask = **この更新を申請できます。**申請はチャンネルに投稿され、GMが承認すると反映されます。
preview_only_spends = **このまま更新できます。**獲得済みの範囲での消費だけなので、GMの承認は要りません。
preview_no_difference = **変更はありません。**「{ $campaign }」の内容は、このファイルと一致しています。
preview_outdated = プレビューの後に変更があったため、何も実行していません。改めてプレビューを表示します。
preview_losses = { $names }には、このファイルによって減る、またはなくなるものがあります。該当する変更にはこの印が付いています。
preview_nothing_yet = **今のところ変更はありません。**
preview_near_name = { $typed }という名前のキャラクターはいないため、新規として取り込みます。{ $near }の間違いではありませんか？　その場合は、ファイルの名前を直して送り直してください。
preview_same = キャラクター{ $count }人は、すでにファイルと一致しています。
preview_new = { $name }（新規）
preview_links = リンク{ $count }件
preview_stays_on_ytsheet = 装備や所持品、魔法、生まれ、プロフィール、メモ、セッション履歴は取り込まず、ゆとシートⅡ側に残ります。
update_asked = { $name }（プレイヤー：{ $player }）の新しいシートが、GMの承認を待っています
update_outdated = その後に{ $name }が変更されたため、何も実行していません。現在の差分を表示します。
update_newcomer = キャンペーンに参加
update_no_difference = キャラクターはすでにこのシートと一致しています。
update_against_record = **記録との照合**
update_agrees_with_record = 経験点総計、成長回数、名誉点、所持金は記録と一致しています。
update_beyond_spending = **GMの承認が必要な点**
update_growth_used = ファイルには{ $name }がほかの場所で振った成長が含まれるため、ここで未処理の成長を{ $count }回分消費します。
update_reputation_withheld = { $name }には未献上の剣のかけらがあるため、ファイルで増えている{ $amount }は加えません。`/claim-shards`を使って、ここで献上してください。
update_declined = { $name }の新しいシートは却下されました。何も変更していません。
update_address = { $is_sheet ->
    [true] シート → { $address }
   *[false] 画像 → { $address }
}
step_update = 新しいシートがGMの承認待ち

## Why an export is refused. A key is one of the file's own, and a cause is in the words of a library.

export_too_large_unpacked = このエクスポートは、展開すると{ $mib }MiBを超えます。ボットの運営者なら`guildscribe import`で取り込めます。
export_damaged = このエクスポートは壊れているか、途中で切れています（`{ $cause }`）。ダウンロードし直してください。
export_not_text = このエクスポートはUTF-8のテキストではありません。UTF-8で保存するか、ダウンロードし直してください。
export_bad_json = このエクスポートは、{ $line }行目の{ $column }文字目で壊れているか、途中で切れているか、値が正しくありません（`{ $cause }`）。
export_item_too_large = このエクスポートの{ $line }行目のデータは、`/import`で扱うには大きすぎます。ボットの運営者なら`guildscribe import`で取り込めます。
export_newer = このエクスポートは形式{ $format }で、このバージョンのGuildscribeでは読めません。先にボットを更新してください。
export_no_characters = このエクスポートにはキャラクターがいません。
export_other_system = ファイルのキャラクターは{ $found }用ですが、このキャンペーンのルールは{ $wanted }です。
export_problem = このエクスポートはインポートできません。{ $problem }
export_problem_at = `{ $place }`に問題があるため、このエクスポートはインポートできません。{ $problem }
export_unknown_key = その位置に`{ $key }`というキーは使えません。
export_missing_key = キー`{ $key }`がありません。
export_wrong_type = `{ $key }`の値を読み取れません（`{ $cause }`）。
export_out_of_range = `{ $key }`の値が{ $value }で、{ $least }～{ $most }の範囲にありません。
export_too_many = `{ $key }`の要素が{ $most }個を超えています。
export_not_a_line = `{ $key }`の{ $text }は、1～{ $most }文字の1行のテキストではありません。
export_twice = `{ $key }`で{ $value }が重複しています。
export_not_in_file = `{ $key }`が指す{ $value }がファイルにありません。
export_out_of_order = `{ $key }`の並び順が正しくありません。
export_disagrees = `{ $key }`と`{ $other }`の内容が一致しません。
export_not_the_sum = `{ $key }`の値は{ $value }ですが、履歴から計算すると{ $sum }になります。編集していないファイルをインポートし、変更はコマンドで行ってください。
export_not_in_system = このキャンペーンのルールに、その`{ $key }`はありません。
export_impossible = `{ $key }`に、コマンドの操作では生じない値が入っています。

## What reading an export notes

export_note_reworked = { $names }のレベルや算出される数値は、ルールに従って計算し直すため、ファイルの値とは異なります。
export_note_shares_left_out = { $names }は1人のプレイヤーのキャラクターだけのデータなので、取り込みません。
export_note_no_history = プレイヤーのエクスポートなので、シートだけを取り込み、履歴は引き継ぎません。
export_note_choices = { $name }の選択待ちの能力値成長{ $count }回は取り込みません。
export_note_failures = { $name }が持ち越している自動失敗{ $count }回は取り込みません。
export_note_shards = { $name }の未献上の剣のかけら{ $count }個は取り込みません。
export_note_no_currency = { $name }が持つ「{ $currency }」{ $amount }は、このキャンペーンにない通貨のため取り込みません。

## Exports, and importing whole campaigns

export_empty = このサーバーにはまだキャンペーンがないため、ファイルは空です。`/campaign create`で始められます。
export_json = { $names }のエクスポートです。GMは`/import`で、どのサーバーにも復元できます。
export_roster = { $names }のキャラクター一覧です。GMは`/import`で取り込み直せます。
export_ledger = { $names }の収支履歴です。増減を1件につき1行で載せています。
export_ready = **キャンペーン{ $count }件をインポートできます**
export_become_gm = あなたがGMになります。ほかのGM、チャンネル、レベル別ロールは引き継ぎません。
export_button_import = インポート
export_imported = **キャンペーン{ $count }件をインポートしました**
export_next_steps = 続いて、`/campaign use`でチャンネルを割り当て、`/session-move`で進行中のセッションを移し、`/campaign gm`でGMを任命してください。
export_size = { $name } · { $system } · キャラクター{ $characters }人 · 履歴{ $entries }件
export_more_campaigns = ほか{ $count }件
export_import_interrupted = 処理が長く止まったため、何もインポートしていません。やり直してください。
