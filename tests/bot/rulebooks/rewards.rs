//! `/reward`, and the rewards of a session's end.

use serde_json::json;

use super::{WORLD, assert_lacks};
use crate::process::DAY;
use crate::table::{Table, assert_says};

/// Ann's Wolf is of level 1, and Bob's Mira and Cy's Odo are of level 3.
const PARTY: &str = "Ann: /character create name:Wolf
    Bob: /character create name:Mira level:3
    Cy: /character create name:Odo level:3";

async fn world() -> Table {
    let t = Table::under(WORLD).await;
    t.all_ok(PARTY).await;
    t
}

#[tokio::test]
async fn each_is_paid_by_their_own_level_and_a_working_is_shown_once() {
    let t = world().await;
    let preview = t.refused(&t.gm, "/reward name:quest party:all count:2.5 preview:true", "Nothing was changed").await;
    let paid = t.ok(&t.gm, "/reward name:quest party:all count:2.5 reason:The mill").await;
    for reply in [&preview, &paid] {
        assert_says(reply, &["7 × 1 × 2.5 = 17"]);
        assert_eq!(reply.text().matches("7 × 3 × 2.5 = 52").count(), 1, "{reply}");
    }
    assert_eq!(t.each("xp_total").await, [17, 352, 352]);
    t.comes_back().await.expect("Odo", json!({"xp_total": 352, "currencies": {"Days": 2.5}})).await;
    t.ok(&t.gm, "/undo").await;
    assert_eq!(t.each("xp_total").await, [0, 300, 300]);
}

#[tokio::test]
async fn gains_round_down_and_losses_round_up_and_all_read_the_character_as_they_were() {
    let t = Table::under(
        "[currencies.Days]\n[rewards.Share]\npays = { gold = '100 / party', xp = 'party_level', Days = 2 }
         [rewards.Toll]\npays = { gold = '-10 / 3', Days = '-{Days}', xp = '{Days} + {gold}' }",
    )
    .await;
    t.all_ok(PARTY).await;
    t.ok(&t.gm, "/reward name:Share party:all").await;
    t.expect("Wolf", json!({"gold": 33.33, "xp_total": 2})).await;
    t.ok(&t.gm, "/reward name:Toll party:Wolf").await;
    t.expect("Wolf", json!({"gold": 29.99, "xp_total": 2 + 35, "currencies": {"Days": 0}})).await;
}

#[tokio::test]
async fn a_reward_that_is_asked_for_wrongly_says_what_to_do() {
    let t = world().await;
    for (line, why) in [
        ("/reward name:Qeust party:Wolf count:1", "Did you mean"),
        ("/reward name:Quest party:Wolf", "how many hours"),
        ("/reward name:Quest count:1", "`party`"),
        ("/reward name:Recap party:Wolf count:2", "Leave it out"),
        ("/session-end party:Wolf count:2", "belongs to a `reward`"),
    ] {
        t.refused(&t.gm, line, why).await;
    }
    t.refused(&t.ann, "/reward name:Quest count:1", "GM").await;
    t.refused(&t.ann, "/reward name:Job party:Mira", "Mira").await;
    assert_eq!(t.suggest(&t.ann, "/reward name:").await, ["Job", "Recap"]);
}

#[tokio::test]
async fn the_party_is_the_sessions_and_a_repeat_is_asked_about() {
    let t = world().await;
    t.all_ok("Gm: /session-start party:Wolf, Mira\nGm: /reward name:Hoard count:9").await;
    let again = t.refused(&t.gm, "/reward name:Hoard count:9", "nothing more was paid").await.buttons().remove(0);
    t.press(&t.gm, &again).await;
    t.press_refused(&t.gm, &again, "has been used").await;
    t.expect("Wolf", json!({"gold": 9})).await;
    t.expect("Odo", json!({"gold": 0})).await;
}

#[tokio::test]
async fn a_reward_pays_all_or_none_and_throws_no_die_if_the_worst_roll_could_not_be_paid() {
    let t =
        Table::under("[rewards.Bet]\npays = { gold = '1d6 - 4' }\n[rewards.Odd]\npays = { xp = '6 / (3 - level)' }")
            .await;
    t.all_ok(PARTY).await;
    t.all_ok("Gm: /award gold party:Wolf amount:3\nGm: /award gold party:Mira amount:2").await;
    t.refused(&t.gm, "/reward name:Bet party:Wolf preview:true", "3 to 2").await;
    t.refused(&t.gm, "/reward name:Bet party:Wolf, Mira", "Mira").await;
    assert_says(&t.refused(&t.gm, "/reward name:Odd party:all", "divide by zero").await, &["6 / (3 - level)", "Mira"]);
    t.all_ok("Gm: /award gold party:Mira amount:1\ndice: 1 6\nGm: /reward name:Bet party:Wolf, Mira").await;
    assert_eq!(t.each("gold").await, [0, 5, 0]);
}

#[tokio::test]
async fn the_gms_character_gets_the_gm_part_or_else_a_share_of_the_gains() {
    let t = world().await;
    t.all_ok(
        "Gm: /character create name:Sera level:4
         Gm: /campaign set setting:gm-reward value:50
         Gm: /reward name:Quest party:Wolf count:1 gm-character:Sera",
    )
    .await;
    t.expect("Sera", json!({"xp_total": 600, "gold": 40})).await;
    t.ok(&t.gm, "/reward name:Milestone party:Wolf gm-character:Sera").await;
    t.expect("Wolf", json!({"xp_total": 7 + 25, "currencies": {"Days": 0}})).await;
    t.expect("Sera", json!({"xp_total": 600 + 400 / 4 / 2, "currencies": {"Days": 0}})).await;
}

#[tokio::test]
async fn a_gm_who_is_no_manager_cannot_reward_their_own_character() {
    let t = world().await;
    t.ok(&t.gm, "/campaign gm user:@Bob").await;
    t.refused(&t.bob, "/reward name:Hoard party:Wolf, Mira count:10", "Mira").await;
    let asked = t.ok(&t.bob, "/reward name:Recap").await;
    t.press_refused(&t.bob, &asked.button("Approve"), "your own character").await;
    assert_eq!(t.each("xp_total").await, [0, 300, 300]);
}

#[tokio::test]
async fn a_player_takes_a_reward_so_often_a_week_and_its_dice_stand() {
    let t = Table::on_monday(true).await;
    t.seed_dice(1);
    let _bot = t.serve(|_| ()).await;
    t.ok(&t.gm, "/campaign create name:Raxia system:level-table").await;
    t.apply(WORLD).await;
    t.all_ok(PARTY).await;
    t.all_ok("Gm: /award currency party:all amount:20 currency:Days\ndice: 1 2 3 4\nBob: /reward name:Job\nBob: /reward name:Job").await;
    t.expect("Mira", json!({"gold": 15 + 35, "currencies": {"Days": 16}})).await;
    t.refused(&t.bob, "/reward name:Job", "2 times this week").await;
    t.refused(&t.bob, "/undo", "rolled dice").await;
    t.ok(&t.gm, &format!("/undo entry:{}", t.last_entry().await)).await;
    t.all_ok("dice: 1 1 6 6\nBob: /reward name:Job\nAnn: /reward name:Job").await;
    t.later(DAY * 6).await;
    t.refused(&t.bob, "/reward name:Job", "this week").await;
    t.later(DAY).await;
    t.all_ok("dice: 2 2\nBob: /reward name:Job").await;
    assert_eq!(t.each("gold").await, [24, 15 + 10 + 20, 0]);
}

#[tokio::test]
async fn a_request_is_worked_out_when_it_is_approved_and_only_once() {
    let t = world().await;
    let declined = t.ok(&t.ann, "/reward name:Recap").await;
    t.refused(&t.ann, "/reward name:Recap", "this week").await;
    t.press(&t.gm, &declined.button("Decline")).await;
    let asked = t.ok(&t.ann, "/reward name:Recap").await;
    assert_lacks(&asked, &["another amount"]);
    t.refused(&t.gm, &format!("/approve request:{} amount:5", t.last_entry().await), "The rules decide").await;
    let approve = asked.button("Approve");
    assert_says(&t.run(&t.gm, "/pending").await, &["Wolf", "Recap"]);
    t.press_refused(&t.ann, &approve, "GM").await;
    t.ok(&t.gm, "/award xp party:Wolf amount:100").await;
    assert_says(&t.press(&t.gm, &approve).await, &["10 × 2 = 20"]);
    t.press_refused(&t.gm, &approve, "answered already").await;
    t.comes_back().await.expect("Wolf", json!({"xp_total": 120})).await;
}

#[tokio::test]
async fn with_player_tally_off_a_players_reward_waits() {
    let t = world().await;
    t.all_ok("Gm: /campaign set setting:player-tally value:off\nGm: /award currency party:Wolf amount:2 currency:Days")
        .await;
    let asked = t.ok(&t.ann, "/reward name:Job").await;
    t.expect("Wolf", json!({"gold": 0, "currencies": {"Days": 2}})).await;
    t.dice([3, 4]);
    t.press(&t.gm, &asked.button("Approve")).await;
    t.expect("Wolf", json!({"gold": 14, "currencies": {"Days": 0}})).await;
}

#[tokio::test]
async fn a_sessions_end_pays_a_reward_in_its_own_entry_and_its_count_can_be_corrected() {
    let t = world().await;
    let entry = t.last_entry().await;
    t.ok(&t.gm, "/session-end party:Wolf, Mira xp:90 reward:Quest count:2").await;
    assert_eq!((t.last_entry().await, t.each("xp_total").await), (entry + 1, vec![104, 432, 300]));
    // Wolf has gained a level since, and is still paid by the one that they played at.
    t.ok(&t.gm, "/session-amend count:3").await;
    assert_eq!(t.each("xp_total").await, [111, 453, 300]);
    t.ok(&t.gm, "/session-amend xp:0").await;
    assert_eq!(t.each("xp_total").await, [21, 363, 300]);
    let moved = t.comes_back().await;
    moved.ok(&moved.gm, &format!("/session-amend entry:{} count:0.5", entry + 1)).await;
    moved.expect("Wolf", json!({"xp_total": 3, "currencies": {"Days": 0.5}})).await;
}

#[tokio::test]
async fn a_corrected_count_keeps_the_dice_unless_it_would_have_thrown_others() {
    let t =
        Table::under("[rewards.A]\npays = { gold = '1d6 * count' }\n[rewards.B]\npays = { gold = '(count)d6' }").await;
    t.all_ok("Ann: /character create name:Wolf\ndice: 5\nGm: /session-end party:Wolf reward:A count:2\nGm: /session-amend count:3").await;
    t.expect("Wolf", json!({"gold": 15})).await;
    t.all_ok("dice: 1 2\nGm: /session-end party:Wolf reward:B count:2").await;
    t.refused(&t.gm, "/session-amend count:3", "cannot be worked out again").await;
}

#[tokio::test]
async fn the_rules_show_each_reward_as_a_formula_and_for_the_readers_character() {
    let t = world().await;
    let page = t.run(&t.bob, "/rules topic:rewards").await;
    assert_says(&page, &["Quest", "hours", "Mira: 21 XP", "10 to 60", "2 a week"]);
    assert!(page.to_string().contains("level"), "{page}");
    assert_lacks(&t.run(&t.gm, "/rules topic:rewards").await, &["Mira", "Wolf"]);
}

#[tokio::test]
async fn rewards_work_in_sword_world() {
    let t = Table::sword_world().await;
    t.apply("[rewards.Post]\npays = { xp = '100 * level', gold = '5 / 2', reputation = 3, growth = 1 }").await;
    t.ok(&t.gm, "/reward name:Post party:Wolf").await;
    t.expect("Wolf", json!({"xp_unspent": 200, "gold": 2, "reputation": 3, "growth_rolls_owed": 1})).await;
}

#[tokio::test]
async fn a_currency_fills_in_the_entry_that_brings_it_and_cannot_be_given() {
    let t = Table::under("spend-xp = true\n[currencies.Ticks]\nfills = 2\ninto = { Beats = 1 }\n[currencies.Beats]\nfills = 5\ninto = { xp = 1, gold = 3 }").await;
    t.all_ok(PARTY).await;
    t.ok(&t.gm, "/award currency party:Wolf amount:23 currency:Ticks").await;
    t.expect("Wolf", json!({"xp_total": 2, "xp_unspent": 2, "gold": 6, "currencies": {"Ticks": 1, "Beats": 1}})).await;
    for (currency, why) in [("Beats", "cannot be given"), ("XP", "does not take XP")] {
        t.refused(&t.ann, &format!("/give to:Mira amount:1 currency:{currency}"), why).await;
    }
    t.ok(&t.gm, "/undo").await;
    t.expect("Wolf", json!({"xp_total": 0, "xp_unspent": 0, "gold": 0, "currencies": {"Ticks": 0, "Beats": 0}})).await;
}

#[tokio::test]
async fn a_request_whose_reward_has_gone_can_only_be_declined() {
    let t = world().await;
    let asked = t.ok(&t.ann, "/reward name:Recap").await;
    t.apply(&WORLD.replace("Recap", "Diary")).await;
    t.comes_back().await;
    t.press_refused(&t.gm, &asked.button("Approve"), "no reward called").await;
    t.press(&t.gm, &asked.button("Decline")).await;
}

#[tokio::test]
async fn a_reward_for_a_large_campaign_asks_first_and_is_paged() {
    let t = Table::under(WORLD).await;
    let rows: String = (1..=300).map(|number| format!("\nHero {number},{}", number * 5)).collect();
    t.import(&t.gm, format!("name,xp{rows}")).await;
    let preview = t.refused(&t.gm, "/reward name:Quest party:all count:1 preview:true", "would pay").await;
    assert_says(&preview, &["7 × 1 × 1 = 7"]);
    let asked = t.refused(&t.gm, "/reward name:Quest party:all count:1", "300").await;
    let paid = t.press(&t.gm, &asked.buttons()[0]).await;
    assert!(t.all_pages(&t.gm, paid, "Next").await.contains("7 × 6 × 1 = 42"));
    t.expect("Hero 300", json!({"xp_total": 1542})).await;
}

#[tokio::test]
async fn a_sessions_own_pay_covers_what_its_reward_takes() {
    let t = Table::under("[rewards.Upkeep]\npays = { gold = -10 }").await;
    t.all_ok(PARTY).await;
    t.refused(&t.gm, "/session-end party:Wolf gold:9 reward:Upkeep", "Wolf").await;
    t.ok(&t.gm, "/session-end party:Wolf gold:12 reward:Upkeep").await;
    t.comes_back().await.expect("Wolf", json!({"gold": 2})).await;
}

#[tokio::test]
async fn a_corrected_count_fills_a_currency_and_cannot_take_back_what_has_filled() {
    let t =
        Table::under("[currencies.Beats]\nfills = 5\ninto = { xp = 1 }\n[rewards.Night]\npays = { Beats = 'count' }")
            .await;
    t.all_ok("Ann: /character create name:Wolf\nGm: /session-end party:Wolf reward:Night count:4\nGm: /session-amend count:6").await;
    t.expect("Wolf", json!({"xp_total": 1, "currencies": {"Beats": 1}})).await;
    t.refused(&t.gm, "/session-amend count:3", "only 1 Beats left").await;
}
