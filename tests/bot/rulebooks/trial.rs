//! `guildscribe try` on the games that are only a file.

use std::process::Stdio;

use playground::Playground;
use tokio::io::AsyncWriteExt;

use super::{DOTS, HEROES, WORLD};
use crate::process::assert_fails;
use crate::table::Table;

/// Types what a trial suggests, and checks that none of it is refused and that it includes these commands.
async fn assert_plays(t: &Table, game: &str, commands: &[&str]) {
    for language in ["en", "ja"] {
        let arguments = ["try", game, "--language", language];
        let greeting = t.host(&arguments).await;
        let suggested: Vec<&str> = greeting.lines().filter_map(|line| line.strip_prefix("  ")).collect();
        let suggested = suggested.join("\n");
        assert!(commands.iter().all(|it| suggested.contains(it)), "{greeting}");
        let mut terminal = t.program().args(arguments).stdin(Stdio::piped()).spawn().unwrap();
        terminal.stdin.take().unwrap().write_all(suggested.as_bytes()).await.unwrap();
        let output = terminal.wait_with_output().await.unwrap();
        let screen = String::from_utf8(output.stdout).unwrap();
        // A refusal is private, and of the suggestions only `/posting show` should be.
        let private = screen.matches("only you can see").chain(screen.matches("あなただけに")).count();
        let went_wrong = private != usize::from(suggested.contains("/posting show")) || screen.contains("\n! ");
        assert!(output.status.success() && !went_wrong, "{screen}");
    }
}

#[tokio::test]
async fn each_ready_game_opens_with_hints_that_fit_it() {
    let t = Table::bare(Playground::start().await.unwrap());
    assert_plays(&t, "dots", &["/session-end", "/raise"]).await;
    assert_plays(&t, "percentile", &["/roll check", "/mark", "/grow"]).await;
    assert_plays(&t, "playbook", &["/reward", "/raise"]).await;
}

#[tokio::test]
async fn a_file_of_the_users_opens_with_hints_that_fit_it() {
    let t = Table::bare(Playground::start().await.unwrap());
    for (rules, commands) in [
        (WORLD, &["/reward name:Quest"][..]),
        (DOTS, &["/raise trait:Might"]),
        (HEROES, &["/grow", "/raise"]),
        ("[rewards.Post]\npays = { reputation = 3, growth = 1 }", &["/reward name:Post"]),
        ("[posting]\npays = 'rate * level'", &["/posting set", "/posting show"]),
        ("levels = 'dnd5e'", &["/session-end"]),
    ] {
        std::fs::write(t.folder().join("ours.toml"), rules).unwrap();
        assert_plays(&t, "ours.toml", commands).await;
    }
}

#[tokio::test]
async fn a_faulty_file_or_an_unknown_game_is_named() {
    let t = Table::bare(Playground::start().await.unwrap());
    std::fs::write(t.folder().join("ours.toml"), "slotz = 2").unwrap();
    assert_fails(&t.program().args(["try", "ours.toml"]).output().await.unwrap(), "Line 1");
    assert_fails(&t.program().args(["try", "dotz"]).output().await.unwrap(), "percentile");
}
