//! The commands for whoever hosts the bot. Each uses the bot's own transactions, so all are safe while it runs.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rules::names::key;

use crate::actions::files::transfers;
use crate::actions::history::erasure;
use crate::config::Config;
use crate::record::{Archive, GuildId, Timestamp, UserId};
use crate::store::Store;
use crate::transfer;
use crate::transfer::{Contents, MAX_FILE, export};

/// Prints the characters that `/import` would read. Its notes go to standard error.
pub fn check(file: &Path) -> Result<()> {
    let reading = transfer::read_attachment(&read(file, MAX_FILE as u64 + 1)?, None)?;
    reading.notes.iter().for_each(|note| eprintln!("note: {note}"));
    let archives = match reading.contents {
        Contents::Campaigns(archives) => archives,
        Contents::Characters(newcomers) => vec![Archive::of_sheets(newcomers.campaign, newcomers.characters)],
    };
    Ok(writeln!(std::io::stdout(), "{}", export::write_characters(&archives)?)?)
}

pub async fn backup(config: &Config, folder: &Path) -> Result<()> {
    let store = existing(config)?;
    let copies = Store::new(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    ensure!(
        folder.canonicalize()? != config.data_dir.canonicalize()?,
        "a backup needs a folder other than the data folder"
    );
    let guilds = store.guilds()?;
    for_each(&store, &guilds, "copied", async |guild| Ok(store.back_up(guild, &copies).await?)).await?;
    println!("Copied {} to {}", count(guilds.len(), "server"), folder.display());
    Ok(())
}

pub async fn export(config: &Config, server: GuildId, only: Option<&str>, file: &Path) -> Result<()> {
    let store = existing(config)?;
    require_record(&store, server)?;
    ensure!(
        file.extension().is_none_or(|it| it != "csv"),
        "this writes JSON. For a CSV roster, use /export format:csv"
    );
    ensure!(!file.exists(), "{} exists already", file.display());
    let (mut db, mut archives, progress) = (store.snapshot(server).await?, Vec::new(), progress("entries read"));
    for campaign in db.campaigns().await?.into_iter().filter(|it| only.is_none_or(|only| key(only) == key(&it.name))) {
        archives.push(db.archive(campaign, &|done| progress.inc(done as u64)).await?);
    }
    drop(db);
    store.close().await;
    ensure!(!archives.is_empty(), "server {server} has no such campaign");
    let (campaigns, json) = (archives.len(), export::write(archives)?);
    let bytes = if file.extension().is_some_and(|extension| extension == "gz") { transfer::gzip(&json)? } else { json };
    write_new(file, &bytes).with_context(|| format!("cannot write {}", file.display()))?;
    progress.finish_and_clear();
    println!("Wrote {} to {}", count(campaigns, "campaign"), file.display());
    Ok(())
}

/// Unlike `/import`, this takes an export of any size.
pub async fn import(config: &Config, server: GuildId, file: &Path) -> Result<()> {
    let progress = progress("entries stored");
    let reading = transfer::read(&read(file, u64::MAX)?, None, usize::MAX)?;
    let Contents::Campaigns(archives) = reading.contents else {
        bail!("that file holds characters and no whole campaign. Bring it in with /import, in the campaign's channel");
    };
    let store = config.store()?;
    let mut db = store.open(server).await?;
    db.begin().await?;
    let imported = transfers::add_campaigns(&mut db, archives, None, &|done| progress.inc(done as u64)).await?;
    db.commit().await?;
    drop(db);
    store.close().await;
    progress.finish_and_clear();
    reading.notes.iter().for_each(|note| eprintln!("note: {note}"));
    for (campaign, characters, entries) in imported {
        println!(
            "Imported {} into {}: {}, {}",
            campaign.name,
            config.data_dir.display(),
            count(characters, "character"),
            count(entries, "history entry")
        );
    }
    Ok(())
}

pub async fn erase(config: &Config, server: Option<GuildId>, user: Option<UserId>) -> Result<()> {
    let store = existing(config)?;
    server.map(|server| require_record(&store, server)).transpose()?;
    let (guilds, mut characters) = (server.map_or_else(|| store.guilds(), |server| Ok(vec![server]))?, 0);
    for_each(&store, &guilds, "erased", async |guild| {
        let db = store.open(guild).await?;
        match user {
            Some(user) => characters += erasure::erase_user(db, user, Timestamp::now()).await?,
            None => erasure::erase_server(db).await?,
        }
        Ok(())
    })
    .await?;
    match user {
        Some(user) => println!("No mention of user {user} is left. {} went with it", count(characters, "character")),
        None => println!("Erased the server's record"),
    }
    Ok(())
}

/// Works through servers, and then closes the store. One damaged file does not keep the others from being done.
async fn for_each(
    store: &Store,
    guilds: &[GuildId],
    done: &str,
    mut work: impl AsyncFnMut(GuildId) -> Result<()>,
) -> Result<()> {
    let (progress, mut failed) = (progress("servers done"), 0);
    for &guild in guilds {
        if let Err(error) = work(guild).await {
            progress.suspend(|| eprintln!("server {guild}: {error}"));
            failed += 1;
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    store.close().await;
    ensure!(failed == 0, "{failed} of {} could not be {done}", count(guilds.len(), "server"));
    Ok(())
}

/// The store, without creating a data folder that was only mistyped.
fn existing(config: &Config) -> Result<Store> {
    ensure!(
        config.data_dir.is_dir(),
        "there is no data folder {}. Set GUILDSCRIBE_DATA_DIR, or use --config",
        config.data_dir.display()
    );
    config.store()
}

fn require_record(store: &Store, server: GuildId) -> Result<()> {
    ensure!(store.guilds()?.contains(&server), "server {server} has no record here");
    Ok(())
}

fn read(file: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|opened| opened.take(most).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(bytes)
}

/// Whole or not at all, readable by its owner alone, and never over another file.
fn write_new(file: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(std::path::absolute(file)?.parent().context("it is no file")?)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file)?;
    Ok(())
}

/// Drawn on standard error, if that is a terminal.
fn progress(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {human_pos} {msg} ({elapsed})").expect("the template is valid");
    let bar = ProgressBar::new_spinner().with_style(style).with_message(what);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

fn count(count: usize, noun: &str) -> String {
    let plural = noun.strip_suffix('y').map_or(format!("{noun}s"), |stem| format!("{stem}ies"));
    format!("{} {}", crate::text::number(count), if count == 1 { noun } else { &plural })
}
