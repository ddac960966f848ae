//! One interaction, and what becomes of it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::timeout;

use super::commands;
use super::form::Modal;
use super::message::{InteractionMetadata, MessageRecord};
use super::refusal::Refusal;
use crate::plain::Choice;

/// How long the bot has for its first response.
pub const DEADLINE: Duration = Duration::from_secs(3);

/// What a person does.
pub struct Action {
    pub kind: ActionKind,
    pub user: u64,
    pub channel: u64,
    /// The message whose component was used.
    pub source: Option<Arc<MessageRecord>>,
}

#[derive(Clone, Debug)]
pub enum ActionKind {
    Command,
    Component,
    /// Asking for suggestions for an option of this kind.
    Autocomplete(commands::NodeKind),
    /// Submitting the form that this interaction opened.
    Submission(Arc<InteractionMetadata>),
}

/// One interaction, and the bot's side of it so far.
pub struct Exchange {
    pub cause: Arc<InteractionMetadata>,
    pub action: Action,
    pub(super) sent: Instant,
    pub(super) progress: watch::Sender<ResponseProgress>,
}

#[derive(Default)]
pub struct ResponseProgress {
    pub acknowledged: bool,
    pub deferred: bool,
    /// When the first real content came.
    pub answered_after: Option<Duration>,
    /// The message that `@original` means, which may still be loading.
    pub original: Option<Arc<MessageRecord>>,
    /// What was written with this token, in the last version written with it.
    pub messages: Vec<Arc<MessageRecord>>,
    pub choices: Vec<Choice>,
    pub modal: Option<Modal>,
    pub calls: usize,
    pub last_refusal: Option<String>,
    deliveries: usize,
    mistimed_calls: usize,
    /// Whether a fault, a lost connection or a jump of the calendar left the bot late, or unsure of what got through.
    disturbed: bool,
}

impl Exchange {
    pub(super) fn new(id: u64, action: Action) -> Self {
        let (kind, opener) = match &action.kind {
            ActionKind::Command => (2, None),
            ActionKind::Component => (3, None),
            ActionKind::Autocomplete(_) => (4, None),
            ActionKind::Submission(opener) => (5, Some(opener.clone())),
        };
        let cause =
            InteractionMetadata { id, kind, user: action.user, source: action.source.as_ref().map(|it| it.id), opener };
        Self { cause: Arc::new(cause), action, sent: Instant::now(), progress: watch::Sender::default() }
    }

    pub(super) fn count_delivery(&self, connected: bool) {
        self.progress.send_modify(|progress| {
            progress.deliveries += 1;
            progress.disturbed |= !connected;
        });
    }

    /// Excuses the bot for being late from now on.
    pub(super) fn disturb(&self) {
        self.progress.send_modify(|progress| progress.disturbed = true);
    }

    pub fn progress(&self) -> watch::Ref<'_, ResponseProgress> {
        self.progress.borrow()
    }

    /// Waits for a stage, and says whether it came in time.
    pub async fn reaches(&self, within: Duration, stage: impl Fn(&ResponseProgress) -> bool) -> bool {
        timeout(within, self.progress.subscribe().wait_for(stage)).await.is_ok()
    }

    pub(super) fn count_call(&self, faulted: bool) {
        self.progress.send_modify(|progress| {
            progress.calls += 1;
            progress.disturbed |= faulted;
        });
    }

    /// Notes a refused call, and says whether it is excused: each repeated delivery earns one refused answer.
    pub(super) fn note_refusal(&self, refusal: &Refusal) -> bool {
        let mut excused = false;
        self.progress.send_modify(|progress| {
            progress.last_refusal = Some(refusal.to_string());
            if refusal.is_bad_timing() {
                progress.mistimed_calls += 1;
                excused = progress.disturbed || progress.mistimed_calls < progress.deliveries;
            }
        });
        excused
    }
}
