//! One server's activity, on its way to the record.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use crate::posting::{Activity, COPY_WINDOW, Recent};

/// Activity that earns nothing itself is kept, this much of it, since a copy may turn out to be of it.
const BYSTANDERS: usize = 64;
/// Longer than a copy takes to follow its original.
const QUIET: Duration = Duration::from_secs(COPY_WINDOW.as_secs() as u64 + 30);

pub struct Backlog {
    activity: VecDeque<Activity>,
    /// Up to the last item that calls for a write. While this is above 0, only a write takes items away.
    unwritten: usize,
    pub recent: Recent,
    /// A command was carried out before what is unwritten could be written.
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
        self.unwritten = if calls_for_a_write { self.activity.len() } else { self.unwritten };
        self.last_heard = Instant::now();
    }

    pub fn unwritten(&self) -> usize {
        self.unwritten
    }

    pub fn unwritten_activity(&self) -> impl Iterator<Item = &Activity> {
        self.activity.iter().take(self.unwritten)
    }

    /// The first `count` items are in the record.
    pub fn written(&mut self, count: usize, recent: Recent) {
        let count = count.min(self.unwritten);
        self.activity.drain(..count);
        self.activity.shrink_to(BYSTANDERS);
        self.unwritten -= count;
        self.recent = recent;
        self.is_overtaken &= self.unwritten > 0;
    }

    /// True if it has something to write, and was not in the queue.
    pub fn join_queue(&mut self) -> bool {
        self.unwritten > 0 && !std::mem::replace(&mut self.is_queued, true)
    }

    pub fn rejoin_queue(&mut self) -> bool {
        self.is_queued = false;
        self.join_queue()
    }

    pub fn is_stale(&self) -> bool {
        self.unwritten == 0 && !self.is_queued && self.last_heard.elapsed() > QUIET
    }
}
