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
refuse_character_gone = そのキャラクターはもうキャンペーンにいません。
refuse_nobody_yet = このキャンペーンにはまだキャラクターがいません。`/character create`で作成できます。
refuse_name_taken = このキャンペーンにはすでに「{ $name }」というキャラクターがいます。別の名前にしてください。同じ名前を使うには、先にそのキャラクターの名前を変えるか、引退させてください。
refuse_too_many_characters = キャラクターは1つのキャンペーンに{ $most }人までです。先に誰かを削除してください。
refuse_too_many_own = 1つのキャンペーンで持てるキャラクターは、引退済みを含めて{ $most }人までです。誰かを削除するか、GMに相談してください。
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
refuse_seats_need_sign_up = `seats`、`pick`、レベルと経験点の範囲は参加者の募集用です。`party`と一緒には指定できません。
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
refuse_nothing_to_amend = その指定では何も変わりません。`/session-end`で指定するはずだった値を指定してください。
refuse_spent_since_end = { $wanted }を回収することになりますが、{ $name }には{ $has }しか残っていません。使った分を`/history`で調べて先に`/undo`で取り消すか、修正の幅を小さくして、残りは`/award`に負の値を指定してほかのキャラクターから回収してください。
refuse_no_goal = 目的の成否で報酬が変わるのはソード・ワールドだけで、これは{ $system }のキャンペーンです。`goal`を省き、`xp`か`gold`を指定してください。

## Refusals: tallies

refuse_player_tally_off = このキャンペーンでは、集計に記録できるのはGMだけです。
refuse_past_own_tally = このセッションであなたが記録した{ $name }の経験点が{ $would_be }点になり、プレイヤーが記録できる上限の{ $limit }点を超えます。GMに記録を頼んでください。
refuse_too_many_lines = 集計の項目は全体で{ $most }件、プレイヤー1人あたり{ $own }件までです。このセッションを終了して、新しく始めてください。
refuse_unknown_line = 進行中の集計に項目{ $line }はありません。項目の番号は`/tally show`で確認できます。
refuse_not_your_line = 項目を削除できるのは、記録した本人とGMだけです。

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
    [news-channel] お知らせの変更や停止には`/campaign news`を使ってください。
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

## What was typed, or read from a file

invalid_blank = 内容が空です。表示できる文字を入力してください。
invalid_named_all = `all`はパーティ全員を表す言葉なので、名前には使えません。
invalid_name_too_long = { $typed }は長すぎます。名前は{ $most }文字までです。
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
invalid_total = { $typed }は整数ではありません。
invalid_totals_not_rising = 必要経験点は小さい順に並べてください。{ $before }の次が{ $after }になっています。
invalid_totals_ambiguous = { $typed }の区切りが、桁区切りかレベルの区切りか判断できません。レベルの間は`;`で区切ってください。
invalid_too_few_levels = レベル表には2つ以上のレベルが必要です。
invalid_too_many_levels = レベル表はレベル{ $most }までです。
invalid_total_too_large = 必要経験点は{ $most }点までです。
hint_levels = `0, 300, 900`のようにレベル1から順に必要経験点の累計を並べるか、{ $presets }を指定してください。
refuse_no_slot_left = このキャンペーンでプレイヤーが登録できるキャラクターは、死亡・引退を除いて{ $most }人までです。`/character status`で誰かを引退させるか、GMに相談してください。
refuse_has_rolled = { $name }はダイスを振っているため、削除できるのは{ $waits ->
    [true] GM
   *[false] 管理者
}だけです。`/character status`で引退させることはできます。
refuse_range_reversed = `{ $least }`が`{ $most }`より大きいため、該当するキャラクターがいません。
refuse_list_full = { $is_pick ->
    [true] 応募は{ $most }人までです。
   *[false] キャンセル待ちは{ $most }人までです。
}GMなら`/session-party`で追加できます。
refuse_signed_up_already = { $name }はすでに申し込んでいます。
refuse_not_an_applicant = 応募を取り消した人が含まれています。もう一度「開始」を押して選び直してください。
refuse_xp_too_low = { $name }の経験点の総計は{ $xp }点で、このセッションの対象は{ $least }点以上です。GMなら`/session-party`で追加できます。
refuse_xp_too_high = { $name }の経験点の総計は{ $xp }点で、このセッションの対象は{ $most }点以下です。GMなら`/session-party`で追加できます。
refuse_not_in_use = このキャンペーンの版には{ $balance }がありません。その指定を省くか、`/campaign set`で版を変更してください。
