use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::component::{Button, MenuOption, by_label};
use crate::error::Error;
use crate::form::Form;
use crate::message::Message;
use crate::plain::{Choice, File, Link};
use crate::server::Discord;
use crate::server::exchange::{DEADLINE, Exchange};

/// How long a person watches a loading message before giving up.
const DEFERRAL_PATIENCE: Duration = Duration::from_secs(60);
/// How long a bot is given to react to a repeated interaction, which it may rightly ignore.
const REDELIVERY_PATIENCE: Duration = Duration::from_secs(1);

/// What the bot said in answer to one interaction.
///
/// It is handed over at the first real content, and gains the follow-ups and edits that the bot makes with the same
/// token. What later presses do to its messages shows only in the channel, so its buttons stay usable as on a
/// screen that is out of date. `Display` gives a transcript for snapshot tests.
#[derive(Clone)]
pub struct Reply {
    discord: Arc<Discord>,
    exchange: Arc<Exchange>,
    event: Arc<str>,
    elapsed: Duration,
}

impl Reply {
    pub(crate) async fn wait(discord: &Arc<Discord>, exchange: Arc<Exchange>, event: Arc<str>) -> Result<Self, Error> {
        if exchange.reaches(DEADLINE, |progress| progress.acknowledged).await {
            exchange.reaches(DEFERRAL_PATIENCE, |progress| progress.answered_after.is_some()).await;
        }
        let progress = exchange.progress();
        let reason = match (progress.answered_after, &progress.last_refusal) {
            (Some(elapsed), _) => {
                return Ok(Self { discord: discord.clone(), exchange: exchange.clone(), event, elapsed });
            }
            (None, Some(refusal)) => format!("its answer was refused with {refusal}"),
            (None, None) if progress.deferred => "it deferred, and never finished".to_owned(),
            (None, None) => "no answer came in time".to_owned(),
        };
        Err(Error::NoResponse(reason))
    }

    /// The messages that the bot sent or edited in answer, in order.
    pub fn messages(&self) -> Vec<Message> {
        self.exchange.progress().messages.iter().map(|message| Message::new(&self.discord, message)).collect()
    }

    /// Waits until the reply has this many messages, for a bot that follows up.
    pub async fn wait_for_messages(&self, count: usize) -> Vec<Message> {
        let enough = || {
            let messages = self.messages();
            if messages.len() >= count { Some(messages) } else { None }
        };
        self.discord.wait("a follow-up", enough).await
    }

    /// The [text](Message::text) of all its messages.
    pub fn text(&self) -> String {
        self.gather(|message| [message.text()]).join("\n")
    }

    /// Whether only the person who asked can see any of it.
    pub fn is_private(&self) -> bool {
        self.messages().iter().all(Message::is_private)
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.gather(Message::buttons)
    }

    /// The first button with exactly this label, or else the first whose label starts with it.
    ///
    /// # Panics
    /// If there is none, showing the reply.
    #[track_caller]
    pub fn button(&self, label: &str) -> Button {
        by_label(self.buttons(), |button| &button.label, label, self)
    }

    /// The options of all its menus.
    pub fn options(&self) -> Vec<MenuOption> {
        self.gather(Message::options)
    }

    /// Finds a menu's option as [`button`](Self::button) finds a button.
    #[track_caller]
    pub fn option(&self, label: &str) -> MenuOption {
        by_label(self.options(), |option| &option.label, label, self)
    }

    pub fn links(&self) -> Vec<Link> {
        self.gather(Message::links)
    }

    pub fn thumbnails(&self) -> Vec<String> {
        self.gather(Message::thumbnails)
    }

    /// The form that the bot opened in place of a message, if it did.
    pub fn form(&self) -> Option<Form> {
        self.exchange.progress().modal.as_ref().map(|modal| Form::new(modal, &self.exchange))
    }

    pub fn files(&self) -> Vec<File> {
        self.gather(Message::files)
    }

    /// Everyone whom its messages [pinged](Message::pinged), sorted.
    pub fn pinged(&self) -> Vec<String> {
        let mut names = self.gather(Message::pinged);
        names.sort();
        names.dedup();
        names
    }

    /// The time from sending the interaction to accepting its first real content.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Whether a loading message came first.
    pub fn was_deferred(&self) -> bool {
        self.exchange.progress().deferred
    }

    /// How many requests the bot has made with this interaction's token, failed ones included.
    pub fn calls(&self) -> usize {
        self.exchange.progress().calls
    }

    /// Delivers the same interaction again. Returns when the bot tries to answer it, or has ignored it for a second.
    pub async fn redeliver(&self) {
        let calls = self.calls();
        self.discord.lock().deliver(&self.exchange, &self.event);
        self.exchange.reaches(REDELIVERY_PATIENCE, |progress| progress.calls > calls).await;
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        self.exchange.progress().choices.clone()
    }

    fn gather<I: IntoIterator>(&self, part: impl Fn(&Message) -> I) -> Vec<I::Item> {
        self.messages().iter().flat_map(part).collect()
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form() {
            Some(form) => form.fmt(f),
            None => f.write_str(&self.gather(|message| [message.to_string()]).join("\n---\n")),
        }
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
