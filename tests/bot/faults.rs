//! Nothing is lost and nothing happens twice, whatever Discord, the users or the machine do.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use futures::future::join_all;
use playground::{Fault, Playground};
use serde_json::json;
use sqlx::{Connection, SqliteConnection};

use crate::process::{ANSWER_WINDOW, DAY, log};
use crate::table::{Table, assert_says};

const AWARD: &str = "/award xp party:Wolf amount:777";

fn posts_of_the_award(t: &Table) -> usize {
    t.channel.messages().iter().filter(|message| message.text().contains("777 XP for Wolf")).count()
}

/// Another program takes the file's write lock.
pub async fn lock(t: &Table) -> SqliteConnection {
    let mut intruder = connect(t).await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();
    intruder
}

/// Changes the file of a server whose bot is not running.
pub async fn alter(t: &Table, statements: &str) {
    let mut file = connect(t).await;
    sqlx::raw_sql(sqlx::AssertSqlSafe(statements)).execute(&mut file).await.unwrap();
    file.close().await.unwrap();
}

pub async fn connect(t: &Table) -> SqliteConnection {
    SqliteConnection::connect(&format!("sqlite:{}", t.file().display())).await.unwrap()
}

#[tokio::test]
async fn killed_again_and_again_it_keeps_what_it_announced_and_pays_no_half_party() {
    let (t, mut process) = Table::with_process().await;
    let (deeds, announced) = (AtomicI64::new(0), AtomicI64::new(0));
    for round in 1..=6 {
        let pay = async || {
            for _ in 0..1000 {
                t.ok(
                    &t.gm,
                    &format!("/award xp party:all amount:1 reason:Deed {}", deeds.fetch_add(1, Ordering::SeqCst)),
                )
                .await;
                announced.fetch_add(1, Ordering::SeqCst);
            }
        };
        tokio::select! {
            _ = join_all((0..6).map(|_| pay())) => panic!("the bot outlived its payouts"),
            () = async {
                t.playground.wait_until(|| announced.load(Ordering::SeqCst) >= round * 13).await;
                process.kill().await;
            } => {}
        }
        process = t.start().await;
    }
    let paid: Vec<i64> = t.characters().await.iter().map(|it| it["xp_unspent"].as_i64().unwrap()).collect();
    assert_eq!(paid[0], paid[1]);
    assert!((announced.into_inner()..=deeds.into_inner()).contains(&paid[0]));
}

#[tokio::test]
async fn a_second_delivery_has_no_effect_before_or_after_a_restart() {
    let (t, process) = Table::with_process().await;
    let refused = t.refused(&t.ann, "/levelup class:Scout", "needs 500 XP").await;
    t.playground.duplicate_next();
    let end = t.ok(&t.gm, "/session-end goal:true party:Wolf shards:3").await;
    let bought = t.ok(&t.ann, "/levelup class:Sage").await;
    process.kill().await;
    let _process = t.start().await;
    tokio::join!(bought.redeliver(), refused.redeliver());
    t.expect("Wolf", json!({"xp_unspent": 500, "classes": {"Fighter": 2, "Sage": 1}})).await;
    t.press(&t.ann, &end.button("Claim shards")).await;
}

#[tokio::test]
async fn a_race_has_one_winner() {
    let t = Table::sword_world().await;
    let players: Vec<_> = (0..10).map(|number| t.guild.member(&format!("Racer {number}"))).collect();
    for player in &players {
        t.fighter(player, &player.name()).await;
    }
    let end = t.confirmed(&t.gm, "/session-end goal:true party:all xp:500 shards:2").await;
    let (claim, roll) = (end.button("Claim shards"), end.button("Roll growth"));
    t.dice([6, 5, 1, 1]);
    let claims = join_all(players.iter().map(|player| async { player.press(&claim).await.unwrap() })).await;
    let rolls = join_all(players.iter().map(|_| async { t.ann.press(&roll).await.unwrap() })).await;
    let buys = join_all(players.iter().map(|_| t.run(&t.ann, "/levelup class:Fighter"))).await;
    for replies in [claims, rolls, buys] {
        assert_eq!(replies.iter().filter(|reply| !reply.is_private()).count(), 1);
    }
    t.expect("Wolf", json!({"reputation": 11, "level": 3, "xp_unspent": 0, "growth_rolls_owed": 0})).await;
}

/// Awards under the faults, and checks that it is paid and posted once, within a bounded number of calls.
async fn survives(faults: impl IntoIterator<Item = Fault>) -> Table {
    let t = Table::sword_world().await;
    let calls = t.playground.request_count();
    faults.into_iter().for_each(|fault| t.playground.fault(fault));
    drop(t.gm.run(&t.channel, AWARD).await);
    t.settle().await;
    t.later(ANSWER_WINDOW).await;
    t.playground.wait_until(|| posts_of_the_award(&t) > 0).await;
    // A second announcement would have come by now.
    t.later(ANSWER_WINDOW).await;
    assert_eq!(posts_of_the_award(&t), 1);
    assert!(t.playground.request_count() - calls <= 10);
    t.playground.clear_faults();
    t.expect("Wolf", json!({"xp_unspent": 777})).await;
    t
}

#[tokio::test]
async fn the_post_arrives_once_however_discord_fails() {
    let answer = || Fault::on("/callback$");
    let in_channel = || Fault::on("POST /channels");
    tokio::join!(
        survives([answer().server_error().times(2)]),
        survives([answer().server_error().applied()]),
        survives([answer().server_error().times(usize::MAX)]),
        survives([answer().rate_limited(Duration::from_millis(3200))]),
        survives([answer().delayed(Duration::from_secs(20))]),
        survives([answer().delayed(Duration::from_secs(20)).applied(), answer().delayed(Duration::ZERO)]),
        survives([answer().server_error().times(usize::MAX), in_channel().server_error().applied()]),
    );
}

#[tokio::test]
async fn an_answer_is_not_tried_again_after_its_deadline() {
    let t = survives([Fault::on("/callback$").server_error().times(usize::MAX)]).await;
    let failed: Vec<_> = t.playground.requests().into_iter().filter(|it| it.status == Some(500)).collect();
    assert!((2..=5).contains(&failed.len()), "a sixth attempt would come after 3.1 s");
}

#[tokio::test]
async fn retry_after_is_obeyed() {
    let wait = Duration::from_millis(700);
    let t = survives([Fault::on("/callback$").rate_limited(wait)]).await;
    let requests = t.playground.requests();
    let limited = requests.iter().position(|request| request.status == Some(429)).unwrap();
    assert!(requests[limited + 1].arrived - requests[limited].arrived >= wait);
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed() {
    let t = Table::sword_world().await;
    t.playground.drop_gateway(true);
    t.ok(&t.gm, AWARD).await;
    assert_eq!((t.playground.identifies(), t.playground.resumes()), (1, 1));
}

#[tokio::test]
async fn sigterm_finishes_the_work_in_hand_and_the_log_holds_no_secret() {
    let (t, process) = Table::with_process().await;
    t.playground.fault(Fault::on("GET /attachments").server_error().times(usize::MAX));
    assert_says(&t.preview(&t.gm, "name\nWolf").await, &["attach it again"]);

    t.playground.fault(Fault::on("/callback$").server_error().times(usize::MAX));
    let calls = t.playground.request_count();
    let stopped = async {
        t.playground.wait_until(|| t.playground.request_count() > calls).await;
        process.stop().await
    };
    let (_, output) = tokio::join!(t.gm.run(&t.channel, AWARD), stopped);
    assert!(output.status.success());
    assert_eq!(posts_of_the_award(&t), 1);

    let (log, requests) = (log(&output), t.playground.requests());
    assert!(log.contains("could not be answered") && log.contains("oauth2/authorize?client_id="), "{log}");
    let tokens = requests.iter().filter_map(|it| it.line.strip_suffix("/callback")?.rsplit('/').next());
    assert_eq!(tokens.chain([t.playground.token(), "/attachments/"]).find(|secret| log.contains(secret)), None);
}

#[tokio::test]
async fn a_locked_file_stops_one_server_for_a_moment() {
    let (t, _process) = Table::with_process().await;
    let intruder = lock(&t).await;
    // The second waits its turn, and so is refused after a public deferral.
    let other = t.elsewhere();
    let (first, second, ()) = tokio::join!(t.run(&t.gm, AWARD), t.run(&t.gm, AWARD), other.set_up_sword_world());
    assert!(first.is_private() && first.text().contains("is busy"), "{first}");
    let refusal = second.wait_for_messages(2).await.remove(1);
    assert!(refusal.is_private() && refusal.text().contains("is busy"));
    t.playground.wait_until(|| t.channel.messages().len() == 3).await;
    intruder.close().await.unwrap();
    t.ok(&t.gm, AWARD).await;
    t.expect("Wolf", json!({"xp_unspent": 777})).await;
}

#[tokio::test]
async fn a_refusal_as_busy_stands_before_and_after_a_restart() {
    let (t, process) = Table::with_process().await;
    let intruder = lock(&t).await;
    t.playground.duplicate_next();
    let refusal = t.run(&t.gm, AWARD).await;
    intruder.close().await.unwrap();
    refusal.redeliver().await;
    process.stop().await;
    let _process = t.start().await;
    refusal.redeliver().await;
    t.expect("Wolf", json!({"xp_unspent": 0})).await;
}

#[tokio::test]
async fn old_interactions_are_let_go_and_still_have_no_second_effect() {
    let t = Table::sword_world().await;
    let award = t.ok(&t.gm, AWARD).await;
    t.playground.advance(DAY * 2);
    t.ok(&t.gm, "/award xp party:Mira amount:1").await;
    let kept: i64 = sqlx::query_scalar("SELECT count(*) FROM handled").fetch_one(&mut connect(&t).await).await.unwrap();
    assert_eq!(kept, 1);
    award.redeliver().await;
    t.expect("Wolf", json!({"xp_unspent": 777})).await;
}

#[tokio::test]
async fn a_roll_that_cannot_be_answered_is_posted() {
    let t = Table::sword_world().await;
    t.dice([3, 4]);
    t.playground.fault(Fault::on("/callback$").refused(404, 10062));
    t.run_unanswered(&t.ann, &t.channel, "/roll dice:2d6").await;
    t.channel.wait_for(|it| it.text().contains("**7**")).await;
}

#[tokio::test]
async fn a_damaged_or_newer_file_is_refused_untouched_and_other_servers_carry_on() {
    let (newer, process) = Table::with_process().await;
    process.stop().await;
    let mut upgrade = connect(&newer).await;
    let insert = "INSERT INTO _sqlx_migrations VALUES (9999, 'later', '2030-01-01', 1, x'00', 0)";
    sqlx::query(insert).execute(&mut upgrade).await.unwrap();
    upgrade.close().await.unwrap();
    let damaged = newer.elsewhere();
    std::fs::write(damaged.file(), "not a database, but somebody's only copy ".repeat(200)).unwrap();

    let emptied = newer.elsewhere();
    std::fs::write(emptied.file(), "").unwrap();

    let _process = newer.start().await;
    for (t, why) in [(&newer, "newer release"), (&damaged, "is damaged"), (&emptied, "is damaged")] {
        let (before, reply) = (std::fs::read(t.file()).unwrap(), t.run(&t.gm, AWARD).await);
        assert!(reply.is_private() && reply.text().contains(why), "{reply}");
        assert!(std::fs::read(t.file()).unwrap() == before, "the file was changed");
    }
    newer.elsewhere().set_up_sword_world().await;
}

async fn assert_refused_as_damaged(t: &Table) {
    for line in ["/party", "/campaign create name:Again system:level-table"] {
        let reply = t.run(&t.gm, line).await;
        assert!(reply.is_private() && reply.text().contains("is damaged"), "{reply}");
    }
}

#[tokio::test]
async fn a_missing_file_is_refused_and_logged_whichever_other_trace_of_it_is_left() {
    for lost_too in ["index.json", "SERVER.known"] {
        let (t, process) = Table::with_process().await;
        process.stop().await;
        let server = t.guild.id().to_string();
        std::fs::remove_file(t.file()).unwrap();
        std::fs::remove_file(t.data().join(lost_too.replace("SERVER", &server))).unwrap();

        std::fs::write(t.folder().join("new.json.gz"), crate::exports::long_campaign("New", 1)).unwrap();
        for command in [
            &["import", "--server", &server, "new.json.gz"][..],
            &["export", "--server", &server, "out.json"],
            &["erase", "--user", "5", "--yes"],
            &["backup", "copies"],
        ] {
            let output = t.program().args(command).output().await.unwrap();
            assert!(!output.status.success() && log(&output).contains("is missing"), "{command:?}: {}", log(&output));
        }

        let mut process = t.start().await;
        process.wait_for_log(&format!("Server {server}: the record is missing")).await;
        assert_refused_as_damaged(&t).await;
        assert!(!t.file().exists());
        t.elsewhere().set_up_sword_world().await;

        t.host(&["erase", "--server", &server, "--yes"]).await;
        t.set_up_sword_world().await;
    }
}

#[tokio::test]
async fn a_file_that_is_deleted_or_emptied_while_it_is_open_takes_no_more_changes_until_it_is_restored() {
    let losses: [fn(&Table); 2] =
        [|t| std::fs::remove_file(t.file()).unwrap(), |t| std::fs::write(t.file(), "").unwrap()];
    for lose in losses {
        let (t, _process) = Table::with_process().await;
        let before = t.export().await;
        t.host(&["backup", "copies"]).await;
        t.ok(&t.gm, AWARD).await;
        lose(&t);
        assert_refused_as_damaged(&t).await;
        std::fs::copy(t.folder().join("copies").join(t.file().file_name().unwrap()), t.file()).unwrap();
        assert_eq!(t.export().await, before);
    }
}

#[tokio::test]
async fn a_file_that_is_moved_while_it_is_open_has_every_change() {
    let (t, _process) = Table::with_process().await;
    t.ok(&t.gm, AWARD).await;
    std::fs::rename(t.file(), t.folder().join("moved")).unwrap();
    assert_refused_as_damaged(&t).await;
    std::fs::rename(t.folder().join("moved"), t.file()).unwrap();
    t.expect("Wolf", json!({"xp_unspent": 777})).await;
}

#[tokio::test]
async fn a_file_with_nothing_in_it_is_never_taken_for_a_new_one_and_the_host_can_erase_it() {
    let (one_byte, _process) = Table::with_process().await;
    let [one_byte, no_tables, garbage] = [(); 3].map(|()| one_byte.elsewhere());
    std::fs::write(one_byte.file(), "\n").unwrap();
    std::fs::write(no_tables.folder().join("bare"), "").unwrap();
    let mut bare = SqliteConnection::connect(&format!("sqlite:{}/bare", no_tables.folder().display())).await.unwrap();
    sqlx::query("PRAGMA user_version = 1").execute(&mut bare).await.unwrap();
    bare.close().await.unwrap();
    std::fs::rename(no_tables.folder().join("bare"), no_tables.file()).unwrap();
    std::fs::write(garbage.file(), "not a database ".repeat(200)).unwrap();
    for t in [one_byte, no_tables, garbage] {
        assert_refused_as_damaged(&t).await;
        t.host(&["erase", "--server", &t.guild.id().to_string(), "--yes"]).await;
        t.set_up_sword_world().await;
    }
}

#[tokio::test]
async fn a_disk_that_takes_no_more_leaves_nothing_half_written() {
    let t = Table::bare(Playground::start().await.unwrap());
    // A limit on the size of files fails writes as a full disk does, and needs no privileges.
    let process = t.start_as(&mut t.program_under("trap '' XFSZ; ulimit -f 1200")).await;
    t.set_up_sword_world().await;
    let mut paid = 0;
    let refusal = loop {
        let reply = t.run(&t.gm, &format!("/award xp party:all amount:1 reason:Deed {paid}")).await;
        if reply.is_private() {
            break reply;
        }
        paid += 1;
        assert!(paid < 500, "the limit never took effect");
    };
    assert_says(&refusal, &["so nothing changed"]);
    process.kill().await;
    let _process = t.start().await;
    for name in ["Wolf", "Mira"] {
        t.expect(name, json!({"xp_unspent": paid})).await;
    }
}

#[tokio::test]
async fn a_panic_costs_its_command_alone() {
    let t = Table::sword_world().await;
    let end = t.ok(&t.gm, "/session-end goal:true party:Wolf shards:1").await;
    // With no dice scripted, rolling panics in the middle of the transaction.
    t.refused(&t.ann, "/claim-shards", "Something went wrong").await;
    t.press_refused(&t.ann, &end.button("Claim shards"), "Something went wrong").await;
    t.dice([4]);
    t.press(&t.ann, &end.button("Claim shards")).await;
}
