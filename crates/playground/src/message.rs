use std::fmt;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use crate::component::{Button, ComponentOrigin, MenuOption, by_label};
use crate::plain::{File, Link};
use crate::server::Discord;
use crate::server::body::{ActionRow, Component, Embed};
use crate::server::message::MessageRecord;

/// A message from the bot, as it was when it was read. `Display` gives a transcript for snapshot tests.
#[derive(Clone)]
pub struct Message {
    pub(crate) discord: Arc<Discord>,
    pub(crate) record: Arc<MessageRecord>,
}

impl Message {
    pub(crate) fn new(discord: &Arc<Discord>, record: &Arc<MessageRecord>) -> Self {
        Self { discord: discord.clone(), record: record.clone() }
    }

    pub fn id(&self) -> u64 {
        self.record.id
    }

    pub fn channel_id(&self) -> u64 {
        self.record.channel
    }

    /// Whether only the person who asked can see it.
    pub fn is_private(&self) -> bool {
        self.record.private
    }

    /// Whether the bot has changed it. Replacing a loading message does not count.
    pub fn is_edited(&self) -> bool {
        self.record.edited_at.is_some()
    }

    /// The text above the embeds.
    pub fn content(&self) -> &str {
        &self.record.content
    }

    pub fn embeds(&self) -> &[Embed] {
        &self.record.embeds
    }

    /// The content and the text of the embeds, exactly as the bot wrote them.
    pub fn text(&self) -> String {
        let parts = [self.content()].into_iter().chain(self.embeds().iter().flat_map(Embed::texts));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Shows the mentions in some of its text as a reader would see them: `@Ann`, `@Players`, `#table`, and a
    /// command as code.
    pub fn with_names(&self, text: &str) -> String {
        let state = self.discord.lock();
        let text = state.directory.with_names(self.record.channel, text);
        state.commands.with_names(state.directory.channel(self.record.channel).guild, &text)
    }

    /// The buttons that reach the bot, which leaves out links.
    pub fn buttons(&self) -> Vec<Button> {
        let buttons = self.components().filter(|component| component.is_button());
        buttons
            .filter_map(|button| {
                let label = button.label.clone().unwrap_or_default();
                let custom_id = button.custom_id.clone()?;
                Some(Button { label, custom_id, origin: self.origin(button) })
            })
            .collect()
    }

    /// The buttons that open an address.
    pub fn links(&self) -> Vec<Link> {
        let link = |button: &Component| {
            Some(Link { url: button.url.clone()?, label: button.label.clone().unwrap_or_default() })
        };
        self.components().filter_map(link).collect()
    }

    /// The addresses of its embeds' small pictures.
    pub fn thumbnails(&self) -> Vec<String> {
        self.embeds().iter().filter_map(|embed| Some(embed.thumbnail.as_ref()?.url.clone())).collect()
    }

    /// Finds a button by its label, as [`Reply::button`](crate::Reply::button) does.
    #[track_caller]
    pub fn button(&self, label: &str) -> Button {
        by_label(self.buttons(), |button| &button.label, label, self)
    }

    /// The options of all its menus.
    pub fn options(&self) -> Vec<MenuOption> {
        let options = self.components().flat_map(|menu| menu.options.iter().map(move |option| (menu, option)));
        options
            .map(|(menu, option)| MenuOption {
                label: option.label.clone(),
                description: option.description.clone(),
                value: option.value.clone(),
                custom_id: menu.custom_id.clone().unwrap_or_default(),
                picks: menu.picks(),
                origin: self.origin(menu),
            })
            .collect()
    }

    pub fn files(&self) -> Vec<File> {
        let state = self.discord.lock();
        self.record.attachments.iter().filter_map(|attachment| state.history.file(attachment.id)).cloned().collect()
    }

    /// Whom it notified, sorted: members by name, roles as `@Name`, and `@everyone` or `@here`.
    ///
    /// An edit pings nobody, and nor does what replaces a loading message.
    pub fn pinged(&self) -> Vec<String> {
        self.record.pinged.iter().cloned().collect()
    }

    fn components(&self) -> impl Iterator<Item = &Component> {
        self.record.rows.iter().flat_map(|row| &row.components)
    }

    fn origin(&self, component: &Component) -> ComponentOrigin {
        ComponentOrigin { message: self.record.clone(), disabled: component.disabled }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static TIMESTAMP: LazyLock<Regex> = LazyLock::new(|| Regex::new("<t:-?[0-9]+(:[a-zA-Z])?>").expect("valid"));

        let mut lines = Vec::new();
        if self.is_private() {
            lines.push("(private)".to_owned());
        }
        if self.is_edited() {
            lines.push("(edited)".to_owned());
        }
        lines.extend(self.content().lines().map(String::from));
        let embedded = self.embeds().iter().flat_map(Embed::texts).flat_map(str::lines);
        lines.extend(embedded.map(|line| format!("| {line}").trim_end().to_owned()));
        lines.extend(self.thumbnails().iter().map(|url| format!("(thumbnail) {url}")));
        lines.extend(self.record.rows.iter().map(transcribe));
        lines.extend(self.record.attachments.iter().map(|attachment| format!("(file) {}", attachment.name)));
        f.write_str(&TIMESTAMP.replace_all(&self.with_names(&lines.join("\n")), "<date>"))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn transcribe(row: &ActionRow) -> String {
    let one = |component: &Component| {
        let label = component.label.as_deref().or(component.placeholder.as_deref()).unwrap_or_default();
        let state = if component.disabled { " (disabled)" } else { "" };
        if component.is_button() {
            let address = component.url.as_ref().map(|url| format!("({url})")).unwrap_or_default();
            return format!("[{label}{state}]{address}");
        }
        let options = component.options.iter().map(|option| match &option.description {
            Some(description) => format!("\n  - {} ({description})", option.label),
            None => format!("\n  - {}", option.label),
        });
        format!("(menu) {label}{state}").trim_end().to_owned() + &options.collect::<String>()
    };
    row.components.iter().map(one).collect::<Vec<_>>().join(" ")
}
