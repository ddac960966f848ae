//! A game table: a bot on the playground, a server, a GM and three players. State is read through `/export`.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use guildscribe::{Bot, Config, Monitor, RandomDice};
use parking_lot::Mutex;
use playground::{Button, Channel, File, Guild, MANAGE_GUILD, Member, Playground, Reply};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rules::dice::{Dice, Scripted};
use serde_json::Value;
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

use crate::process::until;

/// Wolf's scores in the growth chapter, where only Vitality is given.
pub const SCORES: &str = "dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13";

/// A script that gives a campaign a rulebook with one of everything.
pub const OWN_RULES: &str = concat!(
    r#"Gm: /import spend-xp = true|[rewards.Quest]|count = "hours"|pays = { xp = "10 * count" }"#,
    r#"|[rewards.Chore]|by = "player"|pays = { gold = 1 }|[rewards.Job]|by = "request"|pays = { gold = "1d6" }"#,
    r#"|[traits.Stat]|names = ["Might", "Wits"]|start = 1|top = 5|price = "2 * new""#,
    r#"|[traits.Skill]|price = 1|check = "d100 <= rating + 100"|improve-if = "d100 > rating"|improve-by = "1d10""#,
    "\nGm: [Apply]"
);

static ALL_COMMANDS: LazyLock<String> = LazyLock::new(guildscribe::all_commands);

#[derive(Clone)]
pub struct Table {
    pub playground: Playground,
    pub guild: Guild,
    pub channel: Channel,
    pub gm: Member,
    pub ann: Member,
    pub bob: Member,
    pub cy: Member,
    dice: TestDice,
    folder: Arc<TempDir>,
    /// The latest bot that was started in this process.
    pub monitor: Arc<Mutex<Monitor>>,
}

/// Dice that fall as scripted. Rolling more is a panic, unless a seed was given.
#[derive(Clone, Default)]
struct TestDice(Arc<Mutex<(Scripted, Option<StdRng>)>>);

impl Dice for TestDice {
    fn roll(&mut self, sides: u32) -> u32 {
        match &mut *self.0.lock() {
            (script, Some(random)) if script.0.is_empty() => random.random_range(1..=sides),
            (script, _) => script.roll(sides),
        }
    }
}

impl Table {
    /// A table with no bot yet. Its members can type any command, so that no test waits for a registration, and the bot's
    /// own checks are tried. Those in `offered.rs` switch that off.
    pub fn bare(playground: Playground) -> Self {
        playground.assume_commands(Some(&ALL_COMMANDS));
        Self::at(playground, TestDice::default(), Arc::new(scratch_folder()), Arc::default())
    }

    /// A server with no campaign, and the bot in this process.
    pub async fn empty() -> Self {
        let table = Self::bare(Playground::start().await.unwrap());
        let config = Config::local(table.playground.token(), table.playground.base_url(), &table.data());
        let bot = Bot::connect(config, Box::new(table.dice.clone()), table.clock()).await.unwrap();
        *table.monitor.lock() = bot.monitor();
        tokio::spawn(bot.run(CancellationToken::new()));
        table.playground.wait_ready().await;
        table
    }

    /// The campaign Raxia, with no characters.
    pub async fn of(system: &str) -> Self {
        let table = Self::empty().await;
        table.ok(&table.gm, &format!("/campaign create name:Raxia system:{system}")).await;
        table.wait_for_commands().await;
        table
    }

    pub async fn sword_world() -> Self {
        let table = Self::empty().await;
        table.set_up_sword_world().await;
        table
    }

    /// Ann's Wolf and Bob's Mira: Human, Fighter 2 with Cover, and with no XP or gold.
    pub async fn set_up_sword_world(&self) {
        self.ok(&self.gm, "/campaign create name:Raxia system:sword-world").await;
        self.fighter(&self.ann, "Wolf").await;
        self.fighter(&self.bob, "Mira").await;
        self.wait_for_commands().await;
    }

    /// Waits until the bot has registered this server's first commands and stored their ids, so that neither comes into a
    /// test that counts calls or locks the file. It works for a bot in any process.
    async fn wait_for_commands(&self) {
        self.playground.wait_until(|| self.guild.has_own_commands()).await;
        until(async || self.run(&self.gm, "/help").await.text().contains("</sheet:").then_some(())).await;
    }

    pub async fn fighter(&self, player: &Member, name: &str) -> Reply {
        self.ok(
            player,
            &format!("/character create name:{name} race:Human {SCORES} classes:Fighter 2 feats:Cover xp:0"),
        )
        .await
    }

    /// Another server of the same bot, with no campaign.
    pub fn elsewhere(&self) -> Self {
        Self::at(self.playground.clone(), self.dice.clone(), self.folder.clone(), self.monitor.clone())
    }

    /// The same table, moved to another channel.
    pub fn within(&self, channel: &Channel) -> Self {
        let mut moved = self.clone();
        moved.channel = channel.clone();
        moved
    }

    fn at(playground: Playground, dice: TestDice, folder: Arc<TempDir>, monitor: Arc<Mutex<Monitor>>) -> Self {
        let guild = playground.guild();
        let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| guild.member(name));
        let (gm, channel) = (guild.member("Gm").grant(MANAGE_GUILD), guild.channel("table"));
        Self { playground, guild, channel, gm, ann, bob, cy, dice, folder, monitor }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn data(&self) -> PathBuf {
        self.folder().join("data")
    }

    /// This server's database.
    pub fn file(&self) -> PathBuf {
        self.data().join(format!("{}.sqlite", self.guild.id()))
    }

    pub fn dice(&self, faces: impl IntoIterator<Item = u32>) {
        self.dice.0.lock().0.0.extend(faces);
    }

    /// Dice for a bot: the seeded ones, if a seed was given.
    pub fn free_dice(&self) -> Box<dyn Dice + Send> {
        if self.dice.0.lock().1.is_some() { Box::new(self.dice.clone()) } else { Box::new(RandomDice) }
    }

    pub fn seed_dice(&self, seed: u64) {
        self.dice.0.lock().1 = Some(StdRng::seed_from_u64(seed));
    }

    pub async fn run(&self, who: &Member, line: &str) -> Reply {
        who.run(&self.channel, line).await.unwrap_or_else(|error| panic!("{line}: {error}"))
    }

    /// Runs a command whose answer a fault spoils. Returns as soon as the bot tries to answer, and so has stored it.
    pub async fn run_unanswered(&self, who: &Member, channel: &Channel, line: &str) {
        let calls = self.playground.request_count();
        let has_tried = || {
            let new = (self.playground.request_count() - calls) as usize;
            self.playground
                .requests()
                .iter()
                .rev()
                .take(new)
                .any(|it| it.line.contains("/callback") && it.status.is_some())
        };
        tokio::select! {
            _ = who.run(channel, line) => {}
            () = self.playground.wait_until(has_tried) => {}
        }
    }

    /// A command whose answer is public, as that of every change is.
    pub async fn ok(&self, who: &Member, line: &str) -> Reply {
        public(self.run(who, line).await, line)
    }

    /// As [`Self::ok`], for a command that may first ask whether it is meant.
    pub async fn confirmed(&self, who: &Member, line: &str) -> Reply {
        let reply = self.run(who, line).await;
        match reply.buttons().first() {
            Some(yes) if reply.is_private() => self.press(who, yes).await,
            _ => public(reply, line),
        }
    }

    /// A private answer that gives this reason, and changes nothing.
    pub async fn refused(&self, who: &Member, line: &str, why: &str) -> Reply {
        self.unchanged(self.run(who, line), why).await
    }

    pub async fn press(&self, who: &Member, button: &Button) -> Reply {
        public(who.press(button).await.unwrap(), &button.label)
    }

    pub async fn press_refused(&self, who: &Member, button: &Button, why: &str) -> Reply {
        self.unchanged(async { who.press(button).await.unwrap() }, why).await
    }

    pub async fn unchanged(&self, act: impl Future<Output = Reply>, why: &str) -> Reply {
        let before = self.export_file().await;
        let reply = act.await;
        assert!(reply.is_private() && reply.text().contains(why), "expected a private “{why}”:\n{reply}");
        let after = self.export_file().await;
        assert_eq!(String::from_utf8_lossy(&after), String::from_utf8_lossy(&before), "something changed:\n{reply}");
        reply
    }

    pub async fn suggest(&self, who: &Member, line: &str) -> Vec<String> {
        who.suggest(&self.channel, line).await.unwrap().into_iter().map(|choice| choice.value).collect()
    }

    pub async fn preview(&self, who: &Member, bytes: impl Into<Vec<u8>>) -> Reply {
        who.run_with(&self.channel, "/import", File { name: "file".to_owned(), bytes: bytes.into() }).await.unwrap()
    }

    pub async fn import(&self, who: &Member, bytes: impl Into<Vec<u8>>) -> Reply {
        self.press(who, &self.preview(who, bytes).await.button("Import")).await
    }

    pub async fn export_file(&self) -> Vec<u8> {
        self.run(&self.gm, "/export").await.files().remove(0).bytes
    }

    pub async fn export(&self) -> Value {
        serde_json::from_slice(&self.export_file().await).unwrap()
    }

    /// The characters of all campaigns.
    pub async fn characters(&self) -> Vec<Value> {
        items(&self.export().await["campaigns"]).iter().flat_map(|it| items(&it["characters"]).to_vec()).collect()
    }

    /// Checks some keys of the newest character of this name.
    pub async fn expect(&self, name: &str, wanted: Value) {
        let found = self.characters().await.into_iter().rfind(|character| character["name"] == name);
        assert_has(&found.unwrap_or_else(|| panic!("nobody is called {name}")), &wanted);
    }

    /// The number of the first campaign's newest entry.
    pub async fn last_entry(&self) -> i64 {
        items(&self.export().await["campaigns"][0]["history"]).last().unwrap()["entry"].as_i64().unwrap()
    }

    /// Plays lines of `Name: /command`, `Name: posts [as NAME] TEXT`, `Name: [Button or option]` and `dice: 4 4`. Returns each with its reply.
    ///
    /// What follows `/import` is the file, with `|` between its lines. Dee joins the server when first named.
    pub async fn play(&self, script: &str) -> Vec<(String, Reply)> {
        let mut played: Vec<(String, Reply)> = Vec::new();
        if script.contains("@Dee") {
            self.guild.member("Dee");
        }
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (name, action) = line.split_once(": ").unwrap();
            if name == "dice" {
                self.dice(action.split(' ').map(|face| face.parse().unwrap()));
                continue;
            }
            let who = self.guild.member(name);
            if let Some((name, text)) = action.strip_prefix("posts as ").and_then(|rest| rest.split_once(' ')) {
                who.say_as(&self.channel, name, text);
                continue;
            }
            if let Some(text) = action.strip_prefix("posts ") {
                who.say(&self.channel, text);
                continue;
            }
            let reply = match action.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                None if let Some(file) = action.strip_prefix("/import ") => {
                    self.preview(&who, file.replace('|', "\n")).await
                }
                None => self.run(&who, action).await,
                Some(label) => {
                    let mut offering = played.iter().rev().map(|(_, reply)| reply);
                    let reply = offering
                        .find(|reply| offers(reply, label))
                        .unwrap_or_else(|| panic!("no reply offers {label}"));
                    if reply.buttons().iter().any(|button| button.label.starts_with(label)) {
                        who.press(&reply.button(label)).await.unwrap()
                    } else {
                        who.choose(&reply.option(label)).await.unwrap()
                    }
                }
            };
            played.push((line.to_owned(), reply));
        }
        played
    }

    /// As [`Self::play`], for a script of changes. Returns the last announcement.
    pub async fn all_ok(&self, script: &str) -> Reply {
        self.play(script).await.into_iter().map(|(line, reply)| public(reply, &line)).last().unwrap()
    }

    /// The text of a reply and of each page after it, by pressing `next` until there is none.
    pub async fn all_pages(&self, who: &Member, mut page: Reply, next: &str) -> String {
        let mut text = page.text();
        while page.buttons().iter().any(|button| button.label == next) {
            page = who.press(&page.button(next)).await.unwrap();
            text += &page.text();
        }
        text
    }
}

/// No test may make the bot do what Discord would refuse.
impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.playground.violations(), []);
        }
    }
}

/// A new folder, in memory where the machine has room. No test cuts the power, so waiting for a disk proves nothing.
fn scratch_folder() -> TempDir {
    const MEMORY: &str = "/dev/shm";
    const NEEDED_KIB: u64 = 1 << 20;
    static HAS_ROOM: LazyLock<bool> = LazyLock::new(|| {
        let Ok(listed) = std::process::Command::new("df").args(["-Pk", MEMORY]).output() else { return false };
        let listed = String::from_utf8_lossy(&listed.stdout);
        let free = listed.lines().nth(1).and_then(|line| line.split_whitespace().nth(3)?.parse::<u64>().ok());
        free.is_some_and(|free| free >= NEEDED_KIB)
    });
    if *HAS_ROOM && let Ok(folder) = TempDir::new_in(MEMORY) {
        return folder;
    }
    TempDir::new().unwrap()
}

/// Every top-level command of every game, as the bot would register it.
pub fn all_commands() -> Vec<Value> {
    serde_json::from_str(&ALL_COMMANDS).unwrap()
}

pub fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

#[track_caller]
pub fn assert_has(object: &Value, wanted: &Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&object[key], value, "{key} of {object}");
    }
}

#[track_caller]
pub fn assert_says(reply: &Reply, wanted: &[&str]) {
    for text in wanted {
        assert!(reply.text().contains(text), "expected “{text}”:\n{reply}");
    }
}

fn offers(reply: &Reply, label: &str) -> bool {
    let labels = reply.buttons().into_iter().map(|it| it.label).chain(reply.options().into_iter().map(|it| it.label));
    labels.into_iter().any(|it| it.starts_with(label))
}

fn public(reply: Reply, what: &str) -> Reply {
    assert!(!reply.is_private(), "{what} was refused:\n{reply}");
    reply
}
