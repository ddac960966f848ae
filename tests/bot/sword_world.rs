//! From a session's end to the new sheet.

use serde_json::json;

use crate::table::{SCORES, Table, assert_says, items};

#[tokio::test]
async fn the_chapters_example() {
    let t = Table::sword_world().await;
    t.expect("Wolf", json!({"level": 2, "max_hp": 24, "fortitude": 5, "willpower": 4})).await;
    let end = t
        .all_ok(
            "Gm: /session-start party:Wolf
             Ann: /tally fumble count:4
             Gm: /tally monster level:3 sections:2 count:5
             Gm: /session-end goal:true gold:500 shards:5",
        )
        .await;
    assert_eq!(end.pinged(), ["Ann"]);
    t.expect("Wolf", json!({"xp_unspent": 1500, "gold": 500, "shards": 5, "growth_rolls_owed": 1})).await;

    assert_says(&t.ok(&t.ann, "/levelup class:Fighter").await, &["HP 24 → 27", "A feat slot opens"]);
    t.ok(&t.ann, "/feat name:Weapon Proficiency/Sword").await;
    t.dice([4, 4, 5, 3, 3, 2, 1]);
    assert_says(&t.press(&t.ann, &end.button("Roll growth")).await, &["Vitality 18 → 19", "HP 27 → 28"]);
    t.press(&t.ann, &end.button("Claim shards")).await;

    let sheet = json!({
        "classes": {"Fighter": 3}, "xp_unspent": 0, "feats": ["Cover", "Weapon Proficiency/Sword"], "max_hp": 28,
        "fortitude": 6, "willpower": 5, "reputation": 14, "shards": 0, "growth_rolls_owed": 0,
    });
    t.expect("Wolf", sheet).await;
    let export = t.export().await;
    let dice: Vec<_> = items(&export["campaigns"][0]["history"]).iter().rev().take(2).map(|it| &it["dice"]).collect();
    assert_eq!(dice, [&json!([5, 3, 3, 2, 1]), &json!([4, 4])]);
}

#[tokio::test]
async fn a_new_character_has_3000_xp_and_given_classes_are_not_charged() {
    let t = Table::of("sword-world").await;
    t.ok(&t.ann, &format!("/character create name:New {SCORES}")).await;
    t.expect("New", json!({"level": 0, "xp_unspent": 3000, "xp_total": 3000, "gold": 1200})).await;
    t.ok(&t.bob, &format!("/character create name:Old {SCORES} classes:Fighter 2, Scout 1 xp:40")).await;
    t.expect("Old", json!({"xp_unspent": 40, "xp_total": 2540, "gold": 0, "feat_slots_open": 1})).await;
    t.refused(&t.cy, "/character create name:Half dexterity:9", "Missing: agility").await;
    t.refused(&t.cy, &format!("/character create name:Odd {SCORES} classes:Wizard 2"), "no class called “Wizard”")
        .await;
}

#[tokio::test]
async fn every_level_is_paid_for_or_none() {
    let t = Table::of("sword-world").await;
    t.ok(&t.ann, &format!("/character create name:Mira race:Tabbit {SCORES} classes:Sorcerer 3 xp:3499")).await;
    t.refused(&t.ann, "/levelup class:Sorcerer to:5", "Sorcerer 5 needs 3,500 XP; Mira has 3,499").await;
    t.refused(&t.ann, "/levelup class:Priest", "cannot take the class Priest").await;
    t.ok(&t.gm, "/award xp party:Mira amount:2501").await;
    let preview = t.refused(&t.ann, "/levelup class:Sorcerer to:5 preview:true", "MP 22 → 28").await;
    t.press(&t.ann, &preview.button("Buy")).await;
    t.press_refused(&t.ann, &preview.button("Buy"), "has been used").await;
    t.ok(&t.gm, "/campaign set setting:experience-table value:later-books").await;
    t.ok(&t.ann, "/levelup class:Sorcerer").await;
    t.expect("Mira", json!({"classes": {"Sorcerer": 6}, "xp_unspent": 0})).await;
}

#[tokio::test]
async fn growth_dice_are_rolled_once_and_chosen_once() {
    let t = Table::sword_world().await;
    let first = t.ok(&t.gm, "/session-end goal:true party:all").await.button("Roll growth");
    t.ok(&t.gm, "/session-end goal:false party:all").await;
    t.refused(&t.ann, "/grow ability:strength", "has not rolled yet").await;
    t.dice([3, 6]);
    let roll = t.press(&t.ann, &first).await;
    assert_eq!(roll.button("Strength").label, "Strength 17 → 18, bonus rises to +3");
    t.refused(&t.ann, "/grow", "3 and 6").await;
    t.refused(&t.ann, "/grow ability:agility", "Strength or Spirit").await;
    t.press_refused(&t.bob, &roll.button("Strength"), "someone else's").await;
    assert_says(&t.press(&t.ann, &roll.button("Strength")).await, &["Strength bonus 2 → 3"]);
    t.press_refused(&t.ann, &roll.button("Spirit"), "has been used").await;
    // The second session's roll is still owed, but it is not this button's.
    t.press_refused(&t.ann, &first, "made that growth roll already").await;
    t.expect("Wolf", json!({"growth_rolls_owed": 1, "growth_choice": null})).await;
}

#[tokio::test]
async fn every_holder_gains_the_whole_roll_and_the_fallen_do_not_grow() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, "Homebody").await;
    let end = t.ok(&t.gm, "/session-end goal:false party:Wolf, Mira shards:12 fallen:Mira").await;
    t.refused(&t.cy, "/claim-shards", "Homebody has no Sword Shards").await;
    t.press_refused(&t.bob, &end.button("Claim shards"), "Mira is dead").await;
    t.refused(&t.ann, "/claim-shards count:13", "that holding has 12").await;
    t.dice([6, 6, 6, 6, 6, 6, 6, 6, 2, 1, 1, 1]);
    assert!(!t.ok(&t.ann, "/claim-shards count:9").await.text().contains("seasoned adventurer"));
    assert_says(&t.press(&t.gm, &end.button("Claim shards")).await, &["Reputation 50 → 53", "seasoned adventurer"]);
    t.expect("Mira", json!({"xp_unspent": 500, "reputation": 53, "status": "dead", "growth_rolls_owed": 0})).await;

    t.ok(&t.gm, "/award shards party:Wolf, Mira amount:2").await;
    t.press_refused(&t.ann, &end.button("Claim shards"), "claimed already").await;
}

#[tokio::test]
async fn holdings_of_the_same_characters_merge_and_the_oldest_goes_first() {
    let t = Table::sword_world().await;
    t.all_ok(
        "Gm: /award shards party:Wolf, Mira amount:1
         Gm: /award shards party:Wolf amount:1000
         Gm: /award shards party:Mira, Wolf amount:1
         Gm: /award shards party:Wolf amount:1
         dice: 2 3
         Ann: /claim-shards",
    )
    .await;
    t.expect("Mira", json!({"reputation": 5, "shards": 0})).await;
    t.refused(&t.ann, "/claim-shards", "at most 1,000").await;
    t.dice([1; 1000]);
    let claim = t.run(&t.ann, "/pending").await.button("Claim shards");
    t.press(&t.ann, &claim).await;
    t.press_refused(&t.ann, &claim, "claimed already").await;
    t.expect("Wolf", json!({"reputation": 1005, "shards": 1})).await;
}

#[tokio::test]
async fn only_a_gm_overrules_a_feat() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award xp party:Wolf amount:1500\nAnn: /levelup class:Fighter").await;
    assert!(t.refused(&t.ann, "/feat name:Tenacity", "level 5 or later").await.buttons().is_empty());
    assert!(t.refused(&t.gm, "/feat name:Cover character:Wolf", "has Cover already").await.buttons().is_empty());
    let anyway =
        t.refused(&t.gm, "/feat name:Moon Dance character:Wolf", "No feat is called").await.button("Take anyway");
    t.press(&t.gm, &anyway).await;
    t.press_refused(&t.gm, &anyway, "has been used").await;
    t.expect("Wolf", json!({"feats": ["Cover", "Moon Dance"], "feat_slots_open": 0})).await;
}

#[tokio::test]
async fn a_feat_replaces_another_only_under_the_revised_rules() {
    let t = Table::of("sword-world").await;
    t.ok(&t.ann, &format!("/character create name:Wolf {SCORES} classes:Fighter 5 feats:Cover, Block")).await;
    t.refused(&t.ann, "/feat name:Cover II replaces:Cover", "only under the revised").await;
    t.ok(&t.gm, "/campaign set setting:feat-rules value:revised").await;
    assert_eq!(t.suggest(&t.ann, "/feat name:Cover II replaces:").await, ["Cover"]);
    t.ok(&t.ann, "/feat name:Cover II replaces:Cover").await;
    t.expect("Wolf", json!({"feats": ["Cover II", "Block"], "feat_slots_open": 1})).await;
}

#[tokio::test]
async fn no_balance_goes_below_zero() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/award gold party:Wolf amount:300").await;
    t.refused(&t.ann, "/spend amount:301 reason:A horse", "Wolf has 300 G").await;
    t.refused(&t.gm, "/award gold party:all amount:-1", "Mira has 0 G").await;
    for asset in ["xp", "reputation", "growth"] {
        t.refused(&t.gm, &format!("/award {asset} party:Wolf amount:-1"), "below zero").await;
    }
    t.ok(&t.ann, "/spend amount:120 reason:Potions").await;
    t.expect("Wolf", json!({"gold": 180})).await;
}

#[tokio::test]
async fn double_ones_on_a_check_are_tallied_once() {
    let t = Table::sword_world().await;
    t.dice([1, 1]);
    t.ok(&t.gm, "/session-start party:Wolf").await;
    let roll = t.ok(&t.ann, "/roll check:accuracy modifier:1").await;
    assert_says(&roll, &["(1, 1) + 4 + 1 = **7**"]);
    t.press(&t.ann, &roll.button("Note the failure")).await;
    t.press_refused(&t.ann, &roll.button("Note the failure"), "has been used").await;
    t.ok(&t.gm, "/session-end goal:false").await;
    t.expect("Wolf", json!({"xp_unspent": 550})).await;
}

#[tokio::test]
async fn a_roll_that_was_made_by_command_is_not_left_for_its_button() {
    let t = Table::sword_world().await;
    let first = t.ok(&t.gm, "/session-end goal:true party:Wolf").await.button("Roll growth");
    t.all_ok("dice: 1 1 2 2\nAnn: /grow\nGm: /session-end goal:false party:Wolf").await;
    t.press_refused(&t.ann, &first, "made that growth roll already").await;
    t.ok(&t.gm, "/undo entry:5").await;
    t.press(&t.ann, &first).await;
}
