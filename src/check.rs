//! `guildscribe check`: what `/import` would read from a file, with no Discord and no data folder.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;

use crate::actions::Failure;
use crate::record::{Campaign, Character, StoredRow};
use crate::text::{any_of, export_note, files, plain, rulebooks};
use crate::transfer::export::{self, Exported, Outline, Source};
use crate::transfer::{self, Answers, MAX_FILE, Pick, Question, Topic, Unreadable, rulebook};

/// What `--xp-column` takes for no column.
const NONE: &str = "none";

/// The file, and the answers to what a preview would ask about it.
#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// The sheet of a workbook that is the roster
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The column that has the characters' names
    #[arg(long, value_name = "HEADING")]
    name_column: Option<String>,
    /// The column that has their XP, or `none`
    #[arg(long, value_name = "HEADING")]
    xp_column: Option<String>,
}

impl Options {
    fn answers(&self) -> Answers {
        let xp = |typed: String| if typed == NONE { Pick::Nothing } else { Pick::Called(typed) };
        Answers {
            sheet: self.sheet.clone().map(Pick::Called),
            name: self.name_column.clone().map(Pick::Called),
            xp: self.xp_column.clone().map(xp),
        }
    }
}

/// Prints the characters as JSON, or a rulebook as it was understood. Notes go to standard error.
pub fn run(options: &Options) -> Result<()> {
    let bytes = read(&options.file)?;
    if rulebook::is_rulebook(&options.file.file_name().unwrap_or_default().to_string_lossy(), &bytes) {
        return check_rulebook(&bytes);
    }
    let (campaign, characters) = match export::read(&bytes, None).map_err(Failure::from)? {
        Some(Exported::Campaigns(_, notes)) => {
            print_notes(notes.iter().map(export_note));
            return list_campaigns(Source::Attachment(&bytes));
        }
        Some(Exported::Share(share)) => {
            print_notes(share.notes.iter().map(export_note));
            (share.campaign, share.characters)
        }
        None => roster_or_sheet(&bytes, &options.answers())?,
    };
    let listing = export::listing(characters.iter().map(|it| (&campaign, it, Default::default())))?;
    Ok(writeln!(std::io::stdout(), "{listing}")?)
}

pub fn read(file: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|opened| opened.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", file.display()))?;
    if bytes.len() > MAX_FILE {
        return Err(Failure::from(Unreadable::TooLarge).into());
    }
    Ok(bytes)
}

fn check_rulebook(bytes: &[u8]) -> Result<()> {
    Ok(write!(std::io::stdout(), "{}", under_rulebook(bytes)?.rulebook_file())?)
}

/// A stand-in campaign under the rules of a file. The error lists the file's faults.
pub fn under_rulebook(bytes: &[u8]) -> Result<Campaign> {
    let text = rulebook::text_of(bytes).map_err(Failure::from)?;
    let listed = |faults: Vec<_>| anyhow!(plain(&faults.iter().map(rulebooks::fault_on_line).join("\n")));
    Campaign::stand_in_with(&text).map_err(listed)
}

fn roster_or_sheet(bytes: &[u8], answers: &Answers) -> Result<(Campaign, Vec<Character>)> {
    let (campaign, contents) = transfer::read(bytes, None, answers).map_err(Failure::from)?;
    let plan = contents.alone(&campaign).map_err(|problems| {
        let mut why = files::problems(&problems).join("\n");
        if let Some(question) = &problems.question {
            why += &how_to_answer(question);
        }
        anyhow!(plain(&why))
    })?;
    print_notes(contents.notes.iter().chain(&plan.notes).map(files::note));
    Ok((campaign, plan.new))
}

/// A sentence with the option that makes each choice.
fn how_to_answer(question: &Question) -> String {
    let option = match question.topic {
        Topic::Sheet => "--sheet",
        Topic::Name => "--name-column",
        Topic::Xp => "--xp-column",
    };
    let choices = question.choices.iter().map(|choice| match choice.pick {
        Pick::Nothing => format!("{option} {NONE}"),
        _ => format!("{option} '{}'", choice.label.replace('\'', r"'\''")),
    });
    format!(" Answer with {}", any_of(choices))
}

fn list_campaigns(source: Source) -> Result<()> {
    let Some(outline) = Outline::of(source).map_err(Failure::from)? else { bail!("that file is no export") };
    let mut campaigns = Vec::new();
    export::read_campaigns(source, &outline, |row, _| {
        match (row, campaigns.last_mut()) {
            (StoredRow::Campaign(campaign), _) => campaigns.push((campaign, Vec::new(), BTreeMap::new())),
            (StoredRow::Character(it, users, due), Some((_, characters, _))) if it.is_present() => {
                characters.push((it, users, due))
            }
            (StoredRow::ShardPool(pool), Some((_, _, shards))) => export::add_shards(shards, &pool),
            _ => {}
        }
        Ok::<_, Failure>(())
    })?;
    let characters = campaigns.iter().flat_map(|(campaign, characters, shards)| {
        characters.iter().map(move |(it, used_by, due)| {
            let shards = shards.get(&it.id).copied().unwrap_or(0);
            (campaign, it, export::Extras { used_by, shards, posting_xp_due: *due })
        })
    });
    Ok(writeln!(std::io::stdout(), "{}", export::listing(characters)?)?)
}

fn print_notes(notes: impl Iterator<Item = String>) {
    for note in notes {
        eprintln!("note: {}", plain(&note));
    }
}
