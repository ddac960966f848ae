//! A rulebook's way in and out: previews, faults, limits and undo.

use serde_json::json;

use super::{DOTS, HEROES, SKILLS, WORLD, assert_lacks};
use crate::process::log;
use crate::table::{Table, assert_says};

#[tokio::test]
async fn a_preview_shows_the_differences_and_the_pay_and_changes_nothing() {
    let t = Table::of("level-table").await;
    let rules = format!("{WORLD}\n[posting]\npays = \"rate * level\"\nweekly-cap = \"100 * level\"");
    let preview = t.unchanged(t.send_rules(&t.gm, rules), "Nothing changes").await;
    assert_says(
        &preview,
        &["Quest", "is new", "level 5: 35 XP", "4 to 24 G", "Anyone: 1 G", "50 XP, up to 500 XP a week"],
    );
    assert_lacks(&preview, &["title", "suits", "removed"]);
}

#[tokio::test]
async fn a_preview_says_so_if_no_rule_would_change() {
    let t = Table::level_table().await;
    assert_says(&t.send_rules(&t.gm, "levels = 'dnd5e'").await, &["No rule, only the game's title"]);
}

#[tokio::test]
async fn applying_is_one_entry_that_settles_once_and_is_undone() {
    let t = Table::of("level-table").await;
    t.ok(&t.ann, "/character create name:Wolf xp:250 gold:5").await;
    let (before, entry) = (t.exported("rules").await, t.last_entry().await);
    let apply = t.send_rules(&t.gm, WORLD).await.button("Apply");
    t.press(&t.gm, &apply).await;
    assert_eq!(t.last_entry().await, entry + 1);
    t.expect("Wolf", json!({"xp_total": 250, "gold": 5, "level": 2})).await;
    t.press_refused(&t.gm, &apply, "has been imported").await;

    t.ok(&t.gm, "/undo").await;
    assert_eq!(t.exported("rules").await, before);
    t.expect("Wolf", json!({"level": 1})).await;
    t.refused(&t.gm, "/reward name:Hoard party:Wolf count:5", "no rewards").await;
}

#[tokio::test]
async fn a_stale_preview_applies_nothing_and_shows_a_new_one() {
    let t = Table::of("level-table").await;
    let apply = t.send_rules(&t.gm, "slots = 3").await.button("Apply");
    t.ok(&t.gm, "/campaign set setting:slots value:7").await;
    let fresh = t.press_refused(&t.gm, &apply, "has changed since").await;
    t.press(&t.gm, &fresh.button("Apply")).await;
    assert!(t.exported("rules").await.contains("slots = 3"));
}

#[tokio::test]
async fn only_a_manager_sends_rules_and_anyone_gets_them() {
    let t = Table::under(WORLD).await;
    t.ok(&t.gm, "/campaign gm user:@Bob").await;
    for who in [&t.ann, &t.bob] {
        assert!(t.unchanged(t.send_rules(who, "slots = 3"), "manager").await.buttons().is_empty());
    }
    let file = t.run(&t.cy, "/export format:rules").await.files().remove(0);
    assert!(file.name.ends_with(".toml") && String::from_utf8(file.bytes).unwrap().contains("[rewards.Quest]"));
}

#[tokio::test]
async fn the_rules_in_force_come_back_as_they_are_alone_or_in_a_whole_export() {
    for rules in [WORLD, DOTS, SKILLS, HEROES] {
        let t = Table::under(rules).await;
        t.ok(&t.gm, "/campaign set setting:posting-weekly-cap value:300").await;
        t.ok(&t.gm, "/campaign currency name:Renown weekly:2").await;
        let file = t.exported("rules").await;
        assert!(file.contains("weekly-cap = 300") && file.contains("[currencies.Renown]"), "{file}");
        t.rules_refused(file.clone(), "in force already").await;
        t.rules_refused(format!("\u{feff}{}", file.replace('\n', "\r\n")), "in force already").await;
        assert_eq!(t.comes_back().await.exported("rules").await, file);
    }
}

#[tokio::test]
async fn a_file_replaces_its_own_parts_whole_and_leaves_other_settings_and_currencies() {
    let t = Table::under(WORLD).await;
    t.all_ok("Gm: /campaign set setting:slots value:4\nGm: /campaign set setting:starting-xp value:100").await;
    let preview = t.send_rules(&t.gm, "[rewards.Tip]\npays = { Days = 1 }").await;
    assert_says(&preview, &["⚠", "is removed"]);
    t.press(&t.gm, &preview.button("Apply")).await;
    let file = t.exported("rules").await;
    assert!(["slots = 4", "[currencies.Days]", "1500", "Tip"].iter().all(|it| file.contains(it)), "{file}");
    assert!(["Quest", "wage", "[start]"].iter().all(|it| !file.contains(it)), "{file}");
}

#[tokio::test]
async fn every_fault_is_listed_with_its_line_its_key_and_what_was_meant() {
    let t = Table::of("level-table").await;
    let rules = "slotz = 2\n[rewards.A]\npays = { xp = \"2 * levle\" }\n[rewards.B]\npays = { glod = 1 }\nby = \"all\"";
    let refusal = t.rules_refused(rules, "4 faults").await;
    assert_says(&refusal, &["Line 1", "slots", "Line 3", "rewards.A.pays.xp", "level", "Line 5", "gold", "Line 6"]);
    assert_eq!(refusal.text().matches("Did you mean").count(), 3, "{refusal}");

    std::fs::write(t.folder().join("bad.toml"), rules).unwrap();
    let checked = t.program().args(["check", "bad.toml"]).output().await.unwrap();
    assert!(!checked.status.success() && log(&checked).matches("Line ").count() == 4, "{}", log(&checked));
    std::fs::write(t.folder().join("good.toml"), WORLD).unwrap();
    assert!(t.host(&["check", "good.toml"]).await.contains("[rewards.Quest]"));
}

#[tokio::test]
async fn rules_that_cannot_be_played_are_refused() {
    let t = Table::of("level-table").await;
    for (rules, why) in [
        ("[currencies.A]\nfills = 2\ninto = { B = 1 }\n[currencies.B]\nfills = 2\ninto = { A = 1 }", "fill itself"),
        ("[currencies.A]\nfills = 2\ninto = { xp = 1 }\n[[grants]]\npays = { A = 1 }", "cannot pay XP"),
        ("levels = \"none\"\n[rewards.A]\npays = { xp = \"level\" }", "Line 3"),
        ("levels = \"none\"\n[[grants]]\npays = { gold = 1 }", "levels"),
        ("[traits.A]\nnames = [\"Luck\"]\n[traits.B]\nnames = [\"luck\"]", "twice"),
        ("[currencies.Luck]\n[traits.A]\nnames = [\"Luck\"]", "something else"),
        ("[traits.A]\nnames = [\"Player\"]", "something else"),
        ("[posting]\npays = \"2d6\"", "Line 2"),
        ("[rewards.A]\npays = { reputation = 1 }", "Line 2"),
        ("[rewards.A\npays = 1", "cannot be read"),
        (" \n", "empty"),
    ] {
        t.rules_refused(rules, why).await;
    }
    Table::sword_world().await.rules_refused("[traits.Skill]\ntop = 5", "not part of").await;
}

#[tokio::test]
async fn a_file_is_taken_at_each_limit_and_refused_past_it() {
    fn each(count: usize, part: impl Fn(usize) -> String) -> String {
        (1..=count).map(part).collect()
    }
    let t = Table::of("level-table").await;
    type RulesOfSize = fn(usize) -> String;
    let limits: [(usize, RulesOfSize); 7] = [
        (50, |n| each(n, |i| format!("[rewards.R{i}]\npays = {{ xp = 1 }}\n"))),
        (50, |n| format!("[tables]\n{}", each(n, |i| format!("t{i} = {{ 1 = 1 }}\n")))),
        (100, |n| format!("[tables.t]\n{}", each(n, |i| format!("{i} = 1\n")))),
        (30, |n| each(n, |i| format!("[traits.G{i}]\n"))),
        (500, |n| format!("[traits.G]\nnames = [{}]", each(n, |i| format!("\"Art {i}\",")))),
        (200, |n| format!("[rewards.R]\npays = {{ xp = \"1{}+1\" }}", " ".repeat(n - 3))),
        (64 << 10, |n| format!("slots = 2\n#{}", "x".repeat(n - 11))),
    ];
    for (most, rules) in limits {
        let preview = t.send_rules(&t.gm, rules(most)).await;
        assert!(preview.buttons().iter().any(|it| it.label == "Apply"), "{preview}");
        t.rules_refused(rules(most + 1), "at most").await;
    }
}

#[tokio::test]
async fn a_command_cannot_take_away_what_the_rulebook_rests_on() {
    let t = Table::under(WORLD).await;
    t.refused(&t.gm, "/campaign currency name:Days remove:true", "rewards.Job.pays.Days uses “Days”").await;
    t.refused(&t.gm, "/campaign set setting:levels value:none", "would no longer fit").await;
}

#[tokio::test]
async fn new_rules_move_no_rating_and_drop_no_group_that_is_held() {
    let t = Table::under(DOTS).await;
    let applied = t.last_entry().await;
    t.ok(&t.ann, "/character create name:Wolf traits:Power: Mist 2").await;
    t.apply(&DOTS.replace("start = 1", "start = 2")).await;
    t.ok(&t.bob, "/character create name:Mira").await;
    t.expect("Wolf", json!({"traits": {"Might": 1, "Grace": 1, "Mist": 2}})).await;
    t.expect("Mira", json!({"traits": {"Might": 2, "Grace": 2}})).await;
    t.rules_refused(DOTS.replace("traits.Power", "traits.Gift"), "Power, in which Wolf").await;
    let undo_all = t.refused(&t.gm, &format!("/undo entry:{applied}"), "must go too").await.button("Undo all");
    t.press_refused(&t.gm, &undo_all, "in which Wolf").await;
    t.comes_back().await.expect("Wolf", json!({"traits": {"Might": 1, "Grace": 1, "Mist": 2}})).await;
}

#[tokio::test]
async fn xp_from_before_it_could_be_spent_is_warned_of_and_a_roster_frees_it() {
    let t = Table::of("level-table").await;
    assert_lacks(&t.send_rules(&t.gm, "spend-xp = true").await, &["⚠"]);
    t.all_ok("Ann: /character create name:Wolf xp:400\nBob: /character create name:Mira").await;
    let preview = t.send_rules(&t.gm, "spend-xp = true").await;
    assert_says(&preview, &["⚠ 1 character has earned XP already", "`xp` column"]);
    t.press(&t.gm, &preview.button("Apply")).await;
    t.expect("Wolf", json!({"xp_total": 400, "xp_unspent": 0})).await;

    let roster = t.exported("csv").await;
    assert!(roster.contains("xp,xp total") && roster.contains(",0,400,"), "{roster}");
    t.press(&t.gm, &t.preview(&t.gm, roster.replace(",0,400,", ",150,400,")).await.button("Update")).await;
    t.expect("Wolf", json!({"xp_total": 400, "xp_unspent": 150})).await;

    assert_says(&t.send_rules(&t.gm, "spend-xp = false").await, &["⚠ 1 character has unspent XP"]);
    t.apply("spend-xp = false").await;
    t.refused(&t.ann, "/spend amount:1 currency:XP reason:A ritual", "does not take XP").await;
    let moved = t.comes_back().await;
    moved.apply("spend-xp = true").await;
    moved.expect("Wolf", json!({"xp_total": 400, "xp_unspent": 150})).await;
}

#[tokio::test]
async fn the_names_in_a_rulebook_stay_text() {
    let name = "[a](https://e.org) @everyone";
    let rules = format!(
        "title = '{name}'\n[currencies.'__{name}']\n[rewards.'{name}']\ncount = '{name}'\npays = {{ '__{name}' = 'count' }}
         [traits.'||{name}']\nprice = 1\npaid-in = '__{name}'\ncheck = 'd6 < rating'\nimprove-by = 1"
    );
    let t = Table::of("level-table").await;
    let mut replies = vec![t.send_rules(&t.gm, rules.clone()).await, t.apply(&rules).await];
    t.seed_dice(1);
    let script = format!(
        "Ann: /character create name:Wolf
         Gm: /reward name:{name} party:Wolf count:2 preview:true
         Gm: /reward name:{name} party:Wolf
         Gm: /reward name:{name} party:Wolf count:2
         Ann: /raise trait:{name} preview:true
         Ann: /raise trait:{name}
         Ann: /raise trait:{name} to:9
         Ann: /raise
         Ann: /roll check:{name}
         Ann: /mark trait:{name}
         Gm: /session-end party:Wolf reward:{name} count:1
         Ann: /grow
         Ann: /sheet
         Ann: /history
         Ann: /rules
         Gm: /undo"
    );
    replies.extend(t.play(&script).await.into_iter().map(|(_, reply)| reply));
    for reply in replies {
        let text = reply.text();
        assert!(!text.contains("[a](https://e.org)") && !text.contains("__[") && !text.contains("||"), "{text}");
        assert!(reply.pinged().iter().all(|it| it == "Ann"), "{reply}");
    }
    t.expect("Wolf", json!({"traits": {name: 2}})).await;
}

#[tokio::test]
async fn xpholders_export_is_followed_by_what_is_left_to_do() {
    let t = Table::of("level-table").await;
    let header = "character_id,character_index,name,sheet_url,picture_url,player_id,xp";
    let rows = (1..=60).map(|slot| format!("\n{0}-{slot},{slot},Hero {slot},null,null,{0},300", t.ann.id()));
    let imported = t.import(&t.gm, format!("{header}{}", rows.collect::<String>())).await;
    assert_says(&imported, &["Left to do", "/posting set", "/posting bonus", "setting:levels", "Not carried over"]);
    assert_lacks(&t.import(&t.gm, "name,xp\nWolf,5\nMira,6").await, &["Left to do"]);
}
