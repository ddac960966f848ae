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
sheet_posting_due = 投稿の未付与分：{ $amount }
pending_payday_held = ⚠ 投稿の経験点は{ $when }に付与する予定でしたが、ボットが未読の投稿を読み終えるまで保留しています。経験点が失われることはありません。
change_back = { $who }が戻りました
detail_for_post = 対象の投稿：{ $link }
import_posting_xp_left_out = { $name }の付与予定だった投稿の経験点{ $xp }点は引き継がれません。GMが`/award xp`で付与できます。
note_rate_set = 投稿の経験点は、1日の終わりにまとめて付与します。ルールは`/posting show`で確認できます。
note_local_time = 現地の時刻は{ $time }です。この時刻で0時に日付が変わります。
note_released = 保留中だった{ $amount }は、今日の終わりに付与します。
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
posting_this_week = 今週：{ $earned }（上限は{ $most }）{ $is_reached ->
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
posting_rule_cap = キャラクターごとに、月曜日からの1週間で{ $cap }までです。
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

## What a rulebook and roles make posts pay

entry_bonus_set = 投稿のロールボーナスを変更
posting_held = ⚠ 投稿への付与を保留しています。投稿の記録は失われません。{ $why }
posting_rule_pays = 投稿で付与する{ $balance }：{ $formula }（`rate`はその場所の付与量）
posting_rule_bonuses = ロールボーナス：{ $list }
posting_earns = { $name }は1投稿につき{ $amount }です。
posting_earns_by_length = { $name }は{ $words }語で{ $short }、{ $more }語で{ $long }です。
posting_own_bonus = あなたの投稿はロールにより{ $percent }%になります。
entry_posts_paid_otherwise = 投稿{ $posts }件の報酬
