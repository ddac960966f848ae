### Guildscribe in Japanese. Model-translated, and not read by a native speaker.
###
### Sentences end in です・ます; headlines, labels and buttons are short and plain. Commands and options go in backticks,
### with no space around them. Digits are half-width, and touch their word: レベル3, 500点.
###
### The words: XP 経験点 · reputation 名誉点 · gold ガメル in Sword World, else 所持金 and G · class 技能 · feat 戦闘特技 ·
### technique 練技など · slot 習得枠 · growth roll 能力値成長 · automatic failure 自動的失敗 · hand in shards 上納 ·
### pay 付与 · tally 集計 · its line 項目 · note 記録 · entry 履歴 · undo 取り消し · request 申請 · approve 承認 ·
### decline 却下 · post 投稿 · sheet シート. A feat comes in 《》 and a technique in 【】 already.
### ロール alone is a Discord role: dice are 振る.

## Lists and punctuation

list_all = { $others }、{ $last }
list_any = { $others }または{ $last }
list_more = ほか{ $count }
list_separator = 、
quoted = 「{ $text }」
sentences = { $first }{ $second }
aside = { $text }（{ $aside }）
explained = { $text }：{ $explanation }

## Terms

term_system = { $it ->
    [sword-world] ソード・ワールド
    [rolemaster] ロールマスター
   *[level-table] 汎用レベル表
}
term_status = { $it ->
    [active] 活動中
    [dead] 死亡
   *[retired] 引退
}
term_setting = { $it ->
    [edition] ルールの版
    [experience-table] 経験点テーブル
    [feat-rules] 戦闘特技ルール
    [levels] レベル表
    [starting-xp] 初期経験点
    [spell-points] 呪文の経験点
    [approval] キャラクターの承認制
    [player-tally] プレイヤーによる集計の記録
    [gm-reward] GM報酬（％）
    [time-zone] タイムゾーン
    [language] 言語
    [posting-min-words] 投稿の最低語数
    [posting-daily-posts] 1日に数える投稿数
    [posting-weekly-cap] 投稿による経験点の週上限
    [nudge-after] 催促までの時間数
   *[other] `{ $it }`
}
term_setting_value = { $it ->
    [on] オン
    [off] オフ
    [none] なし
    [en] 英語
    [ja] 日本語
    [chapter] ルールブックⅠ準拠
    [later-books] 後発の書籍準拠
    [core] 基本
    [revised] 改訂版
    [first-level] レベル1の必要経験点
    [table] 表のとおり
    [formula] 計算式のとおり
    [kemen] Kemen式
    [standard] ロールマスター標準
    [dnd5e] D&D第5版
    [pathfinder2e] パスファインダー第2版
   *[other] `{ $it }`
}
term_order = { $it ->
    [name] 名前順
    [level] レベル順
   *[longest-without-session] セッションから遠ざかっている順
}
term_format = { $it ->
    [json] JSON（すべての記録）
    [csv] CSV（キャラクター一覧）
   *[ledger] CSV（収支履歴）
}
term_field = { $it ->
    [race] 種族
    [dexterity] 器用度
    [agility] 敏捷度
    [strength] 筋力
    [vitality] 生命力
    [intelligence] 知力
    [spirit] 精神力
    [classes] 技能
    [feats] 戦闘特技
    [techniques] 練技など
    [languages] 言語
    [rank] 冒険者ランク
    [hp-bonus] HP修正
    [mp-bonus] MP修正
    [dexterity-bonus] 器用度の増強
    [agility-bonus] 敏捷度の増強
    [strength-bonus] 筋力の増強
    [vitality-bonus] 生命力の増強
    [intelligence-bonus] 知力の増強
    [spirit-bonus] 精神力の増強
   *[other] { $it }
}
term_balance = { $it ->
    [gold] { SYSTEM() ->
        [sword-world] ガメル
       *[other] 所持金
    }
    [reputation] 名誉点
    [reputation-spent] 使用済み名誉点
    [growth-rolls] 能力値成長
    [savings] 預金
    [debt] 借金
    [abyss-shards] アビスシャード
   *[xp] 経験点
}
term_amount = { $it ->
    [xp-total] 経験点{ $amount }点
    [xp-unspent] 経験点{ $amount }点
    [gold] { $amount }{ SYSTEM() ->
        [sword-world] ガメル
       *[other] G
    }
    [reputation] 名誉点{ $amount }点
    [reputation-spent] 使用済み名誉点{ $amount }点
    [growth-rolls] 能力値成長{ $amount }回
    [savings] 預金{ $amount }ガメル
    [debt] 借金{ $amount }ガメル
    [abyss-shards] アビスシャード{ $amount }個
   *[other] { $balance } { $amount }
}
term_shards = 剣のかけら{ $count }個
term_source = { $it ->
    [session] セッション
    [monsters] 魔物
    [failures] 自動的失敗
    [hit-points] 失ったHP
    [criticals] クリティカル
    [kills] 撃破
    [spells] 呪文
    [maneuvers] 行動
    [travel] 旅
    [misc] その他
    [ideas] アイデア
    [roleplay] ロールプレイ
    [running] GM報酬
   *[extra] 追加
}
term_difficulty = { $it ->
    [routine] 日常的
    [easy] 簡単
    [light] やや簡単
    [medium] 普通
    [hard] 難しい
    [very-hard] とても難しい
    [extremely-hard] 極めて難しい
    [sheer-folly] 無謀
   *[absurd] 不可能同然
}
term_danger = { $it ->
    [civilized] 文明圏
    [normal] 通常
    [dangerous] 危険
   *[extreme] 極めて危険
}
term_foe_state = { $it ->
    [active] 通常
    [stunned] 朦朧
    [unconscious] 気絶
   *[dead] 死亡
}
term_way = { $it ->
    [land] 陸路
    [sea] 海路
   *[air] 空路
}
term_session = セッション{ $id }
term_class_level = { $class }{ $level }
term_package = { $class }＋{ $ability }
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
term_characters = キャラクター{ $count }人
term_everyone = 全員
term_deleted = （削除済み）
term_nobody = 担当者なし
term_none = なし
term_forgotten = 記録にない人
term_bot = Guildscribe
term_host = ボットの運営者

## When the bot cannot do its work

fail_busy = このサーバーのデータが使用中のため、何も変更していません。少し待ってからやり直してください。
fail_store = { $why ->
    [full] ボットのディスクがいっぱいの
    [newer] このサーバーのデータが新しいバージョンのGuildscribeで作られている
    [damaged] このサーバーのデータが壊れている
   *[other] このサーバーのデータを読み書きできなかった
}ため、何も変更していません。ボットの運営者に連絡してください。
fail_bug = Guildscribeの内部でエラーが起きました。変更されたかどうかは`/history`で確認できます。ボットの運営者に連絡してください。
nothing_changed = 何も変更していません。

## Refusals: where, and by whom

refuse_direct_message = Guildscribeはサーバーごとに記録をつけるため、ダイレクトメッセージでは使えません。サーバーのチャンネルで実行してください。
refuse_no_campaign = このサーバーにはまだキャンペーンがありません。「サーバー管理」権限のある人が`/campaign create`で始められます。
refuse_which_campaign = どのキャンペーンですか？　このサーバーには{ $campaigns }があります。そのキャンペーンのチャンネルで実行するか、GMに`/campaign use`でこのチャンネルを割り当ててもらってください。
refuse_no_campaign_here = このチャンネルにはキャンペーンが割り当てられていません。キャンペーンのチャンネルで実行するか、GMに`/campaign use`でこのチャンネルを割り当ててもらってください。
refuse_unknown_campaign = { $typed }というキャンペーンはありません。このサーバーにあるのは{ $campaigns }です。
refuse_campaign_gone = そのキャンペーンは削除されています。
refuse_needs_gm = この操作は「{ $campaign }」のGMだけが行えます。
refuse_needs_manager = この操作は「{ $campaign }」の管理者（作成者、「サーバー管理」権限のある人、`/campaign gm manage:True`で任命されたGM）だけが行えます。
refuse_needs_manage_server = この操作には「サーバー管理」権限が必要です。
refuse_needs_manage_roles = この操作には「ロールの管理」権限が必要です。
refuse_needs_creator = GMの任命と解任は、キャンペーンの作成者か「サーバー管理」権限のある人だけが行えます。
refuse_not_yours = { $name }はほかの人のキャラクターです。操作できるのは、そのプレイヤーとGMだけです。
refuse_own_gain = { $by ->
    [transfer] { $name }を自分のキャラクターにするには、ほかのGMに頼んでください。経験点やお金は`/request`で申請できます。
    [session] 自分のキャラクターの{ $name }に報酬が入るため、実行できません。ほかのGMに任せるか、`/session-party`で{ $name }を外してから`/request`で申請してください。
   *[other] 自分のキャラクターの{ $name }が得をするため、実行できません。ほかのGMに任せるか、`/request`で申請してください。
}
refuse_own_roll = 自分のために振ったダイスは振り直せません。取り消しはほかのGMに頼んでください。
refuse_other_system = これは{ $needed }用の機能で、「{ $campaign }」は{ $system }のキャンペーンです。`/help`を参照してください。

## Refusals: options and buttons

refuse_stale_command = このコマンドは更新されています。Discordアプリを再起動してから、やり直してください。
refuse_out_of_range = 数値は{ $least }～{ $most }の範囲で指定してください。
refuse_third_decimal = 小数は第2位まで指定できます。
refuse_text_too_long = { $most }文字以内で入力してください。
refuse_needs_either = `{ $one }`と`{ $other }`の少なくとも一方を指定してください。
refuse_discord_unavailable = Discordから必要な応答がなかったため、何も変更していません。少し待ってからやり直してください。
refuse_settled = このボタンは使用済みか、すでに無効になっています。
refuse_strange_button = このボタンはGuildscribeがここに置いたものではありません。使えるボタンは`/pending`にあります。
refuse_button_outlived = このボタンの対象は、バックアップからの復元などにより記録に残っていません。現在の未処理の項目は`/pending`で確認できます。
refuse_not_your_button = このボタンは、投稿に名前のあるキャラクターのプレイヤー用です。あなたのキャラクターは含まれていません。
hint_did_you_mean = { $names }の間違いではありませんか？
hint_list = 候補から選んでください。
hint_list_or_gm = 候補から選んでください。候補にないものは、GMなら追加できます。

## Refusals: campaigns

refuse_campaign_name_taken = このサーバーにはすでに「{ $name }」というキャンペーンがあり、上書きや重複はできません。別の名前にするか、先にそちらを削除してください。
refuse_too_many_campaigns = キャンペーンは1つのサーバーに{ $most }件までです。先にどれかを削除してください。
refuse_channel_taken = このチャンネルは「{ $campaign }」に割り当てられています。別のキャンペーンに移すには「サーバー管理」権限が必要です。
refuse_no_parent = ここはスレッドでもフォーラムの投稿でもないため、割り当てる親チャンネルがありません。
refuse_role_past_top = このキャンペーンの最高レベルは{ $top }なので、誰もそのロールを獲得できません。
refuse_no_gm_named = `user`と`role`の少なくとも一方で、対象を指定してください。
refuse_remove_and_manage = `remove`と`manage`は一緒には指定できません。GMのまま管理者から外すには`manage:False`を指定します。
refuse_too_many_roles = 1つのキャンペーンに登録できるGMとレベル別ロールは、それぞれ{ $most }件までです。
refuse_already_so = すでにその状態のため、何も変更していません。
refuse_setting_of_other_system = { $system }のキャンペーンに「{ $setting }」の設定はありません。設定できるのは{ $settings }です。
refuse_role_not_assignable = サーバーの全員に付くロールや、アプリが管理するロールは指定できません。通常のロールを選んでください。
refuse_role_above_caller = 指定できるのは、あなたの最上位のロールより下のロールだけです。
refuse_bot_lacks_manage_roles = Guildscribeに「ロールの管理」権限が必要です。サーバー設定の「ロール」で許可してから、やり直してください。
refuse_role_above_bot = そのロールはGuildscribeのロールより上位です。サーバー設定の「ロール」でGuildscribeのロールをその上に移してから、やり直してください。
refuse_changed_since_export = エクスポートの後にキャンペーンが変更されたため、削除していません。もう一度`/campaign delete`を実行してください。

## Refusals: characters

refuse_no_character = このキャンペーンにあなたのキャラクターはいません。{ $is_gm ->
    [true] 対象のキャラクターを指定してください。
   *[false] { SYSTEM() ->
        [sword-world] 新しく作るなら`/character roll`を、作成済みなら`/character create`を使ってください。
       *[other] `/character create`で作成できます。
    }
}
refuse_roll_waits = { $name }は作成ダイスを振り終えており、候補を選ぶとキャンペーンに参加します。ボタンは`/pending`にあります。
refuse_which_character = どのキャラクターですか？　あなたのキャラクターは{ $names }です。`character`で指定するか、`/character use`でいつものキャラクターを決めてください。
refuse_no_active_character = 活動中のキャラクターがいません（{ $names }は参加できません）。`/character create`で作成するか、対象のキャラクターを指定してください。GMなら`/character status`で復帰させることも、遺したものを`/give`で引き継がせることもできます。
refuse_namesakes = その名前のキャラクターが複数います。次から指定してください：{ $names }
refuse_unclear_mention = { $count ->
    [0] メンションしたプレイヤーの中に、このキャンペーンのキャラクターを持っていない人がいます。
   *[other] メンションしたプレイヤーには複数のキャラクター（{ $names }）がいます。キャラクター名で指定してください。
}
refuse_unknown_character = { $typed }というキャラクターはいません。
hint_party = 一覧は`/party`で確認できます。
refuse_mention_as_name = ここではメンションを使えません。キャラクター名を入力するか、候補から選んでください。
refuse_unknown_race = { $typed }という種族はありません。
hint_keep_through_edit = オリジナルのものなら、それを省いて作成し、GMに`/character edit`で追加してもらってください。
hint_keep_by_button = オリジナルのものなら、「GM裁定で認める」を押すと、すべて入力どおりに登録します。
refuse_character_gone = そのキャラクターはもうキャンペーンにいません。
refuse_nobody_yet = このキャンペーンにはまだキャラクターがいません。`/character create`で作成できます。
refuse_name_taken = このキャンペーンにはすでに「{ $name }」というキャラクターがいます。別の名前にしてください。同じ名前を使うには、先にそのキャラクターの名前を変えるか、引退させてください。
refuse_too_many_characters = キャラクターは1つのキャンペーンに{ $most }人までです。先に誰かを削除してください。
refuse_too_many_own = 1つのキャンペーンで持てるキャラクターは、引退済みを含めて{ $most }人までです。誰かを削除するか、GMに相談してください。
refuse_too_many_unretired = 引退していないキャラクターは{ $most }人までしか持てません。`/character status`で誰かを引退させるか、GMに相談してください。
refuse_too_many_waiting = 承認待ちのキャラクターが上限の{ $most }人に達しています。GMの返答を待つか、誰かを削除してください。
refuse_not_a_number = { $typed }は指定できません。{ $least }～{ $most }の整数を入力してください。
refuse_dead = { $name }は死亡しているため、支払い、ダイスロール、パーティへの参加はできません。新しいキャラクターは`/character create`で作成できます。GMなら`/character status`で蘇生させることも、遺したものを`/give`で引き継がせることもできます。
refuse_dead_receiver = { $name }は死亡しているため、何も受け取れません。GMなら`/character status`で蘇生できます。
refuse_retired = { $name }は引退しています。GMなら`/character status`で復帰させられます。
refuse_waiting = { $name }はGMの承認待ちです。GMなら`/character approve`で承認できます。
refuse_already_approved = { $name }は承認済みです。
refuse_own_approval = 自分のキャラクターは承認できません。ほかのGMか「サーバー管理」権限のある人に頼んでください。
refuse_was_paid = { $name }は報酬を受け取っているため、削除できるのは管理者だけです。引退なら`/character status`でできます。
refuse_anothers_to_delete = { $name }はほかのプレイヤーのキャラクターなので、削除できるのは管理者だけです。引退なら`/character status`でできます。
refuse_paid_and_anothers = { $name }は報酬を受け取っており、最初からあなたのキャラクターだったわけではないため、削除できるのは管理者だけです。引退なら`/character status`でできます。

## Refusals: parties and sessions

refuse_empty_party = そのパーティには誰もいません。活動中のキャラクターを指定するか、`/session-party`でセッションに追加してください。
refuse_all_in_list = 「全員」（`all`）は単独で指定してください。名前と並べることはできません。
refuse_role_as_party = Guildscribeにはロールの所持者がわからないため、ロールはパーティに指定できません。キャラクター名、プレイヤーへのメンション、または「全員」で指定してください。
refuse_reads_two_ways = 名前の中に読点やほかのキャラクターの名前が含まれているため、この指定は2通りに解釈できます。名前を「、」で区切るか、順番を変えるか、プレイヤーをメンションしてください。
refuse_not_in_party = { $name }はこのパーティにいません。パーティは`/tally show`で確認でき、`/session-party`で変更できます。
refuse_already_in_party = { $name }はすでにパーティにいます。
refuse_no_party_change = `add`と`remove`の少なくとも一方を指定してください。
refuse_no_session = 進行中のセッションがありません。{ $is_gm ->
    [true] `/session-start`で始めるか、`party`を付けて`/session-end`を実行してください。
   *[false] セッションはGMが開始します。
}
refuse_which_session = どのセッションですか？　`session`で指定してください。進行中：{ $sessions }
refuse_tally_where = どのセッションの記録ですか？　そのセッションのチャンネルで記録するか、GMに`/session-move`でここへ移してもらってください。進行中：{ $sessions }
refuse_session_open_here = ここでは{ $session }がまだ進行中です。先に終了または中止するか、次のセッションをスレッドで始めてください。
refuse_session_closed = そのセッションはもう進行中ではありません。
refuse_sign_up_closed = そのセッションは募集を締め切っています。GMなら`/session-party`でパーティを変更できます。
refuse_seats_need_sign_up = `seats`、`min-level`、`max-level`は参加者の募集用です。`party`と一緒には指定できません。
refuse_levels_reversed = `min-level`が`max-level`より高いため、該当するキャラクターがいません。
refuse_no_seat_left = 定員（{ $seats }人）に達しています。誰かが抜ければ空きができます。GMに`/session-party`で追加してもらうこともできます。
refuse_level_too_low = { $name }はレベル{ $level }で、このセッションの対象はレベル{ $least }以上です。GMなら`/session-party`で追加できます。
refuse_level_too_high = { $name }はレベル{ $level }で、このセッションの対象はレベル{ $most }以下です。GMなら`/session-party`で追加できます。
refuse_not_signed_up = あなたのキャラクターはこのセッションに参加していません。
refuse_past_session_level = { $name }が参加中の{ $session }は、レベル{ $most }以下が対象です。セッションの終了後に上げるか、GMに`/session-party`で外してもらってください。
refuse_needs_goal = セッションの目的を達成したかどうかを、`goal:True`（達成）か`goal:False`（未達成）で指定してください。
refuse_party_and_session = `party`と`session`は一緒に指定できません。開始済みのセッションにはすでにパーティがあります。
refuse_end_without_party = ここでは{ $session }が進行中です。`party`を省くと、そのセッションのパーティと集計で終了します。
refuse_in_open_session = { $name }は{ $session }に参加中です。`session`でそのセッションを指定して終了するか、`/award`で付与してください。
refuse_gm_reward_off = このキャンペーンのGM報酬は0です。`gm-character`を省くか、`/campaign set`で変更してください。
refuse_gm_character_not_own = `gm-character`には自分のキャラクターを指定してください。{ $name }はあなたのキャラクターではありません。
refuse_gm_character_in_party = { $name }はこのセッションの参加者として報酬を受け取るため、`gm-character`には指定できません。
refuse_no_end_here = このチャンネルで終了したセッションはありません。`/history`でセッション終了の番号を調べ、`entry`に指定してください。
refuse_not_an_end = 履歴{ $entry }はセッションの終了ではありません。番号は`/history`で確認できます。
refuse_nothing_to_amend = その指定では何も変わりません。`goal`、`xp`、`gold`のいずれかに修正後の値を指定してください。
refuse_spent_since_end = { $wanted }を回収することになりますが、{ $name }には{ $has }しか残っていません。使った分を`/history`で調べて先に`/undo`で取り消すか、修正の幅を小さくして、残りは`/award`に負の値を指定してほかのキャラクターから回収してください。
refuse_no_goal = 目的の成否で報酬が変わるのはソード・ワールドだけで、これは{ $system }のキャンペーンです。`goal`を省き、`xp`か`gold`を指定してください。

## Refusals: tallies

refuse_player_tally_off = このキャンペーンでは、集計に記録できるのはGMだけです。
refuse_past_own_tally = このセッションであなたが記録した{ $name }の経験点が{ $would_be }点になり、プレイヤーが記録できる上限の{ $limit }点を超えます。GMに記録を頼んでください。
refuse_too_many_failures = { $name }が次のセッションに持ち越せる自動的失敗は{ $most }回までです。残りはセッションが始まってから記録してください。
refuse_too_many_lines = 集計の項目は全体で{ $most }件、プレイヤー1人あたり{ $own }件までです。このセッションを終了して、新しく始めてください。
refuse_unknown_line = 進行中の集計に項目{ $line }はありません。項目の番号は`/tally show`で確認できます。
refuse_not_your_line = 項目を削除できるのは、記録した本人とGMだけです。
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

## Refusals: money

refuse_zero_amount = 0を指定しても何も変わりません。
refuse_below_zero = { $name }の{ $has_total ->
    [true] 未使用の
   *[false] {""}
}{ $has }から{ $wanted }を引くとマイナスになるため、実行できません。
refuse_past_debt = { $debt ->
    [0] { $name }に借金はありません。
   *[other] { $name }の借金は{ $debt }ガメルだけです。
}
refuse_past_largest_balance = 所持できる上限は{ $most }です。
refuse_unknown_currency = このキャンペーンに{ $typed }という通貨はありません。
refuse_not_for_this = このコマンドでは{ $balance }を扱えません。
hint_savings = 先に`/bank withdraw`で引き出してください。
hint_debt = 返済には`/bank repay`を使ってください。
hint_currencies = { $count ->
    [0] 管理者なら`/campaign currency`で通貨を追加できます。
   *[other] { $currencies }を指定してください。
}
refuse_too_many_currencies = キャンペーン独自の通貨は{ $most }種類までです。先にどれかを削除してください。
refuse_currency_held = 「{ $currency }」は{ $holder }が持っているため削除できません。先に`/award currency`で負の値を指定し、全員から回収してください。
refuse_currency_requested = 「{ $currency }」は申請{ $request }が未処理のため削除できません。先に`/decline`で却下してください。
refuse_currency_removed = 「{ $currency }」はもうこのキャンペーンの通貨ではありません。管理者なら`/campaign currency`で追加し直せます。
refuse_remove_and_set = `remove`は、`weekly`、`cap`、`give`と一緒には指定できません。
refuse_gift_to_self = 自分自身には渡せません。`to`には別のキャラクターを指定してください。
refuse_gift_between_own = どちらもあなたのキャラクターなので、この受け渡しはGMに頼んでください。
refuse_not_to_give = { $give ->
    [own] 「{ $balance }」は、同じプレイヤーのキャラクターの間でしか受け渡しできません。
   *[nobody] 「{ $balance }」は受け渡しできません。
}GMは`/award currency`で増減でき、管理者は`/campaign currency give`で受け渡しを許可できます。
refuse_gift_past_cap = { $name }は{ $has }を持っており、受け渡しで上限の{ $cap }を超えることはできません。渡せるのはあと{ $room }までです。
refuse_too_many_requests = 承認待ちの申請は1人{ $most }件までです。GMの返答を待ってください。
refuse_unknown_request = 申請{ $request }はありません。承認待ちの申請は`/pending`で確認できます。
refuse_request_settled = 申請{ $request }は処理済みです。
refuse_no_level_award = ソード・ワールドでは、プレイヤーが経験点を消費してレベルを上げます。`/award xp`で経験点を付与してください。
refuse_at_top_level = { $name }はすでに最高レベルです。
refuse_not_below_level = { $name }はすでにレベル{ $level }に達しており、指定した中にそれより低いキャラクターはいません。

## Refusals: growth in Sword World

refuse_unknown_class = { $typed }という技能はありません。
hint_levelup = 技能を指定せずに`/levelup`を実行すると、一覧が表示されます。
refuse_no_class_named = レベルを上げる技能を指定してください。
refuse_barred_class = { $name }は{ $race }なので、{ $class }技能を習得できません。
refuse_class_at_top = { $name }の{ $class }技能は、すでに最高のレベル{ $top }です。
refuse_class_already_there = { $name }の{ $class }技能は、すでにレベル{ $level }です。
refuse_past_top = 最高レベルは{ $top }です。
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
refuse_unknown_lesson = { $typed }に当てはまる言語や練技などは見つかりません。
refuse_no_technique_slot = { $name }には{ $it }を習得する空き枠がありません。`/levelup`で{ $class }技能を1レベル上げるごとに、習得枠が1つ増えます。
refuse_no_language_slot = { $name }には言語の空き枠がありません。{ $to_speak ->
    [true] セージ技能では1レベルにつき会話か読文を1つ、バード技能では1レベルにつき会話を1つ習得できます。
   *[false] 読文を習得できるのはセージ技能だけで、1レベルにつき会話か読文を1つ選べます。
}
refuse_no_lesson_slot = { $name }には、言語や練技などの空き枠がありません。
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
refuse_no_own_shards = { $name }には上納できる剣のかけらがありません。剣のかけらはセッション終了時に受け取ります。
refuse_no_shards = 上納できる剣のかけらがありません。剣のかけらはセッション終了時に受け取ります。
refuse_too_few_shards = 剣のかけらが{ $wanted }個必要ですが、そのメンバーの共有分は{ $held }個です。剣のかけらは、一緒に獲得したメンバーの組ごとに数えます。
refuse_claim_too_large = 剣のかけらは{ $held }個ありますが、一度に上納できるのは{ $most }個までです。`count`で個数を指定してください。
refuse_shards_claimed = その剣のかけらは上納済みです。残りは`/pending`で確認できます。
refuse_unknown_holding = その剣のかけらは見つかりません。候補から選んでください。`holding`を省くと、いちばん古いものを上納します。
refuse_not_a_holder = その剣のかけらを上納できるのは、共有しているメンバーとGMだけです。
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
fault_unknown_technique = { $technique }は、この版の練技などとしてGuildscribeに登録がありません

## Refusals: undo

refuse_unknown_entry = このキャンペーンに履歴{ $entry }はありません。番号は`/history`で確認できます。
refuse_already_undone = 履歴{ $entry }は、{ $by }で取り消し済みです。
refuse_nothing_to_undo = このキャンペーンに、取り消せるあなたの操作はありません。`/history`で調べた番号を`entry`に指定してください。
refuse_cannot_undo = 履歴{ $entry }は取り消せません。{ $why ->
    [campaign] キャンペーンの削除には`/campaign delete`を使ってください。
    [channel] チャンネルを別のキャンペーンに割り当てるには`/campaign use`を使ってください。
    [gm] GMの任命や解任には`/campaign gm`を使ってください。
    [level-role] ロールの変更や解除には`/campaign level-role`を使ってください。
    [log-channel] ログの変更や停止には`/campaign log`を使ってください。
    [session-move] 移したい先のチャンネルで`/session-move`を使ってください。
    [favourite] 別のキャラクターにするには`/character use`を使ってください。
    [deletion] 削除したキャラクターは元に戻せません。
   *[undo] これ自体が取り消しなので、元のコマンドをもう一度実行してください。
}
hint_undo_earlier = その前の操作を取り消すには`/undo entry:{ $number }`を使ってください。
refuse_gm_must_undo = { $why ->
    [not-latest] { $entry }の後に別の操作をしています。プレイヤーが取り消せるのは直前の操作だけです。
    [too-old] { $entry }から{ $hours }時間以上たっています。
    [rolled-dice] { $entry }ではダイスを振っており、振り直しはできません。
    [in-session] そのキャラクターはセッションに参加中で、{ $entry }で得たものをすでに使った可能性があります。
    [rests-on-it] { $entry }を前提にした変更が、その後にあります。
   *[not-theirs] { $entry }は、あなたが自分のキャラクターに行った操作ではありません。
}取り消しはGMに頼んでください。
refuse_undo_gift = { $entry }は受け渡しです。取り消せるのは、受け取った側かGMです。
refuse_name_in_the_way = 取り消すと「{ $name }」という名前が戻りますが、今は別のキャラクターが使っています。先にそちらの名前を変えてください。
refuse_line_in_the_way = 取り消すと戻る集計の項目が、敵のレベルや撃破について項目{ $line }と矛盾します。先に新しいほうの項目を削除してください。
refuse_overtaken = その後にシートが修正されているため、履歴{ $entry }は取り消せません。`/award`か`/character edit`で修正してください。
refuse_too_many_to_undo = { $entry }を前提にした履歴が多すぎます。`/award`か`/character edit`で修正してください。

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
refuse_unknown_check = そのシートに{ $typed }という判定はありません。
refuse_check_needs_class = そのキャラクターは、{ $check }判定に必要な技能を持っていません。
refuse_unknown_topic = このキャンペーンに{ $typed }についてのルールはありません。次から指定してください：{ $topics }

## Refusals: files

refuse_download_failed = Discordからファイルを受け取れませんでした。もう一度添付してください。
refuse_one_own_character = プレイヤーがインポートできるのは、自分のキャラクター1人だけです。このファイルはGMにインポートしてもらってください。
refuse_campaign_needs_manager = このファイルはキャンペーン全体のデータです。キャンペーンの作成には「サーバー管理」権限が必要です。
refuse_player_for_campaign = このファイルはキャンペーン全体のデータで、各キャラクターのプレイヤーも含まれています。`player`を省いてください。
refuse_preview_gone = このプレビューはインポート済みか、ファイルの保存期間が過ぎています。必要ならもう一度`/import`を実行してください。
refuse_nothing_to_export = このサーバーにはあなたのキャラクターも、GMを務めるキャンペーンもないため、エクスポートするものがありません。
refuse_export_too_large = エクスポートが大きすぎて、Discordでは送れません。ボットの運営者なら次のコマンドで作成できます：`guildscribe export --server { $server } FILE`

## What was typed, or read from a file

invalid_blank = 内容が空です。表示できる文字を入力してください。
invalid_named_all = `all`はパーティ全員を表す言葉なので、名前には使えません。
invalid_name_too_long = { $typed }は長すぎます。名前は{ $most }文字までです。
invalid_too_many_feats = 1枚のシートに載せられる戦闘特技は{ $most }個までです。
invalid_too_many_lessons = 1枚のシートに載せられる言語や練技などは、それぞれ{ $most }個までです。
invalid_missing_scores = ソード・ワールドのキャラクターには、成長込みの能力値が6つすべて必要です。{ $abilities }が足りません。ダイスで決めるなら`/character roll`を使ってください。
invalid_other_games_details = { $system }のキャラクターに指定できるのは、名前、経験点総計かレベル、所持金だけです。種族、能力値、技能、戦闘特技、名誉点は省いてください。
invalid_fraction = このキャンペーンの{ $balance }は整数で扱うため、{ $amount }は指定できません。
invalid_level_is_bought = ソード・ワールドでは、経験点を消費して技能レベルを上げます。レベルではなく、技能か経験点を指定してください。
invalid_level_disagrees = 経験点{ $xp }点はレベル{ $level }ではなく、レベル{ $is }です。レベルか経験点の、どちらか一方を指定してください。
invalid_address = { $typed }は登録できません。`https`で始まる{ $most }文字以内のURLを、ブラウザからコピーして貼り付けてください。削除するには「なし」と入力します。
invalid_reserved_currency = 「{ $name }」はGuildscribeがすでに使っている名前です。別の名前にしてください。
invalid_time_zone = { $typed }はタイムゾーンではありません。
hint_time_zone = 都市名をローマ字で入力し、`Asia/Tokyo`などの候補から選んでください。
zone_to_type = `{ $zone }`
refuse_misleading_zone = { $is_offset ->
    [true] { $typed }では、符号の意味が見た目と逆になります。
   *[false] { $typed }には夏時間がないため、1年の大半で1時間ずれます。
}
invalid_setting = 「{ $setting }」に{ $typed }は指定できません。{ $values }を指定してください。
value_whole_number = { $least }～{ $most }の整数
value_named = 「{ $value }」
invalid_class_without_level = { $class }のレベルがありません。
invalid_class_level = { $class }のレベルは1～{ $top }で指定してください。
invalid_class_twice = { $class }が重複しています。
hint_classes = 技能は「ファイター2、スカウト1」のように書いてください。
invalid_total = { $typed }は整数ではありません。
invalid_totals_not_rising = 必要経験点は小さい順に並べてください。{ $before }の次が{ $after }になっています。
invalid_totals_ambiguous = { $typed }の区切りが、桁区切りかレベルの区切りか判断できません。レベルの間は`;`で区切ってください。
invalid_too_few_levels = レベル表には2つ以上のレベルが必要です。
invalid_too_many_levels = レベル表はレベル{ $most }までです。
invalid_total_too_large = 必要経験点は{ $most }点までです。
hint_levels = `0, 300, 900`のようにレベル1から順に必要経験点の累計を並べるか、{ $presets }を指定してください。

## Buttons

button_approve = 承認
button_begin = 開始
button_buy = レベルアップ：{ $offer }
button_claim_shards = かけらを上納
button_claim_shards_of = かけらを上納：{ $count }個（{ $who }）
button_claim_some = 一部を上納
button_claim_some_of = 一部を上納：{ $count }個まで（{ $who }）
button_claim_the_rest = 残りを上納
button_decline = 却下
button_delete = 削除
button_full_sheet = 詳細シート
button_grow = { $ability } { $from } → { $to }{ $rises ->
    [true] （ボーナスが+{ $bonus }に上昇）
   *[false] {""}
}
button_history = 履歴
button_in_full = { $entry }の詳細
button_join = 参加
button_learn = 習得する
button_leave = 抜ける
button_level_up = レベルアップ
button_newer = 新しい履歴
button_next = 次へ
button_note_failure = { $count ->
    [1] 自動的失敗を記録
   *[other] 自動的失敗を記録（{ $count }回）
}
button_older = 古い履歴
button_pay_again = もう一度付与
button_pay_all = { $count }人全員に付与
button_apply = 適用する
button_pick_feat = 戦闘特技を選ぶ
button_previous = 前へ
button_review = 確認する
button_roll_growth = 能力値成長
button_set = 候補{ $number }：{ $scores }
button_take_anyway = GM裁定で認める
button_undo = 取り消す
button_undo_all = すべて取り消す
menu_more = その他…
page_of = { $page }／{ $count }ページ

## Headlines of entries

entry_campaign_created = キャンペーン「{ $name }」を開始（{ $system }）
entry_level_table_created = キャンペーン「{ $name }」を開始（汎用レベル表）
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
entry_character_rolled = { $who }の作成ダイス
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
entry_spent = { $who }が{ $amount }を支出
entry_gave = { $giver }が{ $receiver }に{ $amount }を譲渡
entry_banked = { $action ->
    [deposit] { $who }が{ $amount }ガメルを預け入れ
    [withdraw] { $who }が{ $amount }ガメルを引き出し
    [lend] { $who }が{ $amount }ガメルを借り入れ
   *[repay] { $who }が{ $amount }ガメルを返済
}
entry_requested = { $who }が{ $amount }を申請
entry_request_approved = 申請{ $request }を承認：{ $who }に{ $amount }
entry_request_declined = { $who }の申請{ $request }を却下
entry_reaches = { $who }が{ $level }にレベルアップ
entry_learns = { $who }が{ $it }を習得
entry_rank = { $who }の冒険者ランクが{ $rank }に昇格
entry_grows = { $who }の{ $ability }が成長
entry_growth_rolled = { $who }の能力値成長
entry_grew_by_preference = { $rolls ->
    [0] { $who }が成長
    [1] { $who }の能力値成長
   *[other] { $who }の能力値成長（{ $rolls }回）
}
entry_claimed = { $who }が{ $shards }を上納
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
detail_amends = { $end }との差分を精算しました。その後のレベルアップやダイスの結果はそのままです。
detail_paid = 消費経験点：{ $prices }点
detail_forced = GM裁定による習得
detail_gift_made_by = この受け渡しは、GMの{ $who }が代わりに行いました。
detail_maneuver = 🎲 { $dice }、技能{ $skill }、難易度「{ $difficulty }」{ $bonus } = { $result }
detail_growth_dice = 🎲 { $one }と{ $other }：{ $offer }
detail_double = ゾロ目
detail_preferring = 優先順：{ $abilities }
label_name = 名前
label_player = プレイヤー
label_status = 状態
label_race = 種族
label_rank = 冒険者ランク
label_level = レベル
label_adventurer_level = 冒険者レベル
label_total_xp = 経験点総計
label_reputation_unspent = 所持名誉点
label_hp_bonus = HP修正
label_mp_bonus = MP修正
label_item_bonus = { $ability }の増強
label_ability_bonus = { $ability }ボーナス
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
change_gains = { $it }を習得
change_loses = { $it }を削除
change_paid = { $price }を消費
change_fills_slot = レベル{ $level }の習得枠を使用
change_fills_dancer_slot = バトルダンサーの追加枠を使用
change_taught_by = { $class }技能の習得枠を使用
change_chooses_again = 選び直し：{ $abilities }
change_left_open = 選択待ち：{ $abilities }
change_choice_used = { $abilities }の成長の選択を消費
change_failure_waits = 経験点{ $xp }点を次のセッション終了時に付与
change_failure_gone = 持ち越していた経験点{ $xp }点を取り消し
change_request_waits = 申請{ $request }は承認待ちに戻りました
change_session_reopens = セッション{ $session }を集計ごと再開しました
change_party = パーティ：{ $list }
change_joins = パーティに参加：{ $list }
change_leaves = パーティから離脱：{ $list }
change_seasoned = { $change } ✨ **一人前の冒険者に**
change_new_title = { $change }（知名度が「{ $title }」に）
opens_automatic_feats = ✨ 自動習得：{ $feats }
opens_feat_slots = ✨ **戦闘特技を{ $count }つ習得できます**
opens_technique_slots = ✨ **{ $kind }を新たに{ $count }種類習得できます**
opens_language_slots = ✨ **言語を新たに{ $count }種類習得できます**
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
note_campaign_created = プレイヤーは`/character create`か`/import`で参加できます。詳しくは`/help`を参照してください。
note_session_cancelled = 報酬は付与されません。`/undo`で集計ごと元に戻せます。
note_joint_shards = **かけらを上納**を押すと、すべてまとめて上納し、共有している全員が名誉点を得ます。
note_favoured = 今後は、このキャラクターがコマンドの対象になります。別のキャラクターを指定したときや、別のキャラクターでセッションに参加しているときは、そちらが優先されます。
note_requested = GMは`/approve request:{ $number }`で数値を変えて承認することも、`/decline request:{ $number }`で理由を添えて却下することもできます。
note_own_left_out = GM自身のキャラクター（{ $names }）は対象外です。`/request`でほかのGMに申請できます。
note_replaced_role = 1つのレベルに設定できるロールは1つのため、{ $role }と置き換えました。
note_reward_waits = GM自身のキャラクターへの報酬は額が大きいため、申請{ $request }としてほかのGMの承認を待ちます。
note_character_rolled = 候補を1つ選んでください。選ぶまでは、コマンドを実行し直しても同じ出目が表示されます。
note_dropped = ⚠️ 一覧ごと置き換わるため、{ $names }がなくなりました。`/undo`で元に戻せます。
note_no_refund = ⚠️ 修正で技能レベルを下げても、経験点は戻りません。戻すには、この修正と技能の成長を`/undo`で取り消すか、`/award xp`を使ってください。
note_not_raised = { $name }はすでにレベル{ $level }のため、変わりません。
note_more_not_raised = ほか{ $count }人も同様です。
note_no_effect_in_2_5 = ルールの版が2.5の間は、この設定に効果はありません。

## Tally lines

deed_xp = { $each ->
    [true] 各
   *[false] {""}
}{ $xp }点
deed_misc = その他
deed_roleplay = ロールプレイ
deed_failures = 自動的失敗{ $count }回
deed_monsters = { $count ->
    [1] レベル{ $level }の魔物
   *[other] レベル{ $level }の魔物{ $count }体
}
deed_level = レベル{ $level }
deed_sections = { $sections }部位
deed_loot = 戦利品
deed_to_share = { $amount }を山分け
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
tally_heading = { $session }の**ここまでの集計**
tally_left = パーティから離脱済み
tally_end_adds = 終了時に、目的達成なら各{ $met }点、未達成なら各{ $missed }点の経験点が加わります。
tally_lines = { $count ->
    [0] まだ何も記録されていません。
   *[other] {"**"}項目（{ $count }件）**
}
tally_by_player = { $line } ✎ プレイヤーが記録

## Signing up

sign_up_how = 参加する人は**参加**を押してください。GMが**開始**を押すか、最初の項目を記録すると募集を締め切ります。
sign_up_seats = 定員：{ $seats }人
sign_up_seats_taken = 参加者：{ $taken }／{ $seats }人
sign_up_past_seats = 満員：参加者{ $taken }人（定員{ $seats }人）
sign_up_levels = 対象：レベル{ $least }～{ $most }
sign_up_from_level = 対象：レベル{ $least }以上
sign_up_to_level = 対象：レベル{ $most }以下
sign_up_which = { $joins ->
    [true] 参加するキャラクターを選んでください。`/character use`でいつものキャラクターを決めておくこともできます。
   *[false] 抜けるキャラクターを選んでください。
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
sheet_fault = ⚠️ ルール外：{ $fault }
sheet_unlikely_score = ⚠️ { $ability }は{ $score }で合っていますか？　この種族の初期値は{ $least }～{ $most }です。
sheet_rank = { $rank }級
sheet_pool = { $what } **{ $most }**{ $has_items ->
    [true] （修正{ $items }）
   *[false] {""}
}
sheet_move = 移動力 { $limited }／{ $normal }／{ $full }m
sheet_class = **{ $class }：**{ $list }
sheet_package = { $ability }系の判定 { $value }
sheet_feats = **戦闘特技：**{ $list }
sheet_automatic_feats = **自動習得：**{ $list }
sheet_techniques = **練技など：**{ $list }
sheet_languages = **言語：**{ $list }
sheet_open_slots = 空き枠{ $count }
sheet_xp = 残り経験点 **{ $unspent }**（総計 { $total }）
sheet_reputation = 名誉点 { $earned }（{ $title }）{ $is_spent ->
    [true] 、所持名誉点 { $unspent }
   *[false] {""}
}
sheet_waiting = 未処理：{ $list }

## What is still to do

step_approval = GMの承認待ち
step_growth_choice = 成長の選択：{ $abilities }
step_growth_rolls = 能力値成長{ $count }回
step_feat_slots = 戦闘特技の空き枠{ $count }
step_lessons = 言語・練技などの空き枠{ $count }
step_level = 経験点{ $xp }点（レベルアップ可能）
step_failures = 自動的失敗{ $count }回（次のセッション終了時に精算）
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

## Growth in Sword World

creation_class_choice = この生まれの初期所有技能は{ $classes }です。表示と別の技能にするには、`class`を付けてもう一度`/character roll`を実行してください。
creation_background = 生まれ：{ $background }
creation_xp_left = 残り経験点{ $xp }点
creation_class_not_given = ⚠️ 出た生まれの初期所有技能に{ $class }はありません。技能は、候補を選んだ後に`/levelup`で習得できます。
creation_set = **候補{ $number }** { $scores }（合計{ $total }）
creation_waiting = ダイスはすでに振ってあり（{ $roll }）、振り直しはできません。{ $name }の能力値を候補から選んでください。
growth_rolled_already = { $name }はすでに 🎲 { $one }と{ $other }を振っています（{ $roll }）。成長させる能力値を選んでください。
shards_how_many = { $who }の剣のかけら{ $count }個のうち、何個を上納しますか？　名誉点は共有している全員が得ます。`/claim-shards`なら個数を自由に指定できます。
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
roll_success = **成功**
roll_failure = **失敗**
roll_super_success = **超成功**
roll_automatic_failure = 1ゾロ：**自動的失敗**
roll_total_of_two = 出目2として扱うため、**自動的失敗**
roll_automatic_success = 6ゾロ：**自動的成功**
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

## The record

party_numbers = レベル{ $level } · 経験点{ $xp }点
party_adventurer = レベル{ $level } · 経験点{ $xp }点（残り{ $unspent }点） · 名誉点{ $reputation }点
party_last_played = 最終参加 { $date }
party_never_played = セッション未参加
party_empty = まだキャラクターがいません。`/character create`で作成できます。
party_no_match = 条件に合うキャラクターはいません。
chart_heading = 「{ $campaign }」の**経験点の推移**
chart_now = レベル{ $level }、経験点{ $xp }点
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

## Suggestions

suggest_level = レベル{ $level }
suggest_class = レベル{ $level }、経験点{ $price }点
suggest_holding = { $who }の{ $shards }
suggest_killed_foe = レベル{ $level }、撃破済み

## /help

help_heading = **Guildscribe**はキャラクターの成長を記録します
help_heading_in = **Guildscribe**の使い方：「{ $campaign }」（{ $system }）
help_start = **はじめに**
    「サーバー管理」権限のある人が、ゲーム用のチャンネルで`/campaign create`を実行します。サーバーに複数のキャンペーンがある場合は、`/campaign use`でチャンネルを割り当てます。
    プレイヤーは`/character create`でキャラクターを登録します。ゆとシートⅡのシート、XPholderのエクスポート、表計算ファイルは`/import`で取り込めます。
help_sword_world = **GM向け**
    `/session-start`で始め、プレイ中は`/tally monster`と`/tally loot`で記録し、`/session-end`で終えます。`/session-end goal:True party:全員`だけでも構いません。
    {"**"}プレイヤー向け**
    新しいキャラクターは`/character roll`で作成し、作成済みのキャラクターは`/character create`か`/import`で登録します。
    判定や威力ロール（`k20+5`など）は`/roll`で行います。1ゾロはボタンで記録できます。
    セッションの後はボタンを押すか、`/levelup`、`/feat`、`/learn`、`/grow`、`/claim-shards`を使います。預金は`/bank`、2.5の冒険者ランクは`/rank`です。
help_rolemaster = **GM向け**
    `/session-start`で始め、プレイ中は`/tally foe`、`maneuver`、`travel`、`money`、`idea`、`misc`、`roleplay`で記録し、`/session-end`で終えます。
    {"**"}プレイヤー向け**
    `/character create`は名前だけで実行できます。
    自分の分は`/tally hit-points`、`critical`、`critical-taken`、`kill`、`spell`で記録します。
    ここまでの集計は`/tally show`で、次のレベルまでの経験点は`/levelup`で確認できます。
help_level_table = **GM向け**
    `/session-end party:全員 xp:300`でセッションの報酬を付与し、マイルストーン方式なら`/award level`でレベルを上げます。`/session-start`で始め、`/tally misc`で記録し、`/session-end`で終えることもできます。
    レベル表は`/campaign set`で変更できます。
    {"**"}プレイヤー向け**
    `/character create`は名前だけで実行できます。次のレベルまでの経験点は`/levelup`で確認できます。
help_money = **お金**
    支出は`/spend`、受け渡しは`/give`です。管理者が`/campaign currency`で追加した通貨にも使えます。経験点やお金は`/request`でGMに申請できます。
help_any_time = **いつでも使えるコマンド**
    `/sheet`、`/party`、`/pending`、`/history`、`/chart`、`/rules`、`/roll`、`/export`。自分の操作ミスは`/undo`で取り消せます。ボタンに有効期限はありません。
help_running = **ゲームの運営**
    その場での付与には`/award`を、終了したセッションの修正には`/session-amend`を使います。GMは`/undo`で、誰の操作でも取り消せます。誰が誰に付与したかは`/audit`と`/campaign log`で確認できます。

## /rules. The heads of a table have | between them.

rules_heading = このキャンペーンで使う**{ $system }のルール**
rules_topic = { $it ->
    [sessions] セッション
    [levels] レベル
    [feats] 戦闘特技
    [techniques] 練技など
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
   *[misc] その他
}
rules_setting = 「{ $setting }」の設定は「{ $value }」です。
rules_dice = `/roll`では`2d6+4`のような式を振れます。かっこ、`*`、`/`も使えます。
    `2d6+4>=9`のように目標値を付けると成否が出ます。コメントは`1d20+2 # 登攀`のように、空白か`#`の後に書きます。
    `1d20+5 adv`は有利、`dis`は不利で振ります。`4d6kh3`は高い目を3個残し、`4d6dl1`は最も低い目を除きます。
    `2d6ro1`は1の目を振り直し、`3d6!`は最大の目で振り足します。`d100oe`はオープンエンドです。`6b10>=6`は成功数を数え、`D66`は2個の目を2桁の数として読みます。
    `x3 2d6+4`は3回振ります。
rules_power_rolls = 割り算は端数切り上げです。判定では、1ゾロは自動的失敗、6ゾロは自動的成功になります。
    `k20+5`は、BCDiceと同じく威力表で振ります。クリティカル値は`k20[9]+5`か`k20+5@9`で指定し、`$+1`を付けると最初の出目に1を加えます。
    `/roll check:`は、いちばん有利な技能を選んで、シートの基準値を加えます。
rules_sessions = 目的を達成すれば全員が**経験点{ $met }点**を、未達成なら**{ $missed }点**を得ます。
    魔物1体につき「{ $monster } × レベル × 部位数」点を、記録した時点のパーティ全員がそれぞれ得ます。
    自動的失敗1回につき、振った本人が{ $failure }点を得ます。セッション外で記録した分は、次のセッションに持ち越します。
    戦利品は山分けし、端数は先に指定されたキャラクターから順に配ります。
    終了時に生存している全員が、能力値成長を1回得ます。死亡したキャラクターは報酬を受け取りますが、成長はしません。
rules_new_character = 新しいキャラクターは、経験点{ $xp }点と{ $gold }ガメルを持って始めます。
rules_buying = 技能は、経験点を消費して1レベルずつ上げます。消費した経験点は戻りません。いちばん高い技能レベルが冒険者レベルになります。
rules_prices_heads = レベル | テーブルA | テーブルB
rules_major = **テーブルA：**{ $classes }
rules_minor = **テーブルB：**{ $classes }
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
rules_shards = 剣のかけらは、一緒に獲得したメンバーで共有します。そのメンバーとGMなら、誰でも上納できます。
    1個につきダイスを1個振り、全員がその合計と同じ名誉点を得ます。{ $seasoned }点以上で一人前の冒険者です。名誉点を使っても知名度は下がりません。
rules_titles_heads = 知名度 | 名誉点
rules_ranks = `/rank`では、今のランクとの差の分だけ所持名誉点を支払って、冒険者ランクを上げます。
rules_ranks_heads = ランク | 必要名誉点
rules_barred = { $classes }は習得不可
rules_race_top = 技能レベルは{ $top }まで
rules_plain_races = **これらの数値に影響しない種族：**{ $list }
rules_total_xp = 経験点は消費せず、総計でレベルが決まります。新しいキャラクターは{ $start }点から始めます。
rules_total_xp_heads = レベル | 経験点総計
rules_further_levels = 以降は1レベルごとに{ $xp }点が必要です。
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

## XP for posting: its commands. rate 付与量 · nudge 催促 · away 不在

command_posting = 投稿による経験点
command_posting_set = チャンネル・フォーラム・スレッド・カテゴリーでの投稿に経験点を付ける（管理者）
    .channel = 対象の場所。スレッド、チャンネル、カテゴリーの順に近い設定を優先
    .xp = 1投稿あたりの経験点。0にして語数による加算も省略すると、この場所は対象外
    .per-100-words = 100語（日本語は200字）あたりの追加経験点
command_posting_clear = チャンネル・フォーラム・スレッド・カテゴリーの付与量を削除する（管理者）
    .channel = 付与量を削除する場所
command_posting_show = 場所ごとの付与量、付与予定の経験点、自分の投稿が対象かどうかを表示する
command_posting_pay = 投稿の経験点を、1日の終わりを待たずに付与する（GM）
command_posting_name = TupperboxやPluralKitなどで使っている名前が、誰のものかを登録する
    .name = 投稿に表示される名前
    .character = あなたのキャラクター。省略するとNPC（経験点なし）
    .forget = この名前の登録を消す
command_posting_earn = 自分の投稿の経験点を、誰に入れるかを選ぶ
    .to = いつものキャラクター、活動中の全員で等分、誰にも入れない、のいずれか
term_earn = { $it ->
    [usual] いつものキャラクター
    [shared] 活動中の全員で等分
   *[nobody] 誰にも入れない
}
term_giving = { $it ->
    [anyone] 誰にでも
    [own] 同じプレイヤーのキャラクター間のみ
   *[nobody] 受け渡し不可
}
command_waiting = このセッションで、GMの投稿の後にまだ投稿していない人を表示する
command_away = 不在を知らせ、その間の催促を止める
    .days = 不在の日数。戻ったときは0
command_reward_post = 経験点を付与
help_posting = **投稿**
    誰の番かは`/waiting`で確認でき、催促は`/away`で止められます。投稿の経験点が誰に入るかは`/posting show`で確認し、`/posting name`と`/posting earn`で変更できます。管理者は`/posting set`で投稿に経験点を付けられ、GMは投稿の「アプリ」メニューの「経験点を付与」で個別に付与できます。

refuse_posts_not_read = このボットの運営者が投稿の読み取りをオフにしているため、投稿への経験点の付与も、誰の番かの確認もできません。
refuse_needs_message_content = `per-100-words`には、語数を数えるための`Message Content`インテントが必要です。ボットの運営者がDiscordの開発者ポータルの`Bot`ページでオンにし、ボットを再起動すると使えます。それまでは`per-100-words`を省略してください。
refuse_no_rate_there = そのチャンネルには、このキャンペーンの付与量が設定されていません。設定済みの場所は`/posting show`で確認できます。対象の場所の一部だけを外すには、`/posting set`で`xp`を0にしてください。
refuse_too_many_rates = 付与量を設定できる場所は、1キャンペーンにつき{ $most }か所までです。カテゴリーやフォーラムにまとめて設定し、その中の設定を`/posting clear`で削除してください。
refuse_place_taken = そのチャンネルは「{ $campaign }」のものです。別のキャンペーンに移すには「サーバー管理」権限が必要です。
refuse_nothing_due = 投稿による経験点で、付与予定のものはありません。対象になる投稿は`/posting show`で確認できます。
refuse_whose_post = { $count ->
    [0] その投稿は、このキャンペーンのキャラクターのものではありません。付与するには`/award xp`を使ってください。
   *[other] その投稿は、{ $names }のうち誰のものか判断できません。`/award xp`でキャラクターを指定してください。
}
refuse_not_their_name = { $character }はあなたのキャラクターではなく、そのプレイヤーが{ $name }の名前で投稿した記録もありません。自分のキャラクターを指定してください。
refuse_no_such_name = { $name }は、あなたの名前の一覧にありません。一覧は`/posting show`で確認できます。
refuse_too_many_names = 名前は{ $most }個まで登録できます。`/posting name`に`forget:True`を付けて、どれかを消してください。
refuse_forget_and_name = `character`と`forget`は、どちらか一方だけ指定してください。
refuse_session_has_no_channel = { $session }にはまだチャンネルがありません。GMなら`/session-move`でチャンネルを決められます。

## Its entries

entry_rate_set = 投稿の付与量を設定
entry_rate_cleared = 投稿の付与量を削除
entry_posts_paid = { $posts ->
    [0] 投稿の経験点
   *[other] 投稿{ $posts }件の経験点
}
entry_away = しばらく不在
entry_name_answered = 名前を登録
entry_name_forgotten = 名前の登録を削除
entry_earning_set = 投稿の経験点の行き先を変更
entry_back = 不在から復帰
change_away = { $who }は{ $date }まで不在です。その間は催促されません
change_name_waits = { $name }は、再び回答待ちになりました
change_name_forgotten = { $name }の登録を消しました
change_earning = { $to ->
    [usual] { $who }の投稿の経験点は、いつものキャラクターに入ります
    [shared] { $who }の投稿の経験点は、活動中のキャラクター全員で等分します
   *[nobody] { $who }の投稿には、どの名前でも経験点が付きません
}
history_posted = -# 本人の分：{ $posts }件{ $words ->
    [0] {""}
   *[other] 、{ $words }語
}
sheet_posting_due = 投稿の経験点（未付与）：{ $xp }点
pending_payday_held = ⚠ 投稿の経験点は{ $when }に付与する予定でしたが、ボットが未読の投稿を読み終えるまで保留しています。経験点が失われることはありません。
change_back = { $who }が戻りました
detail_for_post = 対象の投稿：{ $link }
import_posting_xp_left_out = { $name }の付与予定だった投稿の経験点{ $xp }点は引き継がれません。GMが`/award xp`で付与できます。
note_rate_set = 投稿の経験点は、1日の終わりにまとめて付与します。ルールは`/posting show`で確認できます。
note_local_time = 現地の時刻は{ $time }です。この時刻で0時に日付が変わります。
note_released = 保留中だった経験点{ $xp }点は、今日の終わりに付与します。
posting_no_rate = 設定なし
posting_rate_off = 対象外
posting_rate_flat = 1投稿につき{ $xp }点
posting_rate_by_words = 100語につき{ $per_100_words }点
posting_rate_both = 1投稿につき{ $xp }点＋100語につき{ $per_100_words }点

## /posting show

posting_heading = 「{ $campaign }」の**投稿による経験点**
posting_unused = 投稿にはまだ経験点が付きません。管理者が`/posting set`で設定できます。
posting_yours = **あなたの投稿**
posting_here = ここでの付与量は{ $rate }です。
posting_here_nothing = ここでは経験点が付きません。
posting_here_anothers = ここでは別のキャンペーンの対象になります。
posting_cannot_view = ⚠ ボットが{ $channels }を見られないため、そこでの投稿を確認できません。「チャンネルを見る」と「メッセージ履歴を読む」の権限を与えてください。
posting_speaks_as = 経験点は{ $name }に入ります（プロキシで別の名前を使った投稿を除く）。
posting_shared = 経験点は{ $names }で等分します（プロキシで名前を付けた投稿を除く）。
posting_for_nobody = `/posting earn`の設定により、経験点は誰にも入りません。
posting_no_character = このキャンペーンにあなたのキャラクターがいないため、対象になりません。`/character create`で作成できます。
posting_none_active = 活動中のキャラクターがいないため、対象になりません。
posting_not_approved = { $name }がGMの承認を待っている間は、対象になりません。
posting_this_week = 今週：{ $xp }／{ $cap }点{ $is_reached ->
    [true] （上限に到達、月曜日にリセット）
   *[false] {""}
}
posting_today = 今日：{ $counted }／{ $most }件{ $is_reached ->
    [true] （1日の上限に到達。以後は経験点の高い投稿と入れ替わります）
   *[false] {""}
}
posting_today_unlimited = 今日：{ $counted }件
posting_for_no_character = { $count }件は、経験点の付かない名前での投稿です。
posting_too_short = { $count }件の投稿が{ $min_words }語に届いていません。編集すると数え直します。
posting_repeated = { $count }件の投稿が、今日のほかの投稿と同じ内容です。
posting_due = **付与予定**（{ $when }）
posting_nothing_due = **付与予定：**まだありません
posting_rates = **付与量**
posting_rules = **ルール**
posting_rule_daily = プレイヤーごとに、その日の経験点が高い投稿{ $daily_posts }件までが対象です。
posting_rule_cap = キャラクターごとに、月曜日からの1週間で{ $cap }点までです。
posting_rule_words = { $min_words }語以上の投稿が対象です。日本語は2字を1語と数えます。同じ内容の投稿は、1日に1回しか数えません。
posting_rule_not_words = 数えないもの：`((余談))`、`//`・`>`・`OOC:`で始まる行、コードブロック、リンク、メンション、絵文字、他のボットへのコマンド、同じ語の繰り返し
posting_unmeasured = ボットに`Message Content`インテントがないため、投稿の件数だけを数え、長さは測りません。内容にかかわらず、1投稿あたりの経験点が付きます。
names_ask_heading = **この名前は誰ですか？** 回答があるまで、投稿の経験点を保留しています
names_ask_note = 同じ名前について尋ねるのは1回だけです。経験点は{ $days }日間保留します。
button_say_who = 誰かを答える
names_question = { $name }は誰ですか？
names_held = この名前での投稿の{ $xp }を保留しています。回答は記憶されます。
names_menu = 選んでください
names_npc_option = NPC（経験点なし）
names_npc = NPC（経験点なし）
names_is = { $name }は{ $who }です
names_none_wait = 回答待ちの名前はありません。
names_waiting = { $name }は誰ですか？ 回答があるまで{ $xp }を保留しています。
names_more_waiting = { $names }の経験点も保留しています。
names_bounds = 保留は{ $days }日間、登録できる名前は{ $most }個までです。回答は`/posting name`で変更できます。
names_list_full = ⚠ 登録済みの名前が{ $most }個に達したため、キャラクター名と一致しない新しい名前での投稿には経験点が付きません。`/posting name`に`forget:True`を付けると空きができます。
names_blank = 空白の名前

## Award XP

posting_form_title = { $name }に経験点を付与
posting_form_xp = 経験点
posting_form_reason = 理由
posting_form_too_late = ボットが混み合っていて、フォームを表示できませんでした。もう一度「経験点を付与」を選んでください。

## Whose turn it is

waiting_for_party = **{ $session }**：以下のメンバーの投稿待ちです
waiting_for_gm = **{ $session }**：GMの番です
waiting_all_posted = 全員が投稿しました。最後の投稿からの経過：{ $span }
waiting_no_gm_post = GMはまだこのセッションのチャンネルに投稿していません。
waiting_the_gm = **GM**
waiting_away = { $date }まで不在
waiting_gm_post = GMの投稿：{ $link }
waiting_minutes = { $minutes ->
    [0] 1分未満
   *[other] { $minutes }分
}
waiting_hours = { $hours }時間
waiting_days = { $days }日
waiting_nudge = こちらの投稿へのお返事をお待ちしています：{ $link }
    -# しばらく投稿できないときは、`/away`でお知らせください。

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
flaw_near_race = { $typed }という種族はありません。{ $near }の間違いではありませんか？　オリジナルの種族なら、省いて取り込み、GMが`/character edit`で設定してください。
flaw_near_feat = { $typed }という戦闘特技はありません。{ $near }の間違いではありませんか？　オリジナルの戦闘特技なら、省いて取り込み、GMが`/character edit`で追加してください。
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
preview_question = **このファイルは複数の読み方ができます。**メニューから選ぶと、プレビューを表示します。
preview_import = 「{ $campaign }」に**キャラクター{ $count }人をインポートできます**
preview_update = 「{ $campaign }」の**キャラクター{ $changed }人を更新できます**
preview_add = 「{ $campaign }」に**キャラクター{ $new }人を追加できます**
preview_update_and_add = 「{ $campaign }」の**キャラクター{ $changed }人を更新し、{ $new }人を追加できます**
preview_ask = **この更新を申請できます。**申請はチャンネルに投稿され、GMが承認すると反映されます。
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
update_growth_used = ファイルには{ $name }がほかの場所で振った成長が含まれるため、ここで未処理の成長を{ $count }回分消費します。
update_reputation_withheld = { $name }には未上納の剣のかけらがあるため、ファイルで増えている{ $amount }は加えません。`/claim-shards`を使って、ここで上納してください。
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
refuse_may_not_send_there = あなたがメッセージを送信できないチャンネルは、ログに指定できません。別のチャンネルを選んでください。
refuse_log_closed = Guildscribeはそのチャンネルに書き込めません。「チャンネルを見る」と「メッセージを送信」を許可するか、別のチャンネルを選んでください。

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

## Commands. Discord shows no markdown in a description. SW stands for ソード・ワールド, and RM for ロールマスター, where
## room on a phone is short.

command_options =
    .character = 対象のキャラクター（省略時はいつものキャラクター）
    .party = 名前やメンションを「、」で区切って指定。または「全員」
    .reason = 理由（履歴に残ります）
    .amount = 1人あたりの量。負の値で回収
    .session = 対象のセッション（省略時はこのチャンネルのセッション）
command_campaign = キャンペーンの作成と運営
command_campaign_create = このチャンネルでキャンペーンを始め、そのGMになる（要「サーバー管理」権限）
    .name = キャンペーン名
    .system = 使うルール。経験点の総計でレベルが決まるゲームなら「汎用レベル表」
    .edition = SW：ルールの版（省略時は2.0）
command_campaign_use = このチャンネルやスレッドをキャンペーンに割り当てる（GM）
    .name = キャンペーン名
    .parent = スレッドやフォーラムの投稿で、親のチャンネルやフォーラム全体を割り当てる
command_campaign_gm = GMを任命・解任する（キャンペーンの作成者か「サーバー管理」権限のある人）
    .user = 対象のメンバー
    .role = このロールを持つ全員を対象にする
    .remove = 任命ではなく解任する
    .manage = ルールの変更や、自分のキャラクターへの付与もできる管理者にするかどうか
command_campaign_set = キャンペーンの設定を変更する（管理者）
    .setting = 変更する設定
    .value = 新しい値。レベル表は候補から選ぶか、必要経験点の累計を「0, 300, 900」のように指定
command_campaign_level_role = キャラクターが一定のレベルに達したプレイヤーにロールを付ける（要「ロールの管理」権限）
    .level = ロールが付くレベル。次のレベル別ロールに達するまで有効
    .role = 付けるロール。省略すると、このレベルの設定を解除
command_campaign_show = キャンペーンの設定、GM、チャンネル、進行中のセッションを表示する
command_campaign_delete = キャンペーンを完全に削除する。実行前に確認とエクスポートあり（要「サーバー管理」権限）
command_character = キャラクターの作成と管理
command_character_create = キャラクターを現在の状態で登録する。ソード・ワールドでは6つの能力値が必要
    .name = キャラクター名
    .race = SW：種族
    .dexterity = SW：器用度（成長込み）
    .agility = SW：敏捷度（成長込み）
    .strength = SW：筋力（成長込み）
    .vitality = SW：生命力（成長込み）
    .intelligence = SW：知力（成長込み）
    .spirit = SW：精神力（成長込み）
    .classes = SW：技能。例「ファイター2、スカウト1」。経験点は消費しません
    .feats = SW：戦闘特技。例「かばう、武器習熟A／ソード」
    .xp = SWでは残り経験点（新規作成なら初期の3,000点の残り）、それ以外では経験点総計
    .gold = 所持金（SWの新規作成なら1,200ガメル）
    .reputation = SW：これまでに得た名誉点の合計
    .player = GM用：担当するプレイヤー（省略時は自分）
    .level = 経験点総計でレベルが決まるゲーム：開始時のレベル
command_character_rename = キャラクターの名前を変更する。履歴は引き継がれます
    .character = 対象のキャラクター
    .name = 新しい名前
command_character_use = 指定を省いたときにコマンドの対象になる、いつものキャラクターを決める
    .character = 対象のキャラクター
command_character_transfer = キャラクターの担当プレイヤーを変更する（GM）
    .character = 対象のキャラクター
    .player = 新しいプレイヤー
command_character_status = キャラクターを活動中・死亡・引退にする（GM。自分のキャラクターの引退はプレイヤーも可）
    .character = 対象のキャラクター
    .status = 新しい状態
command_character_edit = ソード・ワールドのシートを修正する。履歴に残ります（GM）
    .character = 対象のキャラクター
    .field = 修正する欄
    .value = 修正後の値。技能・戦闘特技・言語・練技などは、一覧全体か「なし」を指定
command_character_approve = 承認待ちのキャラクターを承認する（GM）
    .character = 対象のキャラクター
command_character_delete = キャラクターを完全に削除する。実行前に確認あり（GM。報酬を得ていない自分のキャラクターはプレイヤーも可）
    .character = 対象のキャラクター
command_sheet = キャラクターシートを表示する
    .character = 対象のキャラクター（省略時はいつものキャラクター）
command_party = キャンペーンのキャラクター一覧を表示する
    .sort = 並び順（省略時は名前順）
    .min-level = このレベル以上のみ表示
    .max-level = このレベル以下のみ表示
    .player = このプレイヤーのキャラクターのみ表示
    .status = この状態のキャラクターのみ表示
command_pending = 未処理の成長や申請を、ボタン付きで表示する
    .character = このキャラクターのみ表示
command_history = 変更の履歴を新しい順に表示する
    .character = このキャラクターのみ表示
    .by = このメンバーの操作のみ表示
command_chart = 経験点の推移をグラフにする
    .character = このキャラクターのみ表示
command_undo = 自分の操作ミスを取り消す。GMは古い履歴も取り消せます
    .entry = 履歴の番号（省略時は自分の直前の操作）
command_rules = このキャンペーンで使う表と裁定を表示する
    .topic = 知りたいルール
command_help = 始め方と使い方を表示する
command_session_start = このチャンネルでセッションを開始する（GM）
    .party = 名前やメンションを「、」で区切って指定。または「全員」。省略すると参加者を募集
    .title = セッションのタイトル
    .seats = 募集時：定員
    .min-level = 募集時：参加できるレベルの下限
    .max-level = 募集時：参加できるレベルの上限
command_session_party = セッションのパーティにキャラクターを加える・外す（GM）
    .add = 加えるキャラクター
    .remove = 外すキャラクター。ここまでに記録した分は付与されます
command_session_move = 進行中のセッションを、このチャンネルやスレッドに移す（GM）
    .session = 移すセッション
command_session_cancel = 報酬を付与せずにセッションを中止する（GM）
command_session_end = セッションを終了し、全員に報酬を付与する（GM）
    .goal = セッションの目的を達成したか。SWでは必須
    .party = セッションを開始していない場合のみ：名前やメンションを「、」で区切って指定。または「全員」
    .xp = 1人あたりの経験点。ルールと集計による分に上乗せ
    .gold = 1人あたりの報酬額
    .shards = SW：パーティ全体で得た剣のかけらの個数
    .fallen = 死亡したキャラクター。報酬を付与したうえで死亡扱いにします
    .title = セッションのタイトル
    .gm-character = GM報酬を受け取る自分のキャラクター
command_tally = プレイ中の出来事を集計に記録する。セッション終了時に精算されます
command_tally_show = ここまでの集計を項目ごとに表示する
command_tally_remove = 集計から項目を削除する（GM、または記録した本人）
    .line = 項目の番号
command_tally_fumble = SW：自動的失敗（1ゾロ）を記録する
    .character = 振ったキャラクター（省略時はいつものキャラクター）
    .count = 回数（省略時は1）
command_tally_monster = SW：パーティが倒した魔物を記録する（GM）
    .level = 魔物レベル
    .sections = 部位数（省略時は1）
    .count = 倒した数（省略時は1）
    .name = 魔物の名前
command_tally_loot = SW：パーティが得た戦利品や剣のかけらを記録する（GM）
    .value = 山分けする金額（ガメル）
    .shards = 剣のかけらの個数（パーティで共有）
    .name = 戦利品の名前
    .abyss-shards = 2.5のみ：山分けするアビスシャードの個数
command_tally_misc = 謎解きや目標の達成など、その他の経験点を記録する（GM）
    .amount = 1人あたりの経験点
    .reason = 理由
    .party = 対象のキャラクター（省略時はパーティ全員）
command_tally_roleplay = 良いロールプレイへの経験点を記録する（GM）
    .amount = 1人あたりの経験点
    .party = 対象のキャラクター（省略時はパーティ全員）
    .reason = 理由
command_tally_foe = RM：プレイヤーが攻撃を記録できるよう、敵の名前とレベルを登録する（GM）
    .name = 敵の名前
    .level = 敵のレベル
    .count = 敵の数。3なら「オーク 1」～「オーク 3」になります
command_tally_hit_points = RM：戦闘で失ったHPを記録する
    .amount = 失ったHP
command_tally_critical = RM：敵に与えたクリティカルを記録する
    .foe = 攻撃した敵
    .severity = A～Eの文字、または出目
    .level = 敵のレベル（その敵を初めて記録するとき）
    .state = 攻撃前の敵の状態（省略時は通常）
    .alone = 単独で戦っていたか
command_tally_critical_taken = RM：受けたクリティカルを記録する
    .severity = A～Eの文字、または出目
command_tally_kill = RM：戦闘で倒した敵や気絶させた敵を記録する
    .foe = 撃破した敵
    .level = 敵のレベル（その敵を初めて記録するとき）
    .state = 攻撃前の敵の状態（省略時は通常）
    .alone = 単独で戦っていたか
command_tally_spell = RM：効果のあった呪文や、仲間の役に立った呪文を記録する
    .level = 呪文のレベル
    .count = 唱えた回数（省略時は1）
command_tally_maneuver = RM：独創的な行動や機転の利いた行動を記録する。結果が100以上で経験点になります（GM）
    .character = 行動したキャラクター
    .difficulty = 難易度
    .result = 修正をすべて加えた最終結果
    .skill = ここでダイスを振る場合の技能ボーナス
command_tally_travel = RM：見知らぬ土地を見聞しながら進んだ旅を記録する（GM）
    .miles = 距離（マイル）
    .party = 対象のキャラクター（省略時はパーティ全員）
    .by = 移動手段（省略時は陸路）
    .danger = 危険度（省略時は通常）
command_tally_money = RM：得たお金を記録する。金貨1枚につき、対象の各自に経験点1点（GM）
    .party = 対象のキャラクター（省略時はパーティ全員）
    .gold = 金貨の枚数
    .ducats = ダカット銀貨の枚数（8枚で金貨1枚）
command_tally_idea = RM：目的の達成につながったアイデアを記録する。アイデア点の分配対象になります（GM）
    .character = 発案者
    .supporters = 賛同者とその比重。例「アン:2、ボブ:1」（省略時は残りの全員で等分）
command_levelup = 経験点で技能レベルを上げる。または次のレベルまでの経験点を確認する
    .class = SW：上げる技能。省略すると、上げられる技能を表示
    .to = このレベルまでまとめて上げる
    .preview = 実際には上げず、結果だけを確認する
command_feat = SW：戦闘特技を習得する
    .name = 戦闘特技。例「武器習熟A／ソード」
    .replaces = 改訂版の戦闘特技ルールで、置き換え元にする戦闘特技
command_grow = SW：能力値成長のダイスを振る。出目は全員に見えます
    .ability = 振った後に、出た2つのうち成長させる能力値
    .count = まとめて振る回数
    .prefer = 能力値の優先順。例「筋力、生命力」。出た2つのうち先に書いたほうを選びます
command_claim_shards = SW：剣のかけらを上納し、共有している全員の名誉点をダイスで決める
    .count = 個数（省略時はすべて）
    .holding = 上納する剣のかけら（省略時はいちばん古いもの）
command_roll = ダイスを振る。ソード・ワールドではシートの基準値で判定もできます
    .dice = 例「2d6+4>=9」「2d20kh1 # コメント」「k20+5」（省略時はそのゲームの基本のダイス）
    .check = SW：シートの基準値で行う判定。例「隠密」
    .character = 振るキャラクター（省略時はいつものキャラクター）
    .modifier = 結果に加える修正
    .target = 目標値
command_export = GMを務めるキャンペーンや、自分のキャラクターをダウンロードする
    .format = JSONはすべての記録。表計算ソフト向けには、キャラクター一覧か収支履歴のCSV
command_import = ゆとシートⅡのシート、キャラクター一覧の表、Guildscribeのエクスポートから登録・更新する。実行前にプレビューあり
    .file = 取り込むファイル（10MiBまで）
    .player = GM用：プレイヤーの記載がないキャラクターを担当するプレイヤー
command_campaign_currency = ダウンタイムなど、キャンペーン独自の通貨を追加・変更・削除する（管理者）
    .name = 通貨の名前
    .weekly = 活動中のキャラクターが毎週月曜に得る量。0で付与なし
    .cap = 毎週の付与や受け渡しで増える上限。0で上限なし
    .give = 受け渡しできる相手
    .remove = この通貨を削除する
command_character_roll = SW：ダイスを振って新しいキャラクターを作成する。出目は全員に見えます
    .name = キャラクター名
    .race = 種族
    .background = 生まれ（省略時はダイスで決定）
    .class = 生まれの初期所有技能が選択式のとき、選ぶ技能
command_character_link = キャラクターの詳細シートと画像のURLを登録する
    .character = 対象のキャラクター
    .sheet = シートのURL。「なし」で削除
    .portrait = 画像のURL。「なし」で削除
command_character_decline = 承認待ちのキャラクターを却下する。その名前はまた使えるようになります（GM）
    .character = 対象のキャラクター
command_audit = 各GMによる付与と回収、GM自身のキャラクターが得たものを表示する（GM）
    .gm = このGMのみ表示
    .days = さかのぼる日数（省略時は30日）
command_session_amend = 終了したセッションの結果を修正する。その後のレベルアップやダイスの結果はそのままです（GM）
    .goal = SW：目的を達成したか
    .xp = セッション終了時に指定するはずだった経験点
    .gold = セッション終了時に指定するはずだった報酬額
    .entry = セッション終了の履歴の番号（省略時はこのチャンネルで最新のもの）
command_award = セッションとは別に、経験点や報酬をその場で付与する
command_award_xp = 経験点を付与する（GM）
command_award_gold = お金（SWではガメル）を付与する（GM）
command_award_currency = キャンペーンの通貨を付与する（GM）
    .currency = 付与する通貨
command_award_level = マイルストーン方式で、キャラクターを次のレベルに上げる（GM）
    .to = 次のレベルではなく、このレベルまで上げる
command_award_reputation = SW：名誉点を付与する（GM）
command_award_shards = SW：剣のかけらを付与する（GM）
    .amount = パーティ全体での個数。負の値で回収
command_award_growth = SW：能力値成長の回数を付与する（GM）
    .amount = 1人あたりの回数。負の値で回収
command_spend = キャラクターの所持金や、ほかの通貨を使う
    .amount = 使う量
    .reason = 使い道
    .currency = 使う通貨（省略時は所持金）
command_give = 所持金や通貨を、ほかのキャラクターに渡す
    .to = 受け取るキャラクター
    .amount = 渡す量
    .currency = 渡す通貨（省略時は所持金）
    .character = 渡す側のキャラクター（省略時はいつものキャラクター）
command_request = 経験点、お金、通貨をGMに申請する
    .amount = 申請する量
    .reason = 理由
    .currency = 申請するもの（省略時は経験点）
command_approve = 申請を承認して付与する（GM）
    .request = 申請の投稿にある番号
    .amount = 付与する量（省略時は申請どおり）
command_decline = 申請を却下する（GM）
    .request = 申請の投稿にある番号
    .reason = プレイヤーに伝える理由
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

## guildscribe try. Commands, and the words that the trial itself reads, such as `press`, stay in English.

trial_greeting = 模擬のDiscordでGuildscribeを試せます。キャンペーンは終了時に破棄されます。
    { $scene }

    次の順に入力してみてください。
    { $suggestions }

    Tabキーで補完でき、番号を入力するとボタンを押せます。詳しくは`help`と入力してください。
trial_help = `/コマンド オプション:値`　Discordと同じです。Tabキーで補完でき、`/help`でボットの使い方を表示します
    `3`、`press ラベル`　番号かラベルの先頭で、ボタンを押したりメニューを選んだりします
    `as 名前`　別のメンバーとして操作します。`as GM`で戻ります
    `in 名前`　別のチャンネルに移ります
    それ以外　チャンネルに投稿します。`say 本文`なら、上の操作に見える行も投稿できます
    `apps [名前] [on 2]`　投稿の「アプリ」メニューを表示します。名前を付けると、最新の投稿か番号の投稿に使います
    `help`、`quit`　この説明の表示、終了

    ファイルのオプションにはパスを指定します。メンバーは`@Ann`、チャンネルは`#table`のように書きます。
    サーバーには`@{ $one }`と`@{ $other }`のロールがあります。
trial_private = あなただけに表示されています
trial_edited = 編集済み
trial_elsewhere = { $channel }にて
trial_saved = 保存しました：{ $path }
trial_posted = 投稿{ $number }として送信しました。コマンドは「/」で始めます
trial_no_button = 「{ $label }」というボタンはありません。

## The samples. What the GM types unseen, the scene, and lines that work when typed in this order.

trial_sword_world_setup = /campaign create name:水底の迷宮 system:sword-world
    /character create name:ウォルフ player:@Ann race:人間 classes:ファイター2 feats:かばう xp:0 dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13
    /character create name:ミラ player:@Bob race:エルフ classes:プリースト2、セージ1 feats:魔法拡大／数 xp:0 dexterity:16 agility:17 strength:8 vitality:11 intelligence:21 spirit:20
trial_sword_world_scene = あなたはソード・ワールドのキャンペーンのGMです。Annがウォルフを、Bobがミラを担当しています。
trial_sword_world_suggestions = /session-end goal:true party:全員 xp:500 shards:5
    as Ann
    /levelup class:ファイター
    press { button_roll_growth }
    /sheet
trial_rolemaster_setup = /campaign create name:鉄の辺境 system:rolemaster
    /character create name:アルドリック player:@Ann xp:19500
    /character create name:ブレンナ player:@Bob xp:24000
    /character create name:コーウィン player:@Cy xp:31000
    /session-start party:全員 title:浅瀬の待ち伏せ
trial_rolemaster_scene = あなたはロールマスターのキャンペーンのGMで、今はセッション中です。Annがアルドリックを、Bobがブレンナを、Cyがコーウィンを担当しています。
trial_rolemaster_suggestions = /tally critical foe:トロール level:8 severity:C character:アルドリック
    /tally kill foe:トロール character:アルドリック
    /tally travel miles:40
    /tally show
    /session-end
trial_level_table_setup = /campaign create name:西の荒野 system:level-table
    /character create name:タムシン player:@Ann xp:250
    /character create name:オーレン player:@Bob xp:700
trial_level_table_scene = あなたはD&D第5版のレベル表を使うキャンペーンのGMです。Annがタムシンを、Bobがオーレンを担当しています。
trial_level_table_suggestions = /award xp party:全員 amount:300 reason:ゴブリンの洞窟
    /party
    /history character:オーレン
    /undo
    /posting set channel:#table xp:10 per-100-words:20
    as Ann
    タムシンはランタンを掲げ、洞窟の外へ続く足跡をひとつずつ数えた。
    /posting show
