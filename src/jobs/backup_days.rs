//! The folders of the daily backups, each named by its date in UTC.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::ToSpan;
use jiff::civil::Date;

use crate::record::GuildId;
use crate::store::{file_in, servers_in};

const DAYS_KEPT: usize = 14;

/// The dates that have a folder, in the order in which they were made.
pub struct BackupDays {
    root: PathBuf,
    dates: Vec<Date>,
}

impl BackupDays {
    /// Lists the folders, in the order of their dates.
    pub fn in_folder(root: &Path) -> io::Result<Self> {
        let mut dates = Vec::new();
        for entry in fs::read_dir(root)? {
            let entry = entry?;
            if let Some(name) = entry.file_name().to_str()
                && let Ok(date) = name.parse::<Date>()
                && date.to_string() == name
                && entry.path().is_dir()
            {
                dates.push(date);
            }
        }
        dates.sort();
        Ok(Self { root: root.to_owned(), dates })
    }

    /// Counts the folders that are dated after today as the oldest. Whichever clock was wrong, they were made before
    /// today's.
    pub fn before(mut self, today: Date) -> Self {
        self.dates.sort_by_key(|&date| date <= today);
        self
    }

    /// Gives the folders that are dated after today the latest dates that are free: the days on which the clock was
    /// wrong.
    pub fn redate(&self, today: Date) -> io::Result<()> {
        let earlier = (1..).map(|days: i32| today.saturating_sub(days.days()));
        let free = earlier.filter(|&date| !self.folder(date).exists());
        let misdated = self.dates.iter().rev().filter(|&&date| date > today);
        for (&wrong, right) in misdated.zip(free) {
            fs::rename(self.folder(wrong), self.folder(right))?;
            tracing::warn!("The backup of {wrong} was dated by a wrong clock, and is now that of {right}");
        }
        Ok(())
    }

    /// Each server's newest copy.
    pub fn newest_copies(&self) -> io::Result<BTreeMap<GuildId, PathBuf>> {
        let mut newest = BTreeMap::new();
        for &date in &self.dates {
            let folder = self.folder(date);
            newest.extend(servers_in(&folder)?.into_iter().map(|guild| (guild, file_in(&folder, guild))));
        }
        Ok(newest)
    }

    /// The servers in the folder with the latest date, which holds all that were in those before it.
    pub fn guilds(&self) -> io::Result<Vec<GuildId>> {
        let Some(&latest) = self.dates.last() else { return Ok(Vec::new()) };
        Ok(servers_in(&self.folder(latest))?.into_iter().collect())
    }

    /// Removes the oldest folders, once one more has been made.
    pub fn prune(&self) -> io::Result<()> {
        for &date in self.dates.iter().rev().skip(DAYS_KEPT - 1) {
            remove(&self.folder(date))?;
        }
        Ok(())
    }

    fn folder(&self, date: Date) -> PathBuf {
        self.root.join(date.to_string())
    }
}

/// Removes a day's folder. Only what a data folder holds goes, in case the host keeps other things under such a name.
fn remove(day: &Path) -> io::Result<()> {
    for guild in servers_in(day)? {
        let file = file_in(day, guild);
        fs::remove_file(&file)?;
        for side in ["sqlite-wal", "sqlite-shm", "known"] {
            // Most copies have no such file.
            let _ = fs::remove_file(file.with_extension(side));
        }
    }
    // It stays if anything else is in it.
    let _ = fs::remove_dir(day);
    Ok(())
}
