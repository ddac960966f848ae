//! The games that `/campaign create` offers as files.

use serde_json::json;

use super::{assert_growth, assert_prices, check_marks};
use crate::process::DAY;
use crate::table::Table;

#[tokio::test]
async fn level_table_follows_the_total() {
    let t = Table::of("level-table").await;
    t.all_ok("Ann: /character create name:Wolf\nGm: /award xp party:Wolf amount:2699").await;
    t.expect("Wolf", json!({"level": 3})).await;
    t.ok(&t.gm, "/award xp party:Wolf amount:1").await;
    t.expect("Wolf", json!({"level": 4})).await;
}

#[tokio::test]
async fn dots_sells_ratings_up_to_five_and_a_new_power_waits() {
    let t = Table::of("dots").await;
    t.ok(&t.ann, "/character create name:Wolf xp:200 traits:Attribute: Strength 3, Own power: Mist 1").await;
    let purchases = [
        ("Strength to:5", 20 + 25),
        ("Brawl group:Skill to:2", 3 + 6),
        ("Knives group:Specialty", 3),
        ("Allies group:Advantage to:3", 3 + 3 + 3),
        ("Mist", 10),
    ];
    assert_prices(&t, &purchases).await;
    t.refused(&t.ann, "/raise trait:Strength", "no higher than 5").await;
    t.refused(&t.ann, "/raise trait:Knives", "no higher than 1").await;

    let asked = t.ok(&t.ann, "/raise trait:Fire group:Other power").await;
    t.expect("Wolf", json!({"xp_unspent": 200 - 76})).await;
    t.press(&t.gm, &asked.button("Approve")).await;
    t.expect("Wolf", json!({"xp_unspent": 200 - 76 - 7})).await;
    assert_prices(&t, &[("Fire", 14)]).await;
    let traits = json!({"Strength": 5, "Brawl": 2, "Knives": 1, "Allies": 3, "Mist": 2, "Fire": 2});
    t.expect("Wolf", json!({"traits": traits, "xp_total": 200, "level": null})).await;
}

/// These are also the rules of Call of Cthulhu 7e.
#[tokio::test]
async fn percentile_marks_a_success_and_adds_1d10_on_a_roll_over_the_skill_or_over_95() {
    let t = Table::of("percentile").await;
    t.ok(&t.ann, "/character create name:Wolf traits:Climb 40, Dodge 50, Listen 98, Ride 97, Swim 20").await;
    assert!(!check_marks(&t, "Swim", 21).await);
    for (skill, face) in [("Climb", 40), ("Dodge", 1), ("Listen", 98), ("Ride", 50)] {
        assert!(check_marks(&t, skill, face).await, "{skill}");
    }
    // Climb passes and gains 7. Dodge only equals its rating. Listen passes 95 and gains 4. Ride does not.
    let traits = json!({"Climb": 47, "Dodge": 50, "Listen": 102, "Ride": 97, "Swim": 20});
    assert_growth(&t, &[41, 7, 50, 96, 4, 95], traits).await;
}

#[tokio::test]
async fn playbook_turns_five_misses_into_a_move_or_a_stat() {
    let t = Table::on_monday(false).await;
    let _bot = t.serve(|_| ()).await;
    t.all_ok("Gm: /campaign create name:Raxia system:playbook\nAnn: /character create name:Wolf traits:Stat: Cool -1")
        .await;
    t.all_ok(&"Ann: /reward name:Miss\n".repeat(4)).await;
    t.expect("Wolf", json!({"currencies": {"Marks": 4, "Advances": 0}})).await;
    t.refused(&t.ann, "/raise trait:Cool", "needs").await;
    t.ok(&t.ann, "/reward name:Miss").await;
    t.expect("Wolf", json!({"currencies": {"Marks": 0, "Advances": 1}})).await;
    t.refused(&t.ann, "/reward name:Miss", "5 times this week").await;
    t.ok(&t.ann, "/raise trait:Second wind group:Move").await;
    t.expect("Wolf", json!({"traits": {"Cool": -1, "Second wind": 1}})).await;

    t.later(DAY * 7).await;
    t.all_ok(
        "Ann: /reward name:Miss
         Gm: /award currency party:Wolf currency:Marks amount:10
         Ann: /raise trait:Cool to:1",
    )
    .await;
    t.expect("Wolf", json!({"traits": {"Cool": 1, "Second wind": 1}, "currencies": {"Marks": 1, "Advances": 0}})).await;
}
