//! Long lists are paged, and everything in them can be reached.

use std::fmt::Write;

use crate::table::Table;

/// The longest name, of characters that double when escaped or count twice in UTF-16.
fn name(number: usize) -> String {
    format!("{}{}{number:04}", "*".repeat(30), "🐺".repeat(30))
}

async fn crowd(size: usize) -> Table {
    let t = Table::of("sword-world").await;
    let mut roster = "name,player,dexterity,agility,strength,vitality,intelligence,spirit\n".to_owned();
    for number in 0..size {
        writeln!(roster, "{},{},9,9,9,9,9,9", name(number), t.guild.member(&format!("Player {number}")).id()).unwrap();
    }
    let preview = t.preview(&t.gm, roster).await;
    let import = preview.button("Import");
    assert_lists_all(&t.all_pages(&t.gm, preview, "Next").await, size);
    t.press(&t.gm, &import).await;
    t
}

#[track_caller]
fn assert_lists_all(text: &str, size: usize) {
    assert_eq!((0..size).find(|number| !text.contains(&format!("🐺{number:04}"))), None, "someone is missing");
}

#[tokio::test]
async fn a_session_of_sixty() {
    let t = crowd(60).await;
    let title = "_".repeat(200);
    t.seed_dice(1);
    let lines = [
        &format!("/session-start party:all title:{title}"),
        &format!("/tally misc amount:10000000 reason:{title}"),
        "/tally show",
        "/session-end goal:true gold:10000000 shards:1000",
        "/claim-shards",
        "/undo",
        "/undo",
    ];
    for line in lines {
        let post = t.ok(&t.gm, line).await;
        assert_eq!(post.calls(), 1);
        if line.starts_with("/session-end") {
            assert_eq!(post.pinged().len(), 60);
        }
        assert_lists_all(&t.all_pages(&t.gm, post, "Next").await, 60);
    }
    for thread in 0..10 {
        t.within(&t.channel.thread(&thread.to_string())).ok(&t.gm, &format!("/session-start title:{title}")).await;
    }
    t.all_ok("Gm: /award growth party:all amount:10000000\nGm: /award shards party:all amount:10000000").await;
    assert_lists_all(&t.all_pages(&t.gm, t.run(&t.gm, "/pending").await, "Next").await, 60);
    let history = t.run(&t.gm, "/history").await;
    let in_full = t.gm.press(&history.button(&format!("#{} in full", t.last_entry().await))).await.unwrap();
    assert_lists_all(&t.all_pages(&t.gm, in_full, "Next").await, 60);
}

#[tokio::test]
async fn a_roster_of_five_hundred_and_their_steps() {
    let t = crowd(500).await;
    for line in ["/party", "/pending"] {
        assert_lists_all(&t.all_pages(&t.gm, t.run(&t.gm, line).await, "Next").await, 500);
    }
    assert_eq!(t.suggest(&t.gm, "/sheet character:0499").await, [name(499)]);
    assert_eq!(t.suggest(&t.gm, "/sheet character:").await.len(), 25);
}

#[tokio::test]
async fn a_campaign_holds_two_thousand_characters() {
    let t = Table::of("level-table").await;
    let roster = |rows: usize| (0..rows).fold("name\n".to_owned(), |text, row| text + &format!("Extra {row}\n"));
    assert!(t.preview(&t.gm, roster(2001)).await.text().contains("at most 2,000 rows"));
    t.import(&t.gm, roster(2000)).await;
    t.refused(&t.ann, "/character create name:One more", "at most 2,000 characters").await;
}
