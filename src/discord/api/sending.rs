//! An ordinary message in a channel.

use reqwest::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::rest::{Patience, Rest, RestError, cool_down};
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
    /// As Discord takes it.
    pub body: Value,
    /// For a few minutes, Discord posts a message with one nonce once, however often it is sent.
    pub nonce: &'a str,
    /// Small print by which the bot can find the message again, should it have to do without its card.
    pub mark: Option<&'a str>,
}

impl Outgoing<'_> {
    /// Without Embed Links, Discord drops the card and reports success. The message is then spelled out.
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
        let path = format!("/channels/{}/messages/{bare}", self.channel);
        let edit = json!({ "content": first, "allowed_mentions": no_pings });
        rest.send(patience, || rest.request(Method::PATCH, &path).json(&edit)).await.map(drop)
    }

    /// The content and the card as the texts of one or more messages. The first has the mark.
    fn as_texts(&self, card: &str) -> Vec<String> {
        let signature = self.mark.map(|mark| format!("\n-# {mark}")).unwrap_or_default();
        let room = CONTENT - length(&signature);
        let content = self.body["content"].as_str().unwrap_or_default();
        let mut texts: Vec<String> = Vec::new();
        for line in content.lines().chain(card.lines()) {
            match texts.last_mut() {
                Some(text) if length(text) + length(line) < room => text.extend(["\n", line]),
                _ => texts.push(shorten(line, room)),
            }
        }
        if let (Some(first), Some(mark)) = (texts.first_mut(), self.mark)
            && !is_signed(first, mark)
        {
            *first += &signature;
        }
        texts
    }

    async fn create(&self, rest: &Rest, patience: Patience, mut body: Value, nonce: &str) -> Result<Sent, RestError> {
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
        let path = format!("/channels/{}/messages", self.channel);
        let response = rest.send(patience, || rest.request(Method::POST, &path).json(&body)).await?;
        let pause = cool_down(&response);
        let sent = response.json().await?;
        tokio::time::sleep(pause).await;
        Ok(sent)
    }
}

/// Whether a text has the mark in its small print, as an entry's does.
pub fn is_signed(text: &str, mark: &str) -> bool {
    let mut after_mark = text.lines().filter_map(|line| line.strip_prefix("-# ")?.strip_prefix(mark));
    after_mark.any(|rest| rest.is_empty() || rest.starts_with(' '))
}
