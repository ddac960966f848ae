//! Writing the token into the settings file.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, anyhow};
use tempfile::NamedTempFile;
use toml_edit::{DocumentMut, value};

const NEW_FILE: &str = "\
# Guildscribe's settings. config.example.toml explains these and the others.
# Whoever has the token can act as the bot, so give this file to nobody.
token = \"\"
";
const BACKUP_DIR: &str = "backups";

/// Sets the token, and turns daily backups on unless the file has that setting. All else in the file is kept, comments
/// too. It is replaced whole or not at all, by one that its owner alone can read.
pub fn save_token(file: &Path, token: &str) -> anyhow::Result<()> {
    if !file.exists() {
        return replace(file, &with_token(NEW_FILE, token)?);
    }
    // If it is a link, that stays one.
    let file = file.canonicalize()?;
    replace(&file, &with_token(&fs::read_to_string(&file)?, token)?)
}

fn with_token(settings: &str, token: &str) -> anyhow::Result<String> {
    // The parser's own message would quote a line, which may hold a secret.
    let mut settings: DocumentMut = settings.parse().map_err(|_| anyhow!("it is not TOML"))?;
    let mut new_token = toml_edit::Value::from(token);
    if let Some(old_token) = settings.get("token").and_then(|item| item.as_value()) {
        // The decor holds the comment at the end of the line.
        *new_token.decor_mut() = old_token.decor().clone();
    }
    settings["token"] = value(new_token);
    settings.entry("backup_dir").or_insert(value(BACKUP_DIR));
    Ok(settings.to_string())
}

fn replace(file: &Path, text: &str) -> anyhow::Result<()> {
    // On Unix, a temporary file is its owner's alone from the start.
    let mut draft = NamedTempFile::new_in(file.parent().context("it is no file")?)?;
    #[cfg(windows)]
    if let Err(error) = crate::platform::keep_to_owner(draft.path()) {
        // Some file systems, such as exFAT, have no permissions.
        tracing::warn!("Other users of this computer may be able to read {}: {error}", file.display());
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(file).map_err(|failed| failed.error)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_token_is_set_and_backups_are_on_unless_the_host_has_chosen() {
        for (before, after) in [
            ("", "token = \"a.b\"\nbackup_dir = \"backups\"\n"),
            ("log = 'warn'", "log = 'warn'\ntoken = \"a.b\"\nbackup_dir = \"backups\"\n"),
            ("\u{feff}token = ''\r\n", "token = \"a.b\"\nbackup_dir = \"backups\"\n"),
            ("backup_dir = ''\n", "backup_dir = ''\ntoken = \"a.b\"\n"),
            (
                "# Above\ntoken = '' # Beside\nbackup_dir = 'D:\\copies'\n# Below\n",
                "# Above\ntoken = \"a.b\" # Beside\nbackup_dir = 'D:\\copies'\n# Below\n",
            ),
        ] {
            assert_eq!(with_token(before, "a.b").unwrap(), after);
        }
    }
}
