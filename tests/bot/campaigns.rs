//! Several campaigns in a server, and several servers.

use serde_json::json;

use crate::process::until_gone_from_disk;
use crate::table::{Table, assert_says, items};

#[tokio::test]
async fn only_help_works_in_a_direct_message_or_before_a_campaign() {
    let t = Table::empty().await;
    t.refused(&t.gm, "/award xp party:all amount:5", "no campaign yet").await;
    assert!(t.ann.run(&t.ann.dm(), "/sheet").await.is_err(), "Discord does not offer it there");
    assert_says(&t.ann.run(&t.ann.dm(), "/help").await.unwrap(), &["/campaign create"]);
    t.refused(&t.ann, "/help", "/campaign create").await;
}

#[tokio::test]
async fn a_channel_decides_the_campaign_and_threads_follow_it() {
    let t = Table::sword_world().await;
    let [kemen, lobby] = ["kemen", "lobby"].map(|name| t.within(&t.guild.channel(name)));
    lobby.ok(&t.ann, "/sheet").await;
    kemen.ok(&t.gm, "/campaign create name:Kemen system:rolemaster").await;
    kemen.refused(&t.gm, "/campaign create name:raxia system:rolemaster", "already has a campaign").await;
    lobby.refused(&t.ann, "/sheet", "Which campaign? This server has Raxia and Kemen").await;

    t.within(&kemen.channel.thread("side")).ok(&t.ann, "/character create name:Eye").await;
    kemen.refused(&t.gm, "/award xp party:Wolf amount:5", "No character is called").await;
    kemen.refused(&t.gm, &format!("/undo entry:{}", t.last_entry().await), "has no entry").await;

    kemen.ok(&t.gm, "/campaign gm user:@Cy").await;
    t.refused(&t.cy, "/campaign use name:Kemen", "belongs to Raxia").await;
    let post = t.within(&t.guild.forum("games").thread("first"));
    post.ok(&t.cy, "/campaign use name:Kemen").await;
    post.ok(&t.cy, "/award xp party:all amount:5").await;
    t.expect("Eye", json!({"xp_total": 5})).await;
}

#[tokio::test]
async fn a_gm_by_role_has_that_power_only_while_named() {
    let t = Table::sword_world().await;
    t.cy.give(&t.guild.role("Keepers"));
    t.all_ok("Gm: /campaign gm role:@Keepers\nCy: /award xp party:Wolf amount:5").await;
    t.ok(&t.gm, "/campaign gm role:@Keepers remove:true").await;
    t.refused(&t.cy, "/award xp party:Wolf amount:6", "Only a GM").await;
}

#[tokio::test]
async fn a_button_that_is_altered_or_moved_changes_nothing() {
    let t = Table::sword_world().await;
    let other = t.elsewhere();
    other.set_up_sword_world().await;
    let second = t.guild.channel("second");
    t.within(&second).ok(&t.gm, "/campaign create name:Second system:sword-world").await;
    other.ok(&other.gm, "/award growth party:all amount:2").await;
    t.ok(&t.gm, "/award growth party:all amount:2").await;
    let button = t.run(&t.gm, "/pending").await.button("Roll growth · Wolf");

    other.press_refused(&other.gm, &button.moved_to(&other.channel), "not one that Guildscribe put here").await;
    t.press_refused(&t.gm, &button.moved_to(&second), "not one that Guildscribe put here").await;
    for position in 0..button.custom_id.len() {
        let mut altered = button.clone();
        altered
            .custom_id
            .replace_range(position..=position, if &button.custom_id[position..=position] == "2" { "1" } else { "2" });
        t.press_refused(&t.gm, &altered, "not one that Guildscribe put here").await;
    }
}

#[tokio::test]
async fn a_button_outlives_its_channels_move_to_another_campaign() {
    let t = Table::sword_world().await;
    let end = t.ok(&t.gm, "/session-end goal:true party:Wolf shards:1").await;
    t.ok(&t.gm, "/campaign create name:Sequel system:rolemaster").await;
    t.dice([6]);
    t.press(&t.ann, &end.button("Claim shards")).await;
    t.expect("Wolf", json!({"reputation": 6})).await;
}

#[tokio::test]
async fn deleting_a_campaign_hands_over_all_of_it_first() {
    let t = Table::sword_world().await;
    let stale = t.refused(&t.gm, "/campaign delete", "for good?").await;
    let end = t.ok(&t.gm, "/session-end goal:true party:all").await;
    t.press_refused(&t.gm, &stale.button("Delete"), "has changed since").await;
    let (before, asked) = (t.export().await, t.run(&t.gm, "/campaign delete").await);
    assert_says(&t.press(&t.gm, &asked.button("Delete")).await, &["has been deleted"]);
    assert!(items(&t.export().await["campaigns"]).is_empty());
    until_gone_from_disk(&t, &["Raxia", "Wolf", &t.ann.id().to_string()]).await;

    t.import(&t.gm, asked.files().remove(0).bytes).await;
    assert_eq!(t.export().await, before);
    t.press_refused(&t.ann, &end.button("Roll growth"), "campaign has been deleted").await;
}

#[tokio::test]
async fn an_outage_or_the_bots_removal_deletes_nothing() {
    let t = Table::sword_world().await;
    let before = t.export().await;
    t.guild.outage();
    t.guild.remove_bot();
    t.guild.restore();
    assert_eq!(t.export().await, before);
}

#[tokio::test]
async fn a_forum_is_bound_from_one_of_its_posts() {
    let t = Table::sword_world().await;
    let forum = t.guild.forum("games");
    assert_says(
        &t.ok(&t.gm, "/campaign create name:Kemen system:rolemaster").await,
        &["Until now this belonged to **Raxia**"],
    );
    t.within(&forum.thread("first")).ok(&t.gm, "/campaign use name:Raxia parent:true").await;
    t.within(&forum.thread("second")).ok(&t.gm, "/award xp party:Wolf amount:5").await;
}
