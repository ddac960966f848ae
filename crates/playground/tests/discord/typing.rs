//! How a typed line is read, refused and completed.

use guildscribe_playground::{Completion, Error};
use serde_json::json;
use serenity::all::ResolvedValue;

use crate::puppet::{Puppet, says};

/// The options of `/award xp` as the bot receives them.
async fn received(bot: &Puppet, options: &str) -> Vec<String> {
    let line = format!("/award xp {options}");
    let echo = async {
        let interaction = bot.next().await;
        let top = interaction.as_command().unwrap().data.options();
        let ResolvedValue::SubCommand(options) = &top[0].value else { panic!("no subcommand") };
        let shown = options.iter().map(|option| match option.value {
            ResolvedValue::String(text) => text.to_owned(),
            ResolvedValue::User(user, member) => format!("{} {}", user.name, member.is_some()),
            ResolvedValue::Role(role) => role.name.clone(),
            ref other => format!("{other:?}"),
        });
        bot.answer(&interaction, 4, says(&shown.collect::<Vec<_>>().join("\n"))).await.unwrap();
        Ok(())
    };
    let (reply, ()) = tokio::try_join!(bot.ann.run(&bot.table, &line), echo).unwrap();
    reply.text().lines().map(String::from).collect()
}

#[tokio::test]
async fn a_value_runs_until_the_next_unused_option() {
    let bot = Puppet::ready().await;
    let line = "party: Bran, the Bold,\u{3000}狼  amount:100 reason:Act 2: the amount: big";
    assert_eq!(received(&bot, line).await, ["Bran, the Bold,\u{3000}狼", "Integer(100)", "Act 2: the amount: big"]);
    let line = "task:very-hard quiet:True amount:1 party:subtask:x";
    assert_eq!(received(&bot, line).await, ["Integer(1)", "Boolean(true)", "Integer(1)", "subtask:x"]);
}

#[tokio::test]
async fn names_stand_for_members_and_roles() {
    let bot = Puppet::ready().await;
    let (ann, lee) = (bot.ann.mention(), bot.guild.member("Ann Lee"));
    bot.guild.role("Old Hands");
    let options = received(&bot, "party:@Ann Lee, @ann, @Anna, x@Ann amount:1 player:@Ann role:@Old Hands").await;
    assert_eq!(options, [&format!("{}, {ann}, @Anna, x@Ann", lee.mention()), "Integer(1)", "ann true", "Old Hands"]);

    lee.leave();
    assert_eq!(received(&bot, &format!("player:{} party:a amount:1", lee.mention())).await[0], "ann lee false");
}

#[tokio::test]
async fn what_the_app_would_stop_never_reaches_the_bot() {
    let bot = Puppet::ready().await;
    let long = format!("/award xp party:a amount:1 reason:{}", "é".repeat(31));
    for (line, reason) in [
        ("/pong", "There is no command /pong."),
        ("/award", "/award is followed by one of: xp, gold."),
        ("/ping loud:true", "\"loud:true\" is not an option. Use: /ping"),
        ("/import", "file is required. Use: /import file:…"),
        ("/import file:a.csv", "file takes an attached file, not \"a.csv\"."),
        ("/award xp party: amount:1", "party needs a value."),
        ("/award xp party:a amount:1.5", "amount takes a whole number, not \"1.5\"."),
        ("/award xp party:a amount:0", "amount must be at least 1."),
        ("/award xp party:a amount:501", "amount must be at most 500."),
        ("/award xp party:a amount:1 task:hard", "task is one of: Easy, Very hard."),
        ("/award xp party:a amount:1 player:@Zed", "player takes the @name of a member, not \"@Zed\"."),
        (&long, "reason must have 1 to 30 characters."),
    ] {
        assert_eq!(bot.ann.run(&bot.table, line).await.unwrap_err(), Error::Refused(reason.into()));
    }
    let in_private = bot.ann.run(&bot.ann.dm(), "/import").await;
    assert_eq!(in_private.unwrap_err(), Error::Refused("/import is not offered here.".into()));
}

#[tokio::test]
async fn lines_are_completed() {
    let bot = Puppet::ready().await;
    let completed = async |line: &str| match bot.ann.complete(&bot.table, line).await {
        Completion::Choices { start, choices } => {
            choices.iter().map(|choice| format!("{}{}", &line[..start], choice.value)).collect::<Vec<_>>().join("|")
        }
        Completion::File { start } => format!("the file {}", &line[start..]),
    };
    for (line, expected) in [
        ("/", "/ping |/award |/import "),
        ("/ping", "/ping "),
        ("/award ", "/award xp |/award gold "),
        ("/award xp p", "/award xp party:|/award xp player:"),
        ("/award xp party:Wolf am", "/award xp party:Wolf amount:"),
        ("/award xp task:very h", "/award xp task:Very hard"),
        ("/award xp quiet:", "/award xp quiet:true|/award xp quiet:false"),
        ("/award xp player:a", "/award xp player:@Ann"),
        ("/import file:a b", "the file a b"),
        ("/pong x", ""),
    ] {
        assert_eq!(completed(line).await, expected);
    }

    let (line, ()) = tokio::join!(completed("/award xp amount:5 party:Wolf, "), async {
        let asked = bot.next().await;
        assert_eq!(asked.as_autocomplete().unwrap().data.autocomplete().unwrap().value, "Wolf, ");
        bot.answer(&asked, 8, json!({ "choices": [{ "name": "Mira too", "value": "Wolf, Mira" }] })).await.unwrap();
    });
    assert_eq!(line, "/award xp amount:5 party:Wolf, Mira");
}

#[tokio::test]
async fn a_label_can_be_sent_in_place_of_its_value() {
    let bot = Puppet::ready().await;
    let (reply, ()) = tokio::join!(bot.ann.run_with_label(&bot.table, "/award xp amount:5 party:W"), async {
        let offered = json!({ "choices": [{ "name": "Wolf (level 2)", "value": "Wolf" }] });
        bot.answer(&bot.next().await, 8, offered).await.unwrap();
        let asked = bot.next().await;
        let top = asked.as_command().unwrap().data.options();
        let ResolvedValue::SubCommand(options) = &top[0].value else { panic!("no subcommand") };
        assert!(matches!(options[1].value, ResolvedValue::String("Wolf (level 2)")));
        bot.answer(&asked, 4, says("Paid")).await.unwrap();
    });
    reply.unwrap();
}
