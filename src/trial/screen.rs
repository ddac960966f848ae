//! Showing the bot's messages, and remembering their buttons by number.

use std::io::{self, IsTerminal, Write};

use playground::{Button, Channel, Embed, MenuOption, Message};

use super::downloads::Downloads;
use super::markdown::{Style, Styling, printable};
use crate::text::{plain, t};

/// The characters in a line of buttons. Those that do not fit start another.
const WIDTH: usize = 80;

pub struct Screen {
    styling: Styling,
    /// The controls of each message shown. Numbers run on from one message to the next, so old ones still work.
    controls: Vec<Vec<Control>>,
    downloads: Downloads,
}

/// Something that can be pressed.
pub enum Control {
    Button(Button),
    Option(MenuOption),
}

impl Screen {
    pub fn new() -> Self {
        let wants_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let styling = if io::stdout().is_terminal() && !wants_plain { Styling::Ansi } else { Styling::Plain };
        Self { styling, controls: Vec::new(), downloads: Downloads::default() }
    }

    /// Prints a paragraph.
    pub fn say(&self, text: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{}\n", plain(text))
    }

    /// Prints a remark of the app's own.
    pub fn note(&self, text: &str) -> io::Result<()> {
        self.say(&self.styling.paint(Style::Dim, &format!("  ({text})")))
    }

    /// Prints a message to someone who is looking at the channel `here`, and saves its files.
    pub fn show(&mut self, message: &Message, here: &Channel) -> io::Result<()> {
        let mut lines = Vec::new();
        if let Some(heading) = self.heading(message, here) {
            lines.push(heading);
        }
        lines.extend(self.styling.render(&message.with_names(message.content())));
        for embed in message.embeds() {
            lines.extend(self.embed(message, embed).iter().map(|line| format!("│ {line}")));
        }
        for file in message.files() {
            lines.push(match self.downloads.save(&file) {
                Ok(path) => t!(trial_saved, path = path.display().to_string()),
                Err(error) => format!("! Cannot save {}: {error}", file.name),
            });
        }
        lines.extend(self.number_controls(message));
        lines.extend(message.links().iter().map(|link| printable(&format!("{}: {}", link.label, link.url))));
        let indented: Vec<_> = lines.iter().map(|line| format!("  {line}").trim_end().to_owned()).collect();
        self.say(&indented.join("\n"))
    }

    /// The control with this number, or else the best fit for this label in the latest message that has one.
    pub fn control(&self, wanted: &str) -> Option<&Control> {
        if let Ok(number) = wanted.parse::<usize>() {
            return self.controls.iter().flatten().nth(number.checked_sub(1)?);
        }
        let wanted = wanted.to_lowercase();
        self.controls.iter().rev().find_map(|controls| {
            let labelled = || controls.iter().map(|control| (control.label().to_lowercase(), control));
            let exact = labelled().find(|(label, _)| *label == wanted);
            exact.or_else(|| labelled().find(|(label, _)| label.starts_with(&wanted))).map(|(_, control)| control)
        })
    }

    fn heading(&self, message: &Message, here: &Channel) -> Option<String> {
        let mut notes = Vec::new();
        if message.is_private() {
            notes.push(t!(trial_private));
        }
        if message.is_edited() {
            notes.push(t!(trial_edited));
        }
        if message.channel_id() != here.id() {
            notes.push(message.with_names(&t!(trial_elsewhere, channel = format!("<#{}>", message.channel_id()))));
        }
        if notes.is_empty() {
            return None;
        }
        Some(self.styling.paint(Style::Dim, &format!("({})", notes.join("; "))))
    }

    fn embed(&self, message: &Message, embed: &Embed) -> Vec<String> {
        let heading = |text| format!("### {text}");
        let fields = embed.fields.iter().flat_map(|field| [heading(&field.name), field.value.clone()]);
        let parts = embed.title.iter().map(heading).chain(embed.description.clone()).chain(fields);
        let mut lines: Vec<_> = parts.flat_map(|part| self.styling.render(&message.with_names(&part))).collect();
        if let Some(picture) = &embed.thumbnail {
            lines.push(printable(&format!("(picture) {}", picture.url)));
        }
        let footer = embed.footer.iter().flat_map(|footer| footer.text.lines());
        lines.extend(footer.map(|line| self.styling.paint(Style::Dim, &printable(line))));
        lines
    }

    /// Numbers a message's controls, and gives their lines. Buttons go side by side, and a menu's options one to a
    /// line. Greyed-out buttons are left out.
    fn number_controls(&mut self, message: &Message) -> Vec<String> {
        let buttons = message.buttons().into_iter().filter(|button| !button.is_disabled()).map(Control::Button);
        let controls: Vec<_> = buttons.chain(message.options().into_iter().map(Control::Option)).collect();
        let first = self.controls.iter().map(Vec::len).sum::<usize>() + 1;

        let mut lines: Vec<String> = Vec::new();
        for (number, control) in (first..).zip(&controls) {
            let shown = printable(&format!("[{number}] {}", control.label()));
            match (control, lines.last_mut()) {
                (Control::Button(_), Some(line)) if line.chars().count() + shown.chars().count() < WIDTH - 5 => {
                    *line += &format!("   {shown}");
                }
                (Control::Option(MenuOption { description: Some(description), .. }), _) => {
                    lines.push(format!("{shown}: {}", printable(description)));
                }
                _ => lines.push(shown),
            }
        }
        self.controls.push(controls);
        lines.iter().map(|line| self.styling.paint(Style::Control, line)).collect()
    }
}

impl Control {
    fn label(&self) -> &str {
        match self {
            Self::Button(button) => &button.label,
            Self::Option(option) => &option.label,
        }
    }
}
