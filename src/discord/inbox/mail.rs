//! One server's news, on its way to the record.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use crate::posts::{News, Recent};

/// News that earns nothing itself is kept, this much of it, since a copy may turn out to be of it.
const BYSTANDERS: usize = 64;
/// Longer than a copy takes to follow its original.
const QUIET: Duration = Duration::from_secs(60);

pub struct Mail {
    news: VecDeque<News>,
    /// Up to the last item that calls for a write. While this is above 0, only a write takes items away.
    unwritten: usize,
    pub recent: Recent,
    is_queued: bool,
    last_heard: Instant,
}

impl Mail {
    pub fn new() -> Self {
        Self {
            news: VecDeque::new(),
            unwritten: 0,
            recent: Recent::default(),
            is_queued: false,
            last_heard: Instant::now(),
        }
    }

    pub fn add(&mut self, news: News, calls_for_a_write: bool) {
        if self.news.len() - self.unwritten >= BYSTANDERS {
            self.news.remove(self.unwritten);
        }
        self.news.push_back(news);
        self.unwritten = if calls_for_a_write { self.news.len() } else { self.unwritten };
        self.last_heard = Instant::now();
    }

    pub fn unwritten(&self) -> usize {
        self.unwritten
    }

    pub fn unwritten_news(&self) -> impl Iterator<Item = &News> {
        self.news.iter().take(self.unwritten)
    }

    /// The first `count` items are in the record.
    pub fn written(&mut self, count: usize, recent: Recent) {
        let count = count.min(self.unwritten);
        self.news.drain(..count);
        self.news.shrink_to(BYSTANDERS);
        (self.unwritten, self.recent) = (self.unwritten - count, recent);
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
