//! `/help`, the welcome, and a new campaign's first steps.
//!
//! Their messages name commands as code, such as `/award xp amount:5`. A line is shown only where all that it names is
//! offered, so one message serves every game.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

use super::markdown::escape;
use crate::actions::campaign::help::Asker;
use crate::discord::offered::{CommandIds, Offer};
use crate::discord::reply::Reply;
use crate::record::Campaign;
use crate::text::{plain, t, terms};

/// A command as code: its path, and then any options.
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("`/(?<path>[-a-z]+(?: [-a-z]+)*)(?: (?<options>[-a-z0-9]+:[^`]*))?`").expect("the pattern is valid")
});

/// The help for someone in a campaign, or for getting started where there is none.
pub fn help(asker: Option<&Asker>, ids: &CommandIds, privacy_policy: Option<&str>) -> Reply {
    let mut sections = Vec::new();
    let heading = match asker {
        Some(Asker { campaign, is_gm, is_manager, .. }) => {
            if *is_gm {
                sections.push(t!(help_gm));
            }
            if *is_manager {
                sections.push(t!(help_manager));
            }
            sections.extend([t!(help_players), t!(help_posts), t!(help_any_time)]);
            t!(help_heading_in, campaign = escape(&campaign.name), system = escape(&terms::game(campaign)))
        }
        None => {
            sections.push(t!(help_start));
            t!(help_heading)
        }
    };
    sections.push(t!(help_privacy));

    let offer = Offer::to(asker.map(|it| &it.campaign));
    let lines = sections.iter().flat_map(|section| offered_lines(section, &offer));
    let link = privacy_policy.map(|address| (t!(button_privacy_policy), address.to_owned()));
    Reply { link, ..Reply::new(heading).lines(lines.map(|line| clickable(&line, ids))) }
}

/// What the bot says when it is added to a server. It has no card, which would need Embed Links.
pub fn welcome(ids: &CommandIds) -> Reply {
    Reply::new(clickable(&plain(&t!(help_welcome)), ids))
}

/// What to do next in a new campaign. Its commands are not registered yet, so they cannot be clicked.
pub fn first_steps(campaign: &Campaign) -> String {
    offered_lines(&t!(help_first_steps), &Offer::to([campaign])).join("\n")
}

/// The lines that name no command or option but those that are offered.
fn offered_lines(text: &str, offer: &Offer) -> Vec<String> {
    let is_offered = |command: Captures| paths(&command).iter().all(|path| offer.has(path));
    plain(text).lines().filter(|line| COMMAND.captures_iter(line).all(is_offered)).map(str::to_owned).collect()
}

/// The path of a command, and that of each option that it is shown with.
fn paths(command: &Captures) -> Vec<String> {
    let path = &command["path"];
    let words = command.name("options").map_or("", |it| it.as_str()).split(' ');
    let options = words.filter_map(|word| word.split_once(':')).map(|(name, _)| format!("{path} {name}"));
    options.chain([path.to_owned()]).collect_vec()
}

/// Turns each command whose id is known into a mention, which puts it in the reader's message box.
fn clickable(text: &str, ids: &CommandIds) -> String {
    let mention = |command: &Captures| {
        let path = &command["path"];
        let Some(id) = path.split(' ').next().and_then(|name| ids.get(name)) else { return command[0].to_owned() };
        match command.name("options") {
            Some(options) => format!("</{path}:{id}> `{}`", options.as_str()),
            None => format!("</{path}:{id}>"),
        }
    };
    COMMAND.replace_all(text, mention).into_owned()
}
