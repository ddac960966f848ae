## Buttons

button_approve = 承認
button_begin = 開始
button_decline = 却下
button_delete = 削除
button_full_sheet = 詳細シート
button_history = 履歴
button_in_full = { $entry }の詳細
button_join = 参加
button_leave = 参加を取り消す
button_newer = 新しい履歴
button_next = 次へ
button_note_failure = { $count ->
    [1] 1ゾロを記録
   *[other] 1ゾロを記録（{ $count }回）
}
button_older = 古い履歴
button_pay_again = もう一度付与
button_pay_all = { $count }人全員に付与
button_apply = 適用する
button_previous = 前へ
button_review = 確認する
button_undo = 取り消す
button_undo_all = すべて取り消す
menu_more = その他…
page_of = { $page }／{ $count }ページ

## Headlines of entries

entry_campaign_created = キャンペーン「{ $name }」を開始（{ $system }）
entry_level_table_created = キャンペーン「{ $name }」を開始
entry_channel_bound = チャンネルをキャンペーンに割り当て
entry_gm_changed = { $to ->
    [removed] GMを解任
    [manager] 管理者を任命
    [plain] 管理者ではないGMに設定
   *[gm] GMを任命
}
entry_level_role_set = { $removed ->
    [true] レベル{ $level }のロールを解除
   *[false] レベル{ $level }のロールを設定
}
entry_log_channel_set = { $stopped ->
    [true] ログチャンネルへの転記を停止
   *[false] ログチャンネルへの転記を開始
}
entry_setting = { $setting }を「{ $value }」に変更
entry_some_setting = 設定を変更
entry_currency_added = 通貨「{ $name }」を追加
entry_currency_changed = 通貨「{ $name }」を変更
entry_currency_removed = 通貨「{ $name }」を削除
entry_created = { $who }がキャンペーンに参加
entry_imported = インポート：{ $who }
entry_updated = ファイルから更新：{ $who }
entry_renamed = { $from }の名前を「{ $to }」に変更
entry_linked = { $who }のリンクを変更
entry_favoured = いつものキャラクターを{ $who }に設定
entry_transferred = { $who }のプレイヤーを変更
entry_edited = { $who }のシートを修正
entry_approved = { $who }を承認
entry_declined = { $who }の登録を却下
entry_erased = キャラクターを削除
entry_died = { $who }が死亡
entry_retired = { $who }が引退
entry_revived = { $who }が蘇生
entry_returned = { $who }が復帰
entry_session_started = セッション開始
entry_session_begun = 募集を締め切ってプレイ開始
entry_session_moved = セッションを移動
entry_session_cancelled = セッション中止
entry_session_ended = セッション終了
entry_session_amended = セッション結果を修正
entry_joined = { $who }がパーティに参加
entry_left = { $who }がパーティから離脱
entry_party_changed = パーティを変更
entry_struck = 項目{ $line }を削除：{ $deed }
entry_awarded = { $who }に{ $amount }
entry_taken = { $who }から{ $amount }を回収
entry_raised = { $who }がレベルアップ
entry_raised_to = { $who }がレベル{ $level }に到達
entry_weeks_paid = { $weeks ->
    [1] 新しい週の始まり
   *[other] { $weeks }週間が経過
}
entry_spent = { $who }が{ $amount }を消費
entry_gave = { $giver }が{ $receiver }に{ $amount }を譲渡
entry_requested = { $who }が{ $amount }を申請
entry_request_approved = 申請{ $request }を承認：{ $who }に{ $amount }
entry_request_declined = { $who }の申請{ $request }を却下
entry_undid = 取り消し：{ $entries }
entry_other = { $who }の変更

## Under a headline

detail_moved_to = 移動先：{ $channel }
detail_everyone_with = { $role }を持つ全員
detail_goal = { $met ->
    [true] 目的達成
   *[false] 目的未達成
}
detail_goal_after_all = { $met ->
    [true] 目的達成に修正
   *[false] 目的未達成に修正
}
detail_amended_xp = セッションの経験点：{ $from } → { $to }
detail_amended_gold = セッションの報酬額：{ $from } → { $to }
detail_amends = { $end }との差分を精算しました。その後の成長やダイスの結果はそのままです。
detail_gift_made_by = この受け渡しは、GMの{ $who }が代わりに行いました。
label_name = 名前
label_player = プレイヤー
label_status = 状態
label_level = レベル
label_adventurer_level = 冒険者レベル
label_total_xp = 経験点総計
label_shards = 剣のかけら
label_shards_of = { $who }の剣のかけら
change_for = 対象：{ $list }
change_no_xp = 経験点なし
change_withdrawn = キャンペーンから除外
change_waits = 承認待ち
change_declined = この名前はまた使えるので、キャラクターを作り直せます
change_links = { $sheet ->
    [true] { $portrait ->
        [true] `/sheet`にリンクと画像を表示します
       *[false] `/sheet`にリンクを表示します
    }
   *[false] { $portrait ->
        [true] `/sheet`に画像を表示します
       *[false] `/sheet`にリンクも画像も表示しません
    }
}
change_request_waits = 申請{ $request }は承認待ちに戻りました
change_session_reopens = セッション{ $session }を集計ごと再開しました
change_party = パーティ：{ $list }
change_joins = パーティに参加：{ $list }
change_leaves = パーティから離脱：{ $list }
announcement_by = 実行：{ $who }
announcement_undone_by = { $by }で取り消し済み
announcement_repeat = 直近{ $minutes }分以内にここで同じ内容を付与済みのため、今回は付与していません。
announcement_pay_all = ここで進行中のセッションがないため、対象はキャラクター{ $count }人全員です。まだ付与していません。一部だけに付与するには、名前を指定してください。
note_displaced = これまでは「{ $campaign }」のチャンネルでした。{ $sessions ->
    [0] {""}
   *[other] ここで進行中のセッション{ $sessions }件は、`/session-move`で別の場所へ移せます。
}
note_also_playing = { $name }は{ $session }にも参加中です。
note_more_also_playing = ほかに{ $count }人が、別のセッションにも参加中です。
note_so_far = ここまで：{ $pay }
note_more_in_tally = ほか{ $count }人の分は`/tally show`で確認できます。
note_more_on_sheets = ほかの数値は`/sheet`で確認できます。
note_ended_before = このセッションは{ $entry }で一度終了し、取り消されています。そのときの付与：{ $paid }
note_session_cancelled = 報酬は付与されません。`/undo`で集計ごと元に戻せます。
note_joint_shards = **かけらを献上**を押すと、すべてまとめて献上し、共有している全員が名誉点を得ます。
note_favoured = 今後は、このキャラクターがコマンドの対象になります。別のキャラクターを指定したときや、別のキャラクターでセッションに参加しているときは、そちらが優先されます。
note_requested = GMは`/approve request:{ $number }`で数値を変えて承認することも、`/decline request:{ $number }`で理由を添えて却下することもできます。
note_own_left_out = GM自身のキャラクター（{ $names }）は対象外です。`/request`でほかのGMに申請できます。
note_replaced_role = 1つのレベルに設定できるロールは1つのため、{ $role }と置き換えました。
note_reward_waits = GM自身のキャラクターへの報酬は額が大きいため、申請{ $request }としてほかのGMの承認を待ちます。
note_not_raised = { $name }はすでにレベル{ $level }のため、変わりません。
note_more_not_raised = ほか{ $count }人も同様です。

## Tally lines

deed_xp = { $each ->
    [true] 各
   *[false] {""}
}{ $xp }点
deed_misc = その他
deed_roleplay = ロールプレイ
deed_level = レベル{ $level }
tally_heading = { $session }の**ここまでの集計**
tally_left = パーティから離脱済み
tally_end_adds = 終了時に、目的達成なら各{ $met }点、未達成なら各{ $missed }点の経験点が加わります。
tally_lines = { $count ->
    [0] まだ何も記録されていません。
   *[other] {"**"}項目（{ $count }件）**
}
tally_by_player = { $line } ✎ プレイヤーが記録

## The record

party_numbers = レベル{ $level } · 経験点{ $xp }点
party_last_played = 最終参加 { $date }
party_never_played = セッション未参加
party_empty = まだキャラクターがいません。`/character create`で作成できます。
party_no_match = 条件に合うキャラクターはいません。
chart_heading = 「{ $campaign }」の**経験点の推移**
chart_described = 経験点総計の推移に、レベルを書き添えたグラフです。
chart_line = 線{ $number }は{ $name }で、現在{ $now }です。
history_heading = { $subject }の**履歴**
history_only_by = { $is_empty ->
    [true] { $who }の操作はありません。
   *[false] { $who }の操作のみ表示しています。
}
undo_not_yet = { $has_changed ->
    [true] 一覧が変わったため、まだ何も取り消していません。
   *[false] まだ何も取り消していません。
}対象：{ $entry }
undo_others = { $count ->
    [0] これを前提にした履歴がなくなったので、単独で取り消せます。
   *[other] この履歴だけを取り消すと、数値がマイナスになるか、ルールに合わなくなります。次の{ $count }件も一緒に取り消す必要があります。
}
undo_amend_instead = これらを残すには、`/session-amend entry:{ $number }`で目的の成否、経験点、報酬額を修正するか、`/award`で個別に調整してください。
undo_award_instead = これらを残すには、`/award`で数値を調整するか、終了したセッションを`/session-amend`で修正してください。
undo_edit_instead = これらを残すには、`/character edit`でシートを修正してください。
audit_heading = 「{ $campaign }」での**GMによる付与**（過去{ $days }日間）
audit_paid = ### { $gm }からキャラクター{ $count }人への付与
audit_took = ### { $gm }がキャラクター{ $count }人から回収
audit_own = ### { $gm }自身のキャラクターが得たもの
audit_gain = { $name }（{ $origin ->
    [arrival] 作成時
    [gms] GMから
    [posts] 投稿
    [weeks] 毎週の付与
    [gifts] 受け渡し
    [undoing] 取り消し
   *[steps] 自分の操作
}） · { $amounts }
audit_favours = { $name }（GMによるそのほかの変更） · { $entries }
audit_character = { $is_own ->
    [true] ⚠️ { $name }（GM自身のキャラクター）
   *[false] { $name }
} · { $amounts }
audit_nothing = この期間の付与はありません。
audit_method = 取り消された分は含みません。個々の履歴は`/history by:`で確認できます。

## The picture of /chart. A tick has room for some seven letters.

picture_xp = { $unit ->
    [trillions] 経験点（兆）
    [billions] 経験点（十億）
    [millions] 経験点（百万）
   *[ones] 経験点
}
picture_month = { $number }月
picture_day = { $month }{ $day }日
picture_month_of_year = { $short_year }年{ $month }
picture_year = { $year }年
picture_date = { $year }年{ $month }{ $day }日
picture_dates = { $from }～{ $to }
picture_in_utc = { $dates }（UTC）

## Posts that the bot makes unasked

post_late = 投稿が遅れました。この変更は{ $when }のものです。
post_is_for_you = 上の投稿はあなた宛てです。
post_campaigns_imported = { $names }をインポートしました。詳しくは`/campaign show`で確認できます。

## The log channel

command_campaign_log = すべての変更を、リンク付きの1行でチャンネルに転記する（管理者）
    .channel = 転記先のチャンネル。省略すると転記を停止
log_begins = { $who }の設定により、今後{ $campaign }のすべての変更をここに転記します。
log_given_up = ログチャンネルが削除されたか、ボットに権限がないため、書き込めません。管理者なら`/campaign log`で設定し直せます。
log_gm_erased = GMの1人が、記録から自分のデータを消去しました。そのGMによる付与は残り、`/audit`では「{ $label }」として合計されます。
refuse_may_not_send_there = あなたがメッセージを送れないチャンネルは指定できません。別のチャンネルを選んでください。
refuse_log_closed = Guildscribeはそのチャンネルに書き込めません。「チャンネルを見る」と「メッセージを送信」を許可するか、別のチャンネルを選んでください。

## A payout to several characters

payout_each = { $is_amendment ->
    [true] 各自の差分
   *[false] 各自
}：{ $amounts }
payout_working = { $who }：{ $working }
payout_for = { $list }：{ $amounts }
payout_nothing = なし
payout_in_all = { $who }に合計{ $amounts }
payout_level = ✨ { $label }{ $level }：{ $who }
payout_more_levels = ✨ ほかにレベルアップ：{ $who }
button_who_got_what = 内訳
detail_amended_base_xp = 基本経験点を{ $xp }点に修正

## The news channel

command_campaign_news = 毎日・毎週の付与やプレイヤーへの質問を投稿するチャンネルを決める（管理者）
    .channel = 投稿先（省略時は停止）
entry_news_channel_set = { $stopped ->
    [true] お知らせチャンネルを解除
   *[false] ボットからの投稿をお知らせチャンネルに送ります
}
campaign_news_channel = お知らせ：{ $channel }
check_for_news = それまで、毎日・毎週の付与は別のチャンネルに投稿されます。`/campaign news`で変更できます。
