//! The program as its host sees it.

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use playground::Playground;
use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::process::{Process, assert_fails, log, until_gone_from_disk};
use crate::table::Table;

async fn no_bot() -> Table {
    Table::bare(Playground::start().await.unwrap())
}

#[tokio::test]
async fn a_bad_setting_stops_the_bot_with_one_line_before_it_spends_a_connection() {
    let t = no_bot().await;
    std::fs::write(t.folder().join("file"), "").unwrap();
    let cases = [
        ("DISCORD_TOKEN", "", "no token"),
        ("GUILDSCRIBE_DATA_DIR", "file/data", "cannot write to the data folder"),
        ("GUILDSCRIBE_SHARDS", "3-1/2", "like 0-1/4"),
    ];
    for (variable, value, why) in cases {
        assert_fails(&t.program().env(variable, value).output().await.unwrap(), why);
    }
    let wrong = t.program().env("DISCORD_TOKEN", "wrong.token.text").output().await.unwrap();
    assert_fails(&wrong, "refused the bot's token");
    assert!(!log(&wrong).contains("wrong.token.text"));
    assert_eq!(t.playground.identifies(), 0);
    // The playground counts the wrong token against the bot, which a table would report as it is dropped.
    assert_eq!(t.playground.take_violations().len(), 1);
}

#[tokio::test]
async fn the_first_run_asks_until_discord_takes_the_token_and_the_second_needs_none() {
    let t = no_bot().await;
    let token = t.playground.token();
    let config = t.folder().join("config.toml");
    let mut terminal = t.start_on_terminal(&[]);
    terminal.wait_for("discord.com/developers/applications").await;
    terminal.answer("\r").await;
    terminal.wait_for("Nothing was pasted").await;
    terminal.answer("wrong.token.text\r").await;
    terminal.wait_for("Discord refused that token").await;
    assert!(!config.exists());
    assert_eq!(t.playground.take_violations().len(), 1);

    terminal.answer(&format!(" \"Bot {token}\" \r")).await;
    terminal.wait_for("Message Content is off").await;
    terminal.wait_for("oauth2/authorize").await;
    terminal.wait_for("Backed up to backups").await;
    t.playground.wait_ready().await;
    assert!(!terminal.screen.contains(token) && !terminal.screen.contains("wrong.token"), "{}", terminal.screen);
    assert_eq!(config.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(terminal.close().await.success());

    t.playground.set_message_content(true);
    let second = t.start_as(t.program().env_remove("DISCORD_TOKEN")).await.stop().await;
    assert!(log(&second).contains("Message Content is on"), "{}", log(&second));
}

#[tokio::test]
async fn the_first_run_keeps_the_rest_of_the_settings_file_that_is_named() {
    let t = no_bot().await;
    let token = t.playground.token();
    let file = t.folder().join("mine.toml");
    let before = "# Mine\ntoken = \"\"\nlog = 'error'\nbackup_dir = 'copies'\n";
    std::fs::write(&file, before).unwrap();
    std::os::unix::fs::symlink(&file, t.folder().join("link.toml")).unwrap();
    let mut terminal = t.start_on_terminal(&["--config", "link.toml"]);
    terminal.answer(&format!("{token}\r")).await;
    // The link is shown even though the log is nearly off.
    terminal.wait_for("oauth2/authorize").await;
    t.playground.wait_ready().await;

    assert_eq!(std::fs::read_to_string(&file).unwrap(), before.replace("\"\"", &format!("\"{token}\"")));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!t.folder().join("config.toml").exists());
}

#[tokio::test]
async fn a_first_run_that_is_given_up_saves_nothing() {
    let t = no_bot().await;
    // Ctrl-C, Ctrl-D, and Enter until it stops asking.
    for answers in [&["half\x03"][..], &["\x04"], &["\r"; 5]] {
        let mut terminal = t.start_on_terminal(&[]);
        for keys in answers {
            terminal.answer(keys).await;
            if *keys == "\r" {
                terminal.wait_for("Nothing was pasted").await;
            }
        }
        assert!(!terminal.end().await.success());
    }
    assert!(!t.folder().join("config.toml").exists());
    assert_eq!(t.playground.request_count(), 0);
}

#[tokio::test]
async fn a_close_after_which_no_bot_may_reconnect_ends_it() {
    for (code, why) in [
        (4004, "refused the bot's token"),
        (4010, "(4010)"),
        (4011, "more shards"),
        (4012, "(4012)"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let t = no_bot().await;
        let process = t.start().await;
        t.playground.close_gateway(code);
        let output = process.end().await;
        assert!(!output.status.success() && log(&output).contains(why), "{code}: {}", log(&output));
    }
}

#[tokio::test]
async fn with_the_days_connections_nearly_used_up_it_waits_for_more() {
    let t = no_bot().await;
    t.playground.use_up_identifies(990);
    let mut process = Process::spawn(&mut t.program());
    process.wait_for_log("nearly used up").await;
    assert!(process.stop().await.status.success());
    assert_eq!(t.playground.identifies(), 990);
}

#[tokio::test]
async fn the_invite_asks_for_what_the_bot_uses() {
    let t = no_bot().await;
    // View Channels, Send Messages, Embed Links, Attach Files, Read Message History, Manage Roles, Send in Threads.
    let permissions: u64 = [10, 11, 14, 15, 16, 28, 38].map(|bit| 1 << bit).iter().sum();
    let log = log(&t.start().await.stop().await);
    assert!(log.contains(&format!("&permissions={permissions}\n")), "{log}");
}

#[tokio::test]
async fn the_example_config_loads_and_a_mistake_in_one_is_named() {
    let t = no_bot().await;
    let config = t.folder().join("config.toml");
    for (text, why) in [("data_folder = \"x\"", "unknown field: found data_folder"), ("token = my.secret", "line 1")] {
        std::fs::write(&config, text).unwrap();
        let output = t.program().output().await.unwrap();
        assert_fails(&output, why);
        assert!(!log(&output).contains("my.secret"));
    }
    // The environment wins over the example's empty token and real address.
    std::fs::write(&config, include_str!("../../config.example.toml")).unwrap();
    assert!(t.start().await.stop().await.status.success());
}

#[tokio::test]
async fn data_is_readable_by_its_owner_alone() {
    let (t, _process) = Table::with_process().await;
    t.host(&["backup", "copies"]).await;
    t.host(&["export", "--server", &t.guild.id().to_string(), "copies/raxia.json"]).await;
    for folder in [t.data(), t.folder().join("copies")] {
        for path in std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()).chain([folder]) {
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", path.display());
        }
    }
}

#[tokio::test]
async fn a_backup_taken_while_the_bot_runs_is_restored_with_its_buttons() {
    let (t, process) = Table::with_process().await;
    let end = t.ok(&t.gm, "/session-end goal:true party:all shards:2").await;
    let before = t.export().await;
    t.host(&["backup", "copies"]).await;
    t.ok(&t.gm, "/award xp party:all amount:5").await;

    process.stop().await;
    std::fs::remove_dir_all(t.data()).unwrap();
    std::fs::rename(t.folder().join("copies"), t.data()).unwrap();
    let _process = t.start().await;
    assert_eq!(t.export().await, before);
    t.press(&t.ann, &end.button("Claim shards")).await;
}

#[tokio::test]
async fn a_damaged_file_replaces_no_good_copy_and_the_other_servers_are_still_copied() {
    let (t, process) = Table::with_process().await;
    let other = t.elsewhere();
    other.set_up_sword_world().await;
    t.ok(&t.gm, "/award xp party:all amount:5 reason:A good deed").await;
    t.host(&["backup", "copies"]).await;
    other.ok(&other.gm, "/award xp party:all amount:5").await;
    process.stop().await;
    let copy = |of: &Table| std::fs::read(t.folder().join("copies").join(of.file().file_name().unwrap())).unwrap();
    let (good, stale, sound) = (copy(&t), copy(&other), std::fs::read(t.file()).unwrap());
    let text = sound.windows(11).position(|bytes| bytes == b"A good deed").unwrap();
    // Within one row's text, and the half of its page that holds its neighbours.
    let page = text / 2048 * 2048;
    for torn in [text..text + 4, page + 1024..page + 2048] {
        let mut damaged = sound.clone();
        damaged[torn].fill(0);
        std::fs::write(t.file(), damaged).unwrap();
        let output = t.program().args(["backup", "copies"]).output().await.unwrap();
        assert!(!output.status.success() && log(&output).contains("damaged"), "{}", log(&output));
        assert!(copy(&t) == good && copy(&other) != stale);
    }
}

#[tokio::test]
async fn the_host_moves_a_campaign_between_servers_while_the_bot_runs() {
    let (t, _process) = Table::with_process().await;
    let (moved, file) = (t.elsewhere(), "raxia.json.gz");
    let [from, to] = [&t, &moved].map(|it| it.guild.id().to_string());
    moved.refused(&moved.gm, "/party", "no campaign yet").await;
    t.host(&["export", "--server", &from, file]).await;
    t.host(&["import", "--server", &to, file]).await;
    assert_eq!(moved.export().await, t.export().await);
    assert_fails(
        &t.program().args(["import", "--server", &to, file]).output().await.unwrap(),
        "already has a campaign",
    );
    assert_fails(&t.program().args(["export", "--server", &from, file]).output().await.unwrap(), "exists already");
}

#[tokio::test]
async fn the_host_erases_a_user_and_a_server() {
    let (t, _process) = Table::with_process().await;
    t.all_ok(
        "Gm: /campaign gm user:@Ann
         Ann: /session-start party:all
         Ann: /tally monster level:2
         Ann: /session-end goal:true
         Gm: /character transfer character:Mira player:@Ann
         Gm: /character transfer character:Mira player:@Bob",
    )
    .await;
    let ann = t.ann.id().to_string();
    t.host(&["erase", "--user", &ann, "--yes"]).await;
    until_gone_from_disk(&t, &["Wolf", &ann]).await;
    t.expect("Mira", json!({"xp_unspent": 1020})).await;

    t.host(&["erase", "--server", &t.guild.id().to_string(), "--yes"]).await;
    until_gone_from_disk(&t, &["Raxia", "Mira", &t.bob.id().to_string()]).await;
    t.refused(&t.gm, "/party", "no campaign yet").await;
}

#[tokio::test]
async fn two_processes_each_serve_their_own_shard_from_their_own_files() {
    let first = Table::bare(Playground::start_with_shards(2).await.unwrap());
    let second = first.elsewhere();
    let start = |shard: &str| {
        Process::spawn(
            first.program().env("GUILDSCRIBE_SHARDS", format!("{shard}/2")).env("GUILDSCRIBE_DATA_DIR", shard),
        )
    };
    let _processes = [start("0"), start("1")];
    first.playground.wait_ready().await;
    for t in [&first, &second] {
        t.set_up_sword_world().await;
        let has_file = |shard: u64| t.folder().join(shard.to_string()).join(t.file().file_name().unwrap()).exists();
        let own = (t.guild.id() >> 22) % 2;
        assert!(has_file(own) && !has_file(1 - own));
    }
}

#[tokio::test]
async fn try_plays_what_it_suggests_from_piped_input() {
    let t = no_bot().await;
    for (arguments, result) in [
        (&["try"][..], "Wolf reaches Fighter 3"),
        (&["try", "rolemaster"], "Session ended"),
        (&["try", "level-table"], "Level"),
        (&["try", "--language", "ja"], "ウォルフがファイター3にレベルアップ"),
        (&["try", "rolemaster", "--language", "ja"], "セッション終了"),
        (&["try", "level-table", "--language", "ja"], "取り消し："),
    ] {
        let greeting = t.host(arguments).await;
        let suggested: Vec<&str> = greeting.lines().filter_map(|line| line.strip_prefix("  ")).collect();
        let mut terminal = t.program().args(arguments).stdin(Stdio::piped()).spawn().unwrap();
        terminal.stdin.take().unwrap().write_all(suggested.join("\n").as_bytes()).await.unwrap();
        let output = terminal.wait_with_output().await.unwrap();
        let screen = String::from_utf8(output.stdout).unwrap();
        // A refusal is private, and of the suggestions only `/posting show` should be.
        let private = screen.matches("only you can see").chain(screen.matches("あなただけに")).count();
        let went_wrong = private != usize::from(suggested.contains(&"/posting show")) || screen.contains("\n! ");
        assert!(output.status.success() && screen.contains(result) && !went_wrong, "{screen}");
    }
}
