//! The forms that a bot opens, which Discord calls modals, and its rules for them.

use serde::Deserialize;

use super::limits::{count, length, optional, unique};
use super::refusal::{Refusal, require};

const ACTION_ROW: u8 = 1;
const TEXT_INPUT: u8 = 4;
const LONGEST_TEXT: usize = 4000;

#[derive(Clone, Debug, Deserialize)]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    components: Vec<InputRow>,
}

#[derive(Clone, Debug, Deserialize)]
struct InputRow {
    #[serde(rename = "type")]
    kind: u8,
    components: [Input; 1],
}

/// A text box in a form.
#[derive(Clone, Debug, Deserialize)]
pub struct Input {
    #[serde(rename = "type")]
    kind: u8,
    pub custom_id: String,
    pub label: String,
    /// What it holds when the form opens.
    pub value: Option<String>,
    pub placeholder: Option<String>,
    style: u8,
    required: Option<bool>,
    min_length: Option<usize>,
    max_length: Option<usize>,
}

impl Modal {
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.components.iter().flat_map(|row| &row.components)
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        length("a modal's custom_id", &self.custom_id, 1..=100)?;
        length("a modal's title", &self.title, 1..=45)?;
        count("rows in a modal", self.components.len(), 1..=5)?;
        require(self.components.iter().all(|row| row.kind == ACTION_ROW), "inputs must be in action rows")?;
        unique("custom_id", self.inputs().map(|input| input.custom_id.as_str()))?;
        self.inputs().try_for_each(Input::check)
    }
}

impl Input {
    pub fn is_required(&self) -> bool {
        self.required != Some(false)
    }

    /// The fewest and the most characters that it takes, unless it is left empty.
    pub fn lengths(&self) -> (usize, usize) {
        (self.min_length.unwrap_or(0).max(1), self.max_length.unwrap_or(LONGEST_TEXT))
    }

    fn check(&self) -> Result<(), Refusal> {
        let (least, most) = self.lengths();
        require(self.kind == TEXT_INPUT && matches!(self.style, 1 | 2), "a row holds a text input of style 1 or 2")?;
        require(least <= most && most <= LONGEST_TEXT, "an input's lengths must be in order, and at most 4000")?;
        length("an input's custom_id", &self.custom_id, 1..=100)?;
        length("an input's label", &self.label, 1..=45)?;
        optional("an input's placeholder", &self.placeholder, 0..=100)?;
        optional("an input's value", &self.value, 0..=most)
    }
}
