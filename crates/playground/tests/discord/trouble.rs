//! The trouble that a test can cause, none of which is the bot's fault.

use std::time::{Duration, Instant};

use guildscribe_playground::{Error, Fault};
use serde_json::{Value, json};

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
