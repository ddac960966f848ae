//! Keeping a slow game moving: `/waiting`, `/away` and nudges.

use crate::process::{DAY, Serving};
use crate::table::{Table, assert_says};
use crate::tavern::{HOUR, PARTY};

/// At a session of the whole party, in a thread. The bot can read no text.
async fn story() -> (Table, Serving) {
    let t = Table::on_monday(false).await;
    let bot = t.serve(|_| ()).await;
    t.all_ok(PARTY).await;
    let t = t.within(&t.channel.thread("story"));
    t.ok(&t.gm, "/session-start party:all title:Caves").await;
    (t, bot)
}

async fn waited_for(t: &Table) -> Vec<&'static str> {
    let reply = t.ok(&t.ann, "/waiting").await;
    assert!(reply.pinged().is_empty());
    ["Wolf", "Mira", "Odo", "GM's turn"].into_iter().filter(|name| reply.text().contains(name)).collect()
}

/// Whom each nudge has pinged.
fn nudges(t: &Table) -> Vec<Vec<String>> {
    t.channel.messages().iter().filter(|it| it.text().contains("`/away`")).map(|it| it.pinged().to_vec()).collect()
}

#[tokio::test]
async fn waiting_names_who_has_not_posted_since_the_gm() {
    let (t, _bot) = story().await;
    t.bob.say(&t.channel, "Ready");
    assert_eq!(waited_for(&t).await, ["GM's turn"]);
    t.gm.say_as(&t.channel, "Mira", "A voice like Mira's calls");
    t.playground.advance(HOUR * 5);
    t.ann.say_as(&t.channel, "Wolf", "He listens");
    t.bob.say(&t.guild.channel("elsewhere"), "Hello");
    t.guild.member("Dee").say(&t.channel, "Nice story");
    assert_eq!(waited_for(&t).await, ["Mira", "Odo"]);
    t.ok(&t.cy, "/away days:2").await;
    assert_says(&t.ok(&t.bob, "/waiting").await, &["**Mira** · 5 hours\n", "**Odo** · 5 hours · away until"]);
    t.ok(&t.gm, "/character status character:Odo status:dead").await;
    t.bob.say(&t.channel, "She follows");
    assert_eq!(waited_for(&t).await, ["GM's turn"]);

    t.gm.say(&t.channel, "The end");
    t.all_ok("Gm: /session-end xp:1\nGm: /session-start party:Wolf").await;
    assert_eq!(waited_for(&t).await, ["GM's turn"]);
    t.later(DAY * 30).await;
    assert_eq!(nudges(&t).len(), 0, "nudges are off at first");
}

#[tokio::test]
async fn each_player_is_nudged_once_for_each_of_the_gms_posts_and_not_while_away() {
    let (t, _bot) = story().await;
    t.all_ok("Gm: /campaign set setting:nudge-after value:24\nCy: /away days:3").await;
    t.gm.say(&t.channel, "A door");
    t.later(HOUR * 23).await;
    assert_eq!(nudges(&t).len(), 0);
    t.later(HOUR * 2).await;
    t.later(DAY).await;
    assert_eq!(nudges(&t), [["Ann", "Bob"]]);
    t.later(DAY).await;
    assert_eq!(nudges(&t)[1..], [["Cy"]]);

    t.gm.say(&t.channel, "It opens");
    t.ann.say(&t.channel, "He enters");
    t.ok(&t.bob, "/away days:9").await;
    t.later(DAY * 2).await;
    t.ok(&t.bob, "/away days:0").await;
    t.settle().await;
    assert_eq!(nudges(&t)[2..], [["Cy"], ["Bob"]]);
    t.refused(&t.bob, "/away days:0", "how it stands").await;

    t.gm.say(&t.channel, "It shuts");
    t.ok(&t.gm, "/session-cancel").await;
    t.later(DAY * 2).await;
    assert_eq!(nudges(&t).len(), 4);
}

#[tokio::test]
async fn posts_made_while_the_bot_was_down_count_before_anyone_is_nudged() {
    let (t, bot) = story().await;
    t.gm.say(&t.channel, "A door");
    t.ok(&t.gm, "/campaign set setting:nudge-after value:24").await;
    bot.stop().await;
    t.ann.say(&t.channel, "He knocks");
    t.bob.say_as(&t.channel, "Mira | she/her", "She waits");
    t.channel.archive();
    t.playground.advance(DAY * 2);
    let bot = t.serve(|_| ()).await;
    t.playground.wait_until(|| !nudges(&t).is_empty()).await;
    bot.stop().await;
    let _bot = t.serve(|_| ()).await;
    t.settle().await;
    assert_eq!(nudges(&t), [["Cy"]]);
}

#[tokio::test]
async fn an_absence_can_be_undone_and_comes_back_with_an_import() {
    let (t, _bot) = story().await;
    t.all_ok("Ann: /away days:5\nBob: /away days:5\nBob: /undo").await;
    let moved = t.elsewhere();
    moved.import(&moved.gm, t.export_file().await).await;
    for t in [&t, &moved] {
        assert_eq!(waited_for(t).await, ["Wolf", "GM's turn"]);
    }
}

#[tokio::test]
async fn a_deleted_post_takes_no_turn_and_a_reopened_session_goes_on_where_it_was() {
    let (t, _bot) = story().await;
    let door = t.gm.say_as(&t.channel, "Narrator", "A door").copy;
    t.bob.say(&t.channel, "She knocks");
    let slip = t.ann.say(&t.channel, "Wrong thread");
    assert_eq!(waited_for(&t).await, ["Odo"]);
    slip.delete();
    let aside = t.gm.say(&t.channel, "Back soon");
    assert_eq!(waited_for(&t).await, ["Wolf", "Mira", "Odo"]);
    aside.delete();
    t.all_ok("Gm: /session-end xp:1\nGm: /undo").await;
    assert_eq!(waited_for(&t).await, ["Wolf", "Odo"]);
    assert_says(&t.ok(&t.ann, "/waiting").await, &[&door.id().to_string()]);
    t.refused(&t.gm, "/session-move session:Caves", "how it stands").await;
}
