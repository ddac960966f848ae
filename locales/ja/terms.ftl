### Guildscribe in Japanese. Model-translated, and not read by a native speaker.
###
### Sentences end in です・ます; headlines, labels and buttons are short and plain. Commands and options go in backticks,
### with no space around them. Digits are half-width, and touch their word: レベル3, 500点.
###
### The words: XP 経験点 · reputation 名誉点 · gold 所持金, in ガメル or G · class 技能 · feat 戦闘特技 ·
### technique 練技・呪歌など · slot 習得枠 · growth roll 能力値成長 · automatic failure 自動失敗 · hand in shards 献上 ·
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
    [level-cap] レベル上限
    [regulation] レギュレーション
    [classes] 習得できる技能
    [levels] レベル表
    [starting-xp] 初期経験点
    [spell-points] 呪文の経験点
    [approval] キャラクターの承認制
    [player-tally] プレイヤーによる集計の記録
    [gm-reward] GM報酬（％）
    [time-zone] タイムゾーン
    [item-buying] アイテムの購入
    [language] 言語
    [posting-min-words] 投稿の最低語数
    [posting-daily-posts] 1日に数える投稿数
    [posting-weekly-cap] 投稿による経験点の週上限
    [nudge-after] 催促までの時間数
    [slots] キャラクター枠
    [level-roles] レベルロールの対象
   *[other] `{ $it }`
}
term_setting_value = { $it ->
    [on] オン
    [off] オフ
    [new] 初期作成
    [own] 独自
    [request] 申請制
    [none] なし
    [en] 英語
    [ja] 日本語
    [chapter] ルールブックⅠ準拠
    [later-books] 後発の書籍準拠
    [core] 基本
    [revised] 改訂版
    [first-book] ルールブックⅠのみ
    [edition] この版のすべて
    [all] 両方の版のすべて
    [first-level] レベル1の必要経験点
    [table] 表のとおり
    [formula] 計算式のとおり
    [kemen] Kemen式
    [standard] ロールマスター標準
    [dnd5e] D&D第5版
    [pathfinder2e] パスファインダー第2版
    [highest] 最高レベルのみ
    [each] キャラクターごと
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
    [rules] ルールブック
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
    [techniques] 練技・呪歌など
    [languages] 言語
    [rank] 冒険者ランク
    [growth-count] 成長回数
    [soulscars] 穢れ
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
    [gold] 所持金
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
    [session] { SYSTEM() ->
        [sword-world] 基本
       *[other] セッション
    }
    [monsters] 魔物
    [failures] 自動失敗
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
   *[extra] 追加経験点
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
term_characters = キャラクター{ $count }人
term_everyone = 全員
term_deleted = （削除済み）
term_nobody = 担当者なし
term_forgotten = 記録にない人
term_bot = Guildscribe
term_host = ボットの運営者
