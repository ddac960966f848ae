//! One run of serenity's shard runner. It starts at most one session, and nothing restarts it behind the bot's back.

use std::future::{pending, poll_fn};
use std::pin::pin;
use std::sync::Arc;

use futures::FutureExt;
use parking_lot::Mutex;
use serenity::all::{
    CollectorCallback, Context, Event, GatewayError, GatewayEvent, GatewayIntents, Http, Shard, ShardId, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use serenity::prelude::{RwLock, TypeMap};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tracing::Dispatch;
use tracing::instrument::WithSubscriber;

use super::dispatch::Dispatcher;
use super::listener::{ConnectionEvent, Listener, StepCount};

/// The close code that ends the session, so that the bot shows as offline at once.
const END_SESSION: u16 = 1000;

pub struct Connection {
    runner: ShardRunner,
    listener: Dispatch,
    steps: StepCount,
    events: UnboundedSender<ConnectionEvent>,
    /// The context of every event. The collector holds it only weakly, since it holds the collector.
    _context: Arc<Context>,
}

/// A shard's session, if it has one, kept from one connection to the next: its READY, and the number of its last
/// event. serenity shows no event's number, so they are counted. A miscount costs a replay or a new session.
#[derive(Clone, Default)]
pub struct Session(Arc<Mutex<Option<(Event, u64)>>>);

/// An open socket on which nothing has been sent.
pub struct Socket {
    pub shard: Shard,
    /// Where serenity connects when it resumes by itself.
    pub address: Arc<tokio::sync::Mutex<String>>,
}

impl Connection {
    /// Makes a connection that resumes `session` if there is one, and else starts one.
    pub fn new(
        Socket { mut shard, address }: Socket,
        session: &Session,
        http: &Arc<Http>,
        dispatcher: &Arc<Dispatcher>,
    ) -> (Self, UnboundedReceiver<ConnectionEvent>) {
        // A shard that is greeted after it has seen a READY resumes that session.
        if let Some((ready, last)) = session.0.lock().clone() {
            let _ = shard.handle_event(&Ok(GatewayEvent::Dispatch(last, ready)));
        }
        let shard_id = shard.shard_info().id;
        let data = Arc::new(RwLock::new(TypeMap::new()));
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: data.clone(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Some(dispatcher.clone()),
            manager: dispatcher.shard_manager.clone(),
            shard,
            http: http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let steps = StepCount::default();
        let (events, received) = mpsc::unbounded_channel();
        let context = Arc::new(Context { data, shard: messenger.clone(), shard_id, http: http.clone() });

        // Unlike a handler, a collector is called on the spot, for every event, with no copy and no task.
        let collector = {
            let session = session.clone();
            let dispatcher = dispatcher.clone();
            let steps = steps.clone();
            let events = events.clone();
            // It runs under the listener, which would swallow what it logs.
            let log = Dispatch::default();
            let context = Arc::downgrade(&context);
            move |event: &Event| {
                steps.reset();
                hasten_yield();
                session.note(event);
                if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
                    let _ = events.send(ConnectionEvent::Up);
                }
                if let Event::Ready(it) = event
                    && let Ok(mut address) = address.try_lock()
                {
                    address.clone_from(&it.ready.resume_gateway_url);
                }
                if let Some(context) = context.upgrade() {
                    tracing::dispatcher::with_default(&log, || dispatcher.observe(&context, event));
                }
                true
            }
        };
        messenger.add_collector(CollectorCallback(Box::new(collector)));
        let listener = Dispatch::new(Listener { runner: messenger, steps: steps.clone(), events: events.clone() });
        (Self { runner, listener, steps, events, _context: context }, received)
    }

    /// Hands on events for as long as it is polled. Even its end comes as a [`ConnectionEvent`], so that it follows all
    /// the others.
    pub async fn run<Never>(&mut self) -> Never {
        let mut run = pin!(self.runner.run().with_subscriber(self.listener.clone()));
        let ended = poll_fn(|context| {
            self.steps.reset();
            run.as_mut().poll(context)
        });
        let _ = self.events.send(match ended.await {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => ConnectionEvent::Refused(4004),
            Err(serenity::Error::Gateway(GatewayError::InvalidGatewayIntents)) => ConnectionEvent::Refused(4013),
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => ConnectionEvent::Refused(4014),
            _ => ConnectionEvent::Ended,
        });
        pending().await
    }

    /// Says goodbye, and waits for no answer.
    pub fn close(mut self) {
        ShardMessenger::new(&self.runner).send_to_shard(ShardRunnerMessage::Close(END_SESSION, None));
        self.run::<()>().now_or_never();
    }
}

impl Session {
    pub fn exists(&self) -> bool {
        self.0.lock().is_some()
    }

    /// Where Discord wants the session to be resumed.
    pub fn resume_address(&self) -> Option<String> {
        match &*self.0.lock() {
            Some((Event::Ready(it), _)) => Some(it.ready.resume_gateway_url.clone()),
            _ => None,
        }
    }

    fn note(&self, event: &Event) {
        let mut session = self.0.lock();
        if let Event::Ready(_) = event {
            *session = Some((event.clone(), 1));
        } else if let Some((_, last)) = &mut *session {
            *last += 1;
        }
    }
}

/// Uses up some of the runner's turn. serenity spawns a task for each event, and reads on for as long as tokio lets it.
/// In a flood of posts it would otherwise spawn them faster than they are run, without bound.
fn hasten_yield() {
    /// What an event costs of a turn's 128, which leaves about 16 events to a turn.
    const COST: usize = 8;
    for _ in 0..COST {
        tokio::task::coop::consume_budget().now_or_never();
    }
}

/// A shard manager that does nothing, since a runner and poise each demand one. A working one would restart shards
/// without bound, so this one's task is left in a runtime that never runs.
pub fn idle_manager(http: Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let options = ShardManagerOptions {
        data: Arc::new(RwLock::new(TypeMap::new())),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::empty(),
        presence: None,
    };
    let never_run = tokio::runtime::Builder::new_current_thread().build()?;
    let (manager, _) = {
        let _within = never_run.enter();
        ShardManager::new(options)
    };
    never_run.shutdown_background();
    // A runner that gives up waits five seconds for this word, and leaves the same for the next.
    manager.shutdown_finished(ShardId(0));
    Ok(manager)
}
