//! What people write, and what the bot is told of it.

use guildscribe_playground::{Playground, VIEW_CHANNEL};
use serenity::all::{Event, GatewayIntents, GetMessages, Message, MessageType};

use crate::puppet::Puppet;

async fn listening(intents: GatewayIntents) -> Puppet {
    let playground = Playground::start().await.unwrap();
    playground.set_message_content(true);
    let bot = Puppet::connect(&playground, playground.token(), intents).await.registered().await;
    assert!(matches!(bot.event().await, Event::Ready(ready) if ready.ready.guilds[0].unavailable));
    bot
}

async fn reading() -> Puppet {
    listening(GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT).await
}

async fn posted(bot: &Puppet) -> Message {
    match bot.event().await {
        Event::MessageCreate(event) => event.message,
        other => panic!("expected a post, and got {other:?}"),
    }
}

#[tokio::test]
async fn a_post_is_written_edited_and_deleted() {
    let bot = reading().await;
    let post = bot.ann.set_nick(Some("Annie")).say(&bot.table, "Wolf waits.");
    let seen = posted(&bot).await;
    assert_eq!((seen.content.as_str(), seen.author.id.get()), ("Wolf waits.", bot.ann.id()));
    assert_eq!((seen.member.unwrap().nick.unwrap(), seen.guild_id.unwrap().get()), ("Annie".into(), bot.guild.id()));

    post.edit("Wolf runs.");
    assert!(matches!(bot.event().await, Event::MessageUpdate(it) if it.content.as_deref() == Some("Wolf runs.")));
    let answer = bot.guild.other_bot("Dice").reply_to(&post, "7");
    let seen = posted(&bot).await;
    assert_eq!((seen.kind, seen.author.bot), (MessageType::InlineReply, true));

    post.delete();
    assert!(matches!(bot.event().await, Event::MessageDelete(it) if it.message_id == post.id()));
    bot.table.bulk_delete([&answer]);
    assert!(matches!(bot.event().await, Event::MessageDeleteBulk(it) if it.ids == [answer.id()]));
    assert!(bot.history(GetMessages::new()).await.is_empty());
}

#[tokio::test]
async fn a_proxied_post_is_three_events() {
    let bot = reading().await;
    let proxied = bot.ann.say_as(&bot.table, "Wolf", "I wait.");
    assert_eq!(posted(&bot).await.content, "x: I wait.");
    let copy = posted(&bot).await;
    assert_eq!((copy.author.name.as_str(), copy.webhook_id.unwrap().get()), ("Wolf", copy.author.id.get()));
    assert!(copy.member.is_none() && copy.id == proxied.copy.id());
    assert!(matches!(bot.event().await, Event::MessageDelete(it) if it.message_id == proxied.original.id()));
}

#[tokio::test]
async fn the_bot_hears_only_what_it_asked_for_and_can_see() {
    let bot = listening(GatewayIntents::GUILD_MESSAGES).await;
    bot.ann.say(&bot.guild.channel("secret").deny_bot(VIEW_CHANNEL), "Unseen");
    let post = bot.ann.say(&bot.table, "Unread");
    let seen = posted(&bot).await;
    assert_eq!((seen.id.get(), seen.content.as_str()), (post.id(), ""));

    assert_eq!(bot.history(GetMessages::new()).await[0].content, "Unread");
    bot.playground.set_message_content(false);
    assert_eq!((bot.history(GetMessages::new()).await[0].content.as_str(), bot.playground.connections()), ("", 1));
}

#[tokio::test]
async fn an_intent_that_was_switched_off_bars_the_next_session() {
    let bot = reading().await;
    assert_eq!(bot.http.get_current_application_info().await.unwrap().flags.unwrap().bits(), 1 << 19);
    let playground = bot.playground.clone();
    playground.drop_gateway(false);
    playground.set_message_content(false);
    assert!(bot.client.await.unwrap().is_err());
    assert_eq!((playground.identifies(), playground.violations()), (2, vec![]));
}

#[tokio::test]
async fn channels_and_guilds_come_and_go() {
    let bot = listening(GatewayIntents::GUILDS).await;
    assert!(matches!(bot.event().await, Event::GuildCreate(_)));
    let thread = bot.table.thread("Caves");
    assert!(matches!(bot.event().await, Event::ThreadCreate(it) if it.thread.parent_id.unwrap() == bot.table.id()));
    thread.archive();
    assert!(matches!(bot.event().await, Event::ThreadUpdate(it) if it.thread.thread_metadata.unwrap().archived));

    bot.guild.outage();
    assert!(matches!(bot.event().await, Event::GuildDelete(it) if it.guild.unavailable));
    let missed = bot.ann.say(&thread, "Anyone?");
    bot.guild.restore();
    let Event::GuildCreate(back) = bot.event().await else { panic!("no guild") };
    assert_eq!((back.guild.channels.len(), back.guild.threads[0].last_message_id), (2, Some(missed.id().into())));

    thread.delete();
    assert!(matches!(bot.event().await, Event::ThreadDelete(it) if it.thread.id == thread.id()));
    bot.table.move_to(None);
    assert!(matches!(bot.event().await, Event::ChannelUpdate(it) if it.channel.parent_id.is_none()));
    bot.table.delete();
    assert!(matches!(bot.event().await, Event::ChannelDelete(_)));
    bot.guild.remove_bot();
    assert!(matches!(bot.event().await, Event::GuildDelete(it) if !it.guild.unavailable));
}

#[tokio::test]
async fn a_flood_arrives_whole_and_is_not_kept() {
    let bot = reading().await;
    for number in 0..600 {
        bot.ann.say_and_forget(&bot.table, &number.to_string()).await;
    }
    for number in 0..600 {
        assert_eq!(posted(&bot).await.content, number.to_string());
    }
    assert!(bot.history(GetMessages::new()).await.is_empty());
}
