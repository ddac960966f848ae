## /help, the welcome and a new campaign's first steps. A line is shown only in a campaign that has every command and
## option that it names as code, so each line keeps to what one game has. Name a whole command: /bank deposit, not /bank.

help_welcome = **Guildscribe**はキャラクターの経験点、レベル、お金を記録します。
    はじめに、「サーバー管理」権限のある人がゲーム用のチャンネルで`/campaign create`を実行してください。そのゲーム用のコマンドが使えるようになります。詳しくは`/help`を参照してください。
help_first_steps = **次にすること**
    プレイヤーは`/character create`で参加するか、`/import`でシートを取り込みます。
    新しいキャラクターをダイスで作成するには`/character roll`を使います。
    冒険の後は`/session-end goal:True party:全員`で全員に報酬を付与します。プレイ中に集計するなら`/session-start`で始め、`/tally monster`で記録します。
    プレイは`/session-start`で始め、`/tally foe`で敵を登録し、`/session-end`で集計した経験点を付与します。
    `/session-end party:全員 xp:300`でセッションの報酬を付与し、マイルストーン方式なら`/award level`でレベルを上げます。レベル表は`/campaign set`で変更できます。
    今の特性の値は`/character create traits:…`に、`技能：隠密 2`のようにグループを付けて書きます。グループは`/rules`で確認できます。
    ゲームの報酬は`/reward`で付与します。プレイヤーが自分で受け取れるものもあります。
    セッションは`/session-end party:全員`で終了し、経験点があれば`xp`で付与します。プレイヤーは`/raise`で特性を上げます。
    成長させたい特性には`/mark`でチェックを付け、`/session-end party:全員`の後に`/grow`で成長判定を行います。
    ルールは`/export format:rules`でファイルとして取り出し、編集して`/import`で取り込めます。
    GMの追加は`/campaign gm`、投稿への経験点の設定は`/posting set`です。詳しくは`/help`を参照してください。
help_heading = **Guildscribe**はキャラクターの成長を記録します
help_heading_in = **Guildscribe**の使い方：「{ $campaign }」（{ $system }）
help_start = **はじめに**
    「サーバー管理」権限のある人が、ゲーム用のチャンネルで`/campaign create`を実行するか、エクスポートしたキャンペーンを`/import`で取り込みます。そのゲーム用のコマンドが使えるようになります。
    サーバーに複数のキャンペーンがある場合は、`/campaign use`でチャンネルを割り当てます。
    `/roll`はキャンペーンがなくても使えます。
help_gm = **GM向け**
    `/session-start`でセッションを始め、プレイ中は`/tally misc`で経験点を記録し、`/session-end`で付与します。
    魔物は`/tally monster`、戦利品は`/tally loot`で記録します。集計せずに`/session-end goal:True party:全員`だけでも構いません。
    プレイ中は`/tally foe`、`/tally maneuver`、`/tally travel`、`/tally money`、`/tally idea`でも記録できます。
    集計しない場合は`/session-end party:全員 xp:300`で付与し、マイルストーン方式なら`/award level`でレベルを上げます。
    その場での付与には`/award xp`と`/award gold`を、今日の投稿分の前倒しには`/posting pay`を使います。個別の投稿には、その「アプリ」メニューの「経験点を付与」を使います。
    アイテムは`/award item`で渡します。`/session-end loot:…`に書いたアイテムは、参加者がボタンで受け取ります。
    ルールブックの報酬は`/reward`で付与します。セッションの終了と同時なら`/session-end reward:…`を使います。
    特性の値は`/character trait`で修正します。
    終了したセッションは`/session-amend`で修正でき、GMは`/undo`で誰の操作でも取り消せます。誰が誰に付与したかは`/audit`で確認できます。
    動作しない設定とその直し方は`/campaign check`で確認できます。
help_manager = **管理者向け**
    ルールの変更は`/campaign set`、通貨の追加は`/campaign currency`、変更をチャンネルに写すには`/campaign log`を使います。
    日ごと・週ごとの付与を知らせるチャンネルは`/campaign news`で決めます。
    ルールブックは`/export format:rules`で取り出し、報酬や価格を書き足して`/import`で取り込みます。
    `/posting set`で投稿に経験点が付くようになり、`/posting bonus`でロールごとの倍率を設定できます。
help_players = **プレイヤー向け**
    キャラクターは`/character create`で登録するか、`/import`でシートから取り込みます。
    新しいキャラクターをダイスで作成するには`/character roll`を使います。
    判定や威力ロール（`k20+5`など）は`/roll`で行います。1ゾロは`/tally fumble`で記録できます。
    セッションの後はボタンを押すか、`/levelup`、`/feat`、`/learn`、`/grow`、`/claim-shards`を使います。
    預金の出し入れは`/bank deposit`と`/bank withdraw`です。
    冒険者ランクは`/rank`で上げます。
    自分の分は`/tally hit-points`、`/tally critical`、`/tally critical-taken`、`/tally kill`、`/tally spell`で記録します。
    ここまでの集計は`/tally show`で、次のレベルまでの経験点は`/levelup`で確認できます。
    ルールで認められた報酬は、`/reward`で受け取るか申請します。
    `/raise`で、今上げられる特性を確認して購入します。
    特性の判定は`/roll check:…`で行い、`/mark`で成長チェックを付けます。
    残っている成長判定は`/grow`で行います。値が違うときは、GMに`/character trait`での修正を頼んでください。
    支出は`/spend`、受け渡しは`/give`です。経験点やお金は`/request`でGMに申請できます。
    アイテムは`/item buy`、`/item sell`、`/item use`、`/item give`で管理します。誰が持っているかは`/item find`で探せます。
help_posts = **投稿**
    投稿で得られる経験点は`/posting show`で確認し、誰に入るかは`/posting earn`と`/posting name`で決めます。誰の番かは`/waiting`で確認でき、不在は`/away`で知らせます。
help_any_time = **いつでも使えるコマンド**
    `/sheet`、`/party`、`/pending`、`/history`、`/chart`、`/rules`、`/roll`。自分の操作ミスは`/undo`で取り消せます。ボタンに有効期限はありません。

## /campaign check

command_campaign_check = このキャンペーンで動作しない設定と、その直し方を表示する（GM）
check_all_well = ✅ { $campaign }に問題はありません。
check_heading = { $campaign }には、動作しない設定があります
check_lacks = ⚠ Guildscribeに{ $permissions }の権限が必要です：{ $channels }
check_deleted = ⚠ 削除されたのに設定が残っています：{ $channels }
check_for_rate = このままでは、そこでの投稿に経験点が付かないか、ボットの停止中の投稿を数えられません。設定は`/posting clear`で解除できます。
check_for_session = このままでは、誰の番かの確認や、催促と遅れた通知の送信ができません。セッションは`/session-move`で移動できます。
check_for_log = このままでは、変更がそこに写されません。`/campaign log`で別のチャンネルを設定できます。
check_view_channel = チャンネルを見る
check_send_messages = メッセージを送信
check_send_in_threads = スレッドでメッセージを送信
check_embed_links = 埋め込みリンク
check_read_history = メッセージ履歴を読む
check_roles = ⚠ レベル{ $levels }のロールを付与できません。{ $remedy }
check_message_content = ⚠ ボットに`Message Content`インテントがないため、長さにかかわらず1投稿あたりの経験点が付きます。ボットの運用者がDiscordの開発者ポータルの`Bot`ページで有効にし、ボットを再起動すると直ります。
check_posts_off = ⚠ ボットの運用者が投稿の読み取りをオフにしているため、投稿に経験点が付かず、催促も行われません。運用者が`read_posts`をオンに戻すと直ります。
check_payday = この状態が続く場合は、ボットの運用者にログの確認を依頼してください。
