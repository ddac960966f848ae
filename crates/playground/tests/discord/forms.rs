//! A message's Apps menu, and forms.

use guildscribe_playground::Error;
use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, GetMessages, ResolvedTarget};

use crate::puppet::{Puppet, says};

fn form(title: &str) -> Value {
    let row = |id: &str, label: &str, required: bool| {
        let input =
            json!({ "type": 4, "style": 1, "custom_id": id, "label": label, "required": required, "max_length": 5 });
        json!({ "type": 1, "components": [input] })
    };
    let rows = [row("xp", "How much", true), row("why", "Why", false)];
    json!({ "custom_id": "award", "title": title, "components": rows })
}

#[tokio::test]
async fn a_message_command_gets_the_content_without_the_intent() {
    let bot = Puppet::ready().await;
    bot.register(json!([{ "type": 3, "name": "Award XP" }])).await.unwrap();
    assert_eq!((bot.guild.message_commands(), bot.playground.commands()), (vec!["Award XP".into()], vec![]));
    let post = bot.ann.say(&bot.table, "Wolf waits.");
    let (reply, ()) = tokio::join!(bot.ann.use_app("Award XP", &post), async {
        let asked = bot.next().await;
        let Some(ResolvedTarget::Message(target)) = asked.as_command().unwrap().data.target() else { panic!() };
        bot.answer(&asked, 4, says(&target.content)).await.unwrap();
    });
    assert_eq!(reply.unwrap().text(), "Wolf waits.");
}

#[tokio::test]
async fn a_form_is_filled_in_by_label() {
    let bot = Puppet::ready().await;
    let (ping, reply) = bot.ping().await;
    assert_eq!(bot.answer(&ping, 9, form(&"é".repeat(46))).await, Err((400, 50035)));
    bot.answer(&ping, 9, form("Award")).await.unwrap();
    let reply = reply.await.unwrap().unwrap();
    assert_eq!(reply.to_string(), "(form) Award\n  How much: []\n  Why: []");

    let opened = reply.form().unwrap();
    for (answer, reason) in [
        (("Why", "Wit"), "How much is required."),
        (("How", "123456"), "How much must have 1 to 5 characters."),
        (("Who", "Ann"), "The form has no box labelled \"Who\"."),
    ] {
        assert_eq!(bot.ann.submit(&opened, &[answer]).await.unwrap_err(), Error::Refused(reason.into()));
    }
    let (reply, ()) = tokio::join!(bot.ann.submit(&opened, &[("How", "50")]), async {
        let sent = bot.next().await;
        let data = &sent.as_modal_submit().unwrap().data;
        let ActionRowComponent::InputText(input) = &data.components[0].components[0] else { panic!() };
        assert_eq!(bot.answer(&sent, 9, form("Again")).await, Err((400, 50035)));
        let echo = format!("{} {} {}", data.custom_id, input.custom_id, input.value.as_ref().unwrap());
        bot.answer(&sent, 4, says(&echo)).await.unwrap();
    });
    assert_eq!(reply.unwrap().text(), "award xp 50");
    assert!(bot.history(GetMessages::new()).await[0].interaction_metadata.is_some());
}
