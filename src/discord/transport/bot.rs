//! Starting and stopping.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use reqwest::Method;
use rules::dice::Dice;
use serenity::all::{BotGateway, Client, ClientBuilder, GatewayError, GatewayIntents, HttpBuilder, Permissions};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::close_codes;
use super::dispatch::Dispatcher;
use super::rest::{Patience, Rest, RestError};
use crate::actions::SharedDice;
use crate::config::{Config, Shards};
use crate::discord::call::App;
use crate::discord::{commands, roles};
use crate::record::UserId;

const BAD_TOKEN: &str =
    "Discord refused the bot's token. Reset it on the application's Bot page, and set DISCORD_TOKEN to the new one";
/// Discord resets the token of a bot that connects 1,000 times in a day. This many are always left unused.
const SPARE_CONNECTIONS: u64 = 50;
/// How long the work in hand may take once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(25);

/// A bot whose token and data folder are known to work, and whose commands are registered.
pub struct Bot {
    app: Arc<App>,
    client: Client,
    shards: Shards,
    /// How long to stay away from the gateway, after too many connections today.
    cooling_off: Option<Duration>,
}

#[derive(serde::Deserialize)]
struct Application {
    id: UserId,
    bot: Option<BotUser>,
}

#[derive(serde::Deserialize)]
struct BotUser {
    id: UserId,
}

impl Bot {
    /// Does all that can fail for a bad setting, and does it before any gateway connection is spent.
    pub async fn connect(config: Config, dice: Box<dyn Dice + Send>) -> anyhow::Result<Self> {
        let (token, chosen_shards) = (config.token()?, config.shards()?);
        let store = config.store()?;
        let rest = Rest::new(&config.api_base, token)?;
        let gateway: BotGateway = rest.get("/gateway/bot").await.map_err(|error| unreachable(&config, error))?;
        let application: Application =
            rest.get("/oauth2/applications/@me").await.map_err(|error| unreachable(&config, error))?;
        let shards = chosen_shards.unwrap_or(Shards::all(gateway.shards));

        let commands = commands::all();
        let tree = poise::builtins::create_application_commands(&commands);
        let path = format!("/applications/{}/commands", application.id);
        let registered = rest.send(Patience::BACKGROUND, || rest.request(Method::PUT, &path).json(&tree)).await;
        registered.context("cannot register the commands")?;
        tracing::info!("Invite the bot to a server: {}", invite_link(application.id));

        // serenity's rate limiter keeps a bucket for every interaction for ever, and ignores the API base. It sends
        // only autocomplete answers, which no limit applies to; all else goes through `Rest`.
        let http =
            HttpBuilder::new(token).client(rest.client()).proxy(&config.api_base).ratelimiter_disabled(true).build();
        let app = Arc::new(App {
            store,
            dice: SharedDice::new(dice),
            rest,
            user: application.bot.map_or(application.id, |bot| bot.id),
            roles: roles::Turns::default(),
            work: TaskTracker::new(),
            stopping: CancellationToken::new(),
        });
        let dispatcher = Dispatcher::new(app.clone(), commands);
        let client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).framework(dispatcher).await?;
        // serenity falls back to the real gateway if its own request for the address fails.
        *client.ws_url.lock().await = gateway.url;

        let limit = gateway.session_start_limit;
        let is_low = limit.remaining < u64::from(shards.last - shards.first) + 1 + SPARE_CONNECTIONS;
        Ok(Self { app, client, shards, cooling_off: is_low.then_some(Duration::from_millis(limit.reset_after)) })
    }

    /// Serves until `stop` is cancelled, and then finishes the work in hand.
    pub async fn run(mut self, stop: CancellationToken) -> anyhow::Result<()> {
        let (app, shard_manager) = (self.app.clone(), self.client.shard_manager.clone());
        let serve = async {
            if let Some(wait) = self.cooling_off {
                tracing::warn!(
                    "Today's gateway connections are nearly used up. Waiting {} s for new ones",
                    wait.as_secs()
                );
                tokio::time::sleep(wait).await;
            }
            // Despite the range's type, serenity includes its end.
            self.client.start_shard_range(self.shards.first..self.shards.last, self.shards.total).await
        };
        let tidy = async {
            loop {
                tokio::time::sleep(Duration::from_secs(60)).await;
                app.store.tidy().await;
            }
        };
        let served = tokio::select! {
            served = serve => served.map_err(|error| match error {
                serenity::Error::Gateway(GatewayError::InvalidAuthentication) => anyhow!(BAD_TOKEN),
                other => anyhow!("Discord closed the gateway for good: {other}"),
            }),
            cause = close_codes::fatal_close() => Err(anyhow!("Discord closed the gateway for good: {cause}")),
            () = stop.cancelled() => Ok(()),
            () = tidy => Ok(()),
        };

        if served.is_ok() {
            shard_manager.shutdown_all().await;
        }
        app.stopping.cancel();
        app.work.close();
        if tokio::time::timeout(GRACE, app.work.wait()).await.is_err() {
            tracing::warn!("Stopping with {} replies undelivered. Their changes are stored", app.work.len());
        }
        app.store.close().await;
        served
    }
}

fn unreachable(config: &Config, error: RestError) -> anyhow::Error {
    match error {
        RestError::Refused { status: 401, .. } => anyhow!(BAD_TOKEN),
        RestError::Refused { status: 404, .. } => {
            anyhow!("{} is not Discord's API. Give api_base without /api/v10", config.api_base)
        }
        other => anyhow!("cannot reach Discord at {}: {other}", config.api_base),
    }
}

fn invite_link(application: UserId) -> String {
    // Answering a command needs none of these. Posting after a missed deadline needs the first four.
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::MANAGE_ROLES;
    let query = format!("client_id={application}&scope=bot+applications.commands&permissions={}", permissions.bits());
    format!("https://discord.com/oauth2/authorize?{query}")
}
