//! What a GM may do, what takes a manager, and what nobody may do by mistake.

use itertools::Itertools;
use playground::Reply;
use serde_json::json;

use crate::process::DAY;
use crate::table::{SCORES, Table, assert_says};
use crate::tavern::PARTY;

const OWN: &str = "own character";

/// The party, and Vex, whose player Dee is a GM and no manager.
async fn with_plain_gm() -> Table {
    let t = Table::empty().await;
    t.all_ok(&format!("{PARTY}\nGm: /campaign gm user:@Dee\nDee: /character create name:Vex")).await;
    t
}

/// Likewise in Sword World, where Vex has 5,000 XP to spend.
async fn sword_world_with_plain_gm() -> Table {
    let t = Table::sword_world().await;
    let vex = format!("Dee: /character create name:Vex {SCORES} classes:Fighter 2 xp:5000");
    t.all_ok(&format!("Gm: /campaign gm user:@Dee\n{vex}")).await;
    t
}

impl Table {
    async fn dee_is_refused(&self, line: &str, why: &str) -> Reply {
        self.refused(&self.guild.member("Dee"), line, why).await
    }

    async fn undo_last(&self) -> String {
        format!("/undo entry:{}", self.last_entry().await)
    }
}

#[tokio::test]
async fn managing_is_given_and_taken_back_by_user_or_role() {
    let t = with_plain_gm().await;
    let approval = "/campaign set setting:approval value:on";
    t.dee_is_refused(approval, "Only a manager").await;
    t.all_ok(&format!("Gm: /campaign gm user:@Dee manage:true\nDee: {approval}")).await;
    t.dee_is_refused("/campaign gm user:@Ann", "creator").await;
    t.refused(&t.gm, "/campaign gm user:@Dee", "already").await;
    t.refused(&t.gm, "/campaign gm user:@Dee remove:true manage:true", "manage:False").await;
    let undo = t.undo_last().await;
    t.ok(&t.gm, "/campaign gm user:@Dee manage:false").await;
    t.dee_is_refused(&undo, "Only a manager").await;
    t.all_ok("Dee: /award xp party:Wolf amount:1").await;

    t.cy.give(&t.guild.role("Staff"));
    t.all_ok("Gm: /campaign gm role:@Staff manage:true\nCy: /campaign currency name:Renown").await;
    t.all_ok("Gm: /campaign gm role:@Staff remove:true\nGm: /campaign gm role:@Staff").await;
    t.refused(&t.cy, "/campaign currency name:Honour", "Only a manager").await;
}

#[tokio::test]
async fn a_plain_gm_gains_nothing_by_a_gms_powers() {
    let t = sword_world_with_plain_gm().await;
    t.ok(&t.gm, "/award gold party:Wolf, Vex amount:500").await;
    for line in [
        "/award xp party:Wolf, Vex amount:1",
        "/award shards party:Wolf, Vex amount:1",
        "/award growth party:Vex amount:1",
        "/session-end goal:false party:Vex",
        "/bank lend amount:1 character:Vex",
        "/give character:Wolf to:Vex amount:1",
        "/character edit character:Vex field:spirit value:14 reason:Slip",
        "/character edit character:Vex field:feats value:Cover reason:Slip",
        "/character transfer character:Wolf player:@Dee",
    ] {
        t.dee_is_refused(line, "/request").await;
    }
    let forced = t.dee_is_refused("/feat name:Moon Dance", "").await;
    t.press_refused(&t.guild.member("Dee"), &forced.button("Take anyway"), OWN).await;
    let asked = t.play("Dee: /import name,gold|Vex,9000\nDee: [Update]").await.remove(1).1;
    assert_says(&asked, &["waits for a GM"]);

    t.all_ok("Dee: /award gold party:Vex amount:-1").await;
    t.dee_is_refused(&t.undo_last().await, OWN).await;
    t.all_ok("Dee: /character status character:Vex status:dead").await;
    t.dee_is_refused("/character status character:Vex status:active", OWN).await;
    t.all_ok("Gm: /character status character:Vex status:active\nDee: /character transfer character:Vex player:@Cy")
        .await;
    t.dee_is_refused(&t.undo_last().await, "make Vex yours").await;
    t.expect("Vex", json!({"gold": 499, "xp_unspent": 5000})).await;
}

#[tokio::test]
async fn a_plain_gm_does_for_their_own_character_what_a_player_can() {
    let t = sword_world_with_plain_gm().await;
    t.seed_dice(1);
    t.all_ok(
        "Gm: /session-end goal:true party:Vex gold:100 shards:1
         Dee: /levelup class:Scout
         Dee: /undo
         Dee: /bank deposit amount:50
         Dee: /bank withdraw amount:50
         Dee: /give to:Wolf amount:5
         Ann: /give to:Vex amount:5
         Dee: /tally fumble
         Dee: /claim-shards",
    )
    .await;
    t.dee_is_refused("/undo", OWN).await;
    t.all_ok("Dee: /spend amount:100 reason:A horse").await;
    t.playground.advance(DAY * 2);
    t.dee_is_refused("/undo", OWN).await;
    t.all_ok("Dee: /character roll name:Lira race:Elf").await;
    t.dee_is_refused("/undo", "they stand").await;
}

#[tokio::test]
async fn a_plain_gms_all_leaves_their_own_out_and_says_so() {
    let t = with_plain_gm().await;
    assert_says(&t.all_ok("Dee: /award xp party:all amount:5").await, &["Left out", "Vex"]);
    assert_says(&t.all_ok("Dee: /session-start party:all").await, &["Left out", "Vex"]);
    t.ok(&t.gm, "/session-party add:Vex").await;
    t.dee_is_refused("/tally misc amount:7 reason:Riddle", "/session-party").await;
    assert_says(&t.all_ok("Dee: /tally misc amount:7 reason:Riddle party:all").await, &["Left out", "Vex"]);
    t.dee_is_refused("/session-end xp:100", "/session-party").await;
    t.all_ok("Dee: /session-party remove:Vex\nDee: /session-end xp:100").await;
    assert_eq!(t.each("xp_total").await, [112, 112, 112, 0]);
}

/// A kill is worth 200, less the hit points that others dealt in criticals.
#[tokio::test]
async fn a_plain_gm_cannot_raise_their_share_by_striking_or_undoing_anothers_line() {
    let t = Table::of("rolemaster").await;
    t.all_ok(
        "Gm: /campaign gm user:@Dee
         Ann: /character create name:Wolf
         Dee: /character create name:Vex
         Gm: /session-start party:all
         Dee: /tally kill foe:Orc level:1
         Ann: /tally critical foe:Orc severity:A",
    )
    .await;
    let line = t.last_entry().await;
    t.dee_is_refused(&format!("/tally remove line:{line}"), OWN).await;
    t.dee_is_refused(&format!("/undo entry:{line}"), OWN).await;
    t.dee_is_refused("/tally hit-points amount:20000", "at most 5,000").await;
}

/// Level 1 spans 300 XP.
#[tokio::test]
async fn a_reward_above_the_span_waits_for_another_gm() {
    let t = with_plain_gm().await;
    t.dee_is_refused("/session-end party:Wolf xp:1 gm-character:Mira", "").await;
    let ended = t.all_ok("Dee: /session-end party:Wolf xp:301 gold:7 gm-character:Vex").await;
    assert_says(&ended, &["waits for another GM"]);
    assert_says(&t.run(&t.gm, "/pending").await, &["301 XP, 7 G"]);
    t.press_refused(&t.guild.member("Dee"), &ended.button("Approve"), "another GM").await;
    t.comes_back().await;
    t.press(&t.gm, &ended.button("Approve")).await;
    t.all_ok("Dee: /session-amend xp:400").await;
    t.expect("Vex", json!({"xp_total": 301, "gold": 7})).await;

    t.play(&format!("Gm: /undo entry:{}\nGm: [Undo all]", t.last_entry().await - 2)).await;
    assert_eq!(t.each("xp_total").await, [0; 4]);
    t.all_ok("Dee: /session-end party:Wolf gold:3001 gm-character:Vex").await;
    t.expect("Vex", json!({"gold": 0})).await;
}

#[tokio::test]
async fn an_amendment_is_no_way_round_the_bound_and_mends_a_slip() {
    let t = with_plain_gm().await;
    t.all_ok("Dee: /session-end party:Wolf xp:200 gm-character:Vex\nDee: /session-amend xp:300").await;
    let raised = t.all_ok("Dee: /session-amend xp:30000").await;
    assert_eq!(t.each("xp_total").await, [30_000, 0, 0, 300]);
    t.all_ok("Dee: /session-amend xp:250").await;
    assert_eq!(t.each("xp_total").await, [250, 0, 0, 250]);
    t.press_refused(&t.gm, &raised.button("Approve"), "").await;
    t.ok(&t.gm, &t.undo_last().await).await;
    t.press(&t.gm, &raised.button("Approve")).await;
    assert_eq!(t.each("xp_total").await, [30_000, 0, 0, 30_000]);
}

#[tokio::test]
async fn the_audit_shows_what_was_taken_and_every_gain_of_a_gms_own() {
    let t = with_plain_gm().await;
    t.cy.give(&t.guild.role("Staff"));
    t.all_ok(
        "Gm: /campaign gm role:@Staff
         Cy: /character create name:Rich gold:4321
         Dee: /award gold party:Wolf amount:70
         Dee: /award gold party:Wolf amount:-20
         Ann: /give to:Vex amount:11
         Gm: /posting set channel:#table xp:876
         Dee: posts Vex waits
         Gm: /posting pay",
    )
    .await;
    assert_says(&t.all_ok("Dee: /give character:Wolf to:Mira amount:3").await, &["made this gift"]);
    let wanted = [
        "**Wolf** · 70 G",
        "**Wolf** · 23 G",
        "**Mira** · 3 G",
        "**Rich**, on arrival · 4,321 G",
        "**Vex**, in gifts · 11 G",
        "**Vex**, for posts · 876 XP",
    ];
    assert_says(&t.run(&t.gm, "/audit").await, &wanted);
}

#[tokio::test]
async fn xp_for_posts_is_a_payout_that_its_player_cannot_delete() {
    let t = with_plain_gm().await;
    t.all_ok("Gm: /posting set channel:#table xp:5\nAnn: posts Wolf waits\nGm: /posting pay").await;
    t.refused(&t.ann, "/character delete character:Wolf", "has been paid").await;
}

#[tokio::test]
async fn all_is_the_party_of_the_session_here_and_else_everyone() {
    let t = with_plain_gm().await;
    t.all_ok("Gm: /session-start party:Wolf, Mira\nGm: /award gold party:all amount:5").await;
    t.within(&t.channel.thread("aside")).ok(&t.gm, "/award gold party:all amount:1").await;
    t.within(&t.guild.channel("hall")).ok(&t.gm, "/award gold party:all amount:10").await;
    assert_eq!(t.each("gold").await, [16, 16, 10, 10]);
    t.all_ok("Gm: /session-end party:all xp:7").await;
    t.refused(&t.gm, "/session-end party:all xp:7", "nothing more was paid").await;
    assert_eq!(t.each("xp_total").await, [7, 7, 0, 0]);
    t.all_ok("Gm: /session-start").await;
    t.refused(&t.gm, "/award xp party:all amount:1", "nobody in that party").await;
    t.all_ok("Gm: /session-party add:all\nGm: /award xp party:all amount:1").await;
    assert_eq!(t.each("xp_total").await, [8, 8, 1, 1]);
}

#[tokio::test]
async fn paying_more_than_ten_as_everyone_asks_first_and_pays_once() {
    let t = Table::of("level-table").await;
    t.import(&t.gm, format!("name,xp\n{}", (0..10).map(|it| format!("C{it},0")).join("\n"))).await;
    t.all_ok("Gm: /award xp party:all amount:1\nAnn: /character create name:Wolf").await;
    let line = "/award xp party:all amount:2";
    let [first, second] = [t.refused(&t.gm, line, "11 characters").await, t.refused(&t.gm, line, "").await];
    t.all_ok("Bob: /character create name:Late").await;
    t.press_refused(&t.ann, &first.button("Pay all 11").moved_to(&t.channel), "Only a GM").await;
    t.press(&t.gm, &first.button("Pay all 11")).await;
    t.press_refused(&t.gm, &first.button("Pay all 11"), "").await;
    t.press_refused(&t.gm, &second.button("Pay all 11"), "nothing more was paid").await;
    assert_eq!(t.each("xp_total").await[9..], [3, 2, 0]);
}

#[tokio::test]
async fn a_currency_says_who_may_be_given_it_and_no_gift_passes_its_cap() {
    let t = with_plain_gm().await;
    t.all_ok(
        "Ann: /character create name:Cub
         Gm: /campaign currency name:Downtime weekly:5 cap:30
         Gm: /award currency party:all amount:20 currency:Downtime",
    )
    .await;
    let give = |to: &str, amount: u32| format!("/give character:Wolf to:{to} amount:{amount} currency:Downtime");
    t.refused(&t.ann, &give("Cub", 1), "cannot be given").await;
    t.all_ok("Gm: /campaign currency name:Downtime give:own\nGm: /campaign currency name:Downtime weekly:6").await;
    t.refused(&t.ann, &give("Mira", 1), "one player's characters").await;
    t.refused(&t.gm, &give("Cub", 11), "room for 10").await;
    t.ok(&t.ann, &give("Cub", 10)).await;
    t.ok(&t.gm, "/campaign currency name:Downtime give:anyone").await;
    t.ok(&t.ann, &give("Mira", 1)).await;
    t.comes_back().await;
}

#[tokio::test]
async fn a_server_emoji_in_a_currencys_name_shows_as_one() {
    let t = with_plain_gm().await;
    let gems = "<:big_gem:123> Gems";
    let script = format!(
        "Gm: /campaign currency name:{gems}
         Gm: /award currency party:Wolf amount:2 currency:{gems}
         Ann: /sheet
         Ann: /spend amount:3 reason:A ring currency:{gems}
         Gm: /campaign show"
    );
    for (_, reply) in t.play(&script).await {
        assert!(reply.text().contains(gems) && !reply.text().contains(r"\<:"), "{reply}");
    }
    assert_eq!(t.suggest(&t.gm, "/campaign currency name:").await, [gems]);
}

#[tokio::test]
async fn a_currency_stays_while_a_request_for_it_waits() {
    let t = with_plain_gm().await;
    t.all_ok("Gm: /campaign currency name:Renown\nAnn: /request amount:1 currency:Renown reason:A song").await;
    t.refused(&t.gm, "/campaign currency name:Renown remove:true", "/decline").await;
    t.refused(&t.gm, &format!("/undo entry:{}", t.last_entry().await - 1), "/decline").await;
}

#[tokio::test]
async fn a_gm_passes_on_what_the_dead_and_the_retired_leave() {
    let t = with_plain_gm().await;
    t.all_ok("Gm: /award gold party:Wolf amount:9\nGm: /character status character:Wolf status:dead").await;
    t.refused(&t.ann, "/give character:Wolf to:Mira amount:4", "pass on what they leave").await;
    assert!(t.suggest(&t.gm, "/give to:Mira character:").await.contains(&"Wolf".to_owned()));
    t.all_ok(
        "Dee: /give character:Wolf to:Mira amount:4
         Gm: /character status character:Wolf status:retired
         Dee: /give character:Wolf to:Odo amount:5",
    )
    .await;
    assert_eq!(t.each("gold").await, [0, 4, 5, 0]);
}

#[tokio::test]
async fn what_is_bought_in_play_stands_and_stays_within_the_sessions_levels() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award xp party:Wolf amount:20000\nGm: /session-start max-level:3\nAnn: [Join]").await;
    t.refused(&t.ann, "/levelup class:Scout to:4", "levels up to 3").await;
    for purchase in ["/levelup class:Scout to:3", "/feat name:Block"] {
        t.ok(&t.ann, purchase).await;
        t.refused(&t.ann, "/undo", "open session").await;
    }
    t.all_ok("Gm: /session-end goal:true\nAnn: /levelup class:Scout\nAnn: /undo").await;
}

#[tokio::test]
async fn a_list_of_levels_that_lowers_someone_asks_first() {
    let t = with_plain_gm().await;
    t.ok(&t.gm, "/award xp party:Wolf amount:300").await;
    assert_says(&t.ok(&t.gm, "/campaign set setting:levels value:0, 10, 20").await, &["**Wolf** · ✨ **Level 2 → 3**"]);
    let asked = t.refused(&t.gm, "/campaign set setting:levels value:0, 500", "**Wolf** · Level 3 → 1").await;
    t.ok(&t.gm, "/award xp party:Mira amount:10").await;
    let again = t.press_refused(&t.gm, &asked.button("Apply"), "**Mira** · Level 2 → 1").await;
    t.press(&t.gm, &again.button("Apply")).await;
    assert_eq!(t.each("level").await, [1; 4]);
}

#[tokio::test]
async fn a_reply_names_the_way_out() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /session-end goal:true party:Wolf\nAnn: /levelup class:Scout to:1\nAnn: /levelup class:Sage").await;
    t.refused(&t.gm, "/session-amend goal:false", "First /undo what they have spent").await;
    let lowered = t.ok(&t.gm, "/character edit character:Wolf field:classes value:Fighter 1 reason:Slip").await;
    assert_says(&lowered, &["no XP back", "/award xp"]);
}

#[tokio::test]
async fn more_foes_of_a_kind_count_on() {
    let t = Table::of("rolemaster").await;
    t.all_ok("Ann: /character create name:Wolf\nGm: /session-start party:Wolf").await;
    for (options, names) in
        [("Orc count:2", "Orc 1"), ("orc count:2", "rc 3"), ("Orc 5 count:2", "Orc 5"), ("Orc", "Orc 7")]
    {
        assert_says(&t.ok(&t.gm, &format!("/tally foe level:2 name:{options}")).await, &[names]);
    }
    let foes = t.suggest(&t.ann, "/tally kill foe:").await.iter().map(|it| it.to_lowercase()).sorted().collect_vec();
    assert_eq!(foes, (1..=7).map(|it| format!("orc {it}")).collect_vec());
}

#[tokio::test]
async fn the_survivor_of_two_campaigns_keeps_to_its_own_channels() {
    let t = with_plain_gm().await;
    let secret = t.within(&t.guild.channel("secret"));
    secret.all_ok("Gm: /campaign create name:Hush system:level-table\nBob: /character create name:Zebra").await;
    t.play("Gm: /campaign delete\nGm: [Delete]").await;
    let refused = t.refused(&t.ann, "/party", "/campaign use").await;
    assert!(!refused.text().contains("Hush"), "{refused}");
    assert_says(&secret.run(&t.ann, "/party").await, &["Zebra"]);
    t.ok(&t.gm, "/campaign use name:Hush").await;
    assert_says(&t.run(&t.ann, "/party").await, &["Zebra"]);
}

#[tokio::test]
async fn after_a_restore_a_forgotten_button_settles_nothing_and_an_older_one_still_works() {
    let t = Table::on_monday(false).await;
    let bot = t.serve(|_| ()).await;
    let kept = t
        .all_ok(&format!("{PARTY}\nGm: /campaign set setting:approval value:on\nCy: /request amount:1 reason:Old"))
        .await;
    t.host(&["backup", "copies"]).await;
    let request = t.ok(&t.ann, "/request amount:10 reason:Small").await;
    let newcomer = t.ok(&t.ann, "/character create name:Cub").await;
    bot.stop().await;
    for ending in ["-wal", "-shm"] {
        drop(std::fs::remove_file(format!("{}{ending}", t.file().display())));
    }
    std::fs::copy(t.folder().join("copies").join(t.file().file_name().unwrap()), t.file()).unwrap();
    let _bot = t.serve(|_| ()).await;
    t.all_ok("Bob: /request amount:300000 reason:Large\nBob: /character create name:Giant xp:300000").await;
    for forgotten in [request, newcomer] {
        t.press_refused(&t.gm, &forgotten.button("Approve"), "backup").await;
    }
    t.press(&t.gm, &kept.button("Approve")).await;
}
