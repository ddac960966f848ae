//! What the bot learns of its application and its users, and the rules for translated commands.

use std::time::Duration;

use guildscribe_playground::{Completion, Error};
use serde_json::{Value, json};

use crate::puppet::{Outcome, Puppet, node, says};

fn in_japanese(kind: u8, name: &str, translated: &str) -> Value {
    node(kind, name, json!({ "name_localizations": { "ja": translated } }))
}

#[tokio::test]
async fn translations_and_contexts_are_checked() {
    let bot = Puppet::ready().await;
    let with = |options: Vec<Value>| node(1, "a", json!({ "options": options }));
    let long = json!({ "description_localizations": { "ja": "あ".repeat(100), "fr": "é".repeat(100) } });
    let wordy: Vec<_> = (0..25).map(|n| node(3, &format!("o{n}"), long.clone())).collect();
    let tree = |size| with((0..size).map(|n| node(1, &format!("s{n}"), json!({ "options": wordy }))).collect());
    for command in [
        in_japanese(1, "a", "ソード・ワールド"),
        in_japanese(1, "a", "ＸＰ"),
        in_japanese(1, "a", &"あ".repeat(33)),
        node(1, "a", json!({ "name_localizations": { "jp": "あ" } })),
        node(1, "a", json!({ "description_localizations": { "ja": "あ".repeat(101) } })),
        with(vec![in_japanese(3, "a", "名前"), in_japanese(3, "b", "名前")]),
        with(vec![in_japanese(3, "a", "b"), in_japanese(3, "b", "名前")]),
        with(vec![node(
            4,
            "a",
            json!({ "choices": [{ "name": "a", "name_localizations": { "ja": "" }, "value": 1 }] }),
        )]),
        tree(4),
        node(1, "a", json!({ "contexts": [] })),
        node(1, "a", json!({ "integration_types": [2] })),
        node(3, "Described", json!({})),
    ] {
        assert_eq!(bot.register(json!([command])).await, Err((400, 50035)), "{command}");
    }
    let guild_only = node(1, "c", json!({ "contexts": [0], "integration_types": [0] }));
    assert_eq!(bot.register(json!([guild_only, tree(3), in_japanese(1, "b", "パーティー々")])).await, Ok(()));
    assert_eq!(bot.playground.registered()[0]["integration_types"], json!([0]));
}

#[tokio::test]
async fn names_locales_and_the_privacy_policy_reach_the_bot() {
    let bot = Puppet::ready().await;
    bot.ann.set_locale("ja").set_global_name(Some("アン"));
    bot.guild.set_locale("fr");
    let command = bot.ping().await.0.command().unwrap();
    assert_eq!((command.locale.as_str(), command.guild_locale.as_deref()), ("ja", Some("fr")));
    assert_eq!(command.member.unwrap().display_name(), "アン");

    bot.playground.set_privacy_policy_url(Some("https://example.com/privacy"));
    let application = bot.http.get_current_application_info().await.unwrap();
    assert_eq!(application.privacy_policy_url.as_deref(), Some("https://example.com/privacy"));
}

#[tokio::test]
async fn a_choice_is_offered_and_typed_in_the_readers_language() {
    let bot = Puppet::ready().await;
    let choices = json!([{ "name": "Elf", "name_localizations": { "ja": "エルフ" }, "value": "elf" }]);
    let options = [node(3, "race", json!({ "choices": choices }))];
    bot.register(json!([node(1, "pick", json!({ "options": options }))])).await.unwrap();

    let offered = bot.ann.set_locale("ja").complete(&bot.table, "/pick race:").await;
    assert!(matches!(offered, Completion::Choices { choices, .. } if choices[0].name == "エルフ"));
    let (asked, _reply) = bot.start(&bot.table, "/pick race:エルフ").await;
    assert_eq!(asked.command().unwrap().data.options[0].value.as_str(), Some("elf"));
}

/// Registers commands of these names for the puppet's guild alone.
async fn register_own(bot: &Puppet, names: impl IntoIterator<Item = String>) -> Outcome {
    let path = format!("/applications/{}/guilds/{}/commands", bot.http.application_id().unwrap(), bot.guild.id());
    bot.call("PUT", &path, names.into_iter().map(|name| node(1, &name, json!({}))).collect()).await
}

#[tokio::test]
async fn a_guilds_own_commands_are_offered_there_alone_until_the_bot_is_removed() {
    let bot = Puppet::ready().await;
    register_own(&bot, ["own".to_owned()]).await.unwrap();
    assert_eq!(bot.guild.commands(), ["own", "ping", "award xp", "award gold", "import"]);
    assert_eq!(bot.start(&bot.table, "/own").await.0.command().unwrap().data.name, "own");
    let other = bot.playground.guild();
    assert!(matches!(other.member("Ann").run(&other.channel("table"), "/own").await, Err(Error::Refused(_))));

    let id = bot.guild.registered()[0]["id"].as_str().unwrap().to_owned();
    bot.post(says(&format!("</own:{id}> </own:5> </ping:{id}>"))).await.unwrap();
    assert_eq!(bot.table.messages()[0].to_string(), format!("`/own` </own:5> </ping:{id}>"));

    bot.guild.remove_bot();
    assert_eq!(register_own(&bot, ["own".to_owned()]).await, Err((403, 50001)));
    bot.guild.restore();
    assert!(!bot.guild.has_own_commands());
}

#[tokio::test]
async fn a_guild_gets_two_hundred_new_names_a_day() {
    let bot = Puppet::ready().await;
    let hundred = |prefix: &'static str| (0..100).map(move |n| format!("{prefix}{n}"));
    for prefix in ["a", "b", "b"] {
        register_own(&bot, hundred(prefix)).await.unwrap();
    }
    assert_eq!(register_own(&bot, ["a0".to_owned()]).await, Err((400, 30034)));
    assert_eq!(bot.violation_codes(), [30034]);
    bot.playground.advance(Duration::from_secs(24 * 60 * 60));
    register_own(&bot, hundred("a")).await.unwrap();
}
