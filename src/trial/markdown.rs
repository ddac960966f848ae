//! Discord's markdown, rendered for a terminal.

use std::sync::LazyLock;

use jiff::tz::Offset;
use regex::{Captures, Regex};

/// One span of a line. Each body steps over escapes, so that `\*` closes nothing.
static SPAN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x)
          \\ (?<escaped> [[:punct:]] )
        | ` (?<code> [^`]+ ) `
        | <t: (?<seconds> -?[0-9]+ ) (?: :[a-zA-Z] )? >
        | \*\* (?<bold> (?: \\. | [^\\] )+? ) \*\*
        | ~~ (?<struck> (?: \\. | [^\\] )+? ) ~~
        | \* (?<starred> (?: \\. | [^\\*\s] ) (?: \\. | [^\\*] )* ) \*
        | \b_ (?<underscored> (?: \\. | [^\\_] )+ ) _\b";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Whether the output can show styles.
#[derive(Clone, Copy)]
pub enum Styling {
    Ansi,
    Plain,
}

#[derive(Clone, Copy)]
pub enum Style {
    Bold,
    Dim,
    Italic,
    Struck,
    Control,
}

impl Styling {
    /// The lines of some markdown, without its markers.
    pub fn render(self, markdown: &str) -> Vec<String> {
        let mut in_code = false;
        let render = |line: &str| {
            if line.starts_with("```") && line.matches("```").count() == 1 {
                in_code = !in_code;
                return None;
            }
            // Zero-width spaces go last, because until then they keep a name from being read as markup.
            let line = line.replace(char::is_control, " ");
            Some((if in_code { line } else { self.line(&line) }).replace(ZERO_WIDTH_SPACE, ""))
        };
        markdown.lines().filter_map(render).collect()
    }

    pub fn paint(self, style: Style, text: &str) -> String {
        let (on, off) = match (self, style) {
            // Without its markers, what was struck out would seem to stand.
            (Self::Plain, Style::Struck) => return format!("~~{text}~~"),
            (Self::Plain, _) => return text.to_owned(),
            (Self::Ansi, Style::Bold) => (1, 22),
            (Self::Ansi, Style::Dim) => (2, 22),
            (Self::Ansi, Style::Italic) => (3, 23),
            (Self::Ansi, Style::Struck) => (9, 29),
            (Self::Ansi, Style::Control) => (36, 39),
        };
        // A style within this one may end with the same code, so this one is turned on again after it.
        let on = format!("\x1b[{on}m");
        let off = format!("\x1b[{off}m");
        format!("{on}{}{off}", text.replace(&off, &format!("{off}{on}")))
    }

    fn line(self, line: &str) -> String {
        match line.split_once(' ') {
            Some(("#" | "##" | "###", heading)) => self.paint(Style::Bold, &self.spans(heading)),
            Some(("-#", small)) => self.paint(Style::Dim, &self.spans(small)),
            _ => self.spans(line),
        }
    }

    fn spans(self, text: &str) -> String {
        let render = |span: &Captures| {
            let part = |name| span.name(name).map(|found| found.as_str());
            let styled = |name, style| part(name).map(|inner| self.paint(style, &self.spans(inner)));
            (part("escaped").or(part("code")).map(String::from))
                .or_else(|| part("seconds").and_then(date))
                .or_else(|| styled("bold", Style::Bold))
                .or_else(|| styled("struck", Style::Struck))
                .or_else(|| styled("starred", Style::Italic))
                .or_else(|| styled("underscored", Style::Italic))
                .unwrap_or_else(|| span[0].to_owned())
        };
        SPAN.replace_all(text, render).into_owned()
    }
}

const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// One line that is not markdown, without anything that a terminal would obey or misdraw.
pub fn printable(line: &str) -> String {
    line.replace(char::is_control, " ").replace(ZERO_WIDTH_SPACE, "")
}

/// The day in UTC, such as `2023-11-14`.
fn date(unix_seconds: &str) -> Option<String> {
    let moment = jiff::Timestamp::from_second(unix_seconds.parse().ok()?).ok()?;
    Some(Offset::UTC.to_datetime(moment).date().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_loses_the_markers() {
        for (markdown, expected) in [
            ("### **Wolf** grows\n-# *Entry* `12`", "Wolf grows\nEntry 12"),
            (r"**\*Star\*** and \_x\_ and \\", r"*Star* and _x_ and \"),
            ("@\u{200b}everyone, <\u{200b}t:1>", "@everyone, <t:1>"),
            ("on <t:1700000000:R>", "on 2023-11-14"),
            ("2 * 3 * 4, snake_case_name, _so_", "2 * 3 * 4, snake_case_name, so"),
            ("```text\n**as is**\n```\n~~undone~~", "**as is**\n~~undone~~"),
            ("\x1b[2J", " [2J"),
        ] {
            assert_eq!(Styling::Plain.render(markdown).join("\n"), expected);
        }
    }

    #[test]
    fn a_terminal_gets_bold() {
        assert_eq!(Styling::Ansi.render("HP **27**"), ["HP \x1b[1m27\x1b[22m"]);
    }
}
