//! What Discord would refuse.

use guildscribe_playground::{EVERYDAY, Error, Member, Playground, Role};
use serde_json::{Value, json};
use serenity::all::{ChannelId, CreateAttachment, CreateMessage, GatewayIntents};

use crate::puppet::{Puppet, node, says};

fn text(length: usize) -> String {
    "é".repeat(length)
}

fn button(id: impl ToString, label: &str) -> Value {
    json!({ "type": 2, "style": 1, "custom_id": id.to_string(), "label": label })
}

fn menu(options: usize) -> Value {
    let options: Vec<_> = (0..options).map(|n| json!({ "label": "a", "value": n.to_string() })).collect();
    json!({ "type": 3, "custom_id": "menu", "options": options })
}

fn rows(rows: impl IntoIterator<Item = Vec<Value>>) -> Value {
    json!({ "components": rows.into_iter().map(|row| json!({ "type": 1, "components": row })).collect::<Vec<_>>() })
}

/// A limit, and how to build something of a given size.
type Limit = (usize, fn(usize) -> Value);

#[tokio::test]
async fn a_message_may_reach_each_limit_but_not_pass_it() {
    let limits: [Limit; 11] = [
        (2000, |n| says(&text(n))),
        (4096, |n| json!({ "embeds": [{ "description": text(n) }] })),
        (6000, |n| json!({ "embeds": [{ "description": text(4000) }, { "footer": { "text": text(n - 4000) } }] })),
        (10, |n| json!({ "embeds": vec![json!({ "title": "a" }); n] })),
        (25, |n| json!({ "embeds": [{ "fields": vec![json!({ "name": "a", "value": "b" }); n] }] })),
        (5, |n| rows((0..n).map(|id| vec![button(id, "a")]))),
        (5, |n| rows([(0..n).map(|id| button(id, "a")).collect()])),
        (80, |n| rows([vec![button(0, &text(n))]])),
        (100, |n| rows([vec![button(text(n), "a")]])),
        (25, |n| rows([vec![menu(n)]])),
        (25, |n| json!({ "content": "a", "nonce": text(n) })),
    ];
    let bot = Puppet::ready().await;
    for (limit, message) in limits {
        assert_eq!(bot.post(message(limit)).await, Ok(()), "{}", message(limit));
        assert_eq!(bot.post(message(limit + 1)).await, Err((400, 50035)), "{}", message(limit + 1));
    }
    assert_eq!(bot.violation_codes(), [50035; 11]);
}

#[tokio::test]
async fn malformed_messages() {
    let bot = Puppet::ready().await;
    assert_eq!(bot.post(says(" ")).await, Err((400, 50006)));
    for message in [
        json!({ "embeds": [{}] }),
        rows([vec![]]),
        rows([vec![button(1, "a")], vec![button(1, "b")]]),
        rows([vec![menu(1), button(1, "a")]]),
        json!({ "content": "a", "allowed_mentions": { "parse": ["users"], "users": ["1"] } }),
    ] {
        assert_eq!(bot.post(message.clone()).await, Err((400, 50035)), "{message}");
    }
    assert_eq!(bot.call("GET", "/nowhere", Value::Null).await, Err((404, 0)));

    bot.guild.set_attachment_size_limit(3);
    let upload = CreateMessage::new().add_file(CreateAttachment::bytes("four", "a.txt"));
    assert!(ChannelId::new(bot.table.id()).send_message(&bot.http, upload).await.is_err());
    assert_eq!(bot.violation_codes(), [50006, 50035, 50035, 50035, 50035, 50035, 404, 40005]);
    assert!(bot.table.messages().is_empty());
}

#[tokio::test]
async fn bad_command_trees() {
    let options = |options: Vec<Value>| node(1, "a", json!({ "options": options }));
    let many = |n: usize, kind: u8, more: Value| (0..n).map(|i| node(kind, &format!("o{i}"), more.clone())).collect();
    let wordy: Vec<_> = many(25, 3, json!({ "description": text(100) }));
    let bot = Puppet::ready().await;
    for command in [
        node(1, "Upper", json!({})),
        node(1, "two words", json!({})),
        node(1, &text(33), json!({})),
        node(1, "a", json!({ "description": text(101) })),
        options(vec![node(3, "a", json!({})), node(3, "b", json!({ "required": true }))]),
        options(vec![node(3, "a", json!({})), node(3, "a", json!({}))]),
        options(vec![node(1, "a", json!({})), node(3, "b", json!({}))]),
        options(vec![options(vec![options(vec![])])]),
        options(vec![node(3, "a", json!({ "autocomplete": true, "choices": [{ "name": "a", "value": "a" }] }))]),
        options(many(26, 3, json!({}))),
        options(many(4, 1, json!({ "options": wordy }))),
    ] {
        assert_eq!(bot.register(json!([command])).await, Err((400, 50035)), "{command}");
    }
    assert_eq!(bot.playground.commands().len(), 4);
    assert_eq!(bot.register(json!([options(many(3, 1, json!({ "options": wordy })))])).await, Ok(()));
}

#[tokio::test]
async fn an_interaction_takes_one_answer_of_the_right_type() {
    let bot = Puppet::ready().await;
    let (ping, _reply) = bot.ping().await;
    let webhook = format!("/webhooks/{}/{}", ping.application_id(), ping.token());
    assert_eq!(bot.call("POST", &webhook, says("Early")).await, Err((404, 10015)));
    assert_eq!(bot.answer(&ping, 7, says("Pong")).await, Err((400, 50035)));
    assert_eq!(bot.answer(&ping, 4, says("Pong")).await, Ok(()));
    assert_eq!(bot.answer(&ping, 4, says("Pong")).await, Err((400, 40060)));
    assert_eq!(bot.violation_codes(), [10015, 50035, 40060]);
}

#[tokio::test]
async fn a_late_answer() {
    let bot = Puppet::ready().await;
    let (ping, reply) = bot.ping().await;
    assert!(matches!(reply.await.unwrap(), Err(Error::NoResponse(_))));
    assert_eq!(bot.answer(&ping, 4, says("Pong")).await, Err((404, 10062)));
    assert_eq!(bot.violation_codes(), [10062]);
}

#[tokio::test]
async fn autocomplete_has_limits() {
    let choices = |n: usize, value: Value| json!({ "choices": vec![json!({ "name": "Wolf", "value": value }); n] });
    let bot = Puppet::ready().await;
    let (offered, ()) = tokio::join!(bot.ann.suggest(&bot.table, "/award xp party:W"), async {
        let asked = bot.next().await;
        for bad in [choices(26, "w".into()), choices(1, text(101).into()), choices(1, 7.into())] {
            assert_eq!(bot.answer(&asked, 8, bad).await, Err((400, 50035)));
        }
        assert_eq!(bot.answer(&asked, 5, Value::Null).await, Err((400, 50035)));
        assert_eq!(bot.answer(&asked, 8, choices(25, "w".into())).await, Ok(()));
    });
    assert_eq!(offered.unwrap().len(), 25);
}

#[tokio::test]
async fn roles_need_permission_and_rank_which_is_not_the_bots_fault() {
    let bot = Puppet::ready().await;
    let (low, high, gone) = (bot.guild.role("Low"), bot.guild.role_above_bot("High"), bot.guild.role("Gone"));
    let change = async |method, member: &Member, role: &Role| {
        let path = format!("/guilds/{}/members/{}/roles/{}", bot.guild.id(), member.id(), role.id());
        bot.call(method, &path, Value::Null).await
    };
    gone.delete();
    assert_eq!(change("PUT", &bot.ann, &gone).await, Err((404, 10011)));
    assert_eq!(change("PUT", &bot.ann, &high).await, Err((403, 50013)));
    assert_eq!((change("PUT", &bot.ann, &low).await, bot.ann.has(&low)), (Ok(()), true));
    assert_eq!((change("DELETE", &bot.ann, &low).await, bot.ann.has(&low)), (Ok(()), false));

    bot.ann.give(&low).leave();
    assert_eq!(change("PUT", &bot.ann, &low).await, Err((404, 10007)));
    bot.ann.rejoin();
    bot.guild.set_bot_permissions(EVERYDAY);
    assert_eq!((change("PUT", &bot.ann, &low).await, bot.ann.has(&low)), (Err((403, 50013)), false));
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn a_wrong_token() {
    let mut bot = Puppet::connect(&Playground::start().await.unwrap(), "wrong", GatewayIntents::empty()).await;
    assert!((&mut bot.client).await.unwrap().is_err());
    assert_eq!(bot.post(says("Hello")).await, Err((401, 0)));
    assert_eq!(bot.violation_codes(), [4004, 401]);
}

#[tokio::test]
async fn a_privileged_intent() {
    let playground = Playground::start().await.unwrap();
    let mut bot = Puppet::connect(&playground, playground.token(), GatewayIntents::MESSAGE_CONTENT).await;
    assert!((&mut bot.client).await.unwrap().is_err());
    assert_eq!(bot.violation_codes(), [4014]);
}
