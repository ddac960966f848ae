//! The floor: a bare poise bot whose one command commits one row, as durably as Guildscribe does, and answers.

use anyhow::{Error, Result};
use serenity::all::{ClientBuilder, GatewayIntents, HttpBuilder};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection};
use tokio::sync::Mutex;

/// The benchmark starts its own program again with this set, to be the floor.
pub const VARIABLE: &str = "BE_THE_FLOOR";

type Context<'a> = poise::Context<'a, Mutex<SqliteConnection>, Error>;

/// Awards
#[poise::command(slash_command, subcommands("xp"))]
async fn award(_: Context<'_>) -> Result<()> {
    Ok(())
}

/// Commits one row
#[poise::command(slash_command)]
async fn xp(context: Context<'_>, party: String, amount: i32, reason: String) -> Result<()> {
    let insert = sqlx::query("INSERT INTO awards VALUES (?, ?, ?)").bind(&party).bind(amount).bind(reason);
    insert.execute(&mut *context.data().lock().await).await?;
    context.say(format!("{amount} XP for {party}")).await?;
    Ok(())
}

pub async fn serve() -> Result<()> {
    let options =
        SqliteConnectOptions::new().filename("floor.sqlite").create_if_missing(true).disable_statement_logging();
    let mut db = options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full).connect().await?;
    sqlx::query("CREATE TABLE awards (party TEXT, amount INTEGER, reason TEXT)").execute(&mut db).await?;
    let framework = poise::Framework::builder()
        .options(poise::FrameworkOptions { commands: vec![award()], ..Default::default() })
        .setup(|context, _, framework| {
            Box::pin(async move {
                poise::builtins::register_globally(context, &framework.options().commands).await?;
                Ok(Mutex::new(db))
            })
        })
        .build();
    let token = std::env::var("DISCORD_TOKEN")?;
    let base = std::env::var("GUILDSCRIBE_API_BASE")?;
    let http = HttpBuilder::new(token).proxy(base).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).framework(framework).await?;
    anyhow::ensure!(
        client.ws_url.lock().await.starts_with("ws://127.0.0.1"),
        "the playground did not name its gateway"
    );
    Ok(client.start().await?)
}
