//! Filling in a form, one box to a line.

use anyhow::bail;
use playground::{Form, Input};

use super::keyboard::Keyboard;
use super::markdown::printable;
use super::screen::Screen;

/// Asks for each box in turn, and gives its label and its text.
pub fn fill_in(form: &Form, keyboard: &mut Keyboard, screen: &Screen) -> anyhow::Result<Vec<(String, String)>> {
    screen.say(&format!("  {} (a form; `cancel` closes it)", printable(&form.title)))?;
    let answers = form.inputs.iter().map(|input| Ok((input.label.clone(), ask(input, keyboard, screen)?)));
    answers.collect()
}

/// Asks until the answer fits. An empty line keeps what the box holds.
fn ask(input: &Input, keyboard: &mut Keyboard, screen: &Screen) -> anyhow::Result<String> {
    let held = input.value.as_deref().unwrap_or_default();
    let note = match held {
        "" if input.is_required() => String::new(),
        "" => " (optional)".to_owned(),
        held => format!(" [{held}]"),
    };
    let prompt = printable(&format!("  {}{note}> ", input.label));
    loop {
        let Some(typed) = keyboard.answer(&prompt)?.filter(|typed| !typed.eq_ignore_ascii_case("cancel")) else {
            bail!("The form was closed, and nothing was sent.");
        };
        let text = if typed.is_empty() { held.to_owned() } else { typed };
        match input.accepts(&text) {
            Ok(()) => return Ok(text),
            Err(problem) => screen.say(&format!("! {problem}"))?,
        }
    }
}
