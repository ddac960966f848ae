//! Noticing that the gateway has closed for good.
//!
//! Discord says never to reconnect after close codes 4010 to 4012. serenity tells its caller nothing of them: it
//! spins until a heartbeat fails and then connects again, which within a day gets the token reset. Its log is the
//! only place where they show, so this listens there. A test holds it to serenity's wording.

use std::sync::LazyLock;

use tokio::sync::SetOnce;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

/// What serenity logs, and what it means for the host.
const FATAL: [(&str, &str); 3] = [
    ("Sent invalid shard data", "the shards setting is not valid (4010)"),
    ("Shard has too many guilds", "the bot needs more shards (4011). Restart it, with shards on auto or raised"),
    ("Unknown unclean close 4012", "this release's API version is retired (4012). Upgrade Guildscribe"),
];

static CAUSE: LazyLock<SetOnce<&'static str>> = LazyLock::new(SetOnce::new);

struct Listener;

/// The layer that a program which runs the bot adds to its logging. It prints nothing.
pub fn close_code_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
}

/// Waits for such a close, and says why it came.
pub async fn fatal_close() -> &'static str {
    CAUSE.wait().await
}

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            let message = format!("{value:?}");
            if let Some((_, cause)) = FATAL.iter().find(|(logged, _)| message.contains(logged)) {
                // With several shards, the first cause stands.
                let _ = CAUSE.set(cause);
            }
        });
    }
}
