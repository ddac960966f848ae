//! The time of day, which is Discord's.
//!
//! A machine's clock can be years out, as on a Pi with no battery. So it is believed only while it agrees with the
//! latest time that Discord has told, counted on by a timer that setting the clock does not move. Like the dice, the
//! machine's clock is a parameter, so that a test can move it.

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use jiff::SignedDuration;
use parking_lot::Mutex;
use tokio::sync::{Notify, SetOnce};

use crate::record::Timestamp;

/// How far apart two clocks may be, and still agree. What Discord tells is rounded down, and takes a while to arrive.
pub(crate) const TOLERANCE: SignedDuration = SignedDuration::from_secs(10);

/// The bot's clock. The default one starts from the machine's.
#[derive(Clone)]
pub struct Clock(Arc<Inner>);

struct Inner {
    machine: Box<dyn Fn() -> SystemTime + Send + Sync>,
    told: Mutex<Option<DiscordTime>>,
    confirmed: SetOnce<()>,
    /// The skew as it was when Discord was last asked for the time.
    checked_skew: Mutex<SignedDuration>,
    look_again: Notify,
}

/// A time that Discord has told, and when that arrived.
#[derive(Clone, Copy)]
struct DiscordTime {
    time: Timestamp,
    arrived: Instant,
}

impl Clock {
    pub fn new(machine: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self(Arc::new(Inner {
            machine: Box::new(machine),
            told: Mutex::new(None),
            confirmed: SetOnce::new(),
            checked_skew: Mutex::default(),
            look_again: Notify::new(),
        }))
    }

    pub(crate) fn now(&self) -> Timestamp {
        let machine = self.machine();
        match self.discords() {
            Some(discords) if (machine - discords).abs() > TOLERANCE => discords,
            _ => machine,
        }
    }

    /// How far the machine's clock is ahead of Discord's.
    fn skew(&self) -> SignedDuration {
        self.discords().map_or(SignedDuration::ZERO, |discords| self.machine() - discords)
    }

    /// Whether the machine's clock has jumped since Discord was last asked for the time.
    pub(crate) fn has_jumped(&self) -> bool {
        (self.skew() - *self.0.checked_skew.lock()).abs() > TOLERANCE
    }

    /// Notes that Discord has just told the time. Gives how far the machine's clock is ahead of it.
    pub(crate) fn note_checked(&self) -> SignedDuration {
        let skew = self.skew();
        *self.0.checked_skew.lock() = skew;
        skew
    }

    /// Has whoever watches for jumps look now.
    pub(crate) fn look_again(&self) {
        self.0.look_again.notify_one();
    }

    pub(crate) async fn asked_to_look(&self) {
        self.0.look_again.notified().await;
    }

    /// Takes the date of an answer. Whatever Discord tells may be late and is never early, so the latest counts.
    pub(crate) fn hear_date(&self, time: Timestamp) {
        let mut told = self.0.told.lock();
        if told.is_none_or(|told| told.now() < time) {
            *told = Some(DiscordTime { time, arrived: Instant::now() });
        }
    }

    /// Takes the time in an id of any age. It can correct a date, and cannot stand in for one.
    pub(crate) fn hear_id(&self, time: Timestamp) {
        if self.discords().is_some() {
            self.hear_date(time);
        }
    }

    /// Takes the time in the id of a command or a post that has just been made.
    pub(crate) fn hear_event(&self, time: Timestamp) {
        self.hear_date(time);
        if !self.is_confirmed() && self.now() - time <= 2 * TOLERANCE {
            let _ = self.0.confirmed.set(());
        }
    }

    /// Whether an event has borne the time out. Only then is a stored time that lies ahead taken to be wrong, since a
    /// date may come from a proxy that shares the machine's clock.
    pub(crate) fn is_confirmed(&self) -> bool {
        self.0.confirmed.initialized()
    }

    pub(crate) async fn until_confirmed(&self) {
        self.0.confirmed.wait().await;
    }

    fn machine(&self) -> Timestamp {
        Timestamp((self.0.machine)().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() as i64)
    }

    fn discords(&self) -> Option<Timestamp> {
        self.0.told.lock().map(DiscordTime::now)
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self::new(SystemTime::now)
    }
}

impl DiscordTime {
    fn now(self) -> Timestamp {
        Timestamp(self.time.0 + self.arrived.elapsed().as_secs() as i64)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::record::days;

    const MACHINE: Timestamp = Timestamp(1_800_000_000);

    fn clock() -> Clock {
        Clock::new(|| SystemTime::UNIX_EPOCH + Duration::from_secs(MACHINE.0 as u64))
    }

    #[test]
    fn an_old_id_neither_sets_the_clock_back_nor_confirms_it() {
        let clock = clock();
        clock.hear_id(MACHINE - days(30));
        assert_eq!(clock.now(), MACHINE);
        clock.hear_date(MACHINE);
        clock.hear_event(MACHINE - days(2));
        assert_eq!(clock.now(), MACHINE);
        assert!(!clock.is_confirmed());
    }

    #[test]
    fn an_event_overrules_a_date_that_is_as_far_behind_as_the_machine() {
        let clock = clock();
        clock.hear_date(MACHINE);
        assert!(!clock.is_confirmed());
        clock.hear_event(MACHINE + days(365));
        assert!(clock.is_confirmed() && clock.now() >= MACHINE + days(365));
    }
}
