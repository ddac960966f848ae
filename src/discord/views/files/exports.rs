//! `/export`.

use itertools::Itertools;

use crate::actions::files::exports::{Export, Kind};
use crate::discord::reply::{File, Reply};
use crate::discord::views::markdown::bold;
use crate::text::{some_of, t};

pub fn export(export: Export) -> Reply {
    let names = some_of(export.campaigns.iter().map(|it| bold(it)), 5);
    let heading = if export.campaigns.is_empty() {
        t!(export_empty)
    } else {
        match export.kind {
            Kind::Json => t!(export_json, names),
            Kind::Roster => t!(export_roster, names),
            Kind::Rules => t!(export_rules, names),
            Kind::Ledger => t!(export_ledger, names),
        }
    };
    Reply { file: Some(attachment(export)), ..Reply::new(heading) }
}

pub fn attachment(Export { campaigns, kind, is_gzipped, bytes }: Export) -> File {
    let plain = match campaigns.as_slice() {
        [only] => only.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), " "),
        _ => String::new(),
    };
    let stem = ["guildscribe"].into_iter().chain(plain.split_whitespace()).join("-");
    let ending = match kind {
        Kind::Json => ".json",
        Kind::Roster => ".csv",
        Kind::Rules => "-rules.toml",
        Kind::Ledger => "-ledger.csv",
    };
    File { name: format!("{stem}{ending}{}", if is_gzipped { ".gz" } else { "" }), bytes, alt_text: None }
}
