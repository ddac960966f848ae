//! Builds the games and the Fluent files into the program, and gives each English message a struct with a field for each of its
//! placeholders. So the compiler finds a wrong key, a missing argument, and a message that nothing uses.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=locales");
    println!("cargo:rerun-if-changed=games");
    let mut code = String::new();
    let mut languages = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            let messages = Vec::from_iter(files_in(&folder.path(), "ftl")?.into_values()).join("\n");
            languages.push((folder.file_name().to_string_lossy().into_owned(), messages));
        }
    }
    languages.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    fs::write(
        out.join("languages.rs"),
        format!("static LANGUAGES: [(&str, &str); {}] = {languages:?};", languages.len()),
    )?;

    let games = Vec::from_iter(files_in(Path::new("games"), "toml")?);
    fs::write(out.join("games.rs"), format!("static GAMES: [(&str, &str); {}] = {games:?};", games.len()))?;

    let english = fluent_syntax::parser::parse(&*languages[0].1).map_err(|(_, errors)| format!("{errors:?}"))?;
    for entry in english.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        // The descriptions of commands are looked up by the commands' names.
        if key.starts_with("command_") {
            continue;
        }
        let alone = fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] };
        let written = fluent_syntax::serializer::serialize(&alone);
        let names = written.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
        let mut fields = String::new();
        let mut arguments = String::new();
        for name in names.collect::<BTreeSet<_>>() {
            write!(fields, "pub {name}: Value, ")?;
            write!(arguments, "({name:?}, self.{name}), ")?;
        }
        writeln!(code, "pub struct {key} {{ {fields} }}")?;
        writeln!(code, "impl {key} {{ pub fn say(self) -> String {{ say({key:?}, &mut [{arguments}]) }} }}")?;
    }
    Ok(fs::write(out.join("messages.rs"), code)?)
}

/// The name and the text of each file of one kind in a folder, in the order of their names.
fn files_in(folder: &Path, extension: &str) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let mut files = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if let Some(name) = path.file_stem().filter(|_| path.extension().is_some_and(|it| it == extension)) {
            files.insert(name.to_string_lossy().into_owned(), fs::read_to_string(&path)?);
        }
    }
    Ok(files)
}
