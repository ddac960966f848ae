//! Samples, and what Linux knows of a process.

use std::time::Duration;

use anyhow::{Context, Result};

/// Times that were measured, in milliseconds.
#[derive(Default)]
pub struct Samples(Vec<f64>);

pub struct Usage {
    pub cpu_ms: f64,
    pub resident_mib: f64,
    pub peak_mib: f64,
    pub descriptors: usize,
}

impl Samples {
    pub fn push(&mut self, sample: Duration) {
        self.0.push(sample.as_secs_f64() * 1000.0);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    pub fn slowest(&self) -> f64 {
        self.percentile(100)
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) * percent / 100]
    }
}

impl Usage {
    pub fn of(process: u32) -> Result<Self> {
        const MS_A_TICK: f64 = 10.0;
        let read = |file| std::fs::read_to_string(format!("/proc/{process}/{file}"));
        let stat = read("stat")?;
        let status = read("status")?;
        let ticks = stat.rsplit(") ").next().context("no stat")?.split(' ').skip(11).take(2).map(str::parse::<f64>);
        let mib = |key| -> Result<f64> {
            let line = status.lines().find_map(|line| line.strip_prefix(key)).context("no status")?;
            Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
        };
        Ok(Self {
            cpu_ms: ticks.sum::<Result<f64, _>>()? * MS_A_TICK,
            resident_mib: mib("VmRSS:")?,
            peak_mib: mib("VmHWM:")?,
            descriptors: std::fs::read_dir(format!("/proc/{process}/fd"))?.count(),
        })
    }
}

/// Starts a Markdown table.
pub fn table(title: &str, heads: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|---|{}", heads.join(" | "), "--:|".repeat(heads.len() - 1));
}
