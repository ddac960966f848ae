//! Discord as it may also be: fields that serenity cannot read, channels that the bot cannot use, and a bad start.

use playground::{EMBED_LINKS, Fault, MANAGE_ROLES, Playground, VIEW_CHANNEL};
use serde_json::json;

use crate::process::{DAY, Process, log};
use crate::table::{Table, assert_says};
use crate::tavern::{HOUR, prose};

#[tokio::test]
async fn a_channel_or_thread_that_serenity_cannot_read_stops_no_pay() {
    let (t, tavern, bot) = Table::tavern(true).await;
    let odd_channel = t.guild.category("town").channel("odd").add_fields(json!({"position": 70_000}));
    bot.stop().await;
    t.ann.say(&odd_channel, &prose(30));
    let bot = t.serve(|_| ()).await;
    t.until_each("posting_xp_due", &[10, 0, 0]).await;

    let [open, archived] = ["open", "archived"].map(|name| tavern.thread(name).add_fields(json!({"member_count": -1})));
    t.bob.say(&open, &prose(30));
    bot.stop().await;
    t.cy.say(&archived, &prose(30));
    archived.archive();
    t.playground.advance(DAY);
    let _bot = t.serve(|_| ()).await;
    t.until_each("xp_total", &[10, 10, 10]).await;
}

#[tokio::test]
async fn a_member_whom_serenity_cannot_read_is_heard_and_answered() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let odd = json!({"collectibles": {"nameplate": {"sku_id": null, "asset": "a", "label": "", "palette": "sky"}}});
    t.guild.role("Novice");
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff")).add_fields(odd.clone());
    t.ann.add_fields(odd);
    let post = t.ann.say(&tavern, "Soon");
    post.edit(&prose(30));
    assert_eq!(t.due().await, [10, 0, 0]);
    assert_eq!(t.suggest(&t.gm, "/sheet character:Wo").await, ["Wolf"]);
    t.all_ok(
        "Ann: /request amount:5 reason:A song
         Gm: [Approve]
         Gm: /posting set channel:#tavern xp:3
         Gm: /campaign gm user:@Ann
         Gm: /campaign level-role level:9 role:@Novice",
    )
    .await;
    t.import(&t.gm, "name,xp\nCub,0\n").await;
    let form = t.gm.use_app("Award XP", &post).await.unwrap().form().unwrap();
    assert_says(&t.gm.submit(&form, &[("XP", "7")]).await.unwrap(), &["XP 5 → 12"]);
}

#[tokio::test]
async fn a_channel_that_the_bot_cannot_view_is_named_and_never_asked_about() {
    let (t, _, bot) = Table::tavern(true).await;
    let private = t.guild.category("town").channel("private").deny_bot(VIEW_CHANNEL);
    let there = t.within(&private);
    for (t, line) in [
        (&t, "/posting set channel:#private xp:5"),
        (&t, "/posting set channel:#town xp:7"),
        (&there, "/session-start party:Wolf"),
        (&there, "/waiting"),
    ] {
        assert_says(&t.ok(&t.gm, line).await, &["View Channel", &private.mention()]);
    }
    bot.stop().await;
    t.ann.say(&private, &prose(30));
    t.bob.say(&t.guild.channel("tavern"), &prose(30));
    t.playground.advance(DAY);
    let _bot = t.serve(|_| ()).await;
    t.until_each("xp_total", &[0, 7, 0]).await;
    assert!(t.playground.requests().iter().all(|it| !it.line.contains(&format!("/channels/{}", private.id()))));

    private.allow_bot(VIEW_CHANNEL);
    t.ann.say(&private, &prose(30));
    assert_eq!(t.due().await, [5, 0, 0]);
}

#[tokio::test]
async fn without_embed_links_the_days_pay_is_readable_once_also_after_a_failure() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    t.channel.deny_bot(EMBED_LINKS);
    t.playground.fault(Fault::on("PATCH .*/channels/").server_error().times(2));
    t.ann.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [10, 0, 0]);
    t.playground.advance(DAY);
    let paid = t.channel.wait_for(|it| it.text().contains("XP 0 → 10")).await;
    assert!(paid.text().contains("**Wolf**"), "{paid}");
    t.later(HOUR).await;
    assert_eq!(t.channel.messages().iter().filter(|it| it.text().contains("XP for 1 post")).count(), 1);
}

#[tokio::test]
async fn a_start_waits_for_discord_and_says_so() {
    let t = Table::bare(Playground::start().await.unwrap());
    t.playground.fault(Fault::on("/gateway/bot").server_error());
    t.playground.fault(Fault::on("PUT /applications/").server_error());
    let process = t.start().await;
    t.ok(&t.gm, "/campaign create name:Raxia system:rolemaster").await;
    let log = log(&process.stop().await);
    assert!(log.contains("connecting failed") && log.contains("registering the commands failed"), "{log}");

    t.playground.fault(Fault::on("/gateway/bot").server_error().times(1000));
    let mut process = Process::spawn(&mut t.program());
    process.wait_for_log("Waiting for Discord").await;
    assert!(process.stop().await.status.success());
}

#[tokio::test]
async fn a_session_is_resumed_at_its_own_address_and_only_what_is_needed_and_unreadable_is_a_warning() {
    let (t, process) = Table::with_process().await;
    let guild = t.guild.id().to_string();
    t.playground.send_event("VOICE_CHANNEL_START_TIME_UPDATE", &json!({"guild_id": guild, "id": "4"}));
    t.playground.send_event("GUILD_CREATE", &json!({"id": "5", "unavailable": true}));
    t.playground.send_event("THREAD_CREATE", &json!({"guild_id": guild, "id": "6", "type": "a secret"}));
    t.playground.close_gateway(4000);
    t.ok(&t.gm, "/party").await;
    assert_eq!(t.playground.resume_address_connections(), 1);
    t.playground.close_gateway(4003);
    t.ok(&t.gm, "/party").await;
    let log = log(&process.stop().await);
    let warnings: Vec<_> = log.lines().filter(|line| line.contains("WARN")).collect();
    let wanted =
        format!("Server {guild}: an event of kind THREAD_CREATE is dropped, since the field `type` cannot be read");
    assert!(warnings.len() == 1 && warnings[0].ends_with(&wanted) && log.contains("with code 4003"), "{log}");
}
