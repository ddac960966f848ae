use std::fmt;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::error::{Error, refuse};
use crate::server::exchange::Exchange;
use crate::server::form::{Input, Modal};

/// A form that the bot opened for one person, which Discord calls a modal. `Display` gives a transcript.
#[derive(Clone)]
pub struct Form {
    pub title: String,
    /// The form's id. A test may alter this before submitting, to see that the bot checks what it is sent.
    pub custom_id: String,
    pub inputs: Vec<Input>,
    pub(crate) opener: Arc<Exchange>,
}

impl Form {
    pub(crate) fn new(modal: &Modal, opener: &Arc<Exchange>) -> Self {
        let title = modal.title.clone();
        let custom_id = modal.custom_id.clone();
        Self { title, custom_id, inputs: modal.inputs().cloned().collect(), opener: opener.clone() }
    }

    /// The `data` of its submission. A box that is given no answer keeps what it holds.
    pub(crate) fn filled_in(&self, answers: &[(&str, &str)]) -> Result<Value, Error> {
        let mut texts: Vec<_> = self.inputs.iter().map(|input| input.value.as_deref().unwrap_or_default()).collect();
        for &(label, text) in answers {
            let labels = || self.inputs.iter().map(|input| &input.label);
            let found = labels().position(|it| it == label).or_else(|| labels().position(|it| it.starts_with(label)));
            let Some(index) = found else { refuse!("The form has no box labelled \"{label}\".") };
            texts[index] = text;
        }
        let row = |(input, text): (&Input, &str)| {
            input.accepts(text)?;
            Ok(json!({ "type": 1, "components": [{ "type": 4, "custom_id": input.custom_id, "value": text }] }))
        };
        let rows: Value = self.inputs.iter().zip(texts).map(row).collect::<Result<_, Error>>()?;
        Ok(json!({ "custom_id": self.custom_id, "components": rows }))
    }
}

impl Input {
    /// Whether Discord's app would let the form go with this text in the box.
    pub fn accepts(&self, text: &str) -> Result<(), Error> {
        let (least, most) = self.lengths();
        match text.chars().count() {
            0 if self.is_required() => refuse!("{} is required.", self.label),
            length if length == 0 || (least..=most).contains(&length) => Ok(()),
            _ => refuse!("{} must have {least} to {most} characters.", self.label),
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(form) {}", self.title)?;
        for input in &self.inputs {
            write!(f, "\n  {}: [{}]", input.label, input.value.as_deref().unwrap_or_default())?;
        }
        Ok(())
    }
}
