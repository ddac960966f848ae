//! `/campaign check`.

use std::time::Duration;

use playground::{
    ADMINISTRATOR, Channel, EMBED_LINKS, EVERYDAY, Fault, MANAGE_ROLES, READ_MESSAGE_HISTORY, SEND_MESSAGES,
    SEND_MESSAGES_IN_THREADS, VIEW_CHANNEL,
};
use serde_json::json;

use crate::process::DAY;
use crate::table::{Table, assert_says};

/// The lines of the report that say what is wrong.
async fn faults(t: &Table) -> Vec<String> {
    t.settle().await;
    let report = t.run(&t.gm, "/campaign check").await;
    assert!(report.is_private());
    report.to_string().lines().filter_map(|line| line.strip_prefix("| ⚠ ")).map(|it| it.replace("**", "")).collect()
}

#[tokio::test]
async fn a_campaign_in_order_gets_one_line() {
    let t = Table::on_monday(true).await;
    let _bot = t.serve(|_| ()).await;
    t.guild.channel("log");
    t.all_ok(
        "Gm: /campaign create name:Raxia system:level-table
         Gm: /posting set channel:#table xp:5
         Gm: /campaign log channel:#log
         Gm: /session-start",
    )
    .await;
    assert_eq!(t.run(&t.gm, "/campaign check").await.text(), "✅ All is well in **Raxia**.");
    t.playground.fault(Fault::on("GET /guilds/.*/channels").refused(403, 50001));
    t.refused(&t.gm, "/campaign check", "Discord").await;
}

#[tokio::test]
async fn each_channel_is_named_with_what_the_bot_lacks_there() {
    let t = Table::of("level-table").await;
    let town = t.guild.category("Town");
    let [_inn, keep, crypt, cellar] = ["inn", "keep", "crypt", "cellar"].map(|name| town.channel(name));
    let log = t.guild.channel("log");
    let gone = t.guild.channel("gone");
    t.all_ok(
        "Gm: /posting set channel:#Town xp:5
         Gm: /posting set channel:#cellar xp:0
         Gm: /campaign log channel:#log",
    )
    .await;
    t.within(&t.channel.thread("caves")).ok(&t.gm, "/session-start").await;
    t.within(&gone).ok(&t.gm, "/session-start").await;
    t.settle().await;
    keep.deny_bot(VIEW_CHANNEL);
    cellar.deny_bot(VIEW_CHANNEL);
    crypt.deny_bot(READ_MESSAGE_HISTORY);
    log.deny_bot(SEND_MESSAGES | EMBED_LINKS);
    t.channel.deny_bot(SEND_MESSAGES | SEND_MESSAGES_IN_THREADS);
    gone.delete();

    let found = faults(&t).await;
    let wanted = [
        "Give Guildscribe Read Message History in #crypt",
        "Give Guildscribe View Channel and Read Message History in #keep",
        "Give Guildscribe Send Messages in Threads in #caves",
        &format!("Deleted, and still in use here: {}", gone.mention()),
        "Give Guildscribe Send Messages in #log",
    ];
    assert_eq!(found[..5], wanted);
    assert!(found.len() == 6 && found[5].contains("Message Content"), "{found:?}");

    t.guild.set_bot_permissions(ADMINISTRATOR);
    assert!(faults(&t).await.iter().all(|it| !it.contains("Give")));
}

#[tokio::test]
async fn an_overwrite_for_the_bot_outweighs_one_for_everyone() {
    let t = Table::of("level-table").await;
    t.ok(&t.gm, "/session-start").await;
    let bits = EMBED_LINKS.to_string();
    let everyone = json!({ "id": t.guild.id().to_string(), "type": 0, "allow": "0", "deny": bits });
    let bot = json!({ "id": t.guild.member("Bot").id().to_string(), "type": 1, "allow": bits, "deny": "0" });
    t.channel.add_fields(json!({ "permission_overwrites": [everyone] }));
    assert_eq!(faults(&t).await, ["Give Guildscribe Embed Links in #table"]);
    t.channel.add_fields(json!({ "permission_overwrites": [bot, everyone] }));
    assert_eq!(faults(&t).await, [""; 0]);
}

#[tokio::test]
async fn level_roles_that_cannot_be_given_are_named_together() {
    let t = Table::of("level-table").await;
    t.guild.role("Veteran");
    t.guild.role("Legend");
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    t.all_ok("Gm: /campaign level-role level:3 role:@Veteran\nGm: /campaign level-role level:9 role:@Legend").await;
    assert_eq!(faults(&t).await, [""; 0]);
    t.guild.set_bot_permissions(EVERYDAY);
    let wanted = "The bot cannot give the role for level 3 and 9. Grant Guildscribe the Manage Roles permission.";
    assert_eq!(faults(&t).await, [wanted]);
}

#[tokio::test]
async fn a_held_payday_and_a_host_that_reads_no_posts_are_reported() {
    let t = Table::on_monday(true).await;
    let bot = t.serve(|_| ()).await;
    t.all_ok(
        "Gm: /campaign create name:Raxia system:level-table
         Ann: /character create name:Wolf
         Gm: /posting set channel:#table xp:5",
    )
    .await;
    t.ann.say(&t.channel, "Wolf waits at the door, and counts the ten stones above it.");
    t.settle().await;
    bot.stop().await;

    t.ann.say(&t.channel, "He is still there when the sun goes down behind the hills.");
    t.playground.advance(DAY + Duration::from_secs(2 * 60 * 60));
    t.playground.fault(Fault::on("GET /channels/.*/messages").server_error().times(usize::MAX));
    let bot = t.serve(|_| ()).await;
    assert_says(&t.run(&t.gm, "/campaign check").await, &["XP for posts was due"]);
    bot.stop().await;

    t.playground.clear_faults();
    let _process = t.start_as(t.program().env("GUILDSCRIBE_READ_POSTS", "false")).await;
    assert_says(&t.run(&t.gm, "/campaign check").await, &["switched off its reading of posts"]);
}

#[tokio::test]
async fn a_long_report_is_paged() {
    let t = Table::of("level-table").await;
    let town = t.guild.category("Town");
    let channels: Vec<Channel> = (0..200).map(|n| town.channel(&format!("room-{n}"))).collect();
    t.ok(&t.gm, "/posting set channel:#Town xp:5").await;
    t.guild.set_bot_permissions(EVERYDAY & !READ_MESSAGE_HISTORY);
    let report = t.all_pages(&t.gm, t.run(&t.gm, "/campaign check").await, "Next").await;
    assert!(channels.iter().all(|it| report.contains(&it.mention())));
}
