//! The life of an interaction: handle it, defer if that is slow, answer, and leave to the worker what did not arrive.

use std::panic::AssertUnwindSafe;
use std::pin::{Pin, pin};
use std::time::Duration;

use anyhow::anyhow;
use futures::FutureExt;

use super::courier::Courier;
use crate::actions::campaign::level_roles;
use crate::actions::ledger::conclude;
use crate::actions::{Caller, Failure, Result};
use crate::app::App;
use crate::discord::call::{Call, Outcome};
use crate::discord::reply::{Audience, Reply};
use crate::discord::{people, views};
use crate::record::MessageId;
use crate::refusal::Refusal;
use crate::store::{Job, Queued, SentMessage};

/// How long work may take before it is deferred, which leaves a second for that to reach Discord.
const DEFER_AFTER: Duration = Duration::from_secs(2);

/// Does an interaction's work, and answers it. `in_place` turns the page of the private message whose button was
/// pressed. `work` is large, so it stays where it is.
pub async fn serve(
    call: &Call,
    mut courier: Courier<'_>,
    in_place: bool,
    work: Pin<&mut impl Future<Output = Result<()>>>,
) {
    let app = &*call.app;
    let caller = call.caller().ok();
    let mut work = pin!(handle(call, caller.as_ref(), work));
    let (outcome, succeeded) = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
        Ok(done) => done,
        Err(_) => {
            let audience = call.outcome().expected;
            tokio::join!(work, courier.defer(audience)).0
        }
    };

    let interaction = courier.interaction();
    let announcements =
        caller.as_ref().map_or(Vec::new(), |it| app.store.schedule().answered_by(it.guild, interaction));
    match (outcome.reply, &caller) {
        (Some(reply), Some(caller)) if reply.audience == Audience::Public && !announcements.is_empty() => {
            announce(app, caller, courier, reply, outcome.pings, &announcements).await;
        }
        (reply, _) => {
            if let Some(caller) = &caller {
                hand_over(app, caller, &announcements);
            }
            let Some(reply) = reply else { return };
            if let Err(error) = courier.deliver(&reply, in_place && succeeded).await {
                tracing::warn!("Interaction {interaction} could not be answered: {error}");
            }
        }
    }

    if let Some(caller) = &caller
        && outcome.has_roles
        && !app.refused_roles.are_recent(caller.guild, caller.now)
        && let Err(error) = level_roles::check_caller(&app.store, caller).await
    {
        tracing::warn!("Server {}: level roles were not checked: {error}", caller.guild);
    }
}

/// Does the work, and says whether it succeeded. The outcome's reply is ready to send, and is a refusal if not.
async fn handle(call: &Call, caller: Option<&Caller>, work: impl Future<Output = Result<()>>) -> (Outcome, bool) {
    let store = &call.app.store;
    let done = AssertUnwindSafe(work).catch_unwind().await;
    let done = done.unwrap_or_else(|_| Err(anyhow!("an interaction panicked").into()));
    if let Err(failure) = &done {
        call.log(failure);
        // Any other refusal is stored, or would be the same a second time.
        if matches!(failure, Failure::Store(_) | Failure::Refused(Refusal::DiscordUnavailable | Refusal::LogClosed))
            && let Some(caller) = caller
        {
            store.schedule().refuse(caller.guild, caller.interaction);
        }
        call.outcome().reply = call.for_reader(|| views::failure::failure(failure));
    }
    let mut reply = call.outcome().reply.take();
    if let Some(reply) = &mut reply
        && let Some(caller) = caller
    {
        people::name(reply, store, caller.guild, &caller.seen).await;
    }
    (Outcome { reply, ..std::mem::take(&mut *call.outcome()) }, done.is_ok())
}

/// Answers with the announcement of a change, and so does its job.
async fn announce(
    app: &App,
    caller: &Caller,
    courier: Courier<'_>,
    reply: Reply,
    pings: Option<Reply>,
    jobs: &[Queued],
) {
    let announcements = jobs.iter().filter_map(|it| {
        if let Job::Announcement(announcement) = &it.job { Some((it.id, announcement)) } else { None }
    });
    let concluded = async {
        let message = courier
            .announce(reply, pings, announcements.clone().any(|(_, announcement)| announcement.copy_to.is_some()))
            .await?;
        // Ids are in the order of time, so failing the message's own, this one leads to the right place in the channel.
        let sent = SentMessage { channel: caller.channel, message: message.unwrap_or(MessageId(caller.interaction.0)) };
        for (job, announcement) in announcements.clone() {
            conclude(&app.store, caller.guild, job, announcement, Some(sent)).await?;
        }
        anyhow::Ok(())
    };
    if let Err(error) = concluded.await {
        tracing::warn!("Interaction {} could not be answered, so its post follows: {error}", caller.interaction);
        hand_over(app, caller, jobs);
    }
}

/// Leaves announcements to the worker.
fn hand_over(app: &App, caller: &Caller, jobs: &[Queued]) {
    for job in jobs {
        app.store.schedule().hand_over(caller.guild, job);
    }
}
