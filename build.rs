//! Builds the Fluent files into the program, and gives each English message a struct with a field for each of its
//! placeholders. So the compiler finds a wrong key, a missing argument, and a message that nothing uses.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=locales");
    let mut code = String::new();
    let mut languages = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            languages.push((folder.file_name().to_string_lossy().into_owned(), messages_in(&folder.path())?));
        }
    }
    languages.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    fs::write(
        out.join("languages.rs"),
        format!("static LANGUAGES: [(&str, &str); {}] = {languages:?};", languages.len()),
    )?;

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

/// All the Fluent files of one language's folder, as one text.
fn messages_in(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut paths = BTreeSet::new();
    for file in fs::read_dir(folder)? {
        paths.insert(file?.path());
    }
    let mut messages = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
        writeln!(messages, "{}", fs::read_to_string(path)?)?;
    }
    Ok(messages)
}
