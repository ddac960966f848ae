//! Keeping the files that the bot sends.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use playground::File;

/// A new temporary folder, made for the first file. It outlives the trial, so that an export or a chart can be opened.
#[derive(Default)]
pub struct Downloads {
    folder: Option<PathBuf>,
}

impl Downloads {
    /// Saves a file without replacing any other, and gives its path.
    pub fn save(&mut self, file: &File) -> io::Result<PathBuf> {
        let folder = match &self.folder {
            Some(folder) => folder,
            None => self.folder.insert(tempfile::Builder::new().prefix("guildscribe-").tempdir()?.keep()),
        };
        let name = Path::new(&file.name).file_name().map_or("file".into(), |name| name.to_string_lossy());
        let mut path = folder.join(&*name);
        for copy in 2.. {
            if !path.exists() {
                break;
            }
            path = folder.join(format!("{copy}-{name}"));
        }
        fs::File::create_new(&path)?.write_all(&file.bytes)?;
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_stay_in_the_folder_and_never_replace_each_other() {
        let folder = tempfile::tempdir().unwrap();
        let mut downloads = Downloads { folder: Some(folder.path().to_owned()) };
        let mut save = |name: &str| downloads.save(&File { name: name.into(), bytes: name.into() }).unwrap();

        assert_eq!(save("party.csv"), folder.path().join("party.csv"));
        assert_eq!(save("../party.csv"), folder.path().join("2-party.csv"));
        assert_eq!(fs::read(folder.path().join("party.csv")).unwrap(), b"party.csv");
    }
}
