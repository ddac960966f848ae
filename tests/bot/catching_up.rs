//! Posts that were made while the bot was not listening.

use playground::{Fault, READ_MESSAGE_HISTORY, VIEW_CHANNEL};

use crate::process::{DAY, until};
use crate::table::{Table, assert_says};
use crate::tavern::{HOUR, prose};

#[tokio::test]
async fn seven_days_are_read_with_their_threads_and_paid_once_under_each_days_limit() {
    let (t, tavern, bot) = Table::tavern(true).await;
    t.ok(&t.gm, "/campaign set setting:posting-daily-posts value:2").await;
    let entry = t.last_entry().await;
    bot.stop().await;
    t.cy.say(&tavern, &prose(30));
    for _ in 0..2 {
        t.playground.advance(DAY * 3);
        for _ in 0..120 {
            t.ann.say(&tavern, &prose(30));
        }
    }
    let (closed, tale) =
        (tavern.thread("closed"), t.guild.forum("tales").move_to(Some(&t.guild.category("town"))).thread("one"));
    t.bob.say(&closed, &prose(30));
    t.bob.say(&tale, &prose(30));
    closed.archive();
    t.playground.advance(DAY * 2);
    t.bob.say(&tavern, &prose(30));

    let bot = t.serve(|_| ()).await;
    t.until_each("xp_total", &[40, 20, 0]).await;
    assert_eq!((t.due().await, t.last_entry().await), (vec![0, 10, 0], entry + 1));
    t.gm.say(&tavern, "Well done");
    t.settle().await;
    bot.stop().await;

    let requests = t.playground.request_count();
    let bot = t.serve(|_| ()).await;
    t.settle().await;
    assert_eq!(t.reads_since(requests), [0; 0], "nothing is new");
    bot.stop().await;
    std::fs::remove_file(t.data().join("index.json")).unwrap();
    t.playground.advance(DAY);
    let _bot = t.serve(|_| ()).await;
    t.until_each("xp_total", &[40, 30, 0]).await;
}

#[tokio::test]
async fn a_kill_loses_no_post_and_counts_none_twice() {
    let t = Table::on_monday(true).await;
    let process = t.start().await;
    let tavern = t.open_tavern().await;
    t.ann.say(&tavern, &prose(30));
    t.ann.say_as(&tavern, "Wolf", &prose(30));
    t.ok(&t.gm, "/posting pay").await;
    t.bob.say_as(&tavern, "Mira", &prose(30));
    assert_eq!(t.due().await, [0, 10, 0]);
    t.cy.say(&tavern, &prose(30));
    process.kill().await;
    t.ann.say(&tavern, &prose(30));

    let _process = t.start().await;
    t.bob.say(&tavern, &prose(30));
    assert_eq!(t.due().await[1], 20, "a new post waits for no catch-up");
    t.until_each("posting_xp_due", &[10, 20, 10]).await;
    assert_eq!(t.each("xp_total").await, [20, 0, 0]);
}

#[tokio::test]
async fn a_copy_alone_must_begin_with_a_name_and_missed_edits_and_deletions_are_found() {
    for reads_text in [true, false] {
        let (t, tavern, bot) = Table::tavern(reads_text).await;
        let [deleted, edited] = [(); 2].map(|()| t.cy.say(&tavern, &prose(30)));
        assert_eq!(t.due().await, [0, 0, 20]);
        bot.stop().await;
        deleted.delete();
        edited.edit("Never mind");
        t.ann.say(&tavern, &prose(30));
        for persona in ["Mira", "Mira | she/her", "Innkeeper"] {
            t.bob.say_as(&tavern, persona, &prose(30));
        }
        let _bot = t.serve(|_| ()).await;
        t.until_each("posting_xp_due", &[10, 20, if reads_text { 0 } else { 10 }]).await;
    }
}

#[tokio::test]
async fn commands_do_not_wait_for_it_but_the_days_pay_does() {
    let (t, tavern, bot) = Table::tavern(true).await;
    let inn = t.guild.channel("inn");
    t.ann.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [10, 0, 0]);
    bot.stop().await;
    t.bob.say(&tavern, &prose(30));
    t.cy.say(&inn, &prose(30));
    t.playground.advance(DAY);

    t.playground.fault(Fault::on("GET /channels/").server_error().times(10_000));
    let _bot = t.serve(|_| ()).await;
    t.all_ok("Gm: /posting set channel:#inn xp:50\nGm: /posting set channel:#town xp:1").await;
    t.cy.say(&tavern, &prose(30));
    t.settle().await;
    assert_eq!((t.each("xp_total").await, t.due().await), (vec![0; 3], vec![10, 0, 1]));
    t.playground.clear_faults();
    t.channel.wait_for(|it| it.text().contains("XP for 2 posts")).await;
    assert_eq!((t.each("xp_total").await, t.due().await), (vec![10, 10, 0], vec![0, 0, 1]));
}

#[tokio::test]
async fn an_outage_and_a_lost_session_are_caught_up_with_too() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    t.playground.drop_gateway(false);
    t.ann.say(&tavern, &prose(30));
    t.playground.wait_ready().await;
    t.until_each("posting_xp_due", &[10, 0, 0]).await;

    let attempts = t.playground.connection_attempts();
    t.playground.refuse_connections(true);
    t.playground.drop_gateway(true);
    until(async || (t.playground.connection_attempts() > attempts).then_some(())).await;
    t.bob.say(&tavern, &prose(30));
    t.later(DAY).await;
    t.playground.refuse_connections(false);
    t.channel.wait_for(|it| it.text().contains("XP for 2 posts")).await;
}

#[tokio::test]
async fn a_channel_that_is_closed_to_the_bot_holds_nothing_up_and_loses_nothing() {
    let (t, tavern, bot) = Table::tavern(true).await;
    let cellar = t.guild.channel("cellar");
    t.ok(&t.gm, "/posting set channel:#cellar xp:1").await;
    t.ann.say(&tavern, &prose(30));
    t.bob.say(&cellar, &prose(30));
    assert_eq!(t.due().await, [10, 1, 0]);
    bot.stop().await;
    t.cy.say(&tavern.deny_bot(READ_MESSAGE_HISTORY), &prose(30));
    t.cy.say(&cellar.deny_bot(VIEW_CHANNEL), &prose(30));
    t.playground.advance(HOUR * 24);
    let _bot = t.serve(|_| ()).await;
    t.until_each("xp_total", &[10, 1, 0]).await;
    assert_says(&t.within(&cellar).run(&t.bob, "/posting show").await, &["so it sees no post there"]);
}

/// The bot has stopped with four posts counted. Since then all but Ann's have been deleted or cut short.
async fn changed_in_quiet_channels() -> Table {
    let (t, tavern, bot) = Table::tavern(true).await;
    let [lone, doomed] = ["lone", "doomed"].map(|name| tavern.thread(name));
    t.ann.say(&tavern, &prose(30));
    let (edited, deleted) = (t.bob.say(&tavern, &prose(30)), t.cy.say(&lone, &prose(30)));
    t.cy.say(&doomed, &prose(30));
    assert_eq!(t.due().await, [10, 10, 20]);
    bot.stop().await;
    edited.edit("No");
    deleted.delete();
    doomed.delete();
    t
}

#[tokio::test]
async fn early_pay_looks_at_unpaid_posts_again_and_pays_nothing_if_it_cannot() {
    let t = changed_in_quiet_channels().await;
    let requests = t.playground.request_count();
    let _bot = t.serve(|_| ()).await;
    t.refused(&t.ann, "/posting pay", "Only a GM").await;
    assert_eq!(t.reads_since(requests), [0; 0]);

    t.playground.fault(Fault::on("GET /channels/").server_error().times(10_000));
    t.refused(&t.gm, "/posting pay", "Discord did not answer").await;
    t.playground.clear_faults();
    t.ok(&t.gm, "/posting pay").await;
    assert_eq!(t.each("xp_total").await, [10, 0, 0]);
}

#[tokio::test]
async fn a_channel_with_no_new_message_is_skipped_but_its_unpaid_posts_are_looked_at_before_they_are_paid() {
    let t = changed_in_quiet_channels().await;
    let requests = t.playground.request_count();
    let _bot = t.serve(|_| ()).await;
    t.settle().await;
    assert_eq!(t.reads_since(requests), [0; 0]);
    t.playground.advance(DAY);
    t.channel.wait_for(|it| it.text().contains("XP for 1 post")).await;
    assert_eq!(t.each("xp_total").await, [10, 0, 0]);
}
