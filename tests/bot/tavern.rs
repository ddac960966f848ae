//! A table at which people post.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, SystemTime};

use playground::{Channel, Playground};

use crate::process::{DAY, Serving, until};
use crate::table::Table;

pub const HOUR: Duration = Duration::from_secs(60 * 60);

/// Ann plays Wolf, Bob Mira and Cy Odo.
pub const PARTY: &str = "Gm: /campaign create name:Raxia system:level-table
    Ann: /character create name:Wolf
    Bob: /character create name:Mira
    Cy: /character create name:Odo";

/// A post of so many words, unlike any other.
pub fn prose(words: usize) -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let line = NEXT.fetch_add(1, Ordering::Relaxed);
    (0..words).map(|word| format!("w{line}x{word}")).collect::<Vec<_>>().join(" ")
}

impl Table {
    /// With no bot yet, at nine on a Monday morning in UTC.
    pub async fn on_monday(reads_text: bool) -> Self {
        let t = Table::bare(Playground::start().await.unwrap());
        let (week, now) = (DAY * 7, t.playground.now().duration_since(SystemTime::UNIX_EPOCH).unwrap());
        // 1970 began on a Thursday.
        t.playground.advance(week * (now.as_secs() / week.as_secs() + 1) as u32 + DAY * 4 + HOUR * 9 - now);
        t.playground.set_message_content(reads_text);
        t
    }

    /// The party, and the channel `tavern` in the category `town`, where a post earns 10 XP.
    pub async fn tavern(reads_text: bool) -> (Self, Channel, Serving) {
        let t = Self::on_monday(reads_text).await;
        let bot = t.serve(|_| ()).await;
        let tavern = t.open_tavern().await;
        (t, tavern, bot)
    }

    pub async fn open_tavern(&self) -> Channel {
        let tavern = self.guild.category("town").channel("tavern");
        self.all_ok(PARTY).await;
        self.ok(&self.gm, "/posting set channel:#town xp:10").await;
        tavern
    }

    /// A number of each character, oldest first.
    pub async fn each(&self, key: &str) -> Vec<i64> {
        self.characters().await.iter().map(|character| character[key].as_i64().unwrap()).collect()
    }

    pub async fn due(&self) -> Vec<i64> {
        self.each("posting_xp_due").await
    }

    pub async fn until_each(&self, key: &str, wanted: &[i64]) {
        until(async || (self.each(key).await == wanted).then_some(())).await;
    }

    /// The channels whose history the bot has read, since it had made so many requests.
    pub fn reads_since(&self, requests: u64) -> Vec<u64> {
        let lines = self.playground.requests().into_iter().skip(requests as usize).map(|request| request.line);
        let reads = lines.filter(|line| line.starts_with("GET") && line.contains("/messages"));
        reads.filter_map(|line| line.split("/channels/").nth(1)?.split('/').next()?.parse().ok()).collect()
    }
}
