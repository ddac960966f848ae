//! `/forget-me`, and the names that the bot keeps.

use serde_json::json;

use crate::faults::alter;
use crate::process::{DAY, until, until_gone_from_disk};
use crate::table::{Table, assert_says};

#[tokio::test]
async fn a_player_is_asked_given_their_export_and_gone_from_the_file_within_a_day() {
    let t = Table::sword_world().await;
    t.ann.set_nick(Some("Annabel Lee"));
    t.ok(&t.gm, &format!("/award xp party:Mira amount:5 reason:For helping {}", t.ann.mention())).await;
    t.all_ok("Gm: /session-start party:all\nAnn: /tally fumble\nAnn: /request amount:5 reason:A song").await;
    let asked = t.refused(&t.ann, "/forget-me", "Erase yourself").await;
    assert!(String::from_utf8_lossy(&asked.files()[0].bytes).contains("Wolf"));

    let done = t.ann.press(&asked.button("Erase")).await.unwrap();
    assert!(done.is_private() && done.text().contains("with 1 character."), "{done}");
    let (ann, export) = (t.ann.id().to_string(), t.export().await.to_string());
    assert!(!export.contains(&ann) && !export.contains("Wolf"), "{export}");
    t.expect("Mira", json!({"xp_unspent": 5})).await;

    // Looking on does not put her back on record.
    t.run(&t.ann, "/party").await;
    t.playground.advance(DAY);
    until_gone_from_disk(&t, &["Wolf", "Annabel", &ann]).await;
}

#[tokio::test]
async fn someone_who_comes_back_is_not_erased_a_second_time() {
    let t = Table::sword_world().await;
    t.play("Ann: /forget-me\nAnn: [Erase]").await;
    t.fighter(&t.ann, "Cub").await;
    let before = t.export().await;
    t.later(DAY).await;
    assert_eq!(t.export().await, before);
}

#[tokio::test]
async fn a_character_whom_a_gm_took_over_goes_back_and_one_who_was_given_to_them_is_erased() {
    let t = Table::sword_world().await;
    t.all_ok(
        "Gm: /campaign gm user:@Cy manage:true
         Cy: /award xp party:Mira amount:4000
         Cy: /character transfer character:Mira player:@Ann
         Cy: /character transfer character:Mira player:@Cy
         Gm: /character transfer character:Wolf player:@Cy",
    )
    .await;
    t.play("Cy: /forget-me\nCy: [Erase]").await;
    assert_eq!(t.characters().await.len(), 1);
    t.expect("Mira", json!({"player": t.bob.id().to_string(), "xp_unspent": 4000})).await;
    until_gone_from_disk(&t, &[&t.cy.id().to_string()]).await;
    t.comes_back().await;
}

#[tokio::test]
async fn what_a_gm_paid_stays_under_one_label_and_the_log_is_told() {
    let t = Table::sword_world().await;
    let log = t.guild.channel("log");
    t.all_ok(
        "Gm: /campaign log channel:#log
         Gm: /campaign gm user:@Cy
         Cy: /award xp party:Wolf amount:4000
         Cy: /award xp party:Wolf amount:321
         Gm: /campaign gm user:@Cy remove:true",
    )
    .await;
    t.play("Bob: /forget-me\nBob: [Erase]\nCy: /forget-me\nCy: [Erase]").await;
    log.wait_for(|it| it.text().contains("A GM has erased themselves")).await;
    t.later(DAY).await;
    assert_eq!(log.messages().iter().filter(|it| it.text().contains("erased themselves")).count(), 1);
    let audit = t.run(&t.gm, "/audit").await;
    assert!(audit.text().contains("4,321") && !audit.to_string().contains("Cy"), "{audit}");
}

#[tokio::test]
async fn an_erasure_that_was_cut_off_is_finished_by_itself() {
    let (t, process) = Table::with_process().await;
    t.ok(&t.gm, "/award xp party:all amount:5").await;
    process.stop().await;
    let (mut file, gm) = (crate::faults::lock(&t).await, t.gm.id().to_string());
    let job = json!({"forget": {"user": gm, "characters": []}}).to_string();
    sqlx::query("INSERT INTO jobs (id, due, body) VALUES (1, 0, ?); COMMIT")
        .bind(job)
        .execute(&mut file)
        .await
        .unwrap();
    let _process = t.start().await;
    until(async || (!t.export().await["campaigns"][0]["history"].to_string().contains(&gm)).then_some(())).await;
}

/// Leaves an erasure as a kill would: its first transaction is made, and the history has not been gone through.
async fn cut_off(t: &Table, job: serde_json::Value) {
    let statements = format!(
        "UPDATE characters SET name_key = '', search_key = '', player = NULL, status = NULL,
             body = json_set(body, '$.name', '', '$.player', NULL, '$.presence', 'erased') WHERE id = 1;
         INSERT INTO jobs (id, due, body) SELECT 1, unixepoch() + 1800, replace('{job}', '\"CAMPAIGN\"', id) FROM campaigns"
    );
    alter(t, &statements).await;
}

#[tokio::test]
async fn an_erasure_that_was_cut_off_is_finished_by_the_next_one_or_the_next_start() {
    for (is_of_user, is_run_again) in [(true, true), (false, true), (true, false), (false, false)] {
        let (t, process) = Table::with_process().await;
        t.ok(&t.gm, "/award xp party:all amount:5 reason:Wolf found the way").await;
        process.stop().await;
        let ann = t.ann.id().to_string();
        let wolf = json!({"campaign": "CAMPAIGN", "id": 1, "name": "Wolf", "player": ann});
        let job =
            if is_of_user { json!({"forget": {"user": ann, "characters": [wolf]}}) } else { json!({"erase": wolf}) };
        cut_off(&t, job).await;
        if is_run_again {
            assert!(t.host(&["erase", "--user", &ann, "--yes"]).await.contains("1 character went"));
            until_gone_from_disk(&t, &["Wolf", &ann]).await;
        } else {
            let _process = t.start().await;
            until_gone_from_disk(&t, &["Wolf"]).await;
        }
    }
}

#[tokio::test]
async fn the_host_erases_a_user_from_an_import_that_was_cut_off() {
    let (t, process) = Table::with_process().await;
    process.stop().await;
    alter(&t, "UPDATE campaigns SET hidden_until = unixepoch() + 600").await;
    let ann = t.ann.id().to_string();
    t.host(&["erase", "--user", &ann, "--yes"]).await;
    until_gone_from_disk(&t, &["Wolf", &ann]).await;
}

#[tokio::test]
async fn each_of_a_characters_names_leaves_the_titles_of_their_time_and_other_words_stay() {
    let t = Table::of("level-table").await;
    t.all_ok(
        "Bob: /character create name:Odo
         Gm: /session-start party:Odo title:Ян, a legend
         Gm: /session-end xp:1
         Gm: /session-start party:Odo title:Ян, awaited
         Ann: /character create name:Ян
         Gm: /session-end xp:2
         Gm: /session-amend xp:5
         Gm: /session-start title:Янの救出
         Gm: /session-cancel
         Ann: /character rename character:Ян name:ミラ
         Gm: /session-start party:Odo, ミラ title:ミラージュとミラ
         Gm: /tally misc party:Odo, ミラ amount:3 reason:Январь: Ян спасён",
    )
    .await;
    t.ok(&t.gm, &format!("/tally remove line:{}", t.last_entry().await)).await;
    t.all_ok("Gm: /session-end xp:3\nGm: /session-amend xp:4").await;
    t.play("Gm: /character delete character:ミラ\nGm: [Delete]").await;

    let export = t.export().await.to_string();
    for left in ["Ян, a legend", "…, awaited", "…の救出", "ミラージュと…", "Январь: … спасён"]
    {
        assert!(export.contains(left), "{left}: {export}");
    }
    let rest = export.replace("Ян, a legend", "").replace("Январь", "").replace("ミラージュ", "");
    assert!(!rest.contains("Ян") && !rest.contains("ミラ"), "{rest}");
    t.comes_back().await;
}

#[tokio::test]
async fn a_namesake_keeps_their_own_titles() {
    let t = Table::of("level-table").await;
    t.all_ok(
        "Ann: /character create name:Wolf
         Gm: /session-start party:Wolf title:Wolf the elder
         Gm: /session-end xp:1
         Ann: /character status character:Wolf status:retired
         Bob: /character create name:Wolf
         Gm: /session-start party:all title:Wolf the younger",
    )
    .await;
    t.play("Ann: /forget-me\nAnn: [Erase]").await;
    let export = t.export().await.to_string();
    assert!(!export.contains("Wolf the elder") && !export.contains("… the younger"), "{export}");
}

#[tokio::test]
async fn the_links_to_a_members_posts_go_with_them_even_if_the_character_stays() {
    let t = Table::sword_world().await;
    let mut posts = Vec::new();
    for (player, character) in [(&t.ann, "Wolf"), (&t.bob, "Mira")] {
        let post = player.say(&t.channel, "A fine speech");
        let form = t.gm.use_app("Award XP", &post).await.unwrap().form().unwrap();
        t.gm.submit(&form, &[("XP", "100")]).await.unwrap();
        t.expect(character, json!({"xp_unspent": 100})).await;
        posts.push(post.id().to_string());
    }
    t.ok(&t.gm, "/character transfer character:Mira player:@Cy").await;
    t.play("Ann: /forget-me\nAnn: [Erase]").await;
    let export = t.export().await.to_string();
    assert!(!export.contains(&posts[0]) && export.contains(&posts[1]), "{export}");
    t.play("Bob: /forget-me\nBob: [Erase]").await;
    assert!(!t.export().await.to_string().contains(&posts[1]));
    t.expect("Mira", json!({"xp_unspent": 100})).await;
}

#[tokio::test]
async fn help_links_the_privacy_policy_if_there_is_one() {
    let t = Table::bare(playground::Playground::start().await.unwrap());
    for policy in [None, Some("https://example.com/privacy")] {
        t.playground.set_privacy_policy_url(policy);
        let bot = t.serve(|_| ()).await;
        let help = t.run(&t.ann, "/help").await;
        assert_says(&help, &["/forget-me"]);
        assert_eq!(help.links().first().map(|it| &*it.url), policy);
        bot.stop().await;
    }
}

#[tokio::test]
async fn people_are_named_as_they_were_last_seen_and_a_name_stays_text() {
    let (t, process) = Table::with_process().await;
    t.ann.set_nick(Some("everyone **Ann**"));
    t.run(&t.ann, "/sheet").await;
    t.cy.set_global_name(Some("Cyrus"));
    assert_says(&t.ok(&t.gm, "/campaign gm user:@Cy").await, &["@Cyrus", "by @Gm"]);
    process.stop().await;

    let _process = t.start().await;
    assert_says(&t.run(&t.bob, "/sheet character:Wolf").await, &["@\u{200b}everyone \\*\\*Ann\\*\\*"]);
    assert_says(&t.run(&t.bob, "/campaign show").await, &["@Cyrus"]);
    // A ping, and a mention that was typed, stay mentions.
    let award = t.ok(&t.gm, &format!("/award xp party:Wolf amount:1 reason:With {}", t.bob.mention())).await;
    assert_says(&award, &[&t.ann.mention(), &t.bob.mention()]);
}
