//! Starting and stopping.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use reqwest::Method;
use rules::dice::Dice;
use serenity::all::{BotGateway, HttpBuilder, InstallationContext, InteractionContext, Permissions};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::budget::Budget;
use super::connection::idle_manager;
use super::dispatch::Dispatcher;
use super::gateway::Gateway;
use super::rest::{BAD_TOKEN, Patience, Rest, RestError};
use crate::actions::{Failure, SharedDice};
use crate::config::{Config, Shards};
use crate::discord::call::{App, Call};
use crate::discord::{commands, roles};
use crate::record::UserId;

/// The commands that also work in a direct message to the bot.
const IN_DIRECT_MESSAGES: [&str; 1] = ["help"];
/// How long the work in hand may take once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(25);

/// A bot whose token and data folder are known to work, and whose commands are registered.
pub struct Bot {
    app: Arc<App>,
    gateway: Gateway,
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

        let commands = commands::all().into_iter().map(for_servers).collect::<Vec<_>>();
        let tree = poise::builtins::create_application_commands(&commands);
        let path = format!("/applications/{}/commands", application.id);
        let registered = rest.send(Patience::BACKGROUND, || rest.request(Method::PUT, &path).json(&tree)).await;
        registered.context("cannot register the commands")?;
        tracing::info!("Invite the bot to a server: {}", invite_link(application.id));

        // serenity's rate limiter keeps a bucket for every interaction for ever, and ignores the API base. It sends
        // only autocomplete answers, which no limit applies to; all else goes through `Rest`.
        let http =
            HttpBuilder::new(token).client(rest.client()).proxy(&config.api_base).ratelimiter_disabled(true).build();
        let http = Arc::new(http);
        let app = Arc::new(App {
            store,
            dice: SharedDice::new(dice),
            rest,
            user: application.bot.map_or(application.id, |bot| bot.id),
            roles: roles::Turns::default(),
            work: TaskTracker::new(),
            stopping: CancellationToken::new(),
        });
        let dispatcher = Arc::new(Dispatcher::new(app.clone(), commands, idle_manager(http.clone())?));
        Ok(Self { app, gateway: Gateway { url: gateway.url, shards, budget: Budget::default(), http, dispatcher } })
    }

    /// Serves until `stop` is cancelled, and then finishes the work in hand.
    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let app = self.app;
        let tidy = async {
            loop {
                tokio::time::sleep(Duration::from_secs(60)).await;
                app.store.tidy().await;
            }
        };
        let served = tokio::select! {
            served = self.gateway.serve(&app.rest, &stop) => served,
            () = tidy => Ok(()),
        };

        app.stopping.cancel();
        app.work.close();
        if tokio::time::timeout(GRACE, app.work.wait()).await.is_err() {
            tracing::warn!("Stopping with {} replies undelivered. Their changes are stored", app.work.len());
        }
        app.store.close().await;
        served
    }
}

/// By default Discord also offers a command in servers that never added the bot, to a user who installed it.
fn for_servers(command: poise::Command<Call, Failure>) -> poise::Command<Call, Failure> {
    let direct = IN_DIRECT_MESSAGES.contains(&&*command.name).then_some(InteractionContext::BotDm);
    poise::Command {
        install_context: Some(vec![InstallationContext::Guild]),
        interaction_context: Some([InteractionContext::Guild].into_iter().chain(direct).collect()),
        ..command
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
    // Answering a command needs none of these. All but the last are for posting late, and for seeing whether a post
    // has already arrived.
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::ATTACH_FILES
        | Permissions::READ_MESSAGE_HISTORY
        | Permissions::MANAGE_ROLES;
    let query = format!("client_id={application}&scope=bot+applications.commands&permissions={}", permissions.bits());
    format!("https://discord.com/oauth2/authorize?{query}")
}
