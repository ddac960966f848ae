//! A message, and how it is fitted within Discord's limits. Every reply is built here, so none can ping by accident.

use itertools::Itertools;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::buttons::Button;
use crate::record::{CampaignId, ChannelId, UserId};
use crate::words::{length, shorten};

/// What one page holds: a few screens of a phone, and half of what an embed could, which leaves room for notes.
const PAGE: usize = 2000;
const CONTENT: usize = 2000;
const DESCRIPTION: usize = 4096;
const LABEL: usize = 80;
const ROW: usize = 5;
const MENU: usize = 25;
/// Options in one reply: four menus, which leaves a row for buttons.
pub const OPTIONS: usize = 4 * MENU;
const COLOUR: u32 = 0xc8_9b_3c;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    Public,
    #[default]
    Private,
}

#[derive(Debug, Default)]
pub struct Reply {
    pub audience: Audience,
    /// It tells of a change, so it goes to the channel if the interaction cannot be answered.
    pub must_arrive: bool,
    /// Markdown, above the card. It is what a phone's notification shows.
    pub heading: String,
    /// Markdown, within the card.
    pub lines: Vec<String>,
    pub pings: Vec<UserId>,
    /// The campaign that its buttons act in.
    pub campaign: CampaignId,
    pub buttons: Vec<(String, Button)>,
    /// What the menu asks, and its options. Picking one is pressing a button.
    pub menu: (&'static str, Vec<(String, Button)>),
    pub file: Option<File>,
}

#[derive(Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Present for a picture, which is shown in the card.
    pub alt_text: Option<String>,
}

impl Reply {
    pub fn private(heading: String) -> Self {
        Self { heading, ..Self::default() }
    }

    pub fn public(heading: String) -> Self {
        Self { audience: Audience::Public, ..Self::private(heading) }
    }

    pub fn of(self, campaign: CampaignId) -> Self {
        Self { campaign, ..self }
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = (impl Into<String>, Button)>) -> Self {
        self.buttons.extend(buttons.into_iter().map(|(label, button)| (label.into(), button)));
        self
    }

    /// Shows one page of `lines`, with buttons to the pages beside it. No line is split.
    pub fn paged(self, lines: Vec<String>, page: u32, turn_to: impl Fn(u32) -> Button) -> Self {
        let (mut pages, mut used) = (vec![Vec::new()], 0);
        for line in lines {
            let size = length(&line) + 1;
            if used > 0 && used + size > PAGE {
                pages.push(Vec::new());
                used = 0;
            }
            used += size;
            pages.last_mut().expect("there is always a page").push(line);
        }
        let (count, page) = (pages.len() as u32, page.min(pages.len() as u32 - 1));
        let place = (count > 1).then(|| format!("-# Page {} of {count}", page + 1));
        self.lines(pages.swap_remove(page as usize)).lines(place).turning(page, page + 1 < count, turn_to)
    }

    /// Adds the buttons to the pages beside this one.
    pub fn turning(self, page: u32, has_next: bool, turn_to: impl Fn(u32) -> Button) -> Self {
        let previous = page.checked_sub(1).map(|page| ("Previous", turn_to(page)));
        self.buttons(previous).buttons(has_next.then(|| ("Next", turn_to(page + 1))))
    }

    /// The message as Discord takes it. Its buttons work in `channel` alone.
    pub fn render(&self, channel: ChannelId) -> Value {
        debug_assert!(
            length(&self.heading) <= CONTENT && length(&self.lines.join("\n")) <= DESCRIPTION,
            "cut off: {self:?}"
        );
        let (content, pinged) = self.content();
        let mut embed = json!({ "color": COLOUR, "description": shorten(&self.lines.join("\n"), DESCRIPTION) });
        let mut attachments = Vec::new();
        if let Some(File { name, alt_text, .. }) = &self.file {
            attachments.push(json!({ "id": 0, "filename": name, "description": alt_text }));
            if alt_text.is_some() {
                embed["image"] = json!({ "url": format!("attachment://{name}") });
            }
        }
        json!({
            "content": content,
            "embeds": if self.lines.is_empty() { vec![] } else { vec![embed] },
            "components": self.rows(channel),
            "attachments": attachments,
            "allowed_mentions": { "parse": [], "users": pinged },
        })
    }

    /// The heading, and as many of the pings as fit under it.
    fn content(&self) -> (String, Vec<UserId>) {
        let (mut content, mut pinged) = (shorten(&self.heading, CONTENT), Vec::new());
        let mut room = CONTENT - length(&content);
        for &user in self.pings.iter().unique() {
            let mention = format!("{}<@{user}>", if pinged.is_empty() { '\n' } else { ' ' });
            let Some(left) = room.checked_sub(mention.len()) else { break };
            room = left;
            content += &mention;
            pinged.push(user);
        }
        (content, pinged)
    }

    fn rows(&self, channel: ChannelId) -> Vec<CreateActionRow> {
        let id = |button: &Button| button.id(self.campaign, channel);
        let (question, options) = &self.menu;
        let menus = options.chunks(MENU).enumerate().map(|(number, options)| {
            let option =
                |(label, button): &(String, Button)| CreateSelectMenuOption::new(shorten(label, LABEL), id(button));
            let kind = CreateSelectMenuKind::String { options: options.iter().map(option).collect() };
            let placeholder = if number == 0 { question } else { "More…" };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(format!("menu-{number}"), kind).placeholder(placeholder))
        });
        let button =
            |(label, it): &(String, Button)| CreateButton::new(id(it)).label(shorten(label, LABEL)).style(it.style());
        let buttons: Vec<CreateButton> = self.buttons.iter().unique_by(|(_, button)| button).map(button).collect();
        menus.chain(buttons.chunks(ROW).map(|row| CreateActionRow::Buttons(row.to_vec()))).collect()
    }
}
