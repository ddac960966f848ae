//! The trouble that a test can cause, none of which is the bot's fault.

use std::time::{Duration, Instant};

use guildscribe_playground::{Error, Fault};
use serde_json::{Value, json};
use serenity::all::Event;

use crate::puppet::{Puppet, says};

#[tokio::test]
async fn each_repeated_delivery_excuses_one_repeated_answer() {
    let bot = Puppet::ready().await;
    bot.playground.duplicate_next();
    let (first, reply) = bot.ping().await;
    assert_eq!(bot.answer(&first, 4, says("Pong")).await, Ok(()));
    assert_eq!(bot.answer(&bot.next().await, 4, says("Pong")).await, Err((400, 40060)));

    let reply = reply.await.unwrap().unwrap();
    let ((), again) = tokio::join!(reply.redeliver(), async { bot.answer(&bot.next().await, 4, says("Pong")).await });
    assert_eq!((again, reply.calls(), bot.violation_codes()), (Err((400, 40060)), 3, vec![]));
    assert!(bot.answer(&first, 4, says("Pong")).await.is_err());
    assert_eq!(bot.violation_codes(), [40060]);
}

#[tokio::test]
async fn a_rate_limit_says_how_long_to_wait() {
    let bot = Puppet::ready().await;
    bot.playground.fault(Fault::on("^GET /users/").rate_limited(Duration::from_millis(250)).times(usize::MAX));
    let response = bot.request("GET", "/users/@me").send().await.unwrap();
    assert_eq!(response.headers()["retry-after"], "1");
    assert_eq!(response.json::<Value>().await.unwrap()["retry_after"], 0.25);
    let logged = bot.playground.requests().pop().unwrap();
    assert_eq!((logged.line.as_str(), logged.status), ("GET /users/@me", Some(429)));

    bot.playground.clear_faults();
    assert!(bot.http.get_current_user().await.is_ok());
}

#[tokio::test]
async fn an_answer_may_be_applied_and_then_fail() {
    let bot = Puppet::ready().await;
    bot.playground.fault(Fault::on("/callback$").server_error());
    bot.playground.fault(Fault::on("/callback$").server_error().applied());
    let (ping, reply) = bot.ping().await;
    assert_eq!(bot.answer(&ping, 4, says("Lost")).await, Err((500, 0)));
    assert_eq!(bot.answer(&ping, 4, says("Applied")).await, Err((500, 0)));
    assert_eq!(bot.answer(&ping, 4, says("Again")).await, Err((400, 40060)));
    assert_eq!(reply.await.unwrap().unwrap().text(), "Applied");
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn an_enforced_nonce_makes_a_post_safe_to_repeat() {
    let bot = Puppet::ready().await;
    let (delay, started) = (Duration::from_millis(50), Instant::now());
    bot.playground.fault(Fault::on("POST /channels/").server_error().delayed(delay).applied());
    let message = |enforced| json!({ "content": "Paid", "nonce": "7", "enforce_nonce": enforced });
    assert_eq!(bot.post(message(true)).await, Err((500, 0)));
    assert!(started.elapsed() >= delay);
    assert_eq!((bot.post(message(true)).await, bot.table.messages().len()), (Ok(()), 1));
    assert_eq!((bot.post(message(false)).await, bot.table.messages().len()), (Ok(()), 2));
}

#[tokio::test]
async fn a_resumed_session_gets_what_it_missed() {
    let bot = Puppet::ready().await;
    bot.playground.drop_gateway(true);
    bot.playground.wait_gone().await;
    let (ping, reply) = bot.ping().await;
    bot.answer(&ping, 4, says("Pong")).await.unwrap();
    reply.await.unwrap().unwrap();
    assert_eq!((bot.playground.identifies(), bot.playground.resumes()), (1, 1));
}

#[tokio::test]
async fn a_lost_session_needs_a_new_one() {
    let bot = Puppet::ready().await;
    bot.playground.drop_gateway(false);
    bot.playground.wait_ready().await;
    assert_eq!((bot.playground.identifies(), bot.playground.resumes()), (2, 0));

    bot.playground.close_gateway(4004);
    assert!(bot.client.await.unwrap().is_err());
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn a_guild_can_go_away_and_come_back() {
    let bot = Puppet::ready().await;
    bot.guild.outage();
    assert!(matches!(bot.ann.run(&bot.table, "/ping").await, Err(Error::Refused(_))));
    bot.guild.remove_bot();
    assert_eq!(bot.post(says("Hello")).await, Err((403, 50001)));
    bot.guild.restore();
    assert_eq!(bot.post(says("Hello")).await, Ok(()));
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn a_global_limit_shuts_every_route_but_an_interactions() {
    let bot = Puppet::ready().await;
    let minutes = |count: u64| Duration::from_secs(60 * count);
    bot.playground.fault(Fault::on("^GET /users/").globally_rate_limited(minutes(10)));
    let response = bot.request("GET", "/users/@me").send().await.unwrap();
    assert_eq!(response.json::<Value>().await.unwrap()["global"], true);
    assert_eq!((bot.post(says("On its way")).await, bot.violation_codes()), (Err((429, 0)), vec![]));

    bot.playground.advance(minutes(5));
    assert_eq!(bot.answer(&bot.ping().await.0, 4, says("Pong")).await, Ok(()));
    assert_eq!((bot.post(says("Early")).await, bot.violation_codes()), (Err((429, 0)), vec![429]));
    bot.playground.advance(minutes(5));
    assert_eq!(bot.post(says("In time")).await, Ok(()));
}

#[tokio::test]
async fn any_refusal_can_be_injected() {
    let bot = Puppet::ready().await;
    bot.playground.fault(Fault::on("POST").refused(403, 60003));
    bot.playground.fault(Fault::on("GET").invalid_field("embeds.0.title", "Too long"));
    assert_eq!(bot.post(says("Hello")).await, Err((403, 60003)));
    let body: Value = bot.request("GET", "/users/@me").send().await.unwrap().json().await.unwrap();
    assert_eq!(body["errors"]["embeds"]["0"]["title"]["_errors"][0]["message"], "Too long");
    assert_eq!((&body["code"], bot.violation_codes()), (&json!(50035), vec![]));
}

#[tokio::test]
async fn new_sessions_are_rationed() {
    let bot = Puppet::ready().await;
    let remaining = async || bot.http.get_bot_gateway().await.unwrap().session_start_limit.remaining;
    assert_eq!(remaining().await, 999);
    bot.playground.set_session_start_limit(3, Duration::from_secs(600));
    assert_eq!(remaining().await, 3);
    bot.playground.advance(Duration::from_secs(601));
    assert_eq!(remaining().await, 1000);
}

#[tokio::test]
async fn a_gateway_can_accept_nobody() {
    let bot = Puppet::ready().await;
    bot.playground.refuse_connections(true);
    bot.playground.drop_gateway(true);
    bot.playground.wait_until(|| bot.playground.connection_attempts() > 1).await;
    assert_eq!((bot.playground.connections(), bot.playground.resumes()), (0, 0));
}

#[tokio::test]
async fn events_can_be_malformed() {
    let bot = Puppet::ready().await;
    assert!(matches!(bot.event().await, Event::Ready(_)));
    bot.playground.send_event("MESSAGE_CREATE", &json!({ "id": "1" }));
    assert!(matches!(bot.event().await, Event::Unknown(it) if it.kind == "MESSAGE_CREATE"));

    bot.playground.alter_next(|event| event["attachment_size_limit"] = "large".into());
    tokio::select! {
        _ = bot.ann.run(&bot.table, "/ping") => panic!("the event never came"),
        event = bot.event() => assert!(matches!(event, Event::Unknown(it) if it.kind == "INTERACTION_CREATE")),
    }
}
