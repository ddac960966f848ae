//! One step of a script.
//!
//! | Step | Is |
//! |---|---|
//! | `/sheet` | A command |
//! | `/sheet character:?` | An autocomplete |
//! | `/import rules.toml` | One of the script's files, sent to `/import` |
//! | `[Undo]` | A button or a menu's option, of the latest reply that has it |
//! | `presses the first button` | That of the latest reply, whose label the dice decide |
//! | `(Knives)` | The answer to the form that has just opened |
//! | `posts as Shadow` | A post through a proxy |
//! | `goes to a new channel` | A move, which holds for everyone until the round ends |
//! | `Wolf: /sheet` | A step by Wolf's player. Any other is the GM's |
//! | `~/undo` | A step that is not timed |
//!
//! In a command, `{party}` is the six, `{end}` the session's end, `{last}` the newest entry that the script has not
//! used so, and `{n}` a number that is never the same twice.

pub struct Step {
    pub text: &'static str,
    pub is_timed: bool,
    /// The character whose player takes it. With none, the GM does.
    pub player_of: Option<&'static str>,
    pub action: Action,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run(&'static str),
    Complete(&'static str),
    Import(&'static str),
    Press(&'static str),
    PressFirst,
    Submit(&'static str),
    PostAs(&'static str),
    GoToNewChannel,
}

impl Step {
    pub fn read(text: &'static str) -> Self {
        let step = text.trim_start_matches('~');
        let (player_of, action) = match step.split_once(": ") {
            Some((name, action)) if name.chars().all(char::is_alphabetic) => (Some(name), action),
            _ => (None, step),
        };
        Self { text, is_timed: !text.starts_with('~'), player_of, action: Action::read(action) }
    }
}

impl Action {
    fn read(text: &'static str) -> Self {
        let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        if let Some(label) = between('[', ']') {
            Self::Press(label)
        } else if let Some(answer) = between('(', ')') {
            Self::Submit(answer)
        } else if let Some(file) = text.strip_prefix("/import ") {
            Self::Import(file)
        } else if let Some(persona) = text.strip_prefix("posts as ") {
            Self::PostAs(persona)
        } else if text == "presses the first button" {
            Self::PressFirst
        } else if text == "goes to a new channel" {
            Self::GoToNewChannel
        } else if let Some(typed) = text.strip_suffix('?') {
            Self::Complete(typed)
        } else {
            Self::Run(text)
        }
    }
}
