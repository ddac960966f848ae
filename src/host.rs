//! The commands for whoever hosts the bot. Each uses the bot's own transactions, so all are safe while it runs.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rules::names::key;
use tokio::task::spawn_blocking;

use crate::actions::Failure;
use crate::actions::files::exports::{self, Scope};
use crate::actions::files::staging::{self, Staging};
use crate::actions::files::wait_for;
use crate::actions::history::{erasure, forgetting};
use crate::clock::Clock;
use crate::config::Config;
use crate::jobs::upkeep::recall_servers;
use crate::record::{Actor, GuildId, Timestamp, UserId};
use crate::store::{Place, Store, StoreError};
use crate::text::{export_note, plain};
use crate::transfer::export::{self, Note, Outline, Size, Source};

pub async fn backup(config: &Config, folder: &Path) -> Result<()> {
    let store = existing(config)?;
    let copies = Store::new(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    ensure!(
        folder.canonicalize()? != config.data_dir.canonicalize()?,
        "a backup needs a folder other than the data folder"
    );
    let guilds = store.guilds()?;
    for_each_server(&store, &guilds, "copied", async |guild| Ok(store.back_up(guild, &copies).await?)).await?;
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
    let mut db = store.snapshot(server).await?;
    let campaigns = db.campaigns().await?.into_iter().filter(|it| only.is_none_or(|only| key(only) == key(&it.name)));
    let scopes: Vec<Scope> = campaigns.map(|campaign| Scope { campaign, only: None, player: None }).collect();
    let campaigns = scopes.len();
    let is_gzipped = file.extension().is_some_and(|it| it == "gz");
    let path = file.to_owned();
    let progress = progress("entries written");
    let write = move || {
        ensure!(campaigns > 0, "server {server} has no such campaign");
        let mut write = |out: &mut dyn Write| wait_for(exports::write_json(&mut db, &scopes, out, || progress.inc(1)));
        let written = write_new(&path, |mut file| {
            if is_gzipped {
                let mut packed = export::gzipped(file);
                write(&mut packed)?;
                return Ok(packed.try_finish()?);
            }
            Ok(write(&mut file)?)
        });
        progress.finish_and_clear();
        written.with_context(|| format!("cannot write {}", path.display()))
    };
    let written = spawn_blocking(write).await?;
    store.close().await;
    written?;
    println!("Wrote {} to {}", count(campaigns, "campaign"), file.display());
    Ok(())
}

/// Adds the campaigns of an export to a server. Unlike `/import`, this takes a file of any size.
pub async fn import(config: &Config, server: GuildId, file: &Path) -> Result<()> {
    let is_plain_file = file.metadata().with_context(|| format!("cannot read {}", file.display()))?.is_file();
    ensure!(is_plain_file, "{} is no ordinary file, and an export is read twice", file.display());
    let progress = progress("entries stored");
    let outline = outline(Source::File(file))?;
    let sizes = outline.sizes();
    let store = store(config)?;
    let path = file.to_owned();
    let bar = progress.clone();
    let mut staging = Staging::new(&store, server, Actor::Host, Clock::default().now());
    let fill = move || (staging.fill(Source::File(&path), &outline, None, || bar.inc(1)), staging);
    let (filled, staging) = spawn_blocking(fill).await?;
    let shown = async {
        let notes = filled?;
        let mut db = store.open(server).await?;
        db.begin().await?;
        staging.show(&mut db, &sizes, Place::default()).await?;
        db.commit().await?;
        Ok::<_, Failure>(notes)
    };
    let shown = shown.await;
    if shown.is_err() {
        staging.discard().await;
    }
    store.close().await;
    progress.finish_and_clear();
    print_notes(&shown?);
    for Size { name, characters, entries, .. } in sizes {
        let characters = count(characters, "character");
        let entries = count(entries, "history entry");
        println!("Imported {name} into {}: {characters}, {entries}", config.data_dir.display());
    }
    Ok(())
}

fn outline(source: Source) -> Result<Outline> {
    match Outline::of(source).map_err(Failure::from)? {
        Some(outline) if !outline.sizes().is_empty() => Ok(outline),
        _ => bail!(
            "that file is no export of a whole campaign. Characters come in with /import, in the campaign's channel"
        ),
    }
}

fn print_notes(notes: &[Note]) {
    for note in notes {
        eprintln!("note: {}", plain(&export_note(note)));
    }
}

pub async fn erase(config: &Config, server: Option<GuildId>, user: Option<UserId>) -> Result<()> {
    let store = existing(config)?;
    let guilds = match server {
        Some(server) => {
            require_record(&store, server)?;
            vec![server]
        }
        None => store.guilds()?,
    };
    let mut characters = 0;
    for_each_server(&store, &guilds, "erased", async |guild| {
        let now = Clock::default().now();
        match user {
            Some(user) => characters += forgetting::erase_user(&store, guild, user, now).await?,
            None => match erase_server(&store, guild, now).await {
                Err(Failure::Store(StoreError::Damaged(_) | StoreError::Missing)) => {
                    store.replace_with_blank(guild).await?
                }
                erased => erased?,
            },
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

async fn erase_server(store: &Store, guild: GuildId, now: Timestamp) -> Result<(), Failure> {
    erasure::discard_campaigns(&mut store.open(guild).await?, now).await?;
    staging::remove_hidden(store, guild, now).await?;
    erasure::erase_server(&mut store.open(guild).await?, now).await
}

/// Works through servers, and then closes the store. One damaged file does not keep the others from being done.
async fn for_each_server(
    store: &Store,
    guilds: &[GuildId],
    done: &str,
    mut work: impl AsyncFnMut(GuildId) -> Result<()>,
) -> Result<()> {
    let progress = progress("servers done");
    let mut failed = 0;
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
    store(config)
}

fn store(config: &Config) -> Result<Store> {
    let store = config.store()?;
    recall_servers(&store, config.backup_dir.as_deref(), config.shards()?).context("cannot list the servers' files")?;
    Ok(store)
}

fn require_record(store: &Store, server: GuildId) -> Result<()> {
    ensure!(store.has_record(server), "server {server} has no record here");
    Ok(())
}

/// Writes a file whole or not at all, readable by its owner alone, and never over another file.
fn write_new(file: &Path, write: impl FnOnce(&File) -> Result<()>) -> Result<()> {
    let draft = tempfile::NamedTempFile::new_in(std::path::absolute(file)?.parent().context("it is no file")?)?;
    write(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file)?;
    Ok(())
}

/// A count of work done, drawn on standard error, if that is a terminal.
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
