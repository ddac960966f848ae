//! A database and an export that hold one of everything. Every later release must open them whole.
//!
//! Once a format is released its files never change: a new format gets a new folder.

use std::path::PathBuf;

use playground::{MANAGE_ROLES, Playground};
use serde_json::{Value, json};

use crate::readers::ROSTER;
use crate::rolemaster::WORKED_SESSION;
use crate::table::{SCORES, Table, assert_says, items};

fn kept(file: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(file)
}

/// A later release may add keys, and may lose none.
#[track_caller]
fn assert_holds(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (_, Value::Object(old)) => {
            old.iter().for_each(|(key, old)| assert_holds(&new[key], old, &format!("{path}/{key}")))
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            (0..old.len()).for_each(|index| assert_holds(&new[index], &old[index], &format!("{path}/{index}")));
        }
        _ => assert_eq!(new, old, "{path}"),
    }
}

async fn assert_whole_and_playable(t: &Table) {
    assert_holds(&t.export().await, &serde_json::from_slice(&std::fs::read(kept("export.json")).unwrap()).unwrap(), "");
    for (campaign, first) in [("Raxia", "Raxia begins"), ("Kemen", "Kemen begins"), ("Faerûn", "Faerûn begins")] {
        let there = t.within(&t.guild.channel(&format!("new {campaign}")));
        there.ok(&t.gm, &format!("/campaign use name:{campaign}")).await;
        assert!(there.all_pages(&t.gm, there.run(&t.gm, "/history").await, "Older").await.contains(first));
    }
    let kemen = t.within(&t.guild.channel("new Kemen"));
    let session = kemen.suggest(&t.gm, "/session-end session:").await.remove(0);
    assert_says(&kemen.ok(&t.gm, &format!("/session-end session:{session}")).await, &["XP 0 → 674"]);
    t.within(&t.guild.channel("new Raxia")).ok(&t.gm, "/grow character:Mira ability:spirit").await;
}

#[tokio::test]
async fn the_kept_database_opens_whole() {
    let t = Table::bare(Playground::start().await.unwrap());
    std::fs::create_dir(t.data()).unwrap();
    std::fs::copy(kept("server.sqlite"), t.file()).unwrap();
    let _process = t.start().await;
    assert_says(&t.run(&t.gm, "/campaign show").await, &["**Level roles:** 15", &t.cy.mention()]);
    assert_whole_and_playable(&t).await;
}

#[tokio::test]
async fn the_kept_export_imports_whole() {
    let t = Table::empty().await;
    t.import(&t.gm, std::fs::read(kept("export.json")).unwrap()).await;
    assert_whole_and_playable(&t).await;
}

#[test]
fn the_kept_files_hold_every_kind_of_event() {
    let export: Value = serde_json::from_slice(&std::fs::read(kept("export.json")).unwrap()).unwrap();
    let entries = items(&export["campaigns"]).iter().flat_map(|campaign| items(&campaign["history"]));
    let kinds: std::collections::BTreeSet<_> = entries.filter_map(|entry| entry["event"]["kind"].as_str()).collect();
    assert_eq!(kinds.len(), 30, "{kinds:?}");
}

#[tokio::test]
#[ignore = "writes the files of a format that is not released yet"]
async fn write_the_kept_files() {
    let t = Table::sword_world().await;
    t.guild.role("Legend");
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    t.import(&t.gm, ROSTER).await;
    t.play(&format!(
        "Gm: /campaign gm user:@Cy role:@Staff
         Gm: /campaign level-role level:15 role:@Legend
         Gm: /campaign set setting:feat-rules value:revised
         Gm: /campaign set setting:approval value:on
         Bob: /character create name:Cub {SCORES}
         Gm: [Approve]
         Bob: /character create name:Waiting {SCORES}
         Gm: /character create name:Mistake {SCORES}
         Gm: /undo
         Cy: /character rename character:Cub name:Bear
         Bob: /character create name:Kit {SCORES}
         Gm: [Approve]
         Bob: /character rename character:Kit name:Fox
         Ann: /character use character:Wolf
         Gm: /character transfer character:Odo player:@Cy
         Gm: /character status character:Sera status:retired
         Gm: /character edit character:Mira field:race value:Elf reason:A slip
         Gm: /character edit character:Mira field:hp-bonus value:2 reason:A ring
         Gm: /character edit character:Mira field:mp-bonus value:1 reason:A ring
         Gm: /session-start title:False start
         Gm: [Begin]
         Gm: /session-cancel
         Gm: /session-start party:Wolf, Mira, Bear title:Caves
         Ann: /tally fumble
         Gm: /tally monster level:3 sections:2 name:Bolg
         Gm: /tally loot value:100 shards:2
         Gm: /tally misc amount:10 reason:Riddle
         Gm: /tally roleplay amount:10
         Gm: /session-party remove:Bear
         Gm: /session-end goal:true xp:6000 gold:50 shards:3
         Ann: /levelup class:Fighter to:5
         Ann: /feat name:Cover II replaces:Cover
         Gm: /feat name:Moon Dance character:Wolf
         Gm: [Take anyway]
         dice: 1 2 3 6 4 5
         Ann: /grow
         Ann: [Agility]
         Gm: /grow character:Mira
         Ann: /claim-shards
         Ann: /spend amount:5 reason:Ale
         Gm: /award growth party:Wolf amount:2
         Gm: /award growth party:Wolf amount:2
         Gm: /character delete character:Bear
         Gm: [Delete]"
    ))
    .await;
    let kemen = t.within(&t.guild.channel("kemen"));
    kemen
        .all_ok(&format!(
            "Gm: /campaign create name:Kemen system:rolemaster
             Ann: /character create name:Ann
             Bob: /character create name:Bob xp:10000
             Cy: /character create name:Cy xp:35000
             Gm: /session-start party:all
             {WORKED_SESSION}
             Gm: /tally foe name:Troll level:9 count:2
             Gm: /tally misc amount:9 reason:Struck"
        ))
        .await;
    kemen.ok(&t.gm, &format!("/tally remove line:{}", kemen.suggest(&t.gm, "/tally remove line:").await[0])).await;
    let realms = t.within(&t.guild.channel("realms"));
    realms
        .all_ok("Gm: /campaign create name:Faerûn system:level-table\nGm: /campaign set setting:levels value:0, 10, 50")
        .await;
    realms.ok(&t.gm, "/session-start").await;
    t.within(&realms.channel.thread("on"))
        .ok(&t.gm, &format!("/session-move session:{}", realms.suggest(&t.gm, "/session-move session:").await[0]))
        .await;
    t.within(&t.guild.channel("annex")).ok(&t.gm, "/campaign use name:Faerûn").await;
    t.expect("Wolf", json!({"feats": ["Cover II", "Moon Dance"]})).await;

    t.host(&["backup", "copies"]).await;
    std::fs::create_dir_all(kept("")).unwrap();
    std::fs::copy(t.folder().join("copies").join(t.file().file_name().unwrap()), kept("server.sqlite")).unwrap();
    std::fs::write(kept("export.json"), t.export_file().await).unwrap();
}
