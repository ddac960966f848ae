//! What a newcomer is told: the welcome, a new campaign's next steps, and `/help`.

use playground::SEND_MESSAGES;

use crate::table::{Table, assert_says};

#[tokio::test]
async fn a_server_is_welcomed_once_in_its_own_language() {
    let (t, bot) = Table::strict().await;
    t.guild.set_system_channel(&t.channel);
    t.guild.set_locale("ja");
    t.guild.remove_bot();
    t.guild.restore();
    t.settle().await;
    bot.stop().await;
    let _bot = t.serve(|_| ()).await;
    t.guild.outage();
    t.guild.restore();
    t.settle().await;
    t.playground.drop_gateway(false);
    t.playground.wait_ready().await;
    t.settle().await;

    let [welcome] = &t.channel.messages()[..] else { panic!("{:?}", t.channel.messages()) };
    assert!(welcome.text().contains("</campaign create:") && welcome.to_string().contains("`/campaign create`を実行"));
}

#[tokio::test]
async fn a_welcome_that_may_not_be_sent_is_tried_once() {
    let (t, _bot) = Table::strict().await;
    t.guild.set_system_channel(&t.channel.deny_bot(SEND_MESSAGES));
    t.guild.remove_bot();
    t.guild.restore();
    t.settle().await;
    assert_eq!(t.playground.requests().iter().filter(|it| it.line.starts_with("POST /channels")).count(), 1);
    assert!(t.channel.messages().is_empty());
}

#[tokio::test]
async fn a_new_campaign_is_told_its_own_games_next_steps() {
    let t = Table::empty().await;
    let own = [("sword-world", "/character roll"), ("rolemaster", "/tally foe"), ("level-table", "/award level")];
    for (system, step) in own {
        let created = t.ok(&t.gm, &format!("/campaign create name:{system} system:{system}")).await;
        assert_says(&created, &["/character create", step]);
        assert!(own[..2].iter().all(|&(_, other)| other == step || !created.text().contains(other)), "{created}");
    }
}

#[tokio::test]
async fn help_is_for_the_one_who_asks_and_names_only_their_campaigns_commands() {
    let (t, _bot) = Table::strict().await;
    t.within(&t.guild.channel("raxia")).found("sword-world").await;
    t.found("level-table").await;
    t.ok(&t.gm, "/campaign gm user:@Bob").await;

    let shown = ["/character create", "/session-end", "/campaign currency"];
    for (who, count) in [(&t.ann, 1), (&t.bob, 2), (&t.gm, 3)] {
        let help = t.run(who, "/help").await.to_string();
        assert_eq!(shown.into_iter().filter(|it| help.contains(it)).collect::<Vec<_>>(), shown[..count], "{help}");
        assert!(["/feat", "/tally kill", "goal:"].iter().all(|it| !help.contains(it)), "{help}");
    }
}

#[tokio::test]
async fn every_command_in_the_help_can_be_clicked() {
    let (t, _bot) = Table::strict().await;
    for system in [None, Some("sword-world"), Some("rolemaster"), Some("level-table")] {
        let t = t.elsewhere();
        if let Some(system) = system {
            t.found(system).await;
        }
        for locale in ["ja", "en-US"] {
            let help = t.run(&t.gm.set_locale(locale), "/help").await;
            // A transcript leaves a mention as it is if Discord would not know its command.
            assert!(help.text().contains("</") && !help.text().contains("`/"), "{}", help.text());
            assert!(!help.to_string().contains("</"), "{help}");
        }
    }
}
