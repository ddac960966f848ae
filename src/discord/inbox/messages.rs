//! From one of Discord's messages to the little that the bot keeps of it. No text goes past this file.

use serenity::all::{Message, MessageType};

use crate::posts::{Author, Heard, News, Sketch, measure};
use crate::record::{ChannelId, MessageId, UserId};

/// The applications of Tupperbox and PluralKit.
const PROXIES: [u64; 2] = [431_544_605_209_788_416, 466_378_653_216_014_359];

/// None for a bot's message, and for a pin, a new thread and the like.
pub fn author_of(message: &Message) -> Option<Author> {
    let is_post = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    match (message.webhook_id, message.application_id) {
        _ if !is_post => None,
        (None, _) => (!message.author.bot).then(|| Author::Person(UserId(message.author.id.into()))),
        // An application answers its commands through a webhook with its own id.
        (Some(webhook), Some(application)) if webhook.get() != application.get() => {
            let is_known_proxy = PROXIES.contains(&application.get());
            Some(Author::Persona { name: message.author.name.clone(), is_known_proxy })
        }
        (Some(_), _) => None,
    }
}

pub fn heard(message: &Message, reads_text: bool) -> Option<Heard> {
    let (author, text) = (author_of(message)?, &message.content);
    let sketch = if matches!(author, Author::Person(_)) { Sketch::of } else { Sketch::of_copy };
    let text = reads_text.then(|| (measure(text), sketch(text)));
    Some(Heard { id: MessageId(message.id.into()), channel: ChannelId(message.channel_id.into()), author, text })
}

pub fn edit_of(id: serenity::all::MessageId, text: &str) -> News {
    News::Edited(MessageId(id.into()), measure(text))
}
