//! Our own export: complete, versioned, and described in `docs/export-format.md`.

mod checks;
mod format;
mod history_checks;
mod reading;
mod writing;

pub use self::format::FORMAT;
pub(super) use self::reading::read;
pub use self::writing::{write, write_characters};
