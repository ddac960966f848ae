//! `guildscribe try`: the real bot on the playground, with a terminal in place of Discord's app.

mod downloads;
mod forms;
mod improvising;
mod instruction;
mod keyboard;
mod markdown;
mod sample;
mod screen;
mod seat;
mod table;

use std::io;
use std::path::Path;

use anyhow::{Context, bail};
use keyboard::Keyboard;
use playground::Playground;
use sample::Script;
use table::Table;
use tokio_util::sync::CancellationToken;

use crate::language::Language;
use crate::{Bot, Clock, Config, Monitor, RandomDice};

pub use sample::games;

/// Plays a sample campaign until the user quits or the input ends. Only the files that the bot sent are kept. The
/// server and all its members speak `language`, which is one of [`languages`]. `game` is one of [`games`], or the path of
/// a rulebook.
///
/// Reading a line blocks its thread, so this needs the multi-threaded runtime.
pub async fn run(game: &Path, language: &str) -> anyhow::Result<()> {
    let script = Language::of_locale(language).speak(|| Script::of(game))?;
    let data = tempfile::tempdir().context("cannot make a temporary data folder")?;
    let playground = Playground::start().await.context("cannot listen on 127.0.0.1")?;
    playground.set_message_content(true);
    let config = Config::local(playground.token(), playground.base_url(), data.path());
    let bot = Bot::connect(config, Box::new(RandomDice), Clock::default()).await?;
    let monitor = bot.monitor();
    let stop = CancellationToken::new();
    let mut bot = tokio::spawn(bot.run(stop.clone()));
    tokio::select! {
        () = playground.wait_ready() => {}
        ended = &mut bot => {
            ended??;
            bail!("the bot stopped before it was ready");
        }
    }

    let played = Language::of_locale(language).speak_throughout(play(&playground, monitor, script, language)).await;
    stop.cancel();
    bot.await??;
    match played {
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => Ok(()),
        other => other,
    }
}

/// The tags of the languages, English first.
pub fn languages() -> impl Iterator<Item = &'static str> {
    Language::all().map(Language::tag)
}

async fn play(playground: &Playground, monitor: Monitor, script: Script, locale: &str) -> anyhow::Result<()> {
    let mut table = Table::set(playground, monitor, script, locale).await?;
    let mut keyboard = Keyboard::open()?;
    table.greet()?;
    while let Some(line) = keyboard.read(table.seat())? {
        if table.obey(&line, &mut keyboard).await?.is_break() {
            break;
        }
    }
    Ok(table.finish().await?)
}
