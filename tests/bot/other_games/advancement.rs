//! How published games advance. Call of Cthulhu is played in `built_in.rs`, and Rolemaster in `samples.rs`.

use serde_json::json;

use super::{assert_growth, assert_prices, campaign, check_marks};
use crate::table::Table;

/// Ann's Wolf, with these traits and 1,000 XP, in a game that has no levels and sells these groups for XP.
async fn spending_xp(groups: &str, traits: &str) -> Table {
    let t = campaign(&format!("levels = \"none\"\nspend-xp = true\n{groups}")).await;
    t.ok(&t.ann, &format!("/character create name:Wolf xp:1000 traits:{traits}")).await;
    t
}

/// Ann's Wolf, with these skills, in a game that has no levels and whose skills have these keys.
async fn with_skills(keys: &str, skills: &str) -> Table {
    let t = campaign(&format!("levels = \"none\"\n[traits.Skill]\n{keys}")).await;
    t.ok(&t.ann, &format!("/character create name:Wolf traits:{skills}")).await;
    t
}

#[tokio::test]
async fn vampire_5e_prices_by_the_new_rating() {
    let groups = r#"[traits]
        Attribute = { top = 5, price = "5 * new" }
        Skill = { top = 5, price = "3 * new" }
        Specialty = { top = 1, price = 3 }
        Advantage = { top = 5, price = 3 }
        Own = { top = 5, price = "5 * new" }
        Clanless = { top = 5, price = "6 * new" }
        Foreign = { top = 5, price = "7 * new" }"#;
    let t = spending_xp(groups, "Attribute: Wits 2").await;
    let purchases = [
        ("Wits", 15),
        ("Brawl group:Skill to:3", 3 + 6 + 9),
        ("Knives group:Specialty", 3),
        ("Haven group:Advantage to:2", 3 + 3),
        ("Mist group:Own to:5", 5 + 10 + 15 + 20 + 25),
        ("Speed group:Clanless to:2", 6 + 12),
        ("Fire group:Foreign to:2", 7 + 14),
    ];
    assert_prices(&t, &purchases).await;
    t.refused(&t.ann, "/raise trait:Mist", "no higher than 5").await;
}

#[tokio::test]
async fn vampire_20_prices_by_the_present_rating_and_a_first_dot_apart() {
    let groups = r#"[traits]
        Attribute = { price = "4 * old" }
        Ability = { first-price = 3, price = "2 * old" }
        Own = { first-price = 10, price = "5 * old" }
        Clanless = { first-price = 10, price = "6 * old" }
        Foreign = { first-price = 10, price = "7 * old" }"#;
    let t = spending_xp(groups, "Attribute: Wits 2").await;
    let purchases = [
        ("Wits to:4", 8 + 12),
        ("Brawl group:Ability", 3),
        ("Brawl to:3", 2 + 4),
        ("Mist group:Own to:3", 10 + 5 + 10),
        ("Speed group:Clanless to:3", 10 + 6 + 12),
        ("Fire group:Foreign to:3", 10 + 7 + 14),
    ];
    assert_prices(&t, &purchases).await;
}

#[tokio::test]
async fn chronicles_of_darkness_turns_five_beats_into_xp_and_has_flat_prices() {
    let t = campaign(
        r#"levels = "none"
        spend-xp = true
        currencies.Beats = { fills = 5, into = { xp = 1 } }
        traits = { Attribute.price = 4, Skill.price = 2, Merit.price = 1 }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf traits:Attribute: Wits 3
         Gm: /award currency party:Wolf currency:Beats amount:4",
    )
    .await;
    t.expect("Wolf", json!({"xp_unspent": 0, "currencies": {"Beats": 4}})).await;
    t.ok(&t.gm, "/award currency party:Wolf currency:Beats amount:53").await;
    t.expect("Wolf", json!({"xp_unspent": 11, "currencies": {"Beats": 2}})).await;
    assert_prices(&t, &[("Wits", 4), ("Brawl group:Skill to:2", 2 + 2), ("Allies group:Merit to:3", 1 + 1 + 1)]).await;
}

#[tokio::test]
async fn wfrp_4e_prices_advances_in_bands_of_five() {
    let groups = r#"[tables]
        characteristic = { 1 = 25, 6 = 30, 11 = 40, 16 = 50, 21 = 70 }
        skill = { 1 = 10, 6 = 15, 11 = 20, 16 = 30, 21 = 40 }
        [traits]
        Characteristic.price = "characteristic[new]"
        Skill.price = "skill[new]""#;
    let t = spending_xp(groups, "Characteristic: Toughness 4, Characteristic: Agility 14").await;
    let purchases = [
        ("Toughness", 25),
        ("Toughness", 30),
        ("Agility to:21", 40 + 5 * 50 + 70),
        ("Dodge group:Skill to:21", 5 * 10 + 5 * 15 + 5 * 20 + 5 * 30 + 40),
    ];
    assert_prices(&t, &purchases).await;
}

#[tokio::test]
async fn double_cross_3_prices_a_skill_in_uneven_bands() {
    let groups = "tables.cost = { 1 = 2, 7 = 3, 12 = 5, 22 = 10 }\ntraits.Skill.price = \"cost[new]\"";
    let t = spending_xp(groups, "Melee 1").await;
    let purchases = [("Melee to:6", 5 * 2), ("Melee to:11", 5 * 3), ("Melee to:21", 10 * 5), ("Melee to:23", 2 * 10)];
    assert_prices(&t, &purchases).await;
}

#[tokio::test]
async fn brp_adds_1d6_on_a_roll_over_the_skill_or_of_100() {
    let keys = r#"check = "d100 <= rating"
        improve-if = "d100 > min(rating, 99)"
        improve-by = "1d6""#;
    let t = with_skills(keys, "Climb 40, Listen 97, Ride 105").await;
    for skill in ["Climb", "Listen", "Ride"] {
        assert!(check_marks(&t, skill, 30).await, "{skill}");
    }
    assert_growth(&t, &[41, 6, 97, 100, 2], json!({"Climb": 46, "Listen": 97, "Ride": 107})).await;
}

#[tokio::test]
async fn delta_green_marks_a_failure_and_adds_1d4_with_no_test() {
    let keys = r#"check = "d100 <= rating"
        mark-on = "failure"
        improve-by = "1d4""#;
    let t = with_skills(keys, "Drive 40, Search 60").await;
    assert!(!check_marks(&t, "Drive", 40).await);
    assert!(check_marks(&t, "Search", 61).await);
    assert_growth(&t, &[3], json!({"Drive": 40, "Search": 63})).await;
}

#[tokio::test]
async fn dragonbane_adds_1_on_a_d20_over_the_skill_up_to_18() {
    let keys = r#"top = 18
        improve-if = "d20 > rating"
        improve-by = 1"#;
    let t = with_skills(keys, "Axes 12, Riding 17, Sneaking 9, Swords 18").await;
    for skill in ["Axes", "Riding", "Sneaking"] {
        t.ok(&t.ann, &format!("/mark trait:{skill}")).await;
    }
    // Whether a skill at its top can be marked or not, it must stay there.
    t.run(&t.ann, "/mark trait:Swords").await;
    assert_growth(&t, &[13, 18, 9, 20], json!({"Axes": 13, "Riding": 18, "Sneaking": 9, "Swords": 18})).await;
}

#[tokio::test]
async fn pathfinder_2e_gives_hit_points_at_each_level_and_picks_at_some() {
    let t = campaign(
        r#"levels = "pathfinder2e"
        currencies = { "Feat picks" = {}, Increases = {}, Boosts = {} }
        [traits]
        Health.names = ["Hit points", "Class health"]
        Feat = { top = 1, price = 1, paid-in = "Feat picks" }
        Skill = { top = 4, price = 1, paid-in = "Increases" }
        Attribute = { names = ["Might", "Vigour"], bottom = -1, price = 1, paid-in = "Boosts", per-level = 1 }
        [[grants]]
        rolls = { "Hit points" = "{Class health} + {Vigour}" }
        [[grants]]
        levels = [2, 4, 6]
        pays = { "Feat picks" = 1 }
        [[grants]]
        levels = [3, 5, 7]
        pays = { Increases = 1 }
        [[grants]]
        levels = [5, 10]
        pays = { Boosts = 4 }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf traits:Hit points 20, Class health 10, Vigour 2
         Gm: /award xp party:Wolf amount:4000",
    )
    .await;
    t.expect("Wolf", json!({"level": 5, "currencies": {"Feat picks": 2, "Increases": 2, "Boosts": 4}})).await;
    t.all_ok(
        "Ann: /grow
         Ann: /raise trait:Lunge group:Feat
         Ann: /raise trait:Stealth group:Skill to:2
         Ann: /raise trait:Might",
    )
    .await;
    t.refused(&t.ann, "/raise trait:Might", "1 step at each level").await;
    let traits =
        json!({"Hit points": 20 + 4 * 12, "Class health": 10, "Vigour": 2, "Might": 1, "Lunge": 1, "Stealth": 2});
    t.expect("Wolf", json!({"traits": traits, "currencies": {"Feat picks": 1, "Increases": 0, "Boosts": 3}})).await;
}

#[tokio::test]
async fn blades_in_the_dark_clears_a_full_track_for_a_dot_or_an_ability() {
    let t = campaign(
        r#"levels = "none"
        [currencies]
        Body = { fills = 6, into = { Dots = 1 } }
        Playbook = { fills = 8, into = { Abilities = 1 } }
        Dots = {}
        Abilities = {}
        [rewards]
        Desperate = { by = "player", pays = { Body = 1 } }
        [traits]
        Action = { top = 3, price = 1, paid-in = "Dots" }
        Ability = { top = 1, price = 1, paid-in = "Abilities" }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf traits:Action: Prowl 1
         Gm: /award currency party:Wolf currency:Body amount:5
         Gm: /award currency party:Wolf currency:Playbook amount:9",
    )
    .await;
    t.refused(&t.ann, "/raise trait:Prowl", "needs").await;
    t.all_ok("Ann: /reward name:Desperate\nAnn: /raise trait:Prowl\nAnn: /raise trait:Shadow group:Ability").await;
    let currencies = json!({"Body": 0, "Playbook": 1, "Dots": 0, "Abilities": 0});
    t.expect("Wolf", json!({"traits": {"Prowl": 2, "Shadow": 1}, "currencies": currencies})).await;
}
