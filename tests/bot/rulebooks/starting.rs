//! What a new character has, how many a player may add, the roles that they earn, and a new game's first steps.

use playground::MANAGE_ROLES;
use serde_json::json;

use super::{HEROES, SKILLS, WORLD, assert_lacks};
use crate::table::{SCORES, Table, assert_says};

const START: &str = "[currencies.Days]\n[start]\nlevel = 3\ngold = 80\nDays = 5";

#[tokio::test]
async fn the_start_fills_in_whatever_a_command_or_a_new_row_leaves_out() {
    let t = Table::under(START).await;
    t.all_ok("Ann: /character create name:Wolf\nBob: /character create name:Mira level:1 gold:0").await;
    t.expect("Wolf", json!({"xp_total": 900, "gold": 80, "currencies": {"Days": 5}})).await;
    t.expect("Mira", json!({"xp_total": 0, "gold": 0, "currencies": {"Days": 5}})).await;
    t.press(&t.gm, &t.preview(&t.gm, "name,xp,gold\nMira,10,\nOdo,,7\nPip,50,").await.button("Update")).await;
    assert_eq!((t.each("xp_total").await, t.each("gold").await), (vec![900, 10, 900, 50], vec![80, 0, 7, 80]));
}

#[tokio::test]
async fn approval_compares_with_the_start() {
    let t = Table::under(&format!("approval = true\n{START}")).await;
    assert_lacks(&t.ok(&t.ann, "/character create name:Wolf").await, &["⚠"]);
    assert_says(&t.ok(&t.bob, "/character create name:Mira gold:81").await, &["⚠", "81", "80"]);
}

#[tokio::test]
async fn in_sword_world_the_start_applies_whole_or_not_at_all_to_a_veteran() {
    let t = Table::of("sword-world").await;
    t.apply("[start]\nxp = 5000\ngold = 2500\nreputation = 10\ngrowth = 2").await;
    t.ok(&t.ann, &format!("/character create name:Wolf race:Human {SCORES} classes:Fighter 1")).await;
    t.expect(
        "Wolf",
        json!({"xp_total": 5000, "xp_unspent": 4000, "gold": 2500, "reputation": 10, "growth_rolls_owed": 2}),
    )
    .await;
    t.ok(&t.bob, &format!("/character create name:Mira race:Human {SCORES} classes:Fighter 7 xp:0")).await;
    t.expect("Mira", json!({"xp_unspent": 0, "gold": 0, "reputation": 0, "growth_rolls_owed": 0})).await;

    t.seed_dice(1);
    assert_says(&t.run(&t.cy, "/rules topic:sessions").await, &["5,000 XP to spend and 2,500 G"]);
    let rolled = t.ok(&t.cy, "/character roll name:Lira race:Elf background:Archer").await;
    assert_says(&rolled, &["4,500 XP left"]);
    assert_lacks(&t.press(&t.cy, &rolled.button("Set 1")).await, &["⚠"]);
    // An Archer begins as Marksman 1, which costs 500.
    let start = json!({"xp_total": 5000, "xp_unspent": 4500, "gold": 2500, "reputation": 10, "growth_rolls_owed": 2});
    t.comes_back().await.expect("Lira", start).await;
}

#[tokio::test]
async fn slots_count_those_in_play_and_a_gm_can_add_more() {
    let t = Table::under("slots = 1").await;
    t.ok(&t.ann, "/character create name:Wolf").await;
    t.refused(&t.ann, "/character create name:Fox", "can add 1 character").await;
    t.unchanged(
        async { t.ann.press(&t.preview(&t.ann, "name,xp\nFox,0").await.button("Import")).await.unwrap() },
        "can add 1 character",
    )
    .await;
    t.all_ok(
        "Gm: /character status character:Wolf status:dead
         Ann: /character create name:Fox
         Gm: /character create name:Owl player:@Ann",
    )
    .await;
    t.refused(&t.ann, "/character create name:Elk", "can add 1 character").await;
    assert_eq!(t.characters().await.len(), 3);
}

#[tokio::test]
async fn a_player_can_hold_a_role_for_each_character() {
    let t = Table::under("level-roles = 'each'").await;
    let roles = ["Low", "Middle", "High"].map(|name| t.guild.role(name));
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    t.all_ok(
        "Gm: /campaign level-role level:1 role:@Low
         Gm: /campaign level-role level:5 role:@Middle
         Gm: /campaign level-role level:11 role:@High
         Gm: /character create name:Wolf player:@Ann level:2
         Gm: /character create name:Fox player:@Ann level:12",
    )
    .await;
    let holds = async |held| t.playground.wait_until(|| roles.each_ref().map(|it| t.ann.has(it)) == held).await;
    holds([true, false, true]).await;
    t.ok(&t.gm, "/award xp party:Wolf amount:7000").await;
    holds([false, true, true]).await;
    t.apply("level-roles = 'highest'").await;
    holds([false, false, true]).await;
}

#[tokio::test]
async fn each_ready_game_is_told_its_own_first_steps_and_help() {
    let t = Table::empty().await;
    let commands = ["/raise", "/mark", "/grow", "/reward"];
    for (game, own) in [
        ("dots", &["/raise"][..]),
        ("percentile", &["/mark", "/grow"]),
        ("playbook", &["/raise", "/reward"]),
        ("level-table", &[]),
    ] {
        let t = t.elsewhere();
        let created = t.ok(&t.gm, &format!("/campaign create name:Raxia system:{game}")).await;
        for reply in [created, t.run(&t.gm, "/help").await] {
            let text = reply.to_string();
            assert_eq!(commands.into_iter().filter(|it| text.contains(it)).collect::<Vec<_>>(), own, "{text}");
            assert!(text.contains("format:rules") && text.contains("/session-end"), "{text}");
            assert_eq!(text.to_lowercase().contains("level"), game == "level-table", "{text}");
        }
    }
}

#[tokio::test]
async fn the_help_of_a_campaign_that_uses_everything_fits() {
    let (t, _bot) = Table::strict().await;
    t.found("rolemaster").await;
    let after_levels = |rules: &'static str| &rules[rules.find("\n[").unwrap()..];
    t.apply(&[WORLD, HEROES, SKILLS].map(after_levels).concat()).await;
    t.settle().await;
    for locale in ["ja", "en-US"] {
        let help = t.run(&t.gm.set_locale(locale), "/help").await;
        assert_says(&help, &["</raise:", "</mark:", "</grow:", "</reward:", "</character trait:"]);
    }
}
