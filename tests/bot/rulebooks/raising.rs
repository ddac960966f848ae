//! `/raise`: prices, the menu and its form, and purchases that wait for a GM.

use serde_json::json;

use super::{DOTS, assert_lacks, labels};
use crate::table::{Table, assert_says};

/// Ann's Wolf, with Lore 2 and so much XP to spend.
async fn wolf_with(xp: i64) -> Table {
    let t = Table::under(DOTS).await;
    t.ok(&t.ann, &format!("/character create name:Wolf traits:Lore 2 xp:{xp}")).await;
    t
}

#[tokio::test]
async fn a_jump_costs_the_sum_of_its_steps() {
    let t = wolf_with(30).await;
    t.refused(&t.ann, "/raise trait:Stealth to:3 preview:true", "3 + 2 + 4 = 9").await;
    assert_says(&t.ok(&t.ann, "/raise trait:stealth to:3").await, &["0 → 3", "30 → 21"]);
    t.ok(&t.gm, "/raise trait:Might character:Wolf").await;
    let traits = json!({"Might": 2, "Grace": 1, "Stealth": 3, "Lore": 2});
    t.comes_back().await.expect("Wolf", json!({"xp_total": 30, "xp_unspent": 17, "traits": traits})).await;
}

#[tokio::test]
async fn a_purchase_that_cannot_be_made_says_why() {
    let t = wolf_with(5).await;
    for (options, why) in [
        ("trait:Lore to:4", "Lore 4 needs 10 XP; Wolf has 5"),
        ("trait:Lore to:2", "at 2 already"),
        ("trait:Lore to:6", "no higher than 5"),
        ("trait:Stelth", "Did you mean"),
        ("trait:Ste", "Stealth"),
        ("trait:Juggling", "Power"),
        ("trait:Juggling group:Skill", "only the traits that the rulebook lists"),
        ("trait:Juggling group:Knak", "no group"),
        ("trait:Lore group:Knack", "belongs to Skill"),
        ("trait:Gold group:Knack", "cannot have it"),
        ("to:3", "which `trait`"),
    ] {
        t.refused(&t.ann, &format!("/raise {options}"), why).await;
    }
    t.refused(&t.bob, "/raise trait:Lore character:Wolf", "Wolf").await;
    t.ok(&t.ann, "/raise trait:Stelth group:Knack").await;
    t.ok(&t.gm, "/character status character:Wolf status:dead").await;
    t.refused(&t.ann, "/raise trait:Stealth character:Wolf", "dead").await;
}

#[tokio::test]
async fn a_whole_advancement_is_done_by_buttons_and_each_settles_once() {
    let t = wolf_with(0).await;
    assert!(!labels(&t.run(&t.ann, "/sheet").await).contains(&"Raise".to_owned()));
    let raise = t.ok(&t.gm, "/session-end party:Wolf xp:5").await.button("Raise");
    assert_says(&t.run(&t.ann, "/pending").await, &["Wolf", "raise"]);
    assert!(labels(&t.run(&t.ann, "/sheet").await).contains(&"Raise".to_owned()));
    t.press_refused(&t.bob, &raise, "is yours").await;

    let menu = t.ann.press(&raise).await.unwrap();
    let offered =
        ["Might 1 → 2 · 4 XP", "Grace 1 → 2 · 4 XP", "Stealth 0 → 1 · 3 XP", "Lore 2 → 3 · 4 XP", "New Knack… · 2 XP"];
    assert_eq!(labels(&menu), offered);
    assert!(!t.ann.choose(&menu.option("Stealth")).await.unwrap().is_private());
    t.unchanged(async { t.ann.choose(&menu.option("Stealth")).await.unwrap() }, "has been used").await;
    t.unchanged(async { t.ann.choose(&menu.option("Might")).await.unwrap() }, "needs 4 XP").await;

    let form = t.ann.choose(&menu.option("New Knack")).await.unwrap().form().unwrap();
    let name = [("What is it called?", "Knives")];
    assert_says(&t.ann.submit(&form, &name).await.unwrap(), &["Knives"]);
    t.expect(
        "Wolf",
        json!({"xp_unspent": 0, "traits": {"Might": 1, "Grace": 1, "Stealth": 1, "Lore": 2, "Knives": 1}}),
    )
    .await;
    t.ok(&t.gm, "/award xp party:Wolf amount:2").await;
    let form = t.ann.choose(&menu.option("New Knack")).await.unwrap().form().unwrap();
    t.unchanged(async { t.ann.submit(&form, &name).await.unwrap() }, "on the sheet already").await;
}

#[tokio::test]
async fn a_menu_from_before_a_change_of_price_buys_nothing() {
    let t = wolf_with(30).await;
    let menu = t.run(&t.ann, "/raise").await;
    t.apply(&DOTS.replace("4 * old", "9 * old")).await;
    t.unchanged(async { t.ann.choose(&menu.option("Might")).await.unwrap() }, "price of Might has changed").await;
}

#[tokio::test]
async fn an_undo_returns_what_it_cost_then_and_takes_later_steps_along() {
    let t = wolf_with(0).await;
    t.ok(&t.gm, "/award xp party:Wolf amount:20").await;
    let award = t.last_entry().await;
    let undo = t.ok(&t.ann, "/raise trait:Might").await.button("Undo");
    t.apply(&DOTS.replace("4 * old", "5 * old")).await;
    t.press(&t.ann, &undo).await;
    t.press_refused(&t.ann, &undo, "undone already").await;
    t.expect("Wolf", json!({"xp_unspent": 20})).await;

    t.all_ok("Ann: /raise trait:Might\nAnn: /raise trait:Might\nAnn: /spend amount:5 currency:XP reason:A ritual")
        .await;
    t.expect("Wolf", json!({"xp_unspent": 0, "xp_total": 20})).await;
    t.refused(&t.gm, "/award xp party:Wolf amount:-1", "Wolf").await;
    t.press(&t.gm, &t.refused(&t.gm, &format!("/undo entry:{award}"), "must go too").await.button("Undo all")).await;
    t.expect("Wolf", json!({"xp_unspent": 0, "xp_total": 0, "traits": {"Might": 1, "Grace": 1, "Lore": 2}})).await;
}

#[tokio::test]
async fn a_purchase_that_waits_shows_its_price_and_is_charged_when_approved() {
    let t = wolf_with(18).await;
    let asked = t.ok(&t.ann, "/raise trait:Mist group:Power").await;
    assert_says(&asked, &["Mist 1", "6 XP"]);
    assert_says(&t.run(&t.gm, "/pending").await, &["Mist 1", "6 XP"]);
    t.refused(&t.ann, "/raise trait:mist group:Power", "waits for a GM already").await;
    t.press_refused(&t.ann, &asked.button("Approve"), "GM").await;
    t.ok(&t.ann, "/spend amount:13 currency:XP reason:A ritual").await;
    t.press_refused(&t.gm, &asked.button("Approve"), "needs 6 XP").await;
    t.ok(&t.ann, "/undo").await;
    let moved = t.comes_back().await;
    assert_says(&moved.run(&moved.gm, "/pending").await, &["Mist 1"]);
    t.press(&t.gm, &asked.button("Approve")).await;
    t.press_refused(&t.gm, &asked.button("Approve"), "answered already").await;
    // Only the first step waits.
    t.ok(&t.ann, "/raise trait:Mist").await;
    t.expect("Wolf", json!({"xp_unspent": 0, "traits": {"Might": 1, "Grace": 1, "Lore": 2, "Mist": 2}})).await;
}

#[tokio::test]
async fn a_gm_who_is_no_manager_buys_for_their_own_character_as_a_player() {
    let t = wolf_with(18).await;
    t.all_ok("Gm: /campaign gm user:@Ann\nAnn: /raise trait:Might").await;
    let asked = t.ok(&t.ann, "/raise trait:Mist group:Power").await;
    t.press_refused(&t.ann, &asked.button("Approve"), "your own character").await;
    t.refused(&t.ann, "/character trait character:Wolf trait:Lore rating:5 reason:Mine", "Wolf").await;
    t.press(&t.gm, &asked.button("Decline")).await;
    t.expect("Wolf", json!({"xp_unspent": 14, "traits": {"Might": 2, "Grace": 1, "Lore": 2}})).await;
}

#[tokio::test]
async fn steps_at_one_level_are_bounded_and_can_cost_more() {
    let t = Table::under("[traits.Skill]\nprice = '1.5 + 5 * bought'\nper-level = 2\npaid-in = 'gold'").await;
    t.all_ok("Ann: /character create name:Wolf gold:20\nAnn: /raise trait:Climbing\nAnn: /raise trait:Climbing").await;
    t.refused(&t.ann, "/raise trait:Climbing", "2 steps at each level").await;
    let moved = t.comes_back().await;
    moved.refused(&moved.gm, "/raise trait:Climbing character:Wolf", "2 steps").await;
    t.all_ok("Gm: /award xp party:Wolf amount:300\nAnn: /raise trait:Climbing").await;
    t.expect("Wolf", json!({"gold": 10.5, "traits": {"Climbing": 3}})).await;
}

#[tokio::test]
async fn a_price_rounds_up_and_fails_below_zero_and_a_group_without_one_is_not_for_sale() {
    let rules =
        "spend-xp = true\n[traits.A]\nnames = ['Odd']\nprice = '5 / 2 - 3 * old'\n[traits.B]\nnames = ['Fixed']";
    let t = Table::under(rules).await;
    t.all_ok("Ann: /character create name:Wolf xp:10\nAnn: /raise trait:Odd").await;
    t.expect("Wolf", json!({"xp_unspent": 7})).await;
    t.refused(&t.ann, "/raise trait:Odd", "below zero").await;
    t.refused(&t.ann, "/raise trait:Fixed", "cannot be bought").await;
}

#[tokio::test]
async fn completion_offers_own_traits_with_prices_then_listed_ones_then_those_of_others() {
    let t = wolf_with(0).await;
    t.ok(&t.bob, "/character create name:Mira traits:Power: Mist 1").await;
    let choices = t.ann.suggest(&t.channel, "/raise trait:").await.unwrap();
    let names: Vec<_> = choices.iter().map(|it| it.value.as_str()).collect();
    assert_eq!(names, ["Might", "Grace", "Lore", "Stealth", "Mist"]);
    assert!(choices[2].name.contains("4 XP"), "{}", choices[2].name);
    t.refused(&t.ann, &format!("/raise trait:{}", choices[2].name), "Lore 3 needs 4 XP").await;
}

#[tokio::test]
async fn the_rules_show_the_prices() {
    let t = wolf_with(0).await;
    let page = t.run(&t.ann, "/rules topic:traits").await;
    assert_says(&page, &["1 → 2 costs 4", "0 → 1 costs 3", "a new one waits for a GM", "Stealth"]);
    assert_lacks(&page, &["5 → 6"]);
}

#[tokio::test]
async fn in_a_playbook_five_misses_buy_a_move_or_a_stat() {
    let t = Table::of("playbook").await;
    t.ok(&t.ann, "/character create name:Wolf traits:Stat: Cool -1, Stat: Tough 0, Move: Hunch").await;
    let fifth = t.all_ok(&"Ann: /reward name:Miss\n".repeat(5)).await;
    t.refused(&t.ann, "/reward name:Miss", "this week").await;
    let menu = t.ann.press(&fifth.button("Raise")).await.unwrap();
    t.ann.choose(&menu.option("Cool")).await.unwrap();
    t.comes_back()
        .await
        .expect("Wolf", json!({"traits": {"Hunch": 1}, "currencies": {"Marks": 0, "Advances": 0}}))
        .await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Cool 0", "Tough 0", "Hunch"]);
}

#[tokio::test]
async fn a_purchase_that_waits_is_refused_once_it_costs_more_or_its_group_has_gone() {
    let t = wolf_with(50).await;
    let approve = t.ok(&t.ann, "/raise trait:Mist group:Power").await.button("Approve");
    t.apply(&DOTS.replace("6 * new", "7 * new")).await;
    t.press_refused(&t.gm, &approve, "price of Mist has changed").await;
    t.apply(&DOTS.replace("traits.Power", "traits.Gift")).await;
    t.press_refused(&t.gm, &approve, "no group").await;
    t.comes_back().await;
}

#[tokio::test]
async fn a_form_checks_the_name_that_is_typed_into_it() {
    let t = wolf_with(50).await;
    let menu = t.run(&t.ann, "/raise").await;
    for (name, why) in [("gold", "cannot have it"), ("might", "on the sheet already")] {
        let form = t.ann.choose(&menu.option("New Knack")).await.unwrap().form().unwrap();
        t.unchanged(async { t.ann.submit(&form, &[("What is it called?", name)]).await.unwrap() }, why).await;
    }
}

#[tokio::test]
async fn traits_that_differ_only_in_brackets_are_different_traits() {
    let t = Table::under("[traits.Skill]\nprice = 0\npaid-in = 'gold'").await;
    t.all_ok(
        "Ann: /character create name:Wolf traits:Science 10, Science (Biology) 30
         Ann: /raise trait:Science (Biology)
         Ann: /raise trait:Science (Physics) group:Skill
         Gm: /character trait character:Wolf trait:Science (Botany) group:Skill rating:5 reason:A book",
    )
    .await;
    let traits = json!({"Science": 10, "Science (Biology)": 31, "Science (Physics)": 1, "Science (Botany)": 5});
    t.expect("Wolf", json!({"traits": traits})).await;
    let other = Table::under("[traits.Skill]").await;
    other.import(&other.gm, t.exported("csv").await).await;
    other.expect("Wolf", json!({"traits": traits})).await;
}
