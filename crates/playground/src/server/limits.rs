//! Discord's limits on a message.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::body::{ActionRow, Component, Embed, MentionKind, MessageDraft, plain};
use super::message::MessageRecord;
use super::refusal::{Refusal, require};

/// Checks a message as it would be after being sent or edited.
pub fn check_message(message: &MessageRecord, new_files: usize) -> Result<(), Refusal> {
    let files = message.attachments.len() + new_files;
    if message.content.trim().is_empty() && message.embeds.is_empty() && message.rows.is_empty() && files == 0 {
        return Err(Refusal::EmptyMessage);
    }
    length("content", &message.content, 0..=2000)?;
    count("files", files, 0..=10)?;

    count("embeds", message.embeds.len(), 0..=10)?;
    message.embeds.iter().try_for_each(check_embed)?;
    let embedded = message.embeds.iter().flat_map(Embed::texts).map(|text| text.chars().count()).sum();
    count("characters across all embeds", embedded, 0..=6000)?;

    count("rows", message.rows.len(), 0..=5)?;
    message.rows.iter().try_for_each(check_row)?;
    unique(
        "custom_id",
        message.rows.iter().flat_map(|row| &row.components).filter_map(|each| each.custom_id.as_deref()),
    )
}

/// Checks the parts of a request that do not end up in the message.
pub fn check_draft(draft: &MessageDraft) -> Result<(), Refusal> {
    optional("nonce", &draft.nonce.as_ref().map(plain), 0..=25)?;
    for note in draft.attachments.iter().flatten() {
        optional("a file's description", &note.description, 0..=1024)?;
    }
    let Some(allowed) = &draft.allowed_mentions else { return Ok(()) };
    for (kind, ids) in [(MentionKind::Users, &allowed.users), (MentionKind::Roles, &allowed.roles)] {
        count("ids in allowed_mentions", ids.len(), 0..=100)?;
        require(ids.is_empty() || !allowed.parse.contains(&kind), "allowed_mentions both parses and lists one kind")?;
    }
    Ok(())
}

fn check_embed(embed: &Embed) -> Result<(), Refusal> {
    let pictures = || embed.image.iter().chain(&embed.thumbnail);
    for picture in pictures() {
        address("an embed's picture", &picture.url, "attachment", 2048)?;
    }
    require(pictures().next().is_some() || embed.texts().any(|text| !text.trim().is_empty()), "an embed is empty")?;
    optional("an embed's title", &embed.title, 0..=256)?;
    optional("an embed's description", &embed.description, 0..=4096)?;
    require(embed.colour.is_none_or(|colour| colour <= 0xFF_FFFF), "an embed's colour is over 24 bits")?;
    count("fields in an embed", embed.fields.len(), 0..=25)?;
    for field in &embed.fields {
        length("a field's name", &field.name, 0..=256)?;
        length("a field's value", &field.value, 0..=1024)?;
    }
    if let Some(footer) = &embed.footer {
        length("an embed's footer", &footer.text, 0..=2048)?;
    }
    Ok(())
}

fn check_row(row: &ActionRow) -> Result<(), Refusal> {
    require(row.kind == 1, "components must be in action rows")?;
    match &row.components[..] {
        [menu] if menu.is_string_select() => check_menu(menu),
        buttons => {
            count("buttons in a row", buttons.len(), 1..=5)?;
            buttons.iter().try_for_each(check_button)
        }
    }
}

fn check_button(button: &Component) -> Result<(), Refusal> {
    require(button.is_button(), "a row holds either buttons or one string select")?;
    require(button.label.is_some() || button.emoji.is_some(), "a button needs a label or an emoji")?;
    optional("a button's label", &button.label, 1..=80)?;
    match (button.style, &button.custom_id, &button.url) {
        (Some(1..=4), Some(custom_id), None) => length("custom_id", custom_id, 1..=100),
        (Some(5), None, Some(url)) => address("a button's url", url, "discord", 512),
        _ => Err(Refusal::invalid("a button has a custom_id and a style of 1 to 4, or a url and style 5")),
    }
}

fn check_menu(menu: &Component) -> Result<(), Refusal> {
    length("custom_id", menu.custom_id.as_deref().unwrap_or_default(), 1..=100)?;
    optional("a menu's placeholder", &menu.placeholder, 0..=150)?;
    count("options in a menu", menu.options.len(), 1..=25)?;
    let (least, most) = menu.picks().into_inner();
    count("options as max_values", most, 1..=menu.options.len())?;
    count("options as min_values", least, 0..=most)?;
    for option in &menu.options {
        length("an option's label", &option.label, 1..=100)?;
        length("an option's value", &option.value, 1..=100)?;
        optional("an option's description", &option.description, 0..=100)?;
    }
    unique("the option value", menu.options.iter().map(|option| option.value.as_str()))
}

pub fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Result<(), Refusal> {
    let least = allowed.start();
    let most = allowed.end();
    require(allowed.contains(&found), format_args!("{found} {what}, where {least} to {most} are allowed"))
}

pub fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Result<(), Refusal> {
    let found = text.chars().count();
    let least = allowed.start();
    let most = allowed.end();
    require(
        allowed.contains(&found),
        format_args!("{what} has {found} characters, where {least} to {most} are allowed"),
    )
}

/// Checks a web address, or one of the other scheme that is allowed in this place.
fn address(what: &str, url: &str, other_scheme: &str, longest: usize) -> Result<(), Refusal> {
    let known = |(scheme, rest): (&str, &str)| ["http", "https", other_scheme].contains(&scheme) && !rest.is_empty();
    let is_well_formed = url.split_once("://").is_some_and(known) && !url.contains(char::is_whitespace);
    require(is_well_formed, format_args!("{what} is not a well-formed address"))?;
    length(what, url, 1..=longest)
}

pub fn optional(what: &str, text: &Option<String>, allowed: RangeInclusive<usize>) -> Result<(), Refusal> {
    text.as_ref().map_or(Ok(()), |text| length(what, text, allowed))
}

pub fn unique<'a>(what: &str, values: impl Iterator<Item = &'a str>) -> Result<(), Refusal> {
    let mut seen = HashSet::new();
    for value in values {
        require(seen.insert(value), format_args!("{what} {value:?} is used twice"))?;
    }
    Ok(())
}
