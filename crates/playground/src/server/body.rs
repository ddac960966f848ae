//! The bodies of the bot's requests, as far as the playground reads them.

use std::ops::RangeInclusive;

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::refusal::{Refusal, require};
use crate::plain::File;

/// A body that is either JSON, or a form with `payload_json` and `files[n]`.
pub struct Upload<T> {
    pub json: T,
    pub files: Vec<File>,
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Upload<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let Upload { json, files } = read_upload(request).await?;
        Ok(Self { json: serde_json::from_slice(&json).map_err(Refusal::invalid)?, files })
    }
}

/// Reads a body, and leaves its JSON unparsed. This is apart so that it is compiled once for all kinds of JSON.
async fn read_upload(request: Request) -> Result<Upload<Bytes>, Refusal> {
    let content_type = request.headers().get(CONTENT_TYPE).map_or(&[][..], |value| value.as_bytes());
    if !content_type.starts_with(b"multipart/form-data") {
        require(content_type.starts_with(b"application/json"), "the content type is neither JSON nor a form")?;
        let json = Bytes::from_request(request, &()).await.map_err(Refusal::invalid)?;
        return Ok(Upload { json, files: Vec::new() });
    }
    let mut upload = Upload { json: Bytes::from_static(b"{}"), files: Vec::new() };
    let mut form = Multipart::from_request(request, &()).await.map_err(Refusal::invalid)?;
    while let Some(part) = form.next_field().await.map_err(Refusal::invalid)? {
        let file_name = part.file_name().map(String::from);
        let is_json = part.name() == Some("payload_json");
        let bytes = part.bytes().await.map_err(Refusal::invalid)?;
        if is_json {
            upload.json = bytes;
        } else if let Some(name) = file_name {
            upload.files.push(File { name, bytes: bytes.into() });
        } else {
            return Err(Refusal::invalid("a part is neither payload_json nor a file"));
        }
    }
    Ok(upload)
}

/// A new message, or an edit, which leaves alone whatever it does not mention.
#[derive(Default, Deserialize)]
pub struct MessageDraft {
    pub content: Option<String>,
    pub embeds: Option<Vec<Embed>>,
    pub components: Option<Vec<ActionRow>>,
    /// The earlier attachments to keep, and descriptions of the new ones.
    pub attachments: Option<Vec<AttachmentNote>>,
    pub allowed_mentions: Option<AllowedMentions>,
    pub flags: Option<u64>,
    pub nonce: Option<Value>,
    pub enforce_nonce: Option<bool>,
    pub message_reference: Option<Reference>,
}

/// The message to reply to.
#[derive(Deserialize)]
pub struct Reference {
    pub message_id: Value,
}

#[derive(Deserialize)]
pub struct AttachmentNote {
    pub id: Value,
    pub description: Option<String>,
}

/// A card within a message.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Embed {
    pub title: Option<String>,
    /// Where the title leads.
    pub url: Option<String>,
    pub description: Option<String>,
    #[serde(default)]
    pub fields: Vec<Field>,
    pub footer: Option<Footer>,
    pub image: Option<Image>,
    /// The small picture in its corner.
    pub thumbnail: Option<Image>,
    #[serde(rename = "color")]
    pub colour: Option<u32>,
}

/// A headed part of an [`Embed`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Field {
    pub name: String,
    pub value: String,
}

/// The last line of an [`Embed`], in which Discord renders neither markdown nor mentions.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Footer {
    pub text: String,
}

/// A picture in an [`Embed`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Image {
    pub url: String,
}

impl Embed {
    /// All its text, from top to bottom.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        let fields = self.fields.iter().flat_map(|field| [&field.name, &field.value]);
        let footer = self.footer.iter().map(|footer| &footer.text);
        self.title.iter().chain(&self.description).chain(fields).chain(footer).map(String::as_str)
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct ActionRow {
    #[serde(rename = "type")]
    pub kind: u8,
    pub components: Vec<Component>,
}

/// A button or a string select.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Component {
    #[serde(rename = "type")]
    pub kind: u8,
    pub custom_id: Option<String>,
    pub disabled: bool,
    pub style: Option<u8>,
    pub label: Option<String>,
    pub emoji: Option<Value>,
    pub url: Option<String>,
    pub placeholder: Option<String>,
    pub options: Vec<SelectOption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_values: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_values: Option<usize>,
}

impl Component {
    pub fn is_button(&self) -> bool {
        self.kind == 2
    }

    pub fn is_string_select(&self) -> bool {
        self.kind == 3
    }

    /// How many of a menu's options can be picked at once.
    pub fn picks(&self) -> RangeInclusive<usize> {
        self.min_values.unwrap_or(1)..=self.max_values.unwrap_or(1)
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AllowedMentions {
    pub parse: Vec<MentionKind>,
    pub users: Vec<Value>,
    pub roles: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MentionKind {
    Users,
    Roles,
    Everyone,
}

impl AllowedMentions {
    pub fn allows_user(&self, id: u64) -> bool {
        self.parse.contains(&MentionKind::Users) || self.users.iter().any(|listed| is_id(listed, id))
    }

    pub fn allows_role(&self, id: u64) -> bool {
        self.parse.contains(&MentionKind::Roles) || self.roles.iter().any(|listed| is_id(listed, id))
    }
}

/// A value that Discord takes as either a string or a number, as text.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

pub fn is_id(value: &Value, id: u64) -> bool {
    plain(value).parse() == Ok(id)
}
