//! What a typed line asks for.

/// The longest name of a member or a channel.
pub const LONGEST_NAME: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum Instruction<'a> {
    Quit,
    Help,
    ActAs(&'a str),
    MoveTo(&'a str),
    /// A control's number, or the start of its label.
    Press(&'a str),
    Command(&'a str),
    Post(&'a str),
    ListApps,
    /// The start of a message command's name, and the number of the post unless it is the latest.
    UseApp(&'a str, Option<usize>),
}

impl<'a> Instruction<'a> {
    pub fn read(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        match (word.to_lowercase().as_str(), rest) {
            ("quit" | "exit", "") => Self::Quit,
            ("help" | "?", "") => Self::Help,
            ("as", name) if !is_prose(name) => Self::ActAs(name),
            ("in", name) if !is_prose(name) => Self::MoveTo(name),
            ("press", wanted) => Self::Press(wanted),
            ("say", text) => Self::Post(text),
            ("apps", "") => Self::ListApps,
            ("apps", wanted) => {
                let numbered = wanted.rsplit_once(" on ").and_then(|(name, post)| Some((name, post.parse().ok()?)));
                numbered.map_or(Self::UseApp(wanted, None), |(name, post)| Self::UseApp(name.trim(), Some(post)))
            }
            _ if line.parse::<usize>().is_ok() => Self::Press(line),
            // Players start a line with two slashes to speak out of character.
            _ if line.starts_with('/') && !line.starts_with("//") => Self::Command(line),
            _ => Self::Post(line),
        }
    }
}

/// Whether a text is too long for a name, or ends a sentence. Many a post starts with "As" or "In".
fn is_prose(text: &str) -> bool {
    text.chars().count() > LONGEST_NAME || text.ends_with(['.', '!', '?', '…', '"'])
}

#[cfg(test)]
mod tests {
    use super::Instruction::{self, *};

    #[test]
    fn a_line_that_is_nothing_else_is_a_post() {
        for (line, expected) in [
            ("as Ann Lee", ActAs("Ann Lee")),
            ("IN #tavern", MoveTo("#tavern")),
            ("3", Press("3")),
            ("/sheet", Command("/sheet")),
            ("apps award", UseApp("award", None)),
            ("apps Award XP on 2", UseApp("Award XP", Some(2))),
            ("say quit", Post("quit")),
        ] {
            assert_eq!(Instruction::read(line), expected);
        }
        for line in [
            "Wolf waits",
            "As night falls, he sleeps.",
            "in the ruins of the old tower nothing stirs",
            "3 orcs",
            "// brb",
            "Help me",
        ] {
            assert_eq!(Instruction::read(line), Post(line));
        }
    }
}
