//! The messages and files that have been sent.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value;
use tokio::sync::mpsc;

use super::body::{AllowedMentions, Draft, Embed, MentionKind, Row, Upload, is_id};
use super::recent::Recent;
use super::refusal::Refusal;
use super::{Discord, State, limits};
use crate::{File, Message};

const FIRST_ID: u64 = 1_300_000_000_000_000_000;
pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

#[derive(Default)]
pub struct Board {
    posts: Recent<Arc<Post>>,
    files: Recent<File, 64>,
    watchers: Vec<mpsc::UnboundedSender<Message>>,
    ids_used: u64,
}

/// One version of a message. An edit makes another with the same id.
#[derive(Clone, Debug, Default)]
pub struct Post {
    pub id: u64,
    pub channel: u64,
    /// The person whose interaction it answers.
    pub invoker: Option<u64>,
    pub private: bool,
    /// False for a message that is yet to be written, which after a deferral is shown as loading.
    pub written: bool,
    pub edited: bool,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    pub pinged: BTreeSet<String>,
    pub nonce: Option<Value>,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub id: u64,
    pub name: String,
    pub size: usize,
    pub url: String,
}

impl Post {
    pub fn flags(&self) -> u64 {
        (if self.private { EPHEMERAL } else { 0 }) | (if self.written { 0 } else { LOADING })
    }
}

impl Board {
    pub fn next_id(&mut self) -> u64 {
        self.ids_used += 1;
        FIRST_ID + self.ids_used
    }

    /// The latest version of a message, as far as it is remembered.
    pub fn current(&self, post: &Arc<Post>) -> Post {
        Post::clone(self.posts.get(post.id).unwrap_or(post))
    }

    pub fn delete(&mut self, id: u64) {
        self.posts.remove(id);
    }

    pub fn public_in(&self, channel: u64) -> impl Iterator<Item = &Arc<Post>> {
        self.posts.values().filter(move |post| post.channel == channel && !post.private)
    }

    pub fn with_nonce(&self, nonce: &Value) -> Option<Arc<Post>> {
        self.posts.values().rfind(|post| post.nonce.as_ref() == Some(nonce)).cloned()
    }

    /// Makes a file available for download.
    pub fn attach(&mut self, base_url: &str, file: File) -> Attachment {
        let id = self.next_id();
        let url = format!("{base_url}/attachments/{id}?hm=signature");
        let attachment = Attachment { id, name: file.name.clone(), size: file.bytes.len(), url };
        self.files.insert(id, file);
        attachment
    }

    pub fn file(&self, id: u64) -> Option<&File> {
        self.files.get(id)
    }

    pub fn watch(&mut self) -> mpsc::UnboundedReceiver<Message> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.watchers.push(sender);
        receiver
    }
}

impl State {
    /// Writes a draft over a message, new or old. Nothing changes if the result would be invalid.
    pub(super) fn publish(
        &mut self,
        discord: &Arc<Discord>,
        mut post: Post,
        Upload { json: draft, files }: Upload<Draft>,
    ) -> Result<Arc<Post>, Refusal> {
        let size_limit = self.directory.attachment_size_limit(post.channel);
        if files.iter().any(|file| file.bytes.len() > size_limit) {
            return Err(Refusal::TooLarge);
        }
        limits::check_draft(&draft)?;
        post.content = draft.content.unwrap_or(post.content);
        post.embeds = draft.embeds.unwrap_or(post.embeds);
        post.rows = draft.components.unwrap_or(post.rows);
        if let Some(kept) = draft.attachments {
            post.attachments.retain(|attachment| kept.iter().any(|note| is_id(&note.id, attachment.id)));
        }
        limits::check_post(&post, files.len())?;

        post.attachments.extend(files.into_iter().map(|file| self.board.attach(&discord.base_url, file)));
        if post.written {
            post.edited = true;
            post.pinged.clear();
        } else {
            let allowed = draft.allowed_mentions.unwrap_or_else(|| default_mentions(&post));
            post.pinged = self.directory.pinged_by(&post, &allowed);
            post.nonce = draft.nonce;
            post.written = true;
        }

        let post = Arc::new(post);
        self.board.posts.insert(post.id, post.clone());
        self.board.watchers.retain(|watcher| watcher.send(Message::new(discord, &post)).is_ok());
        Ok(post)
    }
}

/// Left to itself, an answer to an interaction pings users, and an ordinary message pings everything.
fn default_mentions(post: &Post) -> AllowedMentions {
    let parse = match post.invoker {
        Some(_) => vec![MentionKind::Users],
        None => vec![MentionKind::Users, MentionKind::Roles, MentionKind::Everyone],
    };
    AllowedMentions { parse, ..AllowedMentions::default() }
}
