//! Every change is posted once, however long that takes.

use playground::{Channel, Fault, Message, READ_MESSAGE_HISTORY, SEND_MESSAGES};
use serde_json::json;

use crate::process::{ANSWER_WINDOW, DAY, Process};
use crate::table::{Table, assert_says};

const END: &str = "/session-end goal:true party:all title:The Old Bridge";

fn is_the_end(message: &Message) -> bool {
    message.content().contains("The Old Bridge")
}

fn ends_in(channel: &Channel) -> usize {
    channel.messages().iter().filter(|it| is_the_end(it)).count()
}

/// Ends a session, and kills the bot as soon as it has tried an answer that `fault` spoils.
async fn killed_while_posting(t: &Table, process: Process, fault: Fault) {
    t.playground.fault(fault);
    t.run_unanswered(&t.gm, &t.channel, END).await;
    process.kill().await;
    t.playground.clear_faults();
    // Past the life of a nonce.
    t.playground.advance(DAY);
}

/// Starts the program, waits until it has read the channel, and lets it finish what is due.
async fn recover(t: &Table) {
    let (calls, process) = (t.playground.requests().len(), t.start().await);
    t.playground
        .wait_until(|| t.playground.requests()[calls..].iter().any(|it| it.line.starts_with("GET /channels")))
        .await;
    assert!(process.stop().await.status.success());
}

fn down(route: &str) -> Fault {
    Fault::on(route).server_error().times(usize::MAX)
}

#[tokio::test]
async fn a_kill_before_the_post_delays_it_with_its_pings_and_buttons() {
    let (t, process) = Table::with_process().await;
    killed_while_posting(&t, process, down("/callback")).await;
    std::fs::remove_file(t.data().join("index.json")).ok();
    let _process = t.start().await;
    let post = t.channel.wait_for(is_the_end).await;
    assert_eq!(post.pinged(), ["Ann", "Bob"]);
    t.press(&t.ann, &post.button("Roll growth")).await;
    t.expect("Wolf", json!({"xp_unspent": 1000})).await;
    assert_eq!(ends_in(&t.channel), 1);
}

#[tokio::test]
async fn an_answer_that_arrived_unconfirmed_is_found_behind_pages_of_chatter() {
    let (t, process) = Table::with_process().await;
    killed_while_posting(&t, process, down("/callback").applied()).await;
    (0..250).for_each(|number| drop(t.ann.say(&t.channel, &format!("Line {number}"))));
    recover(&t).await;
    assert_eq!(ends_in(&t.channel), 1);
}

#[tokio::test]
async fn a_late_post_that_arrived_unconfirmed_is_not_repeated_once_its_nonce_has_expired() {
    let (t, process) = Table::with_process().await;
    killed_while_posting(&t, process, down("/callback")).await;
    (0..250).for_each(|number| drop(t.ann.say(&t.channel, &format!("Line {number}"))));
    t.playground.fault(down("POST /channels").applied());
    let process = t.start().await;
    t.channel.wait_for(is_the_end).await;
    process.kill().await;
    t.playground.clear_faults();
    t.playground.advance(DAY);
    recover(&t).await;
    assert_eq!(ends_in(&t.channel), 1);
}

#[tokio::test]
async fn where_the_bot_may_not_read_it_posts_again() {
    let (t, process) = Table::with_process().await;
    t.channel.deny_bot(READ_MESSAGE_HISTORY);
    killed_while_posting(&t, process, down("/callback").applied()).await;
    recover(&t).await;
    assert_eq!(ends_in(&t.channel), 2);
}

#[tokio::test]
async fn after_an_outage_like_changes_are_each_posted_in_order_with_no_command() {
    let t = Table::sword_world().await;
    t.playground.fault(down("/callback|/channels"));
    let award = async |line| drop(t.gm.run(&t.channel, line).await);
    tokio::join!(award("/award xp party:Wolf amount:5 reason:One"), award("/award xp party:Wolf amount:5 reason:Two"));
    t.playground.wait_until(|| t.playground.requests().iter().any(|it| it.line.starts_with("GET /channels"))).await;
    t.playground.clear_faults();
    t.playground.advance(DAY);
    t.playground.wait_until(|| t.channel.messages().len() == 5).await;
    let texts: Vec<String> = t.channel.messages().iter().map(Message::text).collect();
    assert!(texts[3].contains("0 → 5") && texts[4].contains("5 → 10"), "{texts:?}");
}

#[tokio::test]
async fn a_locked_or_deleted_threads_post_goes_to_its_parent() {
    let run = async |spoil: fn(&Channel)| {
        let t = Table::sword_world().await;
        let thread = t.channel.thread("scene");
        t.playground.fault(down("/callback"));
        t.run_unanswered(&t.gm, &thread, END).await;
        spoil(&thread);
        t.playground.advance(ANSWER_WINDOW);
        let post = t.channel.wait_for(is_the_end).await;
        t.playground.clear_faults();
        t.dice([1, 1]);
        t.press(&t.ann, &post.button("Roll growth")).await;
    };
    tokio::join!(run(|thread| drop(thread.lock())), run(Channel::delete));
}

#[tokio::test]
async fn a_post_that_no_channel_takes_waits_in_pending_and_costs_no_more_calls() {
    let run = async |closed: fn(&Table) -> Channel| {
        let t = Table::sword_world().await;
        let place = closed(&t);
        t.playground.fault(Fault::on("/callback").refused(404, 10062));
        t.run_unanswered(&t.gm, &place, END).await;
        t.later(ANSWER_WINDOW).await;
        let pending = t.until_pending_says("could not be posted").await;
        assert_says(&pending, &["#4", "The Old Bridge"]);
        assert!(!t.run(&t.ann, "/pending").await.text().contains("could not be posted"));

        let calls = t.playground.request_count();
        t.later(DAY).await;
        // The jump of its clock makes the bot ask for the time.
        let since = t.playground.requests().split_off(calls as usize);
        assert!(since.iter().all(|request| request.line == "GET /gateway"), "{since:?}");

        let post = t.press(&t.gm, &pending.button("Post #4")).await;
        assert_eq!(post.pinged(), ["Ann", "Bob"]);
        t.press_refused(&t.gm, &pending.button("Post #4"), "").await;
        t.press_refused(&t.ann, &pending.button("Post #4").moved_to(&t.channel), "").await;
        assert!(!t.run(&t.gm, "/pending").await.text().contains("could not be posted"));
    };
    tokio::join!(
        run(|t| t.guild.channel("closed").deny_bot(SEND_MESSAGES)),
        run(|t| t.guild.forum("quests").thread("quest").lock())
    );
}

/// Makes the next change wait for the file, and so be deferred.
async fn deferred_end(t: &Table) {
    let mut intruder = crate::faults::lock(t).await;
    let calls = t.playground.request_count() as usize;
    let responses = || t.playground.requests()[calls..].iter().filter(|it| it.line.contains("/callback")).count();
    let release = async {
        // The award's refusal, and then the end's deferral.
        t.playground.wait_until(|| responses() == 2).await;
        sqlx::query("ROLLBACK").execute(&mut intruder).await.unwrap();
    };
    let (_, end, ()) = tokio::join!(t.run(&t.gm, "/award xp party:Wolf amount:1"), t.run(&t.gm, END), release);
    assert!(end.was_deferred() && !end.is_private(), "{end}");
}

#[tokio::test]
async fn a_deferred_answers_players_are_pinged_once_even_if_the_follow_up_fails() {
    let run = async |fault: Option<Fault>| {
        let (t, process) = Table::with_process().await;
        fault.into_iter().for_each(|fault| t.playground.fault(fault));
        deferred_end(&t).await;
        t.channel.wait_for(|message| !message.pinged().is_empty()).await;
        process.stop().await;
        let pinged: Vec<String> = t.channel.messages().iter().flat_map(Message::pinged).collect();
        assert_eq!((pinged, ends_in(&t.channel)), (vec!["Ann".to_owned(), "Bob".to_owned()], 1));
    };
    let follow_up = || Fault::on("POST /webhooks").server_error();
    tokio::join!(run(None), run(Some(follow_up())), run(Some(follow_up().applied())));
}

#[tokio::test]
async fn an_import_and_a_deletion_are_announced_late_too() {
    let t = Table::sword_world().await;
    let other = t.elsewhere();
    let (import, delete) =
        (other.preview(&other.gm, t.export_file().await).await, t.run(&t.gm, "/campaign delete").await);
    t.playground.fault(down("/callback"));
    let (import, delete) = (import.button("Import"), delete.button("Delete"));
    drop(tokio::join!(other.gm.press(&import), t.gm.press(&delete)));
    other.channel.wait_for(|it| it.text().contains("Raxia")).await;
    t.channel.wait_for(|it| it.text().contains("has been deleted")).await;
}

#[tokio::test]
async fn the_usual_change_costs_one_call_and_a_restart_opens_no_file_with_nothing_due() {
    let (t, process) = Table::with_process().await;
    let calls = t.playground.request_count();
    t.ok(&t.gm, END).await;
    process.stop().await;
    assert_eq!(t.playground.request_count() - calls, 1);

    // If it were opened, it would be reported as damaged.
    let (time, length) = t.file().metadata().map(|it| (it.modified().unwrap(), it.len())).unwrap();
    std::fs::write(t.file(), vec![1; length as usize]).unwrap();
    std::fs::File::open(t.file()).unwrap().set_modified(time).unwrap();
    let process = t.start().await;
    t.elsewhere().set_up_sword_world().await;
    let log = crate::process::log(&process.stop().await);
    assert!(!log.contains("damaged"), "{log}");
}
