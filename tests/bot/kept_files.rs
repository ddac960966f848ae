//! Playing one of everything, to make the kept files of a format that is not released yet. On its release, delete this
//! file and add the sums of what it made to `kept_formats.rs`.

use playground::MANAGE_ROLES;
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::kept_formats::kept;
use crate::process::DAY;
use crate::rolemaster::WORKED_SESSION;
use crate::table::{OWN_RULES, SCORES, Table};

/// Plays a script in which every line must be carried out, unless the next presses one of its buttons.
async fn play(t: &Table, script: &str) {
    let played = t.play(script).await;
    for (position, (line, reply)) in played.iter().enumerate() {
        let is_asked = played.get(position + 1).is_some_and(|(next, _)| next.contains(": ["));
        assert!(is_asked || !reply.is_private(), "{line} was refused:\n{reply}");
    }
}

#[tokio::test]
#[ignore = "writes tests/fixtures/format-3"]
async fn write_the_kept_files() {
    let t = Table::sword_world().await;
    t.seed_dice(2);
    t.guild.role("Legend");
    t.guild.role("Veteran");
    t.guild.channel("log");
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    raxia(&t).await;
    kemen(&t.within(&t.guild.channel("kemen"))).await;
    faerun(&t.within(&t.guild.channel("realms"))).await;
    marches(&t.within(&t.guild.channel("marches"))).await;
    posting(&t.within(&t.guild.channel("tavern"))).await;
    unpressed(&t).await;

    t.settle().await;
    t.host(&["backup", "copies"]).await;
    std::fs::create_dir_all(kept(3, "")).unwrap();
    std::fs::copy(t.folder().join("copies").join(t.file().file_name().unwrap()), kept(3, "server.sqlite")).unwrap();
    std::fs::write(kept(3, "export.json"), t.export_file().await).unwrap();
    add_passing_jobs(&t).await;
}

async fn raxia(t: &Table) {
    play(
        t,
        &format!(
            "Gm: /campaign gm user:@Cy role:@Staff
             Gm: /campaign gm user:@Cy manage:true
             Gm: /campaign level-role level:15 role:@Legend
             Gm: /campaign level-role level:3 role:@Veteran
             Gm: /campaign set setting:edition value:2.5
             Gm: /campaign set setting:gm-reward value:50
             Gm: /campaign set setting:approval value:on
             Gm: /character create name:Odo {SCORES}
             Bob: /character create name:Cub {SCORES}
             Gm: [Approve]
             Bob: /character create name:Waiting {SCORES}
             Bob: /character create name:Unwanted {SCORES}
             Gm: [Decline]
             Gm: /character create name:Mistake {SCORES}
             Gm: /undo
             Cy: /character roll name:Pip race:Elf
             Cy: [Set 2]
             Gm: /character rename character:Cub name:Bear
             Ann: /character create name:Wren {SCORES}
             Gm: [Approve]
             Gm: /character rename character:Wren name:Lark
             Ann: /character use character:Wolf
             Ann: /character link character:Wolf sheet:https://example.org/wolf portrait:https://example.org/wolf.png
             Gm: /character transfer character:Pip player:@Bob
             Gm: /character status character:Pip status:retired
             Gm: /character edit character:Mira field:race value:Elf reason:A slip
             Gm: /character edit character:Mira field:hp-bonus value:2 reason:A ring
             Gm: /character edit character:Mira field:mp-bonus value:1 reason:A ring
             Gm: /character edit character:Mira field:spirit-bonus value:2 reason:A ring
             Gm: /character edit character:Mira field:soulscars value:1 reason:Raised
             Gm: /campaign set setting:level-cap value:10
             Gm: /campaign set setting:regulation value:3-4
             Gm: /session-start title:False start seats:4 min-level:1 max-level:5
             Ann: [Join]
             Gm: [Begin]
             Gm: /session-cancel
             Ann: /tally fumble
             Gm: /session-start party:Wolf, Mira, Bear title:Caves
             Ann: /tally fumble
             Gm: /tally monster level:3 sections:2 name:Bolg
             Gm: /tally loot value:100 shards:2 abyss-shards:3
             Gm: /tally misc amount:10 reason:Riddle
             Gm: /tally roleplay amount:10
             Gm: /session-party remove:Bear
             Gm: /session-end goal:true xp:9000 gold:50 shards:3 gm-character:Odo base-xp:900 reputation:5 abyss-shards:1
             Gm: /session-amend gold:60
             Ann: /levelup class:Fighter to:3
             Ann: /levelup class:Enhancer to:2
             Ann: /levelup class:Sage to:2
             Gm: /feat name:Moon Dance character:Wolf
             Gm: [Take anyway]
             Gm: /character edit character:Wolf field:feats value:Moon Dance reason:A slip
             Ann: /learn name:Cat's Eyes
             Ann: /learn name:Bear Muscle
             Ann: /undo
             Ann: /learn name:Elven (speak)
             Ann: /learn name:Elven (read)
             Ann: /undo
             dice: 1 2 3 6 4 5 1 2
             Ann: /grow
             Ann: [Agility]
             Gm: /grow character:Mira
             Gm: /award growth party:Wolf amount:2
             Ann: /grow count:2 prefer:vitality, dexterity
             Ann: /claim-shards count:2
             Gm: /award reputation party:Wolf amount:100
             Ann: /rank to:Rapier
             Ann: /bank deposit amount:10
             Ann: /import name,savings|Wolf,9
             Ann: [Update]
             Gm: /bank lend amount:500 character:Mira
             Ann: /spend amount:5 reason:Ale
             Ann: /give to:Mira amount:1 reason:A debt
             Ann: /tally fumble
             Ann: /request amount:10 reason:A map
             Gm: [Approve]
             Ann: /request amount:20 currency:gold reason:A reward
             Gm: [Decline]
             Ann: /request amount:30 reason:A song
             Gm: /character delete character:Bear
             Gm: [Delete]"
        ),
    )
    .await;
}

async fn kemen(t: &Table) {
    let script = format!(
        "Gm: /campaign create name:Kemen system:rolemaster
         Ann: /character create name:Ann
         Bob: /character create name:Bob xp:10000
         Cy: /character create name:Cy xp:35000
         Gm: /session-start party:all
         {WORKED_SESSION}
         Gm: /tally foe name:Troll level:9 count:2
         Gm: /tally misc amount:9 reason:Struck"
    );
    play(t, &script).await;
    t.ok(&t.gm, &format!("/tally remove line:{}", t.suggest(&t.gm, "/tally remove line:").await[0])).await;
}

async fn faerun(t: &Table) {
    play(t, "Gm: /campaign create name:Faerûn system:level-table\nGm: /campaign set setting:levels value:0, 10, 50")
        .await;
    t.import(&t.gm, "name,xp\nDrizzle,12\n").await;
    play(
        t,
        "Gm: /campaign set setting:time-zone value:Asia/Tokyo
         Gm: /campaign currency name:Renown cap:50 give:own
         Gm: /campaign gm user:@Dee
         Dee: /character create name:Vex
         Dee: /session-end party:Drizzle xp:11 gm-character:Vex
         Dee: /session-amend xp:12 gold:1
         Gm: /award currency party:all amount:1.5 currency:Renown
         Gm: /award gold party:all amount:6.25
         Gm: /award level party:all
         Gm: /import name,gold|Drizzle,8.25
         Gm: [Update]
         Gm: /campaign log channel:#log
         Gm: /campaign log
         Gm: /campaign currency name:Downtime weekly:5
         Gm: /session-start",
    )
    .await;
    t.playground.advance(DAY * 7);
    t.channel.wait_for(|post| post.text().contains("Downtime") && post.text().contains("week begins")).await;
    // Or the kept database would be paid again whenever it is opened.
    t.ok(&t.gm, "/campaign currency name:Downtime weekly:0").await;
    let session = t.suggest(&t.gm, "/session-move session:").await.remove(0);
    t.within(&t.channel.thread("on")).ok(&t.gm, &format!("/session-move session:{session}")).await;
    t.within(&t.guild.channel("annex")).ok(&t.gm, "/campaign use name:Faerûn").await;
    t.expect("Drizzle", json!({"level": 3, "gold": 8.25})).await;
}

async fn marches(t: &Table) {
    let script = format!(
        "Gm: /campaign create name:Marches system:level-table
         {OWN_RULES}
         Gm: /campaign news channel:#log
         Gm: /posting bonus role:@Legend percent:150
         Gm: /campaign set setting:item-buying value:request
         Ann: /character create name:Ash xp:20 gold:30 traits:Skill: Climb 1
         Bob: /character create name:Birch
         Cy: /character create name:Cedar
         Ann: /raise trait:Might
         Ann: /mark trait:Climb
         Gm: /session-end party:Ash, Birch reward:Quest count:1.5 loot:Wand; Potion x3
         Ann: [Take Potion]
         Ann: /grow
         Ann: /mark trait:Climb
         Gm: /reward name:Quest party:Birch count:2
         Ann: /reward name:Chore
         Bob: /reward name:Job
         Gm: /award item party:Ash item:Rope count:4
         Ann: /item use item:Rope reason:A cliff
         Ann: /item give to:Birch item:Rope
         Ann: /item sell item:Rope price:2
         Gm: [Approve]
         Ann: /item buy item:Lamp price:5
         Gm: /session-start seats:1 min-xp:0 max-xp:900
         Ann: [Join]
         Bob: [Join]
         Cy: [Join]
         Ann: [Leave]"
    );
    play(t, &script).await;
}

/// It leaves nothing due, since a bot that opens the file would pay that.
async fn posting(t: &Table) {
    play(
        t,
        "Gm: /campaign use name:Raxia
         Gm: /campaign set setting:posting-min-words value:5
         Gm: /campaign set setting:posting-daily-posts value:3
         Gm: /campaign set setting:posting-weekly-cap value:100
         Gm: /campaign set setting:nudge-after value:48
         Gm: /posting set channel:#tavern xp:5
         Gm: /posting set channel:#tavern xp:10
         Gm: /session-start party:Mira title:Evening
         Bob: /away days:3",
    )
    .await;
    t.gm.say(&t.channel, "The door opens");
    let post = t.bob.say_as(&t.channel, "Mira", "She looks up from her book").copy;
    t.bob.say_as(&t.channel, "The Innkeeper", "He wipes the same old mug");
    t.ok(&t.gm, "/posting pay").await;
    t.ok(&t.bob, "/posting name name:The Innkeeper").await;
    t.ok(&t.bob, "/posting name name:The Grey Lady character:Mira").await;
    t.ok(&t.ann, "/posting earn to:shared").await;
    let form = t.gm.use_app("Award XP", &post).await.unwrap().form().unwrap();
    assert!(!t.gm.submit(&form, &[("XP", "5"), ("Reason", "Well told")]).await.unwrap().is_private());
}

/// Leaves a button of every kind whose meaning is stored.
async fn unpressed(t: &Table) {
    let many: String = (1..=30).map(|number| format!("|Guard {number},0")).collect();
    let rulebook = OWN_RULES.lines().next().unwrap().replace("10 * count", "20 * count");
    let in_marches = format!(
        "Gm: /campaign use name:Marches
         Gm: /import name,xp{many}
         Gm: [Import]
         Gm: /award xp party:all amount:1
         Gm: /award xp party:Ash amount:400
         Gm: /award xp party:Ash amount:400
         Gm: /campaign set setting:levels value:0, 5000
         Gm: /import name,xp|Rowan,3
         {rulebook}
         Gm: /character trait character:Birch trait:Swim group:Skill rating:1 reason:Taught
         Bob: /roll check:Swim"
    );
    t.within(&t.guild.channel("barracks")).play(&in_marches).await;
    t.play(
        "Gm: /feat name:Sun Dance character:Wolf
         Gm: /learn name:Owl's Ears character:Wolf
         Gm: /character edit character:Mira field:race value:Moonfolk reason:A curse
         dice: 1 1
         Ann: /roll dice:2d6+3
         Ann: /import name,gold|Wolf,99999
         Ann: [Update]",
    )
    .await;
    let export = std::fs::read_to_string(kept(1, "export.json")).unwrap();
    let renamed = export.replace("Raxia", "Terastier").replace("Kemen", "Emer").replace("Faerûn", "Krynn");
    t.preview(&t.gm, renamed.into_bytes()).await;
}

/// Adds the jobs that are done too soon to be found in a file. Each may be run again, and then changes no campaign.
async fn add_passing_jobs(t: &Table) {
    let mut db = SqliteConnectOptions::new().filename(kept(3, "server.sqlite")).connect().await.unwrap();
    let campaign: i64 = sqlx::query_scalar("SELECT min(id) FROM campaigns").fetch_one(&mut db).await.unwrap();
    let due: i64 = sqlx::query_scalar("SELECT max(due) FROM jobs").fetch_one(&mut db).await.unwrap();
    let channel = t.channel.id().to_string();
    let role = t.guild.role("Legend").id().to_string();
    let ann = t.ann.id().to_string();
    let stranger = "310000000000000999";
    let erased = json!({
        "campaign": campaign, "id": 999, "name": "Gone", "former_names": ["Going"], "player": stranger, "arrival": null,
    });
    let mut jobs = vec![
        json!({"log-copy": {
            "campaign": campaign, "entry": 1, "log": channel, "channels": [channel],
            "post": {"channel": channel, "message": stranger},
        }}),
        json!({"roles": {"player": ann, "former": [role], "cause": [campaign, [channel]]}}),
        json!({"notice": [campaign, {"unposted": 1}]}),
        json!({"notice": [campaign, {"log-closed": channel}]}),
        json!({"notice": [campaign, {"role-obstacle": {"outranked": role}}]}),
        json!({"forget": {"user": stranger, "characters": [erased]}}),
        json!({"erase": erased}),
        json!("scrub"),
        json!("sweep"),
        json!("commands"),
    ];
    let topics = [
        json!({"entry": 1}),
        json!({"sign-up": {"session": 1, "entry": null}}),
        json!({"campaigns-imported": ["Kemen"]}),
        json!({"campaign-deleted": ["Gone", "ja"]}),
        json!({"role-obstacle": "no-permission"}),
        json!("gm-erased"),
        json!({"nudge": {"session": 1, "gm_post": stranger, "characters": [1]}}),
        json!({"unknown-names": {"players": [ann], "part": 1}}),
    ];
    for topic in topics {
        let place = json!({"interaction": null, "channels": [channel]});
        jobs.push(json!({"post": {"campaign": campaign, "topic": topic, "place": place, "at": due, "copy_to": null}}));
    }
    for job in jobs {
        let insert = sqlx::query("INSERT INTO jobs (due, body) VALUES (?, ?)");
        insert.bind(due).bind(job.to_string()).execute(&mut db).await.unwrap();
    }
    db.close().await.unwrap();
}
