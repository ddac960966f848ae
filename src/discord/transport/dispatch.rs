//! The life of an interaction: handle it, defer if that is slow, deliver the reply, and then see to level roles.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::anyhow;
use futures::FutureExt;
use poise::{Command, FrameworkContext, FrameworkError, FrameworkOptions};
use serde::Deserialize;
use serenity::all::{
    CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, Context, Event, Framework, FullEvent,
    Interaction, MessageFlags, ShardManager, UnknownEvent,
};

use super::courier::Courier;
use crate::actions::{Failure, Result};
use crate::discord::buttons::Button;
use crate::discord::call::{App, Call, caller};
use crate::discord::options::BadOption;
use crate::discord::reply::{Audience, Reply};
use crate::discord::{presses, roles, views};
use crate::language::Language;
use crate::record::{ChannelId, InteractionId};
use crate::refusal::Refusal;

/// Work that has taken this long is deferred, which leaves a second for that to reach Discord.
const DEFER_AFTER: Duration = Duration::from_secs(2);

/// Takes the place of `poise::Framework`, so that each interaction has its own [`Call`] as poise's user data.
pub struct Dispatcher {
    app: Arc<App>,
    options: FrameworkOptions<Call, Failure>,
    pub(super) shard_manager: Arc<ShardManager>,
}

/// The call and the courier of a command or a press, whose types share fields but no trait.
macro_rules! receive {
    ($app:expr, $it:expr) => {{
        let (id, channel) = (InteractionId($it.id.into()), ChannelId($it.channel_id.into()));
        let member = $it.guild_id.zip($it.member.as_ref());
        let caller = member.map(|(guild, member)| caller(id, guild, channel, $it.channel.as_ref(), member));
        (
            Call::new($app.clone(), caller, Language::of_locale(&$it.locale)),
            Courier::new(&$app.rest, $it.application_id.get(), id, &$it.token, channel),
        )
    }};
}

#[serenity::async_trait]
impl Framework for Dispatcher {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        let _in_hand = self.app.work.token();
        match event {
            FullEvent::InteractionCreate { interaction: Interaction::Command(command) } => {
                let (call, courier) = receive!(self.app, command);
                serve(&call, courier, false, self.run(&context, &call, &command, false)).await;
            }
            FullEvent::InteractionCreate { interaction: Interaction::Autocomplete(command) } => {
                // poise sends the answer. A failure shows as an empty list, and the command itself will say why.
                let (call, _) = receive!(self.app, command);
                drop(self.run(&context, &call, &command, true).await);
            }
            FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => self.press(&press).await,
            _ => {}
        }
    }
}

impl Dispatcher {
    pub fn new(app: Arc<App>, commands: Vec<Command<Call, Failure>>, shard_manager: Arc<ShardManager>) -> Self {
        // With automatic cooldowns, poise would remember every user and channel for ever.
        let options = FrameworkOptions { commands, manual_cooldowns: true, ..FrameworkOptions::default() };
        Self { app, options, shard_manager }
    }

    /// Sees each shard's events in the order that Discord sent them. Whatever must wait goes to a task of its own.
    pub fn observe(&self, shard: u32, event: &Event) {
        match event {
            // A new session: unlike a resumed one, it does not replay what the shard missed.
            Event::Ready(it) => tracing::info!("Shard {shard} is connected, with {} servers", it.ready.guilds.len()),
            Event::Resumed(_) => tracing::info!("Shard {shard} has resumed"),
            Event::Unknown(event) => log_unreadable(event),
            _ => {}
        }
    }

    async fn run(
        &self,
        context: &Context,
        call: &Call,
        command: &CommandInteraction,
        autocomplete: bool,
    ) -> Result<()> {
        let framework = FrameworkContext {
            serenity_context: context,
            bot_id: (self.app.user.0 as u64).into(),
            options: &self.options,
            user_data: call,
            shard_manager: &self.shard_manager,
        };
        let (answered, data) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut tree) = (command.data.options(), Vec::new());
        let ran = if autocomplete {
            poise::dispatch_autocomplete(framework, command, &answered, &data, &options, &mut tree).await
        } else {
            poise::dispatch_interaction(framework, command, &answered, &data, &options, &mut tree).await
        };
        ran.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::ArgumentParse { error, .. } => {
                error.downcast::<BadOption>().map_or(Refusal::StaleCommand, |it| it.0).into()
            }
            FrameworkError::CommandPanic { .. } => anyhow!("/{} panicked", command.data.name).into(),
            _ => Refusal::StaleCommand.into(),
        })
    }

    async fn press(&self, press: &ComponentInteraction) {
        let (call, courier) = receive!(self.app, press);
        let id = match &press.data.kind {
            ComponentInteractionDataKind::StringSelect { values } if press.data.custom_id.starts_with("menu-") => {
                values.first()
            }
            _ => Some(&press.data.custom_id),
        };
        let meaning = id.and_then(|id| Button::read(id, ChannelId(press.channel_id.into())));
        let is_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let in_place = is_private && matches!(meaning, Some((_, Button::Turn(..))));
        let work = async {
            let (campaign, button) = meaning.ok_or(Refusal::StrangeButton)?;
            let pressed = AssertUnwindSafe(Box::pin(presses::press(&call, campaign, button))).catch_unwind().await;
            pressed.unwrap_or_else(|_| Err(anyhow!("a button panicked").into()))
        };
        serve(&call, courier, in_place, work).await;
    }
}

/// Names the event's kind, and never its content.
fn log_unreadable(UnknownEvent { kind, value, .. }: &UnknownEvent) {
    let error = Interaction::deserialize(value).err().filter(|_| kind == "INTERACTION_CREATE");
    // Of serde's complaints, only this one is sure to quote nothing of the event.
    let complaint = error.map(|it| it.to_string()).filter(|it| it.starts_with("missing field"));
    let why = complaint.as_deref().unwrap_or("its shape is not known");
    tracing::warn!("An event of kind {kind} cannot be read, and is dropped: {why}");
}

async fn serve(call: &Call, mut courier: Courier<'_>, in_place: bool, work: impl Future<Output = Result<()>>) {
    let mut work = pin!(work);
    let done = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
        Ok(done) => done,
        Err(_) => {
            let audience = call.outcome().expected;
            tokio::join!(work, courier.defer(audience)).0
        }
    };
    let outcome = std::mem::take(&mut *call.outcome());
    let (reply, in_place) = match done {
        Ok(()) => (outcome.reply, in_place),
        Err(failure) => {
            if matches!(failure, Failure::Store(_) | Failure::Bug(_)) {
                let server = call.caller().map_or("none".to_owned(), |caller| caller.guild.to_string());
                tracing::error!("Server {server}: {failure:#}");
            }
            (call.for_reader(|| views::failure::failure(&failure)), false)
        }
    };
    let Some(reply) = reply else { return };
    courier.deliver(&reply, in_place).await;

    if let Ok(caller) = call.caller()
        && (outcome.has_roles || outcome.affected.is_some())
        && let Some(obstacles) = roles::follow(&call.app, &caller, outcome.affected).await
    {
        let notice = outcome.language.speak(|| views::campaign::role_obstacles(&obstacles));
        courier.deliver(&Reply { audience: Audience::Public, ..notice }, false).await;
    }
}
