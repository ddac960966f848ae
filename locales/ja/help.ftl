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
