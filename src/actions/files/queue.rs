//! Taking turns at work on whole files, which bounds the memory and the cores that it takes.
//!
//! A member waits behind their own files, then their server's, and only then everyone's. So however many files one
//! member or one server sends, they hold one place in the next queue.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, Semaphore};

use crate::actions::{Caller, Result, in_background};
use crate::record::{GuildId, UserId};

/// Two, so that one server's long import keeps nobody else waiting.
static WORKERS: Semaphore = Semaphore::const_new(2);
/// Two workbooks at their limits would not fit in memory together.
static UNPACKING: Queue = Queue::const_new(());
static QUEUES: Mutex<BTreeMap<Whose, Weak<Queue>>> = Mutex::new(BTreeMap::new());

/// A member's, or with none the server's.
type Whose = (GuildId, Option<UserId>);
type Queue = tokio::sync::Mutex<()>;

/// A server's turn. Take it before a file is downloaded, and never while holding the server's record.
pub struct Turn {
    _places: [OwnedMutexGuard<()>; 2],
}

impl Turn {
    pub async fn take(caller: &Caller) -> Self {
        let own = queue(caller.guild, Some(caller.user)).lock_owned().await;
        Self { _places: [own, queue(caller.guild, None).lock_owned().await] }
    }

    /// Runs work away from the runtime's thread, once a worker is free.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let _worker = WORKERS.acquire().await.expect("the semaphore is never closed");
        in_background(work).await?
    }

    /// As [`Self::run`], for one packed file at a time. Those that wait hold no worker, and go in the order they came.
    pub async fn unpack<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let _alone = UNPACKING.lock().await;
        self.run(work).await
    }
}

/// Lets work that is away from the runtime's thread use the store.
pub fn wait_for<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Handle::current().block_on(future)
}

fn queue(guild: GuildId, member: Option<UserId>) -> Arc<Queue> {
    let mut queues = QUEUES.lock();
    queues.retain(|_, queue| queue.strong_count() > 0);
    let place = queues.entry((guild, member)).or_default();
    place.upgrade().unwrap_or_else(|| {
        let queue = Arc::default();
        *place = Arc::downgrade(&queue);
        queue
    })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures::FutureExt;

    use super::*;

    fn turn() -> Turn {
        Turn { _places: [(); 2].map(|()| Arc::new(Queue::new(())).try_lock_owned().unwrap()) }
    }

    #[tokio::test]
    async fn a_second_workbook_waits_and_keeps_no_other_work_waiting() {
        let [one, two, three] = [(); 3].map(|()| turn());
        let (finish, finished) = mpsc::channel::<()>();
        let (start, started) = mpsc::channel();
        let mut first = Box::pin(one.unpack(move || Ok(finished.recv())));
        let mut second = Box::pin(two.unpack(move || Ok(start.send(()))));
        assert!(first.as_mut().now_or_never().is_none() && second.as_mut().now_or_never().is_none());
        assert!(three.run(|| Ok(())).await.is_ok());
        assert!(started.try_recv().is_err());
        drop(finish);
        assert!(first.await.is_ok() && second.await.is_ok() && started.try_recv().is_ok());
    }
}
