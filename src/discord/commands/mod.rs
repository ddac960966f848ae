//! The slash commands. A handler passes its options to an action, and the result to a view. The descriptions that users
//! see are in `locales/`.

mod campaign;
mod character;
pub mod check;
mod export;
mod help;
mod history;
mod import;
mod items;
mod log;
mod money;
mod party;
mod posting;
mod privacy;
mod session;
mod table;
mod tally;
mod traits;

use std::borrow::Cow;

use super::call::Command;
use super::games;
use crate::language::Language;

pub fn all() -> Vec<Command> {
    let mut commands = vec![
        campaign::campaign(),
        character::character(),
        party::sheet(),
        party::party(),
        party::pending(),
        history::history(),
        history::chart(),
        history::undo(),
        history::audit(),
        table::rules(),
        help::help(),
        table::roll(),
        session::start(),
        session::party(),
        session::bring_here(),
        session::cancel(),
        session::end(),
        session::amend(),
        tally::tally(),
        traits::raise(),
        traits::mark(),
        money::award(),
        money::reward(),
        money::spend(),
        money::give(),
        money::request(),
        money::approve(),
        money::decline(),
        items::item(),
        posting::posting(),
        posting::waiting(),
        posting::away(),
        posting::reward_post(),
        export::export(),
        import::import(),
        privacy::forget_me(),
    ];
    games::add_commands(&mut commands);
    for command in &mut commands {
        describe(command, "command");
    }
    commands
}

/// Gives a command and its options their descriptions, in every language. `/session-end` is described by the message
/// `command_session_end`, and each option by the attribute of its name.
fn describe(command: &mut Command, parent: &str) {
    let key = format!("{parent}_{}", command.name.replace('-', "_"));
    if command.context_menu_action.is_some() {
        // It has no description, and its message is its name.
        (command.context_menu_name, command.name_localizations) = in_each_language(|it| it.look_up(&key, None));
        return;
    }
    (command.description, command.description_localizations) = in_each_language(|it| it.look_up(&key, None));
    for option in &mut command.parameters {
        let describe =
            |it: Language| [&*key, "command_options"].into_iter().find_map(|key| it.look_up(key, Some(&option.name)));
        (option.description, option.description_localizations) = in_each_language(describe);
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key);
    }
}

type Text = Cow<'static, str>;

/// A text in English, and its translations by their languages' tags.
fn in_each_language(text: impl Fn(Language) -> Option<String>) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    let others = Language::all().skip(1).filter_map(|it| Some((it.tag().into(), text(it)?.into())));
    (text(Language::default()).map(Cow::from), others.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_option_is_described_in_every_language() {
        let mut waiting = all();
        while let Some(command) = waiting.pop() {
            let own = (&command.name, &command.description, command.description_localizations.len());
            let options =
                command.parameters.iter().map(|it| (&it.name, &it.description, it.description_localizations.len()));
            if command.slash_action.is_some() {
                for (name, english, others) in options.chain([own]) {
                    assert_eq!((english.is_some(), others), (true, Language::COUNT - 1), "{name} of /{}", command.name);
                }
            }
            waiting.extend(command.subcommands);
        }
    }
}
