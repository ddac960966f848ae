//! The files in `games/samples` other than XPholder's, and the examples in the docs.

use serde_json::json;

use super::{apply, campaign, living_world, pay_posts};
use crate::process::DAY;
use crate::table::Table;
use crate::tavern::prose;

const LIVING_WORLD: &str = include_str!("../../../games/samples/living-world.toml");

#[tokio::test]
async fn the_living_world_pays_a_mixed_party_and_its_gm() {
    let t = campaign(LIVING_WORLD).await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Bob: /character create name:Mira level:5
         Cy: /character create name:Odo level:11
         Gm: /character create name:Sera level:17
         Gm: /session-end party:Wolf, Mira, Odo reward:Session count:3.5 gm-character:Sera",
    )
    .await;
    // The party's level is (2 + 5 + 11) / 3 = 6, so each gets 60 gold an hour.
    t.expect("Wolf", json!({"xp_total": 300 + 350, "gold": 100 + 210, "currencies": {"Downtime": 2}})).await;
    t.expect("Mira", json!({"xp_total": 6_500 + 1_750, "gold": 100 + 210})).await;
    t.expect("Odo", json!({"xp_total": 85_000 + 4_200, "gold": 100 + 210})).await;
    t.expect("Sera", json!({"xp_total": 225_000 + 4_375, "gold": 100 + 3_500, "currencies": {"Downtime": 4}})).await;

    t.ok(&t.gm, "/reward name:Loot party:Wolf, Mira, Odo count:500").await;
    t.expect("Wolf", json!({"gold": 476.66})).await;
}

#[tokio::test]
async fn the_living_world_lets_a_player_work_and_report() {
    let t = campaign(LIVING_WORLD).await;
    t.ok(&t.ann, "/character create name:Wolf").await;
    t.refused(&t.ann, "/reward name:Work", "Downtime").await;
    t.all_ok(
        "Gm: /award currency party:Wolf currency:Downtime amount:15
         dice: 3 4 6 6
         Ann: /reward name:Work
         Ann: /reward name:Work
         Ann: /reward name:Report
         Gm: [Approve]",
    )
    .await;
    t.refused(&t.ann, "/reward name:Work", "2 times this week").await;
    t.expect("Wolf", json!({"xp_total": 300 + 25, "gold": 100 + 14 + 24, "currencies": {"Downtime": 5}})).await;
}

#[tokio::test]
async fn the_living_world_pays_posts_by_level_and_downtime_by_the_week() {
    let (t, _bot) = living_world(LIVING_WORLD).await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Bob: /character create name:Mira level:5
         Cy: /character create name:Odo level:20
         Gm: /posting set channel:#table xp:80",
    )
    .await;
    for player in [&t.ann, &t.ann, &t.ann, &t.bob, &t.cy] {
        player.say(&t.channel, &prose(30));
    }
    pay_posts(&t).await;
    // Wolf's three posts would be 240, and stop at two hours' XP.
    assert_eq!(t.each("xp_total").await, [300 + 200, 6_500 + 240, 355_000]);
    t.later(DAY * 7).await;
    t.expect("Wolf", json!({"currencies": {"Downtime": 7}})).await;
    t.later(DAY * 28).await;
    t.expect("Wolf", json!({"currencies": {"Downtime": 28}})).await;
}

#[tokio::test]
async fn the_d20_game_rolls_hit_points_at_each_level_and_gives_a_feat_at_the_fourth() {
    let t = campaign(include_str!("../../../games/samples/d20.toml")).await;
    t.all_ok(
        "Ann: /character create name:Wolf traits:Hit points 12, Hit die 10, Health bonus 2
         Bob: /character create name:Mira traits:Health bonus -2
         Gm: /award xp party:Wolf amount:2700
         Gm: /award xp party:Mira amount:300
         dice: 10 1 6
         Ann: /grow
         Ann: /raise trait:Quick draw
         Gm: [Approve]
         dice: 1
         Bob: /grow",
    )
    .await;
    let traits = json!({"Hit points": 12 + 12 + 3 + 8, "Hit die": 10, "Health bonus": 2, "Quick draw": 1});
    t.expect("Wolf", json!({"level": 4, "traits": traits, "currencies": {"Feat picks": 0}})).await;
    t.expect("Mira", json!({"traits": {"Hit points": 8 + 1, "Hit die": 8, "Health bonus": -2}})).await;
    t.refused(&t.bob, "/raise trait:Lucky", "needs").await;
}

#[tokio::test]
async fn rolemaster_prices_a_rank_by_how_many_were_bought_at_this_level() {
    let t = Table::of("rolemaster").await;
    apply(&t, include_str!("../../../games/samples/rolemaster.toml")).await;
    let points = |left: i32| json!({"currencies": {"Development points": left}});
    t.all_ok("Ann: /character create name:Wolf\nBob: /character create name:Mira").await;
    let mut left = 40;
    for (options, price) in [
        ("Climbing group:2/7", 2),
        ("Climbing", 7),
        ("Riding group:1/3 to:2", 1 + 3),
        ("Lore group:3/9 to:2", 3 + 9),
        ("Spells group:6", 6),
    ] {
        t.ok(&t.ann, &format!("/raise trait:{options}")).await;
        left -= price;
        t.expect("Wolf", points(left)).await;
    }
    t.refused(&t.ann, "/raise trait:Climbing", "2 steps at each level").await;
    t.refused(&t.ann, "/raise trait:Spells", "1 step at each level").await;

    t.ok(&t.gm, "/reward name:Treasure party:Wolf, Mira count:10001").await;
    t.expect("Mira", json!({"xp_total": 5_000, "level": 2, "gold": 5_000.5})).await;
    t.ok(&t.ann, "/raise trait:Climbing").await;
    t.expect("Wolf", points(9 + 40 - 2)).await;
    t.expect("Wolf", json!({"traits": {"Climbing": 3, "Riding": 2, "Lore": 2, "Spells": 1}})).await;
}

#[tokio::test]
async fn a_sample_is_known_without_its_file_name_inside_a_code_block() {
    let t = campaign(&format!("```toml\n{LIVING_WORLD}```")).await;
    t.ok(&t.ann, "/character create name:Wolf").await;
    t.expect("Wolf", json!({"level": 2, "gold": 100})).await;
}

#[tokio::test]
async fn each_example_in_the_docs_is_a_rulebook_that_can_be_applied() {
    let t = Table::of("level-table").await;
    for page in [include_str!("../../../docs/rulebook.md"), include_str!("../../../docs/import.md")] {
        let examples: Vec<&str> = page.split("```").filter_map(|block| block.strip_prefix("toml")).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let preview = t.preview(&t.gm, example).await;
            assert!(preview.buttons().iter().any(|button| button.label == "Apply"), "{example}\n{preview}");
        }
    }
}
