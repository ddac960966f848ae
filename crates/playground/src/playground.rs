use std::io;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tokio::sync::mpsc;

use crate::guild::Guild;
use crate::message::Message;
use crate::server::commands::CommandNode;
use crate::server::gateway::{MESSAGE_CONTENT, SocketEnding};
use crate::server::traffic::{Request, Violation};
use crate::server::{self, Discord, TOKEN, registration};

/// A running Discord, and the controls that make it misbehave.
///
/// It serves until the runtime that started it ends. So that a long run stays small, it remembers only the latest
/// 10,000 of the bot's messages, of interactions and of requests, 100,000 posts, and 64 files.
///
/// Every `wait_` method in this crate panics after 30 seconds, so that a test fails instead of hanging.
#[derive(Clone)]
pub struct Playground {
    pub(crate) discord: Arc<Discord>,
}

impl Playground {
    /// Starts on a free port of 127.0.0.1.
    pub async fn start() -> io::Result<Self> {
        Self::start_with_shards(1).await
    }

    /// Starts a Discord that tells the bot to connect as this many shards.
    pub async fn start_with_shards(shards: u32) -> io::Result<Self> {
        Ok(Self { discord: server::start(shards).await? })
    }

    /// What takes the place of `https://discord.com`. It has no path.
    pub fn base_url(&self) -> &str {
        &self.discord.base_url
    }

    /// The only bot token that is accepted.
    pub fn token(&self) -> &str {
        TOKEN
    }

    /// Makes a new guild with the bot in it. Successive guilds go to successive shards.
    pub fn guild(&self) -> Guild {
        Guild::create(&self.discord)
    }

    /// Waits until every shard is connected and the bot has global commands.
    ///
    /// Commands outlive the bot that registered them, so call [`wait_gone`](Self::wait_gone) before a restart.
    pub async fn wait_ready(&self) {
        let ready = || {
            let state = self.discord.lock();
            state.gateway.is_fully_connected() && !state.commands.global.slash.is_empty()
        };
        self.discord.wait_until("the bot to be ready", ready).await;
    }

    /// Waits until no shard is connected.
    pub async fn wait_gone(&self) {
        self.discord.wait_until("the bot to disconnect", || self.connections() == 0).await;
    }

    /// Waits for something that the bot does after it has replied, such as giving a role.
    ///
    /// The condition is tried again after each request and each change of connection, and at no other time.
    pub async fn wait_until(&self, condition: impl FnMut() -> bool) {
        self.discord.wait_until("a condition to hold", condition).await;
    }

    /// Every global command that can be run, such as `award xp`, in the order of registration.
    pub fn commands(&self) -> Vec<String> {
        self.discord.lock().commands.global.slash.iter().flat_map(CommandNode::leaves).collect()
    }

    /// The JSON of every global top-level command, as the bot registered it.
    pub fn registered(&self) -> Vec<Value> {
        self.discord.lock().commands.global.json.clone()
    }

    /// Has every app offer these commands in every guild, whatever is registered there, as one whose list is out of date
    /// can. `commands` is the body of a registration. With none, apps offer what is registered again.
    ///
    /// # Panics
    /// If Discord would not register them.
    pub fn assume_commands(&self, commands: Option<&str>) {
        let registry = &mut self.discord.lock().commands;
        let accepted = commands.map(|body| registration::accept(registry, body)).transpose();
        registry.assumed = accepted.expect("the commands should be valid");
    }

    /// The moment that new ids and timestamps carry.
    pub fn now(&self) -> SystemTime {
        self.discord.lock().calendar.now()
    }

    /// Moves the calendar forward. Tokens, nonces and rate limits expire as if that time had passed.
    pub fn advance(&self, time: Duration) {
        self.discord.lock().advance(time);
    }

    /// Sets the application's Message Content switch, which starts off. Switching it off while the bot has that
    /// intent ends its sessions with 4003.
    pub fn set_message_content(&self, on: bool) {
        let mut state = self.discord.lock();
        state.application.message_content = on;
        if !on && state.gateway.sessions().any(|session| session.has(MESSAGE_CONTENT)) {
            state.gateway.disconnect(SocketEnding::Close(Some(4003)), false);
        }
    }

    /// Sets the address of the application's privacy policy. It starts with none.
    pub fn set_privacy_policy_url(&self, url: Option<&str>) {
        self.discord.lock().application.privacy_policy_url = url.map(String::from);
    }

    /// Every message that the bot sends or edits from now on, public or private, in any channel.
    pub fn watch(&self) -> mpsc::UnboundedReceiver<Message> {
        let (sender, receiver) = mpsc::unbounded_channel();
        // The state holds the watcher, so a strong reference would keep both alive for ever.
        let discord = Arc::downgrade(&self.discord);
        self.discord.lock().watchers.push(Box::new(move |message| {
            discord.upgrade().is_some_and(|discord| sender.send(Message::new(&discord, message)).is_ok())
        }));
        receiver
    }

    /// What the bot did that Discord does not allow. A test should end by checking that this is empty.
    pub fn violations(&self) -> Vec<Violation> {
        self.discord.lock().traffic.violations.clone()
    }

    /// Gives the [`violations`](Self::violations) and forgets them, for a test that provokes some.
    pub fn take_violations(&self) -> Vec<Violation> {
        std::mem::take(&mut self.discord.lock().traffic.violations)
    }

    /// How many HTTP requests the bot has made.
    pub fn request_count(&self) -> u64 {
        self.discord.lock().traffic.count
    }

    /// The bot's latest HTTP requests, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.discord.lock().traffic.log.values().cloned().collect()
    }

    /// How many shards are connected.
    pub fn connections(&self) -> usize {
        self.discord.lock().gateway.connections()
    }

    /// The intents of the bot's present session, as Discord's bits.
    pub fn intents(&self) -> Option<u64> {
        self.discord.lock().gateway.sessions().next().map(|session| session.intents)
    }

    /// How often the bot has tried to open a gateway connection, in vain or not.
    pub fn connection_attempts(&self) -> u64 {
        self.discord.lock().gateway.attempts
    }

    /// How many attempts to connect were at the address that READY gives for resuming.
    pub fn resume_address_connections(&self) -> u64 {
        self.discord.lock().gateway.resume_attempts
    }

    /// How often the bot has asked for a new gateway session. Discord allows 1,000 a day.
    pub fn identifies(&self) -> u64 {
        self.discord.lock().gateway.identifies
    }

    /// How often the bot has resumed a gateway session.
    pub fn resumes(&self) -> u64 {
        self.discord.lock().gateway.resumes
    }
}
