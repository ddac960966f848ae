//! Where the bot may post, and what it can read back.

use std::time::Duration;

use guildscribe_playground::{
    ATTACH_FILES, EVERYDAY, Error, Link, MANAGE_THREADS, READ_MESSAGE_HISTORY, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS,
    VIEW_CHANNEL,
};
use serde_json::{Value, json};
use serenity::all::{
    ChannelId, CreateAttachment, CreateMessage, GetMessages, GuildId, MessageInteractionMetadata, ResolvedValue,
};

use crate::puppet::{Puppet, node, says};

#[tokio::test]
async fn history_holds_public_messages_newest_first() {
    let bot = Puppet::ready().await;
    let first = bot.ann.say(&bot.table, "Hello").id();
    let (ping, _reply) = bot.ping().await;
    bot.answer(&ping, 4, says("Pong")).await.unwrap();
    let webhook = format!("/webhooks/{}/{}", ping.application_id(), ping.token());
    bot.call("POST", &webhook, json!({ "content": "Secret", "flags": 64 })).await.unwrap();
    bot.post(says("News")).await.unwrap();

    let all = bot.history(GetMessages::new()).await;
    assert_eq!(all.iter().map(|it| it.content.as_str()).collect::<Vec<_>>(), ["News", "Pong", ""]);
    let Some(MessageInteractionMetadata::Command(cause)) = all[1].interaction_metadata.as_deref() else { panic!() };
    assert_eq!((cause.id, all[1].application_id, all[1].author.bot), (ping.id(), Some(ping.application_id()), true));
    for page in [GetMessages::new().after(first), GetMessages::new().before(all[0].id)] {
        assert_eq!(bot.history(page.limit(1)).await.iter().map(|it| it.id).collect::<Vec<_>>(), [all[1].id]);
    }

    bot.table.deny_bot(READ_MESSAGE_HISTORY);
    assert!(bot.history(GetMessages::new()).await.is_empty());
    bot.table.deny_bot(VIEW_CHANNEL);
    assert_eq!(
        bot.call("GET", &format!("/channels/{}/messages", bot.table.id()), Value::Null).await,
        Err((403, 50001))
    );
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn a_denial_reaches_threads_but_not_answers() {
    let bot = Puppet::ready().await;
    let thread = bot.table.thread("Caves");
    bot.table.deny_bot(ATTACH_FILES);
    let upload = CreateMessage::new().add_file(CreateAttachment::bytes("x", "a.txt"));
    assert!(ChannelId::new(thread.id()).send_message(&bot.http, upload).await.is_err());
    bot.table.deny_bot(SEND_MESSAGES);
    assert_eq!((bot.post(says("a")).await, bot.post_in(&thread, says("a")).await), (Err((403, 50013)), Ok(())));
    bot.table.deny_bot(SEND_MESSAGES_IN_THREADS);
    assert_eq!(bot.post_in(&thread, says("a")).await, Err((403, 50013)));

    let (ping, _reply) = bot.ping().await;
    assert!(!ping.app_permissions().unwrap().send_messages());
    assert_eq!(bot.answer(&ping, 4, says("Pong")).await, Ok(()));
    bot.table.allow_bot(SEND_MESSAGES);
    assert_eq!(bot.post(says("a")).await, Ok(()));

    bot.ann.deny(&bot.table, VIEW_CHANNEL);
    assert_eq!(bot.ann.run(&thread, "/ping").await.unwrap_err(), Error::Refused("Ann cannot see #Caves.".into()));
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn threads_are_archived_locked_and_deleted() {
    let bot = Puppet::ready().await;
    let (forum, guild) = (bot.guild.forum("games"), GuildId::new(bot.guild.id()));
    let thread = forum.thread("Caves");
    let listed = async || {
        let archived = ChannelId::new(forum.id()).get_archived_public_threads(&bot.http, None, None).await.unwrap();
        (guild.get_active_threads(&bot.http).await.unwrap().threads.len(), archived.threads.len())
    };
    bot.post_in(&thread, says("Old")).await.unwrap();
    thread.archive();
    let old = format!("/channels/{}/messages/{}", thread.id(), thread.messages()[0].id());
    assert_eq!((bot.call("PATCH", &old, says("New")).await, listed().await), (Err((400, 50083)), (0, 1)));
    assert_eq!((bot.post_in(&thread, says("Back")).await, listed().await), (Ok(()), (1, 0)));

    let (ping, _reply) = bot.start(&thread.lock(), "/ping").await;
    assert_eq!(bot.answer(&ping, 4, says("Pong")).await, Err((403, 160005)));
    assert_eq!(bot.answer(&ping, 5, Value::Null).await, Err((403, 160005)));
    assert_eq!(bot.post_in(&thread, says("Pong")).await, Err((403, 160005)));
    bot.guild.set_bot_permissions(EVERYDAY | MANAGE_THREADS);
    assert_eq!(bot.post_in(&thread, says("Pong")).await, Ok(()));

    assert_eq!(bot.post_in(&forum, says("Pong")).await, Err((400, 40058)));
    forum.delete();
    assert_eq!(bot.post_in(&thread, says("Pong")).await, Err((404, 10003)));
    assert_eq!(bot.violation_codes(), [40058]);
}

#[tokio::test]
async fn channels_are_in_categories() {
    let bot = Puppet::ready().await;
    let story = bot.guild.category("Story");
    let tavern = story.channel("tavern");
    let parent = async || bot.http.get_channel(tavern.id().into()).await.unwrap().guild().unwrap().parent_id;
    assert_eq!((parent().await, bot.guild.channel("tavern").id()), (Some(story.id().into()), tavern.id()));
    story.delete();
    assert_eq!(parent().await, None);

    bot.table.deny_bot(VIEW_CHANNEL);
    let listed = bot.http.get_channels(bot.guild.id().into()).await.unwrap();
    assert_eq!(listed.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Text Channels", "tavern"]);
}

#[tokio::test]
async fn a_channel_is_picked_by_name_and_kind() {
    let bot = Puppet::ready().await;
    let options = [node(7, "channel", json!({ "channel_types": [0] })), node(10, "amount", json!({}))];
    bot.register(json!([node(1, "log", json!({ "options": options }))])).await.unwrap();
    let log = bot.guild.channel("log");
    bot.ann.deny(&log, SEND_MESSAGES);

    let (asked, _reply) = bot.start(&bot.table, "/log channel:#log amount:1.25").await;
    let options = asked.as_command().unwrap().data.options();
    let ResolvedValue::Channel(picked) = options[0].value else { panic!("no channel") };
    assert_eq!((picked.id.get(), picked.permissions.unwrap().send_messages()), (log.id(), false));
    assert!(picked.parent_id.is_some() && matches!(options[1].value, ResolvedValue::Number(1.25)));
    bot.guild.forum("games");
    assert!(matches!(bot.ann.run(&bot.table, "/log channel:#games").await, Err(Error::Refused(_))));
}

#[tokio::test]
async fn only_a_new_message_pings() {
    let bot = Puppet::ready().await;
    let (ping, reply) = bot.ping().await;
    let webhook = format!("/webhooks/{}/{}", ping.application_id(), ping.token());
    bot.answer(&ping, 5, Value::Null).await.unwrap();
    assert_eq!((bot.history(GetMessages::new()).await.len(), bot.table.messages().len()), (1, 0));
    bot.call("PATCH", &format!("{webhook}/messages/@original"), says(&bot.ann.mention())).await.unwrap();
    let reply = reply.await.unwrap().unwrap();
    assert!(reply.pinged().is_empty());
    bot.call("POST", &webhook, says(&bot.ann.mention())).await.unwrap();
    assert_eq!(reply.pinged(), ["Ann"]);
}

#[tokio::test]
async fn tokens_and_nonces_expire_as_the_calendar_moves() {
    let bot = Puppet::ready().await;
    let paid = json!({ "content": "Paid", "nonce": "7", "enforce_nonce": true });
    let (ping, _reply) = bot.ping().await;
    bot.answer(&ping, 4, says("Pong")).await.unwrap();
    bot.post(paid.clone()).await.unwrap();

    bot.playground.advance(Duration::from_secs(7 * 86_400));
    let webhook = format!("/webhooks/{}/{}", ping.application_id(), ping.token());
    assert_eq!(bot.call("POST", &webhook, says("Late")).await, Err((401, 50027)));
    bot.post(paid).await.unwrap();
    let both = bot.history(GetMessages::new()).await;
    assert_eq!((*both[0].timestamp - *both[1].timestamp).whole_days(), 7);
    assert_eq!((*bot.ping().await.0.id().created_at() - *ping.id().created_at()).whole_days(), 7);
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn links_and_thumbnails_need_real_addresses() {
    let bot = Puppet::ready().await;
    let message = |picture: &str, page: &str| {
        let link = json!({ "type": 2, "style": 5, "label": "Sheet", "url": page });
        json!({ "embeds": [{ "thumbnail": { "url": picture } }], "components": [{ "type": 1, "components": [link] }] })
    };
    let (picture, page) = ("https://example.com/wolf.png", "https://example.com/wolf");
    assert_eq!(bot.post(message("wolf.png", page)).await, Err((400, 50035)));
    assert_eq!(bot.post(message(picture, "ftp://example.com")).await, Err((400, 50035)));
    bot.post(message(picture, page)).await.unwrap();
    let shown = &bot.table.messages()[0];
    assert_eq!(shown.links(), [Link { label: "Sheet".into(), url: page.into() }]);
    assert_eq!(shown.to_string(), format!("(thumbnail) {picture}\n[Sheet]({page})"));
}
