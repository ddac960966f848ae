//! Which servers have a record, so that a file that has gone missing is not taken for a new server's.
//!
//! Each has an empty marker file, `SERVER_ID.known`, beside its own. Where that is lost too, or a release that made none came
//! before, the index and the backups still tell of the server.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::opening::remove_if_there;
use super::{Store, file_in};
use crate::record::GuildId;

const MARKER_EXTENSION: &str = "known";

pub(super) struct Known {
    folder: PathBuf,
    /// The servers that this process has learnt of, whether or not their marker is there.
    remembered: Mutex<BTreeSet<GuildId>>,
}

impl Known {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), remembered: Mutex::default() }
    }

    /// Notes that a server has a record. If the marker cannot be made now, [`Store::register_guilds`] makes it.
    pub fn register(&self, guild: GuildId) {
        self.remembered.lock().insert(guild);
        let _ = self.write_marker(guild);
    }

    pub fn remember(&self, guild: GuildId) {
        self.remembered.lock().insert(guild);
    }

    fn write_marker(&self, guild: GuildId) -> io::Result<()> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(self.marker_of(guild))?;
        Ok(())
    }

    fn marker_of(&self, guild: GuildId) -> PathBuf {
        file_in(&self.folder, guild).with_extension(MARKER_EXTENSION)
    }
}

impl Store {
    /// Learns of the servers in the index and of `others`. Those that `belong` elsewhere, and whose file has left, are
    /// not missed.
    pub fn recall(&self, others: Vec<GuildId>, belongs: impl Fn(GuildId) -> bool) -> io::Result<()> {
        self.index().load();
        for guild in [self.guilds()?, self.index().guilds(), others].concat() {
            if belongs(guild) || self.path(guild).exists() {
                self.known().remember(guild);
            } else if self.is_serving() {
                self.index().remove(guild);
                remove_if_there(&self.known().marker_of(guild))?;
            }
        }
        Ok(())
    }

    /// Whether the server has a record, even if its file is missing. It asks the disk.
    pub fn has_record(&self, guild: GuildId) -> bool {
        let is_remembered = self.known().remembered.lock().contains(&guild);
        is_remembered || self.path(guild).exists() || self.known().marker_of(guild).exists()
    }

    /// The servers that have a record, even if its file is missing.
    pub fn guilds(&self) -> io::Result<Vec<GuildId>> {
        let mut guilds = named_in(self.folder(), &["sqlite", "sqlite-wal", MARKER_EXTENSION])?;
        guilds.extend(self.known().remembered.lock().iter());
        Ok(guilds.into_iter().collect())
    }

    /// Makes the markers that are lacking, as for a file that the host has put here.
    pub fn register_guilds(&self) -> io::Result<()> {
        let marked = named_in(self.folder(), &[MARKER_EXTENSION])?;
        for guild in self.guilds()? {
            if !marked.contains(&guild) {
                self.known().register(guild);
            }
        }
        Ok(())
    }
}

/// The servers that have a file in a data folder.
pub fn servers_in(folder: &Path) -> io::Result<BTreeSet<GuildId>> {
    named_in(folder, &["sqlite"])
}

fn named_in(folder: &Path, extensions: &[&str]) -> io::Result<BTreeSet<GuildId>> {
    let mut guilds = BTreeSet::new();
    for file in fs::read_dir(folder)? {
        if let Some((id, extension)) = file?.file_name().to_string_lossy().split_once('.')
            && extensions.contains(&extension)
            && let Ok(guild) = id.parse()
        {
            guilds.insert(guild);
        }
    }
    Ok(guilds)
}
