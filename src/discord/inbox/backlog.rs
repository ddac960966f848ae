//! One server's activity, on its way to the record.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use crate::posting::{Activity, COPY_WINDOW, Recent};

/// How much activity is kept that earns nothing itself, since a copy may turn out to be of it.
const BYSTANDERS: usize = 64;
/// How long a backlog is kept after its last activity: longer than a copy takes to follow its original.
const QUIET: Duration = COPY_WINDOW.unsigned_abs().saturating_add(Duration::from_secs(30));

pub struct Backlog {
    activity: VecDeque<Activity>,
    /// How many items there are up to the last that calls for a write. Only a write takes those away.
    unwritten: usize,
    pub recent: Recent,
    /// Whether a command was carried out before what is unwritten could be written.
    pub is_overtaken: bool,
    is_queued: bool,
    last_heard: Instant,
}

impl Backlog {
    pub fn new() -> Self {
        Self {
            activity: VecDeque::new(),
            unwritten: 0,
            recent: Recent::default(),
            is_overtaken: false,
            is_queued: false,
            last_heard: Instant::now(),
        }
    }

    pub fn add(&mut self, activity: Activity, calls_for_a_write: bool) {
        if self.activity.len() - self.unwritten >= BYSTANDERS {
            self.activity.remove(self.unwritten);
        }
        self.activity.push_back(activity);
        if calls_for_a_write {
            self.unwritten = self.activity.len();
        }
        self.last_heard = Instant::now();
    }

    pub fn unwritten(&self) -> usize {
        self.unwritten
    }

    pub fn unwritten_activity(&self) -> impl Iterator<Item = &Activity> {
        self.activity.iter().take(self.unwritten)
    }

    /// Lets go of the first `count` items, which are now in the record.
    pub fn written(&mut self, count: usize, recent: Recent) {
        let count = count.min(self.unwritten);
        self.activity.drain(..count);
        self.activity.shrink_to(BYSTANDERS);
        self.unwritten -= count;
        self.recent = recent;
        if self.unwritten == 0 {
            self.is_overtaken = false;
        }
    }

    /// Says whether the server is to be put in the queue: it has something to write, and was not in it.
    pub fn join_queue(&mut self) -> bool {
        if self.unwritten == 0 || self.is_queued {
            return false;
        }
        self.is_queued = true;
        true
    }

    pub fn rejoin_queue(&mut self) -> bool {
        self.is_queued = false;
        self.join_queue()
    }

    pub fn is_stale(&self) -> bool {
        self.unwritten == 0 && !self.is_queued && self.last_heard.elapsed() > QUIET
    }
}
