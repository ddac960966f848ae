//! A message, and how it is fitted within Discord's limits. Every reply is built here, so none can ping by accident.

use itertools::Itertools;
use serde_json::{Value, json};
use serenity::all::{
    CreateActionRow, CreateButton, CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::api::sending::CONTENT;
use super::buttons::{Button, Labelled};
use crate::record::{CampaignId, ChannelId, UserId};
use crate::text::{plain, t};
use crate::words::{length, shorten};

/// What one page holds: a few screens of a phone, and half of what an embed could, which leaves room for notes.
const PAGE: usize = 2000;
pub const DESCRIPTION: usize = 4096;
const LABEL: usize = 80;
const ROW: usize = 5;
const MENU: usize = 25;
/// The most options in one reply: four menus, which leaves a row for buttons.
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
    /// Whether it goes to the channel if the interaction cannot be answered. The announcement of a change has a job for
    /// that instead.
    pub must_arrive: bool,
    /// Whether it takes the place of the message whose button was pressed.
    pub in_place: bool,
    /// The markdown above the card. It is what a phone's notification shows.
    pub heading: String,
    /// The markdown within the card.
    pub lines: Vec<String>,
    pub pings: Vec<UserId>,
    /// The campaign that its buttons act in.
    pub campaign: CampaignId,
    pub buttons: Vec<Labelled>,
    /// A button that opens an address.
    pub link: Option<(String, String)>,
    /// What each menu asks, and its options. Picking one is pressing a button.
    pub menus: Vec<(String, Vec<Labelled>)>,
    /// How many options of a menu can be picked at once, if more than one.
    pub most_picks: Option<u8>,
    /// The address of a small picture in the card.
    pub portrait: Option<String>,
    pub file: Option<File>,
    /// A form that is opened in place of the message, unless the interaction has had to be deferred.
    pub form: Option<CreateModal>,
}

#[derive(Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The description of a picture. A file that has one is shown in the card.
    pub alt_text: Option<String>,
}

/// Something that waits to be done, and the buttons that do it.
pub struct Step {
    pub text: String,
    pub buttons: Vec<Labelled>,
}

impl Reply {
    pub fn new(heading: String) -> Self {
        Self { heading, ..Self::default() }
    }

    pub fn of(self, campaign: CampaignId) -> Self {
        Self { campaign, ..self }
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Labelled>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    /// Adds as many menus as the options need.
    pub fn menu(mut self, question: String, options: impl IntoIterator<Item = Labelled>) -> Self {
        let mut first_question = Some(question);
        for chunk in &options.into_iter().chunks(MENU) {
            let question = first_question.take().unwrap_or_else(|| t!(menu_more));
            self.menus.push((question, chunk.collect()));
        }
        self
    }

    /// Shows one page of `lines`, with buttons to the pages beside it. No line is split.
    pub fn paged(mut self, lines: Vec<String>, page: u32, turn_to: impl Fn(u32) -> Button) -> Self {
        let mut pages = vec![Vec::new()];
        let mut used = 0;
        for line in lines {
            let size = length(&line) + 1;
            if used > 0 && used + size > PAGE {
                pages.push(Vec::new());
                used = 0;
            }
            used += size;
            pages.last_mut().expect("there is always a page").push(line);
        }
        let count = pages.len() as u32;
        let page = page.min(count - 1);
        self.lines.extend(pages.swap_remove(page as usize));
        if count > 1 {
            self.lines.push(format!("-# {}", t!(page_of, page = page + 1, count)));
        }
        self.turning(page, page + 1 < count, turn_to)
    }

    /// Shows lines that cannot be asked for again, and so have no pages. If they do not all fit, they also come as a file.
    pub fn with_all(mut self, lines: Vec<String>, file_name: &str) -> Self {
        let mut room = DESCRIPTION - PAGE / 2;
        for line in &lines {
            let Some(left) = room.checked_sub(length(line) + 1) else {
                self.lines.push(t!(rest_is_in_file));
                let bytes = plain(&lines.join("\n")).replace('\\', "").into_bytes();
                self.file = Some(File { name: file_name.to_owned(), bytes, alt_text: None });
                break;
            };
            room = left;
            self.lines.push(line.clone());
        }
        self
    }

    /// Adds the buttons to the pages beside this one.
    pub fn turning(mut self, page: u32, has_next: bool, turn_to: impl Fn(u32) -> Button) -> Self {
        if page > 0 {
            self.buttons.push((t!(button_previous), turn_to(page - 1)));
        }
        if has_next {
            self.buttons.push((t!(button_next), turn_to(page + 1)));
        }
        self
    }

    /// The message as Discord takes it. Its buttons work in `channel` alone.
    pub fn render(&self, channel: ChannelId) -> Value {
        let heading = plain(&self.heading);
        let description = plain(&self.lines.join("\n"));
        debug_assert!(length(&heading) <= CONTENT && length(&description) <= DESCRIPTION, "cut off: {self:?}");
        let (content, pinged) = self.content(&heading);
        let mut embed = json!({ "color": COLOUR, "description": shorten(&description, DESCRIPTION) });
        if let Some(address) = &self.portrait {
            embed["thumbnail"] = json!({ "url": address });
        }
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
    fn content(&self, heading: &str) -> (String, Vec<UserId>) {
        let mut content = shorten(heading, CONTENT);
        let mut pinged = Vec::new();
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
        let label = |label: &str| shorten(&plain(label), LABEL);
        let menus = self.menus.iter().enumerate().map(|(number, (question, options))| {
            let option = |(text, button): &Labelled| CreateSelectMenuOption::new(label(text), id(button));
            let kind = CreateSelectMenuKind::String { options: options.iter().map(option).collect() };
            let menu = CreateSelectMenu::new(format!("menu-{number}"), kind).placeholder(question);
            CreateActionRow::SelectMenu(match self.most_picks {
                Some(most) => menu.max_values(most),
                None => menu,
            })
        });
        let button = |(text, it): &Labelled| CreateButton::new(id(it)).label(label(text)).style(it.style());
        let link = self.link.iter().map(|(text, address)| CreateButton::new_link(address).label(text));
        let buttons = self.buttons.iter().unique_by(|(_, button)| button).map(button).chain(link).collect_vec();
        menus.chain(buttons.chunks(ROW).map(|row| CreateActionRow::Buttons(row.to_vec()))).collect()
    }
}
