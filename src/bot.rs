//! Starting and stopping.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use rules::dice::Dice;
use serenity::all::{BotGateway, GatewayIntents};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::actions::SharedDice;
use crate::app::App;
use crate::clock::Clock;
use crate::config::{Config, Shards};
use crate::discord::api::rest::{BAD_TOKEN, Patience, Rest, RestError};
use crate::discord::api::route::Route;
use crate::discord::inbox::{Inbox, batches, catch_up};
use crate::discord::transport::application::Application;
use crate::discord::transport::gateway::Gateway;
use crate::jobs::upkeep::{Upkeep, recall_servers};
use crate::jobs::worker;
use crate::monitor::Monitor;

/// How long the interactions in hand may take once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(20);
/// How long the jobs that are due may take after that. The rest wait for the next start.
const JOBS_GRACE: Duration = Duration::from_secs(3);
/// The first wait of a start that finds Discord down. Each one after it is twice as long, up to the longest.
const FIRST_START_WAIT: Duration = Duration::from_secs(1);
const LONGEST_START_WAIT: Duration = Duration::from_secs(15);

/// A bot whose token and folders are known to work, and whose commands are registered.
pub struct Bot {
    app: Arc<App>,
    gateway: Gateway,
    upkeep: Upkeep,
}

impl Bot {
    /// Does all that can fail for a bad setting, and does it before any gateway connection is spent. It waits for a
    /// Discord that is down.
    pub async fn connect(config: Config, dice: Box<dyn Dice + Send>, clock: Clock) -> anyhow::Result<Self> {
        let token = config.token()?;
        let chosen_shards = config.shards()?;
        let erase_after_removal_days = config.erase_after_removal_days()?;
        let reads_posts = config.read_posts()?;
        let store = config.store()?;
        let backup_dir = config.backup_dir()?;
        let rest = Rest::new(&config.api_base, token, clock.clone())?;
        let gateway: BotGateway =
            wait_for_discord(&config, "connecting", || rest.get_with(Patience::ONCE, Route::GatewayForBot)).await?;
        let application = wait_for_discord(&config, "reading the application", || Application::fetch(&rest)).await?;
        let global_commands =
            wait_for_discord(&config, "registering the commands", || application.register_commands(&rest, &clock))
                .await?;
        tracing::info!("Invite the bot to a server: {}", application.invite_link());
        tracing::info!("{}", application.what_is_read(reads_posts));

        let shards = chosen_shards.unwrap_or(Shards::all(gateway.shards));
        store.serve(application.id);
        recall_servers(&store, backup_dir.as_deref(), Some(shards)).context("cannot list the servers' files")?;
        let app = Arc::new(App {
            store,
            dice: SharedDice::new(dice),
            clock,
            rest,
            user: application.user(),
            application: application.id,
            global_commands,
            privacy_policy: application.privacy_policy(),
            servers: Default::default(),
            inbox: Inbox::new(reads_posts),
            refused_roles: Default::default(),
            work: TaskTracker::new(),
            background: TaskTracker::new(),
            last_ignored_event: Default::default(),
        });
        // Only this one tells of channels, and of an invitation or a removal as it happens.
        let mut intents = GatewayIntents::GUILDS;
        intents.set(GatewayIntents::GUILD_MESSAGES, reads_posts);
        intents.set(GatewayIntents::MESSAGE_CONTENT, reads_posts && application.may_read_text());
        let gateway = Gateway::new(app.clone(), &config, gateway.url, shards, intents)?;
        Ok(Self { app, gateway, upkeep: Upkeep { shards, backup_dir, erase_after_removal_days } })
    }

    pub fn monitor(&self) -> Monitor {
        Monitor::of(&self.app)
    }

    /// Serves until `stop` is cancelled, and then finishes the work in hand.
    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        // Posts are counted in a task of their own, since the gateway's is woken for every post.
        let app = self.app.clone();
        let counting =
            AbortOnDropHandle::new(tokio::spawn(async move { tokio::join!(batches::run(&app), catch_up::run(&app)) }));
        let served = self.serve(&stop).await;
        drop(counting);
        // What is not written by then is read again at the next start.
        let _ = timeout(JOBS_GRACE, batches::finish(&self.app)).await;
        self.app.store.close().await;
        served
    }

    async fn serve(&self, stop: &CancellationToken) -> anyhow::Result<()> {
        let app = &*self.app;
        let answered_all = CancellationToken::new();
        let interactions = async {
            let served = self.gateway.serve(&app.rest, stop).await;
            app.work.close();
            if timeout(GRACE, app.work.wait()).await.is_err() {
                tracing::warn!(
                    "Stopping with {} replies undelivered. Their changes are posted at the next start",
                    app.work.len()
                );
            }
            answered_all.cancel();
            served
        };
        let jobs = async {
            tokio::select! {
                () = worker::work(app, &answered_all) => {}
                () = self.upkeep.run(app) => {}
                () = async { answered_all.cancelled().await; sleep(JOBS_GRACE).await } => {}
            }
        };
        tokio::join!(interactions, jobs).0
    }
}

/// Makes a call of the start until Discord answers it. Only a refusal ends the start.
pub(crate) async fn wait_for_discord<T, F>(config: &Config, step: &str, call: impl Fn() -> F) -> anyhow::Result<T>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut wait = FIRST_START_WAIT;
    loop {
        match call().await {
            Ok(answer) => return Ok(answer),
            Err(RestError::Refused { status: 401, .. }) => bail!(BAD_TOKEN),
            Err(RestError::Refused { status: 404, .. }) => {
                bail!("{} is not Discord's API. Give api_base without /api/v10", config.api_base)
            }
            Err(error @ RestError::Refused { .. }) => bail!("{step} failed: {error}"),
            Err(RestError::Unavailable(why)) => {
                tracing::warn!("Waiting for Discord at {}: {step} failed, and is tried again: {why}", config.api_base);
            }
        }
        sleep(wait).await;
        wait = (wait * 2).min(LONGEST_START_WAIT);
    }
}
