use std::io;
use std::sync::Arc;

use tokio::sync::mpsc;

use crate::server::{self, Discord, TOKEN};
use crate::{Fault, Guild, Message, Request, Violation, client};

/// A running Discord, and the controls that make it misbehave.
///
/// It serves until the runtime that started it ends. So that a long run stays small, it remembers only the latest
/// 10,000 messages, interactions and requests, and the latest 64 files.
///
/// Every `wait_` method in this crate panics after 30 seconds, so that a test fails instead of hanging.
#[derive(Clone)]
pub struct Playground {
    discord: Arc<Discord>,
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

    /// Waits until every shard is connected and the bot has commands.
    ///
    /// Commands outlive the bot that registered them, so call [`wait_gone`](Self::wait_gone) before a restart.
    pub async fn wait_ready(&self) {
        let ready = || {
            let state = self.discord.lock();
            (state.gateway.is_fully_connected() && !state.commands.is_empty()).then_some(())
        };
        self.discord.wait("the bot to be ready", ready).await;
    }

    /// Waits until no shard is connected.
    pub async fn wait_gone(&self) {
        self.discord.wait("the bot to disconnect", || (self.connections() == 0).then_some(())).await;
    }

    /// Waits for something that the bot does after it has replied, such as giving a role.
    ///
    /// The condition is tried again after each request and each change of connection, and at no other time.
    pub async fn wait_until(&self, mut condition: impl FnMut() -> bool) {
        self.discord.wait("a condition to hold", || condition().then_some(())).await;
    }

    /// Every command that can be run, such as `award xp`, in the order of registration.
    pub fn commands(&self) -> Vec<String> {
        self.discord.lock().commands.iter().flat_map(server::commands::Node::leaves).collect()
    }

    /// What a line gives as the value of its command's attachment option, if anything.
    pub fn attachment_named_in(&self, line: &str) -> Option<String> {
        client::attachment_named_in(&self.discord.lock().commands, line)
    }

    /// Every message that the bot sends or edits from now on, public or private, in any channel.
    pub fn watch(&self) -> mpsc::UnboundedReceiver<Message> {
        self.discord.lock().board.watch()
    }

    /// What the bot did that Discord does not allow. A test should end by checking that this is empty.
    pub fn violations(&self) -> Vec<Violation> {
        self.discord.lock().traffic.violations.clone()
    }

    /// As [`violations`](Self::violations), for a test that provokes some: they are then forgotten.
    pub fn take_violations(&self) -> Vec<Violation> {
        std::mem::take(&mut self.discord.lock().traffic.violations)
    }

    /// Counts this many gateway sessions against today's allowance, as a crash loop would.
    pub fn use_up_identifies(&self, count: u64) {
        self.discord.lock().gateway.identifies += count;
    }

    /// How many HTTP requests the bot has made.
    pub fn request_count(&self) -> u64 {
        self.discord.lock().traffic.count
    }

    /// The bot's latest HTTP requests, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.discord.lock().traffic.log.values().cloned().collect()
    }

    /// Delivers the next interaction twice, back to back.
    pub fn duplicate_next(&self) {
        self.discord.lock().duplicate_next = true;
    }

    /// Makes some of the coming requests fail or hang. Where several faults match, the earliest applies.
    pub fn fault(&self, fault: Fault) {
        self.discord.lock().traffic.faults.push(fault);
    }

    /// Removes the faults that are not yet used up.
    pub fn clear_faults(&self) {
        self.discord.lock().traffic.faults.clear();
    }

    /// Cuts every gateway connection without a word. A session that is resumed gets the events that it missed.
    pub fn drop_gateway(&self, resumable: bool) {
        self.discord.lock().gateway.disconnect(None, resumable);
    }

    /// Closes every gateway connection with one of Discord's close codes.
    pub fn close_gateway(&self, code: u16) {
        const ENDS_THE_SESSION: [u16; 2] = [4007, 4009];
        self.discord.lock().gateway.disconnect(Some(code), !ENDS_THE_SESSION.contains(&code));
    }

    /// How many shards are connected.
    pub fn connections(&self) -> usize {
        self.discord.lock().gateway.connections()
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
