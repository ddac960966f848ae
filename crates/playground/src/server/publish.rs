//! Turning what the bot sent into a message.

use std::sync::Arc;

use super::body::{AllowedMentions, Draft, MentionKind, Upload, is_id, plain};
use super::message::{MessageRecord, Stage};
use super::refusal::Refusal;
use super::{BOT_ID, State, limits};

impl State {
    /// Writes a draft over a message, new or old. Nothing changes if the result would be invalid.
    pub(super) fn publish(
        &mut self,
        base_url: &str,
        mut post: MessageRecord,
        Upload { json: draft, files }: Upload<Draft>,
    ) -> Result<Arc<MessageRecord>, Refusal> {
        self.check_open(&post)?;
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

        let attach = |file| self.history.attach(base_url, self.calendar.next_id(), file);
        post.attachments.extend(files.into_iter().map(attach));
        let stage = std::mem::replace(&mut post.stage, Stage::Written);
        match stage {
            Stage::Unsent => {
                let allowed = draft.allowed_mentions.unwrap_or_else(|| default_mentions(&post));
                post.pinged = self.directory.pinged_by(&post, &allowed);
                post.nonce = draft.nonce.as_ref().map(plain);
            }
            // Filling in a loading message is an edit that is not marked as one, so it notifies nobody.
            Stage::Loading => {}
            Stage::Written => {
                post.edited_at = Some(self.calendar.now());
                post.pinged.clear();
            }
        }

        let post = if stage == Stage::Unsent { self.add_message(post) } else { self.replace_message(post) };
        self.watchers.retain(|watcher| watcher(&post));
        Ok(post)
    }

    /// Shows a loading message.
    pub(super) fn defer(&mut self, blank: MessageRecord) -> Result<Arc<MessageRecord>, Refusal> {
        self.check_open(&blank)?;
        Ok(self.add_message(MessageRecord { stage: Stage::Loading, ..blank }))
    }

    /// What stops even an answer to an interaction, which needs no permission.
    fn check_open(&self, post: &MessageRecord) -> Result<(), Refusal> {
        let channel = self.directory.live_channel(post.channel).ok_or(Refusal::UnknownChannel)?;
        if self.directory.is_locked_out(post.channel, BOT_ID) {
            return Err(Refusal::ThreadLocked);
        }
        if channel.archived_at.is_some() && post.stage != Stage::Unsent {
            return Err(Refusal::ThreadArchived);
        }
        Ok(())
    }
}

/// Left to itself, an answer to an interaction pings users, and an ordinary message pings everything.
fn default_mentions(post: &MessageRecord) -> AllowedMentions {
    let parse = match post.cause {
        Some(_) => vec![MentionKind::Users],
        None => vec![MentionKind::Users, MentionKind::Roles, MentionKind::Everyone],
    };
    AllowedMentions { parse, ..AllowedMentions::default() }
}
