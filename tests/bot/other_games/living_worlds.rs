//! The published rules of living-world servers. Where a rule gives no figure, the test has one of its own.

use serde_json::json;

use super::{campaign, living_world, pay_posts};
use crate::process::DAY;
use crate::tavern::prose;

#[tokio::test]
async fn dnd_world_holds_capped_role_play_xp_until_an_event_and_saves_no_downtime() {
    // A channel's rate is the hours that a post there stands for.
    let (t, _bot) = living_world(
        r#"slots = 2
        tables.hourly = { 1 = 30, 10 = 240, 19 = 720 }
        currencies.Held = { give = "nobody" }
        currencies.Downtime = { weekly = 5, cap = 5 }
        posting = { pays = "rate * hourly[level]", into = "Held", weekly-cap = "10 * hourly[level]" }
        rewards.Event.pays = { xp = "{Held}", Held = "-{Held}" }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Bob: /character create name:Mira level:19
         Gm: /posting set channel:#table xp:4",
    )
    .await;
    for player in [&t.ann, &t.ann, &t.ann, &t.bob] {
        player.say(&t.channel, &prose(30));
    }
    pay_posts(&t).await;
    t.expect("Wolf", json!({"xp_total": 0, "currencies": {"Held": 300, "Downtime": 0}})).await;
    t.ok(&t.gm, "/session-end party:Wolf, Mira reward:Event").await;
    assert_eq!(t.each("xp_total").await, [300, 305_000 + 4 * 720]);

    t.later(DAY * 7).await;
    t.ok(&t.ann, "/spend amount:2 currency:Downtime reason:Training").await;
    t.later(DAY * 7).await;
    t.expect("Wolf", json!({"currencies": {"Held": 0, "Downtime": 5}})).await;
    t.expect("Mira", json!({"currencies": {"Held": 0, "Downtime": 5}})).await;

    t.ok(&t.ann, "/character create name:Sera").await;
    t.refused(&t.ann, "/character create name:Third", "can add 2").await;
}

#[tokio::test]
async fn ouroboros_pays_75_xp_an_hour_for_each_level_and_the_gm_more() {
    let t = campaign(
        r#"[currencies.Downtime]
        [rewards.Session]
        count = "hours"
        pays = { xp = "75 * count * level", Downtime = "count" }
        gm = { xp = "75 * count * level", Downtime = "2 * count", gold = "50 * count" }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf level:3
         Bob: /character create name:Mira level:8
         Gm: /character create name:Sera level:6
         Gm: /session-end party:Wolf, Mira reward:Session count:3.5 gm-character:Sera",
    )
    .await;
    t.expect("Wolf", json!({"xp_total": 900 + 787, "gold": 0, "currencies": {"Downtime": 3.5}})).await;
    t.expect("Mira", json!({"xp_total": 34_000 + 2_100, "gold": 0, "currencies": {"Downtime": 3.5}})).await;
    t.expect("Sera", json!({"xp_total": 14_000 + 1_575, "gold": 175, "currencies": {"Downtime": 7}})).await;
}

#[tokio::test]
async fn remnant_starts_at_level_3_and_pays_a_gm_from_a_table() {
    let t = campaign(
        r#"gm-reward = 0
        start = { level = 3, gold = 80 }
        [tables]
        gm_xp = { 3 = 450, 5 = 1500 }
        gm_gold = { 3 = 100, 5 = 400 }
        gm_tickets = { 3 = 1, 5 = 2 }
        [currencies.Tickets]
        [rewards.Running]
        gm = { xp = "gm_xp[level]", gold = "gm_gold[level]", Tickets = "gm_tickets[level]" }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Gm: /character create name:Sera level:6
         Gm: /session-end party:Wolf xp:200 reward:Running gm-character:Sera",
    )
    .await;
    t.expect("Wolf", json!({"level": 3, "xp_total": 900 + 200, "gold": 80, "currencies": {"Tickets": 0}})).await;
    t.expect("Sera", json!({"xp_total": 14_000 + 1_500, "gold": 80 + 400, "currencies": {"Tickets": 2}})).await;
}

#[tokio::test]
async fn shared_campaign_gives_a_checkpoint_an_hour_and_keeps_the_fractions() {
    // A whole checkpoint is a point of XP, so the level table counts checkpoints.
    let t = campaign(
        r#"levels = [0, 4, 8, 12, 16, 24]
        currencies.Checkpoints = { fills = 1, into = { xp = 1 } }
        rewards.Session = { count = "hours", pays = { Checkpoints = "count" } }"#,
    )
    .await;
    t.all_ok("Ann: /character create name:Wolf\nGm: /session-end party:Wolf reward:Session count:2.75").await;
    t.expect("Wolf", json!({"level": 1, "xp_total": 2, "currencies": {"Checkpoints": 0.75}})).await;
    t.ok(&t.gm, "/session-end party:Wolf reward:Session count:1.5").await;
    t.expect("Wolf", json!({"level": 2, "xp_total": 4, "currencies": {"Checkpoints": 0.25}})).await;
}

#[tokio::test]
async fn hawthorne_pays_a_session_in_one_line_and_downtime_is_the_players() {
    let t = campaign(
        r#"tables.hourly = { 1 = 75, 3 = 300, 5 = 625 }
        currencies.Downtime.give = "own"
        rewards.Session = { count = "hours", pays = { xp = "hourly[level] * count", Downtime = "5 * count" } }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf level:4
         Bob: /character create name:Mira level:5
         Ann: /character create name:Sera
         Gm: /session-end party:Wolf, Mira reward:Session count:3 gold:120
         Ann: /give character:Wolf to:Sera amount:10 currency:Downtime",
    )
    .await;
    t.refused(&t.bob, "/give to:Sera amount:1 currency:Downtime", "Downtime").await;
    t.expect("Wolf", json!({"xp_total": 2_700 + 900, "gold": 120, "currencies": {"Downtime": 5}})).await;
    t.expect("Mira", json!({"xp_total": 6_500 + 1_875, "gold": 120, "currencies": {"Downtime": 15}})).await;
    t.expect("Sera", json!({"xp_total": 0, "currencies": {"Downtime": 10}})).await;
}

#[tokio::test]
async fn scions_pays_role_play_by_proficiency_up_to_a_cap_and_none_at_level_20() {
    let (t, _bot) = living_world(
        r#"tables.proficiency = { 1 = 2, 5 = 3, 9 = 4, 13 = 5, 17 = 6, 20 = 0 }
        posting = { pays = "rate * proficiency[level]", weekly-cap = "25 * proficiency[level]" }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Bob: /character create name:Mira level:19
         Cy: /character create name:Odo level:20
         Gm: /posting set channel:#table xp:10",
    )
    .await;
    for player in [&t.ann, &t.ann, &t.ann, &t.bob, &t.cy] {
        player.say(&t.channel, &prose(30));
    }
    pay_posts(&t).await;
    assert_eq!(t.each("xp_total").await, [50, 305_000 + 60, 355_000]);
}

#[tokio::test]
async fn alluria_pays_each_word_by_level_to_the_character_behind_a_proxy_name() {
    let (t, _bot) = living_world(
        r#"tables.multiplier = { 1 = 0.25, 5 = 1.5 }
        posting.pays = "rate * words * multiplier[level]""#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Ann: /character create name:Sera level:5
         Gm: /posting set channel:#table xp:1
         Ann: /posting name name:The Hermit character:Wolf
         Ann: /posting name name:The Grey Lady character:Sera
         Ann: /posting name name:Innkeeper",
    )
    .await;
    for (name, words) in [("The Hermit", 42), ("The Grey Lady", 31), ("Innkeeper", 60)] {
        t.ann.say_as(&t.channel, name, &prose(words));
    }
    pay_posts(&t).await;
    assert_eq!(t.each("xp_total").await, [10, 6_500 + 46]);
}

#[tokio::test]
async fn wyrmspire_pays_tokens_that_move_between_a_players_characters_and_buy_xp_and_gold() {
    let (t, _bot) = living_world(
        r#"currencies.Tokens.give = "own"
        posting = { pays = "rate / 4", into = "Tokens" }
        [rewards]
        Running = { count = "hours", gm = { Tokens = "2 * count" } }
        Study = { by = "player", count = "tokens", pays = { Tokens = "-count", xp = "50 * level * count" } }
        Wages = { by = "player", count = "tokens", pays = { Tokens = "-count", gold = "25 * count" } }"#,
    )
    .await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Ann: /character create name:Sera level:3
         Gm: /character create name:Odo
         Gm: /posting set channel:#table xp:7
         Gm: /session-end party:Wolf reward:Running count:3 gm-character:Odo",
    )
    .await;
    t.expect("Odo", json!({"currencies": {"Tokens": 6}})).await;
    t.ok(&t.ann, "/character use character:Wolf").await;
    t.ann.say(&t.channel, &prose(30));
    t.ann.say(&t.channel, &prose(30));
    pay_posts(&t).await;
    t.all_ok(
        "Ann: /give to:Sera amount:2 currency:Tokens
         Ann: /reward name:Study party:Sera count:2
         Ann: /reward name:Wages count:1",
    )
    .await;
    t.refused(&t.ann, "/reward name:Wages count:1", "Tokens").await;
    t.expect("Wolf", json!({"gold": 25, "currencies": {"Tokens": 0.5}})).await;
    t.expect("Sera", json!({"xp_total": 900 + 300, "currencies": {"Tokens": 0}})).await;
}
