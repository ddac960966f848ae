//! A backup each day, in a folder named by its date in UTC.
//!
//! Each folder holds every server. A file that has not changed is a hard link to its earlier copy, and so is one that
//! has gone missing or failed its check. That is why dropping the oldest folder never drops a last good copy.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use tokio::task::spawn_blocking;

use super::backup_days::BackupDays;
use crate::clock::Clock;
use crate::platform;
use crate::record::GuildId;
use crate::store::{Store, file_in};

/// Where the day's folder is filled. It gets its date once it is whole.
const UNFINISHED: &str = "unfinished";

/// Makes today's backup, unless there is one.
pub async fn back_up(store: &Store, root: &Path, clock: &Clock) -> anyhow::Result<()> {
    let date = TimeZone::UTC.to_datetime(jiff::Timestamp::from_second(clock.now().0)?).date();
    if clock.is_confirmed() {
        BackupDays::in_folder(root)?.redate(date)?;
    }
    let today = root.join(date.to_string());
    if today.exists() {
        return Ok(());
    }
    let draft = root.join(UNFINISHED);
    let copies = Store::new(&draft)?;
    let root = root.to_owned();
    let (days, mut earlier) = spawn_blocking(move || prepare(&root, date)).await??;

    let mut copied = 0;
    let mut failed = 0;
    for guild in store.guilds()? {
        match copy_if_changed(store, guild, &copies, earlier.get(&guild)).await {
            Ok(false) => {}
            Ok(true) => {
                earlier.remove(&guild);
                copied += 1;
            }
            Err(error) => {
                tracing::error!("Server {guild} was not backed up, and keeps its last good copy: {error}");
                failed += 1;
            }
        }
    }
    let kept = earlier.len();
    let folder = today.clone();
    spawn_blocking(move || finish(&draft, &folder, &earlier, &days)).await??;
    tracing::info!("Backed up to {}: {copied} copied, {kept} as before, {failed} failed", today.display());
    Ok(())
}

/// Empties the unfinished folder. Gives the earlier days' folders, and each server's newest copy.
fn prepare(root: &Path, today: Date) -> io::Result<(BackupDays, BTreeMap<GuildId, PathBuf>)> {
    for left in fs::read_dir(root.join(UNFINISHED))? {
        fs::remove_file(left?.path())?;
    }
    let days = BackupDays::in_folder(root)?.before(today);
    let newest = days.newest_copies()?;
    Ok((days, newest))
}

/// Copies a server's file if it has changed, and says whether it did. A copy carries the time of its original, which is
/// how an unchanged file is known without opening it.
async fn copy_if_changed(
    store: &Store,
    guild: GuildId,
    copies: &Store,
    earlier: Option<&PathBuf>,
) -> anyhow::Result<bool> {
    if store.stamp(guild).is_none() {
        store.sum_up(guild).await?;
    }
    let time = store.stamp(guild).map(|stamp| stamp.modified);
    if time.is_some() && time == earlier.and_then(|copy| copy.metadata().ok()?.modified().ok()) {
        return Ok(false);
    }
    store.back_up(guild, copies).await?;
    File::options().write(true).open(copies.path(guild))?.set_modified(time.unwrap_or_else(SystemTime::now))?;
    Ok(true)
}

/// Adds the copies that are `carried` over from earlier days, and gives the folder its date.
fn finish(draft: &Path, today: &Path, carried: &BTreeMap<GuildId, PathBuf>, days: &BackupDays) -> io::Result<()> {
    for (&guild, copy) in carried {
        let link = file_in(draft, guild);
        // Some file systems, such as exFAT and many network shares, have no links.
        if fs::hard_link(copy, &link).is_err() {
            fs::copy(copy, &link)?;
            // Windows syncs only a file that is open for writing.
            File::options().write(true).open(&link)?.sync_all()?;
        }
    }
    platform::sync_folder(draft)?;
    fs::rename(draft, today)?;
    platform::sync_folder(today.parent().unwrap_or(today))?;
    days.prune()
}
