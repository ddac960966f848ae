## XP for posting: its commands. rate 付与量 · nudge 催促 · away 不在

command_posting = 投稿による経験点
command_posting_set = チャンネル・フォーラム・スレッド・カテゴリーでの投稿に経験点を付ける（GM）
    .channel = 対象の場所。スレッド、チャンネル、カテゴリーの順に近い設定を優先
    .xp = 1投稿あたりの経験点。0にして語数による加算も省略すると、この場所は対象外
    .per-100-words = 100語（日本語は200字）あたりの追加経験点
command_posting_clear = チャンネル・フォーラム・スレッド・カテゴリーの付与量を削除する（GM）
    .channel = 付与量を削除する場所
command_posting_show = 場所ごとの付与量、付与予定の経験点、自分の投稿が対象かどうかを表示する
command_posting_pay = 投稿の経験点を、1日の終わりを待たずに付与する（GM）
command_waiting = このセッションで、GMの投稿の後にまだ投稿していない人を表示する
command_away = 不在を知らせ、その間の催促を止める
    .days = 不在の日数。戻ったときは0
command_reward_post = 経験点を付与
help_posting = **投稿**
    誰の番かは`/waiting`で確認でき、催促は`/away`で止められます。GMは`/posting set`で投稿に経験点を付けたり、投稿の「アプリ」メニューの「経験点を付与」で個別に付与したりできます。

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
refuse_session_has_no_channel = { $session }にはまだチャンネルがありません。GMなら`/session-move`でチャンネルを決められます。

## Its entries

entry_rate_set = 投稿の付与量を設定
entry_rate_cleared = 投稿の付与量を削除
entry_posts_paid = { $posts ->
    [0] 投稿の経験点
   *[other] 投稿{ $posts }件の経験点
}
entry_away = しばらく不在
entry_back = 不在から復帰
change_away = { $who }は{ $date }まで不在です。その間は催促されません
change_back = { $who }が戻りました
detail_for_post = 対象の投稿：{ $link }
import_posting_xp_left_out = { $name }の付与予定だった投稿の経験点{ $xp }点は引き継がれません。GMが`/award xp`で付与できます。
note_rate_set = 投稿の経験点は、1日の終わりにまとめて付与します。ルールは`/posting show`で確認できます。
posting_no_rate = 設定なし
posting_rate_off = 対象外
posting_rate_flat = 1投稿につき{ $xp }点
posting_rate_by_words = 100語につき{ $per_100_words }点
posting_rate_both = 1投稿につき{ $xp }点＋100語につき{ $per_100_words }点

## /posting show

posting_heading = 「{ $campaign }」の**投稿による経験点**
posting_unused = 投稿にはまだ経験点が付きません。GMが`/posting set`で設定できます。
posting_yours = **あなたの投稿**
posting_here = ここでの付与量は{ $rate }です。
posting_here_nothing = ここでは経験点が付きません。
posting_here_anothers = ここでは別のキャンペーンの対象になります。
posting_cannot_view = ⚠ ボットがこのチャンネルを見られないため、ここでの投稿は対象になりません。「チャンネルを見る」と「メッセージ履歴を読む」の権限を与えてください。
posting_speaks_as = 経験点は{ $name }に入ります。
posting_no_character = このキャンペーンにあなたのキャラクターがいないため、対象になりません。`/character create`で作成できます。
posting_none_active = 活動中のキャラクターがいないため、対象になりません。
posting_which_character = `/character use`で{ $names }からいつものキャラクターを選ぶまで、対象になりません。代理投稿ボットでキャラクター名を使った投稿は対象です。
posting_not_approved = { $name }がGMの承認を待っている間は、対象になりません。
posting_not_active = いつものキャラクターが{ $name }（{ $status }）のため、対象になりません。`/character use`で選び直してください。
posting_this_week = 今週：{ $xp }／{ $cap }点{ $is_reached ->
    [true] （上限に到達、月曜日にリセット）
   *[false] {""}
}
posting_today = 今日：{ $counted }／{ $most }件{ $is_reached ->
    [true] （1日の上限に到達）
   *[false] {""}
}
posting_too_short = { $count }件の投稿が{ $min_words }語に届いていません。編集すると数え直します。
posting_repeated = { $count }件の投稿が、今日のほかの投稿と同じ内容です。
posting_due = **付与予定**（{ $when }）
posting_nothing_due = **付与予定：**まだありません
posting_rates = **付与量**
posting_rules = **ルール**
posting_rule_daily = プレイヤーごとに1日{ $daily_posts }件までです。
posting_rule_cap = キャラクターごとに、月曜日からの1週間で{ $cap }点までです。
posting_rule_words = { $min_words }語以上の投稿が対象です。日本語は2字を1語と数えます。同じ内容の投稿は、1日に1回しか数えません。
posting_rule_not_words = 数えないもの：`((余談))`、`//`や`>`で始まる行、コードブロック、リンク、メンション、絵文字、`!`で始まるメッセージ
posting_unmeasured = ボットに`Message Content`インテントがないため、投稿の件数だけを数え、長さは測りません。内容にかかわらず、1投稿あたりの経験点が付きます。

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
