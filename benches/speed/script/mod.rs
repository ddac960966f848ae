//! A script of commands, buttons and autocompletes, played round after round in one campaign, with each step timed.

mod playing;
mod step;

use anyhow::{Context, Result};
use playground::File;

use self::playing::Round;
pub use self::step::{Action, Step};
use crate::measure::Samples;
use crate::rig::Seat;

pub struct Script {
    seat: Seat,
    steps: Vec<(Step, Samples)>,
    files: Vec<File>,
}

impl Script {
    pub fn new(seat: &Seat, steps: &[&'static str]) -> Self {
        let steps = steps.iter().map(|text| (Step::read(text), Samples::default())).collect();
        Self { seat: seat.clone(), steps, files: Vec::new() }
    }

    /// Gives it the files that its steps import.
    pub fn with_files(self, files: Vec<File>) -> Self {
        Self { files, ..self }
    }

    /// Each timed step, with its median.
    pub fn medians(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.steps.iter().filter(|(step, _)| step.is_timed).map(|(step, times)| (step.text, times.median()))
    }

    async fn play(&mut self) -> Result<()> {
        let mut round = Round::new(&self.seat, &self.files);
        for (number, (step, times)) in self.steps.iter_mut().enumerate() {
            times.push(round.take(step).await.with_context(|| format!("step {}, {}", number + 1, step.text))?);
        }
        Ok(())
    }
}

/// Plays scripts in turns, so that whatever else the machine does falls on all alike.
pub async fn in_turns(scripts: &mut [Script], rounds: usize) -> Result<()> {
    for _ in 0..rounds {
        for script in &mut *scripts {
            script.play().await?;
        }
    }
    Ok(())
}
