//! A sign-up: its one message, its waiting list, and a GM's pick.

use playground::{Message, Reply};
use serde_json::json;

use crate::table::{Table, assert_says};

async fn three_players() -> Table {
    let t = Table::level_table().await;
    t.ok(&t.cy, "/character create name:Odo").await;
    t
}

/// The sign-up as it now stands, and the public messages that came after it.
async fn since(t: &Table, start: &Reply) -> (String, Vec<Message>) {
    t.settle().await;
    let id = start.messages()[0].id();
    let mut messages = t.channel.messages().into_iter().filter(|it| !it.is_private() && it.id() >= id);
    (messages.next().unwrap().text(), messages.collect())
}

#[tokio::test]
async fn joining_rewrites_the_one_message_and_a_free_seat_goes_to_the_first_who_waits() {
    let t = three_players().await;
    let start = t.ok(&t.gm, "/session-start seats:1 title:Caves").await;
    for player in [&t.ann, &t.cy, &t.bob] {
        t.press(player, &start.button("Join")).await;
    }
    let (shown, later) = since(&t, &start).await;
    assert!(shown.contains("Party: Wolf (1)") && shown.contains("Waiting: Odo (1), Mira (1)"), "{shown}");
    assert_eq!(later.len(), 0);
    t.press_refused(&t.bob, &start.button("Join"), "asked for a seat already").await;

    t.press(&t.ann, &start.button("Leave")).await;
    let (shown, later) = since(&t, &start).await;
    assert!(shown.contains("Party: Odo (1)") && shown.contains("Waiting: Mira (1)"), "{shown}");
    assert_eq!(later.iter().map(Message::pinged).collect::<Vec<_>>(), [["Cy"]]);
    // An undo is no way round a seat that has been taken since.
    t.refused(&t.ann, "/undo", "Only a GM").await;
    t.comes_back().await;

    assert_eq!(t.press(&t.gm, &start.button("Begin")).await.pinged(), ["Cy"]);
    assert!(since(&t, &start).await.0.contains("Sign-up has closed"));
    t.ok(&t.gm, "/session-end xp:5").await;
    assert_eq!(t.each("xp_total").await, [0, 0, 5]);
}

#[tokio::test]
async fn a_seat_comes_free_in_every_way_that_a_member_can_go() {
    let ways = [
        "Gm: /session-party remove:Wolf",
        "Ann: /undo",
        "Ann: /character status character:Wolf status:retired",
        "Gm: /character delete character:Wolf\nGm: [Delete]",
        "Ann: /forget-me\nAnn: [Erase]",
    ];
    for way in ways {
        let t = three_players().await;
        let start = t.ok(&t.gm, "/session-start seats:1").await;
        t.press(&t.ann, &start.button("Join")).await;
        t.press(&t.bob, &start.button("Join")).await;
        t.play(way).await;
        let (shown, later) = since(&t, &start).await;
        assert!(shown.contains("Party: Mira") && !shown.contains("Wolf"), "{way}\n{shown}");
        assert_eq!(later.iter().filter(|it| it.pinged() == ["Bob"]).count(), 1, "{way}");
    }
}

#[tokio::test]
async fn a_player_is_asked_which_only_if_several_fit() {
    let t = three_players().await;
    t.all_ok("Ann: /character create name:Cub\nGm: /award xp party:Cub amount:900").await;
    let start = t.ok(&t.gm, "/session-start min-level:3 max-xp:1000").await;
    t.press_refused(&t.cy, &start.button("Join"), "Odo is level 1, and this session is for level 3 and up").await;
    assert_says(&t.press(&t.ann, &start.button("Join")).await, &["Party: Cub (3)"]);
    t.press(&t.ann, &start.button("Leave")).await;

    t.all_ok("Gm: /award xp party:Wolf amount:1000\nGm: /award xp party:Mira amount:1001").await;
    t.press_refused(&t.bob, &start.button("Join"), "Mira has earned 1,001 XP").await;
    let asked = t.press_refused(&t.ann, &start.button("Join"), "Who joins?").await;
    assert!(t.ann.press(&asked.button("Wolf")).await.unwrap().is_private());
    assert!(since(&t, &start).await.0.contains("Party: Wolf (3)"));
}

#[tokio::test]
async fn a_gm_picks_among_applicants_with_the_longest_idle_first() {
    let t = three_players().await;
    t.ok(&t.gm, "/session-end party:Wolf xp:1").await;
    let start = t.ok(&t.gm, "/session-start seats:2 pick:true").await;
    for player in [&t.ann, &t.bob, &t.cy] {
        t.press(player, &start.button("Join")).await;
    }
    let menu = t.press_refused(&t.gm, &start.button("Begin"), "Pick up to 2").await.options();
    let names: Vec<_> = menu.iter().map(|it| it.label.split(' ').next().unwrap()).collect();
    assert_eq!(names, ["Mira", "Odo", "Wolf"]);

    t.press(&t.cy, &start.button("Leave")).await;
    t.unchanged(async { t.gm.choose_many(&menu[..2]).await.unwrap() }, "has withdrawn").await;
    let begun = t.gm.choose_many(&[menu[0].clone(), menu[2].clone()]).await.unwrap();
    assert_eq!(begun.pinged(), ["Ann", "Bob"]);
    t.unchanged(async { t.gm.choose(&menu[0]).await.unwrap() }, "").await;

    // Undoing the beginning brings the applications back.
    t.ok(&t.gm, "/undo").await;
    assert!(since(&t, &start).await.0.contains("Applied: Wolf (1), Mira (1)"));
    t.gm.choose(&menu[0]).await.unwrap();
    t.ok(&t.gm, "/session-end xp:5").await;
    t.expect("Mira", json!({"xp_total": 5})).await;
    t.expect("Wolf", json!({"xp_total": 1})).await;
}

#[tokio::test]
async fn a_session_takes_25_applications() {
    let t = Table::level_table().await;
    let start = t.ok(&t.gm, "/session-start pick:true").await;
    for number in 0..25 {
        let player = t.guild.member(&format!("Player{number}"));
        t.ok(&player, &format!("/character create name:C{number}")).await;
        t.press(&player, &start.button("Join")).await;
    }
    t.press_refused(&t.ann, &start.button("Join"), "25 applications").await;
    assert_eq!(t.gm.press(&start.button("Begin")).await.unwrap().options().len(), 25);
}
