//! A Sword World newcomer who builds to a regulation, and is then approved.

use serde_json::json;

use crate::table::{SCORES, Table, assert_says};

async fn under(regulation: &str, edition: &str) -> Table {
    let t = Table::empty().await;
    t.seed_dice(4);
    t.all_ok(&format!(
        "Gm: /campaign create name:Raxia system:sword-world edition:{edition}
         Gm: /campaign set setting:approval value:on
         Gm: /campaign set setting:regulation value:{regulation}"
    ))
    .await;
    t
}

#[tokio::test]
async fn only_a_rolled_character_or_one_whom_it_pays_for_starts_at_the_regulation() {
    let t = under("4-5", "2.5").await;
    let start = json!({"xp_total": 10_000, "gold": 6_000, "reputation": 80, "growth_rolls_owed": 5});
    // Fighter 3 costs 1,000 + 1,000 + 1,500, and Fighter 7 another 1,500 + 2,000 + 2,500 + 3,000.
    let made = t.ok(&t.ann, &format!("/character create name:Wolf {SCORES} classes:Fighter 3")).await;
    assert_says(&made, &["Fits the regulation: 4-5"]);
    t.expect("Wolf", start.clone()).await;
    t.expect("Wolf", json!({"xp_unspent": 6_500, "currencies": {"Abyss Shards": 2, "Debt": 0, "Savings": 0}})).await;
    t.all_ok("Bob: /character roll name:Lira race:Elf\nBob: [Set 1]").await;
    t.expect("Lira", start).await;

    let over = t.ok(&t.cy, &format!("/character create name:Odo {SCORES} classes:Fighter 7")).await;
    assert_says(&over, &["Starts with 12,500 XP, where a new character has 10,000 XP"]);
    t.ok(&t.cy, &format!("/character create name:Pip {SCORES} xp:500")).await;
    for name in ["Odo", "Pip"] {
        t.expect(name, json!({"gold": 0, "reputation": 0, "growth_rolls_owed": 0})).await;
    }
    t.comes_back().await;
}

#[tokio::test]
async fn a_regulation_is_the_rulebooks_start_and_is_undone_with_it() {
    let t = under("５～６", "2.0").await;
    let rules = t.run(&t.gm, "/export format:rules").await.files().remove(0).bytes;
    assert!(String::from_utf8(rules).unwrap().contains("xp = 16000"));
    t.ok(&t.ann, &format!("/character create name:Wolf {SCORES}")).await;
    t.expect("Wolf", json!({"gold": 14_000, "currencies": {"Debt": 0, "Savings": 0}})).await;
    t.refused(&t.gm, "/campaign set setting:regulation value:4-6", "4-5").await;
    t.all_ok("Gm: /campaign set setting:regulation value:new\nGm: /undo").await;
    assert_eq!(t.export().await["campaigns"][0]["settings"]["regulation"], "5-6");
    t.play("Gm: /import [start]|xp = 4000\nGm: [Apply]").await;
    assert_eq!(t.export().await["campaigns"][0]["settings"]["regulation"], "own");
    t.comes_back().await;
}

#[tokio::test]
async fn one_who_waits_builds_but_neither_gives_nor_fishes_for_dice() {
    let t = under("4-5", "2.5").await;
    t.ok(&t.gm, &format!("/character create name:Mira player:@Bob {SCORES}")).await;
    t.ok(&t.ann, &format!("/character create name:Wolf {SCORES} classes:Fighter 1")).await;
    let creation = t.last_entry().await;
    t.all_ok("Ann: /levelup class:Fighter to:5\nAnn: /feat name:Cover\nAnn: /item buy item:Sword price:900").await;
    t.refused(&t.ann, "/give to:Mira amount:5", "approv").await;
    t.refused(&t.gm, "/award xp party:Wolf amount:5", "approv").await;
    assert_says(&t.run(&t.ann, "/character delete character:Wolf").await, &["for good?"]);

    t.ok(&t.ann, "/grow count:5 prefer:dexterity, agility, strength, vitality, intelligence, spirit").await;
    t.refused(&t.ann, "/character delete character:Wolf", "has rolled dice").await;
    t.refused(&t.ann, &format!("/undo entry:{creation}"), "Only a GM").await;
    t.ok(&t.gm, "/campaign gm user:@Cy").await;
    assert_says(&t.run(&t.cy, "/character delete character:Wolf").await, &["for good?"]);
    assert_says(&t.run(&t.gm, "/sheet character:Wolf").await, &["Fits the regulation"]);
    t.all_ok("Gm: /campaign set setting:level-cap value:4\nGm: /campaign set setting:regulation value:3-4").await;
    assert_says(
        &t.run(&t.gm, "/sheet character:Wolf").await,
        &["level cap of 4", "growth count of 5, where a new character has 2"],
    );
    t.all_ok("Gm: /character approve character:Wolf").await;
    t.expect("Wolf", json!({"approved": true, "level": 5, "growth_count": 5, "gold": 5_100})).await;
}
