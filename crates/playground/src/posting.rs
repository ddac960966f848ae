//! How a member writes ordinary messages. If no bot is connected, these are only in the channel's history.

use crate::channel::Channel;
use crate::error::{Error, refuse};
use crate::member::Member;
use crate::post::{Post, Proxied};
use crate::server::interactions::check_present;
use crate::server::message::{Author, MessageRecord, MessageStage};

/// The most that anyone can type, with a paid account.
const LONGEST_POST: usize = 4000;

impl Member {
    /// Posts in a channel. `@Name` mentions a member.
    ///
    /// # Panics
    /// Like the other ways to post, if Discord's app would not let them. [`try_say`](Self::try_say) does not.
    #[track_caller]
    pub fn say(&self, channel: &Channel, text: &str) -> Post {
        allowed(self.try_say(channel, text))
    }

    pub fn try_say(&self, channel: &Channel, text: &str) -> Result<Post, Error> {
        Ok(Post::send(&self.discord, self.write(channel.id(), text)?))
    }

    /// Posts a reply to an earlier post.
    #[track_caller]
    pub fn reply_to(&self, earlier: &Post, text: &str) -> Post {
        let reply = allowed(self.write(earlier.channel_id(), text));
        Post::send(&self.discord, MessageRecord { reply_to: Some(earlier.id()), ..reply })
    }

    /// Posts through Tupperbox: the original, with `x: ` before the text; a webhook's copy under the persona's name;
    /// and the deletion of the original.
    #[track_caller]
    pub fn say_as(&self, channel: &Channel, persona: &str, text: &str) -> Proxied {
        let original = self.say(channel, &format!("x: {text}"));
        let copy = self.say_by_webhook(channel, persona, text);
        original.delete();
        Proxied { original, copy }
    }

    /// The middle step of [`say_as`](Self::say_as) alone, for a test that orders the steps itself.
    #[track_caller]
    pub fn say_by_webhook(&self, channel: &Channel, persona: &str, text: &str) -> Post {
        let typed = allowed(self.write(channel.id(), text));
        Post::send(&self.discord, MessageRecord { author: Author::Persona(persona.to_owned()), ..typed })
    }

    /// Posts without keeping the post, and waits whenever the bot's socket has fallen behind, so that a benchmark can
    /// send any number in bounded memory.
    pub async fn say_and_forget(&self, channel: &Channel, text: &str) {
        let post = allowed(self.write(channel.id(), text));
        let backlog = {
            let mut state = self.discord.lock();
            state.announce_new(&post);
            state.gateway.backlog(self.guild)
        };
        if let Some(written) = backlog {
            // A socket that has closed has no backlog either.
            let _ = written.await;
        }
    }

    fn write(&self, channel: u64, text: &str) -> Result<MessageRecord, Error> {
        let state = self.discord.lock();
        let directory = &state.directory;
        let needed = check_present(directory, channel, self.id)?;
        if !directory.may(channel, self.id, needed) || directory.is_locked_out(channel, self.id) {
            refuse!("{} may not post here.", directory.user_name(self.id));
        }
        if text.chars().count() > LONGEST_POST {
            refuse!("A post has at most {LONGEST_POST} characters.");
        }
        Ok(MessageRecord {
            id: state.calendar.next_id(),
            channel,
            author: Author::User(self.id),
            stage: MessageStage::Written,
            content: directory.with_mentions(channel, text),
            ..MessageRecord::default()
        })
    }
}

#[track_caller]
fn allowed<T>(outcome: Result<T, Error>) -> T {
    outcome.expect("the test should post only what Discord's app allows")
}
