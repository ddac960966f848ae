//! A rulebook's replies in Japanese, which hold no English.

use serde_json::json;

use crate::japanese::{assert_japanese, campaign};

const RULES: &str = r#"
spend-xp = true
[currencies."休日"]
[rewards."依頼"]
count = "時間"
pays = { xp = "150 * count", "休日" = 2 }
[rewards."日誌"]
by = "request"
pays = { gold = "2d6" }
weekly = 1
[traits."体力"]
names = ["生命点"]
[traits."技能"]
top = 90
price = 2
approval = "first"
check = "d100 <= 50"
improve-if = "d100 > 50"
improve-by = "1d10"
[[grants]]
rolls = { "生命点" = "1d8" }
"#;

#[tokio::test]
async fn a_game_of_the_groups_own() {
    let t = campaign("level-table").await;
    t.press(&t.gm, &t.send_rules(&t.gm, RULES).await.button("適用")).await;
    let script = "Gm: /reward name:依頼 party:全員
        Gm: /reward name:依頼 party:全員 count:2 preview:true
        Gm: /reward name:依頼 party:全員 count:2
        Ann: /reward name:日誌
        Ann: /reward name:日誌
        dice: 3 4
        Gm: [承認]
        Ann: /raise
        Ann: /raise trait:隠密 to:40
        Gm: /pending
        Gm: [承認]
        Ann: /raise trait:隠密 to:90 preview:true
        Ann: /raise trait:隠密 to:91
        dice: 7
        Ann: /roll check:隠密
        Ann: [成長チェック]
        Gm: /session-end party:全員 reward:依頼 count:1
        Gm: /session-amend count:1.5
        Ann: /pending
        dice: 5 77 6
        Ann: /grow
        Ann: /sheet
        Gm: /character trait character:ウォルフ trait:隠密 rating:50 reason:修正
        Gm: /undo
        Ann: /history";
    for (_, reply) in t.play(script).await {
        assert_japanese(&reply);
    }
    t.expect("ウォルフ", json!({"xp_unspent": 525 - 80, "gold": 7, "traits": {"隠密": 46, "生命点": 5}})).await;
}

#[tokio::test]
async fn a_ready_game_goes_by_its_japanese_names() {
    let t = campaign("playbook").await;
    let misses = "Ann: /reward name:失敗\n".repeat(6);
    let script = format!(
        "{misses}Ann: /raise
         Ann: /raise trait:直感
         Ann: /raise trait:直感 group:ムーヴ
         Ann: /raise trait:冷静 group:能力値
         Ann: /raise trait:冷静 group:技
         Gm: /reward name:成功 party:全員
         Gm: /award currency party:ミラ amount:1 currency:成長
         Bob: /character create name:オド traits:能力値：冷静 -1、ムーヴ：直感
         Ann: /sheet
         Ann: /rules topic:特性
         Ann: /rules topic:報酬
         Ann: /history"
    );
    for (_, reply) in t.play(&script).await {
        assert_japanese(&reply);
    }
    t.expect("ウォルフ", json!({"traits": {"直感": 1}, "trait_groups": {"直感": "Move"}})).await;
    t.expect("オド", json!({"traits": {"冷静": -1, "直感": 1}})).await;
}

#[tokio::test]
async fn what_is_left_to_do_after_xpholder() {
    let t = campaign("level-table").await;
    let header = "character_id,character_index,name,sheet_url,picture_url,player_id,xp";
    let preview = t.preview(&t.gm, format!("{header}\n{0}-1,1,オド,null,null,{0},300", t.cy.id())).await;
    let imported = t.press(&t.gm, &preview.buttons()[0]).await;
    assert!(imported.text().contains("残りの作業"), "{imported}");
    assert_japanese(&imported);
}
