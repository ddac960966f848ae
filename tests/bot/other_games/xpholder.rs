//! A server that comes from XPholder, under the samples for its formulas and checkpoints.

use playground::MANAGE_ROLES;
use serde_json::json;

use super::{apply, campaign, living_world, pay_posts};
use crate::tavern::prose;

const EXPONENTIAL: &str = include_str!("../../../games/samples/xpholder-exponential.toml");
const LINEAR: &str = include_str!("../../../games/samples/xpholder-linear.toml");
const FLAT: &str = include_str!("../../../games/samples/xpholder-flat.toml");
const CHECKPOINTS: &str = include_str!("../../../games/samples/xpholder-checkpoints.toml");

const PARTY: &str = "Ann: /character create name:Wolf
    Bob: /character create name:Mira
    Cy: /character create name:Odo
    Gm: /posting set channel:#table xp:10";

/// The XP, at a rate of 10, for one post of 50 words; one of 250; and twelve of 11 with one of 10, which is too short.
async fn xp_for_posts(rulebook: &str) -> Vec<i64> {
    let (t, _bot) = living_world(rulebook).await;
    t.all_ok(PARTY).await;
    t.ann.say(&t.channel, &prose(50));
    t.bob.say(&t.channel, &short_words(250));
    t.cy.say(&t.channel, &prose(10));
    for _ in 0..12 {
        t.cy.say(&t.channel, &prose(11));
    }
    pay_posts(&t).await;
    t.each("xp_total").await
}

/// A post of so many words, which are short enough for hundreds to fit in a message.
fn short_words(count: usize) -> String {
    (0..count).map(|word| format!("w{word}")).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn the_exponential_formula() {
    // 10.5 × 1.5 = 15.75, 12.5 × 3.5 = 43.75 and 10.11 × 1.11 = 11.2221.
    assert_eq!(xp_for_posts(EXPONENTIAL).await, [15, 43, 12 * 11]);
}

#[tokio::test]
async fn the_linear_formula() {
    assert_eq!(xp_for_posts(LINEAR).await, [10, 12, 12 * 10]);
}

#[tokio::test]
async fn the_flat_formula() {
    assert_eq!(xp_for_posts(FLAT).await, [10, 10, 12 * 10]);
}

#[tokio::test]
async fn a_currency_that_fills_into_xp_keeps_the_fractions() {
    let rulebook = format!("{LINEAR}into = \"Post XP\"\n[currencies.\"Post XP\"]\nfills = 1\ninto = {{ xp = 1 }}");
    // Twelve times 10.11 is 121.32.
    assert_eq!(xp_for_posts(&rulebook).await, [10, 12, 121]);
}

#[tokio::test]
async fn the_highest_role_multiplies_a_post_one_freezes_it_and_a_player_can_share_it() {
    let (t, _bot) = living_world(EXPONENTIAL).await;
    let [patron, booster, frozen] = ["Patron", "Booster", "Frozen"].map(|name| t.guild.role(name));
    t.ann.give(&patron);
    t.ann.give(&booster);
    t.bob.give(&patron);
    t.bob.give(&frozen);
    t.all_ok(PARTY).await;
    t.all_ok(
        "Gm: /posting bonus role:@Patron percent:200
         Gm: /posting bonus role:@Booster percent:150
         Gm: /posting bonus role:@Frozen percent:0
         Cy: /character create name:Pip",
    )
    .await;
    t.run(&t.cy, "/posting earn to:shared").await;
    t.ann.say(&t.channel, &prose(50));
    t.bob.say(&t.channel, &prose(50));
    t.cy.say(&t.channel, &prose(100));
    pay_posts(&t).await;
    // Wolf gets 15.75 × 2, and Cy's two share 11 × 2.
    assert_eq!(t.each("xp_total").await, [31, 0, 11, 11]);
}

#[tokio::test]
async fn a_checkpoint_is_a_quarter_of_a_level_and_from_level_4_an_eighth() {
    let t = campaign(CHECKPOINTS).await;
    t.all_ok(
        "Ann: /character create name:Wolf level:3
         Bob: /character create name:Mira level:4
         Cy: /character create name:Odo level:20
         Gm: /reward name:Checkpoint party:Wolf, Mira, Odo",
    )
    .await;
    assert_eq!(t.each("xp_total").await, [900 + 1_800 / 4, 2_700 + 3_800 / 8, 355_000]);

    // The same reward can follow a formula in one file. An eighth of level 5 is 937.5.
    apply(&t, &format!("{EXPONENTIAL}\n{CHECKPOINTS}")).await;
    t.all_ok(
        "Ann: /character create name:Sera level:5
         Gm: /reward name:Checkpoint party:Sera
         Gm: /reward name:Checkpoint party:Sera count:7",
    )
    .await;
    t.expect("Sera", json!({"xp_total": 6_500 + 938 + 6_563, "level": 6})).await;
}

#[tokio::test]
async fn its_xp_to_the_next_level_adds_up_to_our_totals() {
    // XPholder has 100, 200 and 400 for levels 1 to 3.
    let t = campaign(&format!("levels = [0, 100, 300, 700]\n{CHECKPOINTS}")).await;
    t.all_ok("Ann: /character create name:Wolf xp:299\nBob: /character create name:Mira xp:300").await;
    assert_eq!(t.each("level").await, [2, 3]);
    t.ok(&t.gm, "/reward name:Checkpoint party:Wolf, Mira").await;
    assert_eq!(t.each("xp_total").await, [299 + 200 / 4, 300 + 400 / 4]);
}

#[tokio::test]
async fn its_fork_gives_a_tier_role_for_each_character() {
    let t = campaign("level-roles = \"each\"").await;
    let tiers = ["First", "Second", "Third"].map(|name| t.guild.role(name));
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    t.all_ok(
        "Gm: /campaign level-role level:1 role:@First
         Gm: /campaign level-role level:5 role:@Second
         Gm: /campaign level-role level:11 role:@Third
         Gm: /character create name:Wolf level:4 player:@Ann
         Gm: /character create name:Sera level:12 player:@Ann",
    )
    .await;
    t.settle().await;
    assert_eq!(tiers.each_ref().map(|role| t.ann.has(role)), [true, false, true]);
}
