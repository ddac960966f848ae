//! Taking turns at the 50 calls a second that Discord allows a bot. Answers to interactions do not count.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Mutex as Queue;
use tokio::time::{Instant, sleep, sleep_until};

/// The time between calls. With the burst, no second has more than 39.
const GAP: Duration = Duration::from_millis(30);
/// How many more calls go at once after a lull.
const BURST: u32 = 4;
/// The time over which Discord counts refused calls. At 10,000 it bans the address for a while.
const REFUSAL_WINDOW: Duration = Duration::from_secs(10 * 60);
/// How many refusals within that window hold the calls that nobody is waiting for.
const MOST_REFUSED: usize = 1_000;

/// The order of calls: three queues, each first come, first served. Only the head of one stands in the next, so a
/// subject with thousands of calls takes one turn in each round, and an urgent call waits behind at most one that is
/// not.
pub struct Pace {
    subjects: Mutex<HashMap<String, Weak<Queue<()>>>>,
    background: Queue<()>,
    /// When the next call is due.
    due: Queue<Instant>,
    held_until: Mutex<Instant>,
    /// When the latest calls were refused, oldest first.
    refused: Mutex<VecDeque<Instant>>,
}

impl Pace {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            subjects: Mutex::default(),
            background: Queue::default(),
            due: now.into(),
            held_until: now.into(),
            refused: Mutex::default(),
        }
    }

    /// Waits for the turn of a call that someone is waiting for.
    pub async fn urgent_turn(&self) {
        let mut due = self.due.lock().await;
        let early = due.saturating_duration_since(Instant::now()).saturating_sub(GAP * BURST);
        if !early.is_zero() {
            sleep(early).await;
        }
        // A hold can grow while it is waited for.
        while let Some(end) = self.hold_end() {
            sleep_until(end).await;
        }
        *due = Instant::now().max(*due) + GAP;
    }

    /// Waits for the turn of any other call. Its `subject` is the server or channel that it is about.
    pub async fn turn(&self, subject: &str) {
        let queue = self.queue_of(subject);
        let _first_of_subject = queue.lock().await;
        let _first_of_background = self.background.lock().await;
        if let Some(end) = self.end_of_refusals() {
            tracing::warn!(
                "Discord has refused {MOST_REFUSED} calls in ten minutes. Background calls wait, to avoid a ban"
            );
            sleep_until(end).await;
        }
        self.urgent_turn().await;
    }

    /// Gives no turn for this long.
    pub fn hold(&self, wait: Duration) {
        let mut held_until = self.held_until.lock();
        *held_until = Instant::now().checked_add(wait).unwrap_or(*held_until).max(*held_until);
    }

    /// Notes a call whose refusal counts towards a ban.
    pub fn note_refusal(&self) {
        let mut refused = self.refused.lock();
        if refused.len() == MOST_REFUSED {
            refused.pop_front();
        }
        refused.push_back(Instant::now());
    }

    /// When half of the latest refusals will be forgotten, if there have been too many.
    fn end_of_refusals(&self) -> Option<Instant> {
        let refused = self.refused.lock();
        let is_too_many = refused.len() == MOST_REFUSED && refused[0].elapsed() < REFUSAL_WINDOW;
        is_too_many.then(|| refused[MOST_REFUSED / 2] + REFUSAL_WINDOW)
    }

    fn hold_end(&self) -> Option<Instant> {
        Some(*self.held_until.lock()).filter(|&end| end > Instant::now())
    }

    fn queue_of(&self, subject: &str) -> Arc<Queue<()>> {
        let mut subjects = self.subjects.lock();
        if let Some(queue) = subjects.get(subject).and_then(Weak::upgrade) {
            return queue;
        }
        subjects.retain(|_, queue| queue.strong_count() > 0);
        let queue = Arc::default();
        subjects.insert(subject.to_owned(), Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use futures::StreamExt;
    use futures::stream::FuturesUnordered;

    use super::*;

    /// The first `count` calls to get a turn, when all ask at once. An empty subject stands for an urgent call.
    async fn first_served(calls: impl Iterator<Item = String>, count: usize) -> Vec<String> {
        let pace = &Pace::new();
        // So that every call is in its queue before the first is served.
        pace.hold(Duration::from_millis(200));
        let turns = calls.map(|subject| async move {
            if subject.is_empty() {
                pace.urgent_turn().await
            } else {
                pace.turn(&subject).await
            }
            subject
        });
        turns.collect::<FuturesUnordered<_>>().take(count).collect().await
    }

    #[tokio::test(start_paused = true)]
    async fn one_servers_many_calls_do_not_hold_up_anothers_message() {
        let calls = std::iter::repeat_n("guilds/1", 2000).chain(["channels/2"]).map(String::from);
        assert_eq!(first_served(calls, 3).await, ["guilds/1", "channels/2", "guilds/1"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_commands_question_goes_ahead_of_many_servers_calls() {
        let calls = (1..=500).map(|server| format!("guilds/{server}")).chain([String::new()]);
        assert_eq!(first_served(calls, 3).await, ["guilds/1", "", "guilds/2"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_thousand_refusals_hold_background_calls_and_no_others() {
        let pace = Pace::new();
        let start = Instant::now();
        for _ in 1..MOST_REFUSED {
            pace.note_refusal();
        }
        pace.turn("guilds/1").await;
        pace.note_refusal();
        pace.urgent_turn().await;
        assert!(start.elapsed() < Duration::from_secs(1));
        pace.turn("guilds/1").await;
        assert!(start.elapsed() >= REFUSAL_WINDOW);
    }

    #[tokio::test(start_paused = true)]
    async fn forty_calls_take_over_a_second() {
        let pace = Pace::new();
        let start = Instant::now();
        futures::future::join_all((0..40).map(|_| pace.urgent_turn())).await;
        assert!(start.elapsed() > Duration::from_secs(1));
    }
}
