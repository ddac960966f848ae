//! Our own export: complete, versioned, and described in `docs/export-format.md`.
//!
//! Neither reading nor writing holds more than one item of it at a time. A file is read twice, since its keys may be
//! in any order: first for its [`Outline`], and then for each item, which is checked against that.

pub(super) mod characters;
pub(super) mod checks;
mod fault;
mod format;
mod history_checks;
mod json;
mod ledger;
pub(super) mod outline;
mod packing;
mod posters;
mod reading;
mod rfc3339;
mod share;
mod sums;
#[cfg(test)]
pub(super) mod tests;
mod traits;
pub(super) mod values;
mod writing;

use serde::{Deserialize, Serialize};

use crate::record::{Amount, Campaign};

pub use self::characters::{Extras, listing};
pub use self::fault::{Fault, Problem};
pub use self::format::List;
pub use self::ledger::LedgerWriter;
pub use self::outline::{Outline, Size};
pub use self::packing::{MAX_UNPACKED, Packer, Source, discord_ids, gzipped, packed};
pub use self::reading::read_campaigns;
pub use self::share::Share;
pub use self::writing::{Writer, add_shards};

/// What an attachment that is an export holds.
#[derive(Debug)]
pub enum Exported {
    /// Whole campaigns, which [`read_campaigns`] gives row by row.
    Campaigns(Vec<Size>, Vec<Note>),
    Share(Share),
}

/// What is left out, or read in a particular way. A list of names is of characters, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    /// Their level or derived numbers are not those that the rules give.
    Reworked(Vec<String>),
    /// The campaigns of which the file has only one player's characters.
    SharesLeftOut(Vec<String>),
    NoHistory,
    /// The traits that the campaign has no place for, and how many marks and owed rolls there were.
    TraitsLeft {
        name: String,
        traits: Vec<String>,
        unsettled: usize,
    },
    /// What only a history could account for.
    Unsettled {
        name: String,
        choices: usize,
        failures: u32,
        shards: i64,
    },
    PostingXp {
        name: String,
        xp: crate::record::Amount,
    },
    /// The campaign that they join has no such currency.
    NoCurrency {
        name: String,
        currency: String,
        amount: Amount,
    },
}

/// Checks all of an attachment, and keeps none of its history. None if it is some other kind of file.
///
/// Whole campaigns come first. Failing those, `target` decides which of a player's campaigns is read.
pub fn read(bytes: &[u8], target: Option<&Campaign>) -> Result<Option<Exported>, Fault> {
    let source = Source::Attachment(bytes);
    let Some(outline) = Outline::of(source)? else { return Ok(None) };
    let sizes = outline.sizes();
    Ok(Some(if sizes.is_empty() {
        Exported::Share(share::read(source, &outline, target)?)
    } else {
        Exported::Campaigns(sizes, read_campaigns(source, &outline, |_, _| Ok::<_, Fault>(()))?)
    }))
}
