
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
export_note_failures = { $name }が持ち越している自動的失敗{ $count }回は取り込みません。
export_note_shards = { $name }の未上納の剣のかけら{ $count }個は取り込みません。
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
