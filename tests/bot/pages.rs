//! Every button that only shows something, tried by a stranger, a player and a GM.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::permissions::BUTTON_SOURCES;
use crate::table::Table;

const EVERYONE: &[&str] = &["Cy", "Bob", "Ann", "Gm"];
const OWNER: &[&str] = &["Ann", "Gm"];
const GM: &[&str] = &["Gm"];

/// A view as its button's id has it, who may open it, and what it says. Wolf is character 1, and was paid by entry 4.
const VIEWS: &[(&str, &[&str], &str)] = &[
    (r#""campaign""#, EVERYONE, "Managers:"),
    (r#""party""#, EVERYONE, "**Mira**"),
    (r#"{"roster":["l",1,9,null,"active"]}"#, EVERYONE, "**Mira**"),
    (r#""chart""#, EVERYONE, "XP over time"),
    (r#"{"sheet":1}"#, EVERYONE, "HP **24**"),
    (r#"{"pending":1}"#, OWNER, "1 growth roll"),
    (r#"{"levels":1}"#, OWNER, "XP to spend"),
    (r#"{"feats":1}"#, OWNER, "no open feat slot"),
    (r#"{"lessons":1}"#, OWNER, "nothing left to learn"),
    (r#"{"tally":6}"#, EVERYONE, "Tally so far"),
    (r#"{"entry":4}"#, EVERYONE, "Session ended"),
    (r#"{"history":[1,null]}"#, EVERYONE, "Wolf joins"),
    (r#"{"by":["5",null,null]}"#, EVERYONE, "Nothing here is by"),
    (r#"{"audit":[null,30]}"#, GM, "What GMs paid"),
    (r#"{"undo":4}"#, GM, "must go too"),
    (r#"{"rules":"levels"}"#, EVERYONE, "Major"),
    (r#""posting""#, EVERYONE, "earn nothing yet"),
    (r#""names""#, EVERYONE, "waits"),
    (r#"{"waiting":6}"#, EVERYONE, "GM's turn"),
    (r#""check""#, GM, "All is well"),
    (r#"{"holders":"rope"}"#, EVERYONE, "Nobody holds"),
    (r#"{"loot":4}"#, EVERYONE, "Loot left"),
    (r#"{"payout":4}"#, EVERYONE, "Session ended"),
    (r#"{"signup":6}"#, EVERYONE, "Session started"),
    (r#"{"pools":1}"#, OWNER, "no Sword Shards left"),
    (r#"{"result":[4,1]}"#, OWNER, "session history"),
];

/// These need a rulebook, or an id that only a real reply has. The tests of their features open them.
const TRIED_ELSEWHERE: [&str; 5] = ["shards", "shop", "import", "rulebook", "update"];

#[tokio::test]
async fn a_page_is_shown_only_to_those_who_may_see_it() {
    let t = Table::sword_world().await;
    let post = t
        .all_ok("Gm: /session-end goal:true party:Wolf loot:Rope\nAnn: /levelup class:Scout\nGm: /session-start")
        .await;
    let mut button = post.button("Join");
    let campaign = button.custom_id.split(['[', ',']).nth(1).unwrap().to_owned();
    for &(view, allowed, says) in VIEWS {
        let meaning = format!(r#"[{campaign},{{"v":[{view},0]}}]"#);
        let digest = Sha256::digest(serde_json::to_string(&(t.channel.id().to_string(), &meaning)).unwrap());
        button.custom_id = format!("{:08x}{meaning}", u32::from_be_bytes(digest[4..8].try_into().unwrap()));
        for name in EVERYONE {
            let reply = t.press_refused(&t.guild.member(name), &button, "").await;
            assert_eq!(reply.text().contains(says), allowed.contains(name), "{name}: {view}\n{reply}");
        }
    }

    let variants = |source: &str| {
        let body = source.split("View {\n").nth(1).unwrap().split("\n}").next().unwrap();
        body.lines().map(str::trim).filter(|it| it.starts_with(char::is_uppercase) && !it.starts_with("Game(")).count()
    };
    let count: usize = BUTTON_SOURCES.map(variants).into_iter().sum();
    let tried: BTreeSet<_> = VIEWS.iter().filter_map(|row| row.0.split('"').nth(1)).chain(TRIED_ELSEWHERE).collect();
    assert_eq!(tried.len(), count, "the table lacks a view");
}
