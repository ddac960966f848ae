//! What goes right, with serenity's own builders and models on the bot's side.

use guildscribe_playground::{Error, File, MANAGE_GUILD, Playground};
use serde_json::json;
use serenity::all::{
    ComponentInteractionDataKind, CreateActionRow, CreateAttachment, CreateButton, CreateEmbed, CreateEmbedFooter,
    CreateInteractionResponse as Response, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditInteractionResponse, GatewayIntents, GuildId,
    ResolvedValue,
};

use crate::puppet::{Puppet, says};

fn poll(mention: &str) -> CreateInteractionResponseMessage {
    let options = vec![CreateSelectMenuOption::new("North", "n").description("Cold")];
    CreateInteractionResponseMessage::new()
        .content(format!("{mention} asked <t:1700000000:R>"))
        .embed(CreateEmbed::new().description("Which way?").footer(CreateEmbedFooter::new("Page 1")))
        .add_file(CreateAttachment::bytes("x", "map.txt").description("A map"))
        .components(vec![
            CreateActionRow::Buttons(vec![
                CreateButton::new("left").label("Left at once"),
                CreateButton::new("right").label("Right").disabled(true),
            ]),
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new("way", CreateSelectMenuKind::String { options }).placeholder("Or"),
            ),
        ])
}

#[tokio::test]
async fn a_command_is_answered_and_its_components_are_used() {
    let bot = Puppet::ready().await;
    assert_eq!(bot.playground.commands(), ["ping", "award xp", "award gold", "import"]);
    bot.ann.grant(MANAGE_GUILD);

    let (interaction, reply) = bot.ping().await;
    let command = interaction.command().unwrap();
    assert!(command.member.as_ref().unwrap().permissions.unwrap().manage_guild());
    assert!(command.channel.as_ref().unwrap().parent_id.is_some());
    command.create_response(&bot.http, Response::Message(poll(&bot.ann.mention()))).await.unwrap();
    let reply = reply.await.unwrap().unwrap();
    let transcript = "@Ann asked <date>\n| Which way?\n| Page 1\n[Left at once] [Right (disabled)]\n\
        (menu) Or\n  - North (Cold)\n(file) map.txt";
    assert_eq!(reply.to_string(), transcript);
    assert_eq!((reply.pinged(), reply.calls(), reply.is_private()), (vec!["Ann".to_owned()], 1, false));
    assert_eq!(reply.files(), [File { name: "map.txt".into(), bytes: b"x".into() }]);
    assert!(matches!(bot.ann.press(&reply.button("Right")).await, Err(Error::Refused(_))));

    let left = reply.button("Left");
    let (pressed, ()) = tokio::join!(bot.ann.press(&left), async {
        let press = bot.next().await.message_component().unwrap();
        assert_eq!(press.data.custom_id, "left");
        let settled = CreateInteractionResponseMessage::new().content("Left").embeds(vec![]).components(vec![]);
        press.create_response(&bot.http, Response::UpdateMessage(settled)).await.unwrap();
    });
    assert_eq!(pressed.unwrap().to_string(), "(edited)\nLeft");
    assert_eq!(bot.table.messages()[0].text(), "Left");

    let north = reply.option("North");
    let (chosen, ()) = tokio::join!(bot.ann.choose(&north), async {
        let interaction = bot.next().await;
        let kind = &interaction.as_message_component().unwrap().data.kind;
        assert!(matches!(kind, ComponentInteractionDataKind::StringSelect { values } if values == &["n"]));
        bot.answer(&interaction, 4, json!({ "content": "Too late", "flags": 64 })).await.unwrap();
    });
    assert!(chosen.unwrap().is_private());
    assert_eq!(bot.table.messages().len(), 1);
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn a_deferral_fixes_the_visibility_of_the_first_message_only() {
    let bot = Puppet::ready().await;
    let (interaction, reply) = bot.ping().await;
    let command = interaction.command().unwrap();
    command.defer_ephemeral(&bot.http).await.unwrap();
    command.edit_response(&bot.http, EditInteractionResponse::new().content("Done")).await.unwrap();
    command.create_followup(&bot.http, CreateInteractionResponseFollowup::new().content("News")).await.unwrap();

    let reply = reply.await.unwrap().unwrap();
    assert!(reply.was_deferred());
    assert_eq!(reply.to_string(), "(private)\nDone\n---\nNews");
    assert_eq!(bot.table.wait_for(|_| true).await.text(), "News");
}

#[tokio::test]
async fn an_attached_file_can_be_downloaded() {
    let bot = Puppet::ready().await;
    let file = File { name: "party.csv".into(), bytes: b"name\nWolf".into() };
    let (reply, ()) = tokio::join!(bot.ann.run_with(&bot.table, "/import", file), async {
        let interaction = bot.next().await;
        let options = interaction.as_command().unwrap().data.options();
        let ResolvedValue::Attachment(attachment) = options[0].value else { panic!("no attachment") };
        bot.answer(&interaction, 4, says(&bot.download(&attachment.url).await)).await.unwrap();
    });
    assert_eq!(reply.unwrap().text(), "name\nWolf");
}

#[tokio::test]
async fn guilds_and_members_can_be_fetched() {
    let bot = Puppet::ready().await;
    let role = bot.guild.role("Heroes");
    bot.ann.give(&role);
    let id = GuildId::new(bot.guild.id());

    let guild = bot.http.get_guild(id).await.unwrap();
    assert_eq!(guild.owner_id, bot.guild.owner().id());
    assert_eq!(bot.http.get_member(id, bot.ann.id().into()).await.unwrap().roles, [role.id()]);
    let own = bot.http.get_member(id, bot.http.get_current_user().await.unwrap().id).await.unwrap();
    assert!(guild.roles[&own.roles[0]].permissions.manage_roles());
}

#[tokio::test]
async fn threads_and_direct_messages_say_what_they_are() {
    let bot = Puppet::ready().await;
    let forum = bot.guild.forum("games");
    assert!(matches!(bot.ann.run(&forum, "/ping").await, Err(Error::Refused(_))));

    for (channel, parent) in [(forum.thread("Caves"), Some(forum.id())), (bot.ann.dm(), None)] {
        let (reply, ()) = tokio::join!(bot.ann.run(&channel, "/ping"), async {
            let interaction = bot.next().await;
            let command = interaction.as_command().unwrap();
            assert_eq!(command.channel.as_ref().unwrap().parent_id.map(u64::from), parent);
            assert_eq!((command.guild_id.is_some(), command.user.id.get()), (parent.is_some(), bot.ann.id()));
            bot.answer(&interaction, 4, says("Pong")).await.unwrap();
        });
        reply.unwrap();
    }
}

#[tokio::test]
async fn each_shard_serves_its_own_guilds() {
    let playground = Playground::start_with_shards(2).await.unwrap();
    let bot = Puppet::connect(&playground, playground.token(), GatewayIntents::GUILDS).await.registered().await;
    assert_eq!((playground.connections(), playground.identifies()), (2, 2));

    for shard in [1, 0] {
        let guild = playground.guild();
        assert_eq!((guild.id() >> 22) % 2, shard);
        let (ann, table) = (guild.member("Ann"), guild.channel("table"));
        assert_eq!(ann.id(), bot.ann.id());
        let (reply, _) =
            tokio::join!(ann.run(&table, "/ping"), async { bot.answer(&bot.next().await, 4, says("Pong")).await });
        reply.unwrap();
    }
}

#[tokio::test]
async fn an_ordinary_message_pings_everything_unless_told_otherwise() {
    let bot = Puppet::ready().await;
    let content = format!("@everyone {} {}", bot.ann.mention(), bot.guild.role("Heroes").mention());
    bot.post(says(&content)).await.unwrap();
    bot.post(json!({ "content": content, "allowed_mentions": { "users": [bot.ann.id().to_string()] } })).await.unwrap();
    bot.post(json!({ "embeds": [{ "description": content }] })).await.unwrap();

    let pinged: Vec<_> = bot.table.messages().iter().map(|message| message.pinged().join(" ")).collect();
    assert_eq!(pinged, ["@Heroes @everyone Ann", "Ann", ""]);
}

#[tokio::test]
async fn a_press_updates_its_public_message_and_only_its_follow_up_pings() {
    let bot = Puppet::ready().await;
    let (interaction, reply) = bot.ping().await;
    interaction.command().unwrap().create_response(&bot.http, Response::Message(poll("Nobody"))).await.unwrap();
    let left = reply.await.unwrap().unwrap().button("Left");
    let bob = bot.guild.member("Bob");

    let (pressed, ()) = tokio::join!(bob.press(&left), async {
        let press = bot.next().await.message_component().unwrap();
        let update = CreateInteractionResponseMessage::new().content(bob.mention());
        press.create_response(&bot.http, Response::UpdateMessage(update)).await.unwrap();
        let follow_up = CreateInteractionResponseFollowup::new().content(bot.ann.mention());
        press.create_followup(&bot.http, follow_up).await.unwrap();
    });
    let pressed = pressed.unwrap();
    assert_eq!((pressed.is_private(), pressed.pinged(), pressed.calls()), (false, vec!["Ann".to_owned()], 2));
    let messages = bot.table.messages();
    let seen: Vec<_> = messages.iter().map(|it| (it.content(), it.is_edited(), it.buttons().len())).collect();
    assert_eq!(seen, [(&*bob.mention(), true, 2), (&*bot.ann.mention(), false, 0)]);
    assert_eq!(bot.playground.violations(), []);
}

#[tokio::test]
async fn a_menu_takes_as_many_options_as_it_says() {
    let bot = Puppet::ready().await;
    let menu = |least: u8, most: u8| {
        let options = ["a", "b", "c", "d"].map(|name| CreateSelectMenuOption::new(name, name)).to_vec();
        let menu = CreateSelectMenu::new("some", CreateSelectMenuKind::String { options });
        json!({ "components": [CreateActionRow::SelectMenu(menu.min_values(least).max_values(most))] })
    };
    assert_eq!(bot.post(menu(1, 5)).await, Err((400, 50035)));
    assert_eq!(bot.post(menu(3, 2)).await, Err((400, 50035)));
    bot.post(menu(2, 3)).await.unwrap();

    let options = bot.table.messages()[0].options();
    for wrong in [&options[..1], &options[..], &[options[0].clone(), options[0].clone()]] {
        assert!(matches!(bot.ann.choose_many(wrong).await, Err(Error::Refused(_))));
    }
    let (chosen, ()) = tokio::join!(bot.ann.choose_many(&options[1..]), async {
        let interaction = bot.next().await;
        let kind = &interaction.as_message_component().unwrap().data.kind;
        assert!(matches!(kind, ComponentInteractionDataKind::StringSelect { values } if values == &["b", "c", "d"]));
        bot.answer(&interaction, 4, says("Three")).await.unwrap();
    });
    assert_eq!(chosen.unwrap().text(), "Three");
}
