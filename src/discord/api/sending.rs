//! An ordinary message in a channel.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::rest::{Patience, Rest, RestError, cool_down};
use super::route::Route;
use crate::record::{ChannelId, MessageId};
use crate::words::{length, shorten};

/// The most that a message's content holds.
pub const CONTENT: usize = 2000;

#[derive(Deserialize)]
pub struct Sent {
    pub id: MessageId,
    embeds: Option<Vec<IgnoredAny>>,
}

/// A message on its way to one channel.
pub struct Outgoing<'a> {
    pub channel: ChannelId,
    /// The message as Discord takes it.
    pub body: Value,
    /// What makes a retry harmless. For a few minutes, Discord shows a message once, however often its nonce is sent.
    pub nonce: &'a str,
    /// Small print by which the bot can find the message again, should it have to do without its card.
    pub signature: Option<&'a str>,
}

impl Outgoing<'_> {
    /// Sends the message. Without Embed Links, Discord drops the card and reports success, so it is then spelled out.
    pub async fn send(&self, rest: &Rest, patience: Patience) -> Result<MessageId, RestError> {
        let sent = self.create(rest, patience, self.body.clone(), self.nonce).await?;
        if sent.embeds.is_some_and(|kept| kept.is_empty()) {
            self.spell_out(rest, patience, sent.id).await?;
        }
        Ok(sent.id)
    }

    /// Writes the card's text into the message that lost it. What does not fit follows in messages of its own. The edit
    /// comes last, so a message that still lacks its card is one that is not finished.
    pub async fn spell_out(&self, rest: &Rest, patience: Patience, bare: MessageId) -> Result<(), RestError> {
        let Some(card) = self.body["embeds"][0]["description"].as_str() else { return Ok(()) };
        let mut texts = self.as_texts(card).into_iter();
        let first = texts.next();
        let no_pings = json!({ "parse": [] });
        for (number, text) in texts.enumerate() {
            let body = json!({ "content": text, "allowed_mentions": no_pings });
            self.create(rest, patience, body, &format!("{}+{number}", self.nonce)).await?;
        }
        let edit = json!({ "content": first, "allowed_mentions": no_pings });
        rest.send(patience, Route::EditMessage(self.channel, bare), |request| request.json(&edit)).await?;
        Ok(())
    }

    /// The content and the card as the texts of one or more messages. The first has the signature.
    fn as_texts(&self, card: &str) -> Vec<String> {
        let small_print = self.signature.map(|signature| format!("\n-# {signature}")).unwrap_or_default();
        let room = CONTENT - length(&small_print);
        let content = self.body["content"].as_str().unwrap_or_default();
        let mut texts: Vec<String> = Vec::new();
        for line in content.lines().chain(card.lines()) {
            match texts.last_mut() {
                Some(text) if length(text) + length(line) < room => text.extend(["\n", line]),
                _ => texts.push(shorten(line, room)),
            }
        }
        if let Some(first) = texts.first_mut()
            && let Some(signature) = self.signature
            && !is_signed(first, signature)
        {
            *first += &small_print;
        }
        texts
    }

    async fn create(&self, rest: &Rest, patience: Patience, mut body: Value, nonce: &str) -> Result<Sent, RestError> {
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
        let response = rest.send(patience, Route::SendMessage(self.channel), |request| request.json(&body)).await?;
        let pause = cool_down(&response);
        let sent = response.json().await?;
        tokio::time::sleep(pause).await;
        Ok(sent)
    }
}

/// Whether a text has the signature in its small print, as an entry's does.
pub fn is_signed(text: &str, signature: &str) -> bool {
    let mut after_mark = text.lines().filter_map(|line| line.strip_prefix("-# ")?.strip_prefix(signature));
    after_mark.any(|rest| rest.is_empty() || rest.starts_with(' '))
}
