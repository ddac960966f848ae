//! The controls that make Discord misbehave.

use std::time::Duration;

use serde_json::Value;

use crate::playground::Playground;
use crate::server::fault::Fault;
use crate::server::gateway::{DAILY_SESSION_STARTS, Outgoing, SessionStarts, SocketEnding};

impl Playground {
    /// Delivers the next interaction twice, back to back.
    pub fn duplicate_next(&self) {
        self.discord.lock().duplicate_next = true;
    }

    /// Makes some of the coming requests fail or hang. Where several faults match, the earliest applies.
    pub fn fault(&self, fault: Fault) {
        self.discord.lock().traffic.faults.push(fault);
    }

    /// Removes the faults that are not yet used up, and ends a global rate limit.
    pub fn clear_faults(&self) {
        let traffic = &mut self.discord.lock().traffic;
        traffic.faults.clear();
        traffic.global_limit = None;
    }

    /// Cuts every gateway connection without a word. A session that is resumed gets the events that it missed.
    pub fn drop_gateway(&self, resumable: bool) {
        self.discord.lock().gateway.disconnect(SocketEnding::Cut, resumable);
    }

    /// Closes every gateway connection with one of Discord's close codes.
    pub fn close_gateway(&self, code: u16) {
        const ENDS_THE_SESSION: [u16; 2] = [4007, 4009];
        self.discord.lock().gateway.disconnect(SocketEnding::Close(Some(code)), !ENDS_THE_SESSION.contains(&code));
    }

    /// Closes every gateway connection with a close frame that has no code.
    pub fn close_gateway_without_code(&self) {
        self.discord.lock().gateway.disconnect(SocketEnding::Close(None), true);
    }

    /// Makes the gateway answer 503 to every new connection, or accept them again. Those that are open stay.
    pub fn refuse_connections(&self, refuse: bool) {
        self.discord.lock().gateway.accepts_nobody = refuse;
    }

    /// Counts this many gateway sessions against today's allowance, as a crash loop would.
    pub fn use_up_identifies(&self, count: u64) {
        let gateway = &mut self.discord.lock().gateway;
        gateway.identifies += count;
        gateway.session_starts.used += count;
    }

    /// Sets how many new sessions are left today, and when there will be more. One too many gets 4004.
    pub fn set_session_start_limit(&self, remaining: u64, reset_after: Duration) {
        let mut state = self.discord.lock();
        let reset_at = Some(state.calendar.now() + reset_after);
        state.gateway.session_starts = SessionStarts { used: DAILY_SESSION_STARTS.saturating_sub(remaining), reset_at };
    }

    /// Changes the JSON of the next interaction before it is sent, to take a field out, say.
    pub fn alter_next(&self, alter: impl FnOnce(&mut Value) + Send + 'static) {
        self.discord.lock().alter_next = Some(Box::new(alter));
    }

    /// Sends every shard an event, whatever its shape and whatever the intents.
    pub fn send_event(&self, name: &str, data: &Value) {
        for session in self.discord.lock().gateway.sessions() {
            session.dispatch(name, data);
        }
    }

    /// Sends every shard a frame that need not even be JSON.
    pub fn send_frame(&self, text: &str) {
        for session in self.discord.lock().gateway.sessions() {
            session.send(Outgoing::Frame(text.into()));
        }
    }
}
