## Signing up

sign_up_how = { $is_pick ->
    [true] 応募する人は**参加**を押してください。GMが**開始**を押して参加者を選びます。
   *[false] 参加する人は**参加**を押してください。GMが**開始**を押すか、最初の項目を記録すると募集を締め切ります。
}
sign_up_seats = 定員：{ $seats }人
sign_up_seats_taken = 参加者：{ $taken }／{ $seats }人
sign_up_past_seats = 満員：参加者{ $taken }人（定員{ $seats }人）
sign_up_levels = 対象：レベル{ $least }～{ $most }
sign_up_from_level = 対象：レベル{ $least }以上
sign_up_to_level = 対象：レベル{ $most }以下
sign_up_which = { $joins ->
    [true] 参加するキャラクターを選んでください。`/character use`でいつものキャラクターを決めておくこともできます。
   *[false] 参加を取り消すキャラクターを選んでください。
}
sign_up_pick = キャラクターを選ぶ

## A character's card

sheet_level = レベル**{ $level }**
sheet_to_next_level = レベル{ $level }まであと{ $xp }点
sheet_top_level = 最高レベル
sheet_played_by = プレイヤー：{ $player }
sheet_waits = 承認待ち
sheet_starts_with = ⚠️ 開始時点で{ $has }を持っています（新規作成時の初期値は{ $new }）
sheet_brings_link = リンク付き：{ $address }

## What is still to do

step_approval = GMの承認待ち
pending_heading = **未処理の一覧**
pending_nothing = 未処理のものはありません。
pending_failure_lines = 項目{ $lines }として記録
pending_roll = { $name }は作成ダイスを振り終えています。候補を選んでください。
pending_others_roll = { $name }は作成ダイスを振り終えており（{ $roll }）、{ $who }が候補を選ぶのを待っています。
pending_request = 申請{ $request }：{ $name }が{ $amount }を申請「{ $reason }」
pending_reward = 申請{ $request }：{ $name }へのGM報酬、{ $amount }
pending_answer = 申請に返答する
pending_session = 進行中：{ $name }、{ $party }
pending_session_in = { $channel }で進行中：{ $name }、{ $party }
pending_show_tally = セッションの集計を見る

## The campaign

campaign_gms = **そのほかのGM：**{ $list }
campaign_managers = **管理者：**{ $list }
campaign_manage_server = 「サーバー管理」権限のある人
campaign_channels = **チャンネル：**{ $list }
campaign_all_channels = すべて（サーバーで唯一のキャンペーンのため）
campaign_setting = **{ $setting }：**{ $value }
campaign_currencies = **通貨：**{ $list }
campaign_level_roles = **レベル別ロール：**{ $list }
campaign_level_role = レベル{ $level } { $role }
campaign_log_channel = **ログ：**{ $channel }
campaign_open_sessions = **進行中のセッション：**{ $list }
campaign_others = **このサーバーのほかのキャンペーン：**{ $list }
currency_weekly = 毎週月曜に{ $weekly }
currency_weekly_to_cap = 毎週月曜に{ $weekly }、上限{ $cap }
currency_only_cap = 毎週の付与なし、上限{ $cap }
currency_given = { $give ->
    [own] { $pay }、受け渡しは同じプレイヤーのキャラクター間のみ
    [nobody] { $pay }、受け渡し不可
   *[anyone] { $pay }
}
levels_lower = この一覧ではキャラクター{ $count }人のレベルが下がるため、まだ適用していません。経験点は減りません。
levels_lower_more = …ほか{ $count }人
currency_by_award = 毎週の付与なし
delete_heading = { $name }を完全に削除しますか？
delete_campaign_warning = キャラクター、セッション、履歴がすべて消去されます。この操作は取り消せません。
delete_save_first = 先に添付のエクスポートを保存してください。`/import`で復元できます。
delete_no_copy = **控えのファイルは添付できませんでした。**{ $why }
delete_character_warning = シートは消去され、履歴からも名前とプレイヤーが消えます。誰が何を付与したかは残ります。この操作は取り消せません。記録を残したい場合は、代わりに`/character status`で引退させてください。
delete_done = { $name }を削除しました。
roles_heading = 変更は反映されましたが、レベル別ロールを更新できませんでした。GMは次の対応をお願いします。
roles_no_permission = Guildscribeに**ロールの管理**権限を与えてください。
roles_outranked = サーバー設定の「ロール」で、Guildscribeのロールを{ $role }より上に移してください。
roles_unclear = Guildscribeに**ロールの管理**権限があり、そのロールが{ $role }より上にあることを確認してください。
roles_deleted = レベル別ロールが削除されています。`/campaign level-role`で別のロールを設定してください。
roles_then = その後、`/campaign level-role`でどれか1つを設定し直すと、全員のロールが正しくなります。

## Suggestions

suggest_level = レベル{ $level }

## /rules. The heads of a table have | between them.

rules_heading = このキャンペーンで使う**{ $system }のルール**
rules_topic = { $it ->
    [sessions] セッション
    [levels] レベル
    [feats] 戦闘特技
    [techniques] 練技・呪歌など
    [growth] 能力値成長
    [shards] 剣のかけら
    [races] 種族
    [dice] ダイス
    [criticals] クリティカル
    [kills] 撃破
    [spells] 呪文
    [maneuvers] 行動
    [travel] 旅
    [ideas] アイデア
    [rewards] 報酬
    [traits] 特性
   *[misc] その他
}
rules_dice = `/roll`では`2d6+4`のような式を振れます。かっこ、`*`、`/`も使えます。
    `2d6+4>=9`のように目標値を付けると成否が出ます。コメントは`1d20+2 # 登攀`のように、空白か`#`の後に書きます。
    `1d20+5 adv`は有利、`dis`は不利で振ります。`4d6kh3`は高い目を3個残し、`4d6dl1`は最も低い目を除きます。
    `2d6ro1`は1の目を振り直し、`3d6!`は最大の目で振り足します。`d100oe`はオープンエンドです。`6b10>=6`は成功数を数え、`D66`は2個の目を2桁の数として読みます。
    `x3 2d6+4`は3回振ります。
rules_total_xp = 経験点は消費せず、総計でレベルが決まります。新しいキャラクターは{ $start }点から始めます。
rules_total_xp_heads = レベル | 経験点総計
rules_further_levels = 以降は1レベルごとに{ $xp }点が必要です。

## What the bot needs a GM for

pending_unposted = ⚠ { $entry }を投稿できませんでした：{ $summary }
pending_more_unposted = ⚠ ほかに{ $count }件、投稿できていません。
pending_unposted_why = 変更は反映されていますが、どのチャンネルにも投稿できませんでした。Guildscribeに「チャンネルを見る」と「メッセージを送信」の権限が必要です。
pending_log_closed = ⚠ Guildscribeが{ $channel }に書き込めないため、ログを停止しました。`/campaign log`で設定し直せます。
pending_roles = ⚠ レベル別ロールを更新できませんでした。
button_post_here = { $entry }をここに投稿

## Privacy

command_forget_me = このサーバーの記録から、自分のキャラクターと自分に関する情報をすべて消去する。実行前に確認あり
forget_heading = **このサーバーの記録から、あなたのデータを消去しますか？**
forget_what_goes = このサーバーのすべてのキャンペーンであなたのキャラクターが削除され、履歴からあなたの名前とIDが消えます。レベル別ロールは外れ、GMの任命も解除されます。この操作は取り消せません。
forget_what_stays = GMとして付与した内容は、名前なしで残ります。Discord上の投稿も残ります。
forget_save_first = 控えが必要なら、先に添付のエクスポートを保存してください。`/import`で取り込み直せます。
forget_done = このサーバーの記録から、あなたのデータ{ $characters ->
    [0] {""}
   *[other] とキャラクター{ $characters }人
}を消去しました。1日以内に、保存ファイルからも完全に消えます。
refuse_being_forgotten = すでに消去を進めています。まもなく完了します。
button_erase = 消去する
button_privacy_policy = プライバシーポリシー
help_privacy = **あなたのデータ**　`/export`でダウンロードでき、`/forget-me`で消去できます。

## Waiting for a seat

sign_up_waiting = { $is_pick ->
    [true] 応募者：{ $list }
   *[false] キャンセル待ち：{ $list }
}
sign_up_member = { $name }（{ $level }）
sign_up_closed = 募集は締め切りました。
sign_up_xp = 対象：経験点の総計{ $least }～{ $most }点
sign_up_from_xp = 対象：経験点の総計{ $least }点以上
sign_up_to_xp = 対象：経験点の総計{ $most }点以下
sign_up_pick_party = { $most }人まで選ぶとセッションを開始します。長く参加していない順に並んでいます。
sign_up_pick_menu = 参加者を選ぶ
entry_seated = 空きが出たため{ $who }が繰り上げ参加
entry_signed_up = { $who }が参加を希望
