//! Campaigns that play by a rulebook: the file itself, its rewards, its pay for posts, and its traits.

mod files;
mod grants;
mod improving;
mod japanese;
mod posts;
mod raising;
mod ratings;
mod rewards;
mod starting;
mod trial;

use playground::{File, Member, Reply};

use crate::table::Table;

/// A living world. Levels 1, 2 and 3 begin at 0, 100 and 300 XP, and so on up to level 6.
const WORLD: &str = r#"
levels = [0, 100, 300, 600, 1000, 1500]

[tables]
wage = { 1 = 2, 3 = 5 }

[currencies.Days]

[rewards.Quest]
count = "hours"
pays = { xp = "7 * level * count", Days = "count" }
gm = { gold = "10 * level" }

[rewards.Hoard]
count = "coins"
pays = { gold = "count / party" }

[rewards.Milestone]
pays = { xp = "span / 4", Days = -1 }

[rewards.Job]
by = "player"
pays = { Days = -2, gold = "2d6 * wage[level]" }
weekly = 2

[rewards.Recap]
by = "request"
pays = { xp = "10 * level" }
weekly = 1
"#;

/// XP buys ratings, and there are no levels.
const DOTS: &str = r#"
levels = "none"
spend-xp = true

[traits.Attribute]
names = ["Might", "Grace"]
start = 1
top = 5
price = "4 * old"

[traits.Skill]
names = ["Stealth", "Lore"]
top = 5
first-price = 3
price = "2 * old"

[traits.Power]
top = 5
price = "6 * new"
approval = "first"

[traits.Knack]
top = 1
price = 2
"#;

/// Skills that improve by rolling.
const SKILLS: &str = r#"
levels = "none"
roll = "1d100"

[traits.Skill]
top = 90
check = "d100 <= rating"
improve-if = "d100 > rating"
improve-by = "1d10"
"#;

/// Levels that bring a roll each, and a pick at 2 and 4.
const HEROES: &str = r#"
levels = [0, 100, 300, 600, 1000, 1500]

[currencies.Picks]

[traits.Body]
names = ["Health", "Die"]

[traits.Feat]
top = 1
price = 1
paid-in = "Picks"

[[grants]]
rolls = { Health = "1d{Die} + level" }

[[grants]]
levels = [2, 4]
pays = { Picks = 1, gold = "10 * level" }
"#;

impl Table {
    /// A campaign under these rules, with no characters.
    async fn under(rules: &str) -> Self {
        let t = Self::of("level-table").await;
        t.apply(rules).await;
        t
    }

    async fn send_rules(&self, who: &Member, rules: impl Into<Vec<u8>>) -> Reply {
        let file = File { name: "rules.toml".to_owned(), bytes: rules.into() };
        who.run_with(&self.channel, "/import", file).await.unwrap()
    }

    async fn apply(&self, rules: &str) -> Reply {
        self.press(&self.gm, &self.send_rules(&self.gm, rules).await.button("Apply")).await
    }

    /// A file that is turned away for this reason, with nothing to press.
    async fn rules_refused(&self, rules: impl Into<Vec<u8>>, why: &str) -> Reply {
        let reply = self.unchanged(self.send_rules(&self.gm, rules), why).await;
        assert!(reply.buttons().is_empty(), "{reply}");
        reply
    }

    /// The file that `/export` gives in a format.
    async fn exported(&self, format: &str) -> String {
        String::from_utf8(self.run(&self.gm, &format!("/export format:{format}")).await.files().remove(0).bytes)
            .unwrap()
    }
}

fn labels(reply: &Reply) -> Vec<String> {
    reply.buttons().into_iter().map(|it| it.label).chain(reply.options().into_iter().map(|it| it.label)).collect()
}

#[track_caller]
fn assert_lacks(reply: &Reply, unwanted: &[&str]) {
    for text in unwanted {
        assert!(!reply.to_string().contains(text), "did not expect “{text}”:\n{reply}");
    }
}
