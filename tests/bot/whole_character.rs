//! A Sword World character from the first roll on, in both editions.

use serde_json::json;

use crate::table::{SCORES, Table, assert_says};

#[tokio::test]
async fn a_character_is_rolled_once_under_any_name() {
    let t = Table::sword_world().await;
    // An Elf rolls 11 dice for each set. The Archer has Skill 13, Body 5 and Mind 8.
    t.dice([1, 2, 3].into_iter().flat_map(|face| [face; 11]));
    let first = t.ok(&t.cy, "/character roll name:Lira race:Elf background:Archer").await;
    let again = t.refused(&t.cy, "/character roll name:Sera race:Dwarf", "still waits").await;
    assert_says(&t.run(&t.cy, "/pending").await, &["**Lira** has been rolled"]);
    t.refused(&t.cy, "/undo", "rolled dice").await;

    t.press(&t.cy, &again.button("Set 2: 17 17 7 9 12 12")).await;
    t.press_refused(&t.cy, &first.button("Set 3"), "has been used").await;
    let wanted =
        json!({"race": "Elf", "classes": {"Marksman": 1}, "xp_unspent": 2500, "gold": 1200, "feat_slots_open": 1});
    t.expect("Sera", wanted).await;
    t.refused(&t.cy, "/character roll name:Lira race:Kobold", "/character create").await;
}

#[tokio::test]
async fn a_deleted_character_takes_their_rolls_name_along() {
    let t = Table::sword_world().await;
    t.seed_dice(1);
    let played = t
        .play(
            "Cy: /character roll name:Lira race:Human\nCy: [Set 1]\nCy: /character delete character:Lira\nCy: [Delete]",
        )
        .await;
    assert!(!t.export().await.to_string().contains("Lira"));
    t.press_refused(&t.cy, &played[0].1.button("Set 2"), "has been used").await;
}

#[tokio::test]
async fn many_growth_rolls_follow_a_preference_and_the_rest_stay_open() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/award growth party:Wolf amount:5").await;
    t.refused(&t.ann, "/grow count:6", "only 5 growth rolls").await;
    let grown = t.all_ok("dice: 4 3 1 4 5 5 1 2 2 6\nAnn: /grow count:5 prefer:Strength, vit").await;
    t.press(&t.ann, &grown.button("Agility")).await;
    t.press_refused(&t.ann, &grown.button("Agility"), "has been used").await;
    t.ok(&t.ann, "/grow prefer:Spirit").await;
    let abilities =
        json!({"dexterity": 14, "agility": 14, "strength": 18, "vitality": 19, "intelligence": 11, "spirit": 14});
    t.expect("Wolf", json!({"abilities": abilities, "growth_rolls_owed": 0, "growth_choice": null})).await;
}

#[tokio::test]
async fn each_level_teaches_once_and_takes_its_lesson_along_when_undone() {
    let t = Table::sword_world().await;
    let bought = t.all_ok("Gm: /award xp party:Wolf amount:1000\nAnn: /levelup class:Enhancer").await;
    let level = t.last_entry().await;
    t.refused(&t.ann, "/learn name:Recovery", "it needs Enhancer 5").await;
    let menu = t.ann.press(&bought.button("Learn")).await.unwrap();
    assert_says(&t.ann.choose(&menu.option("Cat's Eyes")).await.unwrap(), &["Wolf learns Cat's Eyes"]);
    t.refused(&t.ann, "/learn name:Beetleskin", "none left").await;

    t.ok(&t.ann, "/levelup class:Sage").await;
    let paid = t.ok(&t.gm, "/character edit character:Wolf field:spirit value:14 reason:Slip").await;
    assert!(paid.buttons().iter().any(|it| it.label == "Learn"), "a language is still owed");
    assert_says(&t.ok(&t.ann, "/learn name:エルフ語").await, &["learns Elven (speak)"]);
    t.play(&format!("Gm: /undo entry:{level}\nGm: [Undo all]")).await;
    t.expect("Wolf", json!({"techniques": [], "classes": {"Fighter": 2, "Sage": 1}})).await;
}

#[tokio::test]
async fn spending_reputation_leaves_the_total_and_rests_on_what_earned_it() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/award reputation party:Wolf amount:193").await;
    t.refused(&t.ann, "/rank to:Dagger", "belong to Sword World 2.5").await;
    t.all_ok("Gm: /campaign set setting:edition value:2.5\nAnn: /rank to:Rapier\nAnn: /rank to:Broadsword").await;
    t.refused(&t.ann, "/rank to:Greatsword", "needs 100 reputation; Wolf has 93").await;
    assert_says(&t.ok(&t.ann, "/spend amount:50 currency:reputation reason:A sword").await, &["to spend 93 → 43"]);
    t.expect("Wolf", json!({"reputation": 193, "reputation_unspent": 43, "rank": "Broadsword"})).await;

    t.refused(&t.gm, "/award reputation party:Wolf amount:-44", "Wolf has 43 reputation").await;
    t.play("Gm: /undo entry:4\nGm: [Undo all]").await;
    t.expect("Wolf", json!({"reputation": 0, "reputation_unspent": 0, "rank": null})).await;
}

#[tokio::test]
async fn savings_and_debt_move_only_through_the_bank() {
    let t = Table::sword_world().await;
    assert!(!t.run(&t.ann, "/sheet").await.text().contains("Savings"));
    t.all_ok("Gm: /bank lend amount:500 character:Wolf\nAnn: /bank deposit amount:300\nAnn: /bank repay amount:150")
        .await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Gold 50", "Savings 300 · Debt 350"]);
    t.refused(&t.ann, "/bank withdraw amount:301", "has 300 G of savings").await;
    t.refused(&t.ann, "/give to:Mira amount:5 currency:Debt", "does not take Debt").await;
    t.refused(&t.ann, "/spend amount:5 reason:Ale currency:Savings", "does not take Savings").await;
}

#[tokio::test]
async fn loot_shows_its_gold_and_in_2_5_shares_abyss_shards() {
    let t = Table::sword_world().await;
    assert_says(
        &t.all_ok("Gm: /session-start party:all\nGm: /tally loot value:101").await,
        &["**Wolf** · 0 → 51 G so far"],
    );
    t.refused(&t.gm, "/tally loot abyss-shards:3", "belong to Sword World 2.5").await;
    t.all_ok("Gm: /campaign set setting:edition value:2.5\nGm: /tally loot abyss-shards:3\nGm: /session-end goal:true")
        .await;
    t.expect("Wolf", json!({"currencies": {"Abyss Shards": 2, "Debt": 0, "Savings": 0}})).await;
}

#[tokio::test]
async fn an_items_bonus_counts_and_stays_apart_from_the_score() {
    let t = Table::sword_world().await;
    let edited = t.ok(&t.gm, "/character edit character:Wolf field:strength-bonus value:1 reason:A ring").await;
    assert_says(&edited, &["Strength bonus 2 → 3"]);
    assert_says(&t.run(&t.ann, "/sheet").await, &["Str 17+1 (+3)"]);
}

#[tokio::test]
async fn some_shards_are_claimed_once_and_holdings_are_told_apart() {
    let t = Table::sword_world().await;
    let paid = t.all_ok("Gm: /award shards party:Wolf amount:1\nGm: /award shards party:all amount:5").await;
    let pools = t.ann.press(&t.run(&t.ann, "/sheet").await.button("Claim shards")).await.unwrap();
    let labels: Vec<String> = pools.buttons().into_iter().map(|it| it.label).collect();
    assert_eq!(labels[..2], ["Claim shards: 1 of Wolf", "Claim shards: 5 of Wolf and Mira"]);
    let two = t.bob.press(&paid.button("Claim some")).await.unwrap().option("2 Sword Shards");
    t.dice([6, 5]);
    assert_says(&t.bob.choose(&two).await.unwrap(), &["2 Sword Shards handed in"]);
    t.unchanged(async { t.bob.choose(&two).await.unwrap() }, "has been used").await;
    t.expect("Mira", json!({"reputation": 11, "shards": 3})).await;
}

#[tokio::test]
async fn slips_at_the_table_are_pointed_out() {
    let t = Table::sword_world().await;
    let typed = format!("/character create name:Odo race:Human {}", SCORES.replace("17", "171"));
    assert_says(&t.ok(&t.cy, &typed).await, &["Is Strength 171 right?"]);
    assert_says(
        &t.ok(&t.gm, "/character edit character:Wolf field:agility value:130 reason:Slip").await,
        &["Is Agility 130 right?"],
    );
    assert_says(
        &t.ok(&t.gm, "/character edit character:Wolf field:feats value:Block reason:New").await,
        &["gone: Cover"],
    );
    t.refused(&t.cy, &format!("/character create name:Pip race:Dwraf {SCORES}"), "Did you mean Dwarf?").await;
    t.refused(&t.ann, "/feat name:Armor Piercer", "does not exist under the core feat-rules").await;
    t.ok(&t.gm, "/character status character:Wolf status:dead").await;
    assert_says(&t.ok(&t.ann, "/sheet").await, &["**Wolf**", "dead"]);
}

#[tokio::test]
async fn a_new_character_who_names_classes_keeps_the_change() {
    let t = Table::sword_world().await;
    t.ok(&t.cy, &format!("/character create name:Odo classes:Fighter 2, Ranger 1 {SCORES}")).await;
    t.expect("Odo", json!({"xp_unspent": 500, "xp_total": 3000, "gold": 1200})).await;
    t.ok(&t.cy, &format!("/character create name:Pip classes:Fighter 3 {SCORES}")).await;
    t.expect("Pip", json!({"xp_unspent": 0, "xp_total": 3500, "gold": 0})).await;
}
