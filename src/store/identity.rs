//! Telling whether an open file is still the one at its path. SQLite would write on into one that was deleted.

use std::fs::Metadata;
use std::io;
use std::path::Path;

use super::{Result, StoreError};

/// SQLite's smallest page.
const SHORTEST: u64 = 512;

/// What tells a file from another that has taken its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FileId(u64);

impl FileId {
    /// The id of the file at a path, unless there is none that could hold a record.
    pub fn at(path: &Path) -> Result<Self> {
        match path.metadata() {
            // SQLite would take it for a new database, and the loss would go unnoticed.
            Ok(file) if file.len() < SHORTEST => Err(StoreError::Damaged("the file is empty".to_owned())),
            Ok(file) => Ok(Self::of(&file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(StoreError::Missing),
            Err(error) => Err(error.into()),
        }
    }

    #[cfg(unix)]
    fn of(file: &Metadata) -> Self {
        Self(std::os::unix::fs::MetadataExt::ino(file))
    }

    /// One id for all files, since an open file cannot be replaced on this system.
    #[cfg(not(unix))]
    fn of(_: &Metadata) -> Self {
        Self(0)
    }
}
