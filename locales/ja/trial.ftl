## guildscribe try. Commands, and the words that the trial itself reads, such as `press`, stay in English.

trial_greeting = 模擬のDiscordでGuildscribeを試せます。キャンペーンは終了時に破棄されます。
    { $scene }

    次の順に入力してみてください。
    { $suggestions }

    Tabキーで補完でき、番号を入力するとボタンを押せます。詳しくは`help`と入力してください。
trial_help = `/コマンド オプション:値`　Discordと同じです。Tabキーで補完でき、`/help`でボットの使い方を表示します
    `3`、`press ラベル`　番号かラベルの先頭で、ボタンを押したりメニューを選んだりします
    `press 3, 5`　複数選択できるメニューで、いくつかの項目をまとめて選びます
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

## The sample for any other game, which is made up from its rulebook. The lists have a comma between their names.

trial_any_campaign = 長い旅路
trial_any_characters = タムシン, オーレン
trial_any_traits = 度胸, 知識, 隠密, 追跡
trial_any_reason = 初期値
trial_any_party = 全員
trial_any_adventurer = race:人間 classes:ファイター2 feats:かばう dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13
trial_any_scene = あなたは「{ $game }」のキャンペーンのGMです。Annが{ $first }を、Bobが{ $second }を担当しています。ルールは`/rules`で見られます。
trial_any_untitled = 独自ルール
trial_any_post = タムシンはランタンを掲げ、洞窟の外へ続く足跡をひとつずつ数えた。
