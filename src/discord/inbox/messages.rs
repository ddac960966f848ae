//! From one of Discord's messages to the little that the bot keeps of it. No text goes past this file.

use crate::discord::wire::Message;
use crate::posting::{Author, Heard, Sketch, measure};
use crate::record::Timestamp;
use crate::{limits, words};

/// The applications of Tupperbox and PluralKit.
const PROXIES: [i64; 2] = [431_544_605_209_788_416, 466_378_653_216_014_359];
/// The types of an ordinary message and of a reply.
const POSTS: [u32; 2] = [0, 19];

/// Who wrote a post. A bot's message is no post, nor is a pin, a new thread or the like.
pub fn author_of(message: &Message) -> Option<Author> {
    if !POSTS.contains(&message.kind) {
        return None;
    }
    match (message.webhook_id, message.application_id) {
        (None, _) if message.author.bot == Some(true) => None,
        (None, _) => Some(Author::Person(message.author.id)),
        // An application answers its commands through a webhook with its own id.
        (Some(webhook), Some(application)) if webhook != application => {
            let shown = message.author.username.as_deref().unwrap_or_default();
            let name = words::tidy(&shown.chars().take(limits::PERSONA_NAME.into()).collect::<String>());
            Some(Author::Persona { name, is_known_proxy: PROXIES.contains(&application.0) })
        }
        (Some(_), _) => None,
    }
}

/// What the bot keeps of a message, if it is a post.
pub fn heard(message: &Message, reads_text: bool, follows_downtime: bool) -> Option<Heard> {
    let author = author_of(message)?;
    let text = message.content.as_deref().unwrap_or_default();
    let sketch = if matches!(author, Author::Person(_)) { Sketch::of_original } else { Sketch::of_copy };
    Some(Heard {
        id: message.id,
        channel: message.channel_id,
        author,
        text: reads_text.then(|| (measure(text), sketch(text))),
        roles: message.member.as_ref().map(|member| member.roles.iter().copied().chain(message.everyone).collect()),
        edited_at: message.edited_timestamp.map(|at| Timestamp(at.as_second())),
        follows_downtime,
    })
}
