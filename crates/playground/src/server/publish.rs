//! Turning what the bot sent into a message.

use std::sync::Arc;

use super::body::{AllowedMentions, MentionKind, MessageDraft, Upload, is_id, plain};
use super::message::{MessageRecord, MessageStage};
use super::refusal::Refusal;
use super::{BOT_ID, State, limits};

impl State {
    /// Writes a draft over a message, new or old. Nothing changes if the result would be invalid.
    pub(super) fn publish(
        &mut self,
        base_url: &str,
        mut message: MessageRecord,
        Upload { json: draft, files }: Upload<MessageDraft>,
    ) -> Result<Arc<MessageRecord>, Refusal> {
        self.check_open(&message)?;
        let size_limit = self.directory.attachment_size_limit(message.channel);
        if files.iter().any(|file| file.bytes.len() > size_limit) {
            return Err(Refusal::TooLarge);
        }
        limits::check_draft(&draft)?;
        message.content = draft.content.unwrap_or(message.content);
        message.embeds = draft.embeds.unwrap_or(message.embeds);
        message.rows = draft.components.unwrap_or(message.rows);
        if let Some(kept) = draft.attachments {
            message.attachments.retain(|attachment| kept.iter().any(|note| is_id(&note.id, attachment.id)));
        }
        limits::check_message(&message, files.len())?;

        let attach = |file| self.history.attach(base_url, self.calendar.next_id(), file);
        message.attachments.extend(files.into_iter().map(attach));
        let stage = std::mem::replace(&mut message.stage, MessageStage::Written);
        match stage {
            MessageStage::Unsent => {
                let allowed = draft.allowed_mentions.unwrap_or_else(|| default_mentions(&message));
                message.pinged = self.directory.pinged_by(&message, &allowed);
                message.nonce = draft.nonce.as_ref().map(plain);
            }
            // Filling in a loading message is an edit that is not marked as one, so it notifies nobody.
            MessageStage::Loading => {}
            MessageStage::Written => {
                message.edited_at = Some(self.calendar.now());
                message.pinged.clear();
            }
        }

        let message =
            if stage == MessageStage::Unsent { self.add_message(message) } else { self.replace_message(message) };
        self.watchers.retain(|watcher| watcher(&message));
        Ok(message)
    }

    /// Shows a loading message.
    pub(super) fn defer(&mut self, blank: MessageRecord) -> Result<Arc<MessageRecord>, Refusal> {
        self.check_open(&blank)?;
        Ok(self.add_message(MessageRecord { stage: MessageStage::Loading, ..blank }))
    }

    /// Checks that the channel is open to a message. This stops even an answer to an interaction, which needs no
    /// permission.
    fn check_open(&self, message: &MessageRecord) -> Result<(), Refusal> {
        let channel = self.directory.live_channel(message.channel).ok_or(Refusal::UnknownChannel)?;
        if self.directory.is_locked_out(message.channel, BOT_ID) {
            return Err(Refusal::ThreadLocked);
        }
        if channel.archived_at.is_some() && message.stage != MessageStage::Unsent {
            return Err(Refusal::ThreadArchived);
        }
        Ok(())
    }
}

/// Whom a message may ping if it does not say. An answer to an interaction pings users, and an ordinary message pings
/// everything.
fn default_mentions(message: &MessageRecord) -> AllowedMentions {
    let parse = match message.cause {
        Some(_) => vec![MentionKind::Users],
        None => vec![MentionKind::Users, MentionKind::Roles, MentionKind::Everyone],
    };
    AllowedMentions { parse, ..AllowedMentions::default() }
}
