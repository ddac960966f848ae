//! `/campaign log`.

use playground::{Channel, Fault, SEND_MESSAGES, VIEW_CHANNEL};

use crate::process::DAY;
use crate::table::{Table, assert_says};

async fn with_log(t: &Table) -> Channel {
    let log = t.guild.channel("log");
    assert_says(&t.ok(&t.gm, "/campaign log channel:#log").await, &[&log.mention()]);
    assert_eq!(log.messages().len(), 1);
    log
}

#[tokio::test]
async fn each_change_is_copied_in_one_line_with_a_link_and_no_ping() {
    let t = Table::sword_world().await;
    let log = with_log(&t).await;
    let post = t.ok(&t.gm, "/award xp party:all amount:4000 reason:@everyone **won**").await.messages().remove(0);
    let copy = log.wait_for(|it| it.text().contains("4,000")).await;
    let link = format!("https://discord.com/channels/{}/{}/{}", t.guild.id(), t.channel.id(), post.id());
    assert!(copy.content().contains(&link) && copy.content().contains("Wolf"), "{copy}");
    assert!(copy.text().lines().count() == 1 && copy.pinged().is_empty(), "{copy}");

    // A change in the log channel is there already. The last line says who stopped the copies.
    t.within(&log).ok(&t.gm, "/award xp party:all amount:5").await;
    t.ok(&t.gm, "/campaign log").await;
    t.ok(&t.gm, "/award xp party:all amount:6").await;
    t.playground.wait_until(|| log.messages().len() == 4).await;
    t.later(DAY).await;
    assert_eq!(log.messages().len(), 4);
    t.refused(&t.gm, "/campaign log", "already").await;
}

#[tokio::test]
async fn a_channel_that_the_caller_or_the_bot_cannot_write_in_is_refused() {
    let t = Table::sword_world().await;
    let (theirs, closed) = (t.guild.channel("theirs"), t.guild.channel("closed").deny_bot(VIEW_CHANNEL));
    t.gm.deny(&theirs, SEND_MESSAGES);
    t.refused(&t.gm, "/campaign log channel:#theirs", "You may not").await;
    t.refused(&t.gm, "/campaign log channel:#closed", "Guildscribe cannot").await;
    t.refused(&t.ann, "/campaign log channel:#theirs", "GM").await;
    assert!(theirs.messages().is_empty() && closed.messages().is_empty());
}

#[tokio::test]
async fn a_closed_log_channel_stops_the_copies_and_the_gm_is_told() {
    let run = async |close: fn(&Channel)| {
        let t = Table::sword_world().await;
        let log = with_log(&t).await;
        close(&log);
        for amount in 1..=5 {
            t.ok(&t.gm, &format!("/award xp party:all amount:{amount}")).await;
        }
        t.channel.wait_for(|it| it.text().contains("cannot write in the log channel")).await;
        t.until_pending_says(&log.mention()).await;
        let calls =
            t.playground.requests().into_iter().filter(|it| it.line.contains(&format!("/channels/{}", log.id())));
        assert!(calls.count() <= 3);

        t.guild.channel("new");
        t.ok(&t.gm, "/campaign log channel:#new").await;
        assert!(!t.run(&t.gm, "/pending").await.text().contains(&log.mention()));
    };
    tokio::join!(run(Channel::delete), run(|log| drop(log.deny_bot(SEND_MESSAGES))));
}

#[tokio::test]
async fn copies_outlast_a_kill_and_arrive_once() {
    let (t, process) = Table::with_process().await;
    let log = with_log(&t).await;
    t.playground.fault(Fault::on("POST /channels").server_error().applied().times(usize::MAX));
    t.all_ok("Gm: /award xp party:all amount:71\nGm: /award xp party:all amount:72").await;
    log.wait_for(|it| it.text().contains("71 XP")).await;
    process.kill().await;
    t.playground.clear_faults();
    t.playground.advance(DAY);
    let _process = t.start().await;
    log.wait_for(|it| it.text().contains("72 XP")).await;
    assert_eq!(log.messages().len(), 3);
}
