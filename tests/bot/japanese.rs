//! A table that speaks Japanese. The snapshots are for a reader to review, as in `replies`.

use std::sync::LazyLock;

use playground::{MANAGE_ROLES, Reply};
use regex::Regex;
use serde_json::{Value, json};

use crate::process::DAY;
use crate::table::{SCORES, Table, assert_says, items};

/// Words of four letters or more, outside code, Discord's markup, addresses and the names of products.
fn english(text: &str) -> Vec<String> {
    static EXEMPT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"`[^`]*`|<[^>]*>|https://\S+|Guildscribe|Discord|XPholder|Tupperbox|PluralKit|BCDice|JSON|Kemen")
            .unwrap()
    });
    let bare = EXEMPT.replace_all(&text.replace("```", ""), " ").into_owned();
    bare.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() >= 4).map(str::to_owned).collect()
}

#[track_caller]
pub fn assert_japanese(reply: &Reply) {
    let labels = reply.buttons().into_iter().map(|it| it.label).chain(reply.options().into_iter().map(|it| it.label));
    let shown = labels.fold(reply.text(), |text, label| format!("{text}\n{label}"));
    assert!(english(&shown).is_empty(), "{:?} in:\n{reply}", english(&shown));
}

/// Plays a script, and checks that no reply holds English.
async fn transcript(t: &Table, script: &str) -> String {
    let played = t.play(script).await;
    played.iter().for_each(|(_, reply)| assert_japanese(reply));
    let shown = played.iter().map(|(line, reply)| format!("> {line}\n{reply}\n")).collect::<Vec<_>>().join("\n");
    Regex::new(r"\d\d:\d\d").unwrap().replace_all(&shown, "<time>").into_owned()
}

/// A Japanese server with no campaign.
async fn server() -> Table {
    in_japanese(Table::empty().await)
}

fn in_japanese(t: Table) -> Table {
    t.guild.set_locale("ja");
    let _ = [&t.gm, &t.ann, &t.bob, &t.cy].map(|it| it.set_locale("ja"));
    t
}

pub async fn campaign(system: &str) -> Table {
    let t = server().await;
    t.ok(&t.gm, &format!("/campaign create name:ラクシア system:{system}")).await;
    let is_sword_world = system.starts_with("sword-world");
    let sheet = if is_sword_world {
        format!("race:人間 {SCORES} classes:ファイター2 feats:かばう xp:0 gold:100")
    } else {
        String::new()
    };
    for (player, name) in [(&t.ann, "ウォルフ"), (&t.bob, "ミラ")] {
        t.ok(player, &format!("/character create name:{name} {sheet}")).await;
    }
    t
}

#[tokio::test]
async fn a_sword_world_session() {
    let t = campaign("sword-world").await;
    let script = "
        Gm: /session-start title:ゴブリンの洞窟 seats:4 max-level:3
        Ann: [参加]
        Bob: [参加]
        Gm: [開始]
        dice: 1 1
        Ann: /roll check:隠密
        Ann: [1ゾロを記録]
        dice: 5 6 2 3
        Ann: /roll dice:k20+5
        Gm: /tally monster level:3 sections:2 count:8 name:ボルグ
        Gm: /tally loot value:301 shards:2
        Gm: /tally show
        Gm: /session-end goal:true gold:500 shards:3
        Ann: [レベルアップ]
        Ann: [ファイター3]
        Ann: [戦闘特技を選ぶ]
        Ann: [全力攻撃]
        dice: 3 4
        Ann: [能力値成長]
        Ann: [筋力]
        dice: 5 3 3 2 1
        Ann: [かけらを献上]
        Ann: /sheet
        Gm: /pending
        Bob: /party
        Bob: /history character:ウォルフ
        Bob: /chart
        Gm: /undo
        Gm: [すべて取り消す]";
    insta::assert_snapshot!(transcript(&t, script).await);
}

#[tokio::test]
async fn a_whole_character_and_their_money() {
    let t = campaign("sword-world edition:2.5").await;
    t.dice([3, 4]);
    t.seed_dice(1);
    let script = "
        Cy: /character roll name:リラ race:エルフ
        Cy: [候補2]
        Cy: /levelup class:セージ preview:true
        Cy: /levelup class:エンハンサー
        Cy: /learn name:キャッツアイ
        Cy: /levelup class:セージ
        Cy: /learn name:ドワーフ語（読文）
        Gm: /award reputation party:リラ amount:60 reason:村を救った
        Cy: /rank to:レイピア
        Gm: /award growth party:リラ amount:3
        Cy: /grow count:3 prefer:知力、精神力
        Cy: /bank deposit amount:200
        Gm: /bank lend amount:50 character:リラ
        Cy: /spend amount:30 reason:宿代
        Cy: /give to:ミラ amount:100
        Cy: /request amount:50 reason:日誌
        Gm: /pending
        Gm: [承認]
        Gm: /campaign currency name:休暇 weekly:7 cap:20
        Gm: /award currency party:全員 amount:2 currency:休暇
        Cy: /sheet
        Gm: /audit";
    insta::assert_snapshot!(transcript(&t, script).await);
}

#[tokio::test]
async fn a_rolemaster_session() {
    let t = campaign("rolemaster").await;
    let script = "
        Gm: /session-start party:全員
        Gm: /tally foe name:オーク level:4 count:2
        Ann: /tally hit-points amount:12
        Ann: /tally critical foe:オーク 1 severity:C state:stunned alone:true
        Bob: /tally kill foe:オーク 1
        Bob: /tally critical-taken severity:B
        Bob: /tally spell level:2 count:2
        dice: 70
        Gm: /tally maneuver character:ミラ difficulty:very-hard skill:60
        Gm: /tally travel miles:40 by:sea danger:dangerous
        Gm: /tally money gold:9 ducats:16
        Gm: /tally idea character:ミラ
        Gm: /tally roleplay amount:50 reason:名演説
        Gm: /tally show
        Gm: /session-end xp:4500 gold:12.5 fallen:ミラ
        Ann: /spend amount:2 reason:酒代
        Ann: /sheet
        Ann: /help";
    insta::assert_snapshot!(transcript(&t, script).await);
}

#[tokio::test]
async fn running_a_campaign() {
    let t = server().await;
    t.guild.role("古参");
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("運営"));
    let script = format!(
        "Gm: /help
         Gm: /campaign create name:ラクシア system:sword-world
         Gm: /help
         Gm: /campaign set setting:approval value:オン
         Gm: /campaign set setting:time-zone value:America/New_York
         Gm: /campaign gm user:@Bob
         Gm: /campaign level-role level:9 role:@古参
         Ann: /character create name:リラ race:エルフ {SCORES} classes:ソーサラー5、セージ2 feats:鷹の目、全力攻撃Ⅱ xp:2000
         Gm: [承認]
         Gm: /award xp party:リラ amount:250 reason:謎解き
         Gm: /award xp party:リラ amount:250 reason:謎解き
         Gm: /session-end goal:false party:リラ
         Gm: /session-amend goal:true
         Gm: /character edit character:リラ field:intelligence value:18 reason:転記ミス
         Ann: /character link character:リラ sheet:https://example.org/lira
         Ann: /character link character:リラ sheet:なし
         Ann: /character rename character:リラ name:ライラ
         Gm: /campaign show
         Gm: /export
         Ann: /forget-me
         Gm: /character delete character:ライラ
         Gm: [削除]
         Gm: /campaign delete
         Gm: [削除]"
    );
    insta::assert_snapshot!(transcript(&t, &script).await);
}

#[tokio::test]
async fn refusals() {
    let t = campaign("sword-world").await;
    let script = "
        Ann: /award xp party:ウォルフ amount:5
        Ann: /sheet character:ウオルフ
        Ann: /levelup class:ファイター
        Ann: /levelup class:ファイタ
        Ann: /feat name:武器習熟A
        Ann: /feat name:全力攻撃
        Ann: /learn name:キャッツアイ
        Ann: /learn name:Trade Common (read)
        Ann: /rank to:ダガー
        Ann: /spend amount:5000 reason:魔剣
        Ann: /spend amount:5 reason:酒代 currency:経験点
        Ann: /roll dice:2d6+
        Ann: /roll check:魔法行使
        Ann: /rules topic:魔法
        Ann: /tally kill foe:オーク
        Ann: /undo entry:1
        Cy: /character create name:ノア dexterity:9
        Cy: /character roll name:ノア race:エルフ background:王様
        Gm: /campaign set setting:feat-rules value:新版
        Gm: /campaign set setting:levels value:標準
        Gm: /award xp party:全員、ミラ amount:5
        Gm: /session-end party:全員
        Gm: /tally loot";
    insta::assert_snapshot!(transcript(&t, script).await);
}

#[tokio::test]
async fn imports() {
    let t = campaign("level-table").await;
    let script = "
        Gm: /import 名前,経験点,所持金,メモ|ノア,多め,5,|リラ,12.400,,
        Gm: /import 名前,PL,経験点,所持金,メモ|ウォルフ,山田,900,12.5,剣士|ノア,佐藤,300,,|合計,,1200,,
        Gm: [更新]
        Ann: /import 名前,経験点|ウォルフ,1000
        Ann: [更新]
        Gm: [却下]
        Gm: /import 名前,第1話,合計,レベル|リラ,300,1050,3
        Gm: [合計]
        Gm: /import 名前,ウォルフ,ノラ|経験点,800,10|所持金,5,|メモ,剣士,
        Gm: /import 日付,名前,経験点|3/1,水車小屋,300
        Gm: /import {\"guildscribe\":
        Gm: /campaign set setting:levels value:パスファインダー第2版\nGm: [適用する]";
    let rosters = transcript(&t, script).await;
    let other = t.elsewhere();
    let preview = other.preview(&other.gm, t.export_file().await).await;
    let imported = other.press(&other.gm, &preview.button("インポート")).await;
    let sword_world = campaign("sword-world").await;
    let sheet = sword_world.preview(&sword_world.cy, &include_bytes!("../fixtures/ytsheet.json")[..]).await;
    [&preview, &imported].into_iter().for_each(assert_japanese);
    insta::assert_snapshot!(format!("{rosters}\n{preview}\n\n{imported}\n\n{sheet}"));
}

#[tokio::test]
async fn posting() {
    let t = in_japanese(Table::on_monday(true).await);
    let _bot = t.serve(|_| ()).await;
    let t = t.within(&t.guild.channel("酒場"));
    let setting_up = "
        Gm: /campaign create name:ラクシア system:level-table
        Ann: /character create name:ウォルフ
        Bob: /character create name:ミラ
        Gm: /posting set channel:#酒場 xp:10 per-100-words:20
        Gm: /campaign set setting:posting-weekly-cap value:500
        Gm: /campaign set setting:nudge-after value:24
        Gm: /session-start party:全員";
    let before = transcript(&t, setting_up).await;
    t.gm.say(&t.channel, "扉の向こうから物音がする。");
    let post = t.ann.say(
        &t.channel,
        "ウォルフはランタンを高く掲げ、洞窟の外へ続く足跡をひとつずつ数えながら、剣の柄にそっと手をかけた。",
    );
    t.ann.say_as(&t.channel, "灰色の貴婦人", "貴婦人は扇を閉じ、暖炉の火を見つめたまま、低い声で昔の話を始めた。");
    let asking = "
        Ann: /posting show
        Ann: [誰かを答える]
        Ann: [ウォルフ]
        Ann: /posting name name:宿の主人
        Bob: /posting earn to:nobody
        Ann: /waiting
        Ann: /away days:3
        Gm: /posting pay";
    let during = transcript(&t, asking).await;
    let form = t.gm.use_app("Award XP", &post).await.unwrap().form().unwrap();
    assert_eq!(form.title, "ウォルフに経験点を付与");
    assert_japanese(&t.gm.submit(&form, &[("経験点", "５０"), ("理由", "名演技")]).await.unwrap());
    t.later(DAY * 2).await;
    let nudge = t.channel.messages().pop().unwrap().text();
    assert!(nudge.contains("お返事をお待ちしています"), "{nudge}");
    let address = Regex::new(r"https://\S+").unwrap();
    insta::assert_snapshot!(address.replace_all(&format!("{before}\n{during}"), "<link>"));
}

#[tokio::test]
async fn the_rules() {
    let mut pages = String::new();
    for system in ["sword-world edition:2.5", "rolemaster"] {
        let t = campaign(system).await;
        pages += &transcript(&t, "Ann: /rules").await;
        for topic in t.ann.suggest(&t.channel, "/rules topic:").await.unwrap() {
            pages += &transcript(&t, &format!("Ann: /rules topic:{}", topic.name)).await;
        }
    }
    insta::assert_snapshot!(pages);
}

#[tokio::test]
async fn posts_follow_the_campaign_and_private_replies_the_reader() {
    let t = campaign("sword-world").await;
    t.bob.set_locale("fr");
    assert_says(&t.ok(&t.bob, "/spend amount:5 reason:Ale").await, &["ミラが5ガメルを消費"]);
    t.refused(&t.bob, "/award xp party:all amount:5", "Only a GM").await;
    t.ok(&t.gm, "/campaign set setting:language value:英語").await;
    assert_says(&t.ok(&t.ann, "/spend amount:5 reason:酒代").await, &["ウォルフ spends 5 G"]);
    t.refused(&t.ann, "/award xp party:all amount:5", "GMだけが行えます").await;
}

#[tokio::test]
async fn a_roll_outside_any_campaign_follows_the_server() {
    let t = server().await;
    t.dice([3, 4]);
    assert_says(&t.ok(&t.bob.set_locale("en-GB"), "/roll dice:2d6>=7").await, &["成功"]);
}

#[tokio::test]
async fn history_from_before_the_switch_is_told_in_japanese_and_the_export_stays() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award xp party:Wolf amount:1500\nAnn: /levelup class:Fighter\nAnn: /feat name:Power Strike").await;
    let before = t.characters().await;
    t.ok(&t.gm, "/campaign set setting:language value:ja").await;
    let history = t.run(&t.ann.set_locale("ja"), "/history").await;
    assert_says(&history, &["Wolfが《全力攻撃Ⅰ》を習得", "Wolfがファイター3にレベルアップ"]);
    assert_eq!(t.characters().await, before);
    t.expect("Wolf", json!({ "classes": { "Fighter": 3 }, "feats": ["Cover", "Power Strike"] })).await;
}

#[tokio::test]
async fn a_feat_has_the_name_that_its_edition_prints() {
    for (edition, name) in [("2.0", "《囮攻撃》"), ("2.5", "《囮攻撃Ⅰ》")] {
        let t = campaign(&format!("sword-world edition:{edition}")).await;
        let line = format!("/character create name:ノア {SCORES} classes:ファイター3 feats:Decoy Attack, Cover");
        assert_says(&t.ok(&t.cy, &line).await, &[name]);
    }
}

#[tokio::test]
async fn names_complete_from_any_kana() {
    let t = campaign("sword-world").await;
    t.all_ok(
        "Gm: /award xp party:ウォルフ amount:9000
         Ann: /levelup class:ファイター
         Ann: /levelup class:エンハンサー",
    )
    .await;
    for (option, spellings, wanted) in [
        ("/levelup class:", ["ソー", "そー", "ｿｰ"], "ソーサラー"),
        ("/character create name:ノア race:", ["ドワ", "どわ", "ﾄﾞﾜ"], "ドワーフ"),
        ("/feat name:", ["ディフェ", "でぃふぇ", "ﾃﾞｨﾌｪ"], "ディフェンススタンス"),
        ("/learn name:", ["キャッ", "きゃっ", "ｷｬｯ"], "キャッツアイ"),
        ("/roll check:", ["スリ", "すり", "ｽﾘ"], "スリ"),
        ("/sheet character:", ["ウォ", "うぉ", "ｳｫ"], "ウォルフ"),
    ] {
        for typed in spellings {
            let offered = t.ann.suggest(&t.channel, &format!("{option}{typed}")).await.unwrap();
            assert!(offered.first().is_some_and(|it| it.name.starts_with(wanted)), "{option}{typed}: {offered:?}");
        }
    }
}

#[tokio::test]
async fn a_name_is_its_owners_though_it_sounds_like_another_or_means_everyone() {
    let t = campaign("level-table").await;
    t.all_ok(
        "Cy: /character create name:みら
         Cy: /character create name:全員
         Gm: /award xp party:みら amount:5
         Gm: /award xp party:全員 amount:7",
    )
    .await;
    for (name, xp) in [("ミラ", 0), ("みら", 5), ("全員", 7)] {
        t.expect(name, json!({ "xp_total": xp })).await;
    }
}

/// The playground refuses a registration that breaks one of Discord's limits, in any language.
#[tokio::test]
async fn every_command_option_and_choice_is_registered_in_japanese() {
    fn texts(node: &Value, found: &mut Vec<(Value, Value)>) {
        let field = if node["description"].is_null() { "name_localizations" } else { "description_localizations" };
        found.push((node["name"].clone(), node[field]["ja"].clone()));
        found.extend(
            items(&node["choices"]).iter().map(|it| (it["name"].clone(), it["name_localizations"]["ja"].clone())),
        );
        items(&node["options"]).iter().for_each(|option| texts(option, found));
    }
    let (_accepted, mut found) = (Table::empty().await, Vec::new());
    crate::table::all_commands().iter().for_each(|command| texts(command, &mut found));
    assert!(found.len() > 300);
    found.retain(|(_, text)| text.as_str().is_none_or(|text| text.contains('`') || !english(text).is_empty()));
    assert_eq!(found, []);
}

/// Also those that no script above comes to.
#[test]
fn no_message_holds_english() {
    let syntax = Regex::new(r"(?m)^#.*|^\S+ =|^ +\.\S+ =|^ +\*?\[[^\]]*\]|\{ [$\w]+(\(\))?").unwrap();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/ja")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let messages = text.split("## The samples").next().unwrap();
        assert_eq!(english(&syntax.replace_all(messages, "")), [""; 0]);
    }
}

#[tokio::test]
async fn eight_sessions_under_a_regulation() {
    let t = server().await;
    t.seed_dice(8);
    let script = format!(
        "Gm: /campaign create name:ラクシア system:sword-world edition:2.5
         Gm: /campaign set setting:approval value:on
         Gm: /campaign set setting:regulation value:3-4
         Gm: /campaign gm user:@Cy
         Ann: /character create name:ウォルフ race:人間 {SCORES} classes:ファイター2
         Ann: /levelup class:ファイター
         Ann: /grow count:2 prefer:筋生器敏知精
         Ann: /character delete character:ウォルフ
         Ann: /item buy item:救命草 price:30 count:3
         Gm: /sheet character:ウォルフ
         Gm: [承認]
         Bob: /character create name:リン race:エルフ {SCORES} classes:ソーサラー5
         Gm: [承認]
         Cy: /character create name:ミミ race:人間 {SCORES} classes:スカウト3
         Gm: [承認]
         Cy: /session-start title:塔 seats:1 min-xp:5000 max-xp:12000
         Ann: [参加]
         Bob: [参加]
         Bob: [参加]
         Cy: [開始]
         Cy: /tally monster level:4 sections:2
         Cy: /session-end base-xp:1200 gold:3588 reputation:47 abyss-shards:1 gm-character:ミミ loot:魔晶石×2; 月光の魔符
         Ann: [受け取る：魔晶石]
         Bob: [受け取る：魔晶石]
         Ann: /grow prefer:筋生器敏知精
         Ann: [自分のリザルト]
         Gm: /session-start title:沼 seats:2 pick:true
         Ann: [参加]
         Bob: [参加]
         Gm: [開始]
         Gm: [リン]
         Gm: /session-end goal:false gold:800 shards:3
         Bob: [自分のリザルト]
         Gm: /session-end goal:true party:全員 title:遺跡 gold:2000 reputation:20 growth:2 shards:2
         Gm: /session-amend reputation:25
         Bob: /pending
         Bob: [かけらを献上]
         Gm: /session-start party:ウォルフ、リン title:街道
         Ann: /tally fumble
         Gm: /session-end goal:true fallen:リン
         Gm: /character status character:リン status:active
         Cy: /session-end goal:true party:ウォルフ、リン title:港 reputation:900 gm-character:ミミ
         Gm: [承認]
         Gm: /session-end base-xp:500 party:ウォルフ、ミミ title:酒場 growth:0
         Ann: /item give to:リン item:救命草
         Ann: /item use item:救命
         Ann: /item sell item:魔晶石 price:250
         Gm: [承認]
         Gm: /award item party:ウォルフ、リン item:勲章
         Bob: /item find item:草
         Gm: /session-end goal:true party:リン title:墓地 loot:聖印
         Gm: /undo
         Gm: /session-end goal:true party:全員 title:決戦 xp:3000 gold:9000
         Ann: /sheet
         Gm: /party"
    );
    let transcript = transcript(&t, &script).await;
    insta::assert_snapshot!(regex::Regex::new(r"\d{4}-\d\d-\d\d").unwrap().replace_all(&transcript, "<date>"));
}

#[tokio::test]
async fn a_server_with_many_gms() {
    let t = server().await;
    let script = format!(
        "Gm: /campaign create name:ラクシア system:sword-world edition:2.5
         Gm: /campaign set setting:approval value:on
         Gm: /campaign set setting:level-cap value:9
         Gm: /campaign set setting:classes value:ファイター、スカウト、セージ、バード、ビブリオマンサー
         Gm: /campaign show
         Ann: /character create name:ウォルフ race:人間 {SCORES} classes:ファイター技能2 feats:全力攻撃1
         Gm: [承認]
         dice: 3 4 1 2 3 4 5 6 1 2 3 4 5 6 1 2 3 4 5 6 1 2 3 4 5 6 1 2 3 4 5 6 1 2 3 4 5 6
         Bob: /character roll name:リン race:人間
         Bob: /character roll name:ポポ race:グラスランナー
         Bob: [候補1]
         Gm: /character create name:ミミ race:グラスランナー {SCORES} classes:スカウト2、バード1
         Gm: /session-start title:塔
         Ann: [参加]
         dice: 1 1 1 1 2 3 4 4 3 4
         Ann: /roll dice:2d6 戦利品
         Ann: /roll dice:2d6+4
         Ann: [1ゾロを記録]
         Ann: /roll dice:Bib[5]+6>=13
         Ann: /roll dice:Dru[4,7,13]+10
         Ann: /roll dice:k20+5 ロングソード+1
         Gm: /session-end goal:true xp:30000 gold:6000 shards:2
         dice: 3 4 6 6 3 3
         Ann: [能力値成長]
         Ann: [筋力]
         Ann: [かけらを献上]
         Gm: /award reputation party:ウォルフ amount:60
         Ann: /rank to:レイピア級
         Ann: /spend amount:5 currency:名誉点 reason:専用化
         Ann: /levelup class:スカウト
         Ann: /levelup class:セージ to:2
         Ann: /levelup class:バード
         Ann: /levelup class:ライダー
         Ann: /levelup class:ファイター to:10
         Ann: /levelup class:ファイター to:9
         Ann: /feat name:全力攻撃2
         Ann: /learn name:地方語（ブルライト）
         Ann: /roll check:地図作成
         Ann: /pending
         Ann: /sheet
         Gm: /party
         Ann: /import 名前,所持金|ウォルフ,5000
         Ann: [更新]
         Ann: /import 名前,所持金,筋力,ファイター|ウォルフ,9000,19,10
         Ann: [更新]
         Gm: [承認]
         Gm: /session-end goal:false party:ウォルフ title:沼 gm-character:ミミ
         Gm: /session-end goal:true party:ウォルフ、ミミ title:遺跡 gold:900
         dice: 3 4 1 5
         Ann: /grow count:2 prefer:生器
         Gm: /character edit character:ウォルフ field:soulscars value:1 reason:蘇生
         Gm: /undo
         Ann: /history
         Ann: /rules topic:shards"
    );
    let transcript = transcript(&t, &script).await;
    for word in ["器用系", "練技など", "馬の骨", "知名度", "自動的", "上納", "地図作成（", "グリモワール"]
    {
        assert!(!transcript.contains(word), "{word}");
    }
    insta::assert_snapshot!(transcript);
}
