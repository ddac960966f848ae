//! What is asked about a roster that reads two ways, and the answers.

use rules::names::key;
use serde::{Deserialize, Serialize};

use super::{Result, Unreadable};

/// The most choices in one question: four of Discord's menus.
pub const MAX_CHOICES: usize = 100;

#[derive(Clone, Debug)]
pub struct Question {
    pub topic: Topic,
    /// The likeliest first.
    pub choices: Vec<Choice>,
    /// The answers that were given before it.
    pub answers: Answers,
}

/// What a question is about, in the order of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Sheet,
    Name,
    Xp,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub pick: Pick,
    /// The sheet's name or the column's heading. Empty for [`Pick::Nothing`].
    pub label: String,
    /// The first few cells of a column, or names on a sheet.
    pub samples: Vec<String>,
}

/// Menus hold these in their ids, so the serde form is permanent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Answers {
    pub sheet: Option<Pick>,
    pub name: Option<Pick>,
    pub xp: Option<Pick>,
}

/// One of a workbook's sheets, or of a roster's columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pick {
    #[serde(rename = "none")]
    Nothing,
    /// By its label, as typed on the command line.
    #[serde(skip)]
    Called(String),
    /// By its position, from 0.
    #[serde(untagged)]
    At(usize),
}

impl Question {
    /// All the answers, once this choice is made.
    pub fn answered(&self, choice: &Choice) -> Answers {
        let mut answers = self.answers.clone();
        let answer = match self.topic {
            Topic::Sheet => &mut answers.sheet,
            Topic::Name => &mut answers.name,
            Topic::Xp => &mut answers.xp,
        };
        *answer = Some(choice.pick.clone());
        answers
    }
}

impl Pick {
    /// The position that it means among these labels.
    pub(super) fn among(&self, labels: &[String]) -> Result<usize> {
        let (found, typed) = match self {
            Self::At(position) => (Some(*position).filter(|&it| it < labels.len()), position.to_string()),
            Self::Called(typed) => (labels.iter().position(|label| key(label) == key(typed)), typed.clone()),
            Self::Nothing => (None, String::new()),
        };
        found.ok_or_else(|| Unreadable::NoSuchChoice { typed, labels: labels.to_vec() })
    }
}
