//! Handing each event of the gateway to what deals with it.

use std::collections::HashSet;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::anyhow;
use parking_lot::Mutex;
use poise::{Command, FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, Context, Event, Framework, FullEvent,
    Interaction, MessageFlags, ModalInteraction, Ready, ShardManager, UnknownEvent,
};

use super::courier::Courier;
use super::serving::serve;
use crate::actions::{Failure, Result};
use crate::app::App;
use crate::discord::api::rest::Patience;
use crate::discord::api::route::ReplyAddress;
use crate::discord::buttons::{Button, unsealed};
use crate::discord::call::{Call, caller};
use crate::discord::options::BadOption;
use crate::discord::press::Press;
use crate::discord::wire::{self, Listing, ServerEvent, UnreadableField};
use crate::discord::{inbox, offered, presses, submissions, welcome};
use crate::language::Language;
use crate::record::{ChannelId, GuildId, InteractionId, MessageId, Timestamp, UserId};
use crate::refusal::Refusal;

/// The frequent commands that neither ask about posts nor change whom a post is for, and so need not wait for any.
const BLIND_TO_POSTS: [&str; 3] = ["award", "roll", "tally"];

/// Takes the place of `poise::Framework`, so that each interaction has its own [`Call`] as poise's user data.
pub struct Dispatcher {
    app: Arc<App>,
    options: FrameworkOptions<Call, Failure>,
    pub(super) shard_manager: Arc<ShardManager>,
    /// The interactions in hand, of which a second delivery is dropped. The store knows those that are over.
    in_hand: Mutex<HashSet<u64>>,
}

/// The call and the courier of a command or a press, whose types share fields but no trait. `$resolved` is what its
/// options name.
macro_rules! receive {
    ($app:expr, $it:expr, $resolved:expr) => {{
        let id = InteractionId($it.id.into());
        let channel = ChannelId($it.channel_id.into());
        let member = $it.guild_id.zip($it.member.as_ref());
        let caller = member.map(|(guild, member)| {
            caller(id, $app.clock.now(), guild, channel, $it.channel.as_ref(), member, $resolved)
        });
        let server = Language::of_locale($it.guild_locale.as_ref().unwrap_or(&$it.locale));
        let application = UserId($it.application_id.into());
        let address = ReplyAddress { application, interaction: id, token: &$it.token };
        (
            Call::new($app.clone(), caller, Language::of_locale(&$it.locale), server),
            Courier::new(&$app.rest, address, channel),
        )
    }};
}

#[serenity::async_trait]
impl Framework for Dispatcher {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        if let FullEvent::InteractionCreate { interaction } = event {
            self.answer(context, interaction).await;
        }
    }
}

impl Dispatcher {
    async fn answer(&self, context: Context, interaction: Interaction) {
        let id = interaction.id().get();
        let _work = self.app.work.token();
        self.app.clock.hear_event(Timestamp::of_id(interaction.id().into()));
        if !self.in_hand.lock().insert(id) {
            return;
        }
        // Each is boxed, or every event of any kind would be given room for the largest, and copied with it.
        match &interaction {
            Interaction::Command(command) => {
                Box::pin(async {
                    let (call, courier) = receive!(self.app, command, Some(&command.data.resolved));
                    let work = async {
                        if !BLIND_TO_POSTS.contains(&&*command.data.name) {
                            count_posts(&call).await;
                        }
                        self.run(&context, &call, command, false).await
                    };
                    serve(&call, courier, false, pin!(work)).await;
                    if let Some(guild) = command.guild_id {
                        self.hurry_commands(GuildId(guild.into()));
                    }
                })
                .await
            }
            Interaction::Autocomplete(command) => {
                // poise sends the answer. A failure shows as an empty list, and the command itself will say why.
                let (call, _) = receive!(self.app, command, None);
                call.optional(Box::pin(self.run(&context, &call, command, true)).await);
            }
            Interaction::Component(press) => Box::pin(self.press(press)).await,
            Interaction::Modal(form) => Box::pin(self.submit(form)).await,
            _ => {}
        }
        self.in_hand.lock().remove(&id);
    }

    pub fn new(app: Arc<App>, commands: Vec<Command<Call, Failure>>, shard_manager: Arc<ShardManager>) -> Self {
        // With automatic cooldowns, poise would remember every user and channel for ever.
        let options = FrameworkOptions { commands, manual_cooldowns: true, ..FrameworkOptions::default() };
        Self { app, options, shard_manager, in_hand: Mutex::default() }
    }

    /// Sees each shard's events in the order that Discord sent them. Whatever must wait goes to a task of its own.
    pub fn observe(self: &Arc<Self>, context: &Context, event: &Event) {
        if let Err(error) = self.take_in(context, event)
            && let Event::Unknown(event) = event
        {
            log_unreadable(event, &error);
        }
    }

    fn take_in(self: &Arc<Self>, context: &Context, event: &Event) -> std::result::Result<(), UnreadableField> {
        let shard = context.shard_id.0;
        match event {
            // A new session: unlike a resumed one, it does not replay what the shard missed.
            Event::Ready(it) => {
                tracing::info!("Shard {shard} is connected, with {} servers", it.ready.guilds.len());
                self.app.inbox.begin_session(shard);
                self.app.servers.list(shard, it.ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect());
            }
            Event::Resumed(_) => tracing::info!("Shard {shard} has resumed"),
            // It is read only to name the field at fault.
            Event::Unknown(it) if it.kind == "READY" => {
                wire::read::<Ready>(&it.value)?;
            }
            Event::Unknown(it) if it.kind == "INTERACTION_CREATE" => {
                let mended = wire::mended_interaction(&it.value)?;
                let dispatcher = self.clone();
                let context = context.clone();
                tokio::spawn(async move { dispatcher.answer(context, mended).await });
            }
            _ => {
                if let Some((guild, heard)) = ServerEvent::of(event)? {
                    self.hear(shard, guild, &heard);
                    if matches!(heard, ServerEvent::Listed(_))
                        && let Some(listing) = Listing::of(event)
                    {
                        self.hear_listing(shard, guild, listing);
                    }
                } else if let Event::Unknown(ignored) = event {
                    self.app.last_ignored_event.lock().clone_from(&ignored.kind);
                }
            }
        }
        Ok(())
    }

    fn hear(&self, shard: u32, guild: GuildId, event: &ServerEvent) {
        if let ServerEvent::MessageCreated(message) = event {
            self.app.clock.hear_event(message.id.time());
        }
        self.app.inbox.hear(&self.app.store, shard, guild, event);
        match event {
            ServerEvent::Unavailable => {
                self.app.servers.add(shard, guild);
            }
            ServerEvent::BotRemoved => self.app.servers.remove(shard, guild),
            _ => {}
        }
    }

    /// Welcomes a server that has just added the bot, and sees to any server's commands.
    fn hear_listing(&self, shard: u32, guild: GuildId, listing: Listing) {
        self.app.servers.note_invitation(guild, listing.invitation);
        if self.app.servers.add(shard, guild) {
            self.hurry_commands(guild);
            self.app.background.spawn(welcome::send(self.app.clone(), guild, listing));
        } else if offered::are_behind(&self.app, guild) {
            self.app.store.schedule().wake_unhurried(guild);
        }
    }

    /// Lets a server that is in use get its commands ahead of others, if they are behind.
    fn hurry_commands(&self, guild: GuildId) {
        if offered::are_behind(&self.app, guild) {
            self.app.store.schedule().wake(guild, Timestamp(0));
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
        let answered = AtomicBool::new(false);
        let data = tokio::sync::Mutex::new(Box::new(()) as _);
        let options = command.data.options();
        let mut tree = Vec::new();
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
        let (call, courier) = receive!(self.app, press, None);
        let ids = match &press.data.kind {
            ComponentInteractionDataKind::StringSelect { values } if press.data.custom_id.starts_with("menu-") => {
                values
            }
            _ => std::slice::from_ref(&press.data.custom_id),
        };
        let meanings: Option<Vec<_>> =
            ids.iter().map(|id| Button::read(id, ChannelId(press.channel_id.into()))).collect();
        let mut meanings = meanings.unwrap_or_default().into_iter();
        let meaning = meanings.next();
        // A page that was turned in place can show what is newer than its message.
        let edited = press.message.edited_timestamp.map(|at| MessageId::first_at(Timestamp(at.unix_timestamp() + 1)));
        let shown = MessageId(press.message.id.into()).max(edited.unwrap_or_default());
        let is_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let in_place = is_private && matches!(meaning, Some((_, Button::Turn(..))));
        let work = async {
            let (campaign, button) = meaning.ok_or(Refusal::StrangeButton)?;
            count_posts(&call).await;
            let on = Some(MessageId(press.message.id.into())).filter(|_| !is_private);
            let press = Press { call: &call, campaign, numbers: button.numbers(), shown, on };
            Box::pin(presses::press(press, button, meanings.map(|(_, button)| button).collect())).await
        };
        serve(&call, courier, in_place, pin!(work)).await;
    }

    async fn submit(&self, submitted: &ModalInteraction) {
        let (call, courier) = receive!(self.app, submitted, None);
        let work = async {
            let meaning = unsealed(&submitted.data.custom_id, ChannelId(submitted.channel_id.into()));
            let (campaign, form) = meaning.ok_or(Refusal::StrangeButton)?;
            Box::pin(submissions::submit(&call, campaign, form, &submitted.data)).await
        };
        serve(&call, courier, false, pin!(work)).await;
    }
}

/// Counts the posts that came before an interaction. If that fails they wait, and it goes ahead.
async fn count_posts(call: &Call) {
    let Ok(caller) = call.caller() else { return };
    if let Err(error) = Box::pin(inbox::write(&call.app, caller.guild, Patience::AT_ONCE)).await {
        tracing::warn!("Server {}: a command went ahead of the posts before it: {error:#}", caller.guild);
        call.app.inbox.overtake(caller.guild);
    }
}

/// Logs an event that cannot be read. It names the kind, its server and the field, and never its content.
fn log_unreadable(UnknownEvent { kind, value, .. }: &UnknownEvent, error: &UnreadableField) {
    let id = if kind.starts_with("GUILD_") { &value["id"] } else { &value["guild_id"] };
    let server = wire::read::<GuildId>(id).map_or("none".to_owned(), |guild| guild.to_string());
    tracing::warn!("Server {server}: an event of kind {kind} is dropped, since {error}");
}
