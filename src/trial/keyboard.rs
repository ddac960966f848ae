//! Where lines come from: a line editor on a terminal, or else a script on standard input.

use std::io::{self, BufRead, IsTerminal, Write};

use playground::Completion;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, Highlighter, Hinter, Validator};
use tokio::runtime::Handle;
use tokio::task::block_in_place;

use super::seat::Seat;

pub enum Keyboard {
    Terminal(Box<Editor<Suggester, DefaultHistory>>),
    Script,
}

impl Keyboard {
    pub fn open() -> rustyline::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Script);
        }
        let config = Config::builder().completion_type(CompletionType::List).completion_show_all_if_ambiguous(true);
        Ok(Self::Terminal(Box::new(Editor::with_config(config.auto_add_history(true).build())?)))
    }

    /// The next line that is neither blank nor a `#` comment, or `None` at the end of the input.
    pub fn read(&mut self, seat: &Seat) -> anyhow::Result<Option<String>> {
        let prompt = format!("{} in #{}> ", seat.member.name(), seat.channel.name());
        // The bot carries on meanwhile, on the runtime's other threads, and answers autocomplete.
        block_in_place(|| match self {
            Self::Terminal(editor) => {
                editor.set_helper(Some(Suggester(seat.clone())));
                Ok(edit_line(editor, &prompt)?)
            }
            Self::Script => Ok(echo_line(&prompt, is_instruction)?),
        })
    }

    /// The next line as it is, even a blank one, or `None` if the user gives up.
    pub fn answer(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        block_in_place(|| match self {
            Self::Terminal(editor) => {
                editor.set_helper(None);
                match editor.readline(prompt) {
                    Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
                    line => Ok(Some(line?.trim().to_owned())),
                }
            }
            Self::Script => Ok(echo_line(prompt, |_| true)?),
        })
    }
}

fn edit_line(editor: &mut Editor<Suggester, DefaultHistory>, prompt: &str) -> rustyline::Result<Option<String>> {
    loop {
        match editor.readline(prompt) {
            Ok(line) if is_instruction(line.trim()) => return Ok(Some(line.trim().to_owned())),
            Ok(_) => {}
            Err(ReadlineError::Interrupted) => writeln!(io::stdout(), "To leave, type `quit` or press Ctrl-D.")?,
            Err(ReadlineError::Eof) => return Ok(None),
            Err(error) => return Err(error),
        }
    }
}

/// Shows the line after the prompt, so that the output reads like a session at the terminal.
fn echo_line(prompt: &str, is_wanted: fn(&str) -> bool) -> io::Result<Option<String>> {
    for bytes in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&bytes?).trim().to_owned();
        if is_wanted(&line) {
            writeln!(io::stdout(), "{prompt}{line}")?;
            return Ok(Some(line));
        }
    }
    Ok(None)
}

fn is_instruction(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

/// Completes a line with what Discord's app would offer to the person in this seat.
#[derive(Helper, Highlighter, Hinter, Validator)]
pub struct Suggester(Seat);

impl Completer for Suggester {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Seat { member, channel } = &self.0;
        let line = &line[..cursor];
        match Handle::current().block_on(member.complete(channel, line)) {
            Completion::Choices { start, choices } => {
                let pairs = choices.into_iter().map(|choice| Pair { display: choice.name, replacement: choice.value });
                Ok((start, pairs.collect()))
            }
            Completion::File { start } => {
                let (offset, paths) = FilenameCompleter::new().complete_path(&line[start..], cursor - start)?;
                Ok((start + offset, paths))
            }
        }
    }
}
