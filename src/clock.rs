//! The time of day. Like the dice it is a parameter, so that a test can move it.

use std::sync::Arc;
use std::time::SystemTime;

use crate::record::Timestamp;

/// The default is the machine's.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> SystemTime + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub(crate) fn now(&self) -> Timestamp {
        Timestamp(self.0().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() as i64)
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self::new(SystemTime::now)
    }
}
