//! The connection to Discord: staying on the gateway, keeping to its limits, and telling the host what went wrong.

use std::time::{Duration, Instant};

use playground::{Fault, MANAGE_ROLES, Playground, Request};
use serde_json::json;

use crate::process::{Process, log};
use crate::table::Table;

const AWARD: &str = "/award xp party:Wolf amount:7";

/// A bot that gives the role Novice to each new player.
async fn with_level_role() -> (Table, Process) {
    let t = Table::bare(Playground::start().await.unwrap());
    let process = t.start().await;
    t.guild.role("Novice");
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    t.all_ok("Gm: /campaign create name:Raxia system:rolemaster\nGm: /campaign level-role level:1 role:@Novice").await;
    (t, process)
}

fn role_calls(t: &Table) -> Vec<Request> {
    t.playground.requests().into_iter().filter(|it| it.line.contains("/roles/") && it.status.is_some()).collect()
}

#[tokio::test]
async fn an_ordinary_close_is_resumed_in_time_for_a_command_sent_meanwhile() {
    let t = Table::sword_world().await;
    let mut replies = Vec::new();
    for (amount, code) in (1..).zip([Some(4003), None, Some(4000), Some(4003)]) {
        match code {
            Some(code) => t.playground.close_gateway(code),
            None => t.playground.close_gateway_without_code(),
        }
        let reply = t.ok(&t.gm, &format!("/award xp party:Wolf amount:{amount}")).await;
        replies.push(reply);
    }
    assert_eq!((t.playground.identifies(), t.playground.resumes()), (1, 4));
    t.expect("Wolf", json!({"xp_unspent": 10})).await;
    assert!(replies.iter().all(|reply| reply.calls() == 1), "an event that had arrived was replayed");
}

#[tokio::test]
async fn connections_that_keep_being_cut_are_replaced_ever_more_slowly() {
    let t = Table::sword_world().await;
    let start = Instant::now();
    for _ in 0..7 {
        t.playground.drop_gateway(true);
        t.playground.wait_ready().await;
    }
    assert!(start.elapsed() >= Duration::from_secs(1 + 2));
    t.ok(&t.gm, AWARD).await;
}

#[tokio::test]
async fn a_gateway_that_refuses_connections_is_tried_again_at_a_slowing_pace() {
    let t = Table::sword_world().await;
    let (before, start) = (t.playground.connection_attempts(), Instant::now());
    t.playground.refuse_connections(true);
    t.playground.drop_gateway(true);
    tokio::time::sleep(Duration::from_secs(2)).await;
    t.playground.refuse_connections(false);
    t.playground.wait_ready().await;
    assert!(t.playground.connection_attempts() - before <= 3 + start.elapsed().as_secs());
    assert_eq!((t.playground.identifies(), t.playground.resumes()), (1, 1));
}

#[tokio::test]
async fn a_running_bot_leaves_the_last_fifty_sessions_of_the_day_unused() {
    let t = Table::sword_world().await;
    let (start, reset) = (Instant::now(), Duration::from_secs(7));
    t.playground.set_session_start_limit(50, reset);
    t.playground.close_gateway(4009);
    t.playground.wait_ready().await;
    assert!(start.elapsed() >= reset);
    assert_eq!(t.playground.identifies(), 2);
    t.ok(&t.gm, AWARD).await;
}

#[tokio::test]
#[ignore = "takes 30 seconds"]
async fn a_shard_that_stays_unconnected_is_logged() {
    let t = Table::bare(Playground::start().await.unwrap());
    t.playground.refuse_connections(true);
    let mut process = Process::spawn(&mut t.program());
    process.wait_for_log("Shard 0 cannot reach the gateway").await;
    process.wait_for_log("Shard 0 is not connected after 30 s").await;
    assert!(process.stop().await.status.success());
}

#[tokio::test]
async fn commands_are_for_servers_that_added_the_bot_and_help_also_for_direct_messages() {
    let t = Table::empty().await;
    for command in t.playground.registered() {
        let contexts = if command["name"] == "help" { json!([0, 1]) } else { json!([0]) };
        assert_eq!((&command["integration_types"], &command["contexts"]), (&json!([0]), &contexts), "{command}");
    }
    assert!(t.ann.run(&t.ann.dm(), "/help").await.unwrap().text().contains("/campaign create"));
}

#[tokio::test]
async fn a_global_rate_limit_holds_back_another_servers_calls_but_no_answer() {
    let (t, _process) = with_level_role().await;
    let other = t.elsewhere();
    other.guild.role("Novice");
    other.gm.grant(MANAGE_ROLES).give(&other.guild.role("Staff"));
    other.ok(&other.gm, "/campaign create name:Raxia system:rolemaster").await;
    other.ok(&other.gm, "/campaign level-role level:1 role:@Novice").await;

    // Longer than an answer may take.
    let wait = Duration::from_secs(4);
    t.playground.fault(Fault::on("/roles/").globally_rate_limited(wait));
    t.ok(&t.ann, "/character create name:Eye").await;
    t.playground.wait_until(|| role_calls(&t).len() == 1).await;
    other.ok(&other.ann, "/character create name:Owl").await;
    t.playground.wait_until(|| role_calls(&t).len() >= 3).await;
    let calls = role_calls(&t);
    assert!(calls[1..].iter().all(|call| call.status == Some(204) && call.arrived - calls[0].arrived >= wait));
}

#[tokio::test]
async fn the_log_names_an_invalid_field_and_an_unreadable_event_but_no_content() {
    let (t, process) = Table::with_process().await;
    t.playground.send_event("INTERACTION_CREATE", &json!({"type": "a secret"}));
    t.playground.send_event("READY", &json!({"session_id": ["a secret"]}));
    t.playground.send_frame("a secret");
    t.playground.fault(Fault::on("/callback$").invalid_field("data.embeds.0.title", "a secret is too long"));
    t.playground.alter_next(|it| drop(it.as_object_mut().unwrap().remove("token")));
    let (unread, refused) = tokio::join!(t.ann.run(&t.channel, "/party"), t.bob.run(&t.channel, "/party"));
    assert!(unread.is_err() && refused.is_err());
    t.ok(&t.gm, AWARD).await;

    let log = log(&process.stop().await);
    for line in [
        "Server none: an event of kind INTERACTION_CREATE is dropped, since the field `type` cannot be read",
        &format!("Server {}: an event of kind INTERACTION_CREATE is dropped, since the field `token`", t.guild.id()),
        "READY is dropped, since the field `session_id` cannot be read",
        "a frame that cannot be read",
        "an answer invalid (50035), in these fields: data.embeds.0.title (",
    ] {
        assert!(log.contains(line), "{line}: {log}");
    }
    assert!(!log.contains("secret"), "{log}");
}

#[tokio::test]
async fn a_refused_registration_names_the_field() {
    let t = Table::bare(Playground::start().await.unwrap());
    t.playground.fault(Fault::on("PUT /applications/").invalid_field("3.options.1.name", "too long"));
    let output = t.program().output().await.unwrap();
    let log = log(&output);
    assert!(
        !output.status.success() && log.contains("3.options.1.name") && log.contains("registering the commands"),
        "{log}"
    );
}

#[tokio::test]
async fn a_server_that_needs_two_factor_login_gets_advice_in_the_log() {
    let (t, process) = with_level_role().await;
    t.playground.fault(Fault::on("/roles/").refused(403, 60003));
    t.ok(&t.ann, "/character create name:Eye").await;
    let log = log(&process.stop().await);
    assert!(log.contains(&format!("guilds/{} (60003): that server requires two-factor", t.guild.id())), "{log}");
}
