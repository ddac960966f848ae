//! One command, run again and again, in rounds that can take turns with those of another.

use anyhow::Result;

use crate::measure::Samples;
use crate::rig::{Rig, Seat};

#[derive(Default)]
pub struct Series {
    pub times: Samples,
    total_cpu_ms: f64,
    total_calls: f64,
}

impl Series {
    pub async fn round(&mut self, rig: &Rig, seat: &Seat, line: &str, count: usize) -> Result<()> {
        let used = rig.usage()?.cpu_ms;
        let requests = rig.playground.request_count();
        for _ in 0..count {
            self.times.push(seat.ok(line).await?.elapsed());
        }
        self.total_cpu_ms += rig.usage()?.cpu_ms - used;
        self.total_calls += (rig.playground.request_count() - requests) as f64;
        Ok(())
    }

    /// The CPU time that one run takes.
    pub fn cpu_ms(&self) -> f64 {
        self.total_cpu_ms / self.times.len() as f64
    }

    /// The calls to Discord that one run makes.
    pub fn calls(&self) -> f64 {
        self.total_calls / self.times.len() as f64
    }
}
