//! Ratings as they stand: on a new character, a sheet and a roster, corrected and erased. And games with no levels.

use playground::MANAGE_ROLES;
use serde_json::json;

use super::{DOTS, SKILLS, assert_lacks};
use crate::process::until_gone_from_disk;
use crate::table::{Table, assert_says};

fn skills(count: usize) -> String {
    (1..=count).map(|number| format!("Skill: Art {number}th {}", number % 80 + 1)).collect::<Vec<_>>().join(", ")
}

#[tokio::test]
async fn a_new_characters_ratings_are_free_and_shown_by_group_in_dots() {
    let t = Table::under(DOTS).await;
    t.ok(&t.ann, "/character create name:Wolf xp:7 traits:might 3, Lore 2, Power: Mist 1, Knack: Knives").await;
    let groups =
        json!({"Might": "Attribute", "Grace": "Attribute", "Lore": "Skill", "Mist": "Power", "Knives": "Knack"});
    t.expect("Wolf", json!({"xp_unspent": 7, "level": null, "trait_groups": groups})).await;
    let sheet = t.run(&t.ann, "/sheet").await;
    assert_says(&sheet, &["**Attribute**\nMight ●●●○○ · Grace ●○○○○", "**Knack**\nKnives\n", "7 XP"]);
    assert_lacks(&sheet, &["Stealth"]);
}

#[tokio::test]
async fn a_list_of_ratings_that_reads_badly_makes_nobody() {
    let t = Table::under(DOTS).await;
    for (traits, why) in [
        ("Migt 3", "Did you mean"),
        ("Might 6", "from 0 to 5"),
        ("Might", "needs a rating"),
        ("Might 2, might 3", "twice"),
        ("Mist 1", "name its group"),
        ("Powr: Mist 1", "no group"),
    ] {
        t.refused(&t.ann, &format!("/character create name:Wolf traits:{traits}"), why).await;
    }
    let plain = Table::of("level-table").await;
    plain.refused(&plain.ann, "/character create name:Wolf traits:Might 2", "no traits").await;
}

#[tokio::test]
async fn a_gm_corrects_moves_and_removes_a_trait() {
    let t = Table::under(DOTS).await;
    t.ok(&t.ann, "/character create name:Wolf xp:9 traits:Power: Mist 1, Knack: Knives").await;
    t.refused(&t.ann, "/character trait character:Wolf trait:Lore rating:4 reason:Mine", "GM").await;
    t.all_ok(
        "Gm: /character trait character:Wolf trait:Lore rating:4 reason:A boon
         Gm: /character trait character:Wolf trait:Mist rating:1 group:Knack reason:A slip
         Gm: /character trait character:Wolf trait:Knives rating:0 reason:Lost
         Gm: /character trait character:Wolf trait:Grace rating:0 reason:A curse",
    )
    .await;
    let traits = json!({"Might": 1, "Lore": 4, "Mist": 1});
    t.comes_back().await.expect("Wolf", json!({"xp_unspent": 9, "traits": traits})).await;
    t.refused(&t.ann, "/raise trait:Mist", "no higher than 1").await;
    t.all_ok("Gm: /undo\nGm: /undo\nGm: /undo").await;
    let groups =
        json!({"Might": "Attribute", "Grace": "Attribute", "Lore": "Skill", "Mist": "Power", "Knives": "Knack"});
    t.expect("Wolf", json!({"trait_groups": groups})).await;
}

#[tokio::test]
async fn eighty_skills_fit_one_page_and_two_hundred_are_the_most() {
    let t = Table::under(&format!("{SKILLS}price = 0\npaid-in = 'gold'")).await;
    t.ok(&t.ann, &format!("/character create name:Wolf traits:{}", skills(80))).await;
    let sheet = t.run(&t.ann, "/sheet").await;
    assert_eq!(sheet.text().matches("Art ").count(), 80, "{sheet}");

    t.refused(&t.bob, &format!("/character create name:Mira traits:{}", skills(201)), "at most 200").await;
    t.ok(&t.bob, &format!("/character create name:Mira traits:{}", skills(200))).await;
    t.refused(&t.bob, "/raise trait:Juggling", "at most 200").await;
    t.refused(&t.gm, "/character trait character:Mira trait:Juggling rating:1 reason:More", "at most 200").await;
    assert_eq!(t.all_pages(&t.bob, t.run(&t.bob, "/sheet").await, "Next").await.matches("Art ").count(), 200);
    let mut menu = t.run(&t.bob, "/raise").await;
    let mut offered = menu.options().len();
    while let Some(next) = menu.buttons().into_iter().find(|it| it.label == "Next") {
        menu = t.bob.press(&next).await.unwrap();
        offered += menu.options().len();
    }
    assert_eq!(offered, 200);
    assert_eq!(t.comes_back().await.characters().await[1]["traits"], t.characters().await[1]["traits"]);
}

#[tokio::test]
async fn a_rosters_columns_are_ratings_both_ways() {
    let t = Table::under(DOTS).await;
    t.import(&t.gm, "Name,XP,Might,lore,Power: Mist\nWolf,7,4,2,1\nMira,0,,0,").await;
    let wolf = json!({"xp_unspent": 7, "traits": {"Might": 4, "Grace": 1, "Lore": 2, "Mist": 1}});
    t.expect("Wolf", wolf.clone()).await;
    t.expect("Mira", json!({"traits": {"Might": 1, "Grace": 1}})).await;

    let roster = t.exported("csv").await;
    assert!(t.preview(&t.gm, roster.clone()).await.buttons().is_empty());
    let other = Table::under(DOTS).await;
    other.import(&other.gm, roster).await;
    other.expect("Wolf", wolf).await;

    let preview = t.preview(&t.gm, "Name,Mist,Lore\nWolf,3,0\nMira,1,").await;
    assert_says(&preview, &["Mist 1 → 3"]);
    t.press(&t.gm, &preview.button("Update")).await;
    t.expect("Wolf", json!({"xp_unspent": 7, "traits": {"Might": 4, "Grace": 1, "Mist": 3}})).await;
    t.expect("Mira", json!({"traits": {"Might": 1, "Grace": 1, "Mist": 1}})).await;
    t.unchanged(t.preview(&t.gm, "Name,Might\nWolf,9"), "from 0 to 5").await;
}

#[tokio::test]
async fn a_players_own_row_raises_nothing_until_a_gm_approves() {
    let t = Table::under(DOTS).await;
    t.ok(&t.ann, "/character create name:Wolf").await;
    let asked = t.press(&t.ann, &t.preview(&t.ann, "Name,Might\nWolf,5").await.button("Update")).await;
    t.expect("Wolf", json!({"traits": {"Might": 1, "Grace": 1}})).await;
    t.press(&t.gm, &asked.button("Approve")).await;
    t.expect("Wolf", json!({"traits": {"Might": 5, "Grace": 1}})).await;
}

#[tokio::test]
async fn erasing_a_character_erases_the_names_that_they_gave_their_traits() {
    let t = Table::under(&format!("{DOTS}\n[traits.Craft]\ncheck = 'd6 <= rating'\nimprove-by = 1")).await;
    t.all_ok(
        "Bob: /character create name:Mira
         Ann: /character create name:Wolf xp:50 traits:Craft: Zymurgy 3, Craft: Xylography 3
         Ann: /raise trait:Quoits group:Knack
         Ann: /raise trait:Vortex group:Power
         Gm: [Approve]
         Ann: /raise trait:Umbrage group:Power
         Ann: /mark trait:Zymurgy
         Gm: /session-end party:all
         Ann: /grow
         dice: 1
         Ann: /roll check:Xylography
         Gm: /character trait character:Wolf trait:Quoits rating:0 reason:Lost
         Gm: /undo",
    )
    .await;
    t.play("Gm: /character delete character:Wolf\nGm: [Delete]").await;
    until_gone_from_disk(&t, &["Zymurgy", "Xylography", "Quoits", "Vortex", "Umbrage"]).await;
    assert_eq!(t.suggest(&t.bob, "/raise trait:").await, ["Might", "Grace", "Stealth", "Lore"]);
    assert_says(&t.run(&t.gm, "/history").await, &["Mira"]);
    assert_eq!(t.comes_back().await.characters().await.len(), 1);
}

#[tokio::test]
async fn without_levels_no_reply_speaks_of_one() {
    let t = Table::of("dots").await;
    let script = "Ann: /character create name:Wolf traits:Skill: Lore 1
        Gm: /session-start seats:3
        Ann: [Join]
        Gm: [Begin]
        Gm: /tally misc amount:2 reason:A good idea
        Gm: /tally show
        Gm: /session-end xp:9000
        Gm: /session-amend xp:8000
        Gm: /award xp party:Wolf amount:500
        Ann: /raise trait:Lore
        Ann: /sheet
        Ann: /party
        Ann: /pending
        Ann: /history
        Ann: /chart
        Ann: /rules
        Gm: /audit
        Gm: /posting set channel:#table xp:1
        Ann: /posting show
        Gm: /import name,xp|Mira,5|Odo,6
        Gm: [Import]
        Gm: /undo";
    for (line, reply) in t.play(script).await {
        assert!(!reply.to_string().to_lowercase().contains("level"), "{line}\n{reply}");
    }
    assert!(!t.exported("csv").await.contains("level"));
    let other = t.elsewhere();
    assert_says(&other.import(&other.gm, t.export_file().await).await, &["**Raxia** · Dots"]);
}

#[tokio::test]
async fn without_levels_whatever_needs_one_is_refused_with_the_reason() {
    let t = Table::of("dots").await;
    t.guild.role("Veteran");
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    t.ok(&t.ann, "/character create name:Wolf").await;
    for line in [
        "/award level party:Wolf",
        "/levelup character:Wolf",
        "/character create name:Mira level:2",
        "/party min-level:2",
        "/session-start max-level:3",
        "/campaign level-role level:2 role:@Veteran",
    ] {
        t.refused(&t.gm, line, "no levels").await;
    }
}

#[tokio::test]
async fn a_players_export_brings_their_traits_to_another_campaign_or_says_what_stays_behind() {
    let t = Table::under(DOTS).await;
    t.ok(&t.ann, "/character create name:Wolf xp:9 traits:Might 3, Power: Mist 2").await;
    let file = t.run(&t.ann, "/export").await.files().remove(0).bytes;
    let same = Table::under(DOTS).await;
    same.import(&same.gm, file.clone()).await;
    same.comes_back()
        .await
        .expect("Wolf", json!({"xp_unspent": 9, "traits": {"Might": 3, "Grace": 1, "Mist": 2}}))
        .await;
    let other = Table::under(SKILLS).await;
    assert_says(&other.preview(&other.gm, file).await, &["comes without", "Mist"]);
}

#[tokio::test]
async fn a_trait_that_the_rules_come_to_list_stays_one_trait() {
    let t = Table::under(SKILLS).await;
    t.all_ok("Ann: /character create name:Wolf traits:listen 60\nAnn: /mark trait:listen").await;
    t.apply(&format!("{SKILLS}names = ['Listen']\nstart = 20")).await;
    t.refused(&t.ann, "/mark trait:Listen", "marked already").await;
    t.all_ok("Gm: /session-end party:Wolf\ndice: 70 5\nAnn: /grow").await;
    t.comes_back().await.expect("Wolf", json!({"traits": {"listen": 65}, "growth_rolls_owed": 0})).await;
}

#[tokio::test]
async fn a_currency_and_a_trait_of_one_name_are_kept_apart_on_a_roster() {
    let t = Table::under(SKILLS).await;
    t.all_ok("Ann: /character create name:Wolf traits:Luck 60\nGm: /campaign currency name:Luck\nGm: /award currency party:Wolf amount:3 currency:Luck").await;
    let roster = t.exported("csv").await;
    let preview = t.preview(&t.gm, roster).await;
    assert!(preview.buttons().is_empty() && !preview.text().contains("cannot"), "{preview}");
}
