//! The main replies, as text for a reader to review. `INSTA_UPDATE=always cargo test` writes them anew.

use crate::rolemaster::{WORKED_SESSION, in_session};
use crate::table::{SCORES, Table};

async fn transcript(t: &Table, script: &str) -> String {
    t.play(script).await.iter().map(|(line, reply)| format!("> {line}\n{reply}\n")).collect::<Vec<_>>().join("\n")
}

#[tokio::test]
async fn from_the_sessions_end_to_the_sheet_by_buttons_alone() {
    let t = Table::sword_world().await;
    let script = "
        Gm: /session-start title:The Goblin Caves
        Ann: [Join]
        Bob: [Join]
        Gm: [Begin]
        Ann: /tally fumble count:4
        Gm: /tally monster level:3 sections:2 count:5 name:Bolg
        Gm: /tally show
        Gm: /session-end goal:true gold:500 shards:5
        Ann: [Level up]
        Ann: [Fighter 3]
        Ann: [Pick a feat]
        Ann: [Weapon Proficiency/Sword]
        dice: 3 4
        Ann: [Roll growth]
        Ann: [Strength]
        dice: 5 3 3 2 1
        Ann: [Claim shards]
        Ann: /sheet
        Gm: /pending
        Bob: /party
        Bob: /history character:Wolf
        Gm: /undo
        Gm: [Undo all]";
    insta::assert_snapshot!(transcript(&t, script).await);
}

#[tokio::test]
async fn a_rolemaster_session() {
    let t = in_session().await;
    let script = format!("{WORKED_SESSION}\nGm: /tally show\nGm: /session-end xp:4500\nAnn: /sheet");
    insta::assert_snapshot!(transcript(&t, &script).await);
}

#[tokio::test]
async fn running_a_campaign() {
    let t = Table::empty().await;
    let script = format!(
        "Gm: /help
         Gm: /campaign create name:Raxia system:sword-world
         Gm: /campaign set setting:approval value:on
         Ann: /character create name:Lira race:Elf {SCORES} classes:Sorcerer 5, Sage 2, Scout 1 feats:Hawk Eye xp:2000
         Gm: [Approve]
         Ann: /levelup class:Sorcerer preview:true
         Gm: /award xp party:Lira amount:250 reason:The riddle
         Gm: /award xp party:Lira amount:250 reason:The riddle
         Gm: /feat name:Footwork character:Lira
         Gm: /character edit character:Lira field:intelligence value:18 reason:Copied wrongly
         Gm: /campaign show
         Gm: /character delete character:Lira"
    );
    insta::assert_snapshot!(transcript(&t, &script).await);
}

#[tokio::test]
async fn the_rules() {
    let mut pages = String::new();
    for system in ["sword-world", "rolemaster"] {
        let t = Table::of(system).await;
        for topic in t.suggest(&t.ann, "/rules topic:").await {
            pages += &transcript(&t, &format!("Ann: /rules topic:{topic}")).await;
        }
    }
    insta::assert_snapshot!(pages);
}
