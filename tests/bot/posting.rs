//! XP for posting: where, what counts, and how it is paid.

use serde_json::json;

use crate::process::{DAY, assert_fails, log};
use crate::table::{Table, assert_says};
use crate::tavern::{HOUR, PARTY, prose};

#[tokio::test]
async fn the_nearest_rate_wins_and_a_post_keeps_the_rate_of_its_time() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let (cellar, ooc, tale) =
        (tavern.thread("cellar"), t.guild.category("town").channel("ooc"), t.guild.forum("tales").thread("one"));
    let early = t.cy.say(&tale, "Soon");
    t.all_ok(
        "Gm: /posting set channel:#cellar xp:1 per-100-words:20
         Gm: /posting set channel:#ooc xp:0
         Gm: /posting set channel:#tales xp:100",
    )
    .await;
    early.edit(&prose(30));
    t.ann.say(&cellar, &prose(52));
    t.ann.say(&tavern.thread("yard"), &prose(52));
    let unpaid = t.bob.say(&ooc.thread("chat"), &prose(30));
    t.bob.say(&t.channel, &prose(30));
    t.cy.say(&tale, &prose(30));
    assert_eq!(t.due().await, [1 + 10 + 10, 0, 100]);

    t.all_ok("Gm: /posting clear channel:#ooc\nGm: /posting set channel:#tales xp:5").await;
    unpaid.edit(&prose(30));
    t.bob.say(&ooc, &prose(30));
    t.cy.say(&tale, &prose(30));
    tavern.move_to(None);
    t.ann.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [21, 10, 105]);
    t.refused(&t.gm, "/posting clear channel:#ooc", "no rate of its own").await;
    t.refused(&t.gm, "/posting set channel:#tales xp:5", "how it stands").await;
}

#[tokio::test]
async fn a_rate_can_be_undone_and_goes_with_its_channel_as_unpaid_posts_do() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    t.all_ok("Gm: /posting set channel:#town xp:7\nGm: /undo").await;
    t.ann.say(&tavern, &prose(30));
    assert_says(&t.all_ok("Gm: /posting clear channel:#town\nGm: /undo").await, &["no rate → 10 XP a post"]);
    t.bob.say(&tavern, &prose(30));
    t.ok(&t.gm, "/undo entry:5").await;
    t.cy.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [10, 10, 0]);

    t.ok(&t.gm, "/posting set channel:#tavern xp:3").await;
    let [cellar, yard] = ["cellar", "yard"].map(|name| tavern.thread(name));
    t.cy.say(&cellar, &prose(30));
    t.cy.say(&yard, &prose(30));
    cellar.delete();
    assert_eq!(t.due().await, [10, 10, 3]);
    tavern.delete();
    assert_eq!(t.due().await, [0, 0, 0]);
    assert_says(&t.run(&t.ann, "/posting show").await, &["earn nothing yet"]);
}

#[tokio::test]
async fn a_place_pays_one_campaign_and_only_manage_server_takes_it_from_another() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let other = t.within(&t.guild.channel("other"));
    other.all_ok("Gm: /campaign create name:Kemen system:rolemaster\nGm: /campaign gm user:@Cy manage:true\nAnn: /character create name:Fox").await;
    for place in ["town", "tavern", "table"] {
        other.refused(&t.cy, &format!("/posting set channel:#{place} xp:0"), "belongs to Raxia").await;
    }
    other.refused(&t.cy, "/posting clear channel:#town", "no rate of its own").await;
    t.ann.say(&tavern, &prose(30));
    assert_says(&t.within(&tavern).run(&t.ann, "/posting show").await, &["in Raxia", "for **Wolf**"]);
    assert_says(&other.ok(&t.gm, "/posting set channel:#town xp:3").await, &["Until now this belonged to **Raxia**"]);
    t.ann.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [10, 0, 0, 3]);
    other.all_ok("Gm: /posting set channel:#town xp:4\nGm: /undo\nGm: /undo").await;
    t.ann.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [20, 0, 0, 3]);
}

#[tokio::test]
async fn a_post_is_only_for_an_active_approved_character_of_its_author() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let quest = tavern.thread("quest");
    t.ok(&t.ann, "/character create name:Sera").await;
    assert_says(&t.within(&tavern).run(&t.ann, "/posting show").await, &["They are for **Wolf**"]);
    t.ok(&t.ann, "/character use character:Wolf").await;
    t.within(&quest).ok(&t.gm, "/session-start party:Sera").await;
    t.ann.say(&quest, &prose(30));
    t.ann.reply_to(&t.ann.say(&tavern, &prose(30)), &prose(30));
    t.all_ok(
        "Ann: /character use character:Sera
         Gm: /character use character:Wolf
         Gm: /character status character:Mira status:dead
         Gm: /campaign set setting:approval value:on
         Dee: /character create name:Cub",
    )
    .await;
    for who in [&t.gm, &t.bob, &t.guild.member("Dee"), &t.guild.other_bot("Dicey")] {
        who.say(&tavern, &prose(30));
    }
    assert_eq!(t.due().await, [20, 0, 0, 10, 0]);
    for (who, why) in [("Gm", "no character"), ("Bob", "none of your characters is active"), ("Dee", "waits for a GM")]
    {
        assert_says(&t.run(&t.guild.member(who), "/posting show").await, &[why]);
    }
}

#[tokio::test]
async fn edits_and_deletions_count_until_a_post_is_paid_and_the_days_limits_outlast_that() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    t.all_ok(
        "Gm: /posting set channel:#town xp:0 per-100-words:100\nGm: /campaign set setting:posting-daily-posts value:3",
    )
    .await;
    let again = prose(15);
    let posts = [prose(11), prose(12), prose(13), prose(14)].map(|text| t.ann.say(&tavern, &text));
    let [first, _, soon] = [&*again, &again, "Soon"].map(|text| t.bob.say(&tavern, text));
    let purged = [(); 2].map(|()| t.cy.say(&tavern, &prose(30)));
    assert_eq!(t.due().await, [12 + 13 + 14, 15, 60]);
    assert_says(&t.run(&t.bob, "/posting show").await, &["1 of 3 posts", "1 post has fewer than 10", "1 post repeats"]);

    // By then the bot remembers only what it has stored.
    t.playground.advance(HOUR);
    t.cy.say(&tavern, "Hm");
    t.run(&t.cy, "/posting show").await;
    posts[0].delete();
    posts[1].edit(&prose(20));
    first.delete();
    tavern.bulk_delete(&purged);
    let paid = t.ok(&t.gm, "/posting pay").await;
    assert_says(&paid, &["XP for 4 posts", "**62 XP** in all"]);
    assert_says(&t.ann.press(&paid.button("Who got what")).await.unwrap(), &["XP 0 → 47", "XP 0 → 15"]);
    t.refused(&t.gm, "/posting pay", "No XP is due").await;

    posts[1].edit(&prose(90));
    posts[2].delete();
    t.ann.say(&tavern, &prose(30));
    t.bob.say(&tavern, &again);
    soon.edit(&prose(16));
    assert_eq!(t.due().await, [0, 16, 0]);
    t.later(DAY).await;
    posts[1].edit(&prose(80));
    t.bob.say(&tavern, &again);
    assert_eq!((t.each("xp_total").await, t.due().await), (vec![47, 31, 0], vec![0, 15, 0]));
}

#[tokio::test]
async fn a_flood_of_chatter_does_not_crowd_out_a_real_post() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let again = prose(30);
    for text in ["ok", &again].into_iter().cycle().take(300) {
        t.ann.say(&tavern, text);
    }
    t.ann.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [20, 0, 0]);
}

#[tokio::test]
async fn the_weekly_cap_holds_from_monday_to_sunday_and_the_post_that_reaches_it_earns_what_fits() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    t.refused(&t.gm, "/campaign set setting:posting-weekly-cap value:0", "none or a formula").await;
    t.ok(&t.gm, "/campaign set setting:posting-weekly-cap value:25").await;
    let post = |count| (0..count).for_each(|_| drop(t.ann.say(&tavern, &prose(30))));
    post(2);
    t.later(DAY * 6).await;
    post(2);
    assert_eq!(t.due().await, [5, 0, 0]);
    assert_says(&t.run(&t.ann, "/posting show").await, &["25 of 25 XP. That is the cap"]);
    t.later(DAY).await;
    post(3);
    assert_eq!((t.each("xp_total").await, t.due().await), (vec![25, 0, 0], vec![25, 0, 0]));
}

#[tokio::test]
async fn the_day_ends_in_the_campaigns_time_zone_and_only_a_new_level_pings() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let log = t.guild.channel("log");
    t.all_ok("Gm: /award xp party:Mira amount:295\nGm: /campaign log channel:#log").await;
    t.ann.say(&tavern, &prose(30));
    t.bob.say(&tavern, &prose(30));
    // There it is six in the evening.
    t.ok(&t.gm, "/campaign set setting:time-zone value:Asia/Tokyo").await;
    t.later(HOUR * 5).await;
    assert_eq!(t.due().await, [10, 10, 0]);
    t.playground.advance(HOUR * 2);
    let paid = log.wait_for(|it| it.text().contains("XP for 2 posts")).await;
    assert!(paid.text().contains("by Guildscribe") && paid.pinged() == ["Bob"], "{paid}");
    assert_eq!(paid.text().matches(&format!("#{}", t.last_entry().await)).count(), 1, "{paid}");

    let (entry, posted) = (t.last_entry().await, log.messages().len());
    t.later(DAY).await;
    assert_eq!((t.last_entry().await, log.messages().len()), (entry, posted));
    t.ok(&t.gm, &format!("/undo entry:{entry}")).await;
    t.later(DAY).await;
    assert_eq!(t.each("xp_total").await, [0, 295, 0]);
}

#[tokio::test]
async fn in_sword_world_it_is_xp_to_spend_and_what_is_due_comes_back_with_an_import() {
    let t = Table::on_monday(true).await;
    let _bot = t.serve(|_| ()).await;
    t.set_up_sword_world().await;
    t.ok(&t.gm, "/posting set channel:#table xp:500").await;
    t.ann.say(&t.channel, "狼は剣を抜き、暗い森の奥へと静かに歩いていった。");
    let moved = t.elsewhere();
    moved.import(&moved.gm, t.export_file().await).await;
    assert_eq!(moved.due().await, [500, 0]);
    let joined = t.elsewhere();
    joined.ok(&joined.gm, "/campaign create name:Other system:sword-world").await;
    let own = t.run(&t.ann, "/export").await.files().remove(0).bytes;
    assert_says(&joined.preview(&joined.ann, own).await, &["500 XP that Wolf had due"]);
    t.playground.advance(DAY);
    for t in [&t, &moved] {
        let paid = t.channel.wait_for(|it| it.text().contains("XP 0 → 500")).await;
        assert_eq!(paid.buttons()[0].label, "Level up");
        t.expect("Wolf", json!({"xp_unspent": 500, "xp_total": 2500, "posting_xp_due": 0})).await;
    }
}

#[tokio::test]
async fn a_proxied_post_is_one_post_for_the_character_who_spoke() {
    for reads_text in [true, false] {
        let (t, tavern, _bot) = Table::tavern(reads_text).await;
        t.all_ok("Ann: /character create name:Sera\nAnn: /character use character:Wolf").await;
        let texts = [prose(30), prose(30)];
        let originals =
            [(&t.ann, &texts[0]), (&t.bob, &texts[1])].map(|(who, text)| who.say(&tavern, &format!("[{text}]")));
        // A command has these written before their copies come.
        assert_eq!(t.due().await, [10, 10, 0, 0]);
        let copy = t.bob.say_by_webhook(&tavern, "Mira", &texts[1]);
        t.ann.say_by_webhook(&tavern, "Sera 🎂", &texts[0]);
        originals.iter().for_each(|original| original.delete());
        t.cy.say_as(&tavern, "Odo", &prose(30));
        t.cy.say_as(&tavern, "Wolf", &prose(30));
        t.guild.member("Dee").say_as(&tavern, "Wolf", &prose(30));
        assert_eq!(t.due().await, [0, 10, 10, 10]);

        t.playground.advance(HOUR);
        t.ann.say(&tavern, &prose(30));
        assert_eq!(t.due().await, [10, 10, 10, 10]);
        copy.delete();
        assert_eq!(t.due().await, [10, 0, 10, 10]);
    }
}

#[tokio::test]
async fn a_post_that_discord_delivers_again_counts_once_and_one_in_an_unannounced_thread_counts() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let event = |post: &playground::Post, channel: u64| {
        json!({
            "id": post.id().to_string(), "channel_id": channel.to_string(), "guild_id": t.guild.id().to_string(),
            "author": {"id": t.ann.id().to_string(), "username": "ann", "discriminator": "0", "avatar": null},
            "type": 0, "content": post.content(), "timestamp": "2026-01-01T00:00:00Z", "edited_timestamp": null,
            "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
            "attachments": [], "embeds": [],
        })
    };
    let again = event(&t.ann.say(&tavern, &prose(30)), tavern.id());
    for (time, total, due) in [(HOUR, 0, 10), (DAY, 10, 0)] {
        t.playground.advance(time);
        t.bob.say(&tavern, "Hm");
        t.settle().await;
        t.playground.send_event("MESSAGE_CREATE", &again);
        assert_eq!((t.each("xp_total").await[0], t.due().await[0]), (total, due));
    }

    let unannounced = tavern.deny_bot(playground::VIEW_CHANNEL).thread("cellar");
    tavern.allow_bot(playground::VIEW_CHANNEL);
    t.ann.say(&unannounced, &prose(30));
    t.playground
        .wait_until(|| t.playground.requests().iter().any(|it| it.line.ends_with(&unannounced.id().to_string())))
        .await;
    t.settle().await;
    assert_eq!(t.due().await, [10, 0, 0]);
}

#[tokio::test]
async fn when_message_content_is_taken_away_posts_are_still_counted() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    t.ok(&t.gm, "/posting set channel:#town xp:10 per-100-words:100").await;
    t.ann.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [40, 0, 0]);
    t.playground.set_message_content(false);
    t.bob.say(&tavern, "Hi");
    t.playground.wait_until(|| t.playground.identifies() == 2).await;
    t.playground.wait_ready().await;
    t.until_each("posting_xp_due", &[40, 10, 0]).await;
    t.refused(&t.gm, "/posting set channel:#tavern xp:1 per-100-words:5", "Developer Portal").await;
    assert_says(
        &t.within(&tavern).run(&t.ann, "/posting show").await,
        &["earn 10 XP a post.", "counted but not measured"],
    );
}

#[tokio::test]
async fn a_host_can_switch_reading_off() {
    let t = Table::on_monday(true).await;
    assert_fails(&t.program().env("GUILDSCRIBE_READ_POSTS", "maybe").output().await.unwrap(), "true or false");
    let _process = t.start_as(t.program().env("GUILDSCRIBE_READ_POSTS", "false")).await;
    assert_eq!(t.playground.intents(), Some(1));
    t.all_ok(PARTY).await;
    for line in ["/posting set channel:#table xp:1", "/waiting", "/posting show"] {
        t.refused(&t.gm, line, "switched off").await;
    }
}

#[tokio::test]
async fn no_text_is_kept_and_a_post_that_is_not_ours_touches_no_file() {
    let t = Table::on_monday(true).await;
    let process = t.start().await;
    let (tavern, stranger) = (t.open_tavern().await, t.elsewhere());
    t.ann.say_as(&tavern, "Wolf Quillfeather", &format!("Marzipan {}", prose(30)));
    assert_eq!(t.due().await, [10, 0, 0]);
    let mut kept = log(&process.stop().await).into_bytes();
    std::fs::read_dir(t.data()).unwrap().for_each(|file| kept.extend(std::fs::read(file.unwrap().path()).unwrap()));
    let kept = String::from_utf8_lossy(&kept).to_lowercase();
    assert!(kept.contains("wolf") && !kept.contains("marzipan") && !kept.contains("quillfeather"));

    let _bot = t.serve(|_| ()).await;
    t.settle().await;
    let requests = t.playground.request_count();
    t.ann.say(&t.channel, &prose(30));
    t.guild.member("Dee").say(&tavern, &prose(30));
    stranger.ann.say(&stranger.channel, &prose(30));
    t.settle().await;
    assert!(!t.file().with_extension("sqlite-wal").exists() && !stranger.file().exists());
    assert_eq!(t.playground.request_count(), requests);
}

#[tokio::test]
async fn erasing_a_player_takes_their_posts_turns_and_absence() {
    let (t, tavern, bot) = Table::tavern(true).await;
    t.within(&tavern).all_ok("Gm: /session-start party:all\nAnn: /away days:3").await;
    t.ann.say(&tavern, &prose(30));
    t.bob.say(&tavern, &prose(30));
    assert_eq!(t.due().await, [10, 10, 0]);
    bot.stop().await;
    t.host(&["erase", "--user", &t.ann.id().to_string(), "--yes"]).await;
    for file in std::fs::read_dir(t.data()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for form in [t.ann.id().to_string().into_bytes(), t.ann.id().to_be_bytes().to_vec()] {
            assert!(!bytes.windows(form.len()).any(|it| it == form));
        }
    }
    let _bot = t.serve(|_| ()).await;
    assert_eq!(t.due().await, [10, 0]);
}

#[tokio::test]
async fn a_gm_rewards_one_post_through_a_form() {
    let (t, tavern, _bot) = Table::tavern(true).await;
    let (post, dee) = (t.ann.say(&t.channel, "A fine post"), t.guild.member("Dee"));
    let open = async |who: &playground::Member, post| who.use_app("Award XP", post).await.unwrap();
    t.unchanged(open(&t.bob, &post), "Only a GM").await;
    let stray = dee.say(&t.channel, "Hello");
    t.unchanged(open(&t.gm, &stray), "by no character").await;

    let form = open(&t.gm, &post).await.form().unwrap();
    assert_eq!(form.title, "Award XP to Wolf");
    let submit = async |xp| t.gm.submit(&form, &[("XP", xp), ("Reason", "**Bravo**")]).await.unwrap();
    for bad in ["lots", "1,2", "0", "1.5", "10,000,001"] {
        t.unchanged(submit(bad), "from 1 to 10,000,000").await;
    }
    let paid = submit("1,200").await;
    assert_says(&paid, &["XP 0 → 1,200", r"\*\*Bravo", &format!("/{}/{}/{}", t.guild.id(), t.channel.id(), post.id())]);
    assert_eq!(paid.pinged(), ["Ann"]);
    assert_eq!(t.unchanged(submit("１２００"), "").await.buttons()[0].label, "Pay again");

    // Where posts are counted, the bot knows who was behind a copy.
    let copies = [(&tavern, "Lady Mira"), (&t.channel, "Odo | he/him")]
        .map(|(at, name)| t.bob.say_as(at, name, &prose(30)).copy);
    for (copy, name) in copies.iter().zip(["Mira", "Odo"]) {
        assert_eq!(open(&t.gm, copy).await.form().unwrap().title, format!("Award XP to {name}"));
    }

    t.ok(&t.gm, "/campaign gm user:@Dee").await;
    let form = open(&dee, &post).await.form().unwrap();
    t.ok(&t.gm, "/campaign gm user:@Dee remove:true").await;
    t.unchanged(async { dee.submit(&form, &[("XP", "5")]).await.unwrap() }, "Only a GM").await;
}
