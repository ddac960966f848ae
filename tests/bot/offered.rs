//! Which commands a server is offered, and when they are registered.

use std::collections::BTreeSet;
use std::time::Duration;

use playground::{Fault, Playground, Request};
use serde_json::Value;

use crate::kept_formats::{kept, with_kept_database};
use crate::process::{DAY, Serving};
use crate::table::{OWN_RULES, SCORES, Table, all_commands, assert_says, items};

const REGISTERING: &str = "PUT /applications/.*/guilds/";

impl Table {
    /// A server with no campaign, whose members can type only what is registered.
    pub async fn strict() -> (Self, Serving) {
        let t = Self::bare(Playground::start().await.unwrap());
        t.playground.assume_commands(None);
        let bot = t.serve(|_| ()).await;
        (t, bot)
    }

    /// Creates a campaign that is named after its system, and waits for its commands.
    pub async fn found(&self, system: &str) {
        self.ok(&self.gm, &format!("/campaign create name:{system} system:{system}")).await;
        self.settle().await;
    }
}

/// The path of every command, subcommand and option that is registered for the server itself.
fn offered(t: &Table) -> BTreeSet<String> {
    fn add(nodes: &[Value], parent: &str, paths: &mut BTreeSet<String>) {
        for node in nodes {
            let path = format!("{parent}{}", node["name"].as_str().unwrap());
            add(items(&node["options"]), &format!("{path} "), paths);
            paths.insert(path);
        }
    }
    let mut paths = BTreeSet::new();
    add(&t.guild.registered(), "", &mut paths);
    paths
}

#[track_caller]
fn assert_offers(t: &Table, present: &[&str], absent: &[&str]) {
    let offered = offered(t);
    let wrong: Vec<_> =
        present.iter().chain(absent).filter(|it| offered.contains(**it) != present.contains(it)).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

fn registrations(t: &Table) -> Vec<Request> {
    t.playground
        .requests()
        .into_iter()
        .filter(|it| it.line.contains("/guilds/") && it.line.ends_with("/commands"))
        .collect()
}

async fn delete_campaign(t: &Table) {
    t.press(&t.gm, &t.run(&t.gm, "/campaign delete").await.button("Delete")).await;
    t.settle().await;
}

#[tokio::test]
async fn a_server_gets_the_commands_of_its_games_and_no_others() {
    let (t, _bot) = Table::strict().await;
    t.run(&t.ann, "/help").await;
    t.settle().await;
    assert!(t.playground.registered().len() <= 8 && registrations(&t).is_empty());

    t.found("level-table").await;
    let sword_world = ["claim-shards", "bank", "award shards", "character create dexterity", "session-end goal"];
    assert_offers(&t, &["award level", "levelup", "Award XP"], &[&sword_world[..], &["tally kill", "help"]].concat());
    t.ok(&t.ann, "/character create name:Wolf").await;

    let raxia = t.within(&t.guild.channel("raxia"));
    raxia.found("sword-world").await;
    assert_offers(&t, &[&sword_world[..], &["award level"]].concat(), &["tally kill", "rank"]);
    raxia.ok(&t.ann, &format!("/character create name:Wolf {SCORES}")).await;
    t.refused(&t.ann, "/claim-shards", "Sword World").await;

    raxia.ok(&t.gm, "/campaign set setting:edition value:2.5").await;
    t.settle().await;
    assert_offers(&t, &["rank"], &[]);
    raxia.ok(&t.gm, "/undo").await;
    t.settle().await;
    assert_offers(&t, &[], &["rank"]);

    let export = t.export_file().await;
    delete_campaign(&raxia).await;
    assert_offers(&t, &["award"], &sword_world);
    delete_campaign(&t).await;
    assert!(!t.guild.has_own_commands());
    t.import(&t.gm, export).await;
    t.settle().await;
    assert_offers(&t, &sword_world, &["tally kill"]);
}

#[tokio::test]
async fn every_command_is_global_or_offered_to_some_game() {
    let (t, _bot) = Table::strict().await;
    t.found("rolemaster").await;
    t.ok(&t.gm, "/campaign create name:Raxia system:sword-world edition:2.5").await;
    t.within(&t.guild.channel("own"))
        .play(&format!("Gm: /campaign create name:Own system:level-table\n{OWN_RULES}"))
        .await;
    t.settle().await;
    let names = |commands: Vec<Value>| {
        let mut names: Vec<_> = commands.iter().map(|it| (it["name"].to_string(), it["options"].to_string())).collect();
        names.sort();
        names
    };
    assert!(names([t.playground.registered(), t.guild.registered()].concat()) == names(all_commands()));
}

#[tokio::test]
async fn neither_a_change_that_keeps_the_set_nor_a_start_calls_discord() {
    let (t, bot) = Table::strict().await;
    t.found("level-table").await;
    t.ok(&t.gm, "/campaign set setting:approval value:on").await;
    t.within(&t.guild.channel("annex")).ok(&t.gm, "/campaign create name:Annex system:level-table").await;
    t.guild.outage();
    t.guild.restore();
    t.settle().await;
    bot.stop().await;

    let _bot = t.serve(|_| ()).await;
    t.settle().await;
    assert_eq!(registrations(&t).len(), 1);
    assert!(!t.file().with_extension("sqlite-wal").exists(), "the file was opened");
}

#[tokio::test]
async fn an_outage_and_a_kill_only_delay_the_commands() {
    let t = Table::bare(Playground::start().await.unwrap());
    let process = t.start().await;
    t.playground.fault(Fault::on(REGISTERING).server_error().times(usize::MAX));
    t.ok(&t.gm, "/campaign create name:Raxia system:rolemaster").await;
    t.playground.wait_until(|| !registrations(&t).is_empty()).await;
    process.kill().await;
    t.playground.clear_faults();
    let _process = t.start().await;
    t.playground.wait_until(|| t.guild.has_own_commands()).await;
    assert_offers(&t, &["tally kill"], &["bank"]);
}

#[tokio::test]
async fn a_registration_whose_answer_was_lost_is_not_taken_for_the_one_before() {
    let (t, _bot) = Table::strict().await;
    t.found("sword-world").await;
    t.playground.fault(Fault::on(REGISTERING).server_error().applied().times(usize::MAX));
    t.ok(&t.gm, "/campaign set setting:edition value:2.5").await;
    t.settle().await;
    assert_offers(&t, &["rank"], &[]);
    t.ok(&t.gm, "/undo").await;
    t.settle().await;
    assert_offers(&t, &[], &["rank"]);
}

#[tokio::test]
async fn refused_commands_are_sent_again_in_an_hour() {
    let (t, _bot) = Table::strict().await;
    t.playground.fault(Fault::on(REGISTERING).refused(400, 30034));
    t.found("level-table").await;
    t.later(Duration::from_secs(30 * 60)).await;
    assert!(!t.guild.has_own_commands());
    t.later(Duration::from_secs(31 * 60)).await;
    assert_offers(&t, &["award"], &[]);
}

#[tokio::test]
async fn a_new_invitation_brings_the_commands_back_whether_or_not_the_bot_saw_it() {
    let (t, bot) = Table::strict().await;
    t.found("level-table").await;
    t.guild.remove_bot();
    t.guild.restore();
    t.settle().await;
    assert_offers(&t, &["award"], &[]);
    bot.stop().await;

    t.guild.remove_bot();
    t.guild.restore();
    let _bot = t.serve(|_| ()).await;
    t.settle().await;
    assert_offers(&t, &["award"], &[]);
    assert_eq!(registrations(&t).len(), 3);
}

/// The playground counts one creation too many as a violation, which fails the test.
#[tokio::test]
async fn a_manager_who_keeps_changing_games_lacks_no_command_and_passes_no_limit() {
    let (t, _bot) = Table::strict().await;
    for _ in 0..10 {
        t.found("level-table").await;
        assert_offers(&t, &["award"], &[]);
        delete_campaign(&t).await;
    }
    t.found("rolemaster").await;
    assert_offers(&t, &["tally kill", "bank"], &[]);
    t.later(DAY).await;
    assert_offers(&t, &["tally kill"], &["bank"]);

    for _ in 0..10 {
        t.guild.remove_bot();
        t.guild.restore();
        t.settle().await;
    }
    assert!(!t.guild.has_own_commands());
    t.later(DAY).await;
    assert_offers(&t, &["tally kill"], &["bank"]);
}

#[tokio::test]
async fn a_restored_backup_and_an_erased_server_have_their_commands_put_right() {
    let (t, bot) = Table::strict().await;
    t.found("level-table").await;
    t.host(&["backup", "copies"]).await;
    t.found("sword-world").await;
    bot.stop().await;

    std::fs::copy(t.folder().join("copies").join(t.file().file_name().unwrap()), t.file()).unwrap();
    let bot = t.serve(|_| ()).await;
    t.settle().await;
    assert_offers(&t, &["award"], &["bank"]);
    bot.stop().await;

    t.host(&["erase", "--server", &t.guild.id().to_string(), "--yes"]).await;
    let _bot = t.serve(|_| ()).await;
    t.settle().await;
    assert!(!t.guild.has_own_commands());
}

#[tokio::test]
async fn at_an_upgrade_every_server_gets_its_commands_and_one_in_use_does_not_wait_for_the_rest() {
    let first = with_kept_database(Playground::start().await.unwrap(), 1);
    first.playground.assume_commands(None);
    let others: Vec<Table> = (0..12).map(|_| first.elsewhere()).collect();
    for t in &others {
        std::fs::copy(kept(1, "server.sqlite"), t.file()).unwrap();
    }
    // The others' calls hang, as if they were behind thousands.
    let (last, waiting) = others.split_last().unwrap();
    for t in waiting.iter().chain([&first]) {
        let route = format!("{REGISTERING}{}/", t.guild.id());
        t.playground.fault(Fault::on(&route).delayed(Duration::from_secs(3600)));
    }
    let bot = first.serve(|_| ()).await;
    first.playground.wait_until(|| registrations(&first).len() >= 8).await;
    assert_says(&last.run(&last.ann, "/help").await, &["Guildscribe"]);
    first.playground.wait_until(|| last.guild.has_own_commands()).await;
    let asked: BTreeSet<String> = registrations(&first).into_iter().map(|it| it.line).collect();
    assert!(asked.len() < 13 && waiting.iter().all(|t| !t.guild.has_own_commands()));
    bot.stop().await;

    first.playground.clear_faults();
    let _bot = first.serve(|_| ()).await;
    first.settle().await;
    for t in others.iter().chain([&first]) {
        assert_offers(t, &["tally kill", "bank", "award level"], &[]);
    }
}
